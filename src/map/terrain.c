#include "warpway/map.h"

#include <assert.h>

struct block {
    struct image image; /* The whole tile. */
    struct rect shown;  /* The part that is not clear. */
    enum blit_op op;
    bool covers_tile;
};

struct cell {
    uint32_t first; /* Where its blocks start in the terrain's stacks. */
    uint8_t depth;
    bool is_covered;
    uint16_t scar; /* 1 + its slot among the marked tiles, or 0. */
};

struct terrain {
    struct size tile, grid;
    uint32_t background;
    struct block *blocks;
    int block_count;
    struct cell *cells;
    uint16_t *stacks; /* Each cell's blocks, bottom first, from its topmost opaque one. */

    struct image scars;       /* The marked tiles' pictures, one below another. */
    struct point *scar_cells; /* Whose each one is. */
    int scar_capacity, scars_used, next_scar;
};

static struct block new_block(struct image image)
{
    struct block block = { .image = image };
    block.shown = image_trim(image, &block.op);
    block.covers_tile =
        block.op == BLIT_COPY && block.shown.w == image.w && block.shown.h == image.h;
    return block;
}

/* Lists the blocks of a cell that can be seen, top first. */
static struct cell find_stack(const struct terrain *terrain, const struct terrain_plan *plan,
                              size_t index, uint16_t stack[TERRAIN_LAYER_MAX])
{
    struct cell cell = { 0 };
    for (int layer = plan->layer_count - 1; layer >= 0 && !cell.is_covered; layer--) {
        const int block = plan->layers[layer][index] - 1;
        if (block < 0 || rect_is_empty(terrain->blocks[block].shown))
            continue;
        stack[cell.depth++] = (uint16_t)block;
        cell.is_covered = terrain->blocks[block].covers_tile;
    }
    return cell;
}

static void stack_layers(struct terrain *terrain, struct arena *arena,
                         const struct terrain_plan *plan)
{
    const size_t cell_count = (size_t)plan->grid.w * (size_t)plan->grid.h;
    uint16_t stack[TERRAIN_LAYER_MAX];
    size_t total = 0;
    for (size_t i = 0; i < cell_count; i++)
        total += find_stack(terrain, plan, i, stack).depth;

    terrain->cells = ARENA_NEW(arena, struct cell, cell_count);
    terrain->stacks = ARENA_NEW(arena, uint16_t, total);
    uint32_t used = 0;
    for (size_t i = 0; i < cell_count; i++) {
        struct cell *cell = &terrain->cells[i];
        *cell = find_stack(terrain, plan, i, stack);
        cell->first = used;
        for (int k = cell->depth - 1; k >= 0; k--)
            terrain->stacks[used++] = stack[k];
    }
}

struct terrain *terrain_create(struct arena *arena, const struct terrain_plan *plan,
                               int marked_tile_capacity)
{
    assert(marked_tile_capacity < UINT16_MAX);
    struct terrain *terrain = ARENA_NEW(arena, struct terrain, 1);
    *terrain = (struct terrain){
        .tile = plan->tile,
        .grid = plan->grid,
        .background = plan->background,
        .blocks = ARENA_NEW(arena, struct block, plan->block_count),
        .block_count = plan->block_count,
        .scars =
            image_create(arena, (struct size){ plan->tile.w, plan->tile.h * marked_tile_capacity }),
        .scar_cells = ARENA_NEW(arena, struct point, marked_tile_capacity),
        .scar_capacity = marked_tile_capacity,
    };
    for (int i = 0; i < plan->block_count; i++)
        terrain->blocks[i] = new_block(plan->blocks[i]);
    stack_layers(terrain, arena, plan);
    return terrain;
}

struct size terrain_tile(const struct terrain *terrain)
{
    return terrain->tile;
}

struct rect terrain_bounds(const struct terrain *terrain)
{
    return rect_pixels(rect_at((struct point){ 0, 0 }, terrain->grid), terrain->tile);
}

uint32_t terrain_background(const struct terrain *terrain)
{
    return terrain->background;
}

static struct rect tile_area(const struct terrain *terrain, int column, int row)
{
    return rect_pixels((struct rect){ column, row, 1, 1 }, terrain->tile);
}

struct size terrain_blocks_size(const struct terrain *terrain, int width)
{
    const int per_row = max_int(1, width / terrain->tile.w);
    return (struct size){ per_row * terrain->tile.w,
                          ceil_div(terrain->block_count, per_row) * terrain->tile.h };
}

void terrain_move_blocks(struct terrain *terrain, struct blitter *blitter, struct image region)
{
    const int per_row = region.w / terrain->tile.w;
    for (int i = 0; i < terrain->block_count; i++) {
        const struct image home = image_part(region, tile_area(terrain, i % per_row, i / per_row));
        blit(blitter, BLIT_COPY, home, (struct point){ 0, 0 }, terrain->blocks[i].image);
        terrain->blocks[i].image = home;
    }
}

static struct cell *cell_at(const struct terrain *terrain, int column, int row)
{
    return &terrain->cells[(size_t)row * (size_t)terrain->grid.w + (size_t)column];
}

static struct image scar_image(const struct terrain *terrain, int slot)
{
    return image_part(terrain->scars, tile_area(terrain, 0, slot));
}

static void paint_cell(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                       struct point corner, const struct cell *cell)
{
    if (cell->scar) {
        blit(blitter, BLIT_COPY, dst, corner, scar_image(terrain, cell->scar - 1));
        return;
    }
    if (!cell->is_covered)
        blit_fill(blitter, dst, rect_at(corner, terrain->tile), terrain->background);
    for (uint32_t i = 0; i < cell->depth; i++) {
        const struct block *block = &terrain->blocks[terrain->stacks[cell->first + i]];
        blit(blitter, block->op, dst, point_add(corner, rect_corner(block->shown)),
             image_part(block->image, block->shown));
    }
}

void terrain_paint(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                   struct point from)
{
    const struct rect area = { from.x, from.y, dst.w, dst.h };
    const struct rect mapped = rect_intersect(area, terrain_bounds(terrain));
    if (mapped.w != area.w || mapped.h != area.h) {
        struct rect beyond[4];
        const int count = rect_subtract(area, mapped, beyond);
        for (int i = 0; i < count; i++)
            blit_fill(blitter, dst, rect_from(beyond[i], from), terrain->background);
    }
    if (rect_is_empty(mapped))
        return;
    const struct rect cells = rect_cells(mapped, terrain->tile);
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++)
            paint_cell(terrain, blitter, dst,
                       point_sub(rect_corner(tile_area(terrain, column, row)), from),
                       cell_at(terrain, column, row));
    }
}

struct stamp_result terrain_stamp(struct terrain *terrain, struct blitter *blitter,
                                  struct point cell, const struct sprite *sprite,
                                  struct point centre)
{
    const struct rect tile = tile_area(terrain, cell.x, cell.y);
    struct stamp_result result = { .changed = rect_intersect(tile, sprite_area(sprite, centre)) };
    struct cell *marked = cell_at(terrain, cell.x, cell.y);
    if (!marked->scar) {
        const int slot = terrain->next_scar;
        terrain->next_scar = (slot + 1) % terrain->scar_capacity;
        if (terrain->scars_used == terrain->scar_capacity) {
            const struct point oldest = terrain->scar_cells[slot];
            cell_at(terrain, oldest.x, oldest.y)->scar = 0;
            result.cleaned = tile_area(terrain, oldest.x, oldest.y);
        } else {
            terrain->scars_used++;
        }
        paint_cell(terrain, blitter, scar_image(terrain, slot), (struct point){ 0, 0 }, marked);
        terrain->scar_cells[slot] = cell;
        marked->scar = (uint16_t)(slot + 1);
    }
    blit(blitter, sprite->op, scar_image(terrain, marked->scar - 1),
         point_sub(point_add(centre, sprite->offset), rect_corner(tile)), sprite->image);
    return result;
}
