/* Tells an image file's format by its first bytes, and holds every format to the same limits. */
#include "image_formats.h"

#include <endian.h>
#include <string.h>

enum { SIGNATURE_BYTE_MAX = 4 };

static const struct {
    const char *signature, *name;
} formats[] = {
    [IMAGE_PNG] = { "\x89PNG", "PNG" },
    [IMAGE_BMP] = { "BM", "BMP" },
    [IMAGE_JPEG] = { "\xff\xd8\xff", "JPEG" },
    [IMAGE_GIF] = { "GIF8", "GIF" },
    /* The rest are only named. */
    { "RIFF", "WebP" },
    { "II*", "TIFF" },
    { "MM", "TIFF" },
    { "DDS ", "DDS" },
    { "8BPS", "Photoshop" },
    { "<svg", "SVG" },
};

const char *image_format_name(enum image_format format)
{
    return formats[format].name;
}

static bool find_format(FILE *file, enum image_format *format, struct error *err)
{
    char start[SIGNATURE_BYTE_MAX];
    const size_t length = fread(start, 1, sizeof start, file);
    rewind(file);
    for (int i = 0; length == sizeof start && i < COUNT_OF(formats); i++) {
        if (memcmp(start, formats[i].signature, strlen(formats[i].signature)) != 0)
            continue;
        if (i > IMAGE_GIF)
            return FAIL(err, "%s images are not supported; convert it to PNG", formats[i].name);
        *format = (enum image_format)i;
        return true;
    }
    return FAIL(err, "not a readable PNG, BMP, JPEG or GIF image; if it is in another format, "
                     "convert it to PNG");
}

bool image_size_within_limits(int64_t width, int64_t height, struct size *size, struct error *err)
{
    if (width > IMAGE_SIDE_MAX || height > IMAGE_SIDE_MAX || width * height > IMAGE_PIXEL_MAX)
        return FAIL(err, "the image is %lldx%lld; the limit is %d pixels a side and %d in all",
                    (long long)width, (long long)height, IMAGE_SIDE_MAX, IMAGE_PIXEL_MAX);
    *size = (struct size){ (int)width, (int)height };
    return true;
}

/* Most of a sheet is transparent, so that case is tested first. */
void image_premultiply(uint32_t *pixels, int count)
{
    for (int i = 0; i < count; i++) {
        if (pixels[i] == 0)
            continue;
        const uint32_t rgba = be32toh(pixels[i]), alpha = rgba & 0xff;
        uint32_t pixel = rgba >> 8 | rgba << 24;
        if (alpha != 255) {
            pixel = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8)
                pixel |= ((rgba >> (shift + 8) & 0xff) * alpha + 127) / 255 << shift;
        }
        pixels[i] = pixel;
    }
}

bool image_file_measure(FILE *file, struct size *size, struct error *err)
{
    enum image_format format;
    return find_format(file, &format, err) &&
           (format == IMAGE_PNG ? png_measure(file, size, err)
                                : stb_measure(format, file, size, err));
}

bool image_file_decode(struct arena *arena, FILE *file, struct size size, size_t spare_bytes,
                       struct image *image, struct error *err)
{
    enum image_format format;
    return find_format(file, &format, err) &&
           (format == IMAGE_PNG ? png_decode(arena, file, size, image, err)
                                : stb_decode(format, arena, file, size, spare_bytes, image, err));
}
