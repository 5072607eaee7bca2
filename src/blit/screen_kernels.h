/* What the scaler's kernels have in common, whatever their instruction set. */
#ifndef WARPWAY_SCREEN_KERNELS_H
#define WARPWAY_SCREEN_KERNELS_H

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

/* Makes a mirror kernel from a rule that reverses one vector of pixels. */
#define DEFINE_MIRROR(name, reverse)                                                          \
    void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride, \
              int w, int h)                                                                   \
    {                                                                                         \
        const int bulk = w - w % LANES;                                                       \
        for (int y = 0; y < h; y++) {                                                         \
            for (int x = 0; x < bulk; x += LANES)                                             \
                store(dst + y * dst_stride + x,                                               \
                      reverse(load(src + y * src_stride + w - LANES - x)));                   \
        }                                                                                     \
        mirror_scalar(dst + bulk, dst_stride, src, src_stride, w - bulk, h);                  \
    }

/* Makes a transpose kernel from one for a block four pixels wide and LANES high. */
#define DEFINE_TRANSPOSE(name, block)                                                              \
    void name(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,      \
              int w, int h)                                                                        \
    {                                                                                              \
        const int bulk_w = w - w % 4, bulk_h = h - h % LANES;                                      \
        for (int y = 0; y < bulk_h; y += LANES) {                                                  \
            for (int x = 0; x < bulk_w; x += 4)                                                    \
                block(dst + x * dst_stride + y, dst_stride, src + y * src_stride + x, src_stride); \
        }                                                                                          \
        if (bulk_w < w)                                                                            \
            transpose_scalar(dst + bulk_w * dst_stride, dst_stride, src + bulk_w, src_stride,      \
                             w - bulk_w, bulk_h);                                                  \
        if (bulk_h < h)                                                                            \
            transpose_scalar(dst + bulk_h, dst_stride, src + bulk_h * src_stride, src_stride, w,   \
                             h - bulk_h);                                                          \
    }

/* Makes a pack kernel from a file's own packed and narrowed. In RGB565 the shifts are constants. */
#define DEFINE_PACK(name)                                                                          \
    ALWAYS_INLINE int pack_bulk(uint8_t *dst, const uint32_t *src, struct pixel_format format,     \
                                int count)                                                         \
    {                                                                                              \
        ptrdiff_t x = 0;                                                                           \
        for (; format.bytes == 2 && x + LANES + LANES <= count; x += LANES + LANES)                \
            store(dst + 2 * x,                                                                     \
                  narrowed(packed(load(src + x), format), packed(load(src + x + LANES), format))); \
        for (; format.bytes == 4 && x + LANES <= count; x += LANES)                                \
            store(dst + 4 * x, packed(load(src + x), format));                                     \
        return (int)x;                                                                             \
    }                                                                                              \
    void name(uint8_t *dst, const uint32_t *src, struct pixel_format format, int count)            \
    {                                                                                              \
        const int done = format_is(format, FORMAT_RGB565)                                          \
                             ? pack_bulk(dst, src, FORMAT_RGB565, count)                           \
                             : pack_bulk(dst, src, format, count);                                 \
        pack_scalar(dst + (ptrdiff_t)done * format.bytes, src + done, format, count - done);       \
    }

#endif
