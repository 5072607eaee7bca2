/* Paints along open paths: a fork's road, and a railway's rails. */
#include "strips.h"

#include <stdlib.h>

enum { PAVING_MARGIN = 12, RAIL_REACH = 14, RAIL_CLEARANCE = 22, FORK_CLEARANCE = 6 };

static struct rect cells_near(const struct plot *plot, struct strip strip)
{
    struct rect area = { 0 };
    for (int i = 0; i < strip.path->count; i++)
        area = rect_union(
            area, rect_at(point_to_pixels(strip.path->stations[i].at), (struct size){ 1, 1 }));
    return rect_intersect(
        rect_cells(rect_grow(area, strip.reach + STATION_PITCH), (struct size){ TILE, TILE }),
        rect_at((struct point){ 0, 0 }, plot->grid));
}

static struct strip_pixel pixel_beside(const struct course *path, struct point at, int guess)
{
    const struct point centre = { FIX(at.x) + FIX(0.5), FIX(at.y) + FIX(0.5) };
    const int index = course_nearest_from(path, centre, guess);
    const struct station *station = &path->stations[index];
    const int across = across_of(station, centre), sun = rightward_sun(station);
    return (struct strip_pixel){ at,      centre,
                                 station, FIX(index * STATION_PITCH) + along_of(station, centre),
                                 across,  across > 0 ? sun : -sun };
}

void strip_paint(const struct plot *plot, struct strip strip,
                 void (*paint)(void *user, const struct strip_pixel *pixel), void *user)
{
    const struct course *path = strip.path;
    const struct rect cells = cells_near(plot, strip);
    for (int i = 0; !rect_is_empty(cells) && i < cells.w * cells.h; i++) {
        const struct point corner = { (cells.x + i % cells.w) * TILE,
                                      (cells.y + i / cells.w) * TILE },
                           middle = { FIX(corner.x + TILE / 2), FIX(corner.y + TILE / 2) };
        const int guess = course_nearest(path, middle);
        if (abs(across_of(&path->stations[guess], middle)) > FIX(strip.reach + TILE))
            continue;
        for (int j = 0; j < TILE_PIXELS; j++) {
            const struct strip_pixel pixel =
                pixel_beside(path, point_add(corner, (struct point){ j % TILE, j / TILE }), guess);
            if (abs(pixel.across) < FIX(strip.reach) && pixel.along >= 0 &&
                pixel.along < FIX(path->length))
                paint(user, &pixel);
        }
    }
}

void strip_keep_clear(struct plot *plot, struct strip strip)
{
    for (int along = 0; along < strip.path->length; along += TILE / 2) {
        for (int i = -8; i <= 8; i++) {
            const struct point at = course_point(strip.path, along, FIX(strip.reach) * i / 8);
            plot_take(plot, rect_at(point_to_pixels(at), (struct size){ 1, 1 }), USE_DESIGNER);
        }
    }
}

uint32_t strip_colour(const struct plot *plot, enum ramp ramp, int step)
{
    return plot->kit->style.ramps[ramp][clamp_int(step, 0, RAMP_STEPS - 1)];
}

uint32_t strip_paving(const struct painter *painter, const struct strip_pixel *pixel,
                      enum paving paving, int half_width)
{
    const struct road_pixel road = { .at = pixel->at,
                                     .depth = half_width - abs(pixel->across),
                                     .along = pixel->along,
                                     .off_line = pixel->across,
                                     .kerb = -1,
                                     .edge_run = pixel->along,
                                     .sunward = pixel->sunward };
    return paint_paving(painter, paving, &road);
}

static bool is_on_lap(const struct plot *plot, const struct strip_pixel *pixel, int margin)
{
    const int corner = pixel->at.y / TILE * (plot->grid.w + 1) + pixel->at.x / TILE;
    if (plot->verges[corner] > 3 * TILE)
        return false;
    const struct station *station = station_at(
        plot->course, course_nearest_from(plot->course, pixel->centre, plot->stations[corner]));
    return abs(across_of(station, pixel->centre)) < station->half_width + FIX(margin);
}

struct fork {
    struct plot *plot;
    const struct painter *painter;
    enum paving paving;
    int half_width;
};

static void paint_fork(void *user, const struct strip_pixel *pixel)
{
    const struct fork *fork = user;
    if (!is_on_lap(fork->plot, pixel, 0))
        canvas_put(fork->plot->board, pixel->at,
                   strip_paving(fork->painter, pixel, fork->paving, FIX(fork->half_width)),
                   paving_surface(fork->paving));
}

/* A path that cannot be laid is left for the game to report. */
void plot_add_fork(struct plot *plot, const struct level *level)
{
    const struct level_object *object = course_find_object(level, "fork", 0);
    struct course path;
    if (!object || !course_lay_path(plot->arena, level, object, level->origin, &path))
        return;
    struct fork fork = { plot, painter_create(plot->arena, &plot->kit->style),
                         (enum paving)property_number(object->properties, &fork_surface_property),
                         property_number(object->properties, &fork_width_property) / 2 };
    strip_paint(plot, (struct strip){ &path, fork.half_width + PAVING_MARGIN }, paint_fork, &fork);
    strip_keep_clear(plot, (struct strip){ &path, fork.half_width + FORK_CLEARANCE });
}

/* Across the road, the rails lie between planks. The ballast repeats, so that tiles are shared. */
static void paint_rails(void *user, const struct strip_pixel *pixel)
{
    struct plot *plot = user;
    const int off = abs(pixel->across) / FIX_ONE, run = pixel->along / FIX_ONE % 8;
    const int grain = (int)(hash_word(hash_word(HASH_START, (uint32_t)pixel->at.x % (2 * TILE)),
                                      (uint32_t)pixel->at.y % (2 * TILE)) >>
                                20 &
                            3);
    const bool is_crossing = is_on_lap(plot, pixel, 4);
    uint32_t colour = 0;
    if (off == 5)
        colour = strip_colour(plot, RAMP_STEEL, 6);
    else if (off == (pixel->sunward > 0 ? 4 : 6))
        colour = strip_colour(plot, RAMP_STEEL, 1);
    else if (is_crossing)
        colour = strip_colour(plot, RAMP_ROCK, off % 4 == 1 ? 2 : 4 + (grain == 0));
    else if (off < 9 && run < 3)
        colour = strip_colour(plot, RAMP_ROCK, 2 + (run == 0));
    else if (off + grain < RAIL_REACH)
        colour = strip_colour(plot, RAMP_STONE, 3 + (grain + 1) / 2);
    canvas_put(plot->board, pixel->at, colour, is_crossing ? 0 : paving_surface(PAVING_DIRT));
}

void plot_add_railways(struct plot *plot, const struct level *level)
{
    for (int i = 0; i < RAILWAY_MAX; i++) {
        const struct level_object *object = course_find_object(level, "railway", i);
        struct course path;
        if (!object || !course_lay_path(plot->arena, level, object, level->origin, &path))
            continue;
        strip_paint(plot, (struct strip){ &path, RAIL_REACH }, paint_rails, plot);
        strip_keep_clear(plot, (struct strip){ &path, RAIL_CLEARANCE });
    }
}
