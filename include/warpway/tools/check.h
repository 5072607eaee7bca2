/* What `warpway check` finds by reading a map, and by letting the pilot play it. */
#ifndef WARPWAY_TOOLS_CHECK_H
#define WARPWAY_TOOLS_CHECK_H

#include "warpway/app/ui.h"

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

struct map_check {
    struct validation validation;
    const struct game *game; /* NULL for a map that is no level. */
    bool has_run;
    struct test_run run;
};

/* Given no game, it tells which from the map. */
struct map_check check_map(struct arena *arena, const char *path, const struct game *game,
                           const struct game_module *const *games, const char *data_folder);
/* For a level with no errors. The setup needs no game, level or pilot. */
bool check_by_playing(struct map_check *check, struct session_setup setup, struct error *err);

#endif
