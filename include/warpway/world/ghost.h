/* A recorded lap, which a game races against and the store saves. It holds positions and not
 * inputs, so it outlasts any change to the rules. */
#ifndef WARPWAY_WORLD_GHOST_H
#define WARPWAY_WORLD_GHOST_H

#include "warpway/world/controls.h"

enum { GHOST_TICKS_PER_POSE = 4, GHOST_POSE_MAX = SECONDS(180) / GHOST_TICKS_PER_POSE };
enum { GHOST_SPLIT_MAX = 128 };

struct ghost {
    int lap_ms;
    /* Where a fixed point of the track was, since a map can grow to the left or up; or 0,0. */
    struct point anchor;
    int split_count, pose_count;
    int splits_ms[GHOST_SPLIT_MAX]; /* At each gate before the finish. */
    struct pose {
        int16_t x, y, heading; /* In map pixels, and in 0..TURN-1. */
    } poses[GHOST_POSE_MAX];
};

#endif
