/* From the first level to the high scores. */
#include "screen.h"

enum { CONTINUES = 3, RESULT_IDLE_TICKS = SECONDS(6), FULL_SPEED = SETTING_SPEED_MAX };

struct progress {
    struct host *host;
    struct campaign *campaign;
    int level;
    bool is_assisted;
};

int level_count(const struct game *game)
{
    int count = 0;
    while (game->level_names[count])
        count++;
    return count;
}

static void name_progress(const struct game *game, char name[32])
{
    snprintf(name, 32, "%s-level", game->name);
}

int levels_reached(const struct host *host, const struct game *game)
{
    char name[32];
    name_progress(game, name);
    return max_int(1, store_progress(host->store, name));
}

/* Returns whether to play on. */
static bool run_pause(struct host *host, struct session *session, bool has_title)
{
    enum { RESUME, OPTIONS, END_GAME };
    struct menu menu = {
        .rows = { { .label = "RESUME" }, { .label = "OPTIONS" }, { .label = "END GAME" } },
        .count = END_GAME + 1,
        .top = -24,
        .pitch = 22,
        .half_width = 30
    };
    bool plays_on = false;
    audio_pause_music(host->audio, true);
    audio_play(host->audio, (struct sound_event){ SOUND_PAUSE, 0 });
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        host->is_leaving |= !has_title && screen.commands & COMMAND_BACK;
        plays_on = row == RESUME || screen.goes_back || screen.commands & COMMAND_PAUSE;
        if (plays_on || row == END_GAME)
            break;
        if (row == OPTIONS) {
            audio_pause_music(host->audio, false); /* So that its volume can be judged. */
            run_options(host, session);
            audio_pause_music(host->audio, true);
            screen = screen_start(host, session);
            continue;
        }
        screen_plate(&screen, "PAUSED");
        menu_draw(&screen, &menu);
        screen_say(&screen, 100, FONT_SMALL_DIM, "IN PLAY, F1: X-RAY   F2: FRAME TIMES");
    }
    audio_pause_music(host->audio, false);
    return plays_on && !host->is_leaving;
}

static void run_result(struct host *host, struct session *session, bool has_title)
{
    enum {
        DEAF_TICKS = SECONDS(0.5),
        SKIP_TICKS = SECONDS(60)
    }; /* A thumb may still be on fire. */
    int ticks = 0, done_ticks = 0;
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && done_ticks < RESULT_IDLE_TICKS; ticks++) {
        const bool is_done = !session->game->show_result(session->state, ticks, session->scene);
        const bool is_pressed = (screen.chooses || screen.goes_back) && ticks > DEAF_TICKS;
        host->is_leaving |= !has_title && screen.commands & COMMAND_BACK;
        if (is_pressed && is_done)
            return;
        ticks += is_pressed * SKIP_TICKS;
        done_ticks += is_done;
    }
}

static void run_ending(struct host *host, const struct game *game)
{
    enum { LINE_TICKS = 70, LINGER_TICKS = SECONDS(25) };
    struct session *sky =
        host_open_session(host, (struct session_setup){ .game = &title_game, .pilot = PILOT_IDLE });
    if (!sky)
        return;
    for (struct screen screen = screen_start(host, sky);
         screen_next(&screen) && screen.ticks < LINGER_TICKS;) {
        if ((screen.chooses || screen.goes_back) && screen.ticks > SECONDS(3))
            break;
        sky->scene->music = "ending";
        screen_plate(&screen, "THE END");
        for (int i = 0; game->ending[i] && screen.ticks > (i + 1) * LINE_TICKS; i++)
            screen_say(&screen, -62 + i * 16, FONT_BOLD, game->ending[i]);
    }
    session_close(sky);
}

/* Returns whether the level came to its own end. */
static bool play_level(struct progress *progress)
{
    struct host *host = progress->host;
    struct campaign *campaign = progress->campaign;
    const struct run_setup setup = { .log = &host->log, .tick_limit = campaign->tick_limit };
    for (;;) {
        progress->is_assisted |= host->settings.speed < FULL_SPEED;
        const struct run_result result = run_session(campaign->session, host, &setup);
        campaign->missed_flips += result.missed_flips;
        const bool is_over = session_status(campaign->session).outcome != OUTCOME_PLAYING;
        host->is_leaving |= (result.end == RUN_BACK && !campaign->has_title) ||
                            (result.end == RUN_FINISHED && !is_over);
        if (result.end == RUN_FINISHED || host->is_leaving)
            return is_over && !host->is_leaving;
        if (!run_pause(host, campaign->session, campaign->has_title))
            return false;
    }
}

static bool open_level(struct progress *progress, const struct carry *carry, bool has_player)
{
    struct host *host = progress->host;
    struct campaign *campaign = progress->campaign;
    struct session_setup setup = campaign->setup;
    setup.carry = carry;
    setup.continues = has_player ? CONTINUES : 0;
    session_close(campaign->session);
    campaign->session = progress->level > 0 ? host_open_level(host, progress->level, setup)
                                            : host_open_session(host, setup);
    if (campaign->session && has_player) {
        host_brief(host, campaign->session);
        campaign->session->scene->viewing.best_score =
            board_scores(host, &(struct score_board){ setup.game, setup.difficulty, { 0 } })
                .entries[0]
                .score;
    }
    return campaign->session != NULL;
}

static void play_levels(struct progress *progress)
{
    struct host *host = progress->host;
    struct campaign *campaign = progress->campaign;
    const struct game *game = campaign->setup.game;
    struct carry carry;
    for (const struct carry *carried = NULL;
         open_level(progress, carried, true) && play_level(progress); carried = &carry) {
        const bool is_cleared = session_status(campaign->session).outcome == OUTCOME_CLEARED;
        const bool has_next =
            is_cleared && progress->level > 0 && progress->level < level_count(game);
        if (has_next) {
            char name[32];
            name_progress(game, name);
            store_raise_progress(host->store, name, progress->level + 1);
        }
        run_result(host, campaign->session, campaign->has_title);
        if (is_cleared && progress->level == level_count(game) && !host->is_leaving)
            run_ending(host, game);
        if (!has_next || host->is_leaving)
            return;
        game->carry(campaign->session->state, &carry);
        progress->level++;
    }
}

/* Returns whether to play again. */
static bool run_scores(const struct progress *progress)
{
    struct host *host = progress->host;
    const struct campaign *campaign = progress->campaign;
    const struct game_status status = session_status(campaign->session);
    struct score_board board = { campaign->setup.game, campaign->setup.difficulty, { 0 } };
    const bool has_ended =
        status.outcome != OUTCOME_PLAYING || (!status.is_in[0] && !status.is_in[1]);
    /* A game that was broken off by quitting earns nothing; one that had ended keeps its score. */
    const bool counts =
        campaign->first_level == 1 && !campaign->is_practice && (!host->is_leaving || has_ended);
    for (int i = 0; counts && i < PLAYER_MAX; i++)
        board_enter(host, campaign->session, &board, i,
                    (struct high_score){ .score = status.scores[i],
                                         .level = progress->level,
                                         .is_assisted = progress->is_assisted });

    for (struct screen screen = screen_start(host, campaign->session); screen_next(&screen);) {
        if (screen.chooses || screen.goes_back ||
            (campaign->has_title && screen.idle_ticks > SECONDS(20))) {
            screen_sound(&screen, screen.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return screen.chooses;
        }
        campaign->session->scene->music = "title";
        board_draw(&screen, &board,
                   campaign->has_title ? "FIRE: FLY AGAIN   BOMB: TITLE"
                                       : "FIRE: FLY AGAIN   BOMB: QUIT");
    }
    return false;
}

void play_campaign(struct host *host, struct campaign *campaign)
{
    struct progress progress = { host, campaign, campaign->first_level, false };
    if (campaign->setup.pilot != PILOT_NONE || !host->devices->has_keys ||
        !campaign->setup.game->status) {
        if (open_level(&progress, NULL, false))
            play_level(&progress);
        return;
    }
    do {
        progress = (struct progress){ host, campaign, campaign->first_level, false };
        play_levels(&progress);
        campaign->setup.seed++;
    } while (campaign->session && run_scores(&progress));
}
