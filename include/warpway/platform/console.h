/* The Linux console: the virtual terminal (VT), the supervisor process that restores it, hotplug
 * events and the watchdog. */
#ifndef WARPWAY_PLATFORM_CONSOLE_H
#define WARPWAY_PLATFORM_CONSOLE_H

#include "warpway/base.h"

/* A virtual terminal. While it is taken it is in KD_GRAPHICS and VT_PROCESS modes, usually with the
 * keyboard off: the kernel draws no text, and asks for VT switches with the two signals below. */

struct console {
    int fd; /* -1 if there is none; then the other calls do nothing. */
    int number;
    bool is_own;             /* It is the terminal that we were started from. */
    int keyboard_mode;       /* The mode to restore. */
    int previous;            /* The VT to go back to, or 0. */
    volatile bool *is_taken; /* Shared with the supervisor. */
};

#define CONSOLE_RELEASE_SIGNAL SIGUSR1
#define CONSOLE_ACQUIRE_SIGNAL SIGUSR2

enum { CONSOLE_NUMBER_MAX = 63 };

/* Opens that VT. For 0, opens our controlling terminal if it is a VT, or else the active VT, if
 * permitted. Changes no modes. Call console_close even after a failure. */
bool console_open(struct console *console, int number, struct error *err);
void console_bring_to_front(const struct console *console); /* Waits up to 2 s for the switch. */
bool console_is_in_front(const struct console *console);
bool console_take(const struct console *console, bool mute_keyboard, struct error *err);
void console_mute(const struct console *console, bool is_muted); /* If it was taken. */
void console_restore(const struct console *console);             /* If it was taken. */

struct console_modes {
    bool is_graphics, is_keyboard_off, asks_before_switching;
};

struct console_modes console_modes(const struct console *console);
/* Restores text mode, the keyboard and automatic VT switching, whichever program changed them. */
bool console_reset(const struct console *console, struct error *err);
void console_close(struct console *console);
void console_switch_to(const struct console *console, int number);
void console_allow_release(const struct console *console);
void console_confirm_acquire(const struct console *console);

/* Forks. The child returns and runs the game. The parent never returns: it restores the console
 * however the child ends, and exits with its status. */
bool console_supervise(const struct console *console, struct error *err);

/* Hotplug events from the kernel. hotplug_read drains them and returns HOTPLUG_ bits. */
enum { HOTPLUG_SCREEN = 1, HOTPLUG_SOUND = 2 };
int hotplug_open(void); /* A descriptor to poll, or -1. */
unsigned hotplug_read(int fd);

/* A watchdog restarts a game that has hung. It is the device named by WARPWAY_WATCHDOG, or else
 * systemd's, if the unit has one. A zeroed struct is closed, and calls on it do nothing. */

struct watchdog {
    bool is_open, is_device;
    int fd;
    int64_t next_ns;
};

struct watchdog watchdog_open(void);
void watchdog_feed(struct watchdog *watchdog, int64_t now_ns); /* Acts once a second at most. */
void watchdog_close(struct watchdog *watchdog);

#endif
