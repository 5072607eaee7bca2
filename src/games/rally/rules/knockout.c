/* The knockout: two cars in one frame, and a point for leaving the other outside it. */
#include "state.h"

#include <stdlib.h>

enum {
    CELEBRATION_TICKS = SECONDS(1.5),
    SPIN = 3 * FINE_TURN / CELEBRATION_TICKS,
    SPARK_SPEED = FINE(4),
    /* The frame closes in, so that even a close pair is parted. */
    OPEN_TICKS = SECONDS(5),
    CLOSING_SPEED = FINE(6) / TICKS_PER_SECOND,
    OPENING_SPEED = FINE(2),
    REACH_MIN = FINE(80),
    SETBACK_NODES = 2,
    HALF_GAP = FINE(13),
};

/* They swap sides after each point, since one side is often the inside of a bend. */
static void line_up(struct rally *rally, int node)
{
    struct race *now = &rally->now;
    for (int i = 0; i < now->car_count; i++) {
        struct body *body = &now->cars[i].body;
        car_rescue(rally, &now->cars[i], node);
        const struct point aside =
            step_along(body->at, right_of(direction_of_heading(body->heading)),
                       (i + now->knockout.lead) % 2 ? HALF_GAP : -HALF_GAP);
        if (surface_at(&rally->track, aside) != SURFACE_SOLID)
            body->at = aside;
    }
    now->knockout.bout_ticks = 0;
}

void knockout_start(struct rally *rally)
{
    struct race *now = &rally->now;
    now->knockout.reach = KNOCKOUT_REACH;
    line_up(rally, min_int(now->cars[0].progress.node, now->cars[1].progress.node));
    now->cars[0].held_ticks = now->cars[1].held_ticks = 0;
}

static void restart(struct rally *rally)
{
    struct race *now = &rally->now;
    const struct progress progress = now->cars[now->knockout.scorer].progress;
    now->cars[!now->knockout.scorer].progress = progress;
    line_up(rally, min_int(progress.node, progress.best_node) - SETBACK_NODES);
    rank_cars(rally);
}

void knockout_celebrate(struct rally *rally)
{
    struct race *now = &rally->now;
    struct body *body = &now->cars[now->knockout.scorer].body;
    body->heading = wrap(body->heading + SPIN, FINE_TURN);
    if (now->tick % 2 == 0)
        puff_add(rally, body->at,
                 point_scale(direction_of_heading(body->heading), SPARK_SPEED, UNIT_LENGTH),
                 SHEET_SPARKS);
    now->knockout.reach = move_towards(now->knockout.reach, KNOCKOUT_REACH, OPENING_SPEED);
    if (now->ending_ticks == 0 && --now->knockout.pause_ticks == 0)
        restart(rally);
}

static int leader_of(const struct rally *rally)
{
    return (int)(followed_car(rally) - rally->now.cars);
}

static void score(struct rally *rally)
{
    struct race *now = &rally->now;
    struct knockout *knockout = &now->knockout;
    knockout->scorer = leader_of(rally);
    knockout->points[knockout->scorer]++;
    knockout->lead = knockout->points[0] - knockout->points[1];
    knockout->pause_ticks = CELEBRATION_TICKS;
    for (struct car *car = now->cars; car < now->cars + now->car_count; car++) {
        car_place(car, car->body.at, car->body.heading);
        car->held_ticks = car->news_ticks = 0;
    }
    tell(rally, &now->cars[0], NEWS_NONE, 0,
         abs(knockout->lead) == KNOCKOUT_LEAD   ? SOUND_FINISH
         : knockout->scorer < now->player_count ? SOUND_BEST_LAP
                                                : SOUND_WRONG_WAY);
}

void knockout_tick(struct rally *rally)
{
    struct race *now = &rally->now;
    struct knockout *knockout = &now->knockout;
    if (now->tick <= START_TICKS || !knockout_is_contested(now))
        return;
    if (++knockout->bout_ticks > OPEN_TICKS)
        knockout->reach = move_towards(knockout->reach, REACH_MIN, CLOSING_SPEED);
    if (!has_finished(followed_car(rally)) && camera_chaser_margin(rally) < 0)
        score(rally);
    knockout->winner = knockout->lead == 0 ? leader_of(rally) : knockout->lead < 0;
}

bool knockout_is_won(const struct race *now)
{
    return abs(now->knockout.lead) == KNOCKOUT_LEAD;
}
