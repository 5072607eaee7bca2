#include "warpway/display.h"

#include "warpway/world.h"

#include <stdlib.h>

#define NOMINAL_TICK_NS (NS_PER_SECOND / TICKS_PER_SECOND)

int refreshes_per_tick(int64_t refresh_ns)
{
    const int64_t count = (NOMINAL_TICK_NS + refresh_ns / 2) / refresh_ns;
    return llabs(count * refresh_ns - NOMINAL_TICK_NS) <= NOMINAL_TICK_NS / 100 ? (int)count : 0;
}

struct pacer pacer_start(int64_t refresh_ns, int64_t now_ns)
{
    return (struct pacer){ .refresh_ns = refresh_ns, .next_tick_ns = now_ns };
}

int pacer_take_ticks(struct pacer *pacer, int64_t now_ns)
{
    /* Rounded, so that a frame which starts on a vblank is never on the edge between two counts. */
    const int64_t late_ns = now_ns - pacer->next_tick_ns;
    const int64_t ticks = 1 + (late_ns + NOMINAL_TICK_NS / 8) / NOMINAL_TICK_NS;
    if (ticks > TICKS_PER_FRAME_MAX) { /* Better to slow down than to leap. */
        pacer->next_tick_ns = now_ns + NOMINAL_TICK_NS;
        return TICKS_PER_FRAME_MAX;
    }
    pacer->next_tick_ns += ticks * NOMINAL_TICK_NS;
    pacer->slack_ns += ticks * (NOMINAL_TICK_NS / 100);
    return (int)ticks;
}

/* Pulls the ticks into step with the vblanks. They give way by 1% at most, which bounds the
 * game's speed whatever a driver claims. */
static void lock_to_vblank(struct pacer *pacer, int64_t vblank_ns)
{
    const int64_t period = pacer->refresh_ns;
    if (!pacer->is_locked) { /* The nearest vblank could be one too late, and repeat a picture. */
        pacer->next_tick_ns = vblank_ns + (refreshes_per_tick(period) - 1) * period;
        pacer->is_locked = true;
        return;
    }
    int64_t error = (vblank_ns - pacer->next_tick_ns) % period;
    if (llabs(error) > period / 2)
        error -= error > 0 ? period : -period;
    if (llabs(error) > pacer->slack_ns)
        error = error > 0 ? pacer->slack_ns : -pacer->slack_ns;
    pacer->next_tick_ns += error;
}

void pacer_note_flip(struct pacer *pacer, struct flip flip)
{
    if (flip.is_on_vblank && refreshes_per_tick(pacer->refresh_ns) > 0)
        lock_to_vblank(pacer, flip.time_ns);
    pacer->slack_ns = 0;

    /* Without vblanks, the only refreshes that we know of are our own ticks. */
    const int64_t period = flip.is_on_vblank ? pacer->refresh_ns : NOMINAL_TICK_NS;
    const int64_t needed = (NOMINAL_TICK_NS - NOMINAL_TICK_NS / 100 + period - 1) / period;
    const int64_t refreshes = (flip.time_ns - pacer->last_flip_ns + period / 2) / period;
    if (pacer->last_flip_ns > 0 && refreshes > needed)
        pacer->missed_flips += (int)(refreshes - needed);
    pacer->last_flip_ns = flip.time_ns;
}
