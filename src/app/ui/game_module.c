/* Lookup and registration for the list of games that the command line passes to the app. */
#include "warpway/app/ui.h"

#include <assert.h>

int games_count(const struct game_module *const *games)
{
    int count = 0;
    while (games[count])
        count++;
    return count;
}

const struct game_module *games_find(const struct game_module *const *games, const char *name)
{
    while (*games && !name_is(name, (*games)->game->name))
        games++;
    return *games;
}

void games_register_names(const struct game_module *const *games)
{
    const char *names[SETTING_GAME_MAX];
    const int count = games_count(games);
    assert(count <= SETTING_GAME_MAX);
    for (int i = 0; i < count; i++)
        names[i] = games[i]->game->name;
    settings_name_games(names, count);
}

void app_set_games(struct app *app, const struct game_module *const *games)
{
    app->games = games;
    sound_bank_init(&app->sounds);
    for (; *games; games++) {
        if ((*games)->game->sounds)
            sound_bank_add(&app->sounds, (*games)->game->sounds);
    }
}
