/* `warpway doctor`: diagnoses the machine, or restores a stuck console. */
#include "warpway/tools/doctor.h"
#include "cli.h"

#include <jansson.h>
#include <stdlib.h>

static int restore(const struct options *options, struct error *err)
{
    struct restoration done;
    if (!doctor_restore(options->vt, &done, err))
        return EXIT_FAILURE;
    if (options->json)
        json_print_line(stdout,
                        json_pack("{si sb}", "console", done.console, "restored", done.was_stuck));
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
    const struct settings settings = options_settings(options);
    const struct device_setup setup = options_devices(arena, options, &settings, &engine);
    const struct diagnosis diagnosis =
        doctor_examine(arena, all_games, &setup, &settings, options->data, options->state);
    (options->json ? doctor_print_json : doctor_print)(stdout, &diagnosis);
    return EXIT_SUCCESS;
}
