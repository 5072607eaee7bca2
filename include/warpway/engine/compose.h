/* The compositor turns a scene into a finished picture, at a cost that the balancer keeps flat. */
#ifndef WARPWAY_ENGINE_COMPOSE_H
#define WARPWAY_ENGINE_COMPOSE_H

#include "warpway/engine/scale.h"
#include "warpway/engine/scroll.h"
#include "warpway/engine/stats.h"
#include "warpway/world/scene.h"

enum { DECAL_WAIT_MAX = 30, FIELD_WAIT_MAX = 8 }; /* Worst latency, in frames. */

struct engine_options {
    enum scroller_kind scroller;
    enum simd_level simd;
    bool is_balanced;
};

struct compositor_setup {
    struct engine_options engine;
    struct layout layout;
    struct terrain *terrain;    /* Its blocks move into the staging image. */
    const struct sheet *sheets; /* Not read until the first frame. */
    bool goes_sideways;
};

struct compositor;

/* Returns NULL on failure. The terrain and sheets are borrowed, and must outlive the compositor. */
struct compositor *compositor_create(const struct compositor_setup *setup, struct error *err);
void compositor_destroy(struct compositor *compositor); /* Accepts NULL. */

/* Draws a frame and does its share of the queued work. Consumes the scene's decals. */
struct frame_cost compose_frame(struct compositor *compositor, struct scene *scene);
/* Like compose_frame, but first finishes all queued work. */
void compose_settled(struct compositor *compositor, struct scene *scene);
/* A calibration load: draws masked 32x32 sprites, which corrupt the view until the next frame. */
void compose_test_sprites(struct compositor *compositor, int count);
const struct picture *compositor_picture(const struct compositor *compositor);
const struct staging *compositor_staging(const struct compositor *compositor);

struct backlog {
    int decals, fields;
};

struct backlog compositor_backlog(const struct compositor *compositor);

struct engine_options compositor_options(const struct compositor *compositor);
void compositor_set_balanced(struct compositor *compositor, bool is_balanced);
/* Reallocates the staging image, so do not call it every frame. On failure nothing changes. */
bool compositor_set_scroller(struct compositor *compositor, enum scroller_kind kind,
                             struct error *err);
/* Likewise. The terrain keeps its decals, and the HUD starts afresh. */
bool compositor_set_layout(struct compositor *compositor, const struct layout *layout,
                           bool goes_sideways, enum scroller_kind kind, struct error *err);

/* Draws the log's newest frame times over a corner of the view, after a frame is composed. */
void compose_frame_times(struct compositor *compositor, const struct frame_log *log);

/* The X-ray is a debug view of the live staging image beside the picture. It must not outlive its
 * compositor. */

#define XRAY_SIZE ((struct size){ 640, 360 })
struct xray;
struct xray *xray_create(struct compositor *compositor);
const struct picture *xray_draw(struct xray *xray, const struct frame_log *log);
void xray_destroy(struct xray *xray); /* Accepts NULL. */

#endif
