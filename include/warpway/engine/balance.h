/* The balancer decides how much deferrable work a frame does. It reads no clock.
 *
 * Every frame pays each backlog's pace: the lowest steady rate that meets its deadlines. A frame
 * that sprites leave lighter than usual also spends the difference on getting ahead. */
#ifndef WARPWAY_ENGINE_BALANCE_H
#define WARPWAY_ENGINE_BALANCE_H

#include "warpway/base.h"

struct balancer { /* Start from { 0 }. */
    int mean_cost;
    bool has_started;
};

/* Call once a frame, with the cost of all that could not wait. Returns what is to spare. */
int balancer_spare(struct balancer *balancer, int urgent_cost);

/* A queue of jobs, first come first served, each made of equally priced pieces. It keeps prices
 * and deadlines; the caller keeps the jobs themselves in an array that slots index. */

enum { PATIENCE_MAX = 30 };

struct work_queue {
    struct queued_job *jobs;
    int capacity, first, count;
    int patience;               /* Frames in which a job must be finished, its first included. */
    int today;                  /* Index into owed. */
    int64_t owed[PATIENCE_MAX]; /* By the frame on which it falls due. */
};

struct piece {
    int slot, index, price;
};

struct work_queue queue_create(struct arena *arena, int capacity, int patience);
/* Returns the job's slot. The queue must not be full: take pieces first, and nothing is lost. */
int queue_add(struct work_queue *queue, int piece_count, int piece_price);
struct piece queue_take(struct work_queue *queue); /* The queue must not be empty. */
/* Taking pieces until their prices reach this, in every frame, meets every deadline. */
int queue_pace(const struct work_queue *queue);
/* The same, rounded down to whole pieces: a queue that takes only this yields to others until
 * it must not. It is never less than queue_due. */
int queue_min_pace(const struct work_queue *queue);
int queue_mean_pace(const struct work_queue *queue); /* All that is owed, over the patience. */
int queue_due(const struct work_queue *queue);       /* In this very frame. */
void queue_end_frame(struct work_queue *queue);

#endif
