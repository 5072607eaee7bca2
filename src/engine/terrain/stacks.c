/* Builds each tile's stack of blocks from a plan's layers. Layers are visited top first, so that
 * nothing under an opaque block is stored. There are two passes: one to count, one to store. */
#include "terrain.h"

static bool contains(struct rect outer, struct rect inner)
{
    const struct rect shared = rect_intersect(outer, inner);
    return shared.w == inner.w && shared.h == inner.h;
}

/* The block's corner is at offset from the tile's. */
static inline void push_block(struct terrain *terrain, struct cell *cell, int number,
                              struct point offset)
{
    if (cell->flags & CELL_COVERED)
        return;
    const struct block *block = &terrain->blocks[number];
    if (block->op == BLIT_COPY &&
        contains(block->shown, rect_at((struct point){ -offset.x, -offset.y }, terrain->tile)))
        cell->flags |= CELL_COVERED;
    if (block->animation)
        cell->flags |= CELL_ANIMATED | CELL_PIECES;
    if (!block->is_one_tile || offset.x != 0 || offset.y != 0)
        cell->flags |= CELL_PIECES;

    if (!terrain->stacks) {
        cell->first++;
        return;
    }
    if (cell->flags & CELL_PIECES) {
        terrain->stacks[--cell->first] = (uint16_t)offset.y;
        terrain->stacks[--cell->first] = (uint16_t)offset.x;
    }
    terrain->stacks[--cell->first] = (uint16_t)number;
}

static void push_to_overlapped_cells(struct terrain *terrain, int number, struct point corner)
{
    const struct rect shown = terrain->blocks[number].shown;
    const struct rect area = rect_intersect(
        rect_at(point_add(corner, rect_corner(shown)), rect_size(shown)), terrain_bounds(terrain));
    if (rect_is_empty(area))
        return;
    const struct rect cells = rect_cells(area, terrain->tile);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++)
            push_block(
                terrain, cell_at(terrain, x, y), number,
                (struct point){ corner.x - x * terrain->tile.w, corner.y - y * terrain->tile.h });
    }
}

static void push_layer(struct terrain *terrain, const struct terrain_plan *plan, int layer)
{
    const struct lattice own = { .step = plan->tile, .grid = plan->grid };
    struct lattice lattice = plan->lattices[layer].step.w ? plan->lattices[layer] : own;
    const int plane = plan->layer_planes[layer];
    if (plane > 0)
        lattice.origin = point_sub(lattice.origin, rect_corner(plan->planes[plane - 1].area));
    for (int row = 0; row < lattice.grid.h; row++) {
        const int y = plan->runs_up ? row : lattice.grid.h - 1 - row;
        const uint16_t *numbers = plan->layers[layer] + (ptrdiff_t)y * lattice.grid.w;
        for (int column = 0; column < lattice.grid.w; column++) {
            const int x = plan->runs_left ? column : lattice.grid.w - 1 - column;
            const int number = numbers[x] - 1;
            if (number < 0 || rect_is_empty(terrain->blocks[number].shown))
                continue;
            struct point corner = { lattice.origin.x + x * lattice.step.w,
                                    lattice.origin.y + y * lattice.step.h };
            if (plan->traits)
                corner = point_add(corner, plan->traits[number].offset);
            const bool fits_its_own_tile =
                terrain->blocks[number].is_one_tile && corner.x == x * plan->tile.w &&
                corner.y == y * plan->tile.h && x < terrain->grid.w && y < terrain->grid.h;
            if (fits_its_own_tile)
                push_block(terrain, cell_at(terrain, x, y), number, (struct point){ 0, 0 });
            else
                push_to_overlapped_cells(terrain, number, corner);
        }
    }
}

static void push_layers(struct terrain *terrain, const struct terrain_plan *plan, int plane)
{
    for (int layer = plan->layer_count - 1; layer >= 0; layer--) {
        if (plan->layer_planes[layer] == plane)
            push_layer(terrain, plan, layer);
    }
}

void terrain_make_stacks(struct terrain *terrain, struct arena *arena,
                         const struct terrain_plan *plan, int plane)
{
    const size_t cell_count = (size_t)terrain->grid.w * (size_t)terrain->grid.h;
    terrain->cells = ARENA_NEW(arena, struct cell, cell_count + 1);
    push_layers(terrain, plan, plane);

    /* Each count becomes the end of its stack, and storing then walks it down to the start. */
    uint32_t total = 0;
    for (size_t i = 0; i <= cell_count; i++) {
        struct cell *cell = &terrain->cells[i];
        total += cell->first * (cell->flags & CELL_PIECES ? PIECE_WORDS : 1);
        cell->first = total;
        cell->flags &= (uint8_t)~CELL_COVERED;
    }
    terrain->stacks = ARENA_NEW(arena, uint16_t, total);
    push_layers(terrain, plan, plane);
}
