/* The terrain: a map's tile layers and decals, and the code that paints them.
 *
 * A block is an image that a layer places: a tile, already flipped and tinted, or an image layer's
 * picture. A terrain_plan is the description that a terrain is built from.
 *
 * The ground is the layers that move with the camera and take decals; a scroller keeps them. Any
 * other layer is in a plane, a group of layers that scroll together at their own speed. */
#ifndef WARPWAY_ENGINE_TERRAIN_H
#define WARPWAY_ENGINE_TERRAIN_H

#include "warpway/engine/blit.h"

enum { TERRAIN_LAYER_MAX = 256, TERRAIN_BLOCK_MAX = 65535, TERRAIN_PLANE_MAX = 64 };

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

/* Parallax factors are in millionths, which holds Tiled's decimals exactly. */
enum { PARALLAX_ONE = 1000000, PARALLAX_MAX = 1000 * PARALLAX_ONE };

enum depth {
    DEPTH_FAR,      /* Seen through the ground's holes, and beyond its edges. */
    DEPTH_NEAR,     /* Over the ground, and under the sprites. */
    DEPTH_OVERHEAD, /* Over the sprites. */
    DEPTH_COUNT,
};

struct plane_plan {
    enum depth depth;
    struct point factor; /* Of the camera's movement, along each axis. */
    struct rect area;    /* In map pixels, at rest. Nothing is drawn beyond it, except repeats. */
    bool repeats_x, repeats_y; /* The area repeats without end. */
};

/* For plain layers of tiles, leave the members from lattices on zero. */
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

    struct plane_plan planes[TERRAIN_PLANE_MAX]; /* Those of one depth are back to front. */
    int plane_count;
    uint8_t layer_planes[TERRAIN_LAYER_MAX]; /* For each layer, 1 + its plane, or 0 for ground. */
    struct point parallax_origin; /* Every plane is at rest when the view is centred here. */
};

/* How far a plane has moved from rest, in map pixels, along one axis. centre is the view's,
 * measured from the parallax origin. Halves round up. */
int64_t parallax_shift(int factor, int centre);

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

/* Fills dst with the ground, decals included. from is the map pixel at dst's top left. If there are
 * far planes, the ground's holes are left transparent. */
void terrain_paint(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                   struct point from);

/* Draws an area of the ground, in view pixels, from wherever the caller keeps it painted. */
struct ground_source {
    void (*draw)(void *user, enum blit_op op, struct rect area, struct image view);
    void *user;
};

bool terrain_has_far_planes(const struct terrain *terrain);
/* Fills the view with the background colour, the far planes and the ground, each only where those
 * in front of it have holes. The terrain must have far planes. */
void terrain_draw_far_and_ground(const struct terrain *terrain, struct blitter *blitter,
                                 struct image view, struct point camera,
                                 struct ground_source ground);
/* Draws the near or the overhead planes over the view. */
void terrain_draw_planes(const struct terrain *terrain, struct blitter *blitter, struct image view,
                         struct point camera, enum depth depth);

/* Sets every animation to its frame at this tick. Returns whether any frame changed. */
bool terrain_animate(struct terrain *terrain, int tick);
bool terrain_has_animations(const struct terrain *terrain);
/* tile is a position within the grid. "Changed" means by the latest terrain_animate. */
bool terrain_is_animated(const struct terrain *terrain, struct point tile);
bool terrain_has_changed(const struct terrain *terrain, struct point tile);
/* Whether far planes can show through the ground there. */
bool terrain_has_hole(const struct terrain *terrain, struct point tile);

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
 * then on painting it is one copy, however many decals it has. Over far planes, it is clipped to
 * the ground's opaque pixels. */
void terrain_add_decal(struct terrain *terrain, struct blitter *blitter,
                       const struct decal_piece *piece, struct eviction_listener listener);

#endif
