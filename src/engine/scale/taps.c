/* Computes filter taps. The smooth filter is a box filter with weights rounded to quarters, so
 * enlarged pixels keep their edges and look the same size, and thin lines do not flicker as they
 * move. Where a screen pixel covers more than two source pixels, only the two nearest its centre
 * count. */
#include "scaler.h"

struct span { /* A screen pixel, measured from the start of a picture pixel of this length. */
    int from, to, length;
};

static int rounded(int value, int divisor)
{
    return (2 * value + divisor) / (2 * divisor);
}

static struct tap smooth_tap(int index, struct span span)
{
    const int covered = min_int(span.to, 2 * span.length) - max_int(span.from, 0),
              second = rounded(WEIGHT_ONE * max_int(0, min_int(span.to - span.length, span.length)),
                               covered);
    return (struct tap){ (uint16_t)index, (uint8_t)(WEIGHT_ONE - second), (uint8_t)second };
}

/* The last third of a line is half as bright. Every line loses the same whole number of quarters,
 * or some would look darker than others. */
static int scanline_loss(struct span span)
{
    const int third = span.length / 3,
              total = rounded(WEIGHT_ONE * third, 2 * (span.to - span.from));
    return rounded(total * clamp_int(span.to - 2 * third, 0, third), third) -
           rounded(total * clamp_int(span.from - 2 * third, 0, third), third);
}

void taps_plan(struct tap *taps, int count, int source_count, enum filter filter,
               bool has_scanlines)
{
    /* In these units halves and thirds are exact. */
    const int length = 6 * count, step = 6 * source_count;
    for (int i = 0; i < count; i++) {
        const int index = (i * step + max_int(0, step - length) / 2) / length,
                  from = i * step - index * length;
        const struct span span = { from, from + step, length };
        /* Scanlines of uneven thickness would show as bands, so they are always smooth. */
        struct tap tap =
            filter == FILTER_SMOOTH || has_scanlines
                ? smooth_tap(index, span)
                : (struct tap){ (uint16_t)((i * step + step / 2) / length), WEIGHT_ONE, 0 };
        if (has_scanlines)
            tap.first = (uint8_t)max_int(0, tap.first - scanline_loss(span));
        taps[i] = tap.first == 0 ? (struct tap){ (uint16_t)(tap.index + 1), tap.second, 0 } : tap;
    }
}
