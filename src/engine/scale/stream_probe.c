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

void stream_probe_note(struct stream_probe *probe, int64_t ns)
{
    probe->times[probe->count++] = ns;
    if (probe->count == TRIAL_LAP)
        probe->streams = true;
    if (probe->count == TRIAL_LAP + GIVE_UP_FRAMES &&
        min_ns(ns, probe->times[probe->count - 2]) * 100 >
            lower_quartile(probe->times) * GIVE_UP_AT_PERCENT)
        *probe = (struct stream_probe){ .count = COUNT_OF(probe->times) };
    else if (stream_probe_is_over(probe))
        probe->streams = lower_quartile(probe->times + TRIAL_LAP) * 100 <
                         lower_quartile(probe->times) * STREAMING_WINS_AT_PERCENT;
}
