/* Pickups: how they drift, and what collecting them does. */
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

int pickup_limit(enum pickup_kind kind)
{
    return kind == PICKUP_MEDAL ? PICKUP_MAX - 4 : PICKUP_MAX; /* Medals matter least. */
}

bool pickup_add(struct raid *raid, enum pickup_kind kind, struct point at)
{
    struct raid_state *now = &raid->now;
    if (now->pickup_count >= pickup_limit(kind))
        return false;
    now->pickups[now->pickup_count++] = (struct pickup){ .kind = (int)kind, .at = at };
    return true;
}

/* A weapon capsule cycles through the weapons. */
enum weapon pickup_weapon(const struct pickup *pickup)
{
    return (enum weapon)((1 + pickup->age / SECONDS(1.5)) % WEAPON_COUNT);
}

static bool stock_up(int *stock, int max)
{
    const bool has_room = *stock < max;
    *stock += has_room;
    return has_room;
}

/* Returns false if the player has no use for it. */
static bool equip(struct kit *kit, const struct pickup *pickup)
{
    switch (pickup->kind) {
    case PICKUP_WEAPON:
        if (kit->weapon == (int)pickup_weapon(pickup))
            return stock_up(&kit->power, POWER_MAX);
        kit->weapon = (int)pickup_weapon(pickup);
        return true;
    case PICKUP_POWER:
        return stock_up(&kit->power, POWER_MAX);
    case PICKUP_SHIELD:
        return stock_up(&kit->has_shield, 1);
    case PICKUP_BOMB:
        return stock_up(&kit->bombs, BOMB_MAX);
    default:
        return stock_up(&kit->ships, SHIP_MAX);
    }
}

static void collect(struct raid *raid, int player, const struct pickup *pickup)
{
    static const int sounds[PICKUP_NONE] = { SOUND_POWER_UP, SOUND_POWER_UP,   SOUND_PICKUP,
                                             SOUND_PICKUP,   SOUND_EXTRA_SHIP, SOUND_MEDAL };
    play_sound(raid, sounds[pickup->kind], pickup->at);
    effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = pickup->at });
    if (pickup->kind == PICKUP_MEDAL)
        add_bonus(raid, player, MEDAL_SCORE * chain_multiplier(&raid->now), pickup->at);
    else if (!equip(&raid->now.players[player].kit, pickup))
        add_bonus(raid, player, SURPLUS_SCORE, pickup->at);
}

/* Alternates which player is tested first, so that neither always wins a tie. Returns NONE if
 * nobody is in reach. */
static int player_near(const struct raid_state *now, struct point at, int reach)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        const int player = (i + now->tick) % PLAYER_MAX;
        if (player_is_present(&now->players[player]) &&
            is_within(at, now->players[player].at, reach))
            return player;
    }
    return NONE;
}

static struct point drift_of(const struct raid_state *now, const struct pickup *pickup)
{
    /* A weapon is a choice, so it is never pulled in. */
    if (pickup->kind != PICKUP_WEAPON && player_near(now, pickup->at, MAGNET_REACH) != NONE)
        return vector_along(vector_angle(point_sub(nearest_player(now, pickup->at), pickup->at)),
                            MAGNET_SPEED);
    if (pickup->kind == PICKUP_MEDAL)
        return (struct point){ 0, max_int(1, now->scroll) * FIX_ONE };
    const int inward = (pickup->at.x < SIDE_MARGIN) - (pickup->at.x > FIX(VIEW_W) - SIDE_MARGIN);
    return (struct point){ vector_along(pickup->age * 6, SWAY_SPEED).x + inward * 2 * SWAY_SPEED,
                           FALL_SPEED };
}

void pickups_tick(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->pickup_count; i++) {
        struct pickup pickup = now->pickups[i];
        pickup.age++;
        pickup.at = point_add(pickup.at, drift_of(now, &pickup));
        const int taker = player_near(now, pickup.at, REACH);
        if (taker != NONE)
            collect(raid, taker, &pickup);
        else if (pickup.at.y < FIX(VIEW_H + 16))
            now->pickups[kept++] = pickup;
    }
    now->pickup_count = kept;
}
