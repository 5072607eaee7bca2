/* Finds the damaged parts of a screen buffer, and redraws them by the fastest path. */
#include "scaler.h"

#include <assert.h>
#include <string.h>

const struct scale_kernels *scale_kernels_for(enum simd_level level)
{
    static const struct scale_kernels *const sets[SIMD_LEVEL_COUNT] = {
        [SIMD_SCALAR] = &scale_kernels_scalar,
#if defined(__x86_64__) || defined(__i386__)
        [SIMD_SSE2] = &scale_kernels_sse2,
        [SIMD_SSSE3] = &scale_kernels_ssse3,
        [SIMD_AVX2] = &scale_kernels_avx2,
#elif defined(__aarch64__) || defined(HAVE_NEON)
        [SIMD_NEON] = &scale_kernels_neon,
#endif
    };
    return sets[level];
}

struct scaler *scaler_create(struct arena *arena, enum simd_level level)
{
    struct scaler *scaler = ARENA_NEW(arena, struct scaler, 1);
    scaler->blitter = blitter_for(level);
    scaler->kernels = scale_kernels_for(level);
    resample_create(scaler, arena);
    return scaler;
}

void scaler_set_run(struct scaler *scaler, unsigned run)
{
    if (run != scaler->run)
        scaler->probe = (struct stream_probe){ 0 };
    scaler->run = run;
}

void scaler_set_simd(struct scaler *scaler, enum simd_level level)
{
    if (level == scaler->blitter.level)
        return;
    scaler->blitter = blitter_for(level);
    scaler->kernels = scale_kernels_for(level);
    scaler->fit = (struct fit){ 0 };
}

static void adopt_fit(struct scaler *scaler, struct fit fit, struct pixel_format format)
{
    if (fits_match(&fit, &scaler->fit) && format_is(format, scaler->format))
        return;
    assert(fit.screen.w <= SCREEN_SIDE_MAX && fit.screen.h <= SCREEN_SIDE_MAX);
    scaler->fit = fit;
    scaler->format = format;
    scaler->probed_size = (struct size){ 0, 0 };
    resample_plan(scaler);
}

/* The integer factor if patches can be upscaled straight into this buffer; otherwise 0. */
static int direct_factor(const struct fit *fit, const struct screen_buffer *buffer)
{
    const int factor = fit->area.w / fit->rotated.w;
    const bool is_direct = fit->rotation == ROTATION_0 && fit_only_repeats(*fit) &&
                           fit->area.h == factor * fit->rotated.h &&
                           format_is(buffer->format, FORMAT_XRGB8888) && buffer->pitch % 4 == 0;
    return is_direct ? factor : 0;
}

static struct image image_of(const struct screen_buffer *buffer)
{
    return (struct image){ buffer->pixels, buffer->size.w, buffer->size.h, buffer->pitch / 4 };
}

static void upscale_patch(const struct scaler *scaler, const struct patch *patch,
                          const struct screen_buffer *buffer, int factor)
{
    const struct rect area = { scaler->fit.area.x + patch->at.x * factor,
                               scaler->fit.area.y + patch->at.y * factor, patch->image.w * factor,
                               patch->image.h * factor };
    const struct image dst = image_part(image_of(buffer), area), src = patch->image;
    const struct scale_kernels *kernels = scaler->kernels;
    const bool streams =
        scaler_streams_to(scaler, dst.pixels, buffer->pitch) && dst.w % PIXELS_PER_CACHE_LINE == 0;
    (streams ? kernels->stream : kernels->upscale)(dst.pixels, dst.stride, src.pixels, src.stride,
                                                   src.w, src.h, factor);
}

/* The screen area that a patch affects, widened to whole cache lines. */
static struct rect damage_rect(const struct fit *fit, const struct picture *picture,
                               const struct patch *patch, struct pixel_format format)
{
    const struct rect reach = patch_reach(fit, picture, patch);
    const struct size line = { format.bytes == 3 ? CACHE_LINE_BYTES
                                                 : CACHE_LINE_BYTES / format.bytes,
                               1 };
    return rect_intersect(rect_pixels(rect_cells(reach, line), line),
                          (struct rect){ 0, 0, fit->screen.w, fit->screen.h });
}

/* Must be fast: a level's second frame does this for the second buffer, and still has to make its
 * flip. */
static void draw_whole_screen(struct scaler *scaler, const struct picture *picture,
                              const struct screen_buffer *buffer)
{
    const struct rect screen = { 0, 0, buffer->size.w, buffer->size.h };
    const int factor = direct_factor(&scaler->fit, buffer);
    if (factor == 0) {
        resample(scaler, picture, buffer, screen);
        return;
    }
    struct rect borders[4];
    const int count = rect_subtract(screen, scaler->fit.area, borders);
    for (int i = 0; i < count; i++)
        blit_fill(&scaler->blitter, image_of(buffer), borders[i], 0);
    for (int i = 0; i < picture->patch_count; i++) {
        if (!picture->patches[i].is_inside_another)
            upscale_patch(scaler, &picture->patches[i], buffer, factor);
    }
}

static void redraw_all(struct scaler *scaler, const struct picture *picture,
                       struct screen_buffer *buffer)
{
    draw_whole_screen(scaler, picture, buffer);
    buffer->held.picture_id = picture->id;
    buffer->held.fit = scaler->fit;
    for (int i = 0; i < picture->patch_count; i++)
        buffer->held.versions[i] = picture->patches[i].version;
    for (int i = picture->patch_count; i < PATCH_MAX; i++)
        buffer->held.versions[i] = 0;
}

static void draw_patch(struct scaler *scaler, const struct picture *picture,
                       const struct patch *patch, const struct screen_buffer *buffer)
{
    const struct fit *fit = &scaler->fit;
    const int factor = direct_factor(fit, buffer);
    if (factor > 0)
        upscale_patch(scaler, patch, buffer, factor);
    else
        resample(scaler, picture, buffer, damage_rect(fit, picture, patch, buffer->format));
}

/* The first patch is the view, which is most of the work, and the same work in every frame. */
static void draw_first_patch(struct scaler *scaler, const struct picture *picture,
                             const struct screen_buffer *buffer)
{
    const struct size size = rect_size(image_bounds(picture->patches[0].image));
    if (!sizes_match(size, scaler->probed_size))
        scaler->probe = (struct stream_probe){ 0 };
    scaler->probed_size = size;
    const bool is_timed = scaler->kernels->stream && !stream_probe_is_over(&scaler->probe);
    const int64_t start_ns = is_timed ? clock_now_ns() : 0;
    draw_patch(scaler, picture, &picture->patches[0], buffer);
    if (is_timed)
        stream_probe_note(&scaler->probe, clock_now_ns() - start_ns);
}

void scaler_present(struct scaler *scaler, const struct picture *picture, struct fit fit,
                    struct screen_buffer *buffer)
{
    assert(sizes_match(fit.screen, buffer->size));
    adopt_fit(scaler, fit, buffer->format);
    if (buffer->held.picture_id != picture->id || !fits_match(&fit, &buffer->held.fit))
        redraw_all(scaler, picture, buffer);

    for (int i = 0; i < picture->patch_count; i++) {
        const struct patch *patch = &picture->patches[i];
        if (buffer->held.versions[i] == patch->version)
            continue;
        buffer->held.versions[i] = patch->version;
        if (i == 0)
            draw_first_patch(scaler, picture, buffer);
        else
            draw_patch(scaler, picture, patch, buffer);
    }
    if (scaler->kernels->stream)
        scaler->kernels->finish_streaming();
}

int64_t scaler_time_view(struct scaler *scaler, const struct picture *picture, struct fit fit,
                         struct screen_buffer *buffer)
{
    enum { TRIES = 3 };
    adopt_fit(scaler, fit, buffer->format);
    int64_t best_ns = INT64_MAX;
    for (int i = 0; i < TRIES; i++) {
        const int64_t start_ns = clock_thread_ns();
        draw_patch(scaler, picture, &picture->patches[0], buffer);
        best_ns = min_ns(best_ns, clock_thread_ns() - start_ns);
    }
    if (scaler->kernels->stream)
        scaler->kernels->finish_streaming();
    memset(&buffer->held, 0, sizeof buffer->held);
    return best_ns;
}

bool scaler_streams(const struct scaler *scaler)
{
    return scaler->probe.streams;
}
