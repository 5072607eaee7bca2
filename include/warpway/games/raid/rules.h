/* Raid, the vertical shooter. */
#ifndef WARPWAY_GAMES_RAID_RULES_H
#define WARPWAY_GAMES_RAID_RULES_H

#include "warpway/world/game.h"

extern const struct game raid_game;

#endif
