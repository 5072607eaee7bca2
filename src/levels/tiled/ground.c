/* Rasterizes tiles that have a surface into the level's surface map. */
#include "ground.h"

static bool start_ground(struct ground_builder *builder, struct error *err)
{
    const struct size map = builder->map_size;
    if (map.w > GROUND_SIDE_MAX || map.h > GROUND_SIDE_MAX)
        return FAIL(err, "the map is %dx%d pixels; with surfaces, the limit is %d a side", map.w,
                    map.h, GROUND_SIDE_MAX);
    const struct size grid = { ceil_div(map.w, GROUND_CELL), ceil_div(map.h, GROUND_CELL) };
    builder->cells = ARENA_NEW(builder->arena, uint8_t, grid.w * grid.h);
    builder->surfaces = ARENA_NEW(builder->arena, struct ground_surface, GROUND_SURFACE_MAX);
    *builder->ground =
        (struct ground){ .grid = grid, .cells = builder->cells, .surfaces = builder->surfaces };
    return true;
}

bool ground_add_surface(struct ground_builder *builder, struct ground_surface surface,
                        uint8_t *value, struct error *err)
{
    if (!builder->cells && !start_ground(builder, err))
        return false;
    int index = 0;
    while (index < builder->ground->surface_count &&
           !name_is(surface.name, builder->surfaces[index].name))
        index++;
    if (index == GROUND_SURFACE_MAX)
        return FAIL(err, "a map can have at most %d different surfaces", GROUND_SURFACE_MAX);
    if (index == builder->ground->surface_count) {
        surface.name = arena_format(builder->arena, "%s", surface.name);
        surface.path = arena_format(builder->arena, "%s", surface.path);
        builder->surfaces[builder->ground->surface_count++] = surface;
    }
    *value = (uint8_t)(index + 1);
    return true;
}

/* One byte per cell: 0xff where at least a quarter of its pixels are opaque. */
static const uint8_t *make_mask(struct arena *arena, struct image image, struct point phase,
                                struct size cells)
{
    uint8_t *const mask = ARENA_NEW(arena, uint8_t, cells.w * cells.h);
    for (int y = 0; y < image.h; y++) {
        uint8_t *const counts = mask + (ptrdiff_t)((y + phase.y) / GROUND_CELL) * cells.w;
        for (int x = 0; x < image.w; x++) {
            if (*image_at(image, x, y) >= OPAQUE_BLACK)
                counts[(x + phase.x) / GROUND_CELL]++;
        }
    }
    for (int i = 0; i < cells.w * cells.h; i++)
        mask[i] = mask[i] >= GROUND_CELL * GROUND_CELL / 4 ? UINT8_MAX : 0;
    return mask;
}

void ground_lay(struct ground_builder *builder, struct footprint *footprint, struct point at)
{
    const struct image image = footprint->image;
    const struct size grid = builder->ground->grid, cell = { GROUND_CELL, GROUND_CELL };
    const struct rect cells = rect_cells((struct rect){ at.x, at.y, image.w, image.h }, cell);
    const struct rect part = rect_intersect(cells, (struct rect){ 0, 0, grid.w, grid.h });
    if (rect_is_empty(part))
        return;
    const struct point phase = { wrap(at.x, GROUND_CELL), wrap(at.y, GROUND_CELL) };
    const uint8_t **mask = &footprint->masks[phase.y][phase.x];
    if (!*mask)
        *mask = make_mask(builder->scratch, image, phase, rect_size(cells));

    const uint8_t surface = footprint->surface;
    const uint8_t *from = *mask + (ptrdiff_t)(part.y - cells.y) * cells.w + (part.x - cells.x);
    uint8_t *to = builder->cells + (ptrdiff_t)part.y * grid.w + part.x;
    for (int y = 0; y < part.h; y++) {
        for (int x = 0; x < part.w; x++) {
            uint8_t *const value = &to[y * grid.w + x];
            *value ^= (*value ^ surface) & from[y * cells.w + x];
        }
    }
}
