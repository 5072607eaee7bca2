/* `warpway check`: validates a map, and test-plays it with the game's pilot. */
#ifndef WARPWAY_TOOLS_CHECK_H
#define WARPWAY_TOOLS_CHECK_H

#include "warpway/app/ui.h"

enum { TEST_RUN_TICKS_MAX = SECONDS(20 * 60) };

struct moment {
    int tick;
    struct point at; /* In Tiled's pixel coordinates. */
};

struct test_run {
    struct game_status status;
    bool is_stuck;
    struct moment end, heaviest;
    struct frame_cost heaviest_cost;
    int heaviest_sprites, median_cost;
};

/* A level's heaviest frame beside that of the game's own levels, both with the default setup. */
struct cost_verdict {
    int cost, game_cost;
    int percent; /* Rounded up, so that it is over 100 whenever the cost is over. */
    struct moment moment;
    bool is_within;
    bool is_whole_level; /* The pilot finished. */
    bool has_own_run;    /* The test run had another setup. */
};

struct map_check {
    struct validation validation;
    const struct game *game; /* NULL if the map is not a level of any game. */
    bool has_run;
    struct test_run run;
    struct cost_verdict verdict;
};

/* If game is NULL, it is guessed from the map. The result points into the arena. */
struct map_check check_map(struct arena *arena, const char *path, const struct game *game,
                           const struct game_module *const *games, const char *data_folder);
struct session_setup check_default_setup(const char *data_folder);
/* Only for a level with no errors. Sets the setup's game, level and pilot itself. */
bool check_by_playing(struct map_check *check, struct session_setup setup, struct error *err);

#endif
