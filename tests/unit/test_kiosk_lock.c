/* A kiosk is locked unless its operator opens it, and stays so when its files go wrong. */
#include "kiosk_fixture.h"

#include <stdlib.h>
#include <sys/stat.h>

static void enter_pin(int pin)
{
    for (int unit = 1000; unit > 0; unit /= 10) {
        for (int i = 0; i < pin / unit % 10; i++)
            tap(KEY_UP);
        tap(KEY_Z);
    }
}

static void expect_way_in(int pin)
{
    tap(KEY_9);
    enter_pin(pin % PIN_MAX + 1);
    SEE("WRONG PIN|");
    await("FOR THE OPERATOR|");
    enter_pin(pin);
    SEE("SWITCH TEST|");
}

START_TEST(the_operator_can_set_a_pin_and_take_it_off)
{
    switch_on("");
    tap(KEY_9);
    choose("CABINET");
    choose("SERVICE PIN");
    enter_pin(102);
    enter_pin(103);
    SEE("SERVICE PIN|NONE");
    choose("SERVICE PIN");
    enter_pin(102);
    enter_pin(102);
    tap(KEY_X);
    tap(KEY_X);
    EXPECT_TEXT(state_read("settings.ini"), "pin = 0102\n");
    expect_way_in(102);
    choose("CABINET");
    choose("SERVICE PIN");
    enter_pin(0);
    choose("YES");
    tap(KEY_X);
    EXPECT_TEXT(state_read("settings.ini"), "pin = off\n");
    switch_off();
}
END_TEST

static const char *log_path;

static void capture_log(void)
{
    log_path = write_text("log", "");
    ck_assert_ptr_nonnull(freopen(log_path, "a", stderr));
}

/* The last one that standard error names, or 0. */
static int logged_pin(void)
{
    fflush(stderr);
    int pin = 0;
    for (const char *at = state_read("../log"); (at = strstr(at, "service PIN"));) {
        at = strstr(at, " is ");
        pin = (int)strtol(at + strlen(" is "), NULL, 10);
    }
    return pin;
}

static const char *digits_of(int pin)
{
    return arena_format(&test_arena, "%d %d %d %d|", pin / 1000, pin / 100 % 10, pin / 10 % 10,
                        pin % 10);
}

START_TEST(the_first_start_makes_a_pin_and_tells_it_once)
{
    capture_log();
    state_begin();
    if (_i > 0)
        state_write("settings.ini", "[kiosk]\nprice = 1\npin = 0\n");
    switch_on_again();
    const int pin = logged_pin();
    SEE(digits_of(pin));
    EXPECT_TEXT(state_read("settings.ini"), arena_format(&test_arena, "pin = %04d\n", pin));
    ck_assert_int_eq(await("FIVE WORLDS|") / TICKS_PER_SECOND, 30);
    switch_off();

    capture_log();
    switch_on_again();
    SEE("FIVE WORLDS|");
    ck_assert_int_eq(logged_pin(), 0);
    expect_way_in(pin);
    switch_off();
}
END_TEST

START_TEST(new_cabinets_do_not_share_a_pin)
{
    int pins[4];
    capture_log();
    for (int i = 0; i < COUNT_OF(pins); i++) {
        switch_on("pin = 0");
        pins[i] = logged_pin();
        switch_off();
    }
    ck_assert(pins[0] != pins[1] || pins[1] != pins[2] || pins[2] != pins[3]);
}
END_TEST

START_TEST(wrong_guesses_slow_down_even_across_a_restart)
{
    switch_on("pin = 1");
    tap(KEY_9);
    for (int seconds = 2; seconds <= 8; seconds *= 2) {
        enter_pin(0);
        ck_assert_int_eq((await("FOR THE OPERATOR|") + 30) / TICKS_PER_SECOND, seconds);
    }
    enter_pin(0);
    switch_off();
    switch_on_again();
    tap(KEY_9);
    enter_pin(1);
    SEE("TRY AGAIN IN 16|");
    await("FOR THE OPERATOR|");
    enter_pin(1);
    SEE("SWITCH TEST|");
    await_saved("kiosk-wrong-pins", 0);
    switch_off();
}
END_TEST

START_TEST(the_service_key_never_ends_a_game)
{
    switch_on(_i ? "price = 1\npin = 1" : "price = 1\npin = off");
    tap(KEY_5);
    start_raid();
    tap(KEY_9);
    SEE(IN_RAID);
    tap(KEY_ESC);
    tap(KEY_9);
    SEE("PAUSED|");
    switch_off();
}
END_TEST

START_TEST(a_bad_line_closes_it_and_the_operator_can_open_it_again)
{
    capture_log();
    switch_on("pin = 12345\nprice = 1 coin");
    pass(SECONDS(60));
    SEE("SETTINGS.INI:2:");
    SEE("0001");
    SEE("OUT OF ORDER|");
    NOT_SEE("12345");
    tap(KEY_5);
    tap(KEY_1);
    SEE("COINS KEPT 1|");
    expect_way_in(logged_pin());
    choose("CABINET");
    tap(KEY_RIGHT);
    tap(KEY_RIGHT);
    choose("SERVICE PIN");
    enter_pin(7);
    enter_pin(7);
    tap(KEY_X);
    tap(KEY_X);
    SEE("CREDITS 1|");
    NOT_SEE("OPERATOR");
    ck_assert_str_eq(state_read("settings.ini"), "[kiosk]\npin = 0007\nprice = 1\n");
    switch_off();
}
END_TEST

START_TEST(a_pin_that_cannot_be_saved_is_not_shown_to_whoever_switches_it_on)
{
    capture_log();
    state_begin();
    ck_assert_int_eq(mkdir(state_path("settings.ini.tmp"), 0700), 0);
    switch_on_again();
    SEE("CANNOT SAVE");
    NOT_SEE("WRITE THIS DOWN");
    await("CANNOT BE SAVED");
    expect_way_in(logged_pin());
    switch_off();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("kiosk lock");
    add_test(suite, the_operator_can_set_a_pin_and_take_it_off);
    add_loop_test(suite, the_first_start_makes_a_pin_and_tells_it_once, 2);
    add_test(suite, new_cabinets_do_not_share_a_pin);
    add_test(suite, wrong_guesses_slow_down_even_across_a_restart);
    add_loop_test(suite, the_service_key_never_ends_a_game, 2);
    add_test(suite, a_bad_line_closes_it_and_the_operator_can_open_it_again);
    add_test(suite, a_pin_that_cannot_be_saved_is_not_shown_to_whoever_switches_it_on);
    return suite;
}
