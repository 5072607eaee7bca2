/* What each kind of display provides. Its own struct starts with a struct display. */
#ifndef WARPWAY_DRIVER_H
#define WARPWAY_DRIVER_H

#include "warpway/display.h"

struct display_driver {
    bool (*present)(struct display *display, const struct picture *picture, struct error *err);
    void (*close)(struct display *display);
    /* The rest may be NULL. */
    bool (*serve)(struct display *display, struct error *err);
    bool (*resume)(struct display *display, struct error *err);
    void (*suspend)(struct display *display);
    /* False if the screen has changed so much that it must be opened afresh. */
    bool (*rescan)(struct display *display);
};

#endif
