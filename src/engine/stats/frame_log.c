#include "warpway/engine/stats.h"

const char *const stage_names[STAGE_COUNT] = { "tick", "compose", "present", "frame" };

struct frame_log frame_log_create(struct arena *arena, int capacity)
{
    return (struct frame_log){ .records = ARENA_NEW(arena, struct frame_record, capacity),
                               .capacity = capacity };
}

void frame_log_add(struct frame_log *log, const struct frame_record *record)
{
    log->records[log->next] = *record;
    log->next = log->next + 1 < log->capacity ? log->next + 1 : 0;
    log->count = min_int(log->count + 1, log->capacity);
}

const struct frame_record *frame_log_at(const struct frame_log *log, int index)
{
    return &log->records[wrap(log->next - log->count + index, log->capacity)];
}
