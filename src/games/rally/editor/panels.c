/* What the editor's pages draw over the canvas: the words in its two bars, panels and markers. */
#include "canvas.h"

enum { PIECE = 16, PANEL_GAP = 4, BAR_MARGIN = 6 };

struct rect room_between_bars(const struct page *page)
{
    const struct rect view = page->session->layout.view;
    return (struct rect){ 0, TOP_BAR, view.w, view.h - TOP_BAR - BOTTOM_BAR };
}

struct rect room_beside_panel(const struct page *page, struct size size, struct rect *panel)
{
    struct rect room = room_between_bars(page);
    *panel = rect_around((struct point){ room.w / 2, room.y + room.h / 2 }, size);
    if (size_is_upright(page->session->layout.picture)) {
        room.h -= size.h + PANEL_GAP;
        panel->y = room.y + room.h;
    } else {
        panel->x = PANEL_GAP;
        room.x = size.w + PANEL_GAP;
        room.w -= room.x;
    }
    return room;
}

/* The last piece overlaps the one before, so that a panel can be of any size. */
void draw_panel(const struct page *page, struct rect panel)
{
    for (int y = 0; y < panel.h; y += PIECE) {
        for (int x = 0; x < panel.w; x += PIECE) {
            const int column = (x > 0) + (x + PIECE >= panel.w),
                      row = (y > 0) + (y + PIECE >= panel.h);
            const struct point at = { panel.x + min_int(x, panel.w - PIECE) + PIECE / 2,
                                      panel.y + min_int(y, panel.h - PIECE) + PIECE / 2 };
            sprites_add(page->sprites, at, SHEET_PANEL, 3 * row + column, DRAW_SOLID);
        }
    }
}

void draw_marker(const struct page *page, struct point at, enum marker marker)
{
    sprites_add(page->sprites, at, SHEET_MARKERS, (int)marker, DRAW_SOLID);
}

void draw_menu_in(const struct page *page, struct menu *menu, struct rect panel, int top)
{
    enum { LEFT = 22, RIGHT = 16 }; /* The cursor and a value's bracket stand outside the rows. */
    struct page placed = *page;
    menu->half_width = (panel.w - LEFT - RIGHT) / 2;
    menu->pitch = ROW_PITCH;
    placed.centre = (struct point){ panel.x + LEFT + menu->half_width, panel.y + top };
    menu_draw(&placed, menu);
}

void draw_top_bar(const struct page *page, const char *heading, enum font font, const char *aside)
{
    const int right = page->session->layout.view.w - BAR_MARGIN;
    const int room = right - text_width(font, aside) - 2 * BAR_MARGIN;
    char shown[64];
    snprintf(shown, sizeof shown, "%.*s", room / font_specs[FONT_BOLD].advance, heading);
    sprites_add_text(page->sprites, (struct point){ BAR_MARGIN, TOP_BAR / 2 }, FONT_BOLD, shown);
    sprites_add_text_right(page->sprites, (struct point){ right, TOP_BAR / 2 }, font, aside);
}

void draw_bottom_bar(const struct page *page, enum font font, const char *status, const char *hint)
{
    const struct rect view = page->session->layout.view;
    sprites_add_centred_text(page->sprites, (struct point){ view.w / 2, view.h - 19 }, font,
                             status);
    sprites_add_centred_text(page->sprites, (struct point){ view.w / 2, view.h - 7 }, FONT_SMALL,
                             hint);
}
