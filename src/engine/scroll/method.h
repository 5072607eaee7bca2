/* The interface that each scroller implements, and the helpers that they share. */
#ifndef WARPWAY_SRC_ENGINE_SCROLL_METHOD_H
#define WARPWAY_SRC_ENGINE_SCROLL_METHOD_H

#include "warpway/engine/scroll.h"

struct scroller {
    const struct scroll_method *method;
    void *state; /* Whatever the method's start returned, or NULL. */
    struct terrain *terrain;
    struct blitter *blitter;
    struct image background;
    struct size tile;
    struct rect view;  /* In map pixels. */
    struct point step; /* How far it last moved; 0 before the first frame. */
    bool has_started;  /* False during the first follow. */
    bool is_animated;  /* The terrain has animated tiles. */
    int tick;
    struct rect current;  /* The tiles whose animations are known to be up to date in B. */
    enum blit_op copy_op; /* For D. Other than BLIT_COPY only at the edges of the ground's holes. */
    struct scroller_trace *trace;
    struct point origin;
    struct scroller *first, *second; /* The other viewport's scroller is one of these. */
    bool has_changed;                /* Some animation did, in this frame. */
};

struct scroll_method {
    bool (*measure)(const struct scroller_setup *setup, struct size *background, struct error *err);
    void *(*start)(struct arena *arena, struct scroller *scroller); /* May be NULL. */
    /* The view has moved: paint what it needs now. May be NULL. */
    void (*follow)(struct scroller *scroller, bool by_whole_blocks);
    /* Copies a part of the view, which is never empty, to the same part of dst. */
    void (*copy)(struct scroller *scroller, struct rect area, struct image dst);
    void (*work_ahead)(struct scroller *scroller, int spare); /* May be NULL. */
    /* Calls scroller_paint for whatever B holds of an area of the map. */
    void (*refresh)(struct scroller *scroller, struct rect area,
                    const struct decal_piece *piece); /* May be NULL. */
    bool is_shared; /* B does not depend on the camera, so only the first viewport starts it. */
};

extern const struct scroll_method mirror_method, overscan_method, world_method, shift_method,
    ring_method;

/* Paints area, in map pixels, into B with its corner at `at`. If piece is not NULL, draws only that
 * decal over the terrain already there. */
void scroller_paint(struct scroller *scroller, struct rect area, struct point at,
                    const struct decal_piece *piece);
void scroller_copy_piece(struct scroller *scroller, struct rect area, struct point at,
                         struct image dst);
void scroller_trace_window(struct scroller *scroller, struct rect in_background);
/* scroller_copy_piece, then scroller_trace_window. */
void scroller_copy_window(struct scroller *scroller, struct rect area, struct point at,
                          struct image dst);
void scroller_trace_painted(struct scroller *scroller, struct rect in_background);

#endif
