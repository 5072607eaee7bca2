/* Measures a tile's alpha, and cuts the tile into rectangles to copy, mask, blend or skip. */
#include "coverage.h"

#include <string.h>

enum {
    PATCH_SIDE_MIN = 4, /* One vector. */
    PART_PRICE = 100,   /* Clipping a part, on top of its blit. */
    SKIP = BLIT_OP_COUNT,
};

static struct size patch_size(struct size tile)
{
    return (struct size){ max_int(PATCH_SIDE_MIN, ceil_div(tile.w, PATCH_COLUMNS)),
                          max_int(PATCH_SIDE_MIN, ceil_div(tile.h, PATCH_ROWS)) };
}

static struct rect all_patches(struct size tile)
{
    return rect_cells(rect_at((struct point){ 0, 0 }, tile), patch_size(tile));
}

static struct rect pixels_of(struct size tile, struct rect patches)
{
    return rect_intersect(rect_pixels(patches, patch_size(tile)),
                          rect_at((struct point){ 0, 0 }, tile));
}

static uint32_t mask_of(struct rect patches)
{
    const uint32_t row = ((UINT32_C(1) << patches.w) - 1) << patches.x;
    const uint32_t rows = UINT32_C(0x01010101) >> PATCH_COLUMNS * (PATCH_ROWS - patches.h);
    return row * rows << PATCH_COLUMNS * patches.y;
}

static void measure_patch(struct coverage *coverage, uint32_t bit, struct image part, bool is_whole)
{
    uint32_t any = 0, all = UINT32_MAX, between = 0;
    for (int y = 0; y < part.h; y++) {
        for (int x = 0; x < part.w; x++) {
            const uint32_t pixel = *image_at(part, x, y);
            any |= pixel;
            all &= pixel;
            between |= pixel + (UINT32_C(1) << 24); /* Alphas 255 and 0 become 0 and 1. */
        }
    }
    coverage->shown |= any ? bit : 0;
    coverage->opaque |= is_whole && all >= OPAQUE_BLACK ? bit : 0;
    coverage->translucent |= between >> 25 ? bit : 0;
}

struct coverage coverage_of(struct size tile, struct image image, struct point at)
{
    struct coverage coverage = { 0 };
    const struct rect patches = all_patches(tile);
    for (struct rect patch = { 0, 0, 1, 1 }; patch.y < patches.h; patch.y++) {
        for (patch.x = 0; patch.x < patches.w; patch.x++) {
            const struct rect area = rect_from(pixels_of(tile, patch), at),
                              part = rect_intersect(area, image_bounds(image));
            if (!rect_is_empty(part))
                measure_patch(&coverage, mask_of(patch), image_part(image, part),
                              sizes_match(rect_size(part), rect_size(area)));
        }
    }
    return coverage;
}

bool coverage_is_solid(struct size tile, struct coverage coverage)
{
    return coverage.opaque == mask_of(all_patches(tile));
}

/* For every rectangle of patches, its cheapest guillotine cut, by dynamic programming. */
struct cutter {
    struct size tile;
    struct coverage coverage;
    struct choice {
        int price;
        int left, top; /* The size of the first half, across or down; both 0 for no cut. */
    } best[PATCH_ROWS][PATCH_COLUMNS][PATCH_ROWS][PATCH_COLUMNS];
    struct shape_part parts[PATCH_ROWS * PATCH_COLUMNS];
    int part_count;
};

static struct choice *choice_for(struct cutter *cutter, struct rect patches)
{
    return &cutter->best[patches.h - 1][patches.w - 1][patches.y][patches.x];
}

static inline int op_for(struct coverage coverage, struct rect patches)
{
    const uint32_t mask = mask_of(patches);
    if (!(coverage.shown & mask))
        return SKIP;
    if ((coverage.opaque & mask) == mask)
        return BLIT_COPY;
    return coverage.translucent & ~coverage.opaque & mask ? BLIT_BLEND : BLIT_MASK;
}

static inline void choose_cut(struct cutter *cutter, struct rect r, struct size patch)
{
    const int op = op_for(cutter->coverage, r);
    struct choice best = { 0 };
    if (op != SKIP)
        best.price = PART_PRICE + blit_price((enum blit_op)op, rect_size(rect_pixels(r, patch)));
    const bool is_mixed = op != SKIP && op != BLIT_COPY;
    for (int left = 1; is_mixed && left < r.w; left++) {
        const int price =
            choice_for(cutter, (struct rect){ r.x, r.y, left, r.h })->price +
            choice_for(cutter, (struct rect){ r.x + left, r.y, r.w - left, r.h })->price;
        if (price < best.price)
            best = (struct choice){ price, left, 0 };
    }
    for (int top = 1; is_mixed && top < r.h; top++) {
        const int price =
            choice_for(cutter, (struct rect){ r.x, r.y, r.w, top })->price +
            choice_for(cutter, (struct rect){ r.x, r.y + top, r.w, r.h - top })->price;
        if (price < best.price)
            best = (struct choice){ price, 0, top };
    }
    *choice_for(cutter, r) = best;
}

static void collect_parts(struct cutter *cutter, struct rect patches)
{
    const struct choice cut = *choice_for(cutter, patches);
    if (cut.left || cut.top) {
        collect_parts(cutter, (struct rect){ patches.x, patches.y, cut.left ? cut.left : patches.w,
                                             cut.top ? cut.top : patches.h });
        collect_parts(cutter, (struct rect){ patches.x + cut.left, patches.y + cut.top,
                                             patches.w - cut.left, patches.h - cut.top });
    } else if (cut.price > 0) {
        const struct rect area = pixels_of(cutter->tile, patches);
        cutter->parts[cutter->part_count++] =
            (struct shape_part){ (uint16_t)area.x, (uint16_t)area.y, (uint16_t)area.w,
                                 (uint16_t)area.h, (uint16_t)op_for(cutter->coverage, patches) };
    }
}

static struct rect hole_in(struct size tile, struct coverage coverage)
{
    const struct rect patches = all_patches(tile);
    struct rect hole = { 0 };
    for (struct rect patch = { 0, 0, 1, 1 }; patch.y < patches.h; patch.y++) {
        for (patch.x = 0; patch.x < patches.w; patch.x++) {
            if (!(coverage.opaque & mask_of(patch)))
                hole = rect_union(hole, patch);
        }
    }
    return pixels_of(tile, hole);
}

struct shape *shape_create(struct arena *arena, struct size tile, struct coverage coverage)
{
    struct cutter cutter; /* Its table is large, and is written before it is read. */
    cutter.tile = tile;
    cutter.coverage = coverage;
    cutter.part_count = 0;
    const struct rect all = all_patches(tile);
    const struct size patch = patch_size(tile);
    for (int h = 1; h <= all.h; h++) {
        for (int w = 1; w <= all.w; w++) {
            for (int y = 0; y + h <= all.h; y++) {
                for (int x = 0; x + w <= all.w; x++)
                    choose_cut(&cutter, (struct rect){ x, y, w, h }, patch);
            }
        }
    }
    collect_parts(&cutter, all);

    const size_t bytes = (size_t)cutter.part_count * sizeof *cutter.parts;
    struct shape *shape = arena_alloc(arena, 1, sizeof *shape + bytes);
    shape->hole = hole_in(tile, coverage);
    shape->part_count = cutter.part_count;
    memcpy(shape->parts, cutter.parts, bytes);
    return shape;
}
