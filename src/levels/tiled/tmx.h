/* A map that has been parsed, and the steps that make a level and a plan of it. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TMX_H
#define WARPWAY_SRC_LEVELS_TILED_TMX_H

#include "blocks.h"
#include "layer_data.h"

/* So that fixed-point positions fit an int with room to spare. */
enum { MAP_SIDE_PIXEL_MAX = 1 << 20 };

enum overhead { OVERHEAD_UNSET, OVERHEAD_NO, OVERHEAD_YES };

/* Combined with that of its parent groups. */
struct layer_style {
    double x, y, opacity, tint[4];
    struct point parallax;  /* In units of PARALLAX_ONE. */
    enum overhead overhead; /* The innermost `overhead` property. */
    bool is_shown;
};

struct layer { /* Of tiles, objects or an image. */
    const struct node *node;
    const char *name;
    struct layer_style style;
    struct tile_data *tiles; /* NULL for the other kinds, and for faulty data. */
    bool is_in_plane;        /* Set by depths_assign. If not, it is part of the ground. */
    enum depth depth;        /* Of that plane. */
    struct layer *next;
};

struct tmx {
    struct loader loader;
    const struct node *map;
    struct size tile, grid;
    bool is_infinite, is_reversed;
    struct layer_reader layer_reader;
    struct tilesets tilesets;
    struct layer *layers; /* Bottom first. */
    struct point origin;  /* The map pixel that the level and the plan call 0,0. */
};

bool layers_read(struct tmx *tmx, struct error *err);
void layers_note_hidden(struct tmx *tmx);
struct point layer_offset(const struct layer *layer); /* To the nearest pixel. */
struct shading layer_shading(const struct layer *layer);
bool layer_is_drawn(const struct layer *layer);

/* Combines a node's parallax factors and `overhead` property with its group's. */
bool depths_read(struct loader *loader, const struct node *node, struct layer_style *style,
                 struct error *err);
/* Decides which layers are drawn under the ground, over it and over the sprites. */
void depths_assign(struct tmx *tmx);
struct point parallax_origin(struct tmx *tmx); /* In map pixels. */

/* These two are in map pixels. */
struct rect level_area(const struct tmx *tmx);
struct rect picture_area(const struct tmx *tmx);

/* plan->tile and plan->grid must be set. ground may be NULL. */
bool plan_layers(struct tmx *tmx, struct terrain_plan *plan, struct ground_builder *ground,
                 struct error *err);
bool objects_read(struct tmx *tmx, struct error *err);

#endif
