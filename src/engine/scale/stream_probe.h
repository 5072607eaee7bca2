/* Finds out whether plain or streaming stores fill a screen's buffers sooner. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_STREAM_PROBE_H
#define WARPWAY_SRC_ENGINE_SCALE_STREAM_PROBE_H

#include "warpway/base.h"

enum { TRIAL_LAP = 12 }; /* Frames of each kind. */

struct stream_probe { /* Start from { 0 }. */
    bool streams;     /* What the next frame should do. */
    int count;
    int64_t times[2 * TRIAL_LAP];
};

static inline bool stream_probe_is_over(const struct stream_probe *probe)
{
    return probe->count == COUNT_OF(probe->times);
}

/* Takes a frame's time, until the probe is over. */
void stream_probe_note(struct stream_probe *probe, int64_t ns);

#endif
