/* The five bosses' parts and attack schedules. */
#include "boss_plan.h"

enum {
    ARMOURED = WHILE_ARMOURED,
    OPEN = WHILE_OPEN,
    ENRAGED = WHILE_ENRAGED,
    HULL = 1 << CORE,
    OUTER = 1 << 1 | 1 << 2,
    INNER = 1 << 3 | 1 << 4,
    EVERY_PART = (1 << PART_MAX) - 2,
};

#define DEGREES(degrees) ((degrees)*TURN / 360)
#define MORE(volleys, ticks) .more_volleys = (volleys), .interval = (ticks)
#define AIMED .is_aimed = true
#define SEGMENT                                                                                  \
    {                                                                                            \
        { 0, 0 }, { 0, 0 }, { 36, 36 }, 230, SHEET_WYRM_SEGMENT, SHEET_WYRM_SEGMENT_SHADOW, true \
    }
#define SATELLITE                                                     \
    {                                                                 \
        { 0, 78 }, { 0, 0 }, { 32, 32 }, 330, SHEET_WARDEN_SATELLITE, \
            SHEET_WARDEN_SATELLITE_SHADOW, true                       \
    }

/* A part:     centre, muzzle, box, health, sheet, shadow, whether it guards the core.
 * An attack:  phases, parts, beat, projectile, count, angle between (0 for a ring). */
/* clang-format off */
const struct boss_plan boss_plans[BOSS_PLAN_COUNT] = {
    { "condor", BUILT_IN, .home_y = 78, .sway = { 50, 12 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_BOSS_WRECK, .flame = SHEET_BOSS_FLAME,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 46 }, { 46, 76 }, 1400, SHEET_BOSS_HULL, SHEET_BOSS_SHADOW, false },
        { { -68, -4 }, { 10, 22 }, { 42, 36 }, 420, SHEET_BOSS_WING_LEFT, 0, true },
        { { 68, -4 }, { -10, 22 }, { 42, 36 }, 420, SHEET_BOSS_WING_RIGHT, 0, true },
        { { -37, -2 }, { 0, 44 }, { 20, 72 }, 340, SHEET_BOSS_ENGINE_LEFT, 0, false },
        { { 37, -2 }, { 0, 44 }, { 20, 72 }, 340, SHEET_BOSS_ENGINE_RIGHT, 0, false } },
      .attacks = {
        { ARMOURED, OUTER, 30, BULLET_NEEDLE, 1, 1, MORE(4, 5), .stagger = 40, AIMED },
        { ARMOURED | OPEN, INNER, 140, BULLET_ORB, 3, DEGREES(40), AIMED },
        { ARMOURED, HULL, 200, BULLET_ROUND, 9, DEGREES(18), MORE(1, 20), .spin = DEGREES(9) },
        { OPEN, HULL, 30, BULLET_ROUND, 5, 0, MORE(11, 8), .spin = DEGREES(11) },
        { OPEN, HULL, 210, BULLET_NEEDLE, 1, 1, MORE(4, 5), AIMED },
        { ENRAGED, HULL, 50, BULLET_ROUND, 18, 0, MORE(2, 26), .spin = DEGREES(10) },
        { ENRAGED, HULL, 160, BULLET_NEEDLE, 3, DEGREES(26), MORE(4, 5), AIMED },
        { ENRAGED, HULL, 225, BULLET_ORB, 4, DEGREES(30), AIMED } } },

    { "crawler", FIXED, .home_y = 76, .sway = { 36, 14 }, .shadow_offset = { 5, 6 },
      .wreck = SHEET_CRAWLER_WRECK,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 48 }, { 42, 84 }, 1600, SHEET_CRAWLER_HULL, SHEET_CRAWLER_SHADOW, false },
        { { -66, 10 }, { 0, 24 }, { 36, 46 }, 480, SHEET_CRAWLER_CANNON, 0, true },
        { { 66, 10 }, { 0, 24 }, { 36, 46 }, 480, SHEET_CRAWLER_CANNON, 0, true },
        { { -35, -4 }, { 0, 8 }, { 22, 34 }, 340, SHEET_CRAWLER_RACK, 0, false },
        { { 35, -4 }, { 0, 8 }, { 22, 34 }, 340, SHEET_CRAWLER_RACK, 0, false } },
      .attacks = {
        { ARMOURED, OUTER, 30, BULLET_ORB, 3, DEGREES(22), MORE(1, 16), .stagger = 50, AIMED },
        { ARMOURED | OPEN, INNER, 130, LAUNCH_MISSILE, 1, 1, MORE(1, 20), .angle = DEGREES(-50) },
        { ARMOURED, HULL, 180, BULLET_NEEDLE, 2, DEGREES(24), MORE(10, 6),
          .angle = DEGREES(-45), .spin = DEGREES(9) },
        { OPEN, HULL, 30, BULLET_ROUND, 11, DEGREES(15), MORE(3, 22), .spin = DEGREES(5) },
        { OPEN | ENRAGED, HULL, 200, BULLET_NEEDLE, 3, DEGREES(20), MORE(5, 5), AIMED },
        { ENRAGED, HULL, 30, BULLET_NEEDLE, 4, DEGREES(36), MORE(13, 6),
          .angle = DEGREES(30), .spin = DEGREES(-5) },
        { ENRAGED, HULL, 140, LAUNCH_MISSILE, 2, DEGREES(130), MORE(1, 18) },
        { ENRAGED, HULL, 170, BULLET_ORB, 14, 0, AIMED } } },

    { "wyrm", TRAILING, .home_y = 100, .sway = { 96, 44 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_WYRM_WRECK,
      .part_count = 7, .parts = {
        { { 0, 0 }, { 0, 38 }, { 52, 60 }, 1300, SHEET_WYRM_HULL, SHEET_WYRM_SHADOW, false },
        SEGMENT, SEGMENT, SEGMENT, SEGMENT, SEGMENT, SEGMENT },
      .attacks = {
        { ARMOURED, EVERY_PART, 30, BULLET_ROUND, 3, DEGREES(20), .stagger = 20, AIMED },
        { ARMOURED | OPEN, HULL, 180, BULLET_EMBER, 2, DEGREES(28), MORE(11, 5),
          .angle = DEGREES(-30), .spin = DEGREES(7) },
        { OPEN, HULL, 30, BULLET_NEEDLE, 14, 0, MORE(3, 20), .spin = DEGREES(13) },
        { OPEN | ENRAGED, HULL, 130, BULLET_RAIL, 1, 1, MORE(4, 3), AIMED },
        { ENRAGED, HULL, 28, BULLET_ROUND, 6, 0, MORE(13, 6), .spin = DEGREES(14) },
        { ENRAGED, HULL, 175, BULLET_NEEDLE, 5, DEGREES(20), MORE(3, 14), AIMED,
          .spin = DEGREES(4) } } },

    { "titan", FIXED, .home_y = 72, .sway = { 30, 10 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_TITAN_WRECK, .link = SHEET_TITAN_LINK,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 20 }, { 50, 80 }, 1900, SHEET_TITAN_HULL, SHEET_TITAN_SHADOW, false },
        { { -92, 30 }, { 0, 20 }, { 44, 46 }, 460, SHEET_TITAN_FIST,
          SHEET_TITAN_FIST_SHADOW, true },
        { { 92, 30 }, { 0, 20 }, { 44, 46 }, 460, SHEET_TITAN_FIST,
          SHEET_TITAN_FIST_SHADOW, true },
        { { -42, -8 }, { 0, 12 }, { 28, 36 }, 400, SHEET_TITAN_FURNACE, 0, false },
        { { 42, -8 }, { 0, 12 }, { 28, 36 }, 400, SHEET_TITAN_FURNACE, 0, false } },
      .attacks = {
        { ARMOURED, OUTER, 30, LUNGE, 1, 1, .stagger = 120, AIMED },
        { ARMOURED | OPEN, INNER, 80, BULLET_EMBER, 2, DEGREES(34), MORE(8, 6),
          .angle = DEGREES(-40), .spin = DEGREES(9) },
        { ARMOURED, HULL, 200, BULLET_NEEDLE, 5, DEGREES(18), MORE(3, 8), AIMED },
        { OPEN, HULL, 26, BULLET_ORB, 16, 0, MORE(1, 28), .spin = DEGREES(11) },
        { OPEN | ENRAGED, HULL, 160, BULLET_NEEDLE, 5, DEGREES(22), MORE(5, 6), AIMED },
        { OPEN | ENRAGED, HULL, 225, LAUNCH_DART, 3, DEGREES(25), AIMED },
        { ENRAGED, HULL, 26, BULLET_ROUND, 6, 0, MORE(15, 7), .spin = DEGREES(10) },
        { ENRAGED, HULL, 26, BULLET_EMBER, 5, 0, MORE(10, 10), .spin = DEGREES(-13) } } },

    { "warden", ORBITING, .home_y = 112, .sway = { 36, 8 }, .shadow_offset = { 15, 24 },
      .wreck = SHEET_WARDEN_WRECK,
      .part_count = 5, .parts = {
        { { 0, 0 }, { 0, 0 }, { 72, 72 }, 3000, SHEET_WARDEN_HULL, SHEET_WARDEN_SHADOW, false },
        SATELLITE, SATELLITE, SATELLITE, SATELLITE },
      .attacks = {
        { ARMOURED, EVERY_PART, 26, BULLET_NEEDLE, 3, DEGREES(18), MORE(2, 6),
          .stagger = 36, AIMED },
        { ARMOURED, HULL, 175, BULLET_ROUND, 22, 0, MORE(2, 22), .spin = DEGREES(8) },
        { OPEN, HULL, 26, BULLET_ROUND, 7, 0, MORE(15, 8), .spin = DEGREES(9) },
        { OPEN, HULL, 90, BULLET_RAIL, 1, 1, MORE(4, 3), AIMED },
        { OPEN, HULL, 180, BULLET_ORB, 18, 0, MORE(1, 24), .spin = DEGREES(10) },
        { OPEN | ENRAGED, HULL, 230, LAUNCH_MISSILE, 2, DEGREES(170), MORE(0, 1) },
        { ENRAGED, HULL, 26, BULLET_ROUND, 6, 0, MORE(19, 8), .spin = DEGREES(8) },
        { ENRAGED, HULL, 30, BULLET_NEEDLE, 6, 0, MORE(14, 10), .spin = DEGREES(-11) },
        { ENRAGED, HULL, 205, BULLET_RAIL, 3, DEGREES(24), MORE(4, 3), AIMED } } },
};
/* clang-format on */
