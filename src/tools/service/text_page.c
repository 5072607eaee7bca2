/* Pages of running text, in the menu's panel. */
#include "parts.h"

#include <string.h>

enum { TOP = -72, PITCH = 10 };

void text_draw_row(const struct page *page, int row, int column, enum font font, const char *text)
{
    const struct point from_centre = { (column - TEXT_COLUMNS / 2) * text_width(font, " "),
                                       TOP + row * PITCH };
    sprites_add_text(page->sprites, point_add(page->centre, from_centre), font, text);
}

struct text_view text_view_create(struct arena *arena, const char *text, int top_row)
{
    struct text_view view = { ARENA_NEW(arena, const char *, strlen(text) + 1),
                              .top_row = top_row };
    while (*text) {
        const int length = text_fit_row(text, TEXT_COLUMNS);
        view.rows[view.count++] = arena_format(arena, "%.*s", length, text);
        text += (size_t)length + strspn(text + length, " ");
        text += *text == '\n';
    }
    return view;
}

void text_view_show(struct text_view *view, const struct page *page)
{
    const int room = PANEL_ROWS - view->top_row;
    view->scrolled = clamp_int(view->scrolled + page->move.y, 0, view->count - room);
    for (int i = 0; i < room && view->scrolled + i < view->count; i++)
        text_draw_row(page, view->top_row + i, 0, FONT_SMALL, view->rows[view->scrolled + i]);
}

void show_text(struct app *app, struct session *session, const char *heading, const char *text,
               const char *footer)
{
    struct arena scratch = { 0 };
    struct text_view view = text_view_create(&scratch, text, 0);
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && !page.goes_back;) {
        page_draw_panel(&page, heading);
        text_view_show(&view, &page);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD,
                       view.scrolled + PANEL_ROWS < view.count ? "DOWN: MORE" : footer);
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
