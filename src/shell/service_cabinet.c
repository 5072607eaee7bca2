/* The settings that only a kiosk has. */
#include "kiosk.h"
#include "options.h"

static const struct option options[] = {
    { "PRICE", "COINS FOR ONE CREDIT", SETTING_AT(price), 0, SETTING_PRICE_MAX, 1, NULL },
    { "GAMES", "THOSE ON OFFER", SETTING_AT(games), 0, SETTING_KIOSK_GAMES - 1, 1,
      kiosk_game_names },
    { "DIFFICULTY", "EACH HAS ITS OWN HIGH SCORES", SETTING_AT(difficulty), SETTING_EASY,
      SETTING_HARD, 1, difficulty_names },
    { "ATTRACT SOUND", "WHILE NOBODY PLAYS", SETTING_AT(attract_sound), SETTING_OFF, SETTING_ON, 1,
      option_switch_names },
};

enum { ROW_PRICE, ROW_KEYS = COUNT_OF(options), ROW_PIN = ROW_KEYS + 3, ROW_BACK };
enum { PIN_DIGITS = 4, PIN_PATIENCE_TICKS = SECONDS(30) };

int ask_for_pin(struct host *host, struct session *session, const char *help)
{
    enum { PITCH = 28 };
    int digits[PIN_DIGITS] = { 0 }, place = 0, pin = 0;
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && !screen.goes_back && screen.ticks < PIN_PATIENCE_TICKS;) {
        digits[place] = wrap(digits[place] - screen.move.y, 10);
        if (screen.chooses || screen.move.y)
            screen_sound(&screen, screen.chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        if (screen.chooses)
            pin = 10 * pin + digits[place++];
        if (place == PIN_DIGITS)
            return pin;
        screen_plate(&screen, "PIN");
        screen_say(&screen, -66, FONT_BOLD, help);
        for (int i = 0; i < PIN_DIGITS; i++) {
            const struct point at = { screen.centre.x + (2 * i + 1 - PIN_DIGITS) * PITCH / 2,
                                      screen.centre.y };
            const char digit[] = { (char)(i < place    ? '*'
                                          : i == place ? '0' + digits[i]
                                                       : '-'),
                                   0 };
            sprites_add_centred_text(screen.sprites, at, FONT_LARGE, digit);
        }
        screen_say(&screen, HELP_Y - 16, FONT_SMALL_DIM, "UP AND DOWN CHOOSE A DIGIT");
        screen_say(&screen, HELP_Y, FONT_SMALL_GOLD, "FIRE: NEXT   BOMB: BACK");
    }
    return -1;
}

/* Twice, since a slip here would lock the operator out. */
static void set_pin(struct host *host, struct session *session)
{
    const int pin = ask_for_pin(host, session, "THE NEW ONE, OR 0000 FOR NONE");
    if (pin == 0 || (pin > 0 && ask_for_pin(host, session, "THE SAME AGAIN") == pin))
        host->settings.pin = pin;
}

static int *key_at(struct settings *settings, int row)
{
    return row - ROW_KEYS < COIN_KEY_COUNT ? &settings->coin_keys[row - ROW_KEYS]
                                           : &settings->service_key;
}

static void set_key(struct host *host, struct session *session, int row, const char *label)
{
    const int code = ask_for_key(host, session, label);
    if (code) {
        unbind_key(&host->settings, code);
        *key_at(&host->settings, row) = code;
        host_apply_settings(host);
    }
}

static void fill_rows(struct host *host, struct menu *menu)
{
    option_fill_rows(host, menu, options, ROW_KEYS);
    if (host->settings.price == 0)
        snprintf(menu->rows[ROW_PRICE].value, MENU_VALUE_MAX, "FREE PLAY");
    for (int row = ROW_KEYS; row < ROW_PIN; row++)
        snprintf(menu->rows[row].value, MENU_VALUE_MAX, "%s",
                 store_key_name(*key_at(&host->settings, row)));
    snprintf(menu->rows[ROW_PIN].value, MENU_VALUE_MAX, host->settings.pin ? "SET" : "NONE");
}

static const char *help_for(int row)
{
    return row < ROW_KEYS   ? options[row].help
           : row < ROW_PIN  ? "FOR A PAD'S BUTTON, SET UP THE PAD"
           : row == ROW_PIN ? "IF VISITORS CAN REACH THE BUTTON"
                            : "";
}

void run_cabinet_settings(struct host *host, struct session *session)
{
    struct menu menu = {
        .rows = { [ROW_KEYS] = { .label = "COIN KEY 1" },
                  { .label = "COIN KEY 2" },
                  { .label = "SERVICE KEY" },
                  { .label = "SERVICE PIN" },
                  { .label = "BACK" } },
        .count = ROW_BACK + 1,
        .top = -64,
        .pitch = 18,
        .half_width = 100,
    };
    fill_rows(host, &menu);
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const struct menu_action action = menu_steer(&screen, &menu);
        if (screen.goes_back || action.row == ROW_BACK)
            return;
        if (action.row >= ROW_KEYS) {
            if (action.row == ROW_PIN)
                set_pin(host, session);
            else
                set_key(host, session, action.row, menu.rows[action.row].label);
            screen = screen_start(host, session);
            continue;
        }
        if (action.row != NO_ROW)
            option_adjust(host, &options[action.row], action.step);
        fill_rows(host, &menu);
        screen_plate(&screen, "CABINET");
        menu_draw(&screen, &menu);
        screen_say(&screen, HELP_Y, FONT_SMALL_DIM, help_for(menu.cursor));
    }
}
