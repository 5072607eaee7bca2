/* The frame log, frame-time statistics and input lag. */
#ifndef WARPWAY_ENGINE_STATS_H
#define WARPWAY_ENGINE_STATS_H

#include "warpway/base.h"

enum stage {
    STAGE_TICK,    /* The game's rules, and filling the scene. */
    STAGE_COMPOSE, /* All work on the staging image. */
    STAGE_PRESENT, /* Scaling, writing out and asking for the flip. */
    STAGE_FRAME,   /* Their sum. */
    STAGE_COUNT,
};

extern const char *const stage_names[STAGE_COUNT];

struct frame_cost { /* In cost units. */
    int picture;    /* The copy of D, and the sprites. */
    int terrain;    /* Painting into B, whether urgent or ahead. */
    int queued;     /* Decals and HUD fields. */
};

static inline int frame_cost_total(struct frame_cost cost)
{
    return cost.picture + cost.terrain + cost.queued;
}

struct frame_record {
    int64_t start_ns; /* When its tick began. */
    int32_t stage_ns[STAGE_COUNT];
    int32_t wait_ns; /* Time spent before it, waiting for the display or the clock. */
    /* Only a measured run fills in these four. */
    int32_t preempted_ns; /* The part of the frame in which another program had the CPU. */
    int32_t sound_ns;     /* The part in which our mixer had it. */
    int32_t flip_gap_ns;  /* From the flip before to its own; or 0 if that is unknown. */
    int missed_flips;     /* In that gap. */
    struct frame_cost cost;
    int sprite_count;
};

/* A ring buffer of the newest records. Adding one never allocates or does I/O. */
struct frame_log {
    struct frame_record *records;
    int capacity, count, next;
};

struct frame_log frame_log_create(struct arena *arena, int capacity);
void frame_log_add(struct frame_log *log, const struct frame_record *record);
const struct frame_record *frame_log_at(const struct frame_log *log, int index); /* 0 is oldest. */
struct frame_record *frame_log_recent(struct frame_log *log, int age);           /* 0 is newest. */

/* Preemption */

struct thread_usage {
    int64_t cpu_ns, others_ns;
    long sleeps, preemptions;
};

int64_t other_threads_ns(void); /* The CPU time of the rest of this process. */
struct thread_usage thread_usage_read(bool shares_core); /* With those threads. */
/* Sets preempted_ns and sound_ns, from readings on either side of the frame. */
void frame_record_note_usage(struct frame_record *record, struct thread_usage before,
                             struct thread_usage after);

/* Input lag: from a key's press to the flip that shows it. */

/* One frame's input timestamps. */
struct reading {
    int64_t read_ns, press_ns; /* press_ns is 0 if nothing was pressed. */
};

struct lag {                     /* Start from { 0 }. */
    struct reading in_flight[2]; /* Frames in flight, oldest first. */
    int waiting;
    int frames, presses;
    int64_t frames_ns, presses_ns, worst_press_ns;
};

void lag_note_frame(struct lag *lag, struct reading reading);
/* still_waiting is the number of frames still in flight after this flip. */
void lag_note_flip(struct lag *lag, int64_t flip_ns, int still_waiting);
void lag_add(struct lag *sum, const struct lag *more);
/* Means in microseconds, or NAN without samples. The first estimates a press at a random time,
 * which waits half a tick to be read; the second measures actual presses. */
double lag_of_any_press(const struct lag *lag);
double lag_of_presses_seen(const struct lag *lag);

enum percentile { P50, P95, P99, P999, PERCENTILE_COUNT };
enum { LOW_COUNT = 2 };                                 /* The 1% low and the 0.1% low. */
extern const int percentile_permille[PERCENTILE_COUNT]; /* 500, 950, 990, 999 */

struct summary { /* In microseconds. */
    int count;
    double mean, max;
    double percentiles[PERCENTILE_COUNT]; /* Nearest rank: the ceil(p * count)-th smallest. */
    double slowest_means[LOW_COUNT];      /* Of the slowest 1% and 0.1%, and at least one. */
};

/* Sorts ns, which must not be empty. */
struct summary summarize(int32_t *ns, int count);
struct summary summarize_stage(const struct frame_log *log, enum stage stage);
/* With fewer samples than this, no sample lies above the percentile: it is just the maximum. */
int samples_needed(int permille);

/* Noise, judged from repeated runs. */

struct interval {
    double low, high;
};

/* A 95% confidence interval for the median, which assumes no distribution: the k-th smallest to the
 * k-th largest. Up to 8 values it is their range, and under 6 it is less sure. Sorts them. */
struct interval median_interval(double *values, int count);

struct estimate {
    struct summary all;       /* Of every run's samples together. count is 0 if there are none. */
    struct summary low, high; /* Each figure's interval. count is 0 with under two runs. */
};

/* ns holds one run after another. A negative sample is left out. Each interval is median_interval
 * of the runs' own figures, widened if need be to hold the figure of them all. */
struct estimate estimate_runs(const int32_t *ns, int frames_per_run, int runs);

/* For a log of repeated runs of the same frames: gives each frame's minimum time over the runs,
 * which removes system noise. */
void min_times(const struct frame_log *log, enum stage stage, int frames_per_run, int32_t *min_ns);
/* Maximum / median of those per-frame compose times. 1 is perfectly flat. */
double flatness(const struct frame_log *log, int frames_per_run);

#endif
