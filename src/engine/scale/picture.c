/* Builds pictures from patches, and flattens them into one image. */
#include "warpway/engine/scale.h"

#include <assert.h>

void picture_init(struct picture *picture, struct size size)
{
    static uint32_t last_id; /* Unique, so that no buffer takes a new picture for its own. */
    assert(size.w <= PICTURE_SIDE_MAX && size.h <= PICTURE_SIDE_MAX);
    *picture = (struct picture){ .id = ++last_id, .size = size };
}

static struct rect area_of(const struct patch *patch)
{
    return (struct rect){ patch->at.x, patch->at.y, patch->image.w, patch->image.h };
}

struct patch *picture_add(struct picture *picture, struct image image, struct point at)
{
    assert(picture->patch_count < PATCH_MAX);
    struct patch *patch = &picture->patches[picture->patch_count++];
    *patch = (struct patch){ .image = image, .at = at, .version = 1 };
    for (const struct patch *earlier = picture->patches; earlier < patch; earlier++) {
        const struct rect shared = rect_intersect(area_of(patch), area_of(earlier));
        patch->is_inside_another |= shared.w == image.w && shared.h == image.h;
    }
    return patch;
}

struct image picture_flatten(struct arena *arena, const struct picture *picture)
{
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    const struct image flat = image_create(arena, picture->size);
    for (int i = 0; i < picture->patch_count; i++)
        blit(&blitter, BLIT_COPY, flat, picture->patches[i].at, picture->patches[i].image);
    return flat;
}
