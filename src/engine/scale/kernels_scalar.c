/* The scaler's kernels in plain C. */
#include "kernel_loops.h"

#ifdef __ARM_FEATURE_SIMD32
#include <arm_acle.h>
#endif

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

/* The mean of each pair of bytes, rounded up, in a word of any size. ARMv6, as in a Pi Zero, has
 * instructions for it. */
#ifdef __ARM_FEATURE_SIMD32
#define DEFINE_MEAN(name, word)             \
    ALWAYS_INLINE word name(word a, word b) \
    {                                       \
        return __usub8(a, __uhsub8(a, b));  \
    }
#else
#define DEFINE_MEAN(name, word)                                   \
    ALWAYS_INLINE word name(word a, word b)                       \
    {                                                             \
        return (a | b) - ((a ^ b) >> 1 & (word)-1 / 0xff * 0x7f); \
    }
#endif

DEFINE_MEAN(averaged, uint32_t)
DEFINE_MEAN(averaged_words, uintptr_t)

ALWAYS_INLINE void blend_pixels(uint32_t *restrict dst, const uint32_t *restrict src,
                                const struct tap *taps, struct pixel_list list, int weight)
{
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < list.count; i++) {
        const size_t x = list.xs[i], at = taps[x].index;
        const uint32_t half = averaged(src[at], src[at + 1]);
        dst[x] = weight == 2 ? half : averaged(half, src[at + (weight == 3)]);
    }
}

void blend_scalar(uint32_t *dst, const uint32_t *src, const struct tap *taps,
                  const struct pixel_list by_weight[WEIGHT_ONE])
{
    blend_pixels(dst, src, taps, by_weight[1], 1);
    blend_pixels(dst, src, taps, by_weight[2], 2);
    blend_pixels(dst, src, taps, by_weight[3], 3);
}

ALWAYS_INLINE void pick_pixels(uint8_t *restrict dst, const uint8_t *restrict src,
                               const struct tap *taps, int count, size_t bytes)
{
#pragma GCC unroll 16
    for (size_t x = 0; x < (size_t)count; x++)
        memcpy(dst + x * bytes, src + taps[x].index * bytes, bytes);
}

void pick_scalar(uint8_t *dst, const uint8_t *src, const struct tap *taps, int count, int bytes)
{
    if (bytes == 2)
        pick_pixels(__builtin_assume_aligned(dst, 2), __builtin_assume_aligned(src, 2), taps, count,
                    2);
    else if (bytes == 3)
        pick_pixels(dst, src, taps, count, 3);
    else
        pick_pixels(__builtin_assume_aligned(dst, 4), __builtin_assume_aligned(src, 4), taps, count,
                    4);
}

static void write_scalar(const struct lines *dst, const uint8_t *row)
{
    for (int i = 0; i < dst->copies; i++)
        memcpy(dst->pixels + i * dst->pitch, row, (size_t)dst->count * CACHE_LINE_BYTES);
}

ALWAYS_INLINE uintptr_t word_at(const uint8_t *bytes)
{
    uintptr_t word;
    memcpy(&word, __builtin_assume_aligned(bytes, sizeof word), sizeof word);
    return word;
}

ALWAYS_INLINE void mix_row(uint8_t *restrict dst, const uint8_t *a, const uint8_t *b,
                           const uint8_t *half, int lines, bool is_one_mean)
{
    for (size_t line = 0; line < (size_t)lines * CACHE_LINE_BYTES; line += CACHE_LINE_BYTES) {
#pragma GCC unroll 16
        for (size_t i = 0; i < CACHE_LINE_BYTES; i += sizeof(uintptr_t)) {
            const size_t at = line + i;
            const uintptr_t word = averaged_words(
                is_one_mean ? word_at(a + at) : averaged_words(word_at(a + at), word_at(b + at)),
                word_at(half + at));
            memcpy(dst + at, &word, sizeof word);
        }
    }
}

static void mix_scalar(const struct lines *dst, const uint8_t *a, const uint8_t *b,
                       const uint8_t *half)
{
    for (int i = 0; i < dst->copies; i++) {
        if (a == b)
            mix_row(dst->pixels + i * dst->pitch, a, b, half, dst->count, true);
        else
            mix_row(dst->pixels + i * dst->pitch, a, b, half, dst->count, false);
    }
}

ALWAYS_INLINE uint32_t channel_of(uint32_t pixel, int top_bit, struct channel channel)
{
    return (pixel >> (top_bit - channel.bits) << channel.shift) & channel_mask(channel);
}

ALWAYS_INLINE void pack_pixels(uint8_t *restrict dst, const uint32_t *restrict src,
                               struct pixel_format format, int bytes, int count)
{
    const uint32_t spare = spare_bits(format);
#pragma GCC unroll 4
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

static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    blit_kernels_scalar.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
}

ALWAYS_INLINE void widen_row(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                             int factor)
{
#pragma GCC unroll 8
    for (int x = 0; x < w; x++, dst += factor)
        fill_pixels(dst, src[x], factor);
}

/* Without vectors, widening costs more than copying, so a row is widened once, into the stack. */
static void upscale(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                    int w, int h, int factor)
{
    enum { ROW_MAX = 4096 };
    uint32_t row[ROW_MAX];
    if (factor == 1) {
        copy(dst, dst_stride, src, src_stride, w, h);
    } else if (w * factor > ROW_MAX) {
        for (int y = 0; y < (dst_stride == 0 ? 1 : h * factor); y++)
            widen_pixels(dst + y * dst_stride, src + y / factor * src_stride, w, factor);
    } else {
        for (; h > 0; h--, src += src_stride, dst += factor * dst_stride) {
            if (factor == 2)
                widen_row(row, src, w, 2);
            else if (factor == 3)
                widen_row(row, src, w, 3);
            else
                widen_pixels(row, src, w, factor);
            copy(dst, dst_stride, row, 0, w * factor, dst_stride == 0 ? 1 : factor);
        }
    }
}

const struct scale_kernels scale_kernels_scalar = {
    .copy = copy,
    .upscale = upscale,
    .mirror = mirror_scalar,
    .transpose = transpose_scalar,
    .write = write_scalar,
    .mix = mix_scalar,
    .pack = pack_scalar,
};
