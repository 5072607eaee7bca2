/* A level's objects, checked and put in the order in which the view meets them. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_SCRIPT_H
#define WARPWAY_SRC_GAMES_RAID_RULES_SCRIPT_H

#include "kinds.h"
#include "warpway/levels/validate.h"

enum { VIEW_W = 288, VIEW_H = 360, LAUNCH_DISTANCE = 200 /* Of space, before the map. */ };

enum pickup_kind {
    PICKUP_POWER,
    PICKUP_WEAPON,
    PICKUP_SHIELD,
    PICKUP_BOMB,
    PICKUP_LIFE,
    PICKUP_MEDAL,
    PICKUP_CHIP,
    PICKUP_SWAP,
    PICKUP_RELIC,
    PICKUP_NONE
};

struct spawn {
    int camera_y; /* It starts when the view's top edge gets here. */
    enum kind kind;
    const struct level_object *object;
    int count, gap, spread, stay;
    enum pickup_kind drop;
    enum difficulty min_difficulty;
    bool is_out_of_sight; /* It has had a warning for that. */
};

enum { NAME_LENGTH_MAX = 16, BOOST_MAX = 8, POWER_MAX = 4 };

struct script {
    char name[NAME_LENGTH_MAX + 1], boss_name[NAME_LENGTH_MAX + 1];
    int length; /* Of the map. */
    int top;    /* The y of its top edge in Tiled. */
    struct spawn *spawns;
    int spawn_count;
    const struct boss_plan *boss; /* Or NULL. */
    const struct tactic *tactic;
    int boss_time_limit; /* In ticks, or 0 for none. */
    int boss_y, hold_y;
    int hold_line; /* Or 0. */
    struct span {
        int top, bottom;
    } boosts[BOOST_MAX];
    int boost_count;
    const char *music;
    int tempo;       /* Enemy fire rate, in percent. */
    int start_power; /* For a game that begins here. */
    int has_stars;   /* Stars show through holes in the map, not only past its ends. */
};

void script_describe(struct schema *schema);
/* The script is allocated from the validation's arena, and is valid only if validation passes. */
void script_read(struct validation *validation, struct script *script);

#endif
