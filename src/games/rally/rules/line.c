/* The racing line: where to drive, and how fast. */
#include "track.h"

enum {
    CUT_MAX = FINE(30), /* From the middle of the road. */
    CLEARANCE = FINE(12),
    ROUNDS = 40,
    CHORD_NODES = 3,
    SPEED_UNLIMITED = FINE(8),
};

static struct point apex_at(const struct track *track, int node)
{
    return node_at(track, node)->apex;
}

/* The whole width of a car must be on ground no worse than the middle of the road. */
static bool is_good_apex(const struct track *track, const struct node *node, struct point apex)
{
    const enum surface middle_surface = surface_at(track, node->middle);
    const struct point outwards = direction_of(point_sub(apex, node->middle));
    for (int reach = 0; reach <= CLEARANCE; reach += CLEARANCE / 2) {
        const enum surface surface = surface_at(track, step_along(apex, outwards, reach));
        if (surface != middle_surface && !surface_specs[surface].is_road)
            return false;
    }
    return true;
}

/* Pulls each node towards the curve through its neighbours span nodes away, which smooths bends. */
static void relax(struct track *track, int span)
{
    for (int i = 0; i < track->node_count; i++) {
        struct node *node = &track->nodes[i];
        const struct point near = point_add(apex_at(track, i - span), apex_at(track, i + span)),
                           far = point_add(apex_at(track, i - 2 * span),
                                           apex_at(track, i + 2 * span));
        const struct point curve =
            point_between(point_scale(far, 1, 2), point_scale(near, 1, 2), 4, 3);
        const struct point across = right_of(node->ahead);
        const int cut = component_along(
            point_sub(point_between(node->apex, curve, 1, 2), node->middle), across);
        const struct point apex =
            step_along(node->middle, across, clamp_int(cut, -CUT_MAX, CUT_MAX));
        if (is_good_apex(track, node, apex))
            node->apex = apex;
    }
}

static int bend_radius(const struct track *track, int node)
{
    const struct point here = apex_at(track, node);
    const struct point in = point_sub(here, apex_at(track, node - CHORD_NODES)),
                       out = point_sub(apex_at(track, node + CHORD_NODES), here);
    const int64_t sine = cross(direction_of(in), direction_of(out)) / UNIT_LENGTH;
    const int bend = dot(in, out) < 0 ? UNIT_LENGTH : (int)(sine < 0 ? -sine : sine);
    return mul_div(vector_length(point_add(in, out)) / 2, UNIT_LENGTH,
                   max_int(bend, UNIT_LENGTH / 64));
}

static struct footing footing_at(const struct track *track, int node,
                                 const struct model_spec *model)
{
    const enum surface surface = surface_at(track, apex_at(track, node));
    return surface_factors_for(surface == SURFACE_OIL ? SURFACE_DIRT : surface,
                               model); /* Oil patches are short. */
}

static void find_pace(struct track *track, enum rally_model kind)
{
    const struct model_spec *model = &model_specs[kind];
    for (int i = 0; i < track->node_count; i++) {
        const int grip = percent_of(model->grip, footing_at(track, i, model).grip);
        track->nodes[i].pace[kind] =
            min_int(square_root((int64_t)grip * bend_radius(track, i)), SPEED_UNLIMITED);
    }
    /* Backwards, twice round, so that each node leaves room to brake for those to come. */
    for (int i = 2 * track->node_count - 1; i >= 0; i--) {
        const int next = node_at(track, i + 1)->pace[kind];
        const int braking = percent_of(BRAKE_POWER * 3 / 4, footing_at(track, i, model).traction);
        int *pace = &track->nodes[i % track->node_count].pace[kind];
        *pace = min_int(
            *pace, square_root((int64_t)next * next + (int64_t)2 * braking * FINE(NODE_SPACING)));
    }
}

void track_find_line(struct track *track)
{
    for (int i = 0; i < track->node_count; i++) {
        track->nodes[i].apex = track->nodes[i].middle;
        track->nodes[i].ahead = direction_of_heading(track_heading(track, i));
    }
    for (int round = 0; round < ROUNDS; round++)
        relax(track, 1 << (3 - 4 * round / ROUNDS));
    for (int kind = 0; kind < RALLY_MODEL_COUNT; kind++)
        find_pace(track, (enum rally_model)kind);
}
