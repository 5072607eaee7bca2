#include "cli.h"

/* A pilot's frames are reported; a player's are only seen in the overlays. */
enum { PILOTED_FRAMES = SECONDS(240), OVERLAID_FRAMES = SECONDS(10) };

bool station_open(struct station *station, struct arena *arena, const struct options *options,
                  struct error *err)
{
    *station = (struct station){
        .devices = DEVICES_CLOSED,
        .host = { .devices = &station->devices,
                  .err = err,
                  .arena = arena,
                  .data_folder = data_folder_find(arena, options->data, err),
                  .overlay = (enum overlay)options->overlay,
                  .keeps_overlay_shot = options->overlay != OVERLAY_NONE && options->shot },
    };
    if (!station->host.data_folder || !options_engine(options, &station->host.engine, err))
        return false;
    struct device_setup wanted = options_devices(options, &station->host.engine);
    wanted.needs_keyboard = options->pilot == PILOT_NONE;
    if (wanted.screen.patience == WAIT_FOR_NOTHING)
        wanted.screen.patience = WAIT_FOR_CABLE;
    if (!devices_open(&station->devices, &wanted, err))
        return false;
    station->host.log =
        frame_log_create(arena, options->pilot == PILOT_NONE ? OVERLAID_FRAMES : PILOTED_FRAMES);
    host_load(&station->host, options->state);
    station->devices.display->fitting =
        options_fitting(options, options->display == DISPLAY_MEMORY);
    station->screen_shot = options->screen_shot;
    host_await_screen(&station->host); /* A game is laid out for its screen. */
    return true;
}

void station_close(struct station *station)
{
    struct host *host = &station->host;
    if (station->screen_shot && !host->has_failed)
        host->has_failed =
            !image_save_png(display_memory_screen(host->arena, station->devices.display),
                            station->screen_shot, host->err);
    host_close(&station->host);
    devices_close(&station->devices);
}
