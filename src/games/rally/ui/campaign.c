/* Rally's campaigns (single race, time trial, championship and arcade run). */
#include "parts.h"

enum {
    INPUT_GUARD_TICKS = SECONDS(0.5),
    RESULT_IDLE_TICKS = SECONDS(8),
    PODIUM_PLACES = 3,
    FOOTER_Y = 87
};

struct event {
    struct app *app;
    struct campaign *campaign;
    struct rally_entry entry;
    int track;
    struct rally_result result;
    const char *record_message; /* For a record set in the last race; or NULL. */
};

/* Returns whether the race ran to its end. Lap records count even if it is abandoned. */
static bool race(struct event *event, enum restart_policy restart)
{
    struct app *app = event->app;
    struct campaign *campaign = event->campaign;
    for (;;) {
        struct session_setup setup = campaign->setup;
        struct race_records records;
        const bool was_assisted = campaign->is_assisted;
        campaign->setup.seed++;
        setup.params = &event->entry;
        event->entry.has_auto_throttle = app->settings.auto_throttle;
        event->record_message = NULL;
        if (!campaign_open_level(app, campaign, event->track, setup))
            return false;
        void *state = campaign->session->state;
        race_records_read(app->store, state, &records);
        rally_set_ghost(state, &records.best.ghost);
        /* A tileset can change a track without touching its map. */
        if (campaign->edition == SHIPPED_EDITION && records.shipped_number != event->track)
            campaign->edition = (uint32_t)rally_track_fingerprint(state);

        campaign->is_assisted = false; /* A slowed race does not spoil the next one's records. */
        const enum level_end end = campaign_play_level(app, campaign, restart);
        state = campaign->session->state;
        const bool has_board = end == LEVEL_OVER && (event->entry.mode != RALLY_ARCADE ||
                                                     campaign->status.outcome == OUTCOME_CLEARED);
        event->result = (has_board ? rally_result : rally_result_so_far)(state);
        if (!campaign->is_assisted && !campaign->session->has_reloaded)
            event->record_message =
                race_records_save(app->store, state, &records, event->entry.mode, &event->result);
        campaign->is_assisted |= was_assisted;
        if (end != LEVEL_RESTARTED)
            return end == LEVEL_OVER;
    }
}

enum board { BOARD_RESULTS, BOARD_STANDINGS };

static int best_standing(const struct event *event)
{
    int best = RALLY_FIELD;
    for (int place = 0; place < event->result.count; place++) {
        if (event->result.places[place].driver < event->result.player_count)
            best = min_int(best, rally_standing(&event->result, event->entry.points, place));
    }
    return best;
}

static void draw_standings(const struct page *page, const struct event *event)
{
    const bool is_last = event->track == RALLY_TRACK_COUNT;
    const int standing = best_standing(event);
    char heading[32];
    snprintf(heading, sizeof heading, "AFTER RACE %d OF %d", event->track, RALLY_TRACK_COUNT);
    rally_show_standings(page->sprites, page->centre, &event->result, event->entry.points,
                         !is_last        ? heading
                         : standing == 0 ? "CHAMPION!"
                                         : "FINAL STANDINGS");
    if (is_last && standing < PODIUM_PLACES)
        rally_show_trophy(page->sprites, point_add(page->centre, (struct point){ 0, -136 }),
                          standing, page->ticks);
}

/* Returns false if the player went back. */
static bool show_board(const struct event *event, enum board board, const char *footer)
{
    struct app *app = event->app;
    const struct campaign *campaign = event->campaign;
    struct session *session = campaign->session;
    const int idle_limit = event->entry.mode == RALLY_ARCADE ? RESULT_IDLE_TICKS : INT32_MAX;
    for (struct page page = page_start(app, session);
         page_next(&page) && page.idle_ticks < idle_limit;) {
        campaign_handle_escape(campaign, &page);
        if ((page.chooses || page.goes_back) && page.ticks > INPUT_GUARD_TICKS) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses;
        }
        session->scene->music = "podium";
        if (board == BOARD_STANDINGS)
            draw_standings(&page, event);
        else if (event->entry.mode == RALLY_KNOCKOUT)
            rally_show_knockout(page.sprites, page.centre, session->state, page.ticks);
        else
            rally_show_results(page.sprites, page.centre, &event->result,
                               rally_track_name(session->state));
        if (board == BOARD_RESULTS && event->record_message)
            rally_show_text(page.sprites, (struct point){ page.centre.x, page.centre.y - 114 },
                            FONT_LARGE, event->record_message);
        page_draw_text(&page, FOOTER_Y, FONT_SMALL_GOLD, footer);
    }
    return !app_is_exiting(app);
}

/* For a board that leads to another race. Returns false if the player ends the game instead. */
static bool goes_on_after(const struct event *event, enum board board, const char *footer)
{
    while (!show_board(event, board, footer)) {
        if (app_is_exiting(event->app) || ask_to_end_game(event->app, event->campaign->session))
            return false;
    }
    return true;
}

static void play_single(struct event *event)
{
    const char *footer = event->campaign->has_title ? "FIRE: RACE AGAIN   BOMB: MENU"
                                                    : "FIRE: RACE AGAIN   BOMB: QUIT";
    while (race(event, RESTART_AT_ONCE) && show_board(event, BOARD_RESULTS, footer))
        continue;
}

static void play_championship(struct event *event)
{
    struct app *app = event->app;
    const struct campaign *campaign = event->campaign;
    for (; event->track <= RALLY_TRACK_COUNT && race(event, NO_RESTART); event->track++) {
        for (int place = 0; place < event->result.count; place++)
            event->entry.points[event->result.places[place].driver] +=
                rally_points(&event->result, place);
        const bool is_last = event->track == RALLY_TRACK_COUNT;
        if (is_last && !campaign->is_assisted)
            store_raise_progress(app->store,
                                 name_of_cup(campaign->setup.difficulty, campaign->edition).text,
                                 PODIUM_PLACES - best_standing(event));
        show_board(event, BOARD_RESULTS, "FIRE: STANDINGS");
        if (is_last)
            show_board(event, BOARD_STANDINGS, "FIRE: MENU");
        else if (!goes_on_after(event, BOARD_STANDINGS, "FIRE: NEXT RACE   BOMB: END"))
            break;
    }
}

/* Returns whether to play again. */
static bool play_arcade(struct event *event)
{
    struct app *app = event->app;
    struct campaign *campaign = event->campaign;
    campaign_clear_results(campaign);
    while (race(event, NO_RESTART) && campaign->status.outcome == OUTCOME_CLEARED) {
        if (event->track == 0 || event->track == RALLY_TRACK_COUNT) {
            show_board(event, BOARD_RESULTS, "THE RUN IS COMPLETE");
            break;
        }
        if (!goes_on_after(event, BOARD_RESULTS, "FIRE: NEXT TRACK"))
            break;
        for (int i = 0; i < PLAYER_MAX; i++)
            event->entry.scores[i] = campaign->status.scores[i];
        event->entry.stage++;
        event->track++;
    }
    return run_scores(app, campaign);
}

void play_rally(struct app *app, struct campaign *campaign)
{
    const struct rally_entry *entry = campaign->setup.params;
    const struct event first = { app, campaign, *entry, .track = campaign->first_level };
    struct event event = first;
    if (entry->is_championship) {
        play_championship(&event);
    } else if (entry->mode != RALLY_ARCADE) {
        play_single(&event);
    } else {
        while (play_arcade(&event))
            event = first;
    }
}
