/* The balancer decides how much deferrable work a frame does. It reads no clock: costs, prices and
 * paces are all in the cost units of blit_price.
 *
 * Every frame works off each queue at its pace, the lowest steady rate that meets its deadlines. A
 * frame that is lighter than average also uses the slack to work ahead. */
#ifndef WARPWAY_ENGINE_BALANCE_H
#define WARPWAY_ENGINE_BALANCE_H

#include "warpway/base.h"

struct balancer { /* Start from { 0 }. */
    int mean_cost;
    bool has_started;
};

/* Call once a frame, with the cost of the work that could not be deferred. Returns the spare
 * budget. */
int balancer_spare(struct balancer *balancer, int urgent_cost);

/* A FIFO of jobs, each made of pieces of equal cost. It tracks only costs and deadlines; the caller
 * keeps the jobs themselves in an array indexed by slot. */

enum { QUEUE_DEADLINE_MAX = 30 };

struct work_queue {
    struct queued_job *jobs;
    int capacity, first, count;
    int patience;                     /* Deadline in frames, counting the one that adds the job. */
    int today;                        /* The current frame's index into owed. */
    int64_t owed[QUEUE_DEADLINE_MAX]; /* Outstanding cost, by the frame in which it is due. */
};

struct piece {
    int slot, index, price;
};

struct work_queue queue_create(struct arena *arena, int capacity, int patience);
/* Returns the job's slot. If the queue is full, the caller must take pieces first. */
int queue_add(struct work_queue *queue, int piece_count, int piece_price);
struct piece queue_take(struct work_queue *queue); /* The queue must not be empty. */
/* The budget per frame that meets every deadline. */
int queue_pace(const struct work_queue *queue);
/* queue_pace rounded down to whole pieces, so that the queue yields to others for as long as its
 * deadlines allow. Never less than queue_due. */
int queue_min_pace(const struct work_queue *queue);
int queue_mean_pace(const struct work_queue *queue); /* Outstanding cost / patience. */
int queue_due(const struct work_queue *queue);       /* Cost due in this frame. */
/* Call once a frame, after taking at least queue_due. */
void queue_end_frame(struct work_queue *queue);

#endif
