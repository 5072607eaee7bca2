/* Carries one pass of the road over another. Only the part that cars drive under is overhead, since
 * that is drawn in every frame; the ramps are ground. */
#include "layers.h"
#include "strips.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARKER_REACH = FIX(260),
    OTHER_PASS = 300 / STATION_PITCH, /* Along the lap, at the least. */
    SHOULDER = 8,                     /* Between the road and a parapet, */
    PIER_GAP = 12,                    /* and the lower road and a pier. */
    OVERHEAD_VERGE = FIX(PIER_GAP + 12),
    RAMP_STATIONS = 72 / STATION_PITCH,
    SPAN_STATIONS_MAX = 280 / STATION_PITCH,
    HEIGHT = 14,
    SHADOW_ALPHA = 0x70,
};

static int stations_apart(const struct course *course, int a, int b)
{
    return min_int(wrap(a - b, course->count), wrap(b - a, course->count));
}

static int distance_to(const struct course *course, int station, struct point at)
{
    return vector_length(point_sub(station_at(course, station)->at, at));
}

/* The pass that is nearer to the marker goes over. */
static bool find_crossing(const struct course *course, struct point marker, int *over, int *under)
{
    *over = course_nearest(course, marker);
    *under = wrap(*over + course->count / 2, course->count);
    for (int i = 0; i < course->count; i += 8) {
        if (stations_apart(course, i, *over) > OTHER_PASS &&
            distance_to(course, i, marker) < distance_to(course, *under, marker))
            *under = i;
    }
    for (int round = 0; round < 16; round++) {
        *under = course_nearest_from(course, course->stations[*over].at, *under);
        *over = course_nearest_from(course, course->stations[*under].at, *over);
    }
    return stations_apart(course, *over, *under) > OTHER_PASS &&
           distance_to(course, *over, marker) < MARKER_REACH &&
           distance_to(course, *under, course->stations[*over].at) < FIX(4 * STATION_PITCH);
}

static int lower_verge(const struct course *course, int under, struct point at)
{
    const struct station *station = &course->stations[course_nearest_from(course, at, under)];
    return abs(across_of(station, at)) - station->half_width;
}

/* How many stations it takes for both parapets to clear the lower road. */
static int stations_to_clear(const struct course *course, int over, int under, int step)
{
    int count = 0;
    for (int side = -1; side <= 1; side += 2) {
        const int across = side * (course->stations[over].half_width + FIX(SHOULDER + PARAPET));
        for (int i = 0; i < SPAN_STATIONS_MAX; i++) {
            const struct point edge =
                course_point(course, (over + step * i) * STATION_PITCH, across);
            count = lower_verge(course, under, edge) < OVERHEAD_VERGE ? max_int(count, i) : count;
        }
    }
    return count;
}

static struct bridge measure_bridge(const struct plot *plot, int over, int under)
{
    const struct course *course = plot->course;
    const int first = over - stations_to_clear(course, over, under, -1) - RAMP_STATIONS,
              count = over + stations_to_clear(course, over, under, 1) + RAMP_STATIONS - first;
    struct bridge bridge = {
        .deck = { ARENA_NEW(plot->arena, struct station, count), count, count * STATION_PITCH },
        .under = under,
        .half_span = course->stations[under].half_width / FIX_ONE + PIER_GAP,
    };
    for (int i = 0; i < count; i++) {
        const struct station *station = station_at(course, first + i);
        bridge.deck.stations[i] = *station;
        bridge.half_width = max_int(bridge.half_width, station->half_width / FIX_ONE + SHOULDER);
        bridge.area =
            rect_union(bridge.area, rect_at(point_to_pixels(station->at), (struct size){ 1, 1 }));
    }
    const struct size tile = { TILE, TILE };
    bridge.area = rect_pixels(
        rect_cells(rect_grow(bridge.area, bridge.half_width + PARAPET + HEIGHT), tile), tile);
    return bridge;
}

struct works {
    struct plot *plot;
    const struct painter *painter;
    const struct bridge *bridge;
};

static int from_end(const struct works *works, const struct strip_pixel *pixel)
{
    return min_int(pixel->along, FIX(works->bridge->deck.length) - 1 - pixel->along) / FIX_ONE;
}

static int height_at(const struct works *works, const struct strip_pixel *pixel)
{
    return min_int(HEIGHT, 2 + from_end(works, pixel) * HEIGHT / (RAMP_STATIONS * STATION_PITCH));
}

static int verge_at(const struct works *works, const struct strip_pixel *pixel)
{
    return lower_verge(works->plot->course, works->bridge->under, pixel->centre);
}

static void put(const struct works *works, const struct strip_pixel *pixel, int drop,
                uint32_t colour)
{
    const struct bridge *bridge = works->bridge;
    const struct point at = { pixel->at.x, pixel->at.y + drop };
    if (verge_at(works, pixel) >= OVERHEAD_VERGE)
        canvas_put(works->plot->board, at, colour, 0);
    else if (rect_contains(bridge->area, at))
        *image_at(bridge->picture, at.x - bridge->area.x, at.y - bridge->area.y) = colour;
}

static void paint_shadow(void *user, const struct strip_pixel *pixel)
{
    const struct works *works = user;
    const int height = height_at(works, pixel);
    for (int drop = height * 3 / 2 - 1; drop <= height * 3 / 2; drop++) {
        for (int aside = height - 1; aside <= height; aside++)
            canvas_put(works->plot->board, point_add(pixel->at, (struct point){ aside, drop }),
                       (uint32_t)SHADOW_ALPHA << 24, 0);
    }
}

/* What shows of its south side: masonry, or a lattice girder over the road. */
static void paint_side(void *user, const struct strip_pixel *pixel)
{
    const struct works *works = user;
    const int run = pixel->along / FIX_ONE, height = height_at(works, pixel) * 3 / 4;
    const bool is_girder = verge_at(works, pixel) < FIX(PIER_GAP);
    if (abs(pixel->across) < FIX(works->bridge->half_width + PARAPET - 2))
        return;
    for (int drop = 1; drop <= (is_girder ? 7 : height); drop++) {
        const bool is_strut = drop == 7 || abs(run % 12 - 6) == drop,
                   is_joint = drop % 3 == 0 || (run + drop / 3 * 4) % 8 == 0;
        put(works, pixel, drop,
            is_girder ? strip_colour(works->plot, RAMP_RED, is_strut ? 3 : 1)
                      : strip_colour(works->plot, RAMP_STONE, is_joint ? 1 : 2));
    }
}

static uint32_t parapet_colour(const struct works *works, const struct strip_pixel *pixel, int out)
{
    const int run = from_end(works, pixel);
    const bool is_rim = out == 0 || out == PARAPET - 1,
               is_lit = (out >= PARAPET / 2) == (pixel->sunward > 0);
    if (run < 12)
        return is_rim || run == 0 || (run + out) % 6 < 3 ? strip_colour(works->plot, RAMP_STEEL, 1)
                                                         : strip_colour(works->plot, RAMP_STEEL, 7);
    if (verge_at(works, pixel) < FIX(PIER_GAP))
        return strip_colour(works->plot, RAMP_RED, is_rim ? 2 : 3 + is_lit + (run % 6 == 0));
    return strip_colour(works->plot, RAMP_STONE, is_rim ? 2 : run % 12 == 0 ? 3 : 5 + is_lit);
}

static void paint_deck(void *user, const struct strip_pixel *pixel)
{
    const struct works *works = user;
    const struct station *station = pixel->station;
    const int out = abs(pixel->across) / FIX_ONE - works->bridge->half_width;
    const bool is_joint =
        from_end(works, pixel) < 2 || abs(verge_at(works, pixel) - OVERHEAD_VERGE) < FIX(1);
    const bool is_shaded = out >= -3 && pixel->sunward > 0;
    put(works, pixel, 0,
        out >= 0   ? parapet_colour(works, pixel, out)
        : is_joint ? strip_colour(works->plot, RAMP_STEEL, 2)
        : abs(pixel->across) >= station->half_width - FIX(1.5)
            ? strip_colour(works->plot, RAMP_SLAB,
                           6 - 2 * is_shaded - (from_end(works, pixel) % 8 == 0))
            : strip_paving(works->painter, pixel, station->paving, station->half_width));
}

static void build_bridge(struct plot *plot, const struct bridge *bridge)
{
    struct works works = { plot, painter_create(plot->arena, &plot->kit->style), bridge };
    const struct strip strip = { &bridge->deck, bridge->half_width + PARAPET };
    strip_paint(plot, strip, paint_shadow, &works);
    strip_paint(plot, strip, paint_side, &works);
    strip_paint(plot, strip, paint_deck, &works);
    strip_keep_clear(plot, (struct strip){ strip.path, strip.reach + HEIGHT });
}

static bool is_bridged(const struct course *course, const struct bridges *bridges, int over)
{
    for (int i = 0; i < bridges->count; i++) {
        if (distance_to(course, bridges->items[i].under, course->stations[over].at) <
            FIX(ROAD_WIDTH_MIN))
            return true;
    }
    return false;
}

/* Like a crossing, a bridge does nothing where the road does not cross. */
bool plot_add_bridges(struct plot *plot, struct arena *keep, struct bridges *bridges,
                      struct error *err)
{
    const struct circuit *circuit = plot->circuit;
    for (const struct thing *thing = circuit->things;
         thing < circuit->things + circuit->thing_count; thing++) {
        int over = 0, under = 0;
        if (thing->kind != THING_BRIDGE ||
            !find_crossing(plot->course, point_to_fix(thing->at), &over, &under) ||
            is_bridged(plot->course, bridges, over))
            continue;
        if (bridges->count == BRIDGE_MAX)
            return FAIL(err, "the limit is %d bridges", BRIDGE_MAX);
        struct bridge *bridge = &bridges->items[bridges->count++];
        *bridge = measure_bridge(plot, over, under);
        bridge->picture = image_create(keep, rect_size(bridge->area));
        build_bridge(plot, bridge);
    }
    return true;
}

static bool add_plane(const struct bridge *bridge, const struct road_site *site, struct error *err)
{
    struct terrain_plan *plan = site->plan;
    const struct rect area = rect_from(bridge->area, site->level->origin);
    const struct size grid = { area.w / TILE, area.h / TILE };
    if (plan->plane_count == TERRAIN_PLANE_MAX)
        return FAIL(err, "with its bridges, the map is past the limit of %d planes",
                    TERRAIN_PLANE_MAX);
    uint16_t *cells = plan_add_layer(site->scratch, plan,
                                     (struct lattice){ rect_corner(area), { TILE, TILE }, grid },
                                     grid.w * grid.h, err);
    if (!cells)
        return false;
    for (int i = 0; i < grid.w * grid.h; i++)
        cells[i] = plan_add_block(
            plan, image_part(bridge->picture,
                             (struct rect){ i % grid.w * TILE, i / grid.w * TILE, TILE, TILE }));
    plan->planes[plan->plane_count++] = (struct plane_plan){
        .depth = DEPTH_OVERHEAD, .factor = { PARALLAX_ONE, PARALLAX_ONE }, .area = area
    };
    plan->layer_planes[plan->layer_count - 1] = (uint8_t)plan->plane_count;
    return true;
}

static struct level_object deck_object(struct arena *arena, const struct bridge *bridge, int line)
{
    struct point *ends = ARENA_NEW(arena, struct point, 2);
    ends[0] = point_to_pixels(bridge->deck.stations[2].at);
    ends[1] = point_to_pixels(bridge->deck.stations[bridge->deck.count - 3].at);
    struct property *properties = ARENA_NEW(arena, struct property, 2);
    properties[0] = (struct property){ deck_width_property.name,
                                       arena_format(arena, "%d", 2 * bridge->half_width), line,
                                       &properties[1] };
    properties[1] =
        (struct property){ deck_span_property.name,
                           arena_format(arena, "%d", 2 * bridge->half_span), line, NULL };
    return (struct level_object){ .class_name = "deck",
                                  .line = line,
                                  .points = ends,
                                  .point_count = 2,
                                  .properties = properties };
}

bool bridges_join(const struct bridges *bridges, const struct road_site *site, int line,
                  struct error *err)
{
    struct level *level = site->level;
    struct level_object *objects =
        ARENA_NEW(site->arena, struct level_object, level->object_count + bridges->count);
    memcpy(objects, level->objects, (size_t)level->object_count * sizeof *objects);
    level->objects = objects;
    for (int i = 0; i < bridges->count; i++) {
        if (!add_plane(&bridges->items[i], site, err))
            return false;
        objects[level->object_count++] = deck_object(site->arena, &bridges->items[i], line);
    }
    return true;
}

void road_flatten_bridges(struct terrain_plan *plan)
{
    memset(plan->layer_planes, 0, sizeof plan->layer_planes);
    plan->plane_count = 0;
}
