#include "screen_kernels.h"
#include "sse2.h"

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

ALWAYS_INLINE __m128i weighed(__m128i first, __m128i second, __m128i first_weights,
                              __m128i second_weights)
{
    const __m128i sum = _mm_add_epi16(_mm_mullo_epi16(first, first_weights),
                                      _mm_mullo_epi16(second, second_weights));
    return _mm_srli_epi16(_mm_add_epi16(sum, _mm_set1_epi16(WEIGHT_ONE / 2)), WEIGHT_BITS);
}

/* A pixel's weight is in both its halves. */
ALWAYS_INLINE __m128i mixed(__m128i first, __m128i second, __m128i first_weights,
                            __m128i second_weights)
{
    const __m128i low_bytes = _mm_set1_epi16(0xff);
    const __m128i red_blue =
                      weighed(_mm_and_si128(first, low_bytes), _mm_and_si128(second, low_bytes),
                              first_weights, second_weights),
                  alpha_green = weighed(_mm_srli_epi16(first, 8), _mm_srli_epi16(second, 8),
                                        first_weights, second_weights);
    return _mm_or_si128(_mm_or_si128(red_blue, _mm_slli_epi16(alpha_green, 8)),
                        _mm_set1_epi32((int)OPAQUE_BLACK));
}

/* The two firsts, and then the two seconds. */
ALWAYS_INLINE __m128i load_neighbours(const uint32_t *src, const struct tap *taps)
{
    return _mm_unpacklo_epi32(_mm_loadl_epi64((const void *)(src + taps[0].index)),
                              _mm_loadl_epi64((const void *)(src + taps[1].index)));
}

void stretch_sse2(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count)
{
    enum { HIGH_HALVES = _MM_SHUFFLE(3, 3, 1, 1) };
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        const __m128i left = load_neighbours(src, taps + x),
                      right = load_neighbours(src, taps + x + 2);
        const __m128i weights =
            _mm_shufflehi_epi16(_mm_shufflelo_epi16(load(taps + x), HIGH_HALVES), HIGH_HALVES);
        store(dst + x,
              mixed(_mm_unpacklo_epi64(left, right), _mm_unpackhi_epi64(left, right),
                    _mm_and_si128(weights, _mm_set1_epi16(0xff)), _mm_srli_epi16(weights, 8)));
    }
    stretch_scalar(dst + x, src, taps + x, count - x);
}

void mix_sse2(uint32_t *dst, const uint32_t *first, const uint32_t *second, struct tap weights,
              int count)
{
    int x = 0;
    for (; x + LANES <= count; x += LANES)
        store(dst + x, mixed(load(first + x), load(second + x), _mm_set1_epi16(weights.first),
                             _mm_set1_epi16(weights.second)));
    mix_scalar(dst + x, first + x, second + x, weights, count - x);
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

DEFINE_PACK(pack_sse2)
