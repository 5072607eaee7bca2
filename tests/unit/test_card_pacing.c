/* The real frame loop on fake DRM devices: whatever they do, the game keeps its speed. */
#include "../doubles/card_fixture.h"
#include "warpway/app/loop.h"
#include "warpway/games/raid/rules.h"

#include <math.h>

enum { TICKS = SECONDS(6) };

/* Fails unless the ticks took their proper time, to within the 1% that locking to vblank allows. */
static struct run_result play(void)
{
    struct error err = { "" };
    struct devices devices = DEVICES_CLOSED;
    devices.is_console = devices.has_taken_screen = true;
    devices.display = open_and_show((struct screen_config){ 0 });
    struct app app = { .devices = &devices, .err = &err };
    struct session *session =
        session_open(&(struct session_setup){ .game = &raid_game,
                                              .data_folder = SOURCE_ROOT "/data",
                                              .level_path = SOURCE_ROOT "/data/raid/level1.tmx",
                                              .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                              .screen = devices.display->size,
                                              .pilot = &pilot_idle },
                     &err);
    EXPECT(session, "%s", err.cause);
    struct frame_log log = frame_log_create(&test_arena, TICKS);
    const struct run_result result =
        run_session(session, &app, &(struct run_setup){ .log = &log, .tick_limit = TICKS });
    const int64_t start_ns = frame_log_at(&log, 0)->start_ns; /* After the buffers are primed. */
    const double speed = (double)session->ticks / TICKS_PER_SECOND * (double)NS_PER_SECOND /
                         (double)(fake_now_ns() - start_ns);
    EXPECT(session->ticks == TICKS && fabs(speed - 1) < 0.01, "%d ticks at %.3f of their speed",
           session->ticks, speed);
    session_close(session);
    devices_close(&devices);
    return result;
}

START_TEST(every_refresh_rate_gives_60_ticks_a_second)
{
    static const double rates[] = { 30, 50, 59.37, 59.94, 60, 75, 120, 144 };
    const struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .ports = { fake_hdmi(480, 360, rates[_i]) } });
    const struct run_result result = play();
    ck_assert(result.is_on_vblank);
    ck_assert_int_eq(result.missed_flips, 0);
    if (rates[_i] >= 59.94)
        ck_assert_int_eq(card->flips, DISPLAY_BUFFER_MAX + TICKS);
}
END_TEST

START_TEST(flips_that_are_instant_or_slow_do_not_change_the_speed)
{
    static const int flip_ms[] = { 0, 38, 70, 300 };
    const struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .lacks_vblank = true, .flip_ms = flip_ms[_i] });
    ck_assert(!play().is_on_vblank);
    ck_assert_int_eq(card->modesets, 1);
    ck_assert_int_ge(card->flips, 6000 / (flip_ms[_i] + 17));
}
END_TEST

START_TEST(refusals_lost_events_and_stalls_do_not_change_the_speed)
{
    static const int busy_answers[] = { 30, 100000, 0, 0, 0 },
                     lost_events[] = { 0, 0, 3, 100000, 0 };
    const int fault = _i / 2;
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .lacks_atomic = _i % 2,
                                                      .busy_answers = busy_answers[fault],
                                                      .lost_events = lost_events[fault],
                                                      .stalls_at_flip = fault == 4 ? 30 : 0 });
    const struct run_result result = play();
    if (fault == 4)
        ck_assert(card->modesets == 2 && result.missed_flips >= 60 && card->flips > TICKS - 70);
}
END_TEST

START_TEST(fbdev_waits_for_one_vblank_a_frame_at_most)
{
    struct fake_card *fbdev = plug_in_fbdev("fb0", (struct size){ 480, 360 }, FORMAT_RGB565);
    fbdev->has_vsync = _i & 1;
    fbdev->pan_waits = _i & 2;
    play();
    ck_assert_int_gt(fbdev->pans, TICKS - 4);
}
END_TEST

/* Frames take no time here, so each would be shown a refresh early if its flip were not held. */
START_TEST(a_machine_that_cannot_hold_60_hz_shows_every_other_refresh_at_full_speed)
{
    const struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .ports = { fake_hdmi(480, 360, _i < 2 ? 60 : 120) },
                                         .lacks_atomic = _i == 1 });
    fake_timed_work_ns = 3 * NS_PER_MS;
    const struct run_result result = play();
    ck_assert(result.scaling.frame_rate == 30 && result.missed_flips == 0);
    ck_assert_int_eq(card->flips, DISPLAY_BUFFER_MAX + TICKS / 2);
    ck_assert_int_ge(card->steady_flips, TICKS / 2 - 3);
}
END_TEST

/* Frames take no time here, so each starts at the pacer's shortest lead, 4 ms. */
START_TEST(the_lead_is_counted_from_the_start_of_blanking)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .ports = { fake_hdmi(480, 360, 60) } });
    ck_assert_int_eq(play().missed_flips, 0);
    ck_assert_int_gt(card->blanking_ns, NS_PER_MS);
    ck_assert_double_eq_tol((double)card->spare_ns / NS_PER_MS, 4, 0.05);
}
END_TEST

START_TEST(raid_sends_little_more_than_its_view_and_seldom_needs_a_new_blob)
{
    const struct fake_card *card = plug_in_card(
        "dri/card0", (struct fake_card){ .ports = { fake_hdmi(640, 360, 60) },
                                         .damage = _i ? DAMAGE_COUNTED : DAMAGE_UNKNOWN });
    play();
    const double share = (double)card->flipped_pixels / card->flips / (640 * 360);
    EXPECT(_i ? share > 0.45 && share < 0.55 : share == 1, "%.3f of the screen", share);
    EXPECT(card->blobs_made <= (_i ? card->flips / 10 : 0), "%d blobs", card->blobs_made);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card pacing");
    add_loop_test(suite, every_refresh_rate_gives_60_ticks_a_second, 8);
    add_loop_test(suite, flips_that_are_instant_or_slow_do_not_change_the_speed, 4);
    add_loop_test(suite, refusals_lost_events_and_stalls_do_not_change_the_speed, 10);
    add_loop_test(suite, fbdev_waits_for_one_vblank_a_frame_at_most, 4);
    add_loop_test(suite, a_machine_that_cannot_hold_60_hz_shows_every_other_refresh_at_full_speed,
                  3);
    add_test(suite, the_lead_is_counted_from_the_start_of_blanking);
    add_loop_test(suite, raid_sends_little_more_than_its_view_and_seldom_needs_a_new_blob, 2);
    return suite;
}
