#include "screen.h"

#include <stdarg.h>

void menu_say_value(struct menu *menu, int row, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(menu->rows[row].value, MENU_VALUE_MAX, format, args);
    va_end(args);
}

void menu_adjust_difficulty(struct host *host, struct menu *menu, int row,
                            struct menu_action action)
{
    int *difficulty = &host->settings.difficulty;
    if (action.row == row)
        *difficulty = wrap(*difficulty + (action.step ? action.step : 1), DIFFICULTY_COUNT);
    menu_say_value(menu, row, "%s", difficulty_names[*difficulty]);
}

struct menu_action menu_steer(const struct screen *screen, struct menu *menu)
{
    if (screen->move.y != 0) {
        do
            menu->cursor = wrap(menu->cursor + screen->move.y, menu->count);
        while (menu->rows[menu->cursor].is_locked);
        screen_sound(screen, SOUND_MENU_MOVE);
        return (struct menu_action){ NO_ROW, 0 };
    }
    if (menu->rows[menu->cursor].is_adjustable && (screen->move.x != 0 || screen->chooses)) {
        screen_sound(screen, SOUND_MENU_MOVE);
        return (struct menu_action){ menu->cursor, screen->move.x };
    }
    if (screen->chooses || screen->goes_back)
        screen_sound(screen, screen->chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
    return (struct menu_action){ screen->chooses ? menu->cursor : NO_ROW, 0 };
}

void menu_draw(const struct screen *screen, const struct menu *menu)
{
    /* Over a still picture the cursor comes to rest too, and then nothing needs drawing. */
    const bool spins = screen->session->is_backdrop || screen->idle_ticks < SECONDS(1.5);
    for (int i = 0; i < menu->count; i++) {
        const struct menu_row *row = &menu->rows[i];
        const bool is_current = i == menu->cursor;
        const struct point left = { screen->centre.x - menu->half_width,
                                    screen->centre.y + menu->top + i * menu->pitch };
        sprites_add_text(screen->sprites, left,
                         row->is_locked ? FONT_SMALL_DIM
                         : is_current   ? FONT_BOLD_GOLD
                                        : FONT_BOLD,
                         row->label);
        if (is_current)
            sprites_add(screen->sprites, (struct point){ left.x - 9, left.y }, SHEET_CURSOR,
                        spins ? screen->ticks / 15 % 4 : 0, DRAW_SOLID);

        char value[MENU_VALUE_MAX + 8];
        snprintf(value, sizeof value, is_current && row->is_adjustable ? "< %s >" : "%s  ",
                 row->value);
        sprites_add_text_ending(screen->sprites,
                                (struct point){ screen->centre.x + menu->half_width + 6, left.y },
                                is_current ? FONT_SMALL_GOLD : FONT_SMALL_LIME, value);
    }
}
