/* Loading sprite sheets and trimming their frames. */
#include "terrain_fixture.h"

static const struct size frame_size = { 12, 10 };
static const struct rect shape = { 3, 2, 5, 4 };

static struct sprite cut_shape(uint32_t middle_pixel)
{
    const struct image frame = plain_image(frame_size, 0);
    naive_fill(frame, shape, 0xff336699);
    *image_at(frame, 5, 3) = middle_pixel;
    return sheet_cut(&test_arena, frame, 1).frames[0];
}

START_TEST(a_sprite_is_trimmed_to_what_shows)
{
    const struct sprite sprite = cut_shape(OPAQUE_BLACK);
    expect_rect(sprite_area(&sprite, (struct point){ 6, 5 }), shape);
}
END_TEST

START_TEST(a_sprite_gets_the_cheapest_op_that_draws_it_truly)
{
    ck_assert_int_eq(cut_shape(OPAQUE_BLACK).op, BLIT_COPY);
    ck_assert_int_eq(cut_shape(0).op, BLIT_MASK);
    ck_assert_int_eq(cut_shape(0xfe000000).op, BLIT_BLEND);
    ck_assert_int_eq(cut_shape(0x01000000).op, BLIT_BLEND);
}
END_TEST

START_TEST(trimming_finds_a_shape_at_any_place_in_a_wide_image)
{
    struct random random = { 1 };
    for (int i = 0; i < 500; i++) {
        const struct size size = { random_between(&random, 1, 50), 2 };
        const int x = random_between(&random, 0, size.w - 1);
        const struct rect area = { x, i % 2, random_between(&random, 1, size.w - x), 1 };
        const struct image image = plain_image(size, 0);
        naive_fill(image, area, OPAQUE_BLACK);
        const bool is_translucent = random_between(&random, 0, 1);
        if (is_translucent)
            *image_at(image, x + random_between(&random, 0, area.w - 1), area.y) = 0x80000000;
        enum blit_op op;
        expect_rect(image_trim(image, &op), area);
        ck_assert_int_eq(op, is_translucent ? BLIT_BLEND : BLIT_COPY);
    }
}
END_TEST

START_TEST(an_empty_frame_covers_nothing)
{
    const struct sheet sheet = sheet_cut(&test_arena, plain_image(frame_size, 0), 2);
    ck_assert(rect_is_empty(sprite_area(&sheet.frames[1], (struct point){ 0, 0 })));
}
END_TEST

START_TEST(a_trimmed_sprite_draws_like_its_whole_frame)
{
    enum { FRAMES = 120 };
    struct random random = { 1 };
    const struct size size = { 13, 9 };
    const struct image strip = random_strip(&random, size, FRAMES);
    const struct sheet sheet = sheet_cut(&test_arena, strip, FRAMES);
    const struct image ground = random_image(&random, (struct size){ 24, 16 }, ALPHA_OPAQUE);
    const struct point centre = { 10, 8 }, corner = { 4, 4 };
    struct blitter blitter = blitter_for(simd_best());
    for (int i = 0; i < FRAMES; i++) {
        const struct image want = copy_of_image(ground), got = copy_of_image(ground);
        const struct sprite *sprite = &sheet.frames[i];
        naive_blit(BLIT_BLEND, want, corner,
                   image_part(strip, (struct rect){ i * size.w, 0, size.w, size.h }));
        blit(&blitter, sprite->op, got, point_add(centre, sprite->offset), sprite->image);
        expect_image(got, want, "frame %d", i);
    }
}
END_TEST

START_TEST(a_sheet_loads_only_if_it_divides_into_its_frames)
{
    const char *path = write_png("strip.png", plain_image(frame_size, OPAQUE_BLACK));
    struct sheet sheet;
    struct error err;
    ck_assert_msg(sheet_load(&test_arena, path, 3, &sheet, &err), "%s", err.cause);
    ck_assert_int_eq(sheet.frame_count, 3);
    expect_image(sheet.frames[2].image, plain_image((struct size){ 4, 10 }, OPAQUE_BLACK), "last");
    ck_assert(!sheet_load(&test_arena, path, 5, &sheet, &err));
    EXPECT_TEXT(err.cause, "strip.png: its width, 12, does not divide into 5 frames");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sprites");
    add_test(suite, a_sprite_is_trimmed_to_what_shows);
    add_test(suite, a_sprite_gets_the_cheapest_op_that_draws_it_truly);
    add_test(suite, trimming_finds_a_shape_at_any_place_in_a_wide_image);
    add_test(suite, an_empty_frame_covers_nothing);
    add_test(suite, a_trimmed_sprite_draws_like_its_whole_frame);
    add_test(suite, a_sheet_loads_only_if_it_divides_into_its_frames);
    return suite;
}
