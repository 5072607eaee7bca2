/* Gamepad mappings: SDL's database, the mapping wizard, saved mappings and identical pads. */
#include "pad_fixture.h"

#define ENCODER_GUID "03000000790000000600000010010000"
#define OLDER_GUID "03000000790000000600000007010000"
#define EXPECT_MAP(map, seat, role, text) ck_assert_str_eq(map_text(&(map), seat, role), text)

static struct device_description at_port(enum model model, int port)
{
    struct device_description device = describe_pad(model);
    device.id = (struct input_id){ BUS_USB, 0x79, 0x6, 0x110 };
    snprintf(device.port, sizeof device.port, "usb-1.%d/input0", port);
    return device;
}

static void map_together(const struct device_description devices[], struct pad_mapping mappings[],
                         int count, const struct pad_library *library)
{
    struct pad pads[KEY_SOURCE_MAX];
    for (int i = 0; i < count; i++)
        pads[i] = (struct pad){ &devices[i], &mappings[i] };
    map_pads(pads, count, library);
}

static struct pad_mapping map_alone(struct device_description device,
                                    const struct pad_library *library)
{
    struct pad_mapping mapping = { 0 };
    map_together(&device, &mapping, 1, library);
    return mapping;
}

static void add_line(struct pad_library *library, const char *text)
{
    struct error err;
    EXPECT(pad_library_add_line(library, &test_arena, text, "db", 1, &err), "%s", err.cause);
}

static const struct {
    const char *fields;
    enum pad_role role;
    const char *inputs;
} field_cases[] = {
    { "a:b2", ROLE_FIRE, "BTN_THUMB2" },
    { "a:b12", ROLE_FIRE, "KEY_BACK" }, /* Codes below BTN_JOYSTICK come last. */
    { "a:b13,b:b0", ROLE_FIRE, "" },
    { "b:a2", ROLE_BOMB, "ABS_RZ" },
    { "b:a3", ROLE_BOMB, "ABS_MISC" }, /* The hat between them is no axis. */
    { "lefttrigger:a2~", ROLE_BOMB, "~ABS_RZ" },
    { "x:-a2,y:+a2", ROLE_SLOW, "-ABS_RZ +ABS_RZ" },
    { "start:h0.1", ROLE_START, "-ABS_HAT0Y" },
    { "start:h0.2", ROLE_START, "+ABS_HAT0X" },
    { "start:h0.4", ROLE_START, "+ABS_HAT0Y" },
    { "start:h0.8", ROLE_START, "-ABS_HAT0X" },
    { "lefty:a1~", ROLE_UP, "+ABS_Y -ABS_HAT0Y" },
    { "-leftx:b4,paddle1:b5,hint:x", ROLE_LEFT, "BTN_TOP2 -ABS_X -ABS_HAT0X" },
    { " A : B2 , Platform:Linux,", ROLE_FIRE, "BTN_THUMB2" },
};

START_TEST(a_database_line_counts_buttons_axes_and_hats_as_sdl_does)
{
    struct device_description device = at_port(ENCODER, 1);
    device.has_key[KEY_BACK] = device.has_axis[ABS_RZ] = device.has_axis[ABS_MISC] = true;
    struct pad_library library = { 0 };
    add_line(&library, arena_format(&test_arena, ENCODER_GUID ",Pad,%s", field_cases[_i].fields));
    const struct pad_mapping mapping = map_alone(device, &library);
    ck_assert_int_eq(mapping.origin, MAP_DATABASE);
    EXPECT_MAP(mapping.map, ANY_PLAYER, field_cases[_i].role, field_cases[_i].inputs);
}
END_TEST

START_TEST(the_closest_line_wins_and_of_equals_the_later)
{
    static const char *const lines[][2] = {
        { ENCODER_GUID ",Pad,a:b5,platform:Windows", "BTN_TRIGGER" },
        { "xinput,Any,a:b5", "BTN_TRIGGER" },
        { OLDER_GUID ",Pad,a:b1", "BTN_THUMB" },
        { ENCODER_GUID ",Pad,a:b2", "BTN_THUMB2" },
        { OLDER_GUID ",Pad,a:b1", "BTN_THUMB2" },
        { ENCODER_GUID ",Pad,a:b3", "BTN_TOP" },
        { "03003dbb790000000600000010010000,Pad,a:b4", "BTN_TOP2" },
        { ENCODER_GUID ",Pad,a:b3,crc:1234", "BTN_TOP2" },
    };
    struct device_description device = at_port(ENCODER, 1);
    snprintf(device.name, sizeof device.name, "123456789"); /* CRC-16's check value is bb3d. */
    struct pad_library library = { 0 };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        add_line(&library, lines[i][0]);
        const struct pad_mapping mapping = map_alone(device, &library);
        EXPECT_MAP(mapping.map, ANY_PLAYER, ROLE_FIRE, lines[i][1]);
    }
}
END_TEST

START_TEST(a_gamepads_own_names_beat_a_line_for_another_version)
{
    struct pad_library library = { 0 };
    add_line(&library, OLDER_GUID ",Pad,a:b1");
    ck_assert_int_eq(map_alone(at_port(GAMEPAD, 1), &library).origin, MAP_STANDARD);
}
END_TEST

START_TEST(without_a_vendor_the_name_makes_the_model)
{
    const struct device_description device = { .name = "GPIO Controller 1", .id.bustype = 0x15 };
    const struct pad_identity identity = device_identity(&device);
    ck_assert_str_eq(identity.model, "150000004750494f20436f6e74726f00");
}
END_TEST

static struct mapping_wizard taught(int player, const char *presses)
{
    struct mapping_wizard wizard = { .player = player };
    for (char *rest = arena_format(&test_arena, "%s", presses); rest;) {
        struct pad_input input;
        ck_assert(pad_input_parse(strsep(&rest, " "), &input));
        mapping_wizard_feed(&wizard, input);
    }
    return wizard;
}

START_TEST(a_wizard_refuses_what_is_taken_and_fire_skips_what_is_optional)
{
    const struct mapping_wizard wizard =
        taught(1, "-ABS_Y -ABS_Y ABS_Y +ABS_Y -ABS_X +ABS_X BTN_TOP "
                  "BTN_TOP BTN_BASE BTN_TOP BTN_BASE BTN_BASE2");
    EXPECT_MAP(wizard.map, 1, ROLE_DOWN, "+ABS_Y");
    EXPECT_MAP(wizard.map, 1, ROLE_BOMB, "BTN_BASE");
    EXPECT_MAP(wizard.map, 1, ROLE_SLOW, "");
    EXPECT_MAP(wizard.map, 1, ROLE_START, "BTN_BASE2");
    ck_assert_int_eq(wizard.role, ROLE_BACK);
}
END_TEST

START_TEST(a_press_is_a_move_away_from_rest)
{
    static const struct {
        int rest, value;
        const char *name;
    } moves[] = { { 127, 0, "-ABS_X" },
                  { 127, 255, "+ABS_X" },
                  { 0, 255, "ABS_X" },
                  { 255, 0, "~ABS_X" },
                  { 127, 150, NULL } };
    struct device_description device = at_port(ENCODER, 1);
    device.axes[ABS_X].value = moves[_i].rest;
    struct translator pad = translator_start(&device, 1);
    pad_report(&pad, &(struct keys){ 0 },
               (struct input_event){ .type = EV_ABS, .code = ABS_X, .value = moves[_i].value });
    char name[PAD_INPUT_NAME_SIZE];
    pad_input_format(pad.press, name);
    ck_assert_pstr_eq(pad.has_press ? name : NULL, moves[_i].name);
}
END_TEST

static struct saved_pad set_up(struct device_description device, const struct pad_library *library,
                               int player, const char *presses)
{
    const struct mapping_wizard wizard = taught(player, presses);
    const struct pad_mapping mapping = map_alone(device, library);
    return (struct saved_pad){ mapping.identity,
                               map_from_wizard(&wizard, &device, &mapping, (int[ABS_CNT]){ 0 }) };
}

#define STICK "-ABS_Y +ABS_Y -ABS_X +ABS_X "

START_TEST(a_set_up_beats_the_database_and_keeps_the_other_way_to_steer)
{
    const struct saved_pad saved = set_up(at_port(ENCODER, 1), NULL, 0, STICK "BTN_TOP BTN_BASE");
    struct pad_library library = { .saved = &saved, .saved_count = 1 };
    add_line(&library, ENCODER_GUID ",Pad,a:b2");
    const struct pad_mapping mapping = map_alone(at_port(ENCODER, 1), &library);
    EXPECT_MAP(mapping.map, 0, ROLE_FIRE, "BTN_TOP");
    EXPECT_MAP(mapping.map, 0, ROLE_UP, "-ABS_Y -ABS_HAT0Y");
    EXPECT_MAP(mapping.map, 0, ROLE_START, "");
}
END_TEST

START_TEST(one_board_can_hold_both_players)
{
    struct device_description board = at_port(ENCODER, 1);
    board.has_axis[ABS_Z] = board.has_axis[ABS_RZ] = true;
    const struct saved_pad first = set_up(board, NULL, 0, STICK "BTN_TOP BTN_BASE");
    const struct saved_pad both =
        set_up(board, &(struct pad_library){ .saved = &first, .saved_count = 1 }, 1,
               "-ABS_RZ +ABS_RZ -ABS_Z +ABS_Z BTN_BASE5 BTN_BASE6");
    EXPECT_MAP(both.map, 0, ROLE_FIRE, "BTN_TOP");
    EXPECT_MAP(both.map, 1, ROLE_FIRE, "BTN_BASE5");
    EXPECT_MAP(both.map, 1, ROLE_LEFT, "-ABS_Z");
}
END_TEST

START_TEST(twins_take_players_by_port_and_one_left_alone_keeps_its_own)
{
    const struct device_description twins[] = { at_port(ENCODER, 10), at_port(ENCODER, 9) };
    struct pad_mapping mappings[2] = { 0 };
    map_together(twins, mappings, 2, NULL);
    EXPECT_MAP(mappings[0].map, 1, ROLE_FIRE, "BTN_TRIGGER");
    EXPECT_MAP(mappings[1].map, 0, ROLE_FIRE, "BTN_TRIGGER");
    map_together(twins, mappings, 1, NULL);
    EXPECT_MAP(mappings[0].map, 1, ROLE_FIRE, "BTN_TRIGGER");
}
END_TEST

START_TEST(a_set_up_follows_the_port_or_else_a_serial_that_is_its_own)
{
    const bool has_serials = _i;
    struct device_description twins[] = { at_port(ENCODER, 1), at_port(ENCODER, 2) };
    struct saved_pad saved[2];
    for (int i = 0; i < 2; i++) {
        snprintf(twins[i].serial, sizeof twins[i].serial, "%d", has_serials * i);
        saved[i] = set_up(twins[i], NULL, i, i ? STICK "BTN_BASE" : STICK "BTN_TOP");
    }
    for (int i = 0; i < 2; i++) /* The plugs are swapped. */
        memcpy(twins[i].port, saved[1 - i].identity.port, sizeof twins[i].port);
    struct pad_mapping mappings[2] = { 0 };
    map_together(twins, mappings, 2, &(struct pad_library){ .saved = saved, .saved_count = 2 });
    EXPECT_MAP(mappings[!has_serials].map, 0, ROLE_FIRE, "BTN_TOP");
    EXPECT_MAP(mappings[has_serials].map, 1, ROLE_FIRE, "BTN_BASE");
}
END_TEST

START_TEST(in_another_port_a_set_up_is_borrowed_as_a_guess)
{
    const struct saved_pad saved = set_up(at_port(ENCODER, 1), NULL, 1, STICK "BTN_TOP");
    const struct device_description moved = at_port(ENCODER, 3);
    const struct pad_mapping mapping =
        map_alone(moved, &(struct pad_library){ .saved = &saved, .saved_count = 1 });
    EXPECT_MAP(mapping.map, ANY_PLAYER, ROLE_FIRE, "BTN_TOP");
    ck_assert(mapping_is_a_guess(&mapping, &moved));
}
END_TEST

START_TEST(a_layout_that_cannot_steer_or_pause_is_a_guess_whatever_its_source)
{
    struct device_description device = at_port(GAMEPAD, 1);
    struct pad_library library = { 0 };
    if (_i == 1)
        device.has_key[BTN_START] = device.has_key[BTN_SELECT] = false;
    if (_i == 2)
        device.has_axis[ABS_Y] = device.has_axis[ABS_HAT0Y] = device.has_key[BTN_DPAD_UP] = false;
    if (_i == 3)
        add_line(&library, ENCODER_GUID ",Pad,a:b0,b:b1");
    const struct pad_mapping mapping = map_alone(device, &library);
    ck_assert_int_eq(mapping_is_a_guess(&mapping, &device), _i > 0);
}
END_TEST

/* iBuffalo's SNES pad, whose back and start no guess would find. */
START_TEST(the_built_in_database_comes_after_the_users_and_spares_encoders)
{
    struct device_description device = at_port(ENCODER, 1);
    ck_assert_int_eq(map_alone(device, NULL).origin, MAP_GUESSED);
    device.id = (struct input_id){ BUS_USB, 0x16c0, 0x5e1, 0x110 };
    ck_assert_int_eq(map_alone(device, NULL).origin, MAP_GUESSED);

    device.id = (struct input_id){ BUS_USB, 0x583, 0x2060, 0x110 };
    struct pad_mapping mapping = map_alone(device, NULL);
    ck_assert(mapping.origin == MAP_PACKAGED && !mapping_is_a_guess(&mapping, &device));
    EXPECT_MAP(mapping.map, ANY_PLAYER, ROLE_START, "BTN_BASE2");
    EXPECT_MAP(mapping.map, ANY_PLAYER, ROLE_FIRE, "BTN_THUMB"); /* The bottom one, labelled B. */
    struct pad_library library = { 0 };
    add_line(&library, "03000000830500006020000010010000,Mine,start:b3");
    mapping = map_alone(device, &library);
    EXPECT_MAP(mapping.map, ANY_PLAYER, ROLE_START, "BTN_TOP");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("pad maps");
    add_loop_test(suite, a_database_line_counts_buttons_axes_and_hats_as_sdl_does,
                  COUNT_OF(field_cases));
    add_test(suite, the_closest_line_wins_and_of_equals_the_later);
    add_test(suite, a_gamepads_own_names_beat_a_line_for_another_version);
    add_test(suite, without_a_vendor_the_name_makes_the_model);
    add_test(suite, a_wizard_refuses_what_is_taken_and_fire_skips_what_is_optional);
    add_loop_test(suite, a_press_is_a_move_away_from_rest, 5);
    add_test(suite, a_set_up_beats_the_database_and_keeps_the_other_way_to_steer);
    add_test(suite, one_board_can_hold_both_players);
    add_test(suite, twins_take_players_by_port_and_one_left_alone_keeps_its_own);
    add_loop_test(suite, a_set_up_follows_the_port_or_else_a_serial_that_is_its_own, 2);
    add_test(suite, in_another_port_a_set_up_is_borrowed_as_a_guess);
    add_loop_test(suite, a_layout_that_cannot_steer_or_pause_is_a_guess_whatever_its_source, 4);
    add_test(suite, the_built_in_database_comes_after_the_users_and_spares_encoders);
    return suite;
}
