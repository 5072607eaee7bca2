#include "options.h"

const char *const option_switch_names[] = { "OFF", "ON", "AUTO" };

static int *value_of(struct host *host, const struct option *option)
{
    return (int *)((char *)&host->settings + option->offset);
}

/* Numbers stop at their ends when steered, but go round for someone who only presses fire. */
void option_adjust(struct host *host, const struct option *option, int direction)
{
    int *value = value_of(host, option);
    const bool goes_round = option->names || direction == 0;
    if (goes_round && *value == (direction < 0 ? option->least : option->most))
        *value = direction < 0 ? option->most : option->least;
    else
        *value = clamp_int(*value + (direction < 0 ? -option->step : option->step), option->least,
                           option->most);
    host_apply_settings(host);
}

void option_fill_rows(struct host *host, struct menu *menu, const struct option *page, int count)
{
    for (int i = 0; i < count; i++) {
        const struct option *option = &page[i];
        menu->rows[i] = (struct menu_row){ .label = option->label, .is_adjustable = true };
        if (option->names)
            snprintf(menu->rows[i].value, MENU_VALUE_MAX, "%s",
                     option->names[*value_of(host, option)]);
        else
            snprintf(menu->rows[i].value, MENU_VALUE_MAX, "%d%s", *value_of(host, option),
                     option->most == SETTING_SPEED_MAX ? "%" : "");
    }
}

void run_option_page(struct host *host, struct session *session, const char *heading,
                     const struct option *page, int count,
                     void (*show_more)(const struct screen *screen))
{
    struct menu menu = { .count = count + 1, .top = -58, .pitch = 20, .half_width = 96 };
    menu.rows[count].label = "BACK";
    option_fill_rows(host, &menu, page, count);
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const struct menu_action action = menu_steer(&screen, &menu);
        if (screen.goes_back || action.row == count)
            return;
        if (action.row != NO_ROW)
            option_adjust(host, &page[action.row], action.step);
        option_fill_rows(host, &menu, page, count);
        screen_plate(&screen, heading);
        menu_draw(&screen, &menu);
        if (show_more)
            show_more(&screen);
        screen_say(&screen, HELP_Y, FONT_SMALL_DIM,
                   menu.cursor < count ? page[menu.cursor].help : "");
    }
}
