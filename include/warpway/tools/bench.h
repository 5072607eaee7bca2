/* The benchmark: scenes, runs and reports. It runs the same loop and engine as the games. */
#ifndef WARPWAY_TOOLS_BENCH_H
#define WARPWAY_TOOLS_BENCH_H

#include "warpway/app/ui.h"

enum { BENCH_FRAME_MAX = 200000, BENCH_RECORD_MAX = 4000000, BENCH_WARM_UP_FRAMES = 30 };

/* Scenes */

struct scene_params {
    const char *name;
    struct size view;
    int tile;
    struct point step; /* Of the camera. */
    int large_sprites, small_sprites;
    int wrecks; /* Decals added every two seconds. If any, a score is drawn too. */
    int frames; /* The map is made long enough for this many. */
};

enum { SYNTHETIC_SCENE_COUNT = 4 };
extern const struct scene_params synthetic_scenes[SYNTHETIC_SCENE_COUNT];

struct bench_scene {
    char name[32];
    struct scene_params params; /* Unused for a game's level. */
    struct game game;
    const char *level_path;
    int skipped_ticks; /* Played unseen before the warm-up. */
};

bool bench_scene_is_named(const struct game_module *const *games,
                          const char *name); /* name is a synthetic scene's name, or GAME:NUMBER. */
bool bench_scene_find(struct arena *arena, const struct game_module *const *games, const char *name,
                      const char *data_folder, struct bench_scene *scene, struct error *err);
void bench_scene_from_params(const struct scene_params *params, struct bench_scene *scene);
/* Fills in the scene's part of a setup, which then points into the scene. */
void bench_scene_prepare(struct bench_scene *scene, int frames, struct session_setup *setup);

/* Runs */

enum comparison { COMPARE_SCROLLERS, COMPARE_BALANCER, COMPARE_SIMD, COMPARE_NOTHING };

struct bench_case { /* One scene with one set of engine options, and what it measured. */
    struct bench_scene scene;
    struct engine_options engine;
    char variant[32]; /* Its label in a comparison, or empty. */
    struct size view;
    struct scaling_choice choice; /* What play would use. */
    struct scaling_report scaling;
    int frames, runs;
    struct frame_log log; /* All runs, concatenated. */
    int missed_flips;
    bool is_on_vblank;
    struct lag lag;
    uint64_t pixels_hash;
    double memory_limit_us, bytes_per_frame;
};

struct machine {
    char cpu[96], kernel[96], governor[32], build[160], display[64];
    int cores;
    enum simd_level simd;
    struct size mode;
    double refresh_hz;       /* 0 for an uncapped display. */
    double celsius[2];       /* Before and after; NAN if unavailable. */
    long long throttling[2]; /* Event count, or the Pi firmware's flags; -1 if unavailable. */
};

struct bench_setup {
    const struct game_module *const *games;
    const char *data_folder;
    const char *scene; /* NULL for all of them, fitted into under a minute. */
    int frames, runs;  /* 0 for the defaults. */
    struct engine_options engine;
    enum comparison comparison;
    bool sweeps;
};

enum { BENCH_CASE_MAX = 64 };

struct bench_results {
    struct machine machine;
    struct bench_case cases[BENCH_CASE_MAX];
    int case_count;
    int sprites_at_60_hz; /* -1 without a sweep. */
};

/* The devices must be open, and results zeroed. Takes the screen. The results point into the
 * arena. */
bool bench_run(struct arena *arena, struct devices *devices, const struct bench_setup *setup,
               struct bench_results *results, struct error *err);

/* Reports */

enum { FLATNESS_RUNS_MIN = 3 };
void report_scaling(FILE *out, const struct scaling_report *scaling);
void report_stages(FILE *out, const struct frame_log *log);
void report_table(FILE *out, const struct bench_results *results);
void report_json(FILE *out, const struct bench_results *results, bool is_one_scene);
void report_csv(FILE *out, const struct bench_results *results);
void report_trace(FILE *out, const struct bench_results *results);
void report_plot(FILE *out, const struct bench_results *results);
/* Compares two saved JSON results, and gives the worst p99 frame time in the newer. */
bool report_difference(FILE *out, const char *old_path, const char *new_path, double *worst_p99_us,
                       struct error *err);

#endif
