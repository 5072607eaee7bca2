/* Mixes effects over the music, with voice stealing, panning and a look-ahead limiter. */
#include "mixer.h"

#include <stdlib.h>
#include <string.h>

enum { RELEASE_PER_BLOCK = GAIN_ONE / 256 }; /* From half to full in about 170 ms. */

struct limiter limiter_create(void)
{
    return (struct limiter){ .gain = GAIN_ONE, .held_gain_limit = GAIN_ONE };
}

static int gain_limit(const int32_t block[BLOCK_SAMPLES])
{
    int peak = MIX_CEILING;
    for (int i = 0; i < BLOCK_SAMPLES; i++)
        peak = max_int(peak, abs(block[i]));
    return MIX_CEILING * GAIN_ONE / peak;
}

/* Delaying by one block lets the gain come down before a peak arrives, so nothing clips. */
void limiter_pass(struct limiter *limiter, const int32_t in[BLOCK_SAMPLES],
                  int16_t out[BLOCK_SAMPLES])
{
    /* Both ends of the gain ramp are within the held block's limit, so the whole ramp is. */
    const int limit = gain_limit(in), from = limiter->gain;
    const int to = min_int(from + RELEASE_PER_BLOCK, min_int(limit, limiter->held_gain_limit));
    if (from == GAIN_ONE && to == GAIN_ONE) { /* The common case. */
        for (int i = 0; i < BLOCK_SAMPLES; i++)
            out[i] = (int16_t)limiter->held[i];
    } else {
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            const int gain = from + (to - from) * (i / 2) / BLOCK_FRAMES;
            out[i] = (int16_t)(limiter->held[i] * gain / GAIN_ONE);
        }
    }
    memcpy(limiter->held, in, sizeof limiter->held);
    limiter->gain = to;
    limiter->held_gain_limit = limit;
}

enum { RETRIGGER_SAMPLES = EFFECT_RATE / TICKS_PER_SECOND / 4 };

struct mixer mixer_create(const struct effect effects[SOUND_MAX], int rate)
{
    return (struct mixer){ .effects = effects,
                           .rate = rate,
                           .step = (EFFECT_RATE * FRACTION_ONE + rate / 2) / rate,
                           .music_gain = GAIN_ONE,
                           .effects_gain = GAIN_ONE,
                           .limiter = limiter_create() };
}

/* Squaring makes the volume steps sound about even. */
static int gain_of(int volume)
{
    volume = clamp_int(volume, 0, AUDIO_VOLUME_MAX);
    return GAIN_ONE * volume * volume / (AUDIO_VOLUME_MAX * AUDIO_VOLUME_MAX);
}

void mixer_set_volumes(struct mixer *mixer, int music, int effects)
{
    mixer->music_gain = gain_of(music);
    mixer->effects_gain = gain_of(effects);
}

static bool is_better_to_steal(const struct voice *a, const struct voice *b)
{
    if (!a->effect || !b->effect)
        return !a->effect;
    if (a->effect->priority != b->effect->priority)
        return a->effect->priority < b->effect->priority;
    return a->position > b->position;
}

/* NULL if the effect has only just started, or every voice has something more important. */
static struct voice *voice_for(struct mixer *mixer, const struct effect *effect)
{
    struct voice *victim = mixer->voices, *oldest_same = NULL;
    int same_count = 0;
    for (struct voice *voice = mixer->voices; voice < mixer->voices + VOICE_COUNT; voice++) {
        if (is_better_to_steal(voice, victim))
            victim = voice;
        if (voice->effect != effect)
            continue;
        if (voice->position < RETRIGGER_SAMPLES)
            return NULL;
        same_count++;
        if (!oldest_same || voice->position > oldest_same->position)
            oldest_same = voice;
    }
    if (same_count >= VOICES_PER_SOUND)
        return oldest_same;
    return victim->effect && victim->effect->priority > effect->priority ? NULL : victim;
}

void mixer_play(struct mixer *mixer, struct sound_event event)
{
    const struct effect *effect = &mixer->effects[event.sound];
    struct voice *voice = voice_for(mixer, effect);
    if (voice)
        *voice = (struct voice){ .effect = effect, .pan = clamp_int(event.pan, -PAN_MAX, PAN_MAX) };
}

/* At 48 kHz every sample makes two frames. The fixed step lets the compiler vectorize. */
static void add_doubled(const int16_t *restrict samples, int16_t left, int16_t right,
                        int32_t sum[restrict BLOCK_SAMPLES])
{
    int16_t mono[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES / 2; i++) {
        mono[2 * i] = samples[i];
        mono[2 * i + 1] = (int16_t)((samples[i] + samples[i + 1]) >> 1);
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        sum[2 * i] += mono[i] * left >> GAIN_BITS;
        sum[2 * i + 1] += mono[i] * right >> GAIN_BITS;
    }
}

static void add_voice(const struct mixer *mixer, struct voice *voice, int32_t sum[BLOCK_SAMPLES])
{
    const int16_t *samples = voice->effect->samples;
    const int length = voice->effect->length, step = mixer->step;
    const int left = side_gain(mixer->effects_gain, voice->pan);
    const int right = side_gain(mixer->effects_gain, -voice->pan);
    int position = voice->position, fraction = voice->fraction;
    if (step == FRACTION_ONE / 2 && fraction == 0 && position + BLOCK_FRAMES / 2 < length) {
        add_doubled(samples + position, (int16_t)left, (int16_t)right, sum);
        voice->position += BLOCK_FRAMES / 2;
        return;
    }
    for (int i = 0; i < BLOCK_SAMPLES && position < length; i += 2) {
        const int sample = sample_between(&samples[position], fraction);
        sum[i] += sample * left >> GAIN_BITS;
        sum[i + 1] += sample * right >> GAIN_BITS;
        fraction += step;
        position += fraction >> FRACTION_BITS;
        fraction &= FRACTION_ONE - 1;
    }
    voice->position = position;
    voice->fraction = fraction;
    if (position >= length)
        voice->effect = NULL;
}

bool mixer_is_idle(const struct mixer *mixer)
{
    static const int32_t silence[BLOCK_SAMPLES];
    bool is_quiet = mixer->limiter.gain == GAIN_ONE;
    for (int i = 0; i < VOICE_COUNT; i++)
        is_quiet &= !mixer->voices[i].effect;
    for (int i = 0; i < LOOP_VOICE_MAX; i++)
        is_quiet &= !mixer->loops[i].playing && !mixer->loops[i].wanted;
    return is_quiet && memcmp(mixer->limiter.held, silence, sizeof silence) == 0;
}

void mixer_mix(struct mixer *mixer, int16_t block[BLOCK_SAMPLES])
{
    int32_t sum[BLOCK_SAMPLES];
    for (int i = 0; i < BLOCK_SAMPLES; i++)
        sum[i] = block[i] * mixer->music_gain >> GAIN_BITS;
    for (int i = 0; i < VOICE_COUNT; i++) {
        if (mixer->voices[i].effect)
            add_voice(mixer, &mixer->voices[i], sum);
    }
    mixer_add_loops(mixer, sum);
    limiter_pass(&mixer->limiter, sum, block);
}
