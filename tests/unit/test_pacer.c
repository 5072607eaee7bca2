/* Runs the frame loop against simulated displays, on a simulated clock. */
#include "support.h"
#include "warpway/app/loop/pacer.h"
#include "warpway/engine/stats.h"
#include "warpway/world/game.h"

#include <math.h>

#define PERIOD_NS(hertz) ((int64_t)(NS_PER_SECOND / (double)(hertz)))
enum { WARM_UP_FRAMES = 4, PHASES = 16, RUN_SECONDS = 60 };

struct loop {
    struct pacer pacer;
    struct random random;
    int64_t now_ns, refresh_ns;
    bool has_vblank;
    int64_t flip_ns; /* How long a flip takes without one. */
};

/* Phase says how far between two vblanks the loop starts. */
static struct loop loop_with_vblank(double hertz, int phase)
{
    const int64_t period = PERIOD_NS(hertz), now_ns = 1000 * period + period * phase / PHASES;
    return (struct loop){ .pacer = pacer_start(period, now_ns),
                          .now_ns = now_ns,
                          .refresh_ns = period,
                          .has_vblank = true };
}

/* Returns the frame's ticks. */
static int run_frame(struct loop *loop, int64_t work_ns)
{
    enum { WAKING_NS_MAX = 300000, STAMP_ERROR_NS_MAX = 20000 };
    if (loop->now_ns < loop->pacer.next_tick_ns)
        loop->now_ns = loop->pacer.next_tick_ns;
    loop->now_ns += random_between(&loop->random, 0, WAKING_NS_MAX);
    const int ticks = pacer_take_ticks(&loop->pacer, loop->now_ns);
    EXPECT(ticks >= 1 && ticks <= TICKS_PER_FRAME_MAX, "%d ticks in a frame", ticks);

    loop->now_ns += work_ns;
    loop->now_ns +=
        loop->has_vblank ? loop->refresh_ns - loop->now_ns % loop->refresh_ns : loop->flip_ns;
    const int64_t stamp_ns = loop->now_ns - random_between(&loop->random, 0, STAMP_ERROR_NS_MAX);
    pacer_note_flip(&loop->pacer, (struct flip){ stamp_ns, loop->has_vblank });
    return ticks;
}

static int run_light_frame(struct loop *loop)
{
    return run_frame(loop, random_between(&loop->random, 1, 3) * NS_PER_MS);
}

static void warm_up(struct loop *loop)
{
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++)
        run_light_frame(loop);
}

static void expect_tick_rate(struct loop *loop, double tolerance)
{
    const int64_t start_ns = loop->now_ns;
    int ticks = 0;
    while (loop->now_ns - start_ns < RUN_SECONDS * NS_PER_SECOND)
        ticks += run_light_frame(loop);
    ck_assert_double_eq_tol((double)ticks / RUN_SECONDS, TICKS_PER_SECOND, tolerance);
}

START_TEST(only_rates_near_a_multiple_of_60_hz_lock)
{
    static const struct {
        double hertz;
        int refreshes;
    } cases[] = { { 60, 1 }, { 59.94, 1 }, { 60.5, 1 }, { 119.88, 2 }, { 240, 4 }, { 24, 0 },
                  { 30, 0 }, { 50, 0 },    { 59, 0 },   { 61, 0 },     { 75, 0 },  { 144, 0 } };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(refreshes_per_tick(PERIOD_NS(cases[i].hertz)) == cases[i].refreshes, "%g Hz",
                      cases[i].hertz);
}
END_TEST

static const double locking_rates[] = { 60, 59.94, 59.5, 60.5, 120, 119.88, 240 };

START_TEST(a_locked_display_gets_one_tick_a_frame_evenly_spaced)
{
    for (int phase = 0; phase < PHASES; phase++) {
        struct loop loop = loop_with_vblank(locking_rates[_i], phase);
        const int64_t frame_ns = loop.refresh_ns * lround(locking_rates[_i] / TICKS_PER_SECOND);
        warm_up(&loop);
        for (int frame = 0; frame < SECONDS(RUN_SECONDS); frame++) {
            const int64_t before_ns = loop.now_ns;
            const int ticks = run_light_frame(&loop);
            EXPECT(ticks == 1 && loop.now_ns - before_ns == frame_ns,
                   "%g Hz, phase %d, frame %d: %d ticks in %d ns", locking_rates[_i], phase, frame,
                   ticks, (int)(loop.now_ns - before_ns));
        }
        ck_assert_msg(loop.pacer.missed_flips == 0, "%g Hz, phase %d: %d missed flips",
                      locking_rates[_i], phase, loop.pacer.missed_flips);
    }
}
END_TEST

static const double other_rates[] = { 24, 30, 50, 59, 61, 75, 100, 144 };

START_TEST(any_other_display_gets_60_ticks_a_second)
{
    struct loop loop = loop_with_vblank(other_rates[_i], 5);
    expect_tick_rate(&loop, 0.1);
}
END_TEST

static const int flip_ms[] = { 0, 3, 25 };

START_TEST(flips_without_a_vblank_get_60_ticks_a_second)
{
    struct loop loop = loop_with_vblank(60, 5);
    loop.has_vblank = false;
    loop.flip_ns = flip_ms[_i] * NS_PER_MS;
    expect_tick_rate(&loop, 0.1);
    ck_assert_int_eq(loop.pacer.missed_flips > 0, loop.flip_ns > loop.refresh_ns);
}
END_TEST

START_TEST(a_driver_that_only_claims_a_vblank_changes_the_speed_by_1_percent_at_most)
{
    struct loop loop = loop_with_vblank(60, 5);
    loop.refresh_ns = flip_ms[_i] * NS_PER_MS + 1;
    expect_tick_rate(&loop, 0.65);
}
END_TEST

START_TEST(a_slow_frame_is_counted_and_caught_up)
{
    static const struct {
        double hertz;
        int work_ms, missed_flips, next_ticks;
    } cases[] = {
        { 60, 15, 0, 1 }, { 60, 20, 1, 2 },  { 59.94, 40, 2, 3 },
        { 60, 55, 3, 4 }, { 120, 36, 4, 2 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct loop loop = loop_with_vblank(cases[i].hertz, 0);
        warm_up(&loop);
        run_frame(&loop, cases[i].work_ms * NS_PER_MS);
        ck_assert_int_eq(run_light_frame(&loop), cases[i].next_ticks);
        warm_up(&loop);
        ck_assert_int_eq(loop.pacer.missed_flips, cases[i].missed_flips);
        ck_assert_int_eq(run_light_frame(&loop), 1);
    }
}
END_TEST

START_TEST(refreshes_that_60_hz_must_repeat_are_not_missed)
{
    struct loop loop = loop_with_vblank(other_rates[_i], 0);
    for (int frame = 0; frame < SECONDS(RUN_SECONDS); frame++)
        run_frame(&loop, NS_PER_MS);
    ck_assert_int_eq(loop.pacer.missed_flips, 0);
}
END_TEST

START_TEST(after_a_long_stall_the_game_takes_four_ticks_and_forgets_the_rest)
{
    struct loop loop = loop_with_vblank(60, 0);
    warm_up(&loop);
    run_frame(&loop, 5 * NS_PER_SECOND);
    ck_assert_int_eq(run_light_frame(&loop), TICKS_PER_FRAME_MAX);
    for (int frame = 0; frame < SECONDS(1); frame++)
        ck_assert_int_eq(run_light_frame(&loop), 1);
    ck_assert_int_eq(loop.pacer.missed_flips, SECONDS(5));
}
END_TEST

/* A 60 Hz card that can hold one picture behind the one that it is flipping to. */
struct card {
    struct pacer pacer;
    struct display display;
    struct lag lag;
    int64_t now_ns, flip_due_ns;
    int ticks;
};

static struct card card_at_60_hz(void)
{
    return (struct card){ .pacer = pacer_start(PERIOD_NS(60), NS_PER_SECOND),
                          .display.can_queue = true,
                          .now_ns = NS_PER_SECOND };
}

static void pass_time(struct card *card, int64_t until_ns)
{
    struct display *display = &card->display;
    while (display->is_flipping && card->flip_due_ns <= until_ns) {
        display->is_flipping = display->has_queued;
        display->has_queued = false;
        pacer_note_flip(&card->pacer, (struct flip){ card->flip_due_ns, true });
        lag_note_flip(&card->lag, card->flip_due_ns, display->is_flipping);
        card->flip_due_ns += PERIOD_NS(60);
    }
    card->now_ns = until_ns > card->now_ns ? until_ns : card->now_ns;
}

static void draw_frames(struct card *card, int count, double work_ms)
{
    for (; count > 0; count--) {
        for (int64_t due_ns;
             (due_ns = pacer_next_frame_ns(&card->pacer, &card->display)) > card->now_ns;)
            pass_time(card, card->display.is_flipping && card->flip_due_ns < due_ns
                                ? card->flip_due_ns
                                : due_ns);
        const int64_t start_ns = card->now_ns;
        card->ticks += pacer_take_ticks(&card->pacer, start_ns);
        pass_time(card, start_ns + (int64_t)(work_ms * NS_PER_MS));
        EXPECT(!card->display.has_queued, "a picture was drawn over one that was waiting");
        card->display.has_queued = card->display.is_flipping;
        card->display.is_flipping = true;
        if (!card->display.has_queued)
            card->flip_due_ns = (card->now_ns / PERIOD_NS(60) + 1) * PERIOD_NS(60);
        pacer_note_frame(&card->pacer, start_ns, card->now_ns);
        lag_note_frame(&card->lag, (struct reading){ start_ns, start_ns - NS_PER_MS });
    }
}

static double lag_ms_over_a_second(struct card *card, double work_ms)
{
    card->lag.frames = 0;
    card->lag.frames_ns = 0;
    draw_frames(card, SECONDS(1), work_ms);
    return lag_of_any_press(&card->lag) / 1000;
}

START_TEST(light_frames_start_late_and_show_a_press_within_a_frame)
{
    struct card card = card_at_60_hz();
    ck_assert_double_gt(lag_ms_over_a_second(&card, 4), 22);
    draw_frames(&card, SECONDS(9), 4);
    ck_assert_double_eq_tol(lag_ms_over_a_second(&card, 4), 8.33 + 5.3, 0.1);
    ck_assert_int_eq(card.pacer.missed_flips, 0);
    ck_assert_int_eq(card.ticks, SECONDS(11));
}
END_TEST

START_TEST(a_miss_makes_it_back_off_at_once_and_stay_more_careful)
{
    struct card card = card_at_60_hz();
    draw_frames(&card, SECONDS(10), 1);
    const double before_ms = lag_ms_over_a_second(&card, 1);
    for (int i = 0; i < 5; i++) {
        draw_frames(&card, 1, 9);
        draw_frames(&card, SECONDS(1), 1);
    }
    ck_assert_int_eq(card.pacer.missed_flips, 1);
    draw_frames(&card, SECONDS(15), 1);
    ck_assert_double_eq_tol(lag_ms_over_a_second(&card, 1), before_ms + 1.7, 0.2);
    ck_assert_double_eq_tol((double)(card.now_ns - NS_PER_SECOND) / (double)PERIOD_NS(60),
                            card.ticks, 2);
}
END_TEST

START_TEST(heavy_frames_are_drawn_ahead_so_that_a_longer_one_misses_nothing)
{
    struct card card = card_at_60_hz();
    card.display.can_queue = _i;
    for (int i = 0; i < 10; i++) {
        draw_frames(&card, SECONDS(1), 14);
        draw_frames(&card, 1, 19);
    }
    draw_frames(&card, 3, 14);
    ck_assert_int_eq(card.pacer.missed_flips, _i ? 0 : 10);
    draw_frames(&card, SECONDS(20), 1);
    ck_assert_int_eq(card.pacer.missed_flips, _i ? 0 : 10);
    if (_i)
        ck_assert_double_lt(lag_ms_over_a_second(&card, 1), 13);
}
END_TEST

START_TEST(a_press_is_timed_to_the_flip_of_the_frame_that_read_it)
{
    struct lag lag = { 0 };
    ck_assert(isnan(lag_of_presses_seen(&lag)));
    lag_note_frame(&lag, (struct reading){ 5000, 1000 });
    lag_note_frame(&lag, (struct reading){ 7000, 6000 });
    lag_note_flip(&lag, 9000, 1);
    lag_note_frame(&lag, (struct reading){ 10000, 0 });
    lag_note_flip(&lag, 20000, 1);
    lag_note_flip(&lag, 30000, 0);
    ck_assert_int_eq(lag.presses, 2);
    ck_assert_double_eq(lag_of_presses_seen(&lag), 11);
    ck_assert_int_eq(lag.worst_press_ns, 14000);
}
END_TEST

static const double drifting_rates[] = { 58.24, 59.35, 61, 75, 144 };

START_TEST(at_30_hz_a_display_that_does_not_lock_still_gets_even_pictures)
{
    struct loop loop = loop_with_vblank(drifting_rates[_i], 0);
    const int64_t period = loop.refresh_ns, start_ns = loop.now_ns;
    int ticks = 0;
    loop.pacer.is_half_rate = true;
    while (loop.now_ns - start_ns < RUN_SECONDS * NS_PER_SECOND) {
        loop.now_ns = max_ns(loop.now_ns, loop.pacer.next_tick_ns + loop.pacer.delay_ns);
        ticks += pacer_take_ticks(&loop.pacer, loop.now_ns);
        loop.now_ns += random_between(&loop.random, 11 * NS_PER_MS, 12 * NS_PER_MS);
        loop.now_ns = max_ns(loop.now_ns, pacer_flip_after_ns(&loop.pacer));
        loop.now_ns += period - loop.now_ns % period;
        pacer_note_flip(&loop.pacer, (struct flip){ loop.now_ns, true });
    }
    ck_assert_int_eq(loop.pacer.missed_flips, 0);
    ck_assert_double_eq_tol((double)ticks / RUN_SECONDS, TICKS_PER_SECOND, 0.1);
}
END_TEST

START_TEST(without_a_lock_only_long_frames_are_drawn_ahead) /* _i is whether they are long. */
{
    struct loop loop = loop_with_vblank(58.24, 0);
    const int64_t work_ns = (_i ? 13 : 5) * NS_PER_MS;
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
        const int64_t start_ns = loop.now_ns;
        run_frame(&loop, work_ns);
        pacer_note_frame(&loop.pacer, start_ns, start_ns + work_ns);
    }
    const struct display busy = { .is_flipping = true, .can_queue = true };
    ck_assert_int_eq(pacer_next_frame_ns(&loop.pacer, &busy) < INT64_MAX, _i);
}
END_TEST

START_TEST(at_30_hz_no_frame_starts_while_one_is_held_for_its_vblank)
{
    struct loop loop = loop_with_vblank(58.24, 0);
    loop.pacer.is_half_rate = true;
    const struct display holding = { .has_queued = true, .can_queue = true }, idle = { 0 };
    ck_assert_int_eq(pacer_next_frame_ns(&loop.pacer, &holding), INT64_MAX);
    ck_assert_int_eq(pacer_next_frame_ns(&loop.pacer, &idle), loop.now_ns);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("pacer");
    add_test(suite, only_rates_near_a_multiple_of_60_hz_lock);
    add_loop_test(suite, a_locked_display_gets_one_tick_a_frame_evenly_spaced,
                  COUNT_OF(locking_rates));
    add_loop_test(suite, any_other_display_gets_60_ticks_a_second, COUNT_OF(other_rates));
    add_loop_test(suite, flips_without_a_vblank_get_60_ticks_a_second, COUNT_OF(flip_ms));
    add_loop_test(suite, a_driver_that_only_claims_a_vblank_changes_the_speed_by_1_percent_at_most,
                  COUNT_OF(flip_ms));
    add_test(suite, a_slow_frame_is_counted_and_caught_up);
    add_loop_test(suite, refreshes_that_60_hz_must_repeat_are_not_missed, COUNT_OF(other_rates));
    add_test(suite, after_a_long_stall_the_game_takes_four_ticks_and_forgets_the_rest);
    add_test(suite, light_frames_start_late_and_show_a_press_within_a_frame);
    add_test(suite, a_miss_makes_it_back_off_at_once_and_stay_more_careful);
    add_loop_test(suite, heavy_frames_are_drawn_ahead_so_that_a_longer_one_misses_nothing, 2);
    add_test(suite, a_press_is_timed_to_the_flip_of_the_frame_that_read_it);
    add_loop_test(suite, at_30_hz_a_display_that_does_not_lock_still_gets_even_pictures,
                  COUNT_OF(drifting_rates));
    add_loop_test(suite, without_a_lock_only_long_frames_are_drawn_ahead, 2);
    add_test(suite, at_30_hz_no_frame_starts_while_one_is_held_for_its_vblank);
    return suite;
}
