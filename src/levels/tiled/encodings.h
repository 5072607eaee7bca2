/* Tiled's global tile IDs (gids), and the encodings of layer data. */
#ifndef WARPWAY_SRC_LEVELS_TILED_ENCODINGS_H
#define WARPWAY_SRC_LEVELS_TILED_ENCODINGS_H

#include "node.h"

/* A gid is a tile number under four flag bits. The fourth is only for hexagons, and is ignored. */
#define GID_FLIP_X UINT32_C(0x80000000)
#define GID_FLIP_Y UINT32_C(0x40000000)
#define GID_TRANSPOSE UINT32_C(0x20000000)
#define GID_FLIPS (GID_FLIP_X | GID_FLIP_Y | GID_TRANSPOSE)
#define GID_NUMBER UINT32_C(0x0fffffff)

struct gids {
    uint32_t *items;
    size_t wanted, found; /* found exceeds wanted if there are too many, but is then not exact. */
};

/* Leaves gid alone if the node has no such attribute. */
bool gid_read(const struct node *node, uint32_t *gid, struct error *err);
/* Text belongs to node, which is the <data> or one of its chunks, and is overwritten. */
bool gids_decode(const struct node *data, const struct node *node, char *text, struct gids *gids,
                 struct error *err);
/* Decodes in place. */
bool base64_decode(const struct node *node, char *text, size_t *length, struct error *err);

#endif
