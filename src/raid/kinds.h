/* The kinds of enemy. To add one, give it a name here, a row in kinds.c, and its sheets. */
#ifndef WARPWAY_RAID_KINDS_H
#define WARPWAY_RAID_KINDS_H

#include "sheets.h"

enum kind {
    KIND_DART,
    KIND_WASP,
    KIND_SPINNER,
    KIND_GUNSHIP,
    KIND_BOMBER,
    KIND_COURIER,
    KIND_TURRET,
    KIND_FLAK,
    KIND_TANK,
    KIND_BOAT,
    KIND_HANGAR,
    KIND_FUEL,
    KIND_RADAR,
    KIND_SILO,
    KIND_DEPOT,
    KIND_BOSS_PART,
    KIND_COUNT,
};

enum blast { BLAST_SMALL, BLAST_MEDIUM, BLAST_LARGE };

struct raid;
struct enemy;

struct enemy_kind {
    const char *class_name; /* What a designer types into the object's Class field. */
    bool is_on_ground;
    int health, score;
    struct size box; /* Generous, for the player's shots. Ramming takes a smaller one. */
    int speed;       /* Fixed-point pixels a tick. */
    int turn;        /* Angle steps a tick. */
    enum blast blast;

    /* Any of these may be NULL. */
    void (*move)(struct raid *raid, struct enemy *self);
    void (*attack)(struct raid *raid, struct enemy *self); /* Each tick that it is on screen. */
    void (*die)(struct raid *raid, const struct enemy *self);

    /* Sheets, or 0 for none. One of HEADINGS frames turns, and any other is an animation. */
    int body, gun, shadow, wreck;
};

extern const struct enemy_kind enemy_kinds[KIND_COUNT];

#endif
