/* Explains which other program owns a display device. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DRM_MASTER_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DRM_MASTER_H

#include "warpway/base.h"

/* Sets err to the likely DRM master of the device, and how to get it released. */
void drm_master_explain(const char *device, struct error *err);

#endif
