/* What a track has besides its lap: open paths, such as a fork or a railway, and its weather. */
#include "parts.h"

enum { SMOOTHING_ROUNDS = 3 };

static const char *const weather_names[] = { "clear", "rain", "snow", "night", NULL };

/* clang-format off */
const struct property_spec
    weather_property      = { "weather", PROPERTY_CHOICE, .choices = weather_names, .is_addition = true },
    fork_width_property   = { "width",   PROPERTY_NUMBER, .default_value = 48, .low = 32, .high = ROAD_WIDTH_MAX },
    fork_surface_property = { "surface", PROPERTY_CHOICE, .default_value = PAVING_DIRT, .choices = paving_names },
    deck_width_property   = { "width",   PROPERTY_NUMBER, .default_value = 96, .low = 48, .high = 200 },
    deck_span_property    = { "span",    PROPERTY_NUMBER, .default_value = 104, .low = 48, .high = 200 };
/* clang-format on */

const struct level_object *course_find_object(const struct level *level, const char *class_name,
                                              int skipped)
{
    for (int i = 0; i < level->object_count; i++) {
        if (name_is(level->objects[i].class_name, class_name) && skipped-- == 0)
            return &level->objects[i];
    }
    return NULL;
}

/* Chaikin's method, which keeps the ends. It doubles the count. */
static struct point *cut_corners(struct arena *arena, const struct point *points, int count)
{
    struct point *cut = ARENA_NEW(arena, struct point, 2 * count), *next = cut;
    *next++ = points[0];
    for (const struct point *from = points; from < points + count - 1; from++) {
        const struct point quarter = { (from[1].x - from->x) / 4, (from[1].y - from->y) / 4 };
        *next++ = point_add(*from, quarter);
        *next++ = point_sub(from[1], quarter);
    }
    *next = points[count - 1];
    return cut;
}

static int side_length(const struct point *from)
{
    return vector_length(point_sub(from[1], *from));
}

static struct point scaled(struct point vector, int times, int over)
{
    return (struct point){ (int)((int64_t)vector.x * times / over),
                           (int)((int64_t)vector.y * times / over) };
}

static void set_stations(struct course *path, const struct point *points)
{
    for (int i = 0, gone = 0; i < path->count; i++, gone += FIX(STATION_PITCH)) {
        while (gone >= side_length(points))
            gone -= side_length(points++);
        const struct point side = point_sub(points[1], *points);
        path->stations[i] =
            (struct station){ .at = point_add(*points, scaled(side, gone, side_length(points))),
                              .ahead = scaled(side, STATION_UNIT, side_length(points)) };
    }
}

bool course_lay_path(struct arena *arena, const struct level *level,
                     const struct level_object *object, struct point shift, struct course *path)
{
    const struct rect reach =
        rect_grow(rect_at((struct point){ 0, 0 }, level->size), PATH_OVERHANG_MAX);
    int count = object->point_count;
    if (count < 2 || count > PATH_POINT_MAX)
        return false;
    struct point *points = ARENA_NEW(arena, struct point, count);
    for (int i = 0; i < count; i++) {
        if (!rect_contains(reach, object->points[i]))
            return false;
        points[i] = point_to_fix(point_add(object->points[i], shift));
    }
    for (int round = 0; round < SMOOTHING_ROUNDS; round++, count *= 2)
        points = cut_corners(arena, points, count);
    int length = 0;
    for (int i = 0; i < count - 1; i++)
        length += side_length(&points[i]);
    if (length < FIX(PATH_LENGTH_MIN) || length > FIX(PATH_LENGTH_MAX))
        return false;
    *path = (struct course){ .count = length / FIX(STATION_PITCH) };
    path->length = path->count * STATION_PITCH;
    path->stations = ARENA_NEW(arena, struct station, path->count);
    set_stations(path, points);
    return true;
}
