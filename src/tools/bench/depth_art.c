/* Turns a synthetic scene's ground into `depth`: a chasm over two far planes, with gantries and
 * clouds overhead. Alpha is 1-bit, since no two renderers round a blend alike. */
#include "parts.h"

#include <stdlib.h>

enum { CHASM_COLUMNS = 5, BEND_ROWS = 16, MARGIN_ROWS = 7, BLOCK_MAX = 48 };

struct artist {
    struct arena *arena;
    struct terrain_plan *plan;
    struct image *blocks;
};

/* A picture cut into tiles, which have consecutive cell values. */
struct motif {
    int first;
    struct size grid;
};

typedef bool stencil(struct point at, struct size size);

static bool is_anywhere(struct point at, struct size size)
{
    (void)at, (void)size;
    return true;
}

static bool is_in_oval(struct point at, struct size size)
{
    const int x = (2 * at.x + 1 - size.w) * size.h, y = (2 * at.y + 1 - size.h) * size.w;
    return x * x + y * y <= size.w * size.h * size.w * size.h;
}

static bool is_on_banks(struct point at, struct size size)
{
    return min_int(at.x, size.w - 1 - at.x) < size.h / 4 + abs(at.y - size.h / 2);
}

static bool is_on_truss(struct point at, struct size size)
{
    enum { BEAM = 6 };
    return at.y < BEAM || at.y >= size.h - BEAM || abs(at.x - at.y) < BEAM / 2;
}

static struct motif add_motif(struct artist *artist, struct size grid, uint32_t colour,
                              stencil *is_inked)
{
    const struct size tile = artist->plan->tile, size = { grid.w * tile.w, grid.h * tile.h };
    const struct motif motif = { artist->plan->block_count + 1, grid };
    for (int i = 0; i < grid.w * grid.h; i++) {
        const struct image block = image_create(artist->arena, tile);
        for (int j = 0; j < tile.w * tile.h; j++) {
            const struct point at = { i % grid.w * tile.w + j % tile.w,
                                      i / grid.w * tile.h + j / tile.w };
            block.pixels[j] = is_inked(at, size) ? scene_shade(colour, at.x, at.y) : 0;
        }
        artist->blocks[artist->plan->block_count++] = block;
    }
    return motif;
}

struct canvas {
    uint16_t *cells;
    struct size grid;
};

/* Rows count from the bottom, so that a frame looks the same however far the map reaches. */
static uint16_t *cell_of(struct canvas canvas, int column, int row)
{
    return &canvas.cells[(canvas.grid.h - 1 - row) * canvas.grid.w + column];
}

static struct canvas add_layer(struct artist *artist, struct size grid)
{
    const struct canvas canvas = { ARENA_NEW(artist->arena, uint16_t, grid.w * grid.h), grid };
    artist->plan->layers[artist->plan->layer_count++] = canvas.cells;
    return canvas;
}

static struct canvas add_plane(struct artist *artist, enum depth depth, int percent)
{
    struct terrain_plan *plan = artist->plan;
    const struct size grid = { plan->grid.w, plan->grid.h * percent / 100 + 2 * MARGIN_ROWS };
    const struct rect area = rect_pixels(
        rect_at((struct point){ 0, plan->grid.h + MARGIN_ROWS - grid.h }, grid), plan->tile);
    plan->planes[plan->plane_count++] = (struct plane_plan){
        .depth = depth, .factor = { PARALLAX_ONE, PARALLAX_ONE / 100 * percent }, .area = area
    };
    plan->layer_planes[plan->layer_count] = (uint8_t)plan->plane_count;
    plan->lattices[plan->layer_count] = (struct lattice){ rect_corner(area), plan->tile, grid };
    return add_layer(artist, grid);
}

static void stamp(struct canvas canvas, struct motif motif, int column, int row)
{
    for (int i = 0; i < motif.grid.w * motif.grid.h; i++)
        *cell_of(canvas, column + i % motif.grid.w, row + motif.grid.h - 1 - i / motif.grid.w) =
            (uint16_t)(motif.first + i);
}

static void stamp_rows(struct canvas canvas, struct motif motif, int pitch)
{
    for (int row = 0; row + motif.grid.h <= canvas.grid.h; row += pitch) {
        for (int column = 0; column < canvas.grid.w; column++)
            stamp(canvas, motif, column, row);
    }
}

static void scatter(struct canvas canvas, struct motif motif, int first_column, int columns)
{
    struct random random = { 2 };
    for (int row = 0; row + motif.grid.h <= canvas.grid.h; row += motif.grid.h)
        stamp(canvas, motif, first_column + random_between(&random, 0, columns - motif.grid.w),
              row);
}

static void cut_chasm(struct canvas ground, const uint16_t *solid, struct motif banks)
{
    for (int i = 0; i < ground.grid.w * ground.grid.h; i++)
        ground.cells[i] = solid[i];
    for (int row = 0; row < ground.grid.h; row++) {
        const int left = 1 + abs(row / BEND_ROWS % 4 - 2), right = left + CHASM_COLUMNS - 1;
        for (int column = left + 1; column < right; column++)
            *cell_of(ground, column, row) = 0;
        *cell_of(ground, left, row) = (uint16_t)banks.first;
        *cell_of(ground, right, row) = (uint16_t)(banks.first + 1);
    }
}

void add_scene_depth(struct arena *scratch, struct terrain_plan *plan)
{
    struct artist artist = { scratch, plan, ARENA_NEW(scratch, struct image, BLOCK_MAX) };
    for (int i = 0; i < plan->block_count; i++)
        artist.blocks[i] = plan->blocks[i];
    plan->blocks = artist.blocks;
    const struct motif river = add_motif(&artist, (struct size){ 1, 1 }, 0x601000, is_anywhere);
    const struct motif rock = add_motif(&artist, (struct size){ 2, 2 }, 0x202028, is_in_oval);
    const struct motif banks = add_motif(&artist, (struct size){ 2, 1 }, 0x383020, is_on_banks);
    const struct motif truss = add_motif(&artist, (struct size){ 1, 1 }, 0x908010, is_on_truss);
    const struct motif cloud = add_motif(&artist, (struct size){ 3, 2 }, 0xa0b0bf, is_in_oval);

    const uint16_t *solid = plan->layers[0];
    plan->layer_count = 0;
    plan->parallax_origin = (struct point){ 0, plan->grid.h * plan->tile.h };
    stamp_rows(add_plane(&artist, DEPTH_FAR, 25), river, 1);
    scatter(add_plane(&artist, DEPTH_FAR, 50), rock, 2, CHASM_COLUMNS);
    cut_chasm(add_layer(&artist, plan->grid), solid, banks);
    stamp_rows(add_plane(&artist, DEPTH_OVERHEAD, 100), truss, 11);
    scatter(add_plane(&artist, DEPTH_OVERHEAD, 150), cloud, 0, plan->grid.w);
}
