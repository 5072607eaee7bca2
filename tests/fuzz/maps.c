/* For libFuzzer: loads a map both ways, and paints it. An input is a map and then its other files,
 * each after a separator and a line with its name. No real file is ever opened. */
#include "warpway/levels/tiled.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATOR "\n@@FILE "
enum { QUICK_TILE_MAX = 1 << 16, VIEW_SIDE = 48 };

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*, readability-identifier-naming) */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *input, *input_end;

static char *after(char *start, const char *text)
{
    char *found = memmem(start, (size_t)(input_end - start), text, strlen(text));
    return found ? found + strlen(text) : NULL;
}

/* The fuzzer is linked without src/base/file.c. */
FILE *file_open_regular(const char *path, struct error *err)
{
    char heading[64];
    snprintf(heading, sizeof heading, SEPARATOR "%s\n", path);
    char *start = strcmp(path, "map.tmx") == 0 ? input : after(input, heading);
    if (!start) {
        error_set(err, "cannot open %s", path);
        return NULL;
    }
    const char *next = after(start, SEPARATOR);
    return fmemopen(start, (size_t)((next ? next - strlen(SEPARATOR) : input_end) - start), "rb");
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl*, readability-identifier-naming) */

static void require(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "not so: %s\n", what);
    abort();
}

static void draw_black_ground(void *blitter, enum blit_op op, struct rect area, struct image view)
{
    (void)op;
    require(sizes_match(rect_size(rect_intersect(area, image_bounds(view))), rect_size(area)),
            "the ground is drawn within the view");
    blit_fill(blitter, view, area, OPAQUE_BLACK);
}

static void draw_planes(const struct terrain *terrain, struct blitter *blitter, struct image view)
{
    const struct point camera = { -VIEW_SIDE / 3, -VIEW_SIDE / 3 };
    if (terrain_has_far_planes(terrain))
        terrain_draw_far_and_ground(terrain, blitter, view, camera,
                                    (struct ground_source){ draw_black_ground, blitter });
    terrain_draw_planes(terrain, blitter, view, camera, DEPTH_NEAR);
    terrain_draw_planes(terrain, blitter, view, camera, DEPTH_OVERHEAD);
}

static void paint(struct arena *arena, const struct terrain_plan *plan)
{
    if (plan->grid.w * plan->grid.h > QUICK_TILE_MAX)
        return;
    struct terrain *terrain = terrain_create(arena, plan, 0);
    struct blitter blitter = blitter_for(simd_best());
    const struct image view = image_create(arena, (struct size){ VIEW_SIDE, VIEW_SIDE });
    const struct rect bounds = terrain_bounds(terrain);
    terrain_paint(terrain, &blitter, view, (struct point){ -1, -1 });
    terrain_move_blocks(terrain, &blitter, image_create(arena, terrain_blocks_size(terrain, 288)));
    terrain_animate(terrain, 1000);
    draw_planes(terrain, &blitter, view);
    terrain_paint(terrain, &blitter, view,
                  (struct point){ bounds.w + 1 - VIEW_SIDE, bounds.h + 1 - VIEW_SIDE });
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = { 0 };
    input = memcpy(ARENA_NEW(&arena, char, size + 1), data, size);
    input_end = input + size;

    tiled_json_kind("map.tmx");
    struct level level;
    struct map_picture picture;
    struct error err;
    if (map_load(&arena, &arena, "map.tmx", &level, &picture.plan, &err)) {
        require(!level.faults, "a map that loads has no faults");
        paint(&arena, &picture.plan);
        if (map_load_picture(&arena, "map.tmx", &picture, &err))
            paint(&arena, &picture.plan);
    } else {
        require(level.faults && level.faults->line > 0, "a fault has a file and a line");
    }
    arena_free(&arena);
    return 0;
}
