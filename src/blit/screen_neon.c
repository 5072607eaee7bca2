#include "neon.h"
#include "screen_kernels.h"

ALWAYS_INLINE uint32x4_t reversed(uint32x4_t pixels)
{
    const uint32x4_t swapped_in_pairs = vrev64q_u32(pixels);
    return vextq_u32(swapped_in_pairs, swapped_in_pairs, 2);
}

DEFINE_MIRROR(mirror_neon, reversed)

ALWAYS_INLINE void transpose_block(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                   ptrdiff_t src_stride)
{
    const uint32x4x2_t ac = vzipq_u32(load(src), load(src + 2 * src_stride)),
                       bd = vzipq_u32(load(src + src_stride), load(src + 3 * src_stride));
    const uint32x4x2_t left = vzipq_u32(ac.val[0], bd.val[0]),
                       right = vzipq_u32(ac.val[1], bd.val[1]);
    store(dst, left.val[0]);
    store(dst + dst_stride, left.val[1]);
    store(dst + 2 * dst_stride, right.val[0]);
    store(dst + 3 * dst_stride, right.val[1]);
}

DEFINE_TRANSPOSE(transpose_neon, transpose_block)

ALWAYS_INLINE uint32x4_t mixed(uint32x4_t first, uint32x4_t second, uint8x16_t first_weights,
                               uint8x16_t second_weights)
{
    const uint8x16_t a = as_bytes(first), b = as_bytes(second);
    const uint16x8_t low = vmlal_u8(vmull_u8(vget_low_u8(a), vget_low_u8(first_weights)),
                                    vget_low_u8(b), vget_low_u8(second_weights)),
                     high = vmlal_u8(vmull_u8(vget_high_u8(a), vget_high_u8(first_weights)),
                                     vget_high_u8(b), vget_high_u8(second_weights));
    const uint8x16_t channels =
        vcombine_u8(vrshrn_n_u16(low, WEIGHT_BITS), vrshrn_n_u16(high, WEIGHT_BITS));
    return vorrq_u32(as_pixels(channels), vdupq_n_u32(OPAQUE_BLACK));
}

ALWAYS_INLINE uint32x4_t load_neighbours(const uint32_t *src, const struct tap *taps)
{
    return vcombine_u32(vld1_u32(src + taps[0].index), vld1_u32(src + taps[1].index));
}

void stretch_neon(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count)
{
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        const uint32x4x2_t sides =
            vuzpq_u32(load_neighbours(src, taps + x), load_neighbours(src, taps + x + 2));
        const uint32x4_t group = load(taps + x);
        store(dst + x,
              mixed(sides.val[0], sides.val[1], spread(vshrq_n_u32(vshlq_n_u32(group, 8), 24)),
                    spread(vshrq_n_u32(group, 24))));
    }
    stretch_scalar(dst + x, src, taps + x, count - x);
}

void mix_neon(uint32_t *dst, const uint32_t *first, const uint32_t *second, struct tap weights,
              int count)
{
    int x = 0;
    for (; x + LANES <= count; x += LANES)
        store(dst + x, mixed(load(first + x), load(second + x), vdupq_n_u8(weights.first),
                             vdupq_n_u8(weights.second)));
    mix_scalar(dst + x, first + x, second + x, weights, count - x);
}

ALWAYS_INLINE uint32x4_t with_channel(uint32x4_t words, uint32x4_t pixels, int top_bit,
                                      struct channel channel)
{
    const uint32x4_t moved = vshlq_u32(pixels, vdupq_n_s32(channel.shift + channel.bits - top_bit));
    return vbslq_u32(vdupq_n_u32(channel_mask(channel)), moved, words);
}

ALWAYS_INLINE uint32x4_t packed(uint32x4_t pixels, struct pixel_format format)
{
    const uint32x4_t reds = with_channel(vdupq_n_u32(UINT32_MAX), pixels, 24, format.red);
    return with_channel(with_channel(reds, pixels, 16, format.green), pixels, 8, format.blue);
}

ALWAYS_INLINE uint32x4_t narrowed(uint32x4_t left, uint32x4_t right)
{
    return vreinterpretq_u32_u16(vcombine_u16(vmovn_u32(left), vmovn_u32(right)));
}

DEFINE_PACK(pack_neon)
