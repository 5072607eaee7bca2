/* Loads and saves PNG files. Gamma and colour profiles are ignored, as in Tiled. */
#include "image_formats.h"

#include <endian.h>
#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, HEADER_BYTES = 24, BAND_ROWS = 64 };
enum { PIXEL_BYTE_MAX = 10, ROW_SPARE_BYTES = 20000 }; /* Worst-case compressed sizes. */

bool png_measure(FILE *file, struct size *size, struct error *err)
{
    uint8_t header[HEADER_BYTES] = { 0 };
    const size_t length = fread(header, 1, sizeof header, file);
    rewind(file);
    if (png_sig_cmp(header, 0, SIGNATURE_BYTES) != 0)
        return FAIL(err, "not a readable PNG image; if it is in another format, convert it to PNG");
    if (length < sizeof header || memcmp(header + 12, "IHDR", 4) != 0)
        return FAIL(err, "damaged PNG image (it has no header)");
    return image_size_within_limits(png_get_uint_32(header + 16), png_get_uint_32(header + 20),
                                    size, err);
}

static void on_error(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), "damaged PNG image (%s)", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message)
{
    (void)png, (void)message;
}

struct input {
    FILE *file;
    size_t bytes_allowed;
};

static void on_read(png_structp png, png_bytep bytes, size_t count)
{
    struct input *input = png_get_io_ptr(png);
    if (count > input->bytes_allowed)
        png_error(png, "it has more data than pixels");
    input->bytes_allowed -= count;
    if (fread(bytes, 1, count, input->file) != count)
        png_error(png, "it is cut short");
}

static void read_rows(png_structp png, png_infop info, struct image image)
{
    struct input *input = png_get_io_ptr(png);
    /* Skip text and colour profile chunks without inflating them. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (png_get_image_width(png, info) != (png_uint_32)image.w ||
        png_get_image_height(png, info) != (png_uint_32)image.h)
        png_error(png, "it changed while it was read");
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < image.h; y++) {
            /* Limit the input per row: on the last one, libpng would inflate all the rest of a
             * decompression bomb. */
            input->bytes_allowed = ROW_SPARE_BYTES + (size_t)image.w * PIXEL_BYTE_MAX;
            png_read_row(png, (png_bytep)image_at(image, 0, y), NULL);
            if (pass == passes)
                image_premultiply(image_at(image, 0, y), image.w);
        }
    }
    input->bytes_allowed = SIZE_MAX;
    png_read_end(png, NULL);
}

static bool try_reading(png_structp png, png_infop info, FILE *file, const struct image *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, &(struct input){ file, SIZE_MAX }, on_read);
    read_rows(png, info, *image);
    return true;
}

bool png_decode(struct arena *arena, FILE *file, struct size size, struct image *image,
                struct error *err)
{
    *image = image_create(arena, size);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, err, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    const bool decoded = info ? try_reading(png, info, file, image) : FAIL(err, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

bool image_load_png(struct arena *arena, const char *path, struct image *image, struct error *err)
{
    FILE *file = file_open_regular(path, err);
    if (!file)
        return false;
    struct size size;
    const bool decoded = png_measure(file, &size, err) && png_decode(arena, file, size, image, err);
    fclose(file);
    if (!decoded)
        error_prefix(err, "%s", path);
    return decoded;
}

static void write_rows(png_structp png, png_infop info, const struct band_painter *painter,
                       struct image band)
{
    const struct size size = painter->size;
    png_set_IHDR(png, info, (png_uint_32)size.w, (png_uint_32)size.h, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Filters suit photographs, and hide the repeats in tiles. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_BEFORE);
    for (int top = 0; top < size.h; top += band.h) {
        band.h = min_int(band.h, size.h - top);
        painter->paint(painter->user, band, top);
        for (int i = 0; i < band.w * band.h; i++)
            band.pixels[i] = htobe32(band.pixels[i]);
        for (int y = 0; y < band.h; y++)
            png_write_row(png, (png_bytep)image_at(band, 0, y));
    }
    png_write_end(png, NULL);
}

static bool try_writing(png_structp png, png_infop info, FILE *file,
                        const struct band_painter *painter, const struct image *band)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, file);
    write_rows(png, info, painter, *band);
    return true;
}

bool png_save_bands(const struct band_painter *painter, const char *path, struct error *err)
{
    struct output output;
    if (!output_open(&output, path, err))
        return false;
    struct arena scratch = { 0 };
    const struct image band = image_create(&scratch, (struct size){ painter->size.w, BAND_ROWS });
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, err, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    const bool written = info && try_writing(png, info, output.file, painter, &band);
    png_destroy_write_struct(&png, &info);
    arena_free(&scratch);
    if (written)
        return output_commit(&output, err);
    error_set(err, "cannot write %s: %s", path, strerror(errno));
    output_discard(&output);
    return false;
}

static void copy_band(void *user, struct image band, int top)
{
    const struct image *image = user;
    for (int y = 0; y < band.h; y++)
        memcpy(image_at(band, 0, y), image_at(*image, 0, top + y),
               (size_t)band.w * sizeof *band.pixels);
}

bool image_save_png(struct image image, const char *path, struct error *err)
{
    return png_save_bands(&(struct band_painter){ { image.w, image.h }, copy_band, &image }, path,
                          err);
}
