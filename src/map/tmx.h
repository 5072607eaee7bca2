/* The parts of the Tiled loader. */
#ifndef WARPWAY_TMX_H
#define WARPWAY_TMX_H

#include "ground.h"
#include "xml.h"

/* A gid is a tile number under four flag bits. */
#define GID_FLIP_X UINT32_C(0x80000000)
#define GID_FLIP_Y UINT32_C(0x40000000)
#define GID_TRANSPOSE UINT32_C(0x20000000)
#define GID_NUMBER UINT32_C(0x0fffffff)

/* All of a map's tilesets, and the blocks cut from them so far: only tiles in use become blocks. */
struct tilesets {
    struct arena *arena;
    struct size tile;
    struct tileset *newest;
    struct image *blocks;
    int block_count;
    struct ground_maker ground;
    struct footprint **footprints; /* For each block, or NULL if it has no surface. */
};

struct tilesets tilesets_create(struct arena *arena, struct size tile);
bool tilesets_add(struct tilesets *tilesets, const struct xml *node, struct error *err);
/* Gives a gid's cell value for a terrain_plan. The error names no place. */
bool tilesets_cell(struct tilesets *tilesets, uint32_t gid, uint16_t *cell, struct error *err);

/* Decodes a <data> element into exactly count gids. */
bool layer_data_decode(const struct xml *data, uint32_t *gids, size_t count, struct error *err);

/* These copy into arena what they keep. */
const struct property *properties_read(struct arena *arena, const struct xml *owner);
bool object_read(struct arena *arena, const struct xml *node, struct level_object *object,
                 struct error *err);

#endif
