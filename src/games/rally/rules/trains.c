/* Trains and level crossings. A train has no state: the timetable says where it is. */
#include "state.h"

#include <stdlib.h>

enum {
    TRAIN_SPEED = FINE(4),            /* A car can just outrun it. */
    TRAIN_REACH = FINE(10) + FINE(9), /* Half its width, and most of half a car. */
    ROAD_MARGIN = FINE(56), /* A crossing is closed while the train is this near its middle. */
    /* A car at speed clears a crossing whose light it has seen at amber; and the red shows for
     * longer than it takes to come into view. */
    AMBER_TICKS = SECONDS(2.6),
    RED_TICKS = SECONDS(1.3),
    BELL_TICKS = 20,
    SHOVE_MAX = FINE(4),
    DRAG_SPEED = FINE(1.2),
    LOOK_NODES = 18,
    SPARE_TICKS = 10,
    WAITING_REACH = FINE(160),
};

int train_length(const struct railway *railway)
{
    return (railway->wagons + 1) * WAGON_PITCH;
}

int train_spacing(const struct railway *railway)
{
    return railway->period * TRAIN_SPEED;
}

int train_gone_by(const struct railway *railway, int along, int tick)
{
    return wrap(wrap(tick - START_TICKS - railway->delay, railway->period) * TRAIN_SPEED - along,
                train_spacing(railway));
}

struct closure { /* In ticks from now. closes is 0 while it is closed. */
    int closes, opens;
};

static struct closure closure_at(const struct railway *railway, int along, int tick)
{
    const int gone = train_gone_by(railway, along - ROAD_MARGIN, tick),
              length = train_length(railway) + 2 * ROAD_MARGIN;
    if (gone < length)
        return (struct closure){ 0, (length - gone) / TRAIN_SPEED + 1 };
    const int closes = (train_spacing(railway) - gone) / TRAIN_SPEED;
    return (struct closure){ closes, closes + length / TRAIN_SPEED + 1 };
}

enum signal crossing_signal(const struct railway *railway, const struct crossing *crossing,
                            int tick)
{
    const int closes = closure_at(railway, crossing->along, tick).closes;
    return closes <= RED_TICKS ? SIGNAL_RED : closes <= AMBER_TICKS ? SIGNAL_AMBER : SIGNAL_OFF;
}

static bool find_meeting(const struct segment *rails, struct point from, struct point to,
                         struct point *at)
{
    const int before = segment_across(rails, from), after = segment_across(rails, to);
    if ((before < 0) == (after < 0))
        return false;
    *at = point_between(from, to, before, before - after);
    const int along = segment_along(rails, *at);
    return along >= 0 && along <= rails->length;
}

/* The stop lines lie along the rails, where the road is that far from them. */
static void place_posts(const struct segment *rails, const struct track *track, int node,
                        struct crossing *crossing)
{
    enum { REACH = FINE(96), NODES = 6 };
    for (int side = 0; side < 2; side++) {
        const int step = 2 * side - 1;
        int near = node + side;
        while (abs(near - node) < NODES &&
               abs(segment_across(rails, node_at(track, near)->middle)) < STOP_LINE - FINE(8))
            near += step;
        const struct point road = node_at(track, near)->middle;
        const struct point middle = segment_point(rails, segment_along(rails, road),
                                                  sign_of(segment_across(rails, road)) * STOP_LINE);
        for (int end = 0; end < 2; end++)
            crossing->posts[side][end] = track_post_towards(
                track, middle, step_along(middle, rails->way, end ? REACH : -REACH));
    }
}

/* Those past the limit are only counted. */
void railway_find_crossings(struct railway *railway, const struct track *track, int first, int last)
{
    for (int i = first; i < last; i++) {
        struct crossing crossing;
        if (!find_meeting(&railway->rails, node_at(track, i)->middle, node_at(track, i + 1)->middle,
                          &crossing.at) ||
            railway->crossing_count++ >= CROSSING_MAX)
            continue;
        crossing.along = segment_along(&railway->rails, crossing.at);
        place_posts(&railway->rails, track, i, &crossing);
        railway->crossings[railway->crossing_count - 1] = crossing;
    }
}

/* A car that waits for a train is not stuck. */
static void excuse_waiting(struct race *now, struct point at)
{
    for (struct car *car = now->cars; car < now->cars + now->car_count; car++) {
        if (is_within(car->body.at, at, WAITING_REACH))
            car->progress.stalled_ticks -= car->progress.stalled_ticks > 0 && car->body.pedals;
    }
}

void trains_tick(struct rally *rally)
{
    const struct hazards *hazards = &rally->track.hazards;
    const int tick = rally->now.tick;
    for (const struct railway *railway = hazards->railways;
         railway < hazards->railways + hazards->railway_count; railway++) {
        for (int i = 0; i < railway->crossing_count; i++) {
            const struct crossing *crossing = &railway->crossings[i];
            const int closes = closure_at(railway, crossing->along, tick).closes;
            if (closes > AMBER_TICKS)
                continue;
            excuse_waiting(&rally->now, crossing->at);
            if (tick % BELL_TICKS == 0)
                sound_at(rally, SOUND_BELL, crossing->at);
            if (closes == RED_TICKS / 2)
                sound_at(rally, SOUND_HORN, crossing->at);
        }
    }
}

/* It shoves a car off the nearer side of the rails, and drags it a little. */
void trains_meet(struct rally *rally, struct car *car)
{
    const struct hazards *hazards = &rally->track.hazards;
    struct body *body = &car->body;
    for (const struct railway *railway = hazards->railways;
         railway < hazards->railways + hazards->railway_count; railway++) {
        const struct segment *rails = &railway->rails;
        const int across = segment_across(rails, body->at), along = segment_along(rails, body->at);
        if (abs(across) >= TRAIN_REACH || along < 0 || along > rails->length ||
            train_gone_by(railway, along - CAR_HALF_WIDTH, rally->now.tick) >
                train_length(railway) + 2 * CAR_HALF_WIDTH)
            continue;
        const struct point away = point_scale(right_of(rails->way), across < 0 ? -1 : 1, 1);
        car_hit_wall(rally, car, body->at, away, min_int(TRAIN_REACH - abs(across), SHOVE_MAX));
        const int slip = max_int(0, DRAG_SPEED - component_along(body->velocity, rails->way));
        body->velocity = step_along(body->velocity, rails->way, slip / 8);
    }
}

/* Unless it can beat the train, the car is to reach the stop line as the last wagon clears. */
static int speed_limit_for(const struct rally *rally, const struct car *car,
                           const struct railway *railway)
{
    const struct segment *rails = &railway->rails;
    const int across = abs(segment_across(rails, car->body.at));
    struct point from = car->body.at, at;
    for (int i = 1; i <= LOOK_NODES && across > TRAIN_REACH - FINE(4) &&
                    across < FINE(LOOK_NODES * NODE_SPACING);
         i++) {
        const struct point to = node_to_drive(&rally->track, car, i)->middle;
        if (find_meeting(rails, from, to, &at)) {
            const struct closure closure =
                closure_at(railway, segment_along(rails, at), rally->now.tick);
            const int distance = max_int(across, FINE((i - 1) * NODE_SPACING)),
                      speed = max_int(speed_of(&car->body), FINE(1));
            const int stopping = mul_div(speed, speed, 2 * BRAKE_POWER);
            const bool beats = (distance + TRAIN_REACH) / speed + SPARE_TICKS < closure.closes;
            const bool is_committed = closure.closes > 0 && stopping > distance - TRAIN_REACH;
            return beats || is_committed
                       ? INT32_MAX
                       : max_int(0, distance - STOP_LINE - FINE(8)) / closure.opens;
        }
        from = to;
    }
    return INT32_MAX;
}

int trains_speed_limit(const struct rally *rally, const struct car *car)
{
    const struct hazards *hazards = &rally->track.hazards;
    int limit = INT32_MAX;
    for (int i = 0; i < hazards->railway_count; i++)
        limit = min_int(limit, speed_limit_for(rally, car, &hazards->railways[i]));
    return limit;
}
