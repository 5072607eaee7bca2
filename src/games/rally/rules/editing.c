/* Track editing support: validation, and resuming a race after a live reload. */
#include "state.h"

enum { STRAYED = FINE(128) };

static bool has_shape(const struct level *level)
{
    return !level->faults && level->ground.surface_count > 0;
}

static void validate_level(struct validation *validation)
{
    struct track *track = ARENA_NEW(validation->arena, struct track, 1);
    if (track_read(validation, track))
        track_validate_routes(validation, track);
}

static int progress(const void *state)
{
    return ((const struct rally *)state)->now.cars[0].progress.gates;
}

static struct point position(const void *state)
{
    return fine_to_pixels(((const struct rally *)state)->now.cars[0].body.at);
}

static void validate_failure(const void *state, struct validation *validation)
{
    const struct rally *rally = state;
    const struct car *car = &rally->now.cars[0];
    const struct point at =
        to_tiled_coords(validation, node_at(&rally->track, car->progress.best_node)->middle);
    WARN(validation, next_gate(rally, car)->line,
         "the pilot does not get to this gate on lap %d, nor further than %d,%d; rivals follow the "
         "'line' as it does",
         laps_done(rally, car) + 1, at.x, at.y);
}

const struct level_rules rally_level_rules = { .describe = track_describe,
                                               .has_shape = has_shape,
                                               .validate = validate_level,
                                               .progress = progress,
                                               .position = position,
                                               .validate_failure = validate_failure };

/* The car keeps its laps and position, unless the road has moved away. The search starts at the
 * same fraction of the lap, so that at a crossover the car stays on its own stretch. */
static void move_to_new_track(const struct rally *rally, const struct rally *old, struct car *car)
{
    const struct track *track = &rally->track;
    struct progress *progress = &car->progress;
    const int count = track->node_count, laps = min_int(laps_done(old, car), rally->laps - 1);
    const int guess = mul_div(progress->node - laps_done(old, car) * old->track.node_count, count,
                              old->track.node_count);
    int node = track_nearest_node(track, car->body.at, guess - count / 8, guess + count / 8);
    if (!is_within(car->body.at, node_at(track, node)->middle, STRAYED))
        node = track_nearest_node(track, car->body.at, 0, count - 1);
    if (!is_within(car->body.at, node_at(track, node)->middle, STRAYED) ||
        surface_at(track, car->body.at) == SURFACE_SOLID)
        car_place(car, node_at(track, node)->middle, track_heading(track, node));

    int passed = 0;
    while (passed < track->gate_count - 1 && track->gates[passed].node <= node)
        passed++;
    progress->node = progress->best_node = laps * count + min_int(node, count);
    progress->gates = laps * track->gate_count + passed;
    progress->has_missed_gate = progress->finish_ms = progress->best_lap_ms = 0;
    progress->was_teleported = true;
}

/* Before the green light, and after the flag, the new race simply starts from its own grid. */
void rally_resume(void *state, const void *earlier)
{
    struct rally *rally = state;
    const struct rally *old = earlier;
    if (old->ghost && rally_gates_hash(old) == rally_gates_hash(rally))
        rally_set_ghost(rally, old->ghost);
    if (old->now.tick <= START_TICKS || old->now.ending_ticks > 0)
        return;
    rally->now = old->now;
    for (int i = 0; i < rally->now.car_count; i++)
        move_to_new_track(rally, old, &rally->now.cars[i]);
    hazards_start(rally);
    rally->now.clock_gates = rally->now.cars[0].progress.gates;
    if (rally->lap) /* Discard the partly recorded ghost lap. */
        rally->lap->pose_count = GHOST_POSE_MAX + 1;
    rally->lap_start_tick = old->lap_start_tick;
    rank_cars(rally);
    camera_start(rally);
}
