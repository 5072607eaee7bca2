#include "sse2.h"

#include "four_lanes.h"

ALWAYS_INLINE __m128i choose(__m128i where, __m128i chosen, __m128i otherwise)
{
    return _mm_xor_si128(otherwise, _mm_and_si128(where, _mm_xor_si128(chosen, otherwise)));
}

ALWAYS_INLINE __m128i masked(__m128i under, __m128i over)
{
    return choose(_mm_srai_epi32(over, 31), over, under);
}

ALWAYS_INLINE __m128i scale_channels(__m128i channels, __m128i amount)
{
    const __m128i product = _mm_add_epi16(_mm_mullo_epi16(channels, amount), _mm_set1_epi16(128));
    return _mm_mulhi_epu16(product, _mm_set1_epi16(257));
}

ALWAYS_INLINE __m128i blended(__m128i under, __m128i over)
{
    const __m128i low_bytes = _mm_set1_epi16(0xff), alpha = _mm_srli_epi32(over, 24);
    const __m128i clearness =
        _mm_andnot_si128(_mm_or_si128(alpha, _mm_slli_epi32(alpha, 16)), low_bytes);
    const __m128i red_blue = scale_channels(_mm_and_si128(under, low_bytes), clearness);
    const __m128i alpha_green = scale_channels(_mm_srli_epi16(under, 8), clearness);
    return _mm_add_epi32(over, _mm_or_si128(red_blue, _mm_slli_epi16(alpha_green, 8)));
}

ALWAYS_INLINE __m128i shadowed(__m128i under, __m128i over)
{
    const __m128i half = _mm_and_si128(_mm_srli_epi32(under, 1), _mm_set1_epi8(0x7f));
    return choose(_mm_srai_epi32(over, 31), _mm_or_si128(half, _mm_set1_epi32((int)OPAQUE_BLACK)),
                  under);
}

ALWAYS_INLINE __m128i glowing(__m128i under, __m128i over)
{
    return _mm_adds_epu8(under, over);
}

ALWAYS_INLINE __m128i flashed(__m128i under, __m128i over)
{
    const __m128i is_opaque = _mm_cmpeq_epi32(_mm_srai_epi32(over, 24), _mm_set1_epi32(-1));
    return choose(is_opaque, _mm_or_si128(_mm_srli_epi32(over, 1), _mm_set1_epi8(-128)), under);
}

ALWAYS_INLINE void combine_row(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                               __m128i (*combine)(__m128i, __m128i))
{
    ptrdiff_t x = 0;
#pragma GCC unroll 4
    for (; x + LANES <= w; x += LANES)
        store(dst + x, combine(load(dst + x), load(src + x)));
    for (; x < w; x++)
        dst[x] = (uint32_t)_mm_cvtsi128_si32(
            combine(_mm_cvtsi32_si128((int)dst[x]), _mm_cvtsi32_si128((int)src[x])));
}

DEFINE_KERNEL(mask, masked)
DEFINE_KERNEL(blend, blended)
DEFINE_KERNEL(shadow, shadowed)
DEFINE_KERNEL(glow, glowing)
DEFINE_KERNEL(flash, flashed)

#define PICK(pixels, a, b, c, d) _mm_shuffle_epi32((pixels), _MM_SHUFFLE(d, c, b, a))

/* One of the vectors that four pixels become, for a factor of up to 4. */
ALWAYS_INLINE __m128i widened(__m128i pixels, int factor, ptrdiff_t part)
{
    if (factor == 1)
        return pixels;
    if (factor == 2)
        return part == 0 ? PICK(pixels, 0, 0, 1, 1) : PICK(pixels, 2, 2, 3, 3);
    if (factor == 3)
        return part == 0   ? PICK(pixels, 0, 0, 0, 1)
               : part == 1 ? PICK(pixels, 1, 1, 2, 2)
                           : PICK(pixels, 2, 3, 3, 3);
    return part == 0   ? PICK(pixels, 0, 0, 0, 0)
           : part == 1 ? PICK(pixels, 1, 1, 1, 1)
           : part == 2 ? PICK(pixels, 2, 2, 2, 2)
                       : PICK(pixels, 3, 3, 3, 3);
}

ALWAYS_INLINE void put_widened(uint32_t *restrict dst, ptrdiff_t dst_stride,
                               const uint32_t *restrict src, int w, int factor, bool streams)
{
    (void)dst_stride;
    const ptrdiff_t step = factor;
#pragma GCC unroll 4
    for (int group = 0; group < w / LANES; group++, src += LANES, dst += LANES * step) {
        const __m128i pixels = load(src);
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < min_int(factor, LANES); i++) {
            if (factor <= LANES)
                put(dst + i * LANES, widened(pixels, factor, i), streams);
            else /* These overlap, so they cannot stream. */
                store_repeated(dst + i * step, widened(pixels, LANES, i), factor);
        }
    }
    widen_pixels(dst, src, w % LANES, factor);
}

DEFINE_BOTH_UPSCALES(upscale_by_rows, stream_by_rows)

/* Widens one cache line of aligned pixels once, for all of its rows. Each line is written whole
 * before the next is begun, as write-combined memory wants. */
ALWAYS_INLINE void upscale_line(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                int factor, bool streams)
{
#pragma GCC unroll 4
    for (ptrdiff_t first = 0; first < LANES * factor; first += LANES) {
        __m128i line[LANES];
#pragma GCC unroll 4
        for (ptrdiff_t i = first; i < first + LANES; i++) {
            /* Keeps the compiler from sharing a load that each pshufd can make for itself. */
            __asm__ volatile("" ::: "memory");
            line[i - first] = widened(load_aligned(src + i / factor * LANES), factor, i % factor);
        }
#pragma GCC unroll 16
        for (ptrdiff_t i = 0; i < LANES * factor; i++)
            put(dst + i / LANES * dst_stride + (first + i % LANES) * LANES, line[i % LANES],
                streams);
    }
}

ALWAYS_INLINE void upscale_lines(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                 ptrdiff_t src_stride, int w, int h, int factor, bool streams)
{
    for (; h > 0; h--, src += src_stride, dst += factor * dst_stride) {
#pragma GCC unroll 4
        for (ptrdiff_t x = 0; x < w; x += PIXELS_PER_CACHE_LINE)
            upscale_line(dst + factor * x, dst_stride, src + x, factor, streams);
    }
}

/* Widening each row only once nearly halves the work. */
ALWAYS_INLINE void put_upscaled(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                                ptrdiff_t src_stride, int w, int h, int factor, bool streams)
{
    const bool is_whole_lines = (uintptr_t)src % sizeof(__m128i) == 0 && src_stride % LANES == 0 &&
                                w % PIXELS_PER_CACHE_LINE == 0 && dst_stride != 0;
    if (is_whole_lines && factor == 2)
        upscale_lines(dst, dst_stride, src, src_stride, w, h, 2, streams);
    else if (is_whole_lines && factor == 3)
        upscale_lines(dst, dst_stride, src, src_stride, w, h, 3, streams);
    else if (is_whole_lines && factor == 4)
        upscale_lines(dst, dst_stride, src, src_stride, w, h, 4, streams);
    else
        (streams ? stream_by_rows : upscale_by_rows)(dst, dst_stride, src, src_stride, w, h,
                                                     factor);
}

static void upscale(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                    int w, int h, int factor)
{
    put_upscaled(dst, dst_stride, src, src_stride, w, h, factor, false);
}

static void stream(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                   int w, int h, int factor)
{
    put_upscaled(dst, dst_stride, src, src_stride, w, h, factor, true);
}

void finish_streaming_sse2(void)
{
    _mm_sfence();
}

#define SHARED_KERNELS                                                                   \
    .ops = { copy, mask, blend, shadow, glow, flash }, .fill = fill, .upscale = upscale, \
    .stream = stream, .finish_streaming = finish_streaming_sse2, .mirror = mirror_sse2,  \
    .transpose = transpose_sse2, .stretch = stretch_sse2, .write = write_sse2, .mix = mix_sse2

const struct kernels kernels_sse2 = { SHARED_KERNELS, .pack = pack_sse2 };
const struct kernels kernels_ssse3 = { SHARED_KERNELS, .pack = pack_ssse3,
                                       .shuffle = shuffle_ssse3 };
