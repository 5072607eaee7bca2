/* The scaler's kernels. Plain C is the reference; the SIMD versions must give the same pixels. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_KERNELS_H
#define WARPWAY_SRC_ENGINE_SCALE_KERNELS_H

#include "warpway/engine/blit/kernels.h"
#include "warpway/engine/scale.h"

enum { CACHE_LINE_BYTES = PIXELS_PER_CACHE_LINE * sizeof(uint32_t) };

/* A screen pixel or row blends two neighbours in the picture, with weights in quarters, rounded up.
 * Two averages, each rounded up as pavgb does, give exactly that. */
enum { WEIGHT_BITS = 2, WEIGHT_ONE = 1 << WEIGHT_BITS };

struct tap {
    uint16_t index;        /* Of the first neighbour. */
    uint8_t first, second; /* Weights. Any shortfall from WEIGHT_ONE is scanline black. */
};

/* A destination: `copies` identical consecutive rows, each of `count` cache lines. */
enum { COPIES_MAX = 4 };

struct lines {
    uint8_t *pixels;
    ptrdiff_t pitch;
    int count, copies;
    bool streams; /* Use non-temporal stores. The lines must then be aligned. */
};

/* A byte shuffle makes 16 bytes of a stretched row from a 16-byte window of the source row. Where
 * one window is not enough, as in downscaling, the wide kinds make 8 bytes from each of two. */
enum { WINDOW_BYTES = 16 };
enum shuffle { SHUFFLE_NONE, SHUFFLE_PICK, SHUFFLE_MIX, SHUFFLE_WIDE_PICK, SHUFFLE_WIDE_MIX };

struct shuffle_line {
    /* SHUFFLE_MIX gives mean(mean(pick 0, pick 1), pick 2). The wide kinds pick from window N with
     * mask N. To mix, they pick pairs of bytes, and mask 2 + N holds their weights. */
    _Alignas(32) uint8_t masks[4][CACHE_LINE_BYTES];
    uint16_t windows[2][CACHE_LINE_BYTES / WINDOW_BYTES]; /* Offsets in bytes. */
};

/* The two kinds that mix write only one copy, and do not stream. */
typedef void shuffle_kernel(const struct lines *dst, const uint8_t *src,
                            const struct shuffle_line *tables, enum shuffle shuffle);
typedef void stretch_kernel(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count);
/* These two read rows that are aligned to a cache line. Mix gives mean(mean(a, b), half). */
typedef void write_kernel(const struct lines *dst, const uint8_t *row);
typedef void mix_kernel(const struct lines *dst, const uint8_t *a, const uint8_t *b,
                        const uint8_t *half);
typedef void pack_kernel(uint8_t *dst, const uint32_t *src, struct pixel_format format, int count);

/* w and h are the source's. With a dst_stride of 0 it only widens one row. */
typedef void upscale_kernel(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                            ptrdiff_t src_stride, int w, int h, int factor);

struct scale_kernels {
    blit_kernel *copy;
    upscale_kernel *upscale;
    /* upscale with non-temporal stores, into whole cache lines; or NULL. Call finish_streaming
     * afterwards. */
    upscale_kernel *stream;
    void (*finish_streaming)(void);
    blit_kernel *mirror;     /* Left to right. */
    blit_kernel *transpose;  /* w and h are the source's. */
    shuffle_kernel *shuffle; /* Or NULL. */
    stretch_kernel *stretch; /* Used when no shuffle applies; or NULL. */
    write_kernel *write;
    mix_kernel *mix;
    pack_kernel *pack;
};

const struct scale_kernels *scale_kernels_for(enum simd_level level); /* It must be usable. */
extern const struct scale_kernels scale_kernels_scalar, scale_kernels_sse2, scale_kernels_ssse3,
    scale_kernels_avx2, scale_kernels_neon;

/* Faster kernel sets fall back on these for tails, and for cases that they cannot speed up. */
blit_kernel mirror_scalar, transpose_scalar;
pack_kernel pack_scalar, pack_sse2, pack_ssse3;
shuffle_kernel shuffle_ssse3;
stretch_kernel stretch_sse2;
void finish_streaming_sse2(void);

/* Plain C stretches a row without branches, in two passes. pick_scalar gives every pixel, in any
 * format, its first neighbour. blend_scalar then redoes the blended pixels, which are listed by
 * their second neighbour's weight. */
struct pixel_list {
    uint16_t *xs;
    int count;
};

void pick_scalar(uint8_t *dst, const uint8_t *src, const struct tap *taps, int count, int bytes);
void blend_scalar(uint32_t *dst, const uint32_t *src, const struct tap *taps,
                  const struct pixel_list by_weight[WEIGHT_ONE]);

ALWAYS_INLINE bool format_is(struct pixel_format format, struct pixel_format other)
{
    return memcmp(&format, &other, sizeof format) == 0;
}

#endif
