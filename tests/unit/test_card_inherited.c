/* What the console and the last DRM master leave on a screen: rotation and colour. */
#include "../doubles/card_fixture.h"

static const struct screen_config any = { 0 };

#define FBCON_ROTATE "/sys/class/graphics/fbcon/rotate"

static const struct {
    const char *command_line, *fbcon, *orientation;
    bool plane_turns_over;
    enum rotation rotation;
    enum rotation_source source;
} rotations[] = {
    { "video=HDMI-A-1:640x480@60,rotate=180", "0", NULL, true, ROTATION_180,
      ROTATED_BY_VIDEO_OPTION },
    { "video=HDMI-A-1:640x480,rotate=180", "2", NULL, false, ROTATION_180,
      ROTATED_BY_VIDEO_OPTION },
    { "quiet video=640x480,rotate=90", "3", NULL, true, ROTATION_270, ROTATED_BY_VIDEO_OPTION },
    { "video=HDMI-A-1:640x480,rotate=270 video=PAL,rotate=90", "", NULL, true, ROTATION_90,
      ROTATED_BY_VIDEO_OPTION },
    { "video=HDMI-A-1:640x480,rotate=270", "0", "Right Side Up", true, ROTATION_180,
      ROTATED_BY_VIDEO_OPTION },
    { "video=HDMI-A-1:640x480,rotate=180", "0", "Upside Down", true, ROTATION_0,
      ROTATED_BY_VIDEO_OPTION },
    { "video=HDMI-A-11:640x480,rotate=90 -- fbcon=rotate:1", "0", NULL, true, ROTATION_0,
      ROTATED_BY_PANEL },
    { "video=HDMI-A-1:rotate=90", "0", NULL, true, ROTATION_0, ROTATED_BY_PANEL },
    { "", "1", "Right Side Up", true, ROTATION_90, ROTATED_BY_PANEL },
    { "fbcon=rotate:1", "1", "Right Side Up", true, ROTATION_90, ROTATED_BY_PANEL },
    { "fbcon=rotate:0", "0", "Right Side Up", true, ROTATION_0, ROTATED_BY_FBCON },
    { "fbcon=font:VGA8x8,rotate:3", "0", NULL, true, ROTATION_270, ROTATED_BY_FBCON },
    { "fbcon=rotate:3", "1", NULL, true, ROTATION_90, ROTATED_BY_FBCON },
    { "fbcon=rotate:7", "0", NULL, true, ROTATION_0, ROTATED_BY_PANEL },
    { "", "2", NULL, true, ROTATION_180, ROTATED_BY_FBCON },
    { "fbcon=rotate:1", "1", "Upside Down", true, ROTATION_270, ROTATED_BY_FBCON },
    { "fbcon=rotate:1", "1", "Upside Down", false, ROTATION_90, ROTATED_BY_FBCON },
};

START_TEST(the_picture_is_the_same_way_up_as_the_console)
{
    struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .plane_turns_over = rotations[_i].plane_turns_over });
    card->ports[0].orientation = rotations[_i].orientation;
    fake_kernel_file("/proc/cmdline", rotations[_i].command_line);
    fake_kernel_file(FBCON_ROTATE, rotations[_i].fbcon);
    struct display *display = open_and_show(any);
    ck_assert_int_eq(display_scaling_options(display).rotation, rotations[_i].rotation);
    ck_assert_int_eq(display->notes.rotation_source, rotations[_i].source);
    display->scaling_options.rotation = ROTATION_0;
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(a_monitor_does_not_take_the_rotation_that_fbcon_has_from_a_panel)
{
    plug_in_card(_i ? "dri/card0" : "dri/card2", (struct fake_card){ 0 })->ports[0].orientation =
        "Left Side Up";
    plug_in_card("dri/card1", (struct fake_card){ 0 });
    fake_kernel_file(FBCON_ROTATE, "3");
    struct display *display = open_and_show((struct screen_config){ .card = "card1" });
    ck_assert_int_eq(display->rotation, ROTATION_0);
    display_close(display);
}
END_TEST

START_TEST(fbdev_follows_fbcon_if_the_console_is_on_it)
{
    plug_in_fbdev("fb1", (struct size){ 320, 240 }, FORMAT_RGB565)->console_fbdev = (uint32_t)_i;
    fake_kernel_file(FBCON_ROTATE, "1");
    struct display *display = open_and_show(any);
    ck_assert_int_eq(display->rotation, _i == 1 ? ROTATION_90 : ROTATION_0);
    display_close(display);
}
END_TEST

START_TEST(the_planes_rotation_and_filter_are_reset_and_put_back)
{
    struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .lacks_atomic = _i, .scales = true, .has_filter = true });
    fake_light_up(card, card->ports[0].modes[0]);
    uint64_t *rotation = fake_value(card->state.planes[1], "rotation"),
             *filter = fake_value(card->state.planes[1], "SCALING_FILTER");
    *rotation = DRM_MODE_ROTATE_180 | DRM_MODE_REFLECT_X;
    struct display *display = open_and_show(any);
    expect_working(display, card, 0);
    ck_assert(*rotation == DRM_MODE_ROTATE_0 && *filter == !_i);
    display_close(display);
    ck_assert(*rotation == (DRM_MODE_ROTATE_180 | DRM_MODE_REFLECT_X) && *filter == 0);
}
END_TEST

enum { BLOB_COUNT = 4, COLOUR_COUNT = 6 };

static uint64_t *colour_value(struct fake_card *card, int index)
{
    static const char *const names[COLOUR_COUNT] = { "GAMMA_LUT",  "DEGAMMA_LUT",
                                                     "CTM",        "HDR_OUTPUT_METADATA",
                                                     "Colorspace", "VRR_ENABLED" };
    return fake_value(index == 3 || index == 4 ? card->state.ports[0] : card->state.crtcs[1],
                      names[index]);
}

static const uint16_t tints[BLOB_COUNT][36] = { { 9000 }, { 8000 }, { 7000 }, { 6000 } };

static struct fake_card *plug_in_tinted_card(bool lacks_atomic)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = lacks_atomic,
                                                      .has_colour = true,
                                                      .has_legacy_gamma = true });
    fake_light_up(card, card->ports[0].modes[0]);
    for (int i = 0; i < COLOUR_COUNT; i++)
        *colour_value(card, i) =
            i < BLOB_COUNT ? fake_leave_blob(card, tints[i], sizeof tints[i]) : 1;
    return card;
}

static void expect_tinted(struct fake_card *card)
{
    for (int i = 0; i < BLOB_COUNT; i++) {
        const struct fake_blob *blob = fake_blob(card, *colour_value(card, i));
        EXPECT(blob && blob->length == sizeof tints[i], "blob %d is lost", i);
        ck_assert_mem_eq(blob->data, tints[i], sizeof tints[i]);
    }
    for (int i = BLOB_COUNT; i < COLOUR_COUNT; i++)
        ck_assert_uint_eq(*colour_value(card, i), 1);
}

START_TEST(colour_is_neutral_in_play_and_put_back_on_a_switch_and_at_the_end)
{
    struct fake_card *card = plug_in_tinted_card(_i);
    struct display *display = open_and_show(any);
    for (int is_last = 0; is_last <= 1; is_last++) {
        ck_assert(display_resume(display, &(struct error){ "" }));
        ck_assert_str_eq(
            display->notes.inherited_colour,
            "GAMMA_LUT, DEGAMMA_LUT, CTM, Colorspace, HDR_OUTPUT_METADATA, VRR_ENABLED");
        for (int i = 0; i < COLOUR_COUNT; i++)
            ck_assert_uint_eq(*colour_value(card, i), 0);
        (is_last ? display_close : display_suspend)(display);
        expect_tinted(card);
    }
}
END_TEST

START_TEST(a_driver_that_refuses_one_neutral_value_takes_the_rest_and_plays)
{
    struct fake_card *card = plug_in_tinted_card(false);
    card->refused_property = "GAMMA_LUT";
    struct display *display = open_and_show(any);
    expect_working(display, card, 0);
    for (int i = 0; i < COLOUR_COUNT; i++)
        ck_assert_int_eq(*colour_value(card, i) != 0, i == 0);
    display_close(display);
    expect_tinted(card);
}
END_TEST

START_TEST(a_screen_that_is_opened_but_not_shown_is_left_alone)
{
    struct fake_card *card = plug_in_tinted_card(false);
    struct display *display = display_open_screen(
        &(struct screen_config){ .folder = fake_folder() }, simd_best(), &(struct error){ "" });
    EXPECT_TEXT(display->notes.inherited_colour, "GAMMA_LUT");
    display_close(display);
    ck_assert_int_eq(card->properties_set, 0);
}
END_TEST

START_TEST(tables_that_change_nothing_are_left_alone)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .has_colour = _i, .has_legacy_gamma = true });
    fake_light_up(card, card->ports[0].modes[0]);
    struct drm_color_lut lut[FAKE_GAMMA_SIZE];
    for (int i = 0; i < FAKE_GAMMA_SIZE; i++) {
        const uint16_t level = (uint16_t)(i << 8); /* The kernel's own default. */
        card->gamma[0][i] = card->gamma[1][i] = card->gamma[2][i] = level;
        lut[i] = (struct drm_color_lut){ level, level, level, 0 };
    }
    const uint64_t one = UINT64_C(1) << 32, identity[] = { one, 0, 0, 0, one, 0, 0, 0, one };
    *colour_value(card, 0) = fake_leave_blob(card, lut, sizeof lut);
    *colour_value(card, 2) = fake_leave_blob(card, identity, sizeof identity);
    struct display *display = open_and_show(any);
    ck_assert_str_eq(display->notes.inherited_colour, "");
    display_close(display);
    ck_assert_int_eq(card->properties_set, 0);
}
END_TEST

START_TEST(a_legacy_gamma_ramp_is_made_linear_and_put_back)
{
    struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .lacks_atomic = true, .has_legacy_gamma = true });
    for (int i = 0; i < 3 * FAKE_GAMMA_SIZE; i++)
        card->gamma[i % 3][i / 3] = (uint16_t)(i / 3 * (257 - 50 * (i % 3)));
    const struct fake_card before = *card;
    struct display *display = open_and_show(any);
    ck_assert_str_eq(display->notes.inherited_colour, "gamma ramp");
    for (int i = 0; i < 3 * FAKE_GAMMA_SIZE; i++)
        EXPECT(card->gamma[i % 3][i / 3] == i / 3 * 257, "level %d", i / 3);
    display_close(display);
    ck_assert_mem_eq(card->gamma, before.gamma, sizeof before.gamma);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card inherited");
    add_loop_test(suite, the_picture_is_the_same_way_up_as_the_console, COUNT_OF(rotations));
    add_loop_test(suite, a_monitor_does_not_take_the_rotation_that_fbcon_has_from_a_panel, 2);
    add_loop_test(suite, fbdev_follows_fbcon_if_the_console_is_on_it, 2);
    add_loop_test(suite, the_planes_rotation_and_filter_are_reset_and_put_back, 2);
    add_loop_test(suite, colour_is_neutral_in_play_and_put_back_on_a_switch_and_at_the_end, 2);
    add_test(suite, a_driver_that_refuses_one_neutral_value_takes_the_rest_and_plays);
    add_test(suite, a_screen_that_is_opened_but_not_shown_is_left_alone);
    add_loop_test(suite, tables_that_change_nothing_are_left_alone, 2);
    add_test(suite, a_legacy_gamma_ramp_is_made_linear_and_put_back);
    return suite;
}
