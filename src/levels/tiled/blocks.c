/* Builds terrain blocks from tiles and images: scaled, flipped, tinted and animated. */
#include "blocks.h"
#include "warpway/levels/validate.h"

#include "properties.h"

#include <math.h>
#include <string.h>

enum { BLOCK_PIXEL_MAX = 1 << 26, DURATION_MAX = INT32_MAX, OLD_DELAY_MILLISECONDS = 10 };

static bool new_image(struct block_builder *builder, struct size size, struct image *image,
                      struct error *err)
{
    *image = (struct image){ LOADER_NEW(builder->loader, uint32_t, size.w * size.h, err), size.w,
                             size.h, size.w };
    return image->pixels;
}

/* The size at which the picture is drawn in the box. */
static struct size fitted_size(const struct tileset *set, struct image picture, struct size box)
{
    if (!set->keeps_aspect)
        return box;
    if (box.w * picture.h <= box.h * picture.w)
        return (struct size){ box.w, max_int(1, (box.w * picture.h + picture.w / 2) / picture.w) };
    return (struct size){ max_int(1, (box.h * picture.w + picture.h / 2) / picture.h), box.h };
}

static bool fit(struct block_builder *builder, const struct tileset *set, struct size box,
                struct image *image, struct error *err)
{
    const struct image from = *image;
    if (from.w == box.w && from.h == box.h)
        return true;
    if (!new_image(builder, box, image, err))
        return false;
    const struct size size = fitted_size(set, from, box);
    const struct image to = image_part(
        *image,
        rect_at((struct point){ (box.w - size.w + 1) / 2, (box.h - size.h + 1) / 2 }, size));
    for (int y = 0; y < to.h; y++) {
        for (int x = 0; x < to.w; x++)
            *image_at(to, x, y) = *image_at(from, (2 * x + 1) * from.w / (2 * to.w),
                                            (2 * y + 1) * from.h / (2 * to.h));
    }
    return true;
}

static bool flip(struct block_builder *builder, uint32_t gid, struct image *image,
                 struct error *err)
{
    const struct image from = *image;
    if (!(gid & GID_FLIPS))
        return true;
    if (!new_image(builder,
                   gid & GID_TRANSPOSE ? (struct size){ from.h, from.w }
                                       : (struct size){ from.w, from.h },
                   image, err))
        return false;
    const struct image to = *image;
    for (int y = 0; y < to.h; y++) {
        for (int x = 0; x < to.w; x++) {
            const int u = gid & GID_FLIP_X ? to.w - 1 - x : x,
                      v = gid & GID_FLIP_Y ? to.h - 1 - y : y;
            *image_at(to, x, y) =
                gid & GID_TRANSPOSE ? *image_at(from, v, u) : *image_at(from, u, v);
        }
    }
    return true;
}

static uint32_t multiply_255(uint32_t a, uint32_t b)
{
    return (a * b + 127) / 255;
}

/* Rounds after each step, as Tiled does. */
static uint32_t shaded(uint32_t pixel, struct shading shading)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t tinted =
            multiply_255(pixel >> shift & 0xff, (shading.tint | OPAQUE_BLACK) >> shift & 0xff);
        result |= multiply_255(multiply_255(tinted, shading.tint >> 24), shading.opacity) << shift;
    }
    return result;
}

static bool shade(struct block_builder *builder, struct shading shading, struct image *image,
                  struct error *err)
{
    const struct image from = *image;
    if (shading.tint == UINT32_MAX && shading.opacity == 255)
        return true;
    if (!new_image(builder, (struct size){ from.w, from.h }, image, err))
        return false;
    uint32_t last = 0, last_shaded = 0;
    for (int y = 0; y < from.h; y++) {
        for (int x = 0; x < from.w; x++) {
            if (*image_at(from, x, y) != last) {
                last = *image_at(from, x, y);
                last_shaded = shaded(last, shading);
            }
            *image_at(*image, x, y) = last_shaded;
        }
    }
    return true;
}

static void *grow_array(struct block_builder *builder, const void *items, size_t size)
{
    void *larger = arena_alloc(builder->loader->scratch, (size_t)builder->capacity, size);
    return items ? memcpy(larger, items, (size_t)builder->count * size) : larger;
}

/* The new block's index is count - 1. */
static bool add_block(struct block_builder *builder, struct image image, struct shading shading,
                      struct error *err)
{
    builder->pixel_count += (int64_t)image.w * image.h;
    builder->is_full =
        builder->count == TERRAIN_BLOCK_MAX || builder->pixel_count > BLOCK_PIXEL_MAX;
    if (builder->is_full)
        return FAIL(err, "the limit is %d different tiles, or %d pixels of them", TERRAIN_BLOCK_MAX,
                    BLOCK_PIXEL_MAX);
    if (!shade(builder, shading, &image, err))
        return false;
    if (builder->count == builder->capacity) {
        builder->capacity = max_int(256, 2 * builder->capacity);
        builder->images = grow_array(builder, builder->images, sizeof *builder->images);
        builder->traits = grow_array(builder, builder->traits, sizeof *builder->traits);
        builder->footprints = grow_array(builder, builder->footprints, sizeof(struct footprint *));
    }
    builder->images[builder->count++] = image;
    return true;
}

/* How a tile is drawn. Its frames are drawn likewise, whatever their own size. */
struct tile_style {
    struct tileset *set;
    struct size box;
    uint32_t gid;
    struct shading shading;
};

static bool drawn_picture(struct block_builder *builder, const struct tile_style *tile_style,
                          struct image *image, struct error *err)
{
    return fit(builder, tile_style->set, tile_style->box, image, err) &&
           flip(builder, tile_style->gid, image, err);
}

static bool add_frame(struct block_builder *builder, const struct tile_style *tile_style, int id,
                      struct block_frame *frame, struct error *err)
{
    struct tile tile;
    struct image image;
    frame->block = builder->count;
    return tileset_find(tile_style->set, 0, id, &tile, err) &&
           tile_picture(builder->loader, tile, &image, err) &&
           drawn_picture(builder, tile_style, &image, err) &&
           add_block(builder, image, tile_style->shading, err);
}

static bool read_frames(struct block_builder *builder, const struct tile_style *tile_style,
                        const struct node *animation, struct block_traits *traits,
                        struct error *err)
{
    int count = 0;
    for (const struct node *node = animation->first_child; node; node = node->next)
        count++;
    struct block_frame *frames = LOADER_NEW(builder->loader, struct block_frame, count, err);
    traits->frames = frames;
    for (const struct node *node = animation->first_child; frames && node; node = node->next) {
        if (!node_is(node, "frame"))
            continue;
        struct block_frame *frame = &frames[traits->frame_count++];
        int id = 0;
        if (!node_int(node, "tileid", 0, GID_NUMBER, &id, err) ||
            !node_int(node, "duration", 0, DURATION_MAX, &frame->milliseconds, err))
            return false;
        if (!add_frame(builder, tile_style, id, frame, err))
            return fail_at(node, err);
    }
    return frames;
}

static bool old_frame_value(const struct property *properties, const char *kind, int index,
                            int *value)
{
    char name[48];
    snprintf(name, sizeof name, "animation-%s%d", kind, index);
    return parse_int(property_text(properties, name, ""), 0, DURATION_MAX / OLD_DELAY_MILLISECONDS,
                     value);
}

/* Before Tiled had animations, people wrote them as properties, and Tiled still plays those. */
static bool read_old_frames(struct block_builder *builder, const struct tile_style *tile_style,
                            const struct property *properties, struct block_traits *traits,
                            struct error *err)
{
    enum { OLD_FRAME_MAX = 256 };
    struct block_frame *frames = NULL;
    int id = 0, delay = 0;
    while (traits->frame_count < OLD_FRAME_MAX &&
           old_frame_value(properties, "frame", traits->frame_count, &id) &&
           old_frame_value(properties, "delay", traits->frame_count, &delay)) {
        if (!frames)
            traits->frames = frames =
                LOADER_NEW(builder->loader, struct block_frame, OLD_FRAME_MAX, err);
        if (!frames || !add_frame(builder, tile_style, id, &frames[traits->frame_count], err))
            return false;
        frames[traits->frame_count++].milliseconds = delay * OLD_DELAY_MILLISECONDS;
    }
    return true;
}

static void note_ignored(struct block_builder *builder, const struct node *tile,
                         const struct property *property)
{
    static const char *const names[] = { "surface", NULL };
    if (*node_text(tile, "type", "") || *node_text(tile, "class", ""))
        loader_note(builder->loader, tile->path, tile->line,
                    "a tile's class is ignored on a tile layer; only objects have classes");
    for (; property; property = property->next) {
        if (!name_is(property->name, "surface") &&
            strncasecmp(property->name, "animation-", strlen("animation-")) != 0)
            loader_note(builder->loader, tile->path, property->line,
                        "a tile's property '%.60s' is ignored%s", property->name,
                        name_nearest(property->name, names) ? "; did you mean 'surface'?" : "");
    }
}

static bool read_surface(struct block_builder *builder, const struct node *node,
                         const struct property *properties, struct image image,
                         struct footprint **footprint, struct error *err)
{
    const struct property *surface = property_find(properties, "surface");
    if (!builder->ground || !surface || !*surface->value)
        return true;
    *footprint = LOADER_NEW_TEMP(builder->loader, struct footprint, 1, err);
    if (!*footprint)
        return false;
    (*footprint)->image = image;
    return ground_add_surface(builder->ground,
                              (struct ground_surface){ surface->value, node->path, surface->line },
                              &(*footprint)->surface, err);
}

static bool read_tile_element(struct block_builder *builder, const struct tile_style *tile_style,
                              const struct node *node, struct image image,
                              struct block_traits *traits, struct footprint **footprint,
                              struct error *err)
{
    const struct node *animation = node_child(node, "animation");
    const struct property *properties = NULL;
    if (!node_charge_reread(builder->loader, node, err) ||
        !properties_add(builder->loader, &builder->loader->work, node, 0, &properties, err))
        return false;
    note_ignored(builder, node, properties);
    return read_surface(builder, node, properties, image, footprint, err) &&
           (animation ? read_frames(builder, tile_style, animation, traits, err)
                      : read_old_frames(builder, tile_style, properties, traits, err));
}

/* A tile is anchored at its cell's bottom left corner. The tileset's offset scales with the
 * tile. */
static struct point offset_of(const struct block_builder *builder,
                              const struct tile_style *tile_style, struct image picture)
{
    const struct size drawn = fitted_size(tile_style->set, picture, tile_style->box);
    const int height = tile_style->gid & GID_TRANSPOSE ? tile_style->box.w : tile_style->box.h;
    return (
        struct point){ (int)floor((double)tile_style->set->offset.x * drawn.w / picture.w + 0.5),
                       (int)floor((double)tile_style->set->offset.y * drawn.h / picture.h + 0.5) +
                           builder->grid_tile.h - height };
}

bool block_of_gid(struct block_builder *builder, uint32_t gid, struct shading shading,
                  uint16_t *cell, struct error *err)
{
    struct tile tile;
    struct image image;
    if (!tilesets_find(builder->loader, builder->tilesets, gid, &tile, err) ||
        !tile_picture(builder->loader, tile, &image, err))
        return false;
    /* Tiled gives a collection's tile with no picture the size of a cell. */
    const bool fills_cell = tile.set->fits_grid || (!tile.set->image && tile_is_only_frames(tile));
    const struct tile_style tile_style = {
        tile.set, fills_cell ? builder->grid_tile : (struct size){ image.w, image.h }, gid, shading
    };
    struct block_traits traits = { .offset = offset_of(builder, &tile_style, image) };
    struct footprint *footprint = NULL;
    if (!drawn_picture(builder, &tile_style, &image, err) ||
        (tile.node &&
         !read_tile_element(builder, &tile_style, tile.node, image, &traits, &footprint, err)) ||
        !add_block(builder, image, shading, err))
        return false;
    builder->traits[builder->count - 1] = traits;
    builder->footprints[builder->count - 1] = footprint;
    *cell = (uint16_t)builder->count;
    return true;
}

bool block_of_image(struct block_builder *builder, struct image image, struct size repeats,
                    struct shading shading, uint16_t *cell, struct error *err)
{
    struct image whole = image;
    if (repeats.w > 1 || repeats.h > 1) {
        if (!new_image(builder, (struct size){ image.w * repeats.w, image.h * repeats.h }, &whole,
                       err))
            return false;
        for (int y = 0; y < whole.h; y++) {
            for (int x = 0; x < whole.w; x += image.w)
                memcpy(image_at(whole, x, y), image_at(image, 0, y % image.h),
                       (size_t)image.w * sizeof *image.pixels);
        }
    }
    if (!add_block(builder, whole, shading, err))
        return false;
    *cell = (uint16_t)builder->count;
    return true;
}
