/* The soak: the same runs for many minutes, to show how a board drifts as it warms up. */
#include "parts.h"

enum { KEPT_RUNS = 10 }; /* The figures and the answer are from the last of them. */

static void add_last_run(struct soak_row *row, const struct bench_case *bench_case)
{
    struct arena scratch = { 0 };
    int32_t *ns = ARENA_NEW(&scratch, int32_t, bench_case->frames);
    for (int i = 0; i < bench_case->frames; i++) {
        const struct frame_record *record =
            frame_log_at(&bench_case->log, bench_case->log.count - 1 - i);
        ns[i] = record->stage_ns[STAGE_FRAME];
        row->missed_flips += record->missed_flips;
    }
    const struct summary summary = summarize(ns, bench_case->frames);
    row->p50_us += summary.percentiles[P50];
    row->p99_us += summary.percentiles[P99];
    arena_free(&scratch);
}

static bool run_round(struct bench *bench, struct soak_row *row, double total_seconds)
{
    struct bench_results *results = bench->results;
    for (int i = 0; i < results->case_count; i++) {
        struct bench_case *bench_case = &results->cases[i];
        char doing[64];
        snprintf(doing, sizeof doing, "%.1f of %g minutes", bench_seconds(bench) / 60,
                 bench->setup->minutes);
        if (!bench_show_progress(bench, bench_seconds(bench) / total_seconds, doing) ||
            (bench_case->runs == 0 && !bench_case_autoscale(bench, bench_case, &bench->kept[i])) ||
            !bench_case_run(bench, bench_case, &bench->kept[i], NULL))
            return false;
        add_last_run(row, bench_case);
    }
    return true;
}

bool bench_soak(struct bench *bench)
{
    struct bench_results *results = bench->results;
    const double total_seconds = bench->setup->minutes * 60;
    for (int i = 0; i < results->case_count; i++)
        bench_case_reset(bench, &results->cases[i], results->cases[i].frames, KEPT_RUNS);
    struct soak_row row = { 0 };
    /* A row holds whole rounds, so that each has the same mix of scenes. */
    for (int runs = 0; row.seconds < total_seconds;) {
        if (!run_round(bench, &row, total_seconds)) /* Stopping early keeps what is done. */
            return bench->app->exit_reason == REASON_QUIT && results->soak_count > 0;
        runs += results->case_count;
        row.seconds = bench_seconds(bench);
        if (row.seconds < total_seconds * (results->soak_count + 1) / SOAK_ROW_MAX)
            continue;
        row.p50_us /= runs;
        row.p99_us /= runs;
        row.sensors = results->machine.after;
        results->soak[min_int(results->soak_count, SOAK_ROW_MAX - 1)] = row;
        results->soak_count = min_int(results->soak_count + 1, SOAK_ROW_MAX);
        row = (struct soak_row){ .seconds = row.seconds };
        runs = 0;
    }
    return true;
}
