/* Confidence intervals from repeated runs. */
#include "warpway/engine/stats.h"

#include <math.h>
#include <stdlib.h>

enum { FIGURE_COUNT = 2 + PERCENTILE_COUNT + LOW_COUNT };

static int compare_doubles(const void *a, const void *b)
{
    const double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

/* The chance of exactly this many heads. */
static double binomial(int heads, int tosses)
{
    return exp(lgamma(tosses + 1) - lgamma(heads + 1) - lgamma(tosses - heads + 1) -
               tosses * log(2));
}

struct interval median_interval(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    int left_out = 0; /* At each end. */
    double tail = binomial(0, count) + binomial(1, count);
    while (tail <= 0.025)
        tail += binomial(++left_out + 1, count);
    return (struct interval){ values[left_out], values[count - 1 - left_out] };
}

static double *figure_of(struct summary *summary, int index)
{
    if (index < PERCENTILE_COUNT)
        return &summary->percentiles[index];
    index -= PERCENTILE_COUNT;
    return index < LOW_COUNT    ? &summary->slowest_means[index]
           : index == LOW_COUNT ? &summary->mean
                                : &summary->max;
}

struct estimate estimate_runs(const int32_t *ns, int frames_per_run, int runs)
{
    struct arena scratch = { 0 };
    int32_t *kept = ARENA_NEW(&scratch, int32_t, frames_per_run * runs);
    struct summary *each = ARENA_NEW(&scratch, struct summary, runs);
    int count = 0, run_count = 0;
    for (int run = 0; run < runs; run++) {
        const int first = count;
        for (int i = run * frames_per_run; i < (run + 1) * frames_per_run; i++) {
            if (ns[i] >= 0)
                kept[count++] = ns[i];
        }
        if (count > first)
            each[run_count++] = summarize(kept + first, count - first);
    }
    struct estimate estimate = { 0 };
    if (count > 0)
        estimate.all = summarize(kept, count);
    double *values = ARENA_NEW(&scratch, double, runs);
    for (int figure = 0; run_count > 1 && figure < FIGURE_COUNT; figure++) {
        for (int run = 0; run < run_count; run++)
            values[run] = *figure_of(&each[run], figure);
        const struct interval interval = median_interval(values, run_count);
        *figure_of(&estimate.low, figure) = fmin(interval.low, *figure_of(&estimate.all, figure));
        *figure_of(&estimate.high, figure) = fmax(interval.high, *figure_of(&estimate.all, figure));
        estimate.low.count = estimate.high.count = count;
    }
    arena_free(&scratch);
    return estimate;
}
