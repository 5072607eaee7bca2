/* The kinds of enemy. docs/developing.md says how to add one. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_KINDS_H
#define WARPWAY_SRC_GAMES_RAID_RULES_KINDS_H

#include "sheets.h"

enum kind { /* Add new ones last: the numbers are part of the state hash. */
            KIND_DART,
            KIND_WASP,
            KIND_SPINNER,
            KIND_GUNSHIP,
            KIND_BOMBER,
            KIND_COURIER,
            KIND_LANCER,
            KIND_MINE,
            KIND_SNIPER,
            KIND_HIVE,
            KIND_PHANTOM,
            KIND_AEGIS,
            KIND_MISSILE,
            KIND_TURRET,
            KIND_FLAK,
            KIND_HATCH,
            KIND_VENT,
            KIND_TANK,
            KIND_BOAT,
            KIND_LAUNCHER,
            KIND_TRAIN,
            KIND_TOWER,
            KIND_PYLON,
            KIND_HANGAR,
            KIND_FUEL,
            KIND_RADAR,
            KIND_SILO,
            KIND_DEPOT,
            KIND_BOSS_PART,
            KIND_SKIMMER,
            KIND_MOTH,
            KIND_COMET,
            KIND_SEEDER,
            KIND_MANTA,
            KIND_SCORPION,
            KIND_OWL,
            KIND_CRUCIBLE,
            KIND_SENTINEL,
            KIND_SECRET,
            KIND_COUNT,
};

enum habitat {
    IN_AIR,
    ANCHORED, /* In the air, but it scrolls with the ground. */
    TALL,     /* On the ground, but it can be crashed into. */
    ON_GROUND,
};

enum blast { BLAST_SMALL, BLAST_MEDIUM, BLAST_LARGE };

enum guard {
    VULNERABLE,
    ARMOURED,   /* Shots bounce off. */
    INTANGIBLE, /* Shots and ships pass through. */
};

struct raid;
struct enemy;
struct midboss;

struct enemy_kind {
    const char *class_name; /* What a designer types into the object's Class field. */
    enum habitat habitat;
    int health, score;
    struct size box; /* Generous, for the player's shots. Ramming takes a smaller one. */
    int speed;       /* Fixed-point pixels a tick. */
    int turn;        /* Angle steps a tick. */
    enum blast blast;

    /* Any of these may be NULL. */
    void (*move)(struct raid *raid, struct enemy *self);
    void (*attack)(struct raid *raid, struct enemy *self); /* Called once a beat. */
    void (*die)(struct raid *raid, const struct enemy *self);
    const struct midboss *midboss;

    /* Sheets, or 0 for none. A sheet of HEADINGS frames is indexed by angle; any other by the
     * enemy's pose if has_poses is set, or else by time. */
    int body, leader, gun, shadow, wreck;
    bool has_poses;
    bool faces_aim; /* The sprite follows its aim, not its heading. */
};

extern const struct enemy_kind enemy_kinds[KIND_COUNT];

static inline bool stands_on_ground(int kind)
{
    return enemy_kinds[kind].habitat >= TALL;
}

static inline bool is_ground_target(int kind)
{
    return stands_on_ground(kind) && kind != KIND_SECRET;
}

static inline bool scrolls_with_ground(int kind)
{
    return enemy_kinds[kind].habitat != IN_AIR;
}

#endif
