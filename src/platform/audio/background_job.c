#include "background_job.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* On one busy core this leaves the background job a tenth, so that it still ends. */
enum { JOB_NICENESS = 10 };

struct job {
    void (*work)(void *argument);
    void *argument;
};

static void *run_niced(void *given)
{
    const struct job *job = given;
    pthread_setschedparam(pthread_self(), SCHED_OTHER, &(struct sched_param){ 0 });
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + JOB_NICENESS);
    job->work(job->argument);
    return NULL;
}

/* It has a thread of its own, since a thread that gives up its priority cannot take it back. */
void run_background_job(void (*work)(void *argument), void *argument)
{
    struct job job = { work, argument };
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_niced, &job) == 0)
        pthread_join(thread, NULL);
    else
        work(argument);
}
