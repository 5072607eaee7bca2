/* Rectangle subtraction, and integer trigonometry and square roots. */
#include "warpway/base.h"

#include <stdlib.h>

enum { QUARTER = TURN / 4, UNIT = 1 << 14 };

int rect_subtract(struct rect whole, struct rect hole, struct rect parts[4])
{
    hole = rect_intersect(whole, hole);
    if (rect_is_empty(hole))
        hole = (struct rect){ whole.x, whole.y, 0, 0 };
    const int right = hole.x + hole.w, bottom = hole.y + hole.h;
    const struct rect sides[] = {
        { whole.x, whole.y, whole.w, hole.y - whole.y },
        { whole.x, hole.y, hole.x - whole.x, hole.h },
        { right, hole.y, whole.x + whole.w - right, hole.h },
        { whole.x, bottom, whole.w, whole.y + whole.h - bottom },
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (!rect_is_empty(sides[i]))
            parts[count++] = sides[i];
    }
    return count;
}

/* In UNITs, by an odd polynomial that is exact at the quarter turns and within 0.04% between. */
static inline int sine(int angle)
{
    enum { LINEAR = 25728, CUBIC = 10512, QUINTIC = UNIT - LINEAR + CUBIC };
    /* Unsigned, so that each division is a shift. */
    const unsigned half = (unsigned)angle % (2 * QUARTER),
                   x = (half > QUARTER ? 2 * QUARTER - half : half) * (UNIT / QUARTER),
                   squared = x * x / UNIT;
    const int size =
        (int)(x * (LINEAR - squared * (CUBIC - squared * QUINTIC / UNIT) / UNIT) / UNIT);
    return (unsigned)angle % TURN < 2 * QUARTER ? size : -size;
}

struct point vector_along(int angle, int length)
{
    return (struct point){ (int)((int64_t)sine(angle) * length / UNIT),
                           (int)((int64_t)sine(angle - QUARTER) * length / UNIT) };
}

/* The angle whose tangent is small / large, within one step. */
static int octant_angle(int small, int large)
{
    enum { BULGE = 45 }; /* How far the arctangent bows above a straight line, times four. */
    const int ratio = (int)((int64_t)small * UNIT / large);
    return (ratio * (QUARTER / 2) + ratio * (UNIT - ratio) / UNIT * BULGE + UNIT / 2) / UNIT;
}

int vector_angle(struct point vector)
{
    const int across = abs(vector.x), along = abs(vector.y);
    const int larger = max_int(across, along);
    if (larger == 0)
        return 0;
    int angle = octant_angle(min_int(across, along), larger);
    if (across > along)
        angle = QUARTER - angle;
    if (vector.y > 0)
        angle = 2 * QUARTER - angle;
    return wrap(vector.x < 0 ? -angle : angle, TURN);
}

/* Newton's method, from a guess that is not too small. */
static int root_below(int64_t square, int64_t guess)
{
    while (guess * guess > square)
        guess = (guess + square / guess) / 2;
    return (int)guess;
}

int square_root(int64_t square)
{
    return square > 0
               ? root_below(square, INT64_C(1) << (65 - __builtin_clzll((uint64_t)square)) / 2)
               : 0;
}

int vector_length(struct point vector)
{
    return root_below((int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y,
                      llabs(vector.x) + llabs(vector.y));
}

int angle_towards(int angle, int goal, int step)
{
    const int difference = wrap(goal - angle + TURN / 2, TURN) - TURN / 2;
    return wrap(angle + clamp_int(difference, -step, step), TURN);
}
