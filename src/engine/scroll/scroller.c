/* What all scrollers share: dispatch, animated tiles, decals and tracing. */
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

bool scroller_shares_background(enum scroller_kind kind)
{
    return methods[kind]->is_shared;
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
        .copy_op = BLIT_COPY,
        .is_animated = terrain_has_animations(setup->terrain),
        .origin = setup->origin,
        .first = setup->first,
    };
    if (setup->first)
        setup->first->second = scroller;
    if (scroller->method->start && !(setup->first && scroller->method->is_shared))
        scroller->state = scroller->method->start(arena, scroller);
    return scroller;
}

void scroller_set_tick(struct scroller *scroller, int tick)
{
    scroller->tick = tick;
}

static struct rect tiles_under(const struct scroller *scroller, struct rect area)
{
    area = rect_intersect(area, terrain_bounds(scroller->terrain));
    return rect_is_empty(area) ? (struct rect){ 0 } : rect_cells(area, scroller->tile);
}

typedef bool tile_test(const struct terrain *terrain, struct point tile);

/* Repaints the stale tiles, a horizontal run at a time. */
static void repaint_where(struct scroller *scroller, struct rect tiles, tile_test *is_stale)
{
    for (int y = tiles.y; y < tiles.y + tiles.h; y++) {
        for (int x = tiles.x; x < tiles.x + tiles.w; x++) {
            const int first = x;
            while (x < tiles.x + tiles.w && is_stale(scroller->terrain, (struct point){ x, y }))
                x++;
            if (x > first)
                scroller->method->refresh(
                    scroller, rect_pixels((struct rect){ first, y, x - first, 1 }, scroller->tile),
                    NULL);
        }
    }
}

/* Off-screen animated tiles go stale in B, and are repainted as they come into view. */
static void repaint_animations(struct scroller *scroller)
{
    const struct rect visible = tiles_under(scroller, scroller->view);
    if (scroller->has_changed)
        repaint_where(scroller, rect_intersect(visible, scroller->current), terrain_has_changed);
    struct rect entering[4];
    const int count = rect_subtract(visible, scroller->current, entering);
    for (int i = 0; i < count; i++)
        repaint_where(scroller, entering[i], terrain_is_animated);
    scroller->current = visible;
}

void scroller_follow(struct scroller *scroller, struct point camera, bool by_whole_blocks)
{
    if (scroller->has_started)
        scroller->step = point_sub(camera, rect_corner(scroller->view));
    scroller->view = rect_at(camera, rect_size(scroller->view));
    /* The terrain reports a change only once. */
    scroller->has_changed =
        scroller->first
            ? scroller->first->has_changed
            : scroller->is_animated && terrain_animate(scroller->terrain, scroller->tick);
    if (scroller->method->follow)
        scroller->method->follow(scroller, by_whole_blocks);
    if (scroller->is_animated && scroller->method->refresh)
        repaint_animations(scroller);
    scroller->has_started = true;
}

static void draw_ground(void *user, enum blit_op op, struct rect area, struct image view)
{
    struct scroller *scroller = user;
    scroller->copy_op = op;
    scroller->method->copy(
        scroller,
        rect_at(point_add(rect_corner(area), rect_corner(scroller->view)), rect_size(area)), view);
}

static void copy_over_far_planes(struct scroller *scroller, struct rect mapped, struct image view)
{
    /* The X-ray shows D whole, and not its many parts. A copy to nowhere traces it for free. */
    struct scroller_trace *trace = scroller->trace;
    if (trace && !rect_is_empty(mapped))
        scroller->method->copy(scroller, mapped, (struct image){ 0 });
    scroller->trace = NULL;
    terrain_draw_far_and_ground(scroller->terrain, scroller->blitter, view,
                                rect_corner(scroller->view),
                                (struct ground_source){ draw_ground, scroller });
    scroller->trace = trace;
}

void scroller_copy(struct scroller *scroller, struct image view)
{
    /* Only the part of the view that the map covers scrolls. The rest is the background colour. */
    const struct rect mapped = rect_intersect(scroller->view, terrain_bounds(scroller->terrain));
    if (terrain_has_far_planes(scroller->terrain)) {
        copy_over_far_planes(scroller, mapped, view);
        return;
    }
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

static void refresh_viewports(struct scroller *scroller, struct rect area,
                              const struct decal_piece *piece)
{
    const struct scroll_method *method = scroller->method;
    if (!method->refresh)
        return;
    method->refresh(scroller, area, piece);
    if (scroller->second && !method->is_shared)
        method->refresh(scroller->second, area, piece);
}

struct decal_draw {
    struct scroller *scroller;
    struct rect area;
    bool is_area_evicted;
};

static void repaint_evicted(void *user, struct rect tile)
{
    struct decal_draw *decal_draw = user;
    decal_draw->is_area_evicted |= rect_overlaps(tile, decal_draw->area);
    refresh_viewports(decal_draw->scroller, tile, NULL);
}

static bool touches(const struct scroller *scroller, struct rect area, tile_test *test)
{
    const struct rect tiles = tiles_under(scroller, area);
    for (int y = tiles.y; y < tiles.y + tiles.h; y++) {
        for (int x = tiles.x; x < tiles.x + tiles.w; x++) {
            if (test(scroller->terrain, (struct point){ x, y }))
                return true;
        }
    }
    return false;
}

void scroller_add_decal(struct scroller *scroller, const struct decal_piece *piece)
{
    struct decal_draw decal_draw = {
        scroller, rect_intersect(decal_piece_area(piece), terrain_bounds(scroller->terrain)), false
    };
    terrain_add_decal(scroller->terrain, scroller->blitter, piece,
                      (struct eviction_listener){ repaint_evicted, &decal_draw });
    if (!scroller->method->refresh || rect_is_empty(decal_draw.area))
        return;
    /* An animated tile blends its decals together first, which rounds differently. Beside a hole,
     * decals are clipped. */
    const bool must_repaint =
        decal_draw.is_area_evicted ||
        (scroller->is_animated && touches(scroller, decal_draw.area, terrain_is_animated)) ||
        (terrain_has_far_planes(scroller->terrain) &&
         touches(scroller, decal_draw.area, terrain_has_hole));
    refresh_viewports(scroller, decal_draw.area, must_repaint ? NULL : piece);
}

void scroller_set_trace(struct scroller *scroller, struct scroller_trace *trace)
{
    scroller->trace = trace;
}

static struct rect in_whole_region(const struct scroller *scroller, struct rect in_background)
{
    return rect_at(point_add(rect_corner(in_background), scroller->origin),
                   rect_size(in_background));
}

void scroller_trace_painted(struct scroller *scroller, struct rect in_background)
{
    struct scroller_trace *trace = scroller->trace;
    if (trace && trace->painted_count < TRACE_PAINTED_MAX)
        trace->painted[trace->painted_count++] = in_whole_region(scroller, in_background);
}

void scroller_paint(struct scroller *scroller, struct rect area, struct point at,
                    const struct decal_piece *piece)
{
    if (rect_is_empty(area))
        return;
    const struct rect place = rect_at(at, rect_size(area));
    const struct image dst = image_part(scroller->background, place);
    if (piece)
        blit(scroller->blitter, piece->op, dst, point_sub(piece->at, rect_corner(area)),
             piece->image);
    else
        terrain_paint(scroller->terrain, scroller->blitter, dst, rect_corner(area));
    scroller_trace_painted(scroller, place);
}

void scroller_copy_piece(struct scroller *scroller, struct rect area, struct point at,
                         struct image dst)
{
    if (!rect_is_empty(area))
        blit(scroller->blitter, scroller->copy_op, dst,
             point_sub(rect_corner(area), rect_corner(scroller->view)),
             image_part(scroller->background, rect_at(at, rect_size(area))));
}

void scroller_trace_window(struct scroller *scroller, struct rect in_background)
{
    struct scroller_trace *trace = scroller->trace;
    if (trace && trace->window_count < COUNT_OF(trace->window))
        trace->window[trace->window_count++] = in_whole_region(scroller, in_background);
}

void scroller_copy_window(struct scroller *scroller, struct rect area, struct point at,
                          struct image dst)
{
    scroller_copy_piece(scroller, area, at, dst);
    scroller_trace_window(scroller, rect_at(at, rect_size(area)));
}
