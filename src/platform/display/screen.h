/* One screen, open for as long as it lasts. output manager.c opens the next. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_SCREEN_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_SCREEN_H

#include "driver.h"

/* Why there is none. Of several cards' faults, the last in this list is the one worth telling. */
enum screen_fault {
    FAULT_NO_DEVICE,
    FAULT_NO_CONNECTOR,
    FAULT_UNPLUGGED,
    FAULT_FORBIDDEN,
    FAULT_UNFIT, /* There is a screen, but no way to drive it as wished. */
    FAULT_HELD,
};

struct screen_search {
    struct screen_config config;
    enum simd_level simd;
    bool insists_on_mode; /* Or else a screen that lacks it gets its own best. */
    /* After a failure: */
    enum screen_fault fault;
    struct error *err;
};

#define SCREEN_FAIL(request, why, ...) ((request)->fault = (why), FAIL((request)->err, __VA_ARGS__))

struct display *drm_open(struct screen_search *request);
struct display *fbdev_open(struct screen_search *request);

struct card_report fbdev_probe(struct arena *arena, const char *path);

#endif
