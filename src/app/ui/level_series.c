/* The default campaign, from the first level to the high scores. */
#include "warpway/app/ui.h"

enum { CONTINUES = 3, PAID_CONTINUES = 9999, RESULT_IDLE_TICKS = SECONDS(6) };

struct progress_name {
    char text[32];
};

static struct progress_name progress_name(const struct game *game)
{
    struct progress_name name;
    snprintf(name.text, sizeof name.text, "%s-level", game->name);
    return name;
}

int levels_reached(const struct app *app, const struct game *game)
{
    return max_int(1, store_progress(app->store, progress_name(game).text));
}

static void run_result(struct app *app, const struct campaign *campaign)
{
    struct session *session = campaign->session;
    enum {
        INPUT_GUARD_TICKS = SECONDS(0.5),
        SKIP_TICKS = SECONDS(60)
    }; /* Fire may still be in use from play. */
    int ticks = 0, done_ticks = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && done_ticks < RESULT_IDLE_TICKS; ticks++) {
        const bool is_done = !session->game->show_result(session->state, ticks, session->scene);
        const bool is_pressed = (page.chooses || page.goes_back) && ticks > INPUT_GUARD_TICKS;
        campaign_handle_escape(campaign, &page);
        if (is_pressed && is_done)
            return;
        ticks += is_pressed * SKIP_TICKS;
        done_ticks += is_done;
    }
}

static void run_ending(struct app *app, const struct game *game)
{
    enum { LINE_TICKS = 70, LINGER_TICKS = SECONDS(25) };
    struct session *backdrop = title_open(app);
    if (!backdrop)
        return;
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.ticks < LINGER_TICKS;) {
        if ((page.chooses || page.goes_back) && page.ticks > SECONDS(3))
            break;
        backdrop->scene->music = "ending";
        page_draw_panel(&page, "THE END");
        for (int i = 0; game->ending[i] && page.ticks > (i + 1) * LINE_TICKS; i++)
            page_draw_text(&page, -62 + i * 16, FONT_BOLD, game->ending[i]);
    }
    session_close(backdrop);
}

/* Returns the last level played. */
static int play_levels(struct app *app, struct campaign *campaign, bool *is_assisted)
{
    struct session_setup setup = campaign->setup;
    const struct game *game = setup.game;
    struct loadout loadout;
    int level = campaign->first_level;
    setup.continues = app_admission(app).has_price ? PAID_CONTINUES : CONTINUES;
    while (campaign_open_level(app, campaign, level, setup) &&
           campaign_play_level(app, campaign, false, is_assisted) == LEVEL_OVER) {
        const bool is_cleared = session_status(campaign->session).outcome == OUTCOME_CLEARED;
        const bool has_next = is_cleared && level > 0 && level < game_level_count(game);
        if (has_next)
            store_raise_progress(app->store, progress_name(game).text, level + 1);
        if (game->show_result)
            run_result(app, campaign);
        if (is_cleared && level == game_level_count(game) && game->ending)
            run_ending(app, game);
        if (!has_next || app_is_exiting(app))
            break;
        if (game->save_loadout) {
            game->save_loadout(campaign->session->state, &loadout);
            setup.loadout = &loadout;
        }
        level++;
    }
    return level;
}

void play_level_series(struct app *app, struct campaign *campaign)
{
    for (bool plays = true; plays; campaign->setup.seed++) {
        bool is_assisted = false;
        const int level = play_levels(app, campaign, &is_assisted);
        if (!campaign->session)
            return;
        const struct game_status status = session_status(campaign->session);
        /* Quitting in mid game records no score; a game that had already ended does. */
        const bool counts = !app_is_exiting(app) || status.outcome != OUTCOME_PLAYING ||
                            (!status.is_in[0] && !status.is_in[1]);
        plays = run_scores(app, campaign, level, counts, is_assisted);
    }
}
