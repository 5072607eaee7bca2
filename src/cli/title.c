/* `warpway` with no command: runs the main menu, or the kiosk. */
#include "cli.h"
#include "warpway/app/kiosk.h"

#include <stdlib.h>

int command_title(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->frames == 0 && (display_kind_is_headless(options->display) || options->shot))
        return WRONG_USAGE(err, "give --frames too, to say when the title stops");
    if (!outputs_check(arena, options, NULL, err))
        return EXIT_FAILURE;
    struct options chosen = *options;
    chosen.kiosk |= settings_peek(options->state).kiosk;
    struct launch launch;
    const bool is_open = launch_open(&launch, arena, &chosen, err);
    launch.app.frames_left = options->frames;
    if (is_open)
        (chosen.kiosk ? run_kiosk : run_main_menu)(&launch.app);
    launch_close(&launch);
    if (!is_open || app_has_failed(&launch.app))
        return EXIT_FAILURE;
    if (launch.app.exit_reason == REASON_POWER_OFF) {
        error_set(err, "asked to shut down");
        return EXIT_POWER_OFF;
    }
    const bool has_shot = options->shot && launch.app.last_shown.pixels;
    return !has_shot || image_save_png(launch.app.last_shown, options->shot, err) ? EXIT_SUCCESS
                                                                                  : EXIT_FAILURE;
}
