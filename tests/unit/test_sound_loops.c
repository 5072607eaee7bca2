/* Looping voices, from the mailbox through the mixer, and the recordings that they play. */
#include "../../src/platform/audio/mailbox.h"
#include "sound_fixture.h"

#include <math.h>
#include <stdlib.h>

enum { RATE = 48000, LEVEL = 8000, FULL = LOOP_VOLUME_MAX, TONE_HZ = 120, SETTLE_MS = 300 };

static struct mailbox mailbox;
static struct mixer mixer;
static struct effect *recordings;
static struct point last_frame;

static void begin(int rate)
{
    mailbox_init(&mailbox);
    mixer = mixer_create(NULL, rate);
    recordings = steady_loops(LEVEL);
    last_frame = (struct point){ 0 };
}

static void record_tone(int sound)
{
    enum { LENGTH = EFFECT_RATE / TONE_HZ };
    int16_t *samples = ARENA_NEW(&test_arena, int16_t, LENGTH + 1);
    for (int i = 0; i <= LENGTH; i++)
        samples[i] = (int16_t)lround(LEVEL * cos(2 * M_PI * i / LENGTH));
    recordings[sound] = (struct effect){ .samples = samples, .length = LENGTH };
}

static void ask(int place, int sound, int volume, int pitch, int pan)
{
    mailbox_post_loop(&mailbox, place, (struct loop_voice){ sound, volume, pitch, pan });
    mixer_set_loop(&mixer, place, recordings, mailbox_latest_loop(&mailbox, place));
}

struct heard {
    int rises;    /* Upward zero crossings in the left channel. */
    int steepest; /* The largest step between frames, in either channel. */
    int peak;
};

static struct heard listen_for(int milliseconds)
{
    struct heard heard = { 0 };
    for (int blocks = mixer.rate * milliseconds / 1000 / BLOCK_FRAMES; blocks > 0; blocks--) {
        int16_t block[BLOCK_SAMPLES] = { 0 };
        mixer_mix(&mixer, block);
        for (int i = 0; i < BLOCK_SAMPLES; i += 2) {
            const struct point frame = { block[i], block[i + 1] },
                               step = point_sub(frame, last_frame);
            heard.rises += last_frame.x < 0 && frame.x >= 0;
            heard.steepest = max_int(heard.steepest, max_int(abs(step.x), abs(step.y)));
            heard.peak = max_int(heard.peak, abs(frame.x));
            last_frame = frame;
        }
    }
    return heard;
}

static const int rates[] = { 8000, 44100, 48000, 384000 };

START_TEST(a_loop_sounds_at_its_pitch_without_a_seam_at_any_rate)
{
    static const int pitches[][2] = { /* Asked for, and given. */
                                      { INT_MIN, PITCH_MIN },
                                      { 154, 154 },
                                      { 563, 563 },
                                      { INT_MAX, PITCH_MAX }
    };
    begin(rates[_i]);
    record_tone(LOOP_SQUEAL);
    for (int i = 0; i < COUNT_OF(pitches); i++) {
        ask(0, LOOP_SQUEAL, FULL, pitches[i][0], 0);
        listen_for(SETTLE_MS);
        const struct heard heard = listen_for(1000);
        const double hertz = (double)TONE_HZ * pitches[i][1] / PITCH_ONE;
        EXPECT(fabs(heard.rises - hertz) < 1.5, "%d Hz, not %g", heard.rises, hertz);
        const double slope = LEVEL * 2 * M_PI * hertz / rates[_i];
        EXPECT(heard.steepest < slope + 4, "a step of %d on a slope of %g", heard.steepest, slope);
    }
}
END_TEST

static void expect_levels(int left, int right)
{
    listen_for(SETTLE_MS);
    ck_assert_int_eq(last_frame.x, left);
    ck_assert_int_eq(last_frame.y, right);
}

START_TEST(loops_add_up_by_volume_and_pan_under_the_effects_volume)
{
    begin(RATE);
    ask(0, LOOP_WATER, FULL / 2, PITCH_ONE, 0);
    expect_levels(4000, 4000);
    ask(LOOP_VOICE_MAX - 1, LOOP_WATER, INT_MAX, PITCH_ONE, INT_MIN);
    expect_levels(12000, 6000);
    mixer_set_volumes(&mixer, 0, 5);
    expect_levels(3000, 1500);
    ask(0, LOOP_MAX, FULL, PITCH_ONE, 0);
    ask(LOOP_VOICE_MAX - 1, LOOP_WATER, -1, PITCH_ONE, 0);
    expect_levels(0, 0);
}
END_TEST

/* The recordings are steady, so any step in what is heard is the mixer's. */
START_TEST(no_change_of_sound_volume_or_pan_clicks)
{
    struct random random = { 1 };
    begin(RATE);
    recordings[1] = steady_loops(-LEVEL)[1];
    for (int i = 0; i < 500; i++) {
        const int sound = random_between(&random, 0, 1),
                  volume = random_between(&random, -FULL, 2 * FULL);
        ask(0, sound, volume, PITCH_ONE, random_between(&random, -PAN_MAX, PAN_MAX));
        mixer_set_volumes(&mixer, 0, random_between(&random, 5, 15));
        const int steepest = listen_for(random_between(&random, 2, 150)).steepest;
        EXPECT(steepest < LEVEL / 300, "change %d makes a step of %d", i, steepest);
    }
    ask(0, 1, FULL, PITCH_ONE, 0);
    mixer_set_volumes(&mixer, 0, AUDIO_VOLUME_MAX);
    expect_levels(-LEVEL, -LEVEL);
}
END_TEST

START_TEST(pitch_glides_but_a_new_sound_starts_at_its_own)
{
    enum { STEP_AT_ONE = 1 << 23 };
    begin(RATE);
    const struct loop_motion *motion = &mixer.loops[0].motion;
    ask(0, LOOP_ENGINE_BIG, FULL, PITCH_ONE, 0);
    listen_for(2);
    ck_assert_int_eq(motion->step, STEP_AT_ONE);
    ask(0, LOOP_ENGINE_BIG, FULL, 2 * PITCH_ONE, 0);
    listen_for(2);
    ck_assert(motion->step > STEP_AT_ONE && motion->step < STEP_AT_ONE * 11 / 10);
    listen_for(60);
    ck_assert(motion->step > STEP_AT_ONE * 19 / 10 && motion->step <= 2 * STEP_AT_ONE);
}
END_TEST

START_TEST(two_like_cars_are_not_in_step)
{
    begin(RATE);
    record_tone(LOOP_ENGINE_SMALL);
    ask(0, LOOP_ENGINE_SMALL, FULL, PITCH_ONE, 0);
    ask(1, LOOP_ENGINE_SMALL, FULL, PITCH_ONE, 0);
    const int peak = listen_for(SETTLE_MS).peak;
    ck_assert(peak > LEVEL && peak < LEVEL * 18 / 10);
}
END_TEST

static int bend_at(const struct effect *loop, int i)
{
    return abs(loop->samples[wrap(i - 1, loop->length)] - 2 * loop->samples[i] +
               loop->samples[i + 1]);
}

/* Music is at about -20 dBFS. */
START_TEST(each_recording_is_seamless_and_quieter_than_music)
{
    struct effect effects[SOUND_MAX], loops[LOOP_MAX];
    load_test_bank(effects, loops);
    const struct effect *loop = &loops[_i];
    ck_assert_int_eq(loop->samples[loop->length], loop->samples[0]);
    double power = 0;
    int sharpest = 0;
    for (int i = 1; i < loop->length - 1; i++) {
        power += pow(loop->samples[i] / 32768.0, 2) / loop->length;
        sharpest = max_int(sharpest, bend_at(loop, i));
    }
    ck_assert_int_lt(max_int(bend_at(loop, 0), bend_at(loop, loop->length - 1)), sharpest);
    ck_assert_double_eq_tol(10 * log10(power), -29, 4);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound loops");
    add_loop_test(suite, a_loop_sounds_at_its_pitch_without_a_seam_at_any_rate, COUNT_OF(rates));
    add_test(suite, loops_add_up_by_volume_and_pan_under_the_effects_volume);
    add_test(suite, no_change_of_sound_volume_or_pan_clicks);
    add_test(suite, pitch_glides_but_a_new_sound_starts_at_its_own);
    add_test(suite, two_like_cars_are_not_in_step);
    add_loop_test(suite, each_recording_is_seamless_and_quieter_than_music,
                  rally_sounds.loop_count);
    return suite;
}
