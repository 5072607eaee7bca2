/* The terrain's private data. Each tile of the grid has a stack of the blocks visible there. */
#ifndef WARPWAY_SRC_ENGINE_TERRAIN_TERRAIN_H
#define WARPWAY_SRC_ENGINE_TERRAIN_TERRAIN_H

#include "warpway/engine/terrain.h"

struct block {
    struct image image; /* Trimmed of transparent borders. */
    struct rect shown;  /* The trimmed area; if animated, the union over all frames. */
    enum blit_op op;    /* BLIT_COPY only if that part is opaque, in every frame. */
    bool is_one_tile;   /* These move into the staging image; the terrain owns the others. */
    struct animation *animation; /* Or NULL. */
};

struct animation {
    const struct block_frame *frames;
    int64_t length; /* In milliseconds: of one loop, or until it stops. */
    int frame_count;
    bool stops, has_changed;
    const struct block *showing;
    int64_t from, until; /* When `showing` is current, in milliseconds. */
};

enum cell_flag {
    CELL_COVERED = 1, /* Its lowest block hides the background. */
    CELL_PIECES = 2,  /* Its stack is of pieces, and not of bare block numbers. */
    CELL_ANIMATED = 4,
};

/* A piece is a block's number, and the x and y of its corner from the tile's. */
enum { PIECE_WORDS = 3 };

struct cell {
    uint32_t first;      /* Where its stack starts. The next cell's is where it ends. */
    uint16_t decal_tile; /* 1 + its index in decal_tiles, or 0. */
    uint8_t flags;
    uint8_t run; /* In a plane: the length of the run of empty or solid cells from here, or 1. */
};

/* A shape says how to draw a stack over other things at the least cost. */
struct shape {
    struct rect hole;     /* Bounds the pixels that are not opaque. */
    struct image picture; /* The stack, flattened; or empty. */
    int part_count;
    struct shape_part {
        uint16_t x, y, w, h, op;
    } parts[]; /* They do not overlap, and cover all that shows. */
};

enum {
    SHAPE_EMPTY,
    SHAPE_SOLID,
    SHAPE_UNKNOWN, /* Any pixel may have any alpha. */
    SHAPE_FIRST_MEASURED,
};

struct plane {
    struct plane_plan plan;
    struct terrain *tiles; /* Only a grid of stacks: its blocks are the ground's. */
    uint16_t *shapes;      /* For each cell. */
};

struct terrain {
    struct size tile, grid;
    uint32_t background;
    struct block *blocks;
    int block_count;
    struct cell *cells;
    uint16_t *stacks; /* Each is bottom first, from its topmost opaque block. */
    struct animation *animations;
    int animation_count;

    struct decal_tile *decal_tiles;
    struct image decal_tile_pictures; /* One below another. */
    int decal_tile_capacity, decal_tiles_used, next_decal_tile;

    /* Back to front. If there are far planes, the ground is listed too, as the last of them. */
    struct plane *planes;
    int first_plane[DEPTH_COUNT + 1];
    const struct plane *ground; /* NULL if there are no far planes. */
    struct point parallax_origin;
    const struct shape **shapes;
};

static inline struct cell *cell_at(const struct terrain *terrain, int column, int row)
{
    return &terrain->cells[(size_t)row * (size_t)terrain->grid.w + (size_t)column];
}

/* A block in a stack. Its corner is at offset from the tile's. */
struct stacked_block {
    const struct block *block;
    struct point offset;
};

static inline int stack_depth(const struct cell *cell)
{
    const int words = (int)(cell[1].first - cell->first);
    return cell->flags & CELL_PIECES ? words / PIECE_WORDS : words;
}

static inline struct stacked_block stack_item(const struct terrain *terrain,
                                              const struct cell *cell, int index)
{
    const uint16_t *words = terrain->stacks + cell->first;
    if (!(cell->flags & CELL_PIECES))
        return (struct stacked_block){ &terrain->blocks[words[index]], { 0, 0 } };
    words += (ptrdiff_t)index * PIECE_WORDS;
    return (struct stacked_block){ &terrain->blocks[words[0]],
                                   { (int16_t)words[1], (int16_t)words[2] } };
}

/* Draws a cell's blocks over dst, with the tile's corner at `corner`. */
void terrain_paint_stack(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                         struct point corner, const struct cell *cell);

/* In this order, once the blocks are made. */
void terrain_make_animations(struct terrain *terrain, struct arena *arena,
                             const struct terrain_plan *plan);
/* plane is a value of the plan's layer_planes. */
void terrain_make_stacks(struct terrain *terrain, struct arena *arena,
                         const struct terrain_plan *plan, int plane);
void terrain_make_planes(struct terrain *terrain, struct arena *arena,
                         const struct terrain_plan *plan);
void terrain_make_shapes(struct terrain *terrain, struct arena *arena);

#endif
