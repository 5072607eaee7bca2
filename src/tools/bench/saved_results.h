/* Saved results, as the comparison and the HTML report see them. All text is safe for a terminal,
 * and a number that a file lacks is NAN. */
#ifndef WARPWAY_SRC_TOOLS_BENCH_SAVED_RESULTS_H
#define WARPWAY_SRC_TOOLS_BENCH_SAVED_RESULTS_H

#include "parts.h"

enum { SAVED_MAX = PERCENTILE_COUNT, SAVED_FIGURE_COUNT }; /* The percentiles, and then the max. */

struct figure {
    double us, low, high;
};

struct fact {
    const char *name, *text; /* text is NULL if the file does not say. */
    bool should_match;       /* For two results to be comparable. */
};

enum { MACHINE_FACT_COUNT = 15, CASE_FACT_COUNT = 6 };

struct saved_case {
    const char *label, *pixels_hash, *scaling;
    int frames, runs;
    double missed_flips, slow_spikes, preempted_spikes, sound_us, busy_us, reference_us;
    struct figure stages[STAGE_COUNT][SAVED_FIGURE_COUNT], flip_gaps[SAVED_FIGURE_COUNT];
    struct fact facts[CASE_FACT_COUNT];
    struct trace_point {
        double us;
        enum spike spike;
    } * trace;
    int trace_count;
};

enum soak_column { SOAK_SECONDS, SOAK_P50, SOAK_P99, SOAK_MHZ, SOAK_CELSIUS, SOAK_COLUMN_COUNT };

struct saved_results {
    const char *path, *name, *summary; /* name is its label, or else its file's. */
    bool is_from_memory, has_fallen_back;
    enum verdict verdict; /* Of the answer; none for memory. */
    const char *answer, *cause, *remedies[TRIAL_MAX + 1], *warnings[WARNING_MAX + 1]; /* Or NULL. */
    struct fact facts[MACHINE_FACT_COUNT];
    struct saved_case *cases;
    int case_count;
    double soak[SOAK_COLUMN_COUNT][SOAK_ROW_MAX];
    int soak_count;
};

const struct saved_case *saved_case_find(const struct saved_results *results, const char *label);

#endif
