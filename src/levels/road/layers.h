/* Adds blocks and layers to a terrain plan that the map loader has finished. */
#ifndef WARPWAY_SRC_LEVELS_ROAD_LAYERS_H
#define WARPWAY_SRC_LEVELS_ROAD_LAYERS_H

#include "warpway/engine/terrain.h"

/* Moves the plan's blocks to arrays with room for this many more. The caller checks the limit. */
void plan_reserve_blocks(struct arena *arena, struct terrain_plan *plan, int more_blocks);
/* There must be room for it. Returns the value of a cell that shows it. */
uint16_t plan_add_block(struct terrain_plan *plan, struct image block);
/* Adds a top layer, with room for this many more blocks. Returns its cells, or NULL at a limit. */
uint16_t *plan_add_layer(struct arena *arena, struct terrain_plan *plan, struct lattice lattice,
                         int more_blocks, struct error *err);

#endif
