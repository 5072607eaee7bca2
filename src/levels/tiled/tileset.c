/* Reads embedded and external tilesets, and looks up tiles and their images. */
#include "tileset.h"

#include <stdlib.h>

enum { TILESET_MAX = 1024 };

struct tile_element {
    int id;
    const struct node *node;
    bool has_image;
    struct image picture; /* In a collection, once it is read. */
};

struct numbered_tileset {
    int first_gid;
    const struct tileset *set;
};

static int count_children(const struct node *parent, const char *name)
{
    int count = 0;
    for (const struct node *node = parent->first_child; node; node = node->next)
        count += node_is(node, name);
    return count;
}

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
        LOADER_NEW_TEMP(loader, struct tile_element, count_children(set->node, "tile"), err);
    if (!set->elements)
        return fail_at(set->node, err);
    for (const struct node *node = set->node->first_child; node; node = node->next) {
        if (!node_is(node, "tile"))
            continue;
        struct tile_element *tile = &set->elements[set->element_count++];
        tile->node = node;
        tile->has_image = image_is_given(node_child(node, "image"));
        if (node_int(node, "id", 0, GID_NUMBER, &tile->id, err) &&
            (set->sheet.pixels || image_check_exists(loader, node_child(node, "image"), err)))
            continue;
        if (!mark_faulty(loader, set, err))
            return false;
    }
    qsort(set->elements, (size_t)set->element_count, sizeof *set->elements, compare_ids);
    return true;
}

static bool read_sheet(struct loader *loader, struct tileset *set, struct error *err)
{
    const struct node *image = node_child(set->node, "image");
    if (!image_is_given(image))
        return true;
    if (!node_int(set->node, "tilewidth", 1, IMAGE_SIDE_MAX, &set->tile.w, err) ||
        !node_int(set->node, "tileheight", 1, IMAGE_SIDE_MAX, &set->tile.h, err) ||
        !node_int(set->node, "margin", 0, IMAGE_SIDE_MAX, &set->margin, err) ||
        !node_int(set->node, "spacing", 0, IMAGE_SIDE_MAX, &set->spacing, err) ||
        !image_read(loader, image, &set->sheet, err))
        return false;
    /* The file's own counts may be stale or missing, so the image decides. */
    const int slack = set->spacing - set->margin;
    set->columns = max_int(0, set->sheet.w + slack) / (set->tile.w + set->spacing);
    set->tile_count =
        set->columns * (max_int(0, set->sheet.h + slack) / (set->tile.h + set->spacing));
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

static struct tileset *read_tileset(struct loader *loader, const struct node *node,
                                    struct size grid_tile, struct error *err)
{
    struct tileset *set = ARENA_NEW(&loader->work, struct tileset, 1);
    *set = (struct tileset){
        .node = node,
        .tile = grid_tile,
        .anchor = anchor_of(node),
        .fits_grid = node_attribute_is(node, "tilerendersize", "grid"),
        .keeps_aspect = node_attribute_is(node, "fillmode", "preserve-aspect-fit"),
    };
    if (!(read_offset(set, err) && read_sheet(loader, set, err)) && !mark_faulty(loader, set, err))
        return NULL;
    return read_tile_elements(loader, set, err) ? set : NULL;
}

static struct tileset *read_external(struct loader *loader, const struct node *node,
                                     struct size grid_tile, struct error *err)
{
    struct source *source = node_source(loader, node, "source", err);
    if (!source)
        return mark_faulty(loader, ARENA_NEW(&loader->work, struct tileset, 1), err);
    if (source->tileset)
        return source->tileset;
    const struct node *contents = tree_load(loader, source, "tileset", NULL, err);
    if (contents && !*node_text(contents, "source", ""))
        return source->tileset = read_tileset(loader, contents, grid_tile, err);
    if (contents)
        FAIL_AT(contents, err, "a tileset's own file cannot name another tileset as its source");
    fail_at(node, err);
    return source->tileset = mark_faulty(loader, ARENA_NEW(&loader->work, struct tileset, 1), err);
}

bool tilesets_read(struct loader *loader, const struct node *owner, struct size grid_tile,
                   struct tilesets *tilesets, struct error *err)
{
    const int count = count_children(owner, "tileset");
    if (count > TILESET_MAX)
        return FAIL_AT(owner, err, "there are %d tilesets; the limit is %d", count, TILESET_MAX);
    *tilesets =
        (struct tilesets){ .items = ARENA_NEW(&loader->work, struct numbered_tileset, count) };
    for (const struct node *node = owner->first_child; node; node = node->next) {
        if (!node_is(node, "tileset"))
            continue;
        struct numbered_tileset *item = &tilesets->items[tilesets->count++];
        item->first_gid = 1;
        if (!node_int(node, "firstgid", 1, GID_NUMBER, &item->first_gid, err))
            return false;
        item->set = *node_text(node, "source", "") ? read_external(loader, node, grid_tile, err)
                                                   : read_tileset(loader, node, grid_tile, err);
        if (!item->set)
            return false;
    }
    return true;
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
    return set->sheet.pixels ? id < set->tile_count : element && element->has_image;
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

/* Errors give the tile's id plus first_gid. */
static bool find_tile(const struct tileset *set, int first_gid, int id, struct tile *tile,
                      struct error *err)
{
    const struct tile_element *element = find_tile_element(set, id);
    *tile = (struct tile){ set, id, element ? element->node : NULL };
    if (set->is_faulty)
        return true;
    if (set->sheet.pixels && set->tile_count == 0)
        return FAIL(err,
                    "tile %d is from an image of %dx%d, which is too small for one tile of %dx%d",
                    first_gid + id, set->sheet.w, set->sheet.h, set->tile.w, set->tile.h);
    if (set->sheet.pixels && id >= set->tile_count)
        return FAIL(err, "tile %d is past the last tile of its tileset, %d", first_gid + id,
                    first_gid + set->tile_count - 1);
    if (!set->sheet.pixels && !(element && element->has_image))
        return FAIL(err, "tile %d has no image in tileset '%s'", first_gid + id,
                    node_text(set->node, "name", ""));
    return true;
}

bool tileset_find(const struct tileset *set, int id, struct tile *tile, struct error *err)
{
    return find_tile(set, 0, id, tile, err);
}

bool tilesets_find(const struct tilesets *tilesets, uint32_t gid, struct tile *tile,
                   struct error *err)
{
    const int number = (int)(gid & GID_NUMBER);
    struct numbered_tileset best = { 0 };
    for (int i = 0; i < tilesets->count; i++) {
        if (tilesets->items[i].first_gid <= number &&
            tilesets->items[i].first_gid >= best.first_gid)
            best = tilesets->items[i];
    }
    if (!best.set)
        return FAIL(err, "tile %d is in no tileset", number);
    return find_tile(best.set, best.first_gid, number - best.first_gid, tile, err) ||
           tile_is_only_frames(*tile);
}

static bool read_own_picture(struct loader *loader, struct tile_element *tile, struct error *err)
{
    struct image image;
    struct rect part = { 0 };
    if (!image_read(loader, node_child(tile->node, "image"), &image, err) ||
        !node_int(tile->node, "x", 0, image.w - 1, &part.x, err) ||
        !node_int(tile->node, "y", 0, image.h - 1, &part.y, err) ||
        !node_int(tile->node, "width", 0, IMAGE_SIDE_MAX, &part.w, err) ||
        !node_int(tile->node, "height", 0, IMAGE_SIDE_MAX, &part.h, err))
        return false;
    tile->picture =
        rect_is_empty(part) ? image : image_part(image, rect_intersect(part, image_bounds(image)));
    return true;
}

bool tile_picture(struct loader *loader, struct tile tile, struct image *picture, struct error *err)
{
    static uint32_t blank;
    const struct tileset *set = tile.set;
    if (set->is_faulty) {
        *picture = (struct image){ &blank, 1, 1, 1 };
        return true;
    }
    if (tile_is_only_frames(tile)) {
        const struct node *frame = first_frame(tile);
        int id = 0;
        if (!node_int(frame, "tileid", 0, GID_NUMBER, &id, err))
            return false;
        if (!tileset_find(set, id, &tile, err))
            return fail_at(frame, err);
    }
    if (set->sheet.pixels) {
        const struct point corner = {
            set->margin + tile.id % set->columns * (set->tile.w + set->spacing),
            set->margin + tile.id / set->columns * (set->tile.h + set->spacing)
        };
        *picture = image_part(set->sheet, rect_at(corner, set->tile));
        return true;
    }
    struct tile_element *element = find_tile_element(set, tile.id);
    if (!element->picture.pixels && !read_own_picture(loader, element, err))
        return false;
    *picture = element->picture;
    return true;
}
