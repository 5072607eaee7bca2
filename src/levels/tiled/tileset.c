/* Reads one tileset, and looks up its tiles and their pictures. */
#include "tileset.h"

#include <stdlib.h>

struct tile_element {
    int id;
    const struct node *node;
    /* The rest are for a collection. */
    const struct node *image; /* Or NULL. */
    struct rect part;         /* Of that image, once it is measured. */
    struct image picture;     /* Once it is drawn. */
};

static uint32_t blank_pixel;
static const struct image blank = { &blank_pixel, 1, 1, 1 }; /* In place of a faulty picture. */

static int compare_ids(const void *a, const void *b)
{
    return ((const struct tile_element *)a)->id - ((const struct tile_element *)b)->id;
}

/* Records err. Returns the set, or NULL if loading must stop. */
static struct tileset *mark_faulty(struct loader *loader, struct tileset *set, struct error *err)
{
    set->is_faulty = true;
    return loader_recover(loader, err) ? set : NULL;
}

static bool read_tile_elements(struct loader *loader, struct tileset *set, struct error *err)
{
    set->elements =
        LOADER_NEW_TEMP(loader, struct tile_element, node_count_children(set->node, "tile"), err);
    if (!set->elements) {
        fail_at(set->node, err);
        return mark_faulty(loader, set, err);
    }
    for (const struct node *node = set->node->first_child; node; node = node->next) {
        if (!node_is(node, "tile"))
            continue;
        struct tile_element *tile = &set->elements[set->element_count++];
        const struct node *image = node_child(node, "image");
        tile->node = node;
        tile->image = !set->image && image_is_given(image) ? image : NULL;
        if (!node_int(node, "id", 0, GID_NUMBER, &tile->id, err) && !mark_faulty(loader, set, err))
            return false;
    }
    qsort(set->elements, (size_t)set->element_count, sizeof *set->elements, compare_ids);
    return true;
}

/* The file's own counts may be stale or missing, so the image decides. */
static void count_tiles(struct loader *loader, struct tileset *set)
{
    struct size size;
    struct error ignored; /* It comes again if a tile is drawn. */
    set->is_measured = image_measure(loader, set->image, &size, &ignored);
    if (!set->is_measured)
        return;
    const int slack = set->spacing - set->margin;
    set->sheet = (struct image){ .w = size.w, .h = size.h };
    set->columns = max_int(0, size.w + slack) / (set->tile.w + set->spacing);
    set->tile_count = set->columns * (max_int(0, size.h + slack) / (set->tile.h + set->spacing));
}

static bool read_sheet(struct loader *loader, struct tileset *set, struct error *err)
{
    const struct node *image = node_child(set->node, "image");
    if (!image_is_given(image))
        return true;
    set->image = image;
    if (!node_int(set->node, "tilewidth", 1, IMAGE_SIDE_MAX, &set->tile.w, err) ||
        !node_int(set->node, "tileheight", 1, IMAGE_SIDE_MAX, &set->tile.h, err) ||
        !node_int(set->node, "margin", 0, IMAGE_SIDE_MAX, &set->margin, err) ||
        !node_int(set->node, "spacing", 0, IMAGE_SIDE_MAX, &set->spacing, err))
        return false;
    count_tiles(loader, set);
    return true;
}

static struct point anchor_of(const struct node *node)
{
    static const char *const names[] = { "topleft",    "top",    "topright",
                                         "left",       "center", "right",
                                         "bottomleft", "bottom", "bottomright" };
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (node_attribute_is(node, "objectalignment", names[i]))
            return (struct point){ i % 3, i / 3 };
    }
    return (struct point){ 0, 2 };
}

static bool read_offset(struct tileset *set, struct error *err)
{
    const struct node *offset = node_child(set->node, "tileoffset");
    return !offset ||
           (node_int(offset, "x", -IMAGE_SIDE_MAX, IMAGE_SIDE_MAX, &set->offset.x, err) &&
            node_int(offset, "y", -IMAGE_SIDE_MAX, IMAGE_SIDE_MAX, &set->offset.y, err));
}

struct tileset *tileset_read(struct loader *loader, const struct node *node, struct size grid_tile,
                             struct error *err)
{
    struct tileset *set = ARENA_NEW(&loader->work, struct tileset, 1);
    *set = (struct tileset){
        .node = node,
        .tile = grid_tile,
        .anchor = anchor_of(node),
        .fits_grid = node_attribute_is(node, "tilerendersize", "grid"),
        .keeps_aspect = node_attribute_is(node, "fillmode", "preserve-aspect-fit"),
    };
    if (!(read_sheet(loader, set, err) && read_offset(set, err)) && !mark_faulty(loader, set, err))
        return NULL;
    return read_tile_elements(loader, set, err) ? set : NULL;
}

struct tileset *tileset_unreadable(struct loader *loader, struct error *err)
{
    return mark_faulty(loader, ARENA_NEW(&loader->work, struct tileset, 1), err);
}

static struct tile_element *find_tile_element(const struct tileset *set, int id)
{
    if (set->element_count == 0)
        return NULL;
    return bsearch(&(struct tile_element){ .id = id }, set->elements, (size_t)set->element_count,
                   sizeof *set->elements, compare_ids);
}

static bool has_own_picture(const struct tileset *set, int id)
{
    const struct tile_element *element = find_tile_element(set, id);
    return set->image ? !set->is_measured || id < set->tile_count : element && element->image;
}

static const struct node *first_frame(struct tile tile)
{
    const struct node *animation = tile.node ? node_child(tile.node, "animation") : NULL;
    return animation ? node_child(animation, "frame") : NULL;
}

bool tile_is_only_frames(struct tile tile)
{
    return !tile.set->is_faulty && !has_own_picture(tile.set, tile.id) && first_frame(tile);
}

bool tileset_find(struct tileset *set, int first_gid, int id, struct tile *tile, struct error *err)
{
    const struct tile_element *element = find_tile_element(set, id);
    *tile = (struct tile){ set, id, element ? element->node : NULL };
    if (set->is_faulty || has_own_picture(set, id))
        return true;
    if (!set->image)
        return FAIL(err, "tile %d has no image in tileset '%s'", first_gid + id,
                    node_text(set->node, "name", ""));
    if (set->tile_count == 0)
        return FAIL(err,
                    "tile %d is from an image of %dx%d, which is too small for one tile of %dx%d",
                    first_gid + id, set->sheet.w, set->sheet.h, set->tile.w, set->tile.h);
    return FAIL(err, "tile %d is past the last tile of its tileset, %d", first_gid + id,
                first_gid + set->tile_count - 1);
}

/* Replaces a tile that is only frames with the first of them. */
static bool find_pictured(struct tile *tile, struct error *err)
{
    if (!tile_is_only_frames(*tile))
        return true;
    const struct node *frame = first_frame(*tile);
    int id = 0;
    return node_int(frame, "tileid", 0, GID_NUMBER, &id, err) &&
           (tileset_find(tile->set, 0, id, tile, err) || fail_at(frame, err));
}

static bool measure_part(struct loader *loader, struct tile_element *tile, struct error *err)
{
    struct size size;
    struct rect part = { 0 };
    if (!rect_is_empty(tile->part))
        return true;
    if (!image_measure(loader, tile->image, &size, err) ||
        !node_int(tile->node, "x", 0, size.w - 1, &part.x, err) ||
        !node_int(tile->node, "y", 0, size.h - 1, &part.y, err) ||
        !node_int(tile->node, "width", 0, IMAGE_SIDE_MAX, &part.w, err) ||
        !node_int(tile->node, "height", 0, IMAGE_SIDE_MAX, &part.h, err))
        return false;
    /* An image with no pixels fails when it is decoded. */
    const struct rect whole = { 0, 0, max_int(1, size.w), max_int(1, size.h) };
    tile->part = rect_is_empty(part) ? whole : rect_intersect(part, whole);
    return true;
}

bool tile_size(struct loader *loader, struct tile tile, struct size *size, struct error *err)
{
    if (!find_pictured(&tile, err))
        return false;
    if (tile.set->is_faulty || tile.set->image) {
        *size = tile.set->tile;
        return true;
    }
    struct tile_element *element = find_tile_element(tile.set, tile.id);
    if (!measure_part(loader, element, err))
        return false;
    *size = rect_size(element->part);
    return true;
}

static bool sheet_picture(struct loader *loader, struct tile tile, struct image *picture,
                          struct error *err)
{
    struct tileset *set = tile.set;
    if (!set->sheet.pixels && !image_read(loader, set->image, &set->sheet, err))
        return mark_faulty(loader, set, err);
    const struct point corner = {
        set->margin + tile.id % set->columns * (set->tile.w + set->spacing),
        set->margin + tile.id / set->columns * (set->tile.h + set->spacing)
    };
    *picture = image_part(set->sheet, rect_at(corner, set->tile));
    return true;
}

static bool own_picture(struct loader *loader, struct tile_element *tile, struct image *picture,
                        struct error *err)
{
    if (!tile->picture.pixels && !measure_part(loader, tile, err)) {
        tile->picture = blank;
        return loader_recover(loader, err);
    }
    if (!tile->picture.pixels) {
        struct image image;
        if (!image_read(loader, tile->image, &image, err))
            return false;
        tile->picture = image_part(image, tile->part);
    }
    *picture = tile->picture;
    return true;
}

bool tile_picture(struct loader *loader, struct tile tile, struct image *picture, struct error *err)
{
    *picture = blank;
    if (tile.set->is_faulty)
        return true;
    return find_pictured(&tile, err) &&
           (tile.set->image
                ? sheet_picture(loader, tile, picture, err)
                : own_picture(loader, find_tile_element(tile.set, tile.id), picture, err));
}

void tileset_note_bad_images(struct loader *loader, const struct tileset *set)
{
    struct size size;
    struct error first, err;
    if (set->image && !set->is_measured && !image_measure(loader, set->image, &size, &err))
        loader_ignore(loader, &err, "no tile of this image is drawn");
    int count = 0;
    for (int i = 0; i < set->element_count; i++) {
        const struct tile_element *tile = &set->elements[i];
        if (tile->image && !tile->picture.pixels)
            count += !image_measure(loader, tile->image, &size, count == 0 ? &first : &err);
    }
    if (count > 0)
        loader_ignore(loader, &first,
                      count == 1
                          ? "this tile is not drawn"
                          : arena_format(&loader->work,
                                         "this tile and %d more like it are not drawn", count - 1));
}
