/* The scaler's pixel loops. Plain C defines the picture; the other sets only make it faster. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_KERNELS_H
#define WARPWAY_SRC_ENGINE_SCALE_KERNELS_H

#include "warpway/engine/blit/kernels.h"
#include "warpway/engine/scale.h"

enum { CACHE_LINE_BYTES = PIXELS_PER_CACHE_LINE * sizeof(uint32_t) };

/* A pixel or row of the screen is a mix of two neighbours in the picture, in quarters, and
 * rounded up. Two means, each rounded up as pavgb does, give exactly that. */
enum { WEIGHT_BITS = 2, WEIGHT_ONE = 1 << WEIGHT_BITS };

struct tap {
    uint16_t index;        /* Of the first neighbour. */
    uint8_t first, second; /* Their weights. What they lack of WEIGHT_ONE is a scanline's black. */
};

/* Equal rows of whole cache lines, one under the other. */
enum { COPIES_MAX = 4 };

struct lines {
    uint8_t *pixels;
    ptrdiff_t pitch;
    int count, copies;
    bool streams; /* Past the cache. Then the lines must be aligned. */
};

/* A byte shuffle makes 16 bytes of a stretched row from a window of 16 in the picture's. Where one
 * window does not reach, as in shrinking, the wide kinds make 8 bytes from each of two. */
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

/* W and h measure the source. With a dst_stride of 0 it only widens a row. */
typedef void upscale_kernel(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                            ptrdiff_t src_stride, int w, int h, int factor);

struct scale_kernels {
    blit_kernel *copy;
    upscale_kernel *upscale;
    /* The same, past the cache, into whole cache lines; or NULL. End with finish_streaming. */
    upscale_kernel *stream;
    void (*finish_streaming)(void);
    blit_kernel *mirror;     /* Left to right. */
    blit_kernel *transpose;  /* W and h measure the source. */
    shuffle_kernel *shuffle; /* Or NULL. */
    stretch_kernel *stretch; /* Where no shuffle serves; or NULL. */
    write_kernel *write;
    mix_kernel *mix;
    pack_kernel *pack;
};

const struct scale_kernels *scale_kernels_for(enum simd_level level); /* It must be usable. */
extern const struct scale_kernels scale_kernels_scalar, scale_kernels_sse2, scale_kernels_ssse3,
    scale_kernels_avx2, scale_kernels_neon;

/* A faster set leaves odd ends, and what it cannot better, to a slower one. */
blit_kernel mirror_scalar, transpose_scalar;
pack_kernel pack_scalar, pack_sse2, pack_ssse3;
shuffle_kernel shuffle_ssse3;
stretch_kernel stretch_sse2;
void finish_streaming_sse2(void);

/* Plain C stretches a row without a branch. It gives every pixel, of any size, its first neighbour.
 * Then it goes back to those that mix, which are listed by their second neighbour's weight. */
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
