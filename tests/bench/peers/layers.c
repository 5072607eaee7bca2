/* Walks a scene's layers for the rivals, which only have to draw the images that it names. */
#include "peers.h"

static bool is_opaque(struct image image)
{
    enum blit_op op;
    return sizes_match(rect_size(image_trim(image, &op)), (struct size){ image.w, image.h }) &&
           op == BLIT_COPY;
}

static struct lattice lattice_of(const struct terrain_plan *plan, int layer)
{
    return plan->lattices[layer].step.w
               ? plan->lattices[layer]
               : (struct lattice){ .step = plan->tile, .grid = plan->grid };
}

static struct image paint_whole_layer(struct arena *arena, const struct terrain_plan *plan,
                                      int layer)
{
    const struct size grid = lattice_of(plan, layer).grid, tile = plan->tile;
    const struct image whole =
        image_create(arena, (struct size){ grid.w * tile.w, grid.h * tile.h });
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    for (int i = 0; i < grid.w * grid.h; i++) {
        if (plan->layers[layer][i])
            blit(&blitter, BLIT_COPY, whole,
                 (struct point){ i % grid.w * tile.w, i / grid.w * tile.h },
                 plan->blocks[plan->layers[layer][i] - 1]);
    }
    return whole;
}

struct peer_layers peer_layers_create(const struct peer_setup *setup)
{
    const bool is_whole = setup->setting & WHOLE_MAP;
    const struct terrain_plan *plan = &setup->content->plan;
    struct peer_layers layers = { .plan = plan,
                                  .view = setup->view,
                                  .is_whole = is_whole,
                                  .count = is_whole ? plan->layer_count : plan->block_count };
    for (int i = 0; i < layers.count; i++) {
        layers.images[i] = is_whole ? paint_whole_layer(setup->arena, plan, i) : plan->blocks[i];
        layers.is_opaque[i] = is_opaque(layers.images[i]);
    }
    while (plan->layer_planes[layers.ground])
        layers.ground++;
    return layers;
}

/* area is in map pixels. */
static bool is_under_ground(const struct peer_layers *layers, struct rect area)
{
    const struct terrain_plan *plan = layers->plan;
    const struct rect cells = rect_cells(area, plan->tile);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const int cell = plan->layers[layers->ground][y * plan->grid.w + x];
            if (!cell || !layers->is_opaque[cell - 1])
                return false;
        }
    }
    return true;
}

/* corner is the layer's, in view pixels. */
static void draw_tiles(const struct peer_layers *layers, int layer, struct point corner,
                       struct point camera, struct peer_brush brush)
{
    const struct terrain_plan *plan = layers->plan;
    const struct size grid = lattice_of(plan, layer).grid;
    const struct rect view = { 0, 0, layers->view.w, layers->view.h };
    const struct rect cells = rect_intersect(rect_cells(rect_from(view, corner), plan->tile),
                                             (struct rect){ 0, 0, grid.w, grid.h });
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const int cell = plan->layers[layer][y * grid.w + x];
            const struct point at = { corner.x + x * plan->tile.w, corner.y + y * plan->tile.h };
            if (cell &&
                (layer >= layers->ground ||
                 !is_under_ground(layers, rect_intersect(rect_at(point_add(at, camera), plan->tile),
                                                         rect_at(camera, layers->view)))))
                brush.put(brush.state, cell - 1, at);
        }
    }
}

void peer_layers_draw(const struct peer_layers *layers, struct point camera, bool is_overhead,
                      struct peer_brush brush)
{
    const struct terrain_plan *plan = layers->plan;
    const int centre = camera.y + layers->view.h / 2 - plan->parallax_origin.y;
    const int end = is_overhead ? plan->layer_count : layers->ground + 1;
    for (int i = is_overhead ? layers->ground + 1 : 0; i < end; i++) {
        struct point corner = point_sub(lattice_of(plan, i).origin, camera);
        if (plan->layer_planes[i])
            corner.y +=
                (int)parallax_shift(plan->planes[plan->layer_planes[i] - 1].factor.y, centre);
        if (layers->is_whole)
            brush.put(brush.state, i, corner);
        else
            draw_tiles(layers, i, corner, camera, brush);
    }
}
