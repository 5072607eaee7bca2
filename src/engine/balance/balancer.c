#include "warpway/engine/balance.h"

enum { MEMORY_FRAMES = 16 }; /* How long "usual" looks back. */

int balancer_spare(struct balancer *balancer, int urgent_cost)
{
    if (!balancer->has_started) { /* The first frame paints everything, so it sets no standard. */
        balancer->has_started = true;
        return 0;
    }
    if (balancer->mean_cost == 0)
        balancer->mean_cost = urgent_cost;
    /* One full repaint must not make the frames after it look light. */
    const int counted = min_int(urgent_cost, balancer->mean_cost + balancer->mean_cost / 4);
    balancer->mean_cost += (counted - balancer->mean_cost) / MEMORY_FRAMES;
    /* Half, because prices are estimates, and overspending would make the peak that we avoid. */
    return max_int(0, balancer->mean_cost - urgent_cost - MEMORY_FRAMES) / 2;
}
