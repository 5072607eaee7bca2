/* Makes the rivals tougher from one of a career's cups to the next. */
#include "state.h"
#include "warpway/games/rally/rules/career.h"

enum { CORNER_PERCENT = 2, TOP_SPEED_PERCENT = 3, STATION_NODES = 2 }; /* For each rank. */

/* Rivals get upgrades too, since on hard their driving is already at its limit. */
static int upgrades_at(int rank)
{
    return (rank >= 1) << RALLY_BIG_BOTTLE | (rank >= 2) << RALLY_STUDS |
           (rank >= 3) << (rank >= 4 ? RALLY_LONG_GEARS : RALLY_SHORT_GEARS);
}

void rally_promote_rivals(void *state, int rank)
{
    struct race *now = &((struct rally *)state)->now;
    for (struct car *car = now->cars + now->player_count; car < now->cars + now->car_count; car++) {
        struct style *style = &car->style;
        /* Beyond an ace's speed in bends, they would only run wide. */
        const int limit = max_int(style->corner_speed_percent, ace_style.corner_speed_percent);
        style->corner_speed_percent =
            min_int(style->corner_speed_percent + CORNER_PERCENT * rank, limit);
        style->top_speed_percent += TOP_SPEED_PERCENT * rank;
        style->station += STATION_NODES * rank;
        car->body.upgrades |= upgrades_at(rank);
    }
}
