/* Private interfaces between the benchmark's files. */
#ifndef WARPWAY_SRC_TOOLS_BENCH_PARTS_H
#define WARPWAY_SRC_TOOLS_BENCH_PARTS_H

#include "warpway/tools/bench.h"

#define FRAME_BUDGET_US (1e6 / TICKS_PER_SECOND)

/* scene_art.c: sprite sheets and terrain for the synthetic scenes. */
enum { SHEET_LARGE_DISC = FIRST_GAME_SHEET, SHEET_SMALL_DISC, SHEET_WRECK, SCENE_SHEET_END };
enum { LARGE_DISC = 32, SMALL_DISC = 8, DISC_COLOURS = 4 };
void make_scene_content(const void *params, struct arena *arena, struct arena *scratch,
                        struct content *content);
uint32_t scene_shade(uint32_t colour, int x, int y);
/* depth_art.c: the plan must be one solid layer. */
void add_scene_depth(struct arena *scratch, struct terrain_plan *plan);

struct bench {
    struct app *app;
    const struct bench_setup *setup;
    struct bench_results *results;
    struct engine_options engine; /* As the flags give them. */
    int64_t start_ns;
    int percent_shown;
    /* For each case, a level that is kept loaded, and its state where the runs begin. */
    struct kept_level {
        struct session *session;
        void *state;
    } kept[BENCH_CASE_MAX];
};

static inline double bench_seconds(const struct bench *bench)
{
    return (double)(clock_now_ns() - bench->start_ns) / NS_PER_SECOND;
}

enum { STRETCH_FRAMES = SECONDS(4), VERDICT_FRAMES_MIN = 100 };

/* case.c. A copy of a case may be run too, by giving the original's kept level or NULL. */

/* Loads the scene to check that it can run. If ticks is not NULL, also fast-forwards it and stores
 * its length, up to limit. */
bool bench_case_dry_run(struct bench *bench, struct bench_case *bench_case, int limit, int *ticks);
/* Sets the case's scaling choice as play would. Call it once the screen is taken. */
bool bench_case_autoscale(struct bench *bench, struct bench_case *bench_case,
                          struct kept_level *kept);
/* Adds one run to the case's log, over the oldest if it is full. A first run may be ended early,
 * by is_enough if that is not NULL, and then sets the length of the rest. */
bool bench_case_run(struct bench *bench, struct bench_case *bench_case, struct kept_level *kept,
                    bool (*is_enough)(const struct frame_log *log));
void bench_case_reset(struct bench *bench, struct bench_case *bench_case, int frames, int runs);
void bench_release_levels(struct bench *bench);
void bench_case_label(const struct bench_case *bench_case, char *text, size_t size);

/* choose.c. The first answer_cases are those that the answer rests on. */
bool bench_choose_cases(struct bench *bench, int *answer_cases);

/* progress.c. Call it between runs, so that it disturbs no frame. Fails if the user has quit. */
bool bench_show_progress(struct bench *bench, double share, const char *doing);
bool bench_may_go_on(struct app *app); /* If not, the app's err says why. */

/* sweep.c */
bool sweep_sprites(struct bench *bench);

/* soak.c: runs the cases in turn for setup's minutes. */
bool bench_soak(struct bench *bench);

/* trials.c: fills in the answer's trials. */
bool bench_try_other_settings(struct bench *bench, double soft_limit_seconds);

/* machine.c. root is "" for this machine's /proc and /sys. */
void machine_describe(struct machine *machine, const struct display *display, enum simd_level simd);
void machine_note_sensors(struct machine *machine, struct sensors now);
double machine_others_cpu_seconds(const char *root); /* Since boot; NAN if unavailable. */
/* The time of a small fixed job. It shows a slowdown that nothing reports, as when a virtual
 * machine shares its core. */
double machine_reference_us(void);
/* The median time to memcpy the view and memset its scaled size, alternating between two screen
 * buffers. */
double machine_memory_limit_us(struct size view, struct size scaled, struct size screen,
                               double *bytes);

static inline bool machine_refreshes_slowly(const struct machine *machine)
{
    return machine->refresh_hz > 0 && machine->refresh_hz < 59;
}

/* metrics.c: what the reports say about a case. */
struct metrics {
    struct estimate stages[STAGE_COUNT];
    struct estimate flip_gaps, periods; /* A period is a frame and the wait before it. */
    double own_p99_us;                  /* With other programs taken out. */
    struct summary thread;              /* Frame times, with the mixer taken out too. */
    double shared_sound_us; /* The mixer's time for a frame, if it is on the same core. */
    int missed_flips, slow_spikes, preempted_spikes;
    int worst_run;           /* The one with the longest frame. */
    double flatness;         /* NAN with too few runs. */
    double background_share; /* Of the frame with the most sprites, by cost units. */
    const char *capped_by;
    enum verdict verdict;
    char verdict_text[128];
};

struct metrics bench_case_metrics(const struct bench_case *bench_case,
                                  const struct machine *machine);
enum spike { NO_SPIKE, SPIKE_SLOW, SPIKE_PREEMPTED };
enum spike spike_of(const struct frame_record *record, double median_us);
/* The larger side of a figure's interval, in percent of the figure. */
double noise_percent(double figure, double low, double high);
extern const char *const percentile_names[PERCENTILE_COUNT];

/* answer.c */
struct answer bench_answer(struct arena *arena, const struct bench_results *results);
void bench_add_warnings(struct arena *arena, struct bench_results *results);

/* markup.c: for SVG and HTML. */
void print_escaped(FILE *out, const char *text);
double round_step(double range); /* 1, 2 or 5 times a power of ten: about a fifth of the range. */

enum { FORMAT_VERSION = 1, TRACE_POINT_MAX = 600 };

#endif
