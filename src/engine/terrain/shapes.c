/* Gives every cell of every plane a shape. Equal stacks share one, and a plane's deep stacks are
 * flattened, so that a frame draws one image for each cell. */
#include "coverage.h"

#include <string.h>

/* These bound load time and memory. Past them the picture is the same, but costs more to draw. */
enum {
    STACK_MAX = 1 << 14,
    MEASURED_PIXEL_MAX = 1 << 26,
    FLATTENED_PIXEL_MAX = 1 << 19,
};

enum { BUCKET_COUNT = 2 * STACK_MAX };

struct known_stack {
    const struct terrain *tiles;
    const struct cell *cell;
    uint16_t shape;
};

struct shaper {
    struct terrain *terrain;
    struct arena *arena;
    struct blitter blitter;
    int64_t measured_pixels, flattened_pixels;
    int stack_count, shape_count;
    uint16_t buckets[BUCKET_COUNT]; /* 1 + an index into stacks, or 0. */
    struct known_stack stacks[STACK_MAX];
    const struct shape *shapes[SHAPE_FIRST_MEASURED + STACK_MAX];
};

static const struct coverage unknown = { .shown = UINT32_MAX, .translucent = UINT32_MAX };

static struct coverage block_coverage(struct shaper *shaper, const struct block *block,
                                      struct point offset)
{
    const struct size tile = shaper->terrain->tile;
    shaper->measured_pixels += (int64_t)tile.w * tile.h;
    if (shaper->measured_pixels > MEASURED_PIXEL_MAX)
        return unknown;
    return coverage_of(tile, block->image, point_add(offset, rect_corner(block->shown)));
}

/* An animation's coverage must hold for all of its frames. */
static struct coverage item_coverage(struct shaper *shaper, struct stacked_block item)
{
    const struct animation *animation = item.block->animation;
    if (!animation)
        return block_coverage(shaper, item.block, item.offset);
    struct coverage all = { .opaque = UINT32_MAX };
    for (int i = 0; i < animation->frame_count; i++) {
        if (shaper->measured_pixels > MEASURED_PIXEL_MAX)
            return unknown;
        const struct coverage frame = block_coverage(
            shaper, &shaper->terrain->blocks[animation->frames[i].block], item.offset);
        all = (struct coverage){ all.shown | frame.shown, all.opaque & frame.opaque,
                                 all.translucent | frame.translucent };
    }
    return all;
}

static struct coverage stack_coverage(struct shaper *shaper, const struct terrain *tiles,
                                      const struct cell *cell)
{
    struct coverage all = { 0 };
    for (int i = 0; i < stack_depth(cell); i++) {
        const struct coverage item = item_coverage(shaper, stack_item(tiles, cell, i));
        all = (struct coverage){ all.shown | item.shown, all.opaque | item.opaque,
                                 all.translucent | item.translucent };
    }
    return all;
}

/* The ground needs no flattening, since the scroller keeps it painted. */
static bool should_flatten(const struct shaper *shaper, const struct terrain *tiles,
                           const struct cell *cell)
{
    return tiles != shaper->terrain && stack_depth(cell) > 1 && !(cell->flags & CELL_ANIMATED) &&
           shaper->flattened_pixels < FLATTENED_PIXEL_MAX;
}

static int add_shape(struct shaper *shaper, struct coverage coverage, struct image picture)
{
    struct shape *shape = shape_create(shaper->arena, shaper->terrain->tile, coverage);
    shape->picture = picture;
    shaper->shapes[shaper->shape_count] = shape;
    return shaper->shape_count++;
}

static int measure_stack(struct shaper *shaper, const struct terrain *tiles,
                         const struct cell *cell)
{
    const struct point corner = { 0, 0 };
    if (should_flatten(shaper, tiles, cell)) {
        const struct image picture = image_create(shaper->arena, tiles->tile);
        shaper->flattened_pixels += (int64_t)picture.w * picture.h;
        terrain_paint_stack(tiles, &shaper->blitter, picture, corner, cell);
        return add_shape(shaper, coverage_of(tiles->tile, picture, corner), picture);
    }
    const struct coverage coverage = stack_coverage(shaper, tiles, cell);
    if (!coverage.shown)
        return SHAPE_EMPTY;
    return coverage_is_solid(tiles->tile, coverage)
               ? SHAPE_SOLID
               : add_shape(shaper, coverage, (struct image){ 0 });
}

static bool is_same_stack(const struct shaper *shaper, const struct known_stack *known,
                          const struct terrain *tiles, const struct cell *cell)
{
    const size_t words = cell[1].first - cell->first;
    return (known->tiles == shaper->terrain) == (tiles == shaper->terrain) &&
           known->cell->flags == cell->flags &&
           known->cell[1].first - known->cell->first == words &&
           memcmp(known->tiles->stacks + known->cell->first, tiles->stacks + cell->first,
                  words * sizeof *tiles->stacks) == 0;
}

static int shape_of(struct shaper *shaper, const struct terrain *tiles, const struct cell *cell)
{
    if (stack_depth(cell) == 0)
        return SHAPE_EMPTY;
    if (cell->flags & CELL_COVERED && (tiles == shaper->terrain || stack_depth(cell) == 1))
        return SHAPE_SOLID;

    uint64_t hash = HASH_START;
    for (uint32_t i = cell->first; i < cell[1].first; i++)
        hash = hash_word(hash, tiles->stacks[i]);
    size_t bucket = hash % BUCKET_COUNT;
    for (; shaper->buckets[bucket]; bucket = (bucket + 1) % BUCKET_COUNT) {
        const struct known_stack *known = &shaper->stacks[shaper->buckets[bucket] - 1];
        if (is_same_stack(shaper, known, tiles, cell))
            return known->shape;
    }
    if (shaper->stack_count == STACK_MAX)
        return cell->flags & CELL_COVERED ? SHAPE_SOLID : SHAPE_UNKNOWN;
    const int shape = measure_stack(shaper, tiles, cell);
    shaper->stacks[shaper->stack_count++] = (struct known_stack){ tiles, cell, (uint16_t)shape };
    shaper->buckets[bucket] = (uint16_t)shaper->stack_count;
    return shape;
}

static void shape_plane(struct shaper *shaper, struct plane *plane)
{
    const struct size grid = plane->tiles->grid;
    plane->shapes = ARENA_NEW(shaper->arena, uint16_t, grid.w * grid.h);
    for (int row = 0; row < grid.h; row++) {
        struct cell *cells = cell_at(plane->tiles, 0, row);
        uint16_t *shapes = plane->shapes + (ptrdiff_t)row * grid.w;
        for (int x = grid.w - 1; x >= 0; x--) {
            shapes[x] = (uint16_t)shape_of(shaper, plane->tiles, &cells[x]);
            const bool runs_on =
                x + 1 < grid.w && shapes[x] == shapes[x + 1] && shapes[x] <= SHAPE_SOLID;
            cells[x].run = (uint8_t)(runs_on ? min_int(cells[x + 1].run + 1, UINT8_MAX) : 1);
        }
    }
}

void terrain_make_shapes(struct terrain *terrain, struct arena *arena)
{
    struct arena scratch = { 0 };
    struct shaper *shaper = ARENA_NEW(&scratch, struct shaper, 1);
    shaper->terrain = terrain;
    shaper->arena = arena;
    shaper->blitter = blitter_for(simd_best());
    const struct coverage fixed[SHAPE_FIRST_MEASURED] = {
        [SHAPE_SOLID] = { .shown = UINT32_MAX, .opaque = UINT32_MAX },
        [SHAPE_UNKNOWN] = unknown,
    };
    for (int i = 0; i < COUNT_OF(fixed); i++)
        add_shape(shaper, fixed[i], (struct image){ 0 });
    for (int i = terrain->first_plane[DEPTH_COUNT] - 1; i >= 0; i--)
        shape_plane(shaper, &terrain->planes[i]);

    terrain->shapes = ARENA_NEW(arena, const struct shape *, shaper->shape_count);
    for (int i = 0; i < shaper->shape_count; i++)
        terrain->shapes[i] = shaper->shapes[i];
    arena_free(&scratch);
}
