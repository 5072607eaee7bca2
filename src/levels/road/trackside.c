/* What follows the road: run-off, tyres, fences, signs, crowds and the paddock. */
#include "plot.h"

#include <stdlib.h>

enum {
    RUN_OFF = 44,
    WALL_GAP = 24,
    GALLERY_GAP = 28,
    SHARP_TURN = RADIAN * 11 / 10,
    SHARP_RADIUS = 230,
    START_BEFORE = 300,
    START_AFTER = 220,
    /* A fence's stamp has two tiles for each pixel of its height. In those, a column is a pixel
     * along the fence, and a row half a pixel from its middle. */
    FENCE_PERIOD = 2 * TILE,
    FENCE_REACH = 6,
    FENCE_SLICE_MAX = 16,
};

struct point plot_roadside(const struct plot *plot, int along, int side, int gap)
{
    const int half = station_at(plot->course, floor_div(along, STATION_PITCH))->half_width;
    return point_to_pixels(course_point(plot->course, along, side * (half + FIX(gap))));
}

/* It must keep its gap from every other part of the road too, and off the designer's things. */
static bool is_clear(const struct plot *plot, struct point at, int gap)
{
    return plot_use_at(plot, at) != USE_DESIGNER &&
           course_verge(plot->course, point_to_fix(at)) > FIX(gap - 5);
}

static void take_around(struct plot *plot, struct point at, int side)
{
    plot_take(plot, rect_around(at, (struct size){ side, side }), USE_SOLID);
}

/* How far the line runs while the middle of the road goes one station on, in FIX units. */
static int stride_of(const struct plot *plot, int along, struct stretch_of_side line)
{
    const int across =
        line.side *
        (station_at(plot->course, floor_div(along, STATION_PITCH))->half_width + FIX(line.gap));
    return vector_length(point_sub(course_point(plot->course, along + STATION_PITCH, across),
                                   course_point(plot->course, along, across)));
}

struct fence_pixel {
    struct point at;
    uint8_t run, off;
};

/* How far from its middle any slice of a fence reaches, in half pixels. */
static int fence_width(const struct plot *plot, const struct stamp *profile)
{
    int width = 0;
    for (int i = 6; i < profile->cells.count; i += 3) {
        enum blit_op op;
        const struct rect drawn = image_trim(kit_tile(plot->kit, profile->cells.items[i + 2]), &op);
        width = max_int(width, drawn.y + drawn.h);
    }
    return min_int(width, 2 * FENCE_REACH);
}

static int trace_post(const struct plot *plot, int along, struct stretch_of_side line,
                      struct point run, int width, struct fence_pixel *pixels)
{
    const struct station *station = station_at(plot->course, along / STATION_PITCH);
    const struct point centre = plot_roadside(plot, along, line.side, line.gap);
    const int reach = FENCE_REACH + run.y / FIX_ONE / 2, half_stride = run.y / 2 + FIX(0.6);
    int count = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const struct point at = { centre.x + x, centre.y + y },
                               middle = { FIX(at.x) + FIX(0.5), FIX(at.y) + FIX(0.5) };
            const int further = along_of(station, middle),
                      off = abs(line.side * across_of(station, middle) - station->half_width -
                                FIX(line.gap));
            if (abs(further) <= half_stride && off < FIX(width) / 2)
                pixels[count++] = (struct fence_pixel){
                    at, (uint8_t)wrap(floor_div(run.x + further, FIX_ONE), FENCE_PERIOD),
                    (uint8_t)(2 * off / FIX_ONE)
                };
        }
    }
    return count;
}

/* A slice at a time from the ground up, each a pixel higher on the screen. The first is the shadow.
 */
static void raise_fence(struct plot *plot, const struct stamp *profile,
                        const struct fence_pixel *pixels, int count)
{
    const int slices = min_int(FENCE_SLICE_MAX, profile->cells.count / 6);
    for (int pass = 0; pass < 2; pass++) {
        for (int slice = 1; slice < slices; slice++) {
            const int *cells = profile->cells.items + (ptrdiff_t)6 * slice, height = slice - 1;
            const struct image tiles[] = { kit_tile(plot->kit, cells[2]),
                                           kit_tile(plot->kit, cells[5]) };
            const uint32_t shadow = *kit_tile(plot->kit, profile->cells.items[2]).pixels;
            const struct point shift = pass == 0 ? (struct point){ height * 2 / 3, height * 2 / 3 }
                                                 : (struct point){ 0, -height };
            for (const struct fence_pixel *pixel = pixels; pixel < pixels + count; pixel++) {
                const uint32_t colour =
                    *image_at(tiles[pixel->run / TILE], pixel->run % TILE, pixel->off);
                if (colour)
                    canvas_put(plot->board, point_add(pixel->at, shift),
                               pass == 0 ? shadow : colour, SOLID);
            }
        }
    }
}

void plot_fence(struct plot *plot, const char *kind, struct stretch_of_side line)
{
    enum { STRIDE_MAX = FIX(12), POST_PIXEL_MAX = (2 * FENCE_REACH + 13) * (2 * FENCE_REACH + 13) };
    struct arena arena = { 0 };
    const int capacity = (line.length + STATION_PITCH) * 10 * FENCE_REACH + POST_PIXEL_MAX;
    struct fence_pixel *pixels = ARENA_NEW(&arena, struct fence_pixel, capacity);
    const struct stamp *profile = kit_group(plot->kit, kind).stamps;
    const int width = fence_width(plot, profile);
    int count = 0, run = 0;
    const int first = wrap(line.start, plot->course->length) / STATION_PITCH * STATION_PITCH;
    for (int along = first;
         along < first + line.length + STATION_PITCH && count + POST_PIXEL_MAX <= capacity;
         along += STATION_PITCH) {
        const struct point at = plot_roadside(plot, along, line.side, line.gap);
        const int stride = min_int(STRIDE_MAX, stride_of(plot, along, line));
        if (is_clear(plot, at, line.gap)) {
            count +=
                trace_post(plot, along, line, (struct point){ run, stride }, width, pixels + count);
            take_around(plot, at, 6);
        }
        run += stride;
    }
    raise_fence(plot, profile, pixels, count);
    arena_free(&arena);
}

/* From the top of the map down, so that each overlaps the one behind it. */
static int compare_spots(const void *a, const void *b)
{
    const int *left = a, *right = b;
    return sign_of(left[1] != right[1] ? left[1] - right[1] : left[2] - right[2]);
}

void plot_line_up(struct plot *plot, const char *name, struct stretch_of_side line, int pitch)
{
    const struct group group = kit_group(plot->kit, name);
    int(*spots)[3] = arena_alloc(plot->arena, (size_t)line.length + 1, sizeof *spots);
    int count = 0, run = FIX(pitch);
    for (int along = line.start, stride = 0; along < line.start + line.length; along++) {
        if ((along - line.start) % STATION_PITCH == 0)
            stride = stride_of(plot, along, line) / STATION_PITCH;
        if ((run += stride) < FIX(pitch))
            continue;
        run %= FIX(pitch);
        const struct point at = plot_roadside(plot, along, line.side, line.gap);
        if (!is_clear(plot, at, line.gap))
            continue;
        spots[count][0] = at.x;
        spots[count][1] = at.y;
        spots[count][2] = count;
        count++;
    }
    qsort(spots, (size_t)count, sizeof *spots, compare_spots);
    for (int i = 0; i < count; i++) {
        const struct point at = { spots[i][0], spots[i][1] };
        canvas_stamp(plot->board, &group.stamps[spots[i][2] % group.count], at);
        take_around(plot, at, 6);
    }
}

static void add_crowd(struct plot *plot, struct stretch_of_side line)
{
    const struct group crowd = kit_group(plot->kit, "crowd");
    for (int along = line.start; along < line.start + line.length; along += 6) {
        const struct point at = plot_roadside(plot, along, line.side, line.gap);
        const struct point middle = { floor_div(at.x, TILE) * TILE + TILE / 2,
                                      floor_div(at.y, TILE) * TILE + TILE / 2 };
        if (plot_use_at(plot, at) < USE_SOLID && is_clear(plot, at, line.gap))
            plot_stand(plot, plot_pick(plot, crowd), middle);
    }
}

static void add_gallery(struct plot *plot, struct stretch_of_side line, bool has_wall)
{
    if (!has_wall)
        plot_fence(plot, "rail", line);
    for (int row = 1; row <= 2; row++) {
        const int inset = row * line.length / 8;
        add_crowd(plot, (struct stretch_of_side){ line.start + inset, line.length - 2 * inset,
                                                  line.side, line.gap + 4 + 14 * row });
    }
}

/* They point the way out of the bend. */
static void add_signs(struct plot *plot, const struct bend *bend, int gap)
{
    const struct group signs = kit_group(plot->kit, "signs");
    for (int percent = 25; percent < 70; percent += 20) {
        const int along = bend->start + bend->length * percent / 100;
        const struct point at = plot_roadside(plot, along, bend_outside(bend), gap);
        const int way = plot->is_reversed ? -1 : 1;
        const struct station *further =
            station_at(plot->course, (along + way * bend->length / 4) / STATION_PITCH);
        const int angle =
            vector_angle((struct point){ way * further->ahead.x, way * further->ahead.y });
        if (!is_clear(plot, at, gap))
            continue;
        canvas_stamp(plot->board, &signs.stamps[(angle + TURN / 16) / (TURN / 8) % signs.count],
                     at);
        take_around(plot, at, 12);
    }
}

static bool is_sharp(const struct bend *bend)
{
    return abs(bend->turn) >= SHARP_TURN && bend->radius <= SHARP_RADIUS;
}

/* A lens of ground round the outside of each sharp bend. */
static struct shape run_off_areas(struct plot *plot)
{
    enum { BEFORE = 30, AFTER = 90, TAPER = 56 };
    const struct course *course = plot->course;
    int(*widths)[2] = arena_alloc(plot->arena, (size_t)course->count, sizeof *widths);
    for (const struct bend *bend = course->bends; bend < course->bends + course->bend_count;
         bend++) {
        const int length = BEFORE + bend->length + AFTER;
        for (int gone = 0; is_sharp(bend) && gone < length; gone += STATION_PITCH) {
            const int station =
                wrap(floor_div(bend->start - BEFORE + gone, STATION_PITCH), course->count);
            int *width = &widths[station][bend_outside(bend) > 0];
            *width = max_int(*width,
                             (RUN_OFF + 10) * min_int(TAPER, min_int(gone, length - gone)) / TAPER);
        }
    }
    const struct shape areas = shape_flat(plot, 0);
    for (int i = 0; i < corner_count(plot); i++) {
        const int station = plot->stations[i],
                  across =
                      across_of(&course->stations[station], point_to_fix(corner_pixel(plot, i)));
        const int width = widths[station][across > 0];
        areas.depths[i] = (int16_t)(width == 0 ? -DEEP_INSIDE
                                               : min_int(width - 10 - plot->verges[i],
                                                         abs(across) / FIX_ONE - 16));
    }
    return areas;
}

/* Beside a dirt road, a trap would look like more road. */
static struct shape beside_hard_road(struct plot *plot)
{
    const struct shape shape = shape_flat(plot, DEEP_INSIDE);
    for (int i = 0; i < corner_count(plot); i++) {
        if (plot->course->stations[plot->stations[i]].paving == PAVING_DIRT)
            shape.depths[i] = -DEEP_INSIDE;
    }
    return shape;
}

static void guard_bend(struct plot *plot, const struct bend *bend, struct trackside trackside)
{
    const struct stretch_of_side line = { bend->start + 8, bend->length + 32, bend_outside(bend),
                                          RUN_OFF + 4 };
    if (trackside.wall)
        plot_fence(plot, trackside.bend_fence,
                   (struct stretch_of_side){ bend->start, bend->length, line.side, WALL_GAP });
    else if (trackside.bend_fence)
        plot_fence(plot, trackside.bend_fence, line);
    else
        plot_line_up(plot, "tyre wall", line, 8);
    add_signs(plot, bend, (trackside.wall ? WALL_GAP : line.gap) + 13);
}

static void add_paddock(struct plot *plot, bool has_wall)
{
    const int stands_side = plot->course->stations->ahead.x > 0 ? -1 : 1; /* They face south. */
    for (int side = -1; side <= 1; side += 2) {
        const struct stretch_of_side line = { -START_BEFORE, START_BEFORE + START_AFTER, side,
                                              WALL_GAP };
        if (!has_wall)
            plot_fence(plot, "rail", line);
        const struct group sites =
            kit_group(plot->kit, side == stands_side ? "stands" : "paddocks");
        for (int i = 0; i < sites.count && !plot_settle(plot, &sites.stamps[i],
                                                        plot_roadside(plot, -40, side, 80), 130);)
            i++;
        add_crowd(plot, (struct stretch_of_side){ line.start, line.length, side, WALL_GAP + 20 });
    }
}

void plot_dress_trackside(struct plot *plot, struct trackside trackside)
{
    const struct course *course = plot->course;
    const bool has_wall = trackside.wall;
    for (int side = -1; has_wall && side <= 1; side += 2)
        plot_fence(plot, trackside.wall,
                   (struct stretch_of_side){ 0, course->length, side, WALL_GAP });
    if (has_wall)
        plot_keep_clear(plot, shape_outside(plot, shape_verge(plot, WALL_GAP + 4)));
    if (!plot->circuit->is_bare)
        add_paddock(plot, has_wall);
    if (!has_wall) {
        const struct shape areas = run_off_areas(plot);
        if (trackside.trap)
            plot_spread(plot, trackside.trap, COMMON(plot, areas, beside_hard_road(plot)));
        plot_keep_clear(plot, shape_grown(plot, areas, 8));
    }
    for (const struct bend *bend = course->bends; bend < course->bends + course->bend_count;
         bend++) {
        if (is_sharp(bend))
            guard_bend(plot, bend, trackside);
        const bool is_near_start = course_inside(course, bend->start, -START_BEFORE,
                                                 START_BEFORE + START_AFTER) > -bend->length - 80;
        if (!plot->circuit->is_bare && !is_near_start && bend->radius > 105 &&
            plot_roll(plot, 0, 2) == 0)
            add_gallery(plot,
                        (struct stretch_of_side){ bend->start - 60, bend->length + 120,
                                                  -bend_outside(bend),
                                                  has_wall ? WALL_GAP : GALLERY_GAP },
                        has_wall);
    }
}
