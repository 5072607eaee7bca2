/* The settings that only a kiosk has. */
#include "kiosk.h"

enum { ROW_PIN = COIN_KEY_COUNT + 1, ROW_BACK }; /* After the settings. The keys come first. */
enum { PIN_DIGITS = 4, PIN_PATIENCE_TICKS = SECONDS(30) };

int ask_for_pin(struct app *app, struct session *session, const char *help)
{
    enum { PITCH = 28 };
    int digits[PIN_DIGITS] = { 0 }, place = 0, pin = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.goes_back && page.ticks < PIN_PATIENCE_TICKS;) {
        digits[place] = wrap(digits[place] - page.move.y, 10);
        if (page.chooses || page.move.y)
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        if (page.chooses)
            pin = 10 * pin + digits[place++];
        if (place == PIN_DIGITS)
            return pin;
        page_plate(&page, "PIN");
        page_say(&page, -66, FONT_BOLD, help);
        for (int i = 0; i < PIN_DIGITS; i++) {
            const struct point at = { page.centre.x + (2 * i + 1 - PIN_DIGITS) * PITCH / 2,
                                      page.centre.y };
            const char digit[] = { (char)(i < place    ? '*'
                                          : i == place ? '0' + digits[i]
                                                       : '-'),
                                   0 };
            sprites_add_centred_text(page.sprites, at, FONT_LARGE, digit);
        }
        page_say(&page, PAGE_FOOTER_Y - 16, FONT_SMALL_DIM, "UP AND DOWN CHOOSE A DIGIT");
        page_say(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, "FIRE: NEXT   BOMB: BACK");
    }
    return -1;
}

/* Twice, since a slip here would lock the operator out. */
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
            menu_say_value(menu, row, "FREE PLAY");
    }
    for (int row = 0; row < ROW_PIN; row++)
        menu_say_value(menu, rows->count + row, "%s", store_key_name(*key_at(&app->settings, row)));
    menu_say_value(menu, rows->count + ROW_PIN, "%s", app->settings.pin ? "SET" : "NONE");
}

static const char *help_for(const struct setting_rows *rows, int cursor)
{
    const int row = cursor - rows->count;
    return row < 0          ? setting_rows_help(rows, cursor)
           : row < ROW_PIN  ? "FOR A PAD'S BUTTON, SET UP THE PAD"
           : row == ROW_PIN ? "IF VISITORS CAN REACH THE BUTTON"
                            : "";
}

void run_cabinet_settings(struct app *app, struct session *session)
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
        const struct menu_action action = menu_steer(&page, &menu);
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
        page_plate(&page, "CABINET");
        menu_draw(&page, &menu);
        page_say(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, help_for(&rows, menu.cursor));
    }
}
