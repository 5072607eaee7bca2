/* The ring scroller. B is a grid of slots that wraps in both axes: map tile (column, row) is stored
 * in slot (column mod slots across, row mod slots down). D is copied in up to four pieces.
 *
 * The window is the tiles that have a slot: those in view and a margin all round. When it moves,
 * the columns and rows that enter it become strips, painted a tile at a time, most urgent first. */
#include "method.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MARGIN = 2, /* Tiles. */
    BAND_ROWS = 16,
    STRIP_MAX = 16,   /* More than the margins hold. */
    FAR_FRAMES = 128, /* The deadline of a strip that the view is not heading for. */
};

struct strip {
    struct rect tiles; /* One column or one row: what is left to paint of it. */
    bool is_column;
    int frames_left;
};

struct ring {
    struct size slots;
    struct point *held; /* For each slot, the tile that it holds. */
    struct rect window, visible;
    struct strip strips[STRIP_MAX];
    int strip_count;
    int pace_discount; /* How many fewer tiles to paint ahead in this frame. */
};

static struct size slots_for(struct size view, struct size tile)
{
    return (struct size){ ceil_div(view.w - 1, tile.w) + 1 + 2 * MARGIN,
                          ceil_div(view.h - 1, tile.h) + 1 + 2 * MARGIN };
}

static bool measure(const struct scroller_setup *setup, struct size *background, struct error *err)
{
    (void)err;
    const struct size tile = terrain_tile(setup->terrain), slots = slots_for(setup->view, tile);
    *background = (struct size){ slots.w * tile.w, slots.h * tile.h };
    return true;
}

static void *start(struct arena *arena, struct scroller *scroller)
{
    struct ring *ring = ARENA_NEW(arena, struct ring, 1);
    ring->slots = slots_for(rect_size(scroller->view), scroller->tile);
    ring->held = ARENA_NEW(arena, struct point, ring->slots.w * ring->slots.h);
    for (int i = 0; i < ring->slots.w * ring->slots.h; i++)
        ring->held[i].x = INT_MIN;
    return ring;
}

static struct point *slot_of(const struct ring *ring, struct point tile)
{
    return &ring->held[wrap(tile.y, ring->slots.h) * ring->slots.w + wrap(tile.x, ring->slots.w)];
}

static bool holds(const struct point *slot, struct point tile)
{
    return slot->x == tile.x && slot->y == tile.y;
}

static struct point position_in_b(const struct scroller *scroller, struct rect area)
{
    return (struct point){ wrap(area.x, scroller->background.w),
                           wrap(area.y, scroller->background.h) };
}

static void paint_missing(struct scroller *scroller, struct rect tiles)
{
    for (struct point tile = rect_corner(tiles); tile.y < tiles.y + tiles.h; tile.y++) {
        for (tile.x = tiles.x; tile.x < tiles.x + tiles.w; tile.x++) {
            struct point *slot = slot_of(scroller->state, tile);
            if (holds(slot, tile))
                continue;
            *slot = tile;
            const struct rect area =
                rect_pixels((struct rect){ tile.x, tile.y, 1, 1 }, scroller->tile);
            scroller_paint(scroller, area, position_in_b(scroller, area), NULL);
        }
    }
}

/* Drops what has left the window or been painted. */
static void trim_strips(struct ring *ring)
{
    int kept = 0;
    for (int i = 0; i < ring->strip_count; i++) {
        struct strip strip = ring->strips[i];
        strip.tiles = rect_intersect(strip.tiles, ring->window);
        if (!rect_is_empty(strip.tiles))
            ring->strips[kept++] = strip;
    }
    ring->strip_count = kept;
}

/* If the list is full, a strip's tiles are painted when they come into view instead. */
static void add_strips(struct ring *ring, struct rect tiles)
{
    const bool is_column = tiles.h > tiles.w;
    for (int i = 0; i < min_int(tiles.w, tiles.h) && ring->strip_count < STRIP_MAX; i++) {
        const struct rect line = is_column ? (struct rect){ tiles.x + i, tiles.y, 1, tiles.h }
                                           : (struct rect){ tiles.x, tiles.y + i, tiles.w, 1 };
        ring->strips[ring->strip_count++] = (struct strip){ .tiles = line, .is_column = is_column };
    }
}

/* Tiles that come into view are not in cache, which slows this frame's copy of D, and most for a
 * column, whose pixels are far apart. This is what that costs, measured, in tiles painted. */
static int cache_miss_cost(struct rect tiles)
{
    return tiles.w * tiles.h / (tiles.h > tiles.w ? 8 : 16);
}

static void follow(struct scroller *scroller, bool by_whole_blocks)
{
    (void)by_whole_blocks; /* It always paints whole tiles. */
    struct ring *ring = scroller->state;
    const struct rect visible = rect_cells(scroller->view, scroller->tile);
    const struct rect window =
        rect_at((struct point){ visible.x - MARGIN, visible.y - MARGIN }, ring->slots);
    struct rect parts[4];
    int count = rect_subtract(visible, ring->visible, parts);
    ring->pace_discount = 0;
    for (int i = 0; i < count; i++) {
        paint_missing(scroller, parts[i]);
        ring->pace_discount += cache_miss_cost(parts[i]);
    }
    ring->visible = visible;

    const bool has_jumped = abs(window.x - ring->window.x) > MARGIN ||
                            abs(window.y - ring->window.y) > MARGIN || !scroller->has_started;
    count = rect_subtract(window, has_jumped ? visible : ring->window, parts);
    ring->window = window;
    if (has_jumped)
        ring->strip_count = 0;
    trim_strips(ring);
    for (int i = 0; i < count; i++)
        add_strips(ring, parts[i]);
}

/* Side-by-side pieces are copied in alternating bands. Copied one after the other, each would waste
 * what the CPU prefetches past the ends of its rows, and the cost would depend on the camera. */
static void copy_in_bands(struct scroller *scroller, const struct rect pieces[2], struct image dst)
{
    const struct point places[] = { position_in_b(scroller, pieces[0]),
                                    position_in_b(scroller, pieces[1]) };
    const int rows = rect_is_empty(pieces[1]) ? pieces[0].h : BAND_ROWS;
    for (int y = 0; y < pieces[0].h; y += rows) {
        for (int i = 0; i < 2; i++)
            scroller_copy_piece(scroller,
                                (struct rect){ pieces[i].x, pieces[i].y + y, pieces[i].w,
                                               min_int(rows, pieces[i].h - y) },
                                (struct point){ places[i].x, places[i].y + y }, dst);
    }
    for (int i = 0; i < 2 && !rect_is_empty(pieces[i]); i++)
        scroller_trace_window(scroller, rect_at(places[i], rect_size(pieces[i])));
}

static void copy(struct scroller *scroller, struct rect area, struct image dst)
{
    const struct size period = { scroller->background.w, scroller->background.h };
    const struct rect periods = rect_cells(area, period);
    for (int y = periods.y; y < periods.y + periods.h; y++) {
        struct rect pieces[2];
        for (int i = 0; i < 2; i++)
            pieces[i] =
                rect_intersect(area, rect_pixels((struct rect){ periods.x + i, y, 1, 1 }, period));
        copy_in_bands(scroller, pieces, dst);
    }
}

/* Along one axis. */
static int frames_until_seen(int strip, int tile, int view, int view_length, int step)
{
    const bool is_after = strip > view;
    const int gap = is_after ? strip - (view + view_length) : view - (strip + tile);
    const int speed = is_after ? step : -step;
    return speed > 0 ? clamp_int(gap / speed, 1, FAR_FRAMES) : FAR_FRAMES;
}

static void sort_strips_by_deadline(struct scroller *scroller)
{
    struct ring *ring = scroller->state;
    const struct rect view = scroller->view;
    for (int i = 0; i < ring->strip_count; i++) {
        struct strip strip = ring->strips[i];
        const struct rect area = rect_pixels(strip.tiles, scroller->tile);
        strip.frames_left =
            strip.is_column ? frames_until_seen(area.x, area.w, view.x, view.w, scroller->step.x)
                            : frames_until_seen(area.y, area.h, view.y, view.h, scroller->step.y);
        int place = i;
        for (; place > 0 && ring->strips[place - 1].frames_left > strip.frames_left; place--)
            ring->strips[place] = ring->strips[place - 1];
        ring->strips[place] = strip;
    }
}

/* Deadlines alone would defer work until they bunch up. So the pace is also at least a fixed share
 * of the backlog, which settles at the rate at which strips arrive. */
static int pace_of(const struct scroller *scroller)
{
    const struct ring *ring = scroller->state;
    const int across = MARGIN * scroller->tile.w / max_int(1, abs(scroller->step.x));
    const int down = MARGIN * scroller->tile.h / max_int(1, abs(scroller->step.y));
    const int frames_to_cross_margin = max_int(1, min_int(across, down));
    int pace = 0, backlog = 0;
    for (int i = 0; i < ring->strip_count; i++) {
        backlog += ring->strips[i].tiles.w * ring->strips[i].tiles.h;
        pace = max_int(pace, ceil_div(backlog, ring->strips[i].frames_left));
    }
    return max_int(pace, ceil_div(backlog, frames_to_cross_margin) - ring->pace_discount);
}

static void paint_next_tile(struct scroller *scroller, struct strip *strip)
{
    const struct rect tiles = strip->tiles;
    paint_missing(scroller, (struct rect){ tiles.x, tiles.y, 1, 1 });
    strip->tiles = strip->is_column ? (struct rect){ tiles.x, tiles.y + 1, 1, tiles.h - 1 }
                                    : (struct rect){ tiles.x + 1, tiles.y, tiles.w - 1, 1 };
}

static void work_ahead(struct scroller *scroller, int spare)
{
    struct ring *ring = scroller->state;
    sort_strips_by_deadline(scroller);
    const int min_price = blit_price(BLIT_COPY, scroller->tile);
    int pace = pace_of(scroller) + min_int(0, spare / min_price);
    for (int i = 0; i < ring->strip_count; i++) {
        struct strip *strip = &ring->strips[i];
        while (!rect_is_empty(strip->tiles) && (pace > 0 || spare >= min_price)) {
            const uint32_t before = scroller->blitter->spent;
            paint_next_tile(scroller, strip);
            if (pace-- <= 0)
                spare -= (int)(scroller->blitter->spent - before);
        }
    }
    trim_strips(ring);
}

static void refresh(struct scroller *scroller, struct rect area, const struct decal_piece *piece)
{
    const struct rect tiles = rect_cells(area, scroller->tile);
    for (struct point tile = rect_corner(tiles); tile.y < tiles.y + tiles.h; tile.y++) {
        for (tile.x = tiles.x; tile.x < tiles.x + tiles.w; tile.x++) {
            const struct rect part = rect_intersect(
                area, rect_pixels((struct rect){ tile.x, tile.y, 1, 1 }, scroller->tile));
            if (holds(slot_of(scroller->state, tile), tile))
                scroller_paint(scroller, part, position_in_b(scroller, part), piece);
        }
    }
}

const struct scroll_method ring_method = { .measure = measure,
                                           .start = start,
                                           .follow = follow,
                                           .copy = copy,
                                           .work_ahead = work_ahead,
                                           .refresh = refresh };
