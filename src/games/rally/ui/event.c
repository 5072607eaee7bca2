/* What every event is made of: a race with its records, and the boards that follow it. */
#include "parts.h"

enum { INPUT_GUARD_TICKS = SECONDS(0.5), RESULT_IDLE_TICKS = SECONDS(8) };
enum { FOOTER_Y = 87, BANNER_Y = 114, TROPHY_Y = -136 };

struct campaign campaign_from_menu(struct app *app, const struct rally_entry *entry, int track,
                                   enum difficulty difficulty)
{
    struct campaign campaign = campaign_of(&rally_module);
    campaign.setup.params = entry;
    campaign.setup.seed = app->seed ? app->seed : (uint32_t)clock_now_ns();
    campaign.setup.difficulty = difficulty;
    campaign.first_level = track;
    campaign.has_title = true;
    campaign.edition = app_edition(app, &rally_module);
    return campaign;
}

/* Medals go by the ghost, which is the best lap of any trial, so they need no file of their own. */
static void note_medals(struct event *event, const struct race_records *before, bool counts)
{
    const struct ghost *ghost = counts ? rally_ghost(event->campaign->session->state) : NULL;
    const int old_ms = before->best.ghost.lap_ms;
    event->medals = rally_medals_of(before->shipped_number, event->entry.is_reversed);
    event->trial_lap_ms = ghost ? ghost->lap_ms : old_ms;
    event->has_new_medal = rally_medal_for(&event->medals, event->trial_lap_ms) >
                           rally_medal_for(&event->medals, old_ms);
}

/* The first record under these rules is shown beside the one that it follows. */
static void note_earlier_lap(struct event *event, const struct race_records *before)
{
    if (!event->record_message || before->best.lap_ms > 0 || event->entry.is_reversed)
        return;
    const int lap_ms =
        earlier_lap_ms(event->app->store, event->campaign->session->state, before->shipped_number);
    if (lap_ms > 0)
        snprintf(event->note, sizeof event->note, "BEST LAP UNDER EARLIER RULES: %s",
                 rally_time_text(lap_ms).text);
}

static void take_result(struct event *event, const struct race_records *records, enum level_end end)
{
    const struct campaign *campaign = event->campaign;
    const void *state = campaign->session->state;
    const enum rally_mode mode = event->entry.mode;
    const bool has_board =
        end == LEVEL_OVER && (mode != RALLY_ARCADE || campaign->status.outcome == OUTCOME_CLEARED);
    const bool counts = !campaign->is_assisted && !campaign->session->has_reloaded;
    event->result = (has_board ? rally_result : rally_result_so_far)(state);
    event->record_message =
        counts ? race_records_save(event->app->store, state, records, mode, &event->result) : NULL;
    *event->note = '\0';
    note_earlier_lap(event, records);
    if (mode == RALLY_TIME_TRIAL)
        note_medals(event, records, counts);
}

bool event_race(struct event *event, enum restart_policy restart)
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
        if (!campaign_open_level(app, campaign, event->track, setup))
            return false;
        void *state = campaign->session->state;
        race_records_read(app->store, state, &records);
        rally_set_ghost(state, &records.best.ghost);
        rally_promote_rivals(state, event->rival_rank);
        /* A tileset can change a track without touching its map. */
        if (campaign->edition == SHIPPED_EDITION && records.shipped_number != event->track)
            campaign->edition = (uint32_t)rally_track_fingerprint(state);

        campaign->is_assisted = false; /* A slowed race does not spoil the next one's records. */
        const enum level_end end = campaign_play_level(app, campaign, restart);
        take_result(event, &records, end);
        campaign->is_assisted |= was_assisted;
        if (end != LEVEL_RESTARTED)
            return end == LEVEL_OVER;
    }
}

struct board {
    int races, race_count; /* Of the standings; 0 for a race's results. */
    const char *footer;
};

static void draw_standings(const struct page *page, const struct event *event, struct board board)
{
    const bool is_last = board.races == board.race_count;
    const enum rally_metal trophy = trophy_for(&event->result, event->entry.points);
    char heading[48];
    snprintf(heading, sizeof heading, "AFTER RACE %d OF %d", board.races, board.race_count);
    rally_show_standings(page->sprites, page->centre, &event->result, event->entry.points,
                         !is_last               ? heading
                         : trophy == RALLY_GOLD ? "CHAMPION!"
                                                : "FINAL STANDINGS");
    if (is_last && trophy != RALLY_NO_METAL)
        rally_show_trophy(page->sprites, page_at(page, 0, TROPHY_Y), RALLY_GOLD - (int)trophy,
                          page->ticks);
}

static void draw_results(const struct page *page, const struct event *event)
{
    const void *state = page->session->state;
    if (event->entry.mode == RALLY_KNOCKOUT)
        rally_show_knockout(page->sprites, page->centre, state, page->ticks);
    else
        rally_show_results(page->sprites, page->centre, &event->result, rally_track_name(state));
    rally_show_medals(page->sprites, page->centre, &event->medals, event->trial_lap_ms,
                      event->has_new_medal, page->ticks);
    if (event->has_new_medal && page->ticks == 0)
        page_sound(page, SOUND_COIN);
    if (event->record_message)
        rally_show_text(page->sprites, page_at(page, 0, -BANNER_Y), FONT_LARGE,
                        event->record_message);
}

static bool show_board(const struct event *event, struct board board)
{
    struct app *app = event->app;
    const struct campaign *campaign = event->campaign;
    const int idle_limit = event->entry.mode == RALLY_ARCADE ? RESULT_IDLE_TICKS : INT32_MAX;
    for (struct page page = page_start(app, campaign->session);
         page_next(&page) && page.idle_ticks < idle_limit;) {
        campaign_handle_escape(campaign, &page);
        if ((page.chooses || page.goes_back) && page.ticks > INPUT_GUARD_TICKS) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses;
        }
        campaign->session->scene->music = "podium";
        if (board.race_count > 0)
            draw_standings(&page, event, board);
        else
            draw_results(&page, event);
        if (*event->note)
            rally_show_text(page.sprites, page_at(&page, 0, BANNER_Y), FONT_BOLD_GOLD, event->note);
        page_draw_text(&page, FOOTER_Y, FONT_SMALL_GOLD, board.footer);
    }
    return !app_is_exiting(app);
}

bool event_show_results(const struct event *event, const char *footer)
{
    return show_board(event, (struct board){ .footer = footer });
}

bool event_show_standings(const struct event *event, int races, int race_count, const char *footer)
{
    return show_board(event, (struct board){ races, race_count, footer });
}
