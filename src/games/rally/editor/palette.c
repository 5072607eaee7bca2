/* The page on which a kind of thing is chosen, from a grid of icons. */
#include "editor.h"

enum { COLUMNS = 4, CELL = 28, GRID_TOP = 38 };

const char *thing_help(enum thing_kind kind)
{
    return thing_radii[kind] > 0    ? "KEEP IT OFF THE ROAD"
           : kind == THING_CROSSING ? "IT LETS THE ROAD CROSS ITSELF"
           : kind == THING_BRIDGE   ? "WHERE IT CROSSES, THIS ROAD GOES OVER"
           : kind == THING_OIL      ? "ON THE ROAD, IT MAKES CARS SLIDE"
                                    : "ON THE ROAD, IT SLOWS CARS";
}

static void draw(struct editor *editor, struct page *page)
{
    const int rows = ceil_div(THING_COUNT, COLUMNS);
    const struct rect panel = pointer_place_panel(
        editor, page, (struct size){ COLUMNS * CELL + PANEL_MARGIN, GRID_TOP + rows * CELL - 4 });
    editor_draw(editor, page, CANVAS_EDITING, thing_help(editor->kind),
                "FIRE: TAKE IT   BOMB: CLOSE");
    draw_panel(page, panel);
    sprites_add_centred_text(page->sprites,
                             (struct point){ panel.x + panel.w / 2, panel.y + PANEL_MARGIN },
                             FONT_BOLD_GOLD, thing_names[editor->kind]);
    for (int kind = 0; kind < THING_COUNT; kind++) {
        const struct point at = { panel.x + panel.w / 2 +
                                      (2 * (kind % COLUMNS) + 1 - COLUMNS) * CELL / 2,
                                  panel.y + GRID_TOP + kind / COLUMNS * CELL };
        sprites_add(page->sprites, at, SHEET_THINGS, kind, DRAW_SOLID);
        if (kind == (int)editor->kind)
            draw_marker(page, at, MARKER_BRACKETS);
    }
    editor_draw_notice(editor, page);
}

bool choose_thing(struct editor *editor)
{
    for (struct page page = page_start(editor->app, editor->canvas->session); page_next(&page);) {
        if (page.chooses || page.goes_back) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses;
        }
        const int step = page.move.x + page.move.y * COLUMNS;
        if (step != 0)
            page_sound(&page, SOUND_MENU_MOVE);
        editor->kind = (enum thing_kind)wrap((int)editor->kind + step, THING_COUNT);
        draw(editor, &page);
    }
    return false;
}
