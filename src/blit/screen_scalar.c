/* The scaler's kernels in plain C. */
#include "screen_kernels.h"

void mirror_scalar(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                   int w, int h)
{
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++)
            dst[y * dst_stride + x] = src[y * src_stride + w - 1 - x];
    }
}

void transpose_scalar(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                      ptrdiff_t src_stride, int w, int h)
{
    for (int y = 0; y < h; y++) {
#pragma GCC unroll 4
        for (int x = 0; x < w; x++)
            dst[x * dst_stride + y] = src[y * src_stride + x];
    }
}

ALWAYS_INLINE uint32_t mixed(uint32_t first, uint32_t second, struct tap tap)
{
    const uint32_t green = 0xff00, half = WEIGHT_ONE / 2;
    const uint32_t reds_blues = (first & RED_BLUE) * tap.first + (second & RED_BLUE) * tap.second +
                                half * 0x10001,
                   greens =
                       (first & green) * tap.first + (second & green) * tap.second + half * 0x100;
    return OPAQUE_BLACK | (reds_blues >> WEIGHT_BITS & RED_BLUE) | (greens >> WEIGHT_BITS & green);
}

void stretch_scalar(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count)
{
    for (int x = 0; x < count; x++) {
        const uint32_t *pair = src + taps[x].index;
        dst[x] =
            taps[x].first == WEIGHT_ONE ? pair[0] | OPAQUE_BLACK : mixed(pair[0], pair[1], taps[x]);
    }
}

void mix_scalar(uint32_t *dst, const uint32_t *first, const uint32_t *second, struct tap weights,
                int count)
{
    for (int x = 0; x < count; x++)
        dst[x] = mixed(first[x], second[x], weights);
}

ALWAYS_INLINE uint32_t channel_of(uint32_t pixel, int top_bit, struct channel channel)
{
    return (pixel >> (top_bit - channel.bits) << channel.shift) & channel_mask(channel);
}

ALWAYS_INLINE void pack_pixels(uint8_t *restrict dst, const uint32_t *restrict src,
                               struct pixel_format format, int bytes, int count)
{
    const uint32_t spare = spare_bits(format);
    for (int x = 0; x < count; x++, dst += bytes) {
        const uint32_t word = spare | channel_of(src[x], 24, format.red) |
                              channel_of(src[x], 16, format.green) |
                              channel_of(src[x], 8, format.blue);
        memcpy(dst, &word, (size_t)bytes);
    }
}

void pack_scalar(uint8_t *dst, const uint32_t *src, struct pixel_format format, int count)
{
    if (format_is(format, FORMAT_RGB565))
        pack_pixels(dst, src, FORMAT_RGB565, 2, count);
    else if (format.bytes == 2)
        pack_pixels(dst, src, format, 2, count);
    else if (format.bytes == 3)
        pack_pixels(dst, src, format, 3, count);
    else
        pack_pixels(dst, src, format, 4, count);
}
