/* Rally's game module: its menus, campaigns and command-line options. */
#ifndef WARPWAY_GAMES_RALLY_UI_H
#define WARPWAY_GAMES_RALLY_UI_H

#include "warpway/app/ui.h"

extern const struct game_module rally_module;

#endif
