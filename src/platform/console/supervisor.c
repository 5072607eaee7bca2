/* Graphics and keyboard modes outlive the process that set them, and no handler runs on SIGKILL.
 * So a parent that does nothing else, and has nothing to crash on, puts them back. */
#include "warpway/platform/console.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 15 }; /* For a child that was asked to stop, and may be saving. */

/* Whoever signals the process that they started means the game. */
static void pass_on(int received, pid_t child, bool *is_timing)
{
    switch (received) {
    case SIGTERM:
    case SIGINT:
    case SIGHUP:
    case SIGQUIT:
        kill(child, SIGTERM);
        kill(child, SIGCONT);
        if (!*is_timing) /* Or signals that keep coming would put the kill off for ever. */
            alarm(PATIENCE_SECONDS);
        *is_timing = true;
        break;
    case SIGALRM:
        kill(child, SIGKILL);
        break;
    case -1:
    case SIGCHLD:
    case SIGCONT:
    case SIGTSTP:
    case SIGTTIN:
    case SIGTTOU:
    case CONSOLE_RELEASE_SIGNAL:
    case CONSOLE_ACQUIRE_SIGNAL:
        break;
    default:
        kill(child, received);
    }
}

static bool become_child(pid_t parent)
{
    /* In a group of its own, so that 'kill -KILL %1' leaves one of the two to restore. */
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN); /* To the terminal, that is the background. */
    /* If the parent is killed, the child leaves in good order and restores the console. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent)
        raise(SIGTERM);
    return true;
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
        return child == 0 ? become_child(parent)
                          : FAIL(err, "cannot start the game's process: %s", strerror(errno));
    }

    prctl(PR_SET_NAME, "console-guard"); /* So that 'pkill -KILL warpway' spares it. */
    int status = 0;
    bool is_timing = false;
    while (waitpid(child, &status, WNOHANG) == 0)
        pass_on(sigwaitinfo(&all, NULL), child, &is_timing);
    console_restore(console);
    if (WIFSIGNALED(status))
        fprintf(stderr, "warpway: the game ended by a signal: %s\n", strsignal(WTERMSIG(status)));
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE);
}
