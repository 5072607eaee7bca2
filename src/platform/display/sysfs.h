/* What the kernel says of screens in /sys and /proc. None of it needs privileges. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_SYSFS_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_SYSFS_H

#include "warpway/platform/display.h"

/* Reads a file's first line. If it cannot, the line is empty. */
void sysfs_read(const struct screen_config *config, const char *path, char *line, int size);

bool sysfs_lid_is_shut(const struct screen_config *config);

/* What is behind a framebuffer device. */
enum fbdev_backing {
    FBDEV_IDLE_CARD,      /* A DRM card with nothing connected. */
    FBDEV_UNCERTAIN_CARD, /* One that cannot tell, as with composite. */
    FBDEV_CONNECTED_CARD,
    FBDEV_NO_CARD, /* A driver of its own, such as fbtft or efifb. */
};

/* The node is such as "fb0". */
enum fbdev_backing sysfs_fbdev_backing(const struct screen_config *config, const char *node);

#endif
