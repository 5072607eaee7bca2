/* The scaler's row loops, shared by all SIMD sets. Include it after the set's own header. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_LINE_LOOPS_H
#define WARPWAY_SRC_ENGINE_SCALE_LINE_LOOPS_H

enum { LINE_VECTORS = PIXELS_PER_CACHE_LINE / LANES };

struct line_source {
    const uint8_t *rows[3];
    const struct shuffle_line *tables;
    ptrdiff_t line; /* The cache line that is being made. */
};

typedef vector vector_maker(const struct line_source *source, ptrdiff_t part);

ALWAYS_INLINE ptrdiff_t offset_of(const struct line_source *source, ptrdiff_t part)
{
    return source->line * CACHE_LINE_BYTES + part * (ptrdiff_t)sizeof(vector);
}

/* Each cache line is computed once, then written in full to one row after another, to suit
 * write-combined memory. */
ALWAYS_INLINE void put_lines_as(const struct lines *dst, struct line_source source,
                                vector_maker *make, int copies, bool streams)
{
    uint8_t *const pixels = dst->pixels;
    const ptrdiff_t pitch = dst->pitch, count = dst->count;
#pragma GCC unroll 2
    for (; source.line != count; source.line++) {
        vector line[LINE_VECTORS];
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < LINE_VECTORS; i++)
            line[i] = make(&source, i);
#pragma GCC unroll 4
        for (ptrdiff_t copy = 0; copy < copies; copy++) {
#pragma GCC unroll 4
            for (ptrdiff_t i = 0; i < LINE_VECTORS; i++)
                put(pixels + copy * pitch + offset_of(&source, i), line[i], streams);
        }
    }
}

ALWAYS_INLINE void put_copies(const struct lines *dst, struct line_source source,
                              vector_maker *make, bool streams)
{
    _Static_assert(COPIES_MAX == 4, "a loop for each count");
    if (dst->copies == 1)
        put_lines_as(dst, source, make, 1, streams);
    else if (dst->copies == 2)
        put_lines_as(dst, source, make, 2, streams);
    else if (dst->copies == 3)
        put_lines_as(dst, source, make, 3, streams);
    else
        put_lines_as(dst, source, make, 4, streams);
}

/* Specializes the loop for each store kind and copy count, so that it has no branches inside. */
ALWAYS_INLINE void put_lines(const struct lines *dst, struct line_source source, vector_maker *make)
{
    if (CAN_STREAM && dst->streams)
        put_copies(dst, source, make, true);
    else
        put_copies(dst, source, make, false);
}

ALWAYS_INLINE vector copied_vector(const struct line_source *source, ptrdiff_t part)
{
    return load_aligned(source->rows[0] + offset_of(source, part));
}

ALWAYS_INLINE vector mixed_vector(const struct line_source *source, ptrdiff_t part)
{
    const ptrdiff_t at = offset_of(source, part);
    return averaged(
        averaged(load_aligned(source->rows[0] + at), load_aligned(source->rows[1] + at)),
        load_aligned(source->rows[2] + at));
}

#define DEFINE_WRITE_AND_MIX(write, mix)                                              \
    static void write(const struct lines *dst, const uint8_t *row)                    \
    {                                                                                 \
        put_lines(dst, (struct line_source){ .rows = { row } }, copied_vector);       \
    }                                                                                 \
    static void mix(const struct lines *dst, const uint8_t *a, const uint8_t *b,      \
                    const uint8_t *half)                                              \
    {                                                                                 \
        put_lines(dst, (struct line_source){ .rows = { a, b, half } }, mixed_vector); \
    }

#endif
