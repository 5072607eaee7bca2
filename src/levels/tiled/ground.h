/* Builds a level's surface map, struct ground, from the tiles that have a surface. */
#ifndef WARPWAY_SRC_LEVELS_TILED_GROUND_H
#define WARPWAY_SRC_LEVELS_TILED_GROUND_H

#include "warpway/levels/tiled.h"

struct ground_builder {
    struct arena *arena, *scratch;
    struct size map_size;
    struct ground *ground;
    struct ground_surface *surfaces;
    uint8_t *cells;
};

/* The ground cells that a tile covers, for each alignment to the ground's grid. */
struct footprint {
    struct image image;
    uint8_t surface;
    const uint8_t *masks[GROUND_CELL][GROUND_CELL]; /* Each is made when first needed. */
};

/* Finds or adds a surface by name, and sets its cell value. The error has no file and line. */
bool ground_add_surface(struct ground_builder *builder, struct ground_surface surface,
                        uint8_t *value, struct error *err);
/* Writes a tile's surface over earlier ones. at is its top left, in map pixels. */
void ground_lay(struct ground_builder *builder, struct footprint *footprint, struct point at);

#endif
