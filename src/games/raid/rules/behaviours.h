/* How enemies move (moves.c), attack and die (attacks.c). */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_BEHAVIOURS_H
#define WARPWAY_SRC_GAMES_RAID_RULES_BEHAVIOURS_H

#include "state.h"

typedef void behaviour(struct raid *raid, struct enemy *self);
typedef void death_action(struct raid *raid, const struct enemy *self);

behaviour fly, drive, home_in, hover_then_ram, teleport_along_path, flutter, await_discovery;
behaviour snipe, burst_on_timer, fire_fans, fire_streams, fire_railgun, launch_darts,
    sweep_when_unshielded, fire_in_passing, fire_hooks, lob_seeds;
behaviour fire_pairs, fire_cannon, fire_rings, pop_up_and_fire, erupt, launch_missiles,
    fire_broadsides, raise_fence;
death_action drop_medal, ignite_neighbours, fire_revenge_shot;

/* midbosses.c */
behaviour hold_post, fire_on_schedule;
death_action scatter_medals;
extern const struct midboss manta_plan, scorpion_plan, owl_plan, crucible_plan, sentinel_plan;

#endif
