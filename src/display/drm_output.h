/* The parts of the DRM display: choosing an output, its buffers, and committing them. */
#ifndef WARPWAY_DRM_OUTPUT_H
#define WARPWAY_DRM_OUTPUT_H

#include "warpway/blit.h"

#include <xf86drmMode.h>

enum { MODE_CHOICE_MAX = 4 };

struct drm_output {
    int fd;
    char path[64], driver[32];
    uint32_t connector, crtc;
    int crtc_index;
    bool is_surely_connected;
    drmModeModeInfo modes[MODE_CHOICE_MAX]; /* Best first, and all of one size. */
    int mode_count;
};

/* Tries every card. On success the caller owns fd, and is the card's master. */
bool drm_find_output(struct size wanted, struct drm_output *output, struct error *err);

int64_t drm_mode_refresh_ns(const drmModeModeInfo *mode);
/* Higher is better, and 0 is unusable. Current may be NULL. */
int drm_mode_score(const drmModeModeInfo *mode, const drmModeModeInfo *current, struct size wanted);

struct dumb_buffer {
    struct screen_buffer screen;
    uint32_t handle, framebuffer;
    size_t bytes;
};

bool dumb_buffer_create(int fd, struct size size, struct dumb_buffer *buffer, struct error *err);
void dumb_buffer_destroy(int fd, struct dumb_buffer *buffer); /* Accepts a half-made one. */

struct drm_atomic {
    uint32_t plane, framebuffer_property;
};

/* False if the driver has only the legacy calls. */
bool drm_atomic_start(const struct drm_output *output, struct drm_atomic *atomic);
/* These return 0 or a negative errno. */
int drm_atomic_set_mode(const struct drm_output *output, const struct drm_atomic *atomic,
                        const drmModeModeInfo *mode, uint32_t framebuffer);
int drm_atomic_flip(const struct drm_output *output, const struct drm_atomic *atomic,
                    uint32_t framebuffer, void *event_data);

#endif
