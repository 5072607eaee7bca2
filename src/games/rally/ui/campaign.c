/* Rally's campaigns (single race, time trial, championship and arcade run) and their records. */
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
    bool is_assisted;
    struct rally_result result;
    const char *record_message; /* For a record set in the last race; or NULL. */
};

struct record_name name_of_track(int number)
{
    struct record_name name;
    snprintf(name.text, sizeof name.text, "rally-%d", number);
    return name;
}

struct record_name name_of_cup(enum difficulty difficulty)
{
    struct record_name name;
    snprintf(name.text, sizeof name.text, "rally-cup-%s", difficulty_names[difficulty]);
    return name;
}

/* A user track is keyed by its hash, so that it can be moved, renamed or redecorated. */
static struct record_name name_of_records(const struct event *event)
{
    struct record_name name = name_of_track(event->track);
    if (event->track == 0)
        snprintf(name.text, sizeof name.text, "rally-own-%08x",
                 rally_track_hash(event->campaign->session->state));
    return name;
}

static int better_time(int ms, int other_ms)
{
    return beats_time(ms, other_ms) ? ms : other_ms;
}

static void save_records(struct event *event, const struct track_record *old)
{
    const struct ghost *ghost = rally_ghost(event->campaign->session->state);
    struct track_record fresh = { 0 };
    for (int i = 0; i < event->result.count; i++) {
        const struct rally_finish *finish = &event->result.places[i];
        if (finish->driver >= event->result.player_count)
            continue;
        fresh.lap_ms = better_time(finish->best_lap_ms, fresh.lap_ms);
        if (event->entry.mode != RALLY_ARCADE && !finish->was_teleported)
            fresh.race_ms = better_time(finish->time_ms, fresh.race_ms);
    }
    if (ghost)
        fresh.ghost = *ghost;
    event->record_message = beats_time(fresh.lap_ms, old->lap_ms)     ? "A NEW LAP RECORD"
                            : beats_time(fresh.race_ms, old->race_ms) ? "A NEW RACE RECORD"
                                                                      : NULL;
    if (event->record_message || beats_time(fresh.ghost.lap_ms, old->ghost.lap_ms))
        store_improve_track(event->app->store, name_of_records(event).text, &fresh);
}

/* Returns whether the race ran to its end. Lap records count even if it is abandoned. */
static bool race(struct event *event, bool may_restart)
{
    struct app *app = event->app;
    struct campaign *campaign = event->campaign;
    for (;;) {
        struct session_setup setup = campaign->setup;
        struct track_record record;
        bool is_assisted = false;
        campaign->setup.seed++;
        setup.params = &event->entry;
        event->entry.has_auto_throttle = app->settings.auto_throttle;
        event->record_message = NULL;
        if (!campaign_open_level(app, campaign, event->track, setup))
            return false;
        store_read_track(app->store, name_of_records(event).text, &record);
        rally_set_ghost(campaign->session->state, &record.ghost);
        const enum level_end end = campaign_play_level(app, campaign, may_restart, &is_assisted);
        event->is_assisted |= is_assisted;
        const bool has_board =
            end == LEVEL_OVER && (event->entry.mode != RALLY_ARCADE ||
                                  session_status(campaign->session).outcome == OUTCOME_CLEARED);
        event->result = (has_board ? rally_result : rally_result_so_far)(campaign->session->state);
        if (!is_assisted && !campaign->session->has_reloaded)
            save_records(event, &record);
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

/* Returns whether fire ended it, as opposed to bomb or a long wait. */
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
        else
            rally_show_results(page.sprites, page.centre, &event->result,
                               rally_track_name(session->state));
        if (board == BOARD_RESULTS && event->record_message)
            page_draw_text(&page, -116, FONT_LARGE, event->record_message);
        page_draw_text(&page, FOOTER_Y, FONT_SMALL_GOLD, footer);
    }
    return false;
}

static void play_single(struct event *event)
{
    const char *footer = event->campaign->has_title ? "FIRE: RACE AGAIN   BOMB: MENU"
                                                    : "FIRE: RACE AGAIN   BOMB: QUIT";
    while (race(event, true) && show_board(event, BOARD_RESULTS, footer))
        continue;
}

static void play_championship(struct event *event)
{
    struct app *app = event->app;
    for (; event->track <= RALLY_TRACK_COUNT && !app_is_exiting(app) && race(event, false);
         event->track++) {
        for (int place = 0; place < event->result.count; place++)
            event->entry.points[event->result.places[place].driver] +=
                rally_points(&event->result, place);
        if (event->track == RALLY_TRACK_COUNT && !event->is_assisted)
            store_raise_progress(app->store, name_of_cup(event->campaign->setup.difficulty).text,
                                 PODIUM_PLACES - best_standing(event));
        show_board(event, BOARD_RESULTS, "FIRE: STANDINGS");
        show_board(event, BOARD_STANDINGS,
                   event->track < RALLY_TRACK_COUNT ? "FIRE: NEXT RACE" : "FIRE: MENU");
    }
}

/* Returns whether to play again. */
static bool play_arcade(struct event *event)
{
    struct app *app = event->app;
    const struct campaign *campaign = event->campaign;
    bool is_over = false;
    while (!is_over && race(event, false)) {
        const struct game_status status = session_status(campaign->session);
        is_over = status.outcome == OUTCOME_LOST || event->track == 0 ||
                  event->track == RALLY_TRACK_COUNT;
        if (status.outcome == OUTCOME_CLEARED)
            show_board(event, BOARD_RESULTS, is_over ? "THE RUN IS COMPLETE" : "FIRE: NEXT TRACK");
        is_over |= app_is_exiting(app);
        for (int i = 0; i < PLAYER_MAX; i++)
            event->entry.scores[i] = status.scores[i];
        event->entry.stage++;
        event->track += !is_over;
    }
    /* Quitting in mid race records no score. */
    return campaign->session && run_scores(app, campaign, event->track,
                                           is_over || !app_is_exiting(app), event->is_assisted);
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
