/* A session is one loaded level of one game, with its state and compositor. It opens no device. */
#ifndef WARPWAY_APP_SESSION_H
#define WARPWAY_APP_SESSION_H

#include "warpway/engine/compose.h"
#include "warpway/levels/road.h"
#include "warpway/levels/tiled.h"
#include "warpway/levels/validate.h"
#include "warpway/platform/display.h"

/* Returns given, or if that is NULL the folder installed or built beside this program. Returns NULL
 * if the folder holds no data. */
const char *data_folder_find(struct arena *arena, const char *given, struct error *err);
/* NULL if the game has no such level. */
const char *data_level_path(struct arena *arena, const char *folder, const struct game *game,
                            int number, struct error *err);
/* A bare name is a bundled tune; a name with an extension is a file beside the level. Returns false
 * for a NULL or empty name, which means silence. */
bool music_path(char *path, size_t size, const char *name, const char *level_path,
                const char *data_folder);

struct session;

/* A source of controls: players, a pilot (bot) or a test script. It is read once a tick. */
struct input_source {
    void (*read)(void *user, struct session *session, struct controls players[PLAYER_MAX]);
    void *user;
};

/* Bots: the game's autopilot for each player who is in, no input, and random input for player 1. */
extern const struct input_source pilot_auto, pilot_idle, pilot_random;

#define SCROLLER_DEFAULT SCROLLER_COUNT /* Mirror, unless the map is wider than the view. */

struct content {
    struct level level;
    struct terrain_plan plan;
    struct sheet *sheets; /* The game's own, from FIRST_GAME_SHEET on. */
};

struct session_setup {
    const struct game *game;
    const void *params; /* NULL for the game's defaults. */
    const char *data_folder;
    const char *level_path;        /* NULL for no map. */
    const struct circuit *circuit; /* If not NULL, the level is built from it instead. */
    /* Optional: generates content in place of the level file and the game's PNGs. The terrain plan
     * may be allocated from scratch. */
    void (*make_content)(const void *params, struct arena *arena, struct arena *scratch,
                         struct content *content);
    struct engine_options engine;
    struct size screen; /* With scaling_options, decides the layout. */
    struct scaling_options scaling_options;
    uint32_t seed;
    enum difficulty difficulty;
    int continues;
    const struct loadout *loadout;
    struct start_place place;         /* Needs the game's skip_to. */
    const struct input_source *pilot; /* NULL for human players. */
    int pilot_reaction_ticks;
    bool is_backdrop; /* It keeps ticking behind a menu. */
    bool is_menu;     /* It stands still, but is scaled as a backdrop is. */
};

struct session {
    struct arena arena; /* Level data; replaced on reload. */
    struct arena home;  /* What survives a reload: this struct and the scene. */
    struct session_setup setup;
    struct reloader *reloader; /* Set by reload_start for a user level; else NULL. */
    void (*close_reloader)(struct reloader *reloader);
    bool has_reloaded;
    const struct game *game;
    void *state;
    struct level level;
    struct layout layout;
    struct sheet *sheets; /* Those that no layout has needed have no frames. */
    struct scene *scene;
    struct compositor *compositor;
    struct random pilot_random;
    unsigned pilot_buttons;
    bool is_primed;         /* Every display buffer has had a first frame. */
    struct frame_load load; /* Measured frame cost; zero until auto scaling needs it. */
    uint64_t scaled_for;    /* Hash of the screen setup that auto scaling last ran for. */
    int ticks;
};

/* Returns NULL on failure. Copies setup and its level_path; its other pointers must outlive the
 * session. */
struct session *session_open(const struct session_setup *setup, struct error *err);
/* Reloads the level and resumes from the same place. On failure nothing changes. */
bool session_reload(struct session *session, struct error *err);
/* Whether it would have been laid out the same for this screen. */
bool session_suits(const struct session *session, struct size screen,
                   struct scaling_options scaling_options);
/* If this screen is upright and the session's was not, or the reverse, lays the session out afresh
 * and returns true. The game goes on as it was. If that fails, the old layout stays. */
bool session_turn(struct session *session, struct size screen,
                  struct scaling_options scaling_options);
void session_close(struct session *session); /* Accepts NULL. */
/* held is the players' controls, or NULL for none. If the session has a pilot, it is used
 * instead. */
void session_tick(struct session *session, const struct controls held[PLAYER_MAX]);
/* Ticks without drawing or sound, up to this tick or the end of the game. */
void session_fast_forward(struct session *session, int tick);
void session_show(struct session *session); /* Fills the scene. */
struct game_status session_status(const struct session *session);
/* Runs the autoscaler for this session, if the display supports it. May overwrite the scene. */
void session_autoscale(struct session *session, struct display *display,
                       struct autoscaler *autoscaler);
/* Renders the current frame unscaled, with all deferred work done, into the arena. */
struct image session_snapshot(struct session *session, struct arena *arena);

/* Validation takes two steps, so that a caller can work out between them which game the level is
 * for. */
struct validation level_file_read(struct arena *arena, const char *path, const char *data_folder);
void level_file_validate(struct validation *validation, const struct game *game,
                         const char *data_folder);

#endif
