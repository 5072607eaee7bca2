/* A kiosk's added levels, status page and log. An export probes devices, so a guest tests it. */
#include "circuit_fixture.h"
#include "kiosk_fixture.h"

static void make_folder(const char *name)
{
    ck_assert(
        folders_make_for(&test_arena, arena_format(&test_arena, "%s/x", state_path(name)), 0700));
}

static void prepare(const char *settings)
{
    state_begin();
    make_folder("box/levels/raid");
    make_folder("box/levels/rally");
    state_write("box/settings.txt", arena_format(&test_arena, "[kiosk]\n%s\n", settings));
    test_drop_box = state_path("box");
}

static void open_page(const char *label)
{
    tap(KEY_9);
    choose(label);
}

START_TEST(a_visitor_is_offered_added_levels_and_pays_only_for_one_that_plays)
{
    prepare("price = 1\npin = off");
    make_folder("levels/raid");
    state_write_level("levels/raid/draft.tmx", "fuel");
    state_write_level("box/levels/raid/Bay.TMX", "fuel");
    state_write_level("box/levels/raid/._Bay.TMX", "fuel");
    state_write_level("box/levels/raid/broken.tmx", "fule");
    switch_on_again();
    tap(KEY_5);
    tap(KEY_1);
    SEE("THE FULL GAME|BAY|BROKEN|FIRE");
    choose("BROKEN");
    SEE("NO CREDIT WAS USED");
    tap(KEY_Z);
    tap(KEY_X);
    SEE("CREDITS 1|");
    tap(KEY_1);
    choose(_i ? "BAY" : "THE FULL GAME");
    await("YOUR SHIP|");
    tap(KEY_Z);
    await_saved("kiosk-spent", 1);
    run_until("SECTOR CLEAR", SECONDS(20));
    ck_assert_int_eq(shows("SECTOR CLEAR"), _i);
    switch_off();
    EXPECT_TEXT(state_read("kiosk-log"), "broken.tmx:2: error: Raid has no object class 'fule'");
}
END_TEST

START_TEST(an_added_track_is_raced_for_a_credit)
{
    prepare("price = 1\npin = off\ngames = rally");
    write_first_circuit(state_path("box/levels/rally/starter.tmx"));
    switch_on_again();
    tap(KEY_5);
    tap(KEY_1);
    choose("STARTER");
    tap(KEY_Z);
    await("FIRST LAP");
    await_saved("kiosk-spent", 1);
    switch_off();
}
END_TEST

START_TEST(the_status_page_counts_restarts_and_tells_of_a_crash)
{
    switch_on("");
    const char *unfinished = state_read("kiosk-log");
    switch_off();
    if (_i)
        state_write("kiosk-log", unfinished);
    switch_on_again();
    log_message("the \033[2Jnewest");
    test.app.missed_flips = 7;
    test.app.played_frames = SECONDS(3900);
    open_page("STATUS");
    SEE("VERSION|" WARPWAY_VERSION "|SCREEN|480X360 MEMORY|SOUND|NONE|STORAGE|");
    SEE("MISSED FLIPS|7 IN 1 H 5 MIN OF PLAY|RESTARTS|1 SINCE BOOT");
    SEE("FIRST|- THE ?[2JNEWEST|- WARPWAY");
    ck_assert_int_eq(shows("THE LAST RUN CRASHED"), _i);
    switch_off();
}
END_TEST

START_TEST(the_log_tells_of_a_power_cut_and_not_of_a_new_pin)
{
    state_begin();
    state_write("kiosk-log", "2001-01-01 00:00:00 warpway 0.1 started: boot earlier, restart 4\n");
    switch_on_again();
    ck_assert_int_eq(kiosk_restarts(&test.app), 0);
    switch_off();
    const char *log = state_read("kiosk-log");
    EXPECT_TEXT(log, "the last run was cut off");
    EXPECT_TEXT(state_read("settings.ini"),
                arena_format(&test_arena, "pin = %04d", test.app.settings.pin));
    EXPECT(!strstr(log, "PIN"), "%s", log);
}
END_TEST

START_TEST(the_log_keeps_its_newest_whole_lines_within_a_limit)
{
    state_begin();
    struct store *store = state_open();
    for (int i = 0; i < 400; i++) {
        log_quietly(arena_format(&test_arena, "message %d %0500d", i, 0));
        if (i % LOG_ENTRY_MAX == 15)
            store_save_log(store);
    }
    close_without_warning(store);
    const char *log = state_read("kiosk-log");
    ck_assert(strlen(log) > 40000 && strlen(log) <= 65536);
    ck_assert_int_eq(strstr(log, "message ") - log, sizeof "2001-01-01 00:00:00");
    for (int i = 300; i < 400; i++)
        EXPECT(strstr(log, arena_format(&test_arena, "message %d ", i)), "%d is lost", i);
}
END_TEST

START_TEST(a_benchmark_can_be_stopped_and_the_kiosk_carries_on_as_it_was)
{
    switch_on("price = 1\n[screen]\nscanlines = on");
    open_page("BENCHMARK");
    while (!test.app.is_playing)
        pass(1);
    tap(KEY_ESC);
    await("THE BENCHMARK WAS STOPPED");
    tap(KEY_Z);
    choose("BACK TO THE GAMES");
    tap(KEY_5);
    SEE("CREDITS 1|");
    await("DEMO|");
    switch_off();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("service");
    add_loop_test(suite, a_visitor_is_offered_added_levels_and_pays_only_for_one_that_plays, 2);
    add_test(suite, an_added_track_is_raced_for_a_credit);
    add_loop_test(suite, the_status_page_counts_restarts_and_tells_of_a_crash, 2);
    add_test(suite, the_log_tells_of_a_power_cut_and_not_of_a_new_pin);
    add_test(suite, the_log_keeps_its_newest_whole_lines_within_a_limit);
    add_test(suite, a_benchmark_can_be_stopped_and_the_kiosk_carries_on_as_it_was);
    return suite;
}
