/* Measures input lag, from reading the input to the page flip. */
#include "warpway/engine/stats.h"

#include <math.h>

#define HALF_TICK_US (1e6 / 60 / 2)

static struct reading take_oldest(struct lag *lag)
{
    const struct reading oldest = lag->in_flight[0];
    lag->in_flight[0] = lag->in_flight[1];
    lag->waiting--;
    return oldest;
}

void lag_note_frame(struct lag *lag, struct reading reading)
{
    if (lag->waiting == COUNT_OF(lag->in_flight)) /* The oldest frame's flip never came. */
        take_oldest(lag);
    lag->in_flight[lag->waiting++] = reading;
}

void lag_note_flip(struct lag *lag, int64_t flip_ns, int still_waiting)
{
    while (lag->waiting > still_waiting) {
        const struct reading shown = take_oldest(lag);
        const int64_t press_ns = shown.press_ns > 0 ? flip_ns - shown.press_ns : 0;
        lag_add(lag, &(struct lag){ .frames = 1,
                                    .frames_ns = flip_ns - shown.read_ns,
                                    .presses = shown.press_ns > 0,
                                    .presses_ns = press_ns,
                                    .worst_press_ns = press_ns });
    }
}

void lag_add(struct lag *sum, const struct lag *more)
{
    sum->frames += more->frames;
    sum->frames_ns += more->frames_ns;
    sum->presses += more->presses;
    sum->presses_ns += more->presses_ns;
    if (more->worst_press_ns > sum->worst_press_ns)
        sum->worst_press_ns = more->worst_press_ns;
}

double lag_of_any_press(const struct lag *lag)
{
    return lag->frames > 0 ? HALF_TICK_US + (double)lag->frames_ns / lag->frames / 1000 : NAN;
}

double lag_of_presses_seen(const struct lag *lag)
{
    return lag->presses > 0 ? (double)lag->presses_ns / lag->presses / 1000 : NAN;
}
