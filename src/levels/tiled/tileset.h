/* Tilesets, the images in them, and which tile a gid stands for. Each is read when first needed. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TILESET_H
#define WARPWAY_SRC_LEVELS_TILED_TILESET_H

#include "encodings.h"
#include "images.h"

struct tileset {
    const struct node *node;  /* NULL if its file could not be read. */
    const struct node *image; /* Of its sheet. NULL for a collection of images. */
    struct size tile;
    struct point offset;
    struct point anchor; /* Of its objects, in halves of their size from the top left. */
    bool fits_grid, keeps_aspect;
    bool is_faulty;   /* Already reported. Every lookup now succeeds, with a blank tile. */
    bool is_measured; /* If its sheet is not, every id counts as being in it. */
    bool is_used, is_reviewed;
    struct image sheet; /* Has no pixels until a tile of it is drawn. */
    int margin, spacing, columns, tile_count;
    struct tile_element *elements; /* Its <tile> elements, sorted by id. */
    int element_count;
};

struct tile {
    struct tileset *set;
    int id;
    const struct node *node; /* NULL if it has no <tile> element. */
};

/* These two record their errors, and return a faulty set; or NULL if loading must stop. */
struct tileset *tileset_read(struct loader *loader, const struct node *node, struct size grid_tile,
                             struct error *err);
struct tileset *tileset_unreadable(struct loader *loader, struct error *err);
/* The error gives the tile's id plus first_gid, and has no file and line. */
bool tileset_find(struct tileset *set, int first_gid, int id, struct tile *tile, struct error *err);
/* Notes the images that were not needed, and could not have been read. */
void tileset_note_bad_images(struct loader *loader, const struct tileset *set);

/* An animated tile needs no picture of its own. A map may use such a tile, but a frame may not. */
bool tile_is_only_frames(struct tile tile);
/* For these two, a tile that is only frames gives its first. */
bool tile_size(struct loader *loader, struct tile tile, struct size *size, struct error *err);
bool tile_picture(struct loader *loader, struct tile tile, struct image *picture,
                  struct error *err);

/* The tilesets that a map or a template names. */
struct tilesets {
    struct numbered_tileset *items;
    int count;
    struct size grid_tile;
    struct tilesets *next; /* The map's come first, and then each template's. */
};

bool tilesets_list(struct loader *loader, const struct node *owner, struct size grid_tile,
                   struct tilesets *tilesets, struct error *err);
/* The error has no file and line. */
bool tilesets_find(struct loader *loader, const struct tilesets *tilesets, uint32_t gid,
                   struct tile *tile, struct error *err);
/* Once all else is loaded: reads the unused ones too, and notes what is ignored in any. */
void tilesets_review(struct loader *loader, const struct tilesets *tilesets);

#endif
