/* Looks for settings that hold 60 Hz, by measuring them, the smallest loss first. */
#include "parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum change {
    AUTO = 1,
    NO_SCANLINES = 2,
    NEAREST = 4,
    WHOLE = 8,
    NO_MUSIC = 16,
    SMALLER_MODE = 32,
    SMALLEST_MODE = 64,
    DEPTH_OF_16 = 128,
    NO_SCREEN = 256, /* It failed to open. */
    PLAINEST = WHOLE | NO_SCANLINES,
};

static const unsigned recipes[] = {
    NO_SCANLINES,
    AUTO,
    AUTO | NO_SCANLINES,
    NEAREST | NO_SCANLINES,
    PLAINEST,
    SMALLER_MODE,
    SMALLER_MODE | PLAINEST,
    NO_MUSIC | PLAINEST,
    DEPTH_OF_16 | PLAINEST,
    SMALLEST_MODE | PLAINEST,
    SMALLEST_MODE | PLAINEST | NO_MUSIC,
};
_Static_assert(COUNT_OF(recipes) <= TRIAL_MAX, "each may be tried");

enum { ENOUGH_THAT_HOLD = 2, EXTRA_SECONDS = 45, LAG_FRAMES_MIN = 10 };

struct search {
    struct bench *bench;
    struct mode_request smaller, smallest; /* 0x0 if the screen has none. */
    unsigned screen_changes;               /* Those that the display is open with. */
};

static int area_of(struct size size)
{
    return size.w * size.h;
}

static void consider_mode(struct search *search, struct mode_request mode)
{
    const struct machine *machine = &search->bench->results->machine;
    const struct size now = machine->mode;
    /* On a screen that is too slow, the same size at 60 Hz is a remedy too. */
    const int limit = machine_refreshes_slowly(machine) ? area_of(now) : area_of(now) * 2 / 3;
    if (mode.is_interlaced || abs(mode.millihertz - 60000) > 600 || area_of(mode.size) > limit ||
        mode.size.w < PICTURE_NARROWEST || mode.size.h < PICTURE_HEIGHT)
        return;
    const bool has_same_shape = abs(mode.size.w * now.h - now.w * mode.size.h) < area_of(now) / 50;
    if (has_same_shape && area_of(mode.size) > area_of(search->smaller.size))
        search->smaller = mode;
    if (search->smallest.size.w == 0 || area_of(mode.size) < area_of(search->smallest.size))
        search->smallest = mode;
}

static void find_modes(struct search *search)
{
    struct arena *arena = search->bench->app->arena;
    const char *place = search->bench->results->machine.screen;
    const struct screen_config config = devices_screen_config(&search->bench->setup->devices);
    const struct screen_probe probe = screens_probe(arena, &config);
    for (const struct card_report *card = probe.cards; card < probe.cards + probe.count; card++) {
        for (int i = 0; i < card->connector_count; i++) {
            const struct connector_report *connector = &card->connectors[i];
            const char *start = arena_format(arena, "%s %s ", card->path, connector->name);
            for (int j = 0; strncmp(place, start, strlen(start)) == 0 && j < connector->mode_count;
                 j++)
                consider_mode(search, connector->modes[j]);
        }
    }
    if (sizes_match(search->smaller.size, search->smallest.size))
        search->smallest.size = (struct size){ 0 };
}

/* The changes that would change anything. */
static unsigned possible_changes(struct search *search)
{
    const struct bench_results *results = search->bench->results;
    const struct settings *settings = &results->settings;
    const bool is_drm = strncmp(results->machine.display, "drm", 3) == 0;
    if (is_drm)
        find_modes(search);
    return (settings->scaling != SCALING_AUTO ? AUTO : 0) |
           (settings->scanlines ? NO_SCANLINES : 0) |
           (settings->scaling != SCALING_NEAREST ? NEAREST : 0) |
           (settings->scaling != SCALING_WHOLE ? WHOLE : 0) |
           (settings->music > 0 && *results->machine.sound ? NO_MUSIC : 0) |
           (search->smaller.size.w > 0 ? SMALLER_MODE : 0) |
           (search->smallest.size.w > 0 ? SMALLEST_MODE : 0) |
           (is_drm && results->machine.depth > 16 ? DEPTH_OF_16 : 0);
}

static struct mode_request mode_for(const struct search *search, unsigned changes)
{
    return changes & SMALLER_MODE ? search->smaller : search->smallest;
}

static const char *describe(const struct search *search, unsigned changes)
{
    char mode[MODE_TEXT_SIZE] = "";
    if (changes & (SMALLER_MODE | SMALLEST_MODE))
        mode_request_format(mode_for(search, changes), mode);
    const char *text =
        arena_format(search->bench->app->arena, "%s%s%s%s%s%s", *mode ? " --mode " : "", mode,
                     changes & AUTO      ? " --scaling auto"
                     : changes & NEAREST ? " --scaling nearest"
                     : changes & WHOLE   ? " --scaling whole"
                                         : "",
                     changes & NO_SCANLINES ? " --scanlines off" : "",
                     changes & DEPTH_OF_16 ? " --depth 16" : "",
                     !(changes & NO_MUSIC) ? ""
                     : changes == NO_MUSIC ? " music = 0"
                                           : " and music = 0");
    return text + 1;
}

/* Fails if the screen refuses. */
static bool apply(struct search *search, unsigned changes)
{
    struct app *app = search->bench->app;
    const unsigned screen_changes = changes & (SMALLER_MODE | SMALLEST_MODE | DEPTH_OF_16);
    if (screen_changes != search->screen_changes) {
        struct device_setup setup = search->bench->setup->devices;
        if (changes & (SMALLER_MODE | SMALLEST_MODE))
            setup.screen.mode = mode_for(search, changes);
        if (changes & DEPTH_OF_16)
            setup.screen.depth = DEPTH_16;
        if (screen_changes) { /* A refusal must be told at once, and not worked around. */
            setup.screen.wait_policy = WAIT_FOR_NOTHING;
            setup.screen.falls_back = false;
        }
        search->screen_changes = NO_SCREEN;
        if (!devices_reopen_screen(app->devices, &setup, app->err))
            return false;
        search->screen_changes = screen_changes;
    }
    app->settings = search->bench->results->settings;
    if (changes & (AUTO | NEAREST | WHOLE))
        app->settings.scaling = changes & AUTO      ? SCALING_AUTO
                                : changes & NEAREST ? SCALING_NEAREST
                                                    : SCALING_WHOLE;
    if (changes & NO_SCANLINES)
        app->settings.scanlines = SETTING_OFF;
    if (changes & NO_MUSIC)
        app->settings.music = 0;
    app_apply_settings(app);
    return true;
}

static bool has_fallen_behind(const struct frame_log *log)
{
    for (int i = max_int(log->count - DISPLAY_BUFFER_MAX, 0); i < log->count; i++) {
        if (frame_log_at(log, i)->missed_flips > 0)
            return true;
    }
    return log->count >= LAG_FRAMES_MIN &&
           frame_log_at(log, log->count - 1)->start_ns - frame_log_at(log, 0)->start_ns >
               (log->count + 1) * TICK_NS * 11 / 10;
}

/* Runs each game's stretch once, the slowest first, until one misses. */
static bool measure(struct bench *bench, struct trial *trial)
{
    struct bench_results *results = bench->results;
    struct machine machine = results->machine;
    const int64_t refresh_ns = bench->app->devices->display->refresh_ns;
    machine.refresh_hz = refresh_ns > 0 ? (double)NS_PER_SECOND / (double)refresh_ns : 0;
    int count = 0, first = 0;
    for (; count < results->case_count && results->cases[count].scene.is_costliest; count++) {
        if (bench_case_metrics(&results->cases[count], &results->machine).verdict == VERDICT_MISSES)
            first = count;
    }
    trial->holds = true;
    for (int i = 0; i < count && trial->holds; i++) {
        const int index = (first + i) % count;
        struct bench_case copy = results->cases[index];
        bench_case_reset(bench, &copy, STRETCH_FRAMES, 1);
        if (!bench_case_autoscale(bench, &copy, &bench->kept[index]))
            return false;
        trial->holds = !copy.choice.is_half_rate;
        if (!trial->holds)
            break;
        if (!bench_case_run(bench, &copy, &bench->kept[index], has_fallen_behind))
            return false;
        const struct metrics metrics = bench_case_metrics(&copy, &machine);
        trial->holds = metrics.verdict == VERDICT_HOLDS && !has_fallen_behind(&copy.log);
        trial->p99_us = fmax(trial->p99_us, metrics.stages[STAGE_FRAME].all.percentiles[P99]);
    }
    return true;
}

bool bench_try_other_settings(struct bench *bench, double soft_limit_seconds)
{
    struct answer *answer = &bench->results->answer;
    struct search search = { .bench = bench };
    const unsigned possible = possible_changes(&search);
    unsigned tried[TRIAL_MAX] = { 0 };
    int holding = 0;
    for (int i = 0; i < COUNT_OF(recipes) && holding < ENOUGH_THAT_HOLD; i++) {
        const unsigned changes = recipes[i] & possible;
        bool is_new = changes != 0;
        for (int j = 0; j < answer->trial_count; j++)
            is_new &=
                answer->trials[j].holds ? (changes & tried[j]) != tried[j] : changes != tried[j];
        if (!is_new)
            continue;
        answer->is_out_of_time =
            bench_seconds(bench) > soft_limit_seconds + (holding > 0 ? 0 : EXTRA_SECONDS);
        if (answer->is_out_of_time)
            break;
        struct trial trial = { describe(&search, changes), false, 0 };
        if (!apply(&search, changes))
            continue;
        if (!bench_show_progress(bench, 0.5 + 0.4 * (i + 1) / COUNT_OF(recipes),
                                 arena_format(bench->app->arena, "trying %s", trial.settings)) ||
            !measure(bench, &trial))
            return false;
        tried[answer->trial_count] = changes;
        answer->trials[answer->trial_count++] = trial;
        holding += trial.holds;
    }
    return apply(&search, 0);
}
