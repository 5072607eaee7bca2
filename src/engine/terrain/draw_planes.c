/* Draws planes into the view. A far plane is drawn only within the holes of the one in front, so
 * the cost follows what shows. Rectangles here are in view pixels. */
#include "terrain.h"

#include <assert.h>

enum { STEP_PRICE = 30 }; /* Looking at one run of cells. */

struct pass {
    const struct terrain *terrain;
    struct blitter *blitter;
    struct image view;
    struct ground_source ground;
    struct point corners[TERRAIN_PLANE_MAX + 1]; /* Of each plane; if it repeats, of one copy. */
};

/* A part of one copy of a plane. */
struct window {
    const struct plane *plane;
    struct point corner; /* Of the plane. */
    struct rect area;    /* Lies within the plane. */
    struct rect cells;
};

/* Joins rectangles that arrive in reading order, since one large blit is cheaper than many. */
struct merger {
    void (*emit)(const struct pass *pass, const struct plane *plane, struct rect area);
    const struct pass *pass;
    const struct plane *plane;
    struct rect row, block;
};

static void end_row(struct merger *merger)
{
    struct rect *block = &merger->block;
    const struct rect row = merger->row;
    if (row.x == block->x && row.w == block->w && row.y == block->y + block->h) {
        block->h += row.h;
        return;
    }
    if (!rect_is_empty(*block))
        merger->emit(merger->pass, merger->plane, *block);
    *block = row;
}

static inline void merge(struct merger *merger, struct rect area)
{
    struct rect *row = &merger->row;
    if (rect_is_empty(area))
        return;
    if (area.y == row->y && area.h == row->h && area.x == row->x + row->w) {
        row->w += area.w;
        return;
    }
    end_row(merger);
    *row = area;
}

static void end_merging(struct merger *merger)
{
    end_row(merger);
    if (!rect_is_empty(merger->block))
        merger->emit(merger->pass, merger->plane, merger->block);
}

/* A run of empty or solid cells in a row, or else one cell. */
struct run {
    const struct cell *cell;
    int shape;
    struct rect area; /* Whole cells, so it may reach past the window. */
};

typedef void run_visitor(const struct window *window, struct run run, struct merger *merger);

static inline void visit_runs(const struct window *window, run_visitor *visit,
                              struct merger *merger)
{
    const struct terrain *tiles = window->plane->tiles;
    const struct rect cells = window->cells;
    int steps = 0;
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x, count = 0; x < cells.x + cells.w; x += count, steps++) {
            const struct cell *cell = cell_at(tiles, x, y);
            count = min_int(cell->run, cells.x + cells.w - x);
            const struct rect area = rect_pixels((struct rect){ x, y, count, 1 }, tiles->tile);
            visit(window,
                  (struct run){
                      cell, window->plane->shapes[cell - tiles->cells],
                      rect_at(point_add(window->corner, rect_corner(area)), rect_size(area)) },
                  merger);
        }
    }
    end_merging(merger);
    merger->pass->blitter->spent += (uint32_t)(steps * STEP_PRICE);
}

static inline struct rect clip_in_tile(const struct window *window, struct run run,
                                       struct rect in_tile)
{
    return rect_intersect(
        window->area,
        rect_at(point_add(rect_corner(run.area), rect_corner(in_tile)), rect_size(in_tile)));
}

static inline struct rect part_area(const struct window *window, struct run run,
                                    struct shape_part part)
{
    return clip_in_tile(window, run, (struct rect){ part.x, part.y, part.w, part.h });
}

static inline void find_holes(const struct window *window, struct run run, struct merger *holes)
{
    if (run.shape == SHAPE_EMPTY)
        merge(holes, rect_intersect(window->area, run.area));
    else if (run.shape != SHAPE_SOLID)
        merge(holes, clip_in_tile(window, run, holes->pass->terrain->shapes[run.shape]->hole));
}

static inline void draw_ground(const struct pass *pass, enum blit_op op, struct rect area)
{
    assert(pass->ground.draw);
    pass->ground.draw(pass->ground.user, op, area, pass->view);
}

static void copy_ground(const struct pass *pass, const struct plane *plane, struct rect area)
{
    (void)plane;
    draw_ground(pass, BLIT_COPY, area);
}

static inline void draw_ground_run(const struct window *window, struct run run,
                                   struct merger *copies)
{
    if (run.shape == SHAPE_SOLID) {
        merge(copies, rect_intersect(window->area, run.area));
        return;
    }
    const struct pass *pass = copies->pass;
    const struct shape *shape = pass->terrain->shapes[run.shape];
    for (int i = 0; i < shape->part_count; i++) {
        const struct rect area = part_area(window, run, shape->parts[i]);
        if (shape->parts[i].op == BLIT_COPY)
            merge(copies, area);
        else if (!rect_is_empty(area))
            draw_ground(pass, (enum blit_op)shape->parts[i].op, area);
    }
}

static void draw_stacks(const struct pass *pass, const struct window *window, struct run run)
{
    const struct terrain *tiles = window->plane->tiles;
    const struct image dst = image_part(pass->view, window->area);
    struct rect rest = rect_from(run.area, rect_corner(window->area));
    for (; rest.w > 0; rest.x += tiles->tile.w, rest.w -= tiles->tile.w)
        terrain_paint_stack(tiles, pass->blitter, dst, rect_corner(rest), run.cell++);
}

static inline void draw_plane_run(const struct window *window, struct run run,
                                  struct merger *merger)
{
    if (run.shape == SHAPE_EMPTY)
        return;
    const struct pass *pass = merger->pass;
    const struct shape *shape = pass->terrain->shapes[run.shape];
    struct image source = shape->picture;
    struct point at = rect_corner(run.area);
    if (!source.pixels) {
        if (run.shape < SHAPE_FIRST_MEASURED || stack_depth(run.cell) > 1) {
            draw_stacks(pass, window, run);
            return;
        }
        const struct stacked_block item = stack_item(window->plane->tiles, run.cell, 0);
        const struct block *block =
            item.block->animation ? item.block->animation->showing : item.block;
        source = block->image;
        at = point_add(at, point_add(item.offset, rect_corner(block->shown)));
    }
    for (int i = 0; i < shape->part_count; i++) {
        const struct rect area = part_area(window, run, shape->parts[i]);
        if (!rect_is_empty(area))
            blit(pass->blitter, (enum blit_op)shape->parts[i].op, image_part(pass->view, area),
                 point_sub(at, rect_corner(area)), source);
    }
}

static void draw_plane(const struct pass *pass, const struct plane *plane, struct rect area);

static void draw_behind(const struct pass *pass, const struct plane *plane, struct rect hole)
{
    if (plane == pass->terrain->planes)
        blit_fill(pass->blitter, pass->view, hole, pass->terrain->background);
    else
        draw_plane(pass, plane - 1, hole);
}

static void draw_one_copy(const struct pass *pass, const struct plane *plane, struct point corner,
                          struct rect area)
{
    const bool is_far = plane->plan.depth == DEPTH_FAR;
    struct window window = { .plane = plane,
                             .corner = corner,
                             .area = rect_intersect(area,
                                                    rect_at(corner, rect_size(plane->plan.area))) };
    if (is_far && !sizes_match(rect_size(window.area), rect_size(area))) {
        struct rect beyond[4];
        const int count = rect_subtract(area, window.area, beyond);
        for (int i = 0; i < count; i++)
            draw_behind(pass, plane, beyond[i]);
    }
    if (rect_is_empty(window.area))
        return;
    window.cells = rect_cells(rect_from(window.area, corner), plane->tiles->tile);
    if (is_far)
        visit_runs(&window, find_holes,
                   &(struct merger){ .emit = draw_behind, .pass = pass, .plane = plane });
    struct merger copies = { .emit = copy_ground, .pass = pass };
    if (plane == pass->terrain->ground)
        visit_runs(&window, draw_ground_run, &copies);
    else
        visit_runs(&window, draw_plane_run, &copies);
}

/* Draws an area of a plane; for a far plane, with all that shows behind it. */
static void draw_plane(const struct pass *pass, const struct plane *plane, struct rect area)
{
    const struct plane_plan *plan = &plane->plan;
    const struct point first = pass->corners[plane - pass->terrain->planes];
    const int right = area.x + area.w, bottom = area.y + area.h;
    for (struct rect part = area; part.y < bottom; part.y += part.h) {
        struct point corner = first;
        if (plan->repeats_y) {
            corner.y = part.y - wrap(part.y - first.y, plan->area.h);
            part.h = min_int(bottom, corner.y + plan->area.h) - part.y;
        }
        for (part.x = area.x; part.x < right; part.x += part.w) {
            if (plan->repeats_x) {
                corner.x = part.x - wrap(part.x - first.x, plan->area.w);
                part.w = min_int(right, corner.x + plan->area.w) - part.x;
            }
            draw_one_copy(pass, plane, corner, part);
        }
    }
}

/* A very fast plane can move further than an int holds. */
static int narrowed(int64_t place, bool repeats, int period)
{
    enum { OUT_OF_SIGHT = 1 << 29 };
    if (repeats)
        return (int)(place % period);
    return place < -OUT_OF_SIGHT ? -OUT_OF_SIGHT : place > OUT_OF_SIGHT ? OUT_OF_SIGHT : (int)place;
}

static void place_planes(struct pass *pass, struct point camera, enum depth depth)
{
    const struct terrain *terrain = pass->terrain;
    const struct point centre =
        point_sub(point_add(camera, (struct point){ pass->view.w / 2, pass->view.h / 2 }),
                  terrain->parallax_origin);
    for (int i = terrain->first_plane[depth]; i < terrain->first_plane[depth + 1]; i++) {
        const struct plane_plan *plan = &terrain->planes[i].plan;
        const struct rect rest = rect_from(plan->area, camera);
        pass->corners[i] = (struct point){
            narrowed(rest.x + parallax_shift(plan->factor.x, centre.x), plan->repeats_x, rest.w),
            narrowed(rest.y + parallax_shift(plan->factor.y, centre.y), plan->repeats_y, rest.h),
        };
    }
}

void terrain_draw_far_and_ground(const struct terrain *terrain, struct blitter *blitter,
                                 struct image view, struct point camera,
                                 struct ground_source ground)
{
    struct pass pass = { .terrain = terrain, .blitter = blitter, .view = view, .ground = ground };
    place_planes(&pass, camera, DEPTH_FAR);
    draw_plane(&pass, terrain->ground, image_bounds(view));
}

void terrain_draw_planes(const struct terrain *terrain, struct blitter *blitter, struct image view,
                         struct point camera, enum depth depth)
{
    const int first = terrain->first_plane[depth], end = terrain->first_plane[depth + 1];
    if (first == end)
        return;
    struct pass pass = { .terrain = terrain, .blitter = blitter, .view = view };
    place_planes(&pass, camera, depth);
    for (int i = first; i < end; i++)
        draw_plane(&pass, &terrain->planes[i], image_bounds(view));
}
