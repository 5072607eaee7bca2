/* The games in this program. */
#ifndef WARPWAY_SRC_CLI_GAMES_H
#define WARPWAY_SRC_CLI_GAMES_H

#include "warpway/app/ui.h"

extern const struct game_module *const all_games[]; /* NULL-terminated. */

#endif
