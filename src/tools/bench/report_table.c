/* The benchmark's results as text for an 80-column console. */
#include "parts.h"

#include <math.h>

void report_scaling(FILE *out, const struct scaling_report *scaling)
{
    char text[SCALING_TEXT_SIZE];
    scaling_describe(scaling, text);
    fprintf(out, "  scaling: %s\n", text);
}

void report_stages(FILE *out, const struct frame_log *log)
{
    fprintf(out, "  %-12s %9s %9s %9s %9s  %9s  %9s\n", "microseconds", "mean", "p50", "p95", "p99",
            "p99.9", "max");
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const struct summary summary = summarize_stage(log, (enum stage)stage);
        fprintf(out, "  %-12s %9.1f", stage_names[stage], summary.mean);
        for (int i = 0; i < PERCENTILE_COUNT; i++) {
            const bool is_short = summary.count < samples_needed(percentile_permille[i]);
            fprintf(out, " %9.1f%s", summary.percentiles[i], i < P99 ? "" : is_short ? "*" : " ");
        }
        fprintf(out, " %9.1f\n", summary.max);
    }
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        const int needed = samples_needed(percentile_permille[i]);
        if (log->count < needed) {
            fprintf(out, "  * too few frames: p%g needs %d, and until then is just the max\n",
                    percentile_permille[i] / 10.0, needed);
            break;
        }
    }
}

static void print_machine(FILE *out, const struct machine *machine)
{
    fprintf(out, "machine  %s, %d cores, %s kernels\n", machine->cpu, machine->cores,
            simd_names[machine->simd]);
    fprintf(out, "system   %s, governor %s\n", machine->kernel,
            *machine->governor ? machine->governor : "unknown");
    fprintf(out, "display  %s, %dx%d", machine->display, machine->mode.w, machine->mode.h);
    if (machine->refresh_hz > 0)
        fprintf(out, " at %.2f Hz", machine->refresh_hz);
    fprintf(out, "\nbuild    %s\n", machine->build);
    if (!isnan(machine->celsius[0]))
        fprintf(out, "heat     %.0f C before, %.0f C after\n", machine->celsius[0],
                machine->celsius[1]);
    if (machine->throttling[1] >= 0)
        fprintf(out, "throttle %lld before, %lld after (0 is none)\n", machine->throttling[0],
                machine->throttling[1]);
}

static void print_case(FILE *out, const struct bench_case *bench_case,
                       const struct metrics *metrics)
{
    char label[64];
    bench_case_label(bench_case, label, sizeof label);
    fprintf(out, "\n%s: %d x %d frames, %s, balancer %s, %s\n", label, bench_case->runs,
            bench_case->frames, scroller_names[bench_case->engine.scroller],
            bench_case->engine.is_balanced ? "on" : "off", simd_names[bench_case->engine.simd]);
    report_scaling(out, &bench_case->scaling);
    report_stages(out, &bench_case->log);
    fprintf(out, "  %.1f fps, capped by %s; 1%% low %.0f fps, 0.1%% low %.0f fps\n",
            metrics->achieved_fps, metrics->capped_by, metrics->low_fps[0], metrics->low_fps[1]);
    fprintf(out, "  memory limit %.1f us (%.1f GB/s); p50 is %.2f times that\n",
            bench_case->memory_limit_us,
            bench_case->bytes_per_frame / bench_case->memory_limit_us / 1000,
            metrics->stages[STAGE_FRAME].percentiles[P50] / bench_case->memory_limit_us);
    if (bench_case->lag.frames > 0)
        fprintf(out, "  input lag %.1f ms\n", lag_of_any_press(&bench_case->lag) / 1000);
    if (bench_case->lag.presses > 0)
        fprintf(out, "  %d key presses took %.1f ms to show, and at worst %.1f\n",
                bench_case->lag.presses, lag_of_presses_seen(&bench_case->lag) / 1000,
                (double)bench_case->lag.worst_press_ns / 1e6);
}

static const char definitions[] =
    "\nframe     tick + compose + present, without waiting; warm-up is left out\n"
    "p99       99% of frames took this long or less (nearest rank)\n"
    "1% low    the rate that the slowest 1% of frames would give, with no cap\n"
    "flat      each frame's minimum compose time over the runs; largest / median\n"
    "          (1.00 is perfect; it needs 3 runs, and is truer with 20)\n"
    "missed    refreshes that repeated a picture, by the flips' timestamps\n"
    "limit     a memcpy of the view plus a memset of its scaled size, in plain RAM\n"
    "input lag mean wait from a press at a random time to the flip that shows it\n"
    "to spare  what p99 leaves of 16667 us\n";

void report_table(FILE *out, const struct bench_results *results)
{
    struct metrics metrics[BENCH_CASE_MAX];
    print_machine(out, &results->machine);
    for (int i = 0; i < results->case_count; i++) {
        metrics[i] = bench_case_metrics(&results->cases[i], &results->machine);
        print_case(out, &results->cases[i], &metrics[i]);
    }
    fputs(definitions, out);

    /* Last, because a console cannot scroll back. */
    fprintf(out, "\n%-20s %7s %7s %5s %6s\n", "scene", "p50 us", "p99 us", "flat", "missed");
    for (int i = 0; i < results->case_count; i++) {
        char label[64], flat[16] = "-";
        const struct summary *frame = &metrics[i].stages[STAGE_FRAME];
        bench_case_label(&results->cases[i], label, sizeof label);
        if (!isnan(metrics[i].flatness))
            snprintf(flat, sizeof flat, "%.2f", metrics[i].flatness);
        fprintf(out, "%-20s %7.0f %7.0f %5s %6d  %s\n", label, frame->percentiles[P50],
                frame->percentiles[P99], flat, results->cases[i].missed_flips, metrics[i].verdict);
    }
    if (results->sprites_at_60_hz >= 0)
        fprintf(out, "\nThis machine holds %d sprites of 32x32 at 60 Hz.\n",
                results->sprites_at_60_hz);
}
