/* The shuffle kernel for every set that has a byte shuffle. The including file defines
 * load_windows, shuffled, low_halves and mixed_pairs; each works within 16-byte lanes. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_SHUFFLE_LOOPS_H
#define WARPWAY_SRC_ENGINE_SCALE_SHUFFLE_LOOPS_H

#include "line_loops.h"

ALWAYS_INLINE vector window_of(const struct line_source *source, ptrdiff_t part, int half)
{
    return load_windows(source->rows[0],
                        source->tables[source->line].windows[half] + part * (LANES / 4));
}

ALWAYS_INLINE vector mask_of(const struct line_source *source, ptrdiff_t part, int mask)
{
    return load_aligned(source->tables[source->line].masks[mask] +
                        part * (ptrdiff_t)sizeof(vector));
}

ALWAYS_INLINE vector picked_from(const struct line_source *source, ptrdiff_t part, int half)
{
    return shuffled(window_of(source, part, half), mask_of(source, part, half));
}

ALWAYS_INLINE vector pick(const struct line_source *source, ptrdiff_t part)
{
    return picked_from(source, part, 0);
}

ALWAYS_INLINE vector pick_and_mix(const struct line_source *source, ptrdiff_t part)
{
    const vector window = window_of(source, part, 0);
    return averaged(averaged(shuffled(window, mask_of(source, part, 0)),
                             shuffled(window, mask_of(source, part, 1))),
                    shuffled(window, mask_of(source, part, 2)));
}

ALWAYS_INLINE vector pick_wide(const struct line_source *source, ptrdiff_t part)
{
    return low_halves(picked_from(source, part, 0), picked_from(source, part, 1));
}

ALWAYS_INLINE vector pick_wide_and_mix(const struct line_source *source, ptrdiff_t part)
{
    return mixed_pairs(picked_from(source, part, 0), mask_of(source, part, 2),
                       picked_from(source, part, 1), mask_of(source, part, 3));
}

ALWAYS_INLINE void shuffle_lines(const struct lines *dst, const uint8_t *src,
                                 const struct shuffle_line *tables, enum shuffle shuffle)
{
    const struct line_source source = { .rows = { src }, .tables = tables };
    if (shuffle == SHUFFLE_PICK)
        put_lines(dst, source, pick);
    else if (shuffle == SHUFFLE_WIDE_PICK)
        put_lines(dst, source, pick_wide);
    else if (shuffle == SHUFFLE_MIX)
        put_lines_as(dst, source, pick_and_mix, 1, false);
    else
        put_lines_as(dst, source, pick_wide_and_mix, 1, false);
}

#define DEFINE_SHUFFLE(name)                                                                  \
    void name(const struct lines *dst, const uint8_t *src, const struct shuffle_line *tables, \
              enum shuffle shuffle)                                                           \
    {                                                                                         \
        shuffle_lines(dst, src, tables, shuffle);                                             \
    }

#endif
