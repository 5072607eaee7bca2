/* A kiosk's coins, games, attract mode and service menu. */
#include "kiosk_fixture.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(coins_make_credits_which_are_saved_at_once)
{
    switch_on("price = 2");
    tap(KEY_5);
    tap(KEY_1);
    SEE("INSERT COIN|");
    SEE("CREDITS 0   COINS 1/2|");
    tap(KEY_6);
    tap(KEY_5);
    await_saved("kiosk-coins", 3);
    switch_off();

    switch_on_again();
    SEE("CREDITS 1   COINS 1/2|");
    start_raid();
    await_saved("kiosk-spent", 2);
    ck_assert_int_eq(saved_count("kiosk-raid"), 1); /* In the same save. */
    tap(KEY_5);
    await_saved("kiosk-coins", 4);
    SEE(IN_RAID);
    switch_off();
}
END_TEST

START_TEST(coins_in_free_play_are_counted_and_buy_nothing)
{
    switch_on("");
    tap(KEY_5);
    SEE("FREE PLAY|");
    switch_off();
    state_write("settings.ini", "[kiosk]\nprice = 1\npin = off\n");
    switch_on_again();
    SEE("CREDITS 0|");
    ck_assert_int_eq(saved_count("kiosk-coins"), 1);
    switch_off();
}
END_TEST

START_TEST(a_second_player_needs_a_credit_and_start)
{
    switch_on("price = 1");
    tap(KEY_5);
    tap(KEY_1);
    tap(KEY_2);
    SEE("INSERT COIN|");
    tap(KEY_5);
    tap(KEY_N);
    SEE("PRESS START|");
    tap(KEY_2);
    NOT_SEE("PRESS START|");
    NOT_SEE("INSERT COIN|");
    SEE("CREDITS 0|");
    switch_off();
    ck_assert_int_eq(saved_count("kiosk-joins"), 1);
}
END_TEST

START_TEST(a_paused_game_offers_no_options_and_is_given_up_despite_a_jammed_button)
{
    switch_on("");
    start_raid();
    tap(KEY_ESC);
    SEE("PAUSED|");
    NOT_SEE("OPTIONS");
    NOT_SEE("RESTART");
    NOT_SEE("F1");
    set_key(KEY_C, true);
    ck_assert_int_eq((await("FREE PLAY|") + 30) / TICKS_PER_SECOND, 45);
    await("DEMO|");
    switch_off();
}
END_TEST

START_TEST(a_ship_is_paid_for_at_its_launch_which_the_clock_brings_about)
{
    switch_on("price = 1");
    tap(KEY_5);
    tap(KEY_1);
    await("YOUR SHIP|");
    tap(KEY_X);
    SEE("CREDITS 1|");
    tap(KEY_1);
    ck_assert_int_eq((await(IN_RAID) + 30) / TICKS_PER_SECOND, 10);
    await_saved("kiosk-spent", 1);
    switch_off();
}
END_TEST

START_TEST(the_hangar_has_a_clock)
{
    state_begin();
    use_data_with("raid", "level1.tmx", EMPTY_RAID_LEVEL);
    state_write("settings.ini", "[kiosk]\npin = off\n");
    switch_on_again();
    start_raid();
    await("HANGAR|");
    ck_assert_int_eq((await(IN_RAID) + 30) / TICKS_PER_SECOND, 20);
    switch_off();
}
END_TEST

START_TEST(an_abandoned_game_is_given_up_45_seconds_after_the_last_touch)
{
    switch_on("[game]\ndifficulty = easy");
    start_raid();
    pass(SECONDS(5));
    tap(KEY_LEFT);
    ck_assert_int_eq((await("FREE PLAY|") + 30) / TICKS_PER_SECOND, 45);
    switch_off();
}
END_TEST

START_TEST(rally_charges_each_driver_as_they_leave_the_garage)
{
    switch_on("price = 1");
    tap(KEY_5);
    tap(KEY_RIGHT);
    tap(KEY_1);
    tap(KEY_X);
    SEE("CREDITS 1|");
    tap(KEY_1);
    tap(KEY_N);
    SEE("PLAYER 2: INSERT COIN");
    tap(KEY_5);
    tap(KEY_N);
    tap(KEY_N);
    tap(KEY_Z);
    await("LAP");
    await_saved("kiosk-spent", 2);
    ck_assert_int_eq(saved_count("kiosk-rally"), 1);
    ck_assert_int_eq(saved_count("kiosk-joins"), 1);
    switch_off();
}
END_TEST

START_TEST(a_lost_game_continues_for_a_coin_and_ends_at_the_title)
{
    switch_on("price = 1\n[game]\ndifficulty = hard");
    tap(KEY_5);
    tap(KEY_1);
    for (int coins = 1; coins >= 0; coins--) {
        set_key(KEY_UP, true);
        for (int i = 0; i < 100 && !shows("CONTINUE?"); i++) {
            tap(KEY_Z);
            run_until("CONTINUE?", SECONDS(5));
        }
        set_key(KEY_UP, false);
        tap(KEY_Z);
        tap(KEY_1);
        SEE("AGAIN|*|INSERT COIN|");
        tap(coins ? KEY_5 : KEY_X);
        tap(KEY_1);
        NOT_SEE("CONTINUE?");
    }
    for (int i = 0; i < 200 && !shows("THANK YOU"); i++)
        tap(KEY_Z);
    SEE("LEVEL 1|");
    tap(KEY_Z);
    SEE("FIVE WORLDS|INSERT COIN|");
    switch_off();
    ck_assert_int_eq(saved_count("kiosk-spent"), 2);
}
END_TEST

START_TEST(the_attract_loop_shows_only_what_is_on_offer_even_with_a_button_jammed)
{
    switch_on(_i ? "games = raid" : "");
    set_key(KEY_C, true);
    await("DEMO|");
    SEE(IN_RAID);
    await("HIGH SCORES|");
    await("DEMO|");
    ck_assert_int_eq(shows(IN_RAID), _i);
    switch_off();
}
END_TEST

START_TEST(a_quiet_demo_is_ended_by_a_coin_which_is_heard)
{
    switch_on("price = 1\nattract_sound = off");
    await("DEMO|");
    SEE("INSERT COIN|");
    NOT_SEE("PRESS");
    ck_assert_int_eq(cabinet.effects_volume, 0);
    tap(KEY_5);
    NOT_SEE("DEMO|");
    SEE("CREDITS 1|");
    ck_assert_int_gt(cabinet.effects_volume, 0);
    switch_off();
}
END_TEST

START_TEST(the_service_menu_changes_the_price_and_keys_and_shows_the_counts)
{
    switch_on("");
    tap(KEY_5);
    start_raid();
    tap(KEY_ESC);
    choose("END GAME");
    choose("YES");
    tap(KEY_Z);
    tap(KEY_9);
    choose("COUNTS");
    SEE("COINS TAKEN|*|1|COINS NOT YET SPENT|*|0|GAMES OF RAID|*|1|GAMES OF RALLY|*|0|");
    tap(KEY_X);
    choose("CABINET");
    tap(KEY_RIGHT);
    choose("COIN KEY 1");
    tap(KEY_Q);
    choose("SERVICE KEY");
    tap(KEY_F12);
    choose("BACK");
    EXPECT_TEXT(state_read("settings.ini"), "price = 1\ncoin1 = Q\nservice = F12\n");
    choose("BACK TO THE GAMES");
    tap(KEY_9);
    tap(KEY_5);
    tap(KEY_Q);
    SEE("CREDITS 1|");
    tap(KEY_F12);
    SEE("SERVICE|");
    switch_off();
}
END_TEST

START_TEST(the_switch_test_lights_buttons_and_gives_no_credit)
{
    switch_on("price = 1");
    tap(KEY_9);
    choose("SWITCH TEST");
    set_key(KEY_M, true);
    tap(KEY_5);
    SEE("COINS 1|");
    SEE("PLAYER 2|UP|DOWN|LEFT|RIGHT|FIRE|*|BOMB|");
    set_key(KEY_N, true);
    await("SERVICE|");
    tap(KEY_9);
    SEE("CREDITS 0|");
    switch_off();
}
END_TEST

START_TEST(the_screen_test_fills_the_screen_and_goes_through_its_pages)
{
    static const uint32_t corners[] = { 0xff0000, 0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0 };
    switch_on("");
    tap(KEY_9);
    choose("SCREEN TEST");
    for (int page = 0; page < COUNT_OF(corners); page++) {
        const struct image screen = display_memory_screen(&test_arena, test.devices.display);
        ck_assert_uint_eq(*image_at(screen, screen.w - 1, screen.h - 1) & 0xffffff, corners[page]);
        tap(KEY_Z);
    }
    SEE("SERVICE|");
    switch_off();
}
END_TEST

START_TEST(the_sound_test_plays_one_speaker_and_nothing_else)
{
    switch_on("");
    tap(KEY_9);
    choose("SOUND TEST");
    cabinet.sound_count = 0;
    choose("LEFT SPEAKER");
    ck_assert_int_eq(cabinet.pan, -100);
    choose("RIGHT SPEAKER");
    ck_assert_int_eq(cabinet.pan, 100);
    ck_assert_int_eq(cabinet.sound_count, 2);
    choose("TUNE");
    SEE("< BOSS >");
    switch_off();
}
END_TEST

START_TEST(clearing_scores_asks_first_and_keeps_the_counts)
{
    const bool can_save = _i == 0;
    switch_on("");
    add_points(test.app.store, "raid-normal", 500);
    tap(KEY_5);
    await_saved("kiosk-coins", 1);
    /* It stops root too, as a read-only disk would. The ledger may still be using the name. */
    while (!can_save && mkdir(state_path("scores.tmp"), 0700) != 0)
        usleep(1000);
    tap(KEY_9);
    choose("CLEAR SCORES");
    choose("NO");
    ck_assert_int_eq(store_scores(test.app.store, "raid-normal", false).count, 1);
    choose("CLEAR SCORES");
    choose("YES");
    ck_assert_int_eq(add_points(test.app.store, "raid-normal", 7), 1);
    ck_assert_int_eq(strstr(state_read("scores"), " 500 ") == NULL, can_save);
    rmdir(state_path("scores.tmp"));
    switch_off();
    ck_assert_ptr_null(strstr(state_read("scores"), " 500 "));
    ck_assert_int_eq(saved_count("kiosk-coins"), 1);
}
END_TEST

START_TEST(only_the_service_menu_and_the_power_button_end_it)
{
    static const char *const rows[] = { "QUIT", "SHUT DOWN", NULL };
    switch_on("");
    tap(KEY_9);
    if (rows[_i]) {
        choose(rows[_i]);
        choose("YES");
    } else {
        tap(KEY_POWER);
    }
    ck_assert(cabinet.has_ended);
    ck_assert_int_eq(test.app.exit_reason == REASON_POWER_OFF, _i > 0);
    switch_off();
}
END_TEST

START_TEST(a_visitor_who_hammers_on_every_key_reaches_no_option_and_no_free_game)
{
    switch_on("price = 3\nservice = F24");
    const struct settings before = test.app.settings;
    static const int likely[] = { KEY_1,   KEY_2,    KEY_Z,     KEY_N, KEY_X,
                                  KEY_ESC, KEY_DOWN, KEY_RIGHT, KEY_5 };
    struct random random = { (uint32_t)_i + 1 };
    for (int i = 0; i < 6000; i++) {
        const int code = i % 2 ? likely[random_between(&random, 0, COUNT_OF(likely) - 1)]
                               : random_between(&random, KEY_ESC, KEY_F12);
        set_key(code, random_between(&random, 0, 1));
        pass(1);
        NOT_SEE("OPTIONS");
        NOT_SEE("SERVICE");
    }
    ck_assert_mem_eq(&test.app.settings, &before, sizeof before);
    switch_off();
    const int plays =
        saved_count("kiosk-raid") + saved_count("kiosk-rally") + saved_count("kiosk-joins");
    ck_assert_int_gt(plays, 1);
    ck_assert_int_eq(saved_count("kiosk-spent"), 3 * plays);
}
END_TEST

START_TEST(closing_the_window_ends_it_even_as_a_coin_calls_it_back_to_the_title)
{
    switch_on("price = 1");
    await("DEMO|");
    set_key(KEY_5, true);
    keys_feed(&test.devices.keys, KEY_SOURCE_WINDOW, KEY_CLOSE, true);
    pass(SECONDS(1));
    ck_assert(cabinet.has_ended);
    switch_off();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("kiosk");
    add_test(suite, coins_make_credits_which_are_saved_at_once);
    add_test(suite, coins_in_free_play_are_counted_and_buy_nothing);
    add_test(suite, a_second_player_needs_a_credit_and_start);
    add_test(suite, a_paused_game_offers_no_options_and_is_given_up_despite_a_jammed_button);
    add_test(suite, an_abandoned_game_is_given_up_45_seconds_after_the_last_touch);
    add_test(suite, rally_charges_each_driver_as_they_leave_the_garage);
    add_test(suite, a_lost_game_continues_for_a_coin_and_ends_at_the_title);
    add_loop_test(suite, the_attract_loop_shows_only_what_is_on_offer_even_with_a_button_jammed, 2);
    add_test(suite, a_quiet_demo_is_ended_by_a_coin_which_is_heard);
    add_test(suite, the_service_menu_changes_the_price_and_keys_and_shows_the_counts);
    add_test(suite, the_switch_test_lights_buttons_and_gives_no_credit);
    add_test(suite, the_screen_test_fills_the_screen_and_goes_through_its_pages);
    add_test(suite, the_sound_test_plays_one_speaker_and_nothing_else);
    add_loop_test(suite, clearing_scores_asks_first_and_keeps_the_counts, 2);
    add_loop_test(suite, only_the_service_menu_and_the_power_button_end_it, 3);
    add_loop_test(suite, a_visitor_who_hammers_on_every_key_reaches_no_option_and_no_free_game, 2);
    add_test(suite, closing_the_window_ends_it_even_as_a_coin_calls_it_back_to_the_title);
    add_test(suite, a_ship_is_paid_for_at_its_launch_which_the_clock_brings_about);
    add_test(suite, the_hangar_has_a_clock);
    return suite;
}
