/* The objects that make a course a race: its line, finish, gates, grid and gantry. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_STEP = 48,
    GATE_COUNT_MAX = 120,
    /* Gates are so close that no way between two can save enough to be worth leaving the road. */
    GATE_TURN = RADIAN * 11 / 10,
    GATE_SPACING_MIN = 112,
    GATE_SPACING_MAX = 480,
    OVERHANG = FIX(60), /* For cars that run wide. */
    OVERHANG_MIN = FIX(8),
    FORK_GAP = 48, /* Between a fork's end and the gate beside it. */
    GANTRY_HALF_SPAN = FIX(48),
    GANTRY_SLANT_MAX = STATION_UNIT / 8,
};

struct grid_place course_grid_place(int place)
{
    return (struct grid_place){ -30 - 36 * place, place % 2 ? 17 : -17 };
}

static struct point pixel_at(const struct course *course, int along, int across)
{
    const struct point half = { FIX_ONE / 2, FIX_ONE / 2 };
    return point_to_pixels(point_add(course_point(course, along, across), half));
}

static bool is_on_other_stretch(const struct course *course, struct point at, int own_distance)
{
    for (int i = 0; i < course->count; i += 2) {
        const struct station *other = &course->stations[i];
        if (are_within(other->at, at,
                       min_int(other->half_width + OVERHANG_MIN, own_distance - FIX(3))))
            return true;
    }
    return false;
}

/* Past the road's edge. It stops short of any other part of the road. */
static int overhang_of(const struct course *course, int along, int side)
{
    enum { STEP = FIX(12) };
    const int half = station_at(course, along / STATION_PITCH)->half_width;
    int overhang = -2 * STEP;
    while (overhang < OVERHANG &&
           !is_on_other_stretch(course,
                                course_point(course, along, side * (half + overhang + STEP)),
                                half + overhang + STEP))
        overhang += STEP;
    return overhang;
}

static bool has_room_for_gate(const struct course *course, int along)
{
    return min_int(overhang_of(course, along, -1), overhang_of(course, along, 1)) >= OVERHANG_MIN;
}

struct bypass { /* Along the lap. It has no gates. */
    int from, to;
};

static struct bypass bypass_of(const struct course *course, const struct level *level)
{
    const struct level_object *fork = course_find_object(level, "fork", 0);
    const struct rect map = rect_at((struct point){ 0, 0 }, level->size);
    int ends[2] = { 0 };
    for (int i = 0; i < 2; i++) {
        const struct point *end = fork ? &fork->points[i ? fork->point_count - 1 : 0] : NULL;
        if (!end || !rect_contains(map, *end))
            return (struct bypass){ 0 };
        ends[i] = course_nearest(course, point_to_fix(*end)) * STATION_PITCH;
    }
    if (abs(ends[1] - ends[0]) > course->length / FORK_SHARE)
        return (struct bypass){ 0 };
    return (struct bypass){ min_int(ends[0], ends[1]) - FORK_GAP,
                            max_int(ends[0], ends[1]) + FORK_GAP };
}

static void choose_gates(const struct course *course, struct bypass bypass,
                         int gates[GATE_COUNT_MAX + 1])
{
    const int spacing_min = max_int(GATE_SPACING_MIN, course->length / GATE_COUNT_MAX + 1),
              spacing_max = min_int(GATE_SPACING_MAX, course->length / 4);
    int count = 0, last = 0, turn = 0;
    for (int along = STATION_PITCH; along < course->length - spacing_min; along += STATION_PITCH) {
        const struct station *station = &course->stations[along / STATION_PITCH];
        turn += abs(station->turned - station[-1].turned);
        const bool is_due =
            turn >= GATE_TURN || along - last >= spacing_max || along == bypass.from;
        if (along - last < spacing_min || !is_due || (along > bypass.from && along < bypass.to) ||
            !has_room_for_gate(course, along))
            continue;
        gates[count++] = last = along;
        turn = 0;
    }
    gates[count] = 0;
}

struct object_list {
    struct arena *arena;
    const struct course *course;
    struct level_object *objects;
    int count, line;
};

static struct point *add_object(struct object_list *list, const char *class_name, int point_count)
{
    struct point *points = ARENA_NEW(list->arena, struct point, point_count);
    list->objects[list->count++] = (struct level_object){
        .class_name = class_name, .line = list->line, .points = points, .point_count = point_count
    };
    return points;
}

static void add_gate(struct object_list *list, const char *class_name, int along)
{
    const struct course *course = list->course;
    const int half = station_at(course, along / STATION_PITCH)->half_width;
    struct point *ends = add_object(list, class_name, 2);
    for (int i = 0, side = -1; i < 2; i++, side = 1)
        ends[i] = pixel_at(course, along, side * (half + overhang_of(course, along, side)));
}

/* Its sprite is of one width, and stands only square to the map. */
static bool suits_gantry(const struct station *finish)
{
    return finish->half_width <= GANTRY_HALF_SPAN &&
           min_int(abs(finish->ahead.x), abs(finish->ahead.y)) < GANTRY_SLANT_MAX;
}

void course_add_race(struct arena *arena, const struct course *course, const int *gates, int line,
                     struct level *level)
{
    int chosen[GATE_COUNT_MAX + 1], gate_count = 0;
    if (!gates) {
        choose_gates(course, bypass_of(course, level), chosen);
        gates = chosen;
    }
    while (gates[gate_count])
        gate_count++;
    const int capacity = level->object_count + gate_count + GRID_PLACES + 3;
    struct object_list list = { arena, course, ARENA_NEW(arena, struct level_object, capacity),
                                level->object_count, line };
    if (list.count > 0)
        memcpy(list.objects, level->objects, (size_t)list.count * sizeof *list.objects);

    const int steps = (course->length + LINE_STEP / 2) / LINE_STEP;
    struct point *middle = add_object(&list, "line", steps);
    for (int i = 0; i < steps; i++)
        middle[i] = pixel_at(course, (2 * i + 1) * course->length / (2 * steps), 0);
    add_gate(&list, "finish", 0);
    if (suits_gantry(course->stations))
        *add_object(&list, "gantry", 1) = pixel_at(course, 0, 0);
    for (int i = 0; i < gate_count; i++)
        add_gate(&list, "gate", gates[i]);
    for (int i = 0; i < GRID_PLACES; i++) {
        const struct grid_place place = course_grid_place(i);
        *add_object(&list, "grid", 1) = pixel_at(course, place.along, FIX(place.across));
    }
    level->objects = list.objects;
    level->object_count = list.count;
}
