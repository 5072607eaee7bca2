/* Gates, laps, rescues and the rules of each mode. */
#include "rally_fixture.h"

enum { PATIENCE = SECONDS(200), STEP = TURN / 64 };

static struct rally *race_of(struct rally_entry entry)
{
    return rally_start(ring_level(), entry, DIFFICULTY_NORMAL, 1);
}

static void drag_round(struct rally *rally, int from, int to, int radius)
{
    for (int angle = from; angle != to; angle += sign_of(to - from) * STEP)
        drag_to(rally, on_ring(angle, radius));
    drag_to(rally, on_ring(to, radius));
}

START_TEST(a_lap_counts_through_every_gate_in_order)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    const struct car *car = &rally->now.cars[0];
    drag_round(rally, 0, TURN - STEP, RING_RADIUS);
    ck_assert_int_eq(car->progress.gates, RING_GATES - 1);
    ck_assert_int_eq(laps_done(rally, car), 0);
    drag_to(rally, on_ring(STEP, RING_RADIUS));
    ck_assert_int_eq(laps_done(rally, car), 1);
    ck_assert(!car->progress.has_missed_gate);
}
END_TEST

START_TEST(reversing_over_the_line_gains_nothing)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    const struct car *car = &rally->now.cars[0];
    drag_round(rally, 0, _i * TURN + STEP, RING_RADIUS);
    for (int i = 0; i < 2 * RING_GATES; i++)
        drag_to(rally, on_ring(i % 2 ? STEP : -STEP, RING_RADIUS));
    drag_round(rally, STEP, -2 * TURN - STEP, RING_RADIUS);
    drag_to(rally, on_ring(STEP, RING_RADIUS));
    ck_assert_int_eq(car->progress.gates, _i * RING_GATES);
}
END_TEST

START_TEST(cutting_across_the_infield_is_called_at_once_and_gains_no_lap_or_place)
{
    struct rally *rally = race_of((struct rally_entry){ 0 });
    const struct car *car = &rally->now.cars[0];
    let_pilots_drive(rally, SECONDS(4));
    drag_to(rally, on_ring(TURN * 9 / 16, RING_RADIUS));
    const int gates = car->progress.gates;
    ck_assert_int_lt(gates, 3);
    ck_assert(car->progress.has_missed_gate);
    drag_round(rally, TURN * 9 / 16, TURN + STEP, RING_RADIUS);
    ck_assert_int_eq(car->progress.gates, gates);
    keep_pressing(rally, 0, SECONDS(4)); /* The rivals pass the gate that it missed. */
    ck_assert_int_eq(car->place, RALLY_FIELD - 1);
    let_pilots_drive(rally, PATIENCE);
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
    ck_assert_int_eq(car->progress.gates / RING_GATES, rally->laps);
}
END_TEST

START_TEST(going_wide_of_a_gate_is_called_and_going_back_mends_it)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    const struct car *car = &rally->now.cars[0];
    drag_round(rally, STEP, TURN / RING_GATES + 2 * STEP, RING_RADIUS + 2 * RING_HALF_WIDTH + 8);
    ck_assert(car->progress.has_missed_gate);
    drag_round(rally, TURN / RING_GATES + 2 * STEP, TURN / RING_GATES - STEP, RING_RADIUS);
    drag_to(rally, on_ring(TURN / RING_GATES + STEP, RING_RADIUS));
    ck_assert(!car->progress.has_missed_gate);
    ck_assert_int_eq(car->progress.gates, 1);
}
END_TEST

START_TEST(the_wrong_way_is_called_within_a_second)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    const struct car *car = launch(rally, on_ring(0, RING_RADIUS),
                                   heading_of((struct point){ _i ? -1 : 1, 0 }), FINE(1));
    keep_pressing(rally, BUTTON_FIRE, SECONDS(0.8));
    ck_assert_int_eq(is_going_wrong_way(car), _i);
}
END_TEST

START_TEST(a_car_that_gets_nowhere_is_put_back_where_it_last_got_to)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    drag_round(rally, 0, 3 * STEP, RING_RADIUS);
    const struct car *car =
        launch(rally, (struct point){ RING_SIDE - 20, 100 }, heading_of((struct point){ 1, 0 }), 0);
    keep_pressing(rally, 0, 2 * RESCUE_TICKS);
    ck_assert_int_gt(car->body.at.x, FINE(RING_SIDE - 30)); /* Nobody is moved for resting. */
    keep_pressing(rally, BUTTON_FIRE, RESCUE_TICKS + 1);
    ck_assert(
        is_within(fine_to_pixels(car->body.at), on_ring(3 * STEP, RING_RADIUS), NODE_SPACING));
}
END_TEST

START_TEST(a_race_is_lost_half_a_minute_after_the_last_rival_is_home)
{
    struct rally *rally = race_of((struct rally_entry){ 0 });
    for (int i = 0; i < PATIENCE && rally->now.outcome == OUTCOME_PLAYING; i++)
        keep_pressing(rally, 0, 1);
    const struct rally_result result = rally_result(rally);
    ck_assert_int_eq(rally->now.outcome, OUTCOME_LOST);
    ck_assert_int_eq(result.places[RALLY_FIELD - 1].driver, 0);
    ck_assert_int_eq(rally_points(&result, RALLY_FIELD - 1), 0);
    ck_assert_int_eq((race_ms(&rally->now) - result.places[RALLY_FIELD - 2].time_ms + 500) / 1000,
                     33);
}
END_TEST

START_TEST(the_result_so_far_leaves_the_rivals_where_they_are)
{
    struct rally *rally = race_of((struct rally_entry){ 0 });
    keep_pressing(rally, 0, START_TICKS + 1);
    ck_assert_int_eq(rally_result_so_far(rally).places[0].time_ms, 0);
    ck_assert_int_gt(rally_result(rally).places[0].time_ms, 0);
}
END_TEST

START_TEST(the_leader_of_a_championship_starts_last)
{
    const struct rally *rally = race_of((struct rally_entry){ .points = { 4, 10, 0, 6, 2, 3 } });
    static const int places[RALLY_FIELD] = { 3, 5, 0, 4, 1, 2 };
    for (int i = 0; i < RALLY_FIELD; i++)
        ck_assert_int_eq(rally->now.cars[i].place, places[i]);
}
END_TEST

START_TEST(the_arcade_clock_is_enough_for_a_good_driver_and_not_for_one_who_dawdles)
{
    struct rally *rally = race_of((struct rally_entry){ .mode = RALLY_ARCADE });
    keep_pressing(rally, 0, _i * rally->now.clock_ticks);
    let_pilots_drive(rally, PATIENCE);
    ck_assert_int_eq(rally->now.outcome, _i ? OUTCOME_LOST : OUTCOME_CLEARED);
}
END_TEST

/* Another car, driven another way, still sees the ghost where the first car was. */
START_TEST(a_ghost_goes_where_its_lap_went_whatever_the_handling_is_now)
{
    static struct point trail[SECONDS(30)];
    struct rally *first = rally_alone(ring_level(), RALLY_BULLET);
    int ticks = 0;
    for (; !rally_ghost(first); let_pilots_drive(first, 1))
        trail[ticks++ % COUNT_OF(trail)] = first->now.cars[0].body.at;
    ck_assert_int_eq(rally_ghost(first)->lap_ms, first->now.cars[0].progress.best_lap_ms);
    ck_assert_int_eq(rally_ghost(first)->split_count, RING_GATES - 1);

    struct rally *second = rally_alone(plain_of(SURFACE_GRASS), RALLY_SWIFT);
    rally_set_ghost(second, rally_ghost(first));
    for (int i = 0; i < ticks - 2 * GHOST_TICKS_PER_POSE; i++, let_pilots_drive(second, 1)) {
        struct point at;
        int heading;
        EXPECT(trial_ghost_pose(second, &at, &heading) && is_within(at, trail[i], FINE(2)),
               "tick %d", i);
    }
    ck_assert_int_eq(second->now.cars[0].news, NEWS_SPLIT);
    ck_assert_int_gt(second->now.cars[0].news_ms, 0);
}
END_TEST

START_TEST(only_a_better_lap_becomes_the_ghost)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    while (laps_done(rally, &rally->now.cars[0]) < 2)
        let_pilots_drive(rally, 1);
    const int flying_ms = rally_ghost(rally)->lap_ms;
    ck_assert_int_lt(2 * flying_ms, race_ms(&rally->now));
    keep_pressing(rally, BUTTON_BOMB, SECONDS(1));
    let_pilots_drive(rally, PATIENCE);
    ck_assert_int_eq(rally_ghost(rally)->lap_ms, flying_ms);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally rules");
    add_test(suite, a_lap_counts_through_every_gate_in_order);
    add_loop_test(suite, reversing_over_the_line_gains_nothing, 2);
    add_test(suite, cutting_across_the_infield_is_called_at_once_and_gains_no_lap_or_place);
    add_test(suite, going_wide_of_a_gate_is_called_and_going_back_mends_it);
    add_loop_test(suite, the_wrong_way_is_called_within_a_second, 2);
    add_test(suite, a_car_that_gets_nowhere_is_put_back_where_it_last_got_to);
    add_test(suite, a_race_is_lost_half_a_minute_after_the_last_rival_is_home);
    add_test(suite, the_leader_of_a_championship_starts_last);
    add_loop_test(suite, the_arcade_clock_is_enough_for_a_good_driver_and_not_for_one_who_dawdles,
                  2);
    add_test(suite, a_ghost_goes_where_its_lap_went_whatever_the_handling_is_now);
    add_test(suite, only_a_better_lap_becomes_the_ghost);
    add_test(suite, the_result_so_far_leaves_the_rivals_where_they_are);
    return suite;
}
