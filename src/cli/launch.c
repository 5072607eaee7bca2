/* Turns parsed options into engine options, open devices and an app. */
#include "cli.h"

/* Frame log sizes. A pilot's run is reported in full; a player's log only feeds the overlays. */
enum { PILOTED_FRAMES = SECONDS(240), OVERLAID_FRAMES = SECONDS(10) };

bool options_engine(const struct options *options, struct engine_options *engine, struct error *err)
{
    *engine = (struct engine_options){ (enum scroller_kind)options->scroller,
                                       (enum simd_level)options->simd, options->balancer };
    return simd_is_usable(engine->simd) ||
           FAIL(err, "this build cannot use %s on this processor; the best it has is %s",
                simd_names[engine->simd], simd_names[simd_best()]);
}

/* A saved screen may have been unplugged since, so it is only a preference. */
static void prefer_saved_screen(struct arena *arena, const struct settings *settings,
                                struct device_setup *setup)
{
    struct screen_config *screen = &setup->screen;
    if (!devices_want_console(setup) || screen->card || screen->connector ||
        screen->mode.size.w > 0 || setup->size.w > 0)
        return;
    if (*settings->connector)
        screen->connector = arena_format(arena, "%s", settings->connector);
    if (*settings->mode)
        mode_request_parse(settings->mode, &screen->mode);
    screen->falls_back |= *settings->connector || *settings->mode;
}

struct device_setup options_devices(struct arena *arena, const struct options *options,
                                    const struct settings *settings,
                                    const struct engine_options *engine)
{
    const struct screen_config screen = {
        .card = options->card,
        .connector = options->connector,
        .mode = options->mode,
        .depth = (enum screen_depth)options->depth,
        .plane_scaling = (enum plane_scaling)options->plane_scaling,
        .wait_policy = options->wait || options->kiosk ? WAIT_FOR_ANYTHING : WAIT_FOR_NOTHING,
        .falls_back = options->boot_options && *options->boot_options,
    };
    struct device_setup setup = { .kind = (enum display_kind)options->display,
                                  .size = options->size,
                                  .screen = screen,
                                  .console = options->vt,
                                  .simd = engine->simd,
                                  .is_unattended = options->kiosk };
    prefer_saved_screen(arena, settings, &setup);
    return setup;
}

const struct input_source *options_pilot(const struct options *options)
{
    static const struct input_source *const pilots[] = { &pilot_auto, &pilot_idle, &pilot_random };
    return options->pilot < 0 ? NULL : pilots[options->pilot];
}

/* Scripts get reproducible output: a pilot takes only [sound] from the saved settings, and the
 * memory display takes no screen settings unless --state names them. */
static struct setting_flags options_flags(const struct options *options, bool is_in_memory)
{
    struct setting_flags flags = options->flags;
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct setting *setting = &setting_table[i];
        const bool is_ignored = options_pilot(options) ? !name_is(setting->section, "sound")
                                                       : setting->flag && is_in_memory &&
                                                             !options->state && !options->drop_box;
        flags.is_given[i] |= is_ignored; /* The value of one that was not given is its default. */
    }
    return flags;
}

struct settings options_settings(const struct options *options)
{
    const struct setting_flags flags = options_flags(options, false);
    return settings_with_flags(settings_peek(options->state, options->drop_box), &flags);
}

bool launch_prepare(struct launch *launch, struct arena *arena, const struct options *options,
                    struct error *err)
{
    *launch = (struct launch){
        .devices = DEVICES_CLOSED,
        .app = { .devices = &launch->devices,
                 .err = err,
                 .arena = arena,
                 .data_folder = data_folder_find(arena, options->data, err),
                 .drop_box = options->drop_box,
                 .store_access = options_pilot(options) ? STORE_READ_ONLY : STORE_READ_WRITE,
                 .overlay = (enum overlay)options->overlay,
                 .keeps_overlay_shot = options->overlay != OVERLAY_NONE && options->shot },
    };
    return launch->app.data_folder && options_engine(options, &launch->app.engine, err);
}

void launch_load(struct launch *launch, const struct options *options)
{
    app_set_games(&launch->app, all_games);
    app_load(&launch->app, options->state,
             options_flags(options, display_kind_is_headless(options->display)));
}

bool launch_open(struct launch *launch, struct arena *arena, const struct options *options,
                 const struct settings *settings, struct error *err)
{
    if (!launch_prepare(launch, arena, options, err))
        return false;
    struct device_setup wanted = options_devices(arena, options, settings, &launch->app.engine);
    wanted.gpio = settings_gpio_config(settings);
    wanted.needs_keyboard = !options_pilot(options);
    if (wanted.screen.wait_policy == WAIT_FOR_NOTHING)
        wanted.screen.wait_policy = WAIT_FOR_CABLE;
    if (!devices_open(&launch->devices, &wanted, err))
        return false;
    launch->app.log =
        frame_log_create(arena, !options_pilot(options) ? OVERLAID_FRAMES : PILOTED_FRAMES);
    launch_load(launch, options);
    launch->screen_shot = options->screen_shot;
    app_await_screen(&launch->app); /* A game's layout depends on the screen's size. */
    return true;
}

void launch_close(struct launch *launch)
{
    struct app *app = &launch->app;
    if (launch->screen_shot && !app_has_failed(app) &&
        !image_save_png(display_memory_screen(app->arena, launch->devices.display),
                        launch->screen_shot, app->err))
        app_exit(app, REASON_FAILURE);
    app_close(&launch->app);
    devices_close(&launch->devices);
}
