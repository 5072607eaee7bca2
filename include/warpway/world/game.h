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
    int scores[PLAYER_MAX]; /* Each player's best, since a continue starts it again. */
    bool is_in[PLAYER_MAX]; /* Otherwise that player's Start joins, and does not pause. */
    int ships_lost;
};

struct loadout { /* What players take from one level to the next. Only the game reads it. */
    int words[32];
};

struct game_setup {
    const void *params; /* The game's own. */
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
    int decal_tile_capacity; /* Past this many marked tiles, the oldest is made clean again. */
    /* What its busiest stretch costs beyond a level's first frame, rules included, as so many
     * masked sprites of 32x32. Auto scaling leaves room for it. docs/engine.md says how to measure
     * it. */
    int peak_load;
    struct size smallest_picture;
    struct size smallest_upright_picture; /* For a screen on its end; or 0x0 to use the other. */
    bool holding_fire_slows;              /* For a player who has no slow button. */
    const void *params;                   /* For a game that is made at run time. */

    /* Room is the largest picture that the screen holds at the chosen scale. */
    struct layout (*lay_out)(const void *params, struct size room);
    /* Returns the state, which the other calls take, or NULL for a faulty level. */
    void *(*start)(struct arena *arena, const struct game_setup *setup, struct error *err);
    /* Adds decals and sounds to events. */
    void (*tick)(void *state, const struct controls players[PLAYER_MAX], struct scene *events);
    void (*show)(const void *state, const struct layout *layout, struct scene *scene);
    /* Unset if it may use them all. The others are not loaded. */
    bool (*uses_sheet)(const void *state, int sheet);
    /* What a good player would hold now, who needs this many ticks to notice anything new. */
    struct controls (*pilot)(const void *state, int player, int reaction_ticks);

    /* The rest are unset for something that only shows and never ends, such as a benchmark. */
    struct game_status (*status)(const void *state);
    uint64_t (*hash)(const void *state);
    void (*save_loadout)(const void *state, struct loadout *loadout);
    /* Over the last frame, this many ticks after it. Returns whether there is more to come. */
    bool (*show_result)(const void *state, int ticks, struct scene *scene);
    const struct level_rules *rules;
    /* Takes a game that has just started to where an earlier version of its level had got. */
    void (*resume)(void *state, const void *earlier);
    const char *const *level_names; /* Of its own levels, in order, and then NULL. */
    const char *const *ending;      /* Lines of text, and then NULL. */
};

int game_level_count(const struct game *game);

#endif
