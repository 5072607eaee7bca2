#include "tmx.h"

enum { FLIP_COUNT = 8, FLIP_SHIFT = 29, TILESET_PIXEL_MAX = 4 * IMAGE_PIXEL_MAX };

struct tileset {
    struct tileset *older;
    struct image image;
    int first_gid, tile_count, columns, margin, spacing;
    struct ground_surface *surfaces; /* For each tile. */
    int pixels_so_far;               /* Its own and the older tilesets'. */
    uint16_t (*cells)[FLIP_COUNT]; /* For each tile and flip, 1 + its block, or 0 if not yet cut. */
};

struct tilesets tilesets_create(struct arena *arena, struct size tile)
{
    return (struct tilesets){ .arena = arena,
                              .tile = tile,
                              .footprints = ARENA_NEW(arena, struct footprint *, TERRAIN_BLOCK_MAX),
                              .blocks = ARENA_NEW(arena, struct image, TERRAIN_BLOCK_MAX) };
}

static bool load_image(struct arena *arena, const struct xml *node, struct image *image,
                       struct error *err)
{
    uint32_t key = 0;
    if (!xml_colour(node, "trans", &key, err))
        return false;
    if (!image_load_png(arena, xml_path(arena, node, "source"), image, err)) {
        xml_place_error(node, err);
        return false;
    }
    for (int i = 0; key && i < image->w * image->h; i++) {
        if (image->pixels[i] == key)
            image->pixels[i] = 0;
    }
    return true;
}

static bool read_surfaces(struct arena *arena, const struct xml *node, struct tileset *set,
                          struct error *err)
{
    set->surfaces = ARENA_NEW(arena, struct ground_surface, set->tile_count);
    for (const struct xml *tile = node->first_child; tile; tile = tile->next) {
        int id = 0;
        if (!xml_is(tile, "tile"))
            continue;
        if (!xml_int(tile, "id", 0, GID_NUMBER, &id, err))
            return false;
        const struct property *surface = property_find(properties_read(arena, tile), "surface");
        if (surface && *surface->value && id < set->tile_count)
            set->surfaces[id] =
                (struct ground_surface){ surface->value, tile->path, surface->line };
    }
    return true;
}

static bool read_tileset(struct tilesets *tilesets, const struct xml *node, struct tileset *set,
                         struct error *err)
{
    struct size tile = tilesets->tile;
    if (!xml_int(node, "tilewidth", 1, IMAGE_SIDE_MAX, &tile.w, err) ||
        !xml_int(node, "tileheight", 1, IMAGE_SIDE_MAX, &tile.h, err) ||
        !xml_int(node, "margin", 0, IMAGE_SIDE_MAX, &set->margin, err) ||
        !xml_int(node, "spacing", 0, IMAGE_SIDE_MAX, &set->spacing, err))
        return false;
    const struct xml *image = xml_child(node, "image");
    if (!image)
        return FAIL_AT(node, err,
                       "image collections are not supported; use a tileset cut from one image");
    if (tile.w != tilesets->tile.w || tile.h != tilesets->tile.h || xml_child(node, "tileoffset"))
        return FAIL_AT(node, err,
                       "tiles must be the size of the map's grid, %dx%d, with no drawing offset",
                       tilesets->tile.w, tilesets->tile.h);
    if (!load_image(tilesets->arena, image, &set->image, err))
        return false;
    set->pixels_so_far = (set->older ? set->older->pixels_so_far : 0) + set->image.w * set->image.h;
    if (set->pixels_so_far > TILESET_PIXEL_MAX)
        return FAIL_AT(image, err, "the tilesets have more than %d pixels in all",
                       TILESET_PIXEL_MAX);

    /* The file's own counts may be stale or missing, so the image decides. */
    set->columns =
        max_int(0, (set->image.w - set->margin + set->spacing) / (tile.w + set->spacing));
    const int rows =
        max_int(0, (set->image.h - set->margin + set->spacing) / (tile.h + set->spacing));
    set->tile_count = set->columns * rows;
    set->cells = arena_alloc(tilesets->arena, (size_t)set->tile_count, sizeof *set->cells);
    return read_surfaces(tilesets->arena, node, set, err);
}

bool tilesets_add(struct tilesets *tilesets, const struct xml *node, struct error *err)
{
    struct tileset *set = ARENA_NEW(tilesets->arena, struct tileset, 1);
    *set = (struct tileset){ .older = tilesets->newest, .first_gid = 1 };
    if (!xml_int(node, "firstgid", 1, GID_NUMBER, &set->first_gid, err))
        return false;
    const struct xml *contents = node;
    if (xml_text(node, "source", NULL))
        contents =
            xml_load(tilesets->arena, xml_path(tilesets->arena, node, "source"), "tileset", err);
    if (!contents) {
        xml_place_error(node, err);
        return false;
    }
    tilesets->newest = set;
    return read_tileset(tilesets, contents, set, err);
}

static struct image flipped(struct arena *arena, struct image tile, uint32_t gid)
{
    const struct image result = image_create(arena, (struct size){ tile.w, tile.h });
    for (int y = 0; y < tile.h; y++) {
        for (int x = 0; x < tile.w; x++) {
            const int u = gid & GID_FLIP_X ? tile.w - 1 - x : x;
            const int v = gid & GID_FLIP_Y ? tile.h - 1 - y : y;
            *image_at(result, x, y) =
                gid & GID_TRANSPOSE ? *image_at(tile, v, u) : *image_at(tile, u, v);
        }
    }
    return result;
}

static bool cut_block(struct tilesets *tilesets, const struct tileset *set, int index, uint32_t gid,
                      struct error *err)
{
    const struct size tile = tilesets->tile;
    if (gid & GID_TRANSPOSE && tile.w != tile.h)
        return FAIL(err, "only square tiles can be given a quarter turn");
    if (tilesets->block_count == TERRAIN_BLOCK_MAX ||
        (int64_t)tilesets->block_count * tile.w * tile.h > TILESET_PIXEL_MAX)
        return FAIL(err, "the limit is %d different tiles, or %d pixels of them", TERRAIN_BLOCK_MAX,
                    TILESET_PIXEL_MAX);
    const struct point corner = { set->margin + index % set->columns * (tile.w + set->spacing),
                                  set->margin + index / set->columns * (tile.h + set->spacing) };
    const struct image image = image_part(set->image, rect_at(corner, tile));
    tilesets->blocks[tilesets->block_count++] =
        gid >> FLIP_SHIFT ? flipped(tilesets->arena, image, gid) : image;
    if (!set->surfaces[index].name)
        return true;
    struct footprint *footprint = ARENA_NEW(tilesets->arena, struct footprint, 1);
    footprint->image = tilesets->blocks[tilesets->block_count - 1];
    tilesets->footprints[tilesets->block_count - 1] = footprint;
    return ground_add_surface(&tilesets->ground, set->surfaces[index], &footprint->surface, err);
}

bool tilesets_cell(struct tilesets *tilesets, uint32_t gid, uint16_t *cell, struct error *err)
{
    const int number = (int)(gid & GID_NUMBER);
    *cell = 0;
    if (number == 0)
        return true;
    const struct tileset *set = NULL;
    for (const struct tileset *other = tilesets->newest; other; other = other->older) {
        if (other->first_gid <= number && (!set || other->first_gid > set->first_gid))
            set = other;
    }
    if (!set)
        return FAIL(err, "tile %d is in no tileset", number);
    const int index = number - set->first_gid;
    if (index >= set->tile_count)
        return FAIL(err, "tile %d is past the last tile of its tileset, %d", number,
                    set->first_gid + set->tile_count - 1);

    uint16_t *known = &set->cells[index][gid >> FLIP_SHIFT];
    if (!*known) {
        if (!cut_block(tilesets, set, index, gid, err))
            return false;
        *known = (uint16_t)tilesets->block_count;
    }
    *cell = *known;
    return true;
}
