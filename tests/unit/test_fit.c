/* The size and position of the scaled picture on a screen. */
#include "support.h"

#include <stdlib.h>

/* clang-format off */
#define NARROW { 480, 360 }
#define WIDE { 640, 360 }
#define UPRIGHT { 288, 512 }

static const struct {
    struct size picture, screen;
    struct scaling_options scaling_options;
    struct rect area;
} cases[] = {
    { WIDE, { 1920, 1080 }, { 0 }, { 0, 0, 1920, 1080 } },
    { WIDE, { 3840, 2160 }, { 0 }, { 0, 0, 3840, 2160 } },
    { WIDE, { 1366, 768 }, { 0 }, { 43, 24, 1280, 720 } },
    { WIDE, { 1366, 768 }, { .scaling = SCALING_FIT }, { 0, 0, 1365, 768 } },
    /* Three quarters of either side is enough for a whole factor. */
    { NARROW, { 640, 480 }, { 0 }, { 80, 60, 480, 360 } },
    { NARROW, { 644, 483 }, { 0 }, { 0, 0, 644, 483 } },
    { NARROW, { 640, 600 }, { 0 }, { 80, 120, 480, 360 } },
    { NARROW, { 800, 480 }, { 0 }, { 160, 60, 480, 360 } },
    { NARROW, { 800, 600 }, { 0 }, { 0, 0, 800, 600 } },
    { NARROW, { 800, 600 }, { .scaling = SCALING_WHOLE }, { 160, 120, 480, 360 } },
    { NARROW, { 320, 240 }, { .scaling = SCALING_WHOLE }, { 0, 0, 320, 240 } },
    { WIDE, { 320, 240 }, { 0 }, { 0, 30, 320, 180 } },
    /* A TV's modes, and a small panel that only looks like one. */
    { NARROW, { 720, 240 }, { 0 }, { 0, 0, 720, 240 } },
    { NARROW, { 720, 288 }, { 0 }, { 0, 0, 720, 288 } },
    { NARROW, { 720, 480 }, { 0 }, { 0, 0, 720, 480 } },
    { NARROW, { 2560, 240 }, { 0 }, { 0, 0, 2560, 240 } },
    { NARROW, { 480, 272 }, { 0 }, { 58, 0, 363, 272 } },
    { NARROW, { 720, 240 }, { .aspect = ASPECT_SQUARE_PIXELS }, { 200, 0, 320, 240 } },
    { NARROW, { 720, 576 }, { .aspect = ASPECT_16_9 }, { 90, 0, 540, 576 } },
    { NARROW, { 720, 480 }, { .scaling = SCALING_WHOLE }, { 90, 60, 540, 360 } },
    { NARROW, { 1920, 720 }, { .aspect = ASPECT_4_3 }, { 0, 0, 1920, 720 } },
    { NARROW, { 720, 240 }, { .safe_area = 5 }, { 36, 12, 648, 216 } },
    { WIDE, { 1920, 1080 }, { .safe_area = 5 }, { 96, 54, 1728, 972 } },
    /* An upright picture fills an upright screen, unless a whole factor all but does. */
    { UPRIGHT, { 1080, 1920 }, { 0 }, { 0, 0, 1080, 1920 } },
    { UPRIGHT, { 1920, 1080 }, { .rotation = ROTATION_90 }, { 0, 0, 1920, 1080 } },
    { UPRIGHT, { 1200, 2100 }, { 0 }, { 24, 26, 1152, 2048 } },
    { WIDE, { 720, 1280 }, { .rotation = ROTATION_270 }, { 0, 0, 720, 1280 } },
    { { 288, 384 }, { 720, 240 }, { .rotation = ROTATION_90 }, { 0, 0, 720, 240 } },
};
/* clang-format on */

START_TEST(pictures_go_where_the_manual_says)
{
    expect_rect(fit_picture(cases[_i].picture, cases[_i].screen, cases[_i].scaling_options).area,
                cases[_i].area);
}
END_TEST

START_TEST(room_is_measured_as_the_viewer_sees_it)
{
    static const struct {
        struct size screen;
        struct scaling_options scaling_options;
        struct size room;
    } rooms[] = {
        { { 1920, 1080 }, { 0 }, WIDE },
        { { 1024, 600 }, { 0 }, { 614, 360 } },
        { { 720, 240 }, { 0 }, NARROW },
        { { 720, 480 }, { .aspect = ASPECT_16_9 }, WIDE },
        { { 1920, 1080 }, { .rotation = ROTATION_90 }, { 540, 960 } },
        { { 720, 240 }, { .rotation = ROTATION_270 }, { 480, 640 } },
    };
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        const struct size room =
            fit_room((struct size)NARROW, rooms[i].screen, rooms[i].scaling_options);
        EXPECT(room.w == rooms[i].room.w && room.h == rooms[i].room.h, "case %d: %dx%d", i, room.w,
               room.h);
    }
}
END_TEST

START_TEST(scanlines_need_two_rows_to_a_line)
{
    const struct scaling_options scaling_options = { .scaling = SCALING_FIT,
                                                     .has_scanlines = true };
    ck_assert(fit_picture((struct size)NARROW, (struct size){ 1280, 720 }, scaling_options)
                  .has_scanlines);
    ck_assert(!fit_picture((struct size)NARROW, (struct size){ 1280, 719 }, scaling_options)
                   .has_scanlines);
}
END_TEST

START_TEST(any_fit_lies_in_the_safe_area_and_leaves_room_for_the_picture)
{
    struct random random = { 1 };
    for (int i = 0; i < 20000; i++) {
        const int max = i % 2 ? SCREEN_SIDE_MAX : 40;
        const struct size picture = { random_between(&random, 1, PICTURE_SIDE_MAX),
                                      random_between(&random, 1, 600) },
                          screen = { random_between(&random, 1, max),
                                     random_between(&random, 1, max) };
        const struct scaling_options scaling_options = {
            .scaling = (enum scaling)random_between(&random, 0, SCALING_COUNT - 1),
            .rotation = (enum rotation)random_between(&random, 0, ROTATION_COUNT - 1),
            .aspect = (enum aspect)random_between(&random, 0, ASPECT_COUNT - 1),
            .safe_area = random_between(&random, 0, SAFE_AREA_MAX),
        };
        const struct rect area = fit_picture(picture, screen, scaling_options).area;
        const struct size room = fit_room(picture, screen, scaling_options);
        EXPECT(!rect_is_empty(area) && area.x >= screen.w * scaling_options.safe_area / 100 &&
                   area.y >= screen.h * scaling_options.safe_area / 100,
               "case %d is out of bounds", i);
        EXPECT(abs(screen.w - 2 * area.x - area.w) <= 1 && abs(screen.h - 2 * area.y - area.h) <= 1,
               "case %d is off centre", i);
        EXPECT(room.w >= picture.w && room.h >= picture.h, "case %d has no room", i);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("fit");
    add_loop_test(suite, pictures_go_where_the_manual_says, COUNT_OF(cases));
    add_test(suite, room_is_measured_as_the_viewer_sees_it);
    add_test(suite, scanlines_need_two_rows_to_a_line);
    add_test(suite, any_fit_lies_in_the_safe_area_and_leaves_room_for_the_picture);
    return suite;
}
