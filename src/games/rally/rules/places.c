/* The place that a player is shown. Unlike the order on the road, it allows for penalties. */
#include "state.h"

/* The least that its time can come to. */
static int earliest_finish_ms(const struct race *now, const struct car *car)
{
    return has_finished(car) ? car->progress.finish_ms : race_ms(now) + car->progress.penalty_ms;
}

bool may_yet_be_beaten(const struct race *now, const struct car *car)
{
    for (const struct car *other = now->cars; other < now->cars + now->car_count; other++) {
        const int margin_ms = earliest_finish_ms(now, other) - car->progress.finish_ms;
        if (!has_finished(other) && (margin_ms < 0 || (margin_ms == 0 && other < car)))
            return true;
    }
    return false;
}

/* How far it would have come by now at its average speed, with its penalties counted as driving. */
static int64_t corrected_distance(const struct rally *rally, const struct car *car)
{
    return distance_raced(rally, car) * race_ms(&rally->now) /
           max_int(1, earliest_finish_ms(&rally->now, car));
}

static int corrected_place(const struct rally *rally, const struct car *car)
{
    const struct race *now = &rally->now;
    const int64_t own = corrected_distance(rally, car);
    int place = 0;
    for (const struct car *other = now->cars; other < now->cars + now->car_count; other++) {
        const int64_t distance = corrected_distance(rally, other);
        place += distance > own || (distance == own && other->place < car->place);
    }
    return place;
}

int place_to_show(const struct rally *rally, const struct car *car)
{
    const struct race *now = &rally->now;
    if (has_finished(car))
        return now->outcome == OUTCOME_PLAYING && may_yet_be_beaten(now, car) ? NO_PLACE
                                                                              : car->place;
    if (now->ending_ticks > 0)
        return NO_PLACE;
    for (int i = 0; i < now->player_count; i++) {
        if (now->cars[i].progress.penalty_ms > 0)
            return corrected_place(rally, car);
    }
    return car->place;
}
