/* Groups parallax and overhead layers into a plan's planes, within a memory budget. */
#ifndef WARPWAY_SRC_LEVELS_TILED_PLANES_H
#define WARPWAY_SRC_LEVELS_TILED_PLANES_H

#include "tmx.h"

struct plane_builder { /* Start from { 0 }. */
    int64_t cell_count, piece_count;
    int latest[DEPTH_COUNT]; /* 1 + the frontmost plane at each depth, or 0. */
};

struct plane_layer {
    const struct layer *layer;
    const uint16_t *cells;
    struct lattice lattice;
    bool repeats_x, repeats_y;
};

/* Finds or adds a plane for the layer, and returns 1 + its index. Past a limit, it leaves a note
 * and returns 0. */
int planes_place(struct plane_builder *builder, const struct block_builder *blocks,
                 struct terrain_plan *plan, const struct plane_layer *candidate);

#endif
