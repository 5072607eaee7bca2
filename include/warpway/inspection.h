/* The part of the shell that checks a map: reading it, and letting the pilot play it. */
#ifndef WARPWAY_INSPECTION_H
#define WARPWAY_INSPECTION_H

#include "warpway/review.h"
#include "warpway/shell.h"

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

#endif
