/* Device node helpers shared by the DRM and fbdev drivers. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DEVICE_NODE_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DEVICE_NODE_H

#include "warpway/platform/display.h"

#include <glob.h>

#define CARD_NODES "dri/card*"
#define FBDEV_NODES "fb[0-9]*"
#define NO_CARD                                                               \
    "there is no display card in /dev/dri; load its kernel driver (on a Pi, " \
    "dtoverlay=vc4-kms-v3d), and boot without 'nomodeset'"
#define NO_FBDEV "there is no framebuffer device such as /dev/fb0; try --display drm"

/* Node numbers have gaps, and change between boots. Call globfree even on an empty list. */
glob_t device_nodes_list(const struct screen_config *config, const char *pattern);
int device_node_open(const char *path, struct error *err); /* Returns -1 on failure. */
/* Calls on a removed device may still appear to succeed. */
bool device_node_is_removed(int fd);
/* `wanted` is a path, a link to it, its basename or the driver name; or NULL for any. */
bool device_node_is_named(const char *wanted, const char *path, const char *driver);

#endif
