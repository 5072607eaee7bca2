/* How many 32x32 sprites can `classic` take before its p95 frame time passes a 60 Hz frame? */
#include "parts.h"

enum {
    FIRST_GUESS = 64,
    SPRITE_MAX = 1 << 19,
    FRAMES = 40,
    PRECISION = 25 /* One part in this. */
};

static bool holds_60_hz(const struct bench *bench, struct trial trial, int sprites, bool *holds,
                        struct error *err)
{
    struct scene_recipe recipe = scene_recipes[0];
    recipe.large_sprites = sprites;
    recipe.small_sprites = 0;
    trial.log = frame_log_create(bench->arena, FRAMES);
    bench_scene_from_recipe(&recipe, &trial.scene);
    if (!trial_run(bench, &trial, err))
        return false;
    const double p95_us = summarize_stage(&trial.log, STAGE_FRAME).percentiles[P95];
    fprintf(stderr, "sweep: %d sprites take %.0f us\n", sprites, p95_us);
    *holds = p95_us <= FRAME_BUDGET_US;
    return true;
}

bool sweep_sprites(const struct bench *bench, struct engine_options engine, int *sprites,
                   struct error *err)
{
    struct trial trial = { .engine = engine, .frames = FRAMES };
    bench_scene_from_recipe(&scene_recipes[0], &trial.scene);
    if (!trial_autoscale(bench, &trial, err))
        return false;
    int too_many = 0;
    *sprites = 0;
    for (int guess = FIRST_GUESS; guess > *sprites && guess <= SPRITE_MAX;) {
        bool holds = false;
        if (!holds_60_hz(bench, trial, guess, &holds, err))
            return false;
        *(holds ? sprites : &too_many) = guess;
        if (too_many > 0 && too_many - *sprites <= *sprites / PRECISION)
            break;
        guess = too_many > 0 ? (*sprites + too_many) / 2 : 2 * guess;
    }
    return true;
}
