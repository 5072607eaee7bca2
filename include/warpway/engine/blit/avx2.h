/* AVX2 vector primitives for the blit and scale kernels. */
#ifndef WARPWAY_ENGINE_BLIT_AVX2_H
#define WARPWAY_ENGINE_BLIT_AVX2_H

#include "warpway/engine/blit/kernels.h"

#include <immintrin.h>

enum { LANES = 8, HALF_LANES = 4, CAN_STREAM = true };
typedef __m256i vector;

ALWAYS_INLINE __m256i load(const void *pixels)
{
    return _mm256_loadu_si256(pixels);
}

ALWAYS_INLINE __m256i load_aligned(const void *pixels)
{
    return _mm256_load_si256(pixels);
}

ALWAYS_INLINE __m256i load_half(const void *pixels)
{
    return _mm256_castsi128_si256(_mm_loadu_si128(pixels));
}

ALWAYS_INLINE void store(void *pixels, __m256i value)
{
    _mm256_storeu_si256(pixels, value);
}

ALWAYS_INLINE void put(void *pixels, __m256i value, bool streams)
{
    if (streams)
        _mm256_stream_si256(pixels, value);
    else
        store(pixels, value);
}

ALWAYS_INLINE vector averaged(vector a, vector b)
{
    return _mm256_avg_epu8(a, b);
}

#endif
