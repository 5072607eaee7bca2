/* What the scaler's kernels have in common, whatever their instruction set. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_KERNEL_LOOPS_H
#define WARPWAY_SRC_ENGINE_SCALE_KERNEL_LOOPS_H

#include "kernels.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "screens and taps are little-endian words");

ALWAYS_INLINE uint32_t channel_mask(struct channel channel)
{
    return ((UINT32_C(1) << channel.bits) - 1) << channel.shift;
}

ALWAYS_INLINE uint32_t spare_bits(struct pixel_format format)
{
    return ~(channel_mask(format.red) | channel_mask(format.green) | channel_mask(format.blue));
}

/* Defines a mirror kernel from a function that reverses one vector of pixels. */
#define DEFINE_MIRROR(name, reverse)                                           \
    static void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, \
                     ptrdiff_t src_stride, int w, int h)                       \
    {                                                                          \
        const int bulk = w - w % LANES;                                        \
        for (int y = 0; y < h; y++) {                                          \
            for (int x = 0; x < bulk; x += LANES)                              \
                store(dst + y * dst_stride + x,                                \
                      reverse(load(src + y * src_stride + w - LANES - x)));    \
        }                                                                      \
        mirror_scalar(dst + bulk, dst_stride, src, src_stride, w - bulk, h);   \
    }

ALWAYS_INLINE void transpose_blocks(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                    ptrdiff_t src_stride, int w, int h, int block_h,
                                    void (*block)(uint32_t *, ptrdiff_t, const uint32_t *,
                                                  ptrdiff_t))
{
    for (; h > 0; h -= block_h, dst += block_h, src += block_h * src_stride) {
        uint32_t *to = dst;
#pragma GCC unroll 4
        for (ptrdiff_t x = 0; x < w; x += 4, to += 4 * dst_stride)
            block(to, dst_stride, src + x, src_stride);
    }
}

/* Makes a transpose kernel from one for a block four pixels wide and LANES high. */
#define DEFINE_TRANSPOSE(name, block)                                                            \
    static void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,                   \
                     ptrdiff_t src_stride, int w, int h)                                         \
    {                                                                                            \
        const int bulk_w = w - w % 4, bulk_h = h - h % LANES;                                    \
        if (w == PIXELS_PER_CACHE_LINE) /* As most are. Then the loop unrolls. */                \
            transpose_blocks(dst, dst_stride, src, src_stride, PIXELS_PER_CACHE_LINE, bulk_h,    \
                             LANES, block);                                                      \
        else                                                                                     \
            transpose_blocks(dst, dst_stride, src, src_stride, bulk_w, bulk_h, LANES, block);    \
        if (bulk_w < w)                                                                          \
            transpose_scalar(dst + bulk_w * dst_stride, dst_stride, src + bulk_w, src_stride,    \
                             w - bulk_w, bulk_h);                                                \
        if (bulk_h < h)                                                                          \
            transpose_scalar(dst + bulk_h, dst_stride, src + bulk_h * src_stride, src_stride, w, \
                             h - bulk_h);                                                        \
    }

/* For packing by multiplication: which bits count, and what moves them to bits 8 to 23. */
enum { RGB565_BITS = 0xf8fcf8, RGB565_BYTE_WEIGHTS = 0x404001, RGB565_PAIR_WEIGHTS = 0x4000020 };

/* Defines a pack kernel from the including file's rgb565_of, which packs two vectors of pixels into
 * one, and a fallback for other formats. The last run overlaps the one before, so there is no
 * tail. */
#define DEFINE_PACK(name, pack_others)                                                  \
    void name(uint8_t *dst, const uint32_t *src, struct pixel_format format, int count) \
    {                                                                                   \
        enum { RUN = 32 };                                                              \
        if (!format_is(format, FORMAT_RGB565) || count < RUN) {                         \
            pack_others(dst, src, format, count);                                       \
            return;                                                                     \
        }                                                                               \
        const ptrdiff_t last = count - RUN;                                             \
        for (ptrdiff_t next = 0; next < count; next += RUN) {                           \
            const ptrdiff_t x = next < last ? next : last;                              \
            _Pragma("GCC unroll 4") for (ptrdiff_t i = 0; i < RUN; i += LANES + LANES)  \
                store(dst + 2 * (x + i), rgb565_of(src + x + i));                       \
        }                                                                               \
    }

/* Defines a pack kernel for any format from the including file's packed() and narrowed(). */
#define DEFINE_PACK_ANY(name)                                                                      \
    static void name(uint8_t *dst, const uint32_t *src, struct pixel_format format, int count)     \
    {                                                                                              \
        ptrdiff_t x = 0;                                                                           \
        for (; format.bytes == 2 && x + LANES + LANES <= count; x += LANES + LANES)                \
            store(dst + 2 * x,                                                                     \
                  narrowed(packed(load(src + x), format), packed(load(src + x + LANES), format))); \
        for (; format.bytes == 4 && x + LANES <= count; x += LANES)                                \
            store(dst + 4 * x, packed(load(src + x), format));                                     \
        pack_scalar(dst + x * format.bytes, src + x, format, count - (int)x);                      \
    }

ALWAYS_INLINE void widen_pixels(uint32_t *restrict dst, const uint32_t *restrict src, int count,
                                int factor)
{
    for (int x = 0; x < count; x++, dst += factor)
        fill_pixels(dst, src[x], factor);
}

typedef void row_widener(uint32_t *restrict dst, ptrdiff_t dst_stride, const uint32_t *restrict src,
                         int w, int factor);

/* Each row is widened again for every copy, since reading a screen buffer back is very slow. */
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

/* Defines plain and streaming upscale kernels from the including file's put_widened() and
 * copy(). */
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
