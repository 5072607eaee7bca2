/* Paints the road on the plan, at its true width. Each pixel takes its look from the station that
 * it is deepest inside. Lengths are in the view's pixels, in FIX units. */
#include "canvas.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAMPLE_PITCH = FIX(3),
    OUTLINE = FIX(1.6), /* Beyond the road's edge. */
    ARROW_PITCH = FIX(48),
    KERB_RADIUS_MAX = 280, /* In map pixels. */
    STATION_BITS = 13,
    POWER_UNIT = FIX_ONE / 8,
    POWER_BIAS = 1 << 17,
};
_Static_assert(LAP_LENGTH_MAX / STATION_PITCH < 1 << STATION_BITS, "a key holds a station");

#define NO_STATION UINT32_MAX
#define INK UINT32_C(0xff0a0810)
#define WHITE UINT32_C(0xffffffff)
#define RED UINT32_C(0xffdc3a28)
#define DARK_RED UINT32_C(0xff7a1224)
#define YELLOW UINT32_C(0xfffcd83c)

static const struct {
    uint32_t fill, grain, edge, arrow;
} looks[PAVING_COUNT] = {
    [PAVING_ASPHALT] = { 0xff444552, 0xff444552, 0xffc4c2b6, 0xffc4c2b6 },
    [PAVING_DIRT] = { 0xffa66a40, 0xff9a603a, 0xff64382c, 0xffeed09c },
    [PAVING_PACKED_SNOW] = { 0xff92a4c2, 0xff92a4c2, 0xfff0f6fa, 0xfff0f6fa },
    [PAVING_ICE] = { 0xff38829c, 0xff4490a8, 0xff9cd4da, 0xffccecec },
    [PAVING_COBBLES] = { 0xff8e786a, 0xff6e5c58, 0xffd8c6a8, 0xffeee2c8 },
};

static int shrunk(const struct canvas *canvas, int length)
{
    return (int)((int64_t)length * FIX_ONE / canvas->scale);
}

/* The key is the squared distance less the squared half width, above the station's index. */
static void claim_pixels(struct canvas *canvas, struct image map, int index)
{
    const struct station *station = &canvas->course.stations[index];
    const struct point centre = { shrunk(canvas, station->at.x), shrunk(canvas, station->at.y) };
    const int half = shrunk(canvas, station->half_width), reach = (half + OUTLINE) / FIX_ONE + 2;
    const struct rect area =
        rect_intersect(image_bounds(map),
                       rect_grow(rect_at(point_to_pixels(centre), (struct size){ 1, 1 }), reach));
    const int base = POWER_BIAS - half / POWER_UNIT * (half / POWER_UNIT);
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *keys = canvas->nearest + (ptrdiff_t)y * map.w;
        const int dy = (FIX(y) + FIX_ONE / 2 - centre.y) / POWER_UNIT;
        for (int x = area.x; x < area.x + area.w; x++) {
            const int dx = (FIX(x) + FIX_ONE / 2 - centre.x) / POWER_UNIT;
            const uint32_t key =
                (uint32_t)(base + dx * dx + dy * dy) << STATION_BITS | (uint32_t)index;
            keys[x] = key < keys[x] ? key : keys[x];
        }
    }
}

/* A share is clamped to 0..FIX_ONE, so a depth inside a shape gives that shape a smooth edge. */
static uint32_t mix(uint32_t under, uint32_t over, int share)
{
    const uint32_t a = (uint32_t)clamp_int(share, 0, FIX_ONE), b = FIX_ONE - a;
    return OPAQUE_BLACK | (((over & 0xff00ff) * a + (under & 0xff00ff) * b) >> 8 & 0xff00ff) |
           (((over & 0xff00) * a + (under & 0xff00) * b) >> 8 & 0xff00);
}

struct spot {
    struct point pixel;
    enum paving paving;
    int along, across, half_width; /* along is from the finish, and negative just before it. */
    int depth;                     /* Inside the road's edge. */
    bool is_in_bend, is_faulty;
};

static bool is_in_bend(const struct course *course, int index)
{
    enum { REACH = 3 };
    const struct point a = station_at(course, index - REACH)->ahead,
                       b = station_at(course, index + REACH)->ahead;
    return abs(a.x * b.y - a.y * b.x) / STATION_UNIT >
           STATION_UNIT * 2 * REACH * STATION_PITCH / KERB_RADIUS_MAX;
}

static struct spot spot_at(const struct canvas *canvas, struct point pixel, int index)
{
    const struct course *course = &canvas->course;
    const struct station *station = &course->stations[index];
    const struct point at = { (2 * pixel.x + 1) * canvas->scale / 2,
                              (2 * pixel.y + 1) * canvas->scale / 2 };
    const int past = shrunk(canvas, along_of(station, at)),
              across = shrunk(canvas, across_of(station, at)),
              half = shrunk(canvas, station->half_width);
    const int along = shrunk(canvas, FIX(index * STATION_PITCH)) + past,
              lap = shrunk(canvas, FIX(course->length));
    /* Round a point where the road doubles back, no station is abreast. */
    const int off =
        abs(past) > SAMPLE_PITCH ? vector_length((struct point){ past, across }) : abs(across);
    return (struct spot){
        .pixel = pixel,
        .paving = station->paving,
        .along = along > lap - ARROW_PITCH / 4 ? along - lap : along,
        .across = across,
        .half_width = half,
        .depth = half - off,
        .is_in_bend = is_in_bend(course, index),
        .is_faulty = station->fault != COURSE_OK || course->fault == COURSE_TOO_SHORT,
    };
}

static uint32_t surface_colour(const struct spot *spot)
{
    const struct point pixel = spot->pixel;
    if (spot->is_faulty)
        return (pixel.x + pixel.y) / 3 % 2 ? RED : DARK_RED;
    if (spot->along >= -FIX(2) && spot->along < FIX(2))
        return (spot->along < 0) == (wrap(spot->across, FIX(4)) < FIX(2)) ? WHITE : INK;
    const enum paving paving = spot->paving;
    const uint32_t fill = (pixel.x / 2 + pixel.y) % 2 ? looks[paving].fill : looks[paving].grain;
    const int side = abs(spot->across),
              from_arrow = abs(wrap(spot->along + side, ARROW_PITCH) - ARROW_PITCH / 2);
    return mix(fill, looks[paving].arrow,
               min_int(FIX(1.4) - from_arrow, spot->half_width / 2 + FIX(0.3) - side));
}

static uint32_t edge_colour(const struct spot *spot)
{
    const enum paving paving = spot->paving;
    if (spot->is_faulty)
        return YELLOW;
    if (spot->is_in_bend && (paving == PAVING_ASPHALT || paving == PAVING_COBBLES))
        return mix(WHITE, RED, abs(wrap(spot->along, FIX(6)) - FIX(3)) - FIX(1));
    return looks[paving].edge;
}

static uint32_t road_colour(uint32_t ground, const struct spot *spot)
{
    uint32_t colour = mix(ground, INK, min_int(spot->depth + OUTLINE + FIX(0.5), FIX_ONE) / 2);
    colour = mix(colour, edge_colour(spot), spot->depth + FIX(1));
    return spot->depth > FIX(0.3) ? mix(colour, surface_colour(spot), spot->depth - FIX(0.3))
                                  : colour;
}

void paint_road(struct canvas *canvas, struct image map)
{
    const int stride = max_int(1, canvas->scale * SAMPLE_PITCH / FIX_ONE / FIX(STATION_PITCH));
    memset(canvas->nearest, 0xff, (size_t)(map.w * map.h) * sizeof *canvas->nearest);
    for (int i = 0; i < canvas->course.count; i += stride)
        claim_pixels(canvas, map, i);
    const uint32_t *key = canvas->nearest;
    for (int y = 0; y < map.h; y++) {
        uint32_t *row = image_at(map, 0, y);
        for (int x = 0; x < map.w; x++, key++) {
            if (*key == NO_STATION)
                continue;
            const struct spot spot =
                spot_at(canvas, (struct point){ x, y }, (int)(*key % (1U << STATION_BITS)));
            row[x] = road_colour(row[x], &spot);
        }
    }
}
