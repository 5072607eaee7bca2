/* The SDL renderer for the comparison benchmark. */
#include "peers.h"

#include <SDL.h>

enum { RUN_LENGTH = 2, ALPHA = 4, SOFT_STRETCH = 8, PEER_SETTING_COUNT = 16 };

struct sdl_renderer {
    struct peer_setup setup;
    SDL_Surface *all[PEER_IMAGE_MAX];
    int surface_count;
    SDL_Surface *view, *screens[2], **blocks, *sprites[PEER_SHEET_MAX][PEER_FRAME_MAX];
};

static void describe(int setting, char *text, size_t size)
{
    snprintf(text, size, "%s, %s%s, %s", setting & WHOLE_MAP ? "whole map" : "tiles",
             setting & RUN_LENGTH ? "RLE " : "", setting & ALPHA ? "alpha" : "colour key",
             setting & SOFT_STRETCH ? "SoftStretch" : "BlitScaled");
}

static SDL_Surface *wrap_image(struct sdl_renderer *renderer, struct image image, Uint32 format)
{
    return renderer->all[renderer->surface_count++] = SDL_CreateRGBSurfaceWithFormatFrom(
               image.pixels, image.w, image.h, 32, image.stride * (int)sizeof(uint32_t), format);
}

static SDL_Surface *wrap_opaque(struct sdl_renderer *renderer, struct image image)
{
    return wrap_image(renderer, image, SDL_PIXELFORMAT_RGB888);
}

static SDL_Surface *wrap_sprite(struct sdl_renderer *renderer, struct image image)
{
    const int setting = renderer->setup.setting;
    SDL_Surface *surface = wrap_image(
        renderer, image, setting & ALPHA ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888);
    if (!(setting & ALPHA))
        SDL_SetColorKey(surface, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(surface, (setting & RUN_LENGTH) != 0);
    return surface;
}

static void *start(const struct peer_setup *setup)
{
    struct sdl_renderer *renderer = ARENA_NEW(setup->arena, struct sdl_renderer, 1);
    renderer->setup = *setup;
    renderer->view = wrap_opaque(renderer, peer_view_image(setup));
    for (int i = 0; i < 2; i++)
        renderer->screens[i] = wrap_opaque(renderer, setup->screens[i]);
    renderer->blocks = &renderer->all[renderer->surface_count];
    for (int i = 0; i < setup->layers->count; i++)
        (setup->layers->is_opaque[i] ? wrap_opaque : wrap_sprite)(renderer,
                                                                  setup->layers->images[i]);
    for (int i = 0; i < setup->sheet_count; i++) {
        for (int frame = 0; frame < setup->content->sheets[i].frame_count; frame++)
            renderer->sprites[i][frame] =
                wrap_sprite(renderer, setup->content->sheets[i].frames[frame].image);
    }
    return renderer;
}

static void put(const struct sdl_renderer *renderer, SDL_Surface *surface, int x, int y)
{
    SDL_BlitSurface(surface, NULL, renderer->view, &(SDL_Rect){ x, y, 0, 0 });
}

static void put_image(void *state, int image, struct point at)
{
    const struct sdl_renderer *renderer = state;
    put(renderer, renderer->blocks[image], at.x, at.y);
}

static void put_sprites(void *state, const struct placed_sprite *sprites, int count)
{
    const struct sdl_renderer *renderer = state;
    for (int i = 0; i < count; i++) {
        const struct placed_sprite placed = sprites[i];
        SDL_Surface *sprite = renderer->sprites[placed.sheet - FIRST_GAME_SHEET][placed.frame];
        put(renderer, sprite, placed.x - sprite->w / 2, placed.y - sprite->h / 2);
    }
}

static void present(void *state, int screen, struct rect placement)
{
    const struct sdl_renderer *renderer = state;
    SDL_Rect to = { placement.x, placement.y, placement.w, placement.h };
    if (renderer->setup.setting & SOFT_STRETCH)
        SDL_SoftStretch(renderer->view, NULL, renderer->screens[screen], &to);
    else
        SDL_BlitScaled(renderer->view, NULL, renderer->screens[screen], &to);
}

static void stop(void *state)
{
    const struct sdl_renderer *renderer = state;
    for (int i = 0; i < renderer->surface_count; i++)
        SDL_FreeSurface(renderer->all[i]);
}

const struct peer sdl_peer = { "SDL2",    PEER_SETTING_COUNT, describe, start,
                               put_image, put_sprites,        present,  stop };
