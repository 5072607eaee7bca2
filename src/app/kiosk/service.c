/* The kiosk's service menu, with its cabinet settings and audit counters. */
#include "kiosk.h"

/* Rows after the settings: the coin keys, the service key, then these. */
enum { ROW_PIN = COIN_KEY_COUNT + 1, ROW_BACK };

static int *key_at(struct settings *settings, int row)
{
    return row < COIN_KEY_COUNT ? &settings->coin_keys[row] : &settings->service_key;
}

static void set_key(struct app *app, struct session *session, int row, const char *label)
{
    const int code = ask_for_key(app, session, label);
    if (code) {
        unbind_key(&app->settings, code);
        *key_at(&app->settings, row) = code;
        app_apply_settings(app);
    }
}

static void fill_rows(struct app *app, const struct setting_rows *rows, struct menu *menu,
                      struct menu_action action)
{
    setting_rows_update(rows, app, menu, action);
    for (int row = 0; row < rows->count; row++) {
        if (setting_table[rows->indices[row]].offset == offsetof(struct settings, price) &&
            app->settings.price <= 0)
            menu_set_value(menu, row, "%s", app->settings.price == 0 ? "FREE PLAY" : "NOT SET");
    }
    for (int row = 0; row < ROW_PIN; row++)
        menu_set_value(menu, rows->count + row, "%s", store_key_name(*key_at(&app->settings, row)));
    menu_set_value(menu, rows->count + ROW_PIN, "%s",
                   app->settings.pin == PIN_OFF           ? "NONE"
                   : app->settings.pin == SETTING_UNKNOWN ? "NOT SET"
                                                          : "SET");
}

static const char *help_for(const struct setting_rows *rows, int cursor)
{
    const int row = cursor - rows->count;
    return row < 0          ? setting_rows_help(rows, cursor)
           : row < ROW_PIN  ? "FOR A PAD'S BUTTON, SET UP THE PAD"
           : row == ROW_PIN ? "IT OPENS THIS MENU"
                            : "";
}

static void run_cabinet_settings(struct app *app, struct session *session)
{
    static const char *const labels[] = { "COIN KEY 1", "COIN KEY 2", "SERVICE KEY", "SERVICE PIN",
                                          "BACK" };
    const struct setting_rows rows = setting_rows_of(PAGE_CABINET);
    struct menu menu = { .count = rows.count, .top = -64, .half_width = 100 };
    for (int i = 0; i < COUNT_OF(labels); i++)
        menu_add_row(&menu, labels[i]);
    menu.pitch = min_int(18, 150 / (menu.count - 1));
    fill_rows(app, &rows, &menu, NO_ACTION);
    for (struct page page = page_start(app, session); page_next(&page);) {
        const struct menu_action action = menu_handle_input(&page, &menu);
        const int row = action.row - rows.count;
        if (page.goes_back || row == ROW_BACK)
            return;
        if (row >= 0) {
            if (row == ROW_PIN)
                pin_change(app, session);
            else
                set_key(app, session, row, labels[row]);
            page = page_start(app, session);
            continue;
        }
        fill_rows(app, &rows, &menu, action);
        page_draw_panel(&page, "CABINET");
        menu_draw(&page, &menu);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, help_for(&rows, menu.cursor));
    }
}

static void draw_count(const struct page *page, int row, const char *label, int count)
{
    enum { TOP = -56, PITCH = 20, HALF_WIDTH = 100 };
    const struct point at = { page->centre.x, page->centre.y + TOP + row * PITCH };
    char value[MENU_VALUE_MAX];
    snprintf(value, sizeof value, "%d", count);
    sprites_add_text(page->sprites, (struct point){ at.x - HALF_WIDTH, at.y }, FONT_BOLD, label);
    sprites_add_text_right(page->sprites, (struct point){ at.x + HALF_WIDTH, at.y }, FONT_BOLD_GOLD,
                           value);
}

static void run_counts(struct app *app, struct session *session)
{
    const struct counts *counts = &kiosk_of(app)->credits.counts;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && !page.goes_back;) {
        int row = 0;
        page_draw_panel(&page, "COUNTS");
        draw_count(&page, row++, "COINS TAKEN", counts->coins);
        draw_count(&page, row++, "COINS NOT YET SPENT", counts->coins - counts->spent);
        for (int i = 0; app->games[i]; i++) {
            const struct game *game = app->games[i]->game;
            char label[MENU_VALUE_MAX];
            snprintf(label, sizeof label, "GAMES OF %s", game->name);
            draw_count(&page, row++, label, counts->games[i]);
        }
        draw_count(&page, row, "JOINS AND CONTINUES", counts->joins);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "LIKE A METER, THEY CANNOT BE RESET");
    }
}

static void clear_scores(struct app *app, struct session *session)
{
    if (ask_yes_or_no(app, session, "CLEAR SCORES?", "EVERY TABLE, FOR GOOD"))
        store_clear_scores(app->store);
}

static void shut_down(struct app *app, struct session *session)
{
    if (ask_yes_or_no(app, session, "SHUT DOWN?", ""))
        app_exit(app, REASON_POWER_OFF);
}

static void quit(struct app *app, struct session *session)
{
    if (ask_yes_or_no(app, session, "QUIT?", ""))
        app_exit(app, REASON_QUIT);
}

static const struct service_entry first_entries[] = {
    { "SWITCH TEST", "EVERY STICK, BUTTON AND COIN SLOT", run_switch_test },
    { "SCREEN TEST", "A GRID, THEN PLAIN COLOURS", run_screen_test },
    { "SOUND TEST", "EACH SPEAKER, EFFECT AND TUNE", run_sound_test },
    { "CABINET", "PRICE, GAMES, DIFFICULTY, PIN", run_cabinet_settings },
    { "OPTIONS", "VOLUMES, ROTATION, CONTROLLERS, KEYS", run_options },
    { "COUNTS", "OF COINS AND GAMES", run_counts },
};

static const struct service_entry last_entries[] = {
    { "CLEAR SCORES", "THE COUNTS ARE KEPT", clear_scores },
    { "SHUT DOWN", "THE MACHINE", shut_down },
    { "QUIT", "TO THE CONSOLE, OR TO START AFRESH", quit },
    { "BACK TO THE GAMES", "", NULL },
};

static void add_entries(struct menu *menu, struct service_entry *entries,
                        const struct service_entry *added, int count)
{
    for (int i = 0; i < count; i++) {
        entries[menu->count] = added[i];
        menu_add_row(menu, added[i].label);
    }
}

void run_service(struct app *app, struct session *session)
{
    kiosk_enter(app, KIOSK_AT_TITLE);
    app->messages.standing = NULL; /* It would cover the heading. */
    if (!pin_admits(app, session))
        return;
    kiosk_enter(app, KIOSK_IN_SERVICE);
    const struct kiosk_tools *tools = kiosk_of(app)->tools;
    struct service_entry entries[MENU_ROW_MAX];
    struct menu menu = { .top = -70, .pitch = 13, .half_width = 60 };
    add_entries(&menu, entries, first_entries, COUNT_OF(first_entries));
    add_entries(&menu, entries, tools->entries, tools->entry_count);
    add_entries(&menu, entries, last_entries, COUNT_OF(last_entries));
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        if (page.goes_back || page.commands & COMMAND_SERVICE ||
            (row != NO_ROW && !entries[row].run))
            return;
        if (row != NO_ROW) {
            entries[row].run(app, session);
            app_save_settings(app);
            page = page_start(app, session);
            continue;
        }
        page_draw_panel(&page, "SERVICE");
        menu_draw(&page, &menu);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, entries[menu.cursor].help);
    }
}
