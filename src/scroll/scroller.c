#include "method.h"

const char *const scroller_names[SCROLLER_COUNT] = { "mirror", "overscan", "world", "shift",
                                                     "ring" };

static const struct scroll_method *const methods[SCROLLER_COUNT] = {
    &mirror_method, &overscan_method, &world_method, &shift_method, &ring_method,
};

bool scroller_measure(const struct scroller_setup *setup, struct size *background,
                      struct error *err)
{
    return methods[setup->kind]->measure(setup, background, err);
}

struct scroller *scroller_create(struct arena *arena, const struct scroller_setup *setup,
                                 struct blitter *blitter, struct image background)
{
    struct scroller *scroller = ARENA_NEW(arena, struct scroller, 1);
    *scroller = (struct scroller){
        .method = methods[setup->kind],
        .terrain = setup->terrain,
        .blitter = blitter,
        .background = background,
        .tile = terrain_tile(setup->terrain),
        .view = { 0, 0, setup->view.w, setup->view.h },
    };
    if (scroller->method->start)
        scroller->state = scroller->method->start(arena, scroller);
    return scroller;
}

void scroller_follow(struct scroller *scroller, struct point camera, bool by_whole_blocks)
{
    if (scroller->has_shown)
        scroller->step = point_sub(camera, rect_corner(scroller->view));
    scroller->view = rect_at(camera, rect_size(scroller->view));
    if (scroller->method->follow)
        scroller->method->follow(scroller, by_whole_blocks);
    scroller->has_shown = true;
}

void scroller_copy(struct scroller *scroller, struct image view)
{
    /* Only the part of the screen that the map covers scrolls. The rest is a still field. */
    const struct rect mapped = rect_intersect(scroller->view, terrain_bounds(scroller->terrain));
    if (!rect_is_empty(mapped))
        scroller->method->copy(scroller, mapped, view);
    struct rect beyond[4];
    const int count = rect_subtract(scroller->view, mapped, beyond);
    for (int i = 0; i < count; i++)
        blit_fill(scroller->blitter, view, rect_from(beyond[i], rect_corner(scroller->view)),
                  terrain_background(scroller->terrain));
}

void scroller_work_ahead(struct scroller *scroller, int spare)
{
    if (scroller->method->work_ahead)
        scroller->method->work_ahead(scroller, spare);
}

struct stamping {
    struct scroller *scroller;
    struct rect area;
    bool is_area_cleaned;
};

static void repaint_cleaned(void *user, struct rect tile)
{
    struct stamping *stamping = user;
    stamping->is_area_cleaned |= rect_overlaps(tile, stamping->area);
    if (stamping->scroller->method->refresh)
        stamping->scroller->method->refresh(stamping->scroller, tile, NULL);
}

void scroller_stamp(struct scroller *scroller, const struct stamp *stamp)
{
    struct stamping stamping = {
        scroller, rect_intersect(stamp_area(stamp), terrain_bounds(scroller->terrain)), false
    };
    terrain_stamp(scroller->terrain, scroller->blitter, stamp,
                  (struct cleaning_listener){ repaint_cleaned, &stamping });
    if (scroller->method->refresh && !rect_is_empty(stamping.area))
        scroller->method->refresh(scroller, stamping.area, stamping.is_area_cleaned ? NULL : stamp);
}

void scroller_set_trace(struct scroller *scroller, struct scroller_trace *trace)
{
    scroller->trace = trace;
}

void scroller_trace_painted(struct scroller *scroller, struct rect in_background)
{
    struct scroller_trace *trace = scroller->trace;
    if (trace && trace->painted_count < TRACE_PAINTED_MAX)
        trace->painted[trace->painted_count++] = in_background;
}

void scroller_paint(struct scroller *scroller, struct rect area, struct point at,
                    const struct stamp *stamp)
{
    if (rect_is_empty(area))
        return;
    const struct rect place = rect_at(at, rect_size(area));
    const struct image dst = image_part(scroller->background, place);
    if (stamp)
        blit(scroller->blitter, stamp->op, dst, point_sub(stamp->at, rect_corner(area)),
             stamp->image);
    else
        terrain_paint(scroller->terrain, scroller->blitter, dst, rect_corner(area));
    scroller_trace_painted(scroller, place);
}

void scroller_copy_piece(struct scroller *scroller, struct rect area, struct point at,
                         struct image dst)
{
    if (!rect_is_empty(area))
        blit(scroller->blitter, BLIT_COPY, dst,
             point_sub(rect_corner(area), rect_corner(scroller->view)),
             image_part(scroller->background, rect_at(at, rect_size(area))));
}

void scroller_trace_window(struct scroller *scroller, struct rect in_background)
{
    struct scroller_trace *trace = scroller->trace;
    if (trace && trace->window_count < COUNT_OF(trace->window))
        trace->window[trace->window_count++] = in_background;
}

void scroller_copy_window(struct scroller *scroller, struct rect area, struct point at,
                          struct image dst)
{
    scroller_copy_piece(scroller, area, at, dst);
    scroller_trace_window(scroller, rect_at(at, rect_size(area)));
}
