/* Walks the tiles that a road touches, and finds where on the road each of their pixels lies. */
#include "paving.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = FIX(12), /* A paving may paint this far beyond the road's edge. */
    BLOCK = 4,        /* A square of pixels that shares one station. */
    PASS_MAX = 2,     /* Of the road through one tile. */
    SAME_PASS = 160 / STATION_PITCH,
    KERBED_TURN = RADIAN * 45 / 100,
    ARROWED_TURN = RADIAN * 5 / 4,
    ARROWED_RADIUS = 150,
    ARROW_LEAD = 56,
    ARROW_REACH = 32,
    START_REACH = 224,
    FRAY_REACH = 10, /* In stations. */
};

/* What the painters need to know of a station. Pairs are for the left and the right. */
struct detail {
    int worn_line, kerbs[2], edge_runs[2];
    int arrow_side, arrow_along;
    bool is_near_change;
};

struct tracing {
    const struct course *course;
    const struct painter *painter;
    struct detail *details;
    int way; /* That the markings face: 1, or -1 against the course. */
};

/* Cars keep to the inside of bends. */
static void trace_worn_line(struct arena *arena, struct tracing *tracing)
{
    enum { LOOK = 12, WINDOW = 15, CUT = FIX(13) };
    const struct course *course = tracing->course;
    int *cuts = ARENA_NEW(arena, int, course->count);
    for (int i = 0; i < course->count; i++) {
        const struct point a = station_at(course, i - LOOK)->ahead,
                           b = station_at(course, i + LOOK)->ahead;
        const int sine = (a.x * b.y - a.y * b.x) / STATION_UNIT;
        cuts[i] = clamp_int(sine * CUT * 14 / 10 / STATION_UNIT, -CUT, CUT);
    }
    for (int i = 0; i < course->count; i++) {
        int sum = 0;
        for (int off = 1 - WINDOW; off < WINDOW; off++)
            sum += cuts[wrap(i + off, course->count)] * (WINDOW - abs(off));
        tracing->details[i].worn_line = sum / (WINDOW * WINDOW);
    }
}

/* Before the bend, if it deserves one and there is room. */
static void trace_arrow(struct tracing *tracing, int index)
{
    const struct course *course = tracing->course;
    const int way = tracing->way;
    const struct bend *bend = &course->bends[index],
                      *last = &course->bends[wrap(index - way, course->bend_count)];
    const int entry = way > 0 ? bend->start : bend->start + bend->length,
              last_exit = way > 0 ? last->start + last->length : last->start;
    const int run_up = wrap(way * (entry - last_exit) + STATION_PITCH, course->length),
              along = wrap(entry - way * ARROW_LEAD, course->length),
              driven = wrap(way * along, course->length);
    if (abs(bend->turn) < ARROWED_TURN || bend->radius > ARROWED_RADIUS ||
        run_up <= 2 * ARROW_LEAD || driven <= 2 * ARROW_REACH ||
        driven >= course->length - START_REACH - ARROW_REACH ||
        course->stations[along / STATION_PITCH].paving != PAVING_ASPHALT)
        return;
    for (int off = -ARROW_REACH; off < ARROW_REACH; off += STATION_PITCH) {
        struct detail *detail = &tracing->details[(along + off) / STATION_PITCH];
        detail->arrow_side = -way * bend_outside(bend);
        detail->arrow_along = along;
    }
}

static void trace_kerbs(struct tracing *tracing, int index)
{
    enum { BEFORE = 12, AFTER_INSIDE = 12, AFTER_OUTSIDE = 44 };
    const struct course *course = tracing->course;
    const struct bend *bend = &course->bends[index];
    for (int along = bend->start - BEFORE; along < bend->start + bend->length + AFTER_OUTSIDE;
         along += STATION_PITCH) {
        const int station = wrap(floor_div(along, STATION_PITCH), course->count);
        struct detail *detail = &tracing->details[station];
        for (int side = 0; side < 2; side++) {
            const int after = 2 * side - 1 == bend_outside(bend) ? AFTER_OUTSIDE : AFTER_INSIDE;
            detail->kerbs[side] =
                max_int(detail->kerbs[side],
                        course_inside(course, station * STATION_PITCH, bend->start - BEFORE,
                                      BEFORE + bend->length + after));
        }
    }
}

static void trace_details(struct arena *arena, struct tracing *tracing)
{
    const struct course *course = tracing->course;
    tracing->details = ARENA_NEW(arena, struct detail, course->count);
    int edge_gain = 0; /* Of the left kerb over the middle. */
    for (int i = 0; i < course->count; i++) {
        const struct station *station = &course->stations[i];
        struct detail *detail = &tracing->details[i];
        if (i > 0)
            edge_gain += (int)((int64_t)(station->half_width + FIX(3)) *
                               (station->turned - station[-1].turned) / RADIAN);
        detail->edge_runs[0] = FIX(i * STATION_PITCH) + edge_gain;
        detail->edge_runs[1] = FIX(i * STATION_PITCH) - edge_gain;
        for (int off = -FRAY_REACH;
             station->paving != station_at(course, i + 1)->paving && off <= FRAY_REACH; off++)
            tracing->details[wrap(i + off, course->count)].is_near_change = true;
    }
    trace_worn_line(arena, tracing);
    for (int i = 0; i < course->bend_count; i++) {
        if (abs(course->bends[i].turn) > KERBED_TURN)
            trace_kerbs(tracing, i);
        trace_arrow(tracing, i);
    }
}

static uint32_t paint_marks(const struct tracing *tracing, const struct detail *detail,
                            struct road_pixel pixel, int across)
{
    const int lap = FIX(tracing->course->length);
    if (detail->arrow_side == 0 && pixel.along > FIX(START_REACH) &&
        pixel.along < lap - FIX(START_REACH))
        return 0;
    const int way = tracing->way, along = wrap(pixel.along, lap);
    pixel.along = way * (along > lap / 2 ? along - lap : along);
    if (pixel.along > -FIX(START_REACH) && pixel.along < FIX(8))
        return paint_start(tracing->painter, &pixel, way * across);
    if (detail->arrow_side == 0)
        return 0;
    const struct point from = { way * (along - FIX(detail->arrow_along)), way * across };
    return paint_arrow(tracing->painter, &pixel, from, detail->arrow_side);
}

/* Where the road crosses itself, each pass keeps its edges off the other's middle. */
static void paint_block(const struct tracing *tracing, int index, struct point corner,
                        struct road_tile *tile, int depths[TILE_PIXELS])
{
    const struct station *station = &tracing->course->stations[index];
    const struct detail *detail = &tracing->details[index];
    const int sun = rightward_sun(station), first = corner.y % TILE * TILE + corner.x % TILE;
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        const struct point at = { corner.x + i % BLOCK, corner.y + i / BLOCK };
        const struct point centre = { FIX(at.x) + FIX(0.5), FIX(at.y) + FIX(0.5) };
        const int across = across_of(station, centre), further = along_of(station, centre),
                  side = across > 0, place = first + i / BLOCK * TILE + i % BLOCK;
        struct road_pixel pixel = {
            .at = at,
            .depth = station->half_width - abs(across),
            .along = FIX(index * STATION_PITCH) + further,
            .off_line = across - detail->worn_line,
            .kerb = FIX(detail->kerbs[side]),
            .edge_run = detail->edge_runs[side] + further,
            .sunward = side ? sun : -sun,
        };
        if (pixel.depth < -MARGIN || (pixel.depth < FIX(4) && pixel.depth < depths[place]))
            continue;
        enum paving paving = station->paving;
        if (detail->is_near_change)
            paving = station_at(tracing->course,
                                floor_div(pixel.along + paving_fray(tracing->painter, &pixel),
                                          FIX(STATION_PITCH)))
                         ->paving;
        uint32_t colour = pixel.depth > 0 ? paint_marks(tracing, detail, pixel, across) : 0;
        colour = colour ? colour : paint_paving(tracing->painter, paving, &pixel);
        if (!colour)
            continue;
        depths[place] = pixel.depth;
        tile->pixels[place] = colour;
        tile->pavings[place] = (uint8_t)paving;
    }
}

struct passes {
    int count;
    uint16_t stations[PASS_MAX];
};

static void note_passes(const struct course *course, struct size grid, struct passes *cells)
{
    enum { STRIDE = 2, SLACK = FIX(TILE * 3 / 4 + STATION_PITCH * STRIDE) };
    for (int index = 0; index < course->count; index += STRIDE) {
        const struct station *station = &course->stations[index];
        const int reach = station->half_width + MARGIN + SLACK;
        const struct rect near = rect_intersect(
            rect_cells(rect_around(station->at, (struct size){ 2 * reach, 2 * reach }),
                       (struct size){ FIX(TILE), FIX(TILE) }),
            rect_at((struct point){ 0, 0 }, grid));
        for (int i = 0; !rect_is_empty(near) && i < near.w * near.h; i++) {
            const struct point cell = { near.x + i % near.w, near.y + i / near.w };
            const struct point centre = { FIX(cell.x * TILE + TILE / 2),
                                          FIX(cell.y * TILE + TILE / 2) };
            if (abs(along_of(station, centre)) > SLACK || abs(across_of(station, centre)) > reach)
                continue;
            struct passes *passes = &cells[cell.y * grid.w + cell.x];
            bool is_known = passes->count == PASS_MAX;
            for (int pass = 0; pass < passes->count; pass++) {
                const int apart = index - passes->stations[pass];
                is_known |= min_int(apart, course->count - apart) < SAME_PASS;
            }
            if (!is_known)
                passes->stations[passes->count++] = (uint16_t)index;
        }
    }
}

static bool paint_tile(const struct tracing *tracing, const struct passes *passes,
                       struct road_tile *tile)
{
    int depths[TILE_PIXELS];
    for (int i = 0; i < TILE_PIXELS; i++)
        depths[i] = -MARGIN;
    memset(tile->pixels, 0, sizeof tile->pixels);
    for (int pass = passes->count - 1; pass >= 0; pass--) {
        int station = passes->stations[pass];
        for (int i = 0; i < TILE_PIXELS / (BLOCK * BLOCK); i++) {
            const struct point corner = { tile->cell.x * TILE + i % (TILE / BLOCK) * BLOCK,
                                          tile->cell.y * TILE + i / (TILE / BLOCK) * BLOCK };
            const struct point centre = { FIX(corner.x + BLOCK / 2), FIX(corner.y + BLOCK / 2) };
            station = course_nearest_from(tracing->course, centre, station);
            const struct station *near = &tracing->course->stations[station];
            if (abs(across_of(near, centre)) < near->half_width + MARGIN + FIX(BLOCK))
                paint_block(tracing, station, corner, tile, depths);
        }
    }
    for (int i = 0; i < TILE_PIXELS; i++) {
        if (tile->pixels[i])
            return true;
    }
    return false;
}

void road_paint(const struct course *course, const struct road_style *style, struct size map,
                bool is_reversed, void (*take)(void *user, const struct road_tile *tile),
                void *user)
{
    struct arena arena = { 0 };
    struct tracing tracing = { .course = course,
                               .painter = painter_create(&arena, style),
                               .way = is_reversed ? -1 : 1 };
    trace_details(&arena, &tracing);
    const struct size grid = { ceil_div(map.w, TILE), ceil_div(map.h, TILE) };
    struct passes *cells = ARENA_NEW(&arena, struct passes, grid.w * grid.h);
    note_passes(course, grid, cells);
    struct road_tile tile;
    for (int i = 0; i < grid.w * grid.h; i++) {
        tile.cell = (struct point){ i % grid.w, i / grid.w };
        if (cells[i].count > 0 && paint_tile(&tracing, &cells[i], &tile))
            take(user, &tile);
    }
    arena_free(&arena);
}
