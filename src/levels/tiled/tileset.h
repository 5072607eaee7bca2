/* Tilesets, the images in them, and which tile a gid stands for. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TILESET_H
#define WARPWAY_SRC_LEVELS_TILED_TILESET_H

#include "encodings.h"

struct tileset {
    const struct node *node; /* NULL if its file could not be read. */
    struct size tile;
    struct point offset;
    struct point anchor; /* Of its objects, in halves of their size from the top left. */
    bool fits_grid, keeps_aspect;
    bool is_faulty;     /* Already reported. Every lookup now succeeds, with a blank tile. */
    struct image sheet; /* Empty for a collection of images. */
    int margin, spacing, columns, tile_count;
    struct tile_element *elements; /* Its <tile> elements, sorted by id. */
    int element_count;
};

struct tile {
    const struct tileset *set;
    int id;
    const struct node *node; /* NULL if it has no <tile> element. */
};

/* The tilesets that a map or a template names. */
struct tilesets {
    struct numbered_tileset *items;
    int count;
};

bool tilesets_read(struct loader *loader, const struct node *owner, struct size grid_tile,
                   struct tilesets *tilesets, struct error *err);
/* Errors from these two have no file and line. */
bool tilesets_find(const struct tilesets *tilesets, uint32_t gid, struct tile *tile,
                   struct error *err);
bool tileset_find(const struct tileset *set, int id, struct tile *tile, struct error *err);
/* An animated tile needs no picture of its own. A map may use such a tile, but a frame may not. */
bool tile_is_only_frames(struct tile tile);
/* A collection's images are only decoded when they are asked for. A tile that is only frames gives
 * its first. */
bool tile_picture(struct loader *loader, struct tile tile, struct image *picture,
                  struct error *err);

/* For an <image>, which may be NULL. */
bool image_is_given(const struct node *node);
bool image_read(struct loader *loader, const struct node *node, struct image *image,
                struct error *err);
bool image_check_exists(struct loader *loader, const struct node *node, struct error *err);

#endif
