/* The benchmark's verdicts, blame and warnings, from made-up frames and sensors. */
#include "../../src/tools/bench/parts.h"
#include "support.h"

#include <math.h>
#include <sched.h>

enum { FRAMES = 120, RUNS = 3 };

static const struct game games[] = { { .name = "raid" }, { .name = "rally" } };
static struct bench_results results;

static struct frame_record *frame_at(int game, int run, int frame)
{
    return &results.cases[game].log.records[run * results.cases[game].frames + frame];
}

static void set_stage(struct frame_record *record, enum stage stage, int us)
{
    record->stage_ns[STAGE_FRAME] += us * 1000 - record->stage_ns[stage];
    record->stage_ns[stage] = us * 1000;
    record->wait_ns = (int32_t)max_ns(TICK_NS - record->stage_ns[STAGE_FRAME], 0);
}

static void set_every_frame(int game, enum stage stage, int us)
{
    for (int i = 0; i < results.cases[game].log.count; i++)
        set_stage(frame_at(game, 0, i), stage, us);
}

/* Two games on a 60 Hz screen, each stage of which takes a millisecond. */
static void start_results(int frames, int runs)
{
    results = (struct bench_results){
        .machine = { .screen = "/dev/dri/card0", .sound = "default", .cores = 1, .refresh_hz = 60 },
        .case_count = 2,
    };
    for (int game = 0; game < results.case_count; game++) {
        results.cases[game] = (struct bench_case){
            .scene = { .level_game = &games[game], .is_costliest = true },
            .scaling = { .name = "whole", .frame_rate = 60 },
            .frames = frames,
            .runs = runs,
            .log = frame_log_create(&test_arena, frames * runs),
            .is_on_vblank = true,
        };
        for (int i = 0; i < frames * runs; i++)
            frame_log_add(&results.cases[game].log, &(struct frame_record){ .cost.picture = 1 });
        for (int stage = 0; stage < STAGE_FRAME; stage++)
            set_every_frame(game, (enum stage)stage, 1000);
    }
}

static void miss_in_runs(int game, int runs)
{
    for (int run = 0; run < runs; run++)
        frame_at(game, run, 7)->missed_flips = 1;
}

static struct answer answer(void)
{
    return bench_answer(&test_arena, &results);
}

static const char *warnings(void)
{
    const char *text = "";
    results.warning_count = 0;
    bench_add_warnings(&test_arena, &results);
    for (int i = 0; i < results.warning_count; i++)
        text = arena_format(&test_arena, "%s%s\n", text, results.warnings[i]);
    return text;
}

START_TEST(a_miss_counts_only_if_it_comes_back)
{
    start_results(FRAMES, RUNS);
    set_every_frame(1, STAGE_TICK, 2000);
    miss_in_runs(0, 1);
    ck_assert_int_eq(answer().verdict, VERDICT_HOLDS);
    EXPECT_TEXT(answer().text, "rally, p99 is 4.0 ms");
    miss_in_runs(0, 2);
    ck_assert_int_eq(answer().verdict, VERDICT_MISSES);
    EXPECT_TEXT(answer().text, "raid, 2 flips were missed");
    start_results(FRAMES, 2);
    miss_in_runs(1, 1);
    ck_assert_int_eq(answer().verdict, VERDICT_MISSES);
}
END_TEST

START_TEST(too_few_frames_give_no_verdict)
{
    start_results(VERDICT_FRAMES_MIN - 1, 1);
    ck_assert_int_eq(answer().verdict, VERDICT_NONE);
    start_results(VERDICT_FRAMES_MIN, 1);
    ck_assert_int_eq(answer().verdict, VERDICT_HOLDS);
}
END_TEST

START_TEST(long_frames_hold_only_where_vblanks_show_that_none_was_late)
{
    start_results(FRAMES, 1);
    set_stage(frame_at(0, 0, 1), STAGE_TICK, 16000);
    set_stage(frame_at(0, 0, 50), STAGE_TICK, 16000);
    ck_assert_int_eq(answer().verdict, VERDICT_HOLDS);
    results.cases[0].is_on_vblank = false;
    ck_assert_int_eq(answer().verdict, VERDICT_MISSES);
}
END_TEST

START_TEST(a_low_frame_rate_misses_even_if_no_flip_was_counted)
{
    start_results(FRAMES, 1);
    for (int i = 0; i < FRAMES; i++)
        frame_at(1, 0, i)->wait_ns += 2000000;
    ck_assert_int_eq(answer().verdict, VERDICT_MISSES);
}
END_TEST

START_TEST(it_misses_where_play_would_choose_30_hz)
{
    start_results(FRAMES, RUNS);
    set_every_frame(1, STAGE_PRESENT, 2000);
    results.cases[1].choice.is_half_rate = true;
    EXPECT_TEXT(answer().text, "drop to 30");
    ck_assert_str_eq(answer().blame, "present");
}
END_TEST

START_TEST(the_costliest_stage_is_blamed)
{
    start_results(FRAMES, RUNS);
    set_every_frame(1, (enum stage)_i, 16000);
    ck_assert_str_eq(answer().blame, stage_names[_i]);
    EXPECT_TEXT(answer().cause, "16.0 ms of the 18.0");
}
END_TEST

START_TEST(sound_is_blamed_only_on_one_core_and_not_counted_twice)
{
    start_results(FRAMES, RUNS);
    set_every_frame(0, STAGE_PRESENT, 16000);
    for (int i = 0; i < FRAMES * RUNS; i++)
        frame_at(0, 0, i)->sound_ns = 10000000;
    results.cases[0].sound_us = 10000;
    ck_assert_str_ne(answer().blame, "sound");
    results.machine.has_one_core = true;
    ck_assert_str_eq(answer().blame, "sound");
    EXPECT_TEXT(answer().cause, "10.0 ms of the 18.0");
}
END_TEST

START_TEST(misses_with_time_to_spare_are_the_screens_or_other_loads)
{
    start_results(FRAMES, RUNS);
    miss_in_runs(0, RUNS);
    ck_assert_str_eq(answer().blame, "screen");
    results.machine.other_load = 0.5;
    ck_assert_str_eq(answer().blame, "load");
    start_results(FRAMES, RUNS);
    results.machine.refresh_hz = 50;
    EXPECT_TEXT(answer().cause, "only 50 Hz");
}
END_TEST

START_TEST(a_spike_is_preempted_if_its_own_work_was_ordinary)
{
    start_results(FRAMES, RUNS);
    set_stage(frame_at(0, 0, 3), STAGE_COMPOSE, 3900);
    for (int run = 0; run < RUNS; run++)
        set_stage(frame_at(0, run, 9), STAGE_COMPOSE, run == 1 ? 9000 : 8000);
    frame_at(0, 0, 9)->preempted_ns = 7000000;
    frame_at(0, 1, 9)->preempted_ns = 1000000;
    const struct metrics metrics = bench_case_metrics(results.cases, &results.machine);
    ck_assert_int_eq(metrics.slow_spikes, 2);
    ck_assert_int_eq(metrics.preempted_spikes, 1);
    ck_assert_int_eq(metrics.worst_run, 1);
}
END_TEST

START_TEST(each_kind_of_noise_is_warned_of)
{
    start_results(FRAMES, RUNS);
    results.machine.other_load = 0.1;
    results.machine.mhz = (struct interval){ 1000, 1050 };
    ck_assert_str_eq(warnings(), "");
    results.machine.other_load = 0.6;
    results.machine.mhz.low = 600;
    results.machine.was_throttled = true;
    for (int i = 0; i < FRAMES; i++) {
        set_stage(frame_at(1, 2, i), STAGE_TICK, 9000);
        frame_at(1, 2, i)->preempted_ns = 8000000;
    }
    const char *text = warnings();
    EXPECT_TEXT(text, "60% of a core");
    EXPECT_TEXT(text, "between 600 and 1050 MHz");
    EXPECT_TEXT(text, "throttled");
    EXPECT_TEXT(text, "120 of 720 frames");
    EXPECT_TEXT(text, "disagree");
}
END_TEST

static void write_system_file(const char *path, const char *text)
{
    ck_assert(folders_make_for(&test_arena, temp_path(path), 0700));
    write_text(path, text);
}

static bool is_throttled_between(const char *root, const char *path, const char *before,
                                 const char *after)
{
    path = arena_format(&test_arena, "%s/sys/devices/%s", root, path);
    write_system_file(path, before);
    struct machine machine = { .before = machine_read_sensors(temp_path(root)) };
    write_system_file(path, after);
    machine_note_sensors(&machine, machine_read_sensors(temp_path(root)));
    return machine.was_throttled;
}

START_TEST(throttling_counts_only_if_it_happened_meanwhile)
{
    const char *flags = "platform/soc/soc:firmware/get_throttled",
               *events = "system/cpu/cpu0/thermal_throttle/core_throttle_count";
    ck_assert(!is_throttled_between("pi", flags, "50000\n", "50000\n"));
    ck_assert(is_throttled_between("pi", flags, "50000\n", "70000\n"));
    ck_assert(is_throttled_between("pi", flags, "50005\n", "50005\n"));
    ck_assert(!is_throttled_between("pc", events, "19\n", "19\n"));
    ck_assert(is_throttled_between("pc", events, "19\n", "20\n"));
}
END_TEST

START_TEST(the_clock_heat_and_load_are_read_in_their_units)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    struct machine machine = { .mhz = { NAN, NAN } };
    machine_note_sensors(&machine, machine_read_sensors(temp_path("board")));
    ck_assert(isnan(machine.mhz.low) && isnan(machine.after.celsius));
    write_system_file("board/sys/class/thermal/thermal_zone0/temp", "61500\n");
    for (int i = 0; i < 2; i++) {
        write_system_file(
            arena_format(&test_arena, "board/sys/devices/system/cpu/cpu%d/cpufreq/scaling_cur_freq",
                         sched_getcpu()),
            i ? "600000\n" : "1400000\n");
        machine_note_sensors(&machine, machine_read_sensors(temp_path("board")));
    }
    ck_assert(machine.mhz.low == 600 && machine.mhz.high == 1400 && machine.after.celsius == 61.5);

    write_system_file("board/proc/stat",
                      "cpu  100000 20000 3000 9999999 777777 88888 88888 400 0 0\n");
    ck_assert_double_eq_tol(machine_others_cpu_seconds(temp_path("board")) +
                                (double)clock_process_ns() / NS_PER_SECOND,
                            1234, 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("bench_answer");
    add_test(suite, a_miss_counts_only_if_it_comes_back);
    add_test(suite, too_few_frames_give_no_verdict);
    add_test(suite, long_frames_hold_only_where_vblanks_show_that_none_was_late);
    add_test(suite, a_low_frame_rate_misses_even_if_no_flip_was_counted);
    add_test(suite, it_misses_where_play_would_choose_30_hz);
    add_loop_test(suite, the_costliest_stage_is_blamed, STAGE_FRAME);
    add_test(suite, sound_is_blamed_only_on_one_core_and_not_counted_twice);
    add_test(suite, misses_with_time_to_spare_are_the_screens_or_other_loads);
    add_test(suite, a_spike_is_preempted_if_its_own_work_was_ordinary);
    add_test(suite, each_kind_of_noise_is_warned_of);
    add_test(suite, throttling_counts_only_if_it_happened_meanwhile);
    add_test(suite, the_clock_heat_and_load_are_read_in_their_units);
    return suite;
}
