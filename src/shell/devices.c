#include "warpway/shell.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { KEY_RELEASE_WAIT_MS = 2000 };

static bool listen_for_signals(struct devices *devices, struct error *err)
{
    static const int always[] = { SIGINT, SIGTERM, SIGHUP };
    /* On a console nothing may stop or kill us while the screen is ours. */
    static const int on_console[] = { SIGQUIT, SIGTSTP, SIGTTOU, CONSOLE_RELEASE_SIGNAL,
                                      CONSOLE_ACQUIRE_SIGNAL };
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < COUNT_OF(always); i++)
        sigaddset(&signals, always[i]);
    for (int i = 0; devices->is_console && i < COUNT_OF(on_console); i++)
        sigaddset(&signals, on_console[i]);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    devices->signals = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
    return devices->signals >= 0 || FAIL(err, "cannot listen for signals: %s", strerror(errno));
}

static bool open_console(struct devices *devices, const struct device_setup *setup,
                         struct error *err)
{
    if (!drm_is_present(err))
        return false;
    devices->is_console = true;
    devices->console = console_find();
    if (!console_supervise(&devices->console, err) || !listen_for_signals(devices, err))
        return false;
    devices->display = display_open_drm(setup->size, setup->simd, err);
    if (!devices->display)
        return false;
    /* Without a keyboard, a player would have no way to quit. */
    devices->inputs = setup->is_kiosk ? inputs_open_kiosk() : inputs_open(err);
    devices->has_keys = devices->inputs != NULL;
    return devices->has_keys || !setup->needs_keyboard;
}

static void on_window_key(void *keys, int code, bool is_down)
{
    keys_feed(keys, KEY_SOURCE_WINDOW, code, is_down);
}

bool devices_open(struct devices *devices, const struct device_setup *setup, struct error *err)
{
    *devices = (struct devices){ .console = { .fd = -1 }, .signals = -1 };
    devices->keys.is_locked = setup->is_kiosk;
    if (setup->kind == DISPLAY_FBDEV)
        return FAIL(err, "this version cannot draw on fbdev; use --display drm");
    if (setup->kind == DISPLAY_DRM)
        return open_console(devices, setup, err);
    if (setup->kind == DISPLAY_AUTO && !desktop_is_present()) {
        const bool is_open = open_console(devices, setup, err);
        if (!is_open && !devices->is_console)
            error_prefix(err, "no display to play on (--display memory needs none): there is no "
                              "desktop, and no console");
        return is_open;
    }

    if (!listen_for_signals(devices, err))
        return false;
    devices->has_keys = setup->kind != DISPLAY_MEMORY;
    if (setup->kind == DISPLAY_MEMORY)
        devices->display = display_open_memory(
            setup->size.w > 0 ? setup->size : (struct size){ 1920, 1080 }, setup->simd);
    else
        devices->display = display_open_window(
            setup->size, (struct key_listener){ on_window_key, &devices->keys }, err);
    if (devices->display && devices->has_keys)
        devices->inputs = inputs_open_pads();
    return devices->display != NULL;
}

bool devices_take_screen(struct devices *devices, struct error *err)
{
    const struct console *console = &devices->console;
    if (devices->is_console && console->fd < 0) {
        fputs("warpway: no virtual terminal is open to us, so Ctrl+Alt+Fn will not switch\n",
              stderr);
        if (devices->inputs)
            inputs_grab_keyboards(devices->inputs);
    } else if (devices->is_console && !console->is_own) {
        fprintf(stderr, "warpway: on console %d; Esc there or Ctrl+C here quits\n",
                console->number);
    }
    if (!console_take(console, devices->has_keys, err))
        return false;
    devices->is_away = !console_is_in_front(console);
    if (!devices->is_away)
        return display_resume(devices->display, err);
    display_suspend(devices->display);
    console_switch_to(console, console->number);
    return true;
}

/* Keyboards report to us whichever console is in front. What is typed elsewhere is not for us. */
static void read_keys(struct devices *devices)
{
    if (devices->inputs)
        inputs_read(devices->inputs, &devices->keys);
    if (devices->is_away) {
        keys_take_controls(&devices->keys, (struct controls[PLAYER_MAX]){ 0 });
        keys_take_last_code(&devices->keys);
        keys_take_commands(&devices->keys);
    }
    if (devices->keys.commands.console > 0)
        console_switch_to(&devices->console, devices->keys.commands.console);
    devices->keys.commands.console = 0;
}

static bool handle_signals(struct devices *devices, struct error *err)
{
    struct signalfd_siginfo received;
    while (read(devices->signals, &received, sizeof received) == sizeof received) {
        const int number = (int)received.ssi_signo;
        if (number == CONSOLE_RELEASE_SIGNAL) {
            display_suspend(devices->display);
            console_allow_release(&devices->console);
        } else if (number == CONSOLE_ACQUIRE_SIGNAL) {
            console_confirm_acquire(&devices->console);
            read_keys(devices); /* The chord that brought us back is among them. */
        } else {
            devices->is_stopping |= number != SIGTSTP && number != SIGTTOU;
            continue;
        }
        /* Asked, not assumed: the two signals can overtake each other, and anyone can send them. */
        devices->is_away = !console_is_in_front(&devices->console);
        if (!devices->is_away && !display_resume(devices->display, err))
            return false;
    }
    return true;
}

bool devices_wait(struct devices *devices, int64_t until_ns, struct error *err)
{
    enum { SIGNALS, INPUTS, SCREEN };
    struct pollfd watched[] = {
        [SIGNALS] = { devices->signals, POLLIN, 0 },
        [INPUTS] = { devices->inputs ? inputs_fd(devices->inputs) : -1, POLLIN, 0 },
        [SCREEN] = { devices->display->fd, POLLIN, 0 },
    };
    const bool needs_serving = devices->display->fd < 0 || devices->display->is_flipping;
    const int64_t longest_ns = needs_serving ? DISPLAY_SERVE_MS * NS_PER_MS : NS_PER_SECOND - 1;
    int64_t wait_ns = until_ns - clock_now_ns();
    wait_ns = wait_ns < 0 ? 0 : wait_ns > longest_ns ? longest_ns : wait_ns;
    ppoll(watched, COUNT_OF(watched), &(struct timespec){ .tv_nsec = (long)wait_ns }, NULL);

    if (watched[INPUTS].revents)
        read_keys(devices);
    if ((needs_serving || watched[SCREEN].revents) && !display_serve(devices->display, err))
        return false;
    return !watched[SIGNALS].revents || handle_signals(devices, err);
}

/* A key still held when the console's keyboard comes back would repeat into the shell. */
static void wait_for_keys_to_lift(struct devices *devices)
{
    const int64_t deadline_ns = clock_now_ns() + KEY_RELEASE_WAIT_MS * NS_PER_MS;
    while (!devices->is_away && !keys_are_all_up(&devices->keys) && clock_now_ns() < deadline_ns) {
        poll(&(struct pollfd){ inputs_fd(devices->inputs), POLLIN, 0 }, 1, DISPLAY_SERVE_MS);
        inputs_read(devices->inputs, &devices->keys);
    }
}

void devices_close(struct devices *devices)
{
    if (devices->is_console && devices->inputs)
        wait_for_keys_to_lift(devices);
    display_close(devices->display);
    console_restore(&devices->console);
    console_close(&devices->console);
    inputs_close(devices->inputs);
    if (devices->signals >= 0)
        close(devices->signals);
    *devices = (struct devices){ .console = { .fd = -1 }, .signals = -1 };
}
