/* Rally with a player: a race or time trial, a championship, or an arcade run; and their records.
 */
#include "games.h"

enum {
    DEAF_TICKS = SECONDS(0.5),
    RESULT_IDLE_TICKS = SECONDS(8),
    PODIUM_PLACES = 3,
    FOOTER_Y = 87
};

struct meeting {
    struct host *host;
    struct campaign *campaign;
    struct rally_entry entry;
    int track;
    bool is_assisted;
    struct rally_result result;
    const char *praise; /* For a record set in the last race; or NULL. */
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

/* A user's track goes by its shape, so it may be moved, renamed or redecorated. */
static struct record_name name_of_records(const struct meeting *meeting)
{
    struct record_name name = name_of_track(meeting->track);
    if (meeting->track == 0)
        snprintf(name.text, sizeof name.text, "rally-own-%08x",
                 rally_track_hash(meeting->campaign->session->state));
    return name;
}

static int better_time(int ms, int other_ms)
{
    return beats_time(ms, other_ms) ? ms : other_ms;
}

static void keep_records(struct meeting *meeting, const struct track_record *old)
{
    const struct ghost *ghost = rally_ghost(meeting->campaign->session->state);
    struct track_record fresh = { 0 };
    for (int i = 0; i < meeting->result.count; i++) {
        const struct rally_finish *finish = &meeting->result.places[i];
        if (finish->driver >= meeting->result.player_count)
            continue;
        fresh.lap_ms = better_time(finish->best_lap_ms, fresh.lap_ms);
        if (meeting->entry.mode != RALLY_ARCADE && !finish->was_carried)
            fresh.race_ms = better_time(finish->time_ms, fresh.race_ms);
    }
    if (ghost)
        fresh.ghost = *ghost;
    meeting->praise = beats_time(fresh.lap_ms, old->lap_ms)     ? "A NEW LAP RECORD"
                      : beats_time(fresh.race_ms, old->race_ms) ? "A NEW RACE RECORD"
                                                                : NULL;
    if (meeting->praise || beats_time(fresh.ghost.lap_ms, old->ghost.lap_ms))
        store_improve_track(meeting->host->store, name_of_records(meeting).text, &fresh);
}

/* Returns whether it came to its own end. Laps count even in a race that is given up. */
static bool race(struct meeting *meeting, bool may_restart)
{
    struct host *host = meeting->host;
    struct campaign *campaign = meeting->campaign;
    for (;;) {
        struct session_setup setup = campaign->setup;
        struct track_record record;
        bool is_assisted = false;
        campaign->setup.seed++;
        setup.recipe = &meeting->entry;
        meeting->entry.has_auto_throttle = host->settings.auto_throttle;
        meeting->praise = NULL;
        if (!campaign_open_level(host, campaign, meeting->track, setup))
            return false;
        store_read_track(host->store, name_of_records(meeting).text, &record);
        rally_set_ghost(campaign->session->state, &record.ghost);
        const enum level_end end = campaign_play_level(host, campaign, may_restart, &is_assisted);
        meeting->is_assisted |= is_assisted;
        const bool has_board =
            end == LEVEL_OVER && (meeting->entry.mode != RALLY_ARCADE ||
                                  session_status(campaign->session).outcome == OUTCOME_CLEARED);
        meeting->result =
            (has_board ? rally_result : rally_result_so_far)(campaign->session->state);
        if (!is_assisted && !campaign->session->has_reloaded)
            keep_records(meeting, &record);
        if (end != LEVEL_RESTARTED)
            return end == LEVEL_OVER;
    }
}

enum board { BOARD_RESULTS, BOARD_STANDINGS };

static int best_standing(const struct meeting *meeting)
{
    int best = RALLY_FIELD;
    for (int place = 0; place < meeting->result.count; place++) {
        if (meeting->result.places[place].driver < meeting->result.player_count)
            best = min_int(best, rally_standing(&meeting->result, meeting->entry.points, place));
    }
    return best;
}

static void draw_standings(const struct screen *screen, const struct meeting *meeting)
{
    const bool is_last = meeting->track == RALLY_TRACK_COUNT;
    const int standing = best_standing(meeting);
    char heading[32];
    snprintf(heading, sizeof heading, "AFTER RACE %d OF %d", meeting->track, RALLY_TRACK_COUNT);
    rally_show_standings(screen->sprites, screen->centre, &meeting->result, meeting->entry.points,
                         !is_last        ? heading
                         : standing == 0 ? "CHAMPION!"
                                         : "FINAL STANDINGS");
    if (is_last && standing < PODIUM_PLACES)
        rally_show_trophy(screen->sprites, point_add(screen->centre, (struct point){ 0, -136 }),
                          standing, screen->ticks);
}

/* Returns whether fire ended it, as opposed to bomb or a long wait. */
static bool show_board(const struct meeting *meeting, enum board board, const char *footer)
{
    struct host *host = meeting->host;
    const struct campaign *campaign = meeting->campaign;
    struct session *session = campaign->session;
    const int idle_limit = meeting->entry.mode == RALLY_ARCADE ? RESULT_IDLE_TICKS : INT32_MAX;
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && screen.idle_ticks < idle_limit;) {
        host->is_leaving |= !campaign->has_title && screen.commands & COMMAND_BACK;
        if ((screen.chooses || screen.goes_back) && screen.ticks > DEAF_TICKS) {
            screen_sound(&screen, screen.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return screen.chooses;
        }
        session->scene->music = "podium";
        if (board == BOARD_STANDINGS)
            draw_standings(&screen, meeting);
        else
            rally_show_results(screen.sprites, screen.centre, &meeting->result,
                               rally_track_name(session->state));
        if (board == BOARD_RESULTS && meeting->praise)
            screen_say(&screen, -116, FONT_LARGE, meeting->praise);
        screen_say(&screen, FOOTER_Y, FONT_SMALL_GOLD, footer);
    }
    return false;
}

static void play_single(struct meeting *meeting)
{
    const char *footer = meeting->campaign->has_title ? "FIRE: RACE AGAIN   BOMB: MENU"
                                                      : "FIRE: RACE AGAIN   BOMB: QUIT";
    while (race(meeting, true) && show_board(meeting, BOARD_RESULTS, footer))
        continue;
}

static void play_championship(struct meeting *meeting)
{
    struct host *host = meeting->host;
    for (; meeting->track <= RALLY_TRACK_COUNT && !host->is_leaving && race(meeting, false);
         meeting->track++) {
        for (int place = 0; place < meeting->result.count; place++)
            meeting->entry.points[meeting->result.places[place].driver] +=
                rally_points(&meeting->result, place);
        if (meeting->track == RALLY_TRACK_COUNT && !meeting->is_assisted)
            store_raise_progress(host->store, name_of_cup(meeting->campaign->setup.difficulty).text,
                                 PODIUM_PLACES - best_standing(meeting));
        show_board(meeting, BOARD_RESULTS, "FIRE: STANDINGS");
        show_board(meeting, BOARD_STANDINGS,
                   meeting->track < RALLY_TRACK_COUNT ? "FIRE: NEXT RACE" : "FIRE: MENU");
    }
}

/* Returns whether to play again. */
static bool play_arcade(struct meeting *meeting)
{
    struct host *host = meeting->host;
    const struct campaign *campaign = meeting->campaign;
    bool is_over = false;
    while (!is_over && race(meeting, false)) {
        const struct game_status status = session_status(campaign->session);
        is_over = status.outcome == OUTCOME_LOST || meeting->track == 0 ||
                  meeting->track == RALLY_TRACK_COUNT;
        if (status.outcome == OUTCOME_CLEARED)
            show_board(meeting, BOARD_RESULTS,
                       is_over ? "THE RUN IS COMPLETE" : "FIRE: NEXT TRACK");
        is_over |= host->is_leaving;
        for (int i = 0; i < PLAYER_MAX; i++)
            meeting->entry.scores[i] = status.scores[i];
        meeting->entry.stage++;
        meeting->track += !is_over;
    }
    /* A run that was broken off by quitting in mid race earns nothing. */
    return campaign->session && run_scores(host, campaign, meeting->track,
                                           is_over || !host->is_leaving, meeting->is_assisted);
}

void play_rally(struct host *host, struct campaign *campaign)
{
    const struct meeting first = { host, campaign, campaign->entry,
                                   .track = campaign->first_level };
    struct meeting meeting = first;
    if (campaign->is_championship) {
        play_championship(&meeting);
    } else if (campaign->entry.mode != RALLY_ARCADE) {
        play_single(&meeting);
    } else {
        while (play_arcade(&meeting))
            meeting = first;
    }
}
