/* The supervisor: a parent process that restores the console when the game ends.
 * Graphics and keyboard modes outlive the process that set them, and no handler runs on SIGKILL.
 * The parent does nothing else, so it has nothing to crash on. */
#include "warpway/platform/console.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* For a child that was asked to stop, and may be saving. The kiosk unit's TimeoutStopSec must be
 * longer, or systemd kills the supervisor before it has restored the console. */
enum { GRACE_SECONDS = 15 };

/* A signal sent to the supervisor is meant for the game. */
static void forward_signal(int received, pid_t child, bool *is_alarm_set)
{
    switch (received) {
    case SIGTERM:
    case SIGINT:
    case SIGHUP:
    case SIGQUIT:
    case SIGABRT: /* From systemd's watchdog. */
        kill(child, received == SIGABRT ? SIGABRT : SIGTERM);
        kill(child, SIGCONT);
        if (!*is_alarm_set) /* Or repeated signals would postpone the kill forever. */
            alarm(GRACE_SECONDS);
        *is_alarm_set = true;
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
    /* Use a separate process group, so that 'kill -KILL %1' leaves one process to restore the
     * VT. */
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN); /* That makes us a background job. */
    /* If the parent is killed, the child shuts down cleanly and restores the console. */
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
    signal(SIGCHLD, SIG_DFL); /* If inherited as ignored, waitpid would get no status. */
    fflush(NULL);
    const pid_t parent = getpid(), child = fork();
    if (child <= 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        return child == 0 ? become_child(parent)
                          : FAIL(err, "cannot start the game's process: %s", strerror(errno));
    }

    prctl(PR_SET_NAME, "console-guard"); /* So that 'pkill -KILL warpway' spares it. */
    int status = 0;
    bool is_alarm_set = false;
    while (waitpid(child, &status, WNOHANG) == 0)
        forward_signal(sigwaitinfo(&all, NULL), child, &is_alarm_set);
    console_restore(console);
    if (WIFSIGNALED(status))
        fprintf(stderr, "warpway: the game was killed by a signal: %s\n",
                strsignal(WTERMSIG(status)));
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE);
}
