#include "tmx.h"

enum {
    TILE_SIDE_MAX = 256,
    MAP_SIDE_PIXEL_MAX = 1 << 20, /* So that fixed-point positions fit an int with room to spare. */
    CELL_MAX = 1 << 24,
    LAYER_CELL_MAX = 1 << 26,
};

struct loader {
    struct arena *arena, *scratch;
    struct tilesets tilesets;
    struct terrain_plan *plan;
    struct level *level;
    struct level_object *objects;
    uint32_t *gids; /* One layer's worth. */
};

static bool read_header(const struct xml *map, struct terrain_plan *plan, struct error *err)
{
    const char *orientation = xml_text(map, "orientation", "orthogonal");
    int infinite = 0;
    if (!name_is(orientation, "orthogonal"))
        return FAIL_AT(map, err, "%s maps are not supported; make an orthogonal one", orientation);
    if (!xml_int(map, "infinite", 0, 1, &infinite, err))
        return false;
    if (infinite)
        return FAIL_AT(map, err,
                       "infinite maps are not supported; clear Infinite in the map's properties");
    if (!xml_int(map, "tilewidth", 1, TILE_SIDE_MAX, &plan->tile.w, err) ||
        !xml_int(map, "tileheight", 1, TILE_SIDE_MAX, &plan->tile.h, err) ||
        !xml_int(map, "width", 1, MAP_SIDE_PIXEL_MAX / max_int(1, plan->tile.w), &plan->grid.w,
                 err) ||
        !xml_int(map, "height", 1, MAP_SIDE_PIXEL_MAX / max_int(1, plan->tile.h), &plan->grid.h,
                 err) ||
        !xml_colour(map, "backgroundcolor", &plan->background, err))
        return false;
    plan->background |= OPAQUE_BLACK;
    if (!plan->tile.w || !plan->tile.h || !plan->grid.w || !plan->grid.h)
        return FAIL_AT(map, err, "<map> needs width, height, tilewidth and tileheight");
    if ((int64_t)plan->grid.w * plan->grid.h > CELL_MAX)
        return FAIL_AT(map, err, "the map is %dx%d tiles; the limit is %d in all", plan->grid.w,
                       plan->grid.h, CELL_MAX);
    return true;
}

static bool read_tile_layer(struct loader *loader, const struct xml *layer, struct error *err)
{
    struct terrain_plan *plan = loader->plan;
    const int count = plan->grid.w * plan->grid.h;
    const int layer_max = min_int(TERRAIN_LAYER_MAX, LAYER_CELL_MAX / count);
    if (plan->layer_count == layer_max)
        return FAIL_AT(layer, err, "a map of this size can have at most %d tile layers", layer_max);
    const struct xml *data = xml_child(layer, "data");
    if (!data)
        return FAIL_AT(layer, err, "the layer has no <data>");
    if (!layer_data_decode(data, loader->gids, (size_t)count, err))
        return false;

    uint16_t *cells = ARENA_NEW(loader->scratch, uint16_t, count);
    for (int i = 0; i < count; i++) {
        if (!tilesets_cell(&loader->tilesets, loader->gids[i], &cells[i], err)) {
            error_prefix(err, "%s:%d: layer '%s', column %d, row %d", layer->path, layer->line,
                         xml_text(layer, "name", ""), i % plan->grid.w, i / plan->grid.w);
            return false;
        }
        if (cells[i] && loader->tilesets.footprints[cells[i] - 1])
            ground_lay(
                &loader->tilesets.ground, loader->tilesets.footprints[cells[i] - 1],
                (struct point){ i % plan->grid.w * plan->tile.w, i / plan->grid.w * plan->tile.h });
    }
    plan->layers[plan->layer_count++] = cells;
    return true;
}

static bool read_object_layer(struct loader *loader, const struct xml *layer, struct error *err)
{
    for (const struct xml *node = layer->first_child; node; node = node->next) {
        if (xml_is(node, "object") &&
            !object_read(loader->arena, node, &loader->objects[loader->level->object_count++], err))
            return false;
    }
    return true;
}

static bool check_layer_is_plain(const struct xml *layer, bool is_drawn, struct error *err)
{
    double x = 0, y = 0, opacity = 1;
    if (!xml_real(layer, "offsetx", &x, err) || !xml_real(layer, "offsety", &y, err) ||
        !xml_real(layer, "opacity", &opacity, err))
        return false;
    if (x != 0 || y != 0)
        return FAIL_AT(layer, err, "layer offsets are not supported; set them to 0");
    if (is_drawn && (opacity < 1 || xml_text(layer, "tintcolor", NULL)))
        return FAIL_AT(layer, err,
                       "layer opacity and tint are not supported; put them in the tileset's image");
    if (is_drawn && xml_is(layer, "imagelayer"))
        return FAIL_AT(layer, err,
                       "image layers are not supported; hide this one, or cut it into tiles");
    return true;
}

/* Hiding a layer hides its tiles. Its objects still count: people hide them to see the ground. */
static bool read_layers(struct loader *loader, const struct xml *parent, bool is_shown,
                        struct error *err)
{
    for (const struct xml *node = parent->first_child; node; node = node->next) {
        const bool is_tiles = xml_is(node, "layer"), is_objects = xml_is(node, "objectgroup");
        const bool is_group = xml_is(node, "group");
        if (!is_tiles && !is_objects && !is_group && !xml_is(node, "imagelayer"))
            continue;
        int visible = 1;
        if (!xml_int(node, "visible", 0, 1, &visible, err))
            return false;
        const bool is_drawn = is_shown && visible && !is_objects;
        if (!check_layer_is_plain(node, is_drawn, err) ||
            (is_tiles && is_drawn && !read_tile_layer(loader, node, err)) ||
            (is_objects && !read_object_layer(loader, node, err)) ||
            (is_group && !read_layers(loader, node, is_drawn, err)))
            return false;
    }
    return true;
}

static int count_objects(const struct xml *parent)
{
    int count = 0;
    for (const struct xml *node = parent->first_child; node; node = node->next)
        count += xml_is(node, "object") ? 1 : count_objects(node);
    return count;
}

bool map_load(struct arena *arena, struct arena *scratch, const char *path, struct level *level,
              struct terrain_plan *plan, struct error *err)
{
    *plan = (struct terrain_plan){ 0 };
    const struct xml *map = xml_load(scratch, path, "map", err);
    if (!map || !read_header(map, plan, err))
        return false;
    struct loader loader = {
        .arena = arena,
        .scratch = scratch,
        .tilesets = tilesets_create(scratch, plan->tile),
        .plan = plan,
        .level = level,
        .objects = ARENA_NEW(arena, struct level_object, count_objects(map)),
        .gids = ARENA_NEW(scratch, uint32_t, plan->grid.w * plan->grid.h),
    };
    *level = (struct level){
        .path = arena_format(arena, "%s", path),
        .line = map->line,
        .size = { plan->grid.w * plan->tile.w, plan->grid.h * plan->tile.h },
        .properties = properties_read(arena, map),
        .objects = loader.objects,
    };
    loader.tilesets.ground = (struct ground_maker){
        .arena = arena, .scratch = scratch, .map_size = level->size, .ground = &level->ground
    };
    for (const struct xml *node = map->first_child; node; node = node->next) {
        if (xml_is(node, "tileset") && !tilesets_add(&loader.tilesets, node, err))
            return false;
    }
    if (!read_layers(&loader, map, true, err))
        return false;
    plan->blocks = loader.tilesets.blocks;
    plan->block_count = loader.tilesets.block_count;
    return true;
}
