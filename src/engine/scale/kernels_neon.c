/* The scaler's kernels for NEON. */
#include "kernel_loops.h"
#include "warpway/engine/blit/neon.h"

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

ALWAYS_INLINE vector load_windows(const uint8_t *row, const uint16_t *offsets)
{
    return load(row + *offsets);
}

ALWAYS_INLINE vector shuffled(vector window, vector mask)
{
    const uint8x16_t bytes = as_bytes(window), picks = as_bytes(mask);
#ifdef __aarch64__
    return as_pixels(vqtbl1q_u8(bytes, picks));
#else
    const uint8x8x2_t table = { { vget_low_u8(bytes), vget_high_u8(bytes) } };
    return as_pixels(
        vcombine_u8(vtbl2_u8(table, vget_low_u8(picks)), vtbl2_u8(table, vget_high_u8(picks))));
#endif
}

ALWAYS_INLINE vector low_halves(vector left, vector right)
{
    return vcombine_u32(vget_low_u32(left), vget_low_u32(right));
}

ALWAYS_INLINE uint8x8_t weighed(vector pairs, vector weights)
{
    const uint16x8_t bytes = vreinterpretq_u16_u32(pairs), both = vreinterpretq_u16_u32(weights);
    const uint16x8_t sum =
        vmlal_u8(vmlal_u8(vdupq_n_u16(WEIGHT_ONE - 1), vmovn_u16(bytes), vmovn_u16(both)),
                 vshrn_n_u16(bytes, 8), vshrn_n_u16(both, 8));
    return vshrn_n_u16(sum, WEIGHT_BITS);
}

ALWAYS_INLINE vector mixed_pairs(vector left, vector left_weights, vector right,
                                 vector right_weights)
{
    return as_pixels(vcombine_u8(weighed(left, left_weights), weighed(right, right_weights)));
}

#include "shuffle_loops.h"

static shuffle_kernel shuffle_neon;
DEFINE_SHUFFLE(shuffle_neon)
DEFINE_WRITE_AND_MIX(write_neon, mix_neon)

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

DEFINE_PACK_ANY(pack_any)

ALWAYS_INLINE uint32x4_t rgb565_of(const uint32_t *src)
{
    const uint8x8x4_t bgra = vld4_u8((const uint8_t *)src);
    const uint16x8_t red_green =
        vsriq_n_u16(vshll_n_u8(bgra.val[2], 8), vshll_n_u8(bgra.val[1], 8), 5);
    return vreinterpretq_u32_u16(vsriq_n_u16(red_green, vshll_n_u8(bgra.val[0], 8), 11));
}

static pack_kernel pack_neon;
DEFINE_PACK(pack_neon, pack_any)

static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    blit_kernels_neon.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
}

/* Storing a vector interleaved with itself repeats each of its pixels. */
ALWAYS_INLINE void widen_row(uint32_t *restrict dst, ptrdiff_t dst_stride,
                             const uint32_t *restrict src, int w, int factor)
{
    (void)dst_stride;
    const ptrdiff_t step = factor;
    for (int group = 0; group < w / LANES; group++, src += LANES, dst += LANES * step) {
        const uint32x4_t pixels = load(src);
        if (factor == 2) {
            vst2q_u32(dst, ((uint32x4x2_t){ { pixels, pixels } }));
        } else if (factor == 3) {
            vst3q_u32(dst, ((uint32x4x3_t){ { pixels, pixels, pixels } }));
        } else {
#pragma GCC unroll 4
            for (int i = 0; i < LANES; i++)
                store_repeated(dst + i * step, vld1q_dup_u32(src + i), factor);
        }
    }
    widen_pixels(dst, src, w % LANES, factor);
}

DEFINE_UPSCALE(upscale, widen_row, copy)

const struct scale_kernels scale_kernels_neon = {
    .copy = copy,
    .upscale = upscale,
    .mirror = mirror_neon,
    .transpose = transpose_neon,
    .shuffle = shuffle_neon,
    .write = write_neon,
    .mix = mix_neon,
    .pack = pack_neon,
};
