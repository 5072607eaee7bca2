/* Spreads ground and stands scenery, keeping account of which tiles are taken. */
#include "plot.h"

#include <stdlib.h>

enum {
    CLEARANCE = 20, /* From the road's edge to the middle of a tile with something solid in it. */
    SCATTER_VERGE = 44,
    PASSAGE_VERGE = 150, /* Within this, a car must fit between scattered things. */
    FAR_VERGE = 420,
};

struct standing {
    const struct stamp *stamp;
    struct point corner; /* In tiles. */
    int order;
};

static void measure_verges(struct plot *plot)
{
    enum { STRIDE = 12 };
    const struct course *course = plot->course;
    const int width = plot->grid.w + 1;
    int16_t *verges = shape_flat(plot, FAR_VERGE).depths;
    uint16_t *stations = ARENA_NEW(plot->arena, uint16_t, corner_count(plot));
    int *nearness = ARENA_NEW(plot->arena, int, corner_count(plot));
    for (int i = 0; i < course->count; i += STRIDE) {
        const struct point at = point_to_pixels(course->stations[i].at);
        const int reach = FAR_VERGE + ROAD_WIDTH_MAX / 2;
        const struct rect near =
            rect_intersect(rect_cells(rect_around(at, (struct size){ 2 * reach, 2 * reach }),
                                      (struct size){ TILE, TILE }),
                           (struct rect){ 0, 0, width, plot->grid.h + 1 });
        for (int y = near.y; y < near.y + near.h; y++) {
            for (int x = near.x; x < near.x + near.w; x++) {
                const int dx = x * TILE - at.x, dy = y * TILE - at.y,
                          value = reach * reach - dx * dx - dy * dy;
                if (value > nearness[y * width + x]) {
                    nearness[y * width + x] = value;
                    stations[y * width + x] = (uint16_t)i;
                }
            }
        }
    }
    for (int i = 0; i < corner_count(plot); i++) {
        if (nearness[i] == 0)
            continue;
        const struct point at = point_to_fix(corner_pixel(plot, i));
        stations[i] = (uint16_t)course_nearest_from(course, at, stations[i]);
        const struct station *station = &course->stations[stations[i]];
        verges[i] = (int16_t)min_int(FAR_VERGE,
                                     (abs(across_of(station, at)) - station->half_width) / FIX_ONE);
    }
    plot->verges = verges;
    plot->stations = stations;
}

static int cell_count(const struct plot *plot)
{
    return plot->grid.w * plot->grid.h;
}

void plot_start(struct plot *plot)
{
    measure_verges(plot);
    plot->uses = ARENA_NEW(plot->arena, uint8_t, cell_count(plot));
    plot->standing = ARENA_NEW(plot->arena, struct standing, cell_count(plot));
}

int plot_roll(struct plot *plot, int low, int high)
{
    return random_between(&plot->random, low, high);
}

static struct rect bounds(const struct plot *plot)
{
    return rect_at((struct point){ 0, 0 }, plot->grid);
}

static enum use use_of(const struct plot *plot, struct point cell)
{
    return rect_contains(bounds(plot), cell) ? plot->uses[cell.y * plot->grid.w + cell.x]
                                             : USE_FREE;
}

enum use plot_use_at(const struct plot *plot, struct point pixel)
{
    return use_of(plot, (struct point){ floor_div(pixel.x, TILE), floor_div(pixel.y, TILE) });
}

static void take_cell(struct plot *plot, struct point cell, enum use use)
{
    if (rect_contains(bounds(plot), cell) && use > use_of(plot, cell))
        plot->uses[cell.y * plot->grid.w + cell.x] = (uint8_t)use;
}

void plot_take(struct plot *plot, struct rect pixels, enum use use)
{
    const struct rect cells =
        rect_intersect(rect_cells(pixels, (struct size){ TILE, TILE }), bounds(plot));
    for (int i = 0; !rect_is_empty(cells) && i < cells.w * cells.h; i++)
        take_cell(plot, (struct point){ cells.x + i % cells.w, cells.y + i / cells.w }, use);
}

static struct point next_cell(const struct plot *plot, struct point cell)
{
    return cell.x + 1 < plot->grid.w ? (struct point){ cell.x + 1, cell.y }
                                     : (struct point){ 0, cell.y + 1 };
}

void plot_keep_clear(struct plot *plot, struct shape shape)
{
    for (struct point cell = { 0, 0 }; cell.y < plot->grid.h; cell = next_cell(plot, cell)) {
        if (shape_in_cell(plot, shape, cell) > 0)
            take_cell(plot, cell, USE_TAKEN);
    }
}

void plot_spread_where(struct plot *plot, const char *name, struct shape shape, struct shape where)
{
    const struct material material = kit_material(plot->kit, name);
    int steps[2 * TILE + 1] = { 0 };
    for (int i = 0; i <= 2 * material.reach; i++)
        steps[i] = (i * material.steps + material.reach) / (2 * material.reach);
    const int width = plot->grid.w + 1, corners[] = { 0, 1, width, width + 1 };
    for (struct point cell = { 0, 0 }; cell.y < plot->grid.h; cell = next_cell(plot, cell)) {
        int index = 0;
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const int depth = shape.depths[cell.y * width + cell.x + corners[i]];
            index = index * (material.steps + 1) +
                    steps[clamp_int(depth + material.reach, 0, 2 * material.reach)];
        }
        const struct numbers variants = material.cases[index];
        if (variants.count > 0 && (!where.depths || shape_in_cell(plot, where, cell) > 0))
            board_add(plot->board, cell, variants.items[plot_roll(plot, 0, variants.count - 1)]);
    }
}

void plot_spread(struct plot *plot, const char *name, struct shape shape)
{
    plot_spread_where(plot, name, shape, (struct shape){ NULL });
}

const struct stamp *plot_pick(struct plot *plot, struct group group)
{
    return &group.stamps[plot_roll(plot, 0, group.count - 1)];
}

static int verge_of(const struct plot *plot, struct point cell)
{
    return shape_in_cell(plot, (struct shape){ (int16_t *)plot->verges }, cell);
}

static bool is_near_solid(const struct plot *plot, struct point cell, int reach)
{
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            if (use_of(plot, point_add(cell, (struct point){ x, y })) >= USE_SOLID)
                return true;
        }
    }
    return false;
}

enum crowding { OVERLAP, TOUCH, KEEP_APART };

static bool fits(struct plot *plot, const struct stamp *stamp, struct point corner,
                 enum crowding crowding)
{
    for (const int *item = stamp->cells.items; item < stamp->cells.items + stamp->cells.count;
         item += 3) {
        const struct point cell = { corner.x + item[0], corner.y + item[1] };
        const enum use use = use_of(plot, cell);
        if (!board_stands_on(plot->board, item[2]))
            continue;
        const int verge = verge_of(plot, cell);
        if (verge < CLEARANCE || use == USE_DESIGNER || (crowding != OVERLAP && use != USE_FREE) ||
            (crowding == KEEP_APART && verge < PASSAGE_VERGE && is_near_solid(plot, cell, 2)))
            return false;
    }
    return true;
}

static bool stand_at(struct plot *plot, const struct stamp *stamp, struct point corner,
                     enum crowding crowding)
{
    if (plot->standing_count == cell_count(plot) || !fits(plot, stamp, corner, crowding))
        return false;
    for (const int *item = stamp->cells.items; item < stamp->cells.items + stamp->cells.count;
         item += 3) {
        if (board_stands_on(plot->board, item[2]))
            take_cell(plot, (struct point){ corner.x + item[0], corner.y + item[1] }, USE_SOLID);
    }
    plot->standing[plot->standing_count] = (struct standing){ stamp, corner, plot->standing_count };
    plot->standing_count++;
    return true;
}

static struct point corner_for(const struct stamp *stamp, struct point pixel)
{
    const struct point corner = point_sub(pixel, stamp->centre);
    return (struct point){ floor_div(corner.x + TILE / 2, TILE),
                           floor_div(corner.y + TILE / 2, TILE) };
}

static struct point middle_of(struct point cell)
{
    return (struct point){ cell.x * TILE + TILE / 2, cell.y * TILE + TILE / 2 };
}

bool plot_stand(struct plot *plot, const struct stamp *stamp, struct point pixel)
{
    return stand_at(plot, stamp, corner_for(stamp, pixel), OVERLAP);
}

/* Unlike plot_scatter, it lets stamps overlap, and uses ground that is kept clear. */
void plot_sprinkle(struct plot *plot, const char *name, struct shape shape, int per_thousand)
{
    const struct group group = kit_group(plot->kit, name);
    for (struct point cell = { 0, 0 }; cell.y < plot->grid.h; cell = next_cell(plot, cell)) {
        if (shape_in_cell(plot, shape, cell) > 0 && plot_roll(plot, 0, 999) < per_thousand &&
            use_of(plot, cell) < USE_SOLID)
            plot_stand(plot, plot_pick(plot, group), middle_of(cell));
    }
}

void plot_scatter(struct plot *plot, const char *name, struct shape shape, int per_thousand)
{
    const struct group group = kit_group(plot->kit, name);
    for (int i = 0; i < cell_count(plot) * per_thousand / 1000; i++) {
        const int index = plot_roll(plot, 0, cell_count(plot) - 1);
        const struct point cell = { index % plot->grid.w, index / plot->grid.w };
        const struct stamp *stamp = plot_pick(plot, group);
        if (shape_in_cell(plot, shape, cell) > 0 && verge_of(plot, cell) > SCATTER_VERGE &&
            use_of(plot, cell) == USE_FREE)
            stand_at(plot, stamp, corner_for(stamp, middle_of(cell)), KEEP_APART);
    }
}

/* In staggered rows. Spread something solid below, to close the gaps. */
void plot_plant(struct plot *plot, const char *name, struct shape shape)
{
    const struct group group = kit_group(plot->kit, name);
    for (int y = 0; y <= plot->grid.h + 1; y += 2) {
        for (int x = y / 2 % 2; x <= plot->grid.w; x += 2) {
            if (shape.depths[min_int(y, plot->grid.h) * (plot->grid.w + 1) + x] > 0)
                plot_stand(plot, plot_pick(plot, group), (struct point){ x * TILE, y * TILE });
        }
    }
}

static bool holds(const struct plot *plot, struct shape shape, struct rect cells)
{
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            if (shape_in_cell(plot, shape, (struct point){ x, y }) <= 0)
                return false;
        }
    }
    return true;
}

/* Row by row from the bottom right, so that buildings line up. They may run off the map. */
void plot_pack(struct plot *plot, const char *name, struct shape shape, int alley)
{
    enum { OVERHANG = 2, TRIES = 4 };
    const struct group group = kit_group(plot->kit, name);
    for (struct point cell = { 0, plot->grid.h + OVERHANG }; cell.y >= 0; cell.y--) {
        for (cell.x = plot->grid.w + OVERHANG; cell.x >= 0; cell.x--) {
            for (int i = 0; i < TRIES && use_of(plot, cell) == USE_FREE &&
                            shape_in_cell(plot, shape, cell) > 0;
                 i++) {
                const struct stamp *stamp = plot_pick(plot, group);
                const struct size size = { ceil_div(2 * stamp->centre.x, TILE),
                                           stamp->foot / TILE + 1 };
                const struct rect lot = { cell.x + 1 - size.w, cell.y + 1 - size.h, size.w,
                                          size.h };
                if (!rect_overlaps(lot, bounds(plot)) || !holds(plot, shape, lot) ||
                    !stand_at(plot, stamp, rect_corner(lot), TOUCH))
                    continue;
                plot_take(plot, rect_pixels(rect_grow(lot, alley), (struct size){ TILE, TILE }),
                          USE_TAKEN);
                cell.x = lot.x - alley;
                break;
            }
        }
    }
}

/* How many of the area's tiles above and to the left of each corner are no place for a site. */
static int *count_obstacles(struct arena *arena, const struct plot *plot, struct rect area)
{
    const int width = area.w + 1;
    int *counts = ARENA_NEW(arena, int, width *(area.h + 1));
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            const struct point cell = { area.x + x, area.y + y };
            int *count = &counts[(y + 1) * width + x + 1];
            *count = count[-1] + count[-width] - count[-width - 1] +
                     (use_of(plot, cell) != USE_FREE || verge_of(plot, cell) < CLEARANCE + 4);
        }
    }
    return counts;
}

bool plot_settle(struct plot *plot, const struct stamp *site, struct point near, int reach)
{
    const struct point goal = corner_for(site, near);
    const struct rect corners = rect_intersect(
        rect_grow(rect_at(goal, (struct size){ 1, 1 }), reach / TILE),
        (struct rect){ 0, 0, plot->grid.w + 1 - site->size.w, plot->grid.h + 1 - site->size.h });
    if (rect_is_empty(corners))
        return false;
    struct arena arena = { 0 };
    const struct rect area = { corners.x, corners.y, corners.w + site->size.w - 1,
                               corners.h + site->size.h - 1 };
    const int width = area.w + 1, *counts = count_obstacles(&arena, plot, area);
    struct point best = { 0, 0 };
    int least = INT32_MAX;
    for (int y = corners.y; y < corners.y + corners.h; y++) {
        for (int x = corners.x; x < corners.x + corners.w; x++) {
            const int *top = &counts[(y - area.y) * width + x - area.x],
                      *bottom = top + (ptrdiff_t)site->size.h * width;
            const int distance = (x - goal.x) * (x - goal.x) + (y - goal.y) * (y - goal.y);
            if (distance < least &&
                bottom[site->size.w] - bottom[0] - top[site->size.w] + top[0] == 0) {
                least = distance;
                best = (struct point){ x, y };
            }
        }
    }
    arena_free(&arena);
    for (int i = 0; least < INT32_MAX && i < site->cells.count; i += 3) {
        const int *item = &site->cells.items[i];
        const struct point cell = { best.x + item[0], best.y + item[1] };
        board_add(plot->board, cell, item[2]);
        take_cell(plot, cell, USE_SOLID);
    }
    return least < INT32_MAX;
}

/* Each of the group's sites is used once before any is used again. */
void plot_settle_round_lap(struct plot *plot, const char *name, int spacing)
{
    enum { REACH = 230, TRIES = 3 };
    const struct group group = kit_group(plot->kit, name);
    int *deck = ARENA_NEW(plot->arena, int, group.count), left = 0;
    for (int along = spacing, side = 1; along < plot->course->length;
         along += spacing, side = -side) {
        if (left == 0) {
            for (; left < group.count; left++)
                deck[left] = left;
        }
        for (int i = 0; i < TRIES; i++) {
            int *card = &deck[plot_roll(plot, 0, left - 1)];
            if (plot_settle(plot, &group.stamps[*card], plot_roadside(plot, along, side, 60),
                            REACH)) {
                *card = deck[--left];
                break;
            }
        }
    }
}

static int compare_standing(const void *a, const void *b)
{
    const struct standing *left = a, *right = b;
    const int apart =
        (left->corner.y - right->corner.y) * TILE + left->stamp->foot - right->stamp->foot;
    return sign_of(apart != 0 ? apart : left->order - right->order);
}

void plot_stand_all(struct plot *plot)
{
    qsort(plot->standing, (size_t)plot->standing_count, sizeof *plot->standing, compare_standing);
    for (const struct standing *thing = plot->standing;
         thing < plot->standing + plot->standing_count; thing++) {
        const struct numbers cells = thing->stamp->cells;
        for (const int *item = cells.items; item < cells.items + cells.count; item += 3)
            board_add(plot->board, point_add(thing->corner, (struct point){ item[0], item[1] }),
                      item[2]);
    }
}
