/* The rivals' habits, and their easing off. */
#include "rally_fixture.h"

#include <stdlib.h>

enum { NODE = 40 };

static void put(struct rally *rally, struct car *car, int nodes_on, int lane)
{
    const struct node *node = node_at(&rally->track, NODE + nodes_on);
    car_place(car, step_along(node->apex, right_of(node->ahead), FINE(lane)),
              heading_of(node->ahead));
    car->progress.node = NODE + nodes_on;
    car->body.forward = FINE(3);
}

/* What a rival with this habit means to do, with the player so many nodes on and pixels to the
 * right. */
static struct plan plan_with(enum habit habit, enum difficulty skill, int nodes_on, int lane)
{
    struct rally *rally = rally_start(ring_level(), (struct rally_entry){ 0 }, skill, 1);
    struct car *rival = &rally->now.cars[1];
    rally->now.car_count = 2;
    rival->style.habit = (int)habit;
    rival->style.lane = rival->style.station = 0;
    put(rally, rally->now.cars, nodes_on, lane);
    put(rally, rival, 0, 0);
    return plan_of(rally, rival);
}

static int lane_with(enum habit habit, int nodes_on, int lane)
{
    return plan_with(habit, DIFFICULTY_HARD, nodes_on, lane).lane / FINE_ONE;
}

START_TEST(anyone_steers_round_a_car_ahead_and_leaves_room_for_one_beside)
{
    ck_assert_int_eq(lane_with(HABIT_NONE, 9, 0), 0);
    ck_assert_int_ge(abs(lane_with(HABIT_NONE, 2, 0)), 15);
    ck_assert_int_lt(lane_with(HABIT_NONE, 0, 10), -5);
}
END_TEST

START_TEST(each_habit_shows_against_a_driver_with_none)
{
    ck_assert_int_eq(lane_with(HABIT_NONE, -3, -20), 0);
    ck_assert_int_le(lane_with(HABIT_BLOCKS, -3, -20), -19);
    ck_assert_int_eq(lane_with(HABIT_NONE, 0, -26), 0);
    ck_assert_int_lt(lane_with(HABIT_LEANS, 0, -26), -15);
    ck_assert_int_eq(lane_with(HABIT_NONE, 6, -20), 0);
    ck_assert_int_le(lane_with(HABIT_TAILS, 6, -20), -19);
    const int usual = plan_with(HABIT_NONE, DIFFICULTY_HARD, 3, 0).corner_speed_percent;
    ck_assert_int_gt(plan_with(HABIT_DIVES, DIFFICULTY_HARD, 3, 0).corner_speed_percent, usual);
    ck_assert_int_eq(plan_with(HABIT_DIVES, DIFFICULTY_HARD, 11, 0).corner_speed_percent, usual);
}
END_TEST

START_TEST(one_rival_misjudges_a_few_stretches)
{
    struct rally *rally =
        rally_start(ring_level(), (struct rally_entry){ 0 }, DIFFICULTY_NORMAL, 1);
    int erring = 0;
    for (struct car *car = rally->now.cars + 2; car < rally->now.cars + RALLY_FIELD; car++) {
        int mistakes = 0;
        for (car->progress.node = 0; car->progress.node < 5000; car->progress.node += 10)
            mistakes += plan_of(rally, car).corner_speed_percent > car->style.corner_speed_percent;
        ck_assert(car->style.habit == HABIT_ERRS ? mistakes > 25 && mistakes < 150 : mistakes == 0);
        erring += car->style.habit == HABIT_ERRS;
    }
    ck_assert_int_eq(erring, 1);
}
END_TEST

START_TEST(rivals_ease_off_ahead_of_the_player_as_the_manual_says_and_gain_nothing_behind)
{
    static const int easiest[DIFFICULTY_COUNT] = { 46, 68, 86 };
    ck_assert_int_eq(plan_with(HABIT_NONE, (enum difficulty)_i, -30, 0).speed_percent, easiest[_i]);
    ck_assert_int_gt(plan_with(HABIT_NONE, (enum difficulty)_i, -5, 0).speed_percent, easiest[_i]);
    ck_assert_int_eq(plan_with(HABIT_NONE, (enum difficulty)_i, 30, 0).speed_percent, 100);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally rivals");
    add_test(suite, anyone_steers_round_a_car_ahead_and_leaves_room_for_one_beside);
    add_test(suite, each_habit_shows_against_a_driver_with_none);
    add_test(suite, one_rival_misjudges_a_few_stretches);
    add_loop_test(suite,
                  rivals_ease_off_ahead_of_the_player_as_the_manual_says_and_gain_nothing_behind,
                  DIFFICULTY_COUNT);
    return suite;
}
