/* The scaler's private state. Outside rotate.c, "the picture" means the rotated picture. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_SCALER_H
#define WARPWAY_SRC_ENGINE_SCALE_SCALER_H

#include "kernels.h"
#include "stream_probe.h"

enum { BAND_ROWS = PIXELS_PER_CACHE_LINE }; /* So that rotation reads each cache line once. */

struct scaler {
    struct blitter blitter;
    const struct scale_kernels *kernels;
    struct fit fit; /* The tables and row borders are valid for this fit and format. */
    struct pixel_format format;
    struct tap *columns, *rows; /* One tap per column and row of fit.area. */
    bool mixes_columns, mixes_rows;
    int pixel_bytes; /* In a stretched row: the screen's own, if nothing is mixed. */
    enum shuffle shuffle;
    struct shuffle_line *shuffles; /* For each cache line of a stretched row. */
    uint16_t *column_lists;        /* Room for a pixel_list of each weight. */
    uint32_t *band;                /* A few rows of the picture. */
    uint8_t *packed;               /* One row, in the screen's format. */
    /* These are laid out like a row of the screen. */
    uint8_t *stretched[2], *mixed, *zeros, *opaque_black;
    struct stream_probe probe;
    unsigned run;
    struct size probed_size; /* Of the patch that the probe times. */
};

/* Whether rows at this place and pitch should be written with streaming stores. */
static inline bool scaler_streams_to(const struct scaler *scaler, const void *pixels, int pitch)
{
    return scaler->probe.streams && scaler->kernels->stream &&
           ((uintptr_t)pixels | (uintptr_t)pitch) % CACHE_LINE_BYTES == 0;
}

bool fits_match(const struct fit *a, const struct fit *b);
/* The screen area that a patch affects. */
struct rect patch_reach(const struct fit *fit, const struct picture *picture,
                        const struct patch *patch);

/* Where a patch lies in the rotated picture. */
struct rect rotate_patch(const struct picture *picture, const struct patch *patch,
                         enum rotation rotation);
/* Fills dst with the part of the rotated picture whose top left is corner. */
void rotate_picture(const struct scale_kernels *kernels, struct image dst, struct point corner,
                    const struct picture *picture, enum rotation rotation);

void taps_plan(struct tap *taps, int count, int source_count, enum filter filter,
               bool has_scanlines);
/* Fills in the tables for the quickest shuffle that can stretch a row by these taps, if any can. */
enum shuffle shuffles_plan(struct shuffle_line *lines, const struct tap *taps,
                           const struct fit *fit, int pixel_bytes, bool mixes);

void resample_create(struct scaler *scaler, struct arena *arena);
void resample_plan(struct scaler *scaler); /* After a change of fit, format or kernels. */
/* Draws an area of the screen, a row at a time. The area must start on a cache line, and end on one
 * or at the screen's edge. */
void resample(const struct scaler *scaler, const struct picture *picture,
              const struct screen_buffer *buffer, struct rect area);

#endif
