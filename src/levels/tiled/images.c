/* Measures and loads Tiled's <image> elements: image files, or their data embedded in base64. */
#include "images.h"

#include "encodings.h"

#include <string.h>

enum { DAMAGED_IMAGE_MAX = 3 }; /* Each is slow to detect, so loading stops after this many. */

static bool has_source(const struct node *node)
{
    return *node_text(node, "source", "");
}

bool image_is_given(const struct node *node)
{
    return node && (has_source(node) || node_child(node, "data"));
}

/* The error has no file and line. */
static bool decode(struct loader *loader, FILE *file, struct size size, uint32_t key,
                   struct image *image, struct error *err)
{
    if (!loader_charge(loader, (uint64_t)size.w * (uint64_t)size.h * sizeof(uint32_t), err))
        return false;
    if (!image_file_decode(loader->scratch, file, size, loader_bytes_left(loader), image, err)) {
        *image = (struct image){ 0 };
        loader->is_over_limit = ++loader->damaged_image_count == DAMAGED_IMAGE_MAX;
        return false;
    }
    for (int i = 0; key && i < image->w * image->h; i++) {
        if (image->pixels[i] == key)
            image->pixels[i] = 0;
    }
    return true;
}

static FILE *open_embedded(struct loader *loader, const struct node *data, struct buffer *bytes,
                           struct error *err)
{
    size_t length = 0;
    if (!buffer_append(loader, bytes, data->text, strlen(data->text), err)) {
        fail_at(data, err);
        return NULL;
    }
    if (!base64_decode(data, bytes->bytes, &length, err))
        return NULL;
    FILE *file = fmemopen(bytes->bytes, length, "rb");
    if (!file)
        FAIL_AT(data, err, "the embedded image is empty");
    return file;
}

/* With no image, it only measures. */
static bool read_embedded(struct loader *loader, const struct node *node, uint32_t key,
                          struct size *size, struct image *image, struct error *err)
{
    const struct node *data = node_child(node, "data");
    struct buffer bytes = { 0 };
    FILE *file = open_embedded(loader, data, &bytes, err);
    const bool is_read = file && ((image_file_measure(file, size, err) &&
                                   (!image || decode(loader, file, *size, key, image, err))) ||
                                  fail_at(data, err));
    if (file)
        fclose(file);
    buffer_free(loader, &bytes);
    return is_read;
}

/* With no image, it only measures. */
static bool read_file(struct loader *loader, struct source *source, struct image *image,
                      struct error *err)
{
    FILE *file = file_open_regular(source->path, err);
    if (!file)
        return false;
    const bool is_read =
        image ? decode(loader, file, source->image_size, source->colour_key, image, err)
              : image_file_measure(file, &source->image_size, err);
    fclose(file);
    if (!is_read)
        error_prefix(err, "%s", source->path);
    return is_read;
}

/* A file is measured once, so that the answer holds even if it is being saved meanwhile. */
static struct source *measured_source(struct loader *loader, const struct node *node,
                                      struct error *err)
{
    struct source *source = node_source(loader, node, "source", err);
    if (!source)
        return NULL;
    if (!source->is_measured && !read_file(loader, source, NULL, err))
        source->image_fault = arena_format(&loader->work, "%s", err->cause);
    source->is_measured = true;
    if (!source->image_fault)
        return source;
    FAIL_AT(node, err, "%s", source->image_fault);
    return NULL;
}

bool image_measure(struct loader *loader, const struct node *node, struct size *size,
                   struct error *err)
{
    if (!has_source(node))
        return read_embedded(loader, node, 0, size, NULL, err);
    const struct source *source = measured_source(loader, node, err);
    if (source)
        *size = source->image_size;
    return source;
}

bool image_read(struct loader *loader, const struct node *node, struct image *image,
                struct error *err)
{
    uint32_t key = 0;
    /* Tiled gives the images of a collection no colour key. */
    if (!node_is(node->parent, "tile") && !node_colour(node, "trans", &key, err))
        return false;
    if (!has_source(node))
        return read_embedded(loader, node, key, &(struct size){ 0 }, image, err);
    struct source *source = measured_source(loader, node, err);
    if (!source)
        return false;
    const bool is_loaded = source->image.pixels && source->colour_key == key;
    source->colour_key = key;
    if (!is_loaded)
        source->image = (struct image){ 0 };
    if (!is_loaded && !read_file(loader, source, &source->image, err))
        return fail_at(node, err);
    *image = source->image;
    return true;
}
