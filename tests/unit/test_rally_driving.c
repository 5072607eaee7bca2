/* Handling, walls and collisions. */
#include "rally_fixture.h"

#include <stdlib.h>

#define EAST heading_of((struct point){ 1, 0 })
static const struct point west_end = { 100, 800 }, middle = { 800, 800 };

/* Away from the line, a car would be put back on it. */
static void drive(struct rally *rally, unsigned buttons, int ticks)
{
    for (; ticks > 0; ticks--) {
        rally->now.cars[0].progress.stalled_ticks = 0;
        keep_pressing(rally, buttons, 1);
    }
}

static int top_speed_on(enum surface surface, enum rally_model model)
{
    struct rally *rally = rally_alone(plain_of(surface), model);
    const struct car *car = launch(rally, west_end, EAST, 0);
    drive(rally, BUTTON_FIRE, SECONDS(5));
    return speed_of(&car->body);
}

START_TEST(loose_ground_is_slower_and_the_hopper_minds_it_least)
{
    static const enum surface by_speed[] = { SURFACE_ASPHALT, SURFACE_DIRT, SURFACE_GRASS,
                                             SURFACE_SAND,    SURFACE_SNOW, SURFACE_WATER };
    for (int i = 1; i < COUNT_OF(by_speed); i++)
        ck_assert_int_lt(top_speed_on(by_speed[i], RALLY_SWIFT),
                         top_speed_on(by_speed[i - 1], RALLY_SWIFT));
    ck_assert_int_gt(top_speed_on(SURFACE_ASPHALT, RALLY_BULLET),
                     top_speed_on(SURFACE_ASPHALT, RALLY_HOPPER));
    ck_assert_int_lt(top_speed_on(SURFACE_GRASS, RALLY_BULLET),
                     top_speed_on(SURFACE_GRASS, RALLY_HOPPER));
}
END_TEST

static int turn_of_path(enum surface surface, struct controls controls)
{
    struct rally *rally = rally_alone(plain_of(surface), RALLY_SWIFT);
    const struct car *car = launch(rally, middle, EAST, FINE(3));
    for (int i = 0; i < SECONDS(0.5); i++)
        rally_tick(rally, controls, (struct controls){ 0 });
    return turn_between(EAST, heading_of(car->body.velocity));
}

START_TEST(ice_and_oil_let_a_car_turn_less)
{
    const struct controls right = { .buttons = BUTTON_RIGHT };
    ck_assert_int_gt(turn_of_path(SURFACE_ASPHALT, right), turn_of_path(SURFACE_DIRT, right));
    ck_assert_int_gt(turn_of_path(SURFACE_DIRT, right), 2 * turn_of_path(SURFACE_ICE, right));
    ck_assert_int_gt(turn_of_path(SURFACE_ICE, right), 2 * turn_of_path(SURFACE_OIL, right));
}
END_TEST

START_TEST(a_stick_steers_by_degrees)
{
    const int slight =
        turn_of_path(SURFACE_ASPHALT, (struct controls){ .stick = { STICK_FULL / 8, 0 } });
    const int full = turn_of_path(SURFACE_ASPHALT, (struct controls){ .stick = { STICK_FULL, 0 } });
    ck_assert_int_gt(slight, DEGREES(3));
    ck_assert_int_gt(full, 2 * slight);
    ck_assert_int_lt(
        turn_of_path(SURFACE_ASPHALT, (struct controls){ .stick = { -STICK_FULL, 0 } }),
        -2 * slight);
}
END_TEST

START_TEST(the_brake_stops_a_car_and_then_reverses_it)
{
    struct rally *rally = rally_alone(plain_of(SURFACE_ASPHALT), RALLY_SWIFT);
    const struct car *car = launch(rally, middle, EAST, FINE(3.5));
    drive(rally, BUTTON_BOMB, SECONDS(2));
    ck_assert_int_lt(car->body.velocity.x, -FINE(1));
    ck_assert_int_eq(car->body.heading, EAST);
}
END_TEST

START_TEST(a_slide_can_be_held_marks_the_road_and_earns_a_boost)
{
    struct rally *rally = rally_alone(plain_of(SURFACE_ASPHALT), (enum rally_model)_i);
    struct body *body = &launch(rally, middle, EAST, FINE(3.5))->body;
    drive(rally, BUTTON_FIRE | BUTTON_RIGHT, SECONDS(0.7));
    body->boost_store = 0;
    for (int i = 0; i < SECONDS(1.5); i++) {
        drive(rally, BUTTON_FIRE | BUTTON_RIGHT, 1);
        EXPECT(is_sliding(body) && body->forward > FINE(1), "tick %d: it gripped, or spun", i);
        EXPECT(rally->events->decal_count == 2, "tick %d: %d marks", i, rally->events->decal_count);
    }
    drive(rally, BUTTON_FIRE, SECONDS(1));
    ck_assert(!is_sliding(body) && body->boost_store > 0 && body->boost_ticks == 0);
}
END_TEST

START_TEST(at_speed_a_car_turns_tighter_for_lifting_and_tighter_still_for_braking)
{
    static const unsigned pedals[] = { BUTTON_FIRE, 0, BUTTON_BOMB };
    int last = 0;
    for (int i = 0; i < COUNT_OF(pedals); i++) {
        struct rally *rally = rally_alone(plain_of(SURFACE_ASPHALT), RALLY_SWIFT);
        const struct car *car = launch(rally, middle, EAST, FINE(4.5));
        drive(rally, pedals[i] | BUTTON_RIGHT, SECONDS(0.45));
        const int turn = turn_between(EAST, heading_of(car->body.velocity));
        ck_assert_int_gt(turn, last * 11 / 10);
        last = turn;
    }
}
END_TEST

START_TEST(a_boost_is_spent_only_when_asked_for_and_only_if_there_is_one)
{
    struct rally *rally = rally_alone(plain_of(SURFACE_ASPHALT), RALLY_SWIFT);
    const int top = model_specs[RALLY_SWIFT].top_speed;
    const struct body *body = &launch(rally, west_end, EAST, top)->body;
    drive(rally, BUTTON_FIRE, 20);
    drive(rally, BUTTON_UP, 20);
    drive(rally, BUTTON_FIRE | BUTTON_UP | BUTTON_LEFT, 1); /* A stick that strays. */
    drive(rally, BUTTON_FIRE, 20);
    ck_assert(body->boost_store == BOOST_COST && speed_of(body) <= top);
    drive(rally, BUTTON_FIRE | BUTTON_UP, 40);
    ck_assert(body->boost_store == 0 && speed_of(body) > percent_of(top, 112));
    drive(rally, BUTTON_FIRE, 100);
    drive(rally, BUTTON_FIRE | BUTTON_UP, 30);
    ck_assert_int_le(speed_of(body), percent_of(top, 101));
}
END_TEST

START_TEST(a_slipstream_gives_speed_and_boost_only_right_behind_a_car)
{
    static const struct point offsets[] = { { 100, 0 }, { 100, 40 }, { 200, 0 }, { -100, 0 } };
    const int top = model_specs[RALLY_SWIFT].top_speed;
    struct rally *rally =
        rally_start(plain_of(SURFACE_ASPHALT), (struct rally_entry){ .has_second_player = true },
                    DIFFICULTY_NORMAL, 1);
    rally->now.car_count = 2;
    struct body *body = &launch(rally, (struct point){ 300, 100 }, EAST, top)->body,
                *other = &rally->now.cars[1].body;
    *other = *body;
    other->at = point_add(other->at, point_to_fine(offsets[_i]));
    for (int tick = 0; tick < SECONDS(1.5); tick++)
        rally_tick(rally, (struct controls){ .buttons = BUTTON_FIRE },
                   (struct controls){ .buttons = BUTTON_FIRE });
    ck_assert_int_eq(speed_of(body) > percent_of(top, 104), _i == 0);
    ck_assert_int_eq(body->boost_store > BOOST_COST, _i == 0);
}
END_TEST

START_TEST(an_upgrade_changes_only_the_first_players_car)
{
    const struct rally_entry entry = { .has_second_player = true,
                                       .upgrades = 1 << RALLY_LONG_GEARS };
    struct rally *rally = rally_start(plain_of(SURFACE_ASPHALT), entry, DIFFICULTY_NORMAL, 1);
    const struct car *car = launch(rally, (struct point){ 100, 1500 }, EAST, FINE(4.7));
    drive(rally, BUTTON_FIRE, SECONDS(2));
    ck_assert_int_gt(speed_of(&car->body), percent_of(model_specs[RALLY_SWIFT].top_speed, 106));
    ck_assert_int_eq(spec_of(&rally->now.cars[1].body).top_speed,
                     model_specs[RALLY_SWIFT].top_speed);
}
END_TEST

START_TEST(the_handbrake_swings_the_car_and_both_pedals_stand_in_for_it)
{
    static const unsigned extras[] = { 0, BUTTON_SLOW, BUTTON_BOMB };
    int turns[COUNT_OF(extras)];
    for (int i = 0; i < COUNT_OF(extras); i++) {
        struct rally *rally = rally_alone(plain_of(SURFACE_ASPHALT), RALLY_SWIFT);
        const struct car *car = launch(rally, middle, EAST, FINE(3));
        drive(rally, BUTTON_FIRE | BUTTON_RIGHT | extras[i], SECONDS(0.5));
        turns[i] = turn_between(EAST, car->body.heading);
    }
    ck_assert_int_gt(turns[1], turns[0] * 5 / 4);
    ck_assert_int_eq(turns[2], turns[1]);
}
END_TEST

START_TEST(the_automatic_throttle_drives_until_the_brake_is_held_and_fire_boosts)
{
    const struct rally_entry entry = { .mode = RALLY_TIME_TRIAL, .has_auto_throttle = true };
    struct rally *rally = rally_start(plain_of(SURFACE_ASPHALT), entry, DIFFICULTY_NORMAL, 1);
    const struct car *car = launch(rally, middle, EAST, 0);
    drive(rally, 0, SECONDS(1));
    ck_assert_int_gt(car->body.forward, FINE(2));
    drive(rally, BUTTON_BOMB, SECONDS(1));
    ck_assert_int_lt(car->body.forward, 0);
    drive(rally, BUTTON_FIRE, 2);
    ck_assert_int_gt(car->body.boost_ticks, 0);
}
END_TEST

/* A diamond whose cells touch only at their corners, and at any speed that a pile-up could give. */
START_TEST(nothing_gets_through_the_thinnest_wall)
{
    enum { REACH = 40 * GROUND_CELL };
    struct level *level = ring_level();
    for (int dx = -REACH; dx <= REACH; dx += GROUND_CELL) {
        for (int side = -1; side <= 1; side += 2)
            cover_ground(level,
                         (struct rect){ middle.x + dx, middle.y + side * (REACH - abs(dx)),
                                        GROUND_CELL, GROUND_CELL },
                         SURFACE_SOLID);
    }
    struct random random = { (uint64_t)_i };
    struct rally *rally = rally_alone(level, (enum rally_model)(_i % RALLY_MODEL_COUNT));
    for (int shot = 0; shot < 40; shot++) {
        const int heading = random_between(&random, 0, FINE_TURN - 1);
        const struct car *car =
            launch(rally, middle, heading, random_between(&random, FINE(3), FINE(20)));
        for (int tick = 0; tick < SECONDS(3); tick++) {
            rally->now.cars[0].put_back_ticks = 0; /* That would lift it over the wall. */
            drive(rally, BUTTON_FIRE | (tick > 90 ? random_next(&random) % BUTTON_START : 0), 1);
            const struct point off = point_sub(fine_to_pixels(car->body.at), middle);
            EXPECT(abs(off.x) + abs(off.y) < REACH + GROUND_CELL, "shot %d is out at tick %d", shot,
                   tick);
        }
    }
}
END_TEST

START_TEST(each_edge_and_corner_of_the_map_holds_and_lets_the_car_go_again)
{
    struct rally *rally = rally_alone(ring_level(), RALLY_BULLET);
    const struct car *car =
        launch(rally, on_ring(_i * TURN / 8, 700),
               heading_of(point_sub(on_ring(_i * TURN / 8, 700), middle)), FINE(4));
    for (int tick = 0; tick < SECONDS(6); tick++) {
        drive(rally, BUTTON_FIRE, 1);
        EXPECT(rect_contains((struct rect){ 0, 0, RING_SIDE, RING_SIDE },
                             fine_to_pixels(car->body.at)),
               "off the map at tick %d", tick);
    }
    const struct point at_wall = car->body.at;
    ck_assert_int_lt(speed_of(&car->body), FINE(1));
    drive(rally, BUTTON_BOMB, SECONDS(1.5));
    ck_assert(!is_within(car->body.at, at_wall, FINE(40)));
    ck_assert_int_eq(car->progress.gates, 0);
}
END_TEST

START_TEST(a_knock_passes_speed_on_and_leaves_both_cars_pointing_as_they_were)
{
    struct rally *rally =
        rally_start(plain_of(SURFACE_ASPHALT), (struct rally_entry){ .has_second_player = true },
                    DIFFICULTY_NORMAL, 1);
    const struct car *behind = launch(rally, middle, EAST, FINE(3));
    struct car *ahead = &rally->now.cars[1];
    ahead->body = (struct body){ .at = point_to_fine((struct point){ middle.x + 40, middle.y }),
                                 .heading = EAST };
    drive(rally, 0, 15);
    ck_assert_int_gt(ahead->body.velocity.x, FINE(1.5));
    ck_assert_int_lt(behind->body.velocity.x, FINE(1.5));
    ck_assert_int_lt(behind->body.at.x, ahead->body.at.x);
    ck_assert_int_eq(behind->body.heading, EAST);
    ck_assert_int_eq(ahead->body.heading, EAST);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally driving");
    add_test(suite, loose_ground_is_slower_and_the_hopper_minds_it_least);
    add_test(suite, ice_and_oil_let_a_car_turn_less);
    add_test(suite, a_stick_steers_by_degrees);
    add_test(suite, the_brake_stops_a_car_and_then_reverses_it);
    add_loop_test(suite, a_slide_can_be_held_marks_the_road_and_earns_a_boost, RALLY_MODEL_COUNT);
    add_test(suite, at_speed_a_car_turns_tighter_for_lifting_and_tighter_still_for_braking);
    add_test(suite, a_boost_is_spent_only_when_asked_for_and_only_if_there_is_one);
    add_loop_test(suite, a_slipstream_gives_speed_and_boost_only_right_behind_a_car, 4);
    add_test(suite, an_upgrade_changes_only_the_first_players_car);
    add_test(suite, the_handbrake_swings_the_car_and_both_pedals_stand_in_for_it);
    add_test(suite, the_automatic_throttle_drives_until_the_brake_is_held_and_fire_boosts);
    add_loop_test(suite, nothing_gets_through_the_thinnest_wall, 8);
    add_loop_test(suite, each_edge_and_corner_of_the_map_holds_and_lets_the_car_go_again, 8);
    add_test(suite, a_knock_passes_speed_on_and_leaves_both_cars_pointing_as_they_were);
    return suite;
}
