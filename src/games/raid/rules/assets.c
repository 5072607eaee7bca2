/* The tables of Raid's sprite sheets and sounds. */
#include "sheets.h"
#include "sounds.h"

#define DESCRIBE_SHEET(name, file, frames) { file, frames },
const struct sheet_spec raid_sheets[RAID_SHEET_COUNT] = { RAID_SHEETS(DESCRIBE_SHEET) };

static const struct sound_spec effects[] = {
    [SOUND_SHOT_PULSE - FIRST_GAME_SOUND] = { "shot_pulse", PRIORITY_LOW },
    [SOUND_SHOT_LANCE - FIRST_GAME_SOUND] = { "shot_lance", PRIORITY_LOW },
    [SOUND_SHOT_ROCKET - FIRST_GAME_SOUND] = { "shot_rocket", PRIORITY_LOW },
    [SOUND_HIT - FIRST_GAME_SOUND] = { "hit", PRIORITY_LOW },
    [SOUND_DEFLECT - FIRST_GAME_SOUND] = { "deflect", PRIORITY_LOW },
    [SOUND_BLAST_SMALL - FIRST_GAME_SOUND] = { "blast_small", PRIORITY_NORMAL },
    [SOUND_BLAST_MEDIUM - FIRST_GAME_SOUND] = { "blast_medium", PRIORITY_NORMAL },
    [SOUND_BLAST_LARGE - FIRST_GAME_SOUND] = { "blast_large", PRIORITY_NORMAL },
    [SOUND_BLAST_BOSS - FIRST_GAME_SOUND] = { "blast_boss", PRIORITY_HIGH },
    [SOUND_ENEMY_SHOT - FIRST_GAME_SOUND] = { "enemy_shot", PRIORITY_LOW },
    [SOUND_ENEMY_HEAVY_SHOT - FIRST_GAME_SOUND] = { "enemy_heavy_shot", PRIORITY_LOW },
    [SOUND_CHARGE - FIRST_GAME_SOUND] = { "charge", PRIORITY_HIGH },
    [SOUND_MISSILE - FIRST_GAME_SOUND] = { "missile", PRIORITY_NORMAL },
    [SOUND_WARP - FIRST_GAME_SOUND] = { "warp", PRIORITY_NORMAL },
    [SOUND_BOMB - FIRST_GAME_SOUND] = { "bomb", PRIORITY_HIGH },
    [SOUND_SHIP_LOST - FIRST_GAME_SOUND] = { "ship_lost", PRIORITY_HIGH },
    [SOUND_SHIELD_LOST - FIRST_GAME_SOUND] = { "shield_lost", PRIORITY_HIGH },
    [SOUND_POWER_UP - FIRST_GAME_SOUND] = { "power_up", PRIORITY_HIGH },
    [SOUND_PICKUP - FIRST_GAME_SOUND] = { "pickup", PRIORITY_NORMAL },
    [SOUND_MEDAL - FIRST_GAME_SOUND] = { "medal", PRIORITY_NORMAL },
    [SOUND_EXTRA_SHIP - FIRST_GAME_SOUND] = { "extra_ship", PRIORITY_HIGH },
    [SOUND_FORMATION - FIRST_GAME_SOUND] = { "formation", PRIORITY_NORMAL },
    [SOUND_WARNING - FIRST_GAME_SOUND] = { "warning", PRIORITY_HIGH },
    [SOUND_BOOST - FIRST_GAME_SOUND] = { "boost", PRIORITY_NORMAL },
    [SOUND_TALLY - FIRST_GAME_SOUND] = { "tally", PRIORITY_NORMAL },
};

const struct sound_set raid_sounds = { effects, COUNT_OF(effects), NULL, 0 };
