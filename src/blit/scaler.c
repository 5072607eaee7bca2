#include "warpway/blit.h"

#include <assert.h>

void picture_init(struct picture *picture, struct size size)
{
    static uint32_t last_id; /* No buffer may mistake a new picture for one that it holds. */
    *picture = (struct picture){ .id = ++last_id, .size = size };
}

struct patch *picture_add(struct picture *picture, struct image image, struct point at)
{
    assert(picture->patch_count < PATCH_MAX);
    struct patch *patch = &picture->patches[picture->patch_count++];
    *patch = (struct patch){ image, at, 1 };
    return patch;
}

struct image picture_flatten(struct arena *arena, const struct picture *picture)
{
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    struct screen_buffer buffer = { .image = image_create(arena, picture->size) };
    scaler_present(&blitter, picture, &buffer);
    return buffer.image;
}

int scaler_factor(struct size picture, struct size screen)
{
    return min_int(screen.w / picture.w, screen.h / picture.h);
}

struct rect scaler_placement(struct size picture, struct size screen)
{
    const int factor = scaler_factor(picture, screen);
    const struct size size = { picture.w * factor, picture.h * factor };
    return rect_at((struct point){ (screen.w - size.w) / 2, (screen.h - size.h) / 2 }, size);
}

static void start_afresh(struct blitter *blitter, struct screen_buffer *buffer,
                         struct rect placement)
{
    struct rect borders[4];
    const int count = rect_subtract(image_bounds(buffer->image), placement, borders);
    for (int i = 0; i < count; i++)
        blit_fill(blitter, buffer->image, borders[i], OPAQUE_BLACK);
    *buffer = (struct screen_buffer){ .image = buffer->image };
}

void scaler_present(struct blitter *blitter, const struct picture *picture,
                    struct screen_buffer *buffer)
{
    const struct size screen = { buffer->image.w, buffer->image.h };
    const int factor = scaler_factor(picture->size, screen);
    const struct rect placement = scaler_placement(picture->size, screen);
    assert(factor > 0);
    if (buffer->picture_id != picture->id)
        start_afresh(blitter, buffer, placement);
    buffer->picture_id = picture->id;

    for (int i = 0; i < picture->patch_count; i++) {
        const struct patch *patch = &picture->patches[i];
        if (buffer->versions[i] == patch->version)
            continue;
        buffer->versions[i] = patch->version;
        const struct rect area = { placement.x + patch->at.x * factor,
                                   placement.y + patch->at.y * factor, patch->image.w * factor,
                                   patch->image.h * factor };
        blit_upscale(blitter, image_part(buffer->image, area), patch->image, factor);
    }
}
