/* The world scroller. B is the whole map, painted once, and D follows the camera. Fast, but uses
 * the most memory. */
#include "method.h"

enum { MEGABYTE_MAX = 256 };

static bool measure(const struct scroller_setup *setup, struct size *background, struct error *err)
{
    *background = rect_size(terrain_bounds(setup->terrain));
    /* A and B share the staging image's stride, so the wider one counts for both. */
    const int64_t pixels =
        (int64_t)max_int(background->w, setup->view.w) * (background->h + setup->view.h);
    const int64_t megabytes = (pixels * (int)sizeof(uint32_t) + (1 << 20) - 1) >> 20;
    if (megabytes > MEGABYTE_MAX)
        return FAIL(err,
                    "the world scroller would need %lld MB for this %dx%d map, and its limit is %d "
                    "MB; use --scroller ring",
                    (long long)megabytes, background->w, background->h, MEGABYTE_MAX);
    return true;
}

static void refresh(struct scroller *scroller, struct rect area, const struct decal_piece *piece)
{
    scroller_paint(scroller, area, rect_corner(area), piece);
}

static void *start(struct arena *arena, struct scroller *scroller)
{
    (void)arena;
    refresh(scroller, terrain_bounds(scroller->terrain), NULL);
    return NULL;
}

static void copy(struct scroller *scroller, struct rect area, struct image dst)
{
    scroller_copy_window(scroller, area, rect_corner(area), dst);
}

const struct scroll_method world_method = {
    .measure = measure, .start = start, .copy = copy, .refresh = refresh, .is_shared = true
};
