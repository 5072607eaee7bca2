/* Scrollers keep the background in region B of the staging image, and copy its visible window, D,
 * into the view. All give the same pixels; they differ in what that costs, and when.
 *
 * Each frame, call set_tick, follow, copy and then, optionally, work_ahead. */
#ifndef WARPWAY_ENGINE_SCROLL_H
#define WARPWAY_ENGINE_SCROLL_H

#include "warpway/engine/terrain.h"

enum scroller_kind {
    SCROLLER_MIRROR,
    SCROLLER_OVERSCAN,
    SCROLLER_WORLD,
    SCROLLER_SHIFT,
    SCROLLER_RING,
    SCROLLER_COUNT,
};

extern const char *const scroller_names[SCROLLER_COUNT];

struct scroller_setup {
    enum scroller_kind kind;
    struct terrain *terrain;
    struct size view;
    bool goes_sideways;
    /* For the second viewport of a split view: the first one's scroller, which must be of the same
     * kind and follow first in each frame. Decals are added to that one alone. */
    struct scroller *first;
    struct point origin; /* Of this scroller's part of B, for its trace. */
};

/* Computes the size of B, or fails if this scroller cannot handle the setup. */
bool scroller_measure(const struct scroller_setup *setup, struct size *background,
                      struct error *err);

/* Whether two viewports use the same part of B. */
bool scroller_shares_background(enum scroller_kind kind);

/* background is its part of region B, of the measured size. The terrain and blitter are borrowed.
 */
struct scroller *scroller_create(struct arena *arena, const struct scroller_setup *setup,
                                 struct blitter *blitter, struct image background);

/* Sets the time for animated tiles, from the next scroller_follow on. */
void scroller_set_tick(struct scroller *scroller, int tick);
/* Moves the view, and paints what it needs that B lacks. by_whole_blocks rounds that up to whole
 * tiles, for callers that never work ahead. */
void scroller_follow(struct scroller *scroller, struct point camera, bool by_whole_blocks);
/* Fills the view with the ground, and with any far planes that show through it. */
void scroller_copy(struct scroller *scroller, struct image view);
/* Paints this frame's share of the terrain ahead of the view. spare, in cost units, is added to the
 * budget and may be negative. */
void scroller_work_ahead(struct scroller *scroller, int spare);
/* Draws a decal on the terrain, and on any copy of that area in B. */
void scroller_add_decal(struct scroller *scroller, const struct decal_piece *piece);

/* Activity in B, in B's pixels, for the X-ray. */
enum { TRACE_PAINTED_MAX = 128 };
struct scroller_trace {
    struct rect window[8]; /* The pieces of D: up to four for each viewport. */
    int window_count;
    struct rect painted[TRACE_PAINTED_MAX];
    int painted_count;
};

/* Starts appending to trace, which the caller empties. NULL stops tracing. */
void scroller_set_trace(struct scroller *scroller, struct scroller_trace *trace);

#endif
