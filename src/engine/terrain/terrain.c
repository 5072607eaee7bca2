/* Creates the terrain, packs its blocks into an atlas, and paints tiles and decals. */
#include "terrain.h"

#include <assert.h>
#include <string.h>

/* Most tiles with decals scroll away and are never painted again. So a few decals are kept pending,
 * and are baked into the tile's picture only when needed. */
enum { PENDING_MAX = 8 };

struct decal_tile {
    struct point cell;
    bool has_picture; /* An animated tile's picture holds only decals, on transparency. */
    int pending_count;
    struct decal_piece pending[PENDING_MAX]; /* Oldest first, and newer than all in the picture. */
};

static struct image copy_of(struct arena *arena, struct image image)
{
    const struct image copy = image_create(arena, (struct size){ image.w, image.h });
    for (int y = 0; y < image.h; y++)
        memcpy(image_at(copy, 0, y), image_at(image, 0, y), (size_t)image.w * sizeof *copy.pixels);
    return copy;
}

static void make_blocks(struct terrain *terrain, struct arena *arena,
                        const struct terrain_plan *plan)
{
    for (int i = 0; i < plan->block_count; i++) {
        struct block *block = &terrain->blocks[i];
        const struct image image = plan->blocks[i];
        block->is_one_tile = image.w == plan->tile.w && image.h == plan->tile.h;
        block->shown = image_trim(image, &block->op);
        block->image = image_part(image, block->shown);
        if (!block->is_one_tile)
            block->image = copy_of(arena, block->image);
    }
}

void terrain_allow_decals(struct terrain *terrain, struct arena *arena, int decal_tile_capacity)
{
    assert(decal_tile_capacity < UINT16_MAX && terrain->decal_tiles_used == 0);
    terrain->decal_tile_pictures = image_create(
        arena, (struct size){ terrain->tile.w, terrain->tile.h * decal_tile_capacity });
    terrain->decal_tiles = ARENA_NEW(arena, struct decal_tile, decal_tile_capacity);
    terrain->decal_tile_capacity = decal_tile_capacity;
}

struct terrain *terrain_create(struct arena *arena, const struct terrain_plan *plan,
                               int decal_tile_capacity)
{
    struct terrain *terrain = ARENA_NEW(arena, struct terrain, 1);
    *terrain = (struct terrain){
        .tile = plan->tile,
        .grid = plan->grid,
        .background = plan->background,
        .blocks = ARENA_NEW(arena, struct block, plan->block_count),
        .block_count = plan->block_count,
    };
    make_blocks(terrain, arena, plan);
    terrain_make_animations(terrain, arena, plan);
    terrain_make_stacks(terrain, arena, plan, 0);
    if (plan->plane_count > 0) {
        terrain_make_planes(terrain, arena, plan);
        terrain_make_shapes(terrain, arena);
    }
    terrain_allow_decals(terrain, arena, decal_tile_capacity);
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

/* Shelf-packs the trimmed blocks, tallest first, so that transparent rows take no room. Returns the
 * total height. With a NULL blitter it only measures. */
static int pack_blocks(const struct terrain *terrain, struct blitter *blitter, struct image region)
{
    struct rect shelf = { 0 };
    for (int height = terrain->tile.h; height > 0; height--) {
        for (int i = 0; i < terrain->block_count; i++) {
            struct block *block = &terrain->blocks[i];
            if (!block->is_one_tile || block->image.h != height)
                continue;
            if (shelf.h == 0 || shelf.w + terrain->tile.w > region.w)
                shelf = (struct rect){ 0, shelf.y + shelf.h, 0, height };
            if (blitter) {
                const struct rect packed_at = { shelf.w, shelf.y, block->image.w, height };
                blit(blitter, BLIT_COPY, region, rect_corner(packed_at), block->image);
                block->image = image_part(region, packed_at);
            }
            shelf.w += terrain->tile.w;
        }
    }
    return shelf.y + shelf.h;
}

struct size terrain_blocks_size(const struct terrain *terrain, int width)
{
    const struct image region = { .w = max_int(1, width / terrain->tile.w) * terrain->tile.w };
    return (struct size){ region.w, pack_blocks(terrain, NULL, region) };
}

void terrain_move_blocks(struct terrain *terrain, struct blitter *blitter, struct image region)
{
    pack_blocks(terrain, blitter, region);
}

void terrain_keep_blocks(struct terrain *terrain, struct arena *arena)
{
    for (int i = 0; i < terrain->block_count; i++) {
        if (terrain->blocks[i].is_one_tile)
            terrain->blocks[i].image = copy_of(arena, terrain->blocks[i].image);
    }
}

static struct image decal_tile_image(const struct terrain *terrain, int slot)
{
    return image_part(terrain->decal_tile_pictures, tile_area(terrain, 0, slot));
}

static void paint_pieces(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                         struct point corner, const struct cell *cell)
{
    const struct rect clip = rect_intersect(image_bounds(dst), rect_at(corner, terrain->tile));
    const struct point origin = point_sub(corner, rect_corner(clip));
    for (uint32_t i = cell->first; i < cell[1].first; i += PIECE_WORDS) {
        const struct block *block = &terrain->blocks[terrain->stacks[i]];
        if (block->animation)
            block = block->animation->showing;
        const struct point at = { origin.x + (int16_t)terrain->stacks[i + 1] + block->shown.x,
                                  origin.y + (int16_t)terrain->stacks[i + 2] + block->shown.y };
        blit(blitter, block->op, image_part(dst, clip), at, block->image);
    }
}

static inline void paint_stack(const struct terrain *terrain, struct blitter *blitter,
                               struct image dst, struct point corner, const struct cell *cell)
{
    if (cell->flags & CELL_PIECES) {
        paint_pieces(terrain, blitter, dst, corner, cell);
        return;
    }
    for (uint32_t i = cell->first, end = cell[1].first; i < end; i++) {
        const struct block *block = &terrain->blocks[terrain->stacks[i]];
        blit(blitter, block->op, dst, point_add(corner, rect_corner(block->shown)), block->image);
    }
}

void terrain_paint_stack(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                         struct point corner, const struct cell *cell)
{
    paint_stack(terrain, blitter, dst, corner, cell);
}

static inline void paint_layers(const struct terrain *terrain, struct blitter *blitter,
                                struct image dst, struct point corner, const struct cell *cell)
{
    if (!(cell->flags & CELL_COVERED))
        blit_fill(blitter, dst, rect_at(corner, terrain->tile),
                  terrain->ground ? 0 : terrain->background);
    paint_stack(terrain, blitter, dst, corner, cell);
}

static int ground_shape(const struct terrain *terrain, const struct cell *cell)
{
    return terrain->ground ? terrain->ground->shapes[cell - terrain->cells] : SHAPE_SOLID;
}

bool terrain_has_hole(const struct terrain *terrain, struct point tile)
{
    return ground_shape(terrain, cell_at(terrain, tile.x, tile.y)) != SHAPE_SOLID;
}

/* Draws the oldest `count` pending decals into the tile's picture. */
static void bake_decals(const struct terrain *terrain, struct blitter *blitter, int slot, int count)
{
    struct decal_tile *decal_tile = &terrain->decal_tiles[slot];
    const struct image picture = decal_tile_image(terrain, slot);
    const struct point corner =
        rect_corner(tile_area(terrain, decal_tile->cell.x, decal_tile->cell.y));
    const struct cell *cell = cell_at(terrain, decal_tile->cell.x, decal_tile->cell.y);
    if (!decal_tile->has_picture && cell->flags & CELL_ANIMATED)
        blit_fill(blitter, picture, image_bounds(picture), 0);
    else if (!decal_tile->has_picture)
        paint_layers(terrain, blitter, picture, (struct point){ 0, 0 }, cell);
    decal_tile->has_picture = true;
    const bool is_clipped =
        ground_shape(terrain, cell) != SHAPE_SOLID && !(cell->flags & CELL_ANIMATED);
    for (int i = 0; i < decal_tile->pending_count; i++) {
        const struct decal_piece *piece = &decal_tile->pending[i];
        if (i >= count)
            decal_tile->pending[i - count] = *piece;
        else if (is_clipped)
            blit_onto_opaque(blitter, picture, point_sub(piece->at, corner), piece->image);
        else
            blit(blitter, piece->op, picture, point_sub(piece->at, corner), piece->image);
    }
    decal_tile->pending_count -= count;
}

static void paint_cell(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                       struct point corner, const struct cell *cell)
{
    if (!cell->decal_tile) {
        paint_layers(terrain, blitter, dst, corner, cell);
        return;
    }
    const int slot = cell->decal_tile - 1;
    if (terrain->decal_tiles[slot].pending_count > 0)
        bake_decals(terrain, blitter, slot, terrain->decal_tiles[slot].pending_count);
    const bool is_animated = cell->flags & CELL_ANIMATED;
    if (is_animated)
        paint_layers(terrain, blitter, dst, corner, cell);
    const struct image picture = decal_tile_image(terrain, slot);
    if (is_animated && ground_shape(terrain, cell) != SHAPE_SOLID)
        blit_onto_opaque(blitter, dst, corner, picture);
    else
        blit(blitter, is_animated ? BLIT_BLEND : BLIT_COPY, dst, corner, picture);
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

static void assign_decal_tile(struct terrain *terrain, struct point cell,
                              struct eviction_listener listener)
{
    assert(terrain->decal_tile_capacity > 0);
    const int slot = terrain->next_decal_tile;
    struct decal_tile *decal_tile = &terrain->decal_tiles[slot];
    terrain->next_decal_tile = slot + 1 < terrain->decal_tile_capacity ? slot + 1 : 0;
    if (terrain->decal_tiles_used < terrain->decal_tile_capacity) {
        terrain->decal_tiles_used++;
    } else {
        cell_at(terrain, decal_tile->cell.x, decal_tile->cell.y)->decal_tile = 0;
        listener.on_evicted(listener.user,
                            tile_area(terrain, decal_tile->cell.x, decal_tile->cell.y));
    }
    decal_tile->cell = cell;
    decal_tile->has_picture = false;
    decal_tile->pending_count = 0;
    cell_at(terrain, cell.x, cell.y)->decal_tile = (uint16_t)(slot + 1);
}

void terrain_add_decal(struct terrain *terrain, struct blitter *blitter,
                       const struct decal_piece *piece, struct eviction_listener listener)
{
    const struct rect area = rect_intersect(decal_piece_area(piece), terrain_bounds(terrain));
    if (rect_is_empty(area))
        return;
    const struct rect cells = rect_cells(area, terrain->tile);
    for (struct point at = rect_corner(cells); at.y < cells.y + cells.h; at.y++) {
        for (at.x = cells.x; at.x < cells.x + cells.w; at.x++) {
            const struct cell *cell = cell_at(terrain, at.x, at.y);
            if (ground_shape(terrain, cell) == SHAPE_EMPTY)
                continue;
            if (!cell->decal_tile)
                assign_decal_tile(terrain, at, listener);
            struct decal_tile *decal_tile = &terrain->decal_tiles[cell->decal_tile - 1];
            if (decal_tile->pending_count == PENDING_MAX)
                bake_decals(terrain, blitter, cell->decal_tile - 1, 1);
            decal_tile->pending[decal_tile->pending_count++] = *piece;
        }
    }
}
