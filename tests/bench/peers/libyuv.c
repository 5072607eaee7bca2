/* The libyuv renderer for the comparison benchmark. */
#include "peers.h"

#include <libyuv/planar_functions.h>
#include <libyuv/scale_argb.h>

enum { PEER_SETTING_COUNT = 2 };

struct libyuv_renderer {
    struct peer_setup setup;
    struct image view;
};

static void describe(int setting, char *text, size_t size)
{
    snprintf(text, size, "%s, ARGBBlend, ARGBScale", setting & WHOLE_MAP ? "whole map" : "tiles");
}

static void *start(const struct peer_setup *setup)
{
    struct libyuv_renderer *renderer = ARENA_NEW(setup->arena, struct libyuv_renderer, 1);
    renderer->setup = *setup;
    renderer->view = peer_view_image(setup);
    return renderer;
}

#define PLANE(image) (uint8_t *)(image).pixels, (image).stride *(int)sizeof(uint32_t)

static void put(struct image view, struct point at, struct image src, bool blends)
{
    const struct rect area =
        rect_intersect(image_bounds(view), (struct rect){ at.x, at.y, src.w, src.h });
    if (rect_is_empty(area))
        return;
    const struct image from = image_part(src, rect_from(area, at)), to = image_part(view, area);
    if (blends)
        ARGBBlend(PLANE(from), PLANE(to), PLANE(to), area.w, area.h);
    else
        ARGBCopy(PLANE(from), PLANE(to), area.w, area.h);
}

static void put_image(void *state, int image, struct point at)
{
    const struct libyuv_renderer *renderer = state;
    const struct peer_layers *layers = renderer->setup.layers;
    put(renderer->view, at, layers->images[image], !layers->is_opaque[image]);
}

static void put_sprites(void *state, const struct placed_sprite *sprites, int count)
{
    const struct libyuv_renderer *renderer = state;
    const struct content *content = renderer->setup.content;
    for (int i = 0; i < count; i++) {
        const struct placed_sprite placed = sprites[i];
        const struct sprite *sprite =
            &content->sheets[placed.sheet - FIRST_GAME_SHEET].frames[placed.frame];
        put(renderer->view, point_add((struct point){ placed.x, placed.y }, sprite->offset),
            sprite->image, true);
    }
}

void libyuv_scale(struct image dst, struct image src, bool is_bilinear)
{
    ARGBScale(PLANE(src), src.w, src.h, PLANE(dst), dst.w, dst.h,
              is_bilinear ? kFilterBilinear : kFilterNone);
}

static void present(void *state, int screen, struct rect placement)
{
    const struct libyuv_renderer *renderer = state;
    libyuv_scale(image_part(renderer->setup.screens[screen], placement), renderer->view, false);
}

static void stop(void *state)
{
    (void)state;
}

const struct peer libyuv_peer = { "libyuv",  PEER_SETTING_COUNT, describe, start,
                                  put_image, put_sprites,        present,  stop };
