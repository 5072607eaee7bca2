#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DRM_MASTER_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DRM_MASTER_H

#include "warpway/base.h"

/* Names the program that is master of a card, as well as can be told, and how to get past it. */
void drm_master_explain(const char *device, struct error *err);

#endif
