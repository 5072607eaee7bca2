/* Looping voices. A game sets their pitch and gain once a frame; this smooths out the steps. */
#include "mixer.h"

enum { GLIDE_MS = 16 }; /* One frame: any shorter and the steps would be audible. */
enum { FINE_BITS = LOOP_GAIN_BITS - GAIN_BITS, PHASE_BITS = 24, PHASE_ONE = 1 << PHASE_BITS };

/* The value one block later. It always changes, so it does reach the target. */
static int glide(int value, int target, int rate)
{
    const int64_t gap = (int64_t)target - value;
    const int64_t move = gap * BLOCK_FRAMES * 1000 / ((int64_t)rate * GLIDE_MS);
    return value + (move != 0 ? (int)move : (int)gap);
}

static struct loop_motion wanted_motion(const struct mixer *mixer, const struct loop_player *player)
{
    if (player->playing != player->wanted) /* The old sound fades out first. */
        return (struct loop_motion){ .step = player->motion.step };
    const int gain = mixer->effects_gain * player->voice.volume / LOOP_VOLUME_MAX;
    const int64_t samples_a_second = (int64_t)EFFECT_RATE * player->voice.pitch / PITCH_ONE;
    return (struct loop_motion){ .step = (int)(samples_a_second * PHASE_ONE / mixer->rate),
                                 .left = side_gain(gain, player->voice.pan) << FINE_BITS,
                                 .right = side_gain(gain, -player->voice.pan) << FINE_BITS };
}

/* At -54 dB the rest of a fade can be cut without a click. */
static bool is_faint(struct loop_motion motion)
{
    return max_int(motion.left, motion.right) < (1 << LOOP_GAIN_BITS) / 512;
}

/* Each voice starts at a different offset, or two identical engines would sound like one. */
static void start(const struct mixer *mixer, struct loop_player *player)
{
    player->playing = player->wanted;
    if (!player->playing)
        return;
    player->position = player->playing->length * (int)(player - mixer->loops) / LOOP_VOICE_MAX;
    player->phase = 0;
    player->motion = (struct loop_motion){ .step = wanted_motion(mixer, player).step };
}

static void add_block(struct loop_player *player, struct loop_motion to, int32_t sum[BLOCK_SAMPLES])
{
    const int16_t *samples = player->playing->samples;
    const int length = player->playing->length;
    struct loop_motion now = player->motion;
    const struct loop_motion change = { (to.step - now.step) / BLOCK_FRAMES,
                                        (to.left - now.left) / BLOCK_FRAMES,
                                        (to.right - now.right) / BLOCK_FRAMES };
    int position = player->position, phase = player->phase;
    for (int i = 0; i < BLOCK_SAMPLES; i += 2) {
        const int sample =
            sample_between(&samples[position], phase >> (PHASE_BITS - FRACTION_BITS));
        sum[i] += sample * (now.left >> FINE_BITS) >> GAIN_BITS;
        sum[i + 1] += sample * (now.right >> FINE_BITS) >> GAIN_BITS;
        phase += now.step;
        position += phase >> PHASE_BITS;
        phase &= PHASE_ONE - 1;
        if (position >= length)
            position %= length;
        now.step += change.step;
        now.left += change.left;
        now.right += change.right;
    }
    player->position = position;
    player->phase = phase;
    player->motion = to;
}

void mixer_set_loop(struct mixer *mixer, int slot, const struct effect recordings[LOOP_MAX],
                    struct loop_voice voice)
{
    mixer->loops[slot].voice = voice;
    mixer->loops[slot].wanted =
        voice.volume > 0 && recordings[voice.sound].length > 0 ? &recordings[voice.sound] : NULL;
}

void mixer_add_loops(struct mixer *mixer, int32_t sum[BLOCK_SAMPLES])
{
    for (int i = 0; i < LOOP_VOICE_MAX; i++) {
        struct loop_player *player = &mixer->loops[i];
        if (player->playing != player->wanted && is_faint(player->motion))
            start(mixer, player);
        if (!player->playing)
            continue;
        const struct loop_motion from = player->motion, wanted = wanted_motion(mixer, player);
        add_block(player,
                  (struct loop_motion){ glide(from.step, wanted.step, mixer->rate),
                                        glide(from.left, wanted.left, mixer->rate),
                                        glide(from.right, wanted.right, mixer->rate) },
                  sum);
    }
}
