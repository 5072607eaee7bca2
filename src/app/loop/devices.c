/* Opens the display, input devices and console, and waits on them and on signals. */
#include "warpway/app/loop.h"
#include "warpway/platform/seat.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { KEY_RELEASE_WAIT_MS = 2000 };

const char *const display_kind_names[DISPLAY_KIND_COUNT] = {
    [DISPLAY_AUTO] = "auto",     [DISPLAY_DRM] = "drm",       [DISPLAY_FBDEV] = "fbdev",
    [DISPLAY_WINDOW] = "window", [DISPLAY_MEMORY] = "memory",
};

static bool listen_for_signals(struct devices *devices, struct error *err)
{
    /* Each asks for a clean exit, which saves the score. */
    static const int always[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGPWR, SIGXCPU };
    /* On a VT, no signal may stop or kill us while we own the screen. */
    static const int on_console[] = { SIGTSTP, SIGTTOU, CONSOLE_RELEASE_SIGNAL,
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

static bool is_in_front(const struct devices *devices)
{
    return seat_is_open() ? seat_is_active() : console_is_in_front(&devices->console);
}

/* evdev delivers keys whichever VT is active, so input is ignored while ours is not. */
static void update_away_state(struct devices *devices)
{
    if (!devices->has_taken_screen) /* Until then, we get no VT switch signals. */
        devices->is_behind = !is_in_front(devices);
    if (devices->inputs)
        inputs_set_away(devices->inputs, &devices->keys, devices->is_behind);
    devices->is_away = devices->is_behind || devices->display->is_dark;
    if (devices->display->message)
        log_message("%s", devices->display->message);
    devices->display->message = NULL;
}

struct screen_config devices_screen_config(const struct device_setup *setup)
{
    struct screen_config config = setup->screen;
    config.interface = setup->kind == DISPLAY_DRM     ? SCREEN_DRM
                       : setup->kind == DISPLAY_FBDEV ? SCREEN_FBDEV
                                                      : SCREEN_DRM_OR_FBDEV;
    if (config.mode.size.w == 0)
        config.mode.size = setup->size;
    return config;
}

bool devices_want_console(const struct device_setup *setup)
{
    const bool names_device = setup->console > 0 || setup->screen.card || setup->screen.connector;
    return setup->kind == DISPLAY_DRM || setup->kind == DISPLAY_FBDEV ||
           (setup->kind == DISPLAY_AUTO && (names_device || !desktop_is_present()));
}

static bool open_console(struct devices *devices, const struct device_setup *setup,
                         struct error *err)
{
    const struct screen_config config = devices_screen_config(setup);
    if (config.wait_policy != WAIT_FOR_ANYTHING && !screen_devices_exist(&config, err)) {
        if (setup->kind == DISPLAY_AUTO && !desktop_is_present())
            error_prefix(err, "no display to play on (--display memory needs none): there is no "
                              "desktop, and no console");
        return false;
    }
    devices->is_console = true;
    if (!console_open(&devices->console, setup->console, err) ||
        !console_supervise(&devices->console, err) || !listen_for_signals(devices, err))
        return false;
    /* Switch VT first, so that the current DRM master releases the device. */
    console_bring_to_front(&devices->console);
    if (setup->console == 0 && seat_would_be_used())
        seat_open();
    devices->hotplug = hotplug_open();
    devices->display = display_open_screen(&config, setup->simd, err);
    if (!devices->display)
        return false;
    /* Without a keyboard, a player would have no way to quit. */
    devices->inputs = setup->is_unattended ? inputs_open_unattended(&setup->gpio)
                                           : inputs_open(&setup->gpio, err);
    devices->has_keys = devices->inputs != NULL;
    update_away_state(devices);
    return devices->has_keys || !setup->needs_keyboard;
}

static void on_window_key(void *user, int code, bool is_down)
{
    keys_feed(user, KEY_SOURCE_WINDOW, code, is_down);
}

static struct display *open_without_console(struct devices *devices,
                                            const struct device_setup *setup, struct error *err)
{
    const struct size size = devices_screen_config(setup).mode.size;
    switch (setup->kind) { /* No default, so that the compiler names a kind that is left out. */
    case DISPLAY_AUTO:
    case DISPLAY_WINDOW:
        return display_open_window(size, (struct key_listener){ on_window_key, &devices->keys },
                                   err);
    case DISPLAY_MEMORY:
        return display_open_memory(size.w > 0 ? size : (struct size){ 1920, 1080 },
                                   setup->screen.depth, setup->simd);
    case DISPLAY_DRM:
    case DISPLAY_FBDEV:
    case DISPLAY_KIND_COUNT:
        break;
    }
    error_set(err, "this display needs a console");
    return NULL;
}

bool devices_open(struct devices *devices, const struct device_setup *setup, struct error *err)
{
    *devices = DEVICES_CLOSED;
    devices->setup = *setup;
    devices->keys.is_locked = setup->is_unattended;
    if (devices_want_console(setup))
        return open_console(devices, setup, err);
    if (!listen_for_signals(devices, err))
        return false;
    devices->has_keys = !display_kind_is_headless(setup->kind);
    devices->display = open_without_console(devices, setup, err);
    if (devices->display)
        devices->display->simd = setup->simd;
    if (devices->display && devices->has_keys)
        devices->inputs = inputs_open_pads(&setup->gpio);
    return devices->display != NULL;
}

/* Queries the active VT: the two signals can arrive out of order, and any process can send them. */
static bool sync_with_active_vt(struct devices *devices, struct error *err)
{
    devices->is_behind = !is_in_front(devices);
    if (devices->is_behind)
        display_suspend(devices->display);
    const bool ok = devices->is_behind || display_resume(devices->display, err);
    update_away_state(devices);
    return ok;
}

/* While we cannot read every keyboard, the console's own stays on, so that Ctrl+C and Ctrl+Alt+Fn
 * always get the player out. */
static bool should_mute(const struct devices *devices)
{
    if (!devices->inputs || devices->setup.is_unattended)
        return devices->has_keys;
    const struct input_coverage coverage = inputs_coverage(devices->inputs);
    return coverage.can_play && !coverage.has_denied_keyboard;
}

/* The keys that we do read must not reach a console that is not muted. */
static void set_muted(struct devices *devices, bool is_muted)
{
    devices->is_muted = is_muted;
    console_mute(&devices->console, is_muted);
    if (devices->inputs)
        inputs_grab_keyboards(devices->inputs,
                              devices->setup.is_unattended || !is_muted || devices->console.fd < 0);
}

static bool owns_console(const struct devices *devices)
{
    return devices->is_console && devices->has_taken_screen && !seat_is_open();
}

bool devices_lack_input(const struct devices *devices)
{
    if (devices->is_muted || !devices->inputs || !owns_console(devices))
        return false;
    const struct input_coverage coverage = inputs_coverage(devices->inputs);
    return coverage.has_denied_keyboard && !coverage.has_used_device;
}

bool devices_take_screen(struct devices *devices, struct error *err)
{
    const struct console *console = &devices->console;
    /* The wait for a screen was cancelled, and another program may own the VT. */
    if (devices->display->is_dark)
        return true;
    devices->has_taken_screen = true;
    if (owns_console(devices)) {
        if (console->fd < 0)
            log_message("no virtual terminal is open to us, so Ctrl+Alt+Fn will not switch");
        else if (!console->is_own)
            log_message("on console %d; Esc there or Ctrl+C here quits", console->number);
        if (!console_take(console, should_mute(devices), err))
            return false;
        set_muted(devices, should_mute(devices));
    }
    if (devices_lack_input(devices))
        log_message("no permission to read the keyboard; %s", INPUT_PERMISSION_FIX);
    return sync_with_active_vt(devices, err);
}

bool devices_reopen_screen(struct devices *devices, const struct device_setup *setup,
                           struct error *err)
{
    const struct screen_config config = devices_screen_config(setup);
    display_close(devices->display);
    devices->display = display_open_screen(&config, setup->simd, err);
    return devices->display && sync_with_active_vt(devices, err);
}

void devices_lend_screen(struct devices *devices)
{
    if (devices->is_console)
        display_suspend(devices->display);
}

bool devices_reclaim_screen(struct devices *devices, struct error *err)
{
    return !devices->is_console || sync_with_active_vt(devices, err);
}

static void read_keys(struct devices *devices)
{
    struct keys *keys = &devices->keys;
    update_away_state(devices);
    if (devices->inputs)
        inputs_read(devices->inputs, keys);
    if (owns_console(devices) && should_mute(devices) != devices->is_muted)
        set_muted(devices, !devices->is_muted);
    /* With no screen a player can still quit or switch VT, but must not operate unseen menus. */
    if (devices->is_away) {
        keys_take_controls(keys, (struct controls[PLAYER_MAX]){ 0 });
        keys_forget_typed(keys);
        keys->commands.asked &= ~(unsigned)(COMMAND_BACK | COMMAND_PAUSE);
    }
    if (keys->commands.console > 0 && seat_is_open())
        seat_switch_to(keys->commands.console);
    else if (keys->commands.console > 0)
        console_switch_to(&devices->console, keys->commands.console);
    keys->commands.console = 0;
}

static bool handle_signals(struct devices *devices, struct error *err)
{
    struct signalfd_siginfo received;
    while (read(devices->signals, &received, sizeof received) == sizeof received) {
        const int number = (int)received.ssi_signo;
        if (number != CONSOLE_RELEASE_SIGNAL && number != CONSOLE_ACQUIRE_SIGNAL) {
            devices->is_stopping |= number != SIGTSTP && number != SIGTTOU;
            continue;
        }
        if (!owns_console(devices))
            continue;
        if (number == CONSOLE_RELEASE_SIGNAL) {
            /* Pause even if the VT comes back before the game loop notices that it left. */
            devices->keys.commands.asked |= COMMAND_DEVICE_LOST;
            display_suspend(devices->display);
            console_allow_release(&devices->console);
        } else {
            console_confirm_acquire(&devices->console);
            read_keys(devices); /* Drain the keys that switched back to us. */
        }
        if (!sync_with_active_vt(devices, err))
            return false;
    }
    return true;
}

static bool follow_seat(struct devices *devices, bool is_readable, struct error *err)
{
    if (!seat_dispatch(is_readable, err))
        return false;
    if (seat_take_release()) {
        devices->keys.commands.asked |= COMMAND_DEVICE_LOST;
        devices->is_behind = true;
        display_suspend(devices->display);
        if (devices->inputs)
            inputs_revoke(devices->inputs, &devices->keys);
        seat_acknowledge();
    }
    return !devices->is_behind || !seat_is_active() || sync_with_active_vt(devices, err);
}

static void read_hotplug(struct devices *devices)
{
    const unsigned changes = hotplug_read(devices->hotplug);
    if (changes & HOTPLUG_SCREEN)
        display_rescan(devices->display);
    devices->sound_may_have_changed |= changes != 0; /* A monitor may bring HDMI audio. */
}

bool devices_wait(struct devices *devices, int64_t until_ns, struct error *err)
{
    struct display *display = devices->display;
    enum { SIGNALS, INPUTS, SCREEN, HOTPLUG, SEAT };
    struct pollfd watched[] = {
        [SIGNALS] = { devices->signals, POLLIN, 0 },
        [INPUTS] = { devices->inputs ? inputs_fd(devices->inputs) : -1, POLLIN, 0 },
        [SCREEN] = { display->fd, POLLIN, 0 },
        [HOTPLUG] = { devices->hotplug, POLLIN, 0 },
        [SEAT] = { seat_fd(), POLLIN, 0 },
    };
    const bool needs_polling = !devices->is_console;
    const int64_t longest_ns = needs_polling ? DISPLAY_DISPATCH_MS * NS_PER_MS : NS_PER_SECOND - 1;
    if (display->dispatch_by_ns > 0 && display->dispatch_by_ns < until_ns)
        until_ns = display->dispatch_by_ns;
    const bool was_just_lost = display->is_dark && !devices->is_away;
    int64_t wait_ns = was_just_lost ? 0 : until_ns - clock_now_ns();
    wait_ns = wait_ns < 0 ? 0 : wait_ns > longest_ns ? longest_ns : wait_ns;
    ppoll(watched, COUNT_OF(watched), &(struct timespec){ .tv_nsec = (long)wait_ns }, NULL);

    if (seat_is_open() && !follow_seat(devices, watched[SEAT].revents, err))
        return false;
    if (watched[INPUTS].revents)
        read_keys(devices);
    const bool is_due = display->dispatch_by_ns > 0 && clock_now_ns() >= display->dispatch_by_ns;
    if ((needs_polling || is_due || watched[SCREEN].revents) && !display_dispatch(display, err))
        return false;
    if (watched[HOTPLUG].revents)
        read_hotplug(devices);
    update_away_state(devices);
    return !watched[SIGNALS].revents || handle_signals(devices, err);
}

/* A key still held when the VT's keyboard is restored would auto-repeat into the user's shell. */
static void wait_for_key_release(struct devices *devices)
{
    const int64_t deadline_ns = clock_now_ns() + KEY_RELEASE_WAIT_MS * NS_PER_MS;
    while (!devices->is_behind && !keys_are_all_up(&devices->keys) &&
           clock_now_ns() < deadline_ns) {
        poll(&(struct pollfd){ inputs_fd(devices->inputs), POLLIN, 0 }, 1, DISPLAY_DISPATCH_MS);
        inputs_read(devices->inputs, &devices->keys);
    }
}

void devices_close(struct devices *devices)
{
    if (devices->is_console && devices->inputs)
        wait_for_key_release(devices);
    display_close(devices->display);
    console_restore(&devices->console);
    console_close(&devices->console);
    inputs_close(devices->inputs);
    seat_close();
    if (devices->signals >= 0)
        close(devices->signals);
    if (devices->hotplug >= 0)
        close(devices->hotplug);
    *devices = DEVICES_CLOSED;
}
