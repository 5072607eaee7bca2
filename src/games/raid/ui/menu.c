/* Raid's game module: its menu, and level select for practice. */
#include "warpway/games/raid/rules.h"
#include "warpway/games/raid/ui.h"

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

static void draw_keys(const struct page *page)
{
    char steering[64], line[160];
    snprintf(steering, sizeof steering, "%.5s %.5s %.5s %.5s", page_key(page, 0, BUTTON_UP),
             page_key(page, 0, BUTTON_LEFT), page_key(page, 0, BUTTON_DOWN),
             page_key(page, 0, BUTTON_RIGHT));
    snprintf(line, sizeof line, "%s: FLY   %.9s: FIRE   %.9s: BOMB   %.9s: SLOW",
             name_is(steering, "UP LEFT DOWN RIGHT") ? "ARROWS" : steering,
             page_key(page, 0, BUTTON_FIRE), page_key(page, 0, BUTTON_BOMB),
             page_key(page, 0, BUTTON_SLOW));
    title_show_hint(page, line);
}

/* The row for the user's own levels is there only when they have some. */
static enum choice choice_at(int row, bool has_own)
{
    return (enum choice)(row + (!has_own && row >= CHOOSE_OWN));
}

static enum choice choose(struct app *app, struct session *title, struct menu *menu, bool has_own)
{
    menu->count = COUNT_OF(labels) - !has_own;
    menu->pitch = has_own ? 16 : 18;
    menu->cursor = min_int(menu->cursor, menu->count - 1);
    for (int row = 0; row < menu->count; row++)
        menu->rows[row] = (struct menu_row){ .label = labels[choice_at(row, has_own)],
                                             .is_adjustable = row == CHOOSE_DIFFICULTY };
    for (struct page page = page_start(app, title);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const struct menu_action action = menu_handle_input(&page, menu);
        if (page.goes_back)
            break;
        if (action.row != NO_ROW && action.row != CHOOSE_DIFFICULTY)
            return choice_at(action.row, has_own);
        menu_adjust_difficulty(app, menu, CHOOSE_DIFFICULTY, action);
        title_show_logo(&page);
        title_show_card(&page, &raid_game, (struct point){ 0, -6 });
        menu_draw(&page, menu);
        draw_keys(&page);
    }
    return CHOOSE_BACK;
}

/* Returns the level, or 0 for none. */
static int choose_level(struct app *app, struct session *title)
{
    const int reached = levels_reached(app, &raid_module);
    struct menu menu = { .top = -52, .pitch = 22, .half_width = 96 };
    for (const char *const *name = raid_game.level_names; *name; name++, menu.count++) {
        menu.rows[menu.count] =
            (struct menu_row){ .label = menu.count < reached ? *name : "NOT YET REACHED",
                               .is_locked = menu.count >= reached };
        menu_set_value(&menu, menu.count, "LEVEL %d", menu.count + 1);
    }
    for (struct page page = page_start(app, title); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        if (row != NO_ROW || page.goes_back)
            return row + 1;
        page_draw_panel(&page, "PRACTICE");
        menu_draw(&page, &menu);
        page_draw_text(&page, 100, FONT_SMALL_DIM, "PRACTICE SAVES NO SCORE");
    }
    return 0;
}

static void run_menu(struct app *app, struct session *title)
{
    struct menu menu = { .top = 62, .half_width = 68 };
    struct user_levels own = { 0 };
    for (enum choice choice = CHOOSE_START; title && choice != CHOOSE_BACK;) {
        user_levels_find(&own, app, &raid_game);
        choice = choose(app, title, &menu, own.count > 0);
        app_save_settings(app);
        if (choice == CHOOSE_SCORES)
            show_scores(app, title, &raid_module, false);
        const int level =
            choice == CHOOSE_PRACTICE ? choose_level(app, title) : choice == CHOOSE_START;
        const char *path =
            choice == CHOOSE_OWN ? user_levels_choose(&own, app, title, "YOUR LEVELS") : NULL;
        if (level == 0 && !path)
            continue;
        session_close(title);
        play_from_menu(app, (struct campaign){ .module = &raid_module,
                                               .setup = { .game = &raid_game, .level_path = path },
                                               .first_level = level,
                                               .is_practice = choice == CHOOSE_PRACTICE });
        keys_forget_players(&app->devices->keys);
        title = title_open(app);
    }
    arena_free(&own.arena);
    session_close(title);
}

const struct game_module raid_module = {
    .game = &raid_game,
    .tagline = "A SHOOTER OVER FIVE WORLDS",
    .title_card = "shell/raid_card",
    .demo_start_ticks = SECONDS(9),
    .levels_checksum = 0xe8d63c10,
    .marks = { 2500000, 1800000, 1200000, 750000, 450000, 250000, 120000, 60000, 25000, 10000 },
    .starter_tilesets = (const char *const[]){ "coast", "targets", NULL },
    .run_menu = run_menu,
};
