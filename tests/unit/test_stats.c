/* Frame-time statistics and the frame log. */
#include "support.h"
#include "warpway/engine/stats.h"

#define EXPECT_NEAR(got, want) ck_assert_double_eq_tol((got), (want), 1e-9)

/* Summarizes 1, 2, ... count microseconds, given out of order. */
static struct summary summarize_counting(int count)
{
    enum { STRIDE = 7919 }; /* A prime, so that it reaches every number. */
    int32_t *ns = ARENA_NEW(&test_arena, int32_t, count);
    for (int i = 0; i < count; i++)
        ns[i] = (i * STRIDE % count + 1) * 1000;
    return summarize(ns, count);
}

static struct frame_log log_of(int capacity, const int32_t *compose_ns, int count)
{
    struct frame_log log = frame_log_create(&test_arena, capacity);
    for (int i = 0; i < count; i++) {
        const struct frame_record record = {
            .stage_ns = { [STAGE_TICK] = 500, [STAGE_COMPOSE] = compose_ns[i] }
        };
        frame_log_add(&log, &record);
    }
    return log;
}

START_TEST(percentiles_take_the_nearest_rank)
{
    static const struct {
        int count;
        double want[PERCENTILE_COUNT];
    } cases[] = {
        { 1, { 1, 1, 1, 1 } },
        { 5, { 3, 5, 5, 5 } },
        { 20, { 10, 19, 20, 20 } },
        { 101, { 51, 96, 100, 101 } },
        { 2000, { 1000, 1900, 1980, 1998 } },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct summary summary = summarize_counting(cases[i].count);
        for (int k = 0; k < PERCENTILE_COUNT; k++)
            EXPECT_NEAR(summary.percentiles[k], cases[i].want[k]);
    }
}
END_TEST

START_TEST(slowest_means_average_the_slowest_frames_and_at_least_one)
{
    const struct summary many = summarize_counting(2000), few = summarize_counting(50);
    EXPECT_NEAR(many.mean, 1000.5);
    EXPECT_NEAR(many.max, 2000);
    EXPECT_NEAR(many.slowest_means[0], 1990.5);
    EXPECT_NEAR(many.slowest_means[1], 1999.5);
    EXPECT_NEAR(few.slowest_means[0], 50);
    EXPECT_NEAR(few.slowest_means[1], 50);
}
END_TEST

START_TEST(long_frames_do_not_overflow_the_mean)
{
    int32_t ns[] = { INT32_MAX, 1, INT32_MAX, 1 };
    EXPECT_NEAR(summarize(ns, COUNT_OF(ns)).mean, 1073741.824);
}
END_TEST

START_TEST(with_too_few_samples_a_percentile_is_only_the_maximum)
{
    static const int needed[PERCENTILE_COUNT] = { 2, 20, 100, 1000 };
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        ck_assert_int_eq(samples_needed(percentile_permille[i]), needed[i]);
        EXPECT_NEAR(summarize_counting(needed[i] - 1).percentiles[i], needed[i] - 1);
        EXPECT_NEAR(summarize_counting(needed[i]).percentiles[i], needed[i] - 1);
    }
}
END_TEST

START_TEST(a_full_log_keeps_the_newest_records_oldest_first)
{
    static const int32_t ns[] = { 9000, 8000, 7000, 6000, 5000, 3000, 1000 };
    for (int added = 1; added <= COUNT_OF(ns); added++) {
        const struct frame_log log = log_of(3, ns, added);
        ck_assert_int_eq(log.count, min_int(added, 3));
        for (int i = 0; i < log.count; i++)
            ck_assert_int_eq(frame_log_at(&log, i)->stage_ns[STAGE_COMPOSE],
                             ns[added - log.count + i]);
    }
    const struct frame_log log = log_of(3, ns, COUNT_OF(ns));
    EXPECT_NEAR(summarize_stage(&log, STAGE_COMPOSE).mean, 3);
    EXPECT_NEAR(summarize_stage(&log, STAGE_TICK).max, 0.5);
}
END_TEST

START_TEST(flatness_ignores_noise_but_not_a_frame_that_is_always_slow)
{
    static const int32_t three_runs[] = { 900, 30, 21, 10, 700, 20, 11, 35, 800 };
    const struct frame_log log = log_of(16, three_runs, COUNT_OF(three_runs));
    int32_t min[3];
    min_times(&log, STAGE_COMPOSE, 3, min);
    ck_assert(min[0] == 10 && min[1] == 30 && min[2] == 20);
    EXPECT_NEAR(flatness(&log, 3), 1.5);
}
END_TEST

START_TEST(frames_too_quick_to_measure_count_as_flat)
{
    static const int32_t ns[] = { 0, 0, 0 };
    const struct frame_log log = log_of(3, ns, COUNT_OF(ns));
    EXPECT_NEAR(flatness(&log, 3), 1);
}
END_TEST

START_TEST(the_medians_interval_leaves_out_what_the_sign_test_allows)
{
    static const int left_out[][2] = { { 2, 0 },  { 8, 0 },    { 9, 1 },
                                       { 20, 5 }, { 100, 39 }, { 10000, 4901 } };
    const int count = left_out[_i][0];
    double *values = ARENA_NEW(&test_arena, double, count);
    for (int i = 0; i < count; i++)
        values[i] = i * 7919 % count;
    const struct interval interval = median_interval(values, count);
    EXPECT_NEAR(interval.low, left_out[_i][1]);
    EXPECT_NEAR(interval.high, count - 1 - left_out[_i][1]);
}
END_TEST

START_TEST(an_interval_holds_its_figure_and_mostly_the_true_median)
{
    enum { RUNS = 10, FRAMES = 50, TRIES = 400, MEDIAN_NS = 100000 };
    struct random random = { 3 };
    int32_t ns[RUNS * FRAMES];
    int hits = 0;
    for (int i = 0; i < TRIES; i++) {
        for (int j = 0, shift = 0; j < COUNT_OF(ns); j++) {
            shift = j % FRAMES ? shift : random_between(&random, -20000, 20000);
            ns[j] = MEDIAN_NS + shift + random_between(&random, -5000, 5000);
        }
        const struct estimate estimate = estimate_runs(ns, FRAMES, RUNS);
        for (int p = 0; p < PERCENTILE_COUNT; p++)
            EXPECT(estimate.low.percentiles[p] <= estimate.all.percentiles[p] &&
                       estimate.all.percentiles[p] <= estimate.high.percentiles[p],
                   "percentile %d is outside", p);
        hits += estimate.low.percentiles[P50] <= MEDIAN_NS / 1e3 &&
                MEDIAN_NS / 1e3 <= estimate.high.percentiles[P50];
    }
    ck_assert(hits >= TRIES * 95 / 100 && hits < TRIES);
}
END_TEST

START_TEST(missing_samples_are_left_out_and_one_run_has_no_interval)
{
    static const int32_t ns[] = { -1, -1, 2000, 4000, -1, 9000 };
    const struct estimate one = estimate_runs(ns, 2, 2), two = estimate_runs(ns, 2, 3);
    ck_assert(one.all.count == 2 && one.low.count == 0);
    EXPECT_NEAR(two.all.mean, 5);
    EXPECT_NEAR(two.low.mean, 3);
    EXPECT_NEAR(two.high.mean, 9);
    ck_assert_int_eq(estimate_runs(ns, 2, 1).all.count, 0);
}
END_TEST

START_TEST(time_off_the_cpu_is_the_mixers_or_preemption_unless_the_frame_slept)
{
    static const struct {
        struct thread_usage used;
        int preempted_ns, sound_ns;
    } cases[] = { { { 1010, 0, 0, 0 }, 0, 0 },
                  { { 400, 0, 0, 1 }, 600, 0 },
                  { { 400, 250, 0, 2 }, 350, 250 },
                  { { 400, 0, 1, 0 }, 0, 0 },
                  { { 900, 0, 0, 0 }, 100, 0 } };
    struct frame_record record = { .stage_ns[STAGE_FRAME] = 1000 };
    frame_record_note_usage(&record, (struct thread_usage){ 0 }, cases[_i].used);
    ck_assert_int_eq(record.preempted_ns, cases[_i].preempted_ns);
    ck_assert_int_eq(record.sound_ns, cases[_i].sound_ns);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("stats");
    add_test(suite, percentiles_take_the_nearest_rank);
    add_test(suite, slowest_means_average_the_slowest_frames_and_at_least_one);
    add_test(suite, long_frames_do_not_overflow_the_mean);
    add_test(suite, with_too_few_samples_a_percentile_is_only_the_maximum);
    add_test(suite, a_full_log_keeps_the_newest_records_oldest_first);
    add_test(suite, flatness_ignores_noise_but_not_a_frame_that_is_always_slow);
    add_test(suite, frames_too_quick_to_measure_count_as_flat);
    add_loop_test(suite, the_medians_interval_leaves_out_what_the_sign_test_allows, 6);
    add_test(suite, an_interval_holds_its_figure_and_mostly_the_true_median);
    add_test(suite, missing_samples_are_left_out_and_one_run_has_no_interval);
    add_loop_test(suite, time_off_the_cpu_is_the_mixers_or_preemption_unless_the_frame_slept, 5);
    return suite;
}
