/* The terrain: a map's tile layers and decals, and the code that paints them.
 *
 * A block is an image that a layer places: a tile, already flipped and tinted, or an image layer's
 * picture. A terrain_plan is the description that a terrain is built from. */
#ifndef WARPWAY_ENGINE_TERRAIN_H
#define WARPWAY_ENGINE_TERRAIN_H

#include "warpway/engine/blit.h"

enum { TERRAIN_LAYER_MAX = 256, TERRAIN_BLOCK_MAX = 65535 };

/* A layer's own grid. origin and step are in pixels. With a step of 0, the plan's grid is used. */
struct lattice {
    struct point origin;
    struct size step, grid;
};

struct block_frame {
    int block;        /* The same size as the block that it animates. */
    int milliseconds; /* With 0, the animation stops here. */
};

struct block_traits {
    struct point offset;              /* From the corner of a cell to the block's. */
    const struct block_frame *frames; /* Shown in turn, in place of the block. */
    int frame_count;
};

/* Leave the last four members zero for plain layers of tiles. */
struct terrain_plan {
    struct size tile;           /* In pixels. */
    struct size grid;           /* In tiles. Nothing is drawn beyond it. */
    uint32_t background;        /* Opaque. Shows through holes, and beyond the edges. */
    const struct image *blocks; /* Of any size, but those one tile in size paint fastest. */
    int block_count;
    const uint16_t *layers[TERRAIN_LAYER_MAX]; /* Bottom first. A cell is 1 + its block, or 0. */
    int layer_count;

    struct lattice lattices[TERRAIN_LAYER_MAX];
    const struct block_traits *traits; /* For each block, or NULL. */
    bool runs_left, runs_up;           /* The order in which a layer's cells are drawn. */
};

struct terrain;

/* Borrows the plan's block pixels until terrain_keep_blocks or terrain_move_blocks. */
struct terrain *terrain_create(struct arena *arena, const struct terrain_plan *plan,
                               int decal_tile_capacity);
/* These two keep peak memory down. The first copies the trimmed blocks, so that the plan can be
 * freed before terrain_move_blocks. The second allocates decal storage later, for a terrain created
 * with a capacity of 0. */
void terrain_keep_blocks(struct terrain *terrain, struct arena *arena);
void terrain_allow_decals(struct terrain *terrain, struct arena *arena, int decal_tile_capacity);
struct size terrain_tile(const struct terrain *terrain);
struct rect terrain_bounds(const struct terrain *terrain);
uint32_t terrain_background(const struct terrain *terrain);

/* The size of the atlas that terrain_move_blocks needs, at about this width. */
struct size terrain_blocks_size(const struct terrain *terrain, int width);
void terrain_move_blocks(struct terrain *terrain, struct blitter *blitter, struct image region);

/* Fills dst with terrain, decals included. from is the map pixel at dst's top left. */
void terrain_paint(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                   struct point from);

/* Sets every animation to its frame at this tick. Returns whether any frame changed. */
bool terrain_animate(struct terrain *terrain, int tick);
bool terrain_has_animations(const struct terrain *terrain);
/* tile is a position within the grid. "Changed" means by the latest terrain_animate. */
bool terrain_is_animated(const struct terrain *terrain, struct point tile);
bool terrain_has_changed(const struct terrain *terrain, struct point tile);

struct decal_piece {
    struct image image; /* Must outlive the terrain. */
    enum blit_op op;
    struct point at; /* Of its corner, in map pixels. */
};

static inline struct rect decal_piece_area(const struct decal_piece *piece)
{
    return (struct rect){ piece->at.x, piece->at.y, piece->image.w, piece->image.h };
}

/* Called for each tile whose decals are evicted to make room for another's. */
struct eviction_listener {
    void (*on_evicted)(void *user, struct rect tile);
    void *user;
};

/* Draws a decal permanently. The tile gets its own cached image when it is next painted, so from
 * then on painting it is one copy, however many decals it has. */
void terrain_add_decal(struct terrain *terrain, struct blitter *blitter,
                       const struct decal_piece *piece, struct eviction_listener listener);

#endif
