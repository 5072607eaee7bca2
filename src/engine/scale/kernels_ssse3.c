/* The two kernels of the scaler that SSSE3 does better than SSE2. */
#include "kernel_loops.h"
#include "warpway/engine/blit/sse2.h"

#include <tmmintrin.h>

ALWAYS_INLINE vector load_windows(const uint8_t *row, const uint16_t *offsets)
{
    return load(row + *offsets);
}

ALWAYS_INLINE vector shuffled(vector window, vector mask)
{
    return _mm_shuffle_epi8(window, mask);
}

ALWAYS_INLINE vector low_halves(vector left, vector right)
{
    return _mm_unpacklo_epi64(left, right);
}

ALWAYS_INLINE vector weighed(vector pairs, vector weights)
{
    return _mm_srli_epi16(
        _mm_add_epi16(_mm_maddubs_epi16(pairs, weights), _mm_set1_epi16(WEIGHT_ONE - 1)),
        WEIGHT_BITS);
}

ALWAYS_INLINE vector mixed_pairs(vector left, vector left_weights, vector right,
                                 vector right_weights)
{
    return _mm_packus_epi16(weighed(left, left_weights), weighed(right, right_weights));
}

#include "shuffle_loops.h"

DEFINE_SHUFFLE(shuffle_ssse3)

/* Multiplying moves all three channels at once, into the middle bytes of each pixel. */
ALWAYS_INLINE vector rgb565_in_low_half(const uint32_t *src)
{
    const vector pairs = _mm_maddubs_epi16(_mm_and_si128(load(src), repeated(RGB565_BITS)),
                                           repeated(RGB565_BYTE_WEIGHTS));
    return shuffled(_mm_madd_epi16(pairs, repeated(RGB565_PAIR_WEIGHTS)),
                    _mm_setr_epi8(1, 2, 5, 6, 9, 10, 13, 14, 0, 0, 0, 0, 0, 0, 0, 0));
}

ALWAYS_INLINE vector rgb565_of(const uint32_t *src)
{
    return low_halves(rgb565_in_low_half(src), rgb565_in_low_half(src + LANES));
}

DEFINE_PACK(pack_ssse3, pack_sse2)
