/* Makes a plan's blocks from the tiles and images in use: flipped, fitted, tinted and animated. */
#ifndef WARPWAY_SRC_LEVELS_TILED_BLOCKS_H
#define WARPWAY_SRC_LEVELS_TILED_BLOCKS_H

#include "ground.h"
#include "tileset.h"

struct look {         /* What a layer does to its pixels. */
    uint32_t tint;    /* Straight ARGB. */
    uint32_t opacity; /* Up to 255. */
};

struct block_maker {
    struct loading *loading;
    const struct tilesets *tilesets;
    struct size grid_tile;
    struct ground_maker *ground; /* NULL if none is wanted. */

    struct image *images;
    struct block_traits *traits;
    struct footprint **footprints; /* NULL for a block with no surface. */
    int count, capacity;
    int64_t pixel_count;
    bool is_full;
};

/* These give a cell value for a terrain_plan. Their errors may name no place. */
bool block_of_gid(struct block_maker *maker, uint32_t gid, struct look look, uint16_t *cell,
                  struct error *err);
/* The block is the image, repeated this many times across and down. */
bool block_of_image(struct block_maker *maker, struct image image, struct size repeats,
                    struct look look, uint16_t *cell, struct error *err);

#endif
