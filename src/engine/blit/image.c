/* Allocates and hashes images, and lays out the staging image. */
#include "warpway/engine/blit.h"

struct image image_create(struct arena *arena, struct size size)
{
    uint32_t *pixels = ARENA_NEW(arena, uint32_t, (size_t)size.w * (size_t)size.h);
    return (struct image){ pixels, size.w, size.h, size.w };
}

uint64_t image_hash(struct image image)
{
    uint64_t hash = hash_word(hash_word(HASH_START, (uint32_t)image.w), (uint32_t)image.h);
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++)
            hash = hash_word(hash, *image_at(image, x, y) | OPAQUE_BLACK);
    }
    return hash;
}

struct staging staging_create(struct arena *arena, const struct size sizes[REGION_COUNT])
{
    struct size whole = { 0, 0 };
    for (int i = 0; i < REGION_COUNT; i++)
        whole = (struct size){ max_int(whole.w, sizes[i].w), whole.h + sizes[i].h };
    whole.w = ceil_div(whole.w, PIXELS_PER_CACHE_LINE) * PIXELS_PER_CACHE_LINE;

    uint32_t *pixels = arena_alloc_huge(arena, (size_t)whole.w * (size_t)whole.h, sizeof *pixels);
    struct staging staging = { .whole = { pixels, whole.w, whole.h, whole.w } };
    for (int i = 0, top = 0; i < REGION_COUNT; top += sizes[i++].h)
        staging.regions[i] = image_part(staging.whole, rect_at((struct point){ 0, top }, sizes[i]));
    return staging;
}
