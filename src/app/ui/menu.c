/* A list of rows to choose from and adjust. */
#include "warpway/app/ui.h"

#include <assert.h>
#include <stdarg.h>

void menu_add_row(struct menu *menu, const char *label)
{
    assert(menu->count < MENU_ROW_MAX);
    menu->rows[menu->count++] = (struct menu_row){ .label = label };
}

void menu_set_value(struct menu *menu, int row, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(menu->rows[row].value, MENU_VALUE_MAX, format, args);
    va_end(args);
}

void menu_adjust_difficulty(struct app *app, struct menu *menu, int row, struct menu_action action)
{
    int *difficulty = &app->settings.difficulty;
    if (action.row == row)
        *difficulty = wrap(*difficulty + (action.step ? action.step : 1), DIFFICULTY_COUNT);
    menu_set_value(menu, row, "%s", difficulty_names[*difficulty]);
}

struct menu_action menu_handle_input(const struct page *page, struct menu *menu)
{
    if (page->move.y != 0) {
        do
            menu->cursor = wrap(menu->cursor + page->move.y, menu->count);
        while (menu->rows[menu->cursor].is_locked);
        page_sound(page, SOUND_MENU_MOVE);
        return NO_ACTION;
    }
    if (menu->rows[menu->cursor].is_adjustable && (page->move.x != 0 || page->chooses)) {
        page_sound(page, SOUND_MENU_MOVE);
        return (struct menu_action){ menu->cursor, page->move.x };
    }
    if (page->chooses || page->goes_back)
        page_sound(page, page->chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
    return (struct menu_action){ page->chooses ? menu->cursor : NO_ROW, 0 };
}

/* line counts from the first row that is shown. */
static void draw_more(const struct page *page, const struct menu *menu, int line)
{
    enum { DOT_DROP = 3 }; /* Dots sit on the baseline. */
    const int y = menu->top + line * menu->pitch - sign_of(line) * menu->pitch / 3 - DOT_DROP;
    sprites_add_text(page->sprites, point_add(page->centre, (struct point){ -menu->half_width, y }),
                     FONT_SMALL_LIME, "...");
}

static int rows_shown(const struct menu *menu)
{
    return menu->rows_shown > 0 ? min_int(menu->rows_shown, menu->count) : menu->count;
}

static int first_shown(const struct menu *menu)
{
    return clamp_int(menu->cursor - rows_shown(menu) / 2, 0, menu->count - rows_shown(menu));
}

bool menu_find_row(const struct page *page, const struct menu *menu, int row, struct point *left)
{
    const int line = row - first_shown(menu);
    *left = point_add(page->centre,
                      (struct point){ -menu->half_width, menu->top + line * menu->pitch });
    return line >= 0 && line < rows_shown(menu);
}

void menu_draw(const struct page *page, const struct menu *menu)
{
    const int shown = rows_shown(menu), first = first_shown(menu);
    if (first > 0)
        draw_more(page, menu, -1);
    if (first + shown < menu->count)
        draw_more(page, menu, shown);
    /* Over a still picture the cursor stops spinning too, so that nothing needs redrawing. */
    const bool spins = page->session->setup.is_backdrop || page->idle_ticks < SECONDS(1.5);
    struct point left;
    for (int i = first; menu_find_row(page, menu, i, &left); i++) {
        const struct menu_row *row = &menu->rows[i];
        const bool is_current = i == menu->cursor;
        sprites_add_text(page->sprites, left,
                         row->is_locked ? FONT_SMALL_DIM
                         : is_current   ? FONT_BOLD_GOLD
                                        : FONT_BOLD,
                         row->label);
        if (is_current)
            sprites_add(page->sprites, (struct point){ left.x - 9, left.y }, SHEET_CURSOR,
                        spins ? page->ticks / 15 % 4 : 0, DRAW_SOLID);

        char value[MENU_VALUE_MAX + 8];
        snprintf(value, sizeof value, is_current && row->is_adjustable ? "< %s >" : "%s  ",
                 row->value);
        sprites_add_text_right(page->sprites,
                               (struct point){ page->centre.x + menu->half_width + 6, left.y },
                               is_current ? FONT_SMALL_GOLD : FONT_SMALL_LIME, value);
    }
}

bool ask_yes_or_no(struct app *app, struct session *session, const char *question, const char *help)
{
    enum { ROW_NO, ROW_YES };
    struct menu menu = { .rows = { { .label = "NO" }, { .label = "YES" } },
                         .count = ROW_YES + 1,
                         .top = -12,
                         .pitch = 22,
                         .half_width = 10 };
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        page.is_still = !session->setup.is_backdrop;
        if (page.goes_back || row != NO_ROW)
            return row == ROW_YES;
        page_draw_panel(&page, question);
        menu_draw(&page, &menu);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, help);
    }
    return false;
}

bool ask_to_end_game(struct app *app, struct session *session)
{
    return ask_yes_or_no(app, session, "END GAME?", "IT CANNOT BE RESUMED");
}
