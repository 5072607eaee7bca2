/* Adds blocks and layers to a finished terrain plan. */
#include "layers.h"

void plan_reserve_blocks(struct arena *arena, struct terrain_plan *plan, int more_blocks)
{
    const int capacity = plan->block_count + more_blocks;
    struct image *blocks = ARENA_NEW(arena, struct image, capacity);
    struct block_traits *traits = ARENA_NEW(arena, struct block_traits, capacity);
    for (int i = 0; i < plan->block_count; i++) {
        blocks[i] = plan->blocks[i];
        if (plan->traits)
            traits[i] = plan->traits[i];
    }
    plan->blocks = blocks;
    plan->traits = traits;
}

uint16_t plan_add_block(struct terrain_plan *plan, struct image block)
{
    ((struct image *)plan->blocks)[plan->block_count++] = block;
    return (uint16_t)plan->block_count;
}

uint16_t *plan_add_layer(struct arena *arena, struct terrain_plan *plan, struct lattice lattice,
                         int more_blocks, struct error *err)
{
    if (plan->block_count + more_blocks > TERRAIN_BLOCK_MAX ||
        plan->layer_count == TERRAIN_LAYER_MAX) {
        error_set(err,
                  "with its bridges and lamps, the map is past the limit of %d different tiles, or "
                  "%d layers",
                  TERRAIN_BLOCK_MAX, TERRAIN_LAYER_MAX);
        return NULL;
    }
    plan_reserve_blocks(arena, plan, more_blocks);
    uint16_t *cells = ARENA_NEW(arena, uint16_t, lattice.grid.w * lattice.grid.h);
    plan->layers[plan->layer_count] = cells;
    plan->lattices[plan->layer_count] = lattice;
    plan->layer_planes[plan->layer_count++] = 0;
    return cells;
}
