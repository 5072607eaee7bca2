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
};

static inline struct cell *cell_at(const struct terrain *terrain, int column, int row)
{
    return &terrain->cells[(size_t)row * (size_t)terrain->grid.w + (size_t)column];
}

/* In this order, once the blocks are made. */
void terrain_make_animations(struct terrain *terrain, struct arena *arena,
                             const struct terrain_plan *plan);
void terrain_make_stacks(struct terrain *terrain, struct arena *arena,
                         const struct terrain_plan *plan);

#endif
