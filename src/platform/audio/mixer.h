/* The mixer: effects and loops over music, in fixed point. It uses no device, thread or clock. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MIXER_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MIXER_H

#include "warpway/platform/audio.h"

enum { EFFECT_RATE = 24000, EFFECT_SECONDS_MAX = 10 };
enum { BLOCK_FRAMES = 64, BLOCK_SAMPLES = 2 * BLOCK_FRAMES }; /* Left, then right. */
enum { VOICE_COUNT = 16, VOICES_PER_SOUND = 3, MIX_CEILING = 32000 };
enum { GAIN_BITS = 12, GAIN_ONE = 1 << GAIN_BITS, LOOP_GAIN_BITS = 24 };
/* A fraction times the 17-bit difference of two samples fits an int. */
enum { FRACTION_BITS = 15, FRACTION_ONE = 1 << FRACTION_BITS };
enum { PAN_MAX = 100, FAR_SIDE_PERCENT = 25 }; /* Hard panning is tiring in headphones. */
enum { PITCH_MIN = PITCH_ONE / 4, PITCH_MAX = PITCH_ONE * 4 };

static inline int sample_between(const int16_t pair[2], int fraction)
{
    return pair[0] + ((pair[1] - pair[0]) * fraction >> FRACTION_BITS);
}

static inline int side_gain(int gain, int pan_away)
{
    return gain - gain * max_int(pan_away, 0) * (100 - FAR_SIDE_PERCENT) / (PAN_MAX * 100);
}

struct effect {
    const int16_t *samples; /* Plus one to interpolate to: zero, or a loop's first. */
    int length;
    enum sound_priority priority;
};

bool sound_bank_load(struct arena *arena, const char *data_folder, const struct sound_bank *bank,
                     struct effect effects[SOUND_MAX], struct effect loops[LOOP_MAX],
                     struct error *err);

struct voice {
    const struct effect *effect; /* NULL when it is free. */
    int position, fraction;
    int pan;
};

struct loop_motion {
    int step, left, right; /* Samples per frame, and gains; all fixed point. */
};

struct loop_player {
    struct loop_voice voice;
    const struct effect *wanted, *playing; /* NULL for silence. */
    struct loop_motion motion;
    int position, phase;
};

struct limiter {
    int32_t held[BLOCK_SAMPLES];
    int gain, held_gain_limit;
};

struct limiter limiter_create(void);
/* Outputs the previous block, with its gain ramped so that it stays under MIX_CEILING. */
void limiter_pass(struct limiter *limiter, const int32_t in[BLOCK_SAMPLES],
                  int16_t out[BLOCK_SAMPLES]);

struct mixer {
    const struct effect *effects;
    struct voice voices[VOICE_COUNT];
    struct loop_player loops[LOOP_VOICE_MAX];
    int rate, step;
    int music_gain, effects_gain;
    struct limiter limiter;
};

struct mixer mixer_create(const struct effect effects[SOUND_MAX], int rate);
void mixer_set_volumes(struct mixer *mixer, int music, int effects);
void mixer_play(struct mixer *mixer, struct sound_event event);
/* The voice's fields must be in range, as they are when they come from the mailbox. */
void mixer_set_loop(struct mixer *mixer, int slot, const struct effect recordings[LOOP_MAX],
                    struct loop_voice voice);
void mixer_add_loops(struct mixer *mixer, int32_t sum[BLOCK_SAMPLES]);
bool mixer_is_idle(const struct mixer *mixer); /* Silent, apart from any music. */
/* The block holds the music on entry and the mix on return. The mix is delayed by one block. */
void mixer_mix(struct mixer *mixer, int16_t block[BLOCK_SAMPLES]);

#endif
