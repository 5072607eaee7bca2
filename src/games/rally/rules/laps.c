/* Gates, laps and places; and putting a lost car back on the road. */
#include "state.h"

enum {
    NODE_SEARCH = 3,
    MISSED_NODES = 3,
    ON_ROAD = FINE(64), /* From the middle. */
    LOCATE_TICKS = 8,
    LOCATE_MARGIN = FINE(NODE_SPACING),
    WRONG_WAY_TICKS = SECONDS(0.6),
    HELD_TICKS = SECONDS(0.7),
};

int race_ms(const struct race *now)
{
    return mul_div(max_int(0, now->tick - START_TICKS), 1000, TICKS_PER_SECOND);
}

int laps_done(const struct rally *rally, const struct car *car)
{
    return car->progress.gates / rally->track.gate_count;
}

const struct gate *next_gate(const struct rally *rally, const struct car *car)
{
    return &rally->track.gates[car->progress.gates % rally->track.gate_count];
}

static int next_gate_node(const struct rally *rally, const struct car *car)
{
    return laps_done(rally, car) * rally->track.node_count + next_gate(rally, car)->node;
}

bool is_going_wrong_way(const struct car *car)
{
    return car->progress.backward_ticks >= WRONG_WAY_TICKS;
}

void car_place(struct car *car, struct point at, int heading)
{
    car->body = (struct body){ .at = at,
                               .heading = heading,
                               .model = car->body.model,
                               .upgrades = car->body.upgrades,
                               .boost_store = car->body.boost_store };
    car->progress.stalled_ticks = car->progress.backward_ticks = 0;
    car->held_ticks = HELD_TICKS;
    car->crawl_ticks = 0;
}

void car_rescue(struct rally *rally, struct car *car, int node)
{
    node = fork_leave(&rally->track, car, node);
    car->progress.node = car->progress.best_node = node;
    car->progress.has_missed_gate = false;
    car_place(car, node_at(&rally->track, node)->middle, track_heading(&rally->track, node));
    decks_place_car(&rally->track, car);
    tell(rally, car, NEWS_NONE, 0, SOUND_RESCUE);
}

static void end_lap(struct rally *rally, struct car *car, int now_ms)
{
    struct progress *progress = &car->progress;
    const int lap_ms = now_ms - progress->lap_start_ms,
              laps_left = rally->laps - laps_done(rally, car);
    const bool is_best =
        !progress->was_teleported && (progress->best_lap_ms == 0 || lap_ms < progress->best_lap_ms);
    const bool beats_earlier_lap = is_best && progress->best_lap_ms > 0;
    progress->best_lap_ms = is_best ? lap_ms : progress->best_lap_ms;
    progress->lap_start_ms = now_ms;
    boost_add(&car->body, BOOST_COST);
    progress->was_teleported = false;
    tell(rally, car, beats_earlier_lap ? NEWS_BEST_LAP : NEWS_LAP, lap_ms,
         laps_left == 0      ? SOUND_FINISH
         : laps_left == 1    ? SOUND_FINAL_LAP
         : beats_earlier_lap ? SOUND_BEST_LAP
                             : SOUND_LAP);
    if (laps_left == 0)
        progress->finish_ms = now_ms;
}

/* crossing is the fraction of this tick at which the car met the gate, which times laps to the
 * millisecond. */
static void pass_gate(struct rally *rally, struct car *car, int crossing)
{
    struct progress *progress = &car->progress;
    const int now_ms =
        race_ms(&rally->now) - (FIX_ONE - crossing) * 1000 / (FIX_ONE * TICKS_PER_SECOND);
    const int gate = progress->gates % rally->track.gate_count,
              lap_ms = now_ms - progress->lap_start_ms;
    progress->node = next_gate_node(rally, car);
    progress->best_node = progress->node + 1;
    progress->gates++;
    progress->stalled_ticks = progress->has_missed_gate = 0;
    if (has_finished(car))
        return;
    if (gate == rally->track.gate_count - 1)
        end_lap(rally, car, now_ms);
    score_gate(rally, car);
    if (rally->lap)
        trial_pass_gate(rally, gate, lap_ms);
}

static bool is_past_line(const struct gate *gate, struct point at)
{
    return cross(point_sub(gate->right, gate->left), point_sub(at, gate->left)) < 0;
}

static void detect_missed_gate(struct rally *rally, struct car *car, struct point was_at)
{
    const struct track *track = &rally->track;
    struct progress *progress = &car->progress;
    const int beyond = progress->node - next_gate_node(rally, car);
    const bool is_astray = !is_within(car->body.at, node_from(track, car, 0)->middle, 2 * ON_ROAD);
    bool has_missed =
        beyond > MISSED_NODES || (progress->has_missed_gate && (beyond > 0 || is_astray));
    /* Round the outside of a bend the nodes go by too slowly to tell a player in time. */
    has_missed |=
        beyond > 0 && is_player(rally, car) && is_past_line(next_gate(rally, car), car->body.at);
    for (int i = 0; is_astray && i < track->gate_count; i++)
        has_missed |= gate_crossing(&track->gates[i], was_at, car->body.at) > 0;
    if (has_missed && !progress->has_missed_gate)
        tell(rally, car, NEWS_NONE, 0, SOUND_WRONG_WAY);
    progress->has_missed_gate = has_missed;
}

static void detect_wrong_way(struct rally *rally, struct car *car)
{
    const struct point ahead = node_from(&rally->track, car, 0)->ahead;
    const bool goes_back = component_along(car->body.velocity, ahead) < -FINE(0.5) &&
                           car->body.forward > 0 && !car->progress.has_missed_gate;
    car->progress.backward_ticks = goes_back ? car->progress.backward_ticks + 1 : 0;
    if (car->progress.backward_ticks == WRONG_WAY_TICKS)
        tell(rally, car, NEWS_NONE, 0, SOUND_WRONG_WAY);
}

/* A car goes back only to where it has been, so a rescue never gains ground. */
static void rescue_if_stalled(struct rally *rally, struct car *car)
{
    struct progress *progress = &car->progress;
    const struct track *track = &rally->track;
    if (progress->node > progress->best_node && progress->node < next_gate_node(rally, car) &&
        is_within(car->body.at, node_from(track, car, 0)->middle, ON_ROAD)) {
        progress->best_node = progress->node;
        progress->stalled_ticks = 0;
    }
    progress->stalled_ticks += car->body.pedals != 0;
    if (progress->stalled_ticks >= RESCUE_TICKS)
        car_rescue(rally, car, progress->best_node);
}

static bool is_way_clear(const struct track *track, struct point from, struct point to)
{
    const int steps = 1 + vector_length(point_sub(to, from)) / FINE(GROUND_CELL / 2);
    for (int i = 0; i < steps; i++) {
        if (surface_at(track, point_between(from, to, i, steps)) == SURFACE_SOLID)
            return false;
    }
    return true;
}

/* The search around a car's last node cannot follow it across country to another stretch of road,
 * so the whole lap is searched while it is off its own. Most of the lap counts as ahead. */
static void locate(const struct track *track, struct car *car)
{
    struct progress *progress = &car->progress;
    const struct point at = car->body.at, own = node_from(track, car, 0)->middle;
    if (is_within(at, own, ON_ROAD))
        return;
    const int first = min_int(progress->node, progress->best_node) -
                      min_int(GRID_NODES_MAX, track->node_count / 4);
    const int node = track_nearest_node(track, at, first, first + track->node_count - 1);
    const struct point other = node_at(track, node)->middle;
    if (is_within(at, other, vector_length(point_sub(at, own)) - LOCATE_MARGIN) &&
        is_way_clear(track, at, other)) {
        progress->node = node;
        progress->is_on_fork = false;
    }
}

void progress_tick(struct rally *rally, struct car *car, struct point was_at)
{
    struct progress *progress = &car->progress;
    progress->node = track_nearest_node(&rally->track, car->body.at, progress->node - NODE_SEARCH,
                                        progress->node + NODE_SEARCH);
    fork_follow(&rally->track, car);
    if (rally->now.tick % LOCATE_TICKS == 0 && is_player(rally, car))
        locate(&rally->track, car);
    const int crossing = gate_crossing(next_gate(rally, car), was_at, car->body.at);
    if (crossing)
        pass_gate(rally, car, crossing);
    else
        detect_missed_gate(rally, car, was_at);
    detect_wrong_way(rally, car);
    rescue_if_stalled(rally, car);
}

/* Distance beyond a gate not yet passed does not count. */
int64_t distance_raced(const struct rally *rally, const struct car *car)
{
    if (has_finished(car))
        return (int64_t)(rally->laps * rally->track.node_count + 1) * FINE(NODE_SPACING);
    const int index = min_int(car->progress.node, next_gate_node(rally, car) + 1);
    const int back = index - car->progress.node;
    const struct point middle = node_from(&rally->track, car, back)->middle;
    const int beyond =
        (int)(dot(point_sub(car->body.at, middle),
                  point_sub(node_from(&rally->track, car, back + 1)->middle, middle)) /
              FINE(NODE_SPACING));
    return (int64_t)index * FINE(NODE_SPACING) + min_int(beyond, FINE(NODE_SPACING));
}

/* A sort key: greater is ahead. */
static int64_t standing_of(const struct rally *rally, const struct car *car)
{
    return has_finished(car) ? INT64_MAX - car->progress.finish_ms : distance_raced(rally, car);
}

void rank_cars(struct rally *rally)
{
    struct race *now = &rally->now;
    int64_t standings[RALLY_FIELD];
    for (int i = 0; i < now->car_count; i++)
        standings[i] = standing_of(rally, &now->cars[i]);
    for (int i = 0; i < now->car_count; i++) {
        now->cars[i].place = 0;
        for (int other = 0; other < now->car_count; other++)
            now->cars[i].place +=
                standings[other] > standings[i] || (standings[other] == standings[i] && other < i);
    }
}
