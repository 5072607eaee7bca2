/* Connector and device hotplug, on fake DRM devices. */
#include "../doubles/card_fixture.h"

static const struct screen_config any = { 0 };

static void expect_message(struct display *display, const char *words)
{
    EXPECT(display->message, "nothing was said of '%s'", words);
    EXPECT_TEXT(display->message, words);
    display->message = NULL;
}

START_TEST(without_a_screen_it_waits_says_so_once_and_seldom_looks)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    card->ports[0].status = DRM_MODE_DISCONNECTED;
    expect_refusal(any, "no screen is connected");
    struct display *display =
        open_and_show((struct screen_config){ .wait_policy = WAIT_FOR_CABLE });
    ck_assert(display->is_dark);
    expect_message(display, "waiting for a screen: no screen is connected");
    present_noise(display);
    serve_for(display, 60000);
    ck_assert(!display->message && card->probes < 45);

    card->ports[0].status = DRM_MODE_CONNECTED;
    serve_for(display, 2100); /* Even without a uevent. */
    expect_message(display, "now on");
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(a_card_that_is_held_for_a_moment_around_a_vt_switch_is_not_reported)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    struct display *display = open_and_show(any);
    struct error err;
    display_suspend(display);
    card->is_held = true;
    ck_assert(display_resume(display, &err));
    serve_for(display, 1000);
    card->is_held = false;
    serve_for(display, 1000);
    ck_assert(!display->message);
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(on_request_it_waits_for_a_card_and_then_for_its_master)
{
    expect_refusal((struct screen_config){ .wait_policy = WAIT_FOR_CABLE }, "no display card");
    struct display *display =
        open_and_show((struct screen_config){ .wait_policy = WAIT_FOR_ANYTHING });
    expect_message(display, "no display card");
    struct fake_card *card = plug_in_card("dri/card1", (struct fake_card){ .is_held = true });
    announce(display);
    serve_for(display, 1600);
    expect_message(display, "owns");
    card->is_held = false;
    serve_for(display, 2100);
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(a_preference_that_cannot_be_met_still_gives_a_picture_and_says_why)
{
    static const struct {
        struct screen_config config;
        const char *why;
    } cases[] = {
        { { .connector = "HDMI-A-9" }, "HDMI-A-9" },
        { { .card = "vc4" }, "vc4" },
        { { .mode.size = { 123, 45 } }, "123x45" },
        { { .interface = SCREEN_FBDEV }, "framebuffer" },
        { { .depth = DEPTH_24 }, "RGB888" },
    };
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    struct screen_config config = cases[_i].config;
    config.wait_policy = WAIT_FOR_ANYTHING;
    config.falls_back = true;
    struct display *display = open_and_show(config);
    serve_for(display, 3000);
    expect_working(display, card, 0);
    EXPECT(display->fallback, "no reason is given");
    EXPECT_TEXT(display->fallback, cases[_i].why);
    const int modesets = card->modesets;
    announce(display);
    expect_working(display, card, 0);
    ck_assert_int_eq(card->modesets, modesets);
    display_close(display);
}
END_TEST

START_TEST(a_preferred_mode_that_the_driver_refuses_gives_way)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    card->ports[0].modes[1] = fake_mode(1920, 1080, 60);
    card->fastest_clock = card->ports[0].modes[0].clock;
    struct display *display = open_and_show((struct screen_config){
        .mode.size = { 1920, 1080 }, .wait_policy = WAIT_FOR_ANYTHING, .falls_back = true });
    serve_for(display, 3000);
    expect_working(display, card, 0);
    ck_assert(display->fallback && display->size.w == 640);
    display_close(display);
}
END_TEST

START_TEST(the_preferred_screen_is_taken_once_it_is_switched_on)
{
    struct fake_card *card = plug_in_card(
        "dri/card0",
        (struct fake_card){ .ports = { fake_hdmi(640, 480, 60), fake_hdmi(800, 600, 60) } });
    card->ports[1].status = DRM_MODE_DISCONNECTED;
    struct display *display =
        open_and_show((struct screen_config){ .connector = "hdmi-a-2", .falls_back = true });
    expect_working(display, card, 0);
    card->ports[1].status = DRM_MODE_CONNECTED;
    announce(display);
    expect_working(display, card, 1);
    ck_assert_ptr_null(display->fallback);
    display_close(display);
}
END_TEST

START_TEST(another_screen_in_the_same_socket_gets_its_own_mode)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    struct display *display = open_and_show((struct screen_config){ .mode.size = { 640, 480 } });
    present_noise(display);
    if (_i) { /* Or else both uevents are read at once. */
        card->ports[0].status = DRM_MODE_DISCONNECTED;
        announce(display);
        ck_assert(display->is_dark && !display->is_flipping && fake_memory_in_use(card) == 0);
    }
    card->ports[0] = fake_hdmi(1280, 720, 50);
    announce(display);
    ck_assert(display->is_blank && display->size.w == 1280 &&
              display->refresh_ns == 20 * NS_PER_MS);
    expect_working(display, card, 0);
    ck_assert_int_eq(card->modesets_under_flips, 0);
    display_close(display);
}
END_TEST

START_TEST(a_bad_link_is_trained_again_without_going_dark)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i });
    struct display *display = open_and_show(any);
    *fake_value(card->state.ports[0], "link-status") = DRM_MODE_LINK_STATUS_BAD;
    display_rescan(display);
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(a_uevent_that_changed_nothing_changes_nothing)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i & 1 });
    card->ports[0].modes[0].flags = DRM_MODE_FLAG_PIC_AR_4_3; /* As a TV's modes have. */
    card->ports[0].status = _i & 2 ? DRM_MODE_UNKNOWNCONNECTION : DRM_MODE_CONNECTED;
    struct display *display = open_and_show(any);
    expect_working(display, card, 0);
    announce(display);
    ck_assert(card->opens == 1 && card->modesets == 1 && !display->is_blank);
    display_close(display);
}
END_TEST

START_TEST(a_card_that_goes_is_followed_by_its_successor)
{
    struct fake_card *early =
        plug_in_card("dri/card0", (struct fake_card){ .pretends_when_gone = _i });
    const int descriptors = count_descriptors();
    struct display *display = open_and_show(any);
    fake_pull_out(early);
    struct fake_card *real =
        plug_in_card("dri/card1", (struct fake_card){ .ports = { fake_hdmi(800, 600, 60) } });
    if (early->pretends_when_gone)
        display_rescan(display);
    else
        present_noise(display);
    ck_assert(display->is_dark);
    serve_for(display, 100);
    expect_working(display, real, 0);
    display_close(display);
    ck_assert_int_eq(count_descriptors(), descriptors);
}
END_TEST

START_TEST(fbdev_gives_way_to_a_card)
{
    plug_in_fbdev("fb0", (struct size){ 640, 480 }, FORMAT_RGB565);
    struct display *display = open_and_show(any);
    ck_assert_str_eq(display->name, "fbdev fakefb");
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    announce(display);
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(suspended_it_holds_nothing_and_afterwards_outwaits_a_slow_desktop)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    fake_light_up(card, card->ports[0].modes[0]);
    const int descriptors = count_descriptors();
    struct display *display = open_and_show(any);
    display->scaling_options.safe_area = 5;
    present_noise(display);
    display_suspend(display);
    ck_assert_int_eq(card->modesets_under_flips, 0);
    const int probes = card->probes;
    announce(display);
    ck_assert(count_descriptors() == descriptors && card->probes == probes &&
              !display->dispatch_by_ns);

    card->is_held = true;
    ck_assert(display_resume(display, &(struct error){ "" }) && display->is_dark);
    card->is_held = false;
    serve_for(display, 100);
    ck_assert(display->is_blank && display->scaling_options.safe_area == 5);
    display->scaling_options.safe_area = 0;
    expect_working(display, card, 0);
    display_close(display);
}
END_TEST

START_TEST(after_any_run_of_mishaps_the_picture_comes_back)
{
    struct random random = { (uint64_t)_i };
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .ports = { fake_hdmi(320, 240, 60) },
                                                      .lacks_atomic = _i % 4 == 0,
                                                      .scales = _i % 2,
                                                      .has_filter = true });
    const int descriptors = count_descriptors();
    struct display *display = open_and_show(any);
    struct error err;
    for (int step = 0; step < 100; step++) {
        const int mishap = random_between(&random, 0, 15);
        card->busy_answers += mishap == 0;
        card->lost_events += mishap == 1;
        card->is_stalled |= mishap == 2;
        card->is_held = mishap == 3;
        if (mishap == 4 || mishap == 5) {
            card->ports[0].status = mishap == 4 ? DRM_MODE_DISCONNECTED : DRM_MODE_CONNECTED;
            display_rescan(display);
        }
        if (mishap == 6)
            display_suspend(display);
        else if (mishap == 7)
            ck_assert(display_resume(display, &err));
        present_noise(display);
        serve_for(display, random_between(&random, 0, 60));
    }
    card->is_held = false;
    card->busy_answers = card->lost_events = 0;
    card->ports[0].status = DRM_MODE_CONNECTED;
    ck_assert(display_resume(display, &err));
    for (int frame = 0; frame < 50; frame++) {
        present_noise(display);
        serve_for(display, 100);
    }
    expect_working(display, card, 0);
    ck_assert(display->can_queue);
    display_close(display);
    ck_assert(count_descriptors() == descriptors && fake_memory_in_use(card) == 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card changes");
    add_test(suite, without_a_screen_it_waits_says_so_once_and_seldom_looks);
    add_test(suite, a_card_that_is_held_for_a_moment_around_a_vt_switch_is_not_reported);
    add_test(suite, on_request_it_waits_for_a_card_and_then_for_its_master);
    add_loop_test(suite, another_screen_in_the_same_socket_gets_its_own_mode, 2);
    add_loop_test(suite, a_bad_link_is_trained_again_without_going_dark, 2);
    add_loop_test(suite, a_uevent_that_changed_nothing_changes_nothing, 4);
    add_loop_test(suite, a_card_that_goes_is_followed_by_its_successor, 2);
    add_loop_test(suite, a_preference_that_cannot_be_met_still_gives_a_picture_and_says_why, 5);
    add_test(suite, a_preferred_mode_that_the_driver_refuses_gives_way);
    add_test(suite, the_preferred_screen_is_taken_once_it_is_switched_on);
    add_test(suite, fbdev_gives_way_to_a_card);
    add_test(suite, suspended_it_holds_nothing_and_afterwards_outwaits_a_slow_desktop);
    add_loop_test(suite, after_any_run_of_mishaps_the_picture_comes_back, 40);
    return suite;
}
