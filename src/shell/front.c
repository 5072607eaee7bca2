/* The title, where a game is chosen, and the loop of title, demo and scores when nobody is there.
 */
#include "games.h"

enum { TITLE_IDLE_TICKS = SECONDS(15) };
enum choice { CHOOSE_GAME, CHOOSE_OPTIONS, CHOOSE_QUIT, CHOOSE_NOTHING };

static void draw_title(const struct screen *screen, const struct menu *menu, int game)
{
    char line[96];
    title_show_logo(screen);
    title_show_cards(screen, game);
    screen_say(screen, 64, FONT_SMALL_LIME, game_offers[game].blurb);
    menu_draw(screen, menu);
    snprintf(line, sizeof line, "LEFT, RIGHT: GAME   %.9s: CHOOSE   %.9s: BACK",
             screen_key(screen, 0, BUTTON_FIRE), screen_key(screen, 0, BUTTON_BOMB));
    screen_say(screen, 168, FONT_SMALL, line);
}

static enum choice run_title(struct host *host, struct session *title, int *game)
{
    struct menu menu = {
        .rows = { { .label = "PLAY", .is_adjustable = true },
                  { .label = "OPTIONS" },
                  { .label = "QUIT" } },
        .count = CHOOSE_NOTHING,
        .top = 88,
        .pitch = 19,
        .half_width = 54,
    };
    struct pad_offer offer = { 0 };
    for (struct screen screen = screen_start(host, title);
         screen_next(&screen) &&
         (screen.idle_ticks < TITLE_IDLE_TICKS || pad_offer_is_pending(&offer));) {
        if (offer_pad_setup(&screen, &offer))
            continue;
        const struct menu_action action = menu_steer(&screen, &menu);
        if (action.row != NO_ROW && action.step == 0)
            return (enum choice)action.row;
        if (screen.commands & COMMAND_BACK && menu.cursor == CHOOSE_QUIT)
            return CHOOSE_QUIT;
        if (screen.commands & COMMAND_BACK)
            menu.cursor = CHOOSE_QUIT;
        *game = wrap(*game + action.step, GAME_COUNT);
        menu_say_value(&menu, CHOOSE_GAME, "%s", game_offers[*game].game->name);
        draw_title(&screen, &menu, *game);
    }
    return CHOOSE_NOTHING;
}

void run_front(struct host *host)
{
    int game = GAME_RAID, rounds = 0;
    for (struct session *title; (title = title_open(host));) {
        keys_forget_players(&host->devices->keys);
        enum choice choice;
        while ((choice = run_title(host, title, &game)) == CHOOSE_OPTIONS)
            run_options(host, title);
        if (choice == CHOOSE_GAME) {
            game_offers[game].run_menu(host, title);
            continue;
        }
        session_close(title);
        if (choice == CHOOSE_QUIT || host->is_leaving)
            return;
        run_attraction(host, rounds % GAME_COUNT, rounds / GAME_COUNT);
        rounds++;
    }
}
