/* The compositor's private state, and its decal queue and HUD. */
#ifndef WARPWAY_SRC_ENGINE_COMPOSE_COMPOSITOR_H
#define WARPWAY_SRC_ENGINE_COMPOSE_COMPOSITOR_H

#include "warpway/engine/balance.h"
#include "warpway/engine/compose.h"

/* origin is the top left of dst, in the list's coordinates. */
void draw_sprites(struct blitter *blitter, const struct sheet *sheets,
                  const struct sprite_list *list, struct image dst, struct point origin);

/* Pending decals, which are drawn onto the terrain a band at a time. */

struct decals {
    struct work_queue queue;
    struct pending_decal *pending; /* By slot. */
};

struct decals decals_create(struct arena *arena);
void decals_add(struct compositor *compositor, const struct decal *decal);
/* Draws until the budget is used up or the queue is empty. Returns the cost. */
int decals_work(struct compositor *compositor, int budget);

/* The HUD keeps the panels in region P, and redraws the fields that changed. */

struct hud {
    struct image panels[PANEL_MAX];
    bool is_painted;
    struct hud_slot {
        struct hud_field wanted;
        int panel;
        struct patch *patch; /* NULL in a transparent panel. */
        bool is_queued;
    } fields[FIELD_MAX];
    int field_count;
    struct work_queue queue;
    int queued_fields[FIELD_MAX]; /* By slot. */
};

struct size hud_measure(const struct layout *layout);
void hud_start(struct compositor *compositor);
void hud_queue_changes(struct compositor *compositor, const struct scene *scene);
int hud_work(struct compositor *compositor, int budget); /* Like decals_work. */
void hud_draw_over_view(struct compositor *compositor);

struct compositor {
    struct arena arena;
    struct compositor_setup setup;
    struct blitter blitter;
    struct balancer balancer;
    int overspent; /* By the queues, in the last frame. */
    struct decals decals;
    struct scroller_trace *trace; /* NULL unless the X-ray is open. */

    struct arena staging_arena; /* Everything below is recreated when the scroller changes. */
    struct staging staging;
    struct scroller *scrollers[VIEWPORT_MAX];
    struct image viewports[VIEWPORT_MAX]; /* Their parts of A. */
    int viewport_count;
    struct hud hud;
    struct picture picture;
    struct patch *view_patch;
};

void compositor_set_trace(struct compositor *compositor, struct scroller_trace *trace);

#endif
