/* Runs the benchmark: the answer first, then other settings if need be, then the other scenes. */
#include "parts.h"

#include <math.h>
#include <string.h>

enum {
    COMPARED_RUNS = 5,
    /* With no scene named, frames and runs are fitted to these times since the start. */
    ANSWER_SECONDS = 42,
    TOTAL_SECONDS = 62,
    UNPACED_SECONDS = 25,
    SLACK_SECONDS = 5,
    PROBE_FRAMES = 10,
    PACED_RUNS = 3,
    UNPACED_RUNS = 20,
    SLOW_RUN_SECONDS = 5,
};

struct group { /* Cases that are run in turn, so that heat and other load affect them equally. */
    int first, end;
    int runs;
    double limit_seconds;        /* No round is begun that would end later; or INFINITY. */
    double share_from, share_to; /* Of the progress shown. */
    bool (*is_enough)(const struct frame_log *log);
};

static bool is_paced(const struct bench *bench)
{
    return bench->results->machine.refresh_hz > 0;
}

/* The variants of a scene share one scaling choice, so that they differ only in what is
 * compared. */
static bool autoscale_case(struct bench *bench, int index)
{
    struct bench_case *bench_case = &bench->results->cases[index];
    if (index > 0 && strcmp(bench_case->scene.name, bench_case[-1].scene.name) == 0) {
        bench_case->choice = bench_case[-1].choice;
        return true;
    }
    const struct engine_options own = bench_case->engine;
    bench_case->engine = bench->engine;
    const bool ok = bench_case_autoscale(bench, bench_case, &bench->kept[index]);
    if (*bench_case->variant)
        bench_case->engine = own;
    return ok;
}

/* From one frame to the next, in its last run. */
static double period_seconds(const struct bench_case *bench_case)
{
    const struct frame_log *log = &bench_case->log;
    if (log->count == 0)
        return 1.0 / TICKS_PER_SECOND;
    const struct frame_record *last = frame_log_at(log, log->count - 1);
    const int64_t ns = last->start_ns + last->stage_ns[STAGE_FRAME] -
                       frame_log_at(log, log->count - bench_case->frames)->start_ns;
    return (double)ns / NS_PER_SECOND / bench_case->frames;
}

/* One more round's length, without any loading. */
static double round_seconds(const struct bench *bench, const struct group *group, int frames)
{
    const double priming_seconds = is_paced(bench) ? 0.3 : 0.02;
    double seconds = 0;
    for (int i = group->first; i < group->end; i++) {
        const struct bench_case *bench_case = &bench->results->cases[i];
        seconds +=
            priming_seconds + period_seconds(bench_case) *
                                  (BENCH_WARM_UP_FRAMES + (frames ? frames : bench_case->frames));
    }
    return seconds;
}

static bool run_group(struct bench *bench, const struct group *group, bool is_scaled)
{
    const int count = group->end - group->first, total = group->runs * count;
    for (int done = 0; done < total; done++) {
        const int index = group->first + done % count;
        struct bench_case *bench_case = &bench->results->cases[index];
        if (done >= count && index == group->first &&
            bench_seconds(bench) + round_seconds(bench, group, 0) > group->limit_seconds)
            break;
        char label[64], doing[96];
        bench_case_label(bench_case, label, sizeof label);
        snprintf(doing, sizeof doing, "%s, run %d", label, bench_case->runs + 1);
        if (!bench_show_progress(
                bench, group->share_from + (group->share_to - group->share_from) * done / total,
                doing) ||
            (done < count && !is_scaled && !autoscale_case(bench, index)) ||
            !bench_case_run(bench, bench_case, &bench->kept[index], group->is_enough))
            return false;
    }
    return true;
}

static void reset_group(struct bench *bench, const struct group *group, int frames)
{
    for (int i = group->first; i < group->end; i++) {
        struct bench_case *bench_case = &bench->results->cases[i];
        bench_case_reset(bench, bench_case, frames ? frames : bench_case->frames, group->runs);
    }
}

/* Far below 60 Hz, more frames would only take longer to say so. */
static bool is_long_enough(const struct frame_log *log)
{
    return log->count >= VERDICT_FRAMES_MIN &&
           frame_log_at(log, log->count - 1)->start_ns - frame_log_at(log, 0)->start_ns >
               SLOW_RUN_SECONDS * NS_PER_SECOND;
}

static bool find_answer(struct bench *bench, int count)
{
    const struct bench_setup *setup = bench->setup;
    struct group group = { 0, count, setup->runs, INFINITY, 0, 0.5, NULL };
    if (setup->runs == 0) {
        group.runs = is_paced(bench) ? PACED_RUNS : UNPACED_RUNS;
        group.limit_seconds = ANSWER_SECONDS;
        group.is_enough = is_long_enough;
    }
    reset_group(bench, &group, 0);
    return run_group(bench, &group, false);
}

/* Unless the pace is known, it first times one short run of each case, which is the result if no
 * time is left. There are few lengths to choose from, so that two results are likely to be
 * comparable. */
static bool run_in_time_left(struct bench *bench, struct group group)
{
    static const int lengths[] = { 600, 300, 120, 60, 40 };
    const int shortest = lengths[COUNT_OF(lengths) - 1];
    const bool probes =
        !is_paced(bench) || bench->results->answer.verdict != VERDICT_HOLDS ||
        bench_seconds(bench) + round_seconds(bench, &group, shortest) > TOTAL_SECONDS;
    struct group probe = group;
    probe.runs = 1;
    probe.share_to = group.share_from += probes * (group.share_to - group.share_from) / 5;
    reset_group(bench, &probe, PROBE_FRAMES);
    if (probes && !run_group(bench, &probe, false))
        return false;
    const double limit = is_paced(bench)
                             ? TOTAL_SECONDS
                             : fmin(bench_seconds(bench) + UNPACED_SECONDS, TOTAL_SECONDS),
                 left = limit - bench_seconds(bench);
    const int *frames = lengths;
    while (*frames > shortest &&
           round_seconds(bench, &group, *frames) * (group.runs ? group.runs : PACED_RUNS) > left)
        frames++;
    if (group.runs == 0) {
        group.runs =
            clamp_int((int)(left / round_seconds(bench, &group, *frames)), !probes, UNPACED_RUNS);
        group.limit_seconds = limit + SLACK_SECONDS;
    }
    if (group.runs == 0)
        return true;
    reset_group(bench, &group, *frames);
    return run_group(bench, &group, probes);
}

static int runs_asked(const struct bench_setup *setup)
{
    return setup->runs > 0 ? setup->runs : setup->comparison == COMPARE_NOTHING ? 1 : COMPARED_RUNS;
}

static bool run_other_cases(struct bench *bench, int first)
{
    const struct bench_setup *setup = bench->setup;
    struct group group = { first,
                           bench->results->case_count,
                           setup->runs,
                           INFINITY,
                           fmax(bench->percent_shown / 100.0, first ? 0.5 : 0),
                           1,
                           NULL };
    if (!setup->scene && setup->frames == 0)
        return run_in_time_left(bench, group);
    group.runs = runs_asked(setup);
    reset_group(bench, &group, 0);
    return run_group(bench, &group, false);
}

static bool is_within_limit(const struct bench *bench)
{
    enum { FITTED_FRAMES_MAX = 600 };
    int64_t records = 0;
    for (int i = 0; i < bench->results->case_count; i++) {
        const int frames = bench->results->cases[i].frames;
        records += (int64_t)(frames ? frames : FITTED_FRAMES_MAX) * runs_asked(bench->setup);
    }
    return records <= BENCH_RECORD_MAX ||
           FAIL(bench->app->err,
                "that is more than the limit of %d frames in all; ask for fewer --frames or --runs",
                BENCH_RECORD_MAX);
}

/* The size that the CPU writes: unscaled if a display plane does the scaling. */
static struct size scaled_view(const struct bench_case *bench_case)
{
    const struct fit fit = bench_case->scaling.uses_plane ? fit_unscaled(bench_case->scaling.fit)
                                                          : bench_case->scaling.fit;
    return fit_scaled_size(fit, bench_case->view);
}

static bool run_cases(struct bench *bench, int answer_cases)
{
    struct bench_results *results = bench->results;
    const bool is_soak = bench->setup->minutes > 0;
    const double others_seconds = machine_others_cpu_seconds("");
    /* If their lengths are given, all are interleaved, which spreads each one's runs furthest. */
    const bool answers_first = !is_soak && answer_cases > 0 && bench->setup->frames == 0;
    if (!(is_soak         ? bench_soak(bench)
          : answers_first ? find_answer(bench, answer_cases)
                          : run_other_cases(bench, 0)))
        return false;
    /* The kernel counts in hundredths of a second, so a few of those may be our own. */
    const double excess = machine_others_cpu_seconds("") - others_seconds - 0.04;
    results->machine.other_load = excess < 0 ? 0 : excess / bench_seconds(bench);
    snprintf(results->machine.sound, sizeof results->machine.sound, "%s",
             audio_status(bench->app->audio)->device);
    if (answer_cases == 0)
        return true;
    results->answer = bench_answer(bench->app->arena, results);
    if (results->answer.verdict == VERDICT_MISSES && !app_is_exiting(bench->app) &&
        strcmp(results->answer.blame, "load") != 0 &&
        !bench_try_other_settings(bench, is_soak ? bench_seconds(bench) + 20 : TOTAL_SECONDS))
        return false;
    bench_release_levels(bench);
    /* With no time left, loading more levels would buy only a few frames of each. */
    while (bench_seconds(bench) > TOTAL_SECONDS &&
           results->cases[results->case_count - 1].frames == 0 &&
           results->cases[results->case_count - 1].scene.level_path)
        results->case_count--;
    return !answers_first || run_other_cases(bench, answer_cases);
}

bool bench_run(struct app *app, const struct bench_setup *setup, struct bench_results *results)
{
    struct bench bench = { app, setup, results, app->engine, .percent_shown = -1 };
    struct machine *machine = &results->machine;
    int answer_cases = 0;
    if (!bench_choose_cases(&bench, &answer_cases) || !is_within_limit(&bench) ||
        (!app->has_screen && !app_take_screen(app)))
        return false;
    machine_describe(machine, app->devices->display, app->engine.simd);
    machine->fallback = setup->fallback;
    results->label = setup->label;
    results->settings = app->settings;
    results->sprites_at_60_hz = -1;
    fprintf(stderr, "measuring on %s, %dx%d\n", machine->display, machine->mode.w, machine->mode.h);
    bench.start_ns = clock_now_ns();
    const bool ok = run_cases(&bench, answer_cases) && (!setup->sweeps || sweep_sprites(&bench));
    bench_release_levels(&bench);
    if (!ok)
        return false;
    for (int i = 0; i < results->case_count; i++) {
        struct bench_case *bench_case = &results->cases[i];
        bench_case->memory_limit_us = machine_memory_limit_us(
            bench_case->view, scaled_view(bench_case), machine->mode, &bench_case->bytes_per_frame);
    }
    bench_add_warnings(app->arena, results);
    return true;
}
