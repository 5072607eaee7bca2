#include "state.h"

enum {
    REACH = FIX(20),
    MAGNET_REACH = FIX(52),
    MAGNET_SPEED = FIX(4),
    FALL_SPEED = FIX(0.7),
    SWAY_SPEED = FIX(0.6),
    SIDE_MARGIN = FIX(28),
    MEDAL_SCORE = 200,
    SURPLUS_SCORE = 2000,
};

void pickup_add(struct raid *raid, enum pickup_kind kind, struct point at)
{
    struct sortie *now = &raid->now;
    const int room = kind == PICKUP_MEDAL ? PICKUP_MAX - 4 : PICKUP_MAX; /* Medals matter least. */
    if (now->pickup_count < room)
        now->pickups[now->pickup_count++] = (struct pickup){ .kind = (int)kind, .at = at };
}

static void stock_up(struct raid *raid, int *stock, int most, struct point at)
{
    if (*stock < most)
        ++*stock;
    else
        add_bonus(raid, SURPLUS_SCORE, at);
}

static void collect(struct raid *raid, const struct pickup *pickup)
{
    struct player *player = &raid->now.player;
    effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = pickup->at });
    if (pickup->kind == PICKUP_POWER)
        stock_up(raid, &player->power, POWER_MAX, pickup->at);
    else if (pickup->kind == PICKUP_BOMB)
        stock_up(raid, &player->bombs, BOMB_MAX, pickup->at);
    else if (pickup->kind == PICKUP_LIFE)
        stock_up(raid, &player->ships, SHIP_MAX, pickup->at);
    else
        add_bonus(raid, MEDAL_SCORE * chain_multiplier(&raid->now), pickup->at);
}

static struct point drift_of(const struct sortie *now, const struct pickup *pickup)
{
    if (player_is_present(&now->player) && is_within(pickup->at, now->player.at, MAGNET_REACH))
        return vector_along(vector_angle(point_sub(now->player.at, pickup->at)), MAGNET_SPEED);
    if (pickup->kind == PICKUP_MEDAL)
        return (struct point){ 0, max_int(1, now->scroll) * FIX_ONE };
    const int inward = (pickup->at.x < SIDE_MARGIN) - (pickup->at.x > FIX(VIEW_W) - SIDE_MARGIN);
    return (struct point){ vector_along(pickup->age * 6, SWAY_SPEED).x + inward * 2 * SWAY_SPEED,
                           FALL_SPEED };
}

void pickups_tick(struct raid *raid)
{
    struct sortie *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->pickup_count; i++) {
        struct pickup pickup = now->pickups[i];
        pickup.age++;
        pickup.at = point_add(pickup.at, drift_of(now, &pickup));
        if (player_is_present(&now->player) && is_within(pickup.at, now->player.at, REACH))
            collect(raid, &pickup);
        else if (pickup.at.y < FIX(VIEW_H + 16))
            now->pickups[kept++] = pickup;
    }
    now->pickup_count = kept;
}
