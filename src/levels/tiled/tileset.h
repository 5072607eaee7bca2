/* Tilesets, the images in them, and which tile a gid stands for. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TILESET_H
#define WARPWAY_SRC_LEVELS_TILED_TILESET_H

#include "encodings.h"

struct tileset {
    const struct xml *node; /* NULL if its file could not be read. */
    struct size tile;
    struct point offset;
    struct point anchor; /* Of its objects, in halves of their size from the top left. */
    bool fits_grid, keeps_aspect;
    bool is_faulty;     /* That has been told, so now it has every tile, and all are blank. */
    struct image sheet; /* Empty for a collection of images. */
    int margin, spacing, columns, tile_count;
    struct described_tile *described; /* In order of id. */
    int described_count;
};

struct tile {
    const struct tileset *set;
    int id;
    const struct xml *node; /* NULL if the tileset says nothing of it. */
};

/* The tilesets that a map or a template names. */
struct tilesets {
    struct numbered_tileset *items;
    int count;
};

bool tilesets_read(struct loading *loading, const struct xml *owner, struct size grid_tile,
                   struct tilesets *tilesets, struct error *err);
/* These two errors name no place. */
bool tilesets_find(const struct tilesets *tilesets, uint32_t gid, struct tile *tile,
                   struct error *err);
bool tileset_find(const struct tileset *set, int id, struct tile *tile, struct error *err);
/* A collection's images are only decoded when they are asked for. */
bool tile_picture(struct loading *loading, struct tile tile, struct image *picture,
                  struct error *err);

/* For an <image>, which may be NULL. */
bool image_is_given(const struct xml *node);
bool image_read(struct loading *loading, const struct xml *node, struct image *image,
                struct error *err);
bool image_check_exists(struct loading *loading, const struct xml *node, struct error *err);

#endif
