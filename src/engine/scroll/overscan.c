/* The overscan scroller, the simplest: repaints every visible tile in every frame, and copies D out
 * of them. */
#include "method.h"

static bool measure(const struct scroller_setup *setup, struct size *background, struct error *err)
{
    (void)err;
    const struct size tile = terrain_tile(setup->terrain);
    *background = (struct size){ setup->view.w + 2 * tile.w, setup->view.h + 2 * tile.h };
    return true;
}

static struct rect visible_tiles(const struct scroller *scroller)
{
    return rect_pixels(rect_cells(scroller->view, scroller->tile), scroller->tile);
}

static void follow(struct scroller *scroller, bool by_whole_blocks)
{
    (void)by_whole_blocks; /* It always paints whole tiles. */
    scroller_paint(scroller, visible_tiles(scroller), (struct point){ 0, 0 }, NULL);
}

static void copy(struct scroller *scroller, struct rect area, struct image dst)
{
    scroller_copy_window(scroller, area,
                         rect_corner(rect_from(area, rect_corner(visible_tiles(scroller)))), dst);
}

const struct scroll_method overscan_method = { .measure = measure, .follow = follow, .copy = copy };
