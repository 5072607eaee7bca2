/* Bridges. A car gets onto a deck only by its ends, and under it only between its piers. */
#include "state.h"

#include <stdlib.h>

enum {
    END_REACH = FINE(32), /* From the line. */
    DECK_NODES_MIN = 8,
    DECK_NODES_MAX = 64,
    RAMP_NODES = 4,
    RAMP_RISE = CAR_HEIGHT / 2, /* Cars that can touch are at most two nodes apart. */
    UNDER_NODES = 12,
    APPROACH_NODES = 14,
    SHOVE_MAX = FINE(5),
};

/* The node of another stretch that is nearest to the deck's middle. */
static int node_under(const struct track *track, const struct deck *deck)
{
    return track_nearest_node(track, node_at(track, (deck->first + deck->last) / 2)->middle,
                              deck->last + RAMP_NODES,
                              deck->first + track->node_count - RAMP_NODES);
}

static bool find_ends(const struct track *track, const struct level_object *object,
                      struct deck *deck)
{
    int ends[2] = { 0 };
    for (int i = 0; i < 2; i++) {
        const struct point at = point_to_fine(object->points[i]);
        ends[i] = track_nearest_node(track, at, 0, track->node_count - 1);
        if (!is_within(at, node_at(track, ends[i])->middle, END_REACH))
            return false;
    }
    const int forwards = wrap(ends[1] - ends[0], track->node_count),
              count = min_int(forwards, track->node_count - forwards);
    deck->first = ends[count != forwards];
    deck->last = deck->first + count;
    return count >= DECK_NODES_MIN && count <= DECK_NODES_MAX;
}

void deck_read(struct validation *validation, const struct level_object *object,
               struct track *track)
{
    struct hazards *hazards = &track->hazards;
    struct deck deck = {
        .half_width = FINE(property_number(object->properties, &deck_width_property)) / 2,
        .half_span = FINE(property_number(object->properties, &deck_span_property)) / 2,
    };
    if (hazards->deck_count == BRIDGE_MAX) {
        (void)FAULT(validation, object->line, "the limit is %d bridges", BRIDGE_MAX);
        return;
    }
    if (object->point_count != 2 || !find_ends(track, object, &deck)) {
        (void)FAULT(
            validation, object->line,
            "a 'deck' must be a polyline of two points on the 'line', %d to %d pixels apart",
            DECK_NODES_MIN * NODE_SPACING, DECK_NODES_MAX * NODE_SPACING);
        return;
    }
    deck.under = node_under(track, &deck);
    deck.reach = FINE((deck.last - deck.first + 2) * NODE_SPACING) + deck.half_width;
    deck.surface = surface_at(track, node_at(track, deck.first)->middle);
    const struct point below = node_at(track, deck.under)->middle;
    if (is_within(below,
                  node_at(track, track_nearest_node(track, below, deck.first, deck.last))->middle,
                  END_REACH))
        hazards->decks[hazards->deck_count++] = deck;
    else
        (void)FAULT(validation, object->line, "the 'line' must pass under the middle of a 'deck'");
}

/* A car that runs wide on the way to a deck would miss it. */
void decks_narrow_line(struct track *track)
{
    for (const struct deck *deck = track->hazards.decks;
         deck < track->hazards.decks + track->hazards.deck_count; deck++) {
        for (int i = deck->first - APPROACH_NODES; i <= deck->first; i++) {
            struct node *node = &track->nodes[wrap(i, track->node_count)];
            node->cut_min = node->cut_max = clamp_int(0, node->cut_min, node->cut_max);
        }
    }
}

static int floor_at(const struct deck *deck, int node)
{
    return RAMP_RISE * clamp_int(min_int(node - deck->first, deck->last - node) + 1, 0, RAMP_NODES);
}

void decks_place_car(const struct track *track, struct car *car)
{
    car->body.floor = car->body.is_under_deck = 0;
    for (int i = 0; i < track->hazards.deck_count; i++) {
        const struct deck *deck = &track->hazards.decks[i];
        const int floor =
            floor_at(deck, deck->first + wrap(car->progress.node - deck->first, track->node_count));
        if (floor > 0) {
            car->body.floor = floor;
            car->body.deck = i;
        }
    }
}

struct offset { /* From the middle of a road. */
    struct point outwards;
    int distance;
};

static struct offset offset_from(const struct node *node, struct point at)
{
    const int across = component_along(point_sub(at, node->middle), right_of(node->ahead));
    return (struct offset){ point_scale(right_of(node->ahead), across < 0 ? -1 : 1, 1),
                            abs(across) };
}

static void keep_within(struct rally *rally, struct car *car, struct offset offset, int half_width)
{
    const int depth = offset.distance + CAR_HALF_WIDTH - half_width;
    if (depth > 0)
        car_hit_wall(rally, car, car->body.at, point_scale(offset.outwards, -1, 1),
                     min_int(depth, SHOVE_MAX));
}

static void keep_off(struct rally *rally, struct car *car, const struct deck *deck,
                     struct offset offset)
{
    const struct track *track = &rally->track;
    const int depth = deck->half_width + FINE(PARAPET) + CAR_HALF_WIDTH - offset.distance;
    if (depth <= 0)
        return;
    const int under = track_nearest_node(track, car->body.at, deck->under - UNDER_NODES,
                                         deck->under + UNDER_NODES);
    const struct offset below = offset_from(node_at(track, under), car->body.at);
    if (below.distance + CAR_HALF_WIDTH - deck->half_span < depth) {
        car->body.is_under_deck = true;
        keep_within(rally, car, below, deck->half_span);
    } else {
        car_hit_wall(rally, car, car->body.at, offset.outwards, min_int(depth, SHOVE_MAX));
    }
}

void decks_meet(struct rally *rally, struct car *car)
{
    const struct track *track = &rally->track;
    struct body *body = &car->body;
    const int was_on = body->floor > 0 ? body->deck : -1;
    body->floor = body->is_under_deck = 0;
    for (int i = 0; i < track->hazards.deck_count; i++) {
        const struct deck *deck = &track->hazards.decks[i];
        if (!is_within(body->at, node_at(track, deck->under)->middle, deck->reach))
            continue;
        const int node = track_nearest_node(track, body->at, deck->first - 1, deck->last + 1),
                  floor = floor_at(deck, node);
        const struct offset offset = offset_from(node_at(track, node), body->at);
        if (floor == 0)
            continue;
        if (was_on == i || (floor == RAMP_RISE && offset.distance < deck->half_width)) {
            body->floor = floor;
            body->deck = i;
            keep_within(rally, car, offset, deck->half_width);
        } else if (was_on < 0) {
            keep_off(rally, car, deck, offset);
        }
    }
}
