/* Generates the sprite sheets and terrain of the synthetic scenes. */
#include "parts.h"

enum { TILE_KINDS = 27, DRIVE_COLUMNS = 160, DRIVE_ROWS = 120 };

/* Shaded, so that no renderer can shortcut a row as one colour. */
uint32_t scene_shade(uint32_t colour, int x, int y)
{
    return OPAQUE_BLACK | ((colour & 0xbfbfbf) + (uint32_t)((x * 5 + y * 3) % 48) * 0x010101);
}

static struct sheet make_discs(struct arena *arena, struct arena *scratch, int side,
                               const uint32_t *colours, int count)
{
    const struct image strip = image_create(scratch, (struct size){ side * count, side });
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < strip.w; x++) {
            const int dx = 2 * (x % side) + 1 - side, dy = 2 * y + 1 - side;
            if (dx * dx + dy * dy <= side * side)
                *image_at(strip, x, y) = scene_shade(colours[x / side], x % side, y);
        }
    }
    return sheet_cut(arena, strip, count);
}

static const struct image *make_tiles(struct arena *scratch, int side)
{
    struct image *tiles = ARENA_NEW(scratch, struct image, TILE_KINDS);
    for (uint32_t kind = 0; kind < TILE_KINDS; kind++) {
        const uint32_t colour =
            kind % 3 * 0x180000 + kind / 3 % 3 * 0x2000 + kind / 9 * 0x20 + 0x080808;
        tiles[kind] = image_create(scratch, (struct size){ side, side });
        for (int i = 0; i < side * side; i++)
            tiles[kind].pixels[i] = scene_shade(colour, i % side, i / side);
    }
    return tiles;
}

static struct size grid_for(const struct scene_params *params)
{
    if (params->step.x != 0)
        return (struct size){ DRIVE_COLUMNS, DRIVE_ROWS };
    const int climb = (params->frames + BENCH_WARM_UP_FRAMES) * -params->step.y;
    return (struct size){ params->view.w / params->tile,
                          ceil_div(params->view.h + climb, params->tile) + 2 };
}

void make_scene_content(const void *untyped_params, struct arena *arena, struct arena *scratch,
                        struct content *content)
{
    static const uint32_t colours[DISC_COLOURS] = { 0xbf3020, 0xbfa020, 0x30bfbf, 0xbfbfbf },
                          char_black = 0x100808;
    const struct scene_params *params = untyped_params;
    content->sheets[SHEET_LARGE_DISC - FIRST_GAME_SHEET] =
        make_discs(arena, scratch, LARGE_DISC, colours, DISC_COLOURS);
    content->sheets[SHEET_SMALL_DISC - FIRST_GAME_SHEET] =
        make_discs(arena, scratch, SMALL_DISC, colours, DISC_COLOURS);
    content->sheets[SHEET_WRECK - FIRST_GAME_SHEET] =
        make_discs(arena, scratch, LARGE_DISC, &char_black, 1);

    /* Filled from the bottom, so that a frame looks the same however far the map reaches. */
    const struct size grid = grid_for(params);
    uint16_t *cells = ARENA_NEW(scratch, uint16_t, grid.w * grid.h);
    struct random random = { 1 };
    for (int i = grid.w * grid.h - 1; i >= 0; i--)
        cells[i] = (uint16_t)random_between(&random, 1, TILE_KINDS);
    content->plan = (struct terrain_plan){
        .tile = { params->tile, params->tile },
        .grid = grid,
        .background = OPAQUE_BLACK,
        .blocks = make_tiles(scratch, params->tile),
        .block_count = TILE_KINDS,
        .layers = { cells },
        .layer_count = 1,
    };
    if (params->has_depth)
        add_scene_depth(scratch, &content->plan);
    content->level = (struct level){ .path = params->name,
                                     .size = { grid.w * params->tile, grid.h * params->tile } };
}
