/* The scaler: integer scaling, borders, double buffering and streaming stores. */
#include "../../src/engine/scale/stream_probe.h"
#include "support.h"

enum { PADDING = 5, UNTOUCHED = 0x12345678 };

static const struct size picture_size = { 20, 9 };
static const struct rect patch_areas[] = { { 0, 0, 13, 9 }, { 13, 0, 7, 4 }, { 13, 4, 7, 5 } };

static struct random random_source = { 1 };
static struct image source; /* The patches are parts of it. */
static struct picture picture;

static void start_picture(struct size size, const struct rect *areas, int count)
{
    source = random_image(&random_source, size, ALPHA_OPAQUE);
    picture_init(&picture, size);
    for (int i = 0; i < count; i++)
        picture_add(&picture, image_part(source, areas[i]), rect_corner(areas[i]));
}

static void start_patched_picture(void)
{
    start_picture(picture_size, patch_areas, COUNT_OF(patch_areas));
}

static void change_patch(int index)
{
    struct patch *patch = &picture.patches[index];
    naive_fill(patch->image, image_bounds(patch->image),
               random_pixel(&random_source, ALPHA_OPAQUE));
    patch->version++;
}

static struct screen_buffer padded_buffer(struct size size)
{
    const struct image whole = plain_image((struct size){ size.w + PADDING, size.h }, UNTOUCHED);
    return screen_buffer_of(image_part(whole, (struct rect){ 0, 0, size.w, size.h }));
}

static struct image image_of(struct screen_buffer buffer)
{
    return (struct image){ buffer.pixels, buffer.size.w, buffer.size.h, buffer.pitch / 4 };
}

static void present(struct screen_buffer *buffer)
{
    scaler_present(scaler_create(&test_arena, simd_best()), &picture,
                   fit_picture(picture.size, buffer->size,
                               (struct scaling_options){ .scaling = SCALING_WHOLE }),
                   buffer);
}

static void expect_screen(struct image screen, struct point at, int factor)
{
    const struct image want = plain_image((struct size){ screen.stride, screen.h }, UNTOUCHED);
    naive_fill(want, image_bounds(screen), 0);
    naive_upscale(want, at, source, factor);
    screen.w = screen.stride;
    expect_image(screen, want, "factor %d", factor);
}

START_TEST(the_picture_is_centred_in_black_and_padding_is_left_alone)
{
    start_patched_picture();
    for (int factor = 1; factor <= 7; factor++) {
        struct screen_buffer buffer =
            padded_buffer((struct size){ 20 * factor + 7, 9 * factor + 4 });
        present(&buffer);
        expect_screen(image_of(buffer), (struct point){ 3, 2 }, factor);
    }
}
END_TEST

START_TEST(only_changed_patches_are_written)
{
    start_patched_picture();
    struct screen_buffer buffer = padded_buffer((struct size){ 46, 22 });
    present(&buffer);
    naive_fill(image_of(buffer), image_bounds(image_of(buffer)), UNTOUCHED);
    const struct image want = copy_of_image(image_of(buffer));
    change_patch(2);
    present(&buffer);
    naive_upscale(want, (struct point){ 3 + 26, 2 + 8 }, picture.patches[2].image, 2);
    expect_image(image_of(buffer), want, "one patch changed");
}
END_TEST

START_TEST(two_buffers_used_by_turns_are_both_kept_right)
{
    start_patched_picture();
    const struct size screen = { 66, 27 };
    struct screen_buffer buffers[] = { padded_buffer(screen), padded_buffer(screen) };
    for (int frame = 0; frame < 60; frame++) {
        for (int count = random_between(&random_source, 0, 2); count > 0; count--)
            change_patch(random_between(&random_source, 0, picture.patch_count - 1));
        present(&buffers[frame % 2]);
        expect_screen(image_of(buffers[frame % 2]), (struct point){ 3, 0 }, 3);
    }
}
END_TEST

START_TEST(a_new_picture_leaves_nothing_of_the_old)
{
    start_patched_picture();
    struct screen_buffer buffer = padded_buffer((struct size){ 40, 18 });
    present(&buffer);
    start_picture((struct size){ 6, 8 }, &(struct rect){ 0, 0, 6, 8 }, 1);
    present(&buffer);
    expect_screen(image_of(buffer), (struct point){ 14, 1 }, 2);
}
END_TEST

static void present_through_a_probe(enum simd_level level, int factor, int margin,
                                    struct scaling_options scaling_options)
{
    static const struct rect halves[] = { { 0, 0, 32, 3 }, { 32, 0, 16, 3 } };
    start_picture((struct size){ 48, 3 }, halves, COUNT_OF(halves));
    const struct size size = { 48 * factor + 2 * margin, 3 * factor };
    struct fit fit = fit_picture(picture.size, size, scaling_options);
    fit.area.w += scaling_options.scaling == SCALING_WHOLE ? 0 : 5;
    fit.area.h -= scaling_options.scaling != SCALING_WHOLE;
    struct scaler *scaler = scaler_create(&test_arena, level),
                  *plain = scaler_create(&test_arena, SIMD_SCALAR);
    struct screen_buffer got = screen_buffer_of(image_create(&test_arena, size)),
                         want = screen_buffer_of(image_create(&test_arena, size));
    bool has_streamed = false;
    for (int frame = 0; frame < 2 * PROBE_FRAMES + 2; frame++) {
        for (int i = 0; i < source.w * source.h; i++)
            source.pixels[i] = random_pixel(&random_source, ALPHA_OPAQUE);
        picture.patches[0].version = ++picture.patches[1].version;
        has_streamed |= scaler_streams(scaler);
        scaler_present(scaler, &picture, fit, &got);
        scaler_present(plain, &picture, fit, &want);
        expect_image(image_of(got), image_of(want), "%s, frame %d", simd_names[level], frame);
    }
    ck_assert(has_streamed == (level != SIMD_NEON));
}

/* Streaming needs whole cache lines, which a margin of 8 denies to the picture but not the rows. */
START_TEST(streaming_and_plain_stores_give_the_same_screen)
{
    for (enum simd_level level = SIMD_SSE2; level < SIMD_LEVEL_COUNT; level++) {
        if (!simd_is_usable(level))
            continue;
        const struct scaling_options whole = { .scaling = SCALING_WHOLE };
        present_through_a_probe(level, _i + 1, 16, whole);
        present_through_a_probe(level, _i + 1, 8, whole);
        present_through_a_probe(level, _i + 1, 3, whole);
        for (enum scaling scaling = SCALING_WHOLE; scaling < SCALING_COUNT; scaling++)
            present_through_a_probe(
                level, _i + 1, 8,
                (struct scaling_options){ .scaling = scaling, .rotation = ROTATION_180 });
    }
}
END_TEST

/* Every third frame is interrupted, and one plain frame is freakishly quick. */
static bool probe_chooses_streaming(int64_t plain_ns, int64_t streaming_ns)
{
    struct stream_probe trial = { 0 };
    for (int frame = 0; !stream_probe_is_over(&trial); frame++) {
        const int64_t ns = trial.streams ? streaming_ns : plain_ns;
        stream_probe_note(&trial, frame == 1       ? 1
                                  : frame % 3 == 0 ? ns + 1000 * (int64_t)frame
                                                   : ns);
    }
    return trial.streams;
}

START_TEST(streaming_is_kept_only_where_it_clearly_wins)
{
    ck_assert(probe_chooses_streaming(100, 80));
    ck_assert(!probe_chooses_streaming(100, 95));
    ck_assert(!probe_chooses_streaming(100, 200));

    struct stream_probe trial = { 0 };
    int slow_frames = 0;
    for (; !stream_probe_is_over(&trial); stream_probe_note(&trial, trial.streams ? 200 : 100))
        slow_frames += trial.streams;
    ck_assert_int_lt(slow_frames, PROBE_FRAMES / 2);
}
END_TEST

START_TEST(plain_stores_that_are_still_warming_the_cache_are_not_given_up)
{
    struct stream_probe trial = { 0 };
    for (int frame = 0; !stream_probe_is_over(&trial); frame++)
        stream_probe_note(&trial, trial.streams ? 75 : 200 - 13 * frame);
    ck_assert(!trial.streams);
}
END_TEST

START_TEST(flattening_joins_the_patches)
{
    start_patched_picture();
    expect_image(picture_flatten(&test_arena, &picture), source, "flattened");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("scaler");
    add_test(suite, the_picture_is_centred_in_black_and_padding_is_left_alone);
    add_test(suite, only_changed_patches_are_written);
    add_test(suite, two_buffers_used_by_turns_are_both_kept_right);
    add_test(suite, a_new_picture_leaves_nothing_of_the_old);
    add_loop_test(suite, streaming_and_plain_stores_give_the_same_screen, 7);
    add_test(suite, streaming_is_kept_only_where_it_clearly_wins);
    add_test(suite, plain_stores_that_are_still_warming_the_cache_are_not_given_up);
    add_test(suite, flattening_joins_the_patches);
    return suite;
}
