/* The command line's options, commands and shared helpers. */
#ifndef WARPWAY_SRC_CLI_CLI_H
#define WARPWAY_SRC_CLI_CLI_H

#include "games.h"
#include "warpway/tools/bench.h"

enum {
    EXIT_USAGE = 2,
    EXIT_POWER_OFF = 10,
    WORD_MAX = 2,
    REPORTED_FILE_MAX = 1000,
    GIVEN_MAX = 160
};

/* The program exits with 2, as diff does for trouble, but does not point to --help. */
enum { EXIT_CANNOT_JUDGE = -EXIT_USAGE };

enum command_bit {
    FOR_PLAY = 1,
    FOR_VIEW = 2,
    FOR_BENCH = 4,
    FOR_TITLE = 8,
    FOR_DOCTOR = 16,
    FOR_RENDER = 32,
    FOR_CHECK = 64,
    FOR_NEW = 128,
    FOR_SCORES = 256,
    FOR_SCREENS = FOR_PLAY | FOR_VIEW | FOR_BENCH | FOR_TITLE,
    FOR_FILES = FOR_RENDER | FOR_CHECK | FOR_NEW | FOR_SCORES, /* These use no screen. */
    FOR_ALL = FOR_SCREENS | FOR_DOCTOR | FOR_FILES,
};

struct options {
    const char *words[REPORTED_FILE_MAX]; /* Positional; only bench takes over WORD_MAX. */
    int word_count;
    const char *given[GIVEN_MAX + 1]; /* The flags' names, each once. NULL-terminated. */
    /* Choices are indices into their lists of names, which follow their enums. */
    int pilot; /* -1 for human players. */
    int display, scroller, balancer, simd, overlay, comparison, difficulty, landscape;
    int game_choices[SETTING_GAME_MAX][GAME_OPTION_MAX]; /* Indexed like all_games. */
    struct size size;
    struct setting_flags flags;
    const char *card, *connector;
    struct mode_request mode;
    int depth, plane_scaling, vt;
    bool wait, restore;
    const char *screen_shot;
    const char *data, *state, *level, *shot, *scene, *csv, *trace, *plot;
    const char *drop_box, *boot_options, *notice;
    const char *output, *mangohud, *report, *label;
    struct size view;
    struct given_point {
        bool is_given;
        struct point point;
    } at;
    struct start_place place;
    int frames, runs, budget_us;
    double minutes, max_regression; /* 0 and -1 if not given. */
    long long seed;                 /* -1 if not given. */
    bool kiosk, json, sweep, diff, help;
};

bool options_parse(int count, char **arguments, enum command_bit command, struct options *options,
                   struct error *err);
/* Adds the flags in a text, which is split at spaces outside quotes. */
bool options_add_text(struct arena *arena, const char *text, enum command_bit command,
                      struct options *options, struct error *err);
/* Fails for a flag that would be ignored. */
bool options_all_apply(const struct options *options, enum command_bit command, struct error *err);
/* Fails for an output file that cannot be written, or would destroy another. map may be NULL. */
bool outputs_check(struct arena *arena, const struct options *options, const char *map,
                   struct error *err);
void options_describe(FILE *out, enum command_bit command);
/* Fails if this machine cannot run what was asked. */
bool options_engine(const struct options *options, struct engine_options *engine,
                    struct error *err);
struct device_setup options_devices(struct arena *arena, const struct options *options,
                                    const struct settings *settings,
                                    const struct engine_options *engine);
const struct input_source *options_pilot(const struct options *options); /* Or NULL. */
/* Reads the saved settings, overridden by flags, for use before an app is loaded. */
struct settings options_settings(const struct options *options);

/* The games' names, each followed by the suffix, as in "a, b or c". */
const char *game_names(struct arena *arena, const char *suffix, const char *between,
                       const char *before_last);

extern const char *const outcome_names[]; /* By enum outcome, as `play` and `check` print them. */

/* Each returns an exit status, and fills err unless that is 0. */
typedef int command_function(struct arena *arena, const struct options *options, struct error *err);
command_function command_check, command_new, command_scores;
command_function command_title, command_play, command_view, command_render, command_bench,
    command_doctor;
#define WRONG_USAGE(err, ...) (error_set((err), __VA_ARGS__), EXIT_USAGE)

/* The devices and app of a command that uses the screen. Call launch_close even if launch_open
 * fails. */
struct launch {
    struct devices devices;
    struct app app;
    const char *screen_shot; /* To save on closing; or NULL. */
};

bool launch_open(struct launch *launch, struct arena *arena, const struct options *options,
                 const struct settings *settings, struct error *err);
void launch_close(struct launch *launch);
/* The steps of launch_open before and after the devices open, for a command that opens them itself.
 */
bool launch_prepare(struct launch *launch, struct arena *arena, const struct options *options,
                    struct error *err);
void launch_load(struct launch *launch, const struct options *options);

/* Plays a game on a map or on one of its own levels, and reports. */
int play_and_report(struct arena *arena, const struct options *options, struct campaign *campaign,
                    struct error *err);

#endif
