/* The racing line: where to drive, and how fast. */
#include "track.h"

enum {
    CUT_MAX = FINE(30), /* From the middle of the road. */
    CLEARANCE = FINE(12),
    ROUNDS = 40,
    CHORD_NODES = 3,
    SPEED_UNLIMITED = FINE(8),
    AIM_NODES_MIN = 3, /* Nearer than this, a pilot looks past a squeeze. */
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
            step_along(node->middle, across, clamp_int(cut, node->cut_min, node->cut_max));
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
        const int grip = grip_in_weather(&track->hazards,
                                         percent_of(model->grip, footing_at(track, i, model).grip));
        track->nodes[i].pace[kind] =
            min_int(square_root((int64_t)grip * bend_radius(track, i)), SPEED_UNLIMITED);
    }
    /* Backwards, twice round, so that each node leaves room to brake for those to come. */
    for (int i = 2 * track->node_count - 1; i >= 0; i--) {
        const int next = node_at(track, i + 1)->pace[kind];
        const int braking =
            node_at(track, i)->is_flown
                ? 0
                : percent_of(BRAKE_POWER * 3 / 4, footing_at(track, i, model).traction);
        int *pace = &track->nodes[i % track->node_count].pace[kind];
        *pace = min_int(
            *pace, square_root((int64_t)next * next + (int64_t)2 * braking * FINE(NODE_SPACING)));
    }
}

static bool is_squeezed(const struct node *node)
{
    const int cut = component_along(point_sub(node->apex, node->middle), right_of(node->ahead));
    return (node->cut_min > -CUT_MAX && cut < node->cut_min + FINE(2)) ||
           (node->cut_max < CUT_MAX && cut > node->cut_max - FINE(2));
}

/* A pilot that aimed beyond a squeeze would cut through it. */
static void count_open_nodes(struct track *track)
{
    for (int i = 2 * track->node_count - 1, open = NODE_MAX; i >= 0; i--) {
        open = is_squeezed(node_at(track, i + AIM_NODES_MIN)) ? AIM_NODES_MIN : open + 1;
        track->nodes[i % track->node_count].open_nodes = open;
    }
}

static void find_line(struct track *track)
{
    for (int i = 0; i < track->node_count; i++) {
        track->nodes[i].apex = track->nodes[i].middle;
        track->nodes[i].ahead = direction_of_heading(track_heading(track, i));
        track->nodes[i].cut_min = -CUT_MAX;
        track->nodes[i].cut_max = CUT_MAX;
    }
    props_narrow_line(track);
    jumps_mark_line(track);
    decks_narrow_line(track);
    for (int round = 0; round < ROUNDS; round++)
        relax(track, 1 << (3 - 4 * round / ROUNDS));
    count_open_nodes(track);
    for (int kind = 0; kind < RALLY_MODEL_COUNT; kind++)
        find_pace(track, (enum rally_model)kind);
}

void track_find_line(struct track *track)
{
    struct track *route = track->hazards.fork.route;
    find_line(track);
    if (route) {
        route->hazards = track->hazards;
        find_line(route);
    }
}
