/* An SVG of frame times: a real run, and then each frame's minimum, whole and for compose alone. */
#include "parts.h"

#include <math.h>

enum {
    WIDTH = 860,
    LEFT = 64,
    PLOT_WIDTH = 780,
    CHART_HEIGHT = 170,
    CHART_PITCH = 236,
    TOP = 46,
    LEGEND_LINE = 20,
    LEGEND_COLUMNS = 3
};

static const char *colour_of(int bench_case)
{
    /* A colour-blind-safe palette. */
    static const char *const colours[] = { "#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                           "#e69f00", "#56b4e9", "#444444", "#882255" };
    return colours[bench_case % COUNT_OF(colours)];
}

struct chart {
    int top, frames;
    double ceiling_us;
};

static double y_of(const struct chart *chart, double us)
{
    return chart->top + CHART_HEIGHT * (1 - us / chart->ceiling_us);
}

static void draw_axes(FILE *out, const struct chart *chart, double step_us)
{
    for (int i = 0; i * step_us <= chart->ceiling_us * 1.001; i++) {
        const double y = y_of(chart, i * step_us);
        fprintf(out,
                "<path d='M%d %.1fh%d' stroke='#ddd'/><text x='%d' y='%.1f' "
                "text-anchor='end'>%g</text>\n",
                LEFT, y, PLOT_WIDTH, LEFT - 6, y + 4, i * step_us);
    }
    const int step = max_int(1, (int)round_step(chart->frames));
    for (int frame = 0; frame < chart->frames; frame += step)
        fprintf(out, "<text x='%.1f' y='%d' text-anchor='middle'>%s%d</text>\n",
                LEFT + (double)PLOT_WIDTH * frame / chart->frames, chart->top + CHART_HEIGHT + 16,
                frame ? "" : "frame ", frame);
}

static void draw_line(FILE *out, const struct chart *chart, const int32_t *ns, int count,
                      const char *colour)
{
    fprintf(out, "<polyline fill='none' stroke='%s' stroke-linejoin='round' points='", colour);
    for (int i = 0; i < count; i++)
        fprintf(out, "%.1f,%.1f ", LEFT + (double)PLOT_WIDTH * i / chart->frames,
                y_of(chart, ns[i] / 1e3));
    fputs("'/>\n", out);
}

static void draw_spikes(FILE *out, const struct chart *chart, const struct bench_case *bench_case,
                        const struct metrics *metrics, const char *colour)
{
    for (int i = 0; i < bench_case->frames; i++) {
        const struct frame_record *record =
            frame_log_at(&bench_case->log, metrics->worst_run * bench_case->frames + i);
        const enum spike spike =
            spike_of(record, metrics->stages[STAGE_FRAME].all.percentiles[P50]);
        if (spike != NO_SPIKE)
            fprintf(out, "<circle cx='%.1f' cy='%.1f' r='3' stroke='%s' fill='%s'/>\n",
                    LEFT + (double)PLOT_WIDTH * i / chart->frames,
                    y_of(chart, record->stage_ns[STAGE_FRAME] / 1e3), colour,
                    spike == SPIKE_SLOW ? colour : "white");
    }
}

/* With metrics it shows each case's worst run, and without them the minima. */
static void draw_chart(FILE *out, const struct bench_results *results,
                       const struct metrics *metrics, enum stage stage, int top)
{
    struct arena scratch = { 0 };
    int32_t **ns = ARENA_NEW(&scratch, int32_t *, results->case_count), longest_ns = 1;
    struct chart chart = { .top = top, .frames = 1 };
    for (int t = 0; t < results->case_count; t++) {
        const struct bench_case *bench_case = &results->cases[t];
        const int frames = bench_case->frames;
        ns[t] = ARENA_NEW(&scratch, int32_t, frames);
        min_times(&bench_case->log, stage, frames, ns[t]);
        chart.frames = max_int(chart.frames, frames);
        for (int i = 0; i < frames; i++) {
            if (metrics)
                ns[t][i] = frame_log_at(&bench_case->log, metrics[t].worst_run * frames + i)
                               ->stage_ns[stage];
            longest_ns = max_int(longest_ns, ns[t][i]);
        }
    }
    const double step_us = round_step(longest_ns / 1e3);
    chart.ceiling_us = ceil(longest_ns / 1e3 / step_us) * step_us;
    fprintf(
        out,
        "<text x='%d' y='%d'><tspan font-weight='bold'>%s</tspan>, in microseconds; %s</text>\n",
        LEFT, top - 12, stage_names[stage],
        metrics ? "the real run with the longest frame (&#9679; slow, &#9675; preempted)"
                : "each frame's minimum over the runs");
    draw_axes(out, &chart, step_us);
    if (chart.ceiling_us >= FRAME_BUDGET_US)
        fprintf(out, "<path d='M%d %.1fh%d' stroke='#c00' stroke-dasharray='5 3'/>\n", LEFT,
                y_of(&chart, FRAME_BUDGET_US), PLOT_WIDTH);
    for (int t = results->case_count - 1; t >= 0; t--) {
        draw_line(out, &chart, ns[t], results->cases[t].frames, colour_of(t));
        if (metrics)
            draw_spikes(out, &chart, &results->cases[t], &metrics[t], colour_of(t));
    }
    arena_free(&scratch);
}

void report_plot(FILE *out, const struct bench_results *results)
{
    const int legend_top = TOP + 3 * CHART_PITCH - 24;
    const int height = legend_top + LEGEND_LINE * ceil_div(results->case_count, LEGEND_COLUMNS);
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
            "font-family='sans-serif' font-size='13' fill='#222'>\n"
            "<rect width='%d' height='%d' fill='white'/>\n",
            WIDTH, height, WIDTH, height);
    if (results->label) {
        fprintf(out, "<text x='%d' y='16' text-anchor='end' font-weight='bold'>",
                LEFT + PLOT_WIDTH);
        print_escaped(out, results->label);
        fputs("</text>\n", out);
    }
    struct metrics metrics[BENCH_CASE_MAX] = { 0 };
    for (int t = 0; t < results->case_count; t++)
        metrics[t] = bench_case_metrics(&results->cases[t], &results->machine);
    draw_chart(out, results, metrics, STAGE_FRAME, TOP);
    draw_chart(out, results, NULL, STAGE_FRAME, TOP + CHART_PITCH);
    draw_chart(out, results, NULL, STAGE_COMPOSE, TOP + 2 * CHART_PITCH);
    for (int t = 0; t < results->case_count; t++) {
        const struct bench_case *bench_case = &results->cases[t];
        const int x = LEFT + t % LEGEND_COLUMNS * (PLOT_WIDTH / LEGEND_COLUMNS),
                  y = legend_top + t / LEGEND_COLUMNS * LEGEND_LINE;
        char label[64];
        bench_case_label(bench_case, label, sizeof label);
        fprintf(out, "<path d='M%d %dh16' stroke='%s' stroke-width='4'/><text x='%d' y='%d'>%s", x,
                y - 4, colour_of(t), x + 22, y, label);
        if (bench_case->runs >= FLATNESS_RUNS_MIN)
            fprintf(out, ", flatness %.2f", metrics[t].flatness);
        fputs("</text>\n", out);
    }
    fputs("</svg>\n", out);
}
