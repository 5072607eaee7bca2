/* Who the rivals are, and how any driver deals with the cars around it. They choose only a lane and
 * a pace; the pilot turns those into a player's buttons. */
#include "state.h"

#include <stdlib.h>

const struct rally_rival rally_rivals[RALLY_FIELD - 1] = {
    { "GOLDIE", "DIVES IN LATE" },  { "MOSS", "BLOCKS THE ROAD" },     { "BIG VI", "LEANS ON YOU" },
    { "FROSTY", "MAKES MISTAKES" }, { "SHADE", "TAILS, THEN BOOSTS" },
};

enum {
    CAR_WIDTH = FINE(17), /* With room to spare. */
    LANE_MAX = FINE(27),  /* From the middle of the road. */
    PASSING_REACH = FINE(60),
    BLOCKING_REACH = FINE(80),
    TAILING_REACH = FINE(130),
    ALONGSIDE = FINE(18),
    DIVE_PERCENT = 9,
    MISTAKE_PERCENT = 42,
    MISTAKE_NODES = 24, /* One stretch of this length in so many is misjudged. */
    MISTAKE_ODDS = 7,
    EASING_NODES = 14, /* Over which a rival goes from full pace to its easiest. */
};

static const struct {
    int corner_speed_percent, top_speed_percent;
    int easiest_percent;
} skills[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = { 76, 78, 46 },
    [DIFFICULTY_NORMAL] = { 84, 90, 68 },
    [DIFFICULTY_HARD] = { 102, 130, 86 },
};

/* The same rivals are quick in every race, so that a championship has someone to beat. */
struct style style_of_rival(struct random *random, enum difficulty skill, int rival)
{
    static const int stations[RALLY_FIELD - 1] = { 0, -5, -10, -14, -7 };
    const int form = random_between(random, -2, 2) - rival / 2;
    struct style style = ace_style;
    style.corner_speed_percent = skills[skill].corner_speed_percent + form;
    style.top_speed_percent = skills[skill].top_speed_percent + form;
    style.lane = random_between(random, -FINE(5), FINE(5));
    style.habit = HABIT_DIVES + rival;
    style.station =
        stations[rival] + random_between(random, -2, 2) + 4 * ((int)skill - DIFFICULTY_HARD) + 4;
    return style;
}

struct neighbour {
    const struct car *car; /* NULL if there is none. */
    int gap, aside;        /* Ahead, and to the right. */
    int lane;              /* Its own, from the racing line. */
    int off_middle;
};

/* The nearest between two gaps. One on another stretch of road, as over a bridge, is no matter. */
static struct neighbour neighbour_of(const struct rally *rally, const struct car *car, int from,
                                     int to, int width)
{
    const struct track *track = &rally->track;
    struct neighbour nearest = { 0 };
    for (const struct car *other = rally->now.cars; other < rally->now.cars + rally->now.car_count;
         other++) {
        const int nodes_apart =
            wrap(other->progress.node - car->progress.node + 12, track->node_count);
        if (other == car || nodes_apart > 24)
            continue;
        const struct node *node = node_at(track, other->progress.node);
        const struct point ahead = node->ahead, apart = point_sub(other->body.at, car->body.at);
        const int gap = component_along(apart, ahead),
                  aside = component_along(apart, right_of(ahead));
        if (gap > from && gap < to && abs(aside) < width &&
            (!nearest.car || abs(gap) < abs(nearest.gap)))
            nearest = (struct neighbour){
                other, gap, aside,
                component_along(point_sub(other->body.at, node->apex), right_of(ahead)),
                component_along(point_sub(other->body.at, node->middle), right_of(ahead))
            };
    }
    return nearest;
}

/* To the right if positive. */
static int coming_turn(const struct rally *rally, const struct car *car)
{
    const struct point here = node_at(&rally->track, car->progress.node)->ahead,
                       there = node_at(&rally->track, car->progress.node + 12)->ahead;
    return (int)(cross(here, there) * 2 / ((int64_t)UNIT_LENGTH * UNIT_LENGTH));
}

static int lane_to_pass(const struct rally *rally, const struct car *car, struct neighbour ahead)
{
    const int inside = coming_turn(rally, car);
    const int side = abs(ahead.off_middle) > LANE_MAX - CAR_WIDTH     ? -sign_of(ahead.off_middle)
                     : car->style.habit == HABIT_DIVES && inside != 0 ? sign_of(inside)
                     : ahead.aside > 0                                ? -1
                                                                      : 1;
    return ahead.lane + side * CAR_WIDTH;
}

static void follow_habit(const struct rally *rally, const struct car *car, struct plan *plan)
{
    struct neighbour other;
    switch (car->style.habit) {
    case HABIT_DIVES:
        if (neighbour_of(rally, car, 0, BLOCKING_REACH, 3 * CAR_WIDTH).car)
            plan->corner_speed_percent += DIVE_PERCENT;
        break;
    case HABIT_BLOCKS:
        other = neighbour_of(rally, car, -BLOCKING_REACH, -ALONGSIDE, 3 * CAR_WIDTH);
        plan->lane = other.car ? other.lane : plan->lane;
        break;
    case HABIT_LEANS:
        other = neighbour_of(rally, car, -ALONGSIDE, ALONGSIDE, 2 * CAR_WIDTH);
        plan->lane = other.car ? other.lane - sign_of(other.aside) * CAR_WIDTH / 3 : plan->lane;
        break;
    case HABIT_ERRS:
        if (hash_word(hash_word(HASH_START, (uint32_t)car->style.lane),
                      (uint32_t)(car->progress.node / MISTAKE_NODES)) %
                MISTAKE_ODDS ==
            0)
            plan->corner_speed_percent += MISTAKE_PERCENT;
        break;
    case HABIT_TAILS:
        other = neighbour_of(rally, car, PASSING_REACH * 2 / 3, TAILING_REACH, 3 * CAR_WIDTH);
        plan->lane = other.car ? other.lane : plan->lane;
        plan->saves_boost |=
            car->body.draft < FIX_ONE / 2 && car->body.boost_store < 2 * BOOST_COST;
        break;
    default:
        break;
    }
}

/* A rival eases off ahead of the players, to keep it a race. It gets nothing extra behind them. */
static int easing_percent(const struct rally *rally, const struct car *car)
{
    int leader = INT32_MIN;
    for (const struct car *player = rally->now.cars; is_player(rally, player); player++)
        leader = has_finished(player) ? leader : max_int(leader, player->progress.node);
    if (is_player(rally, car) || leader == INT32_MIN)
        return 100;
    const int lead = clamp_int(car->progress.node - leader - car->style.station, 0, EASING_NODES);
    return 100 - (100 - skills[rally->difficulty].easiest_percent) * lead / EASING_NODES;
}

struct plan plan_of(const struct rally *rally, const struct car *car)
{
    struct plan plan = { .lane = car->style.lane,
                         .corner_speed_percent = car->style.corner_speed_percent,
                         .speed_percent = easing_percent(rally, car) };
    plan.saves_boost = plan.speed_percent < 100 || car->style.top_speed_percent < 90;
    const struct neighbour ahead = neighbour_of(rally, car, 0, PASSING_REACH, CAR_WIDTH),
                           beside =
                               neighbour_of(rally, car, -ALONGSIDE, ALONGSIDE, CAR_WIDTH + FINE(3));
    if (ahead.car && car->body.forward > ahead.car->body.forward - FINE(0.2))
        plan.lane = lane_to_pass(rally, car, ahead);
    else if (beside.car)
        plan.lane = beside.lane - (beside.aside > 0 ? CAR_WIDTH : -CAR_WIDTH);
    follow_habit(rally, car, &plan);
    plan.lane = clamp_int(plan.lane, -2 * LANE_MAX, 2 * LANE_MAX);
    return plan;
}
