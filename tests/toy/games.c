/* The list of games, with one line more. */
#include "../../src/cli/games.h"

#include "toy.h"
#include "warpway/games/raid/ui.h"
#include "warpway/games/rally/ui.h"

const struct game_module *const all_games[] = {
    &raid_module,
    &rally_module,
    &toy_module,
    NULL,
};
