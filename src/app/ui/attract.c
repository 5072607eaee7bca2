/* Attract mode: autopilot demos and high-score tables. */
#include "warpway/app/ui.h"

enum { SCORES_TICKS = SECONDS(8), DEMO_TICKS = SECONDS(30) };

/* Up and down step through the other tables of this difficulty that have scores: those at reduced
 * speed, and those under the game's earlier scoring. Returns the next, which may be the same. */
static struct score_board next_board(const struct app *app, struct score_board board,
                                     const struct score_series *series, int step)
{
    const int count = series == board.module->series ? 4 : 2;
    int index = 2 * (board.series != series) + board.is_assisted;
    do {
        index = wrap(index + step, count);
        board.is_assisted = index % 2;
        board.series = index < 2 ? series : &earlier_scoring;
    } while (index != 0 && board_scores(app, &board).count == 0);
    return board;
}

void show_scores(struct app *app, struct session *session, const struct game_module *module,
                 const struct score_series *series, bool is_attracting)
{
    struct score_board board =
        board_of(app, module, series, (enum difficulty)app->settings.difficulty);
    series = board.series;
    /* A cabinet that is slowed for everyone has only such scores. */
    board.is_assisted = app->settings.speed < SETTING_SPEED_MAX;
    for (struct page page = page_start(app, session); page_next(&page);) {
        if (page.chooses || page.goes_back ||
            page.idle_ticks > (is_attracting ? SCORES_TICKS : 4 * SCORES_TICKS))
            return;
        board.difficulty =
            (enum difficulty)wrap((int)board.difficulty + page.move.x, DIFFICULTY_COUNT);
        const struct score_board next = next_board(app, board, series, page.move.y > 0 ? -1 : 1);
        const bool has_more = next.series != board.series || next.is_assisted != board.is_assisted;
        board = page.move.y != 0 ? next : board;
        if (page.move.x != 0 || (has_more && page.move.y != 0))
            page_sound(&page, SOUND_MENU_MOVE);
        board_draw(&page, &board,
                   is_attracting ? app_admission(app).invitation
                   : has_more    ? "< > DIFFICULTY   UP: MORE   FIRE: BACK"
                                 : "< > DIFFICULTY   FIRE: BACK");
        app_draw_status(app, session);
    }
}

/* Returns whether it ran to its end. */
static bool run_demo(struct app *app, const struct game_module *module, int round)
{
    struct session *demo =
        app_open_level(app, 1 + round % game_level_count(module->game),
                       (struct session_setup){ .game = module->game,
                                               .pilot = &pilot_auto,
                                               .seed = (uint32_t)round + 1,
                                               .difficulty = DIFFICULTY_NORMAL });
    if (!demo)
        return false;
    app_update_presentation(app, demo);
    demo->scene->presentation.best_score =
        board_best(app, board_of(app, module, NULL, DIFFICULTY_NORMAL));
    session_fast_forward(demo, module->demo_start_ticks);
    const struct run_setup setup = { .log = &app->log,
                                     .tick_limit = module->demo_start_ticks + DEMO_TICKS,
                                     .is_demo = true };
    const enum run_end end = run_session(demo, app, &setup).end;
    session_close(demo);
    return end == RUN_FINISHED;
}

void run_attract_round(struct app *app, const struct game_module *module, int round)
{
    struct session *title = run_demo(app, module, round) ? title_open(app) : NULL;
    if (title)
        show_scores(app, title, module, NULL, true);
    session_close(title);
}
