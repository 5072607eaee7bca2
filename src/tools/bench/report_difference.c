/* Compares two saved results, for `warpway bench --diff`. */
#include "parts.h"

#include <string.h>

static const struct saved_case *find_case(const struct saved_results *results, const char *label)
{
    for (int i = 0; i < results->case_count; i++) {
        if (strcmp(results->cases[i].label, label) == 0)
            return &results->cases[i];
    }
    return NULL;
}

static void print_change(FILE *out, double before, double after)
{
    fprintf(out, " %9.1f %9.1f", before, after);
    if (before > 0)
        fprintf(out, " %+7.1f%%", (after / before - 1) * 100);
    else
        fprintf(out, " %8s", "-");
}

static void print_pair(FILE *out, const struct saved_case *before, const struct saved_case *after)
{
    fprintf(out, "\n%-20s %9s %9s %8s %9s %9s %8s\n", after->label, "old p50", "new p50", "change",
            "old p99", "new p99", "change");
    for (int i = 0; i < STAGE_COUNT; i++) {
        fprintf(out, "  %-18s", stage_names[i]);
        print_change(out, before->p50_us[i], after->p50_us[i]);
        print_change(out, before->p99_us[i], after->p99_us[i]);
        fputc('\n', out);
    }
    if (before->frames != after->frames)
        fprintf(out, "  the runs differ in length: %d frames, then %d\n", before->frames,
                after->frames);
    else if (strcmp(before->pixels_hash, after->pixels_hash) != 0)
        fputs("  the pixels differ\n", out);
}

bool report_difference(FILE *out, const char *old_path, const char *new_path, double *worst_p99_us,
                       struct error *err)
{
    struct saved_results before, after;
    if (!saved_results_load(old_path, &before, err) || !saved_results_load(new_path, &after, err))
        return false;
    int shared = 0;
    for (int i = 0; i < after.case_count; i++)
        shared += find_case(&before, after.cases[i].label) != NULL;
    if (shared == 0)
        return FAIL(err, "%s and %s have no scene in common", old_path, new_path);

    fprintf(out, "old  %s\nnew  %s\nin microseconds\n", before.machine, after.machine);
    *worst_p99_us = 0;
    for (int i = 0; i < after.case_count; i++) {
        const struct saved_case *bench_case = &after.cases[i],
                                *earlier = find_case(&before, bench_case->label);
        if (earlier)
            print_pair(out, earlier, bench_case);
        else
            fprintf(out, "\n%s: only in the new result\n", bench_case->label);
        if (bench_case->p99_us[STAGE_FRAME] > *worst_p99_us)
            *worst_p99_us = bench_case->p99_us[STAGE_FRAME];
    }
    for (int i = 0; i < before.case_count; i++) {
        if (!find_case(&after, before.cases[i].label))
            fprintf(out, "\n%s: only in the old result\n", before.cases[i].label);
    }
    return true;
}
