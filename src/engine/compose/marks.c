#include "parts.h"

enum { CAPACITY = 256, PIECE_PIXELS = 1024, QUEUING_PRICE = 300 };

struct pending_mark {
    const struct sprite *sprite;
    struct point centre;
    int band_height; /* It is stamped in bands, from the top. */
};

struct marks marks_create(struct arena *arena)
{
    /* A stamp shows on the frame after the one that makes it. */
    return (struct marks){ queue_create(arena, CAPACITY, MARK_WAIT_MAX - 1),
                           ARENA_NEW(arena, struct pending_mark, CAPACITY) };
}

static int stamp_next_piece(struct compositor *compositor)
{
    const struct piece piece = queue_take(&compositor->marks.queue);
    const struct pending_mark *mark = &compositor->marks.pending[piece.slot];
    const struct sprite *sprite = mark->sprite;
    const struct rect band = rect_intersect(
        image_bounds(sprite->image),
        (struct rect){ 0, piece.index * mark->band_height, sprite->image.w, mark->band_height });
    const struct point at = point_add(point_add(mark->centre, sprite->offset), rect_corner(band));
    scroller_stamp(compositor->scroller,
                   &(struct stamp){ image_part(sprite->image, band), sprite->op, at });
    return piece.price;
}

void marks_add(struct compositor *compositor, const struct mark *mark)
{
    const struct sprite *sprite = &compositor->setup.sheets[mark->sheet].frames[mark->frame];
    if (sprite->image.h == 0)
        return;
    struct marks *marks = &compositor->marks;
    compositor->blitter.spent += QUEUING_PRICE;
    while (marks->queue.count == marks->queue.capacity)
        stamp_next_piece(compositor);

    const struct size band = { sprite->image.w,
                               clamp_int(PIECE_PIXELS / sprite->image.w, 1, sprite->image.h) };
    /* The stamp and its twin; and as much again, measured, since neither is in cache. */
    const int price = 2 * (blit_price(sprite->op, band) + blit_price(BLIT_COPY, band));
    const int slot = queue_add(&marks->queue, ceil_div(sprite->image.h, band.h), price);
    marks->pending[slot] = (struct pending_mark){ sprite, mark->centre, band.h };
}

int marks_work(struct compositor *compositor, int allowance)
{
    const struct work_queue *queue = &compositor->marks.queue;
    int spent = 0;
    /* Any allowance buys one piece. After that, it is rounded to the nearest piece. */
    for (int price = 0; queue->count > 0 && (spent + price / 2 < allowance || queue_due(queue) > 0);
         spent += price)
        price = stamp_next_piece(compositor);
    return spent;
}
