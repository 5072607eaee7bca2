/* The autopilot. It uses only what a player can see, and returns buttons. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_PILOT_H
#define WARPWAY_SRC_GAMES_RAID_RULES_PILOT_H

#include "state.h"

struct pilot_style {
    /* Above 0, it ignores anything newer than this, replans only twice in that time, misjudges
     * positions, and is too slow to bomb its way out. */
    int reaction_ticks;
    bool plays_for_score; /* It kills up close, grazes, and chases medals and secrets. */
};

struct controls pilot_controls(const struct raid *raid, int player, struct pilot_style style);

struct pilot_goal {
    struct point at;
    bool is_urgent; /* It is the way out of a beam's sweep or a dive's lane. */
};

struct pilot_goal pilot_choose_goal(const struct raid *raid, const struct player *self,
                                    struct pilot_style style);

#endif
