/* The compositor: draws a scene into the staging image, and shares each frame's budget among
 * deferred work. */
#include "compositor.h"

#include <limits.h>

enum { OVERSPENT_MAX = 2048 };

bool compositor_set_scroller(struct compositor *compositor, enum scroller_kind kind,
                             struct error *err)
{
    struct compositor_setup *setup = &compositor->setup;
    const struct scroller_setup scrolling = { kind, setup->terrain, rect_size(setup->layout.view),
                                              setup->goes_sideways };
    struct size sizes[REGION_COUNT] = {
        [REGION_A] = scrolling.view, [REGION_P] = hud_measure(&setup->layout)
    };
    if (!scroller_measure(&scrolling, &sizes[REGION_B], err))
        return false;
    sizes[REGION_C] =
        terrain_blocks_size(setup->terrain, max_int(sizes[REGION_A].w, sizes[REGION_B].w));
    setup->engine.scroller = kind;

    struct arena old_staging = compositor->staging_arena;
    compositor->staging_arena = (struct arena){ 0 };
    compositor->staging = staging_create(&compositor->staging_arena, sizes);
    const struct image *regions = compositor->staging.regions;
    terrain_move_blocks(setup->terrain, &compositor->blitter, regions[REGION_C]);
    arena_free(&old_staging);

    compositor->scroller = scroller_create(&compositor->staging_arena, &scrolling,
                                           &compositor->blitter, regions[REGION_B]);
    scroller_set_trace(compositor->scroller, compositor->trace);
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

static void draw_stars(struct compositor *compositor, const struct scene *scene)
{
    const struct image view = compositor->staging.regions[REGION_A];
    const uint32_t space = terrain_background(compositor->setup.terrain);
    for (int i = 0; i < scene->star_count; i++) {
        const struct star *star = &scene->stars[i];
        blit_fill_behind(&compositor->blitter, view,
                         rect_at(star->at, (struct size){ 1, star->length }), star->colour, space);
    }
}

static void draw_some_sprites(struct compositor *compositor, const struct scene *scene, int first,
                              int count)
{
    const struct sprite_list some = { scene->sprites.items + first, count, count };
    draw_sprites(&compositor->blitter, compositor->setup.sheets, &some,
                 compositor->staging.regions[REGION_A], (struct point){ 0, 0 });
}

static void draw_view(struct compositor *compositor, const struct scene *scene)
{
    const struct image view = compositor->staging.regions[REGION_A];
    const struct terrain *terrain = compositor->setup.terrain;
    scroller_copy(compositor->scroller, view);
    terrain_draw_planes(terrain, &compositor->blitter, view, scene->camera, DEPTH_NEAR);
    draw_stars(compositor, scene);
    const int under = min_int(scene->sprites_under_panels, scene->sprites.count);
    const int low = min_int(scene->sprites_under_overhead, under);
    draw_some_sprites(compositor, scene, 0, low);
    terrain_draw_planes(terrain, &compositor->blitter, view, scene->camera, DEPTH_OVERHEAD);
    draw_some_sprites(compositor, scene, low, under - low);
    hud_draw_over_view(compositor);
    draw_some_sprites(compositor, scene, under, scene->sprites.count - under);
    compositor->view_patch->version++;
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
    scroller_set_tick(compositor->scroller, scene->tick);
    scroller_follow(compositor->scroller, scene->camera, !compositor->setup.engine.is_balanced);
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
    scroller_work_ahead(compositor->scroller, spare);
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
