/* The autopilot, which also drives the rivals. It is stateless, and uses a player's buttons. */
#include "state.h"

#include <stdlib.h>

enum {
    AIM_NODES_MIN = 2,
    PACE_TICKS = 4,
    YAW_TICKS = 4, /* The wheel is let go this long before the car points the right way. */
    STEERING_SLACK = DEGREES(1.5),
    BRAKING_MARGIN = FINE(0.3),
    BLOCKED_TICKS = SECONDS(1),
    BACKING_TICKS = SECONDS(0.75),
    BOOST_LOOK_NODES = 16,
};

const struct style ace_style = { .corner_speed_percent = 101,
                                 .top_speed_percent = 130,
                                 .max_slip = DEGREES(14),
                                 .aim_ticks = 28,
                                 .lift_speed = FINE(0.55) };

static int nodes_in(int speed, int ticks)
{
    return speed * ticks / FINE(NODE_SPACING);
}

static struct point aim_of(const struct rally *rally, const struct car *car, int speed,
                           struct plan plan)
{
    const struct track *track = &rally->track;
    if (car->progress.has_missed_gate)
        return node_at(track, next_gate(rally, car)->node - 2)->middle;
    const int ahead = AIM_NODES_MIN + nodes_in(speed, car->style.aim_ticks), lane = plan.lane;
    const struct node *node = node_to_drive(track, car, min_int(ahead, plan.aim_nodes_max));
    const struct point apex = node->apex, across = right_of(node->ahead);
    const enum surface outer =
        surface_at(track, step_along(apex, across, lane + sign_of(lane) * FINE(8)));
    return surface_specs[outer].is_road ? step_along(apex, across, lane) : apex;
}

static int corner_speed(const struct rally *rally, const struct car *car, struct plan plan,
                        int nodes_ahead)
{
    const int pace = node_to_drive(&rally->track, car, nodes_ahead)->pace[car->body.model];
    return min_int(percent_of(pace, plan.corner_speed_percent), plan.speed_max);
}

static int speed_wanted(const struct rally *rally, const struct car *car, struct plan plan,
                        int speed, int off_course)
{
    const int top = model_specs[car->body.model].top_speed;
    const int limit = plan.speed_percent < 100 ? min_int(100, car->style.top_speed_percent)
                                               : car->style.top_speed_percent;
    const int wanted = min_int(corner_speed(rally, car, plan, nodes_in(speed, PACE_TICKS)),
                               percent_of(top, limit));
    if (abs(off_course) > DEGREES(55))
        return min_int(wanted, FINE(1.6));
    return car->body.boost_ticks > 0
               ? corner_speed(rally, car, plan, nodes_in(speed, PACE_TICKS))
               : percent_of(wanted, has_finished(car) ? 70 : plan.speed_percent);
}

/* On the way out of a bend, onto a straight that is long enough. */
static bool wants_boost(const struct rally *rally, const struct car *car, struct plan plan)
{
    const struct body *body = &car->body;
    if (plan.saves_boost || body->asks_boost || body->boost_store < BOOST_COST ||
        is_sliding(body) || body->forward < FINE(1) || has_finished(car))
        return false;
    for (int i = 2; i <= BOOST_LOOK_NODES; i += 2) {
        if (corner_speed(rally, car, plan, i) <
            percent_of(model_specs[body->model].top_speed, 100 + i))
            return false;
    }
    return true;
}

static unsigned steering_for(int turn)
{
    return turn > STEERING_SLACK ? BUTTON_RIGHT : turn < -STEERING_SLACK ? BUTTON_LEFT : 0;
}

static bool is_backing_out(const struct car *car, int speed)
{
    const int stalled =
        car->progress.stalled_ticks % (BLOCKED_TICKS + BACKING_TICKS + SECONDS(0.5));
    return stalled >= BLOCKED_TICKS && stalled < BLOCKED_TICKS + BACKING_TICKS &&
           (car->body.forward < 0 || speed < FINE(0.6));
}

struct controls pilot_drive(const struct rally *rally, const struct car *car)
{
    const struct body *body = &car->body;
    const int speed = speed_of(body);
    const struct plan plan = hazards_plan(rally, car, plan_of(rally, car));
    const int bearing = heading_of(point_sub(aim_of(rally, car, speed, plan), body->at));
    if (is_backing_out(car, speed))
        return (struct controls){ .buttons = BUTTON_BOMB |
                                             steering_for(-turn_between(body->heading, bearing)) };

    /* Oversteer past the target by as much as the path falls short of it, which holds a slide. */
    const bool is_under_way = body->forward > FINE(1);
    const int path = is_under_way ? heading_of(body->velocity) : body->heading;
    const int off_course = turn_between(path, bearing);
    const int slip = clamp_int(2 * off_course, -car->style.max_slip, car->style.max_slip);
    const int turn =
        turn_between(body->heading + body->yaw * YAW_TICKS, is_under_way ? path + slip : bearing);
    const int wanted = speed_wanted(rally, car, plan, speed, off_course);
    const bool spins = abs(body->sideways) > car->style.lift_speed;
    const unsigned pedal = (speed < wanted && !spins) || body->forward <= 0 ? BUTTON_FIRE
                           : speed > wanted + BRAKING_MARGIN                ? BUTTON_BOMB
                                                                            : 0;
    const bool boosts =
        pedal == BUTTON_FIRE && !steering_for(turn) && wants_boost(rally, car, plan);
    return (struct controls){ .buttons = pedal | steering_for(turn) | (boosts ? BUTTON_UP : 0) };
}
