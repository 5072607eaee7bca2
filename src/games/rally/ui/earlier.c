/* Records and trophies that were set before the handling changed. They have names of their own, so
 * they stay as they are and never stand in the way of new ones. */
#include "parts.h"

#include <string.h>

#define SHIPPED_PREFIX "rally-"
#define OWN_PREFIX "rally-own-"

enum { EARLIER_TRACK_COUNT = 8, PAGE_ROWS = 9, LABEL_LENGTH = 16 };

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static int shipped_number_of(const char *name) /* Or 0. */
{
    int number = 0;
    if (starts_with(name, SHIPPED_PREFIX))
        parse_int(name + strlen(SHIPPED_PREFIX), 1, EARLIER_TRACK_COUNT, &number);
    return number;
}

bool is_earlier_track(const char *name)
{
    return shipped_number_of(name) > 0 || starts_with(name, OWN_PREFIX);
}

/* A user's track was named by its gates and laps alone. */
int earlier_lap_ms(struct store *store, const void *state, int shipped_number)
{
    struct record_name name;
    struct track_record record;
    if (shipped_number > 0)
        snprintf(name.text, sizeof name.text, SHIPPED_PREFIX "%d", shipped_number);
    else
        snprintf(name.text, sizeof name.text, OWN_PREFIX "%08x", rally_gates_hash(state));
    store_read_track(store, name.text, &record);
    return record.lap_ms;
}

static enum rally_metal earlier_trophy(struct app *app, int difficulty)
{
    char subject[16];
    snprintf(subject, sizeof subject, "cup-%s", difficulty_names[difficulty]);
    return stored_trophy(app->store, record_name_of(&rally_game, subject, SHIPPED_EDITION));
}

static int list_names(struct app *app, struct arena *arena, const char ***names)
{
    int count = 0;
    *names = store_track_names(app->store, arena);
    for (const char **name = *names; *name; name++) {
        if (is_earlier_track(*name))
            (*names)[count++] = *name;
    }
    return count;
}

bool has_earlier_records(struct app *app)
{
    struct arena scratch = { 0 };
    const char **names;
    bool has_any = list_names(app, &scratch, &names) > 0;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        has_any |= earlier_trophy(app, i) != RALLY_NO_METAL;
    arena_free(&scratch);
    return has_any;
}

struct line {
    char label[LABEL_LENGTH + 1], times[40];
};

static struct line line_of(struct store *store, const char *name)
{
    struct line line;
    struct track_record record;
    const int number = shipped_number_of(name);
    store_read_track(store, name, &record);
    if (number > 0 || *record.title)
        snprintf(line.label, sizeof line.label, "%.*s", LABEL_LENGTH,
                 number > 0 ? rally_game.level_names[number - 1] : record.title);
    else
        snprintf(line.label, sizeof line.label, "YOUR TRACK %.4s", name + strlen(OWN_PREFIX));
    snprintf(line.times, sizeof line.times, "%s  %s", rally_time_text(record.lap_ms).text,
             rally_time_text(record.races_ms[RACE_LAPS_DEFAULT]).text);
    return line;
}

static void draw_lines(const struct page *page, const struct line *lines, int count)
{
    sprites_add_text_right(page->sprites, page_at(page, 112, -72), FONT_SMALL_DIM,
                           "BEST LAP     RACE");
    for (int i = 0; i < count; i++) {
        const int y = -58 + 14 * i;
        sprites_add_text(page->sprites, page_at(page, -112, y), FONT_BOLD, lines[i].label);
        sprites_add_text_right(page->sprites, page_at(page, 112, y), FONT_SMALL_LIME,
                               lines[i].times);
    }
}

static void draw_trophies(const struct page *page)
{
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const int x = -105 + 84 * i;
        rally_show_icon(page->sprites, page_at(page, x, 78),
                        RALLY_ICON_CUP + (int)earlier_trophy(page->app, i));
        sprites_add_text(page->sprites, page_at(page, x + 12, 79), FONT_SMALL, difficulty_names[i]);
    }
}

void show_earlier_records(struct app *app, struct session *backdrop)
{
    struct arena arena = { 0 };
    const char **names;
    const int count = list_names(app, &arena, &names),
              pages = max_int(1, ceil_div(count, PAGE_ROWS));
    struct line *lines = ARENA_NEW(&arena, struct line, count + 1);
    for (int i = 0; i < count; i++)
        lines[i] = line_of(app->store, names[i]);
    int shown = 0;
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.chooses || page.goes_back) {
            page_sound(&page, SOUND_MENU_BACK);
            break;
        }
        if (page.move.x != 0 && pages > 1)
            page_sound(&page, SOUND_MENU_MOVE);
        shown = wrap(shown + page.move.x, pages);
        const int first = shown * PAGE_ROWS;
        char footer[48];
        snprintf(footer, sizeof footer, "< PAGE %d OF %d >", shown + 1, pages);
        page_draw_panel(&page, "EARLIER RULES");
        draw_lines(&page, lines + first, min_int(PAGE_ROWS, count - first));
        draw_trophies(&page);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                       pages > 1 ? footer : "SET BEFORE THE CARS AND TRACKS CHANGED");
    }
    arena_free(&arena);
}
