/* How enemies move (moves.c), attack and die (attacks.c). */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_BEHAVIOURS_H
#define WARPWAY_SRC_GAMES_RAID_RULES_BEHAVIOURS_H

#include "state.h"

typedef void behaviour(struct raid *raid, struct enemy *self);
typedef void last_act(struct raid *raid, const struct enemy *self);

behaviour fly, drive, stalk, hover_then_ram, warp_about;
behaviour snipe, burst_when_ripe, fire_fans, pour_streams, fire_railgun, launch_darts,
    sweep_when_unshielded;
behaviour fire_pairs, fire_cannon, fire_rings, pop_up_and_fire, erupt, launch_missiles,
    fire_broadsides, raise_fence;
last_act drop_medal, ignite_neighbours, spit_back;

#endif
