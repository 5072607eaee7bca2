/* The service menu, behind a kiosk's service button. */
#include "games.h"
#include "kiosk.h"
#include "options.h"

static void draw_count(const struct screen *screen, int row, const char *label, int count)
{
    enum { TOP = -56, PITCH = 20, HALF_WIDTH = 100 };
    const struct point at = { screen->centre.x, screen->centre.y + TOP + row * PITCH };
    char value[MENU_VALUE_MAX];
    snprintf(value, sizeof value, "%d", count);
    sprites_add_text(screen->sprites, (struct point){ at.x - HALF_WIDTH, at.y }, FONT_BOLD, label);
    sprites_add_text_ending(screen->sprites, (struct point){ at.x + HALF_WIDTH, at.y },
                            FONT_BOLD_GOLD, value);
}

static void run_counts(struct host *host, struct session *session)
{
    const struct till *till = &host->kiosk->till;
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && !screen.chooses && !screen.goes_back;) {
        int row = 0;
        screen_plate(&screen, "COUNTS");
        draw_count(&screen, row++, "COINS TAKEN", till->counts[TILL_COINS]);
        draw_count(&screen, row++, "COINS NOT YET SPENT",
                   till->counts[TILL_COINS] - till->counts[TILL_SPENT]);
        for (int i = 0; i < GAME_COUNT; i++) {
            const struct game *game = game_offers[i].game;
            char label[MENU_VALUE_MAX];
            snprintf(label, sizeof label, "GAMES OF %s", game->name);
            draw_count(&screen, row++, label, till_games_played(till, game));
        }
        draw_count(&screen, row, "JOINS AND CONTINUES", till->counts[TILL_JOINS]);
        screen_say(&screen, HELP_Y, FONT_SMALL_DIM, "LIKE A METER, THEY CANNOT BE RESET");
    }
}

static bool is_confirmed(struct host *host, struct session *session, const char *question)
{
    enum { ROW_NO, ROW_YES };
    struct menu menu = { .rows = { { .label = "NO" }, { .label = "YES" } },
                         .count = ROW_YES + 1,
                         .top = -12,
                         .pitch = 22,
                         .half_width = 10 };
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        if (screen.goes_back || row != NO_ROW)
            return row == ROW_YES;
        screen_plate(&screen, question);
        menu_draw(&screen, &menu);
    }
    return false;
}

static void clear_scores(struct host *host, struct session *session)
{
    if (is_confirmed(host, session, "CLEAR SCORES?"))
        store_clear_scores(host->store);
}

static void shut_down(struct host *host, struct session *session)
{
    if (is_confirmed(host, session, "SHUT DOWN?"))
        host->wants_power_off = host->is_leaving = true;
}

static void quit(struct host *host, struct session *session)
{
    if (is_confirmed(host, session, "QUIT?"))
        host->is_leaving = true;
}

static const struct {
    const char *label, *help;
    void (*run)(struct host *host, struct session *session);
} pages[] = {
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

void run_service(struct host *host, struct session *session)
{
    if (host->settings.pin > 0 &&
        ask_for_pin(host, session, "FOR THE OPERATOR") != host->settings.pin)
        return;
    kiosk_enter(host, KIOSK_IN_SERVICE);
    struct menu menu = { .count = COUNT_OF(pages), .top = -66, .pitch = 16, .half_width = 60 };
    for (int i = 0; i < menu.count; i++)
        menu.rows[i].label = pages[i].label;
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        if (screen.goes_back || screen.commands & COMMAND_SERVICE ||
            (row != NO_ROW && !pages[row].run))
            return;
        if (row != NO_ROW) {
            pages[row].run(host, session);
            store_save_settings(host->store, &host->settings);
            screen = screen_start(host, session);
            continue;
        }
        screen_plate(&screen, "SERVICE");
        menu_draw(&screen, &menu);
        screen_say(&screen, HELP_Y, FONT_SMALL_DIM, pages[menu.cursor].help);
    }
}
