/* Rally's own tracks. `make bench-racing` runs many more races than these. */
#include "rally_fixture.h"

enum { PATIENCE = SECONDS(240) };

START_TEST(the_pilot_finishes_in_every_car_with_laps_of_20_to_50_seconds)
{
    const struct level *level = own_track(_i);
    ck_assert_pstr_eq(property_text(level->properties, "name", ""), rally_game.level_names[_i]);
    for (enum rally_model model = 0; model < RALLY_MODEL_COUNT; model++) {
        struct rally *rally = rally_alone(level, model);
        let_pilots_drive(rally, PATIENCE);
        const int lap_ms = rally->now.cars[0].progress.best_lap_ms;
        EXPECT(rally->now.outcome == OUTCOME_CLEARED && lap_ms >= 20000 && lap_ms <= 50000,
               "%s: outcome %d, best lap %d ms", rally_model_names[model], rally->now.outcome,
               lap_ms);
    }
}
END_TEST

START_TEST(every_rival_finishes_and_each_skill_is_clearly_quicker_than_the_last)
{
    const struct level *level = own_track(_i);
    int sums[DIFFICULTY_COUNT] = { 0 };
    for (enum difficulty skill = 0; skill < DIFFICULTY_COUNT; skill++) {
        struct rally *rally = rally_start(level, (struct rally_entry){ 0 }, skill, (uint32_t)_i);
        for (int i = 1; i < RALLY_FIELD; i++)
            rally->now.cars[i].style.station = INT16_MAX; /* So that none eases off. */
        let_pilots_drive(rally, PATIENCE);
        const struct rally_result result = rally_result(rally);
        for (const struct rally_finish *finish = result.places;
             finish < result.places + RALLY_FIELD; finish++) {
            EXPECT(finish->time_ms > 0, "skill %d: driver %d did not finish", skill,
                   finish->driver);
            sums[skill] += finish->driver > 0 ? finish->best_lap_ms : 0;
        }
    }
    ck_assert_int_lt(sums[DIFFICULTY_NORMAL], percent_of(sums[DIFFICULTY_EASY], 97));
    ck_assert_int_lt(sums[DIFFICULTY_HARD], percent_of(sums[DIFFICULTY_NORMAL], 98));
}
END_TEST

START_TEST(a_newcomer_who_only_holds_the_throttle_gets_round_but_braking_is_quicker)
{
    struct rally *flat_out = rally_alone(own_track(_i), RALLY_SWIFT),
                 *braking = rally_alone(own_track(_i), RALLY_SWIFT);
    while (flat_out->now.outcome == OUTCOME_PLAYING && flat_out->now.tick < PATIENCE) {
        const unsigned steering =
            rally_game.pilot(flat_out, 0, 0).buttons & (BUTTON_LEFT | BUTTON_RIGHT);
        keep_pressing(flat_out, steering | BUTTON_FIRE, 1);
    }
    let_pilots_drive(braking, PATIENCE);
    ck_assert_int_eq(flat_out->now.outcome, OUTCOME_CLEARED);
    ck_assert_int_lt(braking->now.tick, percent_of(flat_out->now.tick, 97));
}
END_TEST

/* Wild driving takes two cars into every kind of scenery; the pilot must then get them home. */
START_TEST(no_driving_leaves_a_car_in_a_wall_or_stuck_for_good)
{
    struct rally *rally = rally_start(
        own_track(_i), (struct rally_entry){ .has_second_player = true }, DIFFICULTY_EASY, 1);
    struct random random = { (uint64_t)_i };
    struct controls held[PLAYER_MAX] = { 0 };
    for (int tick = 0; tick < SECONDS(40); tick++) {
        for (int i = 0; i < PLAYER_MAX; i++) {
            if (tick / SECONDS(4) % 2 == 0)
                held[i] = rally_game.pilot(rally, i, 0);
            else if (tick % 20 == 0)
                held[i].buttons = BUTTON_FIRE | (random_next(&random) &
                                                 (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_SLOW));
        }
        rally_tick(rally, held[0], held[1]);
        for (int i = 0; i < RALLY_FIELD; i++)
            EXPECT(surface_at(&rally->track, rally->now.cars[i].body.at) != SURFACE_SOLID,
                   "tick %d: car %d is in a wall", tick, i);
    }
    let_pilots_drive(rally, PATIENCE);
    ck_assert(has_finished(&rally->now.cars[0]) && has_finished(&rally->now.cars[1]));
}
END_TEST

START_TEST(its_stage_of_a_hard_arcade_run_can_be_cleared)
{
    const struct rally_entry entry = { .mode = RALLY_ARCADE, .stage = _i };
    struct rally *rally = rally_start(own_track(_i), entry, DIFFICULTY_HARD, 1);
    let_pilots_drive(rally, PATIENCE);
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
}
END_TEST

START_TEST(there_is_room_for_every_skid_decal_of_a_race)
{
    enum { TILE = 16, DECAL_SIDE = 10 };
    const struct level *level = own_track(_i);
    struct rally *rally = rally_start(level, (struct rally_entry){ 0 }, DIFFICULTY_HARD, 1);
    const struct rect map = { 0, 0, level->size.w / TILE, level->size.h / TILE };
    bool *is_marked = ARENA_NEW(&test_arena, bool, (size_t)map.w *(size_t)map.h);
    int marked = 0;
    while (rally->now.outcome == OUTCOME_PLAYING) {
        let_pilots_drive(rally, 1);
        for (int i = 0; i < rally->events->decal_count; i++) {
            const struct rect area = rect_around(rally->events->decals[i].centre,
                                                 (struct size){ DECAL_SIDE, DECAL_SIDE });
            const struct rect tiles =
                rect_intersect(rect_cells(area, (struct size){ TILE, TILE }), map);
            for (int j = 0; j < tiles.w * tiles.h; j++) {
                bool *tile = &is_marked[(tiles.y + j / tiles.w) * map.w + tiles.x + j % tiles.w];
                marked += !*tile;
                *tile = true;
            }
        }
    }
    ck_assert_int_gt(marked, 100);
    ck_assert_int_lt(marked, rally_game.decal_tile_capacity * 3 / 4); /* Humans stray further. */
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally tracks");
    add_loop_test(suite, the_pilot_finishes_in_every_car_with_laps_of_20_to_50_seconds,
                  RALLY_TRACK_COUNT);
    add_loop_test(suite, every_rival_finishes_and_each_skill_is_clearly_quicker_than_the_last,
                  RALLY_TRACK_COUNT);
    add_loop_test(suite, a_newcomer_who_only_holds_the_throttle_gets_round_but_braking_is_quicker,
                  RALLY_TRACK_COUNT);
    add_loop_test(suite, no_driving_leaves_a_car_in_a_wall_or_stuck_for_good, RALLY_TRACK_COUNT);
    add_loop_test(suite, its_stage_of_a_hard_arcade_run_can_be_cleared, RALLY_TRACK_COUNT);
    add_loop_test(suite, there_is_room_for_every_skid_decal_of_a_race, RALLY_TRACK_COUNT);
    return suite;
}
