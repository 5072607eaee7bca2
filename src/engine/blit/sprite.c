/* Cuts sprite sheets into trimmed frames. */
#include "warpway/engine/blit.h"

#include <string.h>

enum { WIDTH_STEP = 4 }; /* Sprites are padded to this, so that rows end on a whole vector. */

enum { SPAN = 8 }; /* Pixels that are tested together, in loops that vectorize. */

static bool is_blank(const uint32_t span[SPAN])
{
    uint32_t bits = 0;
    for (int i = 0; i < SPAN; i++)
        bits |= span[i];
    return bits == 0;
}

static void count_pixels(const uint32_t *pixels, int count, int *shown, int *opaque)
{
    for (int i = 0; i < count; i++) {
        *shown += pixels[i] != 0;
        *opaque += pixels[i] >= OPAQUE_BLACK;
    }
}

struct rect image_trim(struct image image, enum blit_op *op)
{
    int left = image.w, right = 0, top = image.h, bottom = 0, shown = 0, opaque = 0;
    for (int y = 0; y < image.h; y++) {
        const uint32_t *row = image_at(image, 0, y);
        int first = 0, end = image.w;
        while (first + SPAN <= end && is_blank(row + first))
            first += SPAN;
        while (first + SPAN <= end && is_blank(row + end - SPAN))
            end -= SPAN;
        while (first < end && row[first] == 0)
            first++;
        while (first < end && row[end - 1] == 0)
            end--;
        if (first == end)
            continue;
        left = min_int(left, first);
        right = max_int(right, end);
        top = min_int(top, y);
        bottom = y + 1;
        for (; first + SPAN <= end; first += SPAN)
            count_pixels(row + first, SPAN, &shown, &opaque);
        count_pixels(row + first, end - first, &shown, &opaque);
    }
    const struct rect area =
        shown ? (struct rect){ left, top, right - left, bottom - top } : (struct rect){ 0 };
    if (opaque < shown)
        *op = BLIT_BLEND;
    else
        *op = opaque == area.w * area.h ? BLIT_COPY : BLIT_MASK;
    return area;
}

static struct sprite cut_sprite(struct arena *arena, struct image frame)
{
    struct sprite sprite;
    const struct rect area = image_trim(frame, &sprite.op);
    const int width = sprite.op == BLIT_COPY ? area.w : ceil_div(area.w, WIDTH_STEP) * WIDTH_STEP;
    sprite.image = image_create(arena, (struct size){ width, area.h });
    sprite.offset = (struct point){ area.x - frame.w / 2, area.y - frame.h / 2 };
    for (int y = 0; y < area.h; y++)
        memcpy(image_at(sprite.image, 0, y), image_at(frame, area.x, area.y + y),
               (size_t)area.w * sizeof(uint32_t));
    return sprite;
}

struct sheet sheet_cut(struct arena *arena, struct image strip, int frame_count)
{
    struct sprite *frames = ARENA_NEW(arena, struct sprite, frame_count);
    const int width = strip.w / frame_count;
    for (int i = 0; i < frame_count; i++)
        frames[i] =
            cut_sprite(arena, image_part(strip, (struct rect){ i * width, 0, width, strip.h }));
    return (struct sheet){ frames, frame_count };
}

bool sheet_load(struct arena *arena, const char *path, int frame_count, struct sheet *sheet,
                struct error *err)
{
    struct arena scratch = { 0 };
    struct image strip;
    bool loaded = image_load_png(&scratch, path, &strip, err);
    if (loaded && strip.w % frame_count != 0)
        loaded = FAIL(err, "%s: its width, %d, does not divide into %d frames", path, strip.w,
                      frame_count);
    if (loaded)
        *sheet = sheet_cut(arena, strip, frame_count);
    arena_free(&scratch);
    return loaded;
}
