/* Random terrain, and a naive model of it that shares no code with the painter. */
#ifndef WARPWAY_TERRAIN_FIXTURE_H
#define WARPWAY_TERRAIN_FIXTURE_H

#include "support.h"
#include "warpway/engine/scroll.h"
#include "warpway/world/scene.h"

/* Layers of opaque, holed, see-through, small and empty blocks, with gaps down to the background.
 */
struct terrain_plan random_plan(struct random *random, struct size tile, struct size grid);
/* One layer of opaque blocks, so that every tile costs the same to paint. */
struct terrain_plan opaque_plan(struct random *random, struct size tile, struct size grid);
/* Frames of every alpha kind, some smaller than size. */
struct image random_strip(struct random *random, struct size size, int frame_count);
struct sheet random_sheet(struct random *random, struct size size, int frame_count);

/* A frame of the sheet, somewhere in the area. Its sheet number is 0. */
struct decal random_decal(struct random *random, struct sheet sheet, struct rect area);
/* Adds a decal to every tile that the sprite touches, and tells the scroller, which may be NULL. */
void draw_whole_decal(struct terrain *terrain, struct blitter *blitter, struct scroller *scroller,
                      const struct sprite *sprite, struct point centre);

struct reference {
    struct terrain_plan plan;
    struct image whole;         /* All layers, and then all decals so far, in order. */
    struct point *marked_tiles; /* Oldest first. */
    int marked_count, marked_capacity;
};

struct reference reference_create(const struct terrain_plan *plan, int decal_tile_capacity);
void reference_decal(struct reference *reference, const struct sprite *sprite, struct point centre);
/* Paints all of dst with the terrain whose corner is at map pixel from. */
void reference_paint(const struct reference *reference, struct image dst, struct point from);

#endif
