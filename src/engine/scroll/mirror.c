/* The mirror scroller. B holds the same band of terrain twice, one above the other, so that D is
 * always contiguous. With period = view height + LEAD_MAX, map scanline y is stored at y mod
 * period, and again one period lower. */
#include "method.h"

#include <stdlib.h>

enum {
    LEAD_MAX = 32, /* One more scanline ahead would land on a scanline that is in view. */
    HANDOVER = 96, /* Pixels of travel before a jump. */
    SHAKE_MAX = 6,
    LEAD_LOW = 16, /* The pace lets the lead sink this far, so bursts of speed are absorbed. */
};

struct mirror {
    int top, bottom; /* The map's scanlines that B holds. */
    int direction;   /* -1 up, 1 down. */
    int backtracked;
    int line_price; /* What a scanline cost last time. */
};

static int period_of(const struct scroller *scroller)
{
    return scroller->view.h + LEAD_MAX;
}

static bool measure(const struct scroller_setup *setup, struct size *background, struct error *err)
{
    if (setup->goes_sideways)
        return FAIL(err, "the mirror scroller only goes up and down, but this view moves sideways; "
                         "use --scroller ring");
    *background = (struct size){ setup->view.w, 2 * (setup->view.h + LEAD_MAX) };
    return true;
}

static void *start(struct arena *arena, struct scroller *scroller)
{
    (void)scroller;
    struct mirror *mirror = ARENA_NEW(arena, struct mirror, 1);
    *mirror = (struct mirror){ .direction = -1, .line_price = 1 };
    return mirror;
}

static void paint_both_copies(struct scroller *scroller, struct rect area,
                              const struct decal_piece *piece)
{
    const int period = period_of(scroller);
    while (!rect_is_empty(area)) {
        const struct point at = { area.x - scroller->view.x, wrap(area.y, period) };
        const struct size size = { area.w, min_int(area.h, period - at.y) };
        const struct point twin = { at.x, at.y + period };
        scroller_paint(scroller, rect_at(rect_corner(area), size), at, piece);
        blit(scroller->blitter, BLIT_COPY, scroller->background, twin,
             image_part(scroller->background, rect_at(at, size)));
        scroller_trace_painted(scroller, rect_at(twin, size));
        area.y += size.h;
        area.h -= size.h;
    }
}

static void paint_lines(struct scroller *scroller, int top, int bottom)
{
    paint_both_copies(scroller,
                      (struct rect){ scroller->view.x, top, scroller->view.w, bottom - top }, NULL);
}

static void extend_up(struct scroller *scroller, int top)
{
    struct mirror *mirror = scroller->state;
    paint_lines(scroller, top, mirror->top);
    mirror->top = top;
    mirror->bottom = min_int(mirror->bottom, top + period_of(scroller));
}

static void extend_down(struct scroller *scroller, int bottom)
{
    struct mirror *mirror = scroller->state;
    paint_lines(scroller, mirror->bottom, bottom);
    mirror->bottom = bottom;
    mirror->top = max_int(mirror->top, bottom - period_of(scroller));
}

/* Screen shake must not reverse the direction in which we paint ahead. */
static void note_direction(struct mirror *mirror, int step)
{
    mirror->backtracked = max_int(0, mirror->backtracked - step * mirror->direction);
    if (mirror->backtracked > SHAKE_MAX) {
        mirror->direction = -mirror->direction;
        mirror->backtracked = 0;
    }
}

static void follow(struct scroller *scroller, bool by_whole_blocks)
{
    struct mirror *mirror = scroller->state;
    const int top = scroller->view.y, bottom = top + scroller->view.h;
    const int block = by_whole_blocks ? scroller->tile.h : 1;
    note_direction(mirror, scroller->step.y);
    if (scroller->step.x != 0 || top >= mirror->bottom || bottom <= mirror->top)
        mirror->top = mirror->bottom = bottom; /* A jump: nothing in B is of use. */

    if (top < mirror->top)
        extend_up(scroller, max_int(floor_div(top, block) * block, top - LEAD_MAX));
    if (bottom > mirror->bottom)
        extend_down(scroller, min_int(ceil_div(bottom, block) * block, bottom + LEAD_MAX));
}

/* When D's top passes 0 it wraps, and D jumps to the identical copy one period lower. Those
 * scanlines are not in the CPU cache, which would make that frame 10% slower. So as the jump nears,
 * a growing part of D is read from the copy where it will land. */
static void copy(struct scroller *scroller, struct rect area, struct image dst)
{
    const int period = period_of(scroller), top = wrap(scroller->view.y, period);
    const struct point in_view = point_sub(rect_corner(area), rect_corner(scroller->view));
    const struct point at = { in_view.x, top + in_view.y };
    scroller_trace_window(scroller, rect_at(at, rect_size(area)));

    const int handed_over = scroller->view.h * (HANDOVER - top) / HANDOVER - in_view.y;
    const int early = clamp_int(handed_over, 0, clamp_int(period - at.y, 0, area.h));
    scroller_copy_piece(scroller, (struct rect){ area.x, area.y, area.w, early },
                        (struct point){ at.x, at.y + period }, dst);
    scroller_copy_piece(scroller, (struct rect){ area.x, area.y + early, area.w, area.h - early },
                        (struct point){ at.x, at.y + early }, dst);
}

static void work_ahead(struct scroller *scroller, int spare)
{
    struct mirror *mirror = scroller->state;
    const struct rect view = scroller->view;
    const int lead =
        mirror->direction < 0 ? view.y - mirror->top : mirror->bottom - (view.y + view.h);
    const int backlog = LEAD_MAX - lead;
    if (backlog <= 0)
        return;
    /* This settles at as many scanlines a frame as the camera moves. */
    const int speed = clamp_int(abs(scroller->step.y), 1, LEAD_LOW);
    const int pace = ceil_div(backlog * speed, LEAD_MAX - LEAD_LOW + speed);
    const int lines = min_int(backlog, pace + spare / mirror->line_price);
    if (lines <= 0)
        return;

    const uint32_t before = scroller->blitter->spent;
    if (mirror->direction < 0)
        extend_up(scroller, mirror->top - lines);
    else
        extend_down(scroller, mirror->bottom + lines);
    mirror->line_price = max_int(1, (int)(scroller->blitter->spent - before) / lines);
}

static void refresh(struct scroller *scroller, struct rect area, const struct decal_piece *piece)
{
    const struct mirror *mirror = scroller->state;
    const struct rect held = { scroller->view.x, mirror->top, scroller->view.w,
                               mirror->bottom - mirror->top };
    paint_both_copies(scroller, rect_intersect(area, held), piece);
}

const struct scroll_method mirror_method = { .measure = measure,
                                             .start = start,
                                             .follow = follow,
                                             .copy = copy,
                                             .work_ahead = work_ahead,
                                             .refresh = refresh };
