/* A boss is data: its parts, how they are attached, and a schedule of attacks. The core is
 * invulnerable until its guard parts are destroyed, and at half health the boss sheds its other
 * parts. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_BOSS_PLAN_H
#define WARPWAY_SRC_GAMES_RAID_RULES_BOSS_PLAN_H

#include "sheets.h"

enum { BOSS_PLAN_COUNT = 5, PART_MAX = 7, ATTACK_MAX = 12, CORE = 0, BOSS_BEATS = 256 };
enum { WHILE_ARMOURED = 1, WHILE_OPEN = 2, WHILE_ENRAGED = 4 };

enum projectile {
    BULLET_ROUND,
    BULLET_NEEDLE,
    BULLET_ORB,
    BULLET_RAIL,
    BULLET_EMBER,
    BULLET_FENCE,
    BULLET_KIND_COUNT,
    LAUNCH_MISSILE = BULLET_KIND_COUNT,
    LAUNCH_DART,
    LUNGE, /* The part itself rams the player. */
};

struct part_plan {
    struct point centre; /* From the boss's centre. */
    struct point muzzle; /* From the part's centre. */
    struct size box;
    int health, sheet, shadow;
    bool is_guard;
};

struct attack {
    unsigned phases, parts; /* A bit for each. */
    int due;                /* The beat of its first volley. A warning comes before. */
    enum projectile projectile;
    int count, step; /* Shots in a volley, and the angle between them; 0 makes a ring. */
    int more_volleys, interval;
    int stagger;     /* Each further part is due this much later. */
    bool is_aimed;   /* At the first volley; otherwise it points down. */
    int angle, spin; /* Added to that at first, and for each volley. Mirrored for odd parts. */
};

/* How a boss's parts move with it. */
enum carriage {
    FIXED,
    BUILT_IN, /* Fixed, and its sheet is centred on the boss and lies under the hull. */
    ORBITING,
    TRAILING, /* Each part follows the head's path. */
};

struct boss_plan {
    const char *type;
    enum carriage carriage;
    int home_y;
    struct size sway;
    struct point shadow_offset;
    int wreck, link, flame;
    struct part_plan parts[PART_MAX]; /* The core first, with the hull's sheets. */
    int part_count;
    struct attack attacks[ATTACK_MAX];
};

extern const struct boss_plan boss_plans[BOSS_PLAN_COUNT];

#endif
