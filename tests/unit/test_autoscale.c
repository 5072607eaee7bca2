/* Auto scaling, on a display whose scaling takes as long as each test says. */
#include "../../src/platform/display/driver.h"
#include "support.h"

#define MS(ms) ((int64_t)((ms)*1e6))

static struct machine {
    double smooth_ms, nearest_ms; /* Per megapixel. Integer scaling costs nearest_ms. */
    bool has_soft_plane, has_smaller_mode;
} machine;

static struct display display;
static struct autoscaler autoscaler;
static struct picture picture;
static int64_t now_ns;

static bool plane_can_show(struct display *asked, struct fit fit)
{
    (void)fit;
    return machine.has_soft_plane && display_choice(asked).allows_soft_plane;
}

static int64_t time_scaling(struct display *asked, const struct picture *shown)
{
    const struct fit fit = display_fit(asked, shown);
    if (plane_can_show(asked, fit))
        return MS(1);
    const bool is_smooth = fit.filter == FILTER_SMOOTH && !fit_is_whole(fit);
    return (int64_t)((is_smooth ? machine.smooth_ms : machine.nearest_ms) * fit.area.w *
                     fit.area.h);
}

/* Fitted, the picture is 0.59 million pixels; whole, or in the smaller mode, it is 0.23. */
static void begin(struct machine wanted)
{
    static const struct display_driver driver = { .plane_can_show = plane_can_show,
                                                  .time_scaling = time_scaling };
    machine = wanted;
    display = (struct display){ .driver = &driver,
                                .size = { 1024, 600 },
                                .refresh_ns = NS_PER_SECOND / 60 };
    if (machine.has_smaller_mode)
        display.smaller_mode = (struct size){ 704, 412 };
    picture_init(&picture, (struct size){ 640, 360 });
}

static const char *choose_for(struct frame_load load)
{
    char text[SCALING_TEXT_SIZE];
    load.subject = &machine;
    autoscaler_choose(&autoscaler, &display, &picture, load, now_ns);
    const struct scaling_report report = display_report_scaling(&display, &picture);
    scaling_describe(&report, text);
    return arena_format(&test_arena, "%s", text);
}

static const char *choose(void)
{
    return choose_for((struct frame_load){ .game_ns = MS(3), .sound_ns = MS(1) });
}

#define SMOOTH "smooth, 1024x576 of 1024x600"
#define NEAREST "nearest, 1024x576 of 1024x600"
#define WHOLE "whole, 640x360 of 1024x600"
#define SMALLER "mode, 640x360 of 704x412"

START_TEST(it_takes_the_best_picture_that_holds)
{
    static const struct {
        struct machine machine;
        const char *choice;
    } cases[] = {
        { { 20, 8, true, true }, SMOOTH },
        { { 22, 8, true, true }, "plane, 1024x576 of 1024x600" },
        { { 22, 8, false, true }, NEAREST },
        { { 60, 25, false, true }, SMALLER },
        { { 60, 25, false, false }, WHOLE },
        { { 100, 60, false, false }, WHOLE ", at 30 Hz" },
        { { 120, 60, false, true }, SMALLER ", at 30 Hz" },
        { { 900, 400, false, false }, WHOLE ", at 30 Hz" },
    };
    begin(cases[_i].machine);
    ck_assert_str_eq(choose(), cases[_i].choice);
    ck_assert(autoscaler.holds == (machine.nearest_ms < 400));
}
END_TEST

START_TEST(at_30_hz_it_starts_again_from_the_best_picture)
{
    begin((struct machine){ 10, 5, false, true });
    ck_assert_str_eq(choose_for((struct frame_load){ .game_ns = MS(17) }), SMOOTH ", at 30 Hz");
}
END_TEST

START_TEST(a_small_whole_factor_is_tried_but_not_a_tiny_one)
{
    begin((struct machine){ 20, 10, false, false });
    display.size = (struct size){ 1920, 1080 };
    ck_assert_str_eq(choose(), "whole, 1280x720 of 1920x1080");
    machine.nearest_ms = 20;
    ck_assert_str_eq(choose(), "whole, 1280x720 of 1920x1080, at 30 Hz");
}
END_TEST

START_TEST(what_the_user_sets_always_wins)
{
    char reason[SCALING_REASON_SIZE];
    begin((struct machine){ 120, 60, false, true });
    choose();
    display.scaling_options.scaling = SCALING_FIT;
    const struct scaling_report report = display_report_scaling(&display, &picture);
    ck_assert(!display_can_autoscale(&display) && report.frame_rate == 60);
    ck_assert_str_eq(report.name, "smooth");
    ck_assert_double_eq_tol(report.screen_fill, 0.96, 1e-9);
    autoscaler_explain(&autoscaler, &display, reason);
    ck_assert_str_eq(reason, "set by you");

    begin(
        (struct machine){ 40, 20, false, true }); /* The smaller mode has no room for scanlines. */
    display.size = (struct size){ 1280, 720 };
    display.scaling_options.has_scanlines = true;
    ck_assert_str_eq(choose(), "whole, 1280x720 of 1280x720, at 30 Hz");
}
END_TEST

START_TEST(a_menu_changes_only_the_filter_and_a_smaller_mode_stays)
{
    const struct frame_load menu = { .game_ns = MS(1), .is_menu = true };
    begin((struct machine){ 60, 30, false, true });
    ck_assert_str_eq(choose_for(menu), NEAREST);
    ck_assert_str_eq(choose(), SMALLER);
    machine = (struct machine){ 1, 1, false, true };
    ck_assert_str_eq(choose_for(menu), SMALLER);
    ck_assert_str_eq(choose(), SMALLER);
}
END_TEST

START_TEST(a_machine_on_the_edge_does_not_flap_from_level_to_level)
{
    begin((struct machine){ 22, 8, false, false });
    for (int level = 0; level < 6; level++) {
        machine.smooth_ms = level % 2 ? 20.5 : 22;
        ck_assert_str_eq(choose(), NEAREST);
    }
    machine.smooth_ms = 17;
    ck_assert_str_eq(choose(), SMOOTH);
}
END_TEST

/* Returns whether it asked to choose again. */
static bool play(double seconds, int late_every, double work_ms)
{
    for (int frame = 1; frame <= seconds * 60; frame++) {
        now_ns += NS_PER_SECOND / 60;
        if (autoscaler_note_frame(&autoscaler, &display, MS(work_ms),
                                  late_every && frame % late_every == 0, now_ns))
            return true;
    }
    return false;
}

START_TEST(hiccups_rare_misses_and_a_slow_bus_change_nothing)
{
    begin((struct machine){ 15, 8, false, false });
    choose();
    for (int i = 0; i < 20; i++)
        ck_assert(!play(2, 1, 30) && !play(5, 0, 12));
    ck_assert(!play(60, 90, 12));
    ck_assert(!play(60, 1, 2));
}
END_TEST

START_TEST(lasting_misses_step_down_for_a_time_that_doubles)
{
    char reason[SCALING_REASON_SIZE];
    begin((struct machine){ 15, 8, false, false });
    for (int minutes = 10; minutes <= 40; minutes *= 2) {
        ck_assert_str_eq(choose(), SMOOTH);
        ck_assert(!play(3, 10, 15) && play(2, 10, 15));
        ck_assert_str_eq(choose(), NEAREST);
        autoscaler_explain(&autoscaler, &display, reason);
        EXPECT_TEXT(reason, "missing flips");
        ck_assert(!play(60 * minutes - 5, 0, 12));
        ck_assert_str_eq(choose(), NEAREST);
        play(10, 0, 12);
    }
}
END_TEST

START_TEST(steps_down_come_to_an_end)
{
    begin((struct machine){ 15, 8, false, true });
    int steps = 0;
    for (choose(); play(10, 1, 40); choose())
        ck_assert_int_lt(++steps, 10);
    ck_assert(steps > 1 && display.choice.is_half_rate);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("autoscale");
    add_loop_test(suite, it_takes_the_best_picture_that_holds, 8);
    add_test(suite, at_30_hz_it_starts_again_from_the_best_picture);
    add_test(suite, a_small_whole_factor_is_tried_but_not_a_tiny_one);
    add_test(suite, what_the_user_sets_always_wins);
    add_test(suite, a_menu_changes_only_the_filter_and_a_smaller_mode_stays);
    add_test(suite, a_machine_on_the_edge_does_not_flap_from_level_to_level);
    add_test(suite, hiccups_rare_misses_and_a_slow_bus_change_nothing);
    add_test(suite, lasting_misses_step_down_for_a_time_that_doubles);
    add_test(suite, steps_down_come_to_an_end);
    return suite;
}
