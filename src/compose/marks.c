#include "parts.h"

enum {
    CAPACITY = 256,
    /* A piece copies its tile once to keep it, and its own part three times: the stamp and B's
     * twins. The stamp is about a quarter of a tile. */
    PIECE_PRICE_IN_TILES = 2,
};

struct pending_mark {
    const struct sprite *sprite;
    struct point centre;
    struct rect cells;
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
    const struct point cell = { mark->cells.x + piece.index % mark->cells.w,
                                mark->cells.y + piece.index / mark->cells.w };
    const struct stamp_result result = terrain_stamp(
        compositor->setup.terrain, &compositor->blitter, cell, mark->sprite, mark->centre);
    scroller_refresh(compositor->scroller, result.cleaned);
    scroller_refresh(compositor->scroller, result.changed);
    return piece.price;
}

void marks_add(struct compositor *compositor, const struct mark *mark)
{
    const struct terrain *terrain = compositor->setup.terrain;
    const struct sprite *sprite = &compositor->setup.sheets[mark->sheet].frames[mark->frame];
    const struct rect area =
        rect_intersect(sprite_area(sprite, mark->centre), terrain_bounds(terrain));
    if (rect_is_empty(area))
        return;
    struct marks *marks = &compositor->marks;
    while (marks->queue.count == marks->queue.capacity)
        stamp_next_piece(compositor);

    const struct size tile = terrain_tile(terrain);
    const struct rect cells = rect_cells(area, tile);
    const int slot = queue_add(&marks->queue, cells.w * cells.h,
                               PIECE_PRICE_IN_TILES * blit_price(BLIT_COPY, tile));
    marks->pending[slot] = (struct pending_mark){ sprite, mark->centre, cells };
}

int marks_work(struct compositor *compositor, int allowance)
{
    while (allowance > 0 && compositor->marks.queue.count > 0)
        allowance -= stamp_next_piece(compositor);
    return allowance;
}
