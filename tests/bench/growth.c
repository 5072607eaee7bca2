/* How a frame's cost grows with ten times the sprites, and with ten times the map. Each frame is
 * given its minimum time over interleaved runs, and the figure is the mean of those. */
#include "warpway/tools/bench.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES = 400, RUNS = 15, TIMES = 10 };

struct variant {
    int sprite_times;
    bool has_long_map;
    int64_t min_ns[FRAMES];
};

static void (*make_usual_content)(const void *params, struct arena *arena, struct arena *scratch,
                                  struct content *content);

/* The scene's own map, ten times end to end. */
static void make_long_content(const void *params, struct arena *arena, struct arena *scratch,
                              struct content *content)
{
    make_usual_content(params, arena, scratch, content);
    const size_t count = (size_t)content->plan.grid.w * (size_t)content->plan.grid.h;
    uint16_t *cells = ARENA_NEW(scratch, uint16_t, count * TIMES);
    for (size_t i = 0; i < TIMES; i++)
        memcpy(cells + i * count, content->plan.layers[0], count * sizeof *cells);
    content->plan.layers[0] = cells;
    content->plan.grid.h *= TIMES;
    content->level.size.h *= TIMES;
}

static bool run(struct scene_params params, struct session_setup setup, struct variant *variant,
                struct error *err)
{
    params.large_sprites *= variant->sprite_times;
    params.small_sprites *= variant->sprite_times;
    struct bench_scene scene;
    bench_scene_from_params(&params, &scene);
    bench_scene_prepare(&scene, FRAMES, &setup);
    make_usual_content = setup.make_content;
    if (variant->has_long_map)
        setup.make_content = make_long_content;
    struct session *session = session_open(&setup, err);
    if (!session)
        return false;
    for (int frame = -BENCH_WARM_UP_FRAMES; frame < FRAMES; frame++) {
        const int64_t start_ns = clock_now_ns();
        session_tick(session, NULL);
        session_show(session);
        compose_frame(session->compositor, session->scene);
        const int64_t ns = clock_now_ns() - start_ns;
        if (frame >= 0 && (variant->min_ns[frame] == 0 || ns < variant->min_ns[frame]))
            variant->min_ns[frame] = ns;
    }
    session_close(session);
    return true;
}

static double mean_us(const struct variant *variant)
{
    int64_t total = 0;
    for (int i = 0; i < FRAMES; i++)
        total += variant->min_ns[i];
    return (double)total / FRAMES / 1000;
}

static bool measure(const struct scene_params *params, struct session_setup setup,
                    struct error *err)
{
    struct variant bare = { .sprite_times = 0 }, usual = { .sprite_times = 1 },
                   crowded = { .sprite_times = TIMES },
                   vast = { .sprite_times = 1, .has_long_map = true };
    for (int i = 0; i < RUNS; i++) {
        if (!run(*params, setup, &bare, err) || !run(*params, setup, &usual, err) ||
            !run(*params, setup, &crowded, err) || !run(*params, setup, &vast, err))
            return false;
    }
    printf("%-8s %10.1f %8.1f %12.1f %8.1f %12.2f %10.2f\n", params->name, mean_us(&bare),
           mean_us(&usual), mean_us(&crowded), mean_us(&vast),
           (mean_us(&crowded) - mean_us(&bare)) / (mean_us(&usual) - mean_us(&bare)),
           mean_us(&vast) / mean_us(&usual));
    return true;
}

int main(void)
{
    struct arena arena = { 0 };
    struct error err;
    const struct session_setup setup = { .data_folder = data_folder_find(&arena, NULL, &err),
                                         .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                         .screen = { 1920, 1080 } };
    bool is_done = setup.data_folder != NULL;
    printf("Microseconds to tick and compose, and how the cost grew. Presenting depends on "
           "neither.\n");
    printf("%-8s %10s %8s %12s %8s %12s %10s\n", "scene", "no sprites", "usual", "10x sprites",
           "10x map", "sprite cost", "frame cost");
    for (int i = 0; is_done && i < SYNTHETIC_SCENE_COUNT; i++)
        is_done = synthetic_scenes[i].wrecks > 0 || synthetic_scenes[i].has_depth ||
                  synthetic_scenes[i].split != SPLIT_NONE ||
                  measure(&synthetic_scenes[i], setup, &err);
    if (!is_done)
        fprintf(stderr, "growth: %s\n", err.cause);
    arena_free(&arena);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
