/* Menu rows that each show and change one setting. */
#include "warpway/app/ui.h"

#include <assert.h>

struct setting_rows setting_rows_of(enum setting_page page)
{
    struct setting_rows rows = { 0 };
    for (int order = 0; order < MENU_ROW_MAX; order++) {
        for (int i = 0; i < SETTING_COUNT; i++) {
            if (setting_table[i].menu.page != page || setting_table[i].menu.order != order)
                continue;
            assert(rows.count < MENU_ROW_MAX);
            rows.indices[rows.count++] = i;
        }
    }
    return rows;
}

/* Left and right clamp a number to its range; fire wraps it, so that one button is enough. */
static int adjusted(const struct setting *setting, int value, int direction)
{
    const int max = setting_max(setting), step = max_int(1, setting->menu.step);
    const bool wraps = setting->words || direction == 0;
    if (wraps && value == (direction < 0 ? setting->min : max))
        return direction < 0 ? max : setting->min;
    return clamp_int(value + (direction < 0 ? -step : step), setting->min, max);
}

void setting_rows_update(const struct setting_rows *rows, struct app *app, struct menu *menu,
                         struct menu_action action)
{
    for (int row = 0; row < rows->count; row++) {
        const int index = rows->indices[row];
        const struct setting *setting = &setting_table[index];
        menu->rows[row] = (struct menu_row){ .label = setting->menu.label, .is_adjustable = true };
        if (setting->kind == KIND_TEXT) {
            menu_adjust_output(app, menu, row, action);
            continue;
        }
        int value = setting_get(&app->settings, index);
        if (row == action.row) {
            value = adjusted(setting, value, action.step);
            setting_put(&app->settings, index, value);
            app_apply_settings(app);
        }
        if (setting->words)
            menu_set_value(menu, row, "%s", setting->words[value]);
        else
            menu_set_value(menu, row, "%d%s", value, setting->kind == KIND_PERCENT ? "%" : "");
    }
}

const char *setting_rows_help(const struct setting_rows *rows, int row)
{
    return row < rows->count ? setting_table[rows->indices[row]].menu.help : "";
}
