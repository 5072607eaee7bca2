/* The pixel loops. Plain C defines the picture; the other sets only make it faster. */
#ifndef WARPWAY_KERNELS_H
#define WARPWAY_KERNELS_H

#include "warpway/blit.h"

/* Areas are already clipped, of any size and alignment, and do not overlap. */
typedef void blit_kernel(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                         ptrdiff_t src_stride, int w, int h);

struct kernels {
    blit_kernel *ops[BLIT_OP_COUNT];
    void (*fill)(uint32_t *dst, ptrdiff_t stride, uint32_t colour, int w, int h);
    /* W and h measure the source. */
    void (*upscale)(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                    int w, int h, int factor);
};

extern const struct kernels kernels_scalar, kernels_sse2, kernels_avx2;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Makes a kernel from a file's own combine_row loop and one rule for combining pixels. */
#define DEFINE_KERNEL(name, combine)                                           \
    static void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, \
                     ptrdiff_t src_stride, int w, int h)                       \
    {                                                                          \
        for (; h > 0; h--, dst += dst_stride, src += src_stride)               \
            combine_row(dst, src, w, combine);                                 \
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
    for (int x = 0; x < count; x++)
        dst[x] = colour;
}

ALWAYS_INLINE void widen_pixels(uint32_t *restrict dst, const uint32_t *restrict src, int count,
                                int factor)
{
    for (int x = 0; x < count; x++, dst += factor)
        fill_pixels(dst, src[x], factor);
}

typedef void row_widener(uint32_t *restrict dst, const uint32_t *restrict src, int w, int factor);

/* Each row is widened again for every copy: reading it back from a screen buffer would crawl. */
ALWAYS_INLINE void widen_rows(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                              ptrdiff_t src_stride, int w, int h, int factor, row_widener *widen)
{
    for (; h > 0; h--, src += src_stride) {
        for (int copy = 0; copy < factor; copy++, dst += dst_stride)
            widen(dst, src, w, factor);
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

#endif
