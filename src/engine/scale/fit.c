/* Computes where a picture goes on a screen. All but fit_room work in unrotated screen
 * coordinates. */
#include "warpway/engine/scale.h"

#include <stdlib.h>

enum {
    WHOLE_FILL_PERCENT = 75,
    UPRIGHT_WHOLE_FILL_PERCENT = 95, /* A screen mounted in portrait is meant to be filled. */
    DISTORTION_MAX_PERCENT = 5,
};

static int scale_int(int value, int64_t numerator, int64_t denominator)
{
    return (int)((value * numerator + denominator / 2) / denominator);
}

static struct size rotate_size(struct size size, enum rotation rotation)
{
    const bool is_sideways = rotation == ROTATION_90 || rotation == ROTATION_270;
    return is_sideways ? (struct size){ size.h, size.w } : size;
}

static bool is_tv_mode(struct size screen)
{
    const bool has_half_the_lines = screen.h >= 192 && screen.h <= 288 && screen.w >= 2 * screen.h;
    return has_half_the_lines || (screen.w == 720 && (screen.h == 480 || screen.h == 576));
}

/* The pixel aspect ratio. */
static struct size pixel_aspect(struct size screen, enum aspect aspect)
{
    static const struct size ratios[ASPECT_COUNT] = {
        [ASPECT_4_3] = { 4, 3 },
        [ASPECT_5_4] = { 5, 4 },
        [ASPECT_16_10] = { 16, 10 },
        [ASPECT_16_9] = { 16, 9 },
    };
    const struct size ratio =
        ratios[aspect == ASPECT_AUTO && is_tv_mode(screen) ? ASPECT_4_3 : aspect];
    return ratio.w > 0 ? (struct size){ ratio.w * screen.h, ratio.h * screen.w }
                       : (struct size){ 1, 1 };
}

static struct size safe_size(struct size screen, int percent)
{
    return (struct size){ screen.w - 2 * (screen.w * percent / 100),
                          screen.h - 2 * (screen.h * percent / 100) };
}

/* The largest size that fits and keeps the aspect ratio. */
static struct size fitted_size(struct size picture, struct size pixel, struct size space)
{
    const int64_t across = (int64_t)picture.w * pixel.h, down = (int64_t)picture.h * pixel.w;
    if (space.h * across <= space.w * down)
        return (struct size){ max_int(1, scale_int(space.h, across, down)), space.h };
    return (struct size){ space.w, max_int(1, scale_int(space.w, down, across)) };
}

/* The largest integer-scaled size, or 0x0. With non-square pixels, only the height may be an exact
 * multiple. */
static struct size integer_scaled_size(struct size picture, struct size pixel, struct size space,
                                       int factor_max)
{
    const int largest = space.h / picture.h;
    for (int factor = factor_max > 0 ? min_int(factor_max, largest) : largest; factor > 0;
         factor--) {
        const int true_w = scale_int(picture.w * factor, pixel.h, pixel.w);
        const int whole_w = scale_int(true_w, 1, picture.w) * picture.w;
        const bool is_near = abs(whole_w - true_w) * 100 <= true_w * DISTORTION_MAX_PERCENT;
        const int w = is_near ? whole_w : true_w;
        if (w > 0 && w <= space.w)
            return (struct size){ w, picture.h * factor };
    }
    return (struct size){ 0, 0 };
}

static struct size scaled_size(struct size picture, struct size screen,
                               struct scaling_options scaling_options)
{
    const struct size rotated = rotate_size(picture, scaling_options.rotation),
                      pixel = pixel_aspect(screen, scaling_options.aspect),
                      space = safe_size(screen, scaling_options.safe_area),
                      whole =
                          integer_scaled_size(rotated, pixel, space, scaling_options.factor_max);
    const struct size seen = rotate_size(screen, scaling_options.rotation);
    const bool is_upright = picture.h >= picture.w && seen.h >= seen.w;
    const bool is_whole_good =
        whole.w % rotated.w == 0 &&
        rect_fills(rect_at((struct point){ 0, 0 }, whole), space,
                   is_upright ? UPRIGHT_WHOLE_FILL_PERCENT : WHOLE_FILL_PERCENT);
    const bool wants_whole = scaling_options.scaling == SCALING_WHOLE ||
                             (scaling_options.scaling == SCALING_AUTO && is_whole_good);
    return wants_whole && whole.w > 0 ? whole : fitted_size(rotated, pixel, space);
}

struct fit fit_picture(struct size picture, struct size screen,
                       struct scaling_options scaling_options)
{
    const struct size size = scaled_size(picture, screen, scaling_options),
                      rotated = rotate_size(picture, scaling_options.rotation);
    return (struct fit){
        .screen = screen,
        .area = { (screen.w - size.w) / 2, (screen.h - size.h) / 2, size.w, size.h },
        .rotated = rotated,
        .rotation =
            scaling_options.rotation == ROTATION_AUTO ? ROTATION_0 : scaling_options.rotation,
        .filter = scaling_options.scaling == SCALING_NEAREST ? FILTER_NEAREST : FILTER_SMOOTH,
        /* With fewer than two screen rows per picture row, scanlines would only cause banding. */
        .has_scanlines = scaling_options.has_scanlines && size.h >= 2 * rotated.h,
    };
}

struct size fit_room(struct size picture, struct size screen,
                     struct scaling_options scaling_options)
{
    const struct fit fit = fit_picture(picture, screen, scaling_options);
    const struct size space = safe_size(screen, scaling_options.safe_area);
    const struct size room = { space.w * fit.rotated.w / fit.area.w,
                               space.h * fit.rotated.h / fit.area.h };
    return rotate_size(room, fit.rotation);
}

struct size fit_scaled_size(struct fit fit, struct size part)
{
    part = rotate_size(part, fit.rotation);
    return (struct size){ part.w * fit.area.w / fit.rotated.w,
                          part.h * fit.area.h / fit.rotated.h };
}

bool fit_is_whole(struct fit fit)
{
    return fit.area.w % fit.rotated.w == 0 && fit.area.h % fit.rotated.h == 0;
}

bool fit_only_repeats(struct fit fit)
{
    return fit_is_whole(fit) && !fit.has_scanlines;
}

struct fit fit_unscaled(struct fit fit)
{
    return (struct fit){ .screen = fit.rotated,
                         .area = { 0, 0, fit.rotated.w, fit.rotated.h },
                         .rotated = fit.rotated,
                         .rotation = fit.rotation };
}

int scaler_factor(struct size picture, struct size screen)
{
    return min_int(screen.w / picture.w, screen.h / picture.h);
}
