/* Shorthand for tables of attacks. A row is: moods, parts, beat, projectile, count, and the angle
 * between shots, or 0 for a ring. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_ATTACK_TABLE_H
#define WARPWAY_SRC_GAMES_RAID_RULES_ATTACK_TABLE_H

#include "boss_plan.h"

enum {
    SHUT = 1 << MOOD_SHUT,
    OPEN = 1 << MOOD_OPEN,
    ENRAGED = 1 << MOOD_ENRAGED,
    ENRAGED_SHUT = 1 << MOOD_ENRAGED_SHUT,
    ANY_SHUT = SHUT | ENRAGED_SHUT,
    ANY_OPEN = OPEN | ENRAGED,
    ALWAYS = ANY_SHUT | ANY_OPEN,

    HULL = 1 << CORE,
    OUTER = 1 << 1 | 1 << 2,
    INNER = 1 << 3 | 1 << 4,
    EVERY_PART = (1 << PART_MAX) - 2,
};

#define DEGREES(degrees) ((degrees)*TURN / 360)
#define MORE(volleys, ticks) .more_volleys = (volleys), .interval = (ticks)
#define ON_HARD .min_difficulty = DIFFICULTY_HARD
#define AIMED .is_aimed = true
/* For a beam. Of a pair, each turns outwards if degrees is positive. */
#define SWEEPS(degrees, ticks) .spin = DEGREES(degrees), .interval = (ticks)

#endif
