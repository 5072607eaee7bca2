/* Finds out whether plain or streaming stores fill a screen's buffers sooner. */
#ifndef WARPWAY_STORE_TRIAL_H
#define WARPWAY_STORE_TRIAL_H

#include "warpway/base.h"

enum { TRIAL_LAP = 12 }; /* Frames of each kind. */

struct store_trial { /* Start from { 0 }. */
    bool streams;    /* What the next frame should do. */
    int count;
    int64_t times[2 * TRIAL_LAP];
};

static inline bool store_trial_is_over(const struct store_trial *trial)
{
    return trial->count == COUNT_OF(trial->times);
}

/* Takes a frame's time, until the trial is over. */
void store_trial_note(struct store_trial *trial, int64_t ns);

#endif
