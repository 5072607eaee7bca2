/* The service menu, behind a kiosk's service button. */
#include "kiosk.h"

static void draw_count(const struct page *page, int row, const char *label, int count)
{
    enum { TOP = -56, PITCH = 20, HALF_WIDTH = 100 };
    const struct point at = { page->centre.x, page->centre.y + TOP + row * PITCH };
    char value[MENU_VALUE_MAX];
    snprintf(value, sizeof value, "%d", count);
    sprites_add_text(page->sprites, (struct point){ at.x - HALF_WIDTH, at.y }, FONT_BOLD, label);
    sprites_add_text_ending(page->sprites, (struct point){ at.x + HALF_WIDTH, at.y },
                            FONT_BOLD_GOLD, value);
}

static void run_counts(struct app *app, struct session *session)
{
    const struct credits *credits = &kiosk_of(app)->credits;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && !page.goes_back;) {
        int row = 0;
        page_plate(&page, "COUNTS");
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
        page_say(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "LIKE A METER, THEY CANNOT BE RESET");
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
        const int row = menu_steer(&page, &menu).row;
        if (page.goes_back || row != NO_ROW)
            return row == ROW_YES;
        page_plate(&page, question);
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
        const int row = menu_steer(&page, &menu).row;
        if (page.goes_back || page.commands & COMMAND_SERVICE ||
            (row != NO_ROW && !entries[row].run))
            return;
        if (row != NO_ROW) {
            entries[row].run(app, session);
            app_save_settings(app);
            page = page_start(app, session);
            continue;
        }
        page_plate(&page, "SERVICE");
        menu_draw(&page, &menu);
        page_say(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, entries[menu.cursor].help);
    }
}
