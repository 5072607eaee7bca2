/* Handling parameters for each surface and car. */
#include "tuning.h"

const char *const rally_model_names[RALLY_MODEL_COUNT] = { "swift", "bullet", "brute", "hopper" };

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
    /*                                       top speed   power        grip        lock mass rough */
    [RALLY_SWIFT]  = { "SURE AND TIDY",      FINE(3.72), FINE(0.060), FINE(0.050), 100, 10,  10, LOOP_ENGINE_SMALL },
    [RALLY_BULLET] = { "FAST, ON ASPHALT",   FINE(3.85), FINE(0.048), FINE(0.044),  92,  9, -12, LOOP_ENGINE_RACING },
    [RALLY_BRUTE]  = { "HEAVY AND SIDEWAYS", FINE(3.76), FINE(0.072), FINE(0.038), 108, 15,   0, LOOP_ENGINE_BIG },
    [RALLY_HOPPER] = { "HAPPY OFF THE ROAD", FINE(3.60), FINE(0.066), FINE(0.048), 112,  8,  40, LOOP_ENGINE_BUGGY },
};
/* clang-format on */

struct footing surface_factors_for(enum surface surface, const struct model_spec *model)
{
    const struct surface_spec *spec = &surface_specs[surface];
    const int spared = spec->is_loose ? model->rough : 0;
    return (struct footing){ spec->speed + (100 - spec->speed) * spared / 100,
                             spec->grip + (100 - spec->grip) * spared / 100, spec->traction };
}
