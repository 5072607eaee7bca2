/* Streaming stores go round the cache. They have been measured four times as fast as plain ones on
 * one processor, and slower on another, and it depends on the buffer's size and kind of memory too.
 * So the first frames try both on the real buffers. The pixels are the same either way. */
#include "stream_probe.h"

#include <stdlib.h>

/* What reads the buffer next, such as a driver that copies it, likes it better in the cache. */
enum { STREAMING_WINS_AT_PERCENT = 85 };

/* Far slower frames could miss their flips. The first stream into each buffer must clear its lines
 * from the cache, so only the later ones count. */
enum { GIVE_UP_FRAMES = 5, GIVE_UP_AT_PERCENT = 130 };

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* Low enough to pass over cold caches and interruptions, but not one lucky frame. */
static int64_t lower_quartile(int64_t *times)
{
    qsort(times, TRIAL_LAP, sizeof *times, compare_times);
    return times[TRIAL_LAP / 4];
}

void stream_probe_note(struct stream_probe *trial, int64_t ns)
{
    trial->times[trial->count++] = ns;
    if (trial->count == TRIAL_LAP)
        trial->streams = true;
    if (trial->count == TRIAL_LAP + GIVE_UP_FRAMES &&
        min_ns(ns, trial->times[trial->count - 2]) * 100 >
            lower_quartile(trial->times) * GIVE_UP_AT_PERCENT)
        *trial = (struct stream_probe){ .count = COUNT_OF(trial->times) };
    else if (stream_probe_is_over(trial))
        trial->streams = lower_quartile(trial->times + TRIAL_LAP) * 100 <
                         lower_quartile(trial->times) * STREAMING_WINS_AT_PERCENT;
}
