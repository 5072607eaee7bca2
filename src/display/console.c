#include "warpway/display.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

/* Always a descriptor of our own: flags changed on an inherited one would outlive us. */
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

struct console console_find(void)
{
    struct console console = open_vt("/dev/tty");
    console.is_own = console.fd >= 0;
    if (!console.is_own) /* This gives the VT that is in front now, and stays with it. */
        console = open_vt("/dev/tty0");
    void *shared =
        mmap(NULL, sizeof(bool), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        console_close(&console);
    else
        console.is_taken = shared;
    return console;
}

bool console_is_in_front(const struct console *console)
{
    struct vt_stat state;
    return console->fd < 0 || ioctl(console->fd, VT_GETSTATE, &state) != 0 ||
           state.v_active == console->number;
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
    return FAIL(
        err,
        "cannot take console %d: %s; log in on that console and run warpway there, or use sudo",
        console->number, strerror(errno));
}

static bool restore_modes(int fd, int keyboard_mode)
{
    const bool is_answering = ioctl(fd, KDSKBMODE, keyboard_mode) == 0;
    ioctl(fd, KDSETMODE, KD_TEXT);
    ioctl(fd, VT_SETMODE, &(struct vt_mode){ .mode = VT_AUTO });
    tcflush(fd, TCIFLUSH);
    return is_answering;
}

void console_restore(const struct console *console)
{
    if (console->fd < 0 || !*console->is_taken)
        return;
    if (!restore_modes(console->fd, console->keyboard_mode)) {
        /* A hangup revokes every descriptor of the terminal, but leaves its modes as they are. */
        char path[32];
        snprintf(path, sizeof path, "/dev/tty%d", console->number);
        struct console reopened = open_vt(path);
        restore_modes(reopened.fd, console->keyboard_mode);
        console_close(&reopened);
    }
    *console->is_taken = false;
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
