/* Loads Tiled's <image> elements: image files, or their data embedded in base64. */
#include "tileset.h"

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

/* Closes the file. The error has no file and line. */
static bool decode(struct loader *loader, FILE *file, uint32_t key, struct image *image,
                   struct error *err)
{
    struct size size;
    bool decoded =
        image_file_measure(file, &size, err) &&
        loader_charge(loader, (uint64_t)size.w * (uint64_t)size.h * sizeof(uint32_t), err);
    if (decoded &&
        !image_file_decode(loader->scratch, file, size, loader_bytes_left(loader), image, err)) {
        decoded = false;
        *image = (struct image){ 0 };
        loader->is_over_limit = ++loader->damaged_image_count == DAMAGED_IMAGE_MAX;
    }
    fclose(file);
    for (int i = 0; decoded && key && i < image->w * image->h; i++) {
        if (image->pixels[i] == key)
            image->pixels[i] = 0;
    }
    return decoded;
}

static bool read_embedded(struct loader *loader, const struct node *data, uint32_t key,
                          struct image *image, struct error *err)
{
    size_t length = strlen(data->text);
    char *const bytes = LOADER_NEW_TEMP(loader, char, length + 1, err);
    if (!bytes)
        return fail_at(data, err);
    if (!base64_decode(data, memcpy(bytes, data->text, length + 1), &length, err))
        return false;
    FILE *file = fmemopen(bytes, length, "rb");
    if (!file)
        return FAIL_AT(data, err, "the embedded image is empty");
    return decode(loader, file, key, image, err) || fail_at(data, err);
}

static bool read_file(struct loader *loader, struct source *source, uint32_t key, struct error *err)
{
    FILE *file = file_open_regular(source->path, err);
    if (!file)
        return false;
    source->colour_key = key;
    if (decode(loader, file, key, &source->image, err))
        return true;
    error_prefix(err, "%s", source->path);
    return false;
}

bool image_read(struct loader *loader, const struct node *node, struct image *image,
                struct error *err)
{
    uint32_t key = 0;
    /* Tiled gives the images of a collection no colour key. */
    if (!node_is(node->parent, "tile") && !node_colour(node, "trans", &key, err))
        return false;
    if (!has_source(node))
        return read_embedded(loader, node_child(node, "data"), key, image, err);
    struct source *source = node_source(loader, node, "source", err);
    if (!source)
        return false;
    if ((!source->image.pixels || source->colour_key != key) &&
        !read_file(loader, source, key, err))
        return fail_at(node, err);
    *image = source->image;
    return true;
}

bool image_check_exists(struct loader *loader, const struct node *node, struct error *err)
{
    if (!node || !has_source(node))
        return true;
    struct source *source = node_source(loader, node, "source", err);
    if (!source || source->exists)
        return source;
    FILE *file = file_open_regular(source->path, err);
    if (!file)
        return fail_at(node, err);
    fclose(file);
    source->exists = true;
    return true;
}
