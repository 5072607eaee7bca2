/* Finds where the posts that mark each gate stand. */
#include "track.h"

enum {
    REACH_MIN = FINE(24), /* From the middle of the road. */
    VERGE = FINE(6),
};

/* A ford or a patch of oil is part of the road. */
static bool is_driven_on(enum surface surface, enum surface in_middle)
{
    return surface_specs[surface].is_road || surface == SURFACE_OIL || surface == in_middle;
}

struct point track_post_towards(const struct track *track, struct point middle, struct point end)
{
    const struct point way = direction_of(point_sub(end, middle));
    const int length = vector_length(point_sub(end, middle));
    const enum surface in_middle = surface_at(track, middle);
    int reach = REACH_MIN;
    while (reach < length &&
           is_driven_on(surface_at(track, step_along(middle, way, reach)), in_middle))
        reach += FINE(GROUND_CELL) / 2;
    return step_along(middle, way, min_int(reach + VERGE, length));
}

void track_place_posts(struct track *track)
{
    for (struct gate *gate = track->gates; gate < track->gates + track->gate_count; gate++) {
        const struct point before = node_at(track, gate->node)->middle,
                           after = node_at(track, gate->node + 1)->middle;
        const struct point middle =
            point_between(before, after, gate_crossing(gate, before, after), FIX_ONE);
        gate->posts[0] = fine_to_pixels(track_post_towards(track, middle, gate->left));
        gate->posts[1] = fine_to_pixels(track_post_towards(track, middle, gate->right));
    }
}
