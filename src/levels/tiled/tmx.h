/* A map that has been parsed, and the steps that make a level and a plan of it. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TMX_H
#define WARPWAY_SRC_LEVELS_TILED_TMX_H

#include "blocks.h"
#include "layer_data.h"

/* So that fixed-point positions fit an int with room to spare. */
enum { MAP_SIDE_PIXEL_MAX = 1 << 20 };

/* Combined with that of its parent groups. */
struct layer_style {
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
    struct loader loader;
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
struct shading layer_shading(const struct layer *layer);

/* These two are in map pixels. */
struct rect level_area(const struct tmx *tmx);
struct rect picture_area(const struct tmx *tmx);

/* plan->tile and plan->grid must be set. ground may be NULL. */
bool plan_layers(struct tmx *tmx, struct terrain_plan *plan, struct ground_builder *ground,
                 struct error *err);
bool objects_read(struct tmx *tmx, struct error *err);

#endif
