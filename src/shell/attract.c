/* What is shown when nobody is playing: the pilot's demos, and the high scores. */
#include "games.h"
#include "kiosk.h"

enum { SCORES_TICKS = SECONDS(8), DEMO_TICKS = SECONDS(30) };

void show_scores(struct host *host, struct session *session, const struct game *game,
                 bool is_attracting)
{
    struct score_board board = { game, (enum difficulty)host->settings.difficulty, { 0 } };
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        if (screen.chooses || screen.goes_back ||
            screen.idle_ticks > (is_attracting ? SCORES_TICKS : 4 * SCORES_TICKS))
            return;
        if (screen.move.x != 0)
            screen_sound(&screen, SOUND_MENU_MOVE);
        board.difficulty =
            (enum difficulty)wrap((int)board.difficulty + screen.move.x, DIFFICULTY_COUNT);
        board_draw(&screen, &board,
                   is_attracting ? kiosk_invitation(host->kiosk) : "< > DIFFICULTY   FIRE: BACK");
        kiosk_show_credits(host->kiosk, session);
    }
}

/* Returns whether it ran to its end. */
static bool run_demo(struct host *host, int game, int round)
{
    const struct game_offer *offer = &game_offers[game];
    struct session *demo =
        host_open_level(host, 1 + round % level_count(offer->game),
                        (struct session_setup){ .game = offer->game,
                                                .pilot = PILOT_AUTO,
                                                .seed = (uint32_t)round + 1,
                                                .difficulty = DIFFICULTY_NORMAL });
    if (!demo)
        return false;
    host_brief(host, demo);
    demo->scene->viewing.best_score = board_best(host, offer->game, DIFFICULTY_NORMAL);
    while (demo->ticks < offer->demo_start_ticks)
        session_tick(demo, NULL);
    demo->scene->sound_count = 0;
    const struct run_setup setup = { .log = &host->log,
                                     .tick_limit = offer->demo_start_ticks + DEMO_TICKS,
                                     .is_demo = true };
    const enum run_end end = run_session(demo, host, &setup).end;
    session_close(demo);
    return end == RUN_FINISHED;
}

void run_attraction(struct host *host, int game, int round)
{
    struct session *title = run_demo(host, game, round) ? title_open(host) : NULL;
    if (title)
        show_scores(host, title, game_offers[game].game, true);
    session_close(title);
}
