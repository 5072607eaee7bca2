/* The filter. A pixel of the screen shows the mean of what it covers in the picture, so enlarged
 * pixels keep their edges and all look the same size, and thin lines do not flicker as they move.
 * Where it covers more than two, only the two nearest its centre count. */
#include "scaler.h"

/* The light that a line of the picture gives between two places, measured from its top. With
 * scanlines, its last third is half as bright. */
static int light_between(int from, int to, int line, bool has_scanlines)
{
    const int covered = max_int(0, min_int(to, line) - max_int(from, 0)),
              dimmed = max_int(0, min_int(to, line) - max_int(from, line * 2 / 3));
    return 2 * covered - (has_scanlines ? dimmed : 0);
}

static int weight_of(int light, int full_light)
{
    return (light * WEIGHT_ONE + full_light / 2) / full_light;
}

void taps_plan(struct tap *taps, int count, int source_count, bool has_scanlines)
{
    /* In these units halves and thirds are exact. */
    const int line = 6 * count, step = 6 * source_count;
    for (int i = 0; i < count; i++) {
        const int index = (i * step + max_int(0, step - line) / 2) / line;
        const int from = i * step - index * line, to = from + step;
        const int full = 2 * (min_int(to, 2 * line) - max_int(from, 0)),
                  first = light_between(from, to, line, has_scanlines),
                  second = light_between(from - line, to - line, line, has_scanlines);
        taps[i] =
            (struct tap){ (uint16_t)index, (uint8_t)weight_of(first, full),
                          (uint8_t)(weight_of(first + second, full) - weight_of(first, full)) };
    }
}
