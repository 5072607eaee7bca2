/* The base module: geometry, parsing, errors and random numbers. */
#include "support.h"

#include <limits.h>
#include <math.h>

static double radians_of(int angle)
{
    return angle * 2 * M_PI / TURN;
}

START_TEST(vectors_follow_sine_and_cosine_clockwise_from_up)
{
    enum { LENGTH = 1000000, TOLERANCE = LENGTH / 2000 };
    for (int angle = -2 * TURN; angle <= 2 * TURN; angle++) {
        const struct point got = vector_along(angle, LENGTH);
        const double x = LENGTH * sin(radians_of(angle)), y = -LENGTH * cos(radians_of(angle));
        const double tolerance = angle % (TURN / 4) == 0 ? 0.001 : TOLERANCE;
        EXPECT(fabs(got.x - x) <= tolerance && fabs(got.y - y) <= tolerance,
               "angle %d: got %d,%d, want %.0f,%.0f", angle, got.x, got.y, x, y);
    }
}
END_TEST

START_TEST(angles_and_lengths_agree_with_libm)
{
    struct random random = { 1 };
    for (int i = 0; i < 100000; i++) {
        const int reach = 1 << (i % 29);
        const int x = random_between(&random, -reach, reach);
        const int y = random_between(&random, -reach, reach);
        const int angle = vector_angle((struct point){ x, y });
        const int length = vector_length((struct point){ x, y });
        const double want = x || y ? atan2(x, -y) * TURN / (2 * M_PI) : 0;
        EXPECT(angle >= 0 && angle < TURN && fabs(remainder(angle - want, TURN)) <= 1.25,
               "%d,%d: got angle %d, want %.2f", x, y, angle, want);
        EXPECT(fabs(hypot(x, y) - 0.5 - length) <= 0.500001, "%d,%d: got length %d", x, y, length);
    }
}
END_TEST

START_TEST(turning_takes_the_shorter_way_and_stops_at_the_goal)
{
    ck_assert_int_eq(angle_towards(100, 200, 30), 130);
    ck_assert_int_eq(angle_towards(100, 90, 30), 90);
    ck_assert_int_eq(angle_towards(10, 1000, 30), 1004);
    ck_assert_int_eq(angle_towards(1000, 100, 30), 6);
}
END_TEST

START_TEST(division_and_wrapping_behave_the_same_below_zero)
{
    for (int divisor = 1; divisor <= 9; divisor++) {
        for (int value = -30; value <= 30; value++) {
            const int below = (int)floor((double)value / divisor);
            const int above = (int)ceil((double)value / divisor);
            EXPECT(floor_div(value, divisor) == below && ceil_div(value, divisor) == above &&
                       wrap(value, divisor) == value - below * divisor,
                   "%d by %d", value, divisor);
        }
    }
    expect_rect(rect_cells((struct rect){ -1, 16, 18, 16 }, (struct size){ 16, 16 }),
                (struct rect){ -1, 1, 3, 1 });
}
END_TEST

static struct rect random_rect(struct random *random)
{
    const int x = random_between(random, -4, 4), y = random_between(random, -4, 4);
    const int w = random_between(random, -1, 8), h = random_between(random, -1, 8);
    return (struct rect){ x, y, w, h };
}

START_TEST(subtracting_covers_each_remaining_pixel_once)
{
    for (int seed = 0; seed < 3000; seed++) {
        struct random random = { (uint64_t)seed };
        const struct rect whole = random_rect(&random), hole = random_rect(&random);
        struct rect parts[4];
        const int count = rect_subtract(whole, hole, parts);
        for (int cell = 0; cell < 20 * 20; cell++) {
            const struct point p = { cell % 20 - 6, cell / 20 - 6 };
            int covers = 0;
            for (int i = 0; i < count; i++) {
                EXPECT(!rect_is_empty(parts[i]), "seed %d: part %d is empty", seed, i);
                covers += rect_contains(parts[i], p);
            }
            EXPECT(covers == (rect_contains(whole, p) && !rect_contains(hole, p)),
                   "seed %d: %d,%d is covered %d times", seed, p.x, p.y, covers);
        }
    }
}
END_TEST

START_TEST(parsing_takes_whole_numbers_in_range)
{
    int value = 0;
    ck_assert(parse_int(" -5\r\n", -5, 10, &value) && value == -5);
    ck_assert(parse_int("010", -5, 10, &value) && value == 10);
    ck_assert(parse_int("-2147483648", INT_MIN, INT_MAX, &value) && value == INT_MIN);
}
END_TEST

START_TEST(parsing_refuses_anything_else_and_leaves_the_value)
{
    static const char *const texts[] = { "",   " ",   "-",          "x",
                                         "1x", "1 2", "1.0",        "0x1",
                                         "-6", "11",  "4294967297", "99999999999999999999" };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        int value = 7;
        ck_assert_msg(!parse_int(texts[i], -5, 10, &value) && value == 7, "took '%s'", texts[i]);
    }
}
END_TEST

START_TEST(errors_hide_control_characters_but_keep_accents)
{
    struct error err;
    error_set(&err, "%s", "a\033[2J\n\177 \302\233 caf\303\251");
    ck_assert_str_eq(err.cause, "a?[2J?? ?? caf\303\251");
    error_set(&err, "cause");
    error_prefix(&err, "%s:%d", "bad\tname", 3);
    ck_assert_str_eq(err.cause, "bad?name:3: cause");
}
END_TEST

START_TEST(a_long_error_is_cut_short)
{
    struct error err;
    error_set(&err, "%5000s", "end");
    error_prefix(&err, "place");
    ck_assert_uint_eq(strlen(err.cause), sizeof err.cause - 1);
    ck_assert_mem_eq(err.cause, "place:  ", 8);
}
END_TEST

START_TEST(arena_blocks_are_aligned_zeroed_and_apart)
{
    enum { COUNT = 250 };
    struct random random = { 2 };
    struct arena arena = { 0 };
    uint8_t *blocks[COUNT];
    size_t sizes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        sizes[i] = (size_t)random_between(&random, 0, 1 << (i % 18));
        blocks[i] = arena_alloc(&arena, sizes[i], 1);
        ck_assert_uint_eq((uintptr_t)blocks[i] % (sizes[i] >= 64 ? 64 : _Alignof(max_align_t)), 0);
        for (size_t k = 0; k < sizes[i]; k++)
            EXPECT(blocks[i][k] == 0, "block %d is not zeroed", i);
        memset(blocks[i], i + 1, sizes[i]);
    }
    for (int i = 0; i < COUNT; i++) {
        for (size_t k = 0; k < sizes[i]; k++)
            EXPECT(blocks[i][k] == i + 1, "block %d was overwritten", i);
    }
    arena_free(&arena);
    ck_assert_ptr_null(arena.chunk);
}
END_TEST

START_TEST(random_numbers_are_the_same_everywhere_and_reach_both_ends)
{
    struct random random = { 0 };
    ck_assert_uint_eq(random_next(&random), 0xe220a838);
    ck_assert_uint_eq(random_next(&random), 0x6e789e6a);
    unsigned seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= 1U << (random_between(&random, -2, 2) + 4);
    ck_assert_uint_eq(seen, 0x7c);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("base");
    add_test(suite, vectors_follow_sine_and_cosine_clockwise_from_up);
    add_test(suite, angles_and_lengths_agree_with_libm);
    add_test(suite, turning_takes_the_shorter_way_and_stops_at_the_goal);
    add_test(suite, division_and_wrapping_behave_the_same_below_zero);
    add_test(suite, subtracting_covers_each_remaining_pixel_once);
    add_test(suite, parsing_takes_whole_numbers_in_range);
    add_test(suite, parsing_refuses_anything_else_and_leaves_the_value);
    add_test(suite, errors_hide_control_characters_but_keep_accents);
    add_test(suite, a_long_error_is_cut_short);
    add_test(suite, arena_blocks_are_aligned_zeroed_and_apart);
    add_test(suite, random_numbers_are_the_same_everywhere_and_reach_both_ends);
    return suite;
}
