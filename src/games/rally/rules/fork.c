/* A fork: a shorter way that leaves the road and rejoins it, with no gate between. A car on it
 * counts as being the same share of the way along the stretch that it leaves out. */
#include "state.h"

enum {
    END_REACH = FINE(32), /* From the line. */
    OFF_ROAD = FINE(44),  /* Nearer than this to the line, a car has not left it. */
    IN_REACH = FINE(56),  /* Further than this from the fork, a pilot has missed it. */
    END_NODES = 3,
    NODE_STATIONS = NODE_SPACING / STATION_PITCH,
    BOLD_SPEED_PERCENT = 88,
};

static struct point place_of(const struct course *path, int station)
{
    return point_scale(path->stations[station].at, FINE_ONE, FIX_ONE);
}

static struct track *route_by(struct arena *arena, const struct track *track,
                              const struct fork *fork, const struct course *path, bool is_backwards)
{
    struct track *route = ARENA_NEW(arena, struct track, 1);
    const int saved = fork->last - fork->end;
    *route = (struct track){ .size = track->size,
                             .ground = track->ground,
                             .node_count = track->node_count - saved };
    for (int i = 0; i < COUNT_OF(track->surfaces); i++)
        route->surfaces[i] = track->surfaces[i];
    route->nodes = ARENA_NEW(arena, struct node, route->node_count);
    for (int i = 0; i < route->node_count; i++) {
        const int station = (i - fork->first) * NODE_STATIONS;
        route->nodes[i].middle =
            i <= fork->first ? track->nodes[i].middle
            : i >= fork->end ? track->nodes[i + saved].middle
                             : place_of(path, is_backwards ? path->count - 1 - station : station);
    }
    return route;
}

static bool is_clear(struct validation *validation, int line, const struct track *track,
                     const struct fork *fork)
{
    for (int i = fork->first; i < fork->end; i++) {
        const struct point from = node_at(fork->route, i)->middle,
                           to = node_at(fork->route, i + 1)->middle,
                           at = to_tiled_coords(validation, from);
        if (surface_at(track, from) == SURFACE_SOLID)
            return FAULT(validation, line,
                         "the 'fork' runs into something solid, or off the map, at %d,%d", at.x,
                         at.y);
        for (const struct gate *gate = track->gates; gate < track->gates + track->gate_count;
             gate++) {
            if (gate_crossing(gate, from, to) || gate_crossing(gate, to, from))
                return FAULT(validation, line, "the 'fork' crosses a gate at %d,%d", at.x, at.y);
        }
    }
    for (const struct gate *gate = track->gates; gate < track->gates + track->gate_count; gate++) {
        if (gate->node >= fork->first && gate->node < fork->last)
            return FAULT(validation, line, "the 'fork' leaves out the gate on line %d", gate->line);
    }
    return true;
}

static bool lay_fork(struct validation *validation, const struct level_object *object,
                     const struct track *track, struct fork *fork)
{
    struct course path;
    if (!course_lay_path(validation->arena, validation->level, object, (struct point){ 0, 0 },
                         &path))
        return FAULT(validation, object->line,
                     "a 'fork' must be a polyline of up to %d points, %d to %d pixels long",
                     PATH_POINT_MAX, PATH_LENGTH_MIN, PATH_LENGTH_MAX);
    int ends[2] = { 0 };
    for (int i = 0; i < 2; i++) {
        const struct point at = place_of(&path, i * (path.count - 1));
        ends[i] = track_nearest_node(track, at, 1, track->node_count);
        if (!is_within(at, node_at(track, ends[i])->middle, END_REACH))
            return FAULT(validation, object->line,
                         "a 'fork' must begin and end within %d pixels of the middle of the road",
                         END_REACH / FINE_ONE);
    }
    *fork = (struct fork){ .first = min_int(ends[0], ends[1]), .last = max_int(ends[0], ends[1]) };
    fork->end = fork->first + path.count / NODE_STATIONS;
    if (fork->last - fork->first > track->node_count / FORK_SHARE)
        return FAULT(validation, object->line,
                     "a 'fork' can leave out at most a third of the lap, and not the finish");
    if (fork->end > fork->last)
        return FAULT(validation, object->line,
                     "the 'fork' is %d pixels long, but the road that it leaves out is only %d",
                     path.length, (fork->last - fork->first) * NODE_SPACING);
    fork->route = route_by(validation->arena, track, fork, &path, ends[0] > ends[1]);
    return is_clear(validation, object->line, track, fork);
}

void fork_read(struct validation *validation, const struct level_object *object,
               struct track *track)
{
    struct fork fork;
    if (object != course_find_object(validation->level, "fork", 0))
        (void)FAULT(validation, object->line, "a track can have only one 'fork'");
    else if (lay_fork(validation, object, track, &fork))
        track->hazards.fork = fork;
}

void fork_follow(const struct track *track, struct car *car)
{
    const struct fork *fork = &track->hazards.fork;
    struct progress *progress = &car->progress;
    if (!fork->route)
        return;
    const struct point at = car->body.at;
    const int node = wrap(progress->node, track->node_count), lap = progress->node - node;
    if (progress->is_on_fork)
        progress->node = track_nearest_node(track, at, lap + fork->first - END_NODES,
                                            lap + fork->last + END_NODES);
    progress->fork_node = progress->is_on_fork = 0;
    if (node <= fork->first || node >= fork->last)
        return;
    const int near = track_nearest_node(fork->route, at, fork->first, fork->end);
    const struct point road = node_at(track, progress->node)->middle,
                       other = node_at(fork->route, near)->middle;
    progress->is_on_fork =
        !is_within(at, road, OFF_ROAD) && distance_squared(at, other) < distance_squared(at, road);
    progress->fork_node = progress->is_on_fork || is_within(at, other, IN_REACH) ? near : 0;
    if (progress->is_on_fork)
        progress->node =
            lap + fork->first +
            mul_div(near - fork->first, fork->last - fork->first, fork->end - fork->first);
}

/* A car on the fork goes back to where that begins, since it may need a run-up. */
int fork_leave(const struct track *track, struct car *car, int node)
{
    struct progress *progress = &car->progress;
    const int parting =
        progress->node - wrap(progress->node, track->node_count) + track->hazards.fork.first;
    const int back = progress->is_on_fork ? min_int(node, parting) : node;
    progress->fork_node = progress->is_on_fork = 0;
    return back;
}

const struct node *node_from(const struct track *track, const struct car *car, int ahead)
{
    const struct progress *progress = &car->progress;
    const struct track *route = track->hazards.fork.route;
    return route && progress->is_on_fork ? node_at(route, progress->fork_node + ahead)
                                         : node_at(track, progress->node + ahead);
}

/* Blockers and leaners stay with the pack, and slow ones play safe, except the one who errs. */
static bool takes_fork(const struct style *style)
{
    return style->habit == HABIT_ERRS ||
           (style->habit != HABIT_BLOCKS && style->habit != HABIT_LEANS &&
            style->top_speed_percent >= BOLD_SPEED_PERCENT);
}

const struct node *node_to_drive(const struct track *track, const struct car *car, int ahead)
{
    const struct fork *fork = &track->hazards.fork;
    if (!fork->route || !takes_fork(&car->style))
        return node_from(track, car, ahead);
    const int node = wrap(car->progress.node, track->node_count);
    if (car->progress.fork_node > 0)
        return node_at(fork->route, car->progress.fork_node + ahead);
    return node_at(node <= fork->first ? fork->route : track, node + ahead);
}
