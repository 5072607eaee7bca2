/* The kiosk's service menu, with its cabinet settings, PIN and audit counters. */
#include "kiosk.h"

/* Rows after the settings: the coin keys, the service key, then these. */
enum { ROW_PIN = COIN_KEY_COUNT + 1, ROW_BACK };
enum { PIN_DIGITS = 4, PIN_TIMEOUT_TICKS = SECONDS(30) };

/* Returns -1 if cancelled or timed out. */
static int ask_for_pin(struct app *app, struct session *session, const char *help)
{
    enum { PITCH = 28 };
    int digits[PIN_DIGITS] = { 0 }, place = 0, pin = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.goes_back && page.ticks < PIN_TIMEOUT_TICKS;) {
        digits[place] = wrap(digits[place] - page.move.y, 10);
        if (page.chooses || page.move.y)
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        if (page.chooses)
            pin = 10 * pin + digits[place++];
        if (place == PIN_DIGITS)
            return pin;
        page_draw_panel(&page, "PIN");
        page_draw_text(&page, -66, FONT_BOLD, help);
        for (int i = 0; i < PIN_DIGITS; i++) {
            const struct point at = { page.centre.x + (2 * i + 1 - PIN_DIGITS) * PITCH / 2,
                                      page.centre.y };
            const char digit[] = { (char)(i < place    ? '*'
                                          : i == place ? '0' + digits[i]
                                                       : '-'),
                                   0 };
            sprites_add_centred_text(page.sprites, at, FONT_LARGE, digit);
        }
        page_draw_text(&page, PAGE_FOOTER_Y - 16, FONT_SMALL_DIM, "UP AND DOWN CHOOSE A DIGIT");
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, "FIRE: NEXT   BOMB: BACK");
    }
    return -1;
}

/* Asks twice, since a typo would lock the operator out. */
static void set_pin(struct app *app, struct session *session)
{
    const int pin = ask_for_pin(app, session, "THE NEW ONE, OR 0000 FOR NONE");
    if (pin == 0 || (pin > 0 && ask_for_pin(app, session, "THE SAME AGAIN") == pin))
        app->settings.pin = pin;
}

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
            app->settings.price == 0)
            menu_set_value(menu, row, "FREE PLAY");
    }
    for (int row = 0; row < ROW_PIN; row++)
        menu_set_value(menu, rows->count + row, "%s", store_key_name(*key_at(&app->settings, row)));
    menu_set_value(menu, rows->count + ROW_PIN, "%s", app->settings.pin ? "SET" : "NONE");
}

static const char *help_for(const struct setting_rows *rows, int cursor)
{
    const int row = cursor - rows->count;
    return row < 0          ? setting_rows_help(rows, cursor)
           : row < ROW_PIN  ? "FOR A PAD'S BUTTON, SET UP THE PAD"
           : row == ROW_PIN ? "IF VISITORS CAN REACH THE BUTTON"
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
                set_pin(app, session);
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
    const struct credits *credits = &kiosk_of(app)->credits;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && !page.goes_back;) {
        int row = 0;
        page_draw_panel(&page, "COUNTS");
        draw_count(&page, row++, "COINS TAKEN", credits->counts[COUNT_COINS]);
        draw_count(&page, row++, "COINS NOT YET SPENT",
                   credits->counts[COUNT_COINS] - credits->counts[COUNT_SPENT]);
        for (int i = 0; app->games[i]; i++) {
            const struct game *game = app->games[i]->game;
            char label[MENU_VALUE_MAX];
            snprintf(label, sizeof label, "GAMES OF %s", game->name);
            draw_count(&page, row++, label, credits_games_played(credits, game));
        }
        draw_count(&page, row, "JOINS AND CONTINUES", credits->counts[COUNT_JOINS]);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "LIKE A METER, THEY CANNOT BE RESET");
    }
}

static bool is_confirmed(struct app *app, struct session *session, const char *question)
{
    enum { ROW_NO, ROW_YES };
    struct menu menu = { .rows = { { .label = "NO" }, { .label = "YES" } },
                         .count = ROW_YES + 1,
                         .top = -12,
                         .pitch = 22,
                         .half_width = 10 };
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        if (page.goes_back || row != NO_ROW)
            return row == ROW_YES;
        page_draw_panel(&page, question);
        menu_draw(&page, &menu);
    }
    return false;
}

static void clear_scores(struct app *app, struct session *session)
{
    if (is_confirmed(app, session, "CLEAR SCORES?"))
        store_clear_scores(app->store);
}

static void shut_down(struct app *app, struct session *session)
{
    if (is_confirmed(app, session, "SHUT DOWN?"))
        app_exit(app, REASON_POWER_OFF);
}

static void quit(struct app *app, struct session *session)
{
    if (is_confirmed(app, session, "QUIT?"))
        app_exit(app, REASON_QUIT);
}

static const struct {
    const char *label, *help;
    void (*run)(struct app *app, struct session *session);
} entries[] = {
    { "SWITCH TEST", "EVERY STICK, BUTTON AND COIN SLOT", run_switch_test },
    { "SCREEN TEST", "A GRID, THEN PLAIN COLOURS", run_screen_test },
    { "SOUND TEST", "EACH SPEAKER, EFFECT AND TUNE", run_sound_test },
    { "CABINET", "PRICE, GAMES, DIFFICULTY, PIN", run_cabinet_settings },
    { "OPTIONS", "VOLUMES, ROTATION, CONTROLLERS, KEYS", run_options },
    { "COUNTS", "OF COINS AND GAMES", run_counts },
    { "CLEAR SCORES", "THE COUNTS ARE KEPT", clear_scores },
    { "SHUT DOWN", "THE MACHINE", shut_down },
    { "QUIT", "TO THE CONSOLE, OR TO START AFRESH", quit },
    { "BACK TO THE GAMES", "", NULL },
};

void run_service(struct app *app, struct session *session)
{
    if (app->settings.pin > 0 && ask_for_pin(app, session, "FOR THE OPERATOR") != app->settings.pin)
        return;
    kiosk_enter(app, KIOSK_IN_SERVICE);
    struct menu menu = { .count = COUNT_OF(entries), .top = -66, .pitch = 16, .half_width = 60 };
    for (int i = 0; i < menu.count; i++)
        menu.rows[i].label = entries[i].label;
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
