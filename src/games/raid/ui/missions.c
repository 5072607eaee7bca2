/* Raid's missions: which levels each plays, which scores it keeps, and the hangar stops. */
#include "parts.h"

const struct score_series arcade_series = { "arcade", NULL, 1, 100 };
static const struct score_series rush_series = { "rush", "BOSS RUSH", 1, 25 },
                                 loop_series = { "loop", "SECOND LOOP", 1, 100 };
static const struct score_series level_series[] = {
    { "level1", "LEVEL 1", 1, 15 }, { "level2", "LEVEL 2", 2, 20 }, { "level3", "LEVEL 3", 3, 20 },
    { "level4", "LEVEL 4", 4, 20 }, { "level5", "LEVEL 5", 5, 25 },
};

const struct score_series *series_of(enum raid_mission mission, int level)
{
    if (mission == RAID_ATTACK && level >= 1 && level <= COUNT_OF(level_series))
        return &level_series[level - 1];
    return mission == RAID_RUSH   ? &rush_series
           : mission == RAID_LOOP ? &loop_series
                                  : &arcade_series;
}

static enum raid_mission mission_of(const struct campaign *campaign)
{
    const struct raid_entry *entry = campaign->setup.params;
    return entry ? entry->mission : RAID_ARCADE;
}

void play_mission(struct app *app, struct campaign *campaign)
{
    campaign->series = series_of(mission_of(campaign), campaign->first_level);
    campaign->is_one_level = mission_of(campaign) == RAID_ATTACK;
    campaign->skips_levels = mission_of(campaign) == RAID_RUSH;
    play_level_series(app, campaign);
}

/* A level's best is the top of its score attack table, which an arcade game can enter too. */
void keep_level_best(struct app *app, const struct campaign *campaign)
{
    struct session *session = campaign->session;
    struct score_board board = board_of_campaign(app, campaign);
    if (!campaign_counts(campaign, &board) || mission_of(campaign) == RAID_RUSH ||
        raid_is_second_loop(session->state))
        return;
    board.series = series_of(RAID_ATTACK, campaign->level);
    session->scene->presentation.best_level_score = board_best(app, board);
    if (mission_of(campaign) == RAID_ARCADE)
        board_keep_if_best(app, &board, raid_level_score(session->state), campaign->level);
}

/* A kiosk's game ends with the last level, so that the next visitor gets a turn. */
static bool wants_second_loop(struct app *app, const struct campaign *campaign)
{
    return mission_of(campaign) == RAID_ARCADE && !raid_is_second_loop(campaign->session->state) &&
           !app_admission(app).is_public &&
           ask_yes_or_no(app, campaign->session, "SECOND LOOP?",
                         "IT IS HARDER, AND YOUR SCORE GOES ON");
}

int refit(struct app *app, struct campaign *campaign, struct loadout *loadout, int next)
{
    const bool loops = next == 0 && wants_second_loop(app, campaign);
    if (loops) {
        raid_begin_second_loop(loadout);
        next = 1;
    }
    if (next == 0 || !run_hangar(app, campaign, loadout, raid_game.level_names[next - 1]))
        return 0;
    campaign->loops += loops;
    return next;
}
