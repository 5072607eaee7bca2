/* Compares two saved results, for `warpway bench --diff`, and tells a change from noise. */
#include "saved_results.h"

#include <math.h>
#include <string.h>

enum { GATE_FRAMES_MIN = 20 };

struct pair {
    const struct saved_case *before, *after;
    double drift; /* How many times slower the machine itself ran for the newer; 1 if unknown. */
};

struct change {
    double percent;
    double noise; /* What it must exceed to be believed; or NAN. */
};

/* A change must part the two intervals, even after the machine's drift is taken out of it. A result
 * without an interval is taken to be as noisy as the other. */
static struct change change_of(struct figure before, struct figure after, double drift)
{
    const bool is_slower = after.us > before.us;
    const struct figure *fast = is_slower ? &before : &after, *slow = is_slower ? &after : &before;
    const double up = fast->high / fast->us, down = slow->us / slow->low,
                 spread = (isnan(up) ? slow->high / slow->us : up) *
                          (isnan(down) ? fast->us / fast->low : down) *
                          (is_slower ? drift : 1 / drift),
                 reach = spread < 1 ? 1 : spread;
    return (struct change){ (after.us / before.us - 1) * 100,
                            (is_slower ? reach - 1 : 1 - 1 / reach) * 100 };
}

static bool is_noise(struct change change)
{
    return fabs(change.percent) <= change.noise;
}

static void print_change(FILE *out, struct figure before, struct figure after, double drift)
{
    const struct change change = change_of(before, after, drift);
    fprintf(out, " %9.1f %9.1f", before.us, after.us);
    if (before.us > 0 && !is_noise(change))
        fprintf(out, " %+7.1f%%", change.percent);
    else
        fprintf(out, " %8s", before.us > 0 ? "~" : "-");
}

static void print_row(FILE *out, const char *name, const struct figure *before,
                      const struct figure *after, double drift)
{
    fprintf(out, "  %-18s", name);
    print_change(out, before[P50], after[P50], drift);
    print_change(out, before[P99], after[P99], drift);
    fputc('\n', out);
}

static bool are_unlike(const struct fact *a, const struct fact *b)
{
    return a->should_match && a->text && b->text && strcmp(a->text, b->text) != 0;
}

static void print_unlike(FILE *out, int indent, const struct fact *before, const struct fact *after,
                         int count)
{
    for (int i = 0; i < count; i++) {
        if (are_unlike(&before[i], &after[i]))
            print_wrapped(out, indent, "not measured alike: %s was %s, and is %s", before[i].name,
                          before[i].text, after[i].text);
    }
}

static bool has_interval(const struct saved_case *saved)
{
    return !isnan(saved->stages[STAGE_FRAME][P50].low);
}

static void print_pair(FILE *out, struct pair pair)
{
    const struct saved_case *before = pair.before, *after = pair.after;
    fprintf(out, "\n%-20s %9s %9s %8s %9s %9s %8s\n", after->label, "old p50", "new p50", "change",
            "old p99", "new p99", "change");
    for (int i = 0; i < STAGE_COUNT; i++)
        print_row(out, stage_names[i], before->stages[i], after->stages[i], pair.drift);
    if (!isnan(before->flip_gaps[P50].us + after->flip_gaps[P50].us))
        print_row(out, "flip to flip", before->flip_gaps, after->flip_gaps, 1);
    if (fabs(pair.drift - 1) >= 0.05)
        fprintf(out,
                "  the machine itself took %+.0f%% for a fixed job, which the noise allows for\n",
                (pair.drift - 1) * 100);
    print_unlike(out, 2, before->facts, after->facts, CASE_FACT_COUNT);
    if (before->frames == after->frames && before->pixels_hash && after->pixels_hash &&
        strcmp(before->pixels_hash, after->pixels_hash) != 0)
        fputs("  the pixels differ\n", out);
    if (!has_interval(before) && !has_interval(after))
        fputs("  neither has an interval, so any of these may be noise; measure with --runs 10\n",
              out);
}

static int64_t frames_of(const struct saved_case *saved)
{
    return (int64_t)saved->frames * saved->runs;
}

/* Returns whether there was enough to judge. p99 is too noisy to judge without both intervals. */
static bool judge(FILE *out, struct pair pair, double limit, double *worst, struct error *slowdown)
{
    const struct saved_case *before = pair.before, *after = pair.after;
    const int64_t frames = min_ns(frames_of(before), frames_of(after));
    if (frames < GATE_FRAMES_MIN) {
        fprintf(out, "  too few frames to judge: it takes %d\n", GATE_FRAMES_MIN);
        return false;
    }
    const bool judges_p99 = frames >= samples_needed(percentile_permille[P99]) &&
                            has_interval(before) && has_interval(after);
    for (int figure = P50; figure <= (judges_p99 ? P99 : P50); figure += P99 - P50) {
        const struct change change = change_of(before->stages[STAGE_FRAME][figure],
                                               after->stages[STAGE_FRAME][figure], pair.drift);
        /* It must pass the limit even if all of the noise was against it. */
        const double sure = (100 + change.percent) / (1 + fmax(change.noise, 0) / 100) - 100;
        const bool is_slower = sure > limit;
        fprintf(out, "  frame %s %+.1f%%", percentile_names[figure], change.percent);
        if (change.percent > 0 && !isnan(change.noise))
            fprintf(out, ", of which %.1f%% is beyond the noise", fmax(sure, 0));
        fprintf(out, "; limit %g%%: %s\n", limit, is_slower ? "REGRESSION" : "passes");
        if (is_slower && change.percent > *worst) {
            *worst = change.percent;
            error_set(slowdown, "regression: %s of %s is %.1f%% slower, and the limit is %g%%",
                      percentile_names[figure], after->label, change.percent, limit);
        }
    }
    return true;
}

static void print_source(FILE *out, const char *age, const struct saved_results *results)
{
    print_wrapped(out, 0, "%s %s: %s", age, results->name, results->summary);
    for (const char *const *warning = results->warnings; *warning; warning++)
        print_wrapped(out, 2, "warning: %s", *warning);
}

/* On another machine, or one set up otherwise, a slower fixed job is no noise. */
static bool is_one_machine(const struct saved_results *before, const struct saved_results *after)
{
    for (int i = 0; i < MACHINE_FACT_COUNT; i++) {
        if (are_unlike(&before->facts[i], &after->facts[i]))
            return false;
    }
    return true;
}

bool report_difference(FILE *out, const struct saved_results *before,
                       const struct saved_results *after, double max_regression,
                       struct difference *difference, struct error *err)
{
    int shared = 0, judged = 0;
    for (int i = 0; i < after->case_count; i++)
        shared += saved_case_find(before, after->cases[i].label) != NULL;
    if (shared == 0)
        return FAIL(err, "%s and %s have no scene in common", before->path, after->path);

    print_source(out, "old", before);
    print_source(out, "new", after);
    print_unlike(out, 0, before->facts, after->facts, MACHINE_FACT_COUNT);
    fputs("in microseconds; ~ is a difference within the noise\n", out);
    *difference = (struct difference){ .has_fallen_back = after->has_fallen_back };
    double worst = 0;
    for (int i = 0; i < after->case_count; i++) {
        const struct saved_case *later = &after->cases[i],
                                *earlier = saved_case_find(before, later->label);
        const double drift = earlier ? later->reference_us / earlier->reference_us : NAN;
        const struct pair pair = { earlier, later,
                                   is_one_machine(before, after) && isnormal(drift) && drift > 0
                                       ? drift
                                       : 1 };
        if (earlier)
            print_pair(out, pair);
        else
            fprintf(out, "\n%s: only in the new result\n", later->label);
        if (earlier && max_regression >= 0)
            judged += judge(out, pair, max_regression, &worst, &difference->slowdown);
        difference->worst_p99_us =
            fmax(difference->worst_p99_us, later->stages[STAGE_FRAME][P99].us);
    }
    for (int i = 0; i < before->case_count; i++) {
        if (!saved_case_find(after, before->cases[i].label))
            fprintf(out, "\n%s: only in the old result\n", before->cases[i].label);
    }
    if (before->is_from_memory != after->is_from_memory)
        error_set(&difference->obstacle, "one was measured on a screen, and the other into memory");
    else if (judged == 0)
        error_set(&difference->obstacle, "no scene that they share has enough frames");
    return true;
}
