/* Finds each parallax or overhead layer a plane: the one just behind it if they move alike. */
#include "planes.h"

/* In all planes together. A cell takes 10 bytes, and a piece up to 6. */
enum { PLANE_CELL_MAX = 1 << 22, PLANE_PIECE_MAX = 1 << 23 };

struct extent {
    struct rect area; /* In pixels. */
    int64_t piece_count;
};

static struct extent measure(const struct block_builder *blocks, struct size tile,
                             const struct plane_layer *candidate)
{
    const struct lattice lattice = candidate->lattice;
    struct extent extent = { 0 };
    for (int i = 0; i < lattice.grid.w * lattice.grid.h; i++) {
        const int block = candidate->cells[i] - 1;
        if (block < 0)
            continue;
        const struct size size = { blocks->images[block].w, blocks->images[block].h };
        const struct point cell = { lattice.origin.x + i % lattice.grid.w * lattice.step.w,
                                    lattice.origin.y + i / lattice.grid.w * lattice.step.h };
        extent.area =
            rect_union(extent.area, rect_at(point_add(cell, blocks->traits[block].offset), size));
        /* At most, since the plane's grid may be another layer's. */
        extent.piece_count +=
            (int64_t)(ceil_div(size.w - 1, tile.w) + 1) * (ceil_div(size.h - 1, tile.h) + 1);
    }
    return extent;
}

/* Grows an area to whole tiles of a grid that has a corner at origin. */
static struct rect snapped(struct rect area, struct point origin, struct size tile)
{
    const struct rect whole = rect_pixels(rect_cells(rect_from(area, origin), tile), tile);
    return rect_at(point_add(rect_corner(whole), origin), rect_size(whole));
}

static int64_t cells_in(struct rect area, struct size tile)
{
    return (int64_t)ceil_div(area.w, tile.w) * ceil_div(area.h, tile.h);
}

static bool move_alike(const struct plane_plan *a, const struct plane_plan *b)
{
    return a->factor.x == b->factor.x && a->factor.y == b->factor.y && !a->repeats_x &&
           !a->repeats_y && !b->repeats_x && !b->repeats_y;
}

static bool join(struct plane_builder *builder, struct plane_plan *plane,
                 const struct plane_plan *wanted, struct size tile)
{
    /* Layers that lie far apart would make a plane that is nearly all empty cells. */
    enum { GAP_CELL_MAX = 1 << 16 };
    const struct rect both =
        snapped(rect_union(plane->area, wanted->area), rect_corner(plane->area), tile);
    const int64_t added = cells_in(both, tile) - cells_in(plane->area, tile);
    if (!move_alike(plane, wanted) || added > cells_in(wanted->area, tile) + GAP_CELL_MAX ||
        builder->cell_count + added > PLANE_CELL_MAX)
        return false;
    plane->area = both;
    builder->cell_count += added;
    return true;
}

static bool add(struct plane_builder *builder, struct terrain_plan *plan,
                const struct plane_plan *wanted)
{
    const int64_t added = cells_in(wanted->area, plan->tile);
    if (plan->plane_count == TERRAIN_PLANE_MAX || builder->cell_count + added > PLANE_CELL_MAX)
        return false;
    plan->planes[plan->plane_count++] = *wanted;
    builder->latest[wanted->depth] = plan->plane_count;
    builder->cell_count += added;
    return true;
}

int planes_place(struct plane_builder *builder, const struct block_builder *blocks,
                 struct terrain_plan *plan, const struct plane_layer *candidate)
{
    const struct layer *layer = candidate->layer;
    const struct extent extent = measure(blocks, plan->tile, candidate);
    if (rect_is_empty(extent.area)) /* Its tiles are all faulty. */
        return 0;
    const struct plane_plan wanted = {
        .depth = layer->depth,
        .factor = layer->style.parallax,
        /* An image's own size is its period. */
        .area = layer->tiles ? snapped(extent.area, candidate->lattice.origin, plan->tile)
                             : extent.area,
        .repeats_x = candidate->repeats_x,
        .repeats_y = candidate->repeats_y,
    };
    const int behind = builder->latest[layer->depth];
    if (builder->piece_count + extent.piece_count <= PLANE_PIECE_MAX &&
        ((behind && join(builder, &plan->planes[behind - 1], &wanted, plan->tile)) ||
         add(builder, plan, &wanted))) {
        builder->piece_count += extent.piece_count;
        return builder->latest[layer->depth];
    }
    loader_note(blocks->loader, layer->node->path, layer->node->line,
                "layer '%s' is drawn as part of the ground: parallax and overhead layers are "
                "limited to %d changes of speed, %d cells and about %d tiles",
                layer->name, TERRAIN_PLANE_MAX, PLANE_CELL_MAX, PLANE_PIECE_MAX / 4);
    return 0;
}
