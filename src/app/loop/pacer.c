/* Frame pacing: locks ticks to vblank, and starts each frame as late as is safe. */
#include "warpway/app/loop/pacer.h"

#include "warpway/world/controls.h"

#include <stdlib.h>

enum {
    FIRST_FRAMES = 2, /* Full repaints, so not typical of later frames. */
    WINDOW_FRAMES = SECONDS(4),
    LEAD_MIN_NS = 4000000, /* Drivers want a flip some time before the vblank. */
    MARGIN_NS = 1000000,
    PAST_VBLANK_NS = 1000000, /* Far enough that a flip cannot catch it. */
    WORST_PERCENT = 108,
    SPREAD_PERCENT = 40,
    WAKEUP_LATENCY_MAX_NS = 2000000,
    DELAY_STEP_NS = 50000, /* The delay grows by this much a frame, but shrinks at once. */
    CAUTION_STEP_NS = 2000000,
    CAUTION_DECAY_NS = 250, /* Per frame, so one miss decays in about two minutes. */
};

struct pacer pacer_start(int64_t refresh_ns, int64_t now_ns)
{
    return (struct pacer){ .refresh_ns = refresh_ns, .next_tick_ns = now_ns, .best_ns = INT64_MAX };
}

static int ticks_per_frame(const struct pacer *pacer)
{
    return pacer->is_half_rate ? 2 : 1;
}

static int64_t frame_ns(const struct pacer *pacer)
{
    return ticks_per_frame(pacer) * TICK_NS;
}

/* The delay that starts a frame as soon as the last is on the screen. */
static int64_t immediate_delay_ns(const struct pacer *pacer)
{
    return TICK_NS - frame_ns(pacer);
}

int pacer_take_ticks(struct pacer *pacer, int64_t now_ns)
{
    /* Rounded, so that a frame which starts on a vblank is never on the edge between two counts. */
    const int64_t late_ns = now_ns - pacer->next_tick_ns - pacer->delay_ns;
    const int64_t ticks = (1 + (late_ns + TICK_NS / 8) / frame_ns(pacer)) * ticks_per_frame(pacer);
    if (ticks > TICKS_PER_FRAME_MAX) { /* Slow the game down rather than jump. */
        pacer->next_tick_ns = now_ns - pacer->delay_ns + frame_ns(pacer);
        return TICKS_PER_FRAME_MAX;
    }
    pacer->next_tick_ns += ticks * TICK_NS;
    pacer->slack_ns += ticks * (TICK_NS / 100);
    return (int)ticks;
}

/* Phase-locks the ticks to vblank. The correction is at most 1%, which bounds the game's speed
 * whatever a driver reports. */
static void lock_to_vblank(struct pacer *pacer, int64_t vblank_ns)
{
    const int64_t period = pacer->refresh_ns;
    if (!pacer->is_locked) { /* The nearest vblank could be one too late, and repeat a picture. */
        pacer->next_tick_ns =
            vblank_ns + (ticks_per_frame(pacer) * refreshes_per_tick(period) - 1) * period;
        pacer->delay_ns = immediate_delay_ns(pacer);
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

static void back_off(struct pacer *pacer)
{
    pacer->caution_ns = min_ns(pacer->caution_ns + CAUTION_STEP_NS, TICK_NS);
    if (pacer->is_locked)
        pacer->delay_ns = min_ns(pacer->delay_ns, immediate_delay_ns(pacer));
}

void pacer_note_flip(struct pacer *pacer, struct flip flip)
{
    if (flip.is_on_vblank && refreshes_per_tick(pacer->refresh_ns) > 0)
        lock_to_vblank(pacer, flip.time_ns);
    pacer->slack_ns = 0;
    pacer->has_vblank = flip.is_on_vblank;

    /* Without vblank timestamps, count in tick periods. */
    const int64_t period = flip.is_on_vblank ? pacer->refresh_ns : TICK_NS;
    const int64_t needed = (frame_ns(pacer) - frame_ns(pacer) / 100 + period - 1) / period;
    const int64_t refreshes = (flip.time_ns - pacer->last_flip_ns + period / 2) / period;
    if (pacer->last_flip_ns > 0 && refreshes > needed) {
        pacer->missed_flips += (int)(refreshes - needed);
        back_off(pacer);
    }
    pacer->last_flip_ns = flip.time_ns;
}

/* The next frame may be slower than any recent one. Part of each frame, such as scaling, has a
 * fixed cost, so most of the headroom scales with how much frames have varied. A loaded machine
 * gets more, since the audio thread and the kernel have little idle time to run in. */
static int64_t predicted_worst_frame_ns(const struct pacer *pacer)
{
    const int64_t worst_ns = max_ns(pacer->worst_ns[0], pacer->worst_ns[1]);
    return max_ns((worst_ns * WORST_PERCENT + (worst_ns - pacer->best_ns) * SPREAD_PERCENT) / 100,
                  2 * worst_ns - TICK_NS / 3);
}

void pacer_note_frame(struct pacer *pacer, int64_t start_ns, int64_t end_ns)
{
    if (++pacer->frames <= FIRST_FRAMES)
        return;
    if (pacer->frames % WINDOW_FRAMES == 0) {
        pacer->worst_ns[1] = pacer->worst_ns[0];
        pacer->worst_ns[0] = 0;
    }
    const int64_t due_ns = pacer->next_tick_ns - frame_ns(pacer) + pacer->delay_ns;
    const int64_t wakeup_latency_ns = max_ns(0, min_ns(start_ns - due_ns, WAKEUP_LATENCY_MAX_NS));
    pacer->worst_ns[0] = max_ns(pacer->worst_ns[0], wakeup_latency_ns + end_ns - start_ns);
    pacer->best_ns = min_ns(pacer->best_ns, end_ns - start_ns);
    pacer->caution_ns = max_ns(0, pacer->caution_ns - CAUTION_DECAY_NS);
    if (!pacer->is_locked)
        return;

    /* A flip's timestamp is the end of blanking, but the flip is latched at the start. */
    const int64_t lead_ns = max_ns(predicted_worst_frame_ns(pacer) + MARGIN_NS, LEAD_MIN_NS) +
                            pacer->caution_ns + pacer->blanking_ns;
    /* Where a tick has several refreshes, a long frame just takes a later one. */
    const int64_t earliest_ns = immediate_delay_ns(pacer) -
                                (refreshes_per_tick(pacer->refresh_ns) == 1 ? TICK_NS * 3 / 4 : 0);
    pacer->delay_ns =
        max_ns(min_ns(pacer->refresh_ns - lead_ns, pacer->delay_ns + DELAY_STEP_NS), earliest_ns);
}

int64_t pacer_flip_after_ns(const struct pacer *pacer)
{
    if (!pacer->is_half_rate)
        return 0;
    if (pacer->is_locked)
        return pacer->next_tick_ns - frame_ns(pacer) + PAST_VBLANK_NS;
    /* Vblanks drift past the ticks, so a frame that ends near one could catch it or not, and
     * pictures would last one refresh and then three. */
    const int64_t period = pacer->refresh_ns,
                  skipped = pacer->has_vblank ? (frame_ns(pacer) + period / 8) / period - 1 : 0;
    return skipped > 0 ? pacer->last_flip_ns + skipped * period + PAST_VBLANK_NS : 0;
}

/* Without a lock, a frame starts no sooner than its tick, but a long one need not wait for the last
 * flip as well. */
static bool wants_to_draw_ahead(const struct pacer *pacer)
{
    if (pacer->is_locked)
        return pacer->delay_ns < 0;
    return pacer->has_vblank && !pacer->is_half_rate && pacer->frames > FIRST_FRAMES &&
           predicted_worst_frame_ns(pacer) + MARGIN_NS > TICK_NS;
}

int64_t pacer_next_frame_ns(const struct pacer *pacer, const struct display *display)
{
    const bool may_draw_ahead =
        wants_to_draw_ahead(pacer) && display->can_queue && !display->has_queued;
    /* At 30 Hz a finished frame may be held for its vblank, and another would make it late. */
    const bool is_busy = display->is_flipping || (pacer->is_half_rate && display->has_queued);
    return is_busy && !may_draw_ahead ? INT64_MAX : pacer->next_tick_ns + pacer->delay_ns;
}
