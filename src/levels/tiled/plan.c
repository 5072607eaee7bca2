/* Builds the terrain_plan and the surface map from the visible layers. */
#include "planes.h"

#include <assert.h>

/* A piece is the part of a block that lies over one tile. Painting time grows with their number. */
enum { PIECE_MAX = LAYER_CELL_MAX, MEAN_DEPTH_MAX = 2 * TERRAIN_LAYER_MAX };

/* Layers with the same tint and opacity share their blocks. */
struct palette {
    struct shading shading;
    uint16_t *cell_of_key;
};

struct planner {
    struct tmx *tmx;
    struct terrain_plan *plan;
    struct block_builder blocks;
    struct palette palettes[TERRAIN_LAYER_MAX];
    int palette_count;
    int64_t piece_count; /* In the ground. */
    struct plane_builder planes;
    bool gives_surfaces[TERRAIN_LAYER_MAX];
};

static uint16_t *palette_for(struct planner *planner, struct shading shading, struct error *err)
{
    for (int i = 0; i < planner->palette_count; i++) {
        if (planner->palettes[i].shading.tint == shading.tint &&
            planner->palettes[i].shading.opacity == shading.opacity)
            return planner->palettes[i].cell_of_key;
    }
    uint16_t *cell_of_key =
        LOADER_NEW_TEMP(&planner->tmx->loader, uint16_t, planner->tmx->layer_reader.key_count, err);
    planner->palettes[planner->palette_count++] = (struct palette){ shading, cell_of_key };
    return cell_of_key;
}

/* An upper bound on the pieces of one block on this lattice. */
static int pieces_of(const struct planner *planner, int block, struct lattice lattice)
{
    const struct size tile = planner->plan->tile, grid = planner->plan->grid;
    assert(planner->blocks.images);
    const struct image image = planner->blocks.images[block];
    const struct point corner = point_add(lattice.origin, planner->blocks.traits[block].offset);
    const struct rect cells = rect_cells(rect_at(corner, (struct size){ image.w, image.h }), tile);
    return min_int(grid.w, cells.w + (lattice.step.w % tile.w != 0)) *
           min_int(grid.h, cells.h + (lattice.step.h % tile.h != 0));
}

static void append_layer(struct planner *planner, const struct layer *layer, const uint16_t *cells,
                         struct lattice lattice, int plane)
{
    struct terrain_plan *plan = planner->plan;
    /* A parallax layer gives its surfaces where it rests, as saved tracks and records expect. */
    planner->gives_surfaces[plan->layer_count] = layer->style.overhead != OVERHEAD_YES;
    plan->layer_planes[plan->layer_count] = (uint8_t)plane;
    plan->lattices[plan->layer_count] = lattice;
    plan->layers[plan->layer_count++] = cells;
}

/* Returns false if the layer belongs in the ground. */
static bool add_to_plane(struct planner *planner, struct plane_layer candidate)
{
    const int plane =
        candidate.layer->is_in_plane
            ? planes_place(&planner->planes, &planner->blocks, planner->plan, &candidate)
            : 0;
    if (plane > 0)
        append_layer(planner, candidate.layer, candidate.cells, candidate.lattice, plane);
    return plane > 0;
}

static bool add_to_ground(struct planner *planner, const struct layer *layer, const uint16_t *cells,
                          struct lattice lattice, struct error *err)
{
    int *const pieces = LOADER_NEW_TEMP(&planner->tmx->loader, int, planner->blocks.count + 1, err);
    if (!pieces)
        return fail_at(layer->node, err);
    for (int i = 0; i < lattice.grid.w * lattice.grid.h; i++) {
        if (cells[i] && !pieces[cells[i]])
            pieces[cells[i]] = pieces_of(planner, cells[i] - 1, lattice);
        planner->piece_count += pieces[cells[i]];
    }
    const struct terrain_plan *plan = planner->plan;
    if (planner->piece_count > PIECE_MAX ||
        planner->piece_count > (int64_t)MEAN_DEPTH_MAX * plan->grid.w * plan->grid.h)
        return FAIL_AT(
            layer->node, err,
            "tiles overlap too much; the limit is %d to a cell on average, and %d in all",
            MEAN_DEPTH_MAX, PIECE_MAX);
    append_layer(planner, layer, cells, lattice, 0);
    return true;
}

static bool plan_tiles(struct planner *planner, const struct layer *layer, struct error *err)
{
    struct tmx *tmx = planner->tmx;
    uint32_t *const gid_of_key = tmx->layer_reader.gid_of_key;
    const struct rect area = layer->tiles->area;
    const struct shading shading = layer_shading(layer);
    uint16_t *const cell_of_key = palette_for(planner, shading, err);
    uint16_t *const cells = layer->tiles->keys; /* Each key is replaced by its cell, in place. */
    if (!cell_of_key)
        return fail_at(layer->node, err);
    for (int i = 0; i < area.w * area.h; i++) {
        const uint16_t key = cells[i];
        if (!cell_of_key[key] && gid_of_key[key] &&
            !block_of_gid(&planner->blocks, gid_of_key[key], shading, &cell_of_key[key], err)) {
            error_prefix(err, "layer '%s', column %d, row %d", layer->name, area.x + i % area.w,
                         area.y + i / area.w);
            fail_at(layer->node, err);
            if (planner->blocks.is_full || !loader_recover(&tmx->loader, err))
                return false;
            gid_of_key[key] = 0; /* So that it is reported only once. */
        }
        cells[i] = cell_of_key[key];
    }
    const struct point corner =
        point_add(rect_corner(rect_pixels(area, tmx->tile)), layer_offset(layer));
    const struct lattice lattice = { point_sub(corner, tmx->origin), tmx->tile, rect_size(area) };
    return add_to_plane(planner, (struct plane_layer){ layer, cells, lattice, false, false }) ||
           add_to_ground(planner, layer, cells, lattice, err);
}

/* Along one axis: steps back to the copy that lies over the edge, and counts the copies. */
static int repeat_over(int length, int step, int *origin)
{
    *origin -= ceil_div(*origin, step) * step;
    return ceil_div(length - *origin, step);
}

static bool plan_image(struct planner *planner, const struct layer *layer, struct error *err)
{
    /* A small image is repeated in its block, so that few tiles see a seam. */
    enum { REPEAT_TILES = 4 };
    struct loader *loader = &planner->tmx->loader;
    const struct size tile = planner->plan->tile, grid = planner->plan->grid;
    bool repeats_x = false, repeats_y = false;
    struct image image;
    if (!node_flag(layer->node, "repeatx", &repeats_x, err) ||
        !node_flag(layer->node, "repeaty", &repeats_y, err) ||
        !image_read(loader, node_child(layer->node, "image"), &image, err))
        return loader_recover(loader, err);
    const struct size repeats = { repeats_x ? ceil_div(REPEAT_TILES * tile.w, image.w) : 1,
                                  repeats_y ? ceil_div(REPEAT_TILES * tile.h, image.h) : 1 };
    struct lattice lattice = { point_sub(layer_offset(layer), planner->tmx->origin),
                               { image.w * repeats.w, image.h * repeats.h },
                               { 1, 1 } };
    uint16_t *cell = LOADER_NEW(loader, uint16_t, 1, err);
    if (!cell || !block_of_image(&planner->blocks, image, repeats, layer_shading(layer), cell, err))
        return fail_at(layer->node, err);
    if (add_to_plane(planner, (struct plane_layer){ layer, cell, lattice, repeats_x, repeats_y }))
        return true;

    if (repeats_x)
        lattice.grid.w = repeat_over(grid.w * tile.w, lattice.step.w, &lattice.origin.x);
    if (repeats_y)
        lattice.grid.h = repeat_over(grid.h * tile.h, lattice.step.h, &lattice.origin.y);
    uint16_t *cells = LOADER_NEW(loader, uint16_t, lattice.grid.w * lattice.grid.h, err);
    if (!cells)
        return fail_at(layer->node, err);
    for (int i = 0; i < lattice.grid.w * lattice.grid.h; i++)
        cells[i] = *cell;
    return add_to_ground(planner, layer, cells, lattice, err);
}

static void lay_ground(const struct planner *planner, int layer)
{
    assert(planner->blocks.footprints);
    const struct terrain_plan *plan = planner->plan;
    const struct lattice lattice = plan->lattices[layer];
    for (int row = 0; row < lattice.grid.h; row++) {
        const int y = plan->runs_up ? lattice.grid.h - 1 - row : row;
        for (int column = 0; column < lattice.grid.w; column++) {
            const int x = plan->runs_left ? lattice.grid.w - 1 - column : column;
            const int block = plan->layers[layer][y * lattice.grid.w + x] - 1;
            if (block < 0 || !planner->blocks.footprints[block])
                continue;
            const struct point cell = { lattice.origin.x + x * lattice.step.w,
                                        lattice.origin.y + y * lattice.step.h };
            ground_lay(planner->blocks.ground, planner->blocks.footprints[block],
                       point_add(cell, plan->traits[block].offset));
        }
    }
}

bool plan_layers(struct tmx *tmx, struct terrain_plan *plan, struct ground_builder *ground,
                 struct error *err)
{
    struct planner planner = { .tmx = tmx,
                               .plan = plan,
                               .blocks = { .loader = &tmx->loader,
                                           .tilesets = &tmx->tilesets,
                                           .grid_tile = tmx->tile,
                                           .ground = ground } };
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        if (!layer_is_drawn(layer))
            continue;
        if (plan->layer_count == TERRAIN_LAYER_MAX)
            return FAIL_AT(layer->node, err, "a map can show at most %d tile and image layers",
                           TERRAIN_LAYER_MAX);
        if (!(layer->tiles ? plan_tiles : plan_image)(&planner, layer, err))
            return false;
    }
    plan->blocks = planner.blocks.images;
    plan->traits = planner.blocks.traits;
    plan->block_count = planner.blocks.count;
    for (int i = 0;
         ground && ground->cells && tmx->loader.fault_count == 0 && i < plan->layer_count; i++) {
        if (planner.gives_surfaces[i])
            lay_ground(&planner, i);
    }
    return true;
}
