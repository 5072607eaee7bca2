/* `warpway` with no command: runs the main menu, or the kiosk. */
#include "cli.h"
#include "warpway/tools/service.h"

#include <stdlib.h>

struct attempt {
    const char *fault; /* Why the boot options were dropped; or NULL. */
    bool has_shown;    /* Set once it has drawn a frame. */
};

static int run(struct arena *arena, const struct options *options, struct attempt *attempt,
               struct error *err)
{
    if (options->frames == 0 && (display_kind_is_headless(options->display) || options->shot))
        return WRONG_USAGE(err, "give --frames too, to say when the title stops");
    if (!outputs_check(arena, options, NULL, err))
        return EXIT_FAILURE;
    struct options chosen = *options;
    const struct settings settings = options_settings(options);
    chosen.kiosk |= settings.kiosk;
    struct launch launch;
    const bool is_open = launch_open(&launch, arena, &chosen, &settings, err);
    launch.app.frames_left = options->frames;
    if (is_open && options->notice && *options->notice)
        app_tell_operator(&launch.app, options->notice);
    if (is_open && chosen.kiosk)
        run_kiosk(&launch.app, &service_tools, attempt->fault);
    else if (is_open)
        run_main_menu(&launch.app);
    launch_close(&launch);
    attempt->has_shown = launch.app.has_presented;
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

/* Nobody would read an error, and the next start would only repeat it. The options may have held
 * --kiosk, so the second attempt is one. */
static int run_at_boot(struct arena *arena, const struct options *options, struct error *err)
{
    struct options *tried = ARENA_NEW(arena, struct options, 1);
    struct attempt attempt = { 0 };
    *tried = *options;
    const int status = options_add_text(arena, options->boot_options, FOR_TITLE, tried, err)
                           ? run(arena, tried, &attempt, err)
                           : EXIT_USAGE;
    if (status == EXIT_SUCCESS || status == EXIT_POWER_OFF || attempt.has_shown)
        return status;
    attempt.fault = arena_format(arena, "WARPWAY_OPTIONS is ignored: %s", err->cause);
    log_message("%s", attempt.fault);
    *tried = *options;
    tried->kiosk = true;
    return run(arena, tried, &attempt, err);
}

int command_title(struct arena *arena, const struct options *options, struct error *err)
{
    return options->boot_options && *options->boot_options
               ? run_at_boot(arena, options, err)
               : run(arena, options, &(struct attempt){ 0 }, err);
}
