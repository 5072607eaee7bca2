/* Painting terrain layers and decals, against a reference renderer. */
#include "terrain_fixture.h"

static const struct size tile = { 16, 16 };

START_TEST(any_rectangle_is_painted_as_all_layers_and_then_all_decals)
{
    for (int seed = 0; seed < 40; seed++) {
        struct random random = { (uint64_t)seed };
        const struct size odd_tile = { 1 + seed % 19, 1 + seed % 13 };
        const struct terrain_plan plan = random_plan(&random, odd_tile, (struct size){ 7, 6 });
        const int capacity = seed + 1;
        struct terrain *terrain = terrain_create(&test_arena, &plan, capacity);
        struct reference reference = reference_create(&plan, capacity);
        const struct sheet sheet = random_sheet(&random, (struct size){ 11, 14 }, 12);
        struct blitter blitter = blitter_for(simd_best());
        for (int round = 0; round < 30; round++) {
            const struct rect around = rect_grow(terrain_bounds(terrain), 20);
            const struct decal decal = random_decal(&random, sheet, around);
            draw_whole_decal(terrain, &blitter, NULL, &sheet.frames[decal.frame], decal.centre);
            reference_decal(&reference, &sheet.frames[decal.frame], decal.centre);

            const struct rect area =
                rect_around(decal.centre, (struct size){ 60 - 2 * round, 1 + 2 * round });
            const struct image got = plain_image(rect_size(area), 0), want = copy_of_image(got);
            terrain_paint(terrain, &blitter, got, rect_corner(area));
            reference_paint(&reference, want, rect_corner(area));
            expect_image(got, want, "seed %d, round %d", seed, round);
        }
    }
}
END_TEST

static int price_of_first_tile(const struct terrain *terrain)
{
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    terrain_paint(terrain, &blitter, plain_image(tile, 0), (struct point){ 0, 0 });
    return (int)blitter.spent;
}

START_TEST(repainting_a_tile_costs_one_copy_with_1_decal_or_50)
{
    struct random random = { 1 };
    const struct terrain_plan plan = random_plan(&random, tile, (struct size){ 1, 1 });
    struct terrain *terrain = terrain_create(&test_arena, &plan, 1);
    const struct sheet sheet = random_sheet(&random, (struct size){ 8, 8 }, 50);
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    const int first_price = price_of_first_tile(terrain);
    for (int i = 0; i < sheet.frame_count; i++) {
        draw_whole_decal(terrain, &blitter, NULL, &sheet.frames[i], (struct point){ 8, 8 });
        /* The first paint after a decal bakes it into the tile. */
        ck_assert_int_le(price_of_first_tile(terrain),
                         first_price + blit_price(BLIT_BLEND, tile) * 2);
        ck_assert_int_eq(price_of_first_tile(terrain), blit_price(BLIT_COPY, tile));
    }
}
END_TEST

START_TEST(layers_under_an_opaque_tile_cost_nothing)
{
    struct terrain_plan plan = opaque_plan(&(struct random){ 2 }, tile, (struct size){ 1, 1 });
    for (; plan.layer_count < TERRAIN_LAYER_MAX; plan.layer_count++)
        plan.layers[plan.layer_count] = plan.layers[0];
    ck_assert_int_eq(price_of_first_tile(terrain_create(&test_arena, &plan, 0)),
                     blit_price(BLIT_COPY, tile));
}
END_TEST

START_TEST(kept_blocks_outlive_the_plan_and_their_clear_rows_take_no_room)
{
    const struct terrain_plan plan =
        opaque_plan(&(struct random){ 4 }, tile, (struct size){ 6, 6 });
    for (int i = 0; i < plan.block_count; i += 2)
        naive_fill(plan.blocks[i], (struct rect){ 0, 0, 16, 13 }, 0);
    const struct image want = reference_create(&plan, 0).whole;
    struct terrain *terrain = terrain_create(&test_arena, &plan, 0);
    terrain_keep_blocks(terrain, &test_arena);
    for (int i = 0; i < plan.block_count; i++)
        naive_fill(plan.blocks[i], image_bounds(plan.blocks[i]), 0);

    const struct image got = plain_image((struct size){ want.w, want.h }, 0);
    struct blitter blitter = blitter_for(simd_best());
    terrain_paint(terrain, &blitter, got, (struct point){ 0, 0 });
    expect_image(got, want, "from the copies");
    ck_assert_int_eq(terrain_blocks_size(terrain, 6 * 16).h, 16 + 3);
}
END_TEST

START_TEST(once_moved_the_blocks_no_longer_depend_on_the_plan)
{
    const struct terrain_plan plan =
        random_plan(&(struct random){ 3 }, tile, (struct size){ 6, 6 });
    const struct image want = reference_create(&plan, 0).whole;
    struct terrain *terrain = terrain_create(&test_arena, &plan, 0);
    struct blitter blitter = blitter_for(simd_best());
    terrain_move_blocks(terrain, &blitter, plain_image(terrain_blocks_size(terrain, 90), 0));
    for (int i = 0; i < plan.block_count; i++)
        naive_fill(plan.blocks[i], image_bounds(plan.blocks[i]), 0);

    const struct image got = plain_image((struct size){ want.w, want.h }, 0);
    terrain_paint(terrain, &blitter, got, (struct point){ 0, 0 });
    expect_image(got, want, "after the move");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("terrain");
    add_test(suite, any_rectangle_is_painted_as_all_layers_and_then_all_decals);
    add_test(suite, repainting_a_tile_costs_one_copy_with_1_decal_or_50);
    add_test(suite, layers_under_an_opaque_tile_cost_nothing);
    add_test(suite, once_moved_the_blocks_no_longer_depend_on_the_plan);
    add_test(suite, kept_blocks_outlive_the_plan_and_their_clear_rows_take_no_room);
    return suite;
}
