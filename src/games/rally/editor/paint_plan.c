/* Paints the plan: ground, a hint of scenery, the road, and the things and points on top. */
#include "canvas.h"

#include <stdlib.h>

enum {
    CELL = 9, /* Of the scenery, in the view's pixels. */
    COLUMN_MAX = PICTURE_WIDEST / CELL + 2,
    ROW_MAX = 512 / CELL + 2, /* The height of UPRIGHT_MENU_MAX. */
    CLEARING = 190,           /* From the road's middle, in map pixels. */
    DASH = 3,
};

#define GUIDE_COLOUR UINT32_C(0xffb4fcfc)
#define GUIDE_SHADE UINT32_C(0xff06344a)
#define FAULT_COLOUR UINT32_C(0xffdc3a28)

static void put(struct canvas *canvas, struct image image, struct point at, int sheet, int frame)
{
    const struct sprite *sprite = &canvas->session->sheets[sheet].frames[frame];
    blit(&canvas->blitter, sprite->op, image, point_add(at, sprite->offset), sprite->image);
}

static struct point on_map(const struct canvas *canvas, struct point at)
{
    return point_sub(canvas_to_view(canvas, at), rect_corner(canvas->map));
}

static void paint_ground(struct canvas *canvas, struct image map)
{
    const struct image tile =
        canvas->session->sheets[SHEET_GROUND].frames[canvas->circuit.landscape].image;
    for (int y = 0; y < map.h; y += tile.h) {
        for (int x = 0; x < map.w; x += tile.w)
            blit(&canvas->blitter, BLIT_COPY, map, (struct point){ x, y }, tile);
    }
}

static void clear_round(bool is_clear[ROW_MAX][COLUMN_MAX], struct point at, int radius)
{
    const struct rect cells =
        rect_intersect(rect_cells(rect_grow(rect_at(at, (struct size){ 1, 1 }), radius),
                                  (struct size){ CELL, CELL }),
                       (struct rect){ 0, 0, COLUMN_MAX, ROW_MAX });
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const int dx = x * CELL - at.x, dy = y * CELL - at.y;
            is_clear[y][x] |= dx * dx + dy * dy < radius * radius;
        }
    }
}

/* It only suggests what the builder will add, which keeps clear of the road and the things. */
static void paint_scenery(struct canvas *canvas, struct image map)
{
    static const unsigned percents[LANDSCAPE_COUNT] = { 92, 30, 85, 80 };
    const struct circuit *circuit = &canvas->circuit;
    const int sway = circuit->landscape == LANDSCAPE_HARBOUR ? 0 : 2;
    bool is_clear[ROW_MAX][COLUMN_MAX] = { 0 };
    for (int i = 0; i < canvas->course.count; i += 16)
        clear_round(is_clear, on_map(canvas, point_to_pixels(canvas->course.stations[i].at)),
                    FIX(CLEARING) / canvas->scale);
    for (int i = 0; i < circuit->thing_count; i++)
        clear_round(is_clear, on_map(canvas, circuit->things[i].at), 2 * CELL);
    struct random random = { (uint64_t)circuit->seed };
    for (int y = 0; y <= map.h / CELL + 1; y++) {
        for (int x = 0; x <= map.w / CELL + 1; x++) {
            struct point at = { x * CELL + random_between(&random, -sway, sway), y * CELL };
            at.y += random_between(&random, -sway, sway);
            const unsigned roll = random_next(&random);
            if (!is_clear[y][x] && roll / SCENERY_VARIANTS % 100 < percents[circuit->landscape])
                put(canvas, map, at, SHEET_SCENERY,
                    (int)(circuit->landscape * SCENERY_VARIANTS + roll % SCENERY_VARIANTS));
        }
    }
}

/* The straight lines between points, of which the road cuts the corners. */
static void paint_guide(struct canvas *canvas, struct image map, int side)
{
    const struct circuit *circuit = &canvas->circuit;
    const struct point from = on_map(canvas, circuit->corners[side].at),
                       to = on_map(canvas, circuit->corners[(side + 1) % circuit->corner_count].at),
                       way = point_sub(to, from);
    const int length = max_int(abs(way.x), abs(way.y));
    for (int i = 0; i < length; i++) {
        const struct point at = { from.x + floor_div(2 * way.x * i + length, 2 * length),
                                  from.y + floor_div(2 * way.y * i + length, 2 * length) };
        if (rect_contains(image_bounds(map), at))
            *image_at(map, at.x, at.y) = i / DASH % 2           ? GUIDE_SHADE
                                         : canvas->course.count ? GUIDE_COLOUR
                                                                : FAULT_COLOUR;
    }
}

void paint_plan(struct canvas *canvas, struct image map)
{
    const struct circuit *circuit = &canvas->circuit;
    const struct image view = canvas->picture.image;
    const bool is_editing = canvas->style == CANVAS_EDITING;
    paint_ground(canvas, map);
    if (!circuit->is_bare)
        paint_scenery(canvas, map);
    for (int i = 0; is_editing && i < circuit->corner_count; i++)
        paint_guide(canvas, map, i);
    paint_road(canvas, map);
    for (int i = 0; i < circuit->thing_count; i++)
        put(canvas, map, on_map(canvas, circuit->things[i].at), SHEET_THINGS,
            (int)circuit->things[i].kind);
    if (canvas->course.count > 0)
        put(canvas, map, on_map(canvas, canvas_start(canvas)), SHEET_MARKERS, MARKER_START);
    for (int i = 0; is_editing && i < circuit->corner_count; i++)
        put(canvas, view, canvas_to_view(canvas, circuit->corners[i].at), SHEET_MARKERS,
            MARKER_POINT);
}
