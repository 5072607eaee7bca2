/* The pause menu, and the countdown that follows it. */
#include "pause.h"

enum { COUNT_FROM = 3, COUNT_TICKS = SECONDS(0.5) };

static bool is_meant(struct app *app, const struct campaign *campaign, enum pause_choice choice,
                     enum restart_policy restart)
{
    struct session *session = campaign->session;
    if (choice == PAUSE_END && campaign->cost_of_ending)
        return ask_yes_or_no(app, session, "END GAME?", campaign->cost_of_ending);
    if (choice == PAUSE_END)
        return ask_to_end_game(app, session);
    return choice != PAUSE_RESTART || restart != RESTART_AFTER_ASKING ||
           ask_yes_or_no(app, session, "RESTART?", "THE GAME STARTS AGAIN");
}

static enum pause_choice run_menu(struct app *app, const struct campaign *campaign,
                                  enum restart_policy restart)
{
    static const char *const labels[] = { "RESUME", "RESTART", "OPTIONS", "END GAME" };
    struct session *session = campaign->session;
    const bool is_public = app_admission(app).is_public;
    struct menu menu = { .top = -28, .pitch = 22, .half_width = 30 };
    enum pause_choice offered[COUNT_OF(labels)];
    for (enum pause_choice i = PAUSE_RESUME; i <= PAUSE_END; i++) {
        if ((i == PAUSE_RESTART && (restart == NO_RESTART || is_public)) ||
            (i == PAUSE_OPTIONS && is_public))
            continue;
        offered[menu.count] = i;
        menu_add_row(&menu, labels[i]);
    }
    audio_play(app->audio, (struct sound_event){ SOUND_PAUSE, 0 });
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        page.is_still = true;
        campaign_handle_escape(campaign, &page);
        if (row == NO_ROW && (page.goes_back || page.commands & COMMAND_PAUSE))
            return PAUSE_RESUME;
        if (row != NO_ROW) {
            if (offered[row] == PAUSE_OPTIONS) {
                audio_pause_music(app->audio, false); /* So that its volume can be judged. */
                run_options(app, session);
                audio_pause_music(app->audio, true);
            } else if (is_meant(app, campaign, offered[row], restart)) {
                return offered[row];
            }
            page = page_start(app, session);
            continue;
        }
        page_draw_panel(&page, "PAUSED");
        menu_draw(&page, &menu);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                       is_public ? "A GAME THAT IS LEFT ALONE SOON ENDS"
                                 : "IN PLAY, F1: X-RAY   F2: FRAME TIMES");
    }
    return PAUSE_END;
}

/* Shows the field again before it moves. Returns false if the player pauses once more. */
static bool count_down(struct app *app, const struct campaign *campaign)
{
    for (struct page page = page_start(app, campaign->session);
         page_next(&page) && page.ticks < COUNT_FROM * COUNT_TICKS;) {
        campaign_handle_escape(campaign, &page);
        if (page.commands & (COMMAND_PAUSE | COMMAND_BACK | COMMAND_DEVICE_LOST) ||
            (page.pressed[0] | page.pressed[1]) & BUTTON_START || page.loop.was_away)
            return false;
        if (page.ticks % COUNT_TICKS == 0)
            page_sound(&page, SOUND_MENU_MOVE);
        char text[32];
        snprintf(text, sizeof text, "READY... %d", COUNT_FROM - page.ticks / COUNT_TICKS);
        struct notice notice = notice_create(text, FONT_LARGE, 1);
        notice_draw(&notice, page.sprites, page.session->layout.view.w);
    }
    for (int i = 0; i < PLAYER_MAX; i++) /* Fire that is held in readiness carries into play. */
        app->last_controls[i].buttons &= ~(unsigned)BUTTON_FIRE;
    return true;
}

enum pause_choice run_pause(struct app *app, const struct campaign *campaign,
                            enum restart_policy restart)
{
    enum pause_choice choice;
    audio_pause_music(app->audio, true);
    do
        choice = run_menu(app, campaign, restart);
    while (choice == PAUSE_RESUME && !count_down(app, campaign));
    audio_pause_music(app->audio, false);
    return app_is_exiting(app) ? PAUSE_END : choice;
}
