/* Blit kernels in plain C: the reference for the SIMD versions. */
#include "warpway/engine/blit/kernels.h"

#include <string.h>

#define LOW_BITS UINT32_C(0x7f7f7f7f)
#define HIGH_BITS UINT32_C(0x80808080)

/* Multiplies two channels by amount / 255, rounding to nearest. */
ALWAYS_INLINE uint32_t scale_pair(uint32_t pair, uint32_t amount)
{
    const uint32_t product = (pair & RED_BLUE) * amount + UINT32_C(0x00800080);
    return (product + (product >> 8 & RED_BLUE)) >> 8 & RED_BLUE;
}

ALWAYS_INLINE uint32_t blended(uint32_t under, uint32_t over)
{
    if (over >= OPAQUE_BLACK)
        return over;
    const uint32_t inverse_alpha = 255 - (over >> 24);
    return over + (scale_pair(under, inverse_alpha) | scale_pair(under >> 8, inverse_alpha) << 8);
}

ALWAYS_INLINE uint32_t shadowed(uint32_t under, uint32_t over)
{
    return over >> 31 ? (under >> 1 & LOW_BITS) | OPAQUE_BLACK : under;
}

ALWAYS_INLINE uint32_t glowing(uint32_t under, uint32_t over)
{
    const uint32_t low_sum = (under & LOW_BITS) + (over & LOW_BITS);
    const uint32_t carries = ((under & over) | ((under | over) & low_sum)) & HIGH_BITS;
    return low_sum | ((under | over) & HIGH_BITS) | (carries - (carries >> 7));
}

ALWAYS_INLINE uint32_t flashed(uint32_t under, uint32_t over)
{
    return over >= OPAQUE_BLACK ? over >> 1 | HIGH_BITS : under;
}

ALWAYS_INLINE void combine_row(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                               uint32_t (*combine)(uint32_t, uint32_t))
{
#pragma GCC unroll 16
    for (int x = 0; x < w; x++) {
        const uint32_t over = src[x];
        if (over != 0) /* No op draws transparent pixels, which are a third of a sprite. */
            dst[x] = combine(dst[x], over);
    }
}

ALWAYS_INLINE void mask_row(uint32_t *restrict dst, const uint32_t *restrict src, int w)
{
#pragma GCC unroll 16
    for (int x = 0; x < w; x++) {
        if (src[x] >> 31)
            dst[x] = src[x];
    }
}

static void mask(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    combine_area(dst, dst_stride, src, src_stride, w, h, mask_row);
}

DEFINE_KERNEL(blend, blended)
DEFINE_KERNEL(shadow, shadowed)
DEFINE_KERNEL(glow, glowing)
DEFINE_KERNEL(flash, flashed)

static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    for (; h > 0; h--, dst += dst_stride, src += src_stride)
        memcpy(dst, src, (size_t)w * sizeof *dst);
}

static void fill(uint32_t *dst, ptrdiff_t stride, uint32_t colour, int w, int h)
{
    for (; h > 0; h--, dst += stride)
        fill_pixels(dst, colour, w);
}

const struct blit_kernels blit_kernels_scalar = {
    .ops = { copy, mask, blend, shadow, glow, flash },
    .fill = fill,
};
