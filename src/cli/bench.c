/* `warpway bench`: runs the benchmark or reads saved results, writes the reports, and gates. */
#include "cli.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_BYTES_MAX = 100 };

static int check_budget(const struct options *options, double worst_p99_us, bool has_fallen_back,
                        struct error *err)
{
    if (options->budget_us > 0 && worst_p99_us > options->budget_us)
        error_set(err, "over budget: a p99 frame time is %.1f us, and the budget is %d us",
                  worst_p99_us, options->budget_us);
    else if (options->budget_us > 0 && has_fallen_back)
        error_set(err, "the budget is not met, since no screen was measured; if memory is what you "
                       "meant, measure with --display memory");
    else
        return EXIT_SUCCESS;
    return EXIT_FAILURE;
}

static int compare_saved(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 2)
        return WRONG_USAGE(err, "--diff takes two saved results: OLD.json NEW.json");
    const bool gates = options->max_regression >= 0;
    struct difference difference;
    const struct saved_results *before = saved_results_load(arena, options->words[0], err),
                               *after = before ? saved_results_load(arena, options->words[1], err)
                                               : NULL;
    if (!after ||
        !report_difference(stdout, before, after, options->max_regression, &difference, err))
        return gates ? EXIT_CANNOT_JUDGE : EXIT_FAILURE;
    if (gates && *difference.obstacle.cause) {
        error_set(err, "cannot judge: %s", difference.obstacle.cause);
        return EXIT_CANNOT_JUDGE;
    }
    if (*difference.slowdown.cause) {
        *err = difference.slowdown;
        return EXIT_FAILURE;
    }
    if (gates)
        printf("\nNo regression of more than %g%% stands out from the noise.\n",
               options->max_regression);
    return check_budget(options, difference.worst_p99_us, difference.has_fallen_back, err);
}

static int write_page(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count == 0)
        return WRONG_USAGE(err,
                           "--report takes saved results: --report FILE.html A.json B.json ...");
    if (path_has_extension(options->report, ".json"))
        return WRONG_USAGE(err, "--report writes HTML, so name that file first, and not %s",
                           options->report);
    const struct saved_results **machines =
        arena_alloc(arena, (size_t)options->word_count, sizeof(void *));
    for (int i = 0; i < options->word_count; i++) {
        if (paths_are_one_file(options->report, options->words[i]))
            return WRONG_USAGE(err, "--report would replace %s, which it reads", options->report);
        machines[i] = saved_results_load(arena, options->words[i], err);
        if (!machines[i])
            return EXIT_FAILURE;
    }
    struct output output;
    if (!outputs_check(arena, options, NULL, err) || !output_open(&output, options->report, err))
        return EXIT_FAILURE;
    report_html(output.file, machines, options->word_count);
    return output_commit(&output, err) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool save(const char *path, void (*report)(FILE *, const struct bench_results *),
                 const struct bench_results *results, struct error *err)
{
    struct output output;
    if (!path)
        return true;
    if (!output_open(&output, path, err))
        return false;
    report(output.file, results);
    return output_commit(&output, err);
}

static bool open_devices(struct app *app, struct bench_setup *setup)
{
    if (devices_open(app->devices, &setup->devices, app->err))
        return true;
    if (setup->devices.kind != DISPLAY_AUTO)
        return false;
    devices_close(app->devices);
    fprintf(stderr, "warpway: measuring into memory: %s\n", app->err->cause);
    setup->fallback = arena_format(app->arena, "%s", app->err->cause);
    setup->devices.kind = DISPLAY_MEMORY;
    return devices_open(app->devices, &setup->devices, app->err);
}

static int report(const struct options *options, const struct bench_results *results,
                  struct error *err)
{
    if (options->json) {
        report_json(stdout, results, options->scene && options->comparison == COMPARE_NOTHING);
        report_conclusions(stderr, results);
    } else {
        report_table(stdout, results);
    }
    /* Try them all, so that one failure does not lose the others. */
    const int failures = !save(options->csv, report_csv, results, err) +
                         !save(options->mangohud, report_mangohud, results, err) +
                         !save(options->trace, report_trace, results, err) +
                         !save(options->plot, report_plot, results, err);
    if (failures > 0)
        return EXIT_FAILURE;

    double worst_p99_us = 0;
    for (int i = 0; i < results->case_count; i++) {
        const double p99_us = summarize_stage(&results->cases[i].log, STAGE_FRAME).percentiles[P99];
        worst_p99_us = p99_us > worst_p99_us ? p99_us : worst_p99_us;
    }
    return check_budget(options, worst_p99_us, results->machine.fallback != NULL, err);
}

static bool is_plain_label(struct arena *arena, const char *label)
{
    json_t *text = json_string(label);
    const bool is_utf8 = text != NULL;
    json_decref(text);
    return is_utf8 && strlen(label) <= LABEL_BYTES_MAX &&
           strcmp(label, text_printable(arena, label)) == 0;
}

static int measure(struct arena *arena, const struct options *options, struct error *err)
{
    struct launch launch;
    if (!launch_prepare(&launch, arena, options, err) || !outputs_check(arena, options, NULL, err))
        return EXIT_FAILURE;
    launch.app.store_access = STORE_READ_ONLY;
    const struct settings settings = options_settings(options);
    struct bench_setup setup = {
        .devices = options_devices(arena, options, &settings, &launch.app.engine),
        .scene = options->scene,
        .label = options->label,
        .frames = options->frames,
        .runs = options->runs,
        .minutes = options->minutes,
        .comparison = (enum comparison)options->comparison,
        .sweeps = options->sweep,
    };
    struct bench_results *results = ARENA_NEW(arena, struct bench_results, 1);
    bool ok = open_devices(&launch.app, &setup);
    if (ok) {
        launch_load(&launch, options);
        ok = bench_run(&launch.app, &setup, results);
    }
    launch_close(&launch);
    return ok ? report(options, results, err) : EXIT_FAILURE;
}

int command_bench(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->diff)
        return compare_saved(arena, options, err);
    if (options->report)
        return write_page(arena, options, err);
    if (options->word_count > 0)
        return WRONG_USAGE(err, "unexpected '%s'; name a scene with --scene", options->words[0]);
    if (options->scene && !bench_scene_is_named(all_games, options->scene))
        return WRONG_USAGE(
            err,
            "there is no scene '%s'; there are classic, storm, drive, blast, depth, split, "
            "%s, where N may be 'costliest'",
            options->scene, game_names(arena, ":N", ", ", " and "));
    if (options->plot && path_has_extension(options->plot, ".png"))
        return WRONG_USAGE(err, "--plot writes SVG, so name a file that ends in .svg");
    if (options->label && !is_plain_label(arena, options->label))
        return WRONG_USAGE(err, "--label takes one line of UTF-8 text, up to %d bytes",
                           LABEL_BYTES_MAX);
    return measure(arena, options, err);
}
