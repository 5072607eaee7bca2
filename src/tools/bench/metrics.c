/* Derives a case's metrics and verdict from its frame log. */
#include "parts.h"

#include <math.h>
#include <string.h>

const char *const percentile_names[PERCENTILE_COUNT] = { "p50", "p95", "p99", "p999" };

static double background_share(const struct bench_case *bench_case)
{
    const struct frame_record *busiest = frame_log_at(&bench_case->log, 0);
    for (int i = 1; i < bench_case->frames; i++) {
        const struct frame_record *record = frame_log_at(&bench_case->log, i);
        if (record->sprite_count > busiest->sprite_count ||
            (record->sprite_count == busiest->sprite_count &&
             frame_cost_total(record->cost) > frame_cost_total(busiest->cost)))
            busiest = record;
    }
    return (double)(busiest->cost.terrain + busiest->cost.queued) / busiest->cost.picture;
}

static double achieved_fps(const struct frame_log *log)
{
    double ns = 0;
    for (int i = 0; i < log->count; i++)
        ns += (double)frame_log_at(log, i)->wait_ns + frame_log_at(log, i)->stage_ns[STAGE_FRAME];
    return log->count * 1e9 / ns;
}

static void write_verdict(const struct bench_case *bench_case, const struct machine *machine,
                          struct metrics *metrics)
{
    char *text = metrics->verdict;
    const size_t size = sizeof metrics->verdict;
    const int spare = (int)floor(metrics->spare * 100); /* Rounded down, to be conservative. */
    const char *would = machine->refresh_hz > 0 ? "holds" : "would hold";
    if (spare < 0)
        snprintf(text, size, "misses 60 Hz: p99 is %d%% over", -spare);
    else if (bench_case->missed_flips > 0)
        snprintf(text, size, "missed %d of %d flips, though its work leaves %d%% to spare",
                 bench_case->missed_flips, bench_case->log.count + bench_case->missed_flips, spare);
    else
        snprintf(text, size, "%s 60 Hz with %d%% to spare", would, spare);
    if (bench_case->choice.is_half_rate)
        snprintf(text + strlen(text), size - strlen(text), "; play would show 30 Hz");
}

struct metrics bench_case_metrics(const struct bench_case *bench_case,
                                  const struct machine *machine)
{
    struct metrics metrics = {
        .achieved_fps = achieved_fps(&bench_case->log),
        .flatness = bench_case->runs >= FLATNESS_RUNS_MIN
                        ? flatness(&bench_case->log, bench_case->frames)
                        : NAN,
        .background_share = background_share(bench_case),
        .capped_by = machine->refresh_hz == 0   ? "nothing"
                     : bench_case->is_on_vblank ? "vsync"
                                                : "timer",
    };
    for (int i = 0; i < STAGE_COUNT; i++)
        metrics.stages[i] = summarize_stage(&bench_case->log, (enum stage)i);
    for (int i = 0; i < LOW_COUNT; i++)
        metrics.low_fps[i] = 1e6 / metrics.stages[STAGE_FRAME].slowest_means[i];
    metrics.spare = 1 - metrics.stages[STAGE_FRAME].percentiles[P99] / FRAME_BUDGET_US;
    write_verdict(bench_case, machine, &metrics);
    return metrics;
}
