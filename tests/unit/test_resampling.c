/* Rotation, filtering and packing: plain C against naive formulas, and SIMD against plain C. */
#include "support.h"

#include <math.h>

enum { CASES = 150, UNTOUCHED = 0x5a, LINE_BYTES = 64, PATCHES = 4 };

static const struct pixel_format formats[] = {
    { 4, { 16, 8 }, { 8, 8 }, { 0, 8 } }, { 2, { 11, 5 }, { 5, 6 }, { 0, 5 } },
    { 4, { 0, 8 }, { 8, 8 }, { 16, 8 } }, { 4, { 8, 8 }, { 16, 8 }, { 24, 8 } },
    { 2, { 0, 5 }, { 5, 6 }, { 11, 5 } }, { 2, { 10, 5 }, { 5, 5 }, { 0, 5 } },
    { 3, { 16, 8 }, { 8, 8 }, { 0, 8 } },
};

static struct random chance;
static struct image source; /* The patches are parts of it. */
static struct picture picture;
static struct scaler *scalers[SIMD_LEVEL_COUNT]; /* Reused, to test changes of fit. */

static void start_plain_picture(struct image image)
{
    source = image;
    picture_init(&picture, (struct size){ source.w, source.h });
    picture_add(&picture, source, (struct point){ 0, 0 });
}

/* Three patches tile it, and a fourth lies in one of them as a field does in a panel. In every
 * other case the first spans the picture, so that the scaler can read it in place. */
static void start_case(int number)
{
    chance = (struct random){ (uint64_t)number };
    const struct size size = { random_between(&chance, 4, 70), random_between(&chance, 4, 40) };
    const int x = random_between(&chance, 2, size.w - 1),
              y = random_between(&chance, 1, size.h - 1);
    const struct rect layouts[2][PATCHES] = {
        { { 0, 0, x, size.h }, { x, 0, size.w - x, y }, { x, y, size.w - x, size.h - y }, { 1, y, x - 1, 1 } },
        { { 0, y, size.w, size.h - y }, { 0, 0, x, y }, { x, 0, size.w - x, y }, { 1, 0, x - 1, 1 } },
    }, *areas = layouts[number % 2];
    source = random_image(&chance, size, ALPHA_OPAQUE);
    picture_init(&picture, size);
    for (int i = 0; i < PATCHES; i++)
        picture_add(&picture, image_part(source, areas[i]), rect_corner(areas[i]));
}

static void change_patch(int index)
{
    struct patch *patch = &picture.patches[index];
    naive_blit(
        BLIT_COPY, patch->image, (struct point){ 0, 0 },
        random_image(&chance, (struct size){ patch->image.w, patch->image.h }, ALPHA_OPAQUE));
    patch->version++;
}

static int random_length(int source_length, int min)
{
    return random_next(&chance) % 2 ? source_length * random_between(&chance, 1, 5)
                                    : random_between(&chance, min, 4 * source_length);
}

/* Each side is scaled by itself: by a whole factor, by any, or shrunk up to this many times. */
static struct fit random_fit(int shrinking)
{
    const struct scaling_options scaling_options = { .rotation = (enum rotation)random_between(
                                                         &chance, ROTATION_0, ROTATION_270) };
    struct fit fit = fit_picture(picture.size, picture.size, scaling_options);
    fit.area = (struct rect){ random_between(&chance, 0, 20), random_between(&chance, 0, 2),
                              random_length(fit.rotated.w, ceil_div(fit.rotated.w, shrinking)),
                              random_length(fit.rotated.h, ceil_div(fit.rotated.h, shrinking)) };
    fit.screen = (struct size){ fit.area.w + 2 * fit.area.x, fit.area.h + 2 * fit.area.y };
    if (random_next(&chance) % 2) /* Rows of whole cache lines take other paths. */
        fit.screen.w = ceil_div(fit.screen.w, LINE_BYTES) * LINE_BYTES;
    fit.filter = random_next(&chance) % 2 ? FILTER_SMOOTH : FILTER_NEAREST;
    fit.has_scanlines = fit.area.h >= 2 * fit.rotated.h && random_next(&chance) % 3 == 0;
    return fit;
}

static size_t bytes_in(const struct screen_buffer *buffer)
{
    return (size_t)buffer->pitch * (size_t)buffer->size.h;
}

static struct screen_buffer new_buffer(struct size size, struct pixel_format format, int padding)
{
    struct screen_buffer buffer = { .pitch = (size.w + padding) * format.bytes,
                                    .size = size,
                                    .format = format };
    buffer.pixels = memset(arena_alloc(&test_arena, bytes_in(&buffer) / 4 + 1, 4), UNTOUCHED,
                           bytes_in(&buffer));
    return buffer;
}

static void present(enum simd_level level, struct fit fit, struct screen_buffer *buffer)
{
    if (!scalers[level])
        scalers[level] = scaler_create(&test_arena, level);
    scaler_present(scalers[level], &picture, fit, buffer);
}

static struct image plain_screen(struct fit fit)
{
    const struct image screen = plain_image(fit.screen, 0);
    struct screen_buffer buffer = screen_buffer_of(screen);
    present(SIMD_SCALAR, fit, &buffer);
    return screen;
}

static struct image rotated_naively(enum rotation rotation)
{
    struct image image = source;
    for (enum rotation done = ROTATION_0; done < rotation; done++) {
        const struct image next = plain_image((struct size){ image.h, image.w }, 0);
        for (int i = 0; i < image.w * image.h; i++) /* The top row becomes the right column. */
            *image_at(next, image.h - 1 - i / image.w, i % image.w) =
                *image_at(image, i % image.w, i / image.w);
        image = next;
    }
    return image;
}

struct share {
    int first, quarters; /* Of the pixel after the first. */
};

/* What a pixel of the screen covers, where that is at most two of the picture's. */
static struct share share_of(int at, int count, int source_count, enum filter filter)
{
    const double size = (double)source_count / count, from = at * size + 1e-9;
    if (filter == FILTER_NEAREST)
        return (struct share){ (int)(from + size / 2), 0 };
    return (struct share){ (int)from,
                           (int)lround(4 * fmax(0, from + size - floor(from + 1)) / size) };
}

static int weighed(int first, int second, int quarters)
{
    return (int)ceil((first * (4 - quarters) + second * quarters) / 4.0);
}

static int true_channel(struct image rotated, struct fit fit, struct point at, int shift)
{
    const struct share x = share_of(at.x, fit.area.w, rotated.w, fit.filter),
                       y = share_of(at.y, fit.area.h, rotated.h, fit.filter);
    int rows[2];
    for (int i = 0; i < 2; i++) {
        const uint32_t *pair = image_at(rotated, x.first, y.first + (i && y.quarters));
        rows[i] = weighed((int)(pair[0] >> shift & 0xff),
                          (int)(pair[x.quarters > 0] >> shift & 0xff), x.quarters);
    }
    return weighed(rows[0], rows[1], y.quarters);
}

static void expect_true_pixels(struct fit fit, int number)
{
    const struct image screen = plain_screen(fit), rotated = rotated_naively(fit.rotation);
    for (int i = 0; i < screen.w * screen.h * 3; i++) {
        const struct point at = { i / 3 % screen.w, i / 3 / screen.w };
        const int shift = i % 3 * 8, got = (int)(*image_at(screen, at.x, at.y) >> shift & 0xff);
        const int want =
            rect_contains(fit.area, at)
                ? true_channel(rotated, fit, point_sub(at, rect_corner(fit.area)), shift)
                : 0;
        EXPECT(got == want, "case %d, at %d,%d: %d, not %d", number, at.x, at.y, got, want);
    }
}

START_TEST(an_enlarged_pixel_is_the_mean_of_what_it_covers_in_quarters_or_else_the_nearest)
{
    for (int i = 0; i < CASES / 3; i++) {
        start_case(i);
        struct fit fit = random_fit(1);
        fit.has_scanlines = false;
        expect_true_pixels(fit, i);
    }
}
END_TEST

START_TEST(so_is_one_shrunk_to_eight_ninths_two_thirds_or_a_half)
{
    static const struct size screens[] = { { 64, 32 }, { 48, 24 }, { 36, 18 } };
    start_plain_picture(random_image(&chance, (struct size){ 72, 36 }, ALPHA_OPAQUE));
    for (int i = 0; i < 2 * COUNT_OF(screens); i++)
        expect_true_pixels(fit_picture(picture.size, screens[i / 2],
                                       (struct scaling_options){ .scaling = i % 2 ? SCALING_NEAREST
                                                                                  : SCALING_FIT }),
                           i);
}
END_TEST

static double light_in(struct image image) /* In white pixels. */
{
    double sum = 0;
    for (int i = 0; i < image.w * image.h; i++)
        sum += *image_at(image, i % image.w, i / image.w) & 0xff;
    return sum / 0xff;
}

/* Nearest neighbours would be out by up to a whole pixel. */
START_TEST(a_thin_line_keeps_its_brightness_to_a_quarter_pixel_as_it_moves)
{
    enum { SIDE = 36 };
    const int size = (int[]){ 32, 40, 48, 60, 77, 135 }[_i];
    for (int i = 0; i < 2 * SIDE; i++) {
        start_plain_picture(plain_image((struct size){ SIDE, SIDE }, OPAQUE_BLACK));
        naive_fill(source,
                   i < SIDE ? (struct rect){ i, 0, 1, SIDE }
                            : (struct rect){ 0, i - SIDE, SIDE, 1 },
                   UINT32_MAX);
        const struct fit fit = fit_picture(picture.size, (struct size){ size, size },
                                           (struct scaling_options){ .scaling = SCALING_FIT });
        ck_assert_double_eq_tol(light_in(plain_screen(fit)) / size, (double)size / SIDE, 0.26);
    }
}
END_TEST

START_TEST(every_scanline_is_as_dark_as_the_next)
{
    const int rows = (int[]){ 4, 5, 6, 7, 8, 9, 12 }[_i]; /* To two lines. */
    double lights[2];
    for (int line = 0; line < 2; line++) {
        start_plain_picture(plain_image((struct size){ 2, 2 }, OPAQUE_BLACK));
        naive_fill(source, (struct rect){ 0, line, 2, 1 }, UINT32_MAX);
        const struct scaling_options scaling_options = { .scaling = SCALING_FIT,
                                                         .has_scanlines = true };
        lights[line] = light_in(plain_screen(fit_picture(picture.size, (struct size){ rows, rows },
                                                         scaling_options))) /
                       rows;
    }
    ck_assert_double_eq_tol(lights[0], lights[1], 0.02);
    ck_assert_double_eq_tol(lights[0], rows / 2.0 * 5 / 6, 0.14);
}
END_TEST

START_TEST(a_flat_colour_stays_exactly_itself_at_any_size)
{
    for (int i = 0; i < CASES; i++) {
        start_case(i);
        const uint32_t colour = random_pixel(&chance, ALPHA_OPAQUE);
        naive_fill(source, image_bounds(source), colour);
        struct fit fit = random_fit(50);
        fit.has_scanlines = false;
        expect_image(image_part(plain_screen(fit), fit.area),
                     plain_image(rect_size(fit.area), colour), "case %d", i);
    }
}
END_TEST

static uint32_t packed_naively(uint32_t pixel, struct pixel_format format)
{
    const struct channel channels[] = { format.blue, format.green, format.red };
    uint32_t word = UINT32_MAX;
    for (int i = 0; i < 3; i++) /* Clears those of the channel's top bits that are clear. */
        word ^= (~pixel >> 8 * i & 0xff) >> (8 - channels[i].bits) << channels[i].shift;
    return word;
}

static void expect_buffer(const struct screen_buffer *buffer, struct image want, const char *level,
                          int number)
{
    const int bytes = buffer->format.bytes;
    uint32_t colour_bits = 0;
    for (int i = 0; i < 24; i++)
        colour_bits |= ~packed_naively(~(1U << i), buffer->format);
    for (int i = 0; i < (int)bytes_in(buffer); i++) {
        const int x = i % buffer->pitch / bytes, y = i / buffer->pitch;
        const uint32_t byte =
            x < want.w
                ? packed_naively(*image_at(want, x, y), buffer->format) >> i % bytes * 8 & 0xff
                : UNTOUCHED;
        const bool is_border = x < want.w && *image_at(want, x, y) < OPAQUE_BLACK;
        const uint32_t checked = is_border ? colour_bits >> i % bytes * 8 : UINT32_MAX;
        EXPECT(((((uint8_t *)buffer->pixels)[i] ^ byte) & checked) == 0, "%s, case %d, at %d,%d",
               level, number, x, y);
    }
}

START_TEST(every_level_keeps_every_format_up_to_date_and_leaves_padding_alone)
{
    ck_assert(pixel_format_is_usable(formats[_i]));
    for (int i = 0; i < CASES / 3; i++) {
        start_case(i + _i * CASES);
        const struct fit fit = random_fit(4);
        struct screen_buffer buffers[SIMD_LEVEL_COUNT];
        for (int frame = 0; frame < 3; frame++) {
            change_patch(random_between(&chance, 0, PATCHES - 1));
            const struct image want = plain_screen(fit);
            for (enum simd_level level = SIMD_SCALAR; level < SIMD_LEVEL_COUNT; level++) {
                if (!simd_is_usable(level))
                    continue;
                if (frame == 0)
                    buffers[level] = new_buffer(fit.screen, formats[_i], i % 4);
                present(level, fit, &buffers[level]);
                expect_buffer(&buffers[level], want, simd_names[level], i);
            }
        }
    }
}
END_TEST

START_TEST(a_buffer_follows_a_change_of_fit)
{
    start_case(1);
    struct screen_buffer buffer = new_buffer((struct size){ 170, 170 }, FORMAT_XRGB8888, 0);
    struct scaling_options scaling_options = { 0 };
    for (int i = 0; i < CASES; i++) { /* Change one option at a time: each must take effect. */
        if (i % 5 == 4)
            scaling_options.scaling =
                scaling_options.scaling == SCALING_FIT ? SCALING_NEAREST : SCALING_FIT;
        else if (i % 3 == 0)
            scaling_options.rotation =
                (enum rotation)random_between(&chance, ROTATION_0, ROTATION_270);
        else if (i % 3 == 1)
            scaling_options.has_scanlines = !scaling_options.has_scanlines;
        else
            scaling_options.safe_area = random_between(&chance, 0, SAFE_AREA_MAX);
        const struct fit fit = fit_picture(picture.size, buffer.size, scaling_options);
        present(simd_best(), fit, &buffer);
        scalers[SIMD_SCALAR] = NULL; /* The reference scaler starts fresh. */
        expect_buffer(&buffer, plain_screen(fit), "best", i);
    }
}
END_TEST

START_TEST(a_change_rewrites_only_the_cache_lines_that_show_it)
{
    start_plain_picture(plain_image((struct size){ 100, 10 }, OPAQUE_BLACK));
    picture_add(&picture, image_part(source, (struct rect){ 45, 3, 10, 2 }),
                (struct point){ 45, 3 });
    const struct fit fit =
        fit_picture(picture.size, (struct size){ 150, 15 }, (struct scaling_options){ 0 });
    struct screen_buffer buffer = new_buffer(fit.screen, FORMAT_RGB565, 10);
    present(simd_best(), fit, &buffer);
    memset(buffer.pixels, UNTOUCHED, bytes_in(&buffer));
    picture.patches[1].version++;
    present(simd_best(), fit, &buffer);

    const struct rect written = { 2 * LINE_BYTES, 4, LINE_BYTES,
                                  4 }; /* It shows in 67.5 to 82.5. */
    for (int i = 0; i < (int)bytes_in(&buffer); i++) {
        const struct point at = { i % buffer.pitch, i / buffer.pitch };
        EXPECT(((uint8_t *)buffer.pixels)[i] == (rect_contains(written, at) ? 0 : UNTOUCHED),
               "byte %d of row %d", at.x, at.y);
    }
}
END_TEST

START_TEST(the_largest_picture_goes_on_the_largest_screen)
{
    start_plain_picture(random_image(&chance, (struct size){ PICTURE_SIDE_MAX, 17 }, ALPHA_OPAQUE));
    for (int width = SCREEN_SIDE_MAX - 1; width <= SCREEN_SIDE_MAX; width++) {
        const struct scaling_options scaling_options = { .scaling = SCALING_FIT,
                                                         .rotation = ROTATION_180 };
        const struct fit fit =
            fit_picture(picture.size, (struct size){ width, 70 }, scaling_options);
        struct screen_buffer buffer = new_buffer(fit.screen, FORMAT_RGB565, 0);
        present(simd_best(), fit, &buffer);
        expect_buffer(&buffer, plain_screen(fit), "best", width);
    }
}
END_TEST

START_TEST(a_plane_gets_the_picture_turned_but_not_scaled)
{
    start_case(2);
    const struct scaling_options scaling_options = { .rotation = ROTATION_270,
                                                     .has_scanlines = true };
    const struct fit fit =
        fit_unscaled(fit_picture(picture.size, (struct size){ 900, 700 }, scaling_options));
    expect_image(plain_screen(fit), rotated_naively(ROTATION_270), "unscaled");
}
END_TEST

START_TEST(palettes_and_deep_colour_are_refused)
{
    ck_assert(!pixel_format_is_usable((struct pixel_format){ 1, { 0, 8 }, { 0, 8 }, { 0, 8 } }));
    ck_assert(
        !pixel_format_is_usable((struct pixel_format){ 4, { 20, 10 }, { 10, 10 }, { 0, 10 } }));
    ck_assert(!pixel_format_is_usable((struct pixel_format){ 2, { 16, 8 }, { 8, 8 }, { 0, 8 } }));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("resampling");
    add_test(suite,
             an_enlarged_pixel_is_the_mean_of_what_it_covers_in_quarters_or_else_the_nearest);
    add_test(suite, so_is_one_shrunk_to_eight_ninths_two_thirds_or_a_half);
    add_loop_test(suite, a_thin_line_keeps_its_brightness_to_a_quarter_pixel_as_it_moves, 6);
    add_loop_test(suite, every_scanline_is_as_dark_as_the_next, 7);
    add_test(suite, a_flat_colour_stays_exactly_itself_at_any_size);
    add_loop_test(suite, every_level_keeps_every_format_up_to_date_and_leaves_padding_alone,
                  COUNT_OF(formats));
    add_test(suite, a_buffer_follows_a_change_of_fit);
    add_test(suite, a_change_rewrites_only_the_cache_lines_that_show_it);
    add_test(suite, the_largest_picture_goes_on_the_largest_screen);
    add_test(suite, a_plane_gets_the_picture_turned_but_not_scaled);
    add_test(suite, palettes_and_deep_colour_are_refused);
    return suite;
}
