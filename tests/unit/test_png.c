/* Loading and saving PNG files. */
#include "support.h"

#include <sys/stat.h>
#include <unistd.h>

static struct image load(const char *path)
{
    struct image image;
    struct error err;
    ck_assert_msg(image_load_png(&test_arena, path, &image, &err), "%s", err.cause);
    return image;
}

static void expect_refusal(const char *path, const char *cause)
{
    struct image image;
    struct error err;
    ck_assert_msg(!image_load_png(&test_arena, path, &image, &err), "%s loaded", path);
    EXPECT_TEXT(err.cause, path);
    EXPECT_TEXT(err.cause, cause);
}

static struct image noise(void)
{
    return random_image(&(struct random){ 1 }, (struct size){ 37, 21 }, ALPHA_OPAQUE);
}

START_TEST(a_saved_image_loads_back_the_same)
{
    const struct image part = image_part(noise(), (struct rect){ 3, 2, 30, 17 });
    const char *path = temp_path("saved.png");
    struct error err;
    ck_assert_msg(image_save_png(part, path, &err), "%s", err.cause);
    expect_image(load(path), part, "round trip");
    ck_assert_uint_eq(image_hash(load(path)), image_hash(part));
}
END_TEST

START_TEST(loading_premultiplies_alpha)
{
    uint32_t straight[] = { 0x00ffffff, 0x80ff6401, 0x01ff8000, 0xff123456 };
    uint32_t premultiplied[] = { 0x00000000, 0x80803201, 0x01010100, 0xff123456 };
    expect_image(load(write_png("alpha.png", (struct image){ straight, 4, 1, 4 })),
                 (struct image){ premultiplied, 4, 1, 4 }, "alpha");
}
END_TEST

START_TEST(a_file_that_is_missing_or_no_png_is_named)
{
    expect_refusal(temp_path("missing.png"), "No such file");
    expect_refusal(write_text("empty.png", ""), "not a readable PNG");
    expect_refusal(write_text("text.png", "These are words, not pixels."), "not a readable PNG");
    expect_refusal(temp_path("."), "not a regular file");
}
END_TEST

START_TEST(a_png_cut_short_is_called_damaged)
{
    const char *path = write_png("cut.png", noise());
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    ck_assert_int_eq(truncate(path, status.st_size / 2), 0);
    expect_refusal(path, "damaged PNG");
}
END_TEST

START_TEST(a_png_past_the_size_limit_is_refused)
{
    const struct image wide = plain_image((struct size){ IMAGE_SIDE_MAX + 1, 1 }, 0);
    expect_refusal(write_png("wide.png", wide), "the image is 16385x1; the limit is");
}
END_TEST

START_TEST(a_failed_save_names_the_file_and_the_cause)
{
    struct error err;
    ck_assert(!image_save_png(noise(), temp_path("nowhere/shot.png"), &err));
    EXPECT_TEXT(err.cause, "nowhere/shot.png: No such file");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("png");
    add_test(suite, a_saved_image_loads_back_the_same);
    add_test(suite, loading_premultiplies_alpha);
    add_test(suite, a_file_that_is_missing_or_no_png_is_named);
    add_test(suite, a_png_cut_short_is_called_damaged);
    add_test(suite, a_png_past_the_size_limit_is_refused);
    add_test(suite, a_failed_save_names_the_file_and_the_cause);
    return suite;
}
