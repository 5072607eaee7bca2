/* The filter. A pixel of the screen shows the mean of what it covers in the picture, so enlarged
 * pixels keep their edges and all look the same size. In shrinking it looks at no more than one
 * pixel's width around its centre, which keeps small text sharper than the true mean would. */
#include "scaler.h"

/* The light that one line of the picture gives from its top down to a place. With scanlines, its
 * last third is half as bright. */
static int light_until(int place, int line, bool has_scanlines)
{
    const int dim = has_scanlines ? max_int(0, place - line * 2 / 3) : 0;
    return 2 * place - dim;
}

static int weight_of(int light, int width)
{
    return (light * WEIGHT_ONE + width) / (2 * width);
}

void taps_plan(struct tap *taps, int count, int source_count, bool has_scanlines)
{
    /* In these units halves and thirds are exact. */
    const int line = 6 * count, step = 6 * source_count, width = min_int(line, step);
    for (int i = 0; i < count; i++) {
        const int start = i * step + (step - width) / 2, from = start % line, to = from + width;
        const int first = light_until(min_int(to, line), line, has_scanlines) -
                          light_until(from, line, has_scanlines),
                  second = light_until(max_int(0, to - line), line, has_scanlines);
        const int first_weight = weight_of(first, width);
        taps[i] = (struct tap){ (uint16_t)(start / line), (uint8_t)first_weight,
                                (uint8_t)(weight_of(first + second, width) - first_weight) };
    }
}
