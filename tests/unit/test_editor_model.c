/* The editor's changes to a circuit, and their undoing. */
#include "circuit_fixture.h"
#include "editor_fixture.h"

#include <stdlib.h>

static struct circuit *square(void)
{
    return circuit_through(POINTS({ 400, 400 }, { 1600, 400 }, { 1600, 1600 }, { 400, 1600 }));
}

static void expect_point(struct point got, int x, int y)
{
    EXPECT(got.x == x && got.y == y, "got %d,%d, want %d,%d", got.x, got.y, x, y);
}

START_TEST(a_new_point_goes_into_the_nearest_side_and_takes_after_it)
{
    struct circuit *circuit = square();
    ck_assert_int_eq(edit_nearest_side(circuit, (struct point){ 1000, 500 }), 0);
    ck_assert_int_eq(edit_nearest_side(circuit, (struct point){ 1700, 380 }), 1);
    ck_assert_int_eq(edit_nearest_side(circuit, (struct point){ 1620, 300 }), 0);
    ck_assert_int_eq(edit_nearest_side(circuit, (struct point){ 100, 900 }), 3);
    circuit->corners[3] = (struct corner){ circuit->corners[3].at, 200, 128, PAVING_ICE };
    ck_assert_ptr_null(edit_add_point(circuit, 3, (struct point){ 100, 900 }));
    ck_assert_int_eq(circuit->corner_count, 5);
    const struct corner want = { { 100, 900 }, 0, 104, PAVING_ICE };
    ck_assert_mem_eq(&circuit->corners[4], &want, sizeof want);
    ck_assert_ptr_null(edit_add_point(circuit, 0, (struct point){ 1000, 500 }));
    expect_point(circuit->corners[1].at, 1000, 500);
    expect_point(circuit->corners[2].at, 1600, 400);
}
END_TEST

START_TEST(a_point_lines_up_with_a_neighbour_or_else_with_the_grid)
{
    expect_point(edit_align(square(), 1, (struct point){ 1587, 415 }), 1600, 400);
    expect_point(edit_align(square(), 1, (struct point){ 1301, 683 }), 1304, 680);
    expect_point(edit_align(square(), 1, (struct point){ 1301, 1590 }), 1304, 1600);
}
END_TEST

START_TEST(each_limit_refuses_with_a_reason_and_changes_nothing)
{
    struct circuit *circuit = square();
    EXPECT_TEXT(edit_move_point(circuit, 0, (struct point){ 1590, 1590 }), "TOO NEAR");
    EXPECT_TEXT(edit_add_point(circuit, 0, (struct point){ 410, 400 }), "TOO NEAR");
    ck_assert(circuits_match(circuit, square()));
    ck_assert_ptr_null(edit_remove_point(circuit, 1));
    expect_point(circuit->corners[1].at, 1600, 1600);
    EXPECT_TEXT(edit_remove_point(circuit, 0), "THREE POINTS");
    for (int i = CORNER_MIN; i < CORNER_MAX; i++)
        ck_assert_ptr_null(edit_add_point(circuit, 0, (struct point){ i % 50 * 32, i / 50 * 32 }));
    for (int i = 0; i < CIRCUIT_THING_MAX; i++)
        ck_assert_ptr_null(edit_add_thing(circuit, (struct thing){ { i, i }, THING_OIL }));
    const struct circuit full = *circuit;
    EXPECT_TEXT(edit_add_point(circuit, 0, (struct point){ 900, 900 }), "MORE POINTS");
    EXPECT_TEXT(edit_add_thing(circuit, (struct thing){ 0 }), "MORE THINGS");
    ck_assert(circuits_match(circuit, &full));
}
END_TEST

START_TEST(values_step_within_their_limits)
{
    struct circuit *circuit = square();
    const struct point_range last_and_first = { 3, 2 };
    for (int i = 0; i < 30; i++) {
        edit_step_width(circuit, last_and_first, 1);
        edit_step_width(circuit, (struct point_range){ 1, 1 }, -1);
    }
    edit_step_paving(circuit, last_and_first, -1);
    const int widths[] = { ROAD_WIDTH_MAX, ROAD_WIDTH_MIN, ROAD_WIDTH_DEFAULT, ROAD_WIDTH_MAX };
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(circuit->corners[i].width, widths[i]);
        ck_assert_int_eq(circuit->corners[i].paving, i % 3 ? PAVING_ASPHALT : PAVING_COBBLES);
    }
    static const int radii[][3] = { { 0, -1, 1000 }, { 0, 1, 60 },   { 1000, 1, 0 },
                                    { 90, 1, 100 },  { 90, -1, 80 }, { 2000, -1, 1000 } };
    for (int i = 0; i < COUNT_OF(radii); i++) {
        struct corner corner = { .radius = radii[i][0] };
        edit_step_radius(&corner, radii[i][1]);
        ck_assert_int_eq(corner.radius, radii[i][2]);
    }
}
END_TEST

START_TEST(only_a_road_of_the_usual_surface_follows_its_setting)
{
    struct circuit *circuit = square();
    edit_set_landscape(circuit, LANDSCAPE_SNOW);
    ck_assert_int_eq(circuit->corners[2].paving, PAVING_PACKED_SNOW);
    circuit->corners[0].paving = PAVING_ICE;
    edit_set_landscape(circuit, LANDSCAPE_DESERT);
    ck_assert(circuit->corners[0].paving == PAVING_ICE &&
              circuit->corners[2].paving == PAVING_PACKED_SNOW);
}
END_TEST

START_TEST(reversing_keeps_each_surface_and_width_in_its_place)
{
    struct random random = { (uint64_t)_i };
    const struct circuit *circuit = random_circuit(&random);
    struct circuit reversed = *circuit;
    edit_reverse(&reversed);
    const struct course *there = course_of(circuit), *back = course_of(&reversed);
    int same = 0;
    for (int i = 0; i < there->count; i++) {
        const struct station *a = &there->stations[i],
                             *b = &back->stations[course_nearest(back, a->at)];
        same += a->paving == b->paving && abs(a->half_width - b->half_width) < FIX(2) &&
                a->ahead.x * b->ahead.x + a->ahead.y * b->ahead.y < 0;
    }
    ck_assert_int_ge(same, there->count * 95 / 100);
    edit_reverse(&reversed);
    ck_assert(circuits_match(&reversed, circuit));
}
END_TEST

static void expect_round_trip(const struct circuit *circuit)
{
    static struct circuit read;
    struct error err;
    EXPECT(track_load(write_circuit("trip.tmx", circuit), &read, &err), "%s", err.cause);
    EXPECT(read.corner_count == circuit->corner_count &&
               memcmp(read.corners, circuit->corners,
                      (size_t)read.corner_count * sizeof *read.corners) == 0 &&
               circuits_match(&read, circuit),
           "the circuit was read back changed");
}

START_TEST(a_map_that_passes_one_place_twice_survives_its_first_edit)
{
    struct circuit *circuit = circuit_through(POINTS({ 1000, 1000 }, { 1600, 400 }, { 1600, 1600 },
                                                     { 1000, 1000 }, { 400, 400 }, { 400, 1600 }));
    circuit->laps = 99;
    edit_tidy(circuit);
    circuit->corners[0].radius = 100;
    circuit->corners[3].radius = 200;
    expect_round_trip(circuit);
    ck_assert_int_eq(circuit->laps, RACE_LAPS_MAX);
}
END_TEST

/* Places are crowded, so that points often meet. */
static void edit_at_random(struct circuit *circuit, struct random *random)
{
    struct point at = { random_between(random, 0, 40) * 4, 0 };
    at.y = random_between(random, 0, 40) * 4;
    const int index = random_between(random, 0, circuit->corner_count - 1),
              step = random_between(random, 0, 1) ? 1 : -1;
    const struct point_range range = { index, random_between(random, 1, 2) };
    switch (random_between(random, 0, 11)) {
    case 0:
    case 1:
        edit_add_point(circuit, edit_nearest_side(circuit, at), at);
        break;
    case 2:
    case 3:
        edit_move_point(circuit, index, edit_align(circuit, index, at));
        break;
    case 4:
        edit_remove_point(circuit, index);
        break;
    case 5:
        edit_add_thing(circuit, (struct thing){ at, (enum thing_kind)(at.x % THING_COUNT) });
        break;
    case 6:
        if (circuit->thing_count > 0)
            edit_remove_thing(circuit, index % circuit->thing_count);
        break;
    case 7:
        edit_step_width(circuit, range, step);
        break;
    case 8:
        edit_step_paving(circuit, range, step);
        break;
    case 9:
        edit_step_radius(&circuit->corners[index], step);
        break;
    case 10:
        edit_set_landscape(circuit, (enum landscape)(index % LANDSCAPE_COUNT));
        break;
    default:
        edit_reverse(circuit);
    }
}

START_TEST(any_edits_can_be_read_back_undone_and_redone)
{
    enum { EDITS = UNDO_MAX + 50 };
    struct random random = { (uint64_t)_i };
    struct history *history = ARENA_NEW(&test_arena, struct history, 1);
    struct circuit *states = ARENA_NEW(&test_arena, struct circuit, EDITS + 1),
                   *circuit = random_circuit(&random);
    states[0] = *circuit;
    history_start(history, circuit);
    for (int count = 0; count < EDITS;) {
        edit_at_random(circuit, &random);
        expect_round_trip(circuit);
        if (history_record(history, circuit))
            states[++count] = *circuit;
    }
    for (int step = -1, at = EDITS; step <= 1; step += 2) {
        for (int i = 0; i < UNDO_MAX; i++) {
            at += step;
            EXPECT(history_step(history, step) &&
                       memcmp(history_current(history)->corners, states[at].corners,
                              sizeof circuit->corners) == 0 &&
                       circuits_match(history_current(history), &states[at]),
                   "state %d is lost", at);
        }
        ck_assert(!history_step(history, step));
    }
}
END_TEST

START_TEST(only_a_real_change_ends_what_can_be_redone)
{
    struct history *history = ARENA_NEW(&test_arena, struct history, 1);
    struct circuit *circuit = square();
    history_start(history, circuit);
    circuit->laps = 5;
    ck_assert(history_record(history, circuit) && history_step(history, -1));
    ck_assert(!history_record(history, square()));
    ck_assert_int_eq(history->redo_count, 1);
    circuit->laps = 7;
    ck_assert(history_record(history, circuit) && !history_step(history, 1));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("editor model");
    add_test(suite, a_new_point_goes_into_the_nearest_side_and_takes_after_it);
    add_test(suite, a_point_lines_up_with_a_neighbour_or_else_with_the_grid);
    add_test(suite, each_limit_refuses_with_a_reason_and_changes_nothing);
    add_test(suite, values_step_within_their_limits);
    add_test(suite, only_a_road_of_the_usual_surface_follows_its_setting);
    add_loop_test(suite, reversing_keeps_each_surface_and_width_in_its_place, 12);
    add_test(suite, a_map_that_passes_one_place_twice_survives_its_first_edit);
    add_loop_test(suite, any_edits_can_be_read_back_undone_and_redone, 6);
    add_test(suite, only_a_real_change_ends_what_can_be_redone);
    return suite;
}
