/* The audio mixer: voices, volume and the limiter. */
#include "sound_fixture.h"

#include <stdlib.h>

enum { RATE = 48000 };

/* Returns the last frame, as left and right. */
static struct point mix_blocks(struct mixer *mixer, int count, int music)
{
    int16_t block[BLOCK_SAMPLES] = { 0 };
    for (; count > 0; count--) {
        for (int i = 0; i < BLOCK_SAMPLES; i++)
            block[i] = (int16_t)music;
        mixer_mix(mixer, block);
    }
    return (struct point){ block[BLOCK_SAMPLES - 2], block[BLOCK_SAMPLES - 1] };
}

static void play(struct mixer *mixer, int sound, int pan)
{
    mixer_play(mixer, (struct sound_event){ sound, pan });
}

static int voices_of(const struct mixer *mixer, int sound)
{
    int count = 0;
    for (int i = 0; i < VOICE_COUNT; i++)
        count += mixer->voices[i].effect == &mixer->effects[sound];
    return count;
}

static const int rates[] = { 8000, 22050, 44100, 48000, 192000 };

START_TEST(an_effect_keeps_its_shape_and_length_at_any_rate)
{
    enum { LENGTH = 2400, SLOPE = 10 };
    int16_t ramp[LENGTH + 1] = { 0 };
    for (int i = 0; i < LENGTH; i++)
        ramp[i] = (int16_t)(i * SLOPE);
    const struct effect effects[SOUND_MAX] = { { ramp, LENGTH, PRIORITY_NORMAL } };
    struct mixer mixer = mixer_create(effects, rates[_i]);
    play(&mixer, 0, 0);
    mix_blocks(&mixer, 1, 0);
    for (int frame = BLOCK_FRAMES - 1; frame < rates[_i] / 8; frame += BLOCK_FRAMES) {
        const int want = (int)((int64_t)frame * SLOPE * EFFECT_RATE / rates[_i]);
        const int got = mix_blocks(&mixer, 1, 0).x;
        const bool is_last_sample = abs(want - LENGTH * SLOPE) <= SLOPE;
        EXPECT(is_last_sample || abs(got - (want < LENGTH * SLOPE ? want : 0)) <= 2,
               "frame %d: got %d on a ramp at %d", frame, got, want);
    }
    ck_assert_int_eq(voices_of(&mixer, 0), 0);
}
END_TEST

START_TEST(panning_turns_the_far_side_down)
{
    static const int cases[][3] = {
        { 0, 8000, 8000 }, { -100, 8000, 2000 }, { 50, 5000, 8000 }, { 9999, 2000, 8000 }
    };
    const struct effect *effects = steady_effects(8000, 100);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct mixer mixer = mixer_create(effects, RATE);
        play(&mixer, SOUND_HIT, cases[i][0]);
        const struct point got = mix_blocks(&mixer, 2, 0);
        ck_assert_int_eq(got.x, cases[i][1]);
        ck_assert_int_eq(got.y, cases[i][2]);
    }
}
END_TEST

START_TEST(each_volume_governs_its_own_part)
{
    struct mixer mixer = mixer_create(steady_effects(8000, 100), RATE);
    play(&mixer, SOUND_HIT, 0);
    mixer_set_volumes(&mixer, 0, 5);
    ck_assert_int_eq(mix_blocks(&mixer, 2, 400).x, 2000);
    mixer_set_volumes(&mixer, 5, -1);
    ck_assert_int_eq(mix_blocks(&mixer, 2, 400).x, 100);
    mixer_set_volumes(&mixer, 11, 10);
    ck_assert_int_eq(mix_blocks(&mixer, 2, 400).x, 8400);
}
END_TEST

START_TEST(a_sound_stacks_from_tick_to_tick_but_not_within_one)
{
    struct mixer mixer = mixer_create(steady_effects(1000, 1000), RATE);
    for (int tick = 1; tick <= 6; tick++) {
        play(&mixer, SOUND_HIT, 0);
        play(&mixer, SOUND_HIT, 0);
        ck_assert_int_eq(mix_blocks(&mixer, RATE / TICKS_PER_SECOND / BLOCK_FRAMES, 0).x,
                         1000 * min_int(tick, VOICES_PER_SOUND));
    }
}
END_TEST

static void play_all_below(struct mixer *mixer, enum sound_priority limit)
{
    for (int round = 0; round < VOICES_PER_SOUND; round++) {
        for (int sound = 0; sound < test_bank()->effect_count; sound++) {
            if (mixer->effects[sound].priority < limit)
                play(mixer, sound, 0);
        }
        mix_blocks(mixer, 8, 0);
    }
}

START_TEST(a_sound_takes_a_voice_only_from_one_no_more_important)
{
    struct mixer mixer = mixer_create(steady_effects(100, 1000), RATE);
    play(&mixer, SOUND_WARNING, 0);
    play(&mixer, SOUND_MEDAL, 0);
    play_all_below(&mixer, PRIORITY_NORMAL);
    ck_assert_int_eq(mix_blocks(&mixer, 1, 0).x, 100 * VOICE_COUNT);
    ck_assert_int_eq(voices_of(&mixer, SOUND_MEDAL), 1);

    play_all_below(&mixer, PRIORITY_HIGH);
    play(&mixer, SOUND_SHOT_PULSE, 0);
    ck_assert_int_eq(voices_of(&mixer, SOUND_SHOT_PULSE), 0);
    play(&mixer, SOUND_SHIP_LOST, 0);
    ck_assert_int_eq(voices_of(&mixer, SOUND_SHIP_LOST), 1);
    ck_assert_int_eq(voices_of(&mixer, SOUND_WARNING), 1);
}
END_TEST

START_TEST(everything_at_once_fits_and_the_level_then_comes_back)
{
    const int level = _i ? INT16_MIN : INT16_MAX;
    struct mixer mixer = mixer_create(steady_effects(level, 100), RATE);
    for (int sound = 0; sound < test_bank()->effect_count; sound++)
        play(&mixer, sound, 0);
    mix_blocks(&mixer, 1, level);
    for (int i = 0; i < 50; i++) {
        const int got = mix_blocks(&mixer, 1, level).x * sign_of(level);
        EXPECT(got <= MIX_CEILING && got > MIX_CEILING * 9 / 10, "block %d is at %d", i, got);
    }
    ck_assert_int_eq(mix_blocks(&mixer, RATE / 2 / BLOCK_FRAMES, 1234).x, 1234);
}
END_TEST

/* The right side is steady, so it shows the gain. Clipping the left would not change it. */
START_TEST(the_limiter_turns_down_smoothly_ahead_of_a_peak)
{
    enum { STEADY = GAIN_ONE, LOUDEST = (VOICE_COUNT + 1) * 32768 };
    struct random random = { 1 };
    struct limiter limiter = limiter_create();
    int32_t in[2][BLOCK_SAMPLES] = { 0 };
    int last_gain = STEADY;
    for (int block = 0; block < 3000; block++) {
        int32_t *next = in[block % 2], *held = in[1 - block % 2];
        for (int i = 0; i < BLOCK_SAMPLES; i += 2) {
            const int reach = random_next(&random) % 5000 == 0 ? LOUDEST : 20000;
            next[i] = random_between(&random, -reach, reach);
            next[i + 1] = STEADY;
        }
        int16_t out[BLOCK_SAMPLES];
        limiter_pass(&limiter, next, out);
        for (int i = 0; block > 0 && i < BLOCK_SAMPLES; i += 2) {
            const int gain = out[i + 1];
            EXPECT(abs(out[i]) <= MIX_CEILING && out[i] == held[i] * gain / STEADY &&
                       abs(gain - last_gain) <= STEADY / BLOCK_FRAMES,
                   "block %d: %d became %d, gain %d after %d", block, held[i], out[i], gain,
                   last_gain);
            last_gain = gain;
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("mixer");
    add_loop_test(suite, an_effect_keeps_its_shape_and_length_at_any_rate, COUNT_OF(rates));
    add_test(suite, panning_turns_the_far_side_down);
    add_test(suite, each_volume_governs_its_own_part);
    add_test(suite, a_sound_stacks_from_tick_to_tick_but_not_within_one);
    add_test(suite, a_sound_takes_a_voice_only_from_one_no_more_important);
    add_loop_test(suite, everything_at_once_fits_and_the_level_then_comes_back, 2);
    add_test(suite, the_limiter_turns_down_smoothly_ahead_of_a_peak);
    return suite;
}
