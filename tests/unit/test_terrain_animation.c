/* Terrain whose blocks are animated, of any size, and off the grid. */
#include "terrain_fixture.h"

enum { STILL_COUNT = 12, ANIMATED_COUNT = 4, FRAME_COUNT = 3, WALKS = 12, WALK_FRAMES = 200 };

static struct point random_point(struct random *random, int reach)
{
    const int x = random_between(random, -reach, reach);
    return (struct point){ x, random_between(random, -reach, reach) };
}

/* The first blocks are animated, each with the next FRAME_COUNT still ones, which are its size. */
static void add_blocks(struct random *random, struct terrain_plan *plan)
{
    plan->block_count = ANIMATED_COUNT + STILL_COUNT;
    struct image *blocks = ARENA_NEW(&test_arena, struct image, plan->block_count);
    struct block_traits *traits = ARENA_NEW(&test_arena, struct block_traits, plan->block_count);
    for (int i = 0; i < ANIMATED_COUNT; i++) {
        const struct size size = i < 2 ? plan->tile : (struct size){ 3 + 5 * i, 30 - 7 * i };
        const struct image strip = random_strip(random, size, 2 * FRAME_COUNT);
        struct block_frame *frames = ARENA_NEW(&test_arena, struct block_frame, FRAME_COUNT);
        for (int f = 0; f < FRAME_COUNT; f++) {
            const int block = ANIMATED_COUNT + i * FRAME_COUNT + f,
                      shape = i == 0 ? 0 : random_between(random, 0, 5);
            frames[f] = (struct block_frame){ block, random_between(random, 1, 300) };
            blocks[block] =
                i == 0 ? random_image(random, size, ALPHA_OPAQUE)
                       : image_part(strip, (struct rect){ shape * size.w, 0, size.w, size.h });
        }
        blocks[i] = random_image(random, size, ALPHA_ANY);
        traits[i] =
            (struct block_traits){ random_point(random, i < 2 ? 0 : 9), frames, FRAME_COUNT };
    }
    plan->blocks = blocks;
    plan->traits = traits;
}

static struct terrain_plan unruly_plan(struct random *random, int seed)
{
    const struct size tile = { 5 + seed % 12, 16 - seed % 9 };
    struct terrain_plan plan =
        random_plan(random, tile, (struct size){ 100 / tile.w, 160 / tile.h });
    add_blocks(random, &plan);
    plan.runs_left = seed & 1;
    plan.runs_up = seed & 2;
    for (int i = 0; i < plan.layer_count; i++)
        plan.lattices[i] = (struct lattice){ random_point(random, i % 2 * 20), tile, plan.grid };
    return plan;
}

static int block_at_tick(const struct terrain_plan *plan, int block, int tick)
{
    const struct block_traits *traits = &plan->traits[block];
    int left = tick * 1000 / TICKS_PER_SECOND;
    for (int i = 0; traits->frame_count > 0; i = (i + 1) % traits->frame_count) {
        left -= traits->frames[i].milliseconds;
        if (left < 0)
            return traits->frames[i].block;
    }
    return block;
}

static void paint_naively(const struct terrain_plan *plan, int tick, struct image whole)
{
    naive_fill(whole, image_bounds(whole), plan->background);
    for (int layer = 0; layer < plan->layer_count; layer++) {
        for (int i = 0; i < plan->grid.w * plan->grid.h; i++) {
            const int column = i % plan->grid.w, row = i / plan->grid.w;
            const int x = plan->runs_left ? plan->grid.w - 1 - column : column,
                      y = plan->runs_up ? plan->grid.h - 1 - row : row;
            const int block = plan->layers[layer][y * plan->grid.w + x] - 1;
            if (block < 0)
                continue;
            const struct point cell = point_add(
                plan->lattices[layer].origin, (struct point){ x * plan->tile.w, y * plan->tile.h });
            naive_blit(BLIT_BLEND, whole, point_add(cell, plan->traits[block].offset),
                       plan->blocks[block_at_tick(plan, block, tick)]);
        }
    }
}

START_TEST(the_picture_depends_on_the_tick_alone_and_decals_stay_on_top)
{
    for (int seed = 0; seed < 40; seed++) {
        struct random random = { (uint64_t)seed };
        const struct terrain_plan plan = unruly_plan(&random, seed);
        struct terrain *terrain = terrain_create(&test_arena, &plan, plan.grid.w * plan.grid.h);
        struct blitter blitter = blitter_for(simd_best());
        const struct image got = plain_image(rect_size(terrain_bounds(terrain)), 0);
        const struct image want = copy_of_image(got), decals = copy_of_image(got);
        const struct sprite decal = { random_image(&random, (struct size){ 30, 30 }, ALPHA_ONE_BIT),
                                      { 0, 0 },
                                      BLIT_MASK };
        for (int round = 0; round < 6; round++) {
            const int tick = random_between(&random, 0, 200);
            terrain_animate(terrain, tick);
            terrain_paint(terrain, &blitter, got, (struct point){ 0, 0 });
            paint_naively(&plan, tick, want);
            naive_blit(BLIT_BLEND, want, (struct point){ 0, 0 }, decals);
            expect_image(got, want, "seed %d, round %d", seed, round);

            const struct point at = point_add(random_point(&random, 50), (struct point){ 40, 60 });
            draw_whole_decal(terrain, &blitter, NULL, &decal, at);
            naive_blit(BLIT_MASK, decals, at, decal.image);
        }
    }
}
END_TEST

static struct scroller *scroller_on(struct terrain *terrain, enum scroller_kind kind,
                                    struct size view, struct blitter *blitter)
{
    const struct scroller_setup setup = {
        .kind = kind, .terrain = terrain, .view = view, .goes_sideways = kind != SCROLLER_MIRROR
    };
    struct size size;
    struct error err;
    ck_assert_msg(scroller_measure(&setup, &size, &err), "%s", err.cause);
    return scroller_create(&test_arena, &setup, blitter, plain_image(size, 0));
}

static void walk(enum scroller_kind kind, int seed)
{
    const struct size view = { 37, 45 };
    struct random random = { (uint64_t)seed };
    const struct terrain_plan plan = unruly_plan(&random, seed);
    struct terrain *terrain = terrain_create(&test_arena, &plan, 20),
                   *twin = terrain_create(&test_arena, &plan, 20);
    struct blitter blitter = blitter_for(simd_best());
    struct scroller *scroller = scroller_on(terrain, kind, view, &blitter);
    const struct sheet sheet = random_sheet(&random, (struct size){ 12, 12 }, 6);
    const struct image got = plain_image(view, 0), want = copy_of_image(got);
    struct point camera = { 20, 50 }, step = { 0, 0 };
    for (int frame = 0, tick = 7 * seed; frame < WALK_FRAMES;
         frame++, tick += random_between(&random, 0, 3)) {
        if (frame % 9 == 0)
            step = random_point(&random, frame % 45 ? 4 : 40);
        camera.x = kind == SCROLLER_MIRROR ? camera.x : clamp_int(camera.x + step.x, -20, 90);
        camera.y = clamp_int(camera.y + step.y, -20, 140);
        if (frame % 5 == 0) {
            const struct decal decal =
                random_decal(&random, sheet, rect_grow(rect_at(camera, view), 20));
            draw_whole_decal(terrain, &blitter, scroller, &sheet.frames[decal.frame], decal.centre);
            draw_whole_decal(twin, &blitter, NULL, &sheet.frames[decal.frame], decal.centre);
        }
        scroller_set_tick(scroller, tick);
        scroller_follow(scroller, camera, seed % 2);
        scroller_copy(scroller, got);
        terrain_animate(twin, tick);
        terrain_paint(twin, &blitter, want, camera);
        expect_image(got, want, "%s, seed %d, frame %d", scroller_names[kind], seed, frame);
        if (seed % 2 == 0)
            scroller_work_ahead(scroller, 0);
    }
}

START_TEST(every_scroller_keeps_up_with_the_painter)
{
    for (int seed = 0; seed < WALKS; seed++)
        walk((enum scroller_kind)_i, seed);
}
END_TEST

START_TEST(a_still_view_repaints_only_the_tiles_that_change_and_a_frame_of_no_length_stays)
{
    static const struct block_frame frames[] = { { 2, 100 }, { 3, 0 }, { 4, 100 } };
    static const uint16_t cells[] = { 2, 1, 2, 2 };
    const struct size tile = { 8, 8 };
    struct terrain_plan plan = opaque_plan(&(struct random){ 1 }, tile, (struct size){ 2, 2 });
    struct block_traits *traits = ARENA_NEW(&test_arena, struct block_traits, plan.block_count);
    traits[0] = (struct block_traits){ .frames = frames, .frame_count = COUNT_OF(frames) };
    plan.traits = traits;
    plan.layers[0] = cells;
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    struct scroller *scroller = scroller_on(terrain_create(&test_arena, &plan, 0), SCROLLER_RING,
                                            (struct size){ 16, 16 }, &blitter);
    scroller_follow(scroller, (struct point){ 0, 0 }, false);
    for (int tick = 1; tick < 60; tick++) {
        blitter.spent = 0;
        scroller_set_tick(scroller, tick);
        scroller_follow(scroller, (struct point){ 0, 0 }, false);
        ck_assert_int_eq((int)blitter.spent, tick == 6 ? blit_price(BLIT_COPY, tile) : 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("terrain animation");
    add_test(suite, the_picture_depends_on_the_tick_alone_and_decals_stay_on_top);
    add_loop_test(suite, every_scroller_keeps_up_with_the_painter, SCROLLER_COUNT);
    add_test(suite,
             a_still_view_repaints_only_the_tiles_that_change_and_a_frame_of_no_length_stays);
    return suite;
}
