/* Raid's menu, and the choice of a level to practise. */
#include "games.h"

#include "warpway/games/raid/rules.h"

enum choice {
    CHOOSE_START,
    CHOOSE_DIFFICULTY,
    CHOOSE_PRACTICE,
    CHOOSE_OWN,
    CHOOSE_SCORES,
    CHOOSE_BACK
};

static const char *const labels[] = { "START",       "DIFFICULTY",  "PRACTICE",
                                      "YOUR LEVELS", "HIGH SCORES", "BACK" };

static void draw_keys(const struct screen *screen)
{
    char steering[64], line[160];
    snprintf(steering, sizeof steering, "%.5s %.5s %.5s %.5s", screen_key(screen, 0, BUTTON_UP),
             screen_key(screen, 0, BUTTON_LEFT), screen_key(screen, 0, BUTTON_DOWN),
             screen_key(screen, 0, BUTTON_RIGHT));
    snprintf(line, sizeof line, "%s: FLY   %.9s: FIRE   %.9s: BOMB   %.9s: SLOW",
             name_is(steering, "UP LEFT DOWN RIGHT") ? "ARROWS" : steering,
             screen_key(screen, 0, BUTTON_FIRE), screen_key(screen, 0, BUTTON_BOMB),
             screen_key(screen, 0, BUTTON_SLOW));
    screen_say(screen, 168, FONT_SMALL, line);
}

/* The row for the user's own levels is there only when they have some. */
static enum choice choice_at(int row, bool has_own)
{
    return (enum choice)(row + (!has_own && row >= CHOOSE_OWN));
}

static enum choice choose(struct host *host, struct session *title, struct menu *menu, bool has_own)
{
    menu->count = COUNT_OF(labels) - !has_own;
    menu->pitch = has_own ? 16 : 18;
    menu->cursor = min_int(menu->cursor, menu->count - 1);
    for (int row = 0; row < menu->count; row++)
        menu->rows[row] = (struct menu_row){ .label = labels[choice_at(row, has_own)],
                                             .is_adjustable = row == CHOOSE_DIFFICULTY };
    for (struct screen screen = screen_start(host, title);
         screen_next(&screen) && screen.idle_ticks < MENU_IDLE_TICKS;) {
        const struct menu_action action = menu_steer(&screen, menu);
        if (screen.goes_back)
            break;
        if (action.row != NO_ROW && action.row != CHOOSE_DIFFICULTY)
            return choice_at(action.row, has_own);
        menu_adjust_difficulty(host, menu, CHOOSE_DIFFICULTY, action);
        title_show_logo(&screen);
        title_show_card(&screen, GAME_RAID, (struct point){ 0, -6 }, true);
        menu_draw(&screen, menu);
        draw_keys(&screen);
    }
    return CHOOSE_BACK;
}

/* Returns the level, or 0 for none. */
static int choose_level(struct host *host, struct session *title)
{
    const int reached = raid_levels_reached(host);
    struct menu menu = { .top = -52, .pitch = 22, .half_width = 96 };
    for (const char *const *name = raid_game.level_names; *name; name++, menu.count++) {
        menu.rows[menu.count] =
            (struct menu_row){ .label = menu.count < reached ? *name : "NOT YET REACHED",
                               .is_locked = menu.count >= reached };
        menu_say_value(&menu, menu.count, "LEVEL %d", menu.count + 1);
    }
    for (struct screen screen = screen_start(host, title); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        if (row != NO_ROW || screen.goes_back)
            return row + 1;
        screen_plate(&screen, "PRACTICE");
        menu_draw(&screen, &menu);
        screen_say(&screen, 100, FONT_SMALL_DIM, "PRACTICE SAVES NO SCORE");
    }
    return 0;
}

void run_raid_menu(struct host *host, struct session *title)
{
    struct menu menu = { .top = 62, .half_width = 68 };
    struct own_levels own = { 0 };
    for (enum choice choice = CHOOSE_START; title && choice != CHOOSE_BACK;) {
        own_levels_find(&own, host, &raid_game);
        choice = choose(host, title, &menu, own.count > 0);
        store_save_settings(host->store, &host->settings);
        if (choice == CHOOSE_SCORES)
            show_scores(host, title, &raid_game, false);
        const int level =
            choice == CHOOSE_PRACTICE ? choose_level(host, title) : choice == CHOOSE_START;
        const char *path =
            choice == CHOOSE_OWN ? own_levels_choose(&own, host, title, "YOUR LEVELS") : NULL;
        if (level == 0 && !path)
            continue;
        session_close(title);
        play_from_menu(host, (struct campaign){ .setup = { .game = &raid_game, .level_path = path },
                                                .first_level = level,
                                                .is_practice = choice == CHOOSE_PRACTICE });
        keys_forget_players(&host->devices->keys);
        title = title_open(host);
    }
    arena_free(&own.arena);
    session_close(title);
}
