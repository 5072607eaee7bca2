/* The camera, and the catch-up rule that keeps two players in one view. */
#include "state.h"

#include <stdlib.h>

enum {
    LEAD_TICKS = 22,
    LEAD_MAX = FINE(PICTURE_HEIGHT / 4),
    LEAD_SMOOTHING = 28,
    CAMERA_SPEED_MAX = FINE(10),                   /* A jump would cost a full repaint. */
    SAFE_HALF_WIDTH = FINE(PICTURE_NARROWEST / 2), /* Every screen shows this much. */
    SAFE_HALF_HEIGHT = FINE(PICTURE_HEIGHT / 2),
    LEADER_ROOM = FINE(72),
    REGROUP_GAP = FINE(15),
};

const struct car *followed_car(const struct rally *rally)
{
    const struct car *first = &rally->now.cars[0], *second = &rally->now.cars[1];
    if (rally->now.player_count == 1)
        return first;
    if (has_finished(first) != has_finished(second))
        return has_finished(first) ? second : first;
    return first->place < second->place ? first : second;
}

static struct car *chasing_car(struct rally *rally)
{
    struct car *other = &rally->now.cars[followed_car(rally) == &rally->now.cars[0]];
    return rally->now.player_count == PLAYER_MAX && !has_finished(other) ? other : NULL;
}

/* Between two players, as far as that leaves the leader some road to see. */
static struct point camera_goal(struct rally *rally)
{
    const struct point leader = followed_car(rally)->body.at;
    const struct car *chaser = chasing_car(rally);
    /* In whole pixels from the car, or the car would jitter on the screen. */
    if (!chaser)
        return point_to_fine(point_add(fine_to_pixels(leader), fine_to_pixels(rally->now.lead)));
    const struct point pull =
        point_scale(point_add(point_sub(chaser->body.at, leader), rally->now.lead), 1, 2);
    return (struct point){
        leader.x + clamp_int(pull.x, LEADER_ROOM - SAFE_HALF_WIDTH, SAFE_HALF_WIDTH - LEADER_ROOM),
        leader.y + clamp_int(pull.y, LEADER_ROOM - SAFE_HALF_HEIGHT, SAFE_HALF_HEIGHT - LEADER_ROOM)
    };
}

void camera_start(struct rally *rally)
{
    rally->now.camera = camera_goal(rally);
}

/* Teleports the trailing player to the leader, copying everything but its model and times. */
static void regroup(struct rally *rally, struct car *chaser, const struct car *leader)
{
    const struct point aside = step_along(
        leader->body.at, right_of(direction_of_heading(leader->body.heading)), REGROUP_GAP);
    const int model = chaser->body.model, old_laps = laps_done(rally, chaser);
    const struct progress old = chaser->progress;
    chaser->body = leader->body;
    chaser->body.model = model;
    if (surface_specs[surface_at(&rally->track, aside)].is_road)
        chaser->body.at = aside;
    chaser->progress = leader->progress;
    chaser->progress.best_lap_ms = old.best_lap_ms;
    chaser->progress.penalty_ms = old.penalty_ms + REGROUP_PENALTY_MS;
    chaser->progress.was_teleported = true;
    if (laps_done(rally, chaser) == old_laps)
        chaser->progress.lap_start_ms = old.lap_start_ms;
    tell(rally, chaser, NEWS_PENALTY, REGROUP_PENALTY_MS, SOUND_RESCUE);
}

void camera_tick(struct rally *rally)
{
    struct race *now = &rally->now;
    const struct car *leader = followed_car(rally);
    const struct point ahead = point_scale(leader->body.velocity, LEAD_TICKS, 1);
    now->lead = point_between(now->lead,
                              (struct point){ clamp_int(ahead.x, -LEAD_MAX, LEAD_MAX),
                                              clamp_int(ahead.y, -LEAD_MAX, LEAD_MAX) },
                              1, LEAD_SMOOTHING);
    const struct point goal = camera_goal(rally);
    now->camera = (struct point){ move_towards(now->camera.x, goal.x, CAMERA_SPEED_MAX),
                                  move_towards(now->camera.y, goal.y, CAMERA_SPEED_MAX) };
    struct car *chaser = chasing_car(rally);
    if (chaser && (abs(chaser->body.at.x - goal.x) > SAFE_HALF_WIDTH ||
                   abs(chaser->body.at.y - goal.y) > SAFE_HALF_HEIGHT))
        regroup(rally, chaser, leader);
}
