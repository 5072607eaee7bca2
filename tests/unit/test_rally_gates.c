/* Gates: that they can be seen, and that a player who misses one is told. */
#include "rally_fixture.h"

enum {
    STRIDE = FINE(2), /* A tick's travel on grass. */
    NODES_A_SECOND = STRIDE * TICKS_PER_SECOND / FINE(NODE_SPACING),
    FIRST_WALLED_TRACK = 6,
};

static bool is_open_between(const struct track *track, struct point from, struct point to)
{
    const int steps = 1 + vector_length(point_sub(to, from)) / FINE(1);
    for (int i = 0; i <= steps; i++) {
        if (surface_at(track, point_between(from, to, i, steps)) == SURFACE_SOLID)
            return false;
    }
    return true;
}

static void crawl_to(struct rally *rally, struct point goal)
{
    struct car *car = &rally->now.cars[0];
    const struct point start = car->body.at;
    const int steps = 1 + vector_length(point_sub(goal, start)) / STRIDE;
    for (int i = 1; i <= steps; i++) {
        const struct point was_at = car->body.at;
        car->body.at = point_between(start, goal, i, steps);
        rally->now.tick++;
        progress_tick(rally, car, was_at);
    }
}

static struct car *put_before_gate(struct rally *rally, int gate, int node)
{
    struct car *car = &rally->now.cars[0];
    car->progress = (struct progress){ .node = node, .best_node = node, .gates = gate };
    if (rally->lap)
        rally->lap->split_count = gate;
    car->body.at = node_at(&rally->track, node)->middle;
    return car;
}

/* Where the road crosses itself, a car on the later stretch is also on its own. */
static bool is_at_crossroads(const struct track *track, const struct car *car, int first, int last)
{
    const int node = track_nearest_node(track, car->body.at, first - GRID_NODES_MAX, last);
    return is_within(car->body.at, node_at(track, node)->middle, FINE(80));
}

/* Every open straight line, from the road before a gate to the road in the half lap after it. */
START_TEST(a_short_cut_past_any_gate_is_called_within_a_second)
{
    struct rally *rally = rally_alone(own_track(_i), RALLY_SWIFT);
    const struct track *track = &rally->track;
    int cuts = 0;
    for (int gate = 0; gate < track->gate_count; gate++) {
        const int last = track->gates[gate].node;
        for (int from = gate > 0 ? track->gates[gate - 1].node + 1 : -12; from < last; from += 3) {
            for (int to = last + 2; to < from + track->node_count / 2; to += 5) {
                const struct car *car = put_before_gate(rally, gate, from);
                const struct point goal = node_at(track, to)->middle;
                if (!is_within(car->body.at, goal, FINE(700)) ||
                    is_within(car->body.at, goal, FINE(64)) ||
                    !is_open_between(track, car->body.at, goal))
                    continue;
                for (int node = to; node <= to + NODES_A_SECOND; node++)
                    crawl_to(rally, node_at(track, node)->middle);
                if (car->progress.gates > gate || is_at_crossroads(track, car, from, last))
                    continue;
                cuts++;
                EXPECT(car->progress.has_missed_gate,
                       "gate %d at node %d: from %d to %d, seen at %d", gate, last, from, to,
                       car->progress.node);
            }
        }
    }
    ck_assert(cuts > 0 || _i >= FIRST_WALLED_TRACK);
}
END_TEST

START_TEST(going_just_round_the_end_of_any_gate_is_called)
{
    struct rally *rally = rally_alone(own_track(_i), RALLY_SWIFT);
    const struct track *track = &rally->track;
    for (int i = 0; i < 2 * track->gate_count; i++) {
        const struct gate *gate = &track->gates[i / 2];
        const struct point end = i % 2 ? gate->left : gate->right,
                           other = i % 2 ? gate->right : gate->left;
        const struct point wide = step_along(end, direction_of(point_sub(end, other)), FINE(4));
        const struct car *car = put_before_gate(rally, i / 2, gate->node - 3);
        crawl_to(rally, wide);
        crawl_to(rally, node_at(track, gate->node + 2)->middle);
        EXPECT(car->progress.has_missed_gate && car->progress.gates == i / 2, "gate %d", i / 2);
    }
}
END_TEST

START_TEST(a_clean_race_has_no_warning)
{
    struct rally *rally = rally_start(own_track(_i), (struct rally_entry){ 0 }, DIFFICULTY_HARD, 1);
    while (!has_finished(&rally->now.cars[0])) {
        let_pilots_drive(rally, 1);
        EXPECT(!is_lost(rally, &rally->now.cars[0]), "tick %d", rally->now.tick);
    }
}
END_TEST

START_TEST(posts_stand_at_the_edges_of_the_road)
{
    const struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    for (int i = 0; i < 2 * RING_GATES; i++) {
        const int radius = RING_RADIUS + (i % 2 ? -1 : 1) * (RING_HALF_WIDTH + 6);
        EXPECT(is_within(rally->track.gates[i / 2].posts[i % 2],
                         on_ring((i / 2 + 1) * TURN / RING_GATES, radius), 7),
               "post %d", i);
    }
}
END_TEST

START_TEST(a_gate_shows_its_posts_and_lights_up_when_missed)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    const struct sprite_list *sprites = &rally->events->sprites;
    const int angle = TURN / RING_GATES, step = TURN / 64;
    drag_to(rally, on_ring(angle - step, RING_RADIUS));
    camera_start(rally);
    ck_assert(!rally_says(rally, "MISSED A GATE"));
    ck_assert_int_ge(count_sprites(sprites, SHEET_GATE_POST), 2);
    ck_assert_int_eq(count_sprites(sprites, SHEET_GATE_LAMP), 0);
    ck_assert_int_eq(count_sprites(sprites, SHEET_MAP_GATE), 0);

    drag_to(rally, on_ring(angle, RING_RADIUS + 3 * RING_HALF_WIDTH));
    drag_to(rally, on_ring(angle + step, RING_RADIUS));
    ck_assert(rally_says(rally, "MISSED A GATE"));
    ck_assert_int_ge(count_sprites(sprites, SHEET_GATE_LAMP), 8);
    ck_assert_int_eq(count_sprites(sprites, SHEET_MAP_GATE), 1);
    ck_assert_int_eq(count_sprites(sprites, SHEET_ARROW), 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally gates");
    add_loop_test(suite, a_short_cut_past_any_gate_is_called_within_a_second, RALLY_TRACK_COUNT);
    add_loop_test(suite, going_just_round_the_end_of_any_gate_is_called, RALLY_TRACK_COUNT);
    add_loop_test(suite, a_clean_race_has_no_warning, RALLY_TRACK_COUNT);
    add_test(suite, posts_stand_at_the_edges_of_the_road);
    add_test(suite, a_gate_shows_its_posts_and_lights_up_when_missed);
    return suite;
}
