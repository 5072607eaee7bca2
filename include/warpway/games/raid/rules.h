/* Raid, the vertical shooter. */
#ifndef WARPWAY_RAID_H
#define WARPWAY_RAID_H

#include "warpway/world/game.h"

extern const struct game raid_game;

#endif
