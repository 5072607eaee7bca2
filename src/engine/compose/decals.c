/* Queues decals, and draws them onto the terrain a band at a time. */
#include "compositor.h"

enum { CAPACITY = 256, PIECE_PIXELS = 1024, QUEUING_PRICE = 300 };

struct pending_decal {
    const struct sprite *sprite;
    struct point centre;
    int band_height; /* It is drawn in bands, from the top. */
};

struct decals decals_create(struct arena *arena)
{
    /* One frame less, because a decal is visible only on the frame after it is drawn. */
    return (struct decals){ queue_create(arena, CAPACITY, DECAL_WAIT_MAX - 1),
                            ARENA_NEW(arena, struct pending_decal, CAPACITY) };
}

static int draw_next_piece(struct compositor *compositor)
{
    const struct piece piece = queue_take(&compositor->decals.queue);
    const struct pending_decal *decal = &compositor->decals.pending[piece.slot];
    const struct sprite *sprite = decal->sprite;
    const struct rect band = rect_intersect(
        image_bounds(sprite->image),
        (struct rect){ 0, piece.index * decal->band_height, sprite->image.w, decal->band_height });
    const struct point at = point_add(point_add(decal->centre, sprite->offset), rect_corner(band));
    scroller_add_decal(compositor->scrollers[0],
                       &(struct decal_piece){ image_part(sprite->image, band), sprite->op, at });
    return piece.price;
}

void decals_add(struct compositor *compositor, const struct decal *decal)
{
    const struct sprite *sprite = &compositor->setup.sheets[decal->sheet].frames[decal->frame];
    if (sprite->image.h == 0)
        return;
    struct decals *decals = &compositor->decals;
    compositor->blitter.spent += QUEUING_PRICE;
    while (decals->queue.count == decals->queue.capacity)
        draw_next_piece(compositor);

    const struct size band = { sprite->image.w,
                               clamp_int(PIECE_PIXELS / sprite->image.w, 1, sprite->image.h) };
    /* The blit plus the mirror scroller's second copy; doubled, as measured, for cache misses. */
    const int price = 2 * (blit_price(sprite->op, band) + blit_price(BLIT_COPY, band));
    const int slot = queue_add(&decals->queue, ceil_div(sprite->image.h, band.h), price);
    decals->pending[slot] = (struct pending_decal){ sprite, decal->centre, band.h };
}

int decals_work(struct compositor *compositor, int budget)
{
    const struct work_queue *queue = &compositor->decals.queue;
    int spent = 0;
    /* Any positive budget draws one piece. Beyond that, it is rounded to the nearest piece. */
    for (int price = 0; queue->count > 0 && (spent + price / 2 < budget || queue_due(queue) > 0);
         spent += price)
        price = draw_next_piece(compositor);
    return spent;
}
