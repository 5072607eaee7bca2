/* The HTML report's charts. Each is plain elements and SVG, styled by html_style, with no script.
 */
#ifndef WARPWAY_SRC_TOOLS_BENCH_HTML_CHARTS_H
#define WARPWAY_SRC_TOOLS_BENCH_HTML_CHARTS_H

#include "saved_results.h"

extern const char html_style[];

void html_time(FILE *out, double us); /* In the unit that suits it; a dash for NAN. */
/* The scale of bars: it always shows the 60 Hz line. */
double html_bar_scale_us(double longest_us);
void html_p99_bar(FILE *out, struct figure p99, double scale_us);
void html_stage_bar(FILE *out, const struct saved_case *saved, double scale_us);

struct log_axis {
    int first, last; /* Powers of ten, in microseconds. */
};

struct log_axis html_log_axis(double shortest_us, double longest_us);
void html_log_ticks(FILE *out, struct log_axis axis);
void html_tail(FILE *out, const struct figure figures[SAVED_FIGURE_COUNT], struct log_axis axis);

void html_trace(FILE *out, const struct saved_case *saved);
void html_soak_chart(FILE *out, const struct saved_results *results, enum soak_column column);

#endif
