/* The Tiled map loader: reads a map, in XML or JSON, into a level and a terrain_plan. */
#ifndef WARPWAY_LEVELS_TILED_H
#define WARPWAY_LEVELS_TILED_H

#include "warpway/engine/terrain.h"
#include "warpway/world/level.h"

/* The level is allocated in arena; the plan and its blocks in scratch. On failure, err holds the
 * first of level->faults, and the plan and level->ground are invalid. */
bool map_load(struct arena *arena, struct arena *scratch, const char *path, struct level *level,
              struct terrain_plan *plan, struct error *err);
/* The same, with the layers that are only for playing it the other way round. */
bool map_load_reversed(struct arena *arena, struct arena *scratch, const char *path,
                       struct level *level, struct terrain_plan *plan, struct error *err);

/* A map as Tiled's image export draws it, including layers that are offset past its edges. */
struct map_picture {
    struct terrain_plan plan;
    struct level level; /* With no ground. Its origin is the map pixel at the plan's corner. */
    struct rect area;   /* In map pixels. */
};

bool map_load_picture(struct arena *arena, const char *path, struct map_picture *picture,
                      struct error *err);

enum tiled_kind { TILED_NONE, TILED_TILESET, TILED_TEMPLATE, TILED_MAP };

/* Looks only at the start of the file. TILED_NONE for other JSON, and for what is not JSON. */
enum tiled_kind tiled_json_kind(const char *path);
/* Goes by the extension, and looks inside a .json file. */
bool tiled_is_map(const char *path);

#endif
