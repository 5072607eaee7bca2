/* The scaler's kernels for AVX2. */
#include "kernel_loops.h"
#include "warpway/engine/blit/avx2.h"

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

ALWAYS_INLINE vector load_windows(const uint8_t *row, const uint16_t *offsets)
{
    return _mm256_inserti128_si256(load_half(row + offsets[0]),
                                   _mm_loadu_si128((const void *)(row + offsets[1])), 1);
}

ALWAYS_INLINE vector shuffled(vector window, vector mask)
{
    return _mm256_shuffle_epi8(window, mask);
}

ALWAYS_INLINE vector low_halves(vector left, vector right)
{
    return _mm256_unpacklo_epi64(left, right);
}

ALWAYS_INLINE vector weighed(vector pairs, vector weights)
{
    return _mm256_srli_epi16(
        _mm256_add_epi16(_mm256_maddubs_epi16(pairs, weights), _mm256_set1_epi16(WEIGHT_ONE - 1)),
        WEIGHT_BITS);
}

ALWAYS_INLINE vector mixed_pairs(vector left, vector left_weights, vector right,
                                 vector right_weights)
{
    return _mm256_packus_epi16(weighed(left, left_weights), weighed(right, right_weights));
}

#include "shuffle_loops.h"

static shuffle_kernel shuffle_avx2;
DEFINE_SHUFFLE(shuffle_avx2)
DEFINE_WRITE_AND_MIX(write_avx2, mix_avx2)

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

DEFINE_PACK_ANY(pack_any)

ALWAYS_INLINE __m256i rgb565_words(const uint32_t *src)
{
    const __m256i pairs =
        _mm256_maddubs_epi16(_mm256_and_si256(load(src), _mm256_set1_epi32(RGB565_BITS)),
                             _mm256_set1_epi32(RGB565_BYTE_WEIGHTS));
    return _mm256_srli_epi32(_mm256_madd_epi16(pairs, _mm256_set1_epi32(RGB565_PAIR_WEIGHTS)), 8);
}

ALWAYS_INLINE __m256i rgb565_of(const uint32_t *src)
{
    return narrowed(rgb565_words(src), rgb565_words(src + LANES));
}

static pack_kernel pack_avx2;
DEFINE_PACK(pack_avx2, pack_any)

static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    blit_kernels_avx2.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
}

/* The permutation for output vector `part`: which of eight source pixels each lane takes. */
ALWAYS_INLINE __m256i sources_of(int part, int factor)
{
    const int x = part * LANES;
    return _mm256_setr_epi32(x / factor, (x + 1) / factor, (x + 2) / factor, (x + 3) / factor,
                             (x + 4) / factor, (x + 5) / factor, (x + 6) / factor,
                             (x + 7) / factor);
}

ALWAYS_INLINE void put_widened(uint32_t *restrict dst, ptrdiff_t dst_stride,
                               const uint32_t *restrict src, int w, int factor, bool streams)
{
#pragma GCC unroll 2
    for (int group = 0; group < w / LANES; group++, src += LANES) {
        const __m256i pixels = load(src);
#pragma GCC unroll 6
        for (int part = 0; part < factor; part++, dst += LANES) {
            /* The next row is on a page that hardware prefetch does not reach. */
            if (!streams && part % 2 == 0)
                __builtin_prefetch(dst + dst_stride, 1);
            put(dst, _mm256_permutevar8x32_epi32(pixels, sources_of(part, factor)), streams);
        }
    }
    widen_pixels(dst, src, w % LANES, factor);
}

DEFINE_BOTH_UPSCALES(upscale_by_rows, stream_by_rows)

/* With a factor that is not compiled in, sources_of would divide for every pixel. */
static bool is_compiled_in(int factor)
{
    return factor <= 4 || factor == 6;
}

static void upscale(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                    int w, int h, int factor)
{
    (is_compiled_in(factor) ? upscale_by_rows : scale_kernels_sse2.upscale)(
        dst, dst_stride, src, src_stride, w, h, factor);
}

static void stream(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                   int w, int h, int factor)
{
    (is_compiled_in(factor) ? stream_by_rows : scale_kernels_sse2.stream)(dst, dst_stride, src,
                                                                          src_stride, w, h, factor);
}

const struct scale_kernels scale_kernels_avx2 = {
    .copy = copy,
    .upscale = upscale,
    .stream = stream,
    .finish_streaming = finish_streaming_sse2,
    .mirror = mirror_avx2,
    .transpose = transpose_avx2,
    .shuffle = shuffle_avx2,
    .stretch = stretch_sse2,
    .write = write_avx2,
    .mix = mix_avx2,
    .pack = pack_avx2,
};
