/* DRM modes: their properties, and which one to use. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DRM_MODE_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DRM_MODE_H

#include "warpway/platform/display.h"

#include <xf86drmMode.h>

static inline struct size drm_mode_size(const drmModeModeInfo *mode)
{
    return (struct size){ mode->hdisplay, mode->vdisplay };
}

int64_t drm_mode_refresh_ns(const drmModeModeInfo *mode);  /* Of a field, if it is interlaced. */
int64_t drm_mode_blanking_ns(const drmModeModeInfo *mode); /* Vertical. */
struct mode_request drm_mode_describe(const drmModeModeInfo *mode);
bool drm_modes_match(const drmModeModeInfo *a, const drmModeModeInfo *b);
bool drm_mode_satisfies(const drmModeModeInfo *mode, struct mode_request request);
/* Sorts best first. `current` is the mode on screen now, or NULL. */
void drm_modes_sort(drmModeModeInfo *modes, int count, const drmModeModeInfo *current,
                    struct mode_request request);
/* A mode of the same aspect ratio with at most half the pixels, in which a game loses no detail; or
 * { 0 }. */
drmModeModeInfo drm_smaller_mode(const drmModeModeInfo *full, const drmModeModeInfo *modes,
                                 int count, bool takes_any_size);
enum aspect drm_mode_aspect(struct size mode, uint32_t connector_type, bool has_known_size);

#endif
