/* A track's records follow what decides a lap's time. */
#include "../../src/games/rally/ui/parts.h"
#include "rally_fixture.h"
#include "store_fixture.h"

static struct rally *trial_on(const struct level *level)
{
    return rally_start(level, (struct rally_entry){ .mode = RALLY_TIME_TRIAL }, DIFFICULTY_NORMAL,
                       1);
}

static const struct race_records *read_records(const struct rally *rally)
{
    struct race_records *records = ARENA_NEW(&test_arena, struct race_records, 1);
    struct store *store = state_open();
    race_records_read(store, rally, records);
    close_without_warning(store);
    return records;
}

static const char *save_result(const struct rally *rally, enum rally_mode mode,
                               struct rally_result result)
{
    struct store *store = state_open();
    const char *headline = race_records_save(store, rally, read_records(rally), mode, &result);
    close_without_warning(store);
    return headline;
}

static const struct track_record *set_records(const struct level *level)
{
    struct rally *rally = trial_on(level);
    let_pilots_drive(rally, SECONDS(600));
    ck_assert_str_eq(save_result(rally, RALLY_TIME_TRIAL, rally_result(rally)), "A NEW LAP RECORD");
    return &read_records(rally)->best;
}

static struct level *with_laps(struct level *level, const char *laps)
{
    struct property *property = ARENA_NEW(&test_arena, struct property, 1);
    *property = (struct property){ "laps", laps, 3, NULL };
    level->properties = property;
    return level;
}

/* As painting a tile past an infinite map's left edge does. */
static struct level *grown_left(struct level *level, int pixels)
{
    const struct size old = level->ground.grid, grid = { old.w + pixels / GROUND_CELL, old.h };
    uint8_t *cells = ARENA_NEW(&test_arena, uint8_t, grid.w * grid.h);
    for (int row = 0; row < grid.h; row++)
        memcpy(cells + (row + 1) * grid.w - old.w, level->ground.cells + row * old.w,
               (size_t)old.w);
    cells[0] = SURFACE_ASPHALT + 1;
    level->ground.grid = grid;
    level->ground.cells = cells;
    level->size.w += pixels;
    for (const struct level_object *object = level->objects;
         object < level->objects + level->object_count; object++) {
        for (int i = 0; i < object->point_count; i++)
            ((struct point *)object->points)[i].x += pixels;
    }
    return level;
}

START_TEST(each_shipped_track_keeps_its_number)
{
    const uint64_t fingerprint = rally_track_fingerprint(trial_on(own_track(_i)));
    EXPECT(rally_shipped_track_number(fingerprint) == _i + 1, "track %d is now 0x%016llx", _i + 1,
           (unsigned long long)fingerprint);
}
END_TEST

START_TEST(a_map_that_grows_keeps_its_records_and_the_ghost_moves_with_the_road)
{
    state_begin();
    const struct track_record *old = set_records(ring_level());
    struct rally *rally = trial_on(grown_left(ring_level(), 16));
    const struct track_record *record = &read_records(rally)->best;
    ck_assert_int_eq(record->lap_ms, old->lap_ms);
    rally_set_ghost(rally, &record->ghost);
    ck_assert_int_eq(rally_ghost(rally)->poses[9].x, old->ghost.poses[9].x + 16);
    ck_assert_int_eq(rally_ghost(rally)->poses[9].y, old->ghost.poses[9].y);
}
END_TEST

START_TEST(other_laps_share_the_lap_and_ghost_and_have_their_own_race)
{
    state_begin();
    const struct track_record *old = set_records(ring_level());
    struct rally *rally = trial_on(with_laps(ring_level(), "1"));
    let_pilots_drive(rally, SECONDS(600));
    ck_assert_str_eq(save_result(rally, RALLY_TIME_TRIAL, rally_result(rally)),
                     "A NEW RACE RECORD");
    const struct track_record *record = &read_records(rally)->best;
    ck_assert(record->lap_ms == old->lap_ms && record->ghost.lap_ms == old->ghost.lap_ms);
    ck_assert(record->races_ms[3] == old->races_ms[3] && record->races_ms[1] > 0);
}
END_TEST

START_TEST(only_an_edit_that_can_change_a_laps_time_starts_them_afresh)
{
    enum { FAR_CORNER, LINE, ROAD, INFIELD, GATE, GRID };
    state_begin();
    set_records(ring_level());
    struct level *level = ring_level();
    const struct point spots[] = { [FAR_CORNER] = { 16, 16 },
                                   [ROAD] = on_ring(TURN / 16, RING_RADIUS),
                                   [INFIELD] = on_ring(0, 0) };
    if (_i == LINE || _i >= GATE)
        ((struct point *)level->objects[_i == LINE   ? 0
                                        : _i == GATE ? 2
                                                     : 1 + RING_GATES]
             .points)[_i == LINE ? 8 : 0]
            .x += 4;
    else
        cover_ground(level, rect_at(spots[_i], (struct size){ 16, 16 }), SURFACE_SAND);
    ck_assert_int_eq(read_records(trial_on(level))->best.lap_ms > 0, _i <= LINE);
}
END_TEST

START_TEST(a_users_record_under_earlier_rules_is_found_but_is_not_the_one_to_beat)
{
    state_begin();
    struct store *store = state_open();
    store_improve_track(store, "other",
                        &(struct track_record){ .lap_ms = 1 }); /* For the folder. */
    close_without_warning(store);
    state_write("tracks/rally-own-8a17bace", sample_text("track-1"));
    const struct rally *rally = trial_on(with_laps(ring_level(), "5"));
    ck_assert_int_eq(read_records(rally)->best.lap_ms, 0);
    store = state_open();
    ck_assert_int_eq(earlier_lap_ms(store, rally, 0), 26120);
    close_without_warning(store);
    ck_assert_str_eq(state_read("tracks/rally-own-8a17bace"), sample_text("track-1"));
}
END_TEST

START_TEST(only_a_players_whole_unhelped_race_is_a_race_record)
{
    enum { PLAIN, ARCADE, RIVAL };
    state_begin();
    const struct rally *rally = trial_on(ring_level());
    const struct rally_result result = { { { _i == RIVAL, RALLY_SWIFT, 9000, 3000 } }, 1, 1 };
    save_result(rally, _i == ARCADE ? RALLY_ARCADE : RALLY_RACE, result);
    ck_assert_int_eq(read_records(rally)->best.races_ms[3], _i == PLAIN ? 9000 : 0);
    ck_assert_int_eq(read_records(rally)->best.lap_ms, _i == RIVAL ? 0 : 3000);
}
END_TEST

START_TEST(a_slower_lap_does_not_replace_the_ghost_that_it_races)
{
    struct rally *rally = trial_on(ring_level());
    rally_set_ghost(rally, &(struct ghost){ .lap_ms = _i ? 1000 : 100000 });
    let_pilots_drive(rally, SECONDS(600));
    ck_assert_int_eq(rally_ghost(rally)->lap_ms,
                     _i ? 1000 : rally->now.cars[0].progress.best_lap_ms);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally records");
    add_loop_test(suite, each_shipped_track_keeps_its_number, RALLY_TRACK_COUNT);
    add_test(suite, a_map_that_grows_keeps_its_records_and_the_ghost_moves_with_the_road);
    add_test(suite, other_laps_share_the_lap_and_ghost_and_have_their_own_race);
    add_loop_test(suite, only_an_edit_that_can_change_a_laps_time_starts_them_afresh, 6);
    add_test(suite, a_users_record_under_earlier_rules_is_found_but_is_not_the_one_to_beat);
    add_loop_test(suite, only_a_players_whole_unhelped_race_is_a_race_record, 3);
    add_loop_test(suite, a_slower_lap_does_not_replace_the_ghost_that_it_races, 2);
    return suite;
}
