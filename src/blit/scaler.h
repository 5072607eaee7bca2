/* The scaler's parts. Past turn.c, "the picture" means the picture once it is turned. */
#ifndef WARPWAY_SCALER_H
#define WARPWAY_SCALER_H

#include "kernels.h"
#include "store_trial.h"

enum { CACHE_LINE_BYTES = PIXELS_PER_CACHE_LINE * sizeof(uint32_t) };
enum { BAND_ROWS = PIXELS_PER_CACHE_LINE }; /* So that turning reads each cache line once. */
enum { BAND_PIXELS = BAND_ROWS * PICTURE_SIDE_MAX + 1 + STRETCH_OVERREAD };

struct scaler {
    struct blitter blitter;
    struct fit fit;             /* What the taps and the black ends of the rows are for. */
    struct tap *columns, *rows; /* For each of the fit's area. */
    uint32_t *band;             /* A few rows of the picture. */
    /* These are laid out like a row of the screen. */
    uint32_t *stretched[2], *mixed;
    uint8_t *packed;
    struct store_trial trial;
    struct size tried; /* Of the patch that the trial times. */
};

/* Writes to a screen's buffer, with the kind of store that suits it. Dst is factor times the size
 * of src. */
static inline void scaler_write(const struct scaler *scaler, struct image dst, struct image src,
                                int factor)
{
    const bool is_whole_lines = (uintptr_t)dst.pixels % CACHE_LINE_BYTES == 0 &&
                                (dst.w | dst.stride) % PIXELS_PER_CACHE_LINE == 0;
    const struct kernels *kernels = scaler->blitter.kernels;
    (kernels->stream && scaler->trial.streams && is_whole_lines
         ? kernels->stream
         : kernels->upscale)(dst.pixels, dst.stride, src.pixels, src.stride, src.w, src.h, factor);
}

/* Where a patch lies in the turned picture. */
struct rect turn_patch(const struct picture *picture, const struct patch *patch,
                       enum rotation rotation);
/* Fills dst with the part of the turned picture that has this corner. */
void turn_picture(const struct kernels *kernels, struct image dst, struct point corner,
                  const struct picture *picture, enum rotation rotation);

void taps_plan(struct tap *taps, int count, int source_count, bool has_scanlines);

/* Draws an area of the screen, a row at a time, by the scaler's fit. */
void resample(struct scaler *scaler, const struct picture *picture,
              const struct screen_buffer *buffer, struct rect area);

#endif
