/* What armour and the guard drone do in play. Guns are in ships.c, and the magnet in pickups.c. */
#include "state.h"

enum {
    GUARD_ORBIT = FIX(26),
    GUARD_TURN = 16,
    GUARD_RADIUS = FIX(9),
};

struct point guard_drone_at(const struct raid_state *now, const struct player *player)
{
    return point_add(player->at, vector_along(now->tick % TURN * GUARD_TURN, GUARD_ORBIT));
}

void gear_tick(struct raid *raid, struct player *player)
{
    struct kit *kit = &player->kit;
    if (has_gear(kit, RAID_GUARD_DRONE) &&
        bullets_clear(raid, guard_drone_at(&raid->now, player), GUARD_RADIUS) > 0)
        play_sound(raid, SOUND_DEFLECT, player->at);
    player->unshielded_ticks = kit->has_shield ? 0 : player->unshielded_ticks + 1;
    if (has_gear(kit, RAID_ARMOUR) && player->unshielded_ticks >= ARMOUR_MEND_TICKS) {
        kit->has_shield = true;
        play_sound(raid, SOUND_PICKUP, player->at);
    }
}
