/* DRM devices ("cards"), their properties and their connectors. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DRM_CARD_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DRM_CARD_H

#include "warpway/platform/display.h"

#include <xf86drmMode.h>

struct drm_card {
    int fd;
    char path[128], driver[32];
    drmModeRes *resources; /* NULL unless it can drive a screen from dumb buffers. */
};

/* Opening makes us DRM master if there is none, so close an unwanted card promptly. */
bool drm_card_open(const char *path, struct drm_card *card, struct error *err);
void drm_card_close(struct drm_card *card);

struct drm_property {
    uint32_t id; /* 0 if the object has none of that name. */
    uint64_t value;
};

struct drm_property drm_property_find(int fd, uint32_t object, const char *name);
/* The value of an enum property's entry of that name, or -1. */
int64_t drm_property_choice(int fd, uint32_t property, const char *name);

void drm_connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_SIZE]);
bool drm_connector_is_panel(const drmModeConnector *connector); /* Built in, as a laptop's is. */
int drm_connector_turns(int fd, uint32_t connector); /* Clockwise, from "panel orientation". */
/* Best first, in place. */
void drm_connector_sort_modes(int fd, drmModeConnector *connector, struct mode_request request);
/* Its current CRTC, or 0. */
uint32_t drm_connector_crtc(int fd, const drmModeConnector *connector);

#endif
