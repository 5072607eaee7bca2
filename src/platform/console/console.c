/* Takes, switches and restores the virtual terminal. */
#include "warpway/platform/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

/* Always opens a new descriptor: flags changed on an inherited one would outlive us. */
static struct console open_vt(const char *path)
{
    struct console console = { .fd = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY) };
    unsigned device = 0;
    if (console.fd >= 0 && ioctl(console.fd, TIOCGDEV, &device) == 0 &&
        major(device) == TTY_MAJOR && ioctl(console.fd, KDGKBMODE, &console.keyboard_mode) == 0) {
        console.number = (int)minor(device);
        if (console.keyboard_mode != K_XLATE) /* Anything else was left by a program that died. */
            console.keyboard_mode = K_UNICODE;
    } else {
        console_close(&console);
    }
    return console;
}

static struct console open_numbered_vt(int number)
{
    char path[32];
    snprintf(path, sizeof path, "/dev/tty%d", number);
    return open_vt(path);
}

static int active_vt(const struct console *console)
{
    struct vt_stat state;
    return ioctl(console->fd, VT_GETSTATE, &state) == 0 ? state.v_active : console->number;
}

bool console_open(struct console *console, int number, struct error *err)
{
    *console = open_vt("/dev/tty");
    console->is_own = console->fd >= 0 && (number == 0 || number == console->number);
    if (!console->is_own) {
        console_close(console);
        *console = open_numbered_vt(number); /* tty0 opens the VT that is active now. */
    }
    if (console->fd < 0)
        return number == 0 || FAIL(err, "cannot open console %d: %s; log in on it, or use sudo",
                                   number, strerror(errno));
    if (number > 0 && !console_is_in_front(console))
        console->previous = active_vt(console);
    void *shared =
        mmap(NULL, sizeof(bool), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return FAIL(err, "cannot share memory with the game's process: %s", strerror(errno));
    console->is_taken = shared;
    return true;
}

bool console_is_in_front(const struct console *console)
{
    return console->fd < 0 || active_vt(console) == console->number;
}

/* Not VT_WAITACTIVE, which blocks forever if the active VT's owner never releases it. */
void console_bring_to_front(const struct console *console)
{
    enum { TRIES = 100, RETRY_MS = 20 };
    if (!console_is_in_front(console))
        console_switch_to(console, console->number);
    for (int i = 0; i < TRIES && !console_is_in_front(console); i++)
        poll(NULL, 0, RETRY_MS);
}

static bool fail_ioctl(const struct console *console, const char *verb, struct error *err)
{
    if (errno == EPERM)
        return FAIL(err,
                    "cannot %s console %d: that needs it as our controlling terminal, or "
                    "CAP_SYS_TTY_CONFIG; log in on that console and run warpway there, or use sudo",
                    verb, console->number);
    return FAIL(err, "cannot %s console %d: %s", verb, console->number, strerror(errno));
}

bool console_take(const struct console *console, bool mute_keyboard, struct error *err)
{
    if (console->fd < 0)
        return true;
    *console->is_taken = true;
    /* In this order: in graphics mode without VT_PROCESS, the kernel ignores every switch. */
    struct vt_mode mode = { .mode = VT_PROCESS,
                            .relsig = CONSOLE_RELEASE_SIGNAL,
                            .acqsig = CONSOLE_ACQUIRE_SIGNAL };
    if (ioctl(console->fd, VT_SETMODE, &mode) == 0 &&
        ioctl(console->fd, KDSETMODE, KD_GRAPHICS) == 0 &&
        (!mute_keyboard || ioctl(console->fd, KDSKBMODE, K_OFF) == 0))
        return true;
    return fail_ioctl(console, "take", err);
}

void console_mute(const struct console *console, bool is_muted)
{
    if (console->fd >= 0 && *console->is_taken)
        ioctl(console->fd, KDSKBMODE, is_muted ? K_OFF : console->keyboard_mode);
}

static bool restore_modes(int fd, int keyboard_mode)
{
    tcflush(fd, TCIFLUSH);
    return ioctl(fd, KDSKBMODE, keyboard_mode) == 0 && ioctl(fd, KDSETMODE, KD_TEXT) == 0 &&
           ioctl(fd, VT_SETMODE, &(struct vt_mode){ .mode = VT_AUTO }) == 0;
}

void console_restore(const struct console *console)
{
    if (console->fd < 0 || !console->is_taken)
        return;
    if (*console->is_taken && !restore_modes(console->fd, console->keyboard_mode)) {
        /* A hangup revokes every descriptor of the terminal, but leaves its modes as they are. */
        struct console reopened = open_numbered_vt(console->number);
        restore_modes(reopened.fd, console->keyboard_mode);
        console_close(&reopened);
    }
    *console->is_taken = false;
    if (console->previous > 0 && console_is_in_front(console))
        console_switch_to(console, console->previous);
}

struct console_modes console_modes(const struct console *console)
{
    int screen = KD_TEXT, keyboard = K_UNICODE;
    struct vt_mode switching = { .mode = VT_AUTO };
    ioctl(console->fd, KDGETMODE, &screen);
    ioctl(console->fd, KDGKBMODE, &keyboard);
    ioctl(console->fd, VT_GETMODE, &switching);
    return (struct console_modes){ screen != KD_TEXT, keyboard != K_UNICODE && keyboard != K_XLATE,
                                   switching.mode != VT_AUTO };
}

bool console_reset(const struct console *console, struct error *err)
{
    return restore_modes(console->fd, console->keyboard_mode) ||
           fail_ioctl(console, "restore", err);
}

void console_close(struct console *console)
{
    if (console->fd >= 0)
        close(console->fd);
    if (console->is_taken)
        munmap((void *)console->is_taken, sizeof(bool));
    *console = (struct console){ .fd = -1 };
}

void console_switch_to(const struct console *console, int number)
{
    if (console->fd >= 0)
        ioctl(console->fd, VT_ACTIVATE, number);
}

void console_allow_release(const struct console *console)
{
    if (console->fd >= 0)
        ioctl(console->fd, VT_RELDISP, 1);
}

void console_confirm_acquire(const struct console *console)
{
    if (console->fd >= 0)
        ioctl(console->fd, VT_RELDISP, VT_ACKACQ);
}
