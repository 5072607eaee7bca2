/* Coverage: a coarse map of a tile's alpha, and the cheapest way to draw a tile that has it. */
#ifndef WARPWAY_SRC_ENGINE_TERRAIN_COVERAGE_H
#define WARPWAY_SRC_ENGINE_TERRAIN_COVERAGE_H

#include "terrain.h"

/* A tile is cut into patches. Each mask has a bit for each patch, row by row. */
enum { PATCH_COLUMNS = 8, PATCH_ROWS = 4 };

struct coverage {
    uint32_t shown;       /* Some pixel is not transparent. */
    uint32_t opaque;      /* Every pixel is opaque. */
    uint32_t translucent; /* Some pixel is neither. */
};

/* Of an image whose corner is at `at` from the tile's. */
struct coverage coverage_of(struct size tile, struct image image, struct point at);
bool coverage_is_solid(struct size tile, struct coverage coverage);
struct shape *shape_create(struct arena *arena, struct size tile, struct coverage coverage);

#endif
