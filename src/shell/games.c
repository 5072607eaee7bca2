#include "warpway/raid.h"
#include "warpway/rally.h"
#include "warpway/shell.h"

const struct game *game_named(const char *name)
{
    static const struct game *const games[] = { &raid_game, &rally_game };
    for (int i = 0; i < COUNT_OF(games); i++) {
        if (name_is(name, games[i]->name))
            return games[i];
    }
    return NULL;
}
