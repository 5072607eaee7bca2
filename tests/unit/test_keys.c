/* Keyboard input: held keys, chords, bindings and scancodes. */
#include "../../src/platform/display/scancodes.h"
#include "support.h"
#include "warpway/platform/input.h"

#include <linux/input-event-codes.h>

enum { FIRST = KEY_SOURCE_WINDOW + 1, LAST = KEY_SOURCE_MAX - 1 };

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

struct layout_case {
    bool is_cabinet;
    int player;
    int codes[BUTTON_COUNT]; /* In the buttons' order; 0 where the row has none. */
};

enum { MAIN_ROWS = 4 };
static const struct layout_case layout_cases[] = {
    { false, 0, { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_Z, KEY_X, KEY_C, KEY_ENTER } },
    { false, 1, { KEY_I, KEY_K, KEY_J, KEY_L, KEY_N, KEY_M, KEY_B, KEY_2 } },
    { true,
      0,
      { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_1 } },
    { true, 1, { KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_Q, KEY_2 } },
    { false, 0, { KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, 0, KEY_LEFTSHIFT, KEY_KPENTER } },
    { false, 0, { 0, 0, 0, 0, 0, 0, 0, KEY_1 } },
    { false, 1, { KEY_KP8, KEY_KP5, KEY_KP4, KEY_KP6, KEY_KP0, KEY_KPDOT } },
    { true, 0, { [BUTTON_COUNT - 1] = KEY_ENTER } },
};

/* The second tick shows that the key is held, and not merely latched. */
static void expect_meaning(struct keys *keys, int code, int player, unsigned buttons)
{
    keys_feed(keys, FIRST, code, true);
    for (int tick = 0; tick < 2; tick++) {
        struct controls got[PLAYER_MAX];
        keys_take_controls(keys, got);
        EXPECT(got[player].buttons == buttons && got[1 - player].buttons == 0,
               "key %d, tick %d: got %#x and %#x, want %#x for player %d alone", code, tick,
               got[0].buttons, got[1].buttons, buttons, player + 1);
    }
    keys_feed(keys, FIRST, code, false);
}

START_TEST(each_layout_key_presses_one_players_button)
{
    const struct layout_case *row = &layout_cases[_i];
    struct keys keys = { .bindings.is_cabinet = row->is_cabinet };
    for (int i = 0; i < BUTTON_COUNT; i++) {
        expect_meaning(&keys, row->codes[i], row->player, row->codes[i] ? 1U << i : 0);
        if (_i < MAIN_ROWS)
            ck_assert_int_eq(bindings_main_key(&keys.bindings, row->player, 1U << i),
                             row->codes[i]);
    }
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
}
END_TEST

START_TEST(a_custom_key_replaces_the_layouts_and_loses_its_old_meaning)
{
    struct keys keys = { 0 };
    keys_bind(&keys, &(struct key_bindings){ .custom = { { KEY_P }, { KEY_Z, KEY_X } } });
    expect_meaning(&keys, KEY_P, 0, BUTTON_UP);
    expect_meaning(&keys, KEY_UP, 0, 0);
    expect_meaning(&keys, KEY_W, 0, 0);
    expect_meaning(&keys, KEY_Z, 1, BUTTON_UP);
    expect_meaning(&keys, KEY_SPACE, 0, BUTTON_FIRE);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
    ck_assert_int_eq(bindings_main_key(&keys.bindings, 0, BUTTON_UP), KEY_P);
    ck_assert_int_eq(bindings_main_key(&keys.bindings, 0, BUTTON_FIRE), KEY_SPACE);
    ck_assert_int_eq(bindings_main_key(&keys.bindings, 0, BUTTON_BOMB), 0);
}
END_TEST

START_TEST(fixed_keys_and_impossible_codes_cannot_be_bound)
{
    static const struct {
        int code;
        unsigned command;
    } cases[] = {
        { KEY_ESC, COMMAND_BACK },    { KEY_CLOSE, COMMAND_QUIT },
        { KEY_F1, COMMAND_XRAY },     { KEY_F2, COMMAND_FRAME_TIMES },
        { KEY_F3, COMMAND_BALANCER }, { KEY_F4, COMMAND_SCROLLER },
        { KEY_CODE_LIMIT, 0 },        { -1, 0 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct keys keys = { .bindings.custom = { { cases[i].code } } };
        expect_meaning(&keys, cases[i].code, 0, 0);
        expect_meaning(&keys, KEY_UP, 0, BUTTON_UP);
        ck_assert_uint_eq(keys_take_commands(&keys).asked, cases[i].command);
    }
}
END_TEST

START_TEST(typed_keys_come_in_order_and_are_taken_once)
{
    struct keys keys = { 0 };
    keys_feed(&keys, FIRST, KEY_Z, true);
    tap(&keys, KEY_TAB);
    keys_feed(&keys, FIRST, KEY_Z, false);
    ck_assert_int_eq(keys_take_typed(&keys), KEY_Z);
    ck_assert_int_eq(keys_take_typed(&keys), KEY_TAB);
    ck_assert_int_eq(keys_take_typed(&keys), 0);
}
END_TEST

START_TEST(holding_fire_slows_a_keyboard_only_when_turned_on)
{
    struct keys keys = { .bindings.hold_fire_to_slow = _i };
    const unsigned slow = _i == HOLD_TO_SLOW_ON ? BUTTON_SLOW : 0;
    for (int press = 0; press < 2; press++) { /* No tick sees the key up between the two. */
        keys_feed(&keys, FIRST, KEY_Z, true);
        for (int tick = 0; tick < 40; tick++)
            ck_assert_uint_eq(take_buttons(&keys), BUTTON_FIRE | (tick >= 30 ? slow : 0));
        keys_feed(&keys, FIRST, KEY_Z, false);
    }
    ck_assert_uint_eq(take_buttons(&keys), 0);
}
END_TEST

START_TEST(only_a_keyboard_that_has_played_is_missed)
{
    struct keys keys = { 0 };
    tap(&keys, KEY_ENTER);
    keys_feed(&keys, LAST, KEY_UP, true);
    keys_release_source(&keys, LAST);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
    keys_release_source(&keys, FIRST);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_DEVICE_LOST);
}
END_TEST

START_TEST(a_window_knows_every_ordinary_key)
{
    bool is_known[KEY_CODE_LIMIT] = { 0 };
    for (int scancode = -1; scancode <= 512; scancode++)
        is_known[scancode_to_evdev(scancode)] = true;
    for (int code = KEY_ESC; code <= KEY_KPDOT; code++)
        EXPECT(is_known[code], "no scancode gives key %d", code);
    /* The last of each run: a key missed out or doubled would shift it. */
    static const int ends[][2] = {
        { 29, KEY_Z },        { 39, KEY_0 },    { 57, KEY_CAPSLOCK },
        { 69, KEY_F12 },      { 82, KEY_UP },   { 99, KEY_KPDOT },
        { 103, KEY_KPEQUAL }, { 115, KEY_F24 }, { 231, KEY_RIGHTMETA },
    };
    for (int i = 0; i < COUNT_OF(ends); i++)
        ck_assert_int_eq(scancode_to_evdev(ends[i][0]), ends[i][1]);
}
END_TEST

START_TEST(no_buttons_held_together_quit_or_leave_the_console)
{
    static const struct key_bindings layouts[] = {
        { .is_cabinet = false },
        { .is_cabinet = true },
        { .custom = { { [4] = KEY_LEFTCTRL } } },
        { .custom = { { KEY_RIGHTCTRL, KEY_RIGHTALT, KEY_C, KEY_F5 }, { KEY_LEFTCTRL } } },
    };
    struct keys keys = { .bindings = layouts[_i] };
    for (int round = 0; round < 2; round++) {
        for (int code = 1; code < KEY_CODE_LIMIT; code++) {
            /* A cabinet's encoder sends C for a spare button. */
            if (bindings_buttons(&keys.bindings, 0, code) ||
                bindings_buttons(&keys.bindings, 1, code) || code == KEY_C)
                keys_feed(&keys, FIRST, code, true);
        }
    }
    const struct commands commands = keys_take_commands(&keys);
    ck_assert(commands.asked == 0 && commands.console == 0);
}
END_TEST

START_TEST(a_cabinet_layout_leaves_both_chords_within_reach)
{
    struct keys keys = { .bindings.is_cabinet = true };
    keys_feed(&keys, FIRST, KEY_LEFTCTRL, true);
    keys_feed(&keys, FIRST, KEY_LEFTALT, true);
    tap(&keys, KEY_F5);
    keys_feed(&keys, FIRST, KEY_RIGHTCTRL, true);
    tap(&keys, KEY_C);
    const struct commands commands = keys_take_commands(&keys);
    ck_assert(commands.asked == COMMAND_QUIT && commands.console == 5);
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
    add_loop_test(suite, each_layout_key_presses_one_players_button, COUNT_OF(layout_cases));
    add_test(suite, a_custom_key_replaces_the_layouts_and_loses_its_old_meaning);
    add_test(suite, fixed_keys_and_impossible_codes_cannot_be_bound);
    add_test(suite, typed_keys_come_in_order_and_are_taken_once);
    add_loop_test(suite, holding_fire_slows_a_keyboard_only_when_turned_on, HOLD_TO_SLOW_AUTO + 1);
    add_test(suite, only_a_keyboard_that_has_played_is_missed);
    add_test(suite, a_window_knows_every_ordinary_key);
    add_loop_test(suite, no_buttons_held_together_quit_or_leave_the_console, 4);
    add_test(suite, a_cabinet_layout_leaves_both_chords_within_reach);
    return suite;
}
