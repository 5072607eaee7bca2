#include "warpway/blit.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define WORD_FORMAT PNG_FORMAT_BGRA
#else
#define WORD_FORMAT PNG_FORMAT_ARGB
#endif

static uint32_t premultiplied(uint32_t pixel)
{
    const uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return alpha ? pixel : 0;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

static bool decode(struct arena *arena, FILE *file, png_image *png, struct image *image,
                   struct error *err)
{
    if (!png_image_begin_read_from_stdio(png, file))
        return FAIL(err, "not a readable PNG image (%s)", png->message);
    if (png->width > IMAGE_SIDE_MAX || png->height > IMAGE_SIDE_MAX ||
        png->width * png->height > IMAGE_PIXEL_MAX)
        return FAIL(err, "the image is %ux%u; the limit is %d pixels a side and %d in all",
                    png->width, png->height, IMAGE_SIDE_MAX, IMAGE_PIXEL_MAX);
    png->format = WORD_FORMAT;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    *image = image_create(arena, (struct size){ (int)png->width, (int)png->height });
    if (!png_image_finish_read(png, NULL, image->pixels, 0, NULL))
        return FAIL(err, "damaged PNG image (%s)", png->message);
    for (int i = 0; i < image->w * image->h; i++)
        image->pixels[i] = premultiplied(image->pixels[i]);
    return true;
}

bool image_load_png(struct arena *arena, const char *path, struct image *image, struct error *err)
{
    FILE *file = file_open_regular(path, err);
    if (!file)
        return false;
    png_image png = { .version = PNG_IMAGE_VERSION };
    const bool decoded = decode(arena, file, &png, image, err);
    png_image_free(&png);
    fclose(file);
    if (!decoded)
        error_prefix(err, "%s", path);
    return decoded;
}

bool image_save_png(struct image image, const char *path, struct error *err)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        return FAIL(err, "cannot write %s: %s", path, strerror(errno));

    struct arena scratch = { 0 };
    uint8_t *const bytes = arena_alloc(&scratch, (size_t)image.w * (size_t)image.h, 3);
    uint8_t *next = bytes;
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++) {
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(*image_at(image, x, y) >> shift);
        }
    }
    png_image png = { .version = PNG_IMAGE_VERSION,
                      .width = (png_uint_32)image.w,
                      .height = (png_uint_32)image.h,
                      .format = PNG_FORMAT_RGB };
    const bool written = png_image_write_to_stdio(&png, file, 0, bytes, 0, NULL);
    arena_free(&scratch);
    if (fclose(file) != 0 || !written)
        return FAIL(err, "cannot write %s: %s", path, strerror(errno));
    return true;
}
