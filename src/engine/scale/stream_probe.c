/* Chooses between plain and streaming (non-temporal) stores. Streaming measured four times as fast
 * on one CPU and slower on another, and it also depends on the buffer's size and memory type. So
 * the first frames time both on the real buffers. The pixels are the same either way. */
#include "stream_probe.h"

#include <stdlib.h>

/* Streaming must win clearly: the buffer's next reader, such as a driver that copies it, is faster
 * if it is in the cache. */
enum { STREAMING_WINS_AT_PERCENT = 85 };

/* Give up early if streaming is much slower, since frames could miss their flips. The first
 * streamed frame in each buffer has to evict its cache lines, so only later ones count. */
enum { GIVE_UP_FRAMES = 5, GIVE_UP_AT_PERCENT = 130 };

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* Discounts cold caches and interruptions, without trusting one lucky frame. */
static int64_t lower_quartile(int64_t *times)
{
    qsort(times, PROBE_FRAMES, sizeof *times, compare_times);
    return times[PROBE_FRAMES / 4];
}

void stream_probe_note(struct stream_probe *probe, int64_t ns)
{
    probe->times[probe->count++] = ns;
    if (probe->count == PROBE_FRAMES) {
        /* A large cache takes many frames to learn to keep the buffers, so plain stores may only
         * just have reached their speed. */
        const int64_t *last = &probe->times[PROBE_FRAMES - 1];
        const int64_t latest_ns = min_ns(last[0], min_ns(last[-1], last[-2]));
        probe->plain_ns = min_ns(latest_ns, lower_quartile(probe->times));
        probe->streams = true;
    }
    if (probe->count == PROBE_FRAMES + GIVE_UP_FRAMES &&
        min_ns(ns, probe->times[probe->count - 2]) * 100 > probe->plain_ns * GIVE_UP_AT_PERCENT)
        *probe = (struct stream_probe){ .count = COUNT_OF(probe->times) };
    else if (stream_probe_is_over(probe))
        probe->streams = lower_quartile(probe->times + PROBE_FRAMES) * 100 <
                         probe->plain_ns * STREAMING_WINS_AT_PERCENT;
}
