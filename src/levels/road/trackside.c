/* Decides what goes beside the road: run-off, tyres, fences, signs, crowds and the paddock. */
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
};

static void add_crowd(struct plot *plot, struct stretch_of_side line)
{
    const struct group crowd = kit_group(plot->kit, "crowd");
    for (int along = line.start; along < line.start + line.length; along += 6) {
        const struct point at = plot_roadside(plot, along, line.side, line.gap);
        const struct point middle = { floor_div(at.x, TILE) * TILE + TILE / 2,
                                      floor_div(at.y, TILE) * TILE + TILE / 2 };
        if (plot_use_at(plot, at) < USE_SOLID && plot_is_clear(plot, at, line.gap))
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
        if (!plot_is_clear(plot, at, gap))
            continue;
        canvas_stamp(plot->board, &signs.stamps[(angle + TURN / 16) / (TURN / 8) % signs.count],
                     at);
        plot_take_around(plot, at, 12);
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
