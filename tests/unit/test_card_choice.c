/* The choice of device, connector, mode and format, on fake DRM devices. */
#include "../doubles/card_fixture.h"

#include <drm_fourcc.h>
#include <unistd.h>

static const struct screen_config any = { 0 };

static struct fake_port unplugged(void)
{
    struct fake_port port = fake_hdmi(640, 480, 60);
    port.status = DRM_MODE_DISCONNECTED;
    return port;
}

static struct fake_port composite(void)
{
    return (struct fake_port){ .type = DRM_MODE_CONNECTOR_Composite,
                               .status = DRM_MODE_UNKNOWNCONNECTION,
                               .modes = { fake_mode(720, 240, 60) } };
}

static void expect_choice(struct screen_config config, struct fake_card *card, int port,
                          const char *place)
{
    const int descriptors = count_descriptors();
    struct display *display = open_and_show(config);
    EXPECT_TEXT(display->place, place);
    ck_assert_int_eq(count_descriptors(), descriptors + 1);
    expect_working(display, card, port);
    display_close(display);
    ck_assert_int_eq(count_descriptors(), descriptors);
    ck_assert_uint_eq(fake_memory_in_use(card), 0);
}

START_TEST(the_card_with_a_screen_is_found_whatever_its_number)
{
    static const char *const nodes[] = { "dri/card1", "dri/card2", "dri/card10" };
    plug_in_card(nodes[_i], (struct fake_card){ .driver = "v3d", .is_render_only = true });
    plug_in_card(nodes[(_i + 1) % 3], (struct fake_card){ .ports = { unplugged() } });
    struct fake_card *card =
        plug_in_card(nodes[(_i + 2) % 3],
                     (struct fake_card){ .ports = { unplugged(), fake_hdmi(640, 480, 60) } });
    expect_choice(any, card, 1, "HDMI-A-2 640x480@60 XRGB8888");
}
END_TEST

START_TEST(a_card_is_named_by_path_link_node_or_driver)
{
    plug_in_card("dri/card0", (struct fake_card){ 0 });
    struct fake_card *card = plug_in_card("dri/card1", (struct fake_card){ .driver = "vc4" });
    const char *link = arena_format(&test_arena, "%s/by-path", fake_folder());
    ck_assert_int_eq(symlink(card->path, link), 0);
    const char *const names[] = { card->path, link, "card1", "VC4" };
    for (int i = 0; i < COUNT_OF(names); i++)
        expect_choice((struct screen_config){ .card = names[i] }, card, 0, "card1");
    expect_refusal((struct screen_config){ .card = "i915" }, "no card is called 'i915'");
}
END_TEST

START_TEST(a_connector_is_named_as_the_kernel_names_it)
{
    plug_in_card("dri/card0", (struct fake_card){ 0 });
    struct fake_card *card = plug_in_card(
        "dri/card1", (struct fake_card){ .ports = { fake_hdmi(640, 480, 60),
                                                    fake_hdmi(800, 600, 60), unplugged() } });
    expect_choice((struct screen_config){ .connector = "hdmi-a-2" }, card, 1, "HDMI-A-2 800x600");
    expect_refusal((struct screen_config){ .connector = "HDMI-A-3" },
                   "no screen is connected to HDMI-A-3");
    expect_refusal((struct screen_config){ .connector = "DP-1", .wait_policy = WAIT_FOR_CABLE },
                   "no connector is called 'DP-1'");
}
END_TEST

START_TEST(composite_is_the_second_choice_and_is_4_3)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .ports = { composite(), unplugged() } });
    struct display *display = open_and_show(any);
    EXPECT_TEXT(display->place, "Composite-1 720x240@60");
    ck_assert_int_eq(display_scaling_options(display).aspect, ASPECT_4_3);
    card->ports[1].status = DRM_MODE_CONNECTED;
    display_rescan(display);
    serve_for(display, 100);
    expect_working(display, card, 1);
    display_close(display);
}
END_TEST

START_TEST(an_unlit_connector_gets_a_crtc_that_its_encoder_allows)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    card->ports[0].possible_crtcs = 2;
    expect_choice(any, card, 0, "HDMI-A-1");
}
END_TEST

START_TEST(a_crtc_is_taken_from_another_screen_only_if_there_is_no_other)
{
    struct fake_card *card = plug_in_card(
        "dri/card0",
        (struct fake_card){ .ports = { fake_hdmi(640, 480, 60), fake_hdmi(800, 600, 60) } });
    fake_light_up(card, card->ports[0].modes[0]);
    card->ports[1].possible_crtcs = _i ? 2 : 3;
    struct display *display = open_and_show((struct screen_config){ .connector = "HDMI-A-2" });
    EXPECT_TEXT(display->name, "atomic");
    ck_assert_int_eq(*fake_value(card->state.ports[0], "CRTC_ID") == 0, _i);
    expect_working(display, card, 1);
    display_close(display);
}
END_TEST

START_TEST(the_consoles_mode_is_kept_and_its_picture_given_back)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    card->ports[0].modes[0].type = DRM_MODE_TYPE_PREFERRED;
    card->ports[0].modes[1] = fake_mode(320, 240, 60);
    fake_light_up(card, card->ports[0].modes[1]);
    const uint64_t console = *fake_value(card->state.planes[1], "FB_ID");
    expect_choice(any, card, 0, "320x240@60");
    expect_choice((struct screen_config){ .mode.size = { 640, 480 } }, card, 0, "640x480@60");
    ck_assert_uint_eq(*fake_value(card->state.planes[1], "FB_ID"), console);
    ck_assert_int_eq(card->state.modes[1].hdisplay, 320);
    expect_refusal((struct screen_config){ .mode = { { 640, 480 }, 75000, false } },
                   "HDMI-A-1 has no 640x480@75 mode; its best is 320x240@60");
}
END_TEST

START_TEST(a_refused_mode_gives_way_to_the_next)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i, .fastest_clock = 40000 });
    card->ports[0].modes[1] = fake_mode(1280, 720, 60);
    expect_choice(any, card, 0, "640x480@60 XRGB8888");
    expect_refusal((struct screen_config){ .mode.size = { 1280, 720 } },
                   "refuses 1280x720@60 in XRGB8888");
}
END_TEST

START_TEST(the_legacy_calls_serve_where_atomic_is_missing_or_broken)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i, .refuses_atomic = !_i });
    struct display *display = open_and_show(any);
    ck_assert_str_eq(display->name, "drm fake legacy");
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(sixteen_bits_are_used_where_preferred_needed_or_asked_for)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ .preferred_depth = 16 });
    expect_choice(any, card, 0, "RGB565");
    expect_choice((struct screen_config){ .depth = DEPTH_32 }, card, 0, "XRGB8888");
    card->preferred_depth = 0;
    expect_choice(any, card, 0, "XRGB8888");
    expect_choice((struct screen_config){ .depth = DEPTH_16 }, card, 0, "RGB565");
    card->only_format = DRM_FORMAT_RGB565;
    expect_choice(any, card, 0, "RGB565");
    expect_refusal((struct screen_config){ .depth = DEPTH_32 }, "try another --mode or --depth");
}
END_TEST

START_TEST(short_of_memory_it_takes_fewer_buffers_then_a_smaller_mode)
{
    const size_t one = (size_t)(640 * 4 + 128) * 480;
    struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .memory = 2 * one, .only_format = DRM_FORMAT_XRGB8888 });
    card->ports[0].modes[1] = fake_mode(320, 240, 60);
    expect_choice(any, card, 0, "640x480");
    ck_assert_int_eq(card->dirties, 0);
    card->memory = one;
    expect_choice(any, card, 0, "640x480");
    ck_assert_int_eq(card->dirties, 3);
    card->memory = one - 1;
    expect_choice(any, card, 0, "320x240");
    card->memory = 1;
    expect_refusal(any, "cma=");
}
END_TEST

START_TEST(the_smallest_and_largest_screens_work)
{
    static const struct size sizes[] = { { 320, 240 }, { 1366, 768 }, { 3840, 2160 } };
    struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .ports = { fake_hdmi(sizes[_i].w, sizes[_i].h, 60) } });
    struct display *display = open_and_show(any);
    const struct image image = present_noise(display);
    serve_for(display, 20);
    expect_shown(card, 0, image);
    display_close(display);
}
END_TEST

START_TEST(the_panels_hint_turns_the_picture_unless_the_user_says)
{
    static const char *const hints[] = { "Normal", "Right Side Up", "Upside Down", "Left Side Up" };
    plug_in_card("dri/card0", (struct fake_card){ 0 })->ports[0].orientation = hints[_i];
    struct display *display = open_and_show(any);
    ck_assert_int_eq(display_scaling_options(display).rotation, ROTATION_0 + _i);
    display->scaling_options.rotation = ROTATION_180;
    present_noise(display);
    ck_assert_int_eq(display_scaling_options(display).rotation, ROTATION_180);
    display_close(display);
}
END_TEST

START_TEST(what_the_last_master_left_is_cleared)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    fake_light_up(card, card->ports[0].modes[0]);
    uint64_t *overlay = fake_value(card->state.planes[2], "CRTC_ID"),
             *rotation = fake_value(card->state.planes[1], "rotation");
    *overlay = *fake_value(card->state.planes[1], "CRTC_ID");
    *rotation = DRM_MODE_ROTATE_180;
    struct display *display = open_and_show(any);
    ck_assert(*overlay == 0 && *rotation == DRM_MODE_ROTATE_0);
    display_close(display);
}
END_TEST

START_TEST(a_card_in_use_is_not_dodged_by_another_card_or_by_fbdev)
{
    plug_in_card("dri/card0", (struct fake_card){ .is_held = true });
    struct fake_card *second = plug_in_card("dri/card1", (struct fake_card){ 0 });
    plug_in_fbdev("fb0", (struct size){ 640, 480 }, FORMAT_RGB565);
    expect_refusal((struct screen_config){ .wait_policy = WAIT_FOR_CABLE }, "owns");
    expect_choice((struct screen_config){ .card = "card1" }, second, 0, "card1");
}
END_TEST

START_TEST(fbdev_is_drawn_as_it_describes_itself)
{
    const struct pixel_format formats[] = { FORMAT_RGB565,
                                            FORMAT_XRGB8888,
                                            { 2, { 10, 5 }, { 5, 5 }, { 0, 5 } },
                                            { 3, { 16, 8 }, { 8, 8 }, { 0, 8 } },
                                            { 4, { 0, 8 }, { 8, 8 }, { 16, 8 } } };
    plug_in_card("dri/card0", (struct fake_card){ .is_render_only = true });
    struct fake_card *fbdev = plug_in_fbdev("fb1", (struct size){ 500, 360 }, formats[_i]);
    expect_choice(any, fbdev, 0, "fb1 500x360");
    ck_assert_int_eq(fbdev->pans, 3);
    expect_shown(fbdev, 0, plain_image((struct size){ 1, 1 }, OPAQUE_BLACK));
}
END_TEST

START_TEST(fbdev_says_what_it_cannot_do)
{
    expect_refusal((struct screen_config){ .interface = SCREEN_FBDEV }, "no framebuffer device");
    struct fake_card *fbdev = plug_in_fbdev("fb0", (struct size){ 640, 480 }, FORMAT_RGB565);
    expect_refusal((struct screen_config){ .interface = SCREEN_DRM }, "no display card");
    expect_refusal((struct screen_config){ .mode.size = { 800, 600 } }, "is 640x480");
    struct display *first = open_and_show(any);
    expect_refusal(any, "owns");
    display_close(first);
    fbdev->fixed.smem_len /= 2;
    expect_refusal(any, "cannot draw on");
    fbdev->fixed.smem_len *= 2;
    fbdev->fixed.visual = FB_VISUAL_PSEUDOCOLOR;
    expect_refusal(any, "needs true colour");
}
END_TEST

START_TEST(a_probe_lists_all_and_changes_nothing)
{
    plug_in_card("dri/card0", (struct fake_card){ .driver = "v3d", .is_render_only = true });
    struct fake_card *card = plug_in_card(
        "dri/card1", (struct fake_card){ .is_held = true, .ports = { unplugged(), composite() } });
    plug_in_fbdev("fb0", (struct size){ 640, 480 }, FORMAT_RGB565);
    const int descriptors = count_descriptors();
    const struct screen_probe probe =
        screens_probe(&test_arena, &(struct screen_config){ .folder = fake_folder() });
    ck_assert_int_eq(probe.count, 3);
    ck_assert_str_eq(probe.cards[0].kind, "render-only");
    ck_assert(probe.cards[1].is_held && probe.cards[1].connector_count == 2);
    ck_assert_str_eq(probe.cards[1].connectors[0].status, "disconnected");
    ck_assert_int_eq(probe.cards[1].connectors[1].modes[0].size.h, 240);
    ck_assert_str_eq(probe.cards[2].driver, "fakefb");
    ck_assert(card->modesets == 0 && count_descriptors() == descriptors);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card choice");
    add_loop_test(suite, the_card_with_a_screen_is_found_whatever_its_number, 3);
    add_test(suite, a_card_is_named_by_path_link_node_or_driver);
    add_test(suite, a_connector_is_named_as_the_kernel_names_it);
    add_test(suite, composite_is_the_second_choice_and_is_4_3);
    add_test(suite, an_unlit_connector_gets_a_crtc_that_its_encoder_allows);
    add_loop_test(suite, a_crtc_is_taken_from_another_screen_only_if_there_is_no_other, 2);
    add_test(suite, the_consoles_mode_is_kept_and_its_picture_given_back);
    add_loop_test(suite, a_refused_mode_gives_way_to_the_next, 2);
    add_loop_test(suite, the_legacy_calls_serve_where_atomic_is_missing_or_broken, 2);
    add_test(suite, sixteen_bits_are_used_where_preferred_needed_or_asked_for);
    add_test(suite, short_of_memory_it_takes_fewer_buffers_then_a_smaller_mode);
    add_loop_test(suite, the_smallest_and_largest_screens_work, 3);
    add_loop_test(suite, the_panels_hint_turns_the_picture_unless_the_user_says, 4);
    add_test(suite, what_the_last_master_left_is_cleared);
    add_test(suite, a_card_in_use_is_not_dodged_by_another_card_or_by_fbdev);
    add_loop_test(suite, fbdev_is_drawn_as_it_describes_itself, 5);
    add_test(suite, fbdev_says_what_it_cannot_do);
    add_test(suite, a_probe_lists_all_and_changes_nothing);
    return suite;
}
