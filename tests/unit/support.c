/* Assertions, test images and temporary files for all suites. */
#include "support.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <png.h>
#include <stdarg.h>
#include <stdlib.h>

struct arena test_arena;

void add_loop_test(Suite *suite, const TTest *test, int count)
{
    TCase *tcase = tcase_create(test->name);
    tcase_add_loop_test(tcase, test, 0, count);
    suite_add_tcase(suite, tcase);
}

void add_test(Suite *suite, const TTest *test)
{
    add_loop_test(suite, test, 1);
}

void expect_rect(struct rect got, struct rect want)
{
    EXPECT(got.x == want.x && got.y == want.y && got.w == want.w && got.h == want.h,
           "got %dx%d at %d,%d, want %dx%d at %d,%d", got.w, got.h, got.x, got.y, want.w, want.h,
           want.x, want.y);
}

static uint32_t random_alpha(struct random *random, enum alpha_kind kind)
{
    static const uint32_t edges[] = { 0, 0, 1, 127, 128, 254, 255, 255 };
    const uint32_t bits = random_next(random);
    if (kind == ALPHA_ANY)
        return bits >> 31 ? edges[bits % COUNT_OF(edges)] : bits & 0xff;
    return kind == ALPHA_OPAQUE || bits >> 31 ? 255 : 0;
}

uint32_t random_pixel(struct random *random, enum alpha_kind kind)
{
    const uint32_t alpha = random_alpha(random, kind), colour = random_next(random);
    uint32_t pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= (colour >> shift & 0xff) * alpha / 255 << shift;
    return pixel;
}

struct image random_image(struct random *random, struct size size, enum alpha_kind kind)
{
    const struct image image = image_create(&test_arena, size);
    for (int i = 0; i < size.w * size.h; i++)
        image.pixels[i] = random_pixel(random, kind);
    return image;
}

struct image plain_image(struct size size, uint32_t colour)
{
    const struct image image = image_create(&test_arena, size);
    naive_fill(image, image_bounds(image), colour);
    return image;
}

struct image copy_of_image(struct image image)
{
    const struct image copy = image_create(&test_arena, (struct size){ image.w, image.h });
    naive_blit(BLIT_COPY, copy, (struct point){ 0, 0 }, image);
    return copy;
}

void naive_fill(struct image dst, struct rect area, uint32_t colour)
{
    for (int y = max_int(area.y, 0); y < min_int(area.y + area.h, dst.h); y++) {
        for (int x = max_int(area.x, 0); x < min_int(area.x + area.w, dst.w); x++)
            *image_at(dst, x, y) = colour;
    }
}

static int naive_channel(enum blit_op op, int under, int over, int alpha)
{
    switch (op) {
    case BLIT_MASK:
        return alpha >= 128 ? over : under;
    case BLIT_BLEND:
        return over + (under * (255 - alpha) + 127) / 255;
    case BLIT_SHADOW:
        return alpha >= 128 ? under / 2 : under;
    case BLIT_GLOW:
        return min_int(255, under + over);
    case BLIT_FLASH:
        return alpha == 255 ? (over + 256) / 2 : under;
    default:
        return over;
    }
}

static uint32_t naive_pixel(enum blit_op op, uint32_t under, uint32_t over)
{
    const int alpha = (int)(over >> 24);
    uint32_t pixel = op == BLIT_SHADOW && alpha >= 128 ? OPAQUE_BLACK : 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int below = (int)(under >> shift & 0xff), above = (int)(over >> shift & 0xff);
        pixel |= (uint32_t)naive_channel(op, below, above, alpha) << shift;
    }
    return pixel;
}

void naive_blit(enum blit_op op, struct image dst, struct point at, struct image src)
{
    for (int y = max_int(at.y, 0); y < min_int(at.y + src.h, dst.h); y++) {
        for (int x = max_int(at.x, 0); x < min_int(at.x + src.w, dst.w); x++) {
            uint32_t *under = image_at(dst, x, y);
            const uint32_t over = *image_at(src, x - at.x, y - at.y);
            *under = op == BLIT_COPY ? over : naive_pixel(op, *under, over);
        }
    }
}

void naive_upscale(struct image dst, struct point at, struct image src, int factor)
{
    for (int y = 0; y < src.h * factor; y++) {
        for (int x = 0; x < src.w * factor; x++)
            *image_at(dst, at.x + x, at.y + y) = *image_at(src, x / factor, y / factor);
    }
}

static bool find_difference(struct image a, struct image b, struct point *at)
{
    EXPECT(a.w == b.w && a.h == b.h, "sizes differ: %dx%d and %dx%d", a.w, a.h, b.w, b.h);
    for (int y = 0; y < a.h; y++) {
        const uint32_t *row_a = image_at(a, 0, y), *row_b = image_at(b, 0, y);
        if (memcmp(row_a, row_b, (size_t)a.w * sizeof *row_a) == 0)
            continue;
        *at = (struct point){ 0, y };
        while (row_a[at->x] == row_b[at->x])
            at->x++;
        return true;
    }
    return false;
}

bool images_match(struct image a, struct image b)
{
    struct point at;
    return !find_difference(a, b, &at);
}

void expect_image(struct image got, struct image want, const char *format, ...)
{
    struct point at;
    if (!find_difference(got, want, &at))
        return;
    char label[256];
    va_list args;
    va_start(args, format);
    vsnprintf(label, sizeof label, format, args);
    va_end(args);
    ck_abort_msg("%s: at %d,%d got %08x, want %08x", label, at.x, at.y, *image_at(got, at.x, at.y),
                 *image_at(want, at.x, at.y));
}

static char temp_folder[PATH_MAX];

void temp_folder_create(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(temp_folder, sizeof temp_folder, "%s/warpway-test-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(temp_folder)) {
        perror(temp_folder);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void temp_folder_remove(void)
{
    enum { OPEN_FOLDER_MAX = 8 };
    nftw(temp_folder, remove_entry, OPEN_FOLDER_MAX, FTW_DEPTH | FTW_PHYS);
}

const char *temp_path(const char *name)
{
    return arena_format(&test_arena, "%s/%s", temp_folder, name);
}

const char *write_bytes(const char *name, const void *bytes, size_t length)
{
    const char *path = temp_path(name);
    FILE *file = fopen(path, "wb");
    EXPECT(file, "cannot create %s: %s", path, strerror(errno));
    const size_t written = fwrite(bytes, 1, length, file);
    const int status = fclose(file);
    EXPECT(status == 0 && written == length, "cannot write %s: %s", path, strerror(errno));
    return path;
}

const char *write_text(const char *name, const char *text)
{
    return write_bytes(name, text, strlen(text));
}

const char *write_png(const char *name, struct image image)
{
    const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    png_image png = { .version = PNG_IMAGE_VERSION,
                      .width = (png_uint_32)image.w,
                      .height = (png_uint_32)image.h,
                      .format = is_little_endian ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB };
    const char *path = temp_path(name);
    const int row_bytes = image.stride * (int)sizeof *image.pixels;
    EXPECT(png_image_write_to_file(&png, path, 0, image.pixels, row_bytes, NULL),
           "cannot write %s: %s", path, png.message);
    return path;
}

const char *repeated(const char *text, int count)
{
    char *all = ARENA_NEW(&test_arena, char, strlen(text) * (size_t)count + 1);
    for (char *end = all; count > 0; count--)
        end = stpcpy(end, text);
    return all;
}
