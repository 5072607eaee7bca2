/* A landscape's kit: the art that the builder uses, as tiles. kits/kit.py, among the
 * generators, writes it and describes the format. */
#ifndef WARPWAY_SRC_LEVELS_ROAD_KIT_H
#define WARPWAY_SRC_LEVELS_ROAD_KIT_H

#include "paving.h"
#include "warpway/engine/blit.h"

/* A tile's surface is 1 + its place in surface_names, or 0 to leave the one below. */
enum { SURFACE_NAME_COUNT = 10, SOLID = SURFACE_NAME_COUNT };
extern const char *const surface_names[SURFACE_NAME_COUNT];

static inline uint8_t paving_surface(enum paving paving)
{
    static const uint8_t surfaces[PAVING_COUNT] = { 1, 2, 3, 4, 1 };
    return surfaces[paving];
}

struct numbers {
    const int *items;
    int count;
};

/* Ground, with tiles for each mix of depths at a cell's corners. */
struct material {
    int steps, reach;            /* Depths from -reach to reach are rounded to 0..steps. */
    const struct numbers *cases; /* The variants of each. */
};

struct stamp {
    struct size size;     /* In tiles. */
    struct point centre;  /* In pixels. */
    int foot;             /* The lowest row of pixels that stands on the ground. */
    struct numbers cells; /* A column, a row and a tile for each, bottom first. */
};

struct group {
    const struct stamp *stamps;
    int count;
};

struct kit {
    struct arena *arena;
    const char *path;
    struct json_t *root;
    struct image sheet;
    const char *surfaces; /* A letter for each tile, from 'a' for none. */
    int tile_count;
    struct road_style style;
    const char *missing; /* The first thing that was asked for, and was not there or was damaged. */
};

/* The sheet is allocated in keep. Close the kit even after a failure. */
bool kit_open(struct kit *kit, struct arena *arena, struct arena *keep, const char *data_folder,
              enum landscape landscape, struct error *err);
void kit_close(struct kit *kit);
struct image kit_tile(const struct kit *kit, int tile);
/* What is missing comes back empty, or as one stamp of no tiles. */
struct material kit_material(struct kit *kit, const char *name);
struct group kit_group(struct kit *kit, const char *name);

#endif
