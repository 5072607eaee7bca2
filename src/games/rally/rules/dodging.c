/* How a pilot keeps off props: the racing line goes round those that stand, and it picks a lane
 * through those that move. */
#include "state.h"

#include <stdlib.h>

enum {
    ELBOW_ROOM = CAR_HALF_WIDTH + FINE(5),
    LANE_STEP = FINE(2),
    LOOK = FINE(190),
    DODGE_STEP = FINE(6),
    DODGE_STEPS = 10,
    CREEP_SPEED = FINE(1.6),
};

struct obstacle {
    int aside, radius;
};

struct obstacles {
    struct obstacle items[PROP_MAX];
    int count;
};

static bool is_free(const struct obstacles *obstacles, int aside)
{
    for (int i = 0; i < obstacles->count; i++) {
        if (abs(aside - obstacles->items[i].aside) < obstacles->items[i].radius + ELBOW_ROOM)
            return false;
    }
    return true;
}

static bool is_paved(const struct track *track, const struct node *node, struct point from,
                     int aside)
{
    return surface_specs[surface_at(track, step_along(from, right_of(node->ahead), aside))].is_road;
}

static void find_standing(const struct hazards *hazards, const struct node *node,
                          struct obstacles *obstacles)
{
    obstacles->count = 0;
    for (const struct prop_group *group = hazards->groups;
         group < hazards->groups + hazards->group_count; group++) {
        const struct prop_spec *spec = &prop_specs[group->kind];
        if (spec->gait != GAIT_STANDS ||
            !rect_contains(rect_grow(group->reach, node->cut_max), node->middle))
            continue;
        for (int i = 0; i < group->count; i++) {
            const struct point off = point_sub(prop_home(group, i, 0).at, node->middle);
            if (abs(component_along(off, node->ahead)) < spec->radius + FINE(NODE_SPACING) / 2)
                obstacles->items[obstacles->count++] =
                    (struct obstacle){ component_along(off, right_of(node->ahead)), spec->radius };
        }
    }
}

/* To the widest gap. If there is none, the line goes through them. */
static void narrow_node(const struct track *track, struct node *node,
                        const struct obstacles *obstacles)
{
    const int min = node->cut_min, max = node->cut_max;
    for (int cut = min, start = min, widest = -1; cut <= max; cut += LANE_STEP) {
        if (!is_free(obstacles, cut) || !is_paved(track, node, node->middle, cut)) {
            start = cut + LANE_STEP;
        } else if (cut - start > widest) {
            widest = cut - start;
            node->cut_min = start;
            node->cut_max = cut;
        }
    }
    node->apex =
        step_along(node->middle, right_of(node->ahead), clamp_int(0, node->cut_min, node->cut_max));
}

void props_narrow_line(struct track *track)
{
    struct obstacles obstacles;
    for (struct node *node = track->nodes; node < track->nodes + track->node_count; node++) {
        find_standing(&track->hazards, node, &obstacles);
        if (obstacles.count > 0)
            narrow_node(track, node, &obstacles);
    }
}

/* Each is taken where it will be when the car gets there, and measured from the racing line. */
static const struct node *find_moving(const struct rally *rally, const struct car *car,
                                      const struct prop_group *group, struct obstacles *obstacles)
{
    const struct point ahead = node_to_drive(&rally->track, car, 2)->ahead;
    const int speed = max_int(speed_of(&car->body), CREEP_SPEED);
    const struct node *met = NULL;
    for (int i = 0; i < group->count; i++) {
        const struct point now = prop_home(group, i, rally->now.tick).at;
        const int gap = component_along(point_sub(now, car->body.at), ahead);
        if (gap < 0 || gap > LOOK || rally->now.props.items[group->first + i].ticks > 0)
            continue;
        const struct node *node = node_to_drive(&rally->track, car, gap / FINE(NODE_SPACING));
        const struct point then = prop_home(group, i, rally->now.tick + gap / speed).at;
        if (!is_within(then, node->middle, FINE(64)))
            continue;
        met = node;
        obstacles->items[obstacles->count++] =
            (struct obstacle){ component_along(point_sub(then, node->apex), right_of(node->ahead)),
                               prop_specs[group->kind].radius + FINE(2) };
    }
    return met;
}

/* The free lane that is nearest to where the car is. */
static bool choose_lane(const struct track *track, const struct car *car, const struct node *met,
                        const struct obstacles *obstacles, int *lane)
{
    const struct node *here = node_to_drive(track, car, 0);
    const int own = component_along(point_sub(car->body.at, here->apex), right_of(here->ahead));
    for (int i = 0; i <= 2 * DODGE_STEPS; i++) {
        const int tried = own + (i % 2 ? 1 : -1) * ((i + 1) / 2) * DODGE_STEP;
        if (is_free(obstacles, tried) && is_paved(track, met, met->apex, tried - CAR_HALF_WIDTH) &&
            is_paved(track, met, met->apex, tried + CAR_HALF_WIDTH)) {
            *lane = tried + (tried - own); /* Its aim is beyond them, so it must overdo it. */
            return true;
        }
    }
    return false;
}

void props_dodge(const struct rally *rally, const struct car *car, struct plan *plan)
{
    const struct hazards *hazards = &rally->track.hazards;
    for (const struct prop_group *group = hazards->groups;
         group < hazards->groups + hazards->group_count; group++) {
        const struct prop_spec *spec = &prop_specs[group->kind];
        /* What is as light as tumbleweed is not worth a swerve. */
        if (spec->pace == 0 || spec->weight == 1 ||
            !rect_contains(rect_grow(group->reach, LOOK), car->body.at))
            continue;
        struct obstacles obstacles;
        obstacles.count = 0;
        const struct node *met = find_moving(rally, car, group, &obstacles);
        if (met && !choose_lane(&rally->track, car, met, &obstacles, &plan->lane) &&
            spec->weight == IMMOVABLE)
            plan->speed_max = min_int(plan->speed_max, CREEP_SPEED);
    }
}
