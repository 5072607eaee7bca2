/* The title menu, and the attract loop of title, demo and scores that runs when nobody is there. */
#include "screen.h"

enum {
    TITLE_IDLE_TICKS = SECONDS(15),
    SCORES_TICKS = SECONDS(8),
    DEMO_SKIPPED_TICKS = SECONDS(9), /* A level starts in empty space. */
    DEMO_TICKS = SECONDS(30),
};

enum choice {
    CHOOSE_START,
    CHOOSE_DIFFICULTY,
    CHOOSE_PRACTICE,
    CHOOSE_SCORES,
    CHOOSE_OPTIONS,
    CHOOSE_QUIT,
    CHOOSE_NOTHING
};

struct front {
    struct host *host;
    const struct game *game;
    struct session *title;
    int cursor, demos;
};

static const char *key_for(const struct screen *screen, enum button button)
{
    const char *name = key_name(&screen->session->scene->viewing, 0, button);
    return name ? name : "-";
}

static void draw_keys(const struct screen *screen)
{
    char steering[64], line[160];
    snprintf(steering, sizeof steering, "%.5s %.5s %.5s %.5s", key_for(screen, BUTTON_UP),
             key_for(screen, BUTTON_LEFT), key_for(screen, BUTTON_DOWN),
             key_for(screen, BUTTON_RIGHT));
    snprintf(line, sizeof line, "%s: FLY   %.9s: FIRE   %.9s: BOMB   %.9s: SLOW",
             name_is(steering, "UP LEFT DOWN RIGHT") ? "ARROWS" : steering,
             key_for(screen, BUTTON_FIRE), key_for(screen, BUTTON_BOMB),
             key_for(screen, BUTTON_SLOW));
    screen_say(screen, 168, FONT_SMALL, line);
}

static enum choice run_title(struct front *front)
{
    struct host *host = front->host;
    struct menu menu = {
        .rows = { { .label = "START" },
                  { .label = "DIFFICULTY", .is_adjustable = true },
                  { .label = "PRACTICE" },
                  { .label = "HIGH SCORES" },
                  { .label = "OPTIONS" },
                  { .label = "QUIT" } },
        .count = CHOOSE_NOTHING,
        .cursor = front->cursor,
        .top = 22,
        .pitch = 19,
        .half_width = 68,
    };
    enum choice choice = CHOOSE_NOTHING;
    struct pad_offer offer = { 0 };
    for (struct screen screen = screen_start(host, front->title);
         choice == CHOOSE_NOTHING && screen_next(&screen) &&
         screen.idle_ticks < TITLE_IDLE_TICKS;) {
        if (offer_pad_setup(&screen, &offer))
            continue;
        const struct menu_action action = menu_steer(&screen, &menu);
        if (action.row == CHOOSE_DIFFICULTY)
            host->settings.difficulty =
                wrap(host->settings.difficulty + (action.step ? action.step : 1), DIFFICULTY_COUNT);
        else if (action.row != NO_ROW)
            choice = (enum choice)action.row;
        if (screen.commands & COMMAND_BACK && menu.cursor == CHOOSE_QUIT)
            choice = CHOOSE_QUIT;
        else if (screen.commands & COMMAND_BACK)
            menu.cursor = CHOOSE_QUIT;
        snprintf(menu.rows[CHOOSE_DIFFICULTY].value, MENU_VALUE_MAX, "%s",
                 difficulty_names[host->settings.difficulty]);
        title_show_logo(&screen);
        menu_draw(&screen, &menu);
        draw_keys(&screen);
    }
    front->cursor = choice == CHOOSE_NOTHING ? CHOOSE_START : menu.cursor;
    store_save_settings(host->store, &host->settings);
    return choice;
}

/* Returns the level, or 0 for none. */
static int choose_level(const struct front *front)
{
    const int reached = levels_reached(front->host, front->game);
    struct menu menu = { .top = -52, .pitch = 22, .half_width = 96 };
    for (const char *const *name = front->game->level_names; *name; name++, menu.count++) {
        menu.rows[menu.count] =
            (struct menu_row){ .label = menu.count < reached ? *name : "NOT YET REACHED",
                               .is_locked = menu.count >= reached };
        snprintf(menu.rows[menu.count].value, MENU_VALUE_MAX, "LEVEL %d", menu.count + 1);
    }
    for (struct screen screen = screen_start(front->host, front->title); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        if (row != NO_ROW || screen.goes_back)
            return row + 1;
        screen_plate(&screen, "PRACTICE");
        menu_draw(&screen, &menu);
        screen_say(&screen, 100, FONT_SMALL_DIM, "PRACTICE SAVES NO SCORE");
    }
    return 0;
}

static void show_scores(const struct front *front, bool is_attracting)
{
    struct score_board board = { front->game,
                                 (enum difficulty)front->host->settings.difficulty,
                                 { 0 } };
    for (struct screen screen = screen_start(front->host, front->title); screen_next(&screen);) {
        if (screen.chooses || screen.goes_back ||
            screen.idle_ticks > (is_attracting ? SCORES_TICKS : 4 * SCORES_TICKS))
            return;
        if (screen.move.x != 0)
            screen_sound(&screen, SOUND_MENU_MOVE);
        board.difficulty =
            (enum difficulty)wrap((int)board.difficulty + screen.move.x, DIFFICULTY_COUNT);
        board_draw(&screen, &board, is_attracting ? "PRESS FIRE" : "< > DIFFICULTY   FIRE: BACK");
    }
}

/* Only one level is in memory at a time, and the title counts as one. */
static void leave_title(struct front *front)
{
    session_close(front->title);
    front->title = NULL;
}

static bool open_title(struct front *front)
{
    if (!front->title && !front->host->is_leaving) {
        keys_forget_players(&front->host->devices->keys);
        front->title = host_open_session(
            front->host, (struct session_setup){ .game = &title_game, .pilot = PILOT_IDLE });
    }
    return front->title && !front->host->is_leaving;
}

/* Returns whether it ran to its end. */
static bool run_demo(struct front *front)
{
    struct host *host = front->host;
    const int level = 1 + front->demos++ % level_count(front->game);
    leave_title(front);
    struct session *demo =
        host_open_level(host, level,
                        (struct session_setup){ .game = front->game,
                                                .pilot = PILOT_AUTO,
                                                .seed = (uint32_t)front->demos,
                                                .difficulty = DIFFICULTY_NORMAL });
    if (!demo)
        return false;
    host_brief(host, demo);
    demo->scene->viewing.best_score =
        board_scores(host, &(struct score_board){ front->game, DIFFICULTY_NORMAL, { 0 } })
            .entries[0]
            .score;
    while (demo->ticks < DEMO_SKIPPED_TICKS)
        session_tick(demo, NULL);
    demo->scene->sound_count = 0;
    const struct run_setup setup = { .log = &host->log,
                                     .tick_limit = DEMO_SKIPPED_TICKS + DEMO_TICKS,
                                     .is_demo = true };
    const enum run_end end = run_session(demo, host, &setup).end;
    session_close(demo);
    return end == RUN_FINISHED;
}

static void play(struct front *front, int level, bool is_practice)
{
    struct campaign campaign = {
        .setup = { .game = front->game,
                   .seed = (uint32_t)clock_now_ns(),
                   .pilot = PILOT_NONE,
                   .difficulty = (enum difficulty)front->host->settings.difficulty },
        .first_level = level,
        .is_practice = is_practice,
        .has_title = true,
    };
    leave_title(front);
    play_campaign(front->host, &campaign);
    session_close(campaign.session);
}

void run_front(struct host *host, const struct game *game)
{
    struct front front = { .host = host, .game = game };
    while (open_title(&front)) {
        const enum choice choice = run_title(&front);
        const int level = choice == CHOOSE_PRACTICE ? choose_level(&front) : choice == CHOOSE_START;
        if (host->is_leaving || choice == CHOOSE_QUIT)
            break;
        if (level > 0)
            play(&front, level, choice == CHOOSE_PRACTICE);
        else if (choice == CHOOSE_OPTIONS)
            run_options(host, front.title);
        else if (choice == CHOOSE_SCORES ||
                 (choice == CHOOSE_NOTHING && run_demo(&front) && open_title(&front)))
            show_scores(&front, choice == CHOOSE_NOTHING);
    }
    leave_title(&front);
}
