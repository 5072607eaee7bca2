/* A career's rules and its file, the medals, and the menus that use them. */
#include "../../src/games/rally/ui/parts.h"
#include "menu_script.h"
#include "rally_fixture.h"

#include <sys/stat.h>

#define FILE_NAME "games/rally-career"
#define EASY "[game]\ndifficulty = easy\n"

static struct career saved_career(void)
{
    struct store *store = state_open();
    const struct career career = career_load(store, "rally-career");
    close_without_warning(store);
    return career;
}

static void save_career(struct career career)
{
    struct store *store = state_open();
    career_save(store, "rally-career", &career);
    close_without_warning(store);
}

static void put_file(const char *folder, const char *name, const char *text)
{
    mkdir(state_path(folder), 0700);
    state_write(name, text);
}

static struct career_news finish_in(struct career *career, int place)
{
    struct rally_result result = { .count = RALLY_FIELD, .player_count = 1 };
    for (int i = 0; i < RALLY_FIELD; i++)
        result.places[i] = (struct rally_finish){ .driver = i == place ? 0 : i + (i < place),
                                                  .time_ms = 60000 + i };
    return career_add_race(career, &result);
}

START_TEST(any_career_adds_up_and_is_loaded_as_it_was_saved)
{
    struct random random = { (uint32_t)_i + 1 };
    struct career career = { 0 };
    int money = 0, earned = 0;
    state_begin();
    for (int step = 0; step < 60; step++) {
        const int action = random_between(&random, 0, 39);
        const enum rally_upgrade upgrade = (enum rally_upgrade)(action % RALLY_UPGRADE_COUNT);
        if (action < 12) {
            const int price = career_price(&career, upgrade);
            const bool should_sell = price <= money && !career_has_upgrade(&career, upgrade);
            ck_assert_int_eq(career_buy(&career, upgrade), should_sell);
            money -= should_sell ? price : 0;
        } else if (action == 12) {
            career_enter_cup(&career, random_between(&random, 0, career.cup));
        } else if (action == 13 && _i % 2) {
            career_start_again(&career);
            money = 0;
        } else {
            const struct career_news news = finish_in(&career, action % (2 + _i % 5));
            money += news.prize + news.cup_prize;
            earned += news.earned_cup != NO_CUP;
        }
        ck_assert(career.money == money && career.cups_earned == earned);
        ck_assert_int_eq(career.upgrades & career.upgrades >> 1 & 0x15, 0);
        save_career(career);
        const struct career loaded = saved_career();
        ck_assert_mem_eq(&loaded, &career, sizeof career);
    }
}
END_TEST

START_TEST(only_the_top_three_go_on_and_earn_the_cars_and_reversed_tracks)
{
    struct career career = { 0 };
    for (int race = 0; race < CUP_RACES; race++)
        finish_in(&career, PODIUM_PLACES);
    ck_assert(career.cup == 0 && career.races == 0 && career.money == 4 * 240);
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        ck_assert(career.cup == cup && !career_cup_is_open(&career, cup + 1));
        ck_assert_int_eq(career_has_car(&career, RALLY_MINNOW), cup > 0);
        ck_assert_int_eq(career_has_car(&career, RALLY_MAMMOTH), cup > 1);
        ck_assert_int_eq(career_has_reversed_tracks(&career), cup_is_reversed(cup));
        for (int race = 1; race < CUP_RACES; race++)
            finish_in(&career, 2);
        ck_assert_int_eq(finish_in(&career, 2).is_completed, cup == CUP_COUNT - 1);
        ck_assert_int_eq(career.trophies[cup], RALLY_BRONZE);
    }
}
END_TEST

START_TEST(format_1_is_read_and_a_damaged_file_is_kept_while_its_copy_is_used)
{
    state_begin();
    put_file("games", FILE_NAME, sample_text("game-1"));
    struct career career = saved_career();
    ck_assert(career.money == 1850 && career.cup == 1 && career.races == 2 &&
              career.model == RALLY_MINNOW && career.points[1] == 16 && career.places[1] == 3);
    state_write(FILE_NAME, "warpway game 1\nmoney 99999\n");
    struct store *store = state_open();
    career = career_load(store, "rally-career");
    expect_warning(store, "its last good copy is used");
    close_without_warning(store);
    ck_assert_int_eq(career.money, 1850);
    EXPECT_TEXT(state_read(FILE_NAME ".damaged-1"), "money 99999");
}
END_TEST

START_TEST(the_remains_of_a_file_make_a_career_that_could_have_been_played)
{
    state_begin();
    put_file("games", FILE_NAME, "warpway game 1\ncar 77\nupgrades 63\ncup 3\nraces 9\nmoney -4\n");
    struct store *store = state_open();
    const struct career career = career_load(store, "rally-career");
    expect_warning(store, "damaged-1");
    close_without_warning(store);
    ck_assert_mem_eq(&career, &(struct career){ .upgrades = 0x15 }, sizeof career);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_and_the_career_goes_on_in_memory)
{
    state_begin();
    put_file("games", FILE_NAME, "warpway game 2\nmoney 5\n");
    struct store *store = state_open();
    career_save(store, "rally-career", &(struct career){ .money = 70 });
    expect_warning(store, "a newer warpway");
    ck_assert(career_load(store, "rally-career").money == 70 && !store_is_saved(store));
    ck_assert_str_eq(state_read(FILE_NAME), "warpway game 2\nmoney 5\n");
    remove(state_path(FILE_NAME));
    store_close(store);
    ck_assert_int_eq(saved_career().money, 70);
}
END_TEST

static int rivals_time_ms(enum difficulty difficulty, int rank)
{
    int total = 0;
    for (int track = 0; track < CUP_RACES; track++) {
        struct rally *rally =
            rally_start(own_track(track), (struct rally_entry){ 0 }, difficulty, 1);
        rally_promote_rivals(rally, rank);
        let_pilots_drive(rally, SECONDS(300));
        const struct rally_result result = rally_result(rally);
        for (int i = 0; i < RALLY_FIELD; i++) {
            ck_assert_int_gt(result.places[i].time_ms, 0);
            total += result.places[i].driver > 0 ? result.places[i].time_ms : 0;
        }
    }
    return total;
}

START_TEST(rivals_are_quicker_in_later_cups)
{
    ck_assert_int_lt(rivals_time_ms((enum difficulty)_i, CUP_COUNT - 1),
                     rivals_time_ms((enum difficulty)_i, 0));
}
END_TEST

START_TEST(the_boards_call_the_rivals_by_their_names)
{
    ck_assert_str_eq(rally_driver_name(1 + _i, 1), rally_rivals[_i].name);
}
END_TEST

START_TEST(a_medal_takes_a_lap_that_reads_no_slower_than_its_target)
{
    const struct rally_medals medals = rally_medals_of(1, _i), none = rally_medals_of(0, _i);
    for (enum rally_metal metal = RALLY_BRONZE; metal <= RALLY_GOLD; metal++) {
        ck_assert_int_eq(rally_medal_for(&medals, medals.laps_ms[metal] + 9), metal);
        ck_assert_int_eq(rally_next_medal(&medals, medals.laps_ms[metal] + 10), metal);
    }
    ck_assert(!rally_medal_for(&medals, 0) && !rally_next_medal(&medals, 1000));
    ck_assert(!rally_medal_for(&none, 1000) && !rally_next_medal(&none, 1000));
}
END_TEST

START_TEST(a_cups_last_race_pays_and_earns_a_car_and_upgrades_set_no_record)
{
    const char *state = state_begin();
    save_career((struct career){ .money = 1600, .races = 3, .points = { 30 } });
    FOLLOW(state, DRIVE_WELL, TO_CAREER, { "CLUB CUP, EASY", KEY_DOWN }, { "$1600", KEY_Z },
           { "WORKSHOP", KEY_Z }, { "$1600", KEY_DOWN }, { "BENDS", KEY_DOWN }, { "GRIP", KEY_Z },
           { "SWAP $800", KEY_X }, { "$0", KEY_UP }, { "4 OF 4", KEY_Z }, { "PRIZE MONEY", KEY_Z },
           { "THE GOLD CUP, AND $1000", KEY_Z }, { "A NEW CAR MINNOW", KEY_Z },
           { "MASTERS CUP, NORMAL", KEY_X });
    const struct career career = saved_career();
    ck_assert(career.cup == 1 && career.money > 1000 && career.upgrades == 1 << RALLY_SLICKS);
    ck_assert_int_eq(record_of("rally-track-4")->lap_ms, 0);
}
END_TEST

START_TEST(leaving_a_race_loses_only_that_race_and_starting_again_asks)
{
    const char *state = state_begin();
    put_file("games", FILE_NAME, sample_text("game-1"));
    FOLLOW(state, PAUSE_AT_ONCE, TO_CAREER, { "3 OF 4", KEY_Z }, { "PAUSED", KEY_UP },
           { "PAUSED", KEY_Z }, SAY_YES("ONLY THIS RACE IS LOST"), { "3 OF 4", KEY_UP },
           { "NO MONEY", KEY_Z }, { "START AGAIN?", KEY_Z }, { "$1850", KEY_UP });
    ck_assert_str_eq(state_read(FILE_NAME), sample_text("game-1"));
    FOLLOW(state, PAUSE_AT_ONCE, TO_CAREER, { "3 OF 4", KEY_UP }, { "NO MONEY", KEY_Z },
           SAY_YES("START AGAIN?"), { "CLUB CUP", KEY_UP });
    ck_assert(saved_career().money == 0 && saved_career().cups_earned == 1);
}
END_TEST

static struct rally raced;

static void note_race(const struct session *session)
{
    raced = *(const struct rally *)session->state;
}

START_TEST(earned_cars_and_reversed_tracks_can_be_chosen_and_have_their_own_medals)
{
    const char *state = state_begin();
    script.on_level = note_race;
    FOLLOW(state, DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, { "SWIFT", KEY_LEFT },
           { "OF THE MASTERS CUP", KEY_Z }, { "MAMMOTH", KEY_RIGHT }, { "SWIFT", KEY_Z },
           { "A CAREER EARNS", KEY_RIGHT }, { "TRACK BEST LAP", KEY_X });
    save_career((struct career){ .cups_earned = FORWARD_CUPS });
    FOLLOW(state, DRIVE_WELL, TO_TRIAL, { "GHOST", KEY_Z }, { "SWIFT", KEY_LEFT },
           { "MAMMOTH", KEY_Z }, { "BRONZE: A TIME TRIAL LAP", KEY_RIGHT }, { "REVERSED", KEY_Z },
           { "YOU WIN THE", KEY_Z }, { "YOU HOLD THE", KEY_X });
    ck_assert(raced.entry.is_reversed && raced.entry.models[0] == RALLY_MAMMOTH);
    ck_assert(record_of("rally-track-1-rev")->lap_ms > 0 && !record_of("rally-track-1")->lap_ms);
}
END_TEST

START_TEST(a_championship_is_resumed_with_its_players_cars_points_and_difficulty)
{
    const char *state = state_begin();
    struct rally_entry entry = { .is_championship = true,
                                 .has_second_player = _i,
                                 .models = { RALLY_BRUTE, RALLY_HOPPER },
                                 .points = { 7 } };
    struct campaign campaign = campaign_of(&rally_module);
    campaign.setup.params = &entry;
    state_write("settings.ini", EASY);
    follow_campaign(state, DRIVE_WELL, campaign, STEPS({ "FIRE: STANDINGS", KEY_UP }));
    state_write("settings.ini", "[game]\ndifficulty = hard\n");
    script.on_level = note_race;
    FOLLOW(state, PAUSE_AT_ONCE, TO_CHAMPIONSHIP, { "CHAMPIONSHIP RACE 2", KEY_Z },
           { "RESUME MILL LANE", KEY_Z }, { "PAUSED", KEY_UP });
    int points = 0;
    for (int i = 0; i < RALLY_FIELD; i++)
        points += raced.entry.points[i];
    ck_assert(points == 7 + 26 && raced.difficulty == DIFFICULTY_EASY && script.players == 1 + _i);
    ck_assert_mem_eq(raced.entry.models, entry.models, sizeof entry.models);
}
END_TEST

START_TEST(earlier_records_are_listed_apart_and_left_alone_while_new_ones_begin)
{
    const char *state = state_begin();
    put_file("tracks", "tracks/rally-1", sample_text("track-1"));
    state_write("tracks/rally-own-8a17bace", sample_text("track-1"));
    state_write("scores", sample_text("scores-1-rally"));
    FOLLOW(state, DRIVE_WELL, TO_RALLY, { "CHAMPIONSHIP TIME TRIAL", KEY_UP }, { "BOOST", KEY_UP },
           { "OF ARCADE RUNS", KEY_Z }, { "RALLY, NORMAL", KEY_UP },
           { "EARLIER RULES, NORMAL 1 OLD 54321", KEY_X }, { "OF ARCADE RUNS", KEY_UP },
           { "AND MEDALS", KEY_Z }, { "MEADOW PARK -'--.--", KEY_UP },
           { "EARLIER RULES...", KEY_Z },
           { "MEADOW PARK 0'26.12 1'24.21 YOUR TRACK 8A17 0'26.12", KEY_X });
    struct campaign campaign = campaign_of(&rally_module);
    campaign.setup.params = &(struct rally_entry){ 0 };
    follow_campaign(state, DRIVE_WELL, campaign,
                    STEPS({ "A NEW LAP RECORD BEST LAP UNDER EARLIER RULES: 0'26.12", KEY_X }));
    ck_assert_str_eq(state_read("tracks/rally-1"), sample_text("track-1"));
    ck_assert_str_eq(state_read("scores"), sample_text("scores-1-rally"));
}
END_TEST

static struct admission admit_the_public(const struct app *app)
{
    (void)app;
    return (struct admission){ .players = 1, .is_public = true };
}

static void turn_left_and_choose(struct session *session)
{
    if (session->ticks % 10 == 5)
        test_app_tap(&script.test, session->ticks < 10 ? KEY_LEFT : KEY_Z);
}

START_TEST(a_kiosks_visitor_gets_nothing_from_a_career)
{
    const char *state = state_begin();
    save_career((struct career){ .cups_earned = CUP_COUNT });
    test_app_open(&script.test, state, true, turn_left_and_choose);
    script.test.app.hooks.admission = admit_the_public;
    struct campaign campaign = campaign_of(&rally_module);
    ck_assert_int_eq(rally_module.prepare_paid_game(&script.test.app, &test_arena, &campaign), 1);
    ck_assert_int_eq(((const struct rally_entry *)campaign.setup.params)->models[0], RALLY_HOPPER);
    test_app_close(&script.test);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally career");
    add_loop_test(suite, any_career_adds_up_and_is_loaded_as_it_was_saved, 6);
    add_test(suite, only_the_top_three_go_on_and_earn_the_cars_and_reversed_tracks);
    add_test(suite, format_1_is_read_and_a_damaged_file_is_kept_while_its_copy_is_used);
    add_test(suite, the_remains_of_a_file_make_a_career_that_could_have_been_played);
    add_test(suite, a_newer_file_is_left_alone_and_the_career_goes_on_in_memory);
    add_loop_test(suite, rivals_are_quicker_in_later_cups, DIFFICULTY_COUNT);
    add_loop_test(suite, the_boards_call_the_rivals_by_their_names, RALLY_FIELD - 1);
    add_loop_test(suite, a_medal_takes_a_lap_that_reads_no_slower_than_its_target, 2);
    add_test(suite, a_cups_last_race_pays_and_earns_a_car_and_upgrades_set_no_record);
    add_test(suite, leaving_a_race_loses_only_that_race_and_starting_again_asks);
    add_test(suite, earned_cars_and_reversed_tracks_can_be_chosen_and_have_their_own_medals);
    add_loop_test(suite, a_championship_is_resumed_with_its_players_cars_points_and_difficulty, 2);
    add_test(suite, earlier_records_are_listed_apart_and_left_alone_while_new_ones_begin);
    add_test(suite, a_kiosks_visitor_gets_nothing_from_a_career);
    return suite;
}
