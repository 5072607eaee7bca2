/* Tells a frame's own work from the time in which it was preempted. */
#include "warpway/engine/stats.h"

#include <sys/resource.h>

int64_t other_threads_ns(void)
{
    const int64_t own_ns = clock_thread_ns();
    return clock_process_ns() - own_ns;
}

struct thread_usage thread_usage_read(bool shares_core)
{
    struct rusage usage = { 0 };
    getrusage(RUSAGE_THREAD, &usage);
    return (struct thread_usage){ clock_thread_ns(), shares_core ? other_threads_ns() : 0,
                                  usage.ru_nvcsw, usage.ru_nivcsw };
}

/* Time off the CPU is the frame's own if it only slept, as in a driver. With no switch at all, it
 * went to interrupts or to a hypervisor. */
void frame_record_note_usage(struct frame_record *record, struct thread_usage before,
                             struct thread_usage after)
{
    if (after.sleeps > before.sleeps && after.preemptions == before.preemptions)
        return;
    const int64_t off_ns =
        max_ns(record->stage_ns[STAGE_FRAME] - (after.cpu_ns - before.cpu_ns), 0);
    record->sound_ns = (int32_t)min_ns(max_ns(after.others_ns - before.others_ns, 0), off_ns);
    record->preempted_ns = (int32_t)off_ns - record->sound_ns;
}
