/* Holding the handbrake to be put back on the road. */
#include "rally_fixture.h"

enum { BOTH = BUTTON_FIRE | BUTTON_BOMB, STEP = TURN / 64 };

/* Returns the ticks until that player's car is put back, or 0 if it is not. */
static int hold_for(struct rally *rally, int player, unsigned buttons, int ticks)
{
    const struct car *car = &rally->now.cars[player];
    for (int tick = 1; tick <= ticks; tick++) {
        struct controls held[PLAYER_MAX] = { { BUTTON_BOMB, { 0 } }, { BUTTON_BOMB, { 0 } } };
        const int was_held = car->held_ticks;
        held[player].buttons = buttons;
        rally_tick(rally, held[0], held[1]);
        if (car->held_ticks > was_held)
            return tick;
    }
    return 0;
}

static struct rally *under_way(const struct level *level, int ticks)
{
    struct rally *rally = rally_alone(level, RALLY_SWIFT);
    let_pilots_drive(rally, ticks);
    return rally;
}

START_TEST(either_player_is_put_back_once_by_either_handbrake_with_any_throttle)
{
    const int player = _i % 2;
    const unsigned buttons = _i / 2 % 2 ? BOTH : BUTTON_SLOW;
    const struct rally_entry entry = { .has_second_player = true, .has_auto_throttle = _i / 4 };
    struct rally *rally = rally_start(ring_level(), entry, DIFFICULTY_NORMAL, 1);
    struct car *car = &rally->now.cars[player];
    rally->now.tick += SECONDS(3);
    rally->now.car_count = PLAYER_MAX;
    ck_assert_int_eq(hold_for(rally, player, buttons, SECONDS(1)), PUT_BACK_TICKS);
    ck_assert(is_within(car->body.at, node_at(&rally->track, car->progress.node)->middle, 0));
    ck_assert_int_eq(rally->now.cars[1 - player].held_ticks, 0);
    ck_assert_int_eq(hold_for(rally, player, buttons, SECONDS(1.5)), 0);
}
END_TEST

START_TEST(a_car_that_missed_a_gate_is_put_back_before_it_at_any_speed)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_SWIFT);
    drag_to(rally, on_ring(2 * STEP, RING_RADIUS));
    drag_to(rally, on_ring(TURN * 3 / 8, RING_RADIUS));
    const struct car *car =
        launch(rally, on_ring(TURN * 3 / 8, RING_RADIUS), DEGREES(225), FINE(3));
    ck_assert(car->progress.has_missed_gate);
    ck_assert_int_eq(hold_for(rally, 0, BOTH, SECONDS(1)), PUT_BACK_TICKS);
    ck_assert(!is_lost(rally, car));
    ck_assert_int_eq(car->progress.gates, 0);
    let_pilots_drive(rally, SECONDS(3));
    ck_assert_int_ge(car->progress.gates, 1);
}
END_TEST

START_TEST(a_car_going_the_wrong_way_is_turned_round_and_keeps_its_loss)
{
    struct rally *rally = under_way(ring_level(), SECONDS(3));
    struct car *car = &rally->now.cars[0];
    const int furthest = car->progress.node;
    launch(rally, fine_to_pixels(car->body.at), wrap(car->body.heading + DEGREES(165), FINE_TURN),
           FINE(3));
    keep_pressing(rally, BUTTON_FIRE, SECONDS(0.7));
    ck_assert(is_going_wrong_way(car));
    ck_assert_int_eq(hold_for(rally, 0, BOTH, SECONDS(1)), PUT_BACK_TICKS);
    ck_assert_int_lt(car->progress.node, furthest - 8);
    ck_assert_int_eq(car->body.heading, track_heading(&rally->track, car->progress.node));
}
END_TEST

START_TEST(no_handbrake_turn_or_start_puts_a_car_back)
{
    static const unsigned turns[] = { BOTH | BUTTON_LEFT, BUTTON_SLOW | BUTTON_RIGHT };
    for (int i = 0; i < 2 * COUNT_OF(turns); i++) {
        struct rally *rally = under_way(plain_of(SURFACE_ASPHALT), SECONDS(3));
        if (i % 2)
            rally->now.cars[0].body.velocity = (struct point){ 0, 0 };
        EXPECT(!hold_for(rally, 0, turns[i / 2], SECONDS(3)), "case %d", i);
    }
    ck_assert(!hold_for(under_way(ring_level(), SECONDS(3)), 0, BOTH, SECONDS(0.8)));
    ck_assert(!hold_for(under_way(ring_level(), 0), 0, BOTH, SECONDS(1.5)));
}
END_TEST

/* All round a lap, a car that is stopped dead either drives on or is put back. */
START_TEST(being_put_back_gains_neither_ground_nor_time)
{
    struct rally *rally = rally_start(own_track(_i), (struct rally_entry){ 0 }, DIFFICULTY_HARD, 1);
    rally->now.car_count = 1;
    for (let_pilots_drive(rally, SECONDS(3)); laps_done(rally, &rally->now.cars[0]) == 0;
         let_pilots_drive(rally, 37)) {
        if (is_flying(&rally->now.cars[0].body)) /* Its handbrake does nothing until it lands. */
            continue;
        struct rally put = *rally;
        const struct car *car = &put.now.cars[0];
        put.now.cars[0].body.velocity = (struct point){ 0, 0 };
        struct rally driven = put;
        const int ticks = hold_for(&put, 0, BUTTON_SLOW, SECONDS(1));
        EXPECT(ticks > 0 && distance_raced(&put, car) < distance_raced(rally, rally->now.cars),
               "at tick %d, after %d ticks: from node %d to %d", rally->now.tick, ticks,
               rally->now.cars[0].progress.node, car->progress.node);
        let_pilots_drive(&put, SECONDS(3));
        let_pilots_drive(&driven, ticks + SECONDS(3));
        EXPECT(distance_raced(&put, car) < distance_raced(&driven, driven.now.cars),
               "time, at tick %d", rally->now.tick);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally put back");
    add_loop_test(suite, either_player_is_put_back_once_by_either_handbrake_with_any_throttle, 8);
    add_test(suite, a_car_that_missed_a_gate_is_put_back_before_it_at_any_speed);
    add_test(suite, a_car_going_the_wrong_way_is_turned_round_and_keeps_its_loss);
    add_test(suite, no_handbrake_turn_or_start_puts_a_car_back);
    add_loop_test(suite, being_put_back_gains_neither_ground_nor_time, RALLY_TRACK_COUNT);
    return suite;
}
