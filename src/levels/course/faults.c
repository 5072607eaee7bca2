/* Finds where a course cannot be built: off its map, over itself, or through a thing. */
#include "parts.h"

#include <stdlib.h>

enum {
    STRIDE = 4,
    MAP_MARGIN = FIX(16),
    GAP_MIN = FIX(20),         /* So that two kerbs fit. */
    CROSSING_REACH = FIX(260), /* From its marker. */
    CROSSING_SINE_MIN = STATION_UNIT / 2,
};

const char *course_fault_text(enum course_fault fault)
{
    static const char *const texts[COURSE_FAULT_COUNT] = {
        [COURSE_OK] = "",
        [COURSE_TOO_LONG] = "the road is too long",
        [COURSE_TOO_SHORT] = "the road is too short",
        [COURSE_TOO_TIGHT] = "the road bends too tightly",
        [COURSE_OFF_MAP] = "the road runs off the map",
        [COURSE_OVERLAPS] = "the road crosses or touches itself",
        [COURSE_BLOCKED] = "something stands on the road",
    };
    return texts[fault];
}

void course_mark(struct course *course, enum course_fault fault, int index)
{
    struct station *station = station_at(course, index);
    if (station->fault == COURSE_OK)
        station->fault = fault;
    if (course->fault == COURSE_OK) {
        course->fault = fault;
        course->fault_at = point_to_pixels(station->at);
    }
}

/* Stations that are near along the lap are near on the map too, even round the tightest bend. */
static bool are_neighbours(const struct course *course, int first, int second, int apart)
{
    const int along =
        min_int(second - first, course->count - (second - first)) * FIX(STATION_PITCH);
    return along < apart * 8 / 5;
}

/* How many stations on from b the road could first come within this distance of a. */
static int safe_skip(const struct station *a, const struct station *b, int distance)
{
    const int apart = max_int(abs(a->at.x - b->at.x), abs(a->at.y - b->at.y));
    return STRIDE * max_int(1, (apart - distance) / FIX(STRIDE * STATION_PITCH));
}

static bool may_cross(const struct circuit *circuit, const struct station *a,
                      const struct station *b)
{
    if (abs(a->ahead.x * b->ahead.y - a->ahead.y * b->ahead.x) / STATION_UNIT < CROSSING_SINE_MIN)
        return false;
    for (int i = 0; i < circuit->thing_count; i++) {
        const enum thing_kind kind = circuit->things[i].kind;
        if ((kind == THING_CROSSING || kind == THING_BRIDGE) &&
            are_within(point_to_fix(circuit->things[i].at), a->at, CROSSING_REACH))
            return true;
    }
    return false;
}

static void mark_overlaps(const struct circuit *circuit, struct course *course)
{
    for (int i = 0; i < course->count; i += STRIDE) {
        const struct station *a = &course->stations[i];
        for (int j = i, skip = 0; (j += skip) < course->count;) {
            const struct station *b = &course->stations[j];
            skip = safe_skip(a, b, FIX(ROAD_WIDTH_MAX) + GAP_MIN);
            const int apart = a->half_width + b->half_width + GAP_MIN;
            if (!are_within(a->at, b->at, apart) || are_neighbours(course, i, j, apart) ||
                may_cross(circuit, a, b))
                continue;
            for (int k = 0; k < STRIDE; k++) {
                course_mark(course, COURSE_OVERLAPS, i + k);
                course_mark(course, COURSE_OVERLAPS, j + k);
            }
        }
    }
}

static void mark_blocks(const struct thing *thing, struct course *course)
{
    const int radius = FIX(thing_radii[thing->kind]);
    const struct point at = point_to_fix(thing->at);
    if (radius == 0 || course_verge(course, at) >= radius)
        return;
    const int nearest = course_nearest(course, at);
    course_mark(course, COURSE_BLOCKED, nearest);
    for (int i = -2 * STRIDE; i <= 2 * STRIDE; i++)
        course_mark(course, COURSE_BLOCKED, nearest + i);
}

void course_find_faults(const struct circuit *circuit, struct course *course)
{
    const struct rect map = { 0, 0, FIX(circuit->size.w), FIX(circuit->size.h) };
    for (int i = 0; i < course->count; i++) {
        const struct station *station = &course->stations[i];
        if (!rect_contains(rect_grow(map, -station->half_width - MAP_MARGIN), station->at))
            course_mark(course, COURSE_OFF_MAP, i);
    }
    mark_overlaps(circuit, course);
    for (int i = 0; i < circuit->thing_count; i++)
        mark_blocks(&circuit->things[i], course);
}

int course_closest_gap(const struct course *course)
{
    enum { FAR = FIX(240) };
    int closest = FAR;
    for (int i = 0; i < course->count; i += 2 * STRIDE) {
        for (int j = i, skip = 0; (j += skip) < course->count;) {
            const struct station *a = &course->stations[i], *b = &course->stations[j];
            skip = safe_skip(a, b, FIX(ROAD_WIDTH_MAX) + closest);
            const int widths = a->half_width + b->half_width;
            if (are_within(a->at, b->at, widths + closest) &&
                !are_neighbours(course, i, j, widths + closest))
                closest = max_int(0, vector_length(point_sub(a->at, b->at)) - widths);
        }
    }
    return closest / FIX_ONE;
}
