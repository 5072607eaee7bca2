/* Raid, the vertical shooter. */
#ifndef WARPWAY_GAMES_RAID_RULES_H
#define WARPWAY_GAMES_RAID_RULES_H

#include "warpway/world/game.h"

extern const struct game raid_game;

enum raid_model { RAID_KESTREL, RAID_SHRIKE, RAID_BASTION, RAID_MODEL_COUNT };
enum raid_mission { RAID_ARCADE, RAID_ATTACK, RAID_RUSH, RAID_LOOP, RAID_MISSION_COUNT };
extern const char *const raid_model_names[RAID_MODEL_COUNT];
extern const char *const raid_mission_names[RAID_MISSION_COUNT];

struct raid_entry { /* The game's parameters. NULL is all zeros. */
    enum raid_mission mission;
    enum raid_model models[PLAYER_MAX];
};

int raid_level_score(const void *state); /* Both players', in this level alone. */
bool raid_is_second_loop(const void *state);
void raid_begin_second_loop(struct loadout *loadout);

/* The hangar's trade, on the loadout that a level left. A ship has two mounts, each for one of
 * three pieces of gear. */

enum raid_ware {
    RAID_FLANK_GUNS,
    RAID_MORTAR,
    RAID_GUN_DRONES,
    RAID_ARMOUR,
    RAID_GUARD_DRONE,
    RAID_MAGNET,
    RAID_SPARE_BOMB,
    RAID_SPARE_SHIP,
    RAID_WARE_COUNT
};

enum { RAID_WARES_PER_MOUNT = 3, RAID_MOUNT_COUNT = 2 };

/* The first of raid_game's sounds. */
enum { RAID_SOUND_BUY = FIRST_GAME_SOUND, RAID_SOUND_REFUSE, RAID_FIRST_PLAY_SOUND };

struct raid_customer {
    bool is_flying;
    enum raid_model model;
    int gold;
    struct raid_offer {
        int price; /* Less the trade-in of what is on its mount, so it may be negative. */
        int owned;
        bool can_buy;
    } offers[RAID_WARE_COUNT];
};

struct raid_customer raid_customer(const struct loadout *loadout, int player);
bool raid_buy(struct loadout *loadout, int player, enum raid_ware ware);

#endif
