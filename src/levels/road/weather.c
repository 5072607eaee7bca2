/* Rain and night, worked into a track's tiles as it loads, so that they cost a frame nothing. */
#include "layers.h"
#include "strips.h"

#include <string.h>

enum {
    LAMP_PITCH = 250,
    LAMP_MAX = 64,
    POOL_RADIUS = 76,
    POOL_CELLS_MAX = (2 * POOL_RADIUS / TILE + 2) * (2 * POOL_RADIUS / TILE + 2),
    POOL_STEPS = 8,
    VERGE_MAX = 88,
};

struct tint {
    int red, green, blue; /* In units of FIX_ONE. */
};

static const struct tint rain = { FIX(0.74), FIX(0.8), FIX(0.9) },
                         night = { FIX(0.36), FIX(0.43), FIX(0.66) },
                         lamplight = { FIX(1.45), FIX(1.22), FIX(0.82) };

static inline uint32_t tinted(uint32_t pixel, struct tint tint)
{
    const int alpha = (int)(pixel >> 24);
    const int red = min_int(alpha, (int)((pixel >> 16 & 0xff) * (uint32_t)tint.red / FIX_ONE)),
              green = min_int(alpha, (int)((pixel >> 8 & 0xff) * (uint32_t)tint.green / FIX_ONE)),
              blue = min_int(alpha, (int)((pixel & 0xff) * (uint32_t)tint.blue / FIX_ONE));
    return (pixel & OPAQUE_BLACK) | (uint32_t)(red << 16 | green << 8 | blue);
}

/* The tint must only darken. Then no channel needs clamping, and the loop vectorizes. */
static void darken_row(uint32_t *row, int count, struct tint tint)
{
    for (; count >= TILE; count -= TILE, row += TILE) {
        for (int x = 0; x < TILE; x++)
            row[x] = (row[x] & OPAQUE_BLACK) |
                     (uint32_t)((uint16_t)((row[x] >> 16 & 0xff) * (uint16_t)tint.red) >> 8) << 16 |
                     (uint32_t)((uint16_t)((row[x] >> 8 & 0xff) * (uint16_t)tint.green) >> 8) << 8 |
                     (uint32_t)((uint16_t)((row[x] & 0xff) * (uint16_t)tint.blue) >> 8);
    }
    for (int x = 0; x < count; x++)
        row[x] = tinted(row[x], tint);
}

/* Tints the first `count` blocks. The first own_count are the map's own, which may share pixels, so
 * each of those gets a copy. The builder's are tinted in place. */
static void darken_blocks(const struct road_site *site, int own_count, int count, struct tint tint)
{
    struct terrain_plan *plan = site->plan;
    struct image *blocks = ARENA_NEW(site->scratch, struct image, plan->block_count);
    for (int i = 0; i < plan->block_count; i++) {
        const struct image day = plan->blocks[i];
        blocks[i] = i < own_count ? image_create(site->scratch, rect_size(image_bounds(day))) : day;
        for (int y = 0; i < count && y < day.h; y++) {
            uint32_t *row = image_at(blocks[i], 0, y);
            if (i < own_count)
                memcpy(row, image_at(day, 0, y), (size_t)day.w * sizeof *row);
            darken_row(row, day.w, tint);
        }
    }
    plan->blocks = blocks;
    plan->background = tinted(plan->background, tint);
}

struct lamp {
    struct point foot, pool;
};

struct lighting {
    struct lamp lamps[LAMP_MAX];
    int count;
    struct image post;
    struct terrain *day;
    struct point corner; /* Of the track, in the plan. */
    struct blitter blitter;
};

static int ground_at(const struct ground *ground, struct point at)
{
    const struct point cell = { floor_div(at.x, GROUND_CELL), floor_div(at.y, GROUND_CELL) };
    return rect_contains(rect_at((struct point){ 0, 0 }, ground->grid), cell)
               ? ground->cells[cell.y * ground->grid.w + cell.x]
               : 0;
}

/* It stands just off the road, and leans over it. */
static struct lamp lamp_beside(const struct ground *ground, struct point middle, int angle)
{
    int reach = ROAD_WIDTH_MIN / 2;
    while (reach < VERGE_MAX && ground_at(ground, point_add(middle, vector_along(angle, reach))) ==
                                    ground_at(ground, middle))
        reach += 2;
    return (struct lamp){ point_add(middle, vector_along(angle, reach + 12)),
                          point_add(middle, vector_along(angle, reach - 14)) };
}

static void place_lamps(const struct level *level, const struct level_object *line,
                        struct lighting *lighting)
{
    const struct rect map = rect_at((struct point){ 0, 0 }, level->size);
    for (int i = 0, run = LAMP_PITCH / 2; i < line->point_count; i++) {
        const struct point from = line->points[i], to = line->points[(i + 1) % line->point_count];
        if (!rect_contains(map, from) || !rect_contains(map, to))
            continue;
        const struct point side = point_sub(to, from);
        const int length = vector_length(side);
        for (; run < length && lighting->count < LAMP_MAX; run += LAMP_PITCH) {
            const struct point middle = { from.x + side.x * run / length,
                                          from.y + side.y * run / length };
            const int turn = lighting->count % 2 ? TURN / 4 : TURN * 3 / 4;
            lighting->lamps[lighting->count++] =
                lamp_beside(&level->ground, middle, wrap(vector_angle(side) + turn, TURN));
        }
        run = max_int(0, run - length);
    }
}

static struct rect pool_of(const struct lamp *lamp)
{
    return rect_around(lamp->pool, (struct size){ 2 * POOL_RADIUS, 2 * POOL_RADIUS });
}

static void add_light(int light[TILE][TILE], struct point from_pool)
{
    enum { AREA = POOL_RADIUS * POOL_RADIUS };
    int across[TILE];
    for (int x = 0; x < TILE; x++)
        across[x] = (from_pool.x + x) * (from_pool.x + x);
    for (int y = 0; y < TILE; y++) {
        const int rest = AREA - (from_pool.y + y) * (from_pool.y + y);
        for (int x = 0; x < TILE; x++) {
            const unsigned near = (unsigned)max_int(0, rest - across[x]) * FIX_ONE / AREA;
            light[y][x] += (int)(near * near / FIX_ONE);
        }
    }
}

/* In dithered steps, like the rest of the art. A tile's corner is on an even pixel. */
static void apply_light(struct image tile, int light[TILE][TILE])
{
    struct tint tints[POOL_STEPS + 1];
    for (int step = 0; step <= POOL_STEPS; step++)
        tints[step] =
            (struct tint){ night.red + (lamplight.red - night.red) * step / POOL_STEPS,
                           night.green + (lamplight.green - night.green) * step / POOL_STEPS,
                           night.blue + (lamplight.blue - night.blue) * step / POOL_STEPS };
    for (int y = 0; y < TILE; y++) {
        uint32_t *row = image_at(tile, 0, y);
        for (int x = 0; x < TILE; x++) {
            const int dither = ((x ^ y) & 1) * FIX_ONE / 2 + FIX_ONE / 4,
                      step = min_int(POOL_STEPS, (light[y][x] * POOL_STEPS + dither) / FIX_ONE);
            row[x] = tinted(row[x], tints[step]);
        }
    }
}

static struct image lit_tile(struct arena *arena, struct lighting *lighting, struct point corner)
{
    const struct image tile = image_create(arena, (struct size){ TILE, TILE }),
                       post = lighting->post;
    struct lamp near[LAMP_MAX];
    int count = 0;
    for (int i = 0; i < lighting->count; i++) {
        if (rect_overlaps(pool_of(&lighting->lamps[i]),
                          (struct rect){ corner.x, corner.y, TILE, TILE }))
            near[count++] = lighting->lamps[i];
    }
    terrain_paint(lighting->day, &lighting->blitter, tile, point_add(corner, lighting->corner));
    int light[TILE][TILE] = { 0 };
    for (int i = 0; i < count; i++)
        add_light(light, point_sub(corner, near[i].pool));
    apply_light(tile, light);
    for (int i = 0; i < count; i++)
        blit(&lighting->blitter, BLIT_BLEND, tile,
             point_sub(near[i].foot, point_add(corner, (struct point){ post.w / 2, post.h / 2 })),
             post);
    return tile;
}

/* Each tile in a pool of light is painted whole, as it is by day, and covers the dark ones. */
static bool add_lamps(const struct road_site *site, struct lighting *lighting, struct error *err)
{
    const struct size tile = { TILE, TILE }, grid = { ceil_div(site->level->size.w, TILE),
                                                      ceil_div(site->level->size.h, TILE) };
    uint16_t *cells =
        plan_add_layer(site->scratch, site->plan, (struct lattice){ lighting->corner, tile, grid },
                       lighting->count * POOL_CELLS_MAX, err);
    for (int i = 0; cells && i < lighting->count; i++) {
        const struct lamp *lamp = &lighting->lamps[i];
        const struct rect pool =
            rect_intersect(rect_cells(pool_of(lamp), tile), rect_at((struct point){ 0, 0 }, grid));
        for (int j = 0; !rect_is_empty(pool) && j < pool.w * pool.h; j++) {
            const struct point at = { pool.x + j % pool.w, pool.y + j / pool.w },
                               corner = { at.x * TILE, at.y * TILE },
                               middle = { corner.x + TILE / 2, corner.y + TILE / 2 };
            uint16_t *cell = &cells[at.y * grid.w + at.x];
            if (!*cell && vector_length(point_sub(middle, lamp->pool)) < POOL_RADIUS)
                *cell = plan_add_block(site->plan, lit_tile(site->scratch, lighting, corner));
        }
    }
    return cells;
}

static bool make_night(const struct road_site *site, int own_blocks, struct point corner,
                       const struct level_object *line, struct error *err)
{
    struct arena arena = { 0 };
    struct lighting lighting = { .day = terrain_create(&arena, site->plan, 0),
                                 .corner = corner,
                                 .blitter = blitter_for(simd_best()) };
    const int dark_blocks = site->plan->block_count;
    place_lamps(site->level, line, &lighting);
    const bool is_lit =
        image_load_png(&arena, arena_format(&arena, "%s/kits/street_lamp.png", site->data_folder),
                       &lighting.post, err) &&
        add_lamps(site, &lighting, err);
    arena_free(&arena);
    if (is_lit)
        darken_blocks(site, own_blocks, dark_blocks, night);
    return is_lit;
}

bool road_apply_weather(const struct road_site *site, int own_blocks, struct point corner,
                        struct error *err)
{
    const struct level_object *line = course_find_object(site->level, "line", 0);
    const int weather = property_number(site->level->properties, &weather_property);
    if (line && weather == WEATHER_RAIN)
        darken_blocks(site, own_blocks, site->plan->block_count, rain);
    return !line || weather != WEATHER_NIGHT || make_night(site, own_blocks, corner, line, err);
}
