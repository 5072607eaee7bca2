/* A rival renderer: it draws the same scenes as the engine, from the same images. */
#ifndef WARPWAY_PEERS_H
#define WARPWAY_PEERS_H

#include "warpway/tools/bench.h"

struct peer_setup {
    struct arena *arena;
    const struct content *content;
    int sheet_count;
    struct size view;
    struct image screens[2];
    int setting;
};

struct peer {
    const char *name;
    int setting_count; /* All are tried; the fastest is compared. */
    void (*describe)(int setting, char *text, size_t size);
    void *(*start)(const struct peer_setup *setup);
    void (*compose)(void *state, const struct scene *scene);
    void (*present)(void *state, int screen, struct rect placement);
    void (*stop)(void *state);
};

extern const struct peer sdl_peer, pixman_peer, libyuv_peer;

void libyuv_scale(struct image dst, struct image src, bool is_bilinear);
bool race_fitted(struct session_setup setup, struct arena *arena, struct error *err);

enum { PEER_SHEET_MAX = 3, PEER_FRAME_MAX = 4, PEER_IMAGE_MAX = 64 };

/* The whole map as one image: the cheapest background there is, for those with the memory. */
struct image paint_whole_map(struct arena *arena, const struct terrain_plan *plan);
/* In the same kind of memory as the engine's staging image. */
struct image peer_view_image(const struct peer_setup *setup);

static inline int block_at(const struct terrain_plan *plan, int column, int row)
{
    return plan->layers[0][row * plan->grid.w + column] - 1;
}

#endif
