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
    int wrecks;       /* Decals added every two seconds. If any, a score is drawn too. */
    bool has_depth;   /* Parallax and overhead layers. The small sprites go over them. */
    int frames;       /* The map is made long enough for this many. */
    enum split split; /* The viewports take the sprites in turn. */
};

enum { SYNTHETIC_SCENE_COUNT = 6 };
extern const struct scene_params synthetic_scenes[SYNTHETIC_SCENE_COUNT];

struct bench_scene {
    char name[32];
    struct scene_params params; /* Unused for a game's level. */
    struct game game;           /* Likewise. */
    const struct game *level_game;
    const char *level_path;
    int skipped_ticks; /* Played unseen before the warm-up. */
    bool is_costliest; /* It is the game's costliest stretch. */
};

/* name is a synthetic scene's name, GAME:NUMBER or GAME:costliest. */
bool bench_scene_is_named(const struct game_module *const *games, const char *name);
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
    struct frame_log log; /* The last `runs` runs, concatenated. */
    bool is_on_vblank;
    struct lag lag;
    double sound_us;     /* The mixer's CPU time in a tick.   */
    double reference_us; /* A fixed job's time, after each run; their mean. */
    uint64_t pixels_hash;
    double memory_limit_us, bytes_per_frame;
};

struct sensors {
    double celsius, mhz;  /* NAN if unavailable. */
    long long throttling; /* -1 if unavailable. */
    bool has_pi_flags;    /* throttling is the firmware's flags, not a count of events. */
};

struct sensors machine_read_sensors(const char *root); /* root is "" but in tests. */

struct machine {
    char cpu[96], kernel[96], governor[32], build[160], display[64], screen[192];
    char sound[AUDIO_NAME_SIZE]; /* The device in use; or empty if no mixer ran. */
    const char *fallback;        /* Why memory was used unasked; or NULL. */
    int cores;
    bool has_one_core; /* That we may use. */
    long long memory_kb;
    enum simd_level simd;
    struct size mode;
    int depth;         /* Bits a pixel. */
    double refresh_hz; /* 0 for an uncapped display. */
    struct sensors before, after;
    struct interval mhz; /* The lowest and highest after a run; NAN if unavailable. */
    bool was_throttled;
    double other_load; /* In cores; NAN if unavailable. */
};

struct bench_setup {
    struct device_setup devices; /* As they were opened. */
    const char *scene;           /* NULL for all of them, fitted into about a minute. */
    const char *label;           /* Or NULL. */
    const char *fallback;        /* See struct machine. */
    int frames, runs;            /* 0 for the defaults. */
    double minutes;              /* Of a soak; or 0. */
    enum comparison comparison;
    bool sweeps;
};

enum verdict { VERDICT_NONE, VERDICT_HOLDS, VERDICT_MISSES };
enum { BENCH_CASE_MAX = 64, TRIAL_MAX = 16, SOAK_ROW_MAX = 60, WARNING_MAX = 8 };

struct answer { /* Whether the games hold 60 Hz. text is NULL if that was not asked. */
    enum verdict verdict;
    const char *text;
    const char *blame, *cause; /* A word and a sentence; NULL unless it misses. */
    struct trial {             /* Other settings, tried because it misses. */
        const char *settings;
        bool holds;
        double p99_us; /* The worst of the games', if it holds. */
    } trials[TRIAL_MAX];
    int trial_count;
    bool is_out_of_time; /* So some settings were not tried. */
};

struct soak_row {
    double seconds, p50_us, p99_us; /* The last two are means over its runs. */
    int missed_flips;
    struct sensors sensors;
};

struct bench_results {
    const char *label; /* Or NULL. */
    struct machine machine;
    struct settings settings;
    struct bench_case cases[BENCH_CASE_MAX];
    int case_count;
    int sprites_at_60_hz; /* -1 without a sweep. */
    struct answer answer;
    struct soak_row soak[SOAK_ROW_MAX];
    int soak_count;
    const char *warnings[WARNING_MAX];
    int warning_count;
};

/* The app must be loaded, with its games, engine options and arena, and results zeroed. Takes the
 * screen. The results point into the arena. On failure, the app's err says why. */
bool bench_run(struct app *app, const struct bench_setup *setup, struct bench_results *results);

/* Reports */

enum { FLATNESS_RUNS_MIN = 3 };
void report_scaling(FILE *out, const struct scaling_report *scaling);
void report_stages(FILE *out, const struct frame_log *log);
void report_table(FILE *out, const struct bench_results *results);
void report_conclusions(FILE *out, const struct bench_results *results); /* The table's end. */
const char *report_answer(struct arena *arena, const struct bench_results *results); /* In lines. */
void report_json(FILE *out, const struct bench_results *results, bool is_one_scene);
void report_csv(FILE *out, const struct bench_results *results);
void report_mangohud(FILE *out, const struct bench_results *results);
void report_trace(FILE *out, const struct bench_results *results);
void report_plot(FILE *out, const struct bench_results *results);

/* Saved results: what report_json wrote, in this release or an earlier one. */

struct saved_results;
/* NULL on failure. They live in the arena. */
const struct saved_results *saved_results_load(struct arena *arena, const char *path,
                                               struct error *err);

struct difference {
    double worst_p99_us;   /* In the newer. */
    bool has_fallen_back;  /* The newer was measured into memory unasked. */
    struct error slowdown; /* The worst regression past the limit; or empty. */
    struct error obstacle; /* Why no regression could have been found; or empty. */
};

/* max_regression is in percent, or negative for no limit. Fails if they share no scene. */
bool report_difference(FILE *out, const struct saved_results *before,
                       const struct saved_results *after, double max_regression,
                       struct difference *difference, struct error *err);
void report_html(FILE *out, const struct saved_results *const *machines, int count);

#endif
