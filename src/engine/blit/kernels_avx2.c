/* Blit kernels for AVX2. */
#include "warpway/engine/blit/avx2.h"

/* Selects by the top bit of each pixel in `where`. */
ALWAYS_INLINE __m256i choose(__m256i where, __m256i chosen, __m256i otherwise)
{
    return _mm256_castps_si256(_mm256_blendv_ps(
        _mm256_castsi256_ps(otherwise), _mm256_castsi256_ps(chosen), _mm256_castsi256_ps(where)));
}

ALWAYS_INLINE __m256i masked(__m256i under, __m256i over)
{
    return choose(over, over, under);
}

ALWAYS_INLINE __m256i scale_channels(__m256i channels, __m256i amount)
{
    const __m256i product =
        _mm256_add_epi16(_mm256_mullo_epi16(channels, amount), _mm256_set1_epi16(128));
    return _mm256_mulhi_epu16(product, _mm256_set1_epi16(257));
}

ALWAYS_INLINE __m256i blended(__m256i under, __m256i over)
{
    const __m256i low_bytes = _mm256_set1_epi16(0xff), alpha = _mm256_srli_epi32(over, 24);
    const __m256i inverse_alpha =
        _mm256_andnot_si256(_mm256_or_si256(alpha, _mm256_slli_epi32(alpha, 16)), low_bytes);
    const __m256i red_blue = scale_channels(_mm256_and_si256(under, low_bytes), inverse_alpha);
    const __m256i alpha_green = scale_channels(_mm256_srli_epi16(under, 8), inverse_alpha);
    return _mm256_add_epi32(over, _mm256_or_si256(red_blue, _mm256_slli_epi16(alpha_green, 8)));
}

ALWAYS_INLINE __m256i shadowed(__m256i under, __m256i over)
{
    const __m256i half = _mm256_and_si256(_mm256_srli_epi32(under, 1), _mm256_set1_epi8(0x7f));
    return choose(over, _mm256_or_si256(half, _mm256_set1_epi32((int)OPAQUE_BLACK)), under);
}

ALWAYS_INLINE __m256i glowing(__m256i under, __m256i over)
{
    return _mm256_adds_epu8(under, over);
}

ALWAYS_INLINE __m256i flashed(__m256i under, __m256i over)
{
    const __m256i is_opaque = _mm256_cmpeq_epi8(over, _mm256_set1_epi8(-1));
    return choose(is_opaque, _mm256_or_si256(_mm256_srli_epi32(over, 1), _mm256_set1_epi8(-128)),
                  under);
}

ALWAYS_INLINE void combine_row(uint32_t *restrict dst, const uint32_t *restrict src, int w,
                               __m256i (*combine)(__m256i, __m256i))
{
    ptrdiff_t x = 0;
#pragma GCC unroll 4
    for (; x + LANES <= w; x += LANES)
        store(dst + x, combine(load(dst + x), load(src + x)));
    if (x + HALF_LANES <= w) {
        const __m256i half = combine(load_half(dst + x), load_half(src + x));
        _mm_storeu_si128((void *)(dst + x), _mm256_castsi256_si128(half));
        x += HALF_LANES;
    }
    for (; x < w; x++)
        dst[x] = (uint32_t)_mm256_cvtsi256_si32(
            combine(_mm256_set1_epi32((int)dst[x]), _mm256_set1_epi32((int)src[x])));
}

DEFINE_KERNEL(mask, masked)
DEFINE_KERNEL(blend, blended)
DEFINE_KERNEL(shadow, shadowed)
DEFINE_KERNEL(glow, glowing)
DEFINE_KERNEL(flash, flashed)

/* The processor compares only the low 12 bits of addresses at first, so a load waits for any recent
 * store that is a whole number of pages away. Going backwards, the loads come first. */
static bool stores_would_stall_loads(const uint32_t *dst, const uint32_t *src)
{
    enum { PAGE = 4096, RECENT_BYTES = 128 };
    return ((uintptr_t)dst - (uintptr_t)src - 1) % PAGE < RECENT_BYTES;
}

static void copy_row_backwards(uint32_t *dst, const uint32_t *src, ptrdiff_t w)
{
    store(dst + w - LANES, load(src + w - LANES));
    ptrdiff_t x = w - (ptrdiff_t)((uintptr_t)(dst + w) / sizeof *dst % LANES) - LANES;
    for (; x > 0; x -= LANES)
        store(dst + x, load(src + x));
    store(dst, load(src));
}

static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    if (w < LANES) {
        blit_kernels_sse2.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
        return;
    }
    if (dst_stride == src_stride && stores_would_stall_loads(dst, src)) {
        for (; h > 0; h--, dst += dst_stride, src += src_stride) {
            prefetch_row_ahead(dst, dst_stride, src, src_stride, h);
            copy_row_backwards(dst, src, w);
        }
        return;
    }
    enum { LINE = 2 * LANES };
    for (; h > 0; h--, dst += dst_stride, src += src_stride) {
        prefetch_row_ahead(dst, dst_stride, src, src_stride, h);
        /* Stores that straddle cache lines would make the cost depend on where the camera is. */
        ptrdiff_t x = (ptrdiff_t)(-(uintptr_t)dst / sizeof *dst % LANES);
        if (x > 0)
            store(dst, load(src));
        for (; x + LINE <= w; x += LINE) {
            store(dst + x, load(src + x));
            store(dst + x + LANES, load(src + x + LANES));
        }
        if (x + LANES < w)
            store(dst + x, load(src + x));
        if (x < w)
            store(dst + w - LANES, load(src + w - LANES));
    }
}

static void fill(uint32_t *dst, ptrdiff_t stride, uint32_t colour, int w, int h)
{
    const __m256i colours = _mm256_set1_epi32((int)colour);
    for (; h > 0; h--, dst += stride) {
        int x = 0;
        for (; x + LANES <= w; x += LANES)
            store(dst + x, colours);
        fill_pixels(dst + x, colour, w - x);
    }
}

const struct blit_kernels blit_kernels_avx2 = {
    .ops = { copy, mask, blend, shadow, glow, flash },
    .fill = fill,
};
