/* Attract mode: autopilot demos and high-score tables. */
#include "warpway/app/ui.h"

enum { SCORES_TICKS = SECONDS(8), DEMO_TICKS = SECONDS(30) };

void show_scores(struct app *app, struct session *session, const struct game *game,
                 bool is_attracting)
{
    struct score_board board = { game, (enum difficulty)app->settings.difficulty, { 0 } };
    for (struct page page = page_start(app, session); page_next(&page);) {
        if (page.chooses || page.goes_back ||
            page.idle_ticks > (is_attracting ? SCORES_TICKS : 4 * SCORES_TICKS))
            return;
        if (page.move.x != 0)
            page_sound(&page, SOUND_MENU_MOVE);
        board.difficulty =
            (enum difficulty)wrap((int)board.difficulty + page.move.x, DIFFICULTY_COUNT);
        board_draw(&page, &board,
                   is_attracting ? app_admission(app).invitation : "< > DIFFICULTY   FIRE: BACK");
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
    demo->scene->presentation.best_score = board_best(app, module->game, DIFFICULTY_NORMAL);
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
        show_scores(app, title, module->game, true);
    session_close(title);
}
