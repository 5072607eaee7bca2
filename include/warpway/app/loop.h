/* The app and its frame loop. The app is all that outlasts a level: devices, sound, saved data
 * and the buttons that are held. Play and menus both run on the one frame loop. */
#ifndef WARPWAY_APP_LOOP_H
#define WARPWAY_APP_LOOP_H

#include "warpway/app/loop/pacer.h"
#include "warpway/app/session.h"
#include "warpway/platform/audio.h"
#include "warpway/platform/console.h"
#include "warpway/platform/input.h"
#include "warpway/platform/store.h"

/* Devices: a display, its keys, and the signals that stop or suspend us. */

enum display_kind { DISPLAY_AUTO, DISPLAY_DRM, DISPLAY_FBDEV, DISPLAY_WINDOW, DISPLAY_MEMORY };

struct device_setup {
    enum display_kind kind;
    struct size size;            /* Or 0x0. */
    struct screen_config screen; /* Its interface follows from kind, and its mode may from size. */
    int console;                 /* The VT to play on, or 0. */
    enum simd_level simd;
    bool needs_keyboard;
    bool is_unattended;
};

struct devices {
    struct display *display;
    struct inputs *inputs; /* Or NULL. */
    struct keys keys;
    struct console console;
    int signals, hotplug;
    bool is_console, has_keys, has_taken_screen, sound_may_have_changed;
    bool is_behind;   /* Another console is in front. */
    bool is_away;     /* That, or there is no screen just now. */
    bool is_stopping; /* A signal asked us to. */
};

#define DEVICES_CLOSED ((struct devices){ .console = { .fd = -1 }, .signals = -1, .hotplug = -1 })

bool devices_want_console(const struct device_setup *setup); /* Not a window, nor memory. */
struct screen_config devices_screen_config(const struct device_setup *setup);

/* Leaves the screen alone. On a console it forks, and only the child returns. Devices must not
 * move in memory, and need closing even after a failure. */
bool devices_open(struct devices *devices, const struct device_setup *setup, struct error *err);
bool devices_take_screen(struct devices *devices, struct error *err);
/* Sleeps until the given time or the next event, and handles what has happened. */
bool devices_wait(struct devices *devices, int64_t until_ns, struct error *err);
void devices_close(struct devices *devices);

/* The app */

enum overlay { OVERLAY_NONE, OVERLAY_TIMES, OVERLAY_XRAY };

/* Why every loop is returning to its caller. A later reason overrides an earlier one. */
enum exit_reason {
    REASON_NONE,
    REASON_ATTRACT_MODE, /* Only as far as the title. Whoever asked for it calls app_carry_on. */
    REASON_QUIT,         /* A key, a signal, a closed window or --frames. */
    REASON_POWER_OFF,
    REASON_FAILURE, /* The app's err says what failed. */
};

struct app;

/* What a kiosk adds to the loop and the menus. Each function may be NULL. */
struct app_hooks {
    void (*on_commands)(struct app *app, struct commands commands);
    void (*on_ticks)(struct app *app, int ticks, const struct controls players[PLAYER_MAX]);
    void (*before_level)(struct app *app); /* It may wait for the disk. */
    /* Takes the place of session_tick when people play. */
    void (*tick_game)(struct app *app, struct session *session,
                      struct controls players[PLAYER_MAX]);
    void (*draw_status)(struct app *app, struct session *session);
    struct admission (*admission)(const struct app *app);
    void *user;
};

struct admission {          /* Who may play now, and how to tell them. */
    const char *invitation; /* Such as "PRESS FIRE" or "INSERT COIN". */
    int players;            /* How many may start or join. */
    bool has_price;
    bool hides_keys; /* Their names mean nothing on a cabinet. */
    bool is_public;  /* Players get no options, and each game starts from the title. */
};

struct game_module;

struct app { /* Only devices and err need be set. */
    struct devices *devices;
    struct error *err;
    struct arena *arena;
    const char *data_folder;
    const struct game_module *const *games; /* And then NULL. */
    const struct game *title_game;          /* Made from those when it is first needed. */
    struct app_hooks hooks;
    const struct input_source *input; /* NULL for the devices' keys and pads. */
    struct sound_bank sounds;
    struct audio *audio;
    struct store *store;
    struct watchdog watchdog;
    struct settings settings;   /* In effect: the saved ones, with the flags over them. */
    struct setting_flags flags; /* Each holds until its setting is changed, and is not saved. */
    struct engine_options engine;
    struct autoscaler autoscaler;
    enum overlay overlay;
    struct frame_log log;
    unsigned held[PLAYER_MAX], ignored[PLAYER_MAX];
    int frames_left; /* Until it quits by itself; or 0. */
    bool keeps_overlay_shot;
    struct image last_shown; /* The last frame shown, kept for --shot. */
    bool has_screen, is_playing;
    enum exit_reason exit_reason;
};

/* Reads the saved data in the folder, or for NULL in the user's own. */
void app_load(struct app *app, const char *state_folder, struct setting_flags flags);
void app_close(struct app *app);          /* All but the devices. */
void app_apply_settings(struct app *app); /* After changing any. */
void app_save_settings(struct app *app);

void app_exit(struct app *app, enum exit_reason reason);
/* Takes back a return to attract mode. False if there is a stronger reason to exit. */
bool app_carry_on(struct app *app);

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

/* Opens a session with the app's screen, engine and data, and takes the screen the first time.
 * Returns NULL, and fails the app, if it cannot. */
struct session *app_open_session(struct app *app, struct session_setup setup);
struct session *app_open_level(struct app *app, int number, struct session_setup setup);
/* Tells a session's game about the settings, and which keys to name. */
void app_update_presentation(const struct app *app, struct session *session);

/* Sleeps until the time or an event, and returns the commands that came. */
unsigned app_wait(struct app *app, int64_t until_ns);
void app_await_screen(struct app *app); /* Or until it is asked to exit. */
/* Once a tick. Pressed is what was not held the tick before. */
void app_take_controls(struct app *app, struct session *session,
                       struct controls players[PLAYER_MAX], unsigned pressed[PLAYER_MAX]);
/* These buttons count for nothing until they are seen to be up: they were meant for something else.
 */
void app_ignore_buttons(struct app *app, int player, unsigned buttons);

/* Plays the scene's effects and music, and takes the effects. */
void app_play_sounds(struct app *app, struct session *session);
void app_play_loops(struct app *app, const struct session *session);
void app_present(struct app *app, const struct picture *picture);

/* The frame loop. Each frame: wait until it is due, take its ticks, draw, and present. */

struct frame_loop {
    struct app *app;
    struct session *session;
    struct pacer pacer;
    struct xray *xray;                  /* Or NULL. */
    bool keeps_scaling, may_halve_rate; /* Its owner sets these, and then restarts the clock. */
    bool was_away;                      /* During the last wait. */
    bool has_reloaded;                  /* Likewise. */
    int64_t frame_start_ns, frame_end_ns, noted_flip_ns;
    int earlier_missed_flips; /* Before the clock was last restarted. */
    bool is_on_vblank, was_flip_late;
    struct lag lag;
};

struct frame_loop frame_loop_start(struct app *app, struct session *session);
/* After any gap, so that the game does not rush to make it up, and no flip counts as missed. */
void frame_loop_restart_clock(struct frame_loop *loop);
/* Autoscales a new session, or one whose screen or screen settings have changed. Every wait does.
 */
void frame_loop_follow_screen(struct frame_loop *loop);
int64_t frame_loop_due_ns(
    const struct frame_loop *loop); /* INT64_MAX until a flip or the screen is back. */
/* Like app_wait. It also notes flips, and reloads a level whose files were saved. */
unsigned frame_loop_wait(struct frame_loop *loop, int64_t until_ns);
int frame_loop_take_ticks(struct frame_loop *loop); /* Starts a frame. At least 1. */
void frame_loop_present(struct frame_loop *loop, const struct picture *picture); /* Ends it. */

/* Plays a session on the frame loop, until it ends or someone asks it to. */

struct run_setup {
    struct frame_log *log;
    int tick_limit; /* Or 0. */
    bool is_demo;   /* Any button ends it. */
    /* A measured run plays one tick a frame, and logs nothing of its warm-up. */
    bool is_measured;
    int warm_up_frames;
};

enum run_end {
    RUN_FINISHED,
    RUN_LEFT,   /* The app is exiting. */
    RUN_BACK,   /* Escape, or any button in a demo. */
    RUN_PAUSED, /* Only with a player, who gets a menu. */
};

struct run_result {
    enum run_end end;
    int missed_flips;
    struct scaling_report scaling; /* At the end. */
    bool is_on_vblank;
    struct lag lag;
};

struct run_result run_session(struct session *session, struct app *app,
                              const struct run_setup *setup);

/* A level of the user's own follows its files: each good save takes its place in play. */

struct validation reload_validate(struct arena *arena, const struct session_setup *setup);
void reload_print_findings(const struct validation *validation); /* To standard error. */
/* Starts to follow them. Any warning is shown for a while. */
void reload_start(struct session *session, const struct validation *validation);
void reload_draw_notice(struct session *session); /* Last, over all else. Accepts any session. */

#endif
