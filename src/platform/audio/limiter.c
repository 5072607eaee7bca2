/* Holding a block back lets the gain be down before a peak comes, so no wave loses its top. */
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

void limiter_pass(struct limiter *limiter, const int32_t in[BLOCK_SAMPLES],
                  int16_t out[BLOCK_SAMPLES])
{
    /* Both ends of the ramp are within the held block's limit, so all of it is. */
    const int limit = gain_limit(in), from = limiter->gain;
    const int to = min_int(from + RELEASE_PER_BLOCK, min_int(limit, limiter->held_gain_limit));
    if (from == GAIN_ONE && to == GAIN_ONE) { /* As it nearly always is. */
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
