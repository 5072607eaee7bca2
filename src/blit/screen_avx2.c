#include "avx2.h"
#include "screen_kernels.h"

ALWAYS_INLINE __m256i reversed(__m256i pixels)
{
    return _mm256_permutevar8x32_epi32(pixels, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

DEFINE_MIRROR(mirror_avx2, reversed)

/* Four pixels, and the four that lie four rows below them. */
ALWAYS_INLINE __m256i load_two_rows(const uint32_t *src, ptrdiff_t stride)
{
    return _mm256_inserti128_si256(load_half(src),
                                   _mm_loadu_si128((const void *)(src + HALF_LANES * stride)), 1);
}

ALWAYS_INLINE void transpose_block(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                   ptrdiff_t src_stride)
{
    const __m256i a = load_two_rows(src, src_stride),
                  b = load_two_rows(src + src_stride, src_stride),
                  c = load_two_rows(src + 2 * src_stride, src_stride),
                  d = load_two_rows(src + 3 * src_stride, src_stride);
    const __m256i left_ab = _mm256_unpacklo_epi32(a, b), left_cd = _mm256_unpacklo_epi32(c, d),
                  right_ab = _mm256_unpackhi_epi32(a, b), right_cd = _mm256_unpackhi_epi32(c, d);
    store(dst, _mm256_unpacklo_epi64(left_ab, left_cd));
    store(dst + dst_stride, _mm256_unpackhi_epi64(left_ab, left_cd));
    store(dst + 2 * dst_stride, _mm256_unpacklo_epi64(right_ab, right_cd));
    store(dst + 3 * dst_stride, _mm256_unpackhi_epi64(right_ab, right_cd));
}

DEFINE_TRANSPOSE(transpose_avx2, transpose_block)

ALWAYS_INLINE __m256i weighed(__m256i byte_pairs, __m256i weights)
{
    const __m256i rounding_shift = _mm256_set1_epi16(1 << (15 - WEIGHT_BITS));
    return _mm256_mulhrs_epi16(_mm256_maddubs_epi16(byte_pairs, weights), rounding_shift);
}

/* In each half, low is for the first two pixels and high for the last two. */
ALWAYS_INLINE __m256i mixed(__m256i first, __m256i second, __m256i low_weights,
                            __m256i high_weights)
{
    const __m256i pixels =
        _mm256_packus_epi16(weighed(_mm256_unpacklo_epi8(first, second), low_weights),
                            weighed(_mm256_unpackhi_epi8(first, second), high_weights));
    return _mm256_or_si256(pixels, _mm256_set1_epi32((int)OPAQUE_BLACK));
}

void stretch_avx2(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count)
{
    int x = 0;
    /* In enlarging, one load holds all that eight pixels need. Shrinking is left to SSE2. */
    for (; x + LANES <= count && taps[x + LANES - 1].index - taps[x].index < LANES; x += LANES) {
        const uint32_t *near = src + taps[x].index;
        const __m256i group = load(taps + x),
                      picks = _mm256_sub_epi32(
                          group, _mm256_broadcastd_epi32(_mm256_castsi256_si128(group))),
                      low = _mm256_unpacklo_epi16(group, group),
                      high = _mm256_unpackhi_epi16(group, group);
        store(dst + x, mixed(_mm256_permutevar8x32_epi32(load(near), picks),
                             _mm256_permutevar8x32_epi32(load(near + 1), picks),
                             _mm256_shuffle_epi32(low, _MM_SHUFFLE(3, 3, 1, 1)),
                             _mm256_shuffle_epi32(high, _MM_SHUFFLE(3, 3, 1, 1))));
    }
    stretch_sse2(dst + x, src, taps + x, count - x);
}

void mix_avx2(uint32_t *dst, const uint32_t *first, const uint32_t *second, struct tap weights,
              int count)
{
    const __m256i both = _mm256_set1_epi16((short)(weights.first | weights.second << 8));
    int x = 0;
    for (; x + LANES <= count; x += LANES)
        store(dst + x, mixed(load(first + x), load(second + x), both, both));
    mix_scalar(dst + x, first + x, second + x, weights, count - x);
}

ALWAYS_INLINE __m256i channel_of(__m256i pixels, int top_bit, struct channel channel)
{
    const int rise = channel.shift + channel.bits - top_bit;
    const __m256i moved =
        _mm256_srli_epi32(_mm256_slli_epi32(pixels, max_int(0, rise)), max_int(0, -rise));
    return _mm256_and_si256(moved, _mm256_set1_epi32((int)channel_mask(channel)));
}

ALWAYS_INLINE __m256i packed(__m256i pixels, struct pixel_format format)
{
    const uint32_t spare = spare_bits(format) & (format.bytes == 2 ? UINT16_MAX : UINT32_MAX);
    return _mm256_or_si256(
        _mm256_or_si256(channel_of(pixels, 24, format.red), channel_of(pixels, 16, format.green)),
        _mm256_or_si256(channel_of(pixels, 8, format.blue), _mm256_set1_epi32((int)spare)));
}

ALWAYS_INLINE __m256i narrowed(__m256i left, __m256i right)
{
    return _mm256_permute4x64_epi64(_mm256_packus_epi32(left, right), _MM_SHUFFLE(3, 1, 2, 0));
}

DEFINE_PACK(pack_avx2)
