/* A rival renderer: it draws the same scenes as the engine, from the same images. */
#ifndef WARPWAY_PEERS_H
#define WARPWAY_PEERS_H

#include "warpway/tools/bench.h"

enum { WHOLE_MAP = 1 }; /* A bit of every rival's setting. */

struct peer_setup {
    struct arena *arena;
    const struct content *content;
    int sheet_count;
    struct size view;
    struct image screens[2];
    int setting;
    const struct peer_layers *layers;
};

struct peer {
    const char *name;
    int setting_count; /* All are tried; the fastest is compared. */
    void (*describe)(int setting, char *text, size_t size);
    void *(*start)(const struct peer_setup *setup);
    /* These two draw into the view: an image of its peer_layers by the corner, or a sprite. */
    void (*put_image)(void *state, int image, struct point at);
    void (*put_sprites)(void *state, const struct placed_sprite *sprites, int count);
    void (*present)(void *state, int screen, struct rect placement);
    void (*stop)(void *state);
};

extern const struct peer sdl_peer, pixman_peer, libyuv_peer;

void libyuv_scale(struct image dst, struct image src, bool is_bilinear);
bool race_fitted(struct session_setup setup, struct arena *arena, struct error *err);

enum { PEER_SHEET_MAX = 3, PEER_FRAME_MAX = 4, PEER_IMAGE_MAX = 64 };

/* In the same kind of memory as the engine's staging image. */
struct image peer_view_image(const struct peer_setup *setup);

/* The images that a rival draws the map from: its tiles, or each layer painted whole, which is the
 * cheapest background there is for those with the memory. */
struct peer_layers {
    const struct terrain_plan
        *plan; /* Its layers are far ones, one of ground, and overhead ones. */
    struct size view;
    bool is_whole;
    int ground, count;
    struct image images[PEER_IMAGE_MAX];
    bool is_opaque[PEER_IMAGE_MAX];
};

struct peer_brush {
    void (*put)(void *state, int image, struct point at);
    void *state;
};

struct peer_layers peer_layers_create(const struct peer_setup *setup);
/* Draws the overhead layers, or all the others. Tiles that the ground hides are left out. */
void peer_layers_draw(const struct peer_layers *layers, struct point camera, bool is_overhead,
                      struct peer_brush brush);

#endif
