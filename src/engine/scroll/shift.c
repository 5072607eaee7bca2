/* The shift scroller. B is the size of the view: its pixels are moved by the camera's step, and the
 * uncovered edges painted. */
#include "method.h"

static bool measure(const struct scroller_setup *setup, struct size *background, struct error *err)
{
    (void)err;
    *background = setup->view;
    return true;
}

static struct point position_in_b(const struct scroller *scroller, struct rect area)
{
    return point_sub(rect_corner(area), rect_corner(scroller->view));
}

static void refresh(struct scroller *scroller, struct rect area, const struct decal_piece *piece)
{
    area = rect_intersect(area, scroller->view);
    scroller_paint(scroller, area, position_in_b(scroller, area), piece);
}

static void follow(struct scroller *scroller, bool by_whole_blocks)
{
    (void)by_whole_blocks;
    const struct rect held =
        scroller->has_started ? rect_from(scroller->view, scroller->step) : (struct rect){ 0 };
    blit_slide(scroller->blitter, scroller->background,
               (struct point){ -scroller->step.x, -scroller->step.y });
    struct rect edges[4];
    const int count = rect_subtract(scroller->view, held, edges);
    for (int i = 0; i < count; i++)
        refresh(scroller, edges[i], NULL);
}

static void copy(struct scroller *scroller, struct rect area, struct image dst)
{
    scroller_copy_window(scroller, area, position_in_b(scroller, area), dst);
}

const struct scroll_method shift_method = {
    .measure = measure, .follow = follow, .copy = copy, .refresh = refresh
};
