/* The three ships, and every gun that one can carry. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_SHIPS_H
#define WARPWAY_SRC_GAMES_RAID_RULES_SHIPS_H

#include "warpway/games/raid/rules.h"

enum weapon { WEAPON_PULSE, WEAPON_LANCE, WEAPON_SEEKER, WEAPON_COUNT };
enum bomb { BOMB_NOVA, BOMB_SPEAR, BOMB_DOME };

struct model {
    int speed, hit_radius; /* Fixed point. */
    int spread_percent;    /* Of its weapon's angles. */
    int reload_lag_ticks;
    enum bomb bomb;
    int bomb_ticks;
    int sheets[PLAYER_MAX], shadow;
};

extern const struct model ship_models[RAID_MODEL_COUNT];

enum mount { ON_WEAPON, ON_MODEL, ON_GEAR };
enum flight { FLIGHT_STRAIGHT, FLIGHT_BEAM, FLIGHT_HOMING, FLIGHT_LOB };
enum { DRONE_X = 30 };

struct barrel {
    enum mount mount;
    int which; /* The weapon, model or gear that it comes with. */
    int min_power, max_power;
    int x, angle, damage;
    int period; /* In volleys. */
    enum flight flight;
    int range_ticks; /* Or 0 to reach the view's edge. */
    int sheet, frame;
};

extern const struct barrel barrels[];
extern const int barrel_count;

#endif
