/* The pixel loops. Plain C defines the picture; the other sets only make it faster. */
#ifndef WARPWAY_KERNELS_H
#define WARPWAY_KERNELS_H

#include "warpway/blit.h"

#include <string.h>

/* Areas are already clipped, of any size and alignment, and do not overlap. */
typedef void blit_kernel(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                         ptrdiff_t src_stride, int w, int h);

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

struct kernels {
    blit_kernel *ops[BLIT_OP_COUNT];
    void (*fill)(uint32_t *dst, ptrdiff_t stride, uint32_t colour, int w, int h);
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

/* The scaler's kernels are in screen_SET.c. The faster sets leave their odd ends to plain C. */
blit_kernel mirror_scalar, mirror_sse2, mirror_avx2, mirror_neon;
blit_kernel transpose_scalar, transpose_sse2, transpose_avx2, transpose_neon;
shuffle_kernel shuffle_ssse3, shuffle_avx2, shuffle_neon;
stretch_kernel stretch_sse2;
write_kernel write_scalar, write_sse2, write_avx2, write_neon;
mix_kernel mix_scalar, mix_sse2, mix_avx2, mix_neon;
pack_kernel pack_scalar, pack_sse2, pack_ssse3, pack_avx2, pack_neon;

/* Plain C stretches a row without a branch. It gives every pixel, of any size, its first neighbour.
 * Then it goes back to those that mix, which are listed by their second neighbour's weight. */
struct pixel_list {
    uint16_t *xs;
    int count;
};

void pick_scalar(uint8_t *dst, const uint8_t *src, const struct tap *taps, int count, int bytes);
void blend_scalar(uint32_t *dst, const uint32_t *src, const struct tap *taps,
                  const struct pixel_list by_weight[WEIGHT_ONE]);
void finish_streaming_sse2(void);

extern const struct kernels kernels_scalar, kernels_sse2, kernels_ssse3, kernels_avx2, kernels_neon;

#define RED_BLUE UINT32_C(0x00ff00ff)
#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE bool format_is(struct pixel_format format, struct pixel_format other)
{
    return memcmp(&format, &other, sizeof format) == 0;
}

typedef void row_combiner(uint32_t *restrict dst, const uint32_t *restrict src, int w);

ALWAYS_INLINE void combine_strip(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                 ptrdiff_t src_stride, int w, int h, row_combiner *combine)
{
    for (; h > 0; h--, dst += dst_stride, src += src_stride)
        combine(dst, src, w);
}

/* Sprites are narrow, so deciding in every row how to cut it would cost as much as drawing it.
 * They are cut once, into upright strips whose widths are constants, and whose rows unroll. */
ALWAYS_INLINE void combine_area(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                ptrdiff_t src_stride, int w, int h, row_combiner *combine)
{
    enum { LINE = PIXELS_PER_CACHE_LINE };
    const ptrdiff_t bulk = w & -LINE, even = w & -4;
    for (int y = 0; bulk > 0 && y < h; y++) {
        for (ptrdiff_t x = 0; x < bulk; x += LINE)
            combine(dst + y * dst_stride + x, src + y * src_stride + x, LINE);
    }
    if (even - bulk == 12)
        combine_strip(dst + bulk, dst_stride, src + bulk, src_stride, 12, h, combine);
    else if (even - bulk == 8)
        combine_strip(dst + bulk, dst_stride, src + bulk, src_stride, 8, h, combine);
    else if (even - bulk == 4)
        combine_strip(dst + bulk, dst_stride, src + bulk, src_stride, 4, h, combine);
    for (ptrdiff_t x = even; x < w; x++)
        combine_strip(dst + x, dst_stride, src + x, src_stride, 1, h, combine);
}

/* Makes a kernel from a file's own combine_row loop and one rule for combining pixels. */
#define DEFINE_KERNEL(name, rule)                                                              \
    ALWAYS_INLINE void name##_row(uint32_t *restrict dst, const uint32_t *restrict src, int w) \
    {                                                                                          \
        combine_row(dst, src, w, rule);                                                        \
    }                                                                                          \
    static void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,                 \
                     ptrdiff_t src_stride, int w, int h)                                       \
    {                                                                                          \
        combine_area(dst, dst_stride, src, src_stride, w, h, name##_row);                      \
    }

/* Processors foresee the rest of a row, but not where a later one starts. */
ALWAYS_INLINE void prefetch_row_ahead(const uint32_t *dst, ptrdiff_t dst_stride,
                                      const uint32_t *src, ptrdiff_t src_stride, int rows_left)
{
    enum { ROWS_AHEAD = 6 };
    if (rows_left > ROWS_AHEAD) {
        __builtin_prefetch(dst + ROWS_AHEAD * dst_stride, 1);
        __builtin_prefetch(src + ROWS_AHEAD * src_stride);
    }
}

ALWAYS_INLINE void fill_pixels(uint32_t *dst, uint32_t colour, int count)
{
#pragma GCC unroll 4
    for (int x = 0; x < count; x++)
        dst[x] = colour;
}

ALWAYS_INLINE void widen_pixels(uint32_t *restrict dst, const uint32_t *restrict src, int count,
                                int factor)
{
    for (int x = 0; x < count; x++, dst += factor)
        fill_pixels(dst, src[x], factor);
}

typedef void row_widener(uint32_t *restrict dst, ptrdiff_t dst_stride, const uint32_t *restrict src,
                         int w, int factor);

/* Each row is widened again for every copy: reading it back from a screen buffer would crawl. */
ALWAYS_INLINE void widen_rows(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                              ptrdiff_t src_stride, int w, int h, int factor, row_widener *widen)
{
    const int copies = dst_stride == 0 ? 1 : factor;
    for (; h > 0; h--, src += src_stride) {
        for (int copy = 0; copy < copies; copy++, dst += dst_stride)
            widen(dst, dst_stride, src, w, factor);
    }
}

/* Makes an upscale kernel in which the common factors are constants, so that their loops unroll. */
#define DEFINE_UPSCALE(name, widen, copy)                                      \
    static void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, \
                     ptrdiff_t src_stride, int w, int h, int factor)           \
    {                                                                          \
        if (factor == 1)                                                       \
            copy(dst, dst_stride, src, src_stride, w, h);                      \
        else if (factor == 2)                                                  \
            widen_rows(dst, dst_stride, src, src_stride, w, h, 2, widen);      \
        else if (factor == 3)                                                  \
            widen_rows(dst, dst_stride, src, src_stride, w, h, 3, widen);      \
        else if (factor == 4)                                                  \
            widen_rows(dst, dst_stride, src, src_stride, w, h, 4, widen);      \
        else if (factor == 6)                                                  \
            widen_rows(dst, dst_stride, src, src_stride, w, h, 6, widen);      \
        else                                                                   \
            widen_rows(dst, dst_stride, src, src_stride, w, h, factor, widen); \
    }

/* Makes a plain and a streaming one from a file's own put_widened and copy. */
#define DEFINE_BOTH_UPSCALES(plain, streaming)                                                  \
    ALWAYS_INLINE void widen_plainly(uint32_t *restrict dst, ptrdiff_t dst_stride,              \
                                     const uint32_t *restrict src, int w, int factor)           \
    {                                                                                           \
        put_widened(dst, dst_stride, src, w, factor, false);                                    \
    }                                                                                           \
    ALWAYS_INLINE void widen_streaming(uint32_t *restrict dst, ptrdiff_t dst_stride,            \
                                       const uint32_t *restrict src, int w, int factor)         \
    {                                                                                           \
        put_widened(dst, dst_stride, src, w, factor, true);                                     \
    }                                                                                           \
    ALWAYS_INLINE void copy_streaming(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, \
                                      ptrdiff_t src_stride, int w, int h)                       \
    {                                                                                           \
        widen_rows(dst, dst_stride, src, src_stride, w, h, 1, widen_streaming);                 \
    }                                                                                           \
    DEFINE_UPSCALE(plain, widen_plainly, copy)                                                  \
    DEFINE_UPSCALE(streaming, widen_streaming, copy_streaming)

#endif
