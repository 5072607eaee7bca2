/* Pickups: how they drift, and what collecting them does. */
#include "state.h"

enum {
    REACH = FIX(20),
    PULL_REACH = FIX(52),
    MAGNET_REACH = FIX(120),
    PULL_SPEED = FIX(4),
    FALL_SPEED = FIX(0.7),
    SWAY_SPEED = FIX(0.6),
    SIDE_MARGIN = FIX(28),
    RELIC_SCORE = 25000,
    RELIC_GOLD = 10,
    RELIC_RISE_TICKS = 36,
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

bool pickup_is_capsule(const struct pickup *pickup)
{
    return pickup->kind == PICKUP_WEAPON || pickup->kind == PICKUP_SWAP;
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

int chips_needed(const struct kit *kit)
{
    static const int needed[POWER_MAX + 1] = { [1] = 2, [2] = 8, [3] = 13, [POWER_MAX] = 1 };
    return needed[kit->power];
}

static bool add_chip(struct kit *kit)
{
    if (kit->power == POWER_MAX)
        return false;
    if (++kit->chips >= chips_needed(kit)) {
        kit->chips = 0;
        kit->power++;
    }
    return true;
}

/* Returns false if the player has no use for it. */
static bool equip(struct kit *kit, const struct pickup *pickup)
{
    switch (pickup->kind) {
    case PICKUP_WEAPON:
    case PICKUP_SWAP:
        if (kit->weapon == (int)pickup_weapon(pickup))
            return pickup->kind == PICKUP_SWAP ? add_chip(kit) : stock_up(&kit->power, POWER_MAX);
        kit->weapon = (int)pickup_weapon(pickup);
        return true;
    case PICKUP_POWER:
        return stock_up(&kit->power, POWER_MAX);
    case PICKUP_CHIP:
        return add_chip(kit);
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
    static const int sounds[PICKUP_NONE] = {
        [PICKUP_POWER] = SOUND_POWER_UP,  [PICKUP_WEAPON] = SOUND_POWER_UP,
        [PICKUP_SHIELD] = SOUND_PICKUP,   [PICKUP_BOMB] = SOUND_PICKUP,
        [PICKUP_LIFE] = SOUND_EXTRA_SHIP, [PICKUP_MEDAL] = SOUND_MEDAL,
        [PICKUP_CHIP] = SOUND_PICKUP,     [PICKUP_SWAP] = SOUND_POWER_UP,
        [PICKUP_RELIC] = SOUND_RELIC,
    };
    struct kit *kit = &raid->now.players[player].kit;
    const int power = kit->power;
    effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = pickup->at });
    if (pickup->kind == PICKUP_MEDAL) {
        add_medal(raid, player, pickup->at);
    } else if (pickup->kind == PICKUP_RELIC) {
        add_bonus(raid, player, RELIC_SCORE, pickup->at);
        add_gold(&raid->now, RELIC_GOLD);
    } else if (!equip(kit, pickup)) {
        add_bonus(raid, player, SURPLUS_SCORE, pickup->at);
    }
    play_sound(raid, kit->power > power ? SOUND_POWER_UP : sounds[pickup->kind], pickup->at);
}

/* A weapon is a choice, so it is never pulled in. */
static bool is_pulled(const struct raid_state *now, const struct pickup *pickup)
{
    const int far = player_near(now, pickup->at, MAGNET_REACH);
    return far != NONE && !pickup_is_capsule(pickup) &&
           (has_gear(&now->players[far].kit, RAID_MAGNET) ||
            player_near(now, pickup->at, PULL_REACH) != NONE);
}

/* It leaps out of its shrine, so that it is seen before it is taken. */
static bool is_rising(const struct pickup *pickup)
{
    return pickup->kind == PICKUP_RELIC && pickup->age < RELIC_RISE_TICKS;
}

static struct point drift_of(const struct raid_state *now, const struct pickup *pickup)
{
    if (is_rising(pickup))
        return (struct point){ 0, (pickup->age - RELIC_RISE_TICKS) * FIX(0.09) };
    if (is_pulled(now, pickup))
        return vector_along(vector_angle(point_sub(nearest_player(now, pickup->at), pickup->at)),
                            PULL_SPEED);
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
        const int taker = is_rising(&pickup) ? NONE : player_near(now, pickup.at, REACH);
        if (taker != NONE)
            collect(raid, taker, &pickup);
        else if (pickup.at.y < FIX(VIEW_H + 16))
            now->pickups[kept++] = pickup;
        else if (pickup.kind == PICKUP_MEDAL)
            miss_medal(now);
    }
    now->pickup_count = kept;
}
