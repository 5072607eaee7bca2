#include "support.h"
#include "warpway/input.h"

#include <linux/input-event-codes.h>

enum { FIRST = 0, LAST = KEY_SOURCE_MAX - 1 };

static void tap(struct keys *keys, int code)
{
    keys_feed(keys, FIRST, code, true);
    keys_feed(keys, FIRST, code, false);
}

static unsigned take_buttons(struct keys *keys)
{
    struct controls players[PLAYER_MAX];
    keys_take_controls(keys, players);
    return players[0].buttons;
}

START_TEST(a_held_key_counts_until_it_is_released)
{
    struct keys keys = { 0 };
    keys_feed(&keys, FIRST, KEY_LEFT, true);
    keys_feed(&keys, FIRST, KEY_Z, true);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_LEFT | BUTTON_FIRE);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_LEFT | BUTTON_FIRE);
    keys_feed(&keys, FIRST, KEY_LEFT, false);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_FIRE);
}
END_TEST

START_TEST(a_tap_between_two_ticks_counts_once)
{
    struct keys keys = { 0 };
    tap(&keys, KEY_X);
    tap(&keys, KEY_P);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_BOMB);
    ck_assert_uint_eq(take_buttons(&keys), 0);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_PAUSE);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
}
END_TEST

START_TEST(a_key_held_on_two_keyboards_is_down_until_both_let_go)
{
    struct keys keys = { 0 };
    keys_feed(&keys, FIRST, KEY_UP, true);
    keys_feed(&keys, LAST, KEY_UP, true);
    take_buttons(&keys);
    keys_feed(&keys, FIRST, KEY_UP, false);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_UP);
    keys_feed(&keys, LAST, KEY_UP, false);
    ck_assert_uint_eq(take_buttons(&keys), 0);
}
END_TEST

START_TEST(releasing_a_source_lifts_only_its_own_keys)
{
    struct keys keys = { 0 };
    keys_feed(&keys, FIRST, KEY_W, true);
    keys_feed(&keys, LAST, KEY_SPACE, true);
    take_buttons(&keys);
    keys_release_source(&keys, LAST);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_UP);
    ck_assert(!keys_are_all_up(&keys));
    keys_release_source(&keys, FIRST);
    ck_assert(keys_are_all_up(&keys));
}
END_TEST

START_TEST(c_quits_only_with_ctrl)
{
    static const int ctrl_keys[] = { KEY_LEFTCTRL, KEY_RIGHTCTRL };
    for (int i = 0; i < COUNT_OF(ctrl_keys); i++) {
        struct keys keys = { 0 };
        tap(&keys, KEY_C);
        ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
        keys_feed(&keys, LAST, ctrl_keys[i], true);
        tap(&keys, KEY_C);
        ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_QUIT);
    }
}
END_TEST

START_TEST(function_keys_switch_console_only_with_ctrl_and_alt)
{
    static const int codes[] = { KEY_F1, KEY_F2, KEY_F3, KEY_F4,  KEY_F5,  KEY_F6,
                                 KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12 };
    struct keys keys = { 0 };
    keys_feed(&keys, FIRST, KEY_LEFTCTRL, true);
    tap(&keys, KEY_F1);
    struct commands commands = keys_take_commands(&keys);
    ck_assert(commands.asked == COMMAND_XRAY && commands.console == 0);

    keys_feed(&keys, FIRST, KEY_RIGHTALT, true);
    for (int i = 0; i < COUNT_OF(codes); i++) {
        tap(&keys, codes[i]);
        commands = keys_take_commands(&keys);
        ck_assert_int_eq(commands.console, i + 1);
        ck_assert_uint_eq(commands.asked, 0);
    }
}
END_TEST

START_TEST(codes_out_of_range_are_ignored)
{
    static const int codes[] = { -1, KEY_RESERVED, KEY_CODE_LIMIT, KEY_MAX };
    struct keys keys = { 0 };
    for (int i = 0; i < COUNT_OF(codes); i++)
        keys_feed(&keys, FIRST, codes[i], true);
    ck_assert(keys_are_all_up(&keys));
    ck_assert_uint_eq(take_buttons(&keys), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("keys");
    add_test(suite, a_held_key_counts_until_it_is_released);
    add_test(suite, a_tap_between_two_ticks_counts_once);
    add_test(suite, a_key_held_on_two_keyboards_is_down_until_both_let_go);
    add_test(suite, releasing_a_source_lifts_only_its_own_keys);
    add_test(suite, c_quits_only_with_ctrl);
    add_test(suite, function_keys_switch_console_only_with_ctrl_and_alt);
    add_test(suite, codes_out_of_range_are_ignored);
    return suite;
}
