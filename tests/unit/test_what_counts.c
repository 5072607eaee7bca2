/* Which games earn a score, progress, a cup or a record, and which table it goes in. */
#include "menu_script.h"
#include "warpway/games/rally/rules.h"
#include "warpway/games/rally/ui.h"

#include <signal.h>
#include <unistd.h>

#define NO_STEPS ((const struct step[]){ { NULL, 0 } })
#define RAID campaign_of(all_games[0])
#define SLOWED "[game]\nspeed = 90\n"

static const char *saved_scores(void)
{
    return access(state_path("scores"), F_OK) == 0 ? state_read("scores") : "";
}

static void expect_saved(const char *part, bool is_expected)
{
    EXPECT((strstr(saved_scores(), part) != NULL) == is_expected, "\"%s\" %s \"%s\"",
           saved_scores(), is_expected ? "lacks" : "has", part);
}

static struct campaign rally(struct rally_entry *entry, int track)
{
    return (struct campaign){ &rally_module,
                              { .game = &rally_game, .params = entry },
                              .first_level = track };
}

static char *shipped_text(const char *name)
{
    return arena_format(&test_arena, "%s", source_text(arena_format(&test_arena, "data/%s", name)));
}

START_TEST(the_shipped_levels_have_the_checksums_that_the_tables_go_by)
{
    const uint32_t checksum = levels_checksum(test_data_folder, all_games[_i]->game);
    EXPECT(checksum == all_games[_i]->levels_checksum,
           "%s's levels now have checksum 0x%08x; see \"What must keep working\" in "
           "docs/developing.md",
           all_games[_i]->game->name, checksum);
}
END_TEST

static void raise_a_signal(const struct session *session)
{
    static const int signals[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };
    (void)session;
    const int number = signals[script.test.app.settings.music];
    signal(number, SIG_DFL); /* A shell starts its background jobs with some ignored. */
    raise(number);
}

START_TEST(every_way_of_leaving_keeps_the_score)
{
    enum { BY_ESCAPE = 4, BY_CLOSING };
    const char *state = state_begin();
    struct rally_entry entry = { .mode = RALLY_ARCADE };
    const int way = _i / 2;
    state_write("settings.ini", arena_format(&test_arena, "[sound]\nmusic = %d\n", way));
    script.on_level = way < BY_ESCAPE ? raise_a_signal : NULL;
    script.pause_key = way == BY_ESCAPE ? KEY_ESC : way == BY_CLOSING ? KEY_CLOSE : KEY_F12;
    follow_campaign(state, PAUSE_AFTER_A_LAP, _i % 2 ? rally(&entry, 1) : RAID, NO_STEPS);
    const struct score_table table =
        table_of(_i % 2 ? "rally-normal-arcade" : "raid-normal-arcade", false);
    ck_assert(table.count == 1 && table.entries[0].level == 1);
}
END_TEST

START_TEST(a_restart_keeps_the_score_that_it_gives_up)
{
    follow_campaign(state_begin(), PAUSE_AFTER_A_LAP, RAID,
                    STEPS({ "PAUSED", KEY_DOWN }, { "PAUSED", KEY_Z }, SAY_YES("RESTART?"),
                          { "HIGH SCORE!", KEY_Q }, { "HIGH SCORE!", KEY_ENTER }));
    expect_saved("\"Q  \"", true);
    ck_assert_int_eq(table_of("raid-normal-arcade", false).count, 2);
}
END_TEST

START_TEST(a_level_that_fails_to_load_does_not_cost_the_score)
{
    const char *state = state_begin();
    use_data_with("raid", "level2.tmx", "<map");
    script.may_fail = true;
    follow_campaign(state, DRIVE_WELL, RAID, STEPS(FLY_ON));
    expect_saved(" 1 unaided \"AAA\"", true);
}
END_TEST

START_TEST(a_score_goes_in_its_difficultys_table_and_a_slowed_one_is_marked)
{
    const char *state = state_begin();
    struct rally_entry entry = { .mode = RALLY_ARCADE };
    state_write("settings.ini", SLOWED "difficulty = hard\n");
    follow_campaign(state, PAUSE_AFTER_A_LAP, _i ? rally(&entry, 1) : RAID, NO_STEPS);
    ck_assert_int_eq(table_of(_i ? "rally-hard-arcade" : "raid-hard-arcade", true).count, 1);
    expect_saved("unaided", false);
}
END_TEST

static void slow_the_first_level_only(const struct session *session)
{
    (void)session;
    script.test.app.settings.speed = SETTING_SPEED_MAX;
}

START_TEST(one_slowed_level_marks_the_whole_game_but_not_the_next_race)
{
    const char *state = state_begin();
    struct rally_entry entry = { .mode = RALLY_ARCADE };
    state_write("settings.ini", SLOWED);
    script.on_level = slow_the_first_level_only;
    if (_i == 0)
        follow_campaign(state, DRIVE_WELL, RAID, STEPS(FLY_ON));
    else
        follow_campaign(state, DRIVE_WELL, rally(&entry, 1), STEPS({ "NEXT TRACK", KEY_Z }));
    expect_saved(" 2 assisted", true);
    ck_assert_int_eq(record_of("rally-track-1")->lap_ms, 0);
    ck_assert_int_eq(record_of("rally-track-2")->lap_ms > 0, _i);
}
END_TEST

START_TEST(playing_again_at_full_speed_is_unaided)
{
    const char *state = state_begin();
    state_write("settings.ini", SLOWED);
    script.on_level = slow_the_first_level_only;
    follow_campaign(state, PAUSE_AT_ONCE, RAID, STEPS(END_GAME, { "SLOWED", KEY_Z }));
    ck_assert(table_of("raid-normal-arcade", true).count == 1 &&
              table_of("raid-normal-arcade", false).count == 1);
}
END_TEST

START_TEST(practice_a_later_start_and_a_users_level_earn_no_score)
{
    enum { LATER_LEVEL, USERS_LEVEL, LATER_TRACK, PRACTICE };
    const char *state = state_begin();
    struct rally_entry entry = { .mode = RALLY_ARCADE };
    struct campaign campaign = _i == LATER_TRACK ? rally(&entry, 2) : RAID;
    if (_i == LATER_LEVEL || _i == USERS_LEVEL)
        campaign.first_level = _i == LATER_LEVEL ? 2 : 0;
    campaign.setup.level_path = _i == USERS_LEVEL ? SOURCE_ROOT "/data/raid/level1.tmx" : NULL;
    if (_i == PRACTICE)
        FOLLOW(state, DRIVE_WELL, TO_MISSION, { "< ARCADE >", KEY_RIGHT }, START_MISSION,
               { "SAVES NO SCORE", KEY_Z }, TAKE_SHIP);
    else
        follow_campaign(state, DRIVE_WELL, campaign, NO_STEPS);
    ck_assert_int_eq(script.levels_played, 1);
    expect_saved("score r", false);
    expect_saved("progress raid-level", _i == LATER_LEVEL || _i == PRACTICE);
}
END_TEST

START_TEST(a_lost_level_is_no_progress)
{
    follow_campaign(state_begin(), STAND_STILL, RAID, NO_STEPS);
    ck_assert_int_eq(script.levels_played, 1);
    expect_saved("progress", false);
}
END_TEST

START_TEST(a_small_score_is_not_announced_and_is_kept_only_while_it_leads)
{
    const char *state = state_begin();
    struct store *store = state_open();
    if (_i)
        add_points(store, "raid-normal-arcade", 9999);
    close_without_warning(store);
    follow_campaign(state, PAUSE_AT_ONCE, RAID,
                    STEPS(END_GAME, { "ROOKIE 10000 TO BEAT 1", KEY_X }));
    ck_assert_int_eq(table_of("raid-normal-arcade", false).count, 1);
    expect_saved("\"...\"", !_i);
}
END_TEST

START_TEST(changed_levels_have_a_table_and_progress_of_their_own)
{
    const char *state = state_begin();
    use_data_with("raid", "level1.tmx", EMPTY_RAID_LEVEL);
    follow_campaign(state, DRIVE_WELL, RAID, NO_STEPS);
    expect_saved("score raid-normal-arcade-", true);
    expect_saved("progress raid-level-", true);
    expect_saved("raid-normal-arcade ", false);
    expect_saved("raid-level ", false);
}
END_TEST

START_TEST(a_copy_with_windows_line_endings_has_the_same_tables)
{
    const char *state = state_begin(), *text = shipped_text("rally/level1.tmx");
    char *copy = ARENA_NEW(&test_arena, char, 2 * strlen(text) + 1);
    for (char *end = copy; *text; *end++ = *text++) {
        if (*text == '\n')
            *end++ = '\r';
    }
    use_data_with("rally", "level1.tmx", copy);
    struct rally_entry entry = { .mode = RALLY_ARCADE };
    follow_campaign(state, DRIVE_WELL, rally(&entry, 1), NO_STEPS);
    expect_saved("score rally-normal-arcade ", true);
    ck_assert_int_gt(record_of("rally-track-1")->lap_ms, 0);
    ck_assert_int_eq(record_of("rally-track-1")->races_ms[RACE_LAPS_DEFAULT],
                     0); /* It is two laps. */
}
END_TEST

START_TEST(another_track_in_a_shipped_ones_place_leaves_its_records_alone)
{
    const char *state = state_begin();
    if (_i == 0) {
        use_data_with("rally", "level1.tmx", shipped_text("rally/level2.tmx"));
    } else { /* The map is untouched, and its grass is dirt. */
        char *tiles = shipped_text("rally/country.tsx");
        for (char *at = tiles; (at = strstr(at, "\"grass\""));) {
            for (const char *c = "\"dirt\" "; *c; c++)
                *at++ = *c;
        }
        use_data_with("rally", "country.tsx", tiles);
    }
    struct rally_entry entry = { .mode = RALLY_ARCADE };
    follow_campaign(state, DRIVE_WELL, rally(&entry, 1), NO_STEPS);
    ck_assert_int_eq(record_of("rally-track-1")->lap_ms, 0);
    ck_assert_int_eq(record_of("rally-track-2")->lap_ms > 0, _i == 0);
    expect_saved("score rally-normal-arcade-", true);
}
END_TEST

START_TEST(a_slowed_championship_earns_no_cup)
{
    const char *state = state_begin();
    struct rally_entry entry = { .is_championship = true, .points = { 50 } };
    state_write("settings.ini", _i ? SLOWED : "");
    follow_campaign(state, DRIVE_WELL, rally(&entry, RALLY_TRACK_COUNT),
                    STEPS(AFTER_RACE("CHAMPION!")));
    expect_saved("progress rally-trophy-normal 3", !_i);
}
END_TEST

static void pretend_to_reload(const struct session *session)
{
    ((struct session *)session)->has_reloaded = true;
}

START_TEST(a_rivals_lap_or_a_race_that_was_edited_midway_sets_no_record)
{
    struct rally_entry entry = { 0 };
    script.on_level = _i ? pretend_to_reload : NULL;
    follow_campaign(state_begin(), _i ? DRIVE_WELL : STAND_STILL, rally(&entry, 1),
                    STEPS({ "RACE AGAIN", KEY_X }));
    ck_assert_int_eq(state_file_count(), 0);
}
END_TEST

START_TEST(a_knockout_has_a_result_and_saves_nothing)
{
    struct rally_entry entry = { .mode = RALLY_KNOCKOUT, .has_second_player = true };
    follow_campaign(state_begin(), DRIVE_WELL, rally(&entry, 1), STEPS({ "WINS POINTS", KEY_X }));
    ck_assert_int_eq(state_file_count(), 0);
}
END_TEST

START_TEST(each_of_two_players_gets_a_score)
{
    struct rally_entry entry = { .mode = RALLY_ARCADE, .has_second_player = true };
    follow_campaign(state_begin(), DRIVE_WELL, rally(&entry, 1), NO_STEPS);
    ck_assert_int_eq(table_of("rally-normal-arcade", false).count, 2);
}
END_TEST

START_TEST(a_pilot_earns_nothing_even_with_someone_at_the_keys)
{
    struct campaign campaign = RAID;
    campaign.setup.pilot = &pilot_auto;
    follow_campaign(state_begin(), DRIVE_WELL, campaign, STEPS({ "BEST 001", KEY_F12 }));
    ck_assert_int_eq(state_file_count(), 0);
}
END_TEST

START_TEST(leading_a_championship_that_is_left_earns_no_cup)
{
    struct rally_entry entry = { .is_championship = true, .points = { 50 } };
    follow_campaign(state_begin(), DRIVE_WELL, rally(&entry, 1), NO_STEPS);
    ck_assert_int_eq(script.levels_played, 1);
    expect_saved("trophy", false);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("what counts");
    add_loop_test(suite, the_shipped_levels_have_the_checksums_that_the_tables_go_by, 2);
    add_loop_test(suite, every_way_of_leaving_keeps_the_score, 12);
    add_test(suite, a_restart_keeps_the_score_that_it_gives_up);
    add_test(suite, a_level_that_fails_to_load_does_not_cost_the_score);
    add_loop_test(suite, a_score_goes_in_its_difficultys_table_and_a_slowed_one_is_marked, 2);
    add_loop_test(suite, one_slowed_level_marks_the_whole_game_but_not_the_next_race, 2);
    add_test(suite, playing_again_at_full_speed_is_unaided);
    add_loop_test(suite, practice_a_later_start_and_a_users_level_earn_no_score, 4);
    add_test(suite, a_lost_level_is_no_progress);
    add_loop_test(suite, a_small_score_is_not_announced_and_is_kept_only_while_it_leads, 2);
    add_test(suite, changed_levels_have_a_table_and_progress_of_their_own);
    add_test(suite, a_copy_with_windows_line_endings_has_the_same_tables);
    add_loop_test(suite, another_track_in_a_shipped_ones_place_leaves_its_records_alone, 2);
    add_loop_test(suite, a_slowed_championship_earns_no_cup, 2);
    add_loop_test(suite, a_rivals_lap_or_a_race_that_was_edited_midway_sets_no_record, 2);
    add_test(suite, a_knockout_has_a_result_and_saves_nothing);
    add_test(suite, each_of_two_players_gets_a_score);
    add_test(suite, a_pilot_earns_nothing_even_with_someone_at_the_keys);
    add_test(suite, leading_a_championship_that_is_left_earns_no_cup);
    return suite;
}
