/* Derives a case's metrics and verdict from its frame log. */
#include "parts.h"

#include <math.h>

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

static int32_t flip_gap_of(const struct frame_record *record, int stage)
{
    (void)stage;
    return record->flip_gap_ns > 0 ? record->flip_gap_ns : -1;
}

static int32_t period_of(const struct frame_record *record, int stage)
{
    return record->wait_ns + record->stage_ns[stage];
}

static int32_t own_time_of(const struct frame_record *record, int stage)
{
    return max_int(record->stage_ns[stage] - record->preempted_ns, 0);
}

static int32_t thread_time_of(const struct frame_record *record, int stage)
{
    return own_time_of(record, stage) - record->sound_ns;
}

static int32_t time_of(const struct frame_record *record, int stage)
{
    return record->stage_ns[stage];
}

static struct estimate estimate(const struct bench_case *bench_case,
                                int32_t (*sample_of)(const struct frame_record *, int), int stage)
{
    struct arena scratch = { 0 };
    int32_t *ns = ARENA_NEW(&scratch, int32_t, bench_case->log.count);
    for (int i = 0; i < bench_case->log.count; i++)
        ns[i] = sample_of(frame_log_at(&bench_case->log, i), stage);
    const struct estimate result = estimate_runs(ns, bench_case->frames, bench_case->runs);
    arena_free(&scratch);
    return result;
}

enum spike spike_of(const struct frame_record *record, double median_us)
{
    /* Where most frames are over the budget, being over it is nothing special. */
    const double limit_ns =
        1000 * (median_us < FRAME_BUDGET_US ? fmin(2 * median_us, FRAME_BUDGET_US) : 2 * median_us);
    if (record->stage_ns[STAGE_FRAME] <= limit_ns)
        return NO_SPIKE;
    return own_time_of(record, STAGE_FRAME) > limit_ns ? SPIKE_SLOW : SPIKE_PREEMPTED;
}

double noise_percent(double figure, double low, double high)
{
    return figure > 0 ? fmax(figure - low, high - figure) / figure * 100 : 0;
}

/* Without vblank timestamps a late picture may go uncounted, so the work itself must fit. */
static bool run_holds(const struct bench_case *bench_case, int run)
{
    int missed = 0, over = 0;
    double ns = 0;
    for (int i = run * bench_case->frames; i < (run + 1) * bench_case->frames; i++) {
        const struct frame_record *record = frame_log_at(&bench_case->log, i);
        missed += record->missed_flips;
        over += record->stage_ns[STAGE_FRAME] > TICK_NS;
        ns += period_of(record, STAGE_FRAME);
    }
    return missed == 0 && (bench_case->is_on_vblank || over <= bench_case->frames / 100) &&
           ns <= (bench_case->frames * 1.02 + 1) * TICK_NS;
}

/* The stretch is the same every time, so a miss in fewer than half of the runs is noise. */
static enum verdict judge(const struct bench_case *bench_case, const struct machine *machine)
{
    if (bench_case->log.count < VERDICT_FRAMES_MIN)
        return VERDICT_NONE;
    int holding = 0;
    for (int run = 0; run < bench_case->runs; run++)
        holding += run_holds(bench_case, run);
    return 2 * holding > bench_case->runs && !bench_case->choice.is_half_rate &&
                   !machine_refreshes_slowly(machine)
               ? VERDICT_HOLDS
               : VERDICT_MISSES;
}

static void write_verdict(const struct bench_case *bench_case, const struct machine *machine,
                          struct metrics *metrics)
{
    char *text = metrics->verdict_text;
    const size_t size = sizeof metrics->verdict_text;
    /* Rounded down, to be conservative. */
    const int spare =
        (int)floor(100 - 100 * metrics->stages[STAGE_FRAME].all.percentiles[P99] / FRAME_BUDGET_US);
    if (metrics->verdict == VERDICT_NONE)
        snprintf(text, size, "too few frames to judge");
    else if (metrics->verdict == VERDICT_HOLDS)
        snprintf(text, size,
                 machine->refresh_hz > 0 ? "holds 60 Hz, %d%% spare"
                                         : "no screen; 60 Hz, %d%% spare",
                 max_int(spare, 0));
    else if (bench_case->choice.is_half_rate)
        snprintf(text, size, "misses 60 Hz: play shows 30");
    else if (machine_refreshes_slowly(machine))
        snprintf(text, size, "misses 60 Hz: screen is %.0f", machine->refresh_hz);
    else if (spare < 0)
        snprintf(text, size, "misses 60 Hz, %d%% over", -spare);
    else
        snprintf(text, size, "misses 60 Hz, yet %d%% spare", spare);
}

struct metrics bench_case_metrics(const struct bench_case *bench_case,
                                  const struct machine *machine)
{
    struct metrics metrics = {
        .flip_gaps = estimate(bench_case, flip_gap_of, STAGE_FRAME),
        .periods = estimate(bench_case, period_of, STAGE_FRAME),
        .own_p99_us = estimate(bench_case, own_time_of, STAGE_FRAME).all.percentiles[P99],
        .thread = estimate(bench_case, thread_time_of, STAGE_FRAME).all,
        .shared_sound_us = machine->has_one_core ? bench_case->sound_us : 0,
        .flatness = bench_case->runs >= FLATNESS_RUNS_MIN
                        ? flatness(&bench_case->log, bench_case->frames)
                        : NAN,
        .background_share = background_share(bench_case),
        .capped_by = machine->refresh_hz == 0   ? "nothing"
                     : bench_case->is_on_vblank ? "vsync"
                                                : "timer",
        .verdict = judge(bench_case, machine),
    };
    for (int i = 0; i < STAGE_COUNT; i++)
        metrics.stages[i] = estimate(bench_case, time_of, i);
    int32_t longest_ns = 0;
    for (int i = 0; i < bench_case->log.count; i++) {
        const struct frame_record *record = frame_log_at(&bench_case->log, i);
        const enum spike spike = spike_of(record, metrics.stages[STAGE_FRAME].all.percentiles[P50]);
        metrics.slow_spikes += spike == SPIKE_SLOW;
        metrics.preempted_spikes += spike == SPIKE_PREEMPTED;
        metrics.missed_flips += record->missed_flips;
        if (record->stage_ns[STAGE_FRAME] > longest_ns) {
            longest_ns = record->stage_ns[STAGE_FRAME];
            metrics.worst_run = i / bench_case->frames;
        }
    }
    write_verdict(bench_case, machine, &metrics);
    return metrics;
}
