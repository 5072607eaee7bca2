/* Finds shortcuts and unreachable gates, by comparing the track's line with the quickest route over
 * any ground that a car fits on. It runs Dijkstra's search from each gate to the next, with time as
 * the cost. */
#include "track.h"

#include <limits.h>
#include <string.h>

enum {
    STEP = 2 * GROUND_CELL,
    PIXEL = 20,     /* The cost of one pixel of asphalt. */
    DETOUR_MAX = 3, /* Times the line's cost. A longer way is as good as none. */
    DETOUR_SLACK = 400 * PIXEL,
    BIG_SAVING = 240 * PIXEL,   /* About a second. */
    BIG_SAVING_PERCENT = 20,    /* Of the stretch. A racing line alone saves less. */
    HUGE_SAVING = 1000 * PIXEL, /* Big, however long the stretch. */
    GATE_SPOTS = 128,
    UNREACHED = INT_MAX,
};

struct cell {
    int cost;
    uint8_t leg;  /* The leg that the cost is for, from 1. */
    uint8_t from; /* The spot of that leg's first gate where the way began. */
};

struct visit {
    int cost, column, row;
};

struct spot { /* A place along a gate. */
    struct point at;
    int cost, from;
};

struct search {
    struct arena arena;
    const struct track *track;
    struct size grid;
    struct cell *cells;
    uint8_t leg;
    struct visit *heap;
    int heap_count, heap_capacity;
};

static void push(struct search *search, struct visit visit)
{
    if (search->heap_count == search->heap_capacity) {
        search->heap_capacity *= 2;
        search->heap = memcpy(ARENA_NEW(&search->arena, struct visit, search->heap_capacity),
                              search->heap, (size_t)search->heap_count * sizeof visit);
    }
    int hole = search->heap_count++;
    for (; hole > 0 && search->heap[(hole - 1) / 2].cost > visit.cost; hole = (hole - 1) / 2)
        search->heap[hole] = search->heap[(hole - 1) / 2];
    search->heap[hole] = visit;
}

static struct visit pop(struct search *search)
{
    struct visit *heap = search->heap;
    const struct visit cheapest = heap[0], last = heap[--search->heap_count];
    int hole = 0;
    for (int child = 1; child < search->heap_count; hole = child, child = 2 * hole + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return cheapest;
}

static int cost_over(enum surface surface, int asphalt_cost)
{
    return asphalt_cost * 100 / surface_specs[surface].speed;
}

/* A car is as wide as three of the ground's cells. */
static bool has_room(const struct track *track, int column, int row)
{
    for (int i = 0; i < 9; i++) {
        if (surface_of_cell(track, 2 * column + i % 3 - 1, 2 * row + i / 3 - 1) == SURFACE_SOLID)
            return false;
    }
    return true;
}

static struct cell *cell_at(const struct search *search, int column, int row)
{
    const bool is_on_map =
        rect_contains(rect_at((struct point){ 0, 0 }, search->grid), (struct point){ column, row });
    return is_on_map ? &search->cells[row * search->grid.w + column] : NULL;
}

static void relax_cell(struct search *search, struct visit visit, int from)
{
    struct cell *cell = cell_at(search, visit.column, visit.row);
    if (!cell || (cell->leg == search->leg && cell->cost <= visit.cost) ||
        !has_room(search->track, visit.column, visit.row))
        return;
    *cell = (struct cell){ visit.cost, search->leg, (uint8_t)from };
    push(search, visit);
}

static void spread(struct search *search, int limit)
{
    while (search->heap_count > 0 && search->heap[0].cost <= limit) {
        const struct visit here = pop(search);
        const struct cell cell = *cell_at(search, here.column, here.row);
        const enum surface surface = surface_of_cell(search->track, 2 * here.column, 2 * here.row);
        for (int i = 0; i < 9 && cell.cost == here.cost; i++) {
            const int dx = i % 3 - 1, dy = i / 3 - 1, length = dx && dy ? 141 : 100;
            relax_cell(search,
                       (struct visit){ here.cost + cost_over(surface, STEP * PIXEL * length / 100),
                                       here.column + dx, here.row + dy },
                       cell.from);
        }
    }
    search->heap_count = 0;
}

static struct visit visit_of(const struct spot *spot)
{
    return (struct visit){ spot->cost, floor_div(spot->at.x, FINE(STEP)),
                           floor_div(spot->at.y, FINE(STEP)) };
}

static int cheapest_spot(const struct spot spots[GATE_SPOTS])
{
    int best = 0;
    for (int i = 1; i < GATE_SPOTS; i++)
        best = spots[i].cost < spots[best].cost ? i : best;
    return best;
}

/* Returns whether any spot of the second gate is reached. */
static bool search_leg(struct search *search, const struct spot from[GATE_SPOTS],
                       struct spot to[GATE_SPOTS], int line_cost)
{
    search->leg++;
    for (int i = 0; i < GATE_SPOTS; i++) {
        if (from[i].cost != UNREACHED)
            relax_cell(search, visit_of(&from[i]), i);
    }
    spread(search, from[cheapest_spot(from)].cost + DETOUR_MAX * line_cost + DETOUR_SLACK);
    for (int i = 0; i < GATE_SPOTS; i++) {
        const struct visit place = visit_of(&to[i]);
        const struct cell *cell = cell_at(search, place.column, place.row);
        const bool is_reached = cell && cell->leg == search->leg;
        to[i].cost = is_reached ? cell->cost : UNREACHED;
        to[i].from = is_reached ? cell->from : 0;
    }
    return to[cheapest_spot(to)].cost != UNREACHED;
}

/* Leg n ends at gate n. */
static int first_node_of(const struct track *track, int leg)
{
    return leg > 0 ? track->gates[leg - 1].node : 0;
}

static int stretch_cost(const struct track *track, int first, int last)
{
    int cost = 0;
    for (int node = first; node < last; node++)
        cost += cost_over(surface_at(track, node_at(track, node)->middle), NODE_SPACING * PIXEL);
    return cost;
}

static int line_cost_of(const struct track *track, int leg)
{
    return stretch_cost(track, first_node_of(track, leg), track->gates[leg].node);
}

/* A fork is a short cut that is meant. */
static int fork_saving(const struct track *track, int leg)
{
    const struct fork *fork = &track->hazards.fork;
    if (!fork->route || fork->first < first_node_of(track, leg) ||
        fork->last > track->gates[leg].node)
        return 0;
    return max_int(0, stretch_cost(track, fork->first, fork->last) -
                          (fork->end - fork->first) * NODE_SPACING * PIXEL);
}

static struct point furthest_from_shortcut(const struct track *track, int leg, struct point from,
                                           struct point to)
{
    struct point furthest = from;
    int longest = 0;
    for (int node = first_node_of(track, leg); node < track->gates[leg].node; node++) {
        const struct point at = node_at(track, node)->middle;
        const int detour = vector_length(point_sub(at, from)) + vector_length(point_sub(at, to));
        furthest = detour > longest ? at : furthest;
        longest = max_int(longest, detour);
    }
    return furthest;
}

static void validate_leg(struct validation *validation, const struct track *track, int leg,
                         const struct spot *from, const struct spot *to)
{
    const int line_cost = line_cost_of(track, leg) - fork_saving(track, leg),
              saving = line_cost - (to->cost - from->cost);
    if (saving < BIG_SAVING ||
        saving < min_int(percent_of(line_cost, BIG_SAVING_PERCENT), HUGE_SAVING))
        return;
    const int tenths = mul_div(saving / PIXEL, 10 * FINE_ONE / TICKS_PER_SECOND,
                               model_specs[RALLY_SWIFT].top_speed);
    const struct point start = to_tiled_coords(validation, from->at),
                       end = to_tiled_coords(validation, to->at),
                       suggested_gate = to_tiled_coords(
                           validation, furthest_from_shortcut(track, leg, from->at, to->at));
    WARN(validation, track->gates[leg].line,
         "a shortcut to this gate, from %d,%d to %d,%d, saves about %d.%d seconds; add a gate near "
         "%d,%d, or block the way",
         start.x, start.y, end.x, end.y, tenths / 10, tenths % 10, suggested_gate.x,
         suggested_gate.y);
}

static void lay_spots(const struct gate *gate, struct spot spots[GATE_SPOTS])
{
    for (int i = 0; i < GATE_SPOTS; i++)
        spots[i] = (struct spot){ .at = point_between(gate->left, gate->right, i, GATE_SPOTS - 1) };
}

void track_validate_routes(struct validation *validation, const struct track *track)
{
    struct search search = { .track = track,
                             .grid = { ceil_div(track->size.w, STEP),
                                       ceil_div(track->size.h, STEP) },
                             .heap_capacity = 1024 };
    search.cells = ARENA_NEW(&search.arena, struct cell, search.grid.w * search.grid.h);
    search.heap = ARENA_NEW(&search.arena, struct visit, search.heap_capacity);
    const int legs = track->gate_count;
    struct spot(*spots)[GATE_SPOTS] = arena_alloc(&search.arena, (size_t)legs + 1, sizeof *spots);
    bool is_whole = true;
    lay_spots(&track->gates[legs - 1], spots[0]);
    for (int leg = 0; leg < legs; leg++) {
        const struct gate *gate = &track->gates[leg];
        lay_spots(gate, spots[leg + 1]);
        if (search_leg(&search, spots[leg], spots[leg + 1], line_cost_of(track, leg)))
            continue;
        WARN(validation, gate->line, "no car can reach this gate from the one on line %d",
             track->gates[wrap(leg - 1, legs)].line);
        lay_spots(gate, spots[leg + 1]);
        is_whole = false;
    }
    for (int leg = legs - 1, spot = cheapest_spot(spots[legs]); is_whole && leg >= 0; leg--) {
        const struct spot *to = &spots[leg + 1][spot];
        spot = to->from;
        validate_leg(validation, track, leg, &spots[leg][spot], to);
    }
    arena_free(&search.arena);
}
