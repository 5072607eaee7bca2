/* Decides which cases to run. */
#include "parts.h"

enum {
    SCENE_FRAMES = 1200,
    OVERVIEW_SKIPPED_TICKS = SECONDS(15), /* A level starts in empty space. */
};

static bool apply_variant(enum comparison comparison, int choice, struct bench_case *bench_case)
{
    const char *name = NULL;
    if (comparison == COMPARE_SCROLLERS && choice < SCROLLER_COUNT) {
        bench_case->engine.scroller = (enum scroller_kind)choice;
        name = scroller_names[choice];
    } else if (comparison == COMPARE_BALANCER && choice < 2) {
        bench_case->engine.is_balanced = choice == 0;
        name = choice == 0 ? "balancer-on" : "balancer-off";
    } else if (comparison == COMPARE_SIMD && choice < SIMD_LEVEL_COUNT &&
               simd_is_usable((enum simd_level)choice)) {
        bench_case->engine.simd = (enum simd_level)choice;
        name = simd_names[choice];
    } else if (comparison == COMPARE_NOTHING && choice == 0) {
        name = "";
    }
    snprintf(bench_case->variant, sizeof bench_case->variant, "%s", name ? name : "");
    return name != NULL;
}

/* 0 leaves it to the time that is left. */
static int frames_for(const struct bench_setup *setup, const struct bench_scene *scene)
{
    if (setup->frames > 0)
        return setup->frames;
    if (scene->is_costliest || setup->minutes > 0)
        return STRETCH_FRAMES;
    return !setup->scene ? 0 : scene->level_path ? BENCH_FRAME_MAX : SCENE_FRAMES;
}

static bool add_cases(struct bench *bench, const char *name)
{
    const struct bench_setup *setup = bench->setup;
    struct bench_results *results = bench->results;
    struct app *app = bench->app;
    struct bench_case bench_case = { .engine = bench->engine };
    struct bench_scene *scene = &bench_case.scene;
    if (!bench_scene_find(app->arena, app->games, name, app->data_folder, scene, app->err))
        return false;
    bench_case.frames = frames_for(setup, scene);
    if (scene->level_path && bench_case.frames == 0)
        scene->skipped_ticks = OVERVIEW_SKIPPED_TICKS;
    /* Loading is slow, so it is tried first only where a fault is likely, or the length unknown. */
    const bool is_tried = setup->comparison != COMPARE_NOTHING ||
                          (setup->scene && !scene->is_costliest) ||
                          (scene->level_path && scene->skipped_ticks == 0);

    const int first = results->case_count;
    for (int choice = 0; choice < max_int(SCROLLER_COUNT, SIMD_LEVEL_COUNT); choice++) {
        if (results->case_count == BENCH_CASE_MAX ||
            !apply_variant(setup->comparison, choice, &bench_case))
            continue;
        int ticks = bench_case.frames + BENCH_WARM_UP_FRAMES;
        const bool may_end = scene->level_path && !scene->skipped_ticks && bench_case.frames > 0;
        if (is_tried &&
            !bench_case_dry_run(bench, &bench_case, ticks,
                                may_end && results->case_count == first ? &ticks : NULL)) {
            if (setup->comparison == COMPARE_SCROLLERS || !setup->scene)
                fprintf(stderr, "warpway: leaving out %s\n", app->err->cause);
            continue;
        }
        if (may_end)
            bench_case.frames = max_int(ticks - BENCH_WARM_UP_FRAMES, 1);
        results->cases[results->case_count++] = bench_case;
    }
    return results->case_count > first;
}

static bool add_each_game(struct bench *bench, const char *part)
{
    const struct app *app = bench->app;
    bool has_all = true;
    for (int i = 0; app->games[i]; i++)
        has_all &=
            add_cases(bench, arena_format(app->arena, "%s:%s", app->games[i]->game->name, part));
    return has_all;
}

bool bench_choose_cases(struct bench *bench, int *answer_cases)
{
    const struct bench_setup *setup = bench->setup;
    if (setup->scene)
        return add_cases(bench, setup->scene);
    if (setup->comparison == COMPARE_NOTHING && !add_each_game(bench, "costliest")) {
        if (setup->minutes > 0)
            return false;
        fprintf(stderr, "warpway: giving no answer, since %s\n", bench->app->err->cause);
        bench->results->case_count = 0;
    }
    *answer_cases = bench->results->case_count;
    if (setup->minutes > 0)
        return true;
    for (int i = 0; i < SYNTHETIC_SCENE_COUNT; i++)
        add_cases(bench, synthetic_scenes[i].name);
    add_each_game(bench, "1");
    return bench->results->case_count > 0;
}
