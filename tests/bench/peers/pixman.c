/* The pixman renderer for the comparison benchmark. */
#include "peers.h"

#include <pixman.h>

/* Scaling by OVER looks wasteful, but it is the one that pixman has an SSE2 path for. */
enum { SCALE_BY_OVER = 2, PEER_SETTING_COUNT = 4 };

struct pixman_renderer {
    struct peer_setup setup;
    pixman_image_t *all[PEER_IMAGE_MAX];
    int image_count;
    pixman_image_t *view, *scaled_view, *screens[2], **blocks,
        *sprites[PEER_SHEET_MAX][PEER_FRAME_MAX];
};

static void describe(int setting, char *text, size_t size)
{
    snprintf(text, size, "%s, OVER sprites, nearest by %s",
             setting & WHOLE_MAP ? "whole map" : "tiles", setting & SCALE_BY_OVER ? "OVER" : "SRC");
}

static pixman_image_t *wrap_image(struct pixman_renderer *renderer, struct image image)
{
    return renderer->all[renderer->image_count++] =
               pixman_image_create_bits(PIXMAN_a8r8g8b8, image.w, image.h, image.pixels,
                                        image.stride * (int)sizeof(uint32_t));
}

static void *start(const struct peer_setup *setup)
{
    struct pixman_renderer *renderer = ARENA_NEW(setup->arena, struct pixman_renderer, 1);
    const struct image view = peer_view_image(setup);
    renderer->setup = *setup;
    renderer->view = wrap_image(renderer, view);
    renderer->scaled_view = wrap_image(renderer, view);
    const int factor =
        scaler_factor(setup->view, (struct size){ setup->screens[0].w, setup->screens[0].h });
    struct pixman_transform shrink;
    pixman_transform_init_scale(&shrink, pixman_fixed_1 / factor, pixman_fixed_1 / factor);
    pixman_image_set_transform(renderer->scaled_view, &shrink);
    pixman_image_set_filter(renderer->scaled_view, PIXMAN_FILTER_NEAREST, NULL, 0);

    for (int i = 0; i < 2; i++)
        renderer->screens[i] = wrap_image(renderer, setup->screens[i]);
    renderer->blocks = &renderer->all[renderer->image_count];
    for (int i = 0; i < setup->layers->count; i++)
        wrap_image(renderer, setup->layers->images[i]);
    for (int i = 0; i < setup->sheet_count; i++) {
        for (int frame = 0; frame < setup->content->sheets[i].frame_count; frame++)
            renderer->sprites[i][frame] =
                wrap_image(renderer, setup->content->sheets[i].frames[frame].image);
    }
    return renderer;
}

static void put(pixman_op_t op, pixman_image_t *from, struct point corner, pixman_image_t *to,
                struct rect area)
{
    pixman_image_composite32(op, from, NULL, to, corner.x, corner.y, 0, 0, area.x, area.y, area.w,
                             area.h);
}

static void put_image(void *state, int image, struct point at)
{
    const struct pixman_renderer *renderer = state;
    const struct peer_layers *layers = renderer->setup.layers;
    const struct rect area =
        rect_intersect(rect_at(at, rect_size(image_bounds(layers->images[image]))),
                       rect_at((struct point){ 0, 0 }, renderer->setup.view));
    put(layers->is_opaque[image] ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, renderer->blocks[image],
        point_sub(rect_corner(area), at), renderer->view, area);
}

static void put_sprites(void *state, const struct placed_sprite *sprites, int count)
{
    const struct pixman_renderer *renderer = state;
    const struct content *content = renderer->setup.content;
    const struct point origin = { 0, 0 };
    for (int i = 0; i < count; i++) {
        const struct placed_sprite placed = sprites[i];
        const int sheet = placed.sheet - FIRST_GAME_SHEET;
        put(PIXMAN_OP_OVER, renderer->sprites[sheet][placed.frame], origin, renderer->view,
            sprite_area(&content->sheets[sheet].frames[placed.frame],
                        (struct point){ placed.x, placed.y }));
    }
}

static void present(void *state, int screen, struct rect placement)
{
    const struct pixman_renderer *renderer = state;
    put(renderer->setup.setting & SCALE_BY_OVER ? PIXMAN_OP_OVER : PIXMAN_OP_SRC,
        renderer->scaled_view, (struct point){ 0, 0 }, renderer->screens[screen], placement);
}

static void stop(void *state)
{
    const struct pixman_renderer *renderer = state;
    for (int i = 0; i < renderer->image_count; i++)
        pixman_image_unref(renderer->all[i]);
}

const struct peer pixman_peer = { "pixman",  PEER_SETTING_COUNT, describe, start,
                                  put_image, put_sprites,        present,  stop };
