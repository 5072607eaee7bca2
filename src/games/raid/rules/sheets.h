/* Raid's sprite sheets: each one's name here, its file in data/raid/sprites, and its frames. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_SHEETS_H
#define WARPWAY_SRC_GAMES_RAID_RULES_SHEETS_H

#include "warpway/world/game.h"

enum { HEADINGS = 32, BEAM_HEADINGS = 64 };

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
    X(HUD_WIDE_LEFT, "hud_wide_left", 1) \
    X(HUD_WIDE_RIGHT, "hud_wide_right", 1) \
    X(HUD_NARROW_LEFT, "hud_narrow_left", 1) \
    X(HUD_NARROW_RIGHT, "hud_narrow_right", 1) \
    X(HUD_TOP, "hud_top", 1) \
    X(HUD_BOTTOM, "hud_bottom", 1) \
    X(HUD_STRIP, "hud_strip", 1) \
    X(CELL_RED, "cell_red", 2) \
    X(CELL_GOLD, "cell_gold", 2) \
    X(CELL_LIME, "cell_lime", 2) \
    X(BAR_GOLD, "bar_gold", 2) \
    X(LIFE, "life", 2) \
    X(SHIP2, "ship2", 5) \
    X(LIFE_SMALL, "life_small", 2) \
    X(LIFE2, "life2", 2) \
    X(LIFE2_SMALL, "life2_small", 2) \
    X(PORTRAIT, "portrait", 1) \
    X(PORTRAIT_SMALL, "portrait_small", 1) \
    X(BARRIER, "barrier", 4) \
    X(LANCE, "lance", 4) \
    X(ROCKET, "rocket", HEADINGS) \
    X(PICKUP_WEAPON, "pickup_weapon", 3) \
    X(PICKUP_SHIELD, "pickup_shield", 4) \
    X(FENCE, "fence", 4) \
    X(WARP, "warp", 8) \
    X(LANCER, "lancer", HEADINGS) \
    X(LANCER_SHADOW, "lancer_shadow", HEADINGS) \
    X(MINE, "mine", 4) \
    X(MINE_SHADOW, "mine_shadow", 4) \
    X(SNIPER, "sniper", HEADINGS) \
    X(SNIPER_SHADOW, "sniper_shadow", HEADINGS) \
    X(HIVE, "hive", 4) \
    X(HIVE_SHADOW, "hive_shadow", 4) \
    X(PHANTOM, "phantom", 4) \
    X(PHANTOM_SHADOW, "phantom_shadow", 4) \
    X(AEGIS, "aegis", 4) \
    X(AEGIS_SHADOW, "aegis_shadow", 4) \
    X(MISSILE, "missile", HEADINGS) \
    X(MISSILE_SHADOW, "missile_shadow", HEADINGS) \
    X(AEGIS_SHIELD, "aegis_shield", 4) \
    X(TOWER, "tower", 2) \
    X(TOWER_WRECK, "tower_wreck", 2) \
    X(PYLON, "pylon", 4) \
    X(PYLON_WRECK, "pylon_wreck", 2) \
    X(HATCH, "hatch", 4) \
    X(HATCH_WRECK, "hatch_wreck", 2) \
    X(VENT, "vent", 4) \
    X(VENT_WRECK, "vent_wreck", 2) \
    X(LAUNCHER, "launcher", HEADINGS) \
    X(LAUNCHER_WRECK, "launcher_wreck", 2) \
    X(TRAIN_ENGINE, "train_engine", HEADINGS) \
    X(TRAIN_WAGON, "train_wagon", HEADINGS) \
    X(TRAIN_WRECK, "train_wreck", 2) \
    X(CRAWLER_HULL, "crawler_hull", 3) \
    X(CRAWLER_SHADOW, "crawler_shadow", 1) \
    X(CRAWLER_WRECK, "crawler_wreck", 1) \
    X(CRAWLER_CANNON, "crawler_cannon", 2) \
    X(CRAWLER_RACK, "crawler_rack", 2) \
    X(WYRM_HULL, "wyrm_hull", 3) \
    X(WYRM_SHADOW, "wyrm_shadow", 1) \
    X(WYRM_WRECK, "wyrm_wreck", 1) \
    X(WYRM_SEGMENT, "wyrm_segment", 2) \
    X(WYRM_SEGMENT_SHADOW, "wyrm_segment_shadow", 1) \
    X(TITAN_HULL, "titan_hull", 3) \
    X(TITAN_SHADOW, "titan_shadow", 1) \
    X(TITAN_WRECK, "titan_wreck", 1) \
    X(TITAN_FURNACE, "titan_furnace", 2) \
    X(TITAN_FIST, "titan_fist", 2) \
    X(TITAN_FIST_SHADOW, "titan_fist_shadow", 1) \
    X(TITAN_LINK, "titan_link", 1) \
    X(WARDEN_HULL, "warden_hull", 3) \
    X(WARDEN_SHADOW, "warden_shadow", 1) \
    X(WARDEN_WRECK, "warden_wreck", 1) \
    X(WARDEN_SATELLITE, "warden_satellite", 2) \
    X(WARDEN_SATELLITE_SHADOW, "warden_satellite_shadow", 1) \
    X(SHRIKE, "shrike", 5) \
    X(SHRIKE2, "shrike2", 5) \
    X(SHRIKE_SHADOW, "shrike_shadow", 5) \
    X(BASTION, "bastion", 5) \
    X(BASTION2, "bastion2", 5) \
    X(BASTION_SHADOW, "bastion_shadow", 5) \
    X(CORE, "core", 1) \
    X(BOLT, "bolt", HEADINGS) \
    X(SLUG, "slug", 2) \
    X(BOMBLET, "bomblet", 4) \
    X(DRONE, "drone", 4) \
    X(GUARD_DRONE, "guard_drone", 4) \
    X(SPEAR, "spear", 4) \
    X(DOME, "dome", 4) \
    X(GRAZE, "graze", 4) \
    X(CRESCENT, "crescent", HEADINGS) \
    X(SEED, "seed", 4) \
    X(DASH, "dash", HEADINGS) \
    X(BEAM, "beam", BEAM_HEADINGS) \
    X(BEAM_DOT, "beam_dot", 2) \
    X(LANE, "lane", 2) \
    X(CULPRIT, "culprit", 4) \
    X(SKIMMER, "skimmer", HEADINGS) \
    X(SKIMMER_SHADOW, "skimmer_shadow", HEADINGS) \
    X(MOTH, "moth", 4) \
    X(MOTH_SHADOW, "moth_shadow", 4) \
    X(COMET, "comet", HEADINGS) \
    X(COMET_SHADOW, "comet_shadow", HEADINGS) \
    X(SEEDER, "seeder", 4) \
    X(SEEDER_SHADOW, "seeder_shadow", 4) \
    X(MANTA, "manta", 4) \
    X(MANTA_SHADOW, "manta_shadow", 4) \
    X(SCORPION, "scorpion", 4) \
    X(SCORPION_SHADOW, "scorpion_shadow", 4) \
    X(OWL, "owl", 4) \
    X(OWL_SHADOW, "owl_shadow", 4) \
    X(CRUCIBLE, "crucible", 4) \
    X(CRUCIBLE_SHADOW, "crucible_shadow", 4) \
    X(SENTINEL, "sentinel", 4) \
    X(SENTINEL_SHADOW, "sentinel_shadow", 4) \
    X(RIPPLE, "ripple", 6) \
    X(CHIP, "chip", 4) \
    X(RELIC, "relic", 8) \
    X(GLINT, "glint", 6) \
    X(SECRET, "secret", 1) \
    X(TAG, "tag", 1) \
    X(RIBBON, "ribbon", 1) \
    X(TIMER_CELL, "timer_cell", 2) \
    X(RANK, "rank", 5) \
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

static inline int heading_frame(int angle)
{
    return wrap(angle + TURN / HEADINGS / 2, TURN) * HEADINGS / TURN;
}

#endif
