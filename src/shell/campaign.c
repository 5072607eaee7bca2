/* What every game's campaign is made of: opening a level, and playing it with its pauses. */
#include "games.h"
#include "kiosk.h"
#include "reload.h"

enum pause_choice { PAUSE_RESUME, PAUSE_RESTART, PAUSE_OPTIONS, PAUSE_END };

static enum pause_choice run_pause(struct host *host, const struct campaign *campaign,
                                   bool may_restart)
{
    static const char *const labels[] = { "RESUME", "RESTART", "OPTIONS", "END GAME" };
    struct session *session = campaign->session;
    struct menu menu = { .top = -28, .pitch = 22, .half_width = 30 };
    enum pause_choice offered[COUNT_OF(labels)], choice = PAUSE_END;
    for (enum pause_choice i = PAUSE_RESUME; i <= PAUSE_END; i++) {
        offered[menu.count] = i;
        menu.rows[menu.count].label = labels[i];
        menu.count += (i != PAUSE_RESTART || may_restart) && (i != PAUSE_OPTIONS || !host->kiosk);
    }
    audio_pause_music(host->audio, true);
    audio_play(host->audio, (struct sound_event){ SOUND_PAUSE, 0 });
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        screen.is_still = true;
        host->is_leaving |= !campaign->has_title && screen.commands & COMMAND_BACK;
        if (row != NO_ROW && offered[row] == PAUSE_OPTIONS) {
            audio_pause_music(host->audio, false); /* So that its volume can be judged. */
            run_options(host, session);
            audio_pause_music(host->audio, true);
            screen = screen_start(host, session);
            continue;
        }
        if (row != NO_ROW || screen.goes_back || screen.commands & COMMAND_PAUSE) {
            choice = row == NO_ROW ? PAUSE_RESUME : offered[row];
            break;
        }
        screen_plate(&screen, "PAUSED");
        menu_draw(&screen, &menu);
        screen_say(&screen, 100, FONT_SMALL_DIM,
                   host->kiosk ? "A GAME THAT IS LEFT ALONE SOON ENDS"
                               : "IN PLAY, F1: X-RAY   F2: FRAME TIMES");
    }
    audio_pause_music(host->audio, false);
    return host->is_leaving ? PAUSE_END : choice;
}

enum level_end campaign_play_level(struct host *host, struct campaign *campaign, bool may_restart,
                                   bool *is_assisted)
{
    const struct run_setup setup = { .log = &host->log, .tick_limit = campaign->tick_limit };
    for (;;) {
        *is_assisted |= host->settings.speed < SETTING_SPEED_MAX;
        const struct run_result result = run_session(campaign->session, host, &setup);
        campaign->missed_flips += result.missed_flips;
        campaign->scaling = result.scaling;
        const bool is_over = session_status(campaign->session).outcome != OUTCOME_PLAYING;
        host->is_leaving |= (result.end == RUN_BACK && !campaign->has_title) ||
                            (result.end == RUN_FINISHED && !is_over);
        if (result.end == RUN_FINISHED || host->is_leaving)
            return is_over && !host->is_leaving ? LEVEL_OVER : LEVEL_LEFT;
        const enum pause_choice choice = run_pause(host, campaign, may_restart);
        if (choice != PAUSE_RESUME)
            return choice == PAUSE_RESTART ? LEVEL_RESTARTED : LEVEL_LEFT;
    }
}

bool campaign_open_level(struct host *host, struct campaign *campaign, int level,
                         struct session_setup setup)
{
    session_close(campaign->session);
    if (host->kiosk)
        till_save(&host->kiosk->till);
    campaign->session = level > 0 ? host_open_level(host, level, setup)
                                  : reload_open(host, setup, campaign->has_title);
    if (campaign->session && setup.pilot == PILOT_NONE && host->devices->has_keys) {
        host_brief(host, campaign->session);
        campaign->session->scene->viewing.best_score =
            board_best(host, setup.game, setup.difficulty);
    }
    return campaign->session != NULL;
}
