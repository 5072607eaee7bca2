#include "cli.h"

enum { LOGGED_FRAMES = SECONDS(240) };

bool stage_set_open(struct stage_set *set, struct arena *arena, const struct options *options,
                    struct error *err)
{
    *set = (struct stage_set){
        .devices = { .console = { .fd = -1 }, .signals = -1 },
        .host = { .devices = &set->devices,
                  .err = err,
                  .arena = arena,
                  .data_folder = data_folder_find(arena, options->data, err),
                  .overlay = (enum overlay)options->overlay,
                  .keeps_overlay_shot = options->overlay != OVERLAY_NONE && options->shot },
    };
    if (!set->host.data_folder || !options_engine(options, &set->host.engine, err))
        return false;
    struct device_setup wanted = options_devices(options, &set->host.engine);
    wanted.needs_keyboard = options->pilot == PILOT_NONE;
    if (!devices_open(&set->devices, &wanted, err))
        return false;
    set->host.log = frame_log_create(arena, LOGGED_FRAMES);
    host_load(&set->host, options->state);
    return true;
}

void stage_set_close(struct stage_set *set)
{
    host_close(&set->host);
    devices_close(&set->devices);
}
