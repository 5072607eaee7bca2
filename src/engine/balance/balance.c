/* The deadline work queue, and the balancer that finds each frame's spare budget. */
#include "warpway/engine/balance.h"

#include <assert.h>

enum { BUDGET_MAX = INT32_MAX / 4 }; /* So that adding a few cannot overflow. */

struct queued_job {
    int piece_count, pieces_taken, piece_price;
    int due; /* Index into the queue's owed. */
};

struct work_queue queue_create(struct arena *arena, int capacity, int patience)
{
    assert(patience >= 1 && patience <= QUEUE_DEADLINE_MAX);
    return (struct work_queue){ .jobs = ARENA_NEW(arena, struct queued_job, capacity),
                                .capacity = capacity,
                                .patience = patience };
}

/* index % length, for an index below 2 * length. */
static int wrap_once(int index, int length)
{
    return index < length ? index : index - length;
}

int queue_add(struct work_queue *queue, int piece_count, int piece_price)
{
    assert(queue->count < queue->capacity && piece_count > 0 && piece_price > 0);
    const int slot = wrap_once(queue->first + queue->count++, queue->capacity);
    const int due = wrap_once(queue->today + queue->patience - 1, queue->patience);
    queue->jobs[slot] = (struct queued_job){ piece_count, 0, piece_price, due };
    queue->owed[due] += (int64_t)piece_count * piece_price;
    return slot;
}

struct piece queue_take(struct work_queue *queue)
{
    assert(queue->count > 0);
    struct queued_job *job = &queue->jobs[queue->first];
    const struct piece piece = { queue->first, job->pieces_taken++, job->piece_price };
    queue->owed[job->due] -= job->piece_price;
    if (job->pieces_taken == job->piece_count) {
        queue->first = wrap_once(queue->first + 1, queue->capacity);
        queue->count--;
    }
    return piece;
}

static int clamp_budget(int64_t price)
{
    return price < BUDGET_MAX ? (int)price : BUDGET_MAX;
}

int queue_pace(const struct work_queue *queue)
{
    int64_t pace = 0, owed = 0;
    for (int frames = 1; queue->count > 0 && frames <= queue->patience; frames++) {
        owed += queue->owed[wrap_once(queue->today + frames - 1, queue->patience)];
        if (owed > pace * frames)
            pace = (owed + frames - 1) / frames;
    }
    return clamp_budget(pace);
}

int queue_due(const struct work_queue *queue)
{
    return clamp_budget(queue->owed[queue->today]);
}

int queue_min_pace(const struct work_queue *queue)
{
    if (queue->count == 0)
        return 0;
    return max_int(queue_due(queue), queue_pace(queue) - queue->jobs[queue->first].piece_price + 1);
}

int queue_mean_pace(const struct work_queue *queue)
{
    int64_t owed = 0;
    for (int i = 0; queue->count > 0 && i < queue->patience; i++)
        owed += queue->owed[i];
    return clamp_budget((owed + queue->patience - 1) / queue->patience);
}

void queue_end_frame(struct work_queue *queue)
{
    assert(queue->owed[queue->today] == 0);
    queue->today = wrap_once(queue->today + 1, queue->patience);
}

enum { AVERAGE_FRAMES = 16 }; /* Time constant of the moving average. */

int balancer_spare(struct balancer *balancer, int urgent_cost)
{
    /* The first frame paints everything, so it is left out of the average. */
    if (!balancer->has_started) {
        balancer->has_started = true;
        return 0;
    }
    if (balancer->mean_cost == 0)
        balancer->mean_cost = urgent_cost;
    /* One full repaint must not make the frames after it look light. */
    const int counted = min_int(urgent_cost, balancer->mean_cost + balancer->mean_cost / 4);
    balancer->mean_cost += (counted - balancer->mean_cost) / AVERAGE_FRAMES;
    /* Only half, because costs are estimates and overspending would itself cause a spike. */
    return max_int(0, balancer->mean_cost - urgent_cost - AVERAGE_FRAMES) / 2;
}
