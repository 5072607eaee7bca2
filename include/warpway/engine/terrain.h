/* The terrain: a map's tile layers, and the one painter that draws them. */
#ifndef WARPWAY_ENGINE_TERRAIN_H
#define WARPWAY_ENGINE_TERRAIN_H

#include "warpway/engine/blit.h"

enum { TERRAIN_LAYER_MAX = 256, TERRAIN_BLOCK_MAX = 65535 };

/* Where a layer's cells lie, in pixels. With a step of 0, they are the plan's own grid. */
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

/* Reads the blocks' pixels where the plan has them, until terrain_move_blocks. */
struct terrain *terrain_create(struct arena *arena, const struct terrain_plan *plan,
                               int decal_tile_capacity);
/* These two keep peak memory down. The first copies what shows of the blocks, so that the plan
 * can go before they are moved. The second is for a terrain that was made with no capacity. */
void terrain_keep_blocks(struct terrain *terrain, struct arena *arena);
void terrain_allow_decals(struct terrain *terrain, struct arena *arena, int decal_tile_capacity);
struct size terrain_tile(const struct terrain *terrain);
struct rect terrain_bounds(const struct terrain *terrain);
uint32_t terrain_background(const struct terrain *terrain);

/* The size of region that holds the blocks, in rows about this wide. */
struct size terrain_blocks_size(const struct terrain *terrain, int width);
void terrain_move_blocks(struct terrain *terrain, struct blitter *blitter, struct image region);

/* Paints all of dst, decals included, with the terrain whose corner is at map pixel from. */
void terrain_paint(const struct terrain *terrain, struct blitter *blitter, struct image dst,
                   struct point from);

/* Shows every animation as it is at this tick. Returns whether any changed its frame. */
bool terrain_animate(struct terrain *terrain, int tick);
bool terrain_has_animations(const struct terrain *terrain);
/* These take a tile of the grid. A change is one made by the latest terrain_animate. */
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

/* Told of each tile that loses its decals to make room for another's. */
struct cleaning_listener {
    void (*on_cleaned)(void *user, struct rect tile);
    void *user;
};

/* Decals the terrain for good. A marked tile gets a private picture of itself when it is next
 * painted, so from then on painting it is one copy however many decals it has. */
void terrain_add_decal(struct terrain *terrain, struct blitter *blitter,
                       const struct decal_piece *piece, struct cleaning_listener listener);

#endif
