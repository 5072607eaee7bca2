/* The interface of a display driver. Each driver's own struct starts with a struct display. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DRIVER_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DRIVER_H

#include "warpway/platform/display.h"

struct display_driver {
    bool (*present)(struct display *display, const struct picture *picture, struct error *err);
    void (*close)(struct display *display);
    /* The rest may be NULL. */
    bool (*dispatch)(struct display *display, struct error *err);
    bool (*resume)(struct display *display, struct error *err);
    void (*suspend)(struct display *display);
    bool (*plane_can_show)(struct display *display, struct fit fit);
    int64_t (*time_scaling)(struct display *display, const struct picture *picture);
    /* False if the screen has changed so much that it must be reopened. */
    bool (*rescan)(struct display *display);
};

static inline struct pixel_format depth_format(enum screen_depth depth)
{
    return depth == DEPTH_16 ? FORMAT_RGB565 : depth == DEPTH_24 ? FORMAT_RGB888 : FORMAT_XRGB8888;
}

/* The size of the mode that the display's choice asks for. */
struct size display_chosen_size(const struct display *display);
/* Returns the scaler, set to the display's SIMD level. */
static inline struct scaler *display_scaler(const struct display *display, struct scaler *scaler)
{
    scaler_set_simd(scaler, display->simd);
    scaler_set_run(scaler, display->run);
    return scaler;
}

#endif
