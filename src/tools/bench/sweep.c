/* Finds how many 32x32 sprites `classic` can draw before its p95 frame time exceeds a 60 Hz
 * frame. */
#include "parts.h"

enum {
    FIRST_GUESS = 64,
    SPRITE_MAX = 1 << 19,
    FRAMES = 40,
    PRECISION = 25 /* One part in this. */
};

static bool holds_60_hz(struct bench *bench, struct bench_case bench_case, int sprites, bool *holds)
{
    struct scene_params params = synthetic_scenes[0];
    params.large_sprites = sprites;
    params.small_sprites = 0;
    bench_case_reset(bench, &bench_case, FRAMES, 1);
    bench_scene_from_params(&params, &bench_case.scene);
    if (!bench_case_run(bench, &bench_case, NULL, NULL))
        return false;
    const double p95_us = summarize_stage(&bench_case.log, STAGE_FRAME).percentiles[P95];
    fprintf(stderr, "sweep: %d sprites take %.0f us\n", sprites, p95_us);
    *holds = p95_us <= FRAME_BUDGET_US;
    return true;
}

bool sweep_sprites(struct bench *bench)
{
    int *sprites = &bench->results->sprites_at_60_hz;
    struct bench_case bench_case = { .engine = bench->engine, .frames = FRAMES };
    bench_scene_from_params(&synthetic_scenes[0], &bench_case.scene);
    if (!bench_case_autoscale(bench, &bench_case, NULL))
        return false;
    int too_many = 0;
    *sprites = 0;
    for (int guess = FIRST_GUESS; guess > *sprites && guess <= SPRITE_MAX;) {
        bool holds = false;
        if (!holds_60_hz(bench, bench_case, guess, &holds))
            return false;
        *(holds ? sprites : &too_many) = guess;
        if (too_many > 0 && too_many - *sprites <= *sprites / PRECISION)
            break;
        guess = too_many > 0 ? (*sprites + too_many) / 2 : 2 * guess;
    }
    return true;
}
