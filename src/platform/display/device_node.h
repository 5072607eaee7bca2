/* What cards and framebuffer devices have in common. */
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

/* Numbers have gaps, and change from boot to boot. The list needs globfree even if it is empty. */
glob_t device_nodes_list(const struct screen_config *config, const char *pattern);
int device_node_open(const char *path, struct error *err); /* Returns -1 on failure. */
/* The calls of a device that has gone may still pretend to work. */
bool device_node_is_removed(int fd);
/* Wanted is NULL for any, a path or a link to it, the last part of the path, or the driver. */
bool device_node_is_named(const char *wanted, const char *path, const char *driver);

#endif
