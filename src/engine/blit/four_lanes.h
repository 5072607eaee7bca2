/* The loops that SSE2 and NEON share. Include it after sse2.h or neon.h. */
#ifndef WARPWAY_SRC_ENGINE_BLIT_FOUR_LANES_H
#define WARPWAY_SRC_ENGINE_BLIT_FOUR_LANES_H

ALWAYS_INLINE void copy_pixels(uint32_t *restrict dst, const uint32_t *restrict src, int count)
{
#pragma GCC unroll 16
    for (int x = 0; x < count; x += LANES)
        store(dst + x, load(src + x));
}

struct row_cursor {
    uint32_t *dst;
    const uint32_t *src;
};

ALWAYS_INLINE void copy_next(struct row_cursor *row, int count)
{
    copy_pixels(row->dst, row->src, count);
    row->dst += count;
    row->src += count;
}

/* Each width has a loop of its own, in which a row is unrolled. */
ALWAYS_INLINE void copy_narrow(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src,
                               ptrdiff_t src_stride, int w, int h)
{
#define COPY_WIDTH(width)                                                       \
    case width:                                                                 \
        combine_strip(dst, dst_stride, src, src_stride, width, h, copy_pixels); \
        break;
    switch (w) {
        COPY_WIDTH(4)
        COPY_WIDTH(8)
        COPY_WIDTH(12)
        COPY_WIDTH(16)
        COPY_WIDTH(20)
        COPY_WIDTH(24)
        COPY_WIDTH(28)
    default:
        combine_strip(dst, dst_stride, src, src_stride, 32, h, copy_pixels);
    }
#undef COPY_WIDTH
}

/* Not memcpy, whose speed varies with alignment and would make frames uneven. */
static void copy(uint32_t *dst, ptrdiff_t dst_stride, const uint32_t *src, ptrdiff_t src_stride,
                 int w, int h)
{
    if (w < LANES) {
        blit_kernels_scalar.ops[BLIT_COPY](dst, dst_stride, src, src_stride, w, h);
        return;
    }
    if (w <= 32 && w % LANES == 0) { /* A tile, or a part of one. */
        copy_narrow(dst, dst_stride, src, src_stride, w, h);
        return;
    }
    enum { RUN = 64 };
    for (; h > 0; h--, dst += dst_stride, src += src_stride) {
        struct row_cursor row = { dst, src };
        for (const uint32_t *end = src + (w & -RUN); row.src != end;)
            copy_next(&row, RUN);
        /* Not a loop, which the compiler would turn back into memcpy. */
        if (w & 32)
            copy_next(&row, 32);
        if (w & 16)
            copy_next(&row, 16);
        if (w & 8)
            copy_next(&row, 8);
        if (w & 4)
            copy_next(&row, 4);
        if (w % LANES != 0)
            copy_pixels(dst + w - LANES, src + w - LANES, LANES);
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

#endif
