/* Fixed-point units fine enough for one tick's tyre force, and vector maths in those units. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_MOTION_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_MOTION_H

#include "warpway/base.h"

enum { FINE_ONE = 4096, FINE_TURN = 64 * TURN, UNIT_LENGTH = 1 << 14 };
#define FINE(pixels) ((int)((pixels)*FINE_ONE))
#define DEGREES(degrees) ((int)((degrees)*FINE_TURN / 360.0))

static inline int mul_div(int value, int times, int over)
{
    return (int)((int64_t)value * times / over);
}

static inline int percent_of(int value, int percent)
{
    return mul_div(value, percent, 100);
}

static inline int move_towards(int value, int goal, int step)
{
    return value + clamp_int(goal - value, -step, step);
}

static inline struct point point_to_fine(struct point pixels)
{
    return (struct point){ pixels.x * FINE_ONE, pixels.y * FINE_ONE };
}

static inline struct point fine_to_pixels(struct point fine)
{
    return (struct point){ floor_div(fine.x, FINE_ONE), floor_div(fine.y, FINE_ONE) };
}

static inline struct point point_scale(struct point p, int times, int over)
{
    return (struct point){ mul_div(p.x, times, over), mul_div(p.y, times, over) };
}

static inline struct point point_between(struct point from, struct point to, int part, int whole)
{
    return point_add(from, point_scale(point_sub(to, from), part, whole));
}

static inline int64_t dot(struct point a, struct point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Positive when b points to the right of a. */
static inline int64_t cross(struct point a, struct point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int64_t distance_squared(struct point a, struct point b)
{
    return dot(point_sub(a, b), point_sub(a, b));
}

static inline bool is_within(struct point a, struct point b, int distance)
{
    return distance_squared(a, b) <= (int64_t)distance * distance;
}

/* Directions are vectors of UNIT_LENGTH. */

static inline struct point direction_of_heading(int heading)
{
    return vector_along(floor_div(heading + FINE_TURN / TURN / 2, FINE_TURN / TURN), UNIT_LENGTH);
}

static inline struct point direction_of(struct point vector)
{
    const int length = vector_length(vector);
    return length > 0 ? point_scale(vector, UNIT_LENGTH, length) : (struct point){ UNIT_LENGTH, 0 };
}

static inline struct point right_of(struct point direction)
{
    return (struct point){ -direction.y, direction.x };
}

static inline int component_along(struct point vector, struct point direction)
{
    return (int)(dot(vector, direction) / UNIT_LENGTH);
}

static inline struct point step_along(struct point from, struct point direction, int length)
{
    return point_add(from, point_scale(direction, length, UNIT_LENGTH));
}

static inline int heading_of(struct point vector)
{
    return vector_angle(vector) * (FINE_TURN / TURN);
}

/* The shorter way round; clockwise is positive. */
static inline int turn_between(int from, int to)
{
    return wrap(to - from + FINE_TURN / 2, FINE_TURN) - FINE_TURN / 2;
}

static inline int frame_of_heading(int heading, int frames)
{
    return wrap(heading + FINE_TURN / frames / 2, FINE_TURN) / (FINE_TURN / frames);
}

#endif
