/* The knockout: its frame, points, restarts and endings. */
#include "rally_fixture.h"

enum { PATIENCE = SECONDS(200) };

static struct rally *knockout_of(int players)
{
    return rally_start(
        ring_level(),
        (struct rally_entry){ .mode = RALLY_KNOCKOUT, .has_second_player = players > 1 },
        DIFFICULTY_EASY, 1);
}

static void play_point(struct rally *rally, int player)
{
    for (int i = 0; i < PATIENCE && rally->now.knockout.pause_ticks == 0; i++)
        let_one_drive(rally, player, 1);
    ck_assert(rally_says(rally, player ? "PLAYER 2" : "PLAYER 1"));
    while (rally->now.knockout.pause_ticks > 0 && rally->now.outcome == OUTCOME_PLAYING)
        keep_pressing(rally, 0, 1);
}

static bool result_says(const struct rally *rally, const char *words)
{
    scene_clear(rally->events);
    rally_show_knockout(&rally->events->sprites, (struct point){ 240, 180 }, rally, 0);
    return list_says(&rally->events->sprites, words);
}

static int lights_of_first_car(const struct rally *rally)
{
    const struct sprite_list *row = &rally_scene(rally)->fields[0].sprites;
    int count = 0;
    for (int i = 0; i < row->count; i++)
        count += row->items[i].sheet == SHEET_LIGHT && row->items[i].frame == 0;
    return count;
}

START_TEST(leaving_the_other_behind_takes_a_light_and_both_restart_side_by_side)
{
    struct rally *rally = knockout_of(2);
    const struct car *cars = rally->now.cars;
    const struct point start = cars[0].body.at;
    ck_assert_int_eq(lights_of_first_car(rally), 4);
    play_point(rally, _i);
    ck_assert_int_eq(lights_of_first_car(rally), _i ? 3 : 5);
    ck_assert(!is_within(cars[!_i].body.at, start, FINE(150)));
    ck_assert(is_within(cars[0].body.at, cars[1].body.at, FINE(30)));
    ck_assert(!is_within(cars[0].body.at, cars[1].body.at, FINE(20)));
    ck_assert_int_eq(cars[0].progress.gates, cars[1].progress.gates);
    ck_assert_int_eq(cars[0].held_ticks, cars[1].held_ticks);
    play_point(rally, !_i);
    ck_assert_int_eq(lights_of_first_car(rally), 4);
}
END_TEST

START_TEST(a_lead_of_four_wins)
{
    struct rally *rally = knockout_of(2);
    play_point(rally, !_i);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(rally->now.outcome, OUTCOME_PLAYING);
        play_point(rally, _i);
    }
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
    ck_assert(result_says(rally, _i ? "PLAYER 2 WINS" : "PLAYER 1 WINS"));
    ck_assert(result_says(rally, "BY A KNOCKOUT"));
}
END_TEST

START_TEST(one_player_meets_a_rival_who_can_win)
{
    struct rally *rally = knockout_of(1);
    ck_assert_int_eq(rally->now.car_count, 2);
    if (_i)
        let_pilots_drive(rally, PATIENCE);
    else
        keep_pressing(rally, 0, SECONDS(40));
    ck_assert_int_eq(rally->now.outcome, _i ? OUTCOME_CLEARED : OUTCOME_LOST);
    ck_assert(result_says(rally, _i ? "PLAYER 1 WINS" : "GOLDIE WINS"));
}
END_TEST

/* The second player crosses the line first, and in case 1 is a point down. */
START_TEST(at_the_flag_points_decide_and_then_the_road)
{
    struct rally *rally = knockout_of(2);
    if (_i)
        play_point(rally, 0);
    rally->now.cars[1].progress.finish_ms = 1;
    keep_pressing(rally, 0, SECONDS(4));
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
    ck_assert(result_says(rally, _i ? "PLAYER 1 WINS" : "PLAYER 2 WINS"));
    ck_assert(result_says(rally, _i ? "ON POINTS" : "AHEAD ON THE ROAD"));
}
END_TEST

static struct rect frame_in(const struct scene *scene)
{
    struct rect frame = { 0 };
    for (int i = 0; i < scene->sprites.count; i++) {
        const struct placed_sprite *corner = &scene->sprites.items[i];
        if (corner->sheet == SHEET_FRAME_CORNER)
            frame = rect_union(frame, (struct rect){ corner->x, corner->y, 1, 1 });
    }
    return frame;
}

START_TEST(every_screen_shows_the_whole_frame_and_the_point_comes_as_it_is_crossed)
{
    struct rally *rally = knockout_of(2);
    const struct rect view = rect_at((struct point){ 0, 0 }, test_rooms[_i]);
    while (rally->now.knockout.pause_ticks == 0) {
        let_one_drive(rally, 0, 1);
        const struct scene *scene = rally_scene_in(rally, test_rooms[_i]);
        const struct rect frame = frame_in(scene);
        const struct point chaser =
            point_sub(fine_to_pixels(rally->now.cars[1].body.at), scene->camera);
        expect_rect(rect_union(view, frame), view);
        ck_assert(rally->now.knockout.pause_ticks > 0 ? !rect_contains(rect_grow(frame, -2), chaser)
                                                      : rect_contains(rect_grow(frame, 2), chaser));
    }
}
END_TEST

START_TEST(the_frame_closes_in_and_a_point_opens_it)
{
    struct rally *rally = knockout_of(2);
    const int open = frame_in(rally_scene(rally)).w;
    keep_pressing(rally, 0, SECONDS(30));
    ck_assert_int_lt(frame_in(rally_scene(rally)).w, open / 2);
    play_point(rally, 0);
    ck_assert_int_eq(frame_in(rally_scene(rally)).w, open);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally knockout");
    add_loop_test(suite, leaving_the_other_behind_takes_a_light_and_both_restart_side_by_side, 2);
    add_loop_test(suite, a_lead_of_four_wins, 2);
    add_loop_test(suite, one_player_meets_a_rival_who_can_win, 2);
    add_loop_test(suite, at_the_flag_points_decide_and_then_the_road, 2);
    add_loop_test(suite, every_screen_shows_the_whole_frame_and_the_point_comes_as_it_is_crossed,
                  TEST_ROOM_COUNT);
    add_test(suite, the_frame_closes_in_and_a_point_opens_it);
    return suite;
}
