/* Ranks DRM modes, and works out their refresh rate and aspect ratio. */
#include "drm_mode.h"

#include "warpway/world/game.h"

#include <stdlib.h>

enum {
    SLOWEST_PLAYABLE_HZ = 49,
    LARGEST_PLAYABLE_PIXELS = 1920 * 1200,
    SMALLEST_PLAYABLE_PIXELS = 320 * 240,
    RATE_TOLERANCE_MILLIHERTZ = 600, /* "75" must find 74.48, and "60" must not find 59. */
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
    if (mode->vscan > 1)
        ns *= mode->vscan;
    /* SPI panels have no timings, and make up a clock of 1 kHz. */
    return ns >= NS_PER_MS && ns <= NS_PER_SECOND / 10 ? ns : NS_PER_SECOND / 60;
}

int64_t drm_mode_blanking_ns(const drmModeModeInfo *mode)
{
    const int lines = mode->vtotal - mode->vdisplay;
    return lines > 0 ? drm_mode_refresh_ns(mode) * lines / mode->vtotal : 0;
}

struct mode_request drm_mode_describe(const drmModeModeInfo *mode)
{
    return (struct mode_request){ drm_mode_size(mode),
                                  (int)(1000 * NS_PER_SECOND / drm_mode_refresh_ns(mode)),
                                  mode->flags & DRM_MODE_FLAG_INTERLACE };
}

static int rate_error(const drmModeModeInfo *mode, struct mode_request request)
{
    return request.millihertz > 0 ? abs(drm_mode_describe(mode).millihertz - request.millihertz)
                                  : 0;
}

bool drm_mode_satisfies(const drmModeModeInfo *mode, struct mode_request request)
{
    return request.size.w == 0 ||
           (mode->hdisplay == request.size.w && mode->vdisplay == request.size.h &&
            (!request.is_interlaced || mode->flags & DRM_MODE_FLAG_INTERLACE) &&
            rate_error(mode, request) <= RATE_TOLERANCE_MILLIHERTZ);
}

struct preferences {
    struct mode_request request;
    const drmModeModeInfo *current;
    drmModeModeInfo native; /* A preferred mode, or { 0 }. */
};

bool drm_modes_match(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return a->hdisplay == b->hdisplay && a->vdisplay == b->vdisplay && a->htotal == b->htotal &&
           a->clock == b->clock && a->flags == b->flags;
}

static bool has_resolution_of(const drmModeModeInfo *mode, const drmModeModeInfo *other)
{
    return other && mode->hdisplay == other->hdisplay && mode->vdisplay == other->vdisplay &&
           !((mode->flags ^ other->flags) & DRM_MODE_FLAG_INTERLACE);
}

static bool has_aspect_of(const drmModeModeInfo *mode, struct size native)
{
    const int64_t width = (int64_t)mode->hdisplay * native.h;
    return llabs(width - (int64_t)mode->vdisplay * native.w) <= width / 100;
}

enum { CRITERION_COUNT = 15 };
struct mode_score {
    int criteria[CRITERION_COUNT]; /* Higher is better. Compared in order, like a sort key. */
};

static struct mode_score score_mode(const drmModeModeInfo *mode,
                                    const struct preferences *preferences)
{
    const int64_t refresh_ns = drm_mode_refresh_ns(mode),
                  area = (int64_t)mode->hdisplay * mode->vdisplay;
    const int hundreds = (int)(area / 100);
    const bool is_requested = drm_mode_satisfies(mode, preferences->request);
    const bool is_progressive = !(mode->flags & DRM_MODE_FLAG_INTERLACE);
    const bool is_fast = refresh_ns <= NS_PER_SECOND / SLOWEST_PLAYABLE_HZ;
    const bool is_huge = area > LARGEST_PLAYABLE_PIXELS;
    return (struct mode_score){ {
        is_requested,
        is_requested && preferences->request.millihertz > 0 && is_progressive,
        is_requested ? -rate_error(mode, preferences->request) / 10 : 0,
        is_fast && !is_huge && area >= SMALLEST_PLAYABLE_PIXELS,
        is_fast,
        /* A mode set with video= was chosen on purpose, so keep it. */
        (mode->type & DRM_MODE_TYPE_USERDEF) != 0,
        /* Otherwise keep only the size: many TVs start at 50 Hz but also have 60. */
        has_resolution_of(mode, preferences->current),
        has_resolution_of(mode, &preferences->native),
        refreshes_per_tick(refresh_ns) > 0,
        preferences->current && drm_modes_match(mode, preferences->current),
        (mode->type & DRM_MODE_TYPE_PREFERRED) != 0,
        is_progressive,
        has_aspect_of(mode, drm_mode_size(&preferences->native)),
        is_huge ? -hundreds : hundreds,
        -abs(drm_mode_describe(mode).millihertz - 60000),
    } };
}

static int compare_modes(const void *first, const void *second, void *preferences)
{
    const struct mode_score a = score_mode(first, preferences), b = score_mode(second, preferences);
    for (int i = 0; i < CRITERION_COUNT; i++) {
        if (a.criteria[i] != b.criteria[i])
            return a.criteria[i] > b.criteria[i] ? -1 : 1;
    }
    return 0;
}

void drm_modes_sort(drmModeModeInfo *modes, int count, const drmModeModeInfo *current,
                    struct mode_request request)
{
    struct preferences preferences = { .request = request, .current = current };
    for (int i = count - 1; i >= 0; i--) {
        if (modes[i].type & DRM_MODE_TYPE_PREFERRED)
            preferences.native = modes[i];
    }
    qsort_r(modes, (size_t)count, sizeof *modes, compare_modes, &preferences);
}

static int pixels_in(const drmModeModeInfo *mode)
{
    return mode->hdisplay * mode->vdisplay;
}

static bool is_small_enough(const drmModeModeInfo *mode, const drmModeModeInfo *full)
{
    return pixels_in(mode) <= pixels_in(full) / 2 && mode->vdisplay >= PICTURE_HEIGHT &&
           has_aspect_of(mode, drm_mode_size(full)) && !(mode->flags & DRM_MODE_FLAG_INTERLACE) &&
           refreshes_per_tick(drm_mode_refresh_ns(mode)) == 1;
}

drmModeModeInfo drm_smaller_mode(const drmModeModeInfo *full, const drmModeModeInfo *modes,
                                 int count, bool takes_any_size)
{
    drmModeModeInfo best = { 0 };
    for (int i = 0; i < count; i++) {
        if (is_small_enough(&modes[i], full) && pixels_in(&modes[i]) > pixels_in(&best))
            best = modes[i];
    }
    /* Otherwise the picture's own height, or twice that. The driver wants an even width. */
    for (int height = 2 * PICTURE_HEIGHT; takes_any_size && pixels_in(&best) == 0 && height > 0;
         height -= PICTURE_HEIGHT) {
        drmModeModeInfo made = *full;
        made.hdisplay = (uint16_t)((full->hdisplay * height / full->vdisplay + 1) / 2 * 2);
        made.vdisplay = (uint16_t)height;
        made.type = 0;
        snprintf(made.name, sizeof made.name, "%dx%d", made.hdisplay, made.vdisplay);
        if (is_small_enough(&made, full))
            best = made;
    }
    return best;
}

/* Modes give no aspect ratio, but standard-definition TV modes are all meant for a 4:3 CRT. */
enum aspect drm_mode_aspect(struct size mode, uint32_t connector_type, bool has_known_size)
{
    const bool is_analogue_tv =
        connector_type == DRM_MODE_CONNECTOR_Composite || connector_type == DRM_MODE_CONNECTOR_TV ||
        connector_type == DRM_MODE_CONNECTOR_SVIDEO || connector_type == DRM_MODE_CONNECTOR_9PinDIN;
    const bool is_tv_mode = (mode.w == 720 || mode.w == 1440 || mode.w == 2880) &&
                            (mode.h == 240 || mode.h == 288 || mode.h == 480 || mode.h == 576);
    if (is_analogue_tv || is_tv_mode)
        return ASPECT_4_3;
    /* A bar-type LCD has a mode like a CRT's 2560x240, but reports its physical size. */
    return has_known_size ? ASPECT_SQUARE_PIXELS : ASPECT_AUTO;
}
