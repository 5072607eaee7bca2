/* Changes to a circuit. */
#include "edits.h"
#include "warpway/platform/store.h"

#include <stdlib.h>
#include <string.h>

enum { GRID = 8, ALIGN_REACH = 16 };

static struct point point_at(const struct circuit *circuit, int index)
{
    return circuit->corners[wrap(index, circuit->corner_count)].at;
}

static int distance(struct point a, struct point b)
{
    return vector_length(point_sub(a, b));
}

static int distance_to_side(struct point at, struct point from, struct point to)
{
    const struct point way = point_sub(to, from), off = point_sub(at, from);
    const int64_t length = max_int(1, vector_length(way)),
                  along = ((int64_t)off.x * way.x + (int64_t)off.y * way.y) / length;
    if (along <= 0 || along >= length)
        return distance(at, along <= 0 ? from : to);
    return (int)(llabs((int64_t)off.x * way.y - (int64_t)off.y * way.x) / length);
}

/* Outside a corner both its sides are as near, and the shorter detour decides. */
int edit_nearest_side(const struct circuit *circuit, struct point at)
{
    int nearest = 0, least = INT32_MAX, least_detour = 0;
    for (int i = 0; i < circuit->corner_count; i++) {
        const struct point from = point_at(circuit, i), to = point_at(circuit, i + 1);
        const int apart = distance_to_side(at, from, to);
        if (apart > least)
            continue;
        const int detour = distance(from, at) + distance(at, to) - distance(from, to);
        if (apart == least && detour >= least_detour)
            continue;
        nearest = i;
        least = apart;
        least_detour = detour;
    }
    return nearest;
}

static int aligned(int value, int before, int after)
{
    const int nearer = abs(value - before) <= abs(value - after) ? before : after;
    return abs(value - nearer) <= ALIGN_REACH ? nearer : floor_div(value + GRID / 2, GRID) * GRID;
}

struct point edit_align(const struct circuit *circuit, int index, struct point at)
{
    const struct point before = point_at(circuit, index - 1), after = point_at(circuit, index + 1);
    return (struct point){ aligned(at.x, before.x, after.x), aligned(at.y, before.y, after.y) };
}

/* A map names a point by its place, so two in one place could not be read back. */
static const char *check_room(const struct circuit *circuit, struct point at, int except)
{
    for (int i = 0; i < circuit->corner_count; i++) {
        if (i != except && distance(point_at(circuit, i), at) < POINT_GAP_MIN)
            return "THAT IS TOO NEAR ANOTHER POINT";
    }
    return NULL;
}

const char *edit_add_point(struct circuit *circuit, int side, struct point at)
{
    const char *refusal = circuit->corner_count == CORNER_MAX ? "THERE IS NO ROOM FOR MORE POINTS"
                                                              : check_room(circuit, at, -1);
    if (refusal)
        return refusal;
    struct corner *from = &circuit->corners[side];
    const int widening = circuit->corners[(side + 1) % circuit->corner_count].width - from->width;
    memmove(from + 1, from, (size_t)(circuit->corner_count++ - side) * sizeof *from);
    from[1] = (struct corner){ at, 0, from->width + widening / (2 * WIDTH_STEP) * WIDTH_STEP,
                               from->paving };
    return NULL;
}

const char *edit_move_point(struct circuit *circuit, int index, struct point at)
{
    const char *refusal = check_room(circuit, at, index);
    if (!refusal)
        circuit->corners[index].at = at;
    return refusal;
}

const char *edit_remove_point(struct circuit *circuit, int index)
{
    if (circuit->corner_count == CORNER_MIN)
        return "A ROAD NEEDS THREE POINTS";
    struct corner *corner = &circuit->corners[index];
    memmove(corner, corner + 1, (size_t)(--circuit->corner_count - index) * sizeof *corner);
    return NULL;
}

const char *edit_add_thing(struct circuit *circuit, struct thing thing)
{
    if (circuit->thing_count == CIRCUIT_THING_MAX)
        return "THERE IS NO ROOM FOR MORE THINGS";
    circuit->things[circuit->thing_count++] = thing;
    return NULL;
}

void edit_remove_thing(struct circuit *circuit, int index)
{
    struct thing *thing = &circuit->things[index];
    memmove(thing, thing + 1, (size_t)(--circuit->thing_count - index) * sizeof *thing);
}

/* A side's paving is kept at its first point, which is now its other end. */
void edit_reverse(struct circuit *circuit)
{
    const int count = circuit->corner_count;
    struct corner old[CORNER_MAX];
    memcpy(old, circuit->corners, sizeof old);
    for (int i = 0; i < count; i++) {
        circuit->corners[i] = old[wrap(-i, count)];
        circuit->corners[i].paving = old[wrap(-i - 1, count)].paving;
    }
}

static enum paving usual_paving(enum landscape landscape)
{
    return landscape == LANDSCAPE_SNOW ? PAVING_PACKED_SNOW : PAVING_ASPHALT;
}

void edit_set_landscape(struct circuit *circuit, enum landscape landscape)
{
    bool is_usual = true;
    for (int i = 0; i < circuit->corner_count; i++)
        is_usual &= circuit->corners[i].paving == usual_paving(circuit->landscape);
    for (int i = 0; is_usual && i < circuit->corner_count; i++)
        circuit->corners[i].paving = usual_paving(landscape);
    circuit->landscape = landscape;
}

static void transpose(struct point *at)
{
    *at = (struct point){ at->y, at->x };
}

void edit_transpose(struct circuit *circuit)
{
    circuit->size = (struct size){ circuit->size.h, circuit->size.w };
    transpose(&circuit->start);
    for (int i = 0; i < circuit->corner_count; i++)
        transpose(&circuit->corners[i].at);
    for (int i = 0; i < circuit->thing_count; i++)
        transpose(&circuit->things[i].at);
}

static bool repeats_earlier_point(const struct circuit *circuit, int index)
{
    for (int i = 0; i < index; i++) {
        if (distance(point_at(circuit, i), point_at(circuit, index)) == 0)
            return true;
    }
    return false;
}

/* A figure of eight may pass through one place twice. */
void edit_tidy(struct circuit *circuit)
{
    circuit->laps = min_int(circuit->laps, RACE_LAPS_MAX);
    circuit->size = (struct size){ ceil_div(circuit->size.w, CIRCUIT_TILE) * CIRCUIT_TILE,
                                   ceil_div(circuit->size.h, CIRCUIT_TILE) * CIRCUIT_TILE };
    for (int i = 0; i < circuit->corner_count; i++) {
        while (repeats_earlier_point(circuit, i))
            circuit->corners[i].at.x++;
    }
}

void edit_step_width(struct circuit *circuit, struct point_range range, int step)
{
    for (int i = 0; i < range.count; i++) {
        int *width = &circuit->corners[(range.first + i) % circuit->corner_count].width;
        *width = clamp_int(*width + step * WIDTH_STEP, ROAD_WIDTH_MIN, ROAD_WIDTH_MAX);
    }
}

void edit_step_paving(struct circuit *circuit, struct point_range range, int step)
{
    const int paving = wrap((int)circuit->corners[range.first].paving + step, PAVING_COUNT);
    for (int i = 0; i < range.count; i++)
        circuit->corners[(range.first + i) % circuit->corner_count].paving = (enum paving)paving;
}

void edit_step_radius(struct corner *corner, int step)
{
    static const int radii[] = { 0, 60, 80, 100, 130, 160, 200, 250, 320, 400, 500, 700, 1000 };
    int index = step > 0 ? 0 : COUNT_OF(radii) - 1;
    while (index >= 0 && index < COUNT_OF(radii) && (radii[index] - corner->radius) * step <= 0)
        index += step;
    corner->radius = radii[wrap(index, COUNT_OF(radii))];
}

bool circuits_match(const struct circuit *a, const struct circuit *b)
{
    return a->laps == b->laps && a->landscape == b->landscape && a->seed == b->seed &&
           a->is_bare == b->is_bare && sizes_match(a->size, b->size) &&
           a->has_start == b->has_start && (!a->has_start || distance(a->start, b->start) == 0) &&
           a->corner_count == b->corner_count && a->thing_count == b->thing_count &&
           memcmp(a->corners, b->corners, (size_t)a->corner_count * sizeof *a->corners) == 0 &&
           memcmp(a->things, b->things, (size_t)a->thing_count * sizeof *a->things) == 0;
}
