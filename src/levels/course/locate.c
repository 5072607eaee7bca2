/* Converts between map positions and places along and across a course. */
#include "parts.h"

#include <stdlib.h>

struct point course_point(const struct course *course, int along, int across)
{
    const struct station *station = station_at(course, floor_div(along, STATION_PITCH));
    const int64_t further = FIX(wrap(along, STATION_PITCH)), x = station->ahead.x,
                  y = station->ahead.y;
    return point_add(station->at,
                     (struct point){ (int)((x * further - y * across) / STATION_UNIT),
                                     (int)((y * further + x * across) / STATION_UNIT) });
}

int course_nearest_from(const struct course *course, struct point at, int first)
{
    int nearest = wrap(first, course->count);
    int64_t least = squared_distance(course->stations[nearest].at, at);
    for (int step = -1; step <= 1; step += 2) {
        for (;;) {
            const int tried = nearest + step;
            const int next = tried < 0 ? course->count - 1 : tried == course->count ? 0 : tried;
            const int64_t distance = squared_distance(course->stations[next].at, at);
            if (distance >= least)
                break;
            least = distance;
            nearest = next;
        }
    }
    return nearest;
}

int course_nearest(const struct course *course, struct point at)
{
    enum { STRIDE = 8 };
    int nearest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < course->count; i += STRIDE) {
        const int64_t distance = squared_distance(course->stations[i].at, at);
        nearest = distance < least ? i : nearest;
        least = distance < least ? distance : least;
    }
    return course_nearest_from(course, at, nearest);
}

int course_verge(const struct course *course, struct point at)
{
    const struct station *station = &course->stations[course_nearest(course, at)];
    return abs(across_of(station, at)) - station->half_width;
}

int course_inside(const struct course *course, int along, int start, int length)
{
    const int lap = course->length;
    return length / 2 - abs(wrap(along - start - length / 2 + lap / 2, lap) - lap / 2);
}
