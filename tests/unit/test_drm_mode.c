#include "../../src/display/drm_output.h"
#include "support.h"

static const struct size any_size = { 0, 0 };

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

START_TEST(modes_rank_playable_then_current_preferred_smooth_progressive_and_large)
{
    const drmModeModeInfo current = mode_of(640, 480, 75);
    const drmModeModeInfo best_first[] = {
        current,
        preferred(mode_of(800, 600, 75)),
        mode_of(1280, 720, 120),
        mode_of(1024, 768, 60),
        interlaced(mode_of(1920, 1080, 60)),
        mode_of(1920, 1200, 50),
        preferred(mode_of(3840, 2160, 60)),
        mode_of(320, 200, 60),
        mode_of(1920, 1080, 30),
    };
    for (int i = 1; i < COUNT_OF(best_first); i++) {
        const int better = drm_mode_score(&best_first[i - 1], &current, any_size);
        const int worse = drm_mode_score(&best_first[i], &current, any_size);
        ck_assert_msg(better > worse && worse > 0, "mode %d scores %d after %d", i, worse, better);
    }
}
END_TEST

START_TEST(the_current_mode_is_left_if_it_is_unplayable)
{
    const drmModeModeInfo current = preferred(mode_of(3840, 2160, 30)),
                          other = mode_of(800, 600, 56);
    ck_assert_int_gt(drm_mode_score(&other, &current, any_size),
                     drm_mode_score(&current, &current, any_size));
}
END_TEST

START_TEST(a_wanted_size_rules_out_all_others)
{
    const drmModeModeInfo mode = mode_of(3840, 2160, 30);
    ck_assert_int_gt(drm_mode_score(&mode, NULL, (struct size){ 3840, 2160 }), 0);
    ck_assert_int_eq(drm_mode_score(&mode, &mode, (struct size){ 3840, 1080 }), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("drm mode");
    add_test(suite, the_refresh_period_comes_from_the_timings);
    add_test(suite, a_mode_without_timings_is_taken_for_60_hz);
    add_test(suite, modes_rank_playable_then_current_preferred_smooth_progressive_and_large);
    add_test(suite, the_current_mode_is_left_if_it_is_unplayable);
    add_test(suite, a_wanted_size_rules_out_all_others);
    return suite;
}
