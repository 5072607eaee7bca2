/* A session is one level of one game, loaded and under way. It opens no device. */
#ifndef WARPWAY_APP_SESSION_H
#define WARPWAY_APP_SESSION_H

#include "warpway/engine/compose.h"
#include "warpway/levels/tiled.h"
#include "warpway/levels/validate.h"
#include "warpway/platform/display.h"

/* The folder given, if any; or else the one installed or built beside this program. */
const char *data_folder_find(struct arena *arena, const char *given, struct error *err);
/* NULL if the game has no such level. */
const char *data_level_path(struct arena *arena, const char *folder, const struct game *game,
                            int number, struct error *err);
/* A bare name is one of our tunes, and one with an ending is a file beside the level. Returns
 * false for no name, which means silence. */
bool music_path(char *path, size_t size, const char *name, const char *level_path,
                const char *data_folder);

/* Where controls come from: people, a pilot or a test's script. It is read once a tick. */
struct session;

struct input_source {
    void (*read)(void *user, struct session *session, struct controls players[PLAYER_MAX]);
    void *user;
};

/* Pilots hold player 1's buttons: as the game's own pilot would, not at all, and at random. */
extern const struct input_source pilot_auto, pilot_idle, pilot_random;

#define SCROLLER_DEFAULT SCROLLER_COUNT /* Mirror, unless the map is wider than the view. */

struct content {
    struct level level;
    struct terrain_plan plan;
    struct sheet *sheets; /* The game's own, from FIRST_GAME_SHEET on. */
};

struct session_setup {
    const struct game *game;
    const void *params; /* NULL for the game's own. */
    const char *data_folder;
    const char *level_path; /* NULL for empty space. */
    /* Stands in for the level's file and the game's PNGs. The plan may live in scratch. */
    void (*make_content)(const void *params, struct arena *arena, struct arena *scratch,
                         struct content *content);
    struct engine_options engine;
    struct size screen; /* With the fitting, it decides the layout, which the session keeps. */
    struct scaling_options scaling_options;
    uint32_t seed;
    enum difficulty difficulty;
    int continues;
    const struct loadout *loadout;
    const struct input_source *pilot; /* NULL if people play. */
    int pilot_reaction_ticks;
    bool is_backdrop; /* It plays on behind a menu. */
};

struct session {
    struct arena arena; /* Of the level. */
    struct arena home;  /* Of what outlasts a reload: this, and the scene. */
    struct session_setup setup;
    struct reloader *reloader; /* The frame loop's, for a level of the user's own; or NULL. */
    void (*close_reloader)(struct reloader *reloader);
    bool has_reloaded;
    const struct game *game;
    void *state;
    struct level level;
    struct layout layout;
    struct scene *scene;
    struct compositor *compositor;
    struct random pilot_random;
    unsigned pilot_buttons;
    bool is_primed;         /* The screen's buffers hold its picture. */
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
/* Plays on unseen and unheard, to this tick or the game's end. */
void session_fast_forward(struct session *session, int tick);
void session_show(struct session *session); /* Fills the scene. */
struct game_status session_status(const struct session *session);
/* Lets the autoscaler choose for this session, if the display can autoscale. It fills the scene. */
void session_autoscale(struct session *session, struct display *display,
                       struct autoscaler *autoscaler);
/* The present frame of play, unscaled, with the queue drained. */
struct image session_snapshot(struct session *session, struct arena *arena);

/* Validating a level's files takes two steps, between which a caller may work out whose it is. */
struct validation level_file_read(struct arena *arena, const char *path);
void level_file_validate(struct validation *validation, const struct game *game,
                         const char *data_folder);

#endif
