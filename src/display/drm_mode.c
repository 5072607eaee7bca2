#include "drm_output.h"

#include "warpway/display.h"

enum {
    SLOWEST_PLAYABLE_HZ = 49,
    LARGEST_PLAYABLE_PIXELS = 1920 * 1200,
    SMALLEST_PLAYABLE_WIDTH = 480,
    SMALLEST_PLAYABLE_HEIGHT = 360
};

int64_t drm_mode_refresh_ns(const drmModeModeInfo *mode)
{
    if (mode->clock == 0 || mode->htotal == 0 || mode->vtotal == 0)
        return NS_PER_SECOND / 60;
    int64_t ns = (int64_t)mode->htotal * mode->vtotal * NS_PER_MS / mode->clock; /* In kHz. */
    if (mode->flags & DRM_MODE_FLAG_INTERLACE)
        ns /= 2;
    if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
        ns *= 2;
    return ns > 0 ? ns : 1;
}

static bool has_size(const drmModeModeInfo *mode, struct size size)
{
    return mode->hdisplay == size.w && mode->vdisplay == size.h;
}

int drm_mode_score(const drmModeModeInfo *mode, const drmModeModeInfo *current, struct size wanted)
{
    if (wanted.w > 0 && !has_size(mode, wanted))
        return 0;
    const int64_t refresh_ns = drm_mode_refresh_ns(mode);
    const int pixels = mode->hdisplay * mode->vdisplay;
    const bool is_playable =
        refresh_ns <= NS_PER_SECOND / SLOWEST_PLAYABLE_HZ && pixels <= LARGEST_PLAYABLE_PIXELS &&
        mode->hdisplay >= SMALLEST_PLAYABLE_WIDTH && mode->vdisplay >= SMALLEST_PLAYABLE_HEIGHT;
    /* Owners choose the console's mode on purpose, with video=, and expect it kept. */
    const bool is_current = current &&
                            has_size(mode, (struct size){ current->hdisplay, current->vdisplay }) &&
                            mode->clock == current->clock && mode->flags == current->flags;
    const bool is_preferred = mode->type & DRM_MODE_TYPE_PREFERRED;
    const bool is_progressive = !(mode->flags & DRM_MODE_FLAG_INTERLACE);
    const bool is_smooth = refreshes_per_tick(refresh_ns) > 0;

    enum { AREA_BITS = 20 }; /* Each wish outweighs all that follow it. */
    const int wishes =
        is_playable << 4 | is_current << 3 | is_preferred << 2 | is_smooth << 1 | is_progressive;
    return (wishes << AREA_BITS) + clamp_int(pixels / 64, 1, (1 << AREA_BITS) - 1);
}
