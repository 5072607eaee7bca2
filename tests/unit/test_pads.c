/* Gamepad input: buttons, axes and assignment to players. */
#include "pad_fixture.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { KEYBOARD = 1, PAD, OTHER_PAD, THIRD_PAD };

static struct keys keys;

static struct translator plug_in(enum model model, int source)
{
    const struct device_description device = describe_pad(model);
    return translator_start(&device, source);
}

static struct input_event event_of(int type, int code, int value)
{
    return (struct input_event){ .type = (uint16_t)type, .code = (uint16_t)code, .value = value };
}

static void report(struct translator *pad, int type, int code, int value)
{
    pad_report(pad, &keys, event_of(type, code, value));
}

static void tap(struct translator *pad, int code)
{
    report(pad, EV_KEY, code, 1);
    report(pad, EV_KEY, code, 0);
}

static struct controls take(int player)
{
    struct controls players[PLAYER_MAX];
    keys_take_controls(&keys, players);
    return players[player];
}

static struct point stick_at(struct translator *pad, int x, int y)
{
    report(pad, EV_ABS, ABS_X, x);
    report(pad, EV_ABS, ABS_Y, y);
    return take(0).stick;
}

#define EXPECT_BUTTONS(first, second)              \
    do {                                           \
        struct controls got[PLAYER_MAX];           \
        keys_take_controls(&keys, got);            \
        ck_assert_uint_eq(got[0].buttons, first);  \
        ck_assert_uint_eq(got[1].buttons, second); \
    } while (0)

static const struct {
    enum model model;
    int code;
    unsigned button, command;
} button_cases[] = {
    { GAMEPAD, BTN_SOUTH, BUTTON_FIRE, 0 },
    { GAMEPAD, BTN_EAST, BUTTON_BOMB, 0 },
    { GAMEPAD, BTN_WEST, BUTTON_SLOW, 0 },
    { GAMEPAD, BTN_NORTH, BUTTON_SLOW, 0 },
    { GAMEPAD, BTN_TL, BUTTON_SLOW, 0 },
    { GAMEPAD, BTN_TR, BUTTON_SLOW, 0 },
    { GAMEPAD, BTN_START, BUTTON_START, 0 },
    { GAMEPAD, BTN_SELECT, 0, COMMAND_BACK },
    { GAMEPAD, BTN_TRIGGER_HAPPY1, 0, 0 },
    { GENERIC, BTN_TRIGGER_HAPPY1, 0, 0 },
    { GAMEPAD, KEY_ESC, 0, 0 },
    { GAMEPAD, KEY_CNT, 0, 0 },
    { ENCODER, BTN_TRIGGER, BUTTON_FIRE, 0 },
    { ENCODER, BTN_THUMB, BUTTON_BOMB, 0 },
    { ENCODER, BTN_THUMB2, BUTTON_SLOW, 0 },
    { ENCODER, BTN_TOP, 0, 0 },
    { ENCODER, BTN_BASE3, 0, COMMAND_BACK },
    { ENCODER, BTN_BASE4, BUTTON_START, 0 },
    { FOUR_BUTTONS, BTN_TOP, BUTTON_START, 0 },
};

START_TEST(each_button_has_its_meaning)
{
    keys = (struct keys){ 0 };
    struct translator pad = plug_in(button_cases[_i].model, PAD);
    tap(&pad, button_cases[_i].code);
    EXPECT_BUTTONS(button_cases[_i].button, 0);
    EXPECT_BUTTONS(0, 0);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, button_cases[_i].command);
    ck_assert_int_eq(keys_take_typed(&keys), 0);
}
END_TEST

START_TEST(select_and_start_quit_in_either_order)
{
    keys = (struct keys){ 0 };
    static const int codes[] = { BTN_SELECT, BTN_START };
    struct translator pad = plug_in(GAMEPAD, PAD);
    for (int i = 0; i < 2; i++) {
        report(&pad, EV_KEY, codes[i], 1);
        ck_assert(!(keys_take_commands(&keys).asked & COMMAND_QUIT));
        tap(&pad, codes[1 - i]);
        ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_QUIT);
        report(&pad, EV_KEY, codes[i], 0);
    }
}
END_TEST

static const struct {
    enum model model;
    int type, rest;
    int codes[4], values[4]; /* Up, down, left, right. */
} dpads[] = {
    { GAMEPAD,
      EV_KEY,
      0,
      { BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT },
      { 1, 1, 1, 1 } },
    { GAMEPAD, EV_ABS, 0, { ABS_HAT0Y, ABS_HAT0Y, ABS_HAT0X, ABS_HAT0X }, { -1, 1, -1, 1 } },
    { ENCODER, EV_ABS, 127, { ABS_Y, ABS_Y, ABS_X, ABS_X }, { 0, 255, 0, 255 } },
    { XPAD,
      EV_KEY,
      0,
      { BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY4, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY2 },
      { 1, 1, 1, 1 } },
};

START_TEST(every_form_of_dpad_steers)
{
    keys = (struct keys){ 0 };
    struct translator pad = plug_in(dpads[_i].model, PAD);
    for (int way = 0; way < 4; way++) {
        report(&pad, dpads[_i].type, dpads[_i].codes[way], dpads[_i].values[way]);
        EXPECT_BUTTONS(1U << way, 0);
        EXPECT_BUTTONS(1U << way, 0);
        report(&pad, dpads[_i].type, dpads[_i].codes[way], dpads[_i].rest);
        EXPECT_BUTTONS(0, 0);
    }
}
END_TEST

START_TEST(the_stick_keeps_its_direction_inside_a_circle)
{
    keys = (struct keys){ 0 };
    struct translator pad = plug_in(GAMEPAD, PAD);
    struct random random = { 1 };
    tap(&pad, BTN_SOUTH);
    for (int i = 0; i < 5000; i++) {
        const int x = random_between(&random, -1000, 1000),
                  y = random_between(&random, -1000, 1000);
        const struct point got = stick_at(&pad, x, y);
        const double length = hypot(x, y), reach = fmin(fmax((length - 187.5) / 812.5, 0), 1);
        const double scale = reach * STICK_FULL / fmax(length, 1);
        EXPECT(hypot(got.x, got.y) <= (length < 180 ? 0 : STICK_FULL) &&
                   hypot(got.x - x * scale, got.y - y * scale) < 6,
               "%d,%d gave %d,%d", x, y, got.x, got.y);
    }
}
END_TEST

START_TEST(odd_ranges_and_stray_values_are_harmless)
{
    keys = (struct keys){ 0 };
    struct device_description device = describe_pad(GAMEPAD);
    device.axes[ABS_X] = axis_range(INT_MIN, INT_MAX);
    device.axes[ABS_Y] = axis_range(7, 7);
    struct translator pad = translator_start(&device, PAD);
    report(&pad, EV_ABS, ABS_CNT, 1);
    struct point got = stick_at(&pad, INT_MAX, 7);
    ck_assert(got.x == STICK_FULL && got.y == 0);

    pad = plug_in(ENCODER, PAD);
    got = stick_at(&pad, 128, INT_MIN);
    ck_assert(got.x == 0 && abs(got.y + STICK_FULL) <= 1); /* 0..255 has no exact centre. */
}
END_TEST

START_TEST(a_push_begins_further_out_than_it_ends)
{
    keys = (struct keys){ 0 };
    static const struct {
        int x;
        unsigned buttons;
    } steps[] = { { 450, 0 },  { 550, BUTTON_RIGHT }, { 450, BUTTON_RIGHT },
                  { -450, 0 }, { -550, BUTTON_LEFT }, { -350, 0 },
                  { -450, 0 } };
    struct translator pad = plug_in(GAMEPAD, PAD);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        report(&pad, EV_ABS, ABS_X, steps[i].x);
        EXPECT_BUTTONS(steps[i].buttons, 0);
    }
}
END_TEST

START_TEST(sensors_and_remotes_are_no_way_to_play)
{
    keys = (struct keys){ 0 };
    struct device_description device = describe_pad(TWO_BUTTONS);
    ck_assert(device_can_play(&device));
    device.is_motion_sensor = true;
    ck_assert(!device_can_play(&device));
    struct translator sensor = translator_start(&device, PAD);
    report(&sensor, EV_ABS, ABS_X, 255);
    EXPECT_BUTTONS(0, 0);

    device = (struct device_description){ .has_axis[ABS_X] = true };
    ck_assert(!device_can_play(&device));
    give_keys(&device, KEY_UP, KEY_DOWN);
    ck_assert(!device_can_play(&device));
    give_keys(&device, KEY_ESC, KEY_SPACE);
    ck_assert(device_can_play(&device));
}
END_TEST

START_TEST(a_keyboards_repeats_are_not_presses)
{
    keys = (struct keys){ 0 };
    struct translator keyboard =
        translator_start(&(struct device_description){ .has_key[KEY_Z] = true }, KEYBOARD);
    report(&keyboard, EV_KEY, KEY_P, 1);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_PAUSE);
    report(&keyboard, EV_KEY, KEY_P, 2);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
}
END_TEST

static void set_at(struct translator *device, int code, bool is_down, int ms)
{
    struct input_event event = event_of(EV_KEY, code, is_down);
    event.input_event_sec = 1 + ms / 1000;
    event.input_event_usec = ms % 1000 * 1000L;
    pad_report(device, &keys, event);
}

static const int fire_codes[] = { BTN_SOUTH, KEY_Z };

static struct translator plug_in_with(int code)
{
    keys = (struct keys){ 0 };
    return code == KEY_Z
               ? translator_start(&(struct device_description){ .has_key[KEY_Z] = true }, KEYBOARD)
               : plug_in(GAMEPAD, PAD);
}

/* Fire goes down and up at random, as fast as a thumb can, while a slow machine reads it. */
START_TEST(presses_in_successive_ticks_count_apart)
{
    enum { PRESSES = 200, TICK_MS = 70 };
    struct translator device = plug_in_with(fire_codes[_i]);
    struct random random = { 1 };
    int changes = 0, change_ms = 0, counted = 0;
    unsigned last = 0;
    for (int ms = 0; changes < 2 * PRESSES || last; ms += TICK_MS) {
        for (; changes < 2 * PRESSES && change_ms <= ms; changes++) {
            set_at(&device, fire_codes[_i], changes % 2 == 0, change_ms);
            change_ms += changes % 2 ? random_between(&random, 40, 60) : 100;
        }
        const unsigned fire = take(0).buttons & BUTTON_FIRE;
        counted += fire && !last;
        last = fire;
    }
    ck_assert_int_eq(counted + (take(0).buttons != 0), PRESSES);
}
END_TEST

START_TEST(a_switch_that_bounces_across_a_tick_is_one_press)
{
    struct translator device = plug_in_with(fire_codes[_i]);
    set_at(&device, fire_codes[_i], true, 0);
    EXPECT_BUTTONS(BUTTON_FIRE, 0);
    set_at(&device, fire_codes[_i], false, 8);
    set_at(&device, fire_codes[_i], true, 16);
    EXPECT_BUTTONS(BUTTON_FIRE, 0);
    set_at(&device, fire_codes[_i], false, 60);
    set_at(&device, fire_codes[_i], true, 90);
    set_at(&device, fire_codes[_i], false, 120);
    EXPECT_BUTTONS(0, 0);
    EXPECT_BUTTONS(BUTTON_FIRE, 0);
    EXPECT_BUTTONS(0, 0);
}
END_TEST

START_TEST(a_windows_keys_count_apart_though_they_are_read_together)
{
    keys = (struct keys){ 0 };
    keys_feed(&keys, KEY_SOURCE_WINDOW, KEY_Z, true);
    EXPECT_BUTTONS(BUTTON_FIRE, 0);
    keys_feed(&keys, KEY_SOURCE_WINDOW, KEY_Z, false);
    keys_feed(&keys, KEY_SOURCE_WINDOW, KEY_Z, true);
    EXPECT_BUTTONS(0, 0);
    EXPECT_BUTTONS(BUTTON_FIRE, 0);
}
END_TEST

START_TEST(lag_is_timed_from_the_first_press)
{
    struct translator device = plug_in_with(fire_codes[_i]);
    for (int ms = 0; ms < 200; ms += 50)
        set_at(&device, fire_codes[_i], ms % 100 != 0, ms);
    ck_assert_int_eq(keys.press_ns, 1050 * NS_PER_MS);
}
END_TEST

START_TEST(a_report_cut_short_leaves_only_its_corrections)
{
    keys = (struct keys){ 0 };
    struct translator pad = plug_in(GAMEPAD, PAD);
    report(&pad, EV_KEY, BTN_SOUTH, 1);
    take(0);
    const struct input_event events[] = {
        event_of(EV_ABS, ABS_X, 1000),  event_of(EV_SYN, SYN_DROPPED, 0),
        event_of(EV_KEY, BTN_SOUTH, 0), event_of(EV_KEY, BTN_EAST, 1),
        event_of(EV_ABS, ABS_X, 0),     event_of(EV_SYN, SYN_REPORT, 0),
    };
    translator_feed(&pad, events, COUNT_OF(events), &keys);
    EXPECT_BUTTONS(BUTTON_BOMB, 0);
}
END_TEST

START_TEST(pads_take_players_in_the_order_they_are_used)
{
    keys = (struct keys){ 0 };
    struct translator first = plug_in(GAMEPAD, THIRD_PAD), second = plug_in(GAMEPAD, PAD),
                      extra = plug_in(GAMEPAD, OTHER_PAD);
    report(&extra, EV_ABS, ABS_X, 300); /* Stick drift does not claim a player. */
    tap(&first, BTN_SOUTH);
    report(&second, EV_ABS, ABS_Y, -1000);
    tap(&extra, BTN_EAST);
    EXPECT_BUTTONS(BUTTON_FIRE, BUTTON_UP | BUTTON_BOMB);
    ck_assert_int_eq(take(1).stick.y, -STICK_FULL);

    keys_forget_players(&keys);
    tap(&extra, BTN_EAST);
    tap(&first, BTN_SOUTH);
    EXPECT_BUTTONS(BUTTON_BOMB, BUTTON_FIRE);
}
END_TEST

START_TEST(a_keyboard_keeps_player_one_once_it_has_fired_or_started)
{
    keys = (struct keys){ 0 };
    static const int codes[] = { KEY_Z, KEY_ENTER, KEY_DOWN, KEY_N };
    for (int i = 0; i < COUNT_OF(codes); i++) {
        struct translator pad = plug_in(GAMEPAD, PAD);
        keys_forget_players(&keys);
        keys_feed(&keys, KEYBOARD, codes[i], true);
        tap(&pad, BTN_EAST);
        ck_assert(take(i < 2 ? 1 : 0).buttons & BUTTON_BOMB);
    }
}
END_TEST

START_TEST(unplugging_releases_everything_and_frees_the_player)
{
    keys = (struct keys){ 0 };
    struct translator pad = plug_in(GAMEPAD, PAD), other = plug_in(GAMEPAD, OTHER_PAD);
    keys_release_source(&keys, PAD);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
    report(&pad, EV_KEY, BTN_SOUTH, 1);
    stick_at(&pad, 1000, 0);
    keys_release_source(&keys, PAD);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_DEVICE_LOST);
    const struct controls left = take(0);
    ck_assert(left.buttons == 0 && left.stick.x == 0);

    tap(&other, BTN_EAST);
    pad = plug_in(GAMEPAD, PAD);
    tap(&pad, BTN_SOUTH);
    EXPECT_BUTTONS(BUTTON_BOMB, BUTTON_FIRE);
}
END_TEST

START_TEST(holding_fire_slows_by_itself_only_without_a_slow_button)
{
    keys = (struct keys){ 0 };
    struct translator small = plug_in(TWO_BUTTONS, PAD), large = plug_in(ENCODER, OTHER_PAD);
    keys_bind(&keys, &(struct key_bindings){ .hold_fire_to_slow = HOLD_TO_SLOW_AUTO });
    report(&small, EV_KEY, BTN_TRIGGER, 1);
    report(&large, EV_KEY, BTN_TRIGGER, 1);
    for (int tick = 0; tick < HOLD_TO_SLOW_TICKS; tick++)
        EXPECT_BUTTONS(BUTTON_FIRE, BUTTON_FIRE);
    EXPECT_BUTTONS(BUTTON_FIRE | BUTTON_SLOW, BUTTON_FIRE);
    keys_bind(&keys, &(struct key_bindings){ .hold_fire_to_slow = HOLD_TO_SLOW_OFF });
    EXPECT_BUTTONS(BUTTON_FIRE, BUTTON_FIRE);
}
END_TEST

START_TEST(only_the_machines_own_power_button_asks_for_power_off)
{
    static const int buses[] = { BUS_HOST, BUS_USB, BUS_BLUETOOTH, BUS_CEC, BUS_I8042 };
    keys = (struct keys){ 0 };
    struct device_description device = { .id.bustype = (uint16_t)buses[_i] };
    give_keys(&device, buses[_i] == BUS_I8042 ? KEY_ESC : KEY_POWER, KEY_POWER);
    struct translator button = translator_start(&device, PAD);
    tap(&button, KEY_POWER);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, buses[_i] == BUS_HOST ? COMMAND_POWER : 0);
}
END_TEST

START_TEST(in_a_kiosk_no_key_or_chord_quits_switches_or_shows_the_engine)
{
    keys = (struct keys){ .is_locked = true };
    struct translator pad = plug_in(GAMEPAD, PAD);
    report(&pad, EV_KEY, BTN_SELECT, 1);
    report(&pad, EV_KEY, BTN_START, 1);
    for (int round = 0; round < 2; round++) { /* In the second, every other key is held. */
        for (int code = 0; code < KEY_CODE_LIMIT; code++)
            keys_feed(&keys, KEYBOARD, code, true);
    }
    const struct commands commands = keys_take_commands(&keys);
    ck_assert_uint_eq(commands.asked, COMMAND_BACK | COMMAND_PAUSE | COMMAND_COIN |
                                          COMMAND_SERVICE | COMMAND_POWER);
    ck_assert_int_eq(commands.console, 0);
}
END_TEST

static struct translator plug_in_keys(struct input_id id, int source, int first, int last)
{
    struct device_description device = { .id = id };
    give_keys(&device, first, last);
    return translator_start(&device, source);
}

START_TEST(a_device_with_one_key_is_that_key_of_a_keyboard)
{
    keys = (struct keys){ .bindings.custom[1][4] = KEY_F13 };
    const struct input_id header = { BUS_HOST, 1, 1, 0x100 };
    struct translator up = plug_in_keys(header, PAD, KEY_UP, KEY_UP),
                      fire = plug_in_keys(header, KEY_SOURCE_MAX - 1, KEY_F13, KEY_F13),
                      service = plug_in_keys(header, OTHER_PAD, KEY_9, KEY_9);
    tap(&up, KEY_UP);
    tap(&fire, KEY_F13);
    tap(&service, KEY_9);
    EXPECT_BUTTONS(BUTTON_UP, BUTTON_FIRE);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_SERVICE);
}
END_TEST

START_TEST(a_boards_buttons_may_include_its_power_button_and_a_remotes_may_not)
{
    keys = (struct keys){ 0 };
    struct translator board =
        plug_in_keys((struct input_id){ BUS_HOST, 1, 1, 0x100 }, PAD, KEY_UP, KEY_POWER);
    board.device.has_scan_codes = _i;
    tap(&board, KEY_UP);
    tap(&board, KEY_POWER);
    EXPECT_BUTTONS(BUTTON_UP, 0);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, _i ? 0 : COMMAND_POWER);
}
END_TEST

START_TEST(all_of_a_pads_keys_are_its_players_and_its_coin_key_still_works)
{
    keys = (struct keys){ 0 };
    struct device_description device = describe_pad(XPAD);
    give_keys(&device, KEY_UP, KEY_UP);
    give_keys(&device, KEY_X, KEY_X);
    give_keys(&device, KEY_5, KEY_5);
    struct translator first = plug_in(GAMEPAD, PAD), second = translator_start(&device, OTHER_PAD);
    tap(&first, BTN_SOUTH);
    take(0);
    tap(&second, KEY_UP);
    tap(&second, KEY_X);
    tap(&second, KEY_5);
    EXPECT_BUTTONS(0, BUTTON_UP | BUTTON_BOMB);
    ck_assert_int_eq(keys_take_commands(&keys).coins, 1);
}
END_TEST

START_TEST(a_wii_stick_is_positive_upwards_and_a_back_key_goes_back)
{
    keys = (struct keys){ 0 };
    struct device_description device = { .has_axis[ABS_HAT1Y] = true };
    device.axes[ABS_HAT1Y] = axis_range(-30, 30);
    give_keys(&device, BTN_SOUTH, BTN_EAST);
    give_keys(&device, KEY_BACK, KEY_BACK);
    struct translator pad = translator_start(&device, PAD);
    report(&pad, EV_ABS, ABS_HAT1Y, 30);
    EXPECT_BUTTONS(BUTTON_UP, 0);
    tap(&pad, KEY_BACK);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, COMMAND_BACK);
}
END_TEST

START_TEST(a_keyboard_that_claims_to_be_a_pad_still_serves_both_players)
{
    keys = (struct keys){ 0 };
    struct device_description device = describe_pad(ENCODER);
    give_keys(&device, KEY_ESC, KEY_DELETE);
    struct translator keyboard = translator_start(&device, KEYBOARD);
    tap(&keyboard, KEY_UP);
    tap(&keyboard, KEY_N);
    EXPECT_BUTTONS(BUTTON_UP, BUTTON_FIRE);
    ck_assert(keyboard.was_used && !keyboard.was_used_as_pad);
    tap(&keyboard, BTN_BASE6);
    ck_assert(keyboard.was_used_as_pad);
}
END_TEST

static const struct {
    int first, count, back, start; /* The last two count from 1, or are 0 for none. */
} numbered_pads[] = {
    { BTN_GAMEPAD, 13, 9, 10 },  { BTN_GAMEPAD, 10, 9, 10 },  { BTN_GAMEPAD, 15, 11, 12 },
    { BTN_GAMEPAD, 12, 9, 10 },  { BTN_GAMEPAD, 12, 11, 12 }, { BTN_GAMEPAD, 8, 7, 8 },
    { BTN_JOYSTICK, 16, 9, 10 }, { BTN_JOYSTICK, 6, 5, 6 },   { BTN_JOYSTICK, 5, 0, 4 },
};

START_TEST(numbered_buttons_have_back_and_start_where_most_pads_do)
{
    keys = (struct keys){ 0 };
    const int first = numbered_pads[_i].first;
    struct translator pad = plug_in_keys((struct input_id){ .bustype = BUS_USB }, PAD, first,
                                         first + numbered_pads[_i].count - 1);
    tap(&pad, first + numbered_pads[_i].start - 1);
    EXPECT_BUTTONS(BUTTON_START, 0);
    tap(&pad, first + numbered_pads[_i].back - 1);
    EXPECT_BUTTONS(0, 0);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, numbered_pads[_i].back ? COMMAND_BACK : 0);
    tap(&pad, first);
    tap(&pad, first + 1);
    EXPECT_BUTTONS(BUTTON_FIRE | BUTTON_BOMB, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("pads");
    add_loop_test(suite, each_button_has_its_meaning, COUNT_OF(button_cases));
    add_test(suite, select_and_start_quit_in_either_order);
    add_loop_test(suite, every_form_of_dpad_steers, COUNT_OF(dpads));
    add_test(suite, the_stick_keeps_its_direction_inside_a_circle);
    add_test(suite, odd_ranges_and_stray_values_are_harmless);
    add_test(suite, a_push_begins_further_out_than_it_ends);
    add_test(suite, sensors_and_remotes_are_no_way_to_play);
    add_test(suite, a_keyboards_repeats_are_not_presses);
    add_loop_test(suite, presses_in_successive_ticks_count_apart, COUNT_OF(fire_codes));
    add_loop_test(suite, a_switch_that_bounces_across_a_tick_is_one_press, COUNT_OF(fire_codes));
    add_test(suite, a_windows_keys_count_apart_though_they_are_read_together);
    add_loop_test(suite, lag_is_timed_from_the_first_press, COUNT_OF(fire_codes));
    add_test(suite, a_report_cut_short_leaves_only_its_corrections);
    add_test(suite, pads_take_players_in_the_order_they_are_used);
    add_test(suite, a_keyboard_keeps_player_one_once_it_has_fired_or_started);
    add_test(suite, unplugging_releases_everything_and_frees_the_player);
    add_test(suite, holding_fire_slows_by_itself_only_without_a_slow_button);
    add_loop_test(suite, only_the_machines_own_power_button_asks_for_power_off, 5);
    add_test(suite, in_a_kiosk_no_key_or_chord_quits_switches_or_shows_the_engine);
    add_test(suite, a_device_with_one_key_is_that_key_of_a_keyboard);
    add_loop_test(suite, a_boards_buttons_may_include_its_power_button_and_a_remotes_may_not, 2);
    add_test(suite, all_of_a_pads_keys_are_its_players_and_its_coin_key_still_works);
    add_test(suite, a_wii_stick_is_positive_upwards_and_a_back_key_goes_back);
    add_test(suite, a_keyboard_that_claims_to_be_a_pad_still_serves_both_players);
    add_loop_test(suite, numbered_buttons_have_back_and_start_where_most_pads_do,
                  COUNT_OF(numbered_pads));
    return suite;
}
