/* SSE2 vector primitives for the blit and scale kernels. */
#ifndef WARPWAY_ENGINE_BLIT_SSE2_H
#define WARPWAY_ENGINE_BLIT_SSE2_H

#include "warpway/engine/blit/kernels.h"

#include <emmintrin.h>

enum { LANES = 4, CAN_STREAM = true };
typedef __m128i vector;

ALWAYS_INLINE __m128i load(const void *pixels)
{
    return _mm_loadu_si128(pixels);
}

/* Only an aligned load can be folded into another instruction as a memory operand. */
ALWAYS_INLINE __m128i load_aligned(const void *pixels)
{
    return _mm_load_si128(pixels);
}

ALWAYS_INLINE void store(void *pixels, __m128i value)
{
    _mm_storeu_si128(pixels, value);
}

ALWAYS_INLINE void put(void *pixels, __m128i value, bool streams)
{
    if (streams) /* For _mm_stream_si128, gcc spends an instruction on each address. */
        __asm__ volatile("movntdq %1, %0" : "=m"(*(__m128i *)pixels) : "x"(value));
    else
        store(pixels, value);
}

ALWAYS_INLINE vector repeated(uint32_t pixel)
{
    return _mm_set1_epi32((int)pixel);
}

ALWAYS_INLINE vector averaged(vector a, vector b)
{
    return _mm_avg_epu8(a, b);
}

ALWAYS_INLINE void store_repeated(uint32_t *dst, vector same_pixels, int count)
{
    for (int x = 0; x + LANES < count; x += LANES)
        store(dst + x, same_pixels);
    store(dst + count - LANES, same_pixels);
}

#endif
