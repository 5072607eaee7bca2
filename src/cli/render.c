/* `warpway render`: paints a Tiled map into a PNG, a band of rows at a time. */
#include "cli.h"

#include <stdlib.h>

enum { RENDER_SIDE_MAX = 1 << 18, RENDER_PIXEL_MAX = 1 << 28 };

struct rendering {
    struct map_picture map;
    struct terrain *terrain;
    struct blitter blitter;
    struct rect view; /* In map pixels. */
};

static void paint_band(void *user, struct image band, int top)
{
    struct rendering *rendering = user;
    const struct point corner = { rendering->view.x, rendering->view.y + top };
    const struct rect mapped =
        rect_intersect(rendering->map.area, rect_at(corner, (struct size){ band.w, band.h }));
    blit_fill(&rendering->blitter, band, image_bounds(band),
              terrain_background(rendering->terrain));
    if (!rect_is_empty(mapped))
        terrain_paint(rendering->terrain, &rendering->blitter,
                      image_part(band, rect_from(mapped, corner)),
                      point_sub(rect_corner(mapped), rendering->map.level.origin));
}

static bool choose_view(const struct options *options, struct rect map, struct rect *view,
                        struct error *err)
{
    const struct point corner = options->at.is_given ? options->at.point : rect_corner(map);
    const struct size rest = { map.x + map.w - corner.x, map.y + map.h - corner.y };
    *view = rect_at(corner, options->view.w ? options->view : rest);
    if (rect_is_empty(*view))
        return FAIL(err, "--at %d,%d is past the map, which ends at %d,%d; give --view too",
                    corner.x, corner.y, map.x + map.w, map.y + map.h);
    if (view->w > RENDER_SIDE_MAX || view->h > RENDER_SIDE_MAX ||
        (int64_t)view->w * view->h > RENDER_PIXEL_MAX)
        return FAIL(err,
                    "the picture would be %dx%d, and the limit is %d pixels a side and %d in all; "
                    "choose a part with --at and --view",
                    view->w, view->h, RENDER_SIDE_MAX, RENDER_PIXEL_MAX);
    return true;
}

static bool build_road(struct arena *arena, const struct options *options, struct map_picture *map,
                       struct error *err)
{
    if (!circuit_is_in(&map->level))
        return true;
    const struct road_site site = { arena, arena, data_folder_find(arena, options->data, err),
                                    &map->level, .plan = &map->plan };
    if (!site.data_folder || !road_build_map(&site, err))
        return false;
    road_flatten_bridges(&map->plan);
    return true;
}

int command_render(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one Tiled map to render");
    if (!options->output)
        return WRONG_USAGE(err, "name the picture to write, with -o FILE.png");
    struct rendering *rendering = ARENA_NEW(arena, struct rendering, 1);
    struct engine_options engine;
    if (!options_engine(options, &engine, err) ||
        !outputs_check(arena, options, options->words[0], err) ||
        !map_load_picture(arena, options->words[0], &rendering->map, err) ||
        !build_road(arena, options, &rendering->map, err))
        return EXIT_FAILURE;
    if (!choose_view(options, rendering->map.area, &rendering->view, err)) {
        error_prefix(err, "%s", options->words[0]);
        return EXIT_FAILURE;
    }
    rendering->terrain = terrain_create(arena, &rendering->map.plan, 0);
    rendering->blitter = blitter_for(engine.simd);
    const struct band_painter painter = { rect_size(rendering->view), paint_band, rendering };
    return png_save_bands(&painter, options->output, err) ? EXIT_SUCCESS : EXIT_FAILURE;
}
