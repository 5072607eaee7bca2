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

/* case.c */
struct bench {
    struct arena *arena;
    struct devices *devices;
    const char *data_folder;
};

/* Adds one run to the case's log, which must have room. */
bool bench_case_run(const struct bench *bench, struct bench_case *bench_case, struct error *err);
/* Loads the scene to check that it can run. If ticks is not NULL, also fast-forwards it and stores
 * its length, up to limit. */
bool bench_case_dry_run(const struct bench *bench, struct bench_case *bench_case, int limit,
                        int *ticks, struct error *err);
/* Sets the case's scaling choice as play would. Call after devices_take_screen. */
bool bench_case_autoscale(const struct bench *bench, struct bench_case *bench_case,
                          struct error *err);
void bench_case_label(const struct bench_case *bench_case, char *text, size_t size);

/* sweep.c */
bool sweep_sprites(const struct bench *bench, struct engine_options engine, int *sprites,
                   struct error *err);

/* machine.c */
void machine_describe(struct machine *machine, const struct display *display, enum simd_level simd);
void machine_read_thermals(struct machine *machine, int when); /* 0 before, 1 after. */
/* The median time to memcpy the view and memset its scaled size, alternating between two screen
 * buffers. */
double machine_memory_limit_us(struct size view, struct size scaled, struct size screen,
                               double *bytes);

/* metrics.c: what the reports say about a case. */
struct metrics {
    struct summary stages[STAGE_COUNT];
    double low_fps[LOW_COUNT];
    double achieved_fps;
    double flatness;         /* NAN with too few runs. */
    double background_share; /* Of the frame with the most sprites, by cost units. */
    double spare;            /* The share of a 60 Hz frame that p99 leaves. */
    const char *capped_by;
    char verdict[128];
};

struct metrics bench_case_metrics(const struct bench_case *bench_case,
                                  const struct machine *machine);
extern const char *const percentile_names[PERCENTILE_COUNT];

/* saved_results.c */
enum { FORMAT_VERSION = 1 };

struct saved_results {
    char machine[160];
    struct saved_case {
        char label[64], pixels_hash[24];
        int frames;
        double p50_us[STAGE_COUNT], p99_us[STAGE_COUNT];
    } cases[BENCH_CASE_MAX];
    int case_count;
};

bool saved_results_load(const char *path, struct saved_results *saved, struct error *err);

#endif
