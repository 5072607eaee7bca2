/* The cameras: one for each player, or one that both cars of a knockout share. */
#include "state.h"

#include <stdlib.h>

enum {
    LEAD_TICKS = 22,
    LEAD_MAX = FINE(PICTURE_HEIGHT / 4),
    LEAD_SMOOTHING = 28,
    CAMERA_SPEED_MAX = FINE(10), /* A jump would cost a full repaint. */
};

const struct car *followed_car(const struct rally *rally)
{
    const struct car *first = &rally->now.cars[0], *second = &rally->now.cars[1];
    if (rally->now.player_count == 1 && !is_knockout(rally))
        return first;
    if (has_finished(first) != has_finished(second) && !is_knockout(rally))
        return has_finished(first) ? second : first;
    return first->place < second->place ? first : second;
}

static const struct car *subject_of(const struct rally *rally, int camera)
{
    return is_knockout(rally) ? followed_car(rally) : &rally->now.cars[camera];
}

static const struct car *chasing_car(const struct rally *rally)
{
    return &rally->now.cars[followed_car(rally) == &rally->now.cars[0]];
}

/* Between the cars, as far as that leaves the leader some road to see. */
static struct point shared_goal(const struct rally *rally)
{
    const struct point leader = followed_car(rally)->body.at;
    const struct point apart = point_sub(chasing_car(rally)->body.at, leader);
    const struct point pull = point_scale(point_add(apart, rally->now.cameras[0].lead), 1, 2);
    const int most = rally->now.knockout.reach / 2;
    return point_add(
        leader, (struct point){ clamp_int(pull.x, -most, most), clamp_int(pull.y, -most, most) });
}

static struct point goal_of(const struct rally *rally, int camera)
{
    if (is_knockout(rally) && knockout_is_contested(&rally->now))
        return shared_goal(rally);
    /* In whole pixels from the car, or the car would jitter on the screen. */
    return point_to_fine(point_add(fine_to_pixels(subject_of(rally, camera)->body.at),
                                   fine_to_pixels(rally->now.cameras[camera].lead)));
}

/* From the goal, so that nobody loses a point to a camera that is still on its way. */
int camera_chaser_margin(const struct rally *rally)
{
    const struct point off = point_sub(chasing_car(rally)->body.at, shared_goal(rally));
    return rally->now.knockout.reach - max_int(abs(off.x), abs(off.y));
}

void camera_start(struct rally *rally)
{
    for (int i = 0; i < camera_count(rally); i++)
        rally->now.cameras[i].at = goal_of(rally, i);
}

static void follow(struct rally *rally, int index)
{
    struct camera *camera = &rally->now.cameras[index];
    const struct point ahead = point_scale(subject_of(rally, index)->body.velocity, LEAD_TICKS, 1);
    camera->lead = point_between(camera->lead,
                                 (struct point){ clamp_int(ahead.x, -LEAD_MAX, LEAD_MAX),
                                                 clamp_int(ahead.y, -LEAD_MAX, LEAD_MAX) },
                                 1, LEAD_SMOOTHING);
    const struct point goal = goal_of(rally, index);
    camera->at = (struct point){ move_towards(camera->at.x, goal.x, CAMERA_SPEED_MAX),
                                 move_towards(camera->at.y, goal.y, CAMERA_SPEED_MAX) };
}

void camera_tick(struct rally *rally)
{
    for (int i = 0; i < camera_count(rally); i++)
        follow(rally, i);
}

void camera_shake(struct rally *rally, const struct car *car, int ticks)
{
    rally->now.cameras[camera_count(rally) > 1 ? car - rally->now.cars : 0].shake_ticks = ticks;
}

struct point camera_nearest(const struct rally *rally, struct point at)
{
    const struct point first = rally->now.cameras[0].at, second = rally->now.cameras[1].at;
    return camera_count(rally) > 1 && distance_squared(at, second) < distance_squared(at, first)
               ? second
               : first;
}

/* Half of a split screen gets a shorter lead, or its car would be at the edge. */
static int lead_cut(int lead, int side)
{
    return floor_div(lead, FINE_ONE) -
           floor_div(mul_div(lead, min_int(side, PICTURE_HEIGHT), PICTURE_HEIGHT), FINE_ONE);
}

struct point camera_middle(const struct rally *rally, const struct camera *camera, struct size view)
{
    if (camera_count(rally) == 1)
        return fine_to_pixels(camera->at);
    return point_sub(
        fine_to_pixels(camera->at),
        (struct point){ lead_cut(camera->lead.x, view.w), lead_cut(camera->lead.y, view.h) });
}
