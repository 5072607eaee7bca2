#include "games.h"

#include "warpway/games/raid/rules.h"

const struct game_offer game_offers[GAME_COUNT] = {
    [GAME_RAID] = { &raid_game, "A SHOOTER OVER FIVE WORLDS", SECONDS(9), run_raid_menu,
                    play_raid },
    [GAME_RALLY] = { &rally_game, "A RACER ON EIGHT TRACKS", SECONDS(4.5), run_rally_menu,
                     play_rally },
};

const struct game *game_at(int index)
{
    return index < GAME_COUNT ? game_offers[index].game : NULL;
}

const struct game *game_named(const char *name)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        if (name_is(name, game_offers[i].game->name))
            return game_offers[i].game;
    }
    return NULL;
}

int level_count(const struct game *game)
{
    int count = 0;
    while (game->level_names[count])
        count++;
    return count;
}

void play_campaign(struct host *host, struct campaign *campaign)
{
    const bool has_player = campaign->setup.pilot == PILOT_NONE && host->devices->has_keys;
    if (campaign->setup.game == &rally_game)
        campaign->setup.recipe = &campaign->entry;
    for (int i = 0; has_player && i < GAME_COUNT; i++) {
        if (campaign->setup.game == game_offers[i].game) {
            game_offers[i].play(host, campaign);
            return;
        }
    }
    bool is_assisted = false;
    if (campaign_open_level(host, campaign, campaign->first_level, campaign->setup))
        campaign_play_level(host, campaign, false, &is_assisted);
}

void play_from_menu(struct host *host, struct campaign campaign)
{
    campaign.setup.seed = (uint32_t)clock_now_ns();
    campaign.setup.pilot = PILOT_NONE;
    campaign.setup.difficulty = (enum difficulty)host->settings.difficulty;
    campaign.has_title = true;
    play_campaign(host, &campaign);
    session_close(campaign.session);
}
