/* The difficulties' names, and the count of a game's levels. */
#include "warpway/world/game.h"

const char *const difficulty_names[DIFFICULTY_COUNT] = { "easy", "normal", "hard" };

int game_level_count(const struct game *game)
{
    int count = 0;
    while (game->level_names[count])
        count++;
    return count;
}
