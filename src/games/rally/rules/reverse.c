/* Turns a track round, to be raced the other way. */
#include "track.h"

/* Node 1 was the first after the finish, and is now the last before it. */
static void reverse_nodes(struct arena *arena, struct track *track)
{
    track->nodes = ARENA_NEW(arena, struct node, track->node_count);
    for (int i = 0; i < track->node_count; i++)
        track->nodes[i].middle = node_at(track->forward, 1 - i)->middle;
}

static void reverse_gates(struct track *track)
{
    const int finish = track->gate_count - 1;
    for (int i = 0; i <= finish; i++) {
        const struct gate *old = &track->forward->gates[i == finish ? finish : finish - 1 - i];
        track->gates[i] = (struct gate){ .left = old->right,
                                         .right = old->left,
                                         .node = track->node_count - (i == finish ? 0 : old->node),
                                         .line = old->line };
    }
}

/* Staggered as the builder's is, or in single file where there is no room. */
static void lay_grid(struct track *track)
{
    for (int i = 0; i < RALLY_FIELD; i++) {
        const struct grid_place place = course_grid_place(i);
        const int node = floor_div(place.along, NODE_SPACING);
        const struct point middle =
            point_between(node_at(track, node)->middle, node_at(track, node + 1)->middle,
                          wrap(place.along, NODE_SPACING), NODE_SPACING);
        const struct point aside = step_along(
            middle, right_of(direction_of_heading(track_heading(track, node))), FINE(place.across));
        track->grid[i] = surface_at(track, aside) == surface_at(track, middle) ? aside : middle;
    }
}

void track_reverse(struct validation *validation, struct track *track)
{
    struct track *forward = ARENA_NEW(validation->arena, struct track, 1);
    *forward = *track;
    track->forward = forward;
    reverse_nodes(validation->arena, track);
    reverse_gates(track);
    lay_grid(track);
    hazards_read(validation, track);
}
