/* The shell joins a game to the engine and the devices, and runs the frame loop. */
#ifndef WARPWAY_SHELL_H
#define WARPWAY_SHELL_H

#include "warpway/app/loop/pacer.h"
#include "warpway/engine/compose.h"
#include "warpway/games/rally/rules.h"
#include "warpway/levels/tiled.h"
#include "warpway/levels/validate.h"
#include "warpway/platform/audio.h"
#include "warpway/platform/console.h"
#include "warpway/platform/display.h"
#include "warpway/platform/input.h"
#include "warpway/platform/store.h"

/* The folder given, if any; or else the one installed or built beside this program. */
const char *data_folder_find(struct arena *arena, const char *given, struct error *err);
/* NULL if the game has no such level. */
const char *data_level_path(struct arena *arena, const char *folder, const struct game *game,
                            int number, struct error *err);
/* A bare name is one of our tunes, and one with an ending is a file beside the level. Returns
 * false for no name, which means silence. */
bool music_path(char *path, size_t size, const char *name, const char *level_path,
                const char *data_folder);

extern const struct game viewer_game;            /* Scrolls any map with the arrows. */
const struct game *game_at(int index);           /* NULL past the last. */
const struct game *game_named(const char *name); /* NULL if there is none. */

/* A session is one level, loaded and under way. */

extern const char *const difficulty_names[DIFFICULTY_COUNT];
enum pilot { PILOT_AUTO, PILOT_IDLE, PILOT_RANDOM, PILOT_NONE };
#define SCROLLER_DEFAULT SCROLLER_COUNT /* Mirror, unless the map is wider than the view. */

struct content {
    struct level level;
    struct terrain_plan plan;
    struct sheet *sheets; /* The game's own, from FIRST_GAME_SHEET on. */
};

struct session_setup {
    const struct game *game;
    const void *recipe; /* NULL for the game's own. */
    const char *data_folder;
    const char *level_path; /* NULL for empty space. */
    /* Stands in for the level's file and the game's PNGs. The plan may live in scratch. */
    void (*make_content)(const void *recipe, struct arena *arena, struct arena *scratch,
                         struct content *content);
    struct engine_options engine;
    struct size screen; /* With the fitting, it decides the layout, which the session keeps. */
    struct fitting fitting;
    uint32_t seed;
    enum difficulty difficulty;
    int continues;
    const struct carry *carry;
    enum pilot pilot;
    int pilot_reaction_ticks;
    bool is_backdrop; /* It plays on behind a menu. */
};

struct session {
    struct arena arena; /* Of the level. */
    struct arena home;  /* Of what outlasts a reload: this, and the scene. */
    struct session_setup setup;
    struct reloader *reloader; /* Or NULL. */
    bool has_reloaded;
    const struct game *game;
    void *state;
    struct level level;
    struct layout layout;
    struct scene *scene;
    struct compositor *compositor;
    enum pilot pilot;
    int pilot_reaction_ticks;
    struct random pilot_random;
    unsigned pilot_buttons;
    bool is_backdrop, is_primed;
    struct frame_load load; /* On this machine; zero until auto scaling needs it. */
    uint64_t scaled_for;    /* A hash of the screen that it last chose for. */
    int ticks;
};

struct session *session_open(const struct session_setup *setup, struct error *err);
/* Reads the level again, and plays on from the same place. On failure nothing changes. */
bool session_reload(struct session *session, struct error *err);
void session_close(struct session *session); /* Accepts NULL. */
/* Held is what people hold, or NULL for nobody. A pilot flies player 1 in their place. */
void session_tick(struct session *session, const struct controls held[PLAYER_MAX]);
void session_show(struct session *session); /* Fills the scene. */
struct game_status session_status(const struct session *session);
/* Lets the autoscaler choose for this session, if the display can autoscale. It fills the scene. */
void session_autoscale(struct session *session, struct display *display,
                       struct autoscaler *autoscaler);
/* The present frame of play, unscaled, with the queue drained. */
struct image session_snapshot(struct session *session, struct arena *arena);

/* An inspection is what `check` finds by reading a map, and by letting the pilot play it. */

enum { TEST_RUN_TICKS_MAX = SECONDS(20 * 60) };

struct moment {
    int tick;
    struct point at; /* As Tiled counts. */
};

struct test_run {
    struct game_status status;
    bool is_stuck;
    struct moment end, heaviest;
    struct frame_cost heaviest_cost;
    int heaviest_sprites, median_cost;
};

struct inspection {
    struct review review;
    const struct game *game; /* NULL for a map that is no level. */
    bool has_run;
    struct test_run run;
};

/* Given no game, it tells which from the map. */
void inspect_map(struct arena *arena, const char *path, const struct game *game,
                 const char *data_folder, struct inspection *inspection);
/* For a level with no errors. The setup needs no game, level or pilot. */
bool inspect_by_playing(struct inspection *inspection, struct session_setup setup,
                        struct error *err);

/* Devices: a display, its keys, and the signals that stop or suspend us. */

enum display_kind { DISPLAY_AUTO, DISPLAY_DRM, DISPLAY_FBDEV, DISPLAY_WINDOW, DISPLAY_MEMORY };

struct device_setup {
    enum display_kind kind;
    struct size size;          /* Or 0x0. */
    struct screen_wish screen; /* Its interface follows from kind, and its mode may from size. */
    int console;               /* The VT to play on, or 0. */
    enum simd_level simd;
    bool needs_keyboard;
    bool is_kiosk;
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
struct screen_wish devices_screen_wish(const struct device_setup *setup);

/* Leaves the screen alone. On a console it forks, and only the child returns. Devices must not
 * move in memory, and need closing even after a failure. */
bool devices_open(struct devices *devices, const struct device_setup *setup, struct error *err);
bool devices_take_screen(struct devices *devices, struct error *err);
/* Sleeps until the given time or the next event, and handles what has happened. */
bool devices_wait(struct devices *devices, int64_t until_ns, struct error *err);
void devices_close(struct devices *devices);

/* The host is all that outlasts a level: devices, sound, saved data and what keys are held. */

enum overlay { OVERLAY_NONE, OVERLAY_TIMES, OVERLAY_XRAY };

struct host { /* Only devices and err need be set. */
    struct devices *devices;
    struct error *err;
    struct arena *arena;
    const char *data_folder;
    struct audio *audio;
    struct store *store;
    struct watchdog watchdog;
    struct settings settings;
    struct fitting set_fitting; /* As the settings last had it. Flags may overrule it. */
    struct engine_options engine;
    struct autoscaler autoscaler;
    enum overlay overlay;
    struct frame_log log;
    unsigned held[PLAYER_MAX], ignored[PLAYER_MAX];
    int frames_left; /* Until it leaves by itself; or 0. */
    bool keeps_overlay_shot;
    struct image last_shown; /* When it did; or when a run ended, if that shot is kept. */
    bool has_screen, is_leaving, has_failed;
    struct kiosk *kiosk; /* Or NULL. */
    bool wants_power_off;
};

struct fitting settings_fitting(const struct settings *settings);
/* Reads the saved data in the folder, or for NULL in the user's own. */
void host_load(struct host *host, const char *state_folder);
void host_await_screen(struct host *host); /* Or until it is asked to leave. */
void host_close(struct host *host);        /* All but the devices. */

/* The frame loop plays a session until it ends or someone asks it to. */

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
    RUN_LEFT,   /* The host is leaving. */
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

struct run_result run_session(struct session *session, struct host *host,
                              const struct run_setup *setup);

/* A campaign is level after level, with its pauses, tallies, ending and high scores. Without a
 * player it is one level and nothing else. */

struct campaign {
    struct session_setup setup; /* The game, seed, pilot and difficulty; and a level, if its own. */
    int first_level;            /* From 1; or 0 with a level path. */
    int tick_limit;
    bool is_practice;         /* It saves no score; nor does any game that skips level 1. */
    bool has_title;           /* To go back to. Without one, Escape quits. */
    struct rally_entry entry; /* Only Rally reads these two. */
    bool is_championship;
    /* Results: */
    struct session *session; /* The last level played, for the caller to close; or NULL. */
    int missed_flips;
    struct scaling_report scaling;
};

void play_campaign(struct host *host, struct campaign *campaign);

/* Title, menus and the attract loop, until the host leaves. */
void run_front(struct host *host);
/* Attract mode, paid games and the service menu, until the host leaves. */
void run_kiosk(struct host *host);

#endif
