/* Graphics and keyboard modes outlive the process that set them, and no handler runs on SIGKILL.
 * So a parent that does nothing else, and has nothing to crash on, puts them back. */
#include "warpway/display.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 5 }; /* For a child that was asked to stop. */

static int wait_for_child(pid_t child, const sigset_t *signals)
{
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        const int received = sigwaitinfo(signals, NULL);
        if (received == SIGALRM) {
            kill(child, SIGKILL);
        } else if (received == SIGTERM || received == SIGINT || received == SIGHUP ||
                   received == SIGQUIT) {
            kill(child, SIGTERM);
            kill(child, SIGCONT);
            alarm(PATIENCE_SECONDS);
        }
    }
    return status;
}

bool console_supervise(const struct console *console, struct error *err)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    signal(SIGCHLD, SIG_DFL); /* If it came to us ignored, there would be no status to wait for. */
    fflush(NULL);
    const pid_t parent = getpid(), child = fork();
    if (child <= 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        if (child < 0)
            return FAIL(err, "cannot start the game's process: %s", strerror(errno));
        /* If the parent is killed, the child leaves in good order and restores the console. */
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (getppid() != parent)
            raise(SIGTERM);
        return true;
    }

    const int status = wait_for_child(child, &all);
    console_restore(console);
    if (WIFSIGNALED(status))
        fprintf(stderr, "warpway: the game ended by a signal: %s\n", strsignal(WTERMSIG(status)));
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE);
}
