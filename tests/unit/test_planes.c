/* Parallax and overhead planes, against a naive compositor that draws every layer whole. */
#include "terrain_fixture.h"
#include "warpway/tools/bench.h"

enum {
    DECAL_COUNT = 24,
    FRAME_COUNT = 40,
    SHAPE_COUNT = 6,
    CASE_COUNT = 24,
    SPLIT_CASE_COUNT = 16
};

/* Blocks, by index. Those before TRANSLUCENT have 1-bit alpha. */
enum { SOLID, ANIMATED = 8, OVERSIZE, PICTURE, TRANSLUCENT, BLOCK_COUNT = TRANSLUCENT + 4 };

struct world {
    struct random random;
    struct terrain_plan plan;
    struct size view;
    struct sheet sheet;
    struct scene *scene;
    struct decal decals[DECAL_COUNT];
    int decal_count;
    bool has_far_planes;
    enum split split; /* If so, view is the size of each viewport. */
};

static int pick(struct world *world, int low, int high)
{
    return random_between(&world->random, low, high);
}

static struct point random_point(struct world *world, int low, int high)
{
    const int x = pick(world, low, high);
    return (struct point){ x, pick(world, low, high) };
}

/* Patches of each kind of alpha, so that tiles are cut into several parts. */
static struct image patchwork(struct world *world, struct size size, bool is_translucent)
{
    const struct image image =
        pick(world, 0, 1) ? random_image(&world->random, size, ALPHA_OPAQUE) : plain_image(size, 0);
    for (int i = pick(world, 1, 3); i > 0; i--) {
        const int kind = pick(world, -1, is_translucent ? ALPHA_ANY : ALPHA_ONE_BIT);
        const struct image patch = kind < 0
                                       ? plain_image(size, 0)
                                       : random_image(&world->random, size, (enum alpha_kind)kind);
        naive_blit(BLIT_COPY, image, random_point(world, -size.w, size.w), patch);
    }
    return image;
}

static void make_blocks(struct world *world)
{
    static const struct block_frame frames[] = { { SOLID, 50 }, { 3, 50 }, { 4, 50 } };
    const struct size tile = world->plan.tile;
    struct image *blocks = ARENA_NEW(&test_arena, struct image, BLOCK_COUNT);
    struct block_traits *traits = ARENA_NEW(&test_arena, struct block_traits, BLOCK_COUNT);
    for (int i = 0; i < BLOCK_COUNT; i++)
        blocks[i] = i < 3 ? random_image(&world->random, tile, ALPHA_OPAQUE)
                          : patchwork(world, tile, i >= TRANSLUCENT);
    blocks[OVERSIZE] = patchwork(world, (struct size){ tile.w + 5, tile.h + 3 }, false);
    blocks[PICTURE] = patchwork(world, (struct size){ 45, 37 }, true);
    traits[OVERSIZE].offset = (struct point){ -2, -3 };
    traits[ANIMATED] = (struct block_traits){ .frames = frames, .frame_count = COUNT_OF(frames) };
    world->plan.blocks = blocks;
    world->plan.traits = traits;
    world->plan.block_count = BLOCK_COUNT;
}

static uint16_t *add_layer(struct terrain_plan *plan, int plane, struct lattice lattice)
{
    uint16_t *cells = ARENA_NEW(&test_arena, uint16_t, lattice.grid.w * lattice.grid.h);
    plan->layer_planes[plan->layer_count] = (uint8_t)plane;
    plan->lattices[plan->layer_count] = lattice;
    plan->layers[plan->layer_count++] = cells;
    return cells;
}

/* Only one is translucent, since flattening two such layers rounds differently. */
static void add_random_layers(struct world *world, int plane, struct rect area)
{
    const struct size tile = world->plan.tile, grid = { area.w / tile.w, area.h / tile.h };
    const int count = pick(world, 1, 3), translucent = pick(world, 0, count - 1);
    for (int layer = 0; layer < count; layer++) {
        const struct point offset =
            pick(world, 0, 3) ? (struct point){ 0, 0 } : random_point(world, -9, 9);
        uint16_t *cells =
            add_layer(&world->plan, plane,
                      (struct lattice){ point_add(rect_corner(area), offset), tile, grid });
        const int gap_percent = pick(world, 10, 90);
        for (int i = 0; i < grid.w * grid.h; i++) {
            const int block = pick(world, 0, layer == translucent ? BLOCK_COUNT - 1 : OVERSIZE);
            if (i > 0 && pick(world, 0, 2) == 0)
                cells[i] = cells[i - 1];
            else if (block != PICTURE && pick(world, 1, 100) > gap_percent)
                cells[i] = (uint16_t)(block + 1);
        }
    }
}

static int random_factor(struct world *world)
{
    static const int percents[] = { -50, 0, 20, 33, 50, 100, 100, 150, 200 };
    return PARALLAX_ONE / 100 * percents[pick(world, 0, COUNT_OF(percents) - 1)];
}

static void add_random_plane(struct world *world)
{
    struct terrain_plan *plan = &world->plan;
    struct plane_plan *plane = &plan->planes[plan->plane_count++];
    plane->depth = (enum depth)max_int(DEPTH_FAR, pick(world, -1, DEPTH_OVERHEAD));
    plane->factor.x = random_factor(world);
    plane->factor.y = random_factor(world);
    world->has_far_planes |= plane->depth == DEPTH_FAR;
    const struct point corner = random_point(world, -60, 20);
    if (pick(world, 0, 3) > 0) {
        plane->area = rect_at(corner, (struct size){ 9 * plan->tile.w, 8 * plan->tile.h });
        add_random_layers(world, plan->plane_count, plane->area);
        return;
    }
    plane->area = rect_at(corner, rect_size(image_bounds(plan->blocks[PICTURE])));
    plane->repeats_x = pick(world, 0, 2);
    plane->repeats_y = pick(world, 0, 2);
    *add_layer(plan, plan->plane_count,
               (struct lattice){ corner, rect_size(plane->area), { 1, 1 } }) = PICTURE + 1;
}

static struct rect map_area(const struct terrain_plan *plan)
{
    return (struct rect){ 0, 0, plan->grid.w * plan->tile.w, plan->grid.h * plan->tile.h };
}

static struct world *new_world(int seed, struct size tile, struct size grid, struct size view)
{
    struct world *world = ARENA_NEW(&test_arena, struct world, 1);
    world->random.state = (uint64_t)seed;
    world->plan = (struct terrain_plan){ .tile = tile, .grid = grid, .background = 0xff102030 };
    world->view = view;
    world->scene = scene_create(&test_arena, 12);
    /* 1-bit, since an animated tile blends its decals together first. */
    world->sheet = sheet_cut(
        &test_arena,
        random_image(&world->random, (struct size){ 14 * SHAPE_COUNT, 14 }, ALPHA_ONE_BIT),
        SHAPE_COUNT);
    make_blocks(world);
    return world;
}

static struct world *random_world(int seed)
{
    static const struct size tiles[] = { { 16, 16 }, { 32, 32 }, { 11, 13 }, { 35, 6 } };
    struct world *world = new_world(seed, tiles[seed % COUNT_OF(tiles)], (struct size){ 7, 9 },
                                    (struct size){ 70, 57 });
    world->plan.parallax_origin = random_point(world, -30, 60);
    add_random_layers(world, 0, map_area(&world->plan));
    for (int i = pick(world, 1, 5); i > 0; i--)
        add_random_plane(world);
    return world;
}

static struct layout layout_of(const struct world *world)
{
    const struct size size = { world->view.w * (world->split == SPLIT_SIDE_BY_SIDE ? 2 : 1),
                               world->view.h * (world->split == SPLIT_STACKED ? 2 : 1) };
    return (
        struct layout){ .picture = size, .view = { 0, 0, size.w, size.h }, .split = world->split };
}

static struct compositor *open_compositor(const struct world *world, enum scroller_kind kind,
                                          bool is_balanced)
{
    const struct compositor_setup setup = {
        .engine = { kind, simd_best(), is_balanced },
        .layout = layout_of(world),
        .terrain = terrain_create(&test_arena, &world->plan, 64),
        .sheets = &world->sheet,
    };
    struct error err;
    struct compositor *compositor = compositor_create(&setup, &err);
    ck_assert_msg(compositor, "%s", err.cause);
    return compositor;
}

/* The naive compositor */

/* Tiled's formula, for the place in the view of a plane's 0. */
static int screen_place(int factor, int camera, int view, int origin)
{
    const int percent = factor / (PARALLAX_ONE / 100), half = view / 2;
    return floor_div(50 - percent * (camera + half - origin), 100) + half - origin;
}

static void draw_layers(const struct world *world, int plane, struct image view, struct rect area,
                        struct point shift)
{
    const struct terrain_plan *plan = &world->plan;
    const struct rect clip = rect_intersect(
        image_bounds(view), rect_at(point_add(rect_corner(area), shift), rect_size(area)));
    for (int layer = 0; !rect_is_empty(clip) && layer < plan->layer_count; layer++) {
        const struct lattice lattice = plan->lattices[layer];
        for (int i = 0; plan->layer_planes[layer] == plane && i < lattice.grid.w * lattice.grid.h;
             i++) {
            int block = plan->layers[layer][i] - 1;
            if (block < 0)
                continue;
            const struct block_traits traits = plan->traits[block];
            if (traits.frame_count > 0)
                block = traits.frames[world->scene->tick / 3 % traits.frame_count].block;
            const struct point at = {
                lattice.origin.x + i % lattice.grid.w * lattice.step.w + traits.offset.x,
                lattice.origin.y + i / lattice.grid.w * lattice.step.h + traits.offset.y
            };
            naive_blit(BLIT_BLEND, image_part(view, clip),
                       point_sub(point_add(at, shift), rect_corner(clip)), plan->blocks[block]);
        }
    }
}

static void draw_planes(const struct world *world, enum depth depth, struct image view)
{
    enum { COPIES = 24 }; /* On each side: more than any camera here can reach. */
    const struct point camera = world->scene->camera, origin = world->plan.parallax_origin;
    for (int i = 0; i < world->plan.plane_count; i++) {
        const struct plane_plan *plane = &world->plan.planes[i];
        const struct point shift = { screen_place(plane->factor.x, camera.x, view.w, origin.x),
                                     screen_place(plane->factor.y, camera.y, view.h, origin.y) };
        const int across = plane->repeats_x * COPIES, down = plane->repeats_y * COPIES;
        for (int y = -down; plane->depth == depth && y <= down; y++) {
            for (int x = -across; x <= across; x++)
                draw_layers(
                    world, i + 1, view, plane->area,
                    point_add(shift, (struct point){ x * plane->area.w, y * plane->area.h }));
        }
    }
}

static void draw_ground(const struct world *world, struct image view)
{
    const struct point camera = world->scene->camera;
    const struct rect map = map_area(&world->plan);
    const struct image ground = plain_image(world->view, 0), decals = plain_image(world->view, 0);
    if (!world->has_far_planes)
        naive_fill(ground, rect_from(map, camera), world->plan.background);
    draw_layers(world, 0, ground, map, (struct point){ -camera.x, -camera.y });
    for (int i = 0; i < world->decal_count; i++) {
        const struct sprite *sprite = &world->sheet.frames[world->decals[i].frame];
        naive_blit(BLIT_BLEND, decals,
                   point_sub(point_add(world->decals[i].centre, sprite->offset), camera),
                   sprite->image);
    }
    for (int i = 0; i < view.w * view.h; i++) {
        const struct point at = { i % view.w, i / view.w };
        if (*image_at(ground, at.x, at.y) < OPAQUE_BLACK)
            *image_at(decals, at.x, at.y) = 0;
    }
    naive_blit(BLIT_BLEND, view, (struct point){ 0, 0 }, ground);
    naive_blit(BLIT_BLEND, view, (struct point){ 0, 0 }, decals);
}

static void draw_sprites(const struct world *world, int first, int end, struct image view)
{
    for (int i = first; i < end; i++) {
        const struct placed_sprite placed = world->scene->sprites.items[i];
        const struct sprite *sprite = &world->sheet.frames[placed.frame];
        naive_blit(BLIT_BLEND, view,
                   point_add((struct point){ placed.x, placed.y }, sprite->offset), sprite->image);
    }
}

static struct image naive_picture(const struct world *world)
{
    const struct scene *scene = world->scene;
    const struct image view = plain_image(world->view, world->plan.background);
    draw_planes(world, DEPTH_FAR, view);
    draw_ground(world, view);
    draw_planes(world, DEPTH_NEAR, view);
    for (int i = 0; i < scene->star_count; i++) {
        uint32_t *pixel = image_at(view, scene->stars[i].at.x, scene->stars[i].at.y);
        *pixel = *pixel == world->plan.background ? scene->stars[i].colour : *pixel;
    }
    const int low = min_int(scene->sprites_under_overhead, scene->sprites.count);
    draw_sprites(world, 0, low, view);
    draw_planes(world, DEPTH_OVERHEAD, view);
    draw_sprites(world, low, scene->sprites.count, view);
    return view;
}

/* The tests */

static void make_next_scene(struct world *world, int frame)
{
    struct scene *scene = world->scene;
    scene_clear(scene);
    scene->tick = frame;
    struct point step = random_point(world, -4, 6);
    step.x *= frame % 16 < 8;
    scene->camera = frame % 19 ? point_add(scene->camera, step) : random_point(world, -50, 70);
    for (int i = 0; i < 4; i++) {
        const struct point at = random_point(world, 0, world->view.h - 1);
        sprites_add(&scene->sprites, at, 0, i, DRAW_SOLID);
        scene->stars[scene->star_count++] =
            (struct star){ random_point(world, 0, world->view.h - 1), 1, UINT32_MAX };
    }
    if (frame % 2)
        scene->sprites_under_overhead = pick(world, 0, scene->sprites.count);
    for (int i = 0; frame % 4 == 1 && frame < 16 && i < 2; i++)
        world->decals[world->decal_count++] =
            random_decal(&world->random, world->sheet, rect_at(scene->camera, world->view));
}

/* Each half must look as a whole view would. The cameras are near enough to share decals. */
static struct image make_next_split_scene(struct world *world, int frame)
{
    struct scene *scene = world->scene;
    const struct image want = plain_image(layout_of(world).picture, 0);
    struct scene halves[VIEWPORT_MAX];
    scene_clear(scene);
    scene->tick = frame;
    for (int i = 0; i < VIEWPORT_MAX; i++) {
        struct scene *half = scene_create(&test_arena, 4);
        half->camera = scene->viewports[i].camera;
        world->scene = half;
        make_next_scene(world, frame);
        halves[i] = *half;
        scene->camera = half->camera;
        scene->sprites_under_overhead = scene->sprites.count + half->sprites_under_overhead;
        for (int j = 0; j < half->sprites.count; j++)
            scene->sprites.items[scene->sprites.count++] = half->sprites.items[j];
        scene_end_viewport(scene);
    }
    memcpy(scene->stars, halves[0].stars, sizeof scene->stars);
    scene->star_count = halves[0].star_count;
    const struct point second = world->split == SPLIT_STACKED ? (struct point){ 0, world->view.h }
                                                              : (struct point){ world->view.w, 0 };
    for (int i = 0; i < VIEWPORT_MAX; i++) {
        memcpy(halves[i].stars, scene->stars, sizeof scene->stars);
        world->scene = &halves[i];
        naive_blit(BLIT_COPY, want, (struct point){ i * second.x, i * second.y },
                   naive_picture(world));
    }
    world->scene = scene;
    sprites_add(&scene->sprites, point_add(second, (struct point){ 2, 2 }), 0, 0, DRAW_SOLID);
    draw_sprites(world, scene->sprites.count - 1, scene->sprites.count, want);
    return want;
}

static struct image make_next_picture(struct world *world, int frame)
{
    if (world->split != SPLIT_NONE)
        return make_next_split_scene(world, frame);
    make_next_scene(world, frame);
    return naive_picture(world);
}

/* The cases after the first CASE_COUNT are split. */
START_TEST(every_scroller_draws_what_the_naive_compositor_does)
{
    struct world *world = random_world(_i);
    world->split = _i < CASE_COUNT ? SPLIT_NONE : _i / 4 % 2 ? SPLIT_STACKED : SPLIT_SIDE_BY_SIDE;
    struct compositor *compositors[2 * SCROLLER_COUNT];
    for (int i = 0; i < COUNT_OF(compositors); i++)
        compositors[i] = open_compositor(world, (enum scroller_kind)(i / 2), i % 2);
    int compared = 0;
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        const int first_decal = world->decal_count;
        const struct image want = make_next_picture(world, frame);
        for (int i = 0; i < COUNT_OF(compositors); i++) {
            for (int j = first_decal; j < world->decal_count; j++)
                scene_add_decal(world->scene, world->decals[j].centre, 0, world->decals[j].frame);
            const bool is_behind =
                i % 2 && compositor_backlog(compositors[i]).decals + world->scene->decal_count > 0;
            const bool settles = is_behind && frame == FRAME_COUNT / 2;
            if (settles)
                compose_settled(compositors[i], world->scene);
            else
                compose_frame(compositors[i], world->scene);
            if (is_behind && !settles)
                continue;
            compared += i % 2;
            expect_image(compositor_staging(compositors[i])->regions[REGION_A], want,
                         "case %d, frame %d, %s, balancer %d", _i, frame, scroller_names[i / 2],
                         i % 2);
        }
    }
    ck_assert_int_ge(compared, SCROLLER_COUNT * FRAME_COUNT / 2);
    for (int i = 0; i < COUNT_OF(compositors); i++)
        compositor_destroy(compositors[i]);
}
END_TEST

enum { SIDE = 32, COLUMNS = 9, ROWS = 20, WHOLE_VIEW = 288 * 360 };

static uint16_t *add_full_layer(struct terrain_plan *plan, int plane, int cell)
{
    uint16_t *cells =
        add_layer(plan, plane, (struct lattice){ .step = plan->tile, .grid = plan->grid });
    for (int i = 0; i < COLUMNS * ROWS; i++)
        cells[i] = (uint16_t)cell;
    return cells;
}

static void add_full_plane(struct terrain_plan *plan, enum depth depth, int cell)
{
    plan->planes[plan->plane_count++] = (struct plane_plan){
        .depth = depth, .factor = { PARALLAX_ONE, PARALLAX_ONE / 2 }, .area = map_area(plan)
    };
    add_full_layer(plan, plan->plane_count, cell);
}

/* Solid ground, less a chasm of so many columns. */
static struct world *chasm_world(int columns)
{
    struct world *world = new_world(1, (struct size){ SIDE, SIDE }, (struct size){ COLUMNS, ROWS },
                                    (struct size){ 288, 360 });
    uint16_t *cells = add_full_layer(&world->plan, 0, SOLID + 1);
    for (int i = 0; i < COLUMNS * ROWS; i++)
        cells[i] = i % COLUMNS < columns ? 0 : cells[i];
    world->scene->camera.y = 201;
    return world;
}

static int picture_cost(const struct world *world)
{
    struct compositor *compositor = open_compositor(world, SCROLLER_MIRROR, true);
    const int cost = compose_frame(compositor, world->scene).picture;
    compositor_destroy(compositor);
    return cost;
}

START_TEST(hidden_far_planes_and_empty_overhead_ones_cost_next_to_nothing)
{
    struct world *world = chasm_world(0);
    const int plain = picture_cost(world);
    add_full_plane(&world->plan, DEPTH_FAR, SOLID + 1);
    const int with_one = picture_cost(world);
    for (int i = 0; i < 5; i++)
        add_full_plane(&world->plan, DEPTH_FAR, TRANSLUCENT + 1);
    ck_assert_int_eq(picture_cost(world), with_one);
    add_full_plane(&world->plan, DEPTH_OVERHEAD, 0);
    ck_assert_int_le(picture_cost(world), plain + plain / 50);
}
END_TEST

START_TEST(a_chasm_costs_one_copy_of_what_shows_however_deep_its_stack)
{
    struct world *world = chasm_world(_i * 3 + 3);
    add_full_plane(&world->plan, DEPTH_FAR, TRANSLUCENT + 1);
    add_full_plane(&world->plan, DEPTH_FAR, SOLID + 1);
    const int cost = picture_cost(world);
    ck_assert_int_le(cost, WHOLE_VIEW * 4 / 3);
    for (int i = 0; i < 4; i++)
        add_full_layer(&world->plan, world->plan.plane_count, TRANSLUCENT + i + 1);
    ck_assert_int_le(picture_cost(world), cost + cost / 20);
}
END_TEST

START_TEST(the_fastest_plane_is_placed_without_overflow)
{
    struct world *world = chasm_world(COLUMNS);
    add_full_plane(&world->plan, DEPTH_FAR, SOLID + 1);
    struct plane_plan *plane = &world->plan.planes[0];
    plane->factor = (struct point){ PARALLAX_MAX, -PARALLAX_MAX };
    plane->repeats_x = plane->repeats_y = _i;
    world->plan.parallax_origin = (struct point){ -5000000, -5000000 };
    struct compositor *compositor = open_compositor(world, SCROLLER_RING, true);
    compose_frame(compositor, world->scene);
    const uint32_t pixel = *compositor_staging(compositor)->regions[REGION_A].pixels;
    ck_assert_int_eq(pixel != world->plan.background, plane->repeats_x);
    compositor_destroy(compositor);
}
END_TEST

/* More different stacks than are measured or flattened. */
START_TEST(planes_past_the_limits_of_preparation_look_the_same)
{
    struct world *world =
        new_world(3, (struct size){ 8, 8 }, (struct size){ 200, 200 }, (struct size){ 70, 57 });
    struct terrain_plan *plan = &world->plan;
    for (int plane = 0; plane < 3; plane++) {
        plan->plane_count = plane;
        plan->planes[max_int(0, plane - 1)] =
            (struct plane_plan){ .depth = plane == 2 ? DEPTH_OVERHEAD : DEPTH_FAR,
                                 .factor = { PARALLAX_ONE, PARALLAX_ONE },
                                 .area = map_area(plan) };
        for (int layer = 0; layer < 7; layer++) {
            uint16_t *cells =
                add_layer(plan, plane, (struct lattice){ .step = plan->tile, .grid = plan->grid });
            for (int i = 0; i < plan->grid.w * plan->grid.h; i++)
                cells[i] = (uint16_t)(pick(world, 0, 4) ? pick(world, 4, ANIMATED) : 0);
        }
    }
    world->has_far_planes = true;
    struct compositor *compositor = open_compositor(world, SCROLLER_RING, true);
    for (int y = 0; y < 1600; y += 500) {
        world->scene->camera = (struct point){ y, y };
        compose_frame(compositor, world->scene);
        expect_image(compositor_staging(compositor)->regions[REGION_A], naive_picture(world),
                     "at %d", y);
    }
    compositor_destroy(compositor);
}
END_TEST

static void show_nothing(const void *state, const struct layout *layout, struct scene *scene)
{
    (void)state, (void)layout, (void)scene;
}

START_TEST(what_the_app_adds_after_the_game_is_never_covered)
{
    struct bench_scene scene;
    struct session_setup setup = { .data_folder = SOURCE_ROOT "/data", .screen = { 640, 360 } };
    struct error err;
    ck_assert(bench_scene_find(&test_arena, NULL, "depth", NULL, &scene, &err));
    bench_scene_prepare(&scene, 1, &setup);
    scene.game.show = show_nothing;
    struct session *session = session_open(&setup, &err);
    ck_assert_msg(session, "%s", err.cause);
    session_show(session);
    ck_assert_int_eq(session->scene->sprites_under_overhead, 0);
    session_close(session);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("planes");
    add_loop_test(suite, every_scroller_draws_what_the_naive_compositor_does,
                  CASE_COUNT + SPLIT_CASE_COUNT);
    add_test(suite, hidden_far_planes_and_empty_overhead_ones_cost_next_to_nothing);
    add_loop_test(suite, a_chasm_costs_one_copy_of_what_shows_however_deep_its_stack, 3);
    add_loop_test(suite, the_fastest_plane_is_placed_without_overflow, 2);
    add_test(suite, planes_past_the_limits_of_preparation_look_the_same);
    add_test(suite, what_the_app_adds_after_the_game_is_never_covered);
    return suite;
}
