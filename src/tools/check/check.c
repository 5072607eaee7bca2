/* Guesses a map's game, validates it, and test-plays it with the pilot. */
#include "warpway/tools/check.h"
#include "warpway/levels/tiled.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { STUCK_TICKS = SECONDS(120), DEFAULT_SEED = 1 };

/* A game matches if the map has its shape, or at least half of the classed objects are that
 * game's. If no object has a class, their names stand in. */
static const struct game *guess_game(const struct level *level,
                                     const struct game_module *const *games)
{
    int classed = 0, named = 0, best_score = 0;
    for (int i = 0; i < level->object_count; i++) {
        classed += *level->objects[i].class_name != '\0';
        named += level->objects[i].name && *level->objects[i].name;
    }
    const int labelled = classed > 0 ? classed : named;
    const struct game *best = NULL;
    for (; *games; games++) {
        const struct game *game = (*games)->game;
        if (!game->rules)
            continue;
        struct schema schema;
        game->rules->describe(&schema);
        const int known =
            classed > 0 ? count_known_objects(level, &schema) : count_named_objects(level, &schema);
        const bool has_shape = game->rules->has_shape(level);
        const int score = has_shape || 2 * known >= labelled ? known + has_shape : 0;
        best = score > best_score ? game : best;
        best_score = max_int(best_score, score);
    }
    return best;
}

/* A reversed track has layers of its own, which nothing else has read. */
static void check_reversed(struct validation *validation)
{
    struct arena scratch = { 0 };
    struct level level;
    struct terrain_plan plan;
    struct error err;
    if (!map_load_reversed(&scratch, &scratch, validation->level->path, &level, &plan, &err))
        WARN(validation, 0, "it cannot be raced in reverse: %s", err.cause);
    arena_free(&scratch);
}

struct map_check check_map(struct arena *arena, const char *path, const struct game *game,
                           const struct game_module *const *games, const char *data_folder)
{
    struct map_check check = { .validation = level_file_read(arena, path, data_folder) };
    const struct level *level = check.validation.level;
    check.game = game || !level->has_objects ? game : guess_game(level, games);
    level_file_validate(&check.validation, check.game, data_folder);
    if (check.game && check.game->is_reversed && level->has_undrawn_tiles && !level->faults)
        check_reversed(&check.validation);
    return check;
}

static void play_frame(struct session *session, struct test_run *run, int32_t *costs)
{
    session_tick(session, NULL);
    session_show(session);
    session->scene->sound_count = 0;
    const struct frame_cost cost = compose_frame(session->compositor, session->scene);
    run->end =
        (struct moment){ session->ticks, point_add(session->game->rules->position(session->state),
                                                   session->level.origin) };
    /* The first frame paints the whole view, before play begins. */
    costs[session->ticks - 1] = session->ticks > 1 ? frame_cost_total(cost) : 0;
    if (costs[session->ticks - 1] > frame_cost_total(run->heaviest_cost)) {
        run->heaviest = run->end;
        run->heaviest_cost = cost;
        run->heaviest_sprites = session->scene->sprites.count;
    }
}

static void check_sounds(struct validation *validation, const struct session *session)
{
    struct sound_bank *bank = ARENA_NEW(validation->arena, struct sound_bank, 1);
    sound_bank_init(bank);
    if (session->game->sounds)
        sound_bank_add(bank, session->game->sounds);
    struct error err;
    if (!audio_check_sounds(session->setup.data_folder, bank, &err))
        (void)FAULT(validation, 0, "the game cannot start: %s", err.cause);
}

/* For the tunes that the game chooses, such as the default and the boss's. The level's own has been
 * loaded already. */
static void check_tune(struct validation *validation, const struct session *session)
{
    const char *tune = session->scene->music;
    char path[PATH_MAX];
    struct error err;
    if (music_path(path, sizeof path, tune, session->level.path, session->setup.data_folder) &&
        strcmp(tune, property_text(session->level.properties, "music", "")) != 0 &&
        !audio_check_music(path, &err))
        WARN(validation, 0, "there will be no music: %s", err.cause);
}

static int compare_costs(const void *a, const void *b)
{
    return sign_of(*(const int32_t *)a - *(const int32_t *)b);
}

/* With no validation, it only measures. */
static void play_through(struct session *session, struct validation *validation,
                         struct test_run *run)
{
    const struct level_rules *rules = session->game->rules;
    struct arena scratch = { 0 };
    int32_t *costs = ARENA_NEW(&scratch, int32_t, TEST_RUN_TICKS_MAX);
    int furthest = INT_MIN, idle_ticks = 0;
    while (session_status(session).outcome == OUTCOME_PLAYING && idle_ticks < STUCK_TICKS &&
           session->ticks < TEST_RUN_TICKS_MAX) {
        const char *last_tune = session->scene->music;
        play_frame(session, run, costs);
        if (validation && session->scene->music != last_tune)
            check_tune(validation, session);
        idle_ticks = rules->progress(session->state) > furthest ? 0 : idle_ticks + 1;
        furthest = max_int(furthest, rules->progress(session->state));
    }
    qsort(costs, (size_t)session->ticks, sizeof *costs, compare_costs);
    run->median_cost = costs[session->ticks / 2];
    run->status = session_status(session);
    run->is_stuck = idle_ticks == STUCK_TICKS;
    arena_free(&scratch);
}

struct session_setup check_default_setup(const char *data_folder)
{
    return (struct session_setup){ .data_folder = data_folder,
                                   .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                   .screen = { PICTURE_WIDEST, PICTURE_HEIGHT },
                                   .seed = DEFAULT_SEED,
                                   .difficulty = DIFFICULTY_NORMAL };
}

static struct session *open_with_pilot(const struct map_check *check, struct session_setup setup,
                                       struct error *err)
{
    setup.game = check->game;
    setup.level_path = check->validation.level->path;
    setup.pilot = &pilot_auto;
    return session_open(&setup, err);
}

static void judge_cost(struct map_check *check, const struct test_run *run)
{
    const int cost = frame_cost_total(run->heaviest_cost);
    const int game_cost = max_int(1, check->game->heaviest_frame_cost);
    check->verdict =
        (struct cost_verdict){ .cost = cost,
                               .game_cost = game_cost,
                               .percent = (int)((100 * (int64_t)cost + game_cost - 1) / game_cost),
                               .moment = run->heaviest,
                               .is_within = cost <= game_cost,
                               .is_whole_level = run->status.outcome == OUTCOME_CLEARED,
                               .has_own_run = run != &check->run };
    if (!check->verdict.is_within)
        validation_add(&check->validation, SEVERITY_NOTE, check->validation.level->path, 0,
                       "a frame near %d,%d costs more than any in the game's own levels, so a slow "
                       "machine may stutter there",
                       run->heaviest.at.x, run->heaviest.at.y);
}

/* The game's figure is for the default setup, so a test run with any other is not comparable. */
static bool check_cost(struct map_check *check, const struct session_setup *used, struct error *err)
{
    const struct session_setup setup = check_default_setup(used->data_folder);
    if (sizes_match(used->screen, setup.screen) && used->seed == setup.seed &&
        used->difficulty == setup.difficulty) {
        judge_cost(check, &check->run);
        return true;
    }
    struct session *session = open_with_pilot(check, setup, err);
    if (!session)
        return false;
    struct test_run run = { 0 };
    play_through(session, NULL, &run);
    session_close(session);
    judge_cost(check, &run);
    return true;
}

bool check_by_playing(struct map_check *check, struct session_setup setup, struct error *err)
{
    const struct level_rules *rules = check->game->rules;
    struct session *session = open_with_pilot(check, setup, err);
    if (!session)
        return false;
    check_sounds(&check->validation, session);
    if (rules->rehearse)
        rules->rehearse(session->state, &check->validation);
    struct test_run *run = &check->run;
    play_through(session, &check->validation, run);
    if (rules->validate_failure && (run->is_stuck || run->status.outcome == OUTCOME_LOST))
        rules->validate_failure(session->state, &check->validation);
    check->has_run = true;
    session_close(session);
    return check_cost(check, &setup, err);
}
