/* The five bosses' bodies, and the tactics of each mark. */
#include "boss_plan.h"

#define SEGMENT                                                                                  \
    {                                                                                            \
        { 0, 0 }, { 0, 0 }, { 36, 36 }, 230, SHEET_WYRM_SEGMENT, SHEET_WYRM_SEGMENT_SHADOW, true \
    }
#define SATELLITE                                                     \
    {                                                                 \
        { 0, 78 }, { 0, 0 }, { 32, 32 }, 330, SHEET_WARDEN_SATELLITE, \
            SHEET_WARDEN_SATELLITE_SHADOW, true                       \
    }

/* A part: centre, muzzle, box, health, sheet, shadow, whether it guards a mark 1's core. */
/* clang-format off */
const struct boss_plan boss_plans[BOSS_PLAN_COUNT] = {
    { "condor", BUILT_IN, .home_y = 78, .sway = { 50, 12 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_BOSS_WRECK, .flame = SHEET_BOSS_FLAME,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 46 }, { 46, 76 }, 1400, SHEET_BOSS_HULL, SHEET_BOSS_SHADOW, false },
        { { -68, -4 }, { 10, 22 }, { 42, 36 }, 420, SHEET_BOSS_WING_LEFT, 0, true },
        { { 68, -4 }, { -10, 22 }, { 42, 36 }, 420, SHEET_BOSS_WING_RIGHT, 0, true },
        { { -37, -2 }, { 0, 44 }, { 20, 72 }, 340, SHEET_BOSS_ENGINE_LEFT, 0, false },
        { { 37, -2 }, { 0, 44 }, { 20, 72 }, 340, SHEET_BOSS_ENGINE_RIGHT, 0, false } } },

    { "crawler", FIXED, .home_y = 76, .sway = { 36, 14 }, .shadow_offset = { 5, 6 },
      .wreck = SHEET_CRAWLER_WRECK,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 48 }, { 42, 84 }, 1600, SHEET_CRAWLER_HULL, SHEET_CRAWLER_SHADOW, false },
        { { -66, 10 }, { 0, 24 }, { 36, 46 }, 480, SHEET_CRAWLER_CANNON, 0, true },
        { { 66, 10 }, { 0, 24 }, { 36, 46 }, 480, SHEET_CRAWLER_CANNON, 0, true },
        { { -35, -4 }, { 0, 8 }, { 22, 34 }, 340, SHEET_CRAWLER_RACK, 0, false },
        { { 35, -4 }, { 0, 8 }, { 22, 34 }, 340, SHEET_CRAWLER_RACK, 0, false } } },

    { "wyrm", TRAILING, .home_y = 100, .sway = { 96, 44 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_WYRM_WRECK,
      .part_count = 7, .parts = {
        { { 0, 0 }, { 0, 38 }, { 52, 60 }, 1300, SHEET_WYRM_HULL, SHEET_WYRM_SHADOW, false },
        SEGMENT, SEGMENT, SEGMENT, SEGMENT, SEGMENT, SEGMENT } },

    { "titan", FIXED, .home_y = 72, .sway = { 30, 10 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_TITAN_WRECK, .link = SHEET_TITAN_LINK,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 20 }, { 50, 80 }, 1900, SHEET_TITAN_HULL, SHEET_TITAN_SHADOW, false },
        { { -92, 30 }, { 0, 20 }, { 44, 46 }, 460, SHEET_TITAN_FIST,
          SHEET_TITAN_FIST_SHADOW, true },
        { { 92, 30 }, { 0, 20 }, { 44, 46 }, 460, SHEET_TITAN_FIST,
          SHEET_TITAN_FIST_SHADOW, true },
        { { -42, -8 }, { 0, 12 }, { 28, 36 }, 400, SHEET_TITAN_FURNACE, 0, false },
        { { 42, -8 }, { 0, 12 }, { 28, 36 }, 400, SHEET_TITAN_FURNACE, 0, false } } },

    { "warden", ORBITING, .home_y = 112, .sway = { 36, 8 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_WARDEN_WRECK,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 0 }, { 72, 72 }, 3000, SHEET_WARDEN_HULL, SHEET_WARDEN_SHADOW, false },
        SATELLITE, SATELLITE, SATELLITE, SATELLITE } },
};
/* clang-format on */

const struct tactic *const boss_tactics[MARK_COUNT][BOSS_PLAN_COUNT] = {
    { &condor_siege, &crawler_siege, &wyrm_siege, &titan_siege, &warden_siege },
    { &condor_dives, &crawler_charges, &wyrm_burrows, &titan_overheats, &warden_warps },
};
