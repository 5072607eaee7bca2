/* What the course module's files share: distances, and the steps of laying a course. */
#ifndef WARPWAY_SRC_LEVELS_COURSE_PARTS_H
#define WARPWAY_SRC_LEVELS_COURSE_PARTS_H

#include "warpway/levels/course.h"

static inline int64_t squared_distance(struct point a, struct point b)
{
    const int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y;
}

static inline bool are_within(struct point a, struct point b, int distance)
{
    return squared_distance(a, b) < (int64_t)distance * distance;
}

/* Sets only the length and the bends, which is quick. */
void course_measure(const struct circuit *circuit, struct course *course);
void course_mark(struct course *course, enum course_fault fault, int index);
void course_find_faults(const struct circuit *circuit, struct course *course);

#endif
