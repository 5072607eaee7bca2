/* Blit kernels for SSE2. */
#include "warpway/engine/blit/sse2.h"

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
    const __m128i inverse_alpha =
        _mm_andnot_si128(_mm_or_si128(alpha, _mm_slli_epi32(alpha, 16)), low_bytes);
    const __m128i red_blue = scale_channels(_mm_and_si128(under, low_bytes), inverse_alpha);
    const __m128i alpha_green = scale_channels(_mm_srli_epi16(under, 8), inverse_alpha);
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

const struct blit_kernels blit_kernels_sse2 = {
    .ops = { copy, mask, blend, shadow, glow, flash },
    .fill = fill,
};
