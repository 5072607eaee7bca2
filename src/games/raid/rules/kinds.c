/* The table of enemy kinds: stats, behaviours and sheets. */
#include "behaviours.h"

/* clang-format off */
#define MIDBOSS(name, points, sheet, plan) { \
    name, IN_AIR, .health = (points), .score = 5000, .box = { 76, 48 }, .speed = FIX(1.6), \
    .turn = 12, .blast = BLAST_LARGE, .move = hold_post, .attack = fire_on_schedule, \
    .die = scatter_medals, .midboss = &(plan), .body = (sheet), .shadow = sheet##_SHADOW }

const struct enemy_kind enemy_kinds[KIND_COUNT] = {
    [KIND_DART] = {
        "dart", IN_AIR, .health = 2, .score = 50, .box = { 20, 20 },
        .speed = FIX(2.6), .turn = 13,
        .move = fly, .body = SHEET_DART, .shadow = SHEET_DART_SHADOW },
    [KIND_WASP] = {
        "wasp", IN_AIR, .health = 6, .score = 120, .box = { 28, 26 }, .speed = FIX(1.8), .turn = 9,
        .blast = BLAST_MEDIUM, .move = fly, .attack = snipe,
        .body = SHEET_WASP, .shadow = SHEET_WASP_SHADOW },
    [KIND_SPINNER] = {
        "spinner", IN_AIR, .health = 14, .score = 200, .box = { 24, 24 }, .speed = FIX(0.9),
        .turn = 2, .blast = BLAST_MEDIUM, .move = home_in, .attack = burst_on_timer,
        .body = SHEET_SPINNER, .shadow = SHEET_SPINNER_SHADOW },
    [KIND_GUNSHIP] = {
        "gunship", IN_AIR, .health = 170, .score = 1000, .box = { 54, 36 }, .speed = FIX(1.2),
        .turn = 12, .blast = BLAST_LARGE, .move = fly, .attack = fire_fans, .die = drop_medal,
        .body = SHEET_GUNSHIP, .shadow = SHEET_GUNSHIP_SHADOW },
    [KIND_BOMBER] = {
        "bomber", IN_AIR, .health = 420, .score = 3000, .box = { 88, 40 }, .speed = FIX(0.5),
        .turn = 2, .blast = BLAST_LARGE, .move = fly, .attack = fire_streams, .die = drop_medal,
        .body = SHEET_BOMBER, .shadow = SHEET_BOMBER_SHADOW },
    [KIND_COURIER] = {
        "courier", IN_AIR, .health = 10, .score = 200, .box = { 36, 32 }, .speed = FIX(0.9),
        .turn = 5, .blast = BLAST_MEDIUM, .move = fly,
        .body = SHEET_COURIER, .shadow = SHEET_COURIER_SHADOW },
    [KIND_LANCER] = {
        "lancer", IN_AIR, .health = 16, .score = 250, .box = { 24, 26 }, .speed = FIX(2.4),
        .turn = 12, .blast = BLAST_MEDIUM, .move = hover_then_ram,
        .body = SHEET_LANCER, .shadow = SHEET_LANCER_SHADOW },
    [KIND_MINE] = {
        "mine", ANCHORED, .health = 6, .score = 60, .box = { 20, 20 }, .die = fire_revenge_shot,
        .body = SHEET_MINE, .shadow = SHEET_MINE_SHADOW },
    [KIND_SNIPER] = {
        "sniper", IN_AIR, .health = 100, .score = 800, .box = { 34, 32 }, .speed = FIX(1.4),
        .turn = 12, .blast = BLAST_MEDIUM, .move = fly, .attack = fire_railgun, .die = drop_medal,
        .body = SHEET_SNIPER, .shadow = SHEET_SNIPER_SHADOW, .faces_aim = true },
    [KIND_HIVE] = {
        "hive", IN_AIR, .health = 520, .score = 4000, .box = { 76, 56 }, .speed = FIX(0.4),
        .turn = 2, .blast = BLAST_LARGE, .move = fly, .attack = launch_darts, .die = drop_medal,
        .body = SHEET_HIVE, .shadow = SHEET_HIVE_SHADOW },
    [KIND_PHANTOM] = {
        "phantom", IN_AIR, .health = 70, .score = 1200, .box = { 34, 28 }, .blast = BLAST_MEDIUM,
        .move = teleport_along_path, .die = drop_medal,
        .body = SHEET_PHANTOM, .shadow = SHEET_PHANTOM_SHADOW },
    [KIND_AEGIS] = {
        "aegis", IN_AIR, .health = 150, .score = 1500, .box = { 44, 40 }, .speed = FIX(1.2),
        .turn = 12, .blast = BLAST_LARGE, .move = fly, .attack = sweep_when_unshielded,
        .die = drop_medal, .body = SHEET_AEGIS, .shadow = SHEET_AEGIS_SHADOW },
    [KIND_SKIMMER] = {
        "skimmer", IN_AIR, .health = 2, .score = 70, .box = { 22, 20 }, .speed = FIX(2.3),
        .turn = 13, .move = fly, .attack = fire_in_passing,
        .body = SHEET_SKIMMER, .shadow = SHEET_SKIMMER_SHADOW },
    [KIND_MOTH] = {
        "moth", IN_AIR, .health = 4, .score = 90, .box = { 26, 22 }, .speed = FIX(1.5), .turn = 9,
        .move = flutter, .attack = fire_hooks, .body = SHEET_MOTH, .shadow = SHEET_MOTH_SHADOW },
    [KIND_COMET] = {
        "comet", IN_AIR, .health = 3, .score = 90, .box = { 22, 22 }, .speed = FIX(3), .turn = 15,
        .move = fly, .attack = fire_in_passing, .body = SHEET_COMET, .shadow = SHEET_COMET_SHADOW },
    [KIND_SEEDER] = {
        "seeder", IN_AIR, .health = 18, .score = 220, .box = { 28, 26 }, .speed = FIX(1), .turn = 6,
        .blast = BLAST_MEDIUM, .move = fly, .attack = lob_seeds,
        .body = SHEET_SEEDER, .shadow = SHEET_SEEDER_SHADOW },
    [KIND_MANTA] = MIDBOSS("manta", 520, SHEET_MANTA, manta_plan),
    [KIND_SCORPION] = MIDBOSS("scorpion", 620, SHEET_SCORPION, scorpion_plan),
    [KIND_OWL] = MIDBOSS("owl", 820, SHEET_OWL, owl_plan),
    [KIND_CRUCIBLE] = MIDBOSS("crucible", 1000, SHEET_CRUCIBLE, crucible_plan),
    [KIND_SENTINEL] = MIDBOSS("sentinel", 1000, SHEET_SENTINEL, sentinel_plan),
    [KIND_MISSILE] = {
        NULL, IN_AIR, .health = 2, .score = 20, .box = { 14, 14 }, .speed = FIX(1.9), .turn = 5,
        .move = home_in, .body = SHEET_MISSILE, .shadow = SHEET_MISSILE_SHADOW },

    [KIND_TURRET] = {
        "turret", ON_GROUND, .health = 26, .score = 200, .box = { 26, 26 }, .blast = BLAST_MEDIUM,
        .attack = fire_pairs,
        .body = SHEET_TURRET_BASE, .gun = SHEET_TURRET_GUN, .wreck = SHEET_TURRET_WRECK },
    [KIND_FLAK] = {
        "flak", ON_GROUND, .health = 90, .score = 600, .box = { 36, 36 }, .blast = BLAST_LARGE,
        .attack = fire_rings, .die = drop_medal,
        .body = SHEET_FLAK_BASE, .gun = SHEET_FLAK_GUN, .wreck = SHEET_FLAK_WRECK },
    [KIND_HATCH] = {
        "hatch", ON_GROUND, .health = 18, .score = 250, .box = { 26, 26 }, .blast = BLAST_MEDIUM,
        .attack = pop_up_and_fire,
        .body = SHEET_HATCH, .wreck = SHEET_HATCH_WRECK, .has_poses = true },
    [KIND_VENT] = {
        "vent", ON_GROUND, .health = 70, .score = 500, .box = { 30, 30 }, .blast = BLAST_LARGE,
        .attack = erupt, .die = drop_medal,
        .body = SHEET_VENT, .wreck = SHEET_VENT_WRECK, .has_poses = true },
    [KIND_TANK] = {
        "tank", ON_GROUND, .health = 16, .score = 150, .box = { 24, 24 }, .speed = FIX(0.5),
        .turn = 12, .blast = BLAST_MEDIUM, .move = drive, .attack = fire_cannon,
        .body = SHEET_TANK_HULL, .gun = SHEET_TANK_GUN, .wreck = SHEET_TANK_WRECK },
    [KIND_BOAT] = {
        "boat", ON_GROUND, .health = 30, .score = 300, .box = { 28, 34 }, .speed = FIX(0.6),
        .turn = 5, .blast = BLAST_MEDIUM, .move = drive, .attack = fire_cannon,
        .body = SHEET_BOAT, .gun = SHEET_TANK_GUN, .wreck = SHEET_BOAT_WRECK },
    [KIND_LAUNCHER] = {
        "launcher", ON_GROUND, .health = 44, .score = 450, .box = { 28, 28 }, .speed = FIX(0.4),
        .turn = 10, .blast = BLAST_MEDIUM, .move = drive, .attack = launch_missiles,
        .body = SHEET_LAUNCHER, .wreck = SHEET_LAUNCHER_WRECK },
    [KIND_TRAIN] = {
        "train", ON_GROUND, .health = 26, .score = 250, .box = { 28, 28 }, .speed = FIX(1.2),
        .turn = 10, .blast = BLAST_MEDIUM, .move = drive, .attack = fire_broadsides,
        .body = SHEET_TRAIN_WAGON, .leader = SHEET_TRAIN_ENGINE, .wreck = SHEET_TRAIN_WRECK },
    [KIND_TOWER] = {
        "tower", TALL, .health = 110, .score = 400, .box = { 30, 30 }, .blast = BLAST_LARGE,
        .body = SHEET_TOWER, .wreck = SHEET_TOWER_WRECK },
    [KIND_PYLON] = {
        "pylon", TALL, .health = 80, .score = 700, .box = { 26, 26 }, .blast = BLAST_LARGE,
        .attack = raise_fence, .die = drop_medal, .body = SHEET_PYLON, .wreck = SHEET_PYLON_WRECK },
    [KIND_HANGAR] = {
        "hangar", ON_GROUND, .health = 44, .score = 300, .box = { 36, 44 }, .blast = BLAST_LARGE,
        .die = drop_medal, .body = SHEET_HANGAR, .wreck = SHEET_HANGAR_WRECK },
    [KIND_FUEL] = {
        "fuel", ON_GROUND, .health = 10, .score = 100, .box = { 22, 22 }, .blast = BLAST_MEDIUM,
        .die = ignite_neighbours, .body = SHEET_FUEL, .wreck = SHEET_FUEL_WRECK },
    [KIND_RADAR] = {
        "radar", ON_GROUND, .health = 28, .score = 400, .box = { 40, 28 }, .blast = BLAST_MEDIUM,
        .die = drop_medal, .body = SHEET_RADAR, .wreck = SHEET_RADAR_WRECK },
    [KIND_SILO] = {
        "silo", ON_GROUND, .health = 36, .score = 400, .box = { 30, 30 }, .blast = BLAST_LARGE,
        .die = drop_medal, .body = SHEET_SILO, .wreck = SHEET_SILO_WRECK },
    [KIND_DEPOT] = {
        "depot", ON_GROUND, .health = 32, .score = 250, .box = { 44, 28 }, .blast = BLAST_MEDIUM,
        .die = drop_medal, .body = SHEET_DEPOT, .wreck = SHEET_DEPOT_WRECK },
    [KIND_SECRET] = { "secret", ON_GROUND, .health = 1, .box = { 20, 20 }, .move = await_discovery },

    /* boss.c moves and arms these, and show_boss.c draws them. */
    [KIND_BOSS_PART] = { .score = 3000, .blast = BLAST_LARGE },
};
/* clang-format on */
