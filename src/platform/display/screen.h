/* Opens a single DRM or fbdev screen. output_manager.c opens another when it is lost. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_SCREEN_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_SCREEN_H

#include "driver.h"

/* Why no screen was opened. If several cards fail, the fault latest in this list is reported. */
enum screen_fault {
    FAULT_NO_DEVICE,
    FAULT_NO_CONNECTOR,
    FAULT_UNPLUGGED,
    FAULT_FORBIDDEN,
    FAULT_UNFIT, /* There is a screen, but it cannot be driven as requested. */
    FAULT_HELD,
};

struct screen_search {
    struct screen_config config;
    enum simd_level simd;
    bool insists_on_mode;     /* If false, a screen that lacks the mode uses its best. */
    bool is_beside_idle_card; /* Only a framebuffer device with a screen of its own will do. */
    /* After a failure: */
    enum screen_fault fault;
    struct error *err;
};

#define SCREEN_FAIL(request, why, ...) ((request)->fault = (why), FAIL((request)->err, __VA_ARGS__))

struct display *drm_open(struct screen_search *request);
struct display *fbdev_open(struct screen_search *request);
bool drm_has_nothing_connected(const struct screen_config *config); /* Opens every card. */

struct card_report fbdev_probe(struct arena *arena, const char *path);

#endif
