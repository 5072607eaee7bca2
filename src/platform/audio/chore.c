#include "chore.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* On one busy core this leaves the chore a tenth, so that it still ends. */
enum { CHORE_NICENESS = 10 };

struct chore {
    void (*work)(void *argument);
    void *argument;
};

static void *run_meekly(void *given)
{
    const struct chore *chore = given;
    pthread_setschedparam(pthread_self(), SCHED_OTHER, &(struct sched_param){ 0 });
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + CHORE_NICENESS);
    chore->work(chore->argument);
    return NULL;
}

/* It has a thread of its own, since a thread that gives up its priority cannot take it back. */
void do_chore(void (*work)(void *argument), void *argument)
{
    struct chore chore = { work, argument };
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_meekly, &chore) == 0)
        pthread_join(thread, NULL);
    else
        work(argument);
}
