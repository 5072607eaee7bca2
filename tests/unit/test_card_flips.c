/* Failed page flips and plane scaling, on fake DRM devices. */
#include "../doubles/card_fixture.h"

static const struct screen_config any = { 0 };

START_TEST(the_buffer_on_screen_is_never_drawn_in)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i });
    struct display *display = open_and_show(any);
    const int probes = card->probes;
    const struct image first = present_noise(display);
    serve_for(display, 17);
    const struct image second = present_noise(display);
    ck_assert(display->is_flipping && display->can_queue);
    const struct image third = present_noise(display);
    expect_shown(card, 0, first);
    while (card->flips < 3)
        serve_for(display, 1);
    expect_shown(card, 0, second);
    serve_for(display, 18);
    expect_shown(card, 0, third);
    ck_assert(card->modesets == 1 && card->dirties == 0 && card->probes == probes);
    display_close(display);
}
END_TEST

START_TEST(a_refused_picture_is_kept_and_tried_again)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i, .busy_answers = 5 });
    struct display *display = open_and_show(any);
    const struct image image = present_noise(display);
    ck_assert(!display->is_flipping);
    serve_for(display, 50);
    expect_shown(card, 0, image);
    ck_assert_int_eq(card->modesets, 1);
    display_close(display);
}
END_TEST

START_TEST(a_lost_event_costs_no_modeset)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ .lost_events = 1 });
    struct display *display = open_and_show(any);
    present_noise(display);
    serve_for(display, 41);
    ck_assert(!display->is_flipping);
    serve_for(display, 5000);
    expect_working(display, card, 0);
    ck_assert_int_eq(card->modesets, 1);
    display_close(display);
}
END_TEST

START_TEST(a_late_event_does_not_pass_for_the_next_flips)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_vblank = true, .flip_ms = 45 });
    struct display *display = open_and_show(any);
    present_noise(display);
    serve_for(display, 41);
    fake_pass_time(10 * NS_PER_MS);
    present_noise(display);
    serve_for(display, 5);
    ck_assert(card->flips == 2 && display->is_flipping);
    display_close(display);
}
END_TEST

START_TEST(a_stall_is_ended_by_a_modeset_and_the_picture_asked_for_again)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    struct display *display = open_and_show(any);
    card->is_stalled = true;
    present_noise(display);
    serve_for(display, 41);
    present_noise(display);
    serve_for(display, 1100);
    ck_assert(card->modesets == 2 && display->is_blank);
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(a_driver_that_cannot_flip_is_drawn_in_place)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = true, .lacks_flips = true });
    struct display *display = open_and_show(any);
    do
        present_noise(display);
    while (display->is_blank && card->modesets < 9);
    expect_working(display, card, 0);
    ck_assert_str_eq(display->name, "drm fake legacy single-buffered");
    ck_assert_int_eq(card->dirties, 4);
    display_close(display);
}
END_TEST

START_TEST(interrupted_calls_are_made_again)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .interruptions = 99999 });
    struct display *display = open_and_show(any);
    expect_working(display, card, 0);
    ck_assert_str_eq(display->name, "drm fake atomic");
    ck_assert_int_eq(card->modesets, 1);
    display_close(display);
}
END_TEST

START_TEST(events_say_whether_there_is_a_vblank_and_a_zero_stamp_is_not_believed)
{
    plug_in_card("dri/card0", (struct fake_card){ .lacks_vblank = _i, .has_zero_stamps = true });
    struct display *display = open_and_show(any);
    const int64_t before_ns = fake_now_ns();
    present_noise(display);
    serve_for(display, 20);
    ck_assert_int_ge(display->last_flip.time_ns, before_ns);
    ck_assert_int_eq(display->last_flip.is_on_vblank, !_i);
    display_close(display);
}
END_TEST

static uint64_t plane_value(struct fake_card *card, const char *name)
{
    return *fake_value(card->state.planes[0], name);
}

START_TEST(the_plane_scales_if_it_can_stay_sharp_or_is_told_to)
{
    const enum plane_scaling config = (enum plane_scaling)(_i / 4);
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .ports = { fake_hdmi(800, 480, 60) },
                                                      .scales = _i & 1,
                                                      .has_filter = _i & 2 });
    const bool is_scaled = card->scales && (config == PLANE_SCALING_ON ||
                                            (config == PLANE_SCALING_AUTO && card->has_filter));
    struct display *display = open_and_show((struct screen_config){ .plane_scaling = config });
    expect_working(display, card, 0);
    ck_assert_uint_eq(plane_value(card, "SRC_W") >> 16, is_scaled ? 160 : 800);
    ck_assert_uint_eq(plane_value(card, "SCALING_FILTER"), is_scaled && card->has_filter);
    ck_assert_int_eq(strstr(display->name, "plane-scaled") != NULL, is_scaled);
    const int tests = card->tests;
    expect_working(display, card, 0);
    ck_assert_int_eq(card->tests, tests);
    display_close(display);
}
END_TEST

START_TEST(scanlines_and_odd_factors_stay_with_the_software)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .scales = true, .has_filter = true });
    struct display *display = open_and_show(any);
    const struct scaling_options all_options[] = { { .has_scanlines = true },
                                                   { .scaling = SCALING_FIT, .safe_area = 3 } };
    for (int i = 0; i < COUNT_OF(all_options); i++) {
        expect_working(display, card, 0);
        display->scaling_options = all_options[i];
        present_noise(display);
        serve_for(display, 20);
        ck_assert_uint_eq(plane_value(card, "SRC_W") >> 16, 640);
        display->scaling_options = (struct scaling_options){ 0 };
    }
    display_close(display);
}
END_TEST

START_TEST(a_plane_that_fails_at_this_factor_leaves_it_to_the_software)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .scales = true,
                                                      .has_filter = true,
                                                      .largest_factor = _i ? 0 : 2,
                                                      .fails_scaled_flips = _i });
    struct display *display = open_and_show(any);
    do
        present_noise(display);
    while (display->is_blank && card->modesets < 9);
    serve_for(display, 20);
    expect_working(display, card, 0);
    ck_assert(plane_value(card, "SRC_W") >> 16 == 640 && card->dirties == 0);
    display_close(display);
}
END_TEST

START_TEST(a_plane_that_blurs_is_used_only_when_auto_scaling_asks_and_it_is_not_off)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ .scales = true });
    struct display *display = open_and_show(
        (struct screen_config){ .plane_scaling = _i ? PLANE_SCALING_OFF : PLANE_SCALING_AUTO });
    for (int asks = 1; asks >= 0; asks--) {
        display->choice.allows_soft_plane = asks;
        expect_working(display, card, 0);
        ck_assert_uint_eq(plane_value(card, "SRC_W") >> 16, asks && !_i ? 160 : 640);
    }
    display_close(display);
}
END_TEST

/* As on meson. */
START_TEST(a_plane_that_must_fill_the_screen_scales_only_a_picture_that_does)
{
    struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .ports = { fake_hdmi(_i ? 800 : 640, 480, 60) },
                                         .scales = true,
                                         .must_fill_screen = true });
    struct display *display = open_and_show(any);
    display->choice.allows_soft_plane = true;
    expect_working(display, card, 0);
    ck_assert_uint_eq(plane_value(card, "SRC_W") >> 16, _i ? 800 : 160);
    ck_assert_int_eq(card->modesets, 1);
    display_close(display);
}
END_TEST

static struct fake_card *plug_in_card_with_modes(bool lacks_atomic)
{
    struct fake_port port = fake_hdmi(1280, 960, 60);
    port.modes[1] = fake_mode(640, 480, 60);
    return plug_in_card("dri/card0",
                        (struct fake_card){ .ports = { port }, .lacks_atomic = lacks_atomic });
}

START_TEST(a_smaller_mode_outlasts_a_switch_of_console_and_ends_with_auto_scaling)
{
    struct fake_card *card = plug_in_card_with_modes(_i);
    struct display *display = open_and_show(any);
    struct error err;
    display->choice.uses_smaller_mode = true;
    expect_working(display, card, 0);
    ck_assert_int_eq(fake_screen(card, 0).w, 640);
    display_suspend(display);
    const int modesets = card->modesets;
    ck_assert(display_resume(display, &err));
    expect_working(display, card, 0);
    ck_assert(fake_screen(card, 0).w == 640 && card->modesets == modesets + 1 &&
              display->size.w == 1280);
    display->scaling_options.scaling = SCALING_WHOLE;
    expect_working(display, card, 0);
    ck_assert_int_eq(fake_screen(card, 0).w, 1280);
    display_close(display);
}
END_TEST

START_TEST(a_named_mode_is_kept_and_so_is_one_whose_smaller_mode_is_refused)
{
    struct fake_card *card = plug_in_card_with_modes(false);
    card->ports[0].modes[0].type |= _i == 1 ? DRM_MODE_TYPE_USERDEF : 0;
    card->narrowest_mode = _i == 2 ? 1000 : 0;
    struct display *display =
        open_and_show((struct screen_config){ .mode.size = { _i ? 0 : 1280, _i ? 0 : 960 } });
    ck_assert_int_eq(display->smaller_mode.w, _i == 2 ? 640 : 0);
    display->choice.uses_smaller_mode = true;
    expect_working(display, card, 0);
    ck_assert(fake_screen(card, 0).w == 1280 && display->smaller_mode.w == 0);
    display_close(display);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card flips");
    add_loop_test(suite, the_buffer_on_screen_is_never_drawn_in, 2);
    add_loop_test(suite, a_refused_picture_is_kept_and_tried_again, 2);
    add_test(suite, a_lost_event_costs_no_modeset);
    add_test(suite, a_late_event_does_not_pass_for_the_next_flips);
    add_test(suite, a_stall_is_ended_by_a_modeset_and_the_picture_asked_for_again);
    add_test(suite, a_driver_that_cannot_flip_is_drawn_in_place);
    add_test(suite, interrupted_calls_are_made_again);
    add_loop_test(suite, events_say_whether_there_is_a_vblank_and_a_zero_stamp_is_not_believed, 2);
    add_loop_test(suite, the_plane_scales_if_it_can_stay_sharp_or_is_told_to, 12);
    add_test(suite, scanlines_and_odd_factors_stay_with_the_software);
    add_loop_test(suite, a_plane_that_fails_at_this_factor_leaves_it_to_the_software, 2);
    add_loop_test(suite, a_plane_that_blurs_is_used_only_when_auto_scaling_asks_and_it_is_not_off,
                  2);
    add_loop_test(suite, a_plane_that_must_fill_the_screen_scales_only_a_picture_that_does, 2);
    add_loop_test(suite, a_smaller_mode_outlasts_a_switch_of_console_and_ends_with_auto_scaling, 2);
    add_loop_test(suite, a_named_mode_is_kept_and_so_is_one_whose_smaller_mode_is_refused, 3);
    return suite;
}
