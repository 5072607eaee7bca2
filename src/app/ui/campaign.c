/* Building blocks of every campaign: opening a level, and playing it with a pause menu. */
#include "warpway/app/loop/file_watch.h"
#include "warpway/app/loop/notice.h"
#include "warpway/app/ui.h"

void campaign_handle_escape(const struct campaign *campaign, const struct page *page)
{
    if (!campaign->has_title && page->commands & COMMAND_BACK)
        app_exit(page->app, REASON_QUIT);
}

enum pause_choice { PAUSE_RESUME, PAUSE_RESTART, PAUSE_OPTIONS, PAUSE_END };

static enum pause_choice run_pause(struct app *app, const struct campaign *campaign,
                                   bool may_restart)
{
    static const char *const labels[] = { "RESUME", "RESTART", "OPTIONS", "END GAME" };
    struct session *session = campaign->session;
    const bool is_public = app_admission(app).is_public;
    struct menu menu = { .top = -28, .pitch = 22, .half_width = 30 };
    enum pause_choice offered[COUNT_OF(labels)], choice = PAUSE_END;
    for (enum pause_choice i = PAUSE_RESUME; i <= PAUSE_END; i++) {
        offered[menu.count] = i;
        menu.rows[menu.count].label = labels[i];
        menu.count += (i != PAUSE_RESTART || may_restart) && (i != PAUSE_OPTIONS || !is_public);
    }
    audio_pause_music(app->audio, true);
    audio_play(app->audio, (struct sound_event){ SOUND_PAUSE, 0 });
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        page.is_still = true;
        campaign_handle_escape(campaign, &page);
        if (row != NO_ROW && offered[row] == PAUSE_OPTIONS) {
            audio_pause_music(app->audio, false); /* So that its volume can be judged. */
            run_options(app, session);
            audio_pause_music(app->audio, true);
            page = page_start(app, session);
            continue;
        }
        if (row != NO_ROW || page.goes_back || page.commands & COMMAND_PAUSE) {
            choice = row == NO_ROW ? PAUSE_RESUME : offered[row];
            break;
        }
        page_draw_panel(&page, "PAUSED");
        menu_draw(&page, &menu);
        page_draw_text(&page, 100, FONT_SMALL_DIM,
                       is_public ? "A GAME THAT IS LEFT ALONE SOON ENDS"
                                 : "IN PLAY, F1: X-RAY   F2: FRAME TIMES");
    }
    audio_pause_music(app->audio, false);
    return app_is_exiting(app) ? PAUSE_END : choice;
}

enum level_end campaign_play_level(struct app *app, struct campaign *campaign, bool may_restart,
                                   bool *is_assisted)
{
    const struct run_setup setup = { .log = &app->log, .tick_limit = campaign->tick_limit };
    for (;;) {
        *is_assisted |= app->settings.speed < SETTING_SPEED_MAX;
        const struct run_result result = run_session(campaign->session, app, &setup);
        campaign->missed_flips += result.missed_flips;
        campaign->scaling = result.scaling;
        const bool is_over = session_status(campaign->session).outcome != OUTCOME_PLAYING;
        if ((result.end == RUN_BACK && !campaign->has_title) ||
            (result.end == RUN_FINISHED && !is_over))
            app_exit(app, REASON_QUIT);
        if (result.end == RUN_FINISHED || app_is_exiting(app))
            return is_over && !app_is_exiting(app) ? LEVEL_OVER : LEVEL_LEFT;
        const enum pause_choice choice = run_pause(app, campaign, may_restart);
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
    if (session)
        reload_start(session, &validation);
    arena_free(&scratch);
    return session;
}

bool campaign_open_level(struct app *app, struct campaign *campaign, int level,
                         struct session_setup setup)
{
    session_close(campaign->session);
    if (app->hooks.before_level)
        app->hooks.before_level(app);
    campaign->session = level > 0 ? app_open_level(app, level, setup)
                                  : open_level_file(app, setup, campaign->has_title);
    if (campaign->session && !setup.pilot && app->devices->has_keys) {
        app_update_presentation(app, campaign->session);
        campaign->session->scene->presentation.best_score =
            board_best(app, setup.game, setup.difficulty);
    }
    return campaign->session != NULL;
}

struct campaign campaign_of(const struct game_module *module)
{
    return (struct campaign){ .module = module, .setup.game = module->game, .first_level = 1 };
}

void play_campaign(struct app *app, struct campaign *campaign)
{
    const struct game_module *module = campaign->module;
    bool is_assisted = false;
    if (module && !campaign->setup.pilot && app->devices->has_keys)
        (module->play ? module->play : play_level_series)(app, campaign);
    else if (campaign_open_level(app, campaign, campaign->first_level, campaign->setup))
        campaign_play_level(app, campaign, false, &is_assisted);
}

void play_from_menu(struct app *app, struct campaign campaign)
{
    campaign.setup.seed = (uint32_t)clock_now_ns();
    campaign.setup.difficulty = (enum difficulty)app->settings.difficulty;
    campaign.has_title = true;
    play_campaign(app, &campaign);
    session_close(campaign.session);
}
