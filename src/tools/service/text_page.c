/* Pages of running text, in the menu's panel. */
#include "parts.h"

#include <string.h>

enum { TOP = -72, PITCH = 10 };

const char **text_rows(struct arena *arena, const char *text)
{
    const char **rows = ARENA_NEW(arena, const char *, strlen(text) + 1);
    for (int count = 0; *text; count++) {
        const int length = text_fit_row(text, TEXT_COLUMNS);
        rows[count] = arena_format(arena, "%.*s", length, text);
        text += (size_t)length + strspn(text + length, " ");
        text += *text == '\n';
    }
    return rows;
}

void draw_row(const struct page *page, int row, int column, enum font font, const char *text)
{
    const struct point from_centre = { (column - TEXT_COLUMNS / 2) * text_width(font, " "),
                                       TOP + row * PITCH };
    sprites_add_text(page->sprites, point_add(page->centre, from_centre), font, text);
}

void show_text(struct app *app, struct session *session, const char *heading, const char *text,
               const char *footer)
{
    struct arena scratch = { 0 };
    const char **rows = text_rows(&scratch, text);
    int count = 0, first = 0;
    while (rows[count])
        count++;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && !page.goes_back;) {
        first = clamp_int(first + page.move.y, 0, count - PANEL_ROWS);
        page_draw_panel(&page, heading);
        for (int i = 0; i < PANEL_ROWS && first + i < count; i++)
            draw_row(&page, i, 0, FONT_SMALL, rows[first + i]);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD,
                       first + PANEL_ROWS < count ? "DOWN: MORE" : footer);
    }
    arena_free(&scratch);
}

void show_briefly(struct app *app, struct session *session, const char *heading, const char *words)
{
    for (struct page page = page_start(app, session);
         page_next(&page) && page.ticks < SECONDS(0.25);) {
        page_draw_panel(&page, heading);
        page_draw_text(&page, -6, FONT_BOLD_GOLD, words);
    }
}
