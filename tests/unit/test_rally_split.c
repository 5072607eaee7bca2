/* Two players on a split screen: a race and a camera each, on every shape of screen. */
#include "../../src/games/rally/rules/show.h"
#include "rally_fixture.h"
#include "warpway/app/session.h"

#include <stdlib.h>

static struct rally *pair_in(enum rally_mode mode)
{
    return rally_start(ring_level(),
                       (struct rally_entry){ .mode = mode, .has_second_player = true },
                       DIFFICULTY_EASY, 1);
}

static struct sprite_list sprites_of(const struct scene *scene, int viewport)
{
    const int first = viewport ? scene->viewports[0].sprites_end : 0,
              count = scene->viewports[viewport].sprites_end - first;
    return (struct sprite_list){ scene->sprites.items + first, count, count };
}

START_TEST(a_player_who_is_left_behind_stays_there_and_races_on)
{
    struct rally *rally = pair_in(RALLY_RACE);
    const struct car *waiting = &rally->now.cars[!_i];
    let_one_drive(rally, _i, SECONDS(6));
    ck_assert(is_within(waiting->body.at, point_to_fine(on_ring(0, RING_RADIUS)), FINE(200)));
    ck_assert(!is_within(waiting->body.at, rally->now.cars[_i].body.at, FINE(500)));
    while (!has_finished(waiting))
        let_pilots_drive(rally, 1);
    ck_assert_int_le(abs(waiting->progress.finish_ms - race_ms(&rally->now)), 20);
}
END_TEST

START_TEST(the_picture_is_one_player_s_and_each_half_keeps_its_car_in_sight)
{
    const struct size room = test_rooms[_i];
    struct rally *rally = pair_in(RALLY_RACE);
    const struct layout layout = rally_game.lay_out(&rally->entry, room);
    ck_assert(sizes_match(layout.picture, room));
    ck_assert(sizes_match(layout.picture, rally_game.lay_out(NULL, room).picture));
    ck_assert_int_eq(layout.split, room.w > room.h ? SPLIT_SIDE_BY_SIDE : SPLIT_STACKED);
    let_one_drive(rally, 1, SECONDS(4));
    for (int tick = 0; tick < SECONDS(15); tick++, let_pilots_drive(rally, 1)) {
        const struct scene *scene = rally_scene_in(rally, room);
        for (int i = 0; i < PLAYER_MAX; i++) {
            const struct rect seen =
                rect_at(scene->viewports[i].camera, rect_size(layout_viewport(&layout, i)));
            EXPECT(rect_contains(rect_grow(seen, -50), fine_to_pixels(rally->now.cars[i].body.at)),
                   "player %d, tick %d", i + 1, tick);
        }
    }
}
END_TEST

START_TEST(no_part_of_the_hud_covers_another)
{
    const struct rally_entry entry = { .mode = _i % 2 ? RALLY_KNOCKOUT : RALLY_ARCADE,
                                       .has_second_player = true };
    const struct layout layout = rally_game.lay_out(&entry, test_rooms[_i / 2]);
    const struct rect parts[] = {
        layout.panels[0].area,          layout.panels[1].area,
        layout.panels[2].area,          rally_dial_area(&layout, 0, 2),
        rally_dial_area(&layout, 1, 2), _i % 2 ? (struct rect){ 0 } : rally_clock_area(&layout)
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        expect_rect(rect_union(layout.view, parts[i]), layout.view);
        for (int j = 0; j < i; j++)
            EXPECT(!rect_overlaps(parts[i], parts[j]), "parts %d and %d", j, i);
    }
}
END_TEST

START_TEST(only_a_lost_player_s_half_has_the_arrow)
{
    struct rally *rally = pair_in(RALLY_RACE);
    rally->now.cars[_i].progress.has_missed_gate = true;
    for (int i = 0; i < PLAYER_MAX; i++) {
        const struct sprite_list half = sprites_of(rally_scene(rally), i);
        ck_assert_int_eq(count_sprites(&half, SHEET_ARROW), i == _i);
    }
}
END_TEST

START_TEST(puffs_and_sounds_are_made_near_either_camera_and_nowhere_else)
{
    struct rally *rally = pair_in(RALLY_RACE);
    let_one_drive(rally, 1, SECONDS(7));
    const struct point places[] = { rally->now.cars[0].body.at,
                                    rally->now.cars[1].body.at,
                                    { 0, 0 } };
    const int next_puff = rally->now.next_puff;
    rally->events->sound_count = 0;
    puff_add(rally, places[_i], (struct point){ 0, 0 }, SHEET_SMOKE);
    sound_at(rally, SOUND_CRASH, places[_i]);
    ck_assert_int_eq(rally->now.next_puff != next_puff, _i < PLAYER_MAX);
    ck_assert_int_eq(rally->events->sound_count, _i < PLAYER_MAX);
}
END_TEST

START_TEST(a_crash_shakes_only_its_own_half)
{
    struct rally *rally = pair_in(RALLY_RACE);
    const struct scene still = *rally_scene(rally);
    camera_shake(rally, &rally->now.cars[_i], 3);
    for (int i = 0; i < PLAYER_MAX; i++)
        ck_assert_int_eq(rally_scene(rally)->viewports[i].camera.x != still.viewports[i].camera.x,
                         i == _i);
}
END_TEST

START_TEST(a_slow_partner_costs_no_time_bonus)
{
    int scores[2];
    for (int wait = 0; wait < 2; wait++) {
        struct rally *rally = pair_in(RALLY_ARCADE);
        let_one_drive(rally, 0, SECONDS(3));
        while (!has_finished(&rally->now.cars[0]))
            let_pilots_drive(rally, 1);
        let_one_drive(rally, 0, wait * SECONDS(5));
        let_pilots_drive(rally, SECONDS(100));
        ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
        scores[wait] = rally->now.cars[0].score;
    }
    ck_assert_int_eq(scores[0], scores[1]);
}
END_TEST

static struct session *open_race(void)
{
    static const struct rally_entry entry = { .has_second_player = true };
    const struct session_setup setup = { .game = &rally_game,
                                         .params = &entry,
                                         .data_folder = SOURCE_ROOT "/data",
                                         .level_path = own_track_path(0),
                                         .engine.scroller = SCROLLER_DEFAULT,
                                         .screen = { 640, 360 },
                                         .pilot = &pilot_auto };
    struct error err;
    struct session *session = session_open(&setup, &err);
    ck_assert_msg(session, "%s", err.cause);
    session_fast_forward(session, SECONDS(10));
    return session;
}

START_TEST(the_picture_survives_masked_panels_other_scrollers_and_turning)
{
    struct session *session = open_race();
    const struct image want = session_snapshot(session, &test_arena);
    struct layout masked = session->layout;
    struct error err;
    masked.panel_corner_rows = 0;
    ck_assert(compositor_set_layout(session->compositor, &masked, true, SCROLLER_SHIFT, &err));
    expect_image(session_snapshot(session, &test_arena), want, "masked");
    ck_assert(session_turn(session, (struct size){ 360, 640 }, session->setup.scaling_options));
    ck_assert_int_eq(session_snapshot(session, &test_arena).h, 640);
    ck_assert(session_turn(session, (struct size){ 640, 360 }, session->setup.scaling_options));
    expect_image(session_snapshot(session, &test_arena), want, "turned back");
    session_close(session);
}
END_TEST

START_TEST(a_reload_leaves_both_cameras_where_they_were)
{
    struct session *session = open_race();
    struct error err;
    session_show(session);
    const struct scene before = *session->scene;
    ck_assert_msg(session_reload(session, &err), "%s", err.cause);
    compose_frame(session->compositor, session->scene);
    for (int i = 0; i < PLAYER_MAX; i++)
        ck_assert(is_within(session->scene->viewports[i].camera, before.viewports[i].camera, 0));
    session_close(session);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally split screen");
    add_loop_test(suite, a_player_who_is_left_behind_stays_there_and_races_on, PLAYER_MAX);
    add_loop_test(suite, the_picture_is_one_player_s_and_each_half_keeps_its_car_in_sight,
                  TEST_ROOM_COUNT);
    add_loop_test(suite, no_part_of_the_hud_covers_another, 2 * TEST_ROOM_COUNT);
    add_loop_test(suite, only_a_lost_player_s_half_has_the_arrow, PLAYER_MAX);
    add_loop_test(suite, puffs_and_sounds_are_made_near_either_camera_and_nowhere_else, 3);
    add_loop_test(suite, a_crash_shakes_only_its_own_half, PLAYER_MAX);
    add_test(suite, a_slow_partner_costs_no_time_bonus);
    add_test(suite, the_picture_survives_masked_panels_other_scrollers_and_turning);
    add_test(suite, a_reload_leaves_both_cameras_where_they_were);
    return suite;
}
