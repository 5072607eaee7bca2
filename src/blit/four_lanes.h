/* The loops that SSE2 and NEON share. Include it after sse2.h or neon.h. */
#ifndef WARPWAY_FOUR_LANES_H
#define WARPWAY_FOUR_LANES_H

/* Not memcpy, whose speed varies with alignment and would make frames uneven. */
static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    if (w < LANES) {
        kernels_scalar.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
        return;
    }
    enum { LINE = 4 * LANES };
    for (; h > 0; h--, dst += dst_stride, src += src_stride) {
        ptrdiff_t x = 0;
        for (; x + LINE <= w; x += LINE) {
#pragma GCC unroll 4
            for (int i = 0; i < LINE; i += LANES)
                store(dst + x + i, load(src + x + i));
        }
        for (; x + LANES <= w; x += LANES)
            store(dst + x, load(src + x));
        if (x < w)
            store(dst + w - LANES, load(src + w - LANES));
    }
}

static void fill(uint32_t *dst, ptrdiff_t stride, uint32_t colour, int w, int h)
{
    const vector colours = repeated(colour);
    for (; h > 0; h--, dst += stride) {
        int x = 0;
#pragma GCC unroll 4
        for (; x + LANES <= w; x += LANES)
            store(dst + x, colours);
        fill_pixels(dst + x, colour, w - x);
    }
}

ALWAYS_INLINE void store_repeated(uint32_t *dst, vector same_pixels, int count)
{
    for (int x = 0; x + LANES < count; x += LANES)
        store(dst + x, same_pixels);
    store(dst + count - LANES, same_pixels);
}

#endif
