/* The main menu, which falls back to attract mode when idle. */
#include "warpway/app/ui.h"

enum { TITLE_IDLE_TICKS = SECONDS(15) };
enum choice { CHOOSE_GAME, CHOOSE_OPTIONS, CHOOSE_QUIT, CHOOSE_NOTHING };

static void draw_title(const struct page *page, const struct menu *menu, int game)
{
    char line[96];
    title_show_logo(page);
    title_show_cards(page, game);
    page_draw_text(page, 64, FONT_SMALL_LIME, page->app->games[game]->tagline);
    menu_draw(page, menu);
    snprintf(line, sizeof line, "LEFT, RIGHT: GAME   %.9s: CHOOSE   %.9s: BACK",
             page_key(page, 0, BUTTON_FIRE), page_key(page, 0, BUTTON_BOMB));
    title_show_hint(page, line);
}

static enum choice run_title(struct app *app, struct session *title, int *game, enum choice first)
{
    struct menu menu = {
        .rows = { { .label = "PLAY", .is_adjustable = true },
                  { .label = "OPTIONS" },
                  { .label = "QUIT" } },
        .count = CHOOSE_NOTHING,
        .cursor = (int)first,
        .top = 88,
        .pitch = 19,
        .half_width = 54,
    };
    struct pad_offer offer = { 0 };
    for (struct page page = page_start(app, title);
         page_next(&page) &&
         (page.idle_ticks < TITLE_IDLE_TICKS || pad_offer_is_pending(&offer));) {
        if (offer_pad_setup(&page, &offer))
            continue;
        const struct menu_action action = menu_handle_input(&page, &menu);
        if (action.row != NO_ROW && action.step == 0)
            return (enum choice)action.row;
        if (page.commands & COMMAND_BACK && menu.cursor == CHOOSE_QUIT)
            return CHOOSE_QUIT;
        if (page.commands & COMMAND_BACK)
            menu.cursor = CHOOSE_QUIT;
        *game = wrap(*game + action.step, games_count(app->games));
        menu_set_value(&menu, CHOOSE_GAME, "%s", app->games[*game]->game->name);
        draw_title(&page, &menu, *game);
    }
    return CHOOSE_NOTHING;
}

static void enter_game(struct app *app, const struct game_module *module, struct session *title)
{
    if (module->run_menu) {
        module->run_menu(app, title);
        return;
    }
    session_close(title);
    play_from_menu(app, campaign_of(module));
}

void run_main_menu(struct app *app)
{
    int game = 0, rounds = 0;
    const int count = games_count(app->games);
    for (struct session *title; (title = title_open(app));) {
        keys_forget_players(&app->devices->keys);
        store_retry(app->store);
        enum choice choice = CHOOSE_GAME;
        while ((choice = run_title(app, title, &game, choice)) == CHOOSE_OPTIONS)
            run_options(app, title);
        if (choice == CHOOSE_GAME) {
            enter_game(app, app->games[game], title);
            continue;
        }
        session_close(title);
        if (choice == CHOOSE_QUIT || app_is_exiting(app))
            return;
        run_attract_round(app, app->games[rounds % count], rounds / count);
        rounds++;
    }
}
