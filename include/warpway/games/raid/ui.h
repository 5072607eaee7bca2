/* Raid's game module: its menu and title art. */
#ifndef WARPWAY_GAMES_RAID_UI_H
#define WARPWAY_GAMES_RAID_UI_H

#include "warpway/app/ui.h"

extern const struct game_module raid_module;

#endif
