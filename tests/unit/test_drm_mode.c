/* DRM modes: refresh period, mode choice and aspect ratio. */
#include "../../src/platform/display/drm_mode.h"
#include "support.h"

static drmModeModeInfo mode_of(int w, int h, int hertz)
{
    return (drmModeModeInfo){ .clock = (uint32_t)hertz * 4000,
                              .hdisplay = (uint16_t)w,
                              .vdisplay = (uint16_t)h,
                              .htotal = 4000,
                              .vtotal = 1000 };
}

static drmModeModeInfo preferred(drmModeModeInfo mode)
{
    mode.type |= DRM_MODE_TYPE_PREFERRED;
    return mode;
}

static drmModeModeInfo interlaced(drmModeModeInfo mode)
{
    mode.flags |= DRM_MODE_FLAG_INTERLACE;
    mode.clock /= 2;
    return mode;
}

START_TEST(the_refresh_period_comes_from_the_timings)
{
    drmModeModeInfo mode = { .clock = 148500, .htotal = 2200, .vtotal = 1125 };
    ck_assert_int_eq(drm_mode_refresh_ns(&mode), 16666666);
    mode.clock = 148352;
    ck_assert_int_eq(drm_mode_refresh_ns(&mode), 16683293);
    mode.flags = DRM_MODE_FLAG_INTERLACE;
    ck_assert_int_eq(drm_mode_refresh_ns(&mode), 8341646);
    mode.flags = DRM_MODE_FLAG_DBLSCAN;
    ck_assert_int_eq(drm_mode_refresh_ns(&mode), 33366586);
}
END_TEST

START_TEST(a_mode_without_timings_is_taken_for_60_hz)
{
    ck_assert_int_eq(drm_mode_refresh_ns(&(drmModeModeInfo){ 0 }), 16666666);
}
END_TEST

START_TEST(a_panel_that_makes_up_its_clock_is_taken_for_60_hz)
{
    const drmModeModeInfo spi = { .clock = 1, .htotal = 320, .vtotal = 480 };
    ck_assert_int_eq(drm_mode_refresh_ns(&spi), 16666666);
}
END_TEST

static struct mode_request request_of(const char *text)
{
    struct mode_request config;
    EXPECT(mode_request_parse(text, &config), "'%s' was refused", text);
    return config;
}

static void expect_order(const drmModeModeInfo *best_first, int count,
                         const drmModeModeInfo *current, const char *config, int seed)
{
    struct random random = { (uint64_t)seed };
    drmModeModeInfo *modes = ARENA_NEW(&test_arena, drmModeModeInfo, count);
    for (int i = 0; i < count; i++) {
        const int place = random_between(&random, 0, i);
        modes[i] = modes[place];
        modes[place] = best_first[i];
    }
    drm_modes_sort(modes, count, current, request_of(config));
    for (int i = 0; i < count; i++)
        EXPECT(drm_modes_match(&modes[i], &best_first[i]), "place %d went to %dx%d, clock %u", i,
               modes[i].hdisplay, modes[i].vdisplay, modes[i].clock);
}

START_TEST(modes_rank_playable_then_current_preferred_smooth_progressive_and_large)
{
    const drmModeModeInfo current = mode_of(640, 480, 75);
    const drmModeModeInfo best_first[] = {
        current,
        preferred(mode_of(800, 600, 75)),
        mode_of(1024, 768, 60),
        mode_of(1024, 768, 120),
        mode_of(320, 240, 60),
        interlaced(mode_of(1920, 1080, 60)),
        mode_of(1920, 1200, 50),
        mode_of(1280, 720, 144),
        mode_of(3840, 2160, 60),
        mode_of(1920, 1080, 30),
    };
    expect_order(best_first, COUNT_OF(best_first), &current, "auto", _i);
}
END_TEST

START_TEST(a_tv_at_50_hz_is_changed_to_60_unless_its_owner_chose_50)
{
    drmModeModeInfo current = preferred(mode_of(1920, 1080, 50));
    const drmModeModeInfo smooth = mode_of(1920, 1080, 60), small = mode_of(1280, 720, 60);
    expect_order((drmModeModeInfo[]){ smooth, current, small }, 3, &current, "auto", _i);
    expect_order((drmModeModeInfo[]){ current, interlaced(smooth) }, 2, &current, "auto", _i);
    current.type |= DRM_MODE_TYPE_USERDEF;
    expect_order((drmModeModeInfo[]){ current, smooth, small }, 3, &current, "auto", _i);
}
END_TEST

START_TEST(a_4k_tv_gets_the_largest_playable_mode_of_its_own_shape)
{
    const drmModeModeInfo current = preferred(mode_of(3840, 2160, 30));
    const drmModeModeInfo best_first[] = { mode_of(1920, 1080, 60), mode_of(1280, 720, 60),
                                           mode_of(1920, 1200, 60), current };
    expect_order(best_first, COUNT_OF(best_first), &current, "auto", _i);
}
END_TEST

START_TEST(a_wish_outranks_all_and_takes_the_nearest_rate)
{
    drmModeModeInfo ntsc = mode_of(3840, 2160, 60);
    ntsc.clock = 239760;
    const drmModeModeInfo current = preferred(mode_of(1920, 1080, 60));
    expect_order((drmModeModeInfo[]){ ntsc, mode_of(3840, 2160, 60), current }, 3, &current,
                 "3840x2160@59.94", _i);
    expect_order((drmModeModeInfo[]){ mode_of(3840, 2160, 60), ntsc, current }, 3, &current,
                 "3840x2160@60", _i);
    ck_assert(!drm_mode_satisfies(&ntsc, request_of("3840x2160@59")));
    ck_assert(!drm_mode_satisfies(&ntsc, request_of("3840x2160i")));
    ck_assert(!drm_mode_satisfies(&ntsc, request_of("3840x1080")));
}
END_TEST

START_TEST(modes_are_read_as_people_type_them)
{
    static const char *const spellings[][2] = {
        { "1280x720", "1280x720" },
        { " 1280 X 720 @ 60 Hz ", "1280x720@60" },
        { "1280x720p@59,94", "1280x720@59.94" },
        { "720x480@60i", "720x480i@60" },
        { "720\u00d7576I@50.000", "720x576i@50" },
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        char text[MODE_TEXT_SIZE];
        mode_request_format(request_of(spellings[i][0]), text);
        ck_assert_str_eq(text, spellings[i][1]);
    }
    static const char *const faulty[] = { "",         "720",          "0x480",        "640x",
                                          "-640x480", "640x480@",     "640x480@0",    "8193x480",
                                          "640x480x", "640x480@1001", "99999999999x1" };
    for (int i = 0; i < COUNT_OF(faulty); i++)
        EXPECT(!mode_request_parse(faulty[i], &(struct mode_request){ 0 }), "'%s' passed",
               faulty[i]);
}
END_TEST

START_TEST(televisions_are_4_3_and_strips_of_lcd_are_not)
{
    const uint32_t hdmi = DRM_MODE_CONNECTOR_HDMIA, composite = DRM_MODE_CONNECTOR_Composite;
    ck_assert_int_eq(drm_mode_aspect((struct size){ 704, 432 }, composite, false), ASPECT_4_3);
    ck_assert_int_eq(drm_mode_aspect((struct size){ 1440, 480 }, hdmi, true), ASPECT_4_3);
    ck_assert_int_eq(drm_mode_aspect((struct size){ 960, 240 }, hdmi, true), ASPECT_SQUARE_PIXELS);
    ck_assert_int_eq(drm_mode_aspect((struct size){ 2560, 240 }, hdmi, false), ASPECT_AUTO);
}
END_TEST

START_TEST(a_smaller_mode_has_the_same_shape_60_hz_and_half_the_pixels_at_most)
{
    const drmModeModeInfo modes[] = { mode_of(1920, 1080, 60),
                                      mode_of(1600, 900, 60),
                                      mode_of(1024, 768, 60),
                                      mode_of(1344, 756, 50),
                                      interlaced(mode_of(1328, 747, 60)),
                                      mode_of(848, 480, 60),
                                      mode_of(1280, 720, 60),
                                      mode_of(480, 270, 60) };
    ck_assert_int_eq(drm_smaller_mode(&modes[0], modes, COUNT_OF(modes), false).hdisplay, 1280);
    ck_assert_int_eq(drm_smaller_mode(&modes[5], modes, COUNT_OF(modes), true).hdisplay, 0);

    const drmModeModeInfo netbook = mode_of(1024, 600, 60),
                          made = drm_smaller_mode(&netbook, &netbook, 1, true);
    ck_assert_int_eq(drm_smaller_mode(&netbook, &netbook, 1, false).hdisplay, 0);
    ck_assert(made.hdisplay == 614 && made.vdisplay == 360);
    ck_assert_int_eq(drm_mode_refresh_ns(&made), drm_mode_refresh_ns(&netbook));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("drm mode");
    add_test(suite, the_refresh_period_comes_from_the_timings);
    add_test(suite, a_mode_without_timings_is_taken_for_60_hz);
    add_test(suite, a_panel_that_makes_up_its_clock_is_taken_for_60_hz);
    add_loop_test(suite, modes_rank_playable_then_current_preferred_smooth_progressive_and_large,
                  8);
    add_loop_test(suite, a_tv_at_50_hz_is_changed_to_60_unless_its_owner_chose_50, 4);
    add_loop_test(suite, a_4k_tv_gets_the_largest_playable_mode_of_its_own_shape, 4);
    add_loop_test(suite, a_wish_outranks_all_and_takes_the_nearest_rate, 4);
    add_test(suite, modes_are_read_as_people_type_them);
    add_test(suite, televisions_are_4_3_and_strips_of_lcd_are_not);
    add_test(suite, a_smaller_mode_has_the_same_shape_60_hz_and_half_the_pixels_at_most);
    return suite;
}
