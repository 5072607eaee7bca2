/* The compositor and its parts. */
#ifndef WARPWAY_SRC_ENGINE_COMPOSE_PARTS_H
#define WARPWAY_SRC_ENGINE_COMPOSE_PARTS_H

#include "warpway/engine/balance.h"
#include "warpway/engine/compose.h"

/* Origin is where the list's coordinates have the corner of dst. */
void draw_sprites(struct blitter *blitter, const struct sheet *sheets,
                  const struct sprite_list *list, struct image dst, struct point origin);

/* Decals wait here, and reach the ground a band at a time. */

struct decals {
    struct work_queue queue;
    struct pending_decal *pending; /* By slot. */
};

struct decals decals_create(struct arena *arena);
void decals_add(struct compositor *compositor, const struct decal *decal);
/* Works until the allowance is used up or nothing waits, and returns the price of that. */
int decals_work(struct compositor *compositor, int allowance);

/* The HUD keeps the panels in region P, and redraws the fields that changed. */

struct hud {
    struct image panels[PANEL_MAX];
    bool is_painted;
    struct hud_slot {
        struct hud_field wanted;
        int panel;
        struct patch *patch; /* NULL over the view. */
        bool is_queued;
    } fields[FIELD_MAX];
    int field_count;
    struct work_queue queue;
    int queued_fields[FIELD_MAX]; /* By slot. */
};

struct size hud_measure(const struct layout *layout);
void hud_start(struct compositor *compositor);
void hud_notice(struct compositor *compositor, const struct scene *scene);
int hud_work(struct compositor *compositor, int allowance); /* Like decals_work. */
void hud_draw_over_view(struct compositor *compositor);

struct compositor {
    struct arena arena;
    struct compositor_setup setup;
    struct blitter blitter;
    struct balancer balancer;
    int overspent; /* By the queues, in the last frame. */
    struct decals decals;
    struct scroller_trace *trace; /* NULL unless someone is watching. */

    struct arena staging_arena; /* All below is made anew when the scroller changes. */
    struct staging staging;
    struct scroller *scroller;
    struct hud hud;
    struct picture picture;
    struct patch *view_patch;
};

#endif
