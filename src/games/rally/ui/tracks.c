/* The list of tracks with their records and medals, to choose from or to look at. */
#include "parts.h"

enum { MEDAL_X = 110, TARGET_Y = 88 };

struct track_list {
    struct menu menu;
    const char *heading;
    bool is_reversed, may_reverse;
    int trial_laps_ms[RALLY_TRACK_COUNT];
};

static void read_records(struct store *store, struct track_list *list)
{
    for (int i = 0; i < RALLY_TRACK_COUNT; i++) {
        struct track_record record;
        store_read_track(store, name_of_track(i + 1, list->is_reversed).text, &record);
        list->trial_laps_ms[i] = record.ghost.lap_ms;
        menu_set_value(&list->menu, i, "%s  %s", rally_time_text(record.lap_ms).text,
                       rally_time_text(record.races_ms[RACE_LAPS_DEFAULT]).text);
    }
}

static struct track_list list_of_tracks(struct app *app, const char *heading, bool is_reversed)
{
    const struct career career = career_of(app);
    struct track_list list = {
        .menu = { .top = -58, .pitch = 16, .half_width = 112, .rows_shown = 9 },
        .heading = heading,
        .is_reversed = is_reversed,
        .may_reverse = career_has_reversed_tracks(&career),
    };
    for (int i = 0; i < RALLY_TRACK_COUNT; i++)
        menu_add_row(&list.menu, rally_game.level_names[i]);
    read_records(app->store, &list);
    return list;
}

static void draw_medal(const struct page *page, const struct track_list *list, int row)
{
    const struct rally_medals medals = rally_medals_of(row + 1, list->is_reversed);
    const int lap_ms = list->trial_laps_ms[row];
    const enum rally_metal next = rally_next_medal(&medals, lap_ms);
    struct point left;
    if (medals.laps_ms[RALLY_GOLD] == 0 || !menu_find_row(page, &list->menu, row, &left))
        return;
    rally_show_icon(page->sprites, (struct point){ left.x + MEDAL_X, left.y },
                    RALLY_ICON_MEDAL + (int)rally_medal_for(&medals, lap_ms));
    if (row != list->menu.cursor)
        return;
    char line[64];
    snprintf(line, sizeof line, "%s: A TIME TRIAL LAP IN %s", rally_metal_names[next],
             rally_time_text(medals.laps_ms[next]).text);
    page_draw_text(page, TARGET_Y, FONT_SMALL,
                   next != RALLY_NO_METAL ? line : "YOU HOLD THE GOLD MEDAL");
}

static void draw_list(const struct page *page, const struct track_list *list)
{
    page_draw_panel(page, list->heading);
    if (list->is_reversed) {
        rally_show_icon(page->sprites, page_at(page, -80, -73), RALLY_ICON_REVERSED);
        sprites_add_text(page->sprites, page_at(page, -69, -72), FONT_SMALL_GOLD, "REVERSED");
    }
    sprites_add_text_right(page->sprites, page_at(page, 106, -72), FONT_SMALL_DIM,
                           "BEST LAP     RACE");
    menu_draw(page, &list->menu);
    for (int row = 0; row < RALLY_TRACK_COUNT; row++)
        draw_medal(page, list, row);
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                   list->may_reverse ? "< > THE OTHER WAY ROUND"
                                     : "A CAREER EARNS THE REVERSED TRACKS");
}

/* Returns the row that was chosen, from 1; or 0. */
static int run_list(struct app *app, struct session *backdrop, struct track_list *list)
{
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const int row = menu_handle_input(&page, &list->menu).row;
        if (row != NO_ROW || page.goes_back)
            return row + 1;
        if (page.move.x != 0 && list->may_reverse) {
            page_sound(&page, SOUND_MENU_MOVE);
            list->is_reversed = !list->is_reversed;
            read_records(app->store, list);
        }
        draw_list(&page, list);
    }
    return 0;
}

int choose_track_row(struct app *app, struct session *backdrop, int track, int last,
                     bool *is_reversed)
{
    struct track_list list = list_of_tracks(app, "TRACK", *is_reversed);
    menu_add_row(&list.menu, "RANDOM TRACK...");
    if (last == OWN_TRACKS)
        menu_add_row(&list.menu, "YOUR TRACKS...");
    list.menu.cursor = min_int(track, last) - 1;
    const int row = run_list(app, backdrop, &list);
    *is_reversed = list.is_reversed && row <= RALLY_TRACK_COUNT;
    return row;
}

void show_records(struct app *app, struct session *backdrop, int track)
{
    struct track_list list = list_of_tracks(app, "RECORDS", false);
    if (has_earlier_records(app))
        menu_add_row(&list.menu, "EARLIER RULES...");
    list.menu.cursor = min_int(track, RALLY_TRACK_COUNT) - 1;
    while (run_list(app, backdrop, &list) > RALLY_TRACK_COUNT)
        show_earlier_records(app, backdrop);
}
