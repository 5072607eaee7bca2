#include "screen_kernels.h"
#include "sse2.h"

#include "line_loops.h"

ALWAYS_INLINE __m128i reversed(__m128i pixels)
{
    return _mm_shuffle_epi32(pixels, _MM_SHUFFLE(0, 1, 2, 3));
}

DEFINE_MIRROR(mirror_sse2, reversed)

ALWAYS_INLINE void transpose_block(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                   ptrdiff_t src_stride)
{
    const __m128i a = load(src), b = load(src + src_stride), c = load(src + 2 * src_stride),
                  d = load(src + 3 * src_stride);
    const __m128i left_ab = _mm_unpacklo_epi32(a, b), left_cd = _mm_unpacklo_epi32(c, d),
                  right_ab = _mm_unpackhi_epi32(a, b), right_cd = _mm_unpackhi_epi32(c, d);
    store(dst, _mm_unpacklo_epi64(left_ab, left_cd));
    store(dst + dst_stride, _mm_unpackhi_epi64(left_ab, left_cd));
    store(dst + 2 * dst_stride, _mm_unpacklo_epi64(right_ab, right_cd));
    store(dst + 3 * dst_stride, _mm_unpackhi_epi64(right_ab, right_cd));
}

DEFINE_TRANSPOSE(transpose_sse2, transpose_block)

DEFINE_WRITE_AND_MIX(write_sse2, mix_sse2)

/* The two firsts, and then the two seconds. */
ALWAYS_INLINE __m128i load_neighbours(const uint32_t *src, const struct tap *taps)
{
    return _mm_unpacklo_epi32(_mm_loadl_epi64((const void *)(src + taps[0].index)),
                              _mm_loadl_epi64((const void *)(src + taps[1].index)));
}

/* The second neighbour where this bit of its weight is set, and otherwise the first. */
ALWAYS_INLINE __m128i sample_by_bit(__m128i first, __m128i difference, __m128i taps, int bit)
{
    const __m128i is_set = _mm_srai_epi32(_mm_slli_epi32(taps, 7 - bit), 31);
    return _mm_xor_si128(first, _mm_and_si128(difference, is_set));
}

ALWAYS_INLINE __m128i tap_pixels(__m128i first, __m128i second, __m128i taps)
{
    const __m128i difference = _mm_xor_si128(first, second);
    return averaged(averaged(first, sample_by_bit(first, difference, taps, 0)),
                    sample_by_bit(first, difference, taps, 1));
}

void stretch_sse2(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count)
{
    int bulk = count; /* The last pixel of the picture has no neighbour to read. */
    while (bulk > 0 && taps[bulk - 1].index == taps[count - 1].index)
        bulk--;
    bulk -= bulk % LANES;
#pragma GCC unroll 4
    for (ptrdiff_t x = 0; x < bulk; x += LANES) {
        const __m128i left = load_neighbours(src, taps + x),
                      right = load_neighbours(src, taps + x + 2);
        store(dst + x, tap_pixels(_mm_unpacklo_epi64(left, right), _mm_unpackhi_epi64(left, right),
                                  load(taps + x)));
    }
    for (int x = bulk; x < count; x++) {
        const uint32_t *pair = src + taps[x].index;
        dst[x] = (uint32_t)_mm_cvtsi128_si32(tap_pixels(
            repeated(pair[0]), repeated(pair[taps[x].second > 0]), _mm_loadu_si32(taps + x)));
    }
}

ALWAYS_INLINE __m128i channel_of(__m128i pixels, int top_bit, struct channel channel)
{
    const int rise = channel.shift + channel.bits - top_bit;
    const __m128i moved =
        _mm_srli_epi32(_mm_slli_epi32(pixels, max_int(0, rise)), max_int(0, -rise));
    return _mm_and_si128(moved, _mm_set1_epi32((int)channel_mask(channel)));
}

ALWAYS_INLINE __m128i packed(__m128i pixels, struct pixel_format format)
{
    return _mm_or_si128(
        _mm_or_si128(channel_of(pixels, 24, format.red), channel_of(pixels, 16, format.green)),
        _mm_or_si128(channel_of(pixels, 8, format.blue), _mm_set1_epi32((int)spare_bits(format))));
}

/* The low halves. SSE2 narrows only signed numbers, so they are made to look like those. */
ALWAYS_INLINE __m128i narrowed(__m128i left, __m128i right)
{
    return _mm_packs_epi32(_mm_srai_epi32(_mm_slli_epi32(left, 16), 16),
                           _mm_srai_epi32(_mm_slli_epi32(right, 16), 16));
}

DEFINE_PACK_ANY(pack_any)

/* One multiplication moves both red and blue, to where green is. The result is signed. */
ALWAYS_INLINE __m128i rgb565_words(const uint32_t *src)
{
    const __m128i pixels = load(src),
                  red_blue = _mm_madd_epi16(_mm_and_si128(pixels, repeated(RGB565_BITS & RED_BLUE)),
                                            repeated(0x20000004)),
                  green = _mm_and_si128(pixels, repeated(RGB565_BITS & ~RED_BLUE));
    return _mm_srai_epi32(_mm_slli_epi32(_mm_or_si128(red_blue, green), 11), 16);
}

ALWAYS_INLINE __m128i rgb565_of(const uint32_t *src)
{
    return _mm_packs_epi32(rgb565_words(src), rgb565_words(src + LANES));
}

DEFINE_PACK(pack_sse2, pack_any)
