/* Builds the whole track, and shrinks it to the size of its plan. */
#include "canvas.h"

static uint32_t mean_colour(struct image image)
{
    uint32_t red = 0, green = 0, blue = 0;
    for (int y = 0; y < image.h; y++) {
        for (const uint32_t *pixel = image_at(image, 0, y), *end = pixel + image.w; pixel < end;
             pixel++) {
            red += *pixel >> 16 & 0xff;
            green += *pixel >> 8 & 0xff;
            blue += *pixel & 0xff;
        }
    }
    const uint32_t count = (uint32_t)max_int(1, image.w * image.h);
    return OPAQUE_BLACK | red / count << 16 | green / count << 8 | blue / count;
}

/* A row at a time, since the whole track would take tens of megabytes. */
static void shrink(struct canvas *canvas, struct arena *arena, const struct terrain *terrain,
                   struct image map)
{
    const int scale = canvas->scale, side = scale / FIX_ONE;
    const struct image band = image_create(arena, (struct size){ canvas->circuit.size.w, side });
    for (int y = 0; y < map.h; y++) {
        terrain_paint(terrain, &canvas->blitter, band, (struct point){ 0, y * scale / FIX_ONE });
        for (int x = 0; x < map.w; x++)
            *image_at(map, x, y) =
                mean_colour(image_part(band, (struct rect){ x * scale / FIX_ONE, 0, side, side }));
    }
}

bool paint_aerial(struct canvas *canvas, struct image map)
{
    struct arena arena = { 0 };
    struct level level;
    struct terrain_plan plan;
    struct error ignored;
    const struct road_site site = { &arena, &arena, canvas->session->setup.data_folder, &level,
                                    .plan = &plan };
    const bool is_built = road_build_circuit(&site, &canvas->circuit, &ignored);
    if (is_built) {
        road_flatten_bridges(&plan);
        shrink(canvas, &arena, terrain_create(&arena, &plan, 0), map);
    }
    arena_free(&arena);
    return is_built;
}
