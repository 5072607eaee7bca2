/* The frame log, and percentiles and flatness computed from it. */
#include "warpway/engine/stats.h"

#include <assert.h>
#include <stdlib.h>

const char *const stage_names[STAGE_COUNT] = { "tick", "compose", "present", "frame" };

struct frame_log frame_log_create(struct arena *arena, int capacity)
{
    return (struct frame_log){ .records = ARENA_NEW(arena, struct frame_record, capacity),
                               .capacity = capacity };
}

void frame_log_add(struct frame_log *log, const struct frame_record *record)
{
    log->records[log->next] = *record;
    log->next = log->next + 1 < log->capacity ? log->next + 1 : 0;
    log->count = min_int(log->count + 1, log->capacity);
}

const struct frame_record *frame_log_at(const struct frame_log *log, int index)
{
    return &log->records[wrap(log->next - log->count + index, log->capacity)];
}

struct frame_record *frame_log_recent(struct frame_log *log, int age)
{
    return &log->records[wrap(log->next - 1 - age, log->capacity)];
}

const int percentile_permille[PERCENTILE_COUNT] = { 500, 950, 990, 999 };
static const int low_permille[LOW_COUNT] = { 10, 1 };

static int compare_ns(const void *a, const void *b)
{
    const int32_t left = *(const int32_t *)a, right = *(const int32_t *)b;
    return (left > right) - (left < right);
}

static double mean_us(const int32_t *ns, int count)
{
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += ns[i];
    return (double)sum / count / 1000;
}

struct summary summarize(int32_t *ns, int count)
{
    assert(count > 0);
    qsort(ns, (size_t)count, sizeof *ns, compare_ns);
    struct summary summary = { .count = count,
                               .mean = mean_us(ns, count),
                               .max = ns[count - 1] / 1000.0 };
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        const int64_t rank = ((int64_t)count * percentile_permille[i] + 999) / 1000;
        summary.percentiles[i] = ns[rank - 1] / 1000.0;
    }
    for (int i = 0; i < LOW_COUNT; i++) {
        const int slowest = max_int(1, (int)((int64_t)count * low_permille[i] / 1000));
        summary.slowest_means[i] = mean_us(ns + count - slowest, slowest);
    }
    return summary;
}

/* Summarizes each frame's minimum time over the runs. */
static struct summary summarize_min(const struct frame_log *log, enum stage stage,
                                    int frames_per_run)
{
    struct arena scratch = { 0 };
    int32_t *ns = ARENA_NEW(&scratch, int32_t, frames_per_run);
    min_times(log, stage, frames_per_run, ns);
    const struct summary summary = summarize(ns, frames_per_run);
    arena_free(&scratch);
    return summary;
}

struct summary summarize_stage(const struct frame_log *log, enum stage stage)
{
    return summarize_min(log, stage, log->count);
}

int samples_needed(int permille)
{
    return ceil_div(1000, 1000 - permille);
}

void min_times(const struct frame_log *log, enum stage stage, int frames_per_run, int32_t *min_ns)
{
    for (int i = 0; i < log->count; i++) {
        const int32_t ns = frame_log_at(log, i)->stage_ns[stage];
        int32_t *min = &min_ns[i % frames_per_run];
        *min = i < frames_per_run ? ns : min_int(*min, ns);
    }
}

double flatness(const struct frame_log *log, int frames_per_run)
{
    const struct summary min = summarize_min(log, STAGE_COMPOSE, frames_per_run);
    return min.percentiles[P50] > 0 ? min.max / min.percentiles[P50] : 1;
}
