#include "sse2.h"

#include "four_lanes.h"

ALWAYS_INLINE __m128i choose(__m128i where, __m128i chosen, __m128i otherwise)
{
    return _mm_xor_si128(otherwise, _mm_and_si128(where, _mm_xor_si128(chosen, otherwise)));
}

ALWAYS_INLINE __m128i masked(__m128i under, __m128i over)
{
    return choose(_mm_srai_epi32(over, 31), over, under);
}

ALWAYS_INLINE __m128i scale_channels(__m128i channels, __m128i amount)
{
    const __m128i product = _mm_add_epi16(_mm_mullo_epi16(channels, amount), _mm_set1_epi16(128));
    return _mm_mulhi_epu16(product, _mm_set1_epi16(257));
}

ALWAYS_INLINE __m128i blended(__m128i under, __m128i over)
{
    const __m128i low_bytes = _mm_set1_epi16(0xff), alpha = _mm_srli_epi32(over, 24);
    const __m128i clearness =
        _mm_andnot_si128(_mm_or_si128(alpha, _mm_slli_epi32(alpha, 16)), low_bytes);
    const __m128i red_blue = scale_channels(_mm_and_si128(under, low_bytes), clearness);
    const __m128i alpha_green = scale_channels(_mm_srli_epi16(under, 8), clearness);
    return _mm_add_epi32(over, _mm_or_si128(red_blue, _mm_slli_epi16(alpha_green, 8)));
}

ALWAYS_INLINE __m128i shadowed(__m128i under, __m128i over)
{
    const __m128i half = _mm_and_si128(_mm_srli_epi32(under, 1), _mm_set1_epi8(0x7f));
    return choose(_mm_srai_epi32(over, 31), _mm_or_si128(half, _mm_set1_epi32((int)OPAQUE_BLACK)),
                  under);
}

ALWAYS_INLINE __m128i glowing(__m128i under, __m128i over)
{
    return _mm_adds_epu8(under, over);
}

ALWAYS_INLINE __m128i flashed(__m128i under, __m128i over)
{
    const __m128i is_opaque = _mm_cmpeq_epi32(_mm_srai_epi32(over, 24), _mm_set1_epi32(-1));
    return choose(is_opaque, _mm_or_si128(_mm_srli_epi32(over, 1), _mm_set1_epi8(-128)), under);
}

ALWAYS_INLINE void combine_row(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                               __m128i (*combine)(__m128i, __m128i))
{
    ptrdiff_t x = 0;
#pragma GCC unroll 4
    for (; x + LANES <= w; x += LANES)
        store(dst + x, combine(load(dst + x), load(src + x)));
    for (; x < w; x++)
        dst[x] = (uint32_t)_mm_cvtsi128_si32(
            combine(_mm_cvtsi32_si128((int)dst[x]), _mm_cvtsi32_si128((int)src[x])));
}

DEFINE_KERNEL(mask, masked)
DEFINE_KERNEL(blend, blended)
DEFINE_KERNEL(shadow, shadowed)
DEFINE_KERNEL(glow, glowing)
DEFINE_KERNEL(flash, flashed)

#define PICK(pixels, a, b, c, d) _mm_shuffle_epi32((pixels), _MM_SHUFFLE(d, c, b, a))

ALWAYS_INLINE void put_widened(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                               int factor, bool streams)
{
    const ptrdiff_t step = factor;
#pragma GCC unroll 4
    for (int group = 0; group < w / LANES; group++, src += LANES, dst += LANES * step) {
        const __m128i pixels = load(src);
        if (factor == 1) {
            put(dst, pixels, streams);
        } else if (factor == 2) {
            put(dst, PICK(pixels, 0, 0, 1, 1), streams);
            put(dst + 4, PICK(pixels, 2, 2, 3, 3), streams);
        } else if (factor == 3) {
            put(dst, PICK(pixels, 0, 0, 0, 1), streams);
            put(dst + 4, PICK(pixels, 1, 1, 2, 2), streams);
            put(dst + 8, PICK(pixels, 2, 3, 3, 3), streams);
        } else if (factor == 4) {
            put(dst, PICK(pixels, 0, 0, 0, 0), streams);
            put(dst + 4, PICK(pixels, 1, 1, 1, 1), streams);
            put(dst + 8, PICK(pixels, 2, 2, 2, 2), streams);
            put(dst + 12, PICK(pixels, 3, 3, 3, 3), streams);
        } else { /* These overlap, so they cannot stream. */
            store_repeated(dst, PICK(pixels, 0, 0, 0, 0), factor);
            store_repeated(dst + step, PICK(pixels, 1, 1, 1, 1), factor);
            store_repeated(dst + 2 * step, PICK(pixels, 2, 2, 2, 2), factor);
            store_repeated(dst + 3 * step, PICK(pixels, 3, 3, 3, 3), factor);
        }
    }
    widen_pixels(dst, src, w % LANES, factor);
}

DEFINE_BOTH_UPSCALES(upscale_by_rows, stream_by_rows)

/* Makes a cache line of both rows from eight aligned pixels. Each line is written whole before
 * the next is begun, as write-combined memory wants. */
ALWAYS_INLINE void double_line(uint32_t *upper, uint32_t *lower, const uint32_t *src, bool streams)
{
    const __m128i left = _mm_load_si128((const void *)src),
                  right = _mm_load_si128((const void *)(src + LANES));
    const __m128i line[] = { PICK(left, 0, 0, 1, 1), PICK(left, 2, 2, 3, 3),
                             PICK(right, 0, 0, 1, 1), PICK(right, 2, 2, 3, 3) };
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < 8; i++)
        put((i < 4 ? upper : lower) + i % 4 * LANES, line[i % 4], streams);
}

/* Old machines mostly double, and widening each row only once nearly halves their work. */
ALWAYS_INLINE void put_upscaled(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                ptrdiff_t src_stride, int w, int h, int factor, bool streams)
{
    enum { GROUP = 2 * LANES };
    const bool is_aligned = (uintptr_t)src % sizeof(__m128i) == 0 && src_stride % LANES == 0;
    if (factor != 2 || dst_stride == 0 || w % GROUP != 0 || !is_aligned) {
        (streams ? stream_by_rows : upscale_by_rows)(dst, dst_stride, src, src_stride, w, h,
                                                     factor);
        return;
    }
    for (; h > 0; h--, src += src_stride, dst += 2 * dst_stride) {
        uint32_t *upper = dst, *lower = dst + dst_stride;
#pragma GCC unroll 8
        for (ptrdiff_t x = 0; x < w; x += GROUP)
            double_line(upper + 2 * x, lower + 2 * x, src + x, streams);
    }
}

static void upscale(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                    int w, int h, int factor)
{
    put_upscaled(dst, dst_stride, src, src_stride, w, h, factor, false);
}

static void stream(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                   int w, int h, int factor)
{
    put_upscaled(dst, dst_stride, src, src_stride, w, h, factor, true);
}

void finish_streaming_sse2(void)
{
    _mm_sfence();
}

const struct kernels kernels_sse2 = {
    .ops = { copy, mask, blend, shadow, glow, flash },
    .fill = fill,
    .upscale = upscale,
    .stream = stream,
    .finish_streaming = finish_streaming_sse2,
    .mirror = mirror_sse2,
    .transpose = transpose_sse2,
    .stretch = stretch_sse2,
    .mix = mix_sse2,
    .pack = pack_sse2,
};
