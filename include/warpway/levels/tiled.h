/* The map loader: Tiled files in, a level and a plan of its terrain out. */
#ifndef WARPWAY_LEVELS_TILED_H
#define WARPWAY_LEVELS_TILED_H

#include "warpway/engine/terrain.h"
#include "warpway/world/level.h"

/* The level lives in arena. The plan lives in scratch, and so do its blocks. After a failure, err
 * has the first of the level's faults, and the plan and the ground are of no use. */
bool map_load(struct arena *arena, struct arena *scratch, const char *path, struct level *level,
              struct terrain_plan *plan, struct error *err);

/* A map as Tiled exports it, which takes in the layers that are offset past its edges. */
struct map_picture {
    struct terrain_plan plan;
    struct point origin; /* The map pixel at the plan's corner. */
    struct rect area;    /* In map pixels. */
};

bool map_load_picture(struct arena *arena, const char *path, struct map_picture *picture,
                      struct error *err);

#endif
