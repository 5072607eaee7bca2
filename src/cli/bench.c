/* `warpway bench`: runs the benchmark or compares saved results, and writes the reports. */
#include "cli.h"

#include <stdlib.h>

static int check_budget(const struct options *options, double worst_p99_us, struct error *err)
{
    if (options->budget_us == 0 || worst_p99_us <= options->budget_us)
        return EXIT_SUCCESS;
    error_set(err, "over budget: a p99 frame time is %.1f us, and the budget is %d us",
              worst_p99_us, options->budget_us);
    return EXIT_FAILURE;
}

static int compare_saved(const struct options *options, struct error *err)
{
    double worst_p99_us = 0;
    if (options->word_count != 2)
        return WRONG_USAGE(err, "--diff takes two saved results: OLD.json NEW.json");
    if (!report_difference(stdout, options->words[0], options->words[1], &worst_p99_us, err))
        return EXIT_FAILURE;
    return check_budget(options, worst_p99_us, err);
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

static bool open_devices(struct devices *devices, const struct options *options,
                         const struct engine_options *engine, struct error *err)
{
    struct device_setup wanted = options_devices(options, engine);
    if (devices_open(devices, &wanted, err))
        return true;
    if (wanted.kind != DISPLAY_AUTO)
        return false;
    devices_close(devices);
    fprintf(stderr, "warpway: measuring into memory: %s\n", err->cause);
    wanted.kind = DISPLAY_MEMORY;
    return devices_open(devices, &wanted, err);
}

static int report(const struct options *options, const struct bench_results *results,
                  struct error *err)
{
    if (options->json)
        report_json(stdout, results, options->scene && options->comparison == COMPARE_NOTHING);
    else
        report_table(stdout, results);
    /* Try all three, so that one failure does not lose the others. */
    const int failures = !save(options->csv, report_csv, results, err) +
                         !save(options->trace, report_trace, results, err) +
                         !save(options->plot, report_plot, results, err);
    if (failures > 0)
        return EXIT_FAILURE;

    double worst_p99_us = 0;
    for (int i = 0; i < results->case_count; i++) {
        const double p99_us = summarize_stage(&results->cases[i].log, STAGE_FRAME).percentiles[P99];
        worst_p99_us = p99_us > worst_p99_us ? p99_us : worst_p99_us;
    }
    return check_budget(options, worst_p99_us, err);
}

int command_bench(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->diff)
        return compare_saved(options, err);
    if (options->word_count > 0)
        return WRONG_USAGE(err, "unexpected '%s'; name a scene with --scene", options->words[0]);
    if (options->scene && !bench_scene_is_named(all_games, options->scene))
        return WRONG_USAGE(err,
                           "there is no scene '%s'; there are classic, storm, drive, blast, %s",
                           options->scene, game_names(arena, ":N", ", ", " and "));
    if (options->plot && path_has_extension(options->plot, ".png"))
        return WRONG_USAGE(err, "--plot writes SVG, so name a file that ends in .svg");

    struct bench_setup setup = {
        .data_folder = data_folder_find(arena, options->data, err),
        .games = all_games,
        .scene = options->scene,
        .frames = options->frames,
        .runs = options->runs,
        .comparison = (enum comparison)options->comparison,
        .sweeps = options->sweep,
    };
    if (!setup.data_folder || !options_engine(options, &setup.engine, err) ||
        !outputs_check(arena, options, NULL, err))
        return EXIT_FAILURE;
    struct bench_results *results = ARENA_NEW(arena, struct bench_results, 1);
    struct devices devices;
    const bool is_open = open_devices(&devices, options, &setup.engine, err);
    if (is_open)
        devices.display->scaling_options =
            options_scaling(options, devices.display->refresh_ns == 0);
    const bool has_run = is_open && bench_run(arena, &devices, &setup, results, err);
    devices_close(&devices);
    return has_run ? report(options, results, err) : EXIT_FAILURE;
}
