/* A boss is a plan, which is its body, and a tactic: how it moves, when each part can be hurt, and
 * a schedule of attacks. Each body has a tactic for each mark. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_BOSS_PLAN_H
#define WARPWAY_SRC_GAMES_RAID_RULES_BOSS_PLAN_H

#include "kinds.h"

enum {
    BOSS_PLAN_COUNT = 5,
    MARK_COUNT = 2,
    PART_MAX = 7,
    ATTACK_MAX = 12,
    CORE = 0,
    BOSS_BEATS = 256
};
/* Whether its core is open, and whether that is under half health. */
enum mood { MOOD_SHUT, MOOD_OPEN, MOOD_ENRAGED, MOOD_ENRAGED_SHUT, MOOD_COUNT };

enum projectile {
    BULLET_ROUND,
    BULLET_NEEDLE,
    BULLET_ORB,
    BULLET_RAIL,
    BULLET_EMBER,
    BULLET_FENCE,
    BULLET_CURL_LEFT,
    BULLET_CURL_RIGHT,
    BULLET_SEED, /* It slows, and bursts. */
    BULLET_DASH, /* It speeds up. */
    BULLET_KIND_COUNT,
    LAUNCH_MISSILE = BULLET_KIND_COUNT,
    LAUNCH_DART,
    BEAM,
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
    unsigned moods, parts; /* A bit for each. */
    int due;               /* The beat of its first volley. A warning comes before. */
    enum projectile projectile;
    int count, step; /* Shots in a volley, and the angle between them; 0 makes a ring. */
    int more_volleys, interval;
    int stagger;     /* Each further part is due this much later. */
    bool is_aimed;   /* At the first volley; otherwise it points down. */
    int angle, spin; /* Added to that at first, and for each volley. Mirrored for odd parts. */
    enum difficulty min_difficulty;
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
};

struct tactic {
    void (*step)(struct raid *raid); /* Once a tick. */
    /* Where the boss's centre is, as this part sees it. */
    struct point (*place)(const struct raid *raid, int part);
    enum guard (*guard)(const struct raid *raid, int part);
    bool is_siege;
    int core_health, part_health; /* Or 0 for the plan's. */
    unsigned weak_spots;          /* A bit for each part that must be shot. */
    unsigned regrowing; /* Likewise for those that come back, which are not on the meter. */
    struct attack attacks[ATTACK_MAX];
};

extern const struct boss_plan boss_plans[BOSS_PLAN_COUNT];
extern const struct tactic condor_siege, crawler_siege, wyrm_siege, titan_siege, warden_siege;
extern const struct tactic condor_dives, crawler_charges, wyrm_burrows, titan_overheats,
    warden_warps;
extern const struct tactic *const boss_tactics[MARK_COUNT][BOSS_PLAN_COUNT];

/* For a tactic whose parts all move with boss.at. */
struct point place_rigidly(const struct raid *raid, int part);

#endif
