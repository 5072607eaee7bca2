/* The tables of ships and guns. */
#include "ships.h"
#include "sheets.h"

const char *const raid_model_names[RAID_MODEL_COUNT] = { "kestrel", "shrike", "bastion" };

enum { NARROW = TURN * 7 / 360 };

/* clang-format off */
const struct model ship_models[RAID_MODEL_COUNT] = {
    [RAID_KESTREL] = { FIX(2.75), FIX(2.5), 100, 0, BOMB_NOVA, 48,
                       { SHEET_SHIP, SHEET_SHIP2 }, SHEET_SHIP_SHADOW },
    [RAID_SHRIKE] = { FIX(3.5), FIX(1.5), 40, 1, BOMB_SPEAR, 64,
                      { SHEET_SHRIKE, SHEET_SHRIKE2 }, SHEET_SHRIKE_SHADOW },
    [RAID_BASTION] = { FIX(2.25), FIX(3.5), 180, 1, BOMB_DOME, SECONDS(3),
                       { SHEET_BASTION, SHEET_BASTION2 }, SHEET_BASTION_SHADOW },
};

#define PULSE ON_WEAPON, WEAPON_PULSE
#define LANCE ON_WEAPON, WEAPON_LANCE
#define SEEKER ON_WEAPON, WEAPON_SEEKER

/* Mount, powers from and to, x, angle, damage, period, flight, range, sheet, frame. */
const struct barrel barrels[] = {
    { PULSE, 1, 2, -4, 0, 2, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 0 },
    { PULSE, 1, 2, 4, 0, 2, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 0 },
    { PULSE, 3, 4, -5, 0, 3, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 1 },
    { PULSE, 3, 4, 5, 0, 3, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 1 },
    { PULSE, 2, 4, -10, -NARROW, 1, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT_WIDE, 1 },
    { PULSE, 2, 4, 10, NARROW, 1, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT_WIDE, 2 },
    { PULSE, 4, 4, -14, -2 * NARROW, 1, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT_WIDE, 0 },
    { PULSE, 4, 4, 14, 2 * NARROW, 1, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT_WIDE, 3 },
    { LANCE, 1, 1, 0, 0, 3, 1, FLIGHT_BEAM, 0, SHEET_LANCE, 0 },
    { LANCE, 2, 2, 0, 0, 4, 1, FLIGHT_BEAM, 0, SHEET_LANCE, 1 },
    { LANCE, 3, 3, 0, 0, 5, 1, FLIGHT_BEAM, 0, SHEET_LANCE, 2 },
    { LANCE, 4, 4, 0, 0, 7, 1, FLIGHT_BEAM, 0, SHEET_LANCE, 3 },
    { SEEKER, 1, 4, 0, 0, 3, 1, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 1 },
    { SEEKER, 1, 4, -12, -3 * NARROW, 5, 4, FLIGHT_HOMING, 0, SHEET_ROCKET, 0 },
    { SEEKER, 2, 4, 12, 3 * NARROW, 5, 4, FLIGHT_HOMING, 0, SHEET_ROCKET, 0 },
    { SEEKER, 3, 4, -16, -8 * NARROW, 5, 4, FLIGHT_HOMING, 0, SHEET_ROCKET, 0 },
    { SEEKER, 4, 4, 16, 8 * NARROW, 5, 4, FLIGHT_HOMING, 0, SHEET_ROCKET, 0 },

    { ON_MODEL, RAID_SHRIKE, 1, 2, 0, 0, 3, 1, FLIGHT_STRAIGHT, 13, SHEET_SLUG, 0 },
    { ON_MODEL, RAID_SHRIKE, 3, 4, 0, 0, 4, 1, FLIGHT_STRAIGHT, 13, SHEET_SLUG, 1 },
    { ON_MODEL, RAID_BASTION, 1, 2, -18, 0, 2, 2, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 0 },
    { ON_MODEL, RAID_BASTION, 1, 2, 18, 0, 2, 2, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 0 },
    { ON_MODEL, RAID_BASTION, 3, 4, -18, 0, 3, 2, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 1 },
    { ON_MODEL, RAID_BASTION, 3, 4, 18, 0, 3, 2, FLIGHT_STRAIGHT, 0, SHEET_SHOT, 1 },

    { ON_GEAR, RAID_FLANK_GUNS, 1, 4, -12, -TURN * 3 / 32, 2, 2, FLIGHT_STRAIGHT, 0, SHEET_BOLT, 0 },
    { ON_GEAR, RAID_FLANK_GUNS, 1, 4, 12, TURN * 3 / 32, 2, 2, FLIGHT_STRAIGHT, 0, SHEET_BOLT, 0 },
    { ON_GEAR, RAID_FLANK_GUNS, 1, 4, -12, -TURN * 6 / 32, 2, 2, FLIGHT_STRAIGHT, 0, SHEET_BOLT, 0 },
    { ON_GEAR, RAID_FLANK_GUNS, 1, 4, 12, TURN * 6 / 32, 2, 2, FLIGHT_STRAIGHT, 0, SHEET_BOLT, 0 },
    { ON_GEAR, RAID_MORTAR, 1, 4, -10, -NARROW, 5, 5, FLIGHT_LOB, 44, SHEET_BOMBLET, 0 },
    { ON_GEAR, RAID_MORTAR, 1, 4, 10, NARROW, 5, 5, FLIGHT_LOB, 44, SHEET_BOMBLET, 0 },
    { ON_GEAR, RAID_GUN_DRONES, 1, 4, -DRONE_X, 0, 3, 2, FLIGHT_STRAIGHT, 0, SHEET_BOLT, 0 },
    { ON_GEAR, RAID_GUN_DRONES, 1, 4, DRONE_X, 0, 3, 2, FLIGHT_STRAIGHT, 0, SHEET_BOLT, 0 },
};
/* clang-format on */

const int barrel_count = COUNT_OF(barrels);
