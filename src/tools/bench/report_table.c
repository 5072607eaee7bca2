/* The benchmark's results as text for an 80-column console. */
#include "parts.h"

#include <math.h>
#include <string.h>

void report_scaling(FILE *out, const struct scaling_report *scaling)
{
    char text[SCALING_TEXT_SIZE];
    scaling_describe(scaling, text);
    fprintf(out, "  scaling: %s\n", text);
}

static void print_heading(FILE *out)
{
    fprintf(out, "  %-12s %9s %9s %9s %9s  %9s  %9s\n", "microseconds", "mean", "p50", "p95", "p99",
            "p99.9", "max");
}

static void print_summary(FILE *out, const char *name, const struct summary *summary)
{
    fprintf(out, "  %-12s %9.1f", name, summary->mean);
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        const bool is_short = summary->count < samples_needed(percentile_permille[i]);
        fprintf(out, " %9.1f%s", summary->percentiles[i], i < P99 ? "" : is_short ? "*" : " ");
    }
    fprintf(out, " %9.1f\n", summary->max);
}

static void print_footnote(FILE *out, int frames)
{
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        const int needed = samples_needed(percentile_permille[i]);
        if (frames < needed) {
            fprintf(out, "  * too few frames: p%g needs %d, and until then is just the max\n",
                    percentile_permille[i] / 10.0, needed);
            break;
        }
    }
}

void report_stages(FILE *out, const struct frame_log *log)
{
    print_heading(out);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const struct summary summary = summarize_stage(log, (enum stage)stage);
        print_summary(out, stage_names[stage], &summary);
    }
    print_footnote(out, log->count);
}

static void print_noise(FILE *out, int width, double figure, double low, double high)
{
    char text[32];
    snprintf(text, sizeof text, "+-%.0f%%", ceil(noise_percent(figure, low, high)));
    fprintf(out, " %*s", width, text);
}

static void print_estimate(FILE *out, const char *name, const struct estimate *estimate)
{
    const struct summary *all = &estimate->all, *low = &estimate->low, *high = &estimate->high;
    print_summary(out, name, all);
    if (low->count == 0)
        return;
    fprintf(out, "  %12s", "");
    print_noise(out, 9, all->mean, low->mean, high->mean);
    for (int i = 0; i < PERCENTILE_COUNT; i++)
        print_noise(out, i > P99 ? 10 : 9, all->percentiles[i], low->percentiles[i],
                    high->percentiles[i]);
    print_noise(out, 10, all->max, low->max, high->max);
    fputc('\n', out);
}

static void print_machine(FILE *out, const struct machine *machine)
{
    fprintf(out, "machine  %s, %d core%s, %s kernels\n", machine->cpu, machine->cores,
            machine->cores == 1 ? "" : "s", simd_names[machine->simd]);
    fprintf(out, "system   %s, governor %s\n", machine->kernel,
            *machine->governor ? machine->governor : "unknown");
    fprintf(out, "display  %s, %dx%d", machine->display, machine->mode.w, machine->mode.h);
    if (machine->refresh_hz > 0)
        fprintf(out, " at %.2f Hz", machine->refresh_hz);
    fprintf(out, "\nsound    %s", *machine->sound ? machine->sound : "none");
    fprintf(out, "\nbuild    %s\n", machine->build);
    if (!isnan(machine->before.celsius))
        fprintf(out, "heat     %.0f C before, %.0f C after\n", machine->before.celsius,
                machine->after.celsius);
    if (!isnan(machine->mhz.low))
        fprintf(out, "clock    %.0f to %.0f MHz\n", machine->mhz.low, machine->mhz.high);
    if (machine->after.throttling >= 0)
        fprintf(out, "throttle %lld before, %lld after (0 is none)\n", machine->before.throttling,
                machine->after.throttling);
}

static void print_case(FILE *out, const struct bench_case *bench_case,
                       const struct metrics *metrics, bool has_sound)
{
    char label[64];
    bench_case_label(bench_case, label, sizeof label);
    fprintf(out, "\n%s: %d x %d frames, %s, balancer %s, %s\n", label, bench_case->runs,
            bench_case->frames, scroller_names[bench_case->engine.scroller],
            bench_case->engine.is_balanced ? "on" : "off", simd_names[bench_case->engine.simd]);
    report_scaling(out, &bench_case->scaling);
    print_heading(out);
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        print_estimate(out, stage_names[stage], &metrics->stages[stage]);
    if (metrics->flip_gaps.all.count > 0)
        print_estimate(out, "flip to flip", &metrics->flip_gaps);
    print_footnote(out, bench_case->log.count);
    const struct summary *frame = &metrics->stages[STAGE_FRAME].all;
    fprintf(out, "  %.1f fps, capped by %s; 1%% low %.0f fps, 0.1%% low %.0f fps\n",
            1e6 / metrics->periods.all.mean, metrics->capped_by, 1e6 / frame->slowest_means[0],
            1e6 / frame->slowest_means[1]);
    fprintf(out, "  spikes: %d slow, %d preempted; without preemption p99 is %.1f us\n",
            metrics->slow_spikes, metrics->preempted_spikes, metrics->own_p99_us);
    if (has_sound)
        fprintf(out, "  sound takes %.1f us a frame, on its own thread\n", bench_case->sound_us);
    fprintf(out, "  memory limit %.1f us (%.1f GB/s); p50 is %.2f times that\n",
            bench_case->memory_limit_us,
            bench_case->bytes_per_frame / bench_case->memory_limit_us / 1000,
            frame->percentiles[P50] / bench_case->memory_limit_us);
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
    "+-        how far a figure's 95% interval reaches, judging by the runs\n"
    "spike     a frame over twice the median, or over 16667 us\n"
    "1% low    the rate that the slowest 1% of frames would give, with no cap\n"
    "flat      each frame's minimum compose time over the runs; largest / median\n"
    "          (1.00 is perfect; it needs 3 runs, and is truer with 20)\n"
    "miss      refreshes that repeated a picture, by the flips' timestamps\n"
    "limit     a memcpy of the view plus a memset of its scaled size, in plain RAM\n"
    "input lag mean wait from a press at a random time to the flip that shows it\n"
    "spare     what p99 leaves of 16667 us\n";

static void print_soak(FILE *out, const struct bench_results *results)
{
    enum { ROWS = 10 };
    const int count = results->soak_count, rows = min_int(count, ROWS);
    fprintf(out, "\n%7s %9s %9s %6s %6s %5s\n", "minutes", "p50 us", "p99 us", "missed", "MHz",
            "C");
    for (int row = 0, next = 0; row < rows; row++) {
        const int last = rows > 1 ? row * (count - 1) / (rows - 1) : 0;
        const struct soak_row *shown = &results->soak[last];
        int missed = 0;
        for (; next <= last; next++)
            missed += results->soak[next].missed_flips;
        fprintf(out, "%7.2f %9.1f %9.1f %6d", shown->seconds / 60, shown->p50_us, shown->p99_us,
                missed);
        if (isnan(shown->sensors.mhz))
            fprintf(out, " %6s", "-");
        else
            fprintf(out, " %6.0f", shown->sensors.mhz);
        if (isnan(shown->sensors.celsius))
            fprintf(out, " %5s\n", "-");
        else
            fprintf(out, " %5.0f\n", shown->sensors.celsius);
    }
    fprintf(out, "p50 drifted by %+.1f%%. The other figures are from the last runs.\n",
            100 * (results->soak[count - 1].p50_us / results->soak[0].p50_us - 1));
}

static void print_scene_row(FILE *out, const struct bench_case *bench_case,
                            const struct metrics *metrics)
{
    char label[64], flat[16] = "-";
    const struct estimate *frame = &metrics->stages[STAGE_FRAME];
    bench_case_label(bench_case, label, sizeof label);
    if (!isnan(metrics->flatness))
        snprintf(flat, sizeof flat, "%.2f", metrics->flatness);
    fprintf(out, "%-20s %6.0f", label, frame->all.percentiles[P50]);
    if (frame->low.count > 0)
        print_noise(out, 5, frame->all.percentiles[P50], frame->low.percentiles[P50],
                    frame->high.percentiles[P50]);
    else
        fprintf(out, " %5s", "");
    fprintf(out, " %6.0f %4s %4d  %s\n", frame->all.percentiles[P99], flat, metrics->missed_flips,
            metrics->verdict_text);
}

const char *report_answer(struct arena *arena, const struct bench_results *results)
{
    const struct answer *answer = &results->answer;
    if (answer->verdict != VERDICT_MISSES)
        return answer->text ? answer->text : "";
    const char *text = arena_format(arena, "%s\n%s", answer->text, answer->cause);
    int holding = 0;
    for (const struct trial *trial = answer->trials; trial < answer->trials + answer->trial_count;
         trial++) {
        if (trial->holds)
            text = arena_format(arena, "%s\nWith %s, it was measured to hold (p99 %.1f ms).", text,
                                trial->settings, trial->p99_us / 1000);
        holding += trial->holds;
    }
    if (holding > 0 || answer->trial_count == 0)
        return text;
    return arena_format(
        arena, "%s\nNone of the %d other settings that were measured holds%s. The last: %s", text,
        answer->trial_count, answer->is_out_of_time ? ", and time ran out" : "",
        answer->trials[answer->trial_count - 1].settings);
}

static void print_answer(FILE *out, const struct bench_results *results)
{
    struct arena scratch = { 0 };
    fputc('\n', out);
    for (const char *line = report_answer(&scratch, results); *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        print_wrapped(out, 0, "%.*s", length, line);
        line += length;
    }
    arena_free(&scratch);
}

void report_conclusions(FILE *out, const struct bench_results *results)
{
    for (int i = 0; i < results->warning_count; i++) {
        fputs(i == 0 ? "\n" : "", out);
        print_wrapped(out, 0, "Warning: %s", results->warnings[i]);
    }
    if (results->answer.text)
        print_answer(out, results);
}

void report_table(FILE *out, const struct bench_results *results)
{
    struct metrics metrics[BENCH_CASE_MAX];
    if (results->label)
        fprintf(out, "label    %s\n", results->label);
    print_machine(out, &results->machine);
    for (int i = 0; i < results->case_count; i++) {
        metrics[i] = bench_case_metrics(&results->cases[i], &results->machine);
        print_case(out, &results->cases[i], &metrics[i], *results->machine.sound);
    }
    fputs(definitions, out);

    /* What matters most comes last, because a console cannot scroll back. */
    if (results->soak_count > 0)
        print_soak(out, results);
    fprintf(out, "\n%-20s %6s %5s %6s %4s %4s\n", "microseconds", "p50", "", "p99", "flat", "miss");
    for (int i = 0; i < results->case_count; i++)
        print_scene_row(out, &results->cases[i], &metrics[i]);
    if (results->sprites_at_60_hz >= 0)
        fprintf(out, "\nThis machine holds %d sprites of 32x32 at 60 Hz.\n",
                results->sprites_at_60_hz);
    report_conclusions(out, results);
}
