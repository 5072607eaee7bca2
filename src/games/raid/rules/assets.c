/* The tables of Raid's sprite sheets and sounds, and which sheets a level needs. */
#include "show.h"

#define DESCRIBE_SHEET(name, file, frames) { file, frames },
const struct sheet_spec raid_sheets[RAID_SHEET_COUNT] = { RAID_SHEETS(DESCRIBE_SHEET) };

static const struct sound_spec effects[] = {
    [RAID_SOUND_BUY - FIRST_GAME_SOUND] = { "buy", PRIORITY_HIGH },
    [RAID_SOUND_REFUSE - FIRST_GAME_SOUND] = { "refuse", PRIORITY_HIGH },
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
    [SOUND_GRAZE - FIRST_GAME_SOUND] = { "graze", PRIORITY_LOW },
    [SOUND_BEAM - FIRST_GAME_SOUND] = { "beam", PRIORITY_HIGH },
    [SOUND_SPLIT - FIRST_GAME_SOUND] = { "split", PRIORITY_LOW },
    [SOUND_STRUCK - FIRST_GAME_SOUND] = { "struck", PRIORITY_HIGH },
    [SOUND_SECRET - FIRST_GAME_SOUND] = { "secret", PRIORITY_HIGH },
    [SOUND_RELIC - FIRST_GAME_SOUND] = { "relic", PRIORITY_HIGH },
    [SOUND_CLOCK - FIRST_GAME_SOUND] = { "clock", PRIORITY_NORMAL },
    [SOUND_STAMP - FIRST_GAME_SOUND] = { "stamp", PRIORITY_HIGH },
};

const struct sound_set raid_sounds = { effects, COUNT_OF(effects), NULL, 0 };

static bool kind_has(const struct enemy_kind *kind, int sheet)
{
    return sheet == kind->body || sheet == kind->leader || sheet == kind->gun ||
           sheet == kind->shadow || sheet == kind->wreck;
}

static bool boss_has(const struct boss_plan *plan, int sheet)
{
    bool has = sheet == plan->wreck || sheet == plan->link || sheet == plan->flame;
    for (int i = 0; i < plan->part_count; i++)
        has |= sheet == plan->parts[i].sheet || sheet == plan->parts[i].shadow;
    return has;
}

/* A level has one boss and some of the enemies, and loading the rest would only take time. */
bool raid_uses_sheet(const void *state, const struct layout *layout, int sheet)
{
    const struct raid *raid = state;
    bool is_optional = sheet >= SHEET_HUD_WIDE_LEFT && sheet <= SHEET_HUD_STRIP;
    bool is_wanted = sheet == layout->panels[0].sheet || sheet == layout->panels[1].sheet;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const bool has = kind_has(&enemy_kinds[kind], sheet);
        is_optional |= has;
        is_wanted |= has && raid->census.has_kind[kind];
    }
    for (const struct boss_plan *plan = boss_plans; plan < boss_plans + BOSS_PLAN_COUNT; plan++) {
        is_optional |= boss_has(plan, sheet);
        is_wanted |= boss_has(plan, sheet) && plan == raid->script.boss;
    }
    return is_wanted || !is_optional;
}
