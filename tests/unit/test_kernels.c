/* The pixel kernels at every usable SIMD level, scalar included, against one naive formula. */
#include "../../src/engine/scale/kernels.h"
#include "support.h"

enum {
    GUARD = 8,
    ALIGNMENTS = 8, /* Pixels in the widest vector. */
    WIDTH_MAX = 70,
    ROWS = 2,
    FACTOR_MAX = 9,
};

static const struct point corner = { 0, 0 };

START_TEST(scalar_gives_the_values_worked_out_by_hand)
{
    static const struct {
        enum blit_op op;
        uint32_t under, over, want;
    } cases[] = {
        { BLIT_COPY, 0xff102030, 0x00000000, 0x00000000 },
        { BLIT_MASK, 0xff102030, 0x7f7f0000, 0xff102030 },
        { BLIT_MASK, 0xff102030, 0x80800000, 0x80800000 },
        { BLIT_BLEND, 0xff102030, 0x00000000, 0xff102030 },
        { BLIT_BLEND, 0xff102030, 0xff405060, 0xff405060 },
        { BLIT_BLEND, 0xffff6401, 0x80008040, 0xff7fb240 }, /* 100 * 127 / 255 is 49.8. */
        { BLIT_SHADOW, 0xffff8101, 0x80000000, 0xff7f4000 },
        { BLIT_SHADOW, 0xffff8101, 0x7f000000, 0xffff8101 },
        { BLIT_GLOW, 0xfff0807f, 0x80208001, 0xffffff80 },
        { BLIT_FLASH, 0xff102030, 0xff00ff40, 0xff80ffa0 },
        { BLIT_FLASH, 0xff102030, 0xfe00fe40, 0xff102030 },
    };
    struct blitter scalar = blitter_for(SIMD_SCALAR);
    const struct size one = { 1, 1 };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct image dst = plain_image(one, cases[i].under);
        blit(&scalar, cases[i].op, dst, corner, plain_image(one, cases[i].over));
        expect_image(dst, plain_image(one, cases[i].want), "case %d", i);
    }
}
END_TEST

/* One drawing call, into an area that has guard pixels all round it. */
struct trial {
    enum { PROBE_BLIT, PROBE_FILL, PROBE_UPSCALE } kind;
    enum blit_op op;
    int factor;
    struct image src;
    struct rect area;
};

static void draw(const struct trial *trial, enum simd_level level, struct image dst)
{
    struct blitter blitter = blitter_for(level);
    if (trial->kind == PROBE_BLIT)
        blit(&blitter, trial->op, dst, rect_corner(trial->area), trial->src);
    else if (trial->kind == PROBE_FILL)
        blit_fill(&blitter, dst, trial->area, trial->src.pixels[0]);
    else
        scale_kernels_for(blitter.level)
            ->upscale(image_at(dst, trial->area.x, trial->area.y), dst.stride, trial->src.pixels,
                      trial->src.stride, trial->src.w, trial->src.h, trial->factor);
}

static void draw_naively(const struct trial *trial, struct image dst)
{
    const struct rect area = trial->area;
    if (trial->kind == PROBE_BLIT) {
        naive_blit(trial->op, dst, rect_corner(area), trial->src);
    } else if (trial->kind == PROBE_FILL) {
        naive_fill(dst, area, trial->src.pixels[0]);
    } else {
        naive_upscale(dst, rect_corner(area), trial->src, trial->factor);
    }
}

static void restore(struct image image, struct image original)
{
    memcpy(image.pixels, original.pixels, (size_t)(image.w * image.h) * sizeof *image.pixels);
}

/* Want and got are room to work in, of the same size as before. */
struct canvas {
    struct image before, want, got;
};

static struct canvas random_canvas(struct random *random, struct size size)
{
    const struct image before = random_image(random, size, ALPHA_ANY);
    return (struct canvas){ before, copy_of_image(before), copy_of_image(before) };
}

static void try_every_level(const struct trial *trial, const struct canvas *canvas)
{
    restore(canvas->want, canvas->before);
    draw_naively(trial, canvas->want);
    for (enum simd_level level = SIMD_SCALAR; level < SIMD_LEVEL_COUNT; level++) {
        if (!simd_is_usable(level))
            continue;
        restore(canvas->got, canvas->before);
        draw(trial, level, canvas->got);
        expect_image(canvas->got, canvas->want, "%s, %dx%d to %d,%d, source alignment %d",
                     simd_names[level], trial->area.w, trial->area.h, trial->area.x, trial->area.y,
                     (int)((uintptr_t)trial->src.pixels / sizeof(uint32_t) % ALIGNMENTS));
    }
}

static void try_every_width_and_alignment(struct trial trial)
{
    struct random random = { 1 };
    /* Odd strides give each row another alignment. */
    const struct image source =
        random_image(&random, (struct size){ ALIGNMENTS + WIDTH_MAX + 1, ROWS }, ALPHA_ANY);
    const struct size size = { WIDTH_MAX * trial.factor + ALIGNMENTS + 2 * GUARD + 1,
                               ROWS * trial.factor + 2 };
    const struct canvas canvas = random_canvas(&random, size);

    for (int i = 0; i < (WIDTH_MAX + 1) * ALIGNMENTS * ALIGNMENTS; i++) {
        const int from = i % ALIGNMENTS, to = i / ALIGNMENTS % ALIGNMENTS;
        const int width = i / ALIGNMENTS / ALIGNMENTS;
        trial.src = image_part(source, (struct rect){ from, 0, width, ROWS });
        trial.area = (struct rect){ GUARD + to, 1, width * trial.factor, ROWS * trial.factor };
        try_every_level(&trial, &canvas);
    }
}

START_TEST(every_level_blits_the_same_pixels_and_no_others)
{
    try_every_width_and_alignment(
        (struct trial){ .kind = PROBE_BLIT, .op = (enum blit_op)_i, .factor = 1 });
}
END_TEST

START_TEST(every_level_fills_the_same_pixels_and_no_others)
{
    try_every_width_and_alignment((struct trial){ .kind = PROBE_FILL, .factor = 1 });
}
END_TEST

START_TEST(every_level_upscales_the_same_pixels_and_no_others)
{
    try_every_width_and_alignment((struct trial){ .kind = PROBE_UPSCALE, .factor = _i + 1 });
}
END_TEST

/* Copying and doubling have special paths for long rows, and for rows that are all aligned. */
START_TEST(long_and_aligned_rows_are_copied_and_doubled)
{
    enum { LONGEST = 200, STRIDE = LONGEST + 8 };
    struct random random = { 3 };
    const struct image source = random_image(&random, (struct size){ STRIDE, ROWS }, ALPHA_ANY);
    const struct canvas canvas = random_canvas(&random, (struct size){ 2 * STRIDE, 2 * ROWS + 2 });
    struct trial trial = { .kind = PROBE_UPSCALE, .factor = _i + 1 };
    for (int i = 0; i < 2 * LONGEST; i++) {
        trial.src = image_part(source, (struct rect){ i % 2, 0, i / 2, ROWS });
        trial.area = (struct rect){ i % 7, 1, trial.src.w * trial.factor, ROWS * trial.factor };
        try_every_level(&trial, &canvas);
    }
}
END_TEST

/* Copying goes backwards when its target is just past a whole number of pages from its source. */
START_TEST(rows_a_page_apart_are_copied_at_every_offset)
{
    enum { PAGE_PIXELS = 1024, OFFSET_MAX = 40 };
    struct random random = { 4 };
    const struct canvas canvas = random_canvas(&random, (struct size){ PAGE_PIXELS, 2 * ROWS });
    for (int i = 0; i < WIDTH_MAX * OFFSET_MAX; i += 3) {
        const int width = i / OFFSET_MAX, from = i % 7;
        const struct trial trial = { .kind = PROBE_BLIT,
                                     .op = BLIT_COPY,
                                     .factor = 1,
                                     .src = image_part(canvas.got,
                                                       (struct rect){ from, 0, width, ROWS }),
                                     .area = { from + i % OFFSET_MAX, ROWS, width, ROWS } };
        try_every_level(&trial, &canvas);
    }
}
END_TEST

START_TEST(each_op_follows_its_formula_for_every_alpha_over_every_shade)
{
    const struct size size = { 256, 256 };
    struct random random = { 5 };
    const struct canvas canvas = random_canvas(&random, size);
    const struct trial trial = { .kind = PROBE_BLIT,
                                 .op = (enum blit_op)_i,
                                 .src = plain_image(size, 0),
                                 .area = rect_at(corner, size) };
    for (uint32_t i = 0; i < 256 * 256; i++) {
        const uint32_t shade = i % 256, alpha = i / 256;
        canvas.before.pixels[i] = shade * UINT32_C(0x01010101) ^ UINT32_C(0x0055aa00);
        trial.src.pixels[i] = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8)
            trial.src.pixels[i] |= random_next(&random) % (alpha + 1) << shift;
    }
    try_every_level(&trial, &canvas);
}
END_TEST

START_TEST(rows_wider_than_a_4k_screen_upscale_too)
{
    struct random random = { 2 };
    const struct trial trial = {
        .kind = PROBE_UPSCALE,
        .factor = 7,
        .src = random_image(&random, (struct size){ 600, 2 }, ALPHA_OPAQUE),
        .area = { 1, 1, 4200, 14 },
    };
    const struct canvas canvas = random_canvas(&random, (struct size){ 4202, 16 });
    try_every_level(&trial, &canvas);
}
END_TEST

START_TEST(every_level_clips_to_every_edge_and_corner)
{
    struct random random = { 3 };
    const struct canvas canvas = random_canvas(&random, (struct size){ 19, 4 });
    const struct size sizes[] = { { 13, 3 }, { 23, 6 } }; /* The second overhangs on all sides. */
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct trial trial = { .kind = PROBE_BLIT,
                               .op = (enum blit_op)_i,
                               .src = random_image(&random, sizes[i], ALPHA_ANY) };
        for (int y = -sizes[i].h - 1; y <= canvas.before.h + 1; y++) {
            for (int x = -sizes[i].w - 1; x <= canvas.before.w + 1; x++) {
                trial.area = rect_at((struct point){ x, y }, sizes[i]);
                try_every_level(&trial, &canvas);
            }
        }
    }
}
END_TEST

START_TEST(sliding_moves_pixels_and_leaves_the_uncovered_edges)
{
    struct random random = { 4 };
    const struct image before = random_image(&random, (struct size){ 39, 7 }, ALPHA_OPAQUE);
    const struct rect inner = rect_grow(image_bounds(before), -1);
    struct blitter blitter = blitter_for(simd_best());
    for (struct point step = { 0, -inner.h - 1 }; step.y <= inner.h + 1; step.y++) {
        for (step.x = -inner.w - 1; step.x <= inner.w + 1; step.x++) {
            const struct image want = copy_of_image(before), got = copy_of_image(before);
            naive_blit(BLIT_COPY, image_part(want, inner), step, image_part(before, inner));
            blit_slide(&blitter, image_part(got, inner), step);
            expect_image(got, want, "step %d,%d", step.x, step.y);
        }
    }
}
END_TEST

START_TEST(the_meter_counts_only_what_is_drawn)
{
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    const struct image dst = plain_image((struct size){ 8, 8 }, 0), src = copy_of_image(dst);
    blit(&blitter, BLIT_BLEND, dst, (struct point){ 8, 0 }, src);
    ck_assert_uint_eq(blitter.spent, 0);
    blit(&blitter, BLIT_BLEND, dst, (struct point){ 5, -2 }, src);
    ck_assert_int_eq(blitter.spent, blit_price(BLIT_BLEND, (struct size){ 3, 6 }));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("kernels");
    add_test(suite, scalar_gives_the_values_worked_out_by_hand);
    add_loop_test(suite, every_level_blits_the_same_pixels_and_no_others, BLIT_OP_COUNT);
    add_test(suite, every_level_fills_the_same_pixels_and_no_others);
    add_loop_test(suite, every_level_upscales_the_same_pixels_and_no_others, FACTOR_MAX);
    add_loop_test(suite, each_op_follows_its_formula_for_every_alpha_over_every_shade,
                  BLIT_OP_COUNT);
    add_loop_test(suite, long_and_aligned_rows_are_copied_and_doubled, 2);
    add_test(suite, rows_a_page_apart_are_copied_at_every_offset);
    add_test(suite, rows_wider_than_a_4k_screen_upscale_too);
    add_loop_test(suite, every_level_clips_to_every_edge_and_corner, BLIT_OP_COUNT);
    add_test(suite, sliding_moves_pixels_and_leaves_the_uncovered_edges);
    add_test(suite, the_meter_counts_only_what_is_drawn);
    return suite;
}
