/* Building blocks of every campaign: opening a level, and playing it with a pause menu. */
#include "pause.h"
#include "warpway/app/loop/file_watch.h"

void campaign_handle_escape(const struct campaign *campaign, const struct page *page)
{
    if (!campaign->has_title && page->commands & COMMAND_BACK)
        app_exit(page->app, REASON_QUIT);
}

void campaign_clear_results(struct campaign *campaign)
{
    campaign->status = (struct game_status){ 0 };
    campaign->is_assisted = false;
    campaign->loops = 0;
}

enum level_end campaign_play_level(struct app *app, struct campaign *campaign,
                                   enum restart_policy restart)
{
    const struct run_setup setup = { .log = &app->log, .tick_limit = campaign->tick_limit };
    for (;;) {
        campaign->is_assisted |= app->settings.speed < SETTING_SPEED_MAX;
        const struct run_result result = run_session(campaign->session, app, &setup);
        campaign->missed_flips += result.missed_flips;
        campaign->scaling = result.scaling;
        campaign->status = session_status(campaign->session);
        const bool is_over = campaign->status.outcome != OUTCOME_PLAYING;
        if ((result.end == RUN_BACK && !campaign->has_title) ||
            (result.end == RUN_FINISHED && !is_over))
            app_exit(app, REASON_QUIT);
        if (result.end == RUN_FINISHED || app_is_exiting(app))
            return is_over && !app_is_exiting(app) ? LEVEL_OVER : LEVEL_LEFT;
        const enum pause_choice choice = run_pause(app, campaign, restart);
        if (choice != PAUSE_RESUME)
            return choice == PAUSE_RESTART ? LEVEL_RESTARTED : LEVEL_LEFT;
    }
}

/* Shows the level's error. Returns true when the level is saved again, false if the player goes
 * back. */
static bool await_fix(struct app *app, const struct validation *validation)
{
    struct file_watch *watch = file_watch_open_or_warn();
    file_watch_follow(watch, validation->level->files);
    reload_print_findings(validation);
    struct notice notice = notice_of("THIS LEVEL HAS AN ERROR", validation, SEVERITY_ERROR);
    struct session *backdrop = title_open(app);
    bool is_saved = false;
    if (backdrop) {
        for (struct page page = page_start(app, backdrop);
             !is_saved && page_next(&page) && !page.goes_back;) {
            is_saved = file_watch_poll(watch, clock_now_ns());
            notice_draw(&notice, page.sprites, backdrop->layout.view.w);
            page_draw_text(&page, 0, FONT_BOLD, "IT STARTS WHEN IT IS FIXED AND SAVED");
            page_draw_text(&page, 20, FONT_SMALL, "BOMB: BACK");
        }
    }
    session_close(backdrop);
    file_watch_close(watch);
    return is_saved;
}

/* Once we own the screen, errors are shown there, and the player may fix them or go back. Going
 * back returns NULL, and fails the app only if there is no title to return to. */
static struct session *open_level_file(struct app *app, struct session_setup setup, bool has_title)
{
    struct arena scratch = { 0 };
    struct validation validation = { 0 };
    bool has_given_up = false;
    setup.data_folder = app->data_folder;
    for (bool validates = app->devices->has_keys; validates && !has_given_up;) {
        arena_free(&scratch);
        validation = reload_validate(&scratch, &setup);
        validates = app->has_screen && validation.counts[SEVERITY_ERROR] > 0;
        has_given_up = validates && !await_fix(app, &validation);
    }
    if (has_given_up && !has_title && !app_has_failed(app) &&
        !validation_passes(&validation, app->err))
        app_exit(app, REASON_FAILURE);
    struct session *session = has_given_up ? NULL : app_open_session(app, setup);
    if (session && !app_admission(app).is_public)
        reload_start(session, &validation);
    arena_free(&scratch);
    return session;
}

bool campaign_open_level(struct app *app, struct campaign *campaign, int level,
                         struct session_setup setup)
{
    session_close(campaign->session);
    campaign->session = level > 0       ? app_open_level(app, level, setup)
                        : setup.circuit ? app_open_session(app, setup)
                                        : open_level_file(app, setup, campaign->has_title);
    if (!campaign->session)
        return false;
    campaign->level = level;
    if (!setup.pilot && app->devices->has_keys) {
        app_update_presentation(app, campaign->session);
        if (campaign->module)
            campaign->session->scene->presentation.best_score = board_best(
                app, board_of(app, campaign->module, campaign->series, setup.difficulty));
    }
    return true;
}

struct campaign campaign_of(const struct game_module *module)
{
    return (struct campaign){ .module = module, .setup.game = module->game, .first_level = 1 };
}

void play_campaign(struct app *app, struct campaign *campaign)
{
    const struct game_module *module = campaign->module;
    if (module && !campaign->setup.pilot && app->devices->has_keys) {
        campaign->edition = app_edition(app, module);
        (module->play ? module->play : play_level_series)(app, campaign);
    } else if (campaign_open_level(app, campaign, campaign->first_level, campaign->setup)) {
        campaign_play_level(app, campaign, NO_RESTART);
    }
}

void play_from_menu(struct app *app, struct campaign campaign)
{
    campaign.setup.seed = app->seed ? app->seed : (uint32_t)clock_now_ns();
    campaign.setup.difficulty = (enum difficulty)app->settings.difficulty;
    campaign.has_title = true;
    play_campaign(app, &campaign);
    session_close(campaign.session);
}
