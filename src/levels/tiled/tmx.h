/* A map that has been parsed, and the steps that make a level and a plan of it. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TMX_H
#define WARPWAY_SRC_LEVELS_TILED_TMX_H

#include "blocks.h"
#include "layer_data.h"

enum {
    MAP_SIDE_PIXEL_MAX = 1 << 20
}; /* So that fixed-point positions fit an int with room to spare. */

struct layer_style { /* With its groups' taken in. */
    double x, y, opacity, tint[4];
    bool is_shown;
};

struct layer { /* Of tiles, objects or an image. */
    const struct xml *node;
    struct layer_style style;
    struct tile_data *tiles; /* NULL for the other kinds, and for faulty data. */
    struct layer *next;
};

struct tmx {
    struct loading loading;
    const struct xml *map;
    struct size tile, grid;
    bool is_infinite;
    struct layer_reader layer_reader;
    struct tilesets tilesets;
    struct layer *layers; /* Bottom first. */
    struct point origin;  /* The map pixel that the level and the plan call 0,0. */
};

bool layers_read(struct tmx *tmx, struct error *err);
struct point layer_offset(const struct layer *layer); /* To the nearest pixel. */
struct look layer_look(const struct layer *layer);

/* These two are in map pixels. */
struct rect level_area(const struct tmx *tmx);
struct rect picture_area(const struct tmx *tmx);

/* The plan has its tile and grid already. Ground is NULL if none is wanted. */
bool plan_layers(struct tmx *tmx, struct terrain_plan *plan, struct ground_maker *ground,
                 struct error *err);
bool objects_read(struct tmx *tmx, struct error *err);

#endif
