/* Maps: Tiled files in, a level and its terrain out. One painter draws all terrain. */
#ifndef WARPWAY_MAP_H
#define WARPWAY_MAP_H

#include "warpway/blit.h"
#include "warpway/world.h"

enum { TERRAIN_LAYER_MAX = 64, TERRAIN_BLOCK_MAX = 65535 };

struct terrain_plan {
    struct size tile;           /* In pixels. */
    struct size grid;           /* In tiles. */
    uint32_t background;        /* Opaque. Shows through holes, and beyond the edges. */
    const struct image *blocks; /* Each is one tile in size. */
    int block_count;
    const uint16_t *layers[TERRAIN_LAYER_MAX]; /* Bottom first. A cell is 1 + its block, or 0. */
    int layer_count;
};

/* The level lives in arena. The plan lives in scratch, and so do its blocks. */
bool map_load(struct arena *arena, struct arena *scratch, const char *path, struct level *level,
              struct terrain_plan *plan, struct error *err);

struct terrain;

/* Reads the blocks' pixels where the plan has them, until terrain_move_blocks. */
struct terrain *terrain_create(struct arena *arena, const struct terrain_plan *plan,
                               int marked_tile_capacity);
struct size terrain_tile(const struct terrain *terrain);
struct rect terrain_bounds(const struct terrain *terrain);
uint32_t terrain_background(const struct terrain *terrain);

/* The size of region that holds the blocks, in rows about this wide. */
struct size terrain_blocks_size(const struct terrain *terrain, int width);
void terrain_move_blocks(struct terrain *terrain, struct blitter *blitter, struct image region);

/* Paints all of dst, marks included, with the terrain whose corner is at map pixel from. */
void terrain_paint(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                   struct point from);

struct stamp {
    struct image image; /* Must outlive the terrain. */
    enum blit_op op;
    struct point at; /* Of its corner, in map pixels. */
};

static inline struct rect stamp_area(const struct stamp *stamp)
{
    return (struct rect){ stamp->at.x, stamp->at.y, stamp->image.w, stamp->image.h };
}

/* Told of each tile that loses its marks to make room for another's. */
struct cleaning_listener {
    void (*on_cleaned)(void *user, struct rect tile);
    void *user;
};

/* Marks the terrain for good. A marked tile gets a private picture of itself when it is next
 * painted, so from then on painting it is one copy however many marks it has. */
void terrain_stamp(struct terrain *terrain, struct blitter *blitter, const struct stamp *stamp,
                   struct cleaning_listener listener);

#endif
