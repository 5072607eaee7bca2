/* Measures whether plain or streaming (non-temporal) stores fill the screen buffers faster. */
#ifndef WARPWAY_SRC_ENGINE_SCALE_STREAM_PROBE_H
#define WARPWAY_SRC_ENGINE_SCALE_STREAM_PROBE_H

#include "warpway/engine/scale.h"

enum { PROBE_FRAMES = SCALER_PROBE_FRAMES / 2 }; /* Frames of each kind. */

struct stream_probe { /* Start from { 0 }. */
    bool streams;     /* What the next frame should do. */
    int count;
    int64_t times[2 * PROBE_FRAMES], plain_ns;
};

static inline bool stream_probe_is_over(const struct stream_probe *probe)
{
    return probe->count == COUNT_OF(probe->times);
}

/* Records one frame's time. Do not call it once the probe is over. */
void stream_probe_note(struct stream_probe *probe, int64_t ns);

#endif
