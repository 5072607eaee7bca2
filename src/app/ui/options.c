/* The options pages, and key binding. */
#include "warpway/app/ui.h"

#include <string.h>

int ask_for_key(struct app *app, struct session *session, const char *action)
{
    keys_forget_typed(&app->devices->keys);
    for (struct page page = page_start(app, session);
         page_next(&page) && page.ticks < SECONDS(5);) {
        if (page.commands & (COMMAND_BACK | COMMAND_XRAY | COMMAND_FRAME_TIMES | COMMAND_BALANCER |
                             COMMAND_SCROLLER))
            break;
        const int code = keys_take_typed(&app->devices->keys);
        if (code)
            return code;
        page_draw_panel(&page, action);
        page_draw_text(&page, -6, FONT_BOLD_GOLD, "PRESS A KEY");
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "ESC, OR WAIT, TO KEEP THE OLD ONE");
    }
    return 0;
}

static void unbind_among(int keys[], int count, int code)
{
    for (int i = 0; i < count; i++)
        keys[i] = keys[i] == code ? 0 : keys[i];
}

void unbind_key(struct settings *settings, int code)
{
    for (int player = 0; player < PLAYER_MAX; player++)
        unbind_among(settings->keys[player], BUTTON_COUNT, code);
    unbind_among(settings->coin_keys, COIN_KEY_COUNT, code);
    unbind_among(&settings->service_key, 1, code);
}

/* A button that loses its only key gets the one that is set free. */
static void bind_key(struct app *app, int player, int button, int code)
{
    const struct key_bindings before = settings_key_bindings(&app->settings);
    const int freed = bindings_main_key(&before, player, (enum button)(1 << button));
    unbind_key(&app->settings, code);
    app->settings.keys[player][button] = code;
    const struct key_bindings after = settings_key_bindings(&app->settings);
    for (int i = 0; i < PLAYER_MAX * BUTTON_COUNT; i++) {
        const enum button other = (enum button)(1 << i % BUTTON_COUNT);
        if (bindings_main_key(&before, i / BUTTON_COUNT, other) == code &&
            bindings_main_key(&after, i / BUTTON_COUNT, other) == 0)
            app->settings.keys[i / BUTTON_COUNT][i % BUTTON_COUNT] = freed;
    }
    app_apply_settings(app);
    /* The key is still down, and must not act in its new role until it is let go. */
    app_ignore_buttons(app, player, 1U << button);
}

static void run_keys(struct app *app, struct session *session, int player)
{
    enum { ROW_DEFAULTS = BUTTON_COUNT, ROW_DONE };
    static const char *const labels[] = { "UP",   "DOWN", "LEFT",  "RIGHT",    "FIRE",
                                          "BOMB", "SLOW", "START", "DEFAULTS", "BACK" };
    struct menu menu = { .count = COUNT_OF(labels), .top = -66, .pitch = 17, .half_width = 96 };
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        if (page.goes_back || row == ROW_DONE)
            return;
        if (row == ROW_DEFAULTS) {
            memset(app->settings.keys[player], 0, sizeof app->settings.keys[player]);
            app_apply_settings(app);
        } else if (row != NO_ROW) {
            const int code = ask_for_key(app, session, labels[row]);
            if (code)
                bind_key(app, player, row, code);
            page = page_start(app, session);
            continue;
        }
        for (int i = 0; i < menu.count; i++) {
            const char *key =
                i < BUTTON_COUNT ? session->scene->presentation.key_names[player][i] : "";
            menu.rows[i].label = labels[i];
            snprintf(menu.rows[i].value, MENU_VALUE_MAX, "%s", key ? key : "NONE");
        }
        page_draw_panel(&page, player ? "PLAYER 2 KEYS" : "PLAYER 1 KEYS");
        menu_draw(&page, &menu);
    }
}

static void show_scaling(const struct page *page)
{
    struct display *display = page->app->devices->display;
    const struct scaling_report report =
        display_report_scaling(display, compositor_picture(page->session->compositor));
    char scaling[SCALING_TEXT_SIZE], reason[SCALING_REASON_SIZE];
    scaling_describe(&report, scaling);
    autoscaler_explain(&page->app->autoscaler, display, reason);
    page_draw_text(page, PAGE_FOOTER_Y - 30, FONT_SMALL_LIME, scaling);
    page_draw_text(page, PAGE_FOOTER_Y - 19, FONT_SMALL, reason);
}

static void run_screen_options(struct app *app, struct session *session)
{
    const struct setting_rows rows = setting_rows_of(PAGE_SCREEN);
    struct menu menu = {
        .count = rows.count, .top = -58, .pitch = min_int(20, 110 / rows.count), .half_width = 96
    };
    menu_add_row(&menu, "BACK");
    setting_rows_update(&rows, app, &menu, NO_ACTION);
    for (struct page page = page_start(app, session); page_next(&page);) {
        const struct menu_action action = menu_handle_input(&page, &menu);
        if (page.goes_back || action.row == rows.count)
            return;
        setting_rows_update(&rows, app, &menu, action);
        page_draw_panel(&page, "SCREEN");
        menu_draw(&page, &menu);
        show_scaling(&page);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, setting_rows_help(&rows, menu.cursor));
    }
}

void run_options(struct app *app, struct session *session)
{
    enum { SCREEN, CONTROLLERS, PLAYER_1_KEYS, PLAYER_2_KEYS, BACK }; /* After the settings. */
    static const char *const labels[] = { "SCREEN", "CONTROLLERS", "PLAYER 1 KEYS", "PLAYER 2 KEYS",
                                          "BACK" };
    const struct setting_rows rows = setting_rows_of(PAGE_OPTIONS);
    struct menu menu = { .count = rows.count, .top = -70, .half_width = 106 };
    for (int i = 0; i < COUNT_OF(labels); i++)
        menu_add_row(&menu, labels[i]);
    menu.pitch = min_int(14, 158 / (menu.count - 1));
    setting_rows_update(&rows, app, &menu, NO_ACTION);
    for (struct page page = page_start(app, session); page_next(&page);) {
        const struct menu_action action = menu_handle_input(&page, &menu);
        const int link = action.row - rows.count;
        if (page.goes_back || link == BACK)
            break;
        if (link >= SCREEN) {
            if (link >= PLAYER_1_KEYS)
                run_keys(app, session, link - PLAYER_1_KEYS);
            else
                (link == SCREEN ? run_screen_options : run_controllers)(app, session);
            page = page_start(app, session);
            continue;
        }
        setting_rows_update(&rows, app, &menu, action);
        page_draw_panel(&page, "OPTIONS");
        menu_draw(&page, &menu);
        if (menu.cursor < rows.count && setting_table[rows.indices[menu.cursor]].kind == KIND_TEXT)
            page_draw_output(&page);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, setting_rows_help(&rows, menu.cursor));
    }
    app_save_settings(app);
}
