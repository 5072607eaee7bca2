/* Jumps, trains, props, bridges, forks, weather and reversed tracks. */
#include "rally_fixture.h"

enum { EAST = DEGREES(90), OTTER_LEAP = 8, RAILHEAD = 9, THE_KNOT = 10 };

static const struct property *property(const char *name, const char *value)
{
    struct property *made = ARENA_NEW(&test_arena, struct property, 1);
    *made = (struct property){ name, value, 3, NULL };
    return made;
}

static struct level *with(struct level *level, const char *class_name, const char *kind,
                          struct point from, struct point to)
{
    struct level_object *objects =
        ARENA_NEW(&test_arena, struct level_object, level->object_count + 1);
    struct point *points = ARENA_NEW(&test_arena, struct point, 2);
    points[0] = from;
    points[1] = to;
    memcpy(objects, level->objects, (size_t)level->object_count * sizeof *objects);
    objects[level->object_count++] = (struct level_object){
        class_name, NULL, 99, points, 2, kind ? property("kind", kind) : NULL
    };
    level->objects = objects;
    return level;
}

static struct level *plain_with(const char *class_name, const char *kind)
{
    return with(plain_of(SURFACE_ASPHALT), class_name, kind, (struct point){ 400, 40 },
                (struct point){ 400, 170 });
}

START_TEST(a_fast_car_jumps_water_either_way_and_cannot_steer)
{
    struct level *level = plain_with("jump", NULL);
    const int way = _i ? -1 : 1, heading = _i ? 3 * EAST : EAST;
    cover_ground(level, (struct rect){ 360 + 72 * way, 0, 80, 200 }, SURFACE_WATER);
    struct rally *rally = rally_alone(level, RALLY_SWIFT);
    const struct body *body =
        &launch(rally, (struct point){ 400 - 2 * way, 100 }, heading, FINE(4.5))->body;
    keep_pressing(rally, BUTTON_FIRE, 1);
    keep_pressing(rally, BUTTON_FIRE | BUTTON_LEFT, 30);
    ck_assert(is_flying(body) && body->heading == heading);
    keep_pressing(rally, BUTTON_FIRE, 14);
    ck_assert(!is_flying(body) && speed_of(body) > FINE(4));
}
END_TEST

START_TEST(bales_cost_speed_and_are_stood_up_out_of_sight)
{
    struct rally *rally = rally_alone(plain_with("prop", "bale"), RALLY_SWIFT);
    const struct body *body = &launch(rally, (struct point){ 360, 100 }, EAST, FINE(4))->body;
    keep_pressing(rally, 0, 15);
    ck_assert_int_lt(speed_of(body), FINE(3));
    keep_pressing(rally, 0, SECONDS(8));
    ck_assert_int_gt(rally->now.props.disturbed[0], 0);
    launch(rally, on_ring(TURN / 2, RING_RADIUS), EAST, 0);
    keep_pressing(rally, 0, SECONDS(1));
    ck_assert_int_eq(rally->now.props.disturbed[0], 0);
}
END_TEST

START_TEST(a_train_blocks_a_car_only_after_a_warning)
{
    struct rally *rally = rally_alone(own_track(RAILHEAD), RALLY_SWIFT);
    const struct railway *railway = rally->track.hazards.railways;
    const struct crossing *crossing = railway->crossings;
    const struct point before = point_add(fine_to_pixels(crossing->at), (struct point){ 0, -24 });
    int warned = 0, blocked = 0;
    for (int i = 0; i < railway->period; i += 5, rally->now.tick += 5) {
        struct rally tried = *rally;
        const struct body *body = &launch(&tried, before, 2 * EAST, FINE(4))->body;
        keep_pressing(&tried, BUTTON_FIRE, 10);
        const bool is_blocked = body->at.y < crossing->at.y;
        warned = crossing_signal(railway, crossing, rally->now.tick) == SIGNAL_RED ? warned + 5 : 0;
        EXPECT(!is_blocked || warned >= SECONDS(1), "at tick %d", rally->now.tick);
        blocked += is_blocked;
    }
    ck_assert_int_gt(blocked, 10);
}
END_TEST

START_TEST(cars_pass_over_and_under_a_bridge_and_cannot_leave_it)
{
    struct rally *rally =
        rally_start(own_track(THE_KNOT), (struct rally_entry){ 0 }, DIFFICULTY_HARD, 1);
    struct body *body = &rally->now.cars[0].body;
    while (body->floor <= CAR_HEIGHT || body->at.x > FINE(1410))
        let_pilots_drive(rally, 1);
    struct rally swerved = *rally;
    swerved.now.cars[0].body.velocity = (struct point){ 0, FINE(4) };
    keep_pressing(&swerved, 0, 40);
    ck_assert_int_lt(swerved.now.cars[0].body.at.y, FINE(760 + 48));
    const struct body above = *body;
    while (!body->is_under_deck)
        let_pilots_drive(rally, 1);
    rally->now.cars[1].body = above;
    rally->now.cars[1].body.at = body->at;
    rally->now.car_count = 2;
    const struct point at = body->at;
    cars_collide(rally);
    ck_assert(is_within(at, body->at, 0));
}
END_TEST

START_TEST(the_fork_is_quicker_and_nobody_on_it_is_lost)
{
    int lap_ms[2];
    for (int takes = 0; takes < 2; takes++) {
        const struct rally_entry entry = { .mode = RALLY_TIME_TRIAL, .is_reversed = _i };
        struct rally *rally = rally_start(own_track(OTTER_LEAP), entry, DIFFICULTY_HARD, 1);
        struct car *car = rally->now.cars;
        int on_fork = 0;
        car->style.habit = takes ? HABIT_NONE : HABIT_BLOCKS;
        for (; laps_done(rally, car) == 0; on_fork |= car->progress.is_on_fork) {
            let_pilots_drive(rally, 1);
            EXPECT(!is_lost(rally, car), "tick %d", rally->now.tick);
        }
        ck_assert_int_eq(on_fork, takes);
        lap_ms[takes] = car->progress.best_lap_ms;
    }
    ck_assert_int_lt(lap_ms[1], lap_ms[0] - 500);
}
END_TEST

static uint64_t fingerprint_of(const struct level *level)
{
    return rally_track_fingerprint(rally_alone(level, RALLY_SWIFT));
}

START_TEST(only_what_changes_a_lap_changes_the_fingerprint)
{
    struct level *level = plain_of(SURFACE_ASPHALT);
    const uint64_t plain = fingerprint_of(level);
    const struct point at = { 50, 50 };
    level->properties = property("weather", "night");
    ck_assert(fingerprint_of(with(level, "flock", NULL, at, at)) == plain);
    level->properties = property("weather", "rain");
    ck_assert(fingerprint_of(level) != plain);
    static const char *const classes[] = { "jump", "railway", "prop", "herd" };
    for (int i = 0; i < COUNT_OF(classes); i++)
        EXPECT(fingerprint_of(plain_with(classes[i], NULL)) != plain, "%s", classes[i]);
}
END_TEST

START_TEST(a_hazard_of_the_wrong_shape_is_an_error)
{
    static const char *const classes[] = { "jump", "railway", "herd", "flock", "fork", "deck" };
    const struct level *level =
        with(ring_level(), classes[_i], NULL, (struct point){ 9, 9 }, (struct point){ 9, 19 });
    struct validation validation = { .arena = &test_arena, .level = level };
    track_read(&validation, ARENA_NEW(&test_arena, struct track, 1));
    ck_assert_int_eq(validation.counts[SEVERITY_ERROR], 1);
    ck_assert(validation.findings->line == 99 && strstr(validation.findings->text, classes[_i]));
}
END_TEST

START_TEST(every_car_finishes_a_reversed_track_which_has_its_own_fingerprint)
{
    const struct level *level = own_track(_i);
    struct rally *rally =
        rally_start(level, (struct rally_entry){ .is_reversed = true }, DIFFICULTY_HARD, 1);
    ck_assert(rally_forward_fingerprint(rally) == fingerprint_of(level));
    ck_assert(rally_track_fingerprint(rally) != fingerprint_of(level));
    ck_assert(dot(rally->track.nodes->ahead, rally_alone(level, RALLY_SWIFT)->track.nodes->ahead) <
              0);
    let_pilots_drive(rally, SECONDS(240));
    const struct rally_result result = rally_result(rally);
    ck_assert_int_gt(result.places[RALLY_FIELD - 1].time_ms, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally hazards");
    add_loop_test(suite, a_fast_car_jumps_water_either_way_and_cannot_steer, 2);
    add_test(suite, bales_cost_speed_and_are_stood_up_out_of_sight);
    add_test(suite, a_train_blocks_a_car_only_after_a_warning);
    add_test(suite, cars_pass_over_and_under_a_bridge_and_cannot_leave_it);
    add_loop_test(suite, the_fork_is_quicker_and_nobody_on_it_is_lost, 2);
    add_test(suite, only_what_changes_a_lap_changes_the_fingerprint);
    add_loop_test(suite, a_hazard_of_the_wrong_shape_is_an_error, 6);
    add_loop_test(suite, every_car_finishes_a_reversed_track_which_has_its_own_fingerprint,
                  RALLY_TRACK_COUNT);
    return suite;
}
