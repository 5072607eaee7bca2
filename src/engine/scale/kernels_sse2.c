/* The scaler's kernels for SSE2, and the kernel table for SSSE3. */
#include "kernel_loops.h"
#include "warpway/engine/blit/sse2.h"

#include "line_loops.h"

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

DEFINE_WRITE_AND_MIX(write_sse2, mix_sse2)

/* For two taps: both first neighbours, then both second neighbours. */
ALWAYS_INLINE __m128i load_neighbours(const uint32_t *src, const struct tap *taps)
{
    return _mm_unpacklo_epi32(_mm_loadl_epi64((const void *)(src + taps[0].index)),
                              _mm_loadl_epi64((const void *)(src + taps[1].index)));
}

/* The second neighbour where this bit of its weight is set, and otherwise the first. */
ALWAYS_INLINE __m128i sample_by_bit(__m128i first, __m128i difference, __m128i taps, int bit)
{
    const __m128i is_set = _mm_srai_epi32(_mm_slli_epi32(taps, 7 - bit), 31);
    return _mm_xor_si128(first, _mm_and_si128(difference, is_set));
}

ALWAYS_INLINE __m128i tap_pixels(__m128i first, __m128i second, __m128i taps)
{
    const __m128i difference = _mm_xor_si128(first, second);
    return averaged(averaged(first, sample_by_bit(first, difference, taps, 0)),
                    sample_by_bit(first, difference, taps, 1));
}

void stretch_sse2(uint32_t *dst, const uint32_t *src, const struct tap *taps, int count)
{
    int bulk = count; /* The last pixel of the picture has no neighbour to read. */
    while (bulk > 0 && taps[bulk - 1].index == taps[count - 1].index)
        bulk--;
    bulk -= bulk % LANES;
#pragma GCC unroll 4
    for (ptrdiff_t x = 0; x < bulk; x += LANES) {
        const __m128i left = load_neighbours(src, taps + x),
                      right = load_neighbours(src, taps + x + 2);
        store(dst + x, tap_pixels(_mm_unpacklo_epi64(left, right), _mm_unpackhi_epi64(left, right),
                                  load(taps + x)));
    }
    for (int x = bulk; x < count; x++) {
        const uint32_t *pair = src + taps[x].index;
        dst[x] = (uint32_t)_mm_cvtsi128_si32(tap_pixels(
            repeated(pair[0]), repeated(pair[taps[x].second > 0]), _mm_loadu_si32(taps + x)));
    }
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

/* Packs the low 16 bits of each lane. SSE2's pack saturates as signed, so they are sign-extended
 * first. */
ALWAYS_INLINE __m128i narrowed(__m128i left, __m128i right)
{
    return _mm_packs_epi32(_mm_srai_epi32(_mm_slli_epi32(left, 16), 16),
                           _mm_srai_epi32(_mm_slli_epi32(right, 16), 16));
}

DEFINE_PACK_ANY(pack_any)

/* One multiplication moves both red and blue, to where green is. The result is signed. */
ALWAYS_INLINE __m128i rgb565_words(const uint32_t *src)
{
    const __m128i pixels = load(src),
                  red_blue = _mm_madd_epi16(_mm_and_si128(pixels, repeated(RGB565_BITS & RED_BLUE)),
                                            repeated(0x20000004)),
                  green = _mm_and_si128(pixels, repeated(RGB565_BITS & ~RED_BLUE));
    return _mm_srai_epi32(_mm_slli_epi32(_mm_or_si128(red_blue, green), 11), 16);
}

ALWAYS_INLINE __m128i rgb565_of(const uint32_t *src)
{
    return _mm_packs_epi32(rgb565_words(src), rgb565_words(src + LANES));
}

DEFINE_PACK(pack_sse2, pack_any)

static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    blit_kernels_sse2.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
}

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

/* Widens one cache line of aligned pixels once, for all of its rows. Each line is written in full
 * before the next, to suit write-combined memory. */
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

#define SHARED_KERNELS                                                                             \
    .copy = copy, .upscale = upscale, .stream = stream, .finish_streaming = finish_streaming_sse2, \
    .mirror = mirror_sse2, .transpose = transpose_sse2, .stretch = stretch_sse2,                   \
    .write = write_sse2, .mix = mix_sse2

const struct scale_kernels scale_kernels_sse2 = { SHARED_KERNELS, .pack = pack_sse2 };
const struct scale_kernels scale_kernels_ssse3 = { SHARED_KERNELS, .pack = pack_ssse3,
                                                   .shuffle = shuffle_ssse3 };
