/* Decides which cases to run and for how long, and runs them interleaved. */
#include "parts.h"

#include <string.h>

enum {
    SCENE_FRAMES = 1200,
    COMPARED_RUNS = 5,
    /* With no scene named, frames and runs are fitted to the machine. */
    OVERVIEW_SECONDS = 40,
    OVERVIEW_RUNS_MAX = 20,
    OVERVIEW_FRAMES_MIN = 10,
    OVERVIEW_FRAMES_MAX = 600,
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

static bool add_cases(const struct bench *bench, const struct bench_setup *setup, const char *name,
                      struct bench_results *results, struct error *err)
{
    struct bench_case bench_case = { .engine = setup->engine, .frames = setup->frames };
    if (!bench_scene_find(bench->arena, setup->games, name, bench->data_folder, &bench_case.scene,
                          err))
        return false;
    const bool is_level = bench_case.scene.level_path != NULL;
    if (is_level && !setup->scene && setup->frames == 0)
        bench_case.scene.skipped_ticks = OVERVIEW_SKIPPED_TICKS;
    else if (bench_case.frames == 0 && setup->scene)
        bench_case.frames = is_level ? BENCH_FRAME_MAX : SCENE_FRAMES;

    const int first = results->case_count;
    for (int choice = 0; choice < max_int(SCROLLER_COUNT, SIMD_LEVEL_COUNT); choice++) {
        if (results->case_count == BENCH_CASE_MAX ||
            !apply_variant(setup->comparison, choice, &bench_case))
            continue;
        int ticks = bench_case.frames + BENCH_WARM_UP_FRAMES;
        if (!bench_case_dry_run(bench, &bench_case, ticks,
                                is_level && results->case_count == first ? &ticks : NULL, err)) {
            if (setup->comparison == COMPARE_SCROLLERS || !setup->scene)
                fprintf(stderr, "warpway: leaving out %s\n", err->cause);
            continue;
        }
        bench_case.frames = ticks - BENCH_WARM_UP_FRAMES; /* A level may end sooner. */
        results->cases[results->case_count++] = bench_case;
    }
    return results->case_count > first;
}

static bool choose_cases(const struct bench *bench, const struct bench_setup *setup,
                         struct bench_results *results, struct error *err)
{
    if (setup->scene)
        return add_cases(bench, setup, setup->scene, results, err);
    for (int i = 0; i < SYNTHETIC_SCENE_COUNT; i++)
        add_cases(bench, setup, synthetic_scenes[i].name, results, err);
    for (int i = 0; setup->games[i]; i++)
        add_cases(bench, setup, arena_format(bench->arena, "%s:1", setup->games[i]->game->name),
                  results, err);
    return results->case_count > 0;
}

/* Times one short run of each, then shares out what is left of the overview's time. */
static bool fit_to_time(const struct bench *bench, struct bench_results *results, int *frames,
                        int *runs, struct error *err)
{
    const int64_t start_ns = clock_now_ns();
    int64_t frame_ns = 0; /* One frame of every case. */
    for (int i = 0; i < results->case_count; i++) {
        struct bench_case probe = results->cases[i];
        probe.frames = OVERVIEW_FRAMES_MIN;
        probe.log = frame_log_create(bench->arena, probe.frames);
        if (!bench_case_run(bench, &probe, err))
            return false;
        frame_ns += (frame_log_at(&probe.log, probe.frames - 1)->start_ns -
                     frame_log_at(&probe.log, 0)->start_ns) /
                    (probe.frames - 1);
    }
    const int64_t min_round_ns = clock_now_ns() - start_ns,
                  left_ns = OVERVIEW_SECONDS * NS_PER_SECOND - min_round_ns;
    const int planned_runs = clamp_int((int)(left_ns / min_round_ns), 1, FLATNESS_RUNS_MIN);
    const int64_t more_frames = (left_ns / planned_runs - min_round_ns) / (frame_ns + 1);
    *frames = OVERVIEW_FRAMES_MIN +
              clamp_int((int)more_frames, 0, OVERVIEW_FRAMES_MAX - OVERVIEW_FRAMES_MIN);
    const int64_t round_ns = min_round_ns + (*frames - OVERVIEW_FRAMES_MIN) * frame_ns;
    if (*runs == 0)
        *runs = clamp_int((int)(left_ns / round_ns), planned_runs, OVERVIEW_RUNS_MAX);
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
    for (int i = 0; i < results->case_count; i++) {
        struct bench_case *bench_case = &results->cases[i];
        bench_case->frames = fitted_frames > 0 ? fitted_frames : bench_case->frames;
        records += (int64_t)bench_case->frames * *runs;
        if (records > BENCH_RECORD_MAX)
            return FAIL(
                err,
                "that is more than the limit of %d frames in all; ask for fewer --frames or --runs",
                BENCH_RECORD_MAX);
        bench_case->log = frame_log_create(bench->arena, bench_case->frames * *runs);
    }
    return true;
}

/* Called between runs, so that it disturbs no frame. A VT in graphics mode shows no text, so it
 * gets a progress bar. */
static bool show_progress(struct devices *devices, const struct bench_case *bench_case, int done,
                          int total, struct error *err)
{
    enum { REPORTS = 20, BAR_MS = 150 };
    if (done > 0 && done * REPORTS / total == (done - 1) * REPORTS / total)
        return true;
    char label[64];
    bench_case_label(bench_case, label, sizeof label);
    fprintf(stderr, "%3d%%  %s, run %d\n", done * 100 / total, label, bench_case->runs + 1);
    if (!devices->is_console || devices->is_away || devices->display->is_flipping)
        return true;

    uint32_t pixels[REPORTS];
    for (int i = 0; i < REPORTS; i++)
        pixels[i] = i < done * REPORTS / total ? 0xff46bc34 : 0xff1c2238;
    struct picture bar;
    picture_init(&bar, (struct size){ REPORTS, 1 });
    picture_add(&bar, (struct image){ pixels, REPORTS, 1, REPORTS }, (struct point){ 0, 0 });
    devices->display->choice.whole_factor = 0;
    bool ok = display_present(devices->display, &bar, err);
    const int64_t until_ns = clock_now_ns() + BAR_MS * NS_PER_MS;
    while (ok && clock_now_ns() < until_ns)
        ok = devices_wait(devices, until_ns, err);
    return ok;
}

/* The variants of a scene share one scaling choice, so that they differ only in what is
 * compared. */
static bool autoscale_cases(const struct bench *bench, const struct bench_setup *setup,
                            struct bench_results *results, struct error *err)
{
    struct bench_case model = { 0 };
    for (int i = 0; i < results->case_count; i++) {
        struct bench_case *bench_case = &results->cases[i];
        if (strcmp(bench_case->scene.name, model.scene.name) != 0) {
            model = *bench_case;
            model.engine = setup->engine;
            if (!bench_case_autoscale(bench, &model, err))
                return false;
        }
        bench_case->choice = model.choice;
    }
    return true;
}

/* The size that the CPU writes: unscaled if a display plane does the scaling. */
static struct size scaled_view(const struct bench_case *bench_case)
{
    const struct fit fit = bench_case->scaling.uses_plane ? fit_unscaled(bench_case->scaling.fit)
                                                          : bench_case->scaling.fit;
    return fit_scaled_size(fit, bench_case->view);
}

bool bench_run(struct arena *arena, struct devices *devices, const struct bench_setup *setup,
               struct bench_results *results, struct error *err)
{
    const struct bench bench = { arena, devices, setup->data_folder };
    int runs = 0;
    if (!choose_cases(&bench, setup, results, err) || !devices_take_screen(devices, err))
        return false;
    machine_describe(&results->machine, devices->display, setup->engine.simd);
    machine_read_thermals(&results->machine, 0);
    fprintf(stderr, "measuring on %s, %dx%d\n", devices->display->name, devices->display->size.w,
            devices->display->size.h);
    if (!autoscale_cases(&bench, setup, results, err) ||
        !plan_runs(&bench, setup, results, &runs, err))
        return false;

    /* Interleave the cases, so that heat and background load affect all of them equally. */
    const int total = runs * results->case_count;
    for (int done = 0; done < total; done++) {
        struct bench_case *bench_case = &results->cases[done % results->case_count];
        if (!show_progress(devices, bench_case, done, total, err) ||
            !bench_case_run(&bench, bench_case, err))
            return false;
    }
    for (int i = 0; i < results->case_count; i++) {
        struct bench_case *bench_case = &results->cases[i];
        bench_case->memory_limit_us =
            machine_memory_limit_us(bench_case->view, scaled_view(bench_case),
                                    devices->display->size, &bench_case->bytes_per_frame);
    }
    results->sprites_at_60_hz = -1;
    if (setup->sweeps && !sweep_sprites(&bench, setup->engine, &results->sprites_at_60_hz, err))
        return false;
    machine_read_thermals(&results->machine, 1);
    return true;
}
