#include "cli.h"

#include <stdlib.h>

int command_title(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->frames == 0 && (options->display == DISPLAY_MEMORY || options->shot))
        return WRONG_USAGE(err, "give --frames too, to say when the title stops");
    struct options chosen = *options;
    chosen.kiosk |= settings_peek(options->state).kiosk;
    struct station station;
    const bool is_open = station_open(&station, arena, &chosen, err);
    station.host.frames_left = options->frames;
    if (is_open)
        (chosen.kiosk ? run_kiosk : run_front)(&station.host);
    station_close(&station);
    if (!is_open || station.host.has_failed)
        return EXIT_FAILURE;
    if (station.host.wants_power_off) {
        error_set(err, "asked to shut down");
        return EXIT_POWER_OFF;
    }
    const bool has_shot = options->shot && station.host.last_shown.pixels;
    return !has_shot || image_save_png(station.host.last_shown, options->shot, err) ? EXIT_SUCCESS
                                                                                    : EXIT_FAILURE;
}
