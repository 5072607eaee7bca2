/* Raid's sprite sheets: each one's name here, its file in data/raid/sprites, and its frames. */
#ifndef WARPWAY_RAID_SHEETS_H
#define WARPWAY_RAID_SHEETS_H

#include "warpway/world.h"

enum { HEADINGS = 32 };

/* clang-format off */
#define RAID_SHEETS(X) \
    X(SHIP, "ship", 5) \
    X(SHIP_SHADOW, "ship_shadow", 5) \
    X(FLAME, "flame", 4) \
    X(BOOST_FLAME, "boost_flame", 4) \
    X(HITBOX, "hitbox", 2) \
    X(SHIELD, "shield", 4) \
    X(MUZZLE, "muzzle", 2) \
    X(SHOT, "shot", 2) \
    X(SHOT_WIDE, "shot_wide", 4) \
    X(SPARK, "spark", 4) \
    X(NOVA, "nova", 8) \
    X(BULLET, "bullet", 4) \
    X(NEEDLE, "needle", HEADINGS) \
    X(ORB, "orb", 4) \
    X(CHARGE, "charge", 6) \
    X(DART, "dart", HEADINGS) \
    X(DART_SHADOW, "dart_shadow", HEADINGS) \
    X(WASP, "wasp", HEADINGS) \
    X(WASP_SHADOW, "wasp_shadow", HEADINGS) \
    X(SPINNER, "spinner", 8) \
    X(SPINNER_SHADOW, "spinner_shadow", 8) \
    X(GUNSHIP, "gunship", 4) \
    X(GUNSHIP_SHADOW, "gunship_shadow", 4) \
    X(BOMBER, "bomber", 4) \
    X(BOMBER_SHADOW, "bomber_shadow", 4) \
    X(COURIER, "courier", 4) \
    X(COURIER_SHADOW, "courier_shadow", 4) \
    X(TURRET_BASE, "turret_base", 1) \
    X(TURRET_GUN, "turret_gun", HEADINGS) \
    X(FLAK_BASE, "flak_base", 1) \
    X(FLAK_GUN, "flak_gun", 8) \
    X(TANK_HULL, "tank_hull", HEADINGS) \
    X(TANK_GUN, "tank_gun", HEADINGS) \
    X(BOAT, "boat", HEADINGS) \
    X(HANGAR, "hangar", 1) \
    X(FUEL, "fuel", 1) \
    X(RADAR, "radar", 16) \
    X(SILO, "silo", 1) \
    X(DEPOT, "depot", 1) \
    X(TURRET_WRECK, "turret_wreck", 2) \
    X(FLAK_WRECK, "flak_wreck", 2) \
    X(TANK_WRECK, "tank_wreck", 2) \
    X(BOAT_WRECK, "boat_wreck", 2) \
    X(HANGAR_WRECK, "hangar_wreck", 2) \
    X(FUEL_WRECK, "fuel_wreck", 2) \
    X(RADAR_WRECK, "radar_wreck", 2) \
    X(SILO_WRECK, "silo_wreck", 2) \
    X(DEPOT_WRECK, "depot_wreck", 2) \
    X(BOSS_WING_LEFT, "boss_wing_left", 2) \
    X(BOSS_WING_RIGHT, "boss_wing_right", 2) \
    X(BOSS_ENGINE_LEFT, "boss_engine_left", 2) \
    X(BOSS_ENGINE_RIGHT, "boss_engine_right", 2) \
    X(BOSS_HULL, "boss_hull", 3) \
    X(BOSS_SHADOW, "boss_shadow", 4) \
    X(BOSS_FLAME, "boss_flame", 4) \
    X(BOSS_WRECK, "boss_wreck", 1) \
    X(BLAST_SMALL, "blast_small", 10) \
    X(BLAST_MEDIUM, "blast_medium", 12) \
    X(BLAST_LARGE, "blast_large", 14) \
    X(GLOW_FIRE, "glow_fire", 4) \
    X(SHARD, "shard", 8) \
    X(SMOKE, "smoke", 8) \
    X(PICKUP_POWER, "pickup_power", 4) \
    X(PICKUP_BOMB, "pickup_bomb", 4) \
    X(PICKUP_LIFE, "pickup_life", 4) \
    X(MEDAL, "medal", 8) \
    X(WARNING, "warning", 1) \
    X(PLATE, "plate", 1) \
    X(PANEL_WIDE_LEFT, "panel_wide_left", 1) \
    X(PANEL_WIDE_RIGHT, "panel_wide_right", 1) \
    X(PANEL_NARROW_LEFT, "panel_narrow_left", 1) \
    X(PANEL_NARROW_RIGHT, "panel_narrow_right", 1) \
    X(CELL_RED, "cell_red", 2) \
    X(CELL_CYAN, "cell_cyan", 2) \
    X(CELL_LIME, "cell_lime", 2) \
    X(BAR_CYAN, "bar_cyan", 2) \
    X(BAR_GOLD, "bar_gold", 2) \
    X(BAR_LIME, "bar_lime", 2) \
    X(LIFE, "life", 2) \
    X(BLIP, "blip", 4)
/* clang-format on */

enum raid_sheet {
    BEFORE_RAID_SHEETS = FIRST_GAME_SHEET - 1,
#define NAME_SHEET(name, file, frames) SHEET_##name,
    RAID_SHEETS(NAME_SHEET) AFTER_RAID_SHEETS,
    RAID_SHEET_COUNT = AFTER_RAID_SHEETS - FIRST_GAME_SHEET,
};

extern const struct sheet_spec raid_sheets[RAID_SHEET_COUNT];

static inline int frames_in(int sheet)
{
    return raid_sheets[sheet - FIRST_GAME_SHEET].frames;
}

#endif
