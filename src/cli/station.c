#include "cli.h"

enum { LOGGED_FRAMES = SECONDS(240) };

bool station_open(struct station *station, struct arena *arena, const struct options *options,
                  struct error *err)
{
    *station = (struct station){
        .devices = { .console = { .fd = -1 }, .signals = -1 },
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
    if (!devices_open(&station->devices, &wanted, err))
        return false;
    station->host.log = frame_log_create(arena, LOGGED_FRAMES);
    host_load(&station->host, options->state);
    return true;
}

void station_close(struct station *station)
{
    host_close(&station->host);
    devices_close(&station->devices);
}
