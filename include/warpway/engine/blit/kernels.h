/* The blit kernels. Plain C is the reference; the SIMD versions must give the same pixels. */
#ifndef WARPWAY_ENGINE_BLIT_KERNELS_H
#define WARPWAY_ENGINE_BLIT_KERNELS_H

#include "warpway/engine/blit.h"

#include <string.h>

/* Areas are already clipped, may have any size and alignment, and do not overlap. Strides are in
 * pixels. */
typedef void blit_kernel(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                         ptrdiff_t src_stride, int w, int h);

struct blit_kernels {
    blit_kernel *ops[BLIT_OP_COUNT];
    void (*fill)(uint32_t *dst, ptrdiff_t stride, uint32_t colour, int w, int h);
};

extern const struct blit_kernels blit_kernels_scalar, blit_kernels_sse2, blit_kernels_avx2,
    blit_kernels_neon;

#define RED_BLUE UINT32_C(0x00ff00ff)
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef void row_combiner(uint32_t *restrict dst, const uint32_t *restrict src, int w);

ALWAYS_INLINE void combine_strip(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                 ptrdiff_t src_stride, int w, int h, row_combiner *combine)
{
    for (; h > 0; h--, dst += dst_stride, src += src_stride)
        combine(dst, src, w);
}

/* Sprites are narrow, so splitting each row into vectors would cost as much as drawing it. Instead
 * the area is split once, into vertical strips of constant width whose row loops unroll. */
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

/* Defines a kernel from the including file's combine_row and a function that combines pixels. */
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

/* Hardware prefetch covers the rest of a row, but not the start of a later one. */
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

#endif
