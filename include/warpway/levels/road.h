/* The road builder: makes a whole track from a circuit, with the art of its landscape's kit. */
#ifndef WARPWAY_LEVELS_ROAD_H
#define WARPWAY_LEVELS_ROAD_H

#include "warpway/engine/terrain.h"
#include "warpway/levels/course.h"

/* What to build into. The level's additions are allocated in arena, and the plan's in scratch. */
struct road_site {
    struct arena *arena, *scratch;
    const char *data_folder;
    struct level *level;
    struct terrain_plan *plan;
    bool is_reversed; /* The grid, arrows and signs face the other way. Nothing else changes. */
};

/* If a loaded map has a circuit, builds it under the map's own layers, and adds the objects of its
 * race. Any track is then tinted for its weather. On failure, err is added to the level's faults.
 */
bool road_build_map(const struct road_site *site, struct error *err);
/* Makes a level and a plan from nothing but a circuit. */
bool road_build_circuit(const struct road_site *site, const struct circuit *circuit,
                        struct error *err);
/* Moves every plane, and so the bridges, down to the ground, for a picture with no cars in it. */
void road_flatten_bridges(struct terrain_plan *plan);

#endif
