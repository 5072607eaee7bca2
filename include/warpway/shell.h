/* The shell joins a game to the engine and the devices, and runs the frame loop. */
#ifndef WARPWAY_SHELL_H
#define WARPWAY_SHELL_H

#include "warpway/compose.h"
#include "warpway/display.h"
#include "warpway/input.h"

/* The folder given, if any; or else the one installed or built beside this program. */
const char *data_folder_find(struct arena *arena, const char *given, struct error *err);
/* NULL if the game has no such level. */
const char *data_level_path(struct arena *arena, const char *folder, const struct game *game,
                            int number, struct error *err);

extern const struct game viewer_game;            /* Scrolls any map with the arrows. */
const struct game *game_named(const char *name); /* NULL if there is none. */

/* A session is one level, loaded and under way. */

enum pilot { PILOT_AUTO, PILOT_IDLE, PILOT_RANDOM, PILOT_NONE };
#define SCROLLER_DEFAULT SCROLLER_COUNT /* Mirror, unless the map is wider than the view. */

struct content {
    struct level level;
    struct terrain_plan plan;
    struct sheet *sheets; /* The game's own, from FIRST_GAME_SHEET on. */
};

struct session_setup {
    const struct game *game;
    const char *data_folder, *level_path;
    /* Stands in for the level's file and the game's PNGs. The plan may live in scratch. */
    void (*make_content)(const void *recipe, struct arena *arena, struct arena *scratch,
                         struct content *content);
    struct engine_options engine;
    struct size screen;
    uint32_t seed;
    enum pilot pilot;
};

struct session {
    struct arena arena;
    const struct game *game;
    void *state;
    struct level level;
    struct layout layout;
    struct scene *scene;
    struct compositor *compositor;
    enum pilot pilot;
    struct random pilot_random;
    unsigned pilot_buttons;
    int ticks;
};

struct session *session_open(const struct session_setup *setup, struct error *err);
void session_close(struct session *session); /* Accepts NULL. */
/* Held is what a person holds. A pilot ignores it. */
void session_tick(struct session *session, unsigned held);
void session_show(struct session *session); /* Fills the scene. */
struct game_status session_status(const struct session *session);
/* The present frame of play, unscaled, with the queue drained. */
struct image session_snapshot(struct session *session, struct arena *arena);

/* Devices: a display, its keys, and the signals that stop or suspend us. */

enum display_kind { DISPLAY_AUTO, DISPLAY_DRM, DISPLAY_FBDEV, DISPLAY_WINDOW, DISPLAY_MEMORY };

struct device_setup {
    enum display_kind kind;
    struct size size; /* Or 0x0. */
    enum simd_level simd;
    bool needs_keyboard;
};

struct devices {
    struct display *display;
    struct inputs *inputs; /* Or NULL. */
    struct keys keys;
    struct console console;
    int signals;
    bool is_console, has_keys;
    bool is_away;     /* Another console is in front. */
    bool is_stopping; /* A signal asked us to. */
};

/* Leaves the screen alone. On a console it forks, and only the child returns. Devices must not
 * move in memory, and need closing even after a failure. */
bool devices_open(struct devices *devices, const struct device_setup *setup, struct error *err);
bool devices_take_screen(struct devices *devices, struct error *err);
/* Sleeps until the given time or the next event, and handles what has happened. */
bool devices_wait(struct devices *devices, int64_t until_ns, struct error *err);
void devices_close(struct devices *devices);

/* The frame loop. */

enum overlay { OVERLAY_NONE, OVERLAY_TIMES, OVERLAY_XRAY };

struct run_setup {
    struct frame_log *log;
    int tick_limit; /* Or 0. */
    enum overlay overlay;
    /* A measured run plays one tick a frame, logs nothing of its warm-up, and heeds only Quit. */
    bool is_measured;
    int warm_up_frames;
};

enum run_end { RUN_FINISHED, RUN_QUIT, RUN_AGAIN };

struct run_result {
    enum run_end end;
    int missed_flips;
    bool is_on_vblank;
    struct image overlay_shot; /* The last picture shown, in the session's arena, if overlaid. */
};

bool run_session(struct session *session, struct devices *devices, const struct run_setup *setup,
                 struct run_result *result, struct error *err);

#endif
