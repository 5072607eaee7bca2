/* Displays: somewhere to send finished pictures. And the console that a DRM display sits on. */
#ifndef WARPWAY_DISPLAY_H
#define WARPWAY_DISPLAY_H

#include "warpway/blit.h"

struct flip {
    int64_t time_ns;   /* When the picture reached the screen. */
    bool is_on_vblank; /* As far as the driver says. Some flip at once. */
};

struct display {
    const struct display_driver *driver;
    char name[64]; /* Such as "drm bochs-drm atomic". */
    struct size size;
    enum rotation rotation; /* These two are what the screen says of itself, or auto. */
    enum aspect aspect;
    struct fitting fitting; /* The user's wishes, which may change at any time. */
    int64_t refresh_ns;     /* 0 for a display that runs flat out. */
    int fd;                 /* Readable when display_serve has work, or -1. */
    bool is_flipping;       /* A picture is on its way. Present no other yet. */
    struct flip last_flip;
    int64_t blocked_ns; /* How much of the last display_present was waiting, not work. */
};

/* Openers return NULL and fill err on failure. */
struct display *display_open_memory(struct size size, enum simd_level simd);
struct image display_memory_screen(const struct display *display); /* As last presented. */

bool drm_is_present(struct error *err); /* Opens nothing. */
/* Opens the best card and plans its mode, but leaves the screen alone until display_resume.
 * A wanted size of 0x0 leaves the mode to us. */
struct display *display_open_drm(struct size wanted, enum simd_level simd, struct error *err);

/* A window has a keyboard of its own. Codes are evdev's; closing the window is KEY_CLOSE. */
struct key_listener {
    void (*on_key)(void *user, int code, bool is_down);
    void *user;
};

bool desktop_is_present(void);
struct display *display_open_window(struct size wanted, struct key_listener keys,
                                    struct error *err);

/* The user's wishes, with what they leave on auto taken from the screen. */
struct fitting display_fitting(const struct display *display);
struct fit display_fit(const struct display *display, const struct picture *picture);

/* Copies the picture out, so its owner may draw again at once. */
bool display_present(struct display *display, const struct picture *picture, struct error *err);
/* Handles what has happened, without waiting. Call it whenever fd is readable, and at least
 * every DISPLAY_SERVE_MS. */
bool display_serve(struct display *display, struct error *err);
enum { DISPLAY_SERVE_MS = 50 };
bool display_resume(struct display *display, struct error *err); /* Takes the screen. */
void display_suspend(struct display *display);                   /* Lets others have it. */
void display_close(struct display *display);                     /* Accepts NULL. */

/* The pacer keeps the game at 60 ticks a second on any display. It reads no clock itself. */

enum { TICKS_PER_FRAME_MAX = 4 };

struct pacer {
    int64_t refresh_ns;
    int64_t next_tick_ns; /* Start no frame before this, nor while a flip is on its way. */
    int64_t last_flip_ns, slack_ns;
    bool is_locked;
    int missed_flips; /* Refreshes that repeated a picture, beyond those that 60 Hz must. */
};

/* 0 unless the refresh rate is within 1% of 60 Hz or a multiple. Then ticks lock to flips. */
int refreshes_per_tick(int64_t refresh_ns);
struct pacer pacer_start(int64_t refresh_ns, int64_t now_ns);
int pacer_take_ticks(struct pacer *pacer, int64_t now_ns); /* At least 1. */
void pacer_note_flip(struct pacer *pacer, struct flip flip);

/* The virtual terminal. While it is taken, the kernel draws no text and passes on no key, and it
 * asks before switching, with the two signals below. */

struct console {
    int fd; /* -1 if there is none; then the other calls do nothing. */
    int number;
    bool is_own;             /* It is the terminal that we were started from. */
    int keyboard_mode;       /* To go back to. */
    volatile bool *is_taken; /* Shared with the supervisor. */
};

#define CONSOLE_RELEASE_SIGNAL SIGUSR1
#define CONSOLE_ACQUIRE_SIGNAL SIGUSR2

/* Our own terminal if that is a VT, or else the VT in front. Changes nothing. */
struct console console_find(void);
bool console_is_in_front(const struct console *console);
bool console_take(const struct console *console, bool mute_keyboard, struct error *err);
void console_restore(const struct console *console); /* If it was taken. */
void console_close(struct console *console);
void console_switch_to(const struct console *console, int number);
void console_allow_release(const struct console *console);
void console_confirm_acquire(const struct console *console);

/* Forks. The child returns, to play. The parent stays here, restores the console however the
 * child ends, and exits as it did. */
bool console_supervise(const struct console *console, struct error *err);

#endif
