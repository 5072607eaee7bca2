/* The mixer: effects over music, in integers. It knows no device, thread or clock. */
#ifndef WARPWAY_AUDIO_MIXER_H
#define WARPWAY_AUDIO_MIXER_H

#include "warpway/audio.h"

enum { EFFECT_RATE = 24000, EFFECT_SECONDS_MAX = 10 };
enum { BLOCK_FRAMES = 64, BLOCK_SAMPLES = 2 * BLOCK_FRAMES }; /* Left, then right. */
enum { VOICE_COUNT = 16, VOICES_PER_SOUND = 3, MIX_CEILING = 32000 };
enum { GAIN_BITS = 12, GAIN_ONE = 1 << GAIN_BITS };

enum importance { IMPORTANCE_GUNFIRE, IMPORTANCE_USUAL, IMPORTANCE_VITAL };

struct effect {
    const int16_t *samples; /* A zero follows the last, for interpolation to read. */
    int length;
    enum importance importance;
};

bool effects_load(struct arena *arena, const char *data_folder, struct effect effects[SOUND_COUNT],
                  struct error *err);
const char *sound_name(enum sound sound);

struct voice {
    const struct effect *effect; /* NULL when it is free. */
    int position, fraction;
    int pan;
};

struct limiter {
    int32_t held[BLOCK_SAMPLES];
    int gain, held_gain_limit;
};

struct limiter limiter_create(void);
/* Gives out the block before this one, turned down smoothly so that it fits under the ceiling. */
void limiter_pass(struct limiter *limiter, const int32_t in[BLOCK_SAMPLES],
                  int16_t out[BLOCK_SAMPLES]);

struct mixer {
    const struct effect *effects;
    struct voice voices[VOICE_COUNT];
    int step;
    int music_gain, effects_gain;
    struct limiter limiter;
};

struct mixer mixer_create(const struct effect effects[SOUND_COUNT], int rate);
void mixer_set_volumes(struct mixer *mixer, int music, int effects);
void mixer_play(struct mixer *mixer, struct sound_event event);
/* The block holds the music, and then the mix, which runs a block late. */
void mixer_mix(struct mixer *mixer, int16_t block[BLOCK_SAMPLES]);

#endif
