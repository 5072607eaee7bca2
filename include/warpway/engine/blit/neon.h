/* NEON vector primitives for the blit and scale kernels, on both aarch64 and ARMv7. */
#ifndef WARPWAY_ENGINE_BLIT_NEON_H
#define WARPWAY_ENGINE_BLIT_NEON_H

#include "warpway/engine/blit/kernels.h"

#include <arm_neon.h>

enum { LANES = 4, CAN_STREAM = false };
typedef uint32x4_t vector;

ALWAYS_INLINE uint8x16_t as_bytes(uint32x4_t pixels)
{
    return vreinterpretq_u8_u32(pixels);
}

ALWAYS_INLINE uint32x4_t as_pixels(uint8x16_t bytes)
{
    return vreinterpretq_u32_u8(bytes);
}

ALWAYS_INLINE uint32x4_t load(const void *pixels)
{
    return as_pixels(vld1q_u8(pixels));
}

ALWAYS_INLINE void store(void *pixels, uint32x4_t value)
{
    vst1q_u8(pixels, as_bytes(value));
}

ALWAYS_INLINE uint32x4_t load_aligned(const void *pixels)
{
    return load(pixels);
}

ALWAYS_INLINE void put(void *pixels, uint32x4_t value, bool streams)
{
    (void)streams;
    store(pixels, value);
}

ALWAYS_INLINE vector averaged(vector a, vector b)
{
    return as_pixels(vrhaddq_u8(as_bytes(a), as_bytes(b)));
}

ALWAYS_INLINE vector repeated(uint32_t pixel)
{
    return vdupq_n_u32(pixel);
}

/* Each lane is under 256, and is copied to all four of its bytes. */
ALWAYS_INLINE uint8x16_t spread(uint32x4_t lanes)
{
    return as_bytes(vmulq_n_u32(lanes, 0x01010101));
}

ALWAYS_INLINE void store_repeated(uint32_t *dst, vector same_pixels, int count)
{
    for (int x = 0; x + LANES < count; x += LANES)
        store(dst + x, same_pixels);
    store(dst + count - LANES, same_pixels);
}

#endif
