/* The map loader's entry points: parses a map, then builds the level and the terrain_plan. */
#include "tmx.h"

#include "ignored.h"
#include "properties.h"

/* Scrollers keep a margin of whole tiles, so a map with very large tiles gets a finer terrain
 * grid. */
enum { TERRAIN_TILE_SIDE_MAX = 256, FINER_TILE_SIDE = 64 };

static bool read_header(struct tmx *tmx, const struct node *map, struct error *err)
{
    const char *orientation = node_text(map, "orientation", NULL);
    if (orientation && !node_attribute_is(map, "orientation", "orthogonal"))
        return FAIL_IN(map, "orientation", err, "%s maps are not supported; make an orthogonal one",
                       orientation);
    if (!node_flag(map, "infinite", &tmx->is_infinite, err) ||
        !node_int(map, "tilewidth", 1, IMAGE_SIDE_MAX, &tmx->tile.w, err) ||
        !node_int(map, "tileheight", 1, IMAGE_SIDE_MAX, &tmx->tile.h, err))
        return false;
    /* An infinite map's own size means little, and some programs write 0. */
    const int min = tmx->is_infinite ? 0 : 1;
    if (!node_int(map, "width", min, MAP_SIDE_PIXEL_MAX / max_int(1, tmx->tile.w), &tmx->grid.w,
                  err) ||
        !node_int(map, "height", min, MAP_SIDE_PIXEL_MAX / max_int(1, tmx->tile.h), &tmx->grid.h,
                  err))
        return false;
    if (!tmx->tile.w || !tmx->tile.h || tmx->grid.w < min || tmx->grid.h < min)
        return FAIL_AT(map, err, "<map> needs width, height, tilewidth and tileheight");
    if (!tmx->is_infinite && (int64_t)tmx->grid.w * tmx->grid.h > CELL_MAX)
        return FAIL_AT(map, err, "the map is %dx%d tiles; the limit is %d in all", tmx->grid.w,
                       tmx->grid.h, CELL_MAX);
    tmx->grid = (struct size){ max_int(1, tmx->grid.w), max_int(1, tmx->grid.h) };
    tmx->layer_reader.map_grid = tmx->grid;
    tmx->layer_reader.is_infinite = tmx->is_infinite;
    return true;
}

static enum node_action on_start(void *user, const struct node *node, struct error *err)
{
    struct tmx *tmx = user;
    if (node->parent)
        return layer_reader_start(&tmx->layer_reader, node, err);
    return read_header(tmx, node, err) ? NODE_KEEP : NODE_FAILED;
}

static enum node_action on_end(void *user, struct node *node, char *text, struct error *err)
{
    return layer_reader_end(&((struct tmx *)user)->layer_reader, node, text, err);
}

static bool parse(struct tmx *tmx, const char *path, struct error *err)
{
    struct loader *loader = &tmx->loader;
    struct level *level = loader->level;
    *level = (struct level){ 0 };
    const struct source *source = loader_source(loader, path, err);
    if (!source)
        return false;
    level->path = source->path;
    tmx->layer_reader = layer_reader_create(loader);
    tmx->layer_reader.keeps_hidden = tmx->is_reversed;
    tmx->map =
        tree_load(loader, source, "map", &(struct node_listener){ on_start, on_end, tmx }, err);
    if (!tmx->map)
        return false;
    level->line = tmx->map->line;
    level->is_infinite = tmx->is_infinite;
    return properties_add(loader, loader->arena, tmx->map, 0, &level->properties, err) &&
           layers_read(tmx, err) && tilesets_list(loader, tmx->map, tmx->tile, &tmx->tilesets, err);
}

static int terrain_tile_side(int side)
{
    return side <= TERRAIN_TILE_SIDE_MAX ? side : FINER_TILE_SIDE;
}

/* The area starts at a corner of the map's grid. */
static bool start_plan(struct tmx *tmx, struct rect area, struct terrain_plan *plan,
                       struct error *err)
{
    const bool is_left_up = node_attribute_is(tmx->map, "renderorder", "left-up");
    const struct size tile = { terrain_tile_side(tmx->tile.w), terrain_tile_side(tmx->tile.h) };
    *plan = (struct terrain_plan){
        .tile = tile,
        .grid = { ceil_div(area.w, tile.w), ceil_div(area.h, tile.h) },
        .runs_left = is_left_up || node_attribute_is(tmx->map, "renderorder", "left-down"),
        .runs_up = is_left_up || node_attribute_is(tmx->map, "renderorder", "right-up"),
    };
    tmx->origin = rect_corner(area);
    if (area.w > MAP_SIDE_PIXEL_MAX || area.h > MAP_SIDE_PIXEL_MAX ||
        (int64_t)plan->grid.w * plan->grid.h > CELL_MAX)
        return FAIL_AT(
            tmx->map, err,
            "the layers span %dx%d pixels; the limit is %d a side, and %d tiles of %dx%d in all",
            area.w, area.h, MAP_SIDE_PIXEL_MAX, CELL_MAX, tile.w, tile.h);
    const bool has_colour = node_colour(tmx->map, "backgroundcolor", &plan->background, err);
    if (has_colour && *node_text(tmx->map, "backgroundcolor", "") &&
        plan->background < OPAQUE_BLACK)
        loader_note(&tmx->loader, tmx->map->path, node_line_of(tmx->map, "backgroundcolor"),
                    "the background colour's transparency is ignored");
    plan->background |= OPAQUE_BLACK;
    return has_colour || loader_recover(&tmx->loader, err);
}

/* Last, so that what is unused cannot take memory from what is used. */
static bool finish(struct tmx *tmx, bool is_complete, struct error *err)
{
    if (is_complete) {
        ignored_note_tree(&tmx->loader, tmx->map);
        layers_note_hidden(tmx);
        tilesets_review(&tmx->loader, &tmx->tilesets);
    }
    return loader_finish(&tmx->loader, is_complete, err);
}

static bool make_level(struct tmx *tmx, struct terrain_plan *plan, struct error *err)
{
    struct loader *loader = &tmx->loader;
    struct level *level = loader->level;
    const struct rect area = level_area(tmx);
    level->size = rect_size(area);
    level->origin = rect_corner(area);
    struct ground_builder ground = { .arena = loader->arena,
                                     .scratch = &loader->work,
                                     .map_size = level->size,
                                     .ground = &level->ground };
    if (!start_plan(tmx, area, plan, err))
        return false;
    plan->parallax_origin = point_sub(parallax_origin(tmx), tmx->origin);
    depths_assign(tmx);
    return objects_read(tmx, err) && plan_layers(tmx, plan, &ground, err);
}

bool map_load(struct arena *arena, struct arena *scratch, const char *path, struct level *level,
              struct terrain_plan *plan, struct error *err)
{
    struct tmx tmx = { .loader = { .arena = arena, .scratch = scratch, .level = level } };
    return finish(&tmx, parse(&tmx, path, err) && make_level(&tmx, plan, err), err);
}

bool map_load_reversed(struct arena *arena, struct arena *scratch, const char *path,
                       struct level *level, struct terrain_plan *plan, struct error *err)
{
    struct tmx tmx = { .loader = { .arena = arena, .scratch = scratch, .level = level },
                       .is_reversed = true };
    return finish(&tmx, parse(&tmx, path, err) && make_level(&tmx, plan, err), err);
}

static bool make_picture(struct tmx *tmx, struct map_picture *picture, struct error *err)
{
    picture->area = picture_area(tmx);
    const struct rect whole_tiles = rect_pixels(rect_cells(picture->area, tmx->tile), tmx->tile);
    picture->level.size = rect_size(level_area(tmx));
    picture->level.origin = rect_corner(whole_tiles);
    return start_plan(tmx, whole_tiles, &picture->plan, err) && objects_read(tmx, err) &&
           plan_layers(tmx, &picture->plan, NULL, err);
}

bool map_load_picture(struct arena *arena, const char *path, struct map_picture *picture,
                      struct error *err)
{
    struct tmx tmx = { .loader = { .arena = arena, .scratch = arena, .level = &picture->level } };
    return finish(&tmx, parse(&tmx, path, err) && make_picture(&tmx, picture, err), err);
}
