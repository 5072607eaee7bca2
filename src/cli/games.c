/* The only list of games. The title shows them in this order. */
#include "games.h"

#include "warpway/games/raid/ui.h"
#include "warpway/games/rally/ui.h"

const struct game_module *const all_games[] = {
    &raid_module,
    &rally_module,
    NULL,
};
