/* The menus and campaigns, driven by a script that reads the screen and taps keys. */
#include "../../src/platform/store/settings.h"
#include "circuit_fixture.h"
#include "menu_script.h"
#include "warpway/games/rally/rules.h"

#include <sys/stat.h>

START_TEST(a_race_sets_records_which_the_list_of_tracks_then_shows)
{
    const char *state = state_begin();
    FOLLOW(state, DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, { "SWIFT", KEY_RIGHT },
           { "BULLET", KEY_Z }, { "MEADOW PARK -'--.--", KEY_DOWN }, { "TRACK", KEY_Z },
           { "A NEW LAP RECORD", KEY_X }, { "FIVE RIVALS", KEY_X }, { "< RALLY >", KEY_ESC },
           { "QUIT", KEY_ESC });
    const struct track_record *record = record_of("rally-track-2");
    ck_assert_int_gt(record->lap_ms, 0);
    ck_assert_int_gt(record->races_ms[RACE_LAPS_DEFAULT], 3 * record->lap_ms);
    ck_assert_int_eq(record->ghost.lap_ms, 0);
    const char *line =
        arena_format(&test_arena, "MILL LANE %s %s", rally_time_text(record->lap_ms).text,
                     rally_time_text(record->races_ms[RACE_LAPS_DEFAULT]).text);
    FOLLOW(state, DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, { "GARAGE", KEY_Z },
           { line, KEY_X });
}
END_TEST

static int ghost_ms;

static void note_ghost(const struct session *session)
{
    const struct ghost *ghost = rally_ghost(session->state);
    ghost_ms = ghost ? ghost->lap_ms : 0;
}

START_TEST(a_trial_that_is_restarted_keeps_its_lap_as_the_ghost)
{
    script.on_level = note_ghost;
    FOLLOW(state_begin(), PAUSE_AFTER_A_LAP, TO_TRIAL, { "GHOST", KEY_Z }, { "GARAGE", KEY_N },
           { "GARAGE", KEY_Z }, { "TRACK", KEY_Z }, { "PAUSED", KEY_DOWN }, { "RESTART", KEY_Z },
           { "PAUSED", KEY_UP });
    ck_assert_int_eq(script.levels_played, 2);
    ck_assert_int_eq(script.players, 1);
    ck_assert_int_gt(ghost_ms, 0);
    ck_assert_int_eq(record_of("rally-track-1")->ghost.lap_ms, ghost_ms);
    ck_assert_int_eq(record_of("rally-track-1")->races_ms[RACE_LAPS_DEFAULT], 0);
}
END_TEST

START_TEST(a_slowed_game_sets_no_record)
{
    const char *state = state_begin();
    state_write("settings.ini", "[game]\nspeed = 80\n");
    FOLLOW(state, DRIVE_WELL, TO_TRIAL, { "GHOST", KEY_Z }, { "GARAGE", KEY_Z }, { "TRACK", KEY_Z },
           { "RACE AGAIN", KEY_X });
    ck_assert_int_eq(record_of("rally-track-1")->lap_ms, 0);
}
END_TEST

START_TEST(a_second_player_joins_in_the_garage_and_both_must_be_ready)
{
    FOLLOW(state_begin(), DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, { "(N) TO JOIN", KEY_N },
           { "FIRE: READY", KEY_Z }, { "GARAGE", KEY_L }, { "BULLET", KEY_N }, { "TRACK", KEY_Z },
           { "PLAYER 2", KEY_X });
    ck_assert_int_eq(script.players, 2);
}
END_TEST

START_TEST(a_championship_is_a_race_on_each_track_and_its_cup_is_kept)
{
    const char *state = state_begin();
    state_write("settings.ini", "[game]\ndifficulty = easy\n");
    struct step steps[2 * RALLY_TRACK_COUNT + 8] = { TO_CHAMPIONSHIP,
                                                     { "FOR POINTS", KEY_Z },
                                                     { "GARAGE", KEY_Z } };
    struct step *step = steps;
    while (step->words)
        step++;
    for (int race = 1; race <= RALLY_TRACK_COUNT; race++) {
        *step++ = (struct step){ "FIRE: STANDINGS", KEY_Z };
        *step++ =
            (struct step){ race < RALLY_TRACK_COUNT
                               ? arena_format(&test_arena, "RACE %d OF %d", race, RALLY_TRACK_COUNT)
                               : "CHAMPION!",
                           KEY_Z };
    }
    *step = (struct step){ "CHAMPIONSHIP GOLD", KEY_X };
    follow(state, DRIVE_WELL, steps);
    ck_assert_int_eq(script.levels_played, RALLY_TRACK_COUNT);
    EXPECT_TEXT(state_read("scores"), "progress rally-trophy-easy 3\n");
}
END_TEST

START_TEST(an_arcade_run_goes_from_track_to_track_and_keeps_its_score_if_we_are_stopped)
{
    FOLLOW(state_begin(), DRIVE_WELL, TO_ARCADE, { "CLOCK ALLOWS", KEY_Z }, { "GARAGE", KEY_Z },
           { "NEXT TRACK", KEY_Z }, { "MILL LANE", KEY_UP });
    EXPECT_TEXT(state_read("scores"), " 2 unaided \"AAA\"\n");
    EXPECT_TEXT(state_read("scores"), "score rally-normal-arcade ");
}
END_TEST

START_TEST(an_arcade_run_ends_when_the_clock_does)
{
    FOLLOW(state_begin(), STAND_STILL, TO_ARCADE, { "CLOCK ALLOWS", KEY_Z }, { "GARAGE", KEY_Z },
           { "RALLY, NORMAL", KEY_Z }, { "BOMB: MENU", KEY_X }, { "CLOCK ALLOWS", KEY_X });
    ck_assert_int_eq(script.levels_played, 2);
    ck_assert_int_eq(state_file_count(), 0);
}
END_TEST

START_TEST(raid_goes_from_its_menu_to_its_scores_and_back)
{
    FOLLOW(state_begin(), STAND_STILL, { "< RAID >", KEY_Z }, { "MISSION", KEY_DOWN },
           { "< NORMAL >", KEY_RIGHT }, { "< HARD >", KEY_UP }, { "MISSION", KEY_Z }, TAKE_SHIP,
           { "GAME OVER", KEY_Z }, { "RAID, HARD", KEY_X }, { "MISSION", KEY_X },
           { "< RAID >", KEY_UP });
    EXPECT_TEXT(state_read("settings.ini"), "difficulty = hard");
}
END_TEST

static void make_state_folders(const char *const *names)
{
    for (; *names; names++)
        ck_assert_int_eq(mkdir(state_path(*names), 0700), 0);
}

START_TEST(raid_lists_the_users_levels_and_outlives_a_broken_one)
{
    const char *state = state_begin();
    make_state_folders((const char *[]){ "levels", "levels/raid", "levels/raid/pack", NULL });
    for (int i = 1; i <= 9; i++)
        state_write_level(arena_format(&test_arena, "levels/raid/bay %d.tmx", i), "fuel");
    state_write_level("levels/raid/bay 10.TMX", "fule");
    state_write_level("levels/raid/pack/Reef.tmx", "fuel");
    state_write_level("levels/raid/.hidden.tmx", "fuel");
    state_write_level("levels/raid/tiles.tsx", "fuel");
    FOLLOW(state, STAND_STILL, { "< RAID >", KEY_Z }, { "YOUR LEVELS", KEY_DOWN },
           { "< NORMAL >", KEY_DOWN }, { "MISSION", KEY_DOWN }, { "MISSION", KEY_Z },
           { "YOUR LEVELS BAY 1 BAY 2", KEY_RIGHT },
           { "YOUR LEVELS BAY 10 REEF < PAGE 2 OF 2", KEY_Z }, TAKE_SHIP,
           { "BAY 10.TMX, LINE 2: RAID HAS NO OBJECT CLASS 'FULE'", KEY_X }, { "MISSION", KEY_Z },
           { "PAGE 2", KEY_DOWN }, { "PAGE 2", KEY_Z }, TAKE_SHIP, { "CLEAR", KEY_Z });
    ck_assert_int_eq(script.levels_played, 1);
}
END_TEST

START_TEST(json_maps_are_listed_and_other_json_files_are_not)
{
    static const char map[] =
        "{\"height\": 2, \"layers\": [], \"tileheight\": 32, \"tilewidth\": 32, \"width\": 9}";
    const char *state = state_begin();
    make_state_folders((const char *[]){ "levels", "levels/raid", NULL });
    state_write("levels/raid/a.JSON", map);
    state_write("levels/raid/b.json", "{\"tilewidth\": 32, \"type\": \"tileset\"}");
    state_write("levels/raid/c.json", "{\"object\": {}, \"type\": \"template\"}");
    state_write("levels/raid/d.json", "{\"fileStates\": {\"layers\": []}}");
    state_write("levels/raid/e.tsj", "{\"tilewidth\": 32}");
    state_write("levels/raid/f.Tmj", map);
    FOLLOW(state, STAND_STILL, { "< RAID >", KEY_Z }, { "YOUR LEVELS", KEY_DOWN },
           { "< NORMAL >", KEY_DOWN }, { "MISSION", KEY_DOWN }, { "MISSION", KEY_Z },
           { "YOUR LEVELS A F A LEVEL RELOADS", KEY_Z }, TAKE_SHIP, { "CLEAR", KEY_Z });
    ck_assert_int_eq(script.levels_played, 1);
}
END_TEST

START_TEST(rally_lists_the_users_tracks_after_its_own)
{
    const char *state = state_begin();
    make_state_folders((const char *[]){ "levels", "levels/rally", NULL });
    write_first_circuit(state_path("levels/rally/oval.tmx"));
    FOLLOW(state, DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, { "GARAGE", KEY_Z },
           { "BEST LAP", KEY_UP }, { "YOUR TRACKS...", KEY_Z }, { "OVAL", KEY_Z },
           { "FIRST LAP", KEY_X }, { "FIVE RIVALS", KEY_X });
    ck_assert_int_eq(script.levels_played, 1);
}
END_TEST

START_TEST(a_flag_is_not_saved_until_its_setting_is_changed)
{
    struct test_app test;
    test_app_open(&test, state_begin(), false, NULL);
    app_close(&test.app);
    struct setting_flags flags = settings_no_flags();
    flags.values = (struct settings){ .rotation = ROTATION_90,
                                      .scanlines = SETTING_ON,
                                      .sound_device = "hw:1" };
    flags.is_given[setting_named("screen", "rotation")] = true;
    flags.is_given[setting_named("screen", "scanlines")] = true;
    flags.is_given[setting_named("sound", "device")] = true;
    app_load(&test.app, state_path(""), flags);
    ck_assert(test.devices.display->scaling_options.has_scanlines);
    for (int rotation = ROTATION_180; rotation >= ROTATION_90; rotation--) {
        test.app.settings.rotation = rotation;
        app_apply_settings(&test.app);
    }
    app_save_settings(&test.app);
    EXPECT_TEXT(state_read("settings.ini"), "rotation = 90");
    EXPECT_TEXT(state_read("settings.ini"), "scanlines = off");
    ck_assert_str_eq(test.app.settings.sound_device, "hw:1");
    EXPECT_TEXT(state_read("settings.ini"), "device = auto");
    test_app_close(&test);
}
END_TEST

static struct test_app outage;
static int outage_tick;

static void lose_screen(struct session *session)
{
    outage.devices.display->is_dark = session->ticks + 1 == outage_tick;
}

static void find_screen(struct app *app, struct commands commands)
{
    (void)commands;
    app->devices->display->is_dark = false;
}

START_TEST(losing_the_screen_pauses_a_level_once_it_has_begun)
{
    outage_tick = _i;
    test_app_open(&outage, state_begin(), false, lose_screen);
    outage.app.hooks.on_commands = find_screen;
    struct session *session = app_open_level(&outage.app, 1, campaign_of(all_games[0]).setup);
    outage.devices.display->is_dark = outage_tick == 0;
    const struct run_setup setup = { .log = &outage.app.log, .tick_limit = 5 };
    ck_assert_int_eq(run_session(session, &outage.app, &setup).end, _i ? RUN_PAUSED : RUN_FINISHED);
    session_close(session);
    test_app_close(&outage);
}
END_TEST

static int readings;

static void hold_fire(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    (void)user, (void)session;
    players[0] = players[1] = (struct controls){ .buttons = BUTTON_FIRE };
}

static void expect_fire(struct app *app, int ticks, const struct controls players[PLAYER_MAX])
{
    (void)app, (void)ticks;
    ck_assert_uint_eq(players[0].buttons, BUTTON_FIRE);
    readings++;
}

/* Or a kiosk would take the button for a visitor, and never end an abandoned game. */
START_TEST(a_stuck_button_stays_down_for_the_hooks_while_a_page_sleeps)
{
    struct test_app test;
    test_app_open(&test, state_begin(), false, NULL);
    test.app.input = &(struct input_source){ hold_fire, NULL };
    test.app.hooks.on_ticks = expect_fire;
    struct session *title = title_open(&test.app);
    struct page page = page_start(&test.app, title);
    page_next(&page);
    test.devices.display->refresh_ns = TICK_NS;
    page.is_still = true;
    page.idle_ticks = SECONDS(10);
    page_next(&page);
    ck_assert_int_eq(readings, 3); /* Two ticks and a sleep. */
    session_close(title);
    test_app_close(&test);
}
END_TEST

START_TEST(ending_a_game_asks_first_and_no_is_the_default)
{
    FOLLOW(state_begin(), PAUSE_AT_ONCE, START_RAID, { "PAUSED", KEY_UP }, { "PAUSED", KEY_Z },
           { "END GAME?", KEY_Z }, { "PAUSED", KEY_Z }, { "END GAME?", KEY_ESC },
           { "PAUSED", KEY_Z }, SAY_YES("END GAME?"), { "HIGH SCORES", KEY_X });
}
END_TEST

START_TEST(raid_restarts_after_asking_and_counts_down_after_a_pause)
{
    FOLLOW(state_begin(), PAUSE_AT_ONCE, START_RAID, { "PAUSED", KEY_Z }, { "READY... 2", KEY_ESC },
           { "PAUSED", KEY_DOWN }, { "PAUSED", KEY_Z }, SAY_YES("RESTART?"), { "PAUSED", KEY_UP });
    ck_assert_int_eq(script.levels_played, 2);
}
END_TEST

START_TEST(going_back_from_a_board_does_not_start_the_next_level)
{
    const char *state = state_begin();
    if (_i == 0)
        FOLLOW(state, DRIVE_WELL, TO_CHAMPIONSHIP, { "FOR POINTS", KEY_Z }, { "GARAGE", KEY_Z },
               { "FIRE: STANDINGS", KEY_Z }, { "RESUME LATER", KEY_ESC },
               { "CHAMPIONSHIP RACE 2", KEY_X });
    else if (_i == 1)
        FOLLOW(state, DRIVE_WELL, TO_ARCADE, { "CLOCK ALLOWS", KEY_Z }, { "GARAGE", KEY_Z },
               { "NEXT TRACK", KEY_ESC }, SAY_YES("END GAME?"), { "HIGH SCORE!", KEY_UP });
    else
        FOLLOW(state, DRIVE_WELL, START_RAID, { "SECTOR CLEAR", KEY_ESC }, SAY_YES("END GAME?"),
               { "HIGH SCORE!", KEY_UP });
    ck_assert_int_eq(script.levels_played, 1);
}
END_TEST

START_TEST(the_titles_cursor_stays_on_options)
{
    FOLLOW(state_begin(), STAND_STILL, { "< RAID >", KEY_DOWN }, { "QUIT", KEY_Z },
           { "MUSIC", KEY_X }, { "QUIT", KEY_UP }, { "< RAID >", KEY_Z }, { "MISSION", KEY_X });
}
END_TEST

START_TEST(taking_a_buttons_only_key_gives_it_the_old_one_and_prompts_follow)
{
    const char *state = state_begin();
    FOLLOW(state, STAND_STILL, { "Z: CHOOSE X: BACK", KEY_DOWN }, { "QUIT", KEY_Z },
           { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, { "MUSIC", KEY_Z },
           { "PLAYER 1 KEYS", KEY_DOWN }, { "BOMB", KEY_DOWN }, { "BOMB", KEY_DOWN },
           { "BOMB", KEY_DOWN }, { "BOMB", KEY_Z }, { "PRESS A KEY", KEY_X },
           { "FIRE X BOMB Z", KEY_Z }, { "MUSIC", KEY_Z }, { "X: CHOOSE Z: BACK", KEY_UP });
    close_without_warning(state_open());
}
END_TEST

static const struct {
    const char *settings, *initials;
    int keys[7];
} typists[] = {
    { "", "JO ", { KEY_J, KEY_O, KEY_ENTER } },
    { "", "ZED", { KEY_Z, KEY_E, KEY_D, KEY_ENTER } },
    { "", "MAX", { KEY_M, KEY_A, KEY_X, KEY_Z } },
    { "", "EXZ", { KEY_E | WITH_NEXT, KEY_X | WITH_NEXT, KEY_Z, KEY_ENTER } },
    { "", "W.7", { KEY_W, KEY_Q, KEY_BACKSPACE, KEY_DOT, KEY_7, KEY_Y, KEY_ENTER } },
    { "", "ABA", { KEY_Z, KEY_UP, KEY_Z, KEY_Z } },
    { "[controls]\nlayout = cabinet\n", "BAA", { KEY_R, KEY_A, KEY_A, KEY_A } },
};

START_TEST(initials_are_typed_or_chosen)
{
    const char *state = state_begin();
    state_write("settings.ini", typists[_i].settings);
    struct step steps[20] = { { "PAUSED", KEY_UP },
                              { "PAUSED", KEY_ENTER },
                              { "END GAME?", KEY_DOWN },
                              { "END GAME?", KEY_ENTER } };
    int count = 4;
    for (int i = 0; i < COUNT_OF(typists[_i].keys) && typists[_i].keys[i]; i++)
        steps[count++] = (struct step){ "HIGH SCORE!", typists[_i].keys[i] };
    steps[count] = (struct step){ "HIGH SCORES", KEY_UP };
    follow_campaign(state, PAUSE_AFTER_A_LAP, campaign_of(all_games[0]), steps);
    EXPECT_TEXT(state_read("scores"), arena_format(&test_arena, "\"%s\"", typists[_i].initials));
}
END_TEST

START_TEST(trouble_with_files_is_shown_on_the_screen)
{
    const char *state = state_begin();
    state_write("settings.ini", "[sound]\nmusic = 11\n");
    state_write("tracks", "a file where the folder belongs");
    FOLLOW(state, DRIVE_WELL, { "SETTINGS.INI:2: MUSIC IS '11'", KEY_RIGHT },
           { "< RALLY >", KEY_Z }, { "FIVE RIVALS", KEY_Z }, { "GARAGE", KEY_Z },
           { "TRACK", KEY_Z }, { "NOT A DIRECTORY", KEY_UP }, { "NEW SCORES WILL BE LOST", KEY_X });
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("menus");
    add_test(suite, a_race_sets_records_which_the_list_of_tracks_then_shows);
    add_test(suite, a_trial_that_is_restarted_keeps_its_lap_as_the_ghost);
    add_test(suite, a_slowed_game_sets_no_record);
    add_test(suite, a_second_player_joins_in_the_garage_and_both_must_be_ready);
    add_test(suite, a_championship_is_a_race_on_each_track_and_its_cup_is_kept);
    add_test(suite, an_arcade_run_goes_from_track_to_track_and_keeps_its_score_if_we_are_stopped);
    add_test(suite, an_arcade_run_ends_when_the_clock_does);
    add_test(suite, raid_goes_from_its_menu_to_its_scores_and_back);
    add_test(suite, raid_lists_the_users_levels_and_outlives_a_broken_one);
    add_test(suite, json_maps_are_listed_and_other_json_files_are_not);
    add_test(suite, rally_lists_the_users_tracks_after_its_own);
    add_test(suite, a_flag_is_not_saved_until_its_setting_is_changed);
    add_loop_test(suite, losing_the_screen_pauses_a_level_once_it_has_begun, 2);
    add_test(suite, a_stuck_button_stays_down_for_the_hooks_while_a_page_sleeps);
    add_test(suite, ending_a_game_asks_first_and_no_is_the_default);
    add_test(suite, raid_restarts_after_asking_and_counts_down_after_a_pause);
    add_loop_test(suite, going_back_from_a_board_does_not_start_the_next_level, 3);
    add_test(suite, the_titles_cursor_stays_on_options);
    add_test(suite, taking_a_buttons_only_key_gives_it_the_old_one_and_prompts_follow);
    add_loop_test(suite, initials_are_typed_or_chosen, COUNT_OF(typists));
    add_test(suite, trouble_with_files_is_shown_on_the_screen);
    return suite;
}
