/* Makes a plan's blocks from the tiles and images in use: flipped, fitted, tinted and animated. */
#ifndef WARPWAY_SRC_LEVELS_TILED_BLOCKS_H
#define WARPWAY_SRC_LEVELS_TILED_BLOCKS_H

#include "ground.h"
#include "tileset.h"

/* A layer's tint and opacity. */
struct shading {
    uint32_t tint;    /* Straight ARGB. */
    uint32_t opacity; /* Up to 255. */
};

struct block_builder {
    struct loader *loader;
    const struct tilesets *tilesets;
    struct size grid_tile;
    struct ground_builder *ground; /* NULL if none is wanted. */

    struct image *images;
    struct block_traits *traits;
    struct footprint **footprints; /* NULL for a block with no surface. */
    int count, capacity;
    int64_t pixel_count;
    bool is_full;
};

/* These set a cell value for a terrain_plan. Their errors may lack a file and line. */
bool block_of_gid(struct block_builder *builder, uint32_t gid, struct shading shading,
                  uint16_t *cell, struct error *err);
/* The block is the image, repeated this many times across and down. */
bool block_of_image(struct block_builder *builder, struct image image, struct size repeats,
                    struct shading shading, uint16_t *cell, struct error *err);

#endif
