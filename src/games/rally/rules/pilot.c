/* The autopilot, which also drives the rivals. It is stateless, and uses a player's buttons. */
#include "state.h"

#include <stdlib.h>

enum {
    AIM_NODES_MIN = 2,
    AIM_TICKS = 13, /* It aims at where it should be this soon. */
    PACE_TICKS = 4,
    YAW_TICKS = 4, /* The wheel is let go this long before the car points the right way. */
    STEERING_SLACK = DEGREES(1.5),
    BRAKING_MARGIN = FINE(0.3),
    BLOCKED_TICKS = SECONDS(1),
    BACKING_TICKS = SECONDS(0.75),
    PASSING_REACH = FINE(60),
    PASSING_WIDTH = FINE(17),
    RUBBER_BAND_GAP = 36, /* In nodes. */
    RUBBER_BAND_PERCENT = 94,
};

const struct style ace_style = { .corner_speed_percent = 155,
                                 .top_speed_percent = 120,
                                 .max_slip = DEGREES(50) };

struct style style_of_rival(struct random *random, enum difficulty skill, int rival)
{
    static const struct style styles[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = { .corner_speed_percent = 102,
                              .top_speed_percent = 78,
                              .max_slip = DEGREES(30) },
        [DIFFICULTY_NORMAL] = { .corner_speed_percent = 118,
                                .top_speed_percent = 90,
                                .max_slip = DEGREES(40) },
        [DIFFICULTY_HARD] = { .corner_speed_percent = 145,
                              .top_speed_percent = 106,
                              .max_slip = DEGREES(50) },
    };
    /* The same rivals are quick in every race, so that a championship has someone to beat. */
    const int form = random_between(random, -2, 2) - rival * 3 / 2;
    struct style style = styles[skill];
    style.corner_speed_percent += form;
    style.top_speed_percent += form;
    style.lane = random_between(random, -FINE(8), FINE(8));
    return style;
}

/* Returns an offset from the racing line that passes the nearest car it is catching. */
static int lane_for(const struct rally *rally, const struct car *car)
{
    const struct point ahead =
        direction_of_heading(track_heading(&rally->track, car->progress.node));
    int lane = car->style.lane, nearest = PASSING_REACH;
    for (const struct car *other = rally->now.cars; other < rally->now.cars + rally->now.car_count;
         other++) {
        const struct point apart = point_sub(other->body.at, car->body.at);
        const int gap = component_along(apart, ahead),
                  aside = component_along(apart, right_of(ahead));
        if (gap <= 0 || gap >= nearest || abs(aside) > PASSING_WIDTH ||
            component_along(point_sub(car->body.velocity, other->body.velocity), ahead) <
                -FINE(0.2))
            continue;
        const struct node *node = node_at(&rally->track, other->progress.node);
        const int off_middle =
            component_along(point_sub(other->body.at, node->middle), right_of(ahead));
        const int side = abs(off_middle) > PASSING_WIDTH ? -sign_of(off_middle)
                         : aside > 0                     ? -1
                                                         : 1;
        nearest = gap;
        lane = component_along(point_sub(other->body.at, node->apex), right_of(ahead)) +
               side * PASSING_WIDTH;
    }
    return clamp_int(lane, -2 * PASSING_WIDTH, 2 * PASSING_WIDTH);
}

static int nodes_in(int speed, int ticks)
{
    return speed * ticks / FINE(NODE_SPACING);
}

static struct point aim_of(const struct rally *rally, const struct car *car, int speed)
{
    const struct track *track = &rally->track;
    if (car->progress.has_missed_gate)
        return node_at(track, next_gate(rally, car)->node - 2)->middle;
    const int index = car->progress.node + AIM_NODES_MIN + nodes_in(speed, AIM_TICKS);
    const struct point apex = node_at(track, index)->apex,
                       across = right_of(direction_of_heading(track_heading(track, index)));
    const int lane = lane_for(rally, car);
    const enum surface outer =
        surface_at(track, step_along(apex, across, lane + sign_of(lane) * FINE(8)));
    return surface_specs[outer].is_road ? step_along(apex, across, lane) : apex;
}

/* Rivals who are far in front of every player ease off a little, to keep it a race. */
static bool is_rubber_banding(const struct rally *rally, const struct car *car)
{
    bool is_far_ahead = rally->difficulty != DIFFICULTY_HARD;
    for (const struct car *player = rally->now.cars; is_player(rally, player); player++)
        is_far_ahead &= car->progress.node > player->progress.node + RUBBER_BAND_GAP;
    return is_far_ahead;
}

static int speed_wanted(const struct rally *rally, const struct car *car, int speed, int off_course)
{
    const struct node *node =
        node_at(&rally->track, car->progress.node + nodes_in(speed, PACE_TICKS));
    const int wanted =
        min_int(percent_of(node->pace[car->body.model], car->style.corner_speed_percent),
                percent_of(model_specs[car->body.model].top_speed, car->style.top_speed_percent));
    if (abs(off_course) > DEGREES(55))
        return min_int(wanted, FINE(1.6));
    return percent_of(wanted, has_finished(car)               ? 70
                              : is_rubber_banding(rally, car) ? RUBBER_BAND_PERCENT
                                                              : 100);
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
    const int bearing = heading_of(point_sub(aim_of(rally, car, speed), body->at));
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
    const int wanted = speed_wanted(rally, car, speed, off_course);
    const unsigned pedal = speed < wanted || body->forward <= 0 ? BUTTON_FIRE
                           : speed > wanted + BRAKING_MARGIN    ? BUTTON_BOMB
                                                                : 0;
    return (struct controls){ .buttons = pedal | steering_for(turn) };
}
