/* Putting a car back on the road when its player holds the handbrake. */
#include "state.h"

#include <stdlib.h>

enum {
    CRAWL_SPEED = FINE(0.5),
    STUCK_TICKS = SECONDS(1.5),
    LAUNCH_TICKS = SECONDS(2), /* A handbrake held at the start is not a request. */
    STRAIGHT_WHEEL = STICK_FULL / 2,
    SETBACK_NODES = 2, /* In a bend, a car may be well short of its nearest node. */
    AWAITING_RELEASE = -1,
};

bool is_lost(const struct rally *rally, const struct car *car)
{
    return car->progress.has_missed_gate || is_going_wrong_way(car) ||
           !is_within(car->body.at, node_from(&rally->track, car, 0)->middle, FINE(150));
}

bool is_stuck(const struct car *car)
{
    return car->crawl_ticks >= STUCK_TICKS;
}

/* Behind both where it is and where it had got to, so that it never gains ground. */
static void put_back(struct rally *rally, struct car *car)
{
    car_rescue(rally, car, min_int(car->progress.node, car->progress.best_node) - SETBACK_NODES);
    car->put_back_ticks = AWAITING_RELEASE;
}

void put_back_tick(struct rally *rally, struct car *car)
{
    const struct body *body = &car->body;
    const bool crawls = rally->now.tick > START_TICKS + LAUNCH_TICKS &&
                        is_within(body->velocity, (struct point){ 0, 0 }, CRAWL_SPEED);
    car->crawl_ticks = crawls ? car->crawl_ticks + 1 : 0;
    if (!(body->pedals & PEDAL_HANDBRAKE)) {
        car->put_back_ticks = 0;
        return;
    }
    if (car->put_back_ticks == AWAITING_RELEASE)
        return;
    /* Steering makes it a handbrake turn. Otherwise a hold that has begun goes on, since the
     * throttle pulls a car away even against the handbrake. */
    if (abs(body->wheel) > STRAIGHT_WHEEL)
        car->put_back_ticks = 0;
    else if (car->put_back_ticks > 0 || crawls || is_lost(rally, car))
        car->put_back_ticks++;
    if (car->put_back_ticks == PUT_BACK_TICKS)
        put_back(rally, car);
}
