/* Decides which trials to run and for how long, and runs them interleaved. */
#include "parts.h"

#include <string.h>

enum {
    SCENE_FRAMES = 1200,
    COMPARED_RUNS = 5,
    /* With no scene named, frames and runs are fitted to the machine. */
    OVERVIEW_SECONDS = 40,
    OVERVIEW_RUNS_MOST = 20,
    OVERVIEW_FRAMES_LEAST = 10,
    OVERVIEW_FRAMES_MOST = 600,
    OVERVIEW_SKIPPED_TICKS = SECONDS(15), /* A level starts in empty space. */
};

static bool vary(enum comparison comparison, int choice, struct trial *trial)
{
    const char *name = NULL;
    if (comparison == COMPARE_SCROLLERS && choice < SCROLLER_COUNT) {
        trial->engine.scroller = (enum scroller_kind)choice;
        name = scroller_names[choice];
    } else if (comparison == COMPARE_BALANCER && choice < 2) {
        trial->engine.is_balanced = choice == 0;
        name = choice == 0 ? "balancer-on" : "balancer-off";
    } else if (comparison == COMPARE_SIMD && choice < SIMD_LEVEL_COUNT &&
               simd_is_usable((enum simd_level)choice)) {
        trial->engine.simd = (enum simd_level)choice;
        name = simd_names[choice];
    } else if (comparison == COMPARE_NOTHING && choice == 0) {
        name = "";
    }
    snprintf(trial->variant, sizeof trial->variant, "%s", name ? name : "");
    return name != NULL;
}

static bool add_trials(const struct bench *bench, const struct bench_setup *setup, const char *name,
                       struct bench_results *results, struct error *err)
{
    struct trial trial = { .engine = setup->engine, .frames = setup->frames };
    if (!bench_scene_find(bench->arena, name, bench->data_folder, &trial.scene, err))
        return false;
    const bool is_level = trial.scene.level_path != NULL;
    if (is_level && !setup->scene && setup->frames == 0)
        trial.scene.skipped_ticks = OVERVIEW_SKIPPED_TICKS;
    else if (trial.frames == 0 && setup->scene)
        trial.frames = is_level ? BENCH_FRAME_MAX : SCENE_FRAMES;

    const int first = results->trial_count;
    for (int choice = 0; choice < max_int(SCROLLER_COUNT, SIMD_LEVEL_COUNT); choice++) {
        if (!vary(setup->comparison, choice, &trial))
            continue;
        int ticks = trial.frames + BENCH_WARM_UP_FRAMES;
        if (!trial_rehearse(bench, &trial, ticks,
                            is_level && results->trial_count == first ? &ticks : NULL, err)) {
            if (setup->comparison == COMPARE_SCROLLERS || !setup->scene)
                fprintf(stderr, "warpway: leaving out %s\n", err->cause);
            continue;
        }
        trial.frames = ticks - BENCH_WARM_UP_FRAMES; /* A level may end sooner. */
        results->trials[results->trial_count++] = trial;
    }
    return results->trial_count > first;
}

static bool choose_trials(const struct bench *bench, const struct bench_setup *setup,
                          struct bench_results *results, struct error *err)
{
    if (setup->scene)
        return add_trials(bench, setup, setup->scene, results, err);
    for (int i = 0; i < RECIPE_COUNT; i++)
        add_trials(bench, setup, scene_recipes[i].name, results, err);
    add_trials(bench, setup, "raid:1", results, err);
    add_trials(bench, setup, "rally:1", results, err);
    return results->trial_count > 0;
}

/* Times one short run of each, then shares out what is left of the overview's time. */
static bool fit_to_time(const struct bench *bench, struct bench_results *results, int *frames,
                        int *runs, struct error *err)
{
    const int64_t start_ns = clock_now_ns();
    int64_t frame_ns = 0; /* One frame of every trial. */
    for (int i = 0; i < results->trial_count; i++) {
        struct trial probe = results->trials[i];
        probe.frames = OVERVIEW_FRAMES_LEAST;
        probe.log = frame_log_create(bench->arena, probe.frames);
        if (!trial_run(bench, &probe, err))
            return false;
        frame_ns += (frame_log_at(&probe.log, probe.frames - 1)->start_ns -
                     frame_log_at(&probe.log, 0)->start_ns) /
                    (probe.frames - 1);
    }
    const int64_t least_round_ns = clock_now_ns() - start_ns,
                  left_ns = OVERVIEW_SECONDS * NS_PER_SECOND - least_round_ns;
    const int planned_runs = clamp_int((int)(left_ns / least_round_ns), 1, FLATNESS_RUNS_LEAST);
    const int64_t more_frames = (left_ns / planned_runs - least_round_ns) / (frame_ns + 1);
    *frames = OVERVIEW_FRAMES_LEAST +
              clamp_int((int)more_frames, 0, OVERVIEW_FRAMES_MOST - OVERVIEW_FRAMES_LEAST);
    const int64_t round_ns = least_round_ns + (*frames - OVERVIEW_FRAMES_LEAST) * frame_ns;
    if (*runs == 0)
        *runs = clamp_int((int)(left_ns / round_ns), planned_runs, OVERVIEW_RUNS_MOST);
    return true;
}

static bool plan_runs(const struct bench *bench, const struct bench_setup *setup,
                      struct bench_results *results, int *runs, struct error *err)
{
    int fitted_frames = 0;
    *runs = setup->runs;
    if (!setup->scene && setup->frames == 0 &&
        !fit_to_time(bench, results, &fitted_frames, runs, err))
        return false;
    if (*runs == 0)
        *runs = setup->comparison == COMPARE_NOTHING ? 1 : COMPARED_RUNS;

    int64_t records = 0;
    for (int i = 0; i < results->trial_count; i++) {
        struct trial *trial = &results->trials[i];
        trial->frames = fitted_frames > 0 ? fitted_frames : trial->frames;
        records += (int64_t)trial->frames * *runs;
        if (records > BENCH_RECORD_MAX)
            return FAIL(
                err,
                "that is more than the limit of %d frames in all; ask for fewer --frames or --runs",
                BENCH_RECORD_MAX);
        trial->log = frame_log_create(bench->arena, trial->frames * *runs);
    }
    return true;
}

/* Between runs, so that it disturbs no frame. A console shows no text, so it gets a bar. */
static bool show_progress(struct devices *devices, const struct trial *trial, int done, int total,
                          struct error *err)
{
    enum { REPORTS = 20, BAR_MS = 150 };
    if (done > 0 && done * REPORTS / total == (done - 1) * REPORTS / total)
        return true;
    char label[64];
    trial_label(trial, label, sizeof label);
    fprintf(stderr, "%3d%%  %s, run %d\n", done * 100 / total, label, trial->runs + 1);
    if (!devices->is_console || devices->is_away || devices->display->is_flipping)
        return true;

    uint32_t pixels[REPORTS];
    for (int i = 0; i < REPORTS; i++)
        pixels[i] = i < done * REPORTS / total ? 0xff46bc34 : 0xff1c2238;
    struct picture bar;
    picture_init(&bar, (struct size){ REPORTS, 1 });
    picture_add(&bar, (struct image){ pixels, REPORTS, 1, REPORTS }, (struct point){ 0, 0 });
    devices->display->choice.whole_factor = 0;
    bool is_sound = display_present(devices->display, &bar, err);
    const int64_t until_ns = clock_now_ns() + BAR_MS * NS_PER_MS;
    while (is_sound && clock_now_ns() < until_ns)
        is_sound = devices_wait(devices, until_ns, err);
    return is_sound;
}

/* The variants of a scene share one choice, so that they differ only in what is compared. */
static bool autoscale_trials(const struct bench *bench, const struct bench_setup *setup,
                             struct bench_results *results, struct error *err)
{
    struct trial model = { 0 };
    for (int i = 0; i < results->trial_count; i++) {
        struct trial *trial = &results->trials[i];
        if (strcmp(trial->scene.name, model.scene.name) != 0) {
            model = *trial;
            model.engine = setup->engine;
            if (!trial_autoscale(bench, &model, err))
                return false;
        }
        trial->choice = model.choice;
    }
    return true;
}

/* What the processor writes of it. */
static struct size scaled_view(const struct trial *trial)
{
    const struct fit fit =
        trial->scaling.uses_plane ? fit_unscaled(trial->scaling.fit) : trial->scaling.fit;
    return fit_scaled_size(fit, trial->view);
}

bool bench_run(struct arena *arena, struct devices *devices, const struct bench_setup *setup,
               struct bench_results *results, struct error *err)
{
    const struct bench bench = { arena, devices, setup->data_folder };
    int runs = 0;
    if (!choose_trials(&bench, setup, results, err) || !devices_take_screen(devices, err))
        return false;
    machine_describe(&results->machine, devices->display, setup->engine.simd);
    machine_read_heat(&results->machine, 0);
    fprintf(stderr, "measuring on %s, %dx%d\n", devices->display->name, devices->display->size.w,
            devices->display->size.h);
    if (!autoscale_trials(&bench, setup, results, err) ||
        !plan_runs(&bench, setup, results, &runs, err))
        return false;

    /* Run by run, not trial by trial, so that heat and other programs weigh on all alike. */
    const int total = runs * results->trial_count;
    for (int done = 0; done < total; done++) {
        struct trial *trial = &results->trials[done % results->trial_count];
        if (!show_progress(devices, trial, done, total, err) || !trial_run(&bench, trial, err))
            return false;
    }
    for (int i = 0; i < results->trial_count; i++) {
        struct trial *trial = &results->trials[i];
        trial->memory_limit_us = machine_memory_limit_us(
            trial->view, scaled_view(trial), devices->display->size, &trial->bytes_per_frame);
    }
    results->sprites_at_60_hz = -1;
    if (setup->sweeps && !sweep_sprites(&bench, setup->engine, &results->sprites_at_60_hz, err))
        return false;
    machine_read_heat(&results->machine, 1);
    return true;
}
