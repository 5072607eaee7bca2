/* Reports how a display scales a picture, as text and as JSON. */
#include "driver.h"

#include "warpway/world/controls.h"

#include <jansson.h>
#include <math.h>

struct scaling_report display_report_scaling(struct display *display, const struct picture *picture)
{
    const struct fit fit = display_fit(display, picture);
    const bool uses_plane =
        display->driver->plane_can_show && display->driver->plane_can_show(display, fit);
    return (struct scaling_report){
        .name = !sizes_match(fit.screen, display->size) ? "mode"
                : uses_plane                            ? "plane"
                : fit_is_whole(fit)                     ? "whole"
                : fit.filter == FILTER_NEAREST          ? "nearest"
                                                        : "smooth",
        .fit = fit,
        .uses_plane = uses_plane,
        .screen_fill = (double)fit.area.w * fit.area.h / fit.screen.w / fit.screen.h,
        .frame_rate =
            display_choice(display).is_half_rate ? TICKS_PER_SECOND / 2 : TICKS_PER_SECOND,
    };
}

void scaling_describe(const struct scaling_report *report, char text[SCALING_TEXT_SIZE])
{
    const struct fit *fit = &report->fit;
    snprintf(text, SCALING_TEXT_SIZE, "%s, %dx%d of %dx%d%s", report->name, fit->area.w,
             fit->area.h, fit->screen.w, fit->screen.h,
             report->frame_rate < TICKS_PER_SECOND ? ", at 30 Hz" : "");
}

void scaling_add_json(json_t *object, const struct scaling_report *report)
{
    json_object_update_new(object, json_pack("{ss sf si}", "scaling", report->name, "screen_fill",
                                             round(report->screen_fill * 1e4) / 1e4, "frame_rate",
                                             report->frame_rate));
}
