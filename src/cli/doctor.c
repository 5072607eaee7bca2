#include "warpway/tools/doctor.h"
#include "cli.h"

#include <stdlib.h>

static int restore(const struct options *options, struct error *err)
{
    struct restoration done;
    if (!doctor_restore(options->vt, &done, err))
        return EXIT_FAILURE;
    if (options->json)
        printf("{\"console\": %d, \"restored\": %s}\n", done.console,
               done.was_stuck ? "true" : "false");
    else
        printf("console %d %s its text and keyboard%s\n", done.console,
               done.was_stuck ? "has" : "already has", done.was_stuck ? " back" : "");
    return EXIT_SUCCESS;
}

int command_doctor(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count > 0)
        return WRONG_USAGE(err, "unexpected '%s'", options->words[0]);
    if (options->restore)
        return restore(options, err);
    struct engine_options engine;
    if (!options_engine(options, &engine, err))
        return EXIT_FAILURE;
    const struct device_setup setup = options_devices(options, &engine);
    const struct diagnosis diagnosis = doctor_examine(
        arena, &setup, options_fitting(options, false), options->data, options->state);
    (options->json ? doctor_print_json : doctor_print)(stdout, &diagnosis);
    return EXIT_SUCCESS;
}
