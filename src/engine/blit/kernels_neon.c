/* Blit kernels for NEON. */
#include "warpway/engine/blit/neon.h"

#include "four_lanes.h"

ALWAYS_INLINE uint32x4_t is_solid(uint32x4_t pixels)
{
    return vreinterpretq_u32_s32(vshrq_n_s32(vreinterpretq_s32_u32(pixels), 31));
}

ALWAYS_INLINE uint32x4_t masked(uint32x4_t under, uint32x4_t over)
{
    return vbslq_u32(is_solid(over), over, under);
}

ALWAYS_INLINE uint8x8_t scale_channels(uint8x8_t channels, uint8x8_t amounts)
{
    const uint16x8_t product = vmull_u8(channels, amounts);
    return vraddhn_u16(product, vrshrq_n_u16(product, 8));
}

ALWAYS_INLINE uint32x4_t blended(uint32x4_t under, uint32x4_t over)
{
    const uint8x16_t channels = as_bytes(under),
                     clearness = spread(vshrq_n_u32(vmvnq_u32(over), 24));
    const uint8x16_t seen =
        vcombine_u8(scale_channels(vget_low_u8(channels), vget_low_u8(clearness)),
                    scale_channels(vget_high_u8(channels), vget_high_u8(clearness)));
    return vaddq_u32(over, as_pixels(seen));
}

ALWAYS_INLINE uint32x4_t shadowed(uint32x4_t under, uint32x4_t over)
{
    const uint32x4_t half = as_pixels(vshrq_n_u8(as_bytes(under), 1));
    return vbslq_u32(is_solid(over), vorrq_u32(half, vdupq_n_u32(OPAQUE_BLACK)), under);
}

ALWAYS_INLINE uint32x4_t glowing(uint32x4_t under, uint32x4_t over)
{
    return as_pixels(vqaddq_u8(as_bytes(under), as_bytes(over)));
}

ALWAYS_INLINE uint32x4_t flashed(uint32x4_t under, uint32x4_t over)
{
    return vbslq_u32(vcgeq_u32(over, vdupq_n_u32(OPAQUE_BLACK)),
                     vorrq_u32(vshrq_n_u32(over, 1), vdupq_n_u32(0x80808080)), under);
}

ALWAYS_INLINE void combine_row(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                               uint32x4_t (*combine)(uint32x4_t, uint32x4_t))
{
    ptrdiff_t x = 0;
#pragma GCC unroll 4
    for (; x + LANES <= w; x += LANES)
        store(dst + x, combine(load(dst + x), load(src + x)));
    /* Stored from the vector: on 32-bit cores, moving a lane to a plain register stalls. */
    for (; x < w; x++)
        vst1q_lane_u32(dst + x, combine(vld1q_dup_u32(dst + x), vld1q_dup_u32(src + x)), 0);
}

DEFINE_KERNEL(mask, masked)
DEFINE_KERNEL(blend, blended)
DEFINE_KERNEL(shadow, shadowed)
DEFINE_KERNEL(glow, glowing)
DEFINE_KERNEL(flash, flashed)

const struct blit_kernels blit_kernels_neon = {
    .ops = { copy, mask, blend, shadow, glow, flash },
    .fill = fill,
};
