/* Makes a level's ground from the tiles that have a surface. */
#ifndef WARPWAY_SRC_LEVELS_TILED_GROUND_H
#define WARPWAY_SRC_LEVELS_TILED_GROUND_H

#include "warpway/levels/tiled.h"

struct ground_maker {
    struct arena *arena, *scratch;
    struct size map_size;
    struct ground *ground;
    struct ground_surface *surfaces;
    uint8_t *cells;
};

/* The cells that a tile's picture claims, for each way that it can lie across the ground's grid. */
struct footprint {
    struct image image;
    uint8_t surface;
    const uint8_t *masks[GROUND_CELL][GROUND_CELL]; /* Each is made when first needed. */
};

/* Gives the cell value for a surface's name. The error names no place. */
bool ground_add_surface(struct ground_maker *maker, struct ground_surface surface, uint8_t *value,
                        struct error *err);
/* Lays a tile, whose corner is at a map pixel, over all that were laid before. */
void ground_lay(struct ground_maker *maker, struct footprint *footprint, struct point at);

#endif
