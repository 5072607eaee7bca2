/* The game's road builder, in plain arrays, for builder.py to call. */
#include "../../../src/levels/road/paving.h"

#include <stdlib.h>

struct course *builder_lay(const int *size, const int *start, const int *corners, int count);
int builder_stations(const struct course *course, int *fields);
void builder_bends(const struct course *course, int *fields);
void builder_locate(const struct course *course, const int *points, int count, int *places);
void builder_paint(struct course *course, const int *pavings, const struct road_style *style,
                   const int *size, int is_reversed, int *fields);
void builder_swatch(const struct road_style *style, int paving, const int *places, int count,
                    int *colours);
const char *builder_race(const struct course *course, const int *gates);

static struct arena arena; /* It lasts as long as the script. */

struct course *builder_lay(const int *size, const int *start, const int *corners, int count)
{
    struct circuit *circuit = ARENA_NEW(&arena, struct circuit, 1);
    *circuit = (struct circuit){ .size = { size[0], size[1] },
                                 .corner_count = count,
                                 .has_start = true,
                                 .start = { start[0], start[1] } };
    for (int i = 0; i < count; i++, corners += 4)
        circuit->corners[i] =
            (struct corner){ { corners[0], corners[1] }, corners[2], corners[3], PAVING_ASPHALT };
    struct course *course = ARENA_NEW(&arena, struct course, 1);
    course_lay(&arena, circuit, course);
    return course;
}

/* With no fields, it only counts them. */
int builder_stations(const struct course *course, int *fields)
{
    for (int i = 0; fields && i < course->count; i++) {
        const struct station *station = &course->stations[i];
        *fields++ = station->at.x;
        *fields++ = station->at.y;
        *fields++ = station->ahead.x;
        *fields++ = station->ahead.y;
        *fields++ = station->half_width;
    }
    return course->count;
}

void builder_bends(const struct course *course, int *fields)
{
    for (int i = 0; i < course->bend_count; i++) {
        *fields++ = course->bends[i].start;
        *fields++ = course->bends[i].length;
        *fields++ = course->bends[i].turn;
    }
}

void builder_locate(const struct course *course, const int *points, int count, int *places)
{
    for (int i = 0; i < count; i++, points += 2) {
        const struct point at = { points[0], points[1] };
        const int index = course_nearest(course, at);
        *places++ = across_of(&course->stations[index], at);
        *places++ = wrap(FIX(index * STATION_PITCH) + along_of(&course->stations[index], at),
                         FIX(course->length));
    }
}

struct picture_fields {
    int *fields;
    int width;
};

static void take_tile(void *user, const struct road_tile *tile)
{
    const struct picture_fields *picture = user;
    for (int i = 0; i < TILE_PIXELS; i++) {
        const ptrdiff_t place =
            (tile->cell.y * TILE + i / TILE) * picture->width + tile->cell.x * TILE + i % TILE;
        picture->fields[2 * place] = (int)tile->pixels[i];
        picture->fields[2 * place + 1] = tile->pavings[i];
    }
}

void builder_paint(struct course *course, const int *pavings, const struct road_style *style,
                   const int *size, int is_reversed, int *fields)
{
    for (int i = 0; i < course->count; i++)
        course->stations[i].paving = (enum paving)pavings[i];
    road_paint(course, style, (struct size){ size[0], size[1] }, is_reversed, take_tile,
               &(struct picture_fields){ fields, size[0] });
}

/* Road with no wear or kerb, at each x, y and depth. */
void builder_swatch(const struct road_style *style, int paving, const int *places, int count,
                    int *colours)
{
    const struct painter *painter = painter_create(&arena, style);
    for (int i = 0; i < count; i++, places += 3) {
        const struct road_pixel pixel = { { places[0], places[1] },
                                          places[2],
                                          .off_line = FIX(40) };
        colours[i] = (int)paint_paving(painter, (enum paving)paving, &pixel);
    }
}

/* A line for each object: its class, then its points' coordinates. */
const char *builder_race(const struct course *course, const int *gates)
{
    struct level level = { 0 };
    const char *text = "";
    course_add_race(&arena, course, gates, 0, &level);
    for (const struct level_object *object = level.objects;
         object < level.objects + level.object_count; object++) {
        text = arena_format(&arena, "%s\n%s", text, object->class_name);
        for (int i = 0; i < object->point_count; i++)
            text = arena_format(&arena, "%s %d %d", text, object->points[i].x, object->points[i].y);
    }
    return text;
}
