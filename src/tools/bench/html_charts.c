/* The HTML report's charts. Numbers come from files, so every position is clamped. */
#include "html_charts.h"

#include <math.h>

static double percent_of(double part, double whole)
{
    return fmin(fmax(100 * part / whole, 0), 100);
}

void html_time(FILE *out, double us)
{
    if (isnan(us))
        fputs("&ndash;", out);
    else if (us < 999.5)
        fprintf(out, "%.3g&nbsp;&micro;s", us);
    else
        fprintf(out, us < 99950 ? "%.3g&nbsp;ms" : "%.4g&nbsp;ms", us / 1000);
}

double html_bar_scale_us(double longest_us)
{
    return fmax(longest_us * 1.03, FRAME_BUDGET_US * 1.15);
}

static void end_track(FILE *out, double line_percent)
{
    fprintf(out, "<span class=line style='left:%.2f%%'></span></div>", line_percent);
}

void html_p99_bar(FILE *out, struct figure p99, double scale_us)
{
    fprintf(out, "<div class=track><b class=p99 style='width:%.2f%%'></b>",
            percent_of(p99.us, scale_us));
    if (!isnan(p99.low + p99.high))
        fprintf(out, "<i class=noise style='left:%.2f%%;right:%.2f%%'></i>",
                percent_of(p99.low, scale_us), 100 - percent_of(p99.high, scale_us));
    end_track(out, percent_of(FRAME_BUDGET_US, scale_us));
}

void html_stage_bar(FILE *out, const struct saved_case *saved, double scale_us)
{
    fputs("<div class=track>", out);
    double rest_us = saved->busy_us;
    for (int stage = 0; stage < STAGE_FRAME; stage++) {
        fprintf(out, "<b class=%s style='width:%.2f%%'></b>", stage_names[stage],
                percent_of(saved->stages[stage][P50].us, scale_us));
        rest_us -= saved->stages[stage][P50].us;
    }
    if (rest_us > 0 && saved->sound_us > 0)
        fprintf(out, "<b class=sound style='width:%.2f%%'></b>",
                percent_of(fmin(rest_us, saved->sound_us), scale_us));
    end_track(out, percent_of(FRAME_BUDGET_US, scale_us));
}

struct log_axis html_log_axis(double shortest_us, double longest_us)
{
    return (struct log_axis){ (int)floor(log10(fmin(fmax(shortest_us, 1), FRAME_BUDGET_US / 2))),
                              (int)ceil(log10(fmin(fmax(longest_us, FRAME_BUDGET_US), 1e7))) };
}

static double place_on(struct log_axis axis, double us)
{
    return percent_of(log10(fmax(us, 1)) - axis.first, axis.last - axis.first);
}

void html_log_ticks(FILE *out, struct log_axis axis)
{
    fputs("<div class=ticks>", out);
    for (int power = axis.first; power < axis.last; power++) {
        fprintf(out, "<span style='left:%.2f%%'>", place_on(axis, pow(10, power)));
        html_time(out, pow(10, power));
        fputs("</span>", out);
    }
    fputs("</div>", out);
}

void html_tail(FILE *out, const struct figure figures[SAVED_FIGURE_COUNT], struct log_axis axis)
{
    fprintf(out, "<div class=track><i class=reach style='left:%.2f%%;right:%.2f%%'></i>",
            place_on(axis, figures[P50].us),
            100 - place_on(axis, fmax(figures[P99].us, figures[SAVED_MAX].us)));
    for (int i = SAVED_MAX; i >= 0; i--) {
        if (!isnan(figures[i].us))
            fprintf(out, "<i class='dot f%d' style='left:%.2f%%'></i>", i,
                    place_on(axis, figures[i].us));
    }
    end_track(out, place_on(axis, FRAME_BUDGET_US));
}

static void start_plot(FILE *out)
{
    fputs("<div class=plot><svg viewBox='0 0 100 100' preserveAspectRatio=none><polyline points='",
          out);
}

static void add_point(FILE *out, double across_percent, double up_percent)
{
    fprintf(out, "%.1f,%.1f ", across_percent, 100 - up_percent);
}

static double ceiling_for(double highest)
{
    const double step = round_step(highest);
    return fmax(ceil(highest * 1.15 / step), 1) * step;
}

void html_trace(FILE *out, const struct saved_case *saved)
{
    const int last = max_int(saved->trace_count - 1, 1);
    double longest_us = 0;
    for (int i = 0; i < saved->trace_count; i++)
        longest_us = fmax(longest_us, saved->trace[i].us);
    const double top_us = ceiling_for(
        longest_us > FRAME_BUDGET_US / 3 ? fmax(longest_us, FRAME_BUDGET_US) : longest_us);
    start_plot(out);
    for (int i = 0; i < saved->trace_count; i++)
        add_point(out, percent_of(i, last), percent_of(saved->trace[i].us, top_us));
    fputs("'/>", out);
    if (top_us >= FRAME_BUDGET_US)
        fprintf(out, "<path d='M0 %.1fh100'/>", 100 - percent_of(FRAME_BUDGET_US, top_us));
    fputs("</svg><span style='top:0'>", out);
    html_time(out, top_us);
    fputs("</span><span style='bottom:0'>0</span>", out);
    for (int i = 0; i < saved->trace_count; i++) {
        if (saved->trace[i].spike != NO_SPIKE)
            fprintf(out, "<i class='dot %s' style='left:%.1f%%;bottom:%.1f%%'></i>",
                    saved->trace[i].spike == SPIKE_SLOW ? "slow" : "preempted", percent_of(i, last),
                    percent_of(saved->trace[i].us, top_us));
    }
    fputs("</div>", out);
}

static void print_reading(FILE *out, enum soak_column column, double value)
{
    if (column == SOAK_MHZ || column == SOAK_CELSIUS)
        fprintf(out, column == SOAK_MHZ ? "%.4g&nbsp;MHz" : "%.3g&nbsp;&deg;C", value);
    else
        html_time(out, value);
}

void html_soak_chart(FILE *out, const struct saved_results *results, enum soak_column column)
{
    static const char *const titles[] = { [SOAK_P50] = "median frame",
                                          [SOAK_P99] = "p99 frame",
                                          [SOAK_MHZ] = "clock",
                                          [SOAK_CELSIUS] = "temperature" };
    const double *values = results->soak[column], *seconds = results->soak[SOAK_SECONDS];
    const int last = results->soak_count - 1;
    double highest = NAN;
    for (int i = 0; i <= last; i++)
        highest = fmax(highest, values[i]);
    if (isnan(highest))
        return;
    const double top = ceiling_for(highest);
    fprintf(out, "<figure><figcaption>%s<small>", titles[column]);
    print_reading(out, column, values[0]);
    fputs(", then ", out);
    print_reading(out, column, values[last]);
    fprintf(out, " after %.3g minutes</small></figcaption>", seconds[last] / 60);
    start_plot(out);
    for (int i = 0; i <= last; i++)
        add_point(out, percent_of(seconds[i], seconds[last]), percent_of(values[i], top));
    fputs("'/></svg><span style='top:0'>", out);
    print_reading(out, column, top);
    fputs("</span><span style='bottom:0'>0</span></div></figure>\n", out);
}
