/* The time trial: recording a lap, and racing the best one. */
#include "state.h"

enum { SPLITS_A_LAP = 4 };

static int lap_ticks(const struct rally *rally)
{
    return rally->now.tick - rally->lap_start_tick;
}

/* If the pose buffer fills, pose_count keeps counting, which marks the lap as unusable for a
 * ghost. */
void trial_tick(struct rally *rally)
{
    struct ghost *lap = rally->lap;
    const struct body *body = &rally->now.cars[0].body;
    if (lap_ticks(rally) < 0 || lap_ticks(rally) % GHOST_TICKS_PER_POSE != 0 ||
        lap->pose_count++ >= GHOST_POSE_MAX)
        return;
    const struct point at = fine_to_pixels(body->at);
    lap->poses[lap->pose_count - 1] =
        (struct pose){ (int16_t)at.x, (int16_t)at.y,
                       (int16_t)(body->heading / (FINE_TURN / TURN)) };
}

static void end_lap(struct rally *rally, int lap_ms)
{
    struct ghost *lap = rally->lap;
    lap->lap_ms = lap_ms;
    lap->anchor = rally_track_anchor(rally);
    if (lap->pose_count <= GHOST_POSE_MAX &&
        (rally->ghost->lap_ms == 0 || lap_ms < rally->ghost->lap_ms)) {
        rally->lap = rally->ghost;
        rally->ghost = lap;
    }
    rally->lap->pose_count = rally->lap->split_count = 0;
    rally->lap_start_tick = rally->now.tick;
}

void trial_pass_gate(struct rally *rally, int gate, int lap_ms)
{
    const int gate_count = rally->track.gate_count;
    const struct ghost *ghost = rally->ghost;
    const bool is_finish = gate == gate_count - 1;
    const bool ends_sector =
        (gate + 1) * SPLITS_A_LAP / gate_count > gate * SPLITS_A_LAP / gate_count;
    if (ends_sector && ghost->lap_ms > 0 && ghost->split_count == gate_count - 1) {
        const int behind_ms = lap_ms - (is_finish ? ghost->lap_ms : ghost->splits_ms[gate]);
        tell(rally, &rally->now.cars[0], NEWS_SPLIT, behind_ms, SOUND_GATE);
    }
    if (is_finish)
        end_lap(rally, lap_ms);
    else
        rally->lap->splits_ms[rally->lap->split_count++] = lap_ms;
}

static struct point place_of(struct pose pose)
{
    return point_to_fine((struct point){ pose.x, pose.y });
}

bool trial_ghost_pose(const struct rally *rally, struct point *at, int *heading)
{
    const int ticks = lap_ticks(rally);
    const int index = ticks / GHOST_TICKS_PER_POSE, part = ticks % GHOST_TICKS_PER_POSE;
    if (!rally->ghost || ticks < 0 || index + 1 >= rally->ghost->pose_count)
        return false;
    const struct pose from = rally->ghost->poses[index], to = rally->ghost->poses[index + 1];
    const int first = from.heading * (FINE_TURN / TURN);
    *at = point_between(place_of(from), place_of(to), part, GHOST_TICKS_PER_POSE);
    *heading =
        first + turn_between(first, to.heading * (FINE_TURN / TURN)) * part / GHOST_TICKS_PER_POSE;
    return true;
}

void rally_set_ghost(void *state, const struct ghost *ghost)
{
    struct rally *rally = state;
    if (!rally->ghost)
        return;
    *rally->ghost = *ghost;
    if (ghost->anchor.x == 0 && ghost->anchor.y == 0)
        return;
    rally->ghost->anchor = rally_track_anchor(rally);
    const struct point shift = point_sub(rally->ghost->anchor, ghost->anchor);
    for (struct pose *pose = rally->ghost->poses; pose < rally->ghost->poses + ghost->pose_count;
         pose++) {
        pose->x = (int16_t)(pose->x + shift.x);
        pose->y = (int16_t)(pose->y + shift.y);
    }
}

const struct ghost *rally_ghost(const void *state)
{
    const struct ghost *ghost = ((const struct rally *)state)->ghost;
    return ghost && ghost->lap_ms > 0 ? ghost : NULL;
}
