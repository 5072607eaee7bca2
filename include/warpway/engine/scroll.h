/* Scrollers keep the background in region B and copy the window D from it. All give the same
 * pixels; they differ in what that costs, and when. */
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
};

/* Gives the size of B, or says why this scroller cannot do the job. */
bool scroller_measure(const struct scroller_setup *setup, struct size *background,
                      struct error *err);

struct scroller;
struct scroller *scroller_create(struct arena *arena, const struct scroller_setup *setup,
                                 struct blitter *blitter, struct image background);

/* From the next follow on, animated tiles show as they are at this tick. */
void scroller_set_tick(struct scroller *scroller, int tick);
/* Paints whatever the view now needs and B lacks. Where nothing works ahead, it may as well
 * paint by whole blocks. */
void scroller_follow(struct scroller *scroller, struct point camera, bool by_whole_blocks);
void scroller_copy(struct scroller *scroller, struct image view);
/* Paints this frame's slice of the terrain ahead, with spare cost units more, or less if that is
 * negative. */
void scroller_work_ahead(struct scroller *scroller, int spare);
/* Decals the terrain, and wherever B holds that place. */
void scroller_add_decal(struct scroller *scroller, const struct decal_piece *piece);

/* What happened in B, in its own pixels, for a diagram to show. */
enum { TRACE_PAINTED_MAX = 128 };
struct scroller_trace {
    struct rect window[4]; /* The pieces of D. */
    int window_count;
    struct rect painted[TRACE_PAINTED_MAX];
    int painted_count;
};

/* From now on, appends to trace, which the caller empties. NULL stops that. */
void scroller_set_trace(struct scroller *scroller, struct scroller_trace *trace);

#endif
