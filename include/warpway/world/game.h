/* A game's rules: a pure function of its state and the controls, which fills a scene. */
#ifndef WARPWAY_WORLD_GAME_H
#define WARPWAY_WORLD_GAME_H

#include "warpway/world/level.h"
#include "warpway/world/scene.h"

enum outcome { OUTCOME_PLAYING, OUTCOME_CLEARED, OUTCOME_LOST };
enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT };
extern const char *const difficulty_names[DIFFICULTY_COUNT];

struct game_status {
    enum outcome outcome;
    int scores[PLAYER_MAX]; /* Each player's best, since a continue resets the score. */
    bool is_in[PLAYER_MAX]; /* If false, that player's Start joins instead of pausing. */
    int ships_lost;
};

/* What players carry from one level to the next. Opaque outside the game. */
struct loadout {
    int words[32];
};

struct start_place { /* Part of the way into a level. */
    enum { START_AT_START, START_AT_ROW, START_AT_PERCENT, START_AT_BOSS } kind;
    int value; /* A row is a y in pixels, as Tiled shows it. */
};

struct game_setup {
    const void *params; /* Game-specific; see struct game. */
    const struct level *level;
    uint32_t seed;
    struct size view; /* A game's rules must not depend on it. */
    enum difficulty difficulty;
    int continues;
    const struct loadout *loadout; /* NULL for a new game. */
};

struct game {
    const char *name; /* Also its folder in the data. */
    const char *sheet_folder;
    const struct sheet_spec *sheets; /* Indexed from FIRST_GAME_SHEET. */
    int sheet_count;
    const struct sound_set *sounds; /* Or NULL. */
    int sprite_capacity;
    int decal_tile_capacity; /* Past this many tiles with decals, the oldest loses them. */
    /* The cost of the busiest frames over that of a level's first frame, game logic included, in
     * masked 32x32 sprites. Auto scaling leaves headroom for it. docs/engine.md says how to measure
     * it. */
    int peak_load;
    int split_peak_load; /* The same for a split layout, where a crowd may be drawn twice. */
    /* In cost units: the heaviest frame of its own levels and starter, as `warpway check` measures
     * it by default. Other levels are compared with it. Only for a game with rules. */
    int heaviest_frame_cost;
    /* Where its costliest four seconds begin, for the pilot on normal with seed 1; or { 0 }. The
     * benchmark's answer rests on them. docs/benchmark.md says how to find them. */
    struct stretch {
        int level, tick;
    } costliest;
    /* If not 0, copying this much of the state back over it rewinds a piloted game. */
    size_t state_size;
    struct size smallest_picture;
    struct size smallest_portrait_picture; /* For a portrait screen; 0x0 to use smallest_picture. */
    bool holding_fire_slows;               /* For a player who has no slow button. */
    const void *params;                    /* Parameters of a game that is generated at run time. */

    /* room is the largest picture that fits the screen at the chosen scale. */
    struct layout (*lay_out)(const void *params, struct size room);
    /* Returns the state that the other callbacks take, allocated in arena; or NULL, with err set,
     * for an invalid level. */
    void *(*start)(struct arena *arena, const struct game_setup *setup, struct error *err);
    /* Adds decals and sounds to events. */
    void (*tick)(void *state, const struct controls players[PLAYER_MAX], struct scene *events);
    void (*show)(const void *state, const struct layout *layout, struct scene *scene);
    /* Unused sheets are not loaded. If NULL, all are loaded. */
    bool (*uses_sheet)(const void *state, const struct layout *layout, int sheet);
    /* The AI pilot: the input of a good player with this reaction time. */
    struct controls (*pilot)(const void *state, int player, int reaction_ticks);

    /* The rest are NULL for a display-only game that never ends, such as a benchmark. */
    struct game_status (*status)(const void *state);
    uint64_t (*hash)(const void *state);
    void (*save_loadout)(const void *state, struct loadout *loadout);
    /* Draws the results over the last frame, this many ticks after it. Returns whether there is
     * more to show. */
    bool (*show_result)(const void *state, int ticks, struct scene *scene);
    const struct level_rules *rules;
    /* For live reload: advances a newly started game to the point that `earlier` had reached in the
     * previous version of the level. */
    void (*resume)(void *state, const void *earlier);
    /* Moves a newly started game on. NULL if it can start only at the start. */
    bool (*skip_to)(void *state, struct start_place place, struct error *err);
    /* Whether the level is played the other way round, which changes its markings. */
    bool (*is_reversed)(const void *params);
    const char *const *level_names; /* The built-in levels, in order. NULL-terminated. */
    const char *const *ending;      /* Lines of text. NULL-terminated. */
};

int game_level_count(const struct game *game);

#endif
