/* Handling parameters: the specs of surfaces and cars. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_TUNING_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_TUNING_H

#include "motion.h"
#include "sheets.h"
#include "sounds.h"
#include "warpway/games/rally/rules.h"

enum surface {
    SURFACE_GRASS, /* Also where the map names none. */
    SURFACE_ASPHALT,
    SURFACE_DIRT,
    SURFACE_PACKED_SNOW,
    SURFACE_SAND,
    SURFACE_SNOW,
    SURFACE_ICE,
    SURFACE_WATER,
    SURFACE_OIL,
    SURFACE_SOLID,
    SURFACE_COUNT,
};

struct surface_spec {
    const char *name;
    int speed, grip, traction; /* In percent of asphalt's. Traction is for engine and brakes. */
    int decal_sheet, puff_sheet;
    int noise;
    bool is_road, is_loose; /* Loose ground flies up without a slide. */
};

extern const struct surface_spec surface_specs[SURFACE_COUNT];

struct model_spec {
    const char *motto;
    int top_speed, power, grip; /* FINE units per tick; per tick squared for the last two. */
    int lock;                   /* In percent of the usual steering. */
    int mass;
    int rough;  /* Off-road ability: cuts loose ground's penalties by this percentage. */
    int boosts; /* How many it can store. */
    int engine;
};

extern const struct model_spec model_specs[RALLY_MODEL_COUNT];

struct model_spec upgraded_spec(int model, unsigned upgrades);

enum { BRAKE_POWER = FINE(0.125) };

struct footing { /* A surface's multipliers for one car, in percent. */
    int speed, grip, traction;
};

struct footing surface_factors_for(enum surface surface, const struct model_spec *model);

#endif
