/* All that `warpway check` finds out about a map. */
#include "games.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { STUCK_TICKS = SECONDS(120) };

/* A map is a game's if it has its shape, or if at least half of its classes are that game's. */
static const struct game *guess_game(const struct level *level)
{
    int classed = 0, best_score = 0;
    for (int i = 0; i < level->object_count; i++)
        classed += *level->objects[i].class_name != '\0';
    const struct game *best = NULL;
    for (int i = 0; i < GAME_COUNT; i++) {
        const struct game *game = game_offers[i].game;
        struct vocabulary vocabulary;
        game->rules->describe(&vocabulary);
        const int known = count_known_objects(level, &vocabulary);
        const bool has_shape = game->rules->has_shape(level);
        const int score = has_shape || 2 * known >= classed ? known + has_shape : 0;
        best = score > best_score ? game : best;
        best_score = max_int(best_score, score);
    }
    return best;
}

static const char **list_tunes(struct arena *arena, const char *data_folder)
{
    glob_t found = { 0 };
    glob(arena_format(arena, "%s/music/*.xm", data_folder), 0, NULL, &found);
    const char **names = ARENA_NEW(arena, const char *, found.gl_pathc + 1);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = strrchr(found.gl_pathv[i], '/') + 1;
        names[i] = arena_format(arena, "%.*s", (int)(strlen(name) - strlen(".xm")), name);
    }
    globfree(&found);
    return names;
}

static void review_music(struct review *review, const char *data_folder)
{
    struct arena *arena = review->arena;
    const struct property *music = property_find(review->level->properties, "music");
    char path[PATH_MAX];
    if (!music || !music_path(path, sizeof path, music->value, review->level->path, data_folder))
        return;
    struct error err;
    FILE *file = file_open_regular(path, &err);
    if (file) {
        fclose(file);
    } else if (strchr(music->value, '.')) {
        WARN(review, music->line, "there will be no music: %s", err.cause);
    } else {
        const char **tunes = list_tunes(arena, data_folder);
        const char *hint = name_hint(arena, music->value, tunes);
        WARN(review, music->line, "there is no tune '%.60s'%s%s", music->value,
             *hint ? hint : "; use ", *hint ? "" : names_in_words(arena, tunes));
    }
}

static void add_notes(struct review *review, enum severity severity, const struct level_note *note)
{
    for (; note; note = note->next)
        review_add(review, severity, note->path, note->line, "%s", note->text);
}

void inspect_map(struct arena *arena, const char *path, const struct game *game,
                 const char *data_folder, struct inspection *inspection)
{
    struct level *level = ARENA_NEW(arena, struct level, 1);
    struct arena scratch = { 0 };
    struct terrain_plan plan;
    struct error err;
    map_load(arena, &scratch, path, level, &plan, &err);
    arena_free(&scratch);

    *inspection =
        (struct inspection){ .review = { .arena = arena, .level = level },
                             .game = game || !level->has_objects ? game : guess_game(level) };
    add_notes(&inspection->review, SEVERITY_ERROR, level->faults);
    add_notes(&inspection->review, SEVERITY_NOTE, level->notes);
    if (level->has_objects && inspection->game && inspection->game->rules) {
        inspection->game->rules->review(&inspection->review);
        review_music(&inspection->review, data_folder);
    }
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

static int compare_costs(const void *a, const void *b)
{
    return sign_of(*(const int32_t *)a - *(const int32_t *)b);
}

bool inspect_by_playing(struct inspection *inspection, struct session_setup setup,
                        struct error *err)
{
    const struct level_rules *rules = inspection->game->rules;
    setup.game = inspection->game;
    setup.level_path = inspection->review.level->path;
    setup.pilot = PILOT_AUTO;
    struct session *session = session_open(&setup, err);
    if (!session)
        return false;
    struct test_run *run = &inspection->run;
    int32_t *costs = ARENA_NEW(inspection->review.arena, int32_t, TEST_RUN_TICKS_MAX);
    int furthest = INT_MIN, idle_ticks = 0;
    while (session_status(session).outcome == OUTCOME_PLAYING && idle_ticks < STUCK_TICKS &&
           session->ticks < TEST_RUN_TICKS_MAX) {
        play_frame(session, run, costs);
        idle_ticks = rules->progress(session->state) > furthest ? 0 : idle_ticks + 1;
        furthest = max_int(furthest, rules->progress(session->state));
    }
    qsort(costs, (size_t)session->ticks, sizeof *costs, compare_costs);
    run->median_cost = costs[session->ticks / 2];
    run->status = session_status(session);
    run->is_stuck = idle_ticks == STUCK_TICKS;
    if (rules->review_failure && (run->is_stuck || run->status.outcome == OUTCOME_LOST))
        rules->review_failure(session->state, &inspection->review);
    inspection->has_run = true;
    session_close(session);
    return true;
}
