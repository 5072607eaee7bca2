/* Decodes BMP, JPEG and GIF images with stb_image, built in with only those and a memory limit. */
#include "image_formats.h"

#include <stdlib.h>
#include <string.h>

enum { WORKSPACE_BYTES = 256 * 1024 }; /* For its tables and row buffers. */

static _Thread_local size_t bytes_allowed;

/* Zeroed, since a damaged file can make it use tables and pixels that it never filled in. */
static void *allocate(size_t bytes)
{
    if (bytes > bytes_allowed)
        return NULL;
    bytes_allowed -= bytes;
    return calloc(1, bytes);
}

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD                     /* So that every machine gets the same pixels. */
#define STBI_ASSERT(condition) ((void)0) /* Damaged files trip these. */
#define STBI_MALLOC allocate
#define STBI_REALLOC realloc /* Only for animations, which are not read. */
#define STBI_FREE free
#include <stb/stb_image.h>

struct input {
    FILE *file;
    const stbi__gif *gif; /* The decoder's state, while a GIF is decoded. */
    bool is_cut_short;
};

static int on_read(void *user, char *bytes, int count)
{
    struct input *input = user;
    /* It would go on to unpack all the rest of a decompression bomb. */
    if (input->gif && input->gif->color_table && input->gif->cur_y >= input->gif->max_y)
        return 0;
    const size_t length = fread(bytes, 1, (size_t)count, input->file);
    input->is_cut_short |= length == 0;
    return (int)length;
}

static void on_skip(void *user, int count)
{
    struct input *input = user;
    input->is_cut_short |= fseek(input->file, count, SEEK_CUR) != 0;
}

static int is_at_end(void *user)
{
    const struct input *input = user;
    return input->is_cut_short || feof(input->file);
}

static bool is_damaged(enum image_format format, const char *cause, struct error *err)
{
    return FAIL(err, "damaged %s image (%s)", image_format_name(format), cause);
}

/* The sizes of the headers, and the kinds of compression. */
enum { BMP_OS2 = 12, BMP_PLAIN = 40, BMP_ADOBE = 56, BMP_RLE8 = 1, BMP_RLE4 = 2, BMP_MASKS = 3 };

struct bmp_header {
    int size, compression;
};

static struct bmp_header read_bmp_header(FILE *file)
{
    enum { SIZE_AT = 14, COMPRESSION_AT = 30 };
    uint8_t bytes[COMPRESSION_AT + 1];
    const bool is_whole = fread(bytes, sizeof bytes, 1, file) == 1;
    rewind(file);
    return is_whole ? (struct bmp_header){ bytes[SIZE_AT], bytes[COMPRESSION_AT] }
                    : (struct bmp_header){ 0 };
}

/* stb_image would call these damaged, or lose some of their colours. */
static bool check_bmp_kind(struct bmp_header header, struct error *err)
{
    const char *kind = NULL;
    if (header.size == BMP_OS2)
        kind = "an OS/2 header";
    else if (header.compression == BMP_RLE8 || header.compression == BMP_RLE4)
        kind = "run-length encoding";
    else if (header.size == BMP_ADOBE && header.compression == BMP_MASKS)
        kind = "a 56-byte header";
    return !kind || FAIL(err, "BMP images with %s are not supported; convert it to PNG", kind);
}

bool stb_measure(enum image_format format, FILE *file, struct size *size, struct error *err)
{
    if (format == IMAGE_JPEG && !jpeg_check_segments(file, err))
        return false;
    if (format == IMAGE_BMP && !check_bmp_kind(read_bmp_header(file), err))
        return false;
    int width = 0, height = 0;
    bytes_allowed = WORKSPACE_BYTES;
    const bool has_header =
        stbi_info_from_callbacks(&(stbi_io_callbacks){ on_read, on_skip, is_at_end },
                                 &(struct input){ .file = file }, &width, &height, NULL);
    rewind(file);
    if (!has_header || width <= 0 || height == 0)
        return is_damaged(format, "its header is bad, or of a rare kind", err);
    /* A BMP's height is negative if its top row comes first. */
    return image_size_within_limits(width, llabs(height), size, err);
}

/* What stbi_load_from_callbacks does for a GIF, but with the decoder's state in view. */
static uint8_t *load_first_frame(struct input *input, struct size *size)
{
    stbi__gif gif = { 0 };
    stbi__context context;
    int channels = 0;
    input->gif = &gif;
    stbi__start_callbacks(&context, &(stbi_io_callbacks){ on_read, on_skip, is_at_end }, input);
    const uint8_t *frame = stbi__gif_load_next(&context, &gif, &channels, STBI_rgb_alpha, NULL);
    input->gif = NULL;
    *size = (struct size){ gif.w, gif.h };
    free(gif.history);
    free(gif.background);
    if (frame == gif.out)
        return gif.out;
    free(gif.out);
    return NULL;
}

static uint8_t *load(enum image_format format, struct input *input, struct size *size)
{
    if (format == IMAGE_GIF)
        return load_first_frame(input, size);
    return stbi_load_from_callbacks(&(stbi_io_callbacks){ on_read, on_skip, is_at_end }, input,
                                    &size->w, &size->h, NULL, STBI_rgb_alpha);
}

static bool lacks_memory(enum image_format format, struct error *err)
{
    return FAIL(err, "decoding this %s image would go past the limit on memory; convert it to PNG",
                image_format_name(format));
}

static bool explain_failure(enum image_format format, struct error *err)
{
    const char *reason = stbi_failure_reason();
    if (reason && strcmp(reason, "outofmem") == 0)
        return lacks_memory(format, err);
    return is_damaged(format, reason && *reason ? reason : "it has no picture", err);
}

static struct image to_image(struct arena *arena, const uint8_t *rgba, struct size size,
                             bool is_opaque)
{
    const struct image image = image_create(arena, size);
    uint8_t *bytes = memcpy(image.pixels, rgba, (size_t)(size.w * size.h) * sizeof *image.pixels);
    for (int i = 0; is_opaque && i < size.w * size.h; i++)
        bytes[4 * i + 3] = UINT8_MAX;
    image_premultiply(image.pixels, size.w * size.h);
    return image;
}

bool stb_decode(enum image_format format, struct arena *arena, FILE *file, struct size size,
                size_t spare_bytes, struct image *image, struct error *err)
{
    /* The image is allocated last, when all that is left of the decoder's memory is a copy. */
    const size_t image_bytes = (size_t)(size.w * size.h) * sizeof(uint32_t);
    if (image_bytes > spare_bytes)
        return lacks_memory(format, err);
    bytes_allowed = spare_bytes + image_bytes + WORKSPACE_BYTES;
    /* As in Tiled, a plain BMP's fourth byte is not alpha. */
    const bool is_opaque = format == IMAGE_BMP && read_bmp_header(file).size == BMP_PLAIN;
    struct input input = { .file = file };
    struct size found = { 0 };
    uint8_t *rgba = load(format, &input, &found);
    const bool is_whole = rgba && !input.is_cut_short && sizes_match(found, size);
    if (is_whole)
        *image = to_image(arena, rgba, size, is_opaque);
    else if (input.is_cut_short)
        is_damaged(format, "it is cut short", err);
    else if (rgba)
        is_damaged(format, "it changed while it was read", err);
    else
        explain_failure(format, err);
    free(rgba);
    return is_whole;
}
