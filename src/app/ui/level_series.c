/* The default campaign, from the first level to the high scores. */
#include "warpway/app/ui.h"

enum { CONTINUES = 3, PAID_CONTINUES = 9999, RESULT_IDLE_TICKS = SECONDS(6) };

int levels_reached(struct app *app, const struct game_module *module)
{
    const struct record_name name = record_name_of(module->game, "level", app_edition(app, module));
    return max_int(1, store_progress(app->store, name.text));
}

/* Returns false if the player ends the game here. */
static bool run_result(struct app *app, const struct campaign *campaign, bool has_next)
{
    struct session *session = campaign->session;
    enum {
        INPUT_GUARD_TICKS = SECONDS(0.5), /* Fire may still be in use from play. */
        SKIP_TICKS = SECONDS(60),         /* Past the end of any result's animation. */
    };
    int ticks = 0, done_ticks = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && done_ticks < RESULT_IDLE_TICKS; ticks++) {
        const bool is_done = !session->game->show_result(session->state, ticks, session->scene);
        const bool is_pressed = (page.chooses || page.goes_back) && ticks > INPUT_GUARD_TICKS;
        campaign_handle_escape(campaign, &page);
        if (page.commands & COMMAND_BACK && has_next) {
            if (ask_to_end_game(app, session))
                return false;
            page = page_start(app, session);
            done_ticks = 0;
            continue;
        }
        if (is_pressed && is_done)
            break;
        ticks += is_pressed * SKIP_TICKS;
        done_ticks += is_done;
    }
    return true;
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

/* Returns whether the player asked to restart. */
static bool play_levels(struct app *app, struct campaign *campaign)
{
    struct session_setup setup = campaign->setup;
    const struct game *game = setup.game;
    const struct game_module *module = campaign->module;
    struct loadout loadout;
    setup.continues = campaign->is_one_level         ? 0
                      : app_admission(app).has_price ? PAID_CONTINUES
                                                     : CONTINUES;
    for (int level = campaign->first_level; campaign_open_level(app, campaign, level, setup);) {
        const enum level_end end = campaign_play_level(app, campaign, RESTART_AFTER_ASKING);
        const bool is_cleared = campaign->status.outcome == OUTCOME_CLEARED;
        const bool is_series = is_cleared && level > 0 && !campaign->is_one_level;
        const bool has_next = is_series && level < game_level_count(game);
        if (has_next && !campaign->skips_levels && setup.place.kind == START_AT_START)
            store_raise_progress(app->store, record_name_of(game, "level", campaign->edition).text,
                                 level + 1);
        if (is_cleared && module->on_cleared)
            module->on_cleared(app, campaign);
        if (end != LEVEL_OVER)
            return end == LEVEL_RESTARTED;
        if ((game->show_result && !run_result(app, campaign, has_next)) || !is_series)
            break;
        if (!has_next && game->ending && !campaign->skips_levels)
            run_ending(app, game);
        if (game->save_loadout) {
            game->save_loadout(campaign->session->state, &loadout);
            setup.loadout = &loadout;
        }
        setup.place = (struct start_place){ 0 };
        level = has_next ? level + 1 : 0;
        if (module->between_levels)
            level = module->between_levels(app, campaign, &loadout, level);
        if (level == 0 || app_is_exiting(app))
            break;
    }
    return false;
}

/* A restart goes back to the first level: retrying a later one would make lives free. */
void play_level_series(struct app *app, struct campaign *campaign)
{
    for (bool plays = true; plays && !app_is_exiting(app); campaign->setup.seed++) {
        campaign_clear_results(campaign);
        if (play_levels(app, campaign))
            enter_scores(app, campaign);
        else
            plays = run_scores(app, campaign);
    }
}
