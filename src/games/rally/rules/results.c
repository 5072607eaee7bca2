/* A race's result, and the championship points that it gives. */
#include "state.h"

static bool has_rivals_out(const struct race *now)
{
    for (int i = now->player_count; i < now->car_count; i++) {
        if (!has_finished(&now->cars[i]))
            return true;
    }
    return false;
}

struct rally_result rally_result_so_far(const void *state)
{
    const struct race *now = &((const struct rally *)state)->now;
    struct rally_result result = { .count = now->car_count, .player_count = now->player_count };
    for (int i = 0; i < now->car_count; i++) {
        const struct car *car = &now->cars[i];
        result.places[car->place] =
            (struct rally_finish){ i, (enum rally_model)car->body.model, car->progress.finish_ms,
                                   car->progress.best_lap_ms };
    }
    return result;
}

struct rally_result rally_result(const void *state)
{
    static const struct controls no_controls[PLAYER_MAX];
    struct rally rest = *(const struct rally *)state;
    const struct race *now = &rest.now;
    rest.events = NULL;
    rest.entry.has_auto_throttle = false;
    while (!is_knockout(&rest) && has_rivals_out(now) && race_ms(now) < rest.laps * LAP_LIMIT_MS) {
        rest.now.tick++;
        race_move_cars(&rest, no_controls);
    }
    return rally_result_so_far(&rest);
}

int rally_points(const struct rally_result *result, int place)
{
    static const int points[RALLY_FIELD] = { 10, 6, 4, 3, 2, 1 };
    return result->places[place].time_ms > 0 ? points[place] : 0;
}

/* Ties on points go to the better place in this race. */
int rally_standing(const struct rally_result *result, const int points[RALLY_FIELD], int place)
{
    const int own = points[result->places[place].driver];
    int ahead = 0;
    for (int i = 0; i < result->count; i++)
        ahead += points[result->places[i].driver] > own ||
                 (points[result->places[i].driver] == own && i < place);
    return ahead;
}
