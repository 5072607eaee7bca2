/* Draws props, herds and flocks. A sheet has rows of poses, each at PROP_HEADINGS headings. */
#include "show_hazards.h"

enum {
    HOP_TICKS = 24,
    HOP_HEIGHT = FINE(14),
    BOUNCE_LENGTH = FINE(44),
    GROWING_LENGTH = FINE(10), /* What rolls is small at each end of its path. */
    WING_HEIGHT = FINE(48),
};

struct look {
    int pose, heading, height;
};

static int arc(int part, int whole, int height)
{
    return part < whole ? mul_div(mul_div(4 * height, part, whole), whole - part, whole) : 0;
}

static struct look look_of(const struct prop_group *group, int index, const struct prop *prop,
                           struct prop_home home)
{
    const struct prop_spec *spec = &prop_specs[group->kind];
    const int hop = arc(prop->ticks, HOP_TICKS, HOP_HEIGHT);
    switch (spec->gait) {
    case GAIT_STANDS:
        if (prop->ticks == 0)
            return (struct look){ 0, heading_of(group->path.way), 0 };
        return (struct look){ 1, (min_int(prop->ticks, TUMBLE_TICKS) / 3 + index * 3) * DEGREES(45),
                              hop };
    case GAIT_WALKS:
        return (struct look){ (home.run / FINE(3) + prop->ticks / 4) % 2,
                              prop->ticks < TUMBLE_TICKS
                                  ? home.heading + prop->ticks / 4 * DEGREES(45)
                                  : heading_of(point_scale(prop->offset, -1, 1)),
                              hop };
    case GAIT_ROLLS:
        return (struct look){ min_int(home.run, group->path.length - home.run) < GROWING_LENGTH,
                              home.run / FINE(6) *
                                  (group->path.way.x < 0 ? -DEGREES(45) : DEGREES(45)),
                              hop + arc(home.run % BOUNCE_LENGTH, BOUNCE_LENGTH,
                                        spec->weight == IMMOVABLE ? FINE(2) : FINE(8)) };
    default:
        if (prop->ticks == 0)
            return (struct look){ 0, home.heading, 0 };
        return (struct look){ 1 + (prop->ticks + index * 3) / 5 % 2, heading_of(prop->velocity),
                              min_int(prop->ticks * FINE(0.8), WING_HEIGHT) };
    }
}

static void show_prop(const struct rally *rally, const struct hazard_view *view,
                      const struct prop_group *group, int index, bool is_aloft)
{
    const struct prop *prop = &rally->now.props.items[group->first + index];
    const bool flies = prop_specs[group->kind].gait == GAIT_FLIES;
    if ((prop->ticks > 0 && (flies || prop->ticks < HOP_TICKS)) != is_aloft ||
        (flies && prop->ticks >= FLIGHT_TICKS))
        return;
    const struct prop_home home = prop_home(group, index, rally->now.tick);
    const struct point at = point_add(home.at, prop->offset);
    if (!rect_contains(rect_grow(view->area, 2 * WING_HEIGHT / FINE_ONE), fine_to_pixels(at)))
        return;
    const struct look look = look_of(group, index, prop, home);
    const int sheet = SHEET_CONE + (int)group->kind,
              frame = look.pose * PROP_HEADINGS + frame_of_heading(look.heading, PROP_HEADINGS);
    if (look.height > FINE(2))
        hazard_put(view, point_add(at, (struct point){ look.height / 4, look.height / 4 }), sheet,
                   frame, DRAW_SHADOW);
    hazard_put(view, lifted(at, look.height), sheet, frame, DRAW_SOLID);
}

void show_props(const struct rally *rally, const struct hazard_view *view, bool is_aloft)
{
    const struct hazards *hazards = &rally->track.hazards;
    const struct rect seen = rect_pixels(view->area, (struct size){ FINE_ONE, FINE_ONE });
    for (int i = 0; i < hazards->group_count; i++) {
        const struct prop_group *group = &hazards->groups[i];
        if (rally->now.props.disturbed[i] == 0 && (is_aloft || !rect_overlaps(group->reach, seen)))
            continue;
        for (int j = 0; j < group->count; j++) /* From the top down. */
            show_prop(rally, view, group, group->path.way.y < 0 ? group->count - 1 - j : j,
                      is_aloft);
    }
}
