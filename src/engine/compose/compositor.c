/* The compositor: draws a scene into the staging image, and shares each frame's budget among
 * deferred work. */
#include "compositor.h"

#include <assert.h>
#include <limits.h>

enum { OVERSPENT_MAX = 2048 };

void compositor_set_trace(struct compositor *compositor, struct scroller_trace *trace)
{
    compositor->trace = trace;
    for (int i = 0; i < compositor->viewport_count; i++)
        scroller_set_trace(compositor->scrollers[i], trace);
}

/* The parts of B lie as the viewports do in A, which wastes the least of the staging image. */
static struct point second_part_of_b(const struct layout *layout, enum scroller_kind kind,
                                     struct size part)
{
    if (scroller_shares_background(kind))
        return (struct point){ 0, 0 };
    return (struct point){ layout->split == SPLIT_SIDE_BY_SIDE ? part.w : 0,
                           layout->split == SPLIT_STACKED ? part.h : 0 };
}

static void start_viewports(struct compositor *compositor, struct scroller_setup scrolling,
                            struct size part)
{
    const struct layout *layout = &compositor->setup.layout;
    const struct image *regions = compositor->staging.regions;
    compositor->viewport_count = layout_viewport_count(layout);
    for (int i = 0; i < compositor->viewport_count; i++) {
        compositor->viewports[i] = image_part(regions[REGION_A], layout_viewport(layout, i));
        compositor->scrollers[i] =
            scroller_create(&compositor->staging_arena, &scrolling, &compositor->blitter,
                            image_part(regions[REGION_B], rect_at(scrolling.origin, part)));
        scrolling.first = compositor->scrollers[0];
        scrolling.origin = second_part_of_b(layout, scrolling.kind, part);
    }
    compositor_set_trace(compositor, compositor->trace);
}

bool compositor_set_scroller(struct compositor *compositor, enum scroller_kind kind,
                             struct error *err)
{
    struct compositor_setup *setup = &compositor->setup;
    const struct scroller_setup scrolling = { .kind = kind,
                                              .terrain = setup->terrain,
                                              .view = rect_size(layout_viewport(&setup->layout, 0)),
                                              .goes_sideways = setup->goes_sideways };
    struct size part;
    if (!scroller_measure(&scrolling, &part, err))
        return false;
    const struct point second = second_part_of_b(&setup->layout, kind, part);
    struct size sizes[REGION_COUNT] = {
        [REGION_A] = rect_size(setup->layout.view),
        [REGION_B] = { second.x + part.w, second.y + part.h },
        [REGION_P] = hud_measure(&setup->layout),
    };
    sizes[REGION_C] =
        terrain_blocks_size(setup->terrain, max_int(sizes[REGION_A].w, sizes[REGION_B].w));
    setup->engine.scroller = kind;

    struct arena old_staging = compositor->staging_arena;
    compositor->staging_arena = (struct arena){ 0 };
    compositor->staging = staging_create(&compositor->staging_arena, sizes);
    const struct image *regions = compositor->staging.regions;
    terrain_move_blocks(setup->terrain, &compositor->blitter, regions[REGION_C]);
    arena_free(&old_staging);

    start_viewports(compositor, scrolling, part);
    picture_init(&compositor->picture, setup->layout.picture);
    compositor->view_patch =
        picture_add(&compositor->picture, regions[REGION_A], rect_corner(setup->layout.view));
    hud_start(compositor);
    return true;
}

bool compositor_set_layout(struct compositor *compositor, const struct layout *layout,
                           bool goes_sideways, enum scroller_kind kind, struct error *err)
{
    const struct compositor_setup old = compositor->setup;
    compositor->setup.layout = *layout;
    compositor->setup.goes_sideways = goes_sideways;
    if (compositor_set_scroller(compositor, kind, err))
        return true;
    compositor->setup = old;
    return false;
}

struct compositor *compositor_create(const struct compositor_setup *setup, struct error *err)
{
    struct arena arena = { 0 };
    struct compositor *compositor = ARENA_NEW(&arena, struct compositor, 1);
    compositor->decals = decals_create(&arena);
    compositor->arena = arena;
    compositor->setup = *setup;
    compositor->blitter = blitter_for(setup->engine.simd);
    if (compositor_set_scroller(compositor, setup->engine.scroller, err))
        return compositor;
    compositor_destroy(compositor);
    return NULL;
}

void compositor_destroy(struct compositor *compositor)
{
    if (!compositor)
        return;
    arena_free(&compositor->staging_arena);
    arena_free(&compositor->arena);
}

static void draw_stars(struct compositor *compositor, const struct scene *scene, struct image view)
{
    const uint32_t space = terrain_background(compositor->setup.terrain);
    for (int i = 0; i < scene->star_count; i++) {
        const struct star *star = &scene->stars[i];
        blit_fill_behind(&compositor->blitter, view,
                         rect_at(star->at, (struct size){ 1, star->length }), star->colour, space);
    }
}

static void draw_some_sprites(struct compositor *compositor, const struct scene *scene, int first,
                              int end, struct image dst)
{
    const struct sprite_list some = { scene->sprites.items + first, end - first, end - first };
    draw_sprites(&compositor->blitter, compositor->setup.sheets, &some, dst,
                 (struct point){ 0, 0 });
}

static int sprites_under_panels(const struct scene *scene)
{
    return min_int(scene->sprites_under_panels, scene->sprites.count);
}

/* A view that is not split is one viewport. */
static struct viewport viewport_of(const struct compositor *compositor, const struct scene *scene,
                                   int index)
{
    if (compositor->viewport_count > 1) {
        assert(index < scene->viewport_count);
        return scene->viewports[index];
    }
    const int end = sprites_under_panels(scene);
    return (struct viewport){ scene->camera, min_int(scene->sprites_under_overhead, end), end };
}

/* Draws from the sprite `first` on, and returns the index after its last. */
static int draw_viewport(struct compositor *compositor, const struct scene *scene, int index,
                         int first)
{
    const struct viewport viewport = viewport_of(compositor, scene, index);
    const struct image dst = compositor->viewports[index];
    const struct terrain *terrain = compositor->setup.terrain;
    scroller_copy(compositor->scrollers[index], dst);
    terrain_draw_planes(terrain, &compositor->blitter, dst, viewport.camera, DEPTH_NEAR);
    draw_stars(compositor, scene, dst);
    draw_some_sprites(compositor, scene, first, viewport.sprites_under_overhead, dst);
    terrain_draw_planes(terrain, &compositor->blitter, dst, viewport.camera, DEPTH_OVERHEAD);
    draw_some_sprites(compositor, scene, viewport.sprites_under_overhead, viewport.sprites_end,
                      dst);
    return viewport.sprites_end;
}

static void draw_view(struct compositor *compositor, const struct scene *scene)
{
    const struct image view = compositor->staging.regions[REGION_A];
    int drawn = 0;
    for (int i = 0; i < compositor->viewport_count; i++)
        drawn = draw_viewport(compositor, scene, i, drawn);
    const int under = max_int(drawn, sprites_under_panels(scene));
    draw_some_sprites(compositor, scene, drawn, under, view);
    hud_draw_over_view(compositor);
    draw_some_sprites(compositor, scene, under, scene->sprites.count, view);
    compositor->view_patch->version++;
}

static void follow_cameras(struct compositor *compositor, const struct scene *scene)
{
    for (int i = 0; i < compositor->viewport_count; i++) {
        scroller_set_tick(compositor->scrollers[i], scene->tick);
        scroller_follow(compositor->scrollers[i], viewport_of(compositor, scene, i).camera,
                        !compositor->setup.engine.is_balanced);
    }
}

static void take_changes(struct compositor *compositor, struct scene *scene)
{
    for (int i = 0; i < scene->decal_count; i++)
        decals_add(compositor, &scene->decals[i]);
    scene->decal_count = 0;
    hud_queue_changes(compositor, scene);
}

static void drain_queues(struct compositor *compositor)
{
    while (compositor->decals.queue.count > 0)
        decals_work(compositor, INT_MAX / 2);
    hud_work(compositor, INT_MAX / 2);
}

/* The queues share one budget. While decals are pending, a HUD field that keeps changing is redrawn
 * only as often as its deadline requires. Decal pieces are too coarse to fit the budget exactly, so
 * any overrun is taken from their next budget and from this frame's terrain work, which catches up
 * at its own pace. Returns the terrain's spare budget, which may be negative. */
static int work_on_queues(struct compositor *compositor, int spare, int spent_already)
{
    struct work_queue *decals = &compositor->decals.queue, *fields = &compositor->hud.queue;

    const bool has_decals = decals->count > 0;
    int budget = queue_pace(decals) + queue_mean_pace(fields) + spare - spent_already -
                 compositor->overspent;
    budget -= hud_work(compositor, queue_min_pace(fields));
    const int drawn = decals_work(compositor, budget);
    budget -= drawn;
    if (decals->count == 0)
        budget -= hud_work(compositor, budget);
    queue_end_frame(fields);
    queue_end_frame(decals);
    compositor->overspent = has_decals ? clamp_int(-budget, 0, OVERSPENT_MAX) : 0;
    return clamp_int(budget, 0, spare) - min_int(drawn, compositor->overspent);
}

/* Returns the cost units spent since the last call. */
static int take_cost(struct compositor *compositor)
{
    const int spent = (int)compositor->blitter.spent;
    compositor->blitter.spent = 0;
    return spent;
}

static struct frame_cost compose(struct compositor *compositor, struct scene *scene,
                                 bool defers_work)
{
    struct frame_cost cost = { 0 };
    take_cost(compositor);
    take_changes(compositor, scene);
    if (!defers_work)
        drain_queues(compositor);
    cost.queued = take_cost(compositor);
    follow_cameras(compositor, scene);
    cost.terrain = take_cost(compositor);
    draw_view(compositor, scene);
    cost.picture = take_cost(compositor);
    if (!defers_work)
        return cost;

    /* Deferred work goes last, once the cost of the rest of the frame is known. */
    const int spare = work_on_queues(
        compositor, balancer_spare(&compositor->balancer, cost.terrain + cost.picture),
        cost.queued);
    cost.queued += take_cost(compositor);
    for (int i = 0; i < compositor->viewport_count; i++)
        scroller_work_ahead(compositor->scrollers[i], spare / compositor->viewport_count);
    cost.terrain += take_cost(compositor);
    return cost;
}

struct frame_cost compose_frame(struct compositor *compositor, struct scene *scene)
{
    return compose(compositor, scene, compositor->setup.engine.is_balanced);
}

void compose_settled(struct compositor *compositor, struct scene *scene)
{
    compose(compositor, scene, false);
}

void compose_test_sprites(struct compositor *compositor, int count)
{
    enum { SIDE = 32 };
    const struct image view = compositor->staging.regions[REGION_A],
                       sprite = image_part(view, (struct rect){ 0, 0, SIDE, SIDE });
    struct random random = { 0 };
    for (int i = 0; i < count; i++) {
        const int x = random_between(&random, SIDE, view.w - SIDE);
        blit(&compositor->blitter, BLIT_MASK, view,
             (struct point){ x, random_between(&random, 0, view.h - SIDE) }, sprite);
    }
}

const struct picture *compositor_picture(const struct compositor *compositor)
{
    return &compositor->picture;
}

const struct staging *compositor_staging(const struct compositor *compositor)
{
    return &compositor->staging;
}

struct backlog compositor_backlog(const struct compositor *compositor)
{
    return (struct backlog){ compositor->decals.queue.count, compositor->hud.queue.count };
}

struct engine_options compositor_options(const struct compositor *compositor)
{
    return compositor->setup.engine;
}

void compositor_set_balanced(struct compositor *compositor, bool is_balanced)
{
    compositor->setup.engine.is_balanced = is_balanced;
}
