/* Runs in the guest: `switch PULL_FILE MOVES` works a switch on a line of gpio-sim. In MOVES, 'c'
 * closes it, 'o' opens it, and '.' leaves it for longer than any debounce. */
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In many steps, so that the debouncer gets its turn even if the whole guest stalls in one. */
static void settle(void)
{
    enum { STEPS = 12, STEP_US = 4000 };
    for (int i = 0; i < STEPS; i++)
        usleep(STEP_US);
}

int main(int argc, char **argv)
{
    const int fd = argc == 3 ? open(argv[1], O_WRONLY) : -1;
    /* Real time keeps the debouncer from running amid a bounce, however slow the guest is. The
     * thread that reports raw edges has a higher priority still. */
    if (fd < 0 || sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){ 1 }) != 0)
        return EXIT_FAILURE;
    for (const char *move = argv[2]; *move; move++) {
        const char *pull = *move == 'c' ? "pull-down" : "pull-up";
        if (*move == '.')
            settle();
        else if (pwrite(fd, pull, strlen(pull), 0) < 0)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
