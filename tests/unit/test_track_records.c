/* A track's best times and ghost, in the store. */
#include "store_fixture.h"

static struct track_record *new_record(int race_ms, int lap_ms)
{
    struct track_record *record = ARENA_NEW(&test_arena, struct track_record, 1);
    record->races_ms[RACE_LAPS_DEFAULT] = race_ms;
    record->lap_ms = lap_ms;
    return record;
}

static const struct track_record *read_from(struct store *store)
{
    struct track_record *record = new_record(-1, -1);
    store_read_track(store, "rally-1", record);
    return record;
}

/* Has the store make its folder, and then puts the text in the track's file. */
static void begin_with(const char *text)
{
    state_begin();
    struct store *store = state_open();
    store_improve_track(store, "rally-1", new_record(1, 1));
    close_without_warning(store);
    ck_assert_int_eq(remove(state_path("tracks/rally-1.last-good")), 0);
    state_write("tracks/rally-1", text);
}

START_TEST(the_sample_of_format_1_opens_whole)
{
    begin_with(sample_text("track-1"));
    struct store *store = state_open();
    const struct track_record *record = read_from(store);
    ck_assert_int_eq(record->races_ms[RACE_LAPS_DEFAULT], 84210);
    ck_assert_int_eq(record->lap_ms, 26120);
    ck_assert_int_eq(record->ghost.lap_ms, 26480);
    ck_assert_int_eq(record->ghost.split_count, 2);
    ck_assert_int_eq(record->ghost.splits_ms[1], 17025);
    ck_assert_int_eq(record->ghost.pose_count, 3);
    ck_assert_mem_eq(&record->ghost.poses[2], (&(struct pose){ 929, 302, 260 }),
                     sizeof(struct pose));
    close_without_warning(store);
}
END_TEST

START_TEST(the_longest_ghost_comes_back_as_it_was)
{
    struct track_record *record = new_record(INT32_MAX, INT32_MAX);
    record->ghost = (struct ghost){ .lap_ms = INT32_MAX,
                                    .split_count = GHOST_SPLIT_MAX,
                                    .pose_count = GHOST_POSE_MAX };
    for (int i = 0; i < GHOST_POSE_MAX; i++) {
        record->ghost.splits_ms[i % GHOST_SPLIT_MAX] = INT32_MAX - i;
        record->ghost.poses[i] =
            (struct pose){ (int16_t)(GROUND_SIDE_MAX - i), GROUND_SIDE_MAX, TURN - 1 };
    }
    state_begin();
    struct store *writer = state_open(), *reader = state_open();
    store_improve_track(writer, "rally-1", record);
    ck_assert(memcmp(read_from(reader), record, sizeof *record) == 0);
    close_without_warning(writer);
    close_without_warning(reader);
}
END_TEST

START_TEST(two_copies_of_the_game_keep_the_best_of_each_time)
{
    begin_with(sample_text("track-1"));
    struct store *first = state_open(), *second = state_open();
    store_improve_track(first, "rally-1", new_record(80000, 30000));
    store_improve_track(second, "rally-1", new_record(82000, 25000));
    store_improve_track(first, "rally-1", new_record(79000, 27000));
    store_improve_track(second, "rally-1", new_record(81000, 0));
    const struct track_record *record = read_from(first);
    ck_assert_int_eq(record->races_ms[RACE_LAPS_DEFAULT], 79000);
    ck_assert_int_eq(record->lap_ms, 25000);
    ck_assert_int_eq(record->ghost.pose_count, 3);
    close_without_warning(first);
    close_without_warning(second);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_and_records_live_on_in_memory)
{
    begin_with("warpway track 3\nanything\n");
    struct store *store = state_open();
    store_improve_track(store, "rally-1", new_record(90000, 28000));
    store_improve_track(store, "rally-1", new_record(95000, 27000));
    expect_warning(store, "a newer warpway");
    ck_assert_int_eq(read_from(store)->races_ms[RACE_LAPS_DEFAULT], 90000);
    ck_assert_int_eq(read_from(store)->lap_ms, 27000);
    close_without_warning(store);
    ck_assert_str_eq(state_read("tracks/rally-1"), "warpway track 3\nanything\n");
}
END_TEST

START_TEST(a_save_that_failed_is_made_good_on_closing)
{
    state_begin();
    state_write("tracks", "a file where the folder belongs");
    struct store *store = state_open();
    store_improve_track(store, "rally-1", new_record(90000, 0));
    expect_warning(store, "cannot save");
    ck_assert_int_eq(remove(state_path("tracks")), 0);
    close_without_warning(store);
    EXPECT_TEXT(state_read("tracks/rally-1"), "race 90000\n");
}
END_TEST

START_TEST(the_sample_of_format_2_opens_whole_and_is_written_back_the_same)
{
    begin_with(sample_text("track-2"));
    struct store *store = state_open();
    const struct track_record *record = read_from(store);
    ck_assert_str_eq(record->title, "MY OVAL");
    ck_assert_int_eq(record->races_ms[5], 140300);
    ck_assert_int_eq(record->ghost.anchor.y, -16);
    store_improve_track(store, "copy", record);
    ck_assert_str_eq(state_read("tracks/copy"), sample_text("track-2"));
    close_without_warning(store);
}
END_TEST

START_TEST(only_a_faster_ghost_replaces_a_ghost)
{
    begin_with(sample_text("track-1"));
    struct store *store = state_open();
    struct track_record *record = new_record(0, 100);
    record->ghost.lap_ms = 26479 + _i;
    store_improve_track(store, "rally-1", record);
    ck_assert_int_eq(read_from(store)->lap_ms, 100);
    ck_assert_int_eq(read_from(store)->ghost.pose_count, _i == 0 ? 0 : 3);
    close_without_warning(store);
}
END_TEST

START_TEST(a_damaged_file_gives_way_to_its_copy_or_keeps_what_is_whole)
{
    static const struct {
        const char *cut_at;
        bool has_copy;
        int lap_ms, poses;
    } cases[] = {
        { "120\nghost", true, 26120, 3 },
        { "120\nghost", false, 0, 0 }, /* Not a lap of 26 ms. */
        { "pose 900", false, 26120, 0 },
        { "crc32", false, 26120, 3 },
    };
    char *text = arena_format(&test_arena, "%s", sample_text("track-2"));
    begin_with(text);
    struct store *store = state_open();
    if (cases[_i].has_copy)
        read_from(store);
    *strstr(text, cases[_i].cut_at) = '\0';
    state_write("tracks/rally-1", text);
    for (int round = 0; round < 2; round++) {
        const struct track_record *record = read_from(store);
        ck_assert_int_eq(record->races_ms[RACE_LAPS_DEFAULT], 84210);
        ck_assert_int_eq(record->lap_ms, cases[_i].lap_ms);
        ck_assert_int_eq(record->ghost.pose_count, cases[_i].poses);
    }
    expect_warning(store, "it is cut short");
    ck_assert_str_eq(state_read("tracks/rally-1.damaged-1"), text);
    close_without_warning(store);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("track records");
    add_test(suite, the_sample_of_format_1_opens_whole);
    add_test(suite, the_longest_ghost_comes_back_as_it_was);
    add_test(suite, two_copies_of_the_game_keep_the_best_of_each_time);
    add_test(suite, a_newer_file_is_left_alone_and_records_live_on_in_memory);
    add_test(suite, a_save_that_failed_is_made_good_on_closing);
    add_test(suite, the_sample_of_format_2_opens_whole_and_is_written_back_the_same);
    add_loop_test(suite, only_a_faster_ghost_replaces_a_ghost, 3);
    add_loop_test(suite, a_damaged_file_gives_way_to_its_copy_or_keeps_what_is_whole, 4);
    return suite;
}
