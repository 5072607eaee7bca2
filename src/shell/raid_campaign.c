/* Raid with a player: from the first level to the high scores. */
#include "games.h"
#include "kiosk.h"

#define PROGRESS_NAME "raid-level"
enum { CONTINUES = 3, PAID_CONTINUES = 9999, RESULT_IDLE_TICKS = SECONDS(6) };

int raid_levels_reached(const struct host *host)
{
    return max_int(1, store_progress(host->store, PROGRESS_NAME));
}

static void run_result(struct host *host, struct session *session, bool has_title)
{
    enum {
        DEAF_TICKS = SECONDS(0.5),
        SKIP_TICKS = SECONDS(60)
    }; /* A thumb may still be on fire. */
    int ticks = 0, done_ticks = 0;
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && done_ticks < RESULT_IDLE_TICKS; ticks++) {
        const bool is_done = !session->game->show_result(session->state, ticks, session->scene);
        const bool is_pressed = (screen.chooses || screen.goes_back) && ticks > DEAF_TICKS;
        host->is_leaving |= !has_title && screen.commands & COMMAND_BACK;
        if (is_pressed && is_done)
            return;
        ticks += is_pressed * SKIP_TICKS;
        done_ticks += is_done;
    }
}

static void run_ending(struct host *host, const struct game *game)
{
    enum { LINE_TICKS = 70, LINGER_TICKS = SECONDS(25) };
    struct session *sky = title_open(host);
    if (!sky)
        return;
    for (struct screen screen = screen_start(host, sky);
         screen_next(&screen) && screen.ticks < LINGER_TICKS;) {
        if ((screen.chooses || screen.goes_back) && screen.ticks > SECONDS(3))
            break;
        sky->scene->music = "ending";
        screen_plate(&screen, "THE END");
        for (int i = 0; game->ending[i] && screen.ticks > (i + 1) * LINE_TICKS; i++)
            screen_say(&screen, -62 + i * 16, FONT_BOLD, game->ending[i]);
    }
    session_close(sky);
}

/* Returns the last level played. */
static int play_levels(struct host *host, struct campaign *campaign, bool *is_assisted)
{
    struct session_setup setup = campaign->setup;
    const struct game *game = setup.game;
    struct carry carry;
    int level = campaign->first_level;
    setup.continues = kiosk_has_price(host->kiosk) ? PAID_CONTINUES : CONTINUES;
    while (campaign_open_level(host, campaign, level, setup) &&
           campaign_play_level(host, campaign, false, is_assisted) == LEVEL_OVER) {
        const bool is_cleared = session_status(campaign->session).outcome == OUTCOME_CLEARED;
        const bool has_next = is_cleared && level > 0 && level < level_count(game);
        if (has_next)
            store_raise_progress(host->store, PROGRESS_NAME, level + 1);
        run_result(host, campaign->session, campaign->has_title);
        if (is_cleared && level == level_count(game))
            run_ending(host, game);
        if (!has_next || host->is_leaving)
            break;
        game->carry(campaign->session->state, &carry);
        setup.carry = &carry;
        level++;
    }
    return level;
}

void play_raid(struct host *host, struct campaign *campaign)
{
    for (bool plays = true; plays; campaign->setup.seed++) {
        bool is_assisted = false;
        const int level = play_levels(host, campaign, &is_assisted);
        if (!campaign->session)
            return;
        const struct game_status status = session_status(campaign->session);
        /* A game that was broken off by quitting earns nothing; one that had ended keeps its score.
         */
        const bool counts = !host->is_leaving || status.outcome != OUTCOME_PLAYING ||
                            (!status.is_in[0] && !status.is_in[1]);
        plays = run_scores(host, campaign, level, counts, is_assisted);
    }
}
