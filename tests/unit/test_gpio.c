/* Switches on a Pi's header: the pinout, its settings and manual, and what presses do. */
#include "../../src/platform/input/gpio_panel.h"
#include "store_fixture.h"

#include <ctype.h>

static int switch_named(const char *name)
{
    int index = 0;
    while (index < GPIO_SWITCH_COUNT && strcmp(gpio_switches[index].name, name) != 0)
        index++;
    ck_assert_msg(index < GPIO_SWITCH_COUNT, "there is no switch %s", name);
    return index;
}

static struct gpio_panel wired_panel(const char *left_out)
{
    struct gpio_panel panel = { 0 };
    for (int i = 0; i < GPIO_SWITCH_COUNT; i++) {
        if (strcmp(gpio_switches[i].name, left_out) != 0)
            gpio_panel_add(&panel, i, gpio_switches[i].default_pin, false);
    }
    return panel;
}

static void tap(struct gpio_panel *panel, const char *name, struct keys *keys)
{
    gpio_panel_feed(panel, switch_named(name), true, keys);
    gpio_panel_feed(panel, switch_named(name), false, keys);
}

static unsigned take_buttons(struct keys *keys) /* Player 2's are in the second byte. */
{
    struct controls players[PLAYER_MAX];
    keys_take_controls(keys, players);
    return players[0].buttons | players[1].buttons << BUTTON_COUNT;
}

START_TEST(the_defaults_share_no_line_spare_the_buses_and_fit_one_player_on_26_pins)
{
    /* The ID EEPROM and I2C, the UART, and I2S. */
    unsigned taken = 0xfU | 3U << 14 | 0xfU << 18;
    for (int i = 0; i < GPIO_SWITCH_COUNT; i++) {
        const struct gpio_switch *one = &gpio_switches[i];
        if (i == switch_named("coin2"))
            continue;
        const int line = pi_board_line(PI_40_PINS, one->default_pin);
        ck_assert_msg(line >= 0 && !(taken & 1U << line), "%s is on line %d", one->name, line);
        taken |= 1U << line;
        if (one->player == 0)
            ck_assert_int_ge(pi_board_line(PI_26_PINS_REVISION_1, one->default_pin), 0);
    }
}
END_TEST

START_TEST(the_manual_and_its_diagram_give_the_default_pins)
{
    const struct gpio_switch *one = &gpio_switches[_i];
    const bool is_off = one->default_pin == GPIO_PIN_OFF;
    const char *pin = is_off ? "off" : arena_format(&test_arena, "%d", one->default_pin);
    const char *row = arena_format(&test_arena, "| `%s` | %s |", one->name, pin);
    ck_assert_msg(strstr(source_text("docs/gpio.md"), row), "the manual lacks %s", row);
    if (is_off)
        return;
    char *label =
        (int)one->role < BUTTON_COUNT
            ? arena_format(&test_arena, ">P%d %s<", one->player + 1, pad_role_names[one->role])
            : arena_format(&test_arena, ">%s<", pad_role_names[one->role]);
    for (char *c = label; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    /* After a switch's label come its GPIO number and then its pin's. */
    const char *at = strstr(source_text("docs/pictures/wiring.svg"), label);
    at = at ? strstr(at, ">GPIO ") : NULL;
    const char *line =
        arena_format(&test_arena, ">GPIO %d<", pi_board_line(PI_40_PINS, one->default_pin));
    ck_assert_msg(at && strncmp(at, line, strlen(line)) == 0, "%s: run 'make pictures'", one->name);
}
END_TEST

START_TEST(a_revision_code_says_which_lines_reach_the_header)
{
    static const struct {
        uint32_t code;
        int pin_3, pin_13, pin_31;
    } boards[] = {
        { 0x0002, 0, 21, -1 },  { 0x1000003, 0, 21, -1 }, /* The first B, and one overvolted. */
        { 0x0004, 2, 27, -1 },  { 0x000f, 2, 27, -1 },    /* The second. */
        { 0x0010, 2, 27, 6 },   { 0x900021, 2, 27, 6 },   /* B+ and A+. */
        { 0x9000c1, 2, 27, 6 }, { 0xc03111, 2, 27, 6 },   /* Zero W and 4. */
        { 0xd04170, 2, 27, 6 }, { 0, 2, 27, 6 },          /* 5, and none given. */
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const enum pi_board board = pi_board_of(boards[i].code);
        ck_assert_msg(pi_board_line(board, 3) == boards[i].pin_3 &&
                          pi_board_line(board, 13) == boards[i].pin_13 &&
                          pi_board_line(board, 31) == boards[i].pin_31,
                      "revision %x", (unsigned)boards[i].code);
    }
}
END_TEST

START_TEST(each_setting_moves_the_switch_of_its_name_and_survives_a_rewrite)
{
    state_begin();
    state_write("settings.ini",
                arena_format(&test_arena, "[controls]\ngpio = on\n[gpio]\n%s = 38\n",
                             gpio_switches[_i].name));
    close_without_warning(state_open());
    state_write("settings.ini", state_read("settings.ini.last-good"));
    struct store *store = state_open();
    const struct gpio_config config = settings_gpio_config(store_settings(store));
    ck_assert(config.is_on);
    ck_assert_int_eq(gpio_pin_owner(&config, 38), _i);
    close_without_warning(store);
}
END_TEST

START_TEST(a_pin_that_takes_no_switch_is_a_bad_line)
{
    static const char *const values[] = { "0", "1", "6", "17", "27", "41", "GPIO4", "" };
    for (int i = 0; i < COUNT_OF(values); i++) {
        state_begin();
        state_write("settings.ini",
                    arena_format(&test_arena, "[gpio]\nup1 = %s\ndown1 = OFF\n", values[i]));
        struct store *store = state_open();
        expect_warning(store, "but must be default, off, or a GPIO pin's place");
        const struct gpio_config config = settings_gpio_config(store_settings(store));
        ck_assert_int_eq(gpio_wanted_pin(&config, switch_named("up1")), 7);
        ck_assert_int_eq(gpio_wanted_pin(&config, switch_named("down1")), GPIO_PIN_OFF);
        close_without_warning(store);
    }
}
END_TEST

START_TEST(a_new_settings_file_has_it_off_and_lists_no_pins)
{
    state_begin();
    struct store *store = state_open();
    save_music_volume(store, 1);
    close_without_warning(store);
    EXPECT_TEXT(state_read("settings.ini"), "\ngpio = off\n");
    ck_assert_ptr_null(strstr(state_read("settings.ini"), "[gpio]"));
}
END_TEST

START_TEST(a_pin_goes_to_the_first_setting_that_names_it)
{
    struct gpio_config config = { 0 };
    ck_assert_int_eq(gpio_pin_owner(&config, 22), switch_named("fire1"));
    config.pins[switch_named("coin1")] = config.pins[switch_named("service")] = 22;
    ck_assert_int_eq(gpio_pin_owner(&config, 22), switch_named("coin1"));
}
END_TEST

START_TEST(a_tap_between_two_ticks_presses_one_players_button_once)
{
    struct keys keys = { 0 };
    struct gpio_panel panel = wired_panel("");
    const int player = _i / BUTTON_COUNT;
    tap(&panel, arena_format(&test_arena, "%s%d", pad_role_names[_i % BUTTON_COUNT], player + 1),
        &keys);
    ck_assert_uint_eq(take_buttons(&keys), 1U << _i);
    ck_assert_uint_eq(take_buttons(&keys), 0);
    ck_assert_uint_eq(keys_take_commands(&keys).asked, 0);
}
END_TEST

START_TEST(coins_that_fall_together_both_count)
{
    struct keys keys = { 0 };
    struct gpio_panel panel = wired_panel("");
    gpio_panel_feed(&panel, switch_named("coin1"), true, &keys);
    tap(&panel, "coin2", &keys);
    tap(&panel, "service", &keys);
    const struct commands commands = keys_take_commands(&keys);
    ck_assert(commands.coins == 2 && commands.asked == (COMMAND_COIN | COMMAND_SERVICE));
}
END_TEST

START_TEST(a_switch_closed_at_the_start_is_shown_but_does_nothing_until_it_has_opened)
{
    struct keys keys = { 0 };
    struct gpio_panel panel = wired_panel("");
    gpio_panel_add(&panel, switch_named("coin1"), 21, true);
    gpio_panel_add(&panel, switch_named("up1"), 7, true);
    tap(&panel, "fire1", &keys);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_FIRE);
    ck_assert_int_eq(keys_take_commands(&keys).coins, 0);
    char name[PAD_INPUT_NAME_SIZE];
    pad_input_format(gpio_panel_state(&panel).active[1], name);
    ck_assert_str_eq(name, "PIN21");
    gpio_panel_feed(&panel, switch_named("coin1"), false, &keys);
    tap(&panel, "coin1", &keys);
    ck_assert_int_eq(keys_take_commands(&keys).coins, 1);
}
END_TEST

START_TEST(holding_fire_slows_only_a_player_with_no_slow_button)
{
    struct keys keys = { .bindings.hold_fire_to_slow = HOLD_TO_SLOW_AUTO };
    struct gpio_panel panel = wired_panel("slow1");
    gpio_panel_feed(&panel, switch_named("fire1"), true, &keys);
    gpio_panel_feed(&panel, switch_named("fire2"), true, &keys);
    for (int tick = 0; tick < HOLD_TO_SLOW_TICKS; tick++)
        take_buttons(&keys);
    ck_assert_uint_eq(take_buttons(&keys), BUTTON_FIRE | BUTTON_SLOW | BUTTON_FIRE << BUTTON_COUNT);
}
END_TEST

START_TEST(it_is_a_pad_once_used_and_never_one_to_set_up)
{
    struct keys keys = { 0 };
    struct gpio_panel panel = wired_panel("");
    ck_assert(!gpio_panel_state(&panel).is_pad);
    tap(&panel, "fire2", &keys);
    const struct device_state state = gpio_panel_state(&panel);
    ck_assert(state.is_pad && !state.is_unknown && !state.is_keyboard);
    ck_assert(!state.seats[0] && state.seats[1]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gpio");
    add_test(suite, the_defaults_share_no_line_spare_the_buses_and_fit_one_player_on_26_pins);
    add_loop_test(suite, the_manual_and_its_diagram_give_the_default_pins, GPIO_SWITCH_COUNT);
    add_test(suite, a_revision_code_says_which_lines_reach_the_header);
    add_loop_test(suite, each_setting_moves_the_switch_of_its_name_and_survives_a_rewrite,
                  GPIO_SWITCH_COUNT);
    add_test(suite, a_pin_that_takes_no_switch_is_a_bad_line);
    add_test(suite, a_new_settings_file_has_it_off_and_lists_no_pins);
    add_test(suite, a_pin_goes_to_the_first_setting_that_names_it);
    add_loop_test(suite, a_tap_between_two_ticks_presses_one_players_button_once,
                  PLAYER_MAX * BUTTON_COUNT);
    add_test(suite, coins_that_fall_together_both_count);
    add_test(suite, a_switch_closed_at_the_start_is_shown_but_does_nothing_until_it_has_opened);
    add_test(suite, holding_fire_slows_only_a_player_with_no_slow_button);
    add_test(suite, it_is_a_pad_once_used_and_never_one_to_set_up);
    return suite;
}
