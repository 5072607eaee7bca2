/* The app and the frame loop that play and menus share. The app holds everything that outlives a
 * level: devices, audio, saved data and button state. Times in ns are clock_now_ns times. */
#ifndef WARPWAY_APP_LOOP_H
#define WARPWAY_APP_LOOP_H

#include "warpway/app/loop/notice.h"
#include "warpway/app/loop/pacer.h"
#include "warpway/app/session.h"
#include "warpway/platform/audio.h"
#include "warpway/platform/console.h"
#include "warpway/platform/input.h"
#include "warpway/platform/store.h"

/* Devices: the display, input, the VT, and the signals that stop or suspend us. */

enum display_kind {
    DISPLAY_AUTO,
    DISPLAY_DRM,
    DISPLAY_FBDEV,
    DISPLAY_WINDOW,
    DISPLAY_MEMORY,
    DISPLAY_KIND_COUNT
};
extern const char *const display_kind_names[DISPLAY_KIND_COUNT]; /* For --display. */

/* Nobody sees it, so no input device is opened, and nobody can end a run. */
static inline bool display_kind_is_headless(enum display_kind kind)
{
    return kind == DISPLAY_MEMORY;
}

struct device_setup {
    enum display_kind kind;
    struct size size;            /* 0x0 for the default. */
    struct screen_config screen; /* kind sets its interface; size is the default mode. */
    int console;                 /* The VT to play on, or 0. */
    enum simd_level simd;
    struct gpio_config gpio;
    bool needs_keyboard;
    bool is_unattended; /* A kiosk: no key quits or switches VT. */
};

struct devices {
    struct device_setup setup; /* As given to devices_open. */
    struct display *display;
    struct inputs *inputs; /* Or NULL. */
    struct keys keys;
    struct console console;
    int signals, hotplug;
    bool is_console, has_keys, has_taken_screen, sound_may_have_changed;
    bool is_muted;    /* The VT's own keyboard handling is off. */
    bool is_behind;   /* Another VT is active. */
    bool is_away;     /* is_behind, or no monitor is available. */
    bool is_stopping; /* A termination signal has arrived. */
};

#define DEVICES_CLOSED ((struct devices){ .console = { .fd = -1 }, .signals = -1, .hotplug = -1 })

bool devices_want_console(const struct device_setup *setup); /* False for a window or memory. */
struct screen_config devices_screen_config(const struct device_setup *setup);

/* Draws nothing until devices_take_screen. On a VT it forks a supervisor, and only the child
 * returns. The struct must not move afterwards, and needs devices_close even after a failure. */
bool devices_open(struct devices *devices, const struct device_setup *setup, struct error *err);
bool devices_take_screen(struct devices *devices, struct error *err);
/* Sets a taken console screen up afresh, as with another mode. After a failure there is no display
 * until a call succeeds. */
bool devices_reopen_screen(struct devices *devices, const struct device_setup *setup,
                           struct error *err);
/* Frees the screen, but not the VT, so that it can be probed. */
void devices_lend_screen(struct devices *devices);
bool devices_reclaim_screen(struct devices *devices, struct error *err);
/* Sleeps until the given time or the next event, and handles what has happened. */
bool devices_wait(struct devices *devices, int64_t until_ns, struct error *err);
/* A keyboard is there that cannot be read, and nothing else has been used in its place. */
bool devices_lack_input(const struct devices *devices);
void devices_close(struct devices *devices);

/* The app */

enum overlay { OVERLAY_NONE, OVERLAY_TIMES, OVERLAY_XRAY };

/* Why every loop is returning to its caller. A later reason overrides an earlier one. */
enum exit_reason {
    REASON_NONE,
    REASON_ATTRACT_MODE, /* Unwinds only to the title, which calls app_clear_attract_exit. */
    REASON_QUIT,         /* A key, a signal, a closed window or --frames. */
    REASON_POWER_OFF,
    REASON_FAILURE, /* The app's err says what failed. */
};

struct app;

/* Hooks into the loop and the menus, filled in by app/kiosk. Each function may be NULL. */
struct app_hooks {
    void (*on_commands)(struct app *app, struct commands commands);
    void (*on_ticks)(struct app *app, int ticks, const struct controls players[PLAYER_MAX]);
    /* Replaces session_tick when a human is playing. */
    void (*tick_game)(struct app *app, struct session *session,
                      struct controls players[PLAYER_MAX]);
    void (*draw_status)(struct app *app, struct session *session);
    struct admission (*admission)(const struct app *app);
    void *user;
};

struct admission {          /* Who may start now, and the prompt to show. */
    const char *invitation; /* Such as "PRESS FIRE" or "INSERT COIN". */
    int players;            /* How many may start or join. */
    bool has_price;
    bool hides_keys; /* Leave key names out of prompts. */
    bool is_public;  /* Players get no options, and each game starts from the title. */
};

enum { MESSAGE_QUEUE_MAX = 4 };

struct messages { /* For the screen. Any that find the queue full go only to standard error. */
    struct message {
        const char *heading, *text;
    } queue[MESSAGE_QUEUE_MAX];
    int count;
    struct notice shown;
    const char *standing; /* Shown on every page for as long as it is set. */
};

struct edition { /* See app_edition. */
    bool is_known;
    uint32_t number;
};

struct game_module;

struct app { /* Only devices and err need be set. */
    struct devices *devices;
    struct error *err;
    struct arena *arena;
    const char *data_folder;
    const char *state_folder, *drop_box;    /* Or NULL. Set the drop box before app_load. */
    const struct game_module *const *games; /* NULL-terminated. */
    const struct game *title_game;          /* Built from games on first use. */
    struct app_hooks hooks;
    const struct input_source *input; /* NULL for the devices' keys and pads. */
    struct sound_bank sounds;
    struct audio *audio;
    struct store *store;
    enum store_access store_access;
    struct edition editions[SETTING_GAME_MAX]; /* Indexed like games. */
    struct messages messages;
    struct watchdog watchdog;
    struct settings settings; /* The saved settings, overridden by flags. */
    /* From the command line; never saved. Each applies until the user changes that setting. */
    struct setting_flags flags;
    struct engine_options engine;
    struct autoscaler autoscaler;
    enum overlay overlay;
    struct frame_log log;
    struct controls last_controls[PLAYER_MAX]; /* As read, ignored buttons included. */
    unsigned ignored[PLAYER_MAX];
    uint32_t seed;   /* Of every game started from a menu; 0 for a fresh one each time. */
    int frames_left; /* Until it quits (--frames); 0 for no limit. */
    bool keeps_overlay_shot;
    struct image last_shown; /* The last frame shown, kept for --shot. */
    bool has_screen, has_presented, is_playing;
    long long played_frames, missed_flips; /* In games and demos. */
    enum exit_reason exit_reason;
};

/* Loads saved data from state_folder, or from the user's default folder if that is NULL. */
void app_load(struct app *app, const char *state_folder, struct setting_flags flags);
void app_close(struct app *app);          /* Leaves the devices open. */
void app_apply_settings(struct app *app); /* Call after changing app->settings. */
bool app_save_settings(struct app *app);  /* Returns whether they are on the disk. */

void app_take_messages(struct app *app); /* From the store and the audio. app_wait calls it. */
void app_tell_operator(struct app *app, const char *text); /* It must outlive the app. */
bool app_has_messages(const struct app *app); /* Any that are timed, so frames must keep coming. */
void app_draw_messages(struct app *app, struct session *session); /* Once a frame. */

void app_exit(struct app *app, enum exit_reason reason);
/* Clears REASON_ATTRACT_MODE. Returns false if the app is exiting for another reason. */
bool app_clear_attract_exit(struct app *app);

static inline bool app_is_exiting(const struct app *app)
{
    return app->exit_reason != REASON_NONE;
}

static inline bool app_has_failed(const struct app *app)
{
    return app->exit_reason == REASON_FAILURE;
}

struct admission app_admission(const struct app *app);
void app_draw_status(struct app *app, struct session *session);

bool app_take_screen(struct app *app); /* And opens audio, unless the display is unpaced. */
/* Opens a session with the app's screen, engine options and data; the first call also takes the
 * screen. The caller closes it. On failure, returns NULL and sets
 * REASON_FAILURE. */
struct session *app_open_session(struct app *app, struct session_setup setup);
struct session *app_open_level(struct app *app, int number, struct session_setup setup);
/* Passes the presentation settings and key names to the session's scene. */
void app_update_presentation(const struct app *app, struct session *session);

/* Sleeps until until_ns or an event. Returns the COMMAND_ bits received. */
unsigned app_wait(struct app *app, int64_t until_ns);
void app_await_screen(struct app *app); /* Blocks until there is a monitor, or an exit. */
/* Call once a tick. pressed gets the buttons that went down since the last call. */
void app_take_controls(struct app *app, struct session *session,
                       struct controls players[PLAYER_MAX], unsigned pressed[PLAYER_MAX]);
/* Masks these buttons until they are released, so that a press does not leak into the next page. */
void app_ignore_buttons(struct app *app, int player, unsigned buttons);

/* Plays the scene's music, and plays and clears its queued sound effects. */
void app_play_sounds(struct app *app, struct session *session);
void app_play_loops(struct app *app, const struct session *session);
void app_present(struct app *app, const struct picture *picture);

/* The frame loop. Each frame: wait until it is due, take its ticks, draw, and present. */

struct frame_loop {
    struct app *app;
    struct session *session;
    struct pacer pacer;
    struct xray *xray;                  /* Or NULL. */
    struct frame_log *flip_log;         /* Its records are given their flips' gaps; or NULL. */
    bool keeps_scaling, may_halve_rate; /* The caller sets these, then restarts the clock. */
    bool was_away;                      /* Devices were away during the last wait. */
    bool has_reloaded;                  /* The last wait reloaded the level. */
    int64_t frame_start_ns, frame_end_ns, noted_flip_ns;
    int earlier_missed_flips; /* Before the clock was last restarted. */
    bool is_on_vblank, was_flip_late;
    struct lag lag;
};

struct frame_loop frame_loop_start(struct app *app, struct session *session);
/* Call after any gap, so that the game does not run fast to catch up and no flip counts as
 * missed. */
void frame_loop_restart_clock(struct frame_loop *loop);
/* Reruns auto scaling for a new session, or if the screen or its settings changed. frame_loop_wait
 * calls it. */
void frame_loop_follow_screen(struct frame_loop *loop);
/* When the next frame is due; INT64_MAX while waiting for a flip or for the screen. */
int64_t frame_loop_due_ns(const struct frame_loop *loop);
/* Like app_wait. It also notes flips, and reloads a level whose files were saved. */
unsigned frame_loop_wait(struct frame_loop *loop, int64_t until_ns);
/* Starts a frame. Returns the ticks due, at least 1. */
int frame_loop_take_ticks(struct frame_loop *loop);
/* Ends the frame. */
void frame_loop_present(struct frame_loop *loop, const struct picture *picture);

/* Play: runs a session on the frame loop until it ends or is interrupted. */

struct run_setup {
    struct frame_log *log;
    int tick_limit; /* Or 0. */
    bool is_demo;   /* Any button ends it. */
    /* A measured run plays one tick a frame, and logs nothing of its warm-up. Its log must start
     * empty. */
    bool is_measured;
    int warm_up_frames;
    bool (*is_enough)(const struct frame_log *log); /* Optional: ends the run early. */
};

enum run_end {
    RUN_FINISHED,
    RUN_LEFT,   /* The app is exiting. */
    RUN_BACK,   /* Escape, or any button in a demo. */
    RUN_PAUSED, /* Only with a human player; the caller shows the pause menu. */
};

struct run_result {
    enum run_end end;
    int missed_flips;
    struct scaling_report scaling; /* At the end. */
    bool is_on_vblank;
    struct lag lag;
    int64_t sound_ns; /* The CPU time of our other threads, after a measured run's warm-up. */
};

struct run_result run_session(struct session *session, struct app *app,
                              const struct run_setup *setup);

/* Live reload: a user level is reloaded during play whenever its files are saved without errors. */

struct validation reload_validate(struct arena *arena, const struct session_setup *setup);
void reload_print_findings(const struct validation *validation); /* To standard error. */
/* Starts watching the level's files, and briefly shows any warning. */
void reload_start(struct session *session, const struct validation *validation);
/* Draw it last. Does nothing without reload_start. */
void reload_draw_notice(struct session *session);

#endif
