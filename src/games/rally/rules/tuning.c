/* Handling parameters for each surface and car. */
#include "tuning.h"

const char *const rally_model_names[RALLY_MODEL_COUNT] = { "swift",  "bullet", "brute",
                                                           "hopper", "minnow", "mammoth" };

/* clang-format off */
const struct surface_spec surface_specs[SURFACE_COUNT] = {
    /*                                       speed grip pull decal           puff             noise        road   loose */
    [SURFACE_ASPHALT]     = { "asphalt",     100, 100, 100, SHEET_SKID,     SHEET_SMOKE,     LOOP_SQUEAL, true,  false },
    [SURFACE_DIRT]        = { "dirt",         94,  74,  90, SHEET_RUT,      SHEET_DUST,      LOOP_GRAVEL, true,  true  },
    [SURFACE_PACKED_SNOW] = { "packed_snow",  92,  60,  78, SHEET_SNOW_RUT, SHEET_POWDER,    LOOP_GRAVEL, true,  true  },
    [SURFACE_GRASS]       = { "grass",        62,  66,  80, SHEET_RUT,      SHEET_CLIPPINGS, LOOP_GRAVEL, false, true  },
    [SURFACE_SAND]        = { "sand",         52,  78,  80, SHEET_RUT,      SHEET_DUST,      LOOP_GRAVEL, false, true  },
    [SURFACE_SNOW]        = { "snow",         46,  64,  70, SHEET_SNOW_RUT, SHEET_POWDER,    LOOP_GRAVEL, false, true  },
    [SURFACE_ICE]         = { "ice",         100,  22,  55, SHEET_SNOW_RUT, SHEET_POWDER,    LOOP_GRAVEL, true,  false },
    [SURFACE_WATER]       = { "water",        34,  60,  70, NO_SHEET,       SHEET_SPRAY,     LOOP_WATER,  false, true  },
    [SURFACE_OIL]         = { "oil",         100,  10,  30, SHEET_SKID,     NO_SHEET,        LOOP_SQUEAL, false, false },
    [SURFACE_SOLID]       = { "solid",       100, 100, 100, NO_SHEET,       NO_SHEET,        LOOP_GRAVEL, false, false },
};

const struct model_spec model_specs[RALLY_MODEL_COUNT] = {
    /*                                         top speed   power        grip         lock mass rough boosts */
    [RALLY_SWIFT]   = { "SURE AND TIDY",       FINE(4.72), FINE(0.070), FINE(0.053), 100, 10,  14,   2, LOOP_ENGINE_SMALL },
    [RALLY_BULLET]  = { "FAST, ON ASPHALT",    FINE(5.00), FINE(0.062), FINE(0.054),  94,  9, -14,   2, LOOP_ENGINE_RACING },
    [RALLY_BRUTE]   = { "HEAVY AND SIDEWAYS",  FINE(4.66), FINE(0.096), FINE(0.053), 112, 15,   2,   3, LOOP_ENGINE_BIG },
    [RALLY_HOPPER]  = { "HAPPY OFF THE ROAD",  FINE(4.35), FINE(0.076), FINE(0.052), 112,  8,  42,   2, LOOP_ENGINE_BUGGY },
    [RALLY_MINNOW]  = { "LIGHT, LOVES A BEND", FINE(4.25), FINE(0.074), FINE(0.064), 116,  6,  -8,   1, LOOP_ENGINE_SMALL },
    [RALLY_MAMMOTH] = { "STOPS FOR NOBODY",    FINE(4.80), FINE(0.062), FINE(0.048),  96, 24,  42,   3, LOOP_ENGINE_BIG },
};
/* clang-format on */

/* Every upgrade is a net gain. */
struct model_spec upgraded_spec(int model, unsigned upgrades)
{
    static const struct {
        int top_speed, power, grip; /* In percent. */
        int mass, rough, boosts;
    } changes[RALLY_UPGRADE_COUNT] = {
        [RALLY_LONG_GEARS] = { .top_speed = 9, .power = -2 },
        [RALLY_SHORT_GEARS] = { .top_speed = -1, .power = 32 },
        [RALLY_SLICKS] = { .grip = 14, .rough = -20 },
        [RALLY_STUDS] = { .grip = 2, .rough = 35 },
        [RALLY_BIG_BOTTLE] = { .boosts = 2 },
        [RALLY_BULL_BAR] = { .mass = 12 },
    };
    struct model_spec spec = model_specs[model];
    for (int i = 0; upgrades >> i; i++) {
        if (!(upgrades >> i & 1))
            continue;
        spec.top_speed = percent_of(spec.top_speed, 100 + changes[i].top_speed);
        spec.power = percent_of(spec.power, 100 + changes[i].power);
        spec.grip = percent_of(spec.grip, 100 + changes[i].grip);
        spec.mass += changes[i].mass;
        spec.rough += changes[i].rough;
        spec.boosts += changes[i].boosts;
    }
    return spec;
}

struct footing surface_factors_for(enum surface surface, const struct model_spec *model)
{
    const struct surface_spec *spec = &surface_specs[surface];
    const int spared = spec->is_loose ? model->rough : 0;
    return (struct footing){ spec->speed + (100 - spec->speed) * spared / 100,
                             spec->grip + (100 - spec->grip) * spared / 100, spec->traction };
}
