/* How each kind of enemy moves, attacks and dies. */
#include "state.h"

enum {
    POINT_BLANK = FIX(64),
    CEASEFIRE_Y = FIX(VIEW_H - 90), /* Shots from below the player are no fair fight. */
    GUN_TURN = 8,
    WARNING_TICKS = 24,
    SPINNER_FUSE_TICKS = SECONDS(3.5),
    FUEL_BLAST_RADIUS = FIX(44),
    FUEL_FUSE_TICKS = 10,
};

static void advance(struct enemy *self)
{
    self->velocity = vector_along(self->heading, self->speed);
    self->at = point_add(self->at, self->velocity);
}

/* By crossing a line, not by coming near: nothing can end up circling a point that it missed. */
static bool has_reached_waypoint(const struct raid *raid, const struct enemy *self)
{
    const struct point goal = path_point(raid, self, self->waypoint);
    const struct point leg =
        point_to_pixels(point_sub(goal, path_point(raid, self, self->waypoint - 1)));
    const struct point rest = point_to_pixels(point_sub(goal, self->at));
    const int head_start = enemy_kinds[self->kind].is_on_ground ? 2 : 14;
    return rest.x * leg.x + rest.y * leg.y <= head_start * vector_length(leg);
}

/* Returns false past the end of the path. */
static bool steer_along_path(const struct raid *raid, struct enemy *self)
{
    const int point_count = raid->script.spawns[self->spawn].object->point_count;
    if (self->waypoint < point_count && has_reached_waypoint(raid, self))
        self->waypoint++;
    if (self->waypoint >= point_count)
        return false;
    const int bearing = vector_angle(point_sub(path_point(raid, self, self->waypoint), self->at));
    self->heading = angle_towards(self->heading, bearing, enemy_kinds[self->kind].turn);
    return true;
}

static void fly(struct raid *raid, struct enemy *self)
{
    enum { EASING = FIX(0.04) };
    const bool is_hovering = self->waypoint >= 2 && self->stay_ticks > 0;
    if (is_hovering)
        self->stay_ticks--;
    else
        steer_along_path(raid, self);
    const int wanted_speed = is_hovering ? 0 : enemy_kinds[self->kind].speed;
    self->speed += clamp_int(wanted_speed - self->speed, -EASING, EASING);
    advance(self);
}

static void drive(struct raid *raid, struct enemy *self)
{
    if (!steer_along_path(raid, self))
        self->speed = 0;
    advance(self);
}

static void stalk(struct raid *raid, struct enemy *self)
{
    if (self->seen_ticks > 0)
        self->heading = angle_towards(self->heading, aim_at_player(raid, self->at),
                                      enemy_kinds[self->kind].turn);
    advance(self);
}

static bool has_fair_shot(const struct raid *raid, const struct enemy *self)
{
    return self->at.y < CEASEFIRE_Y && !is_within(self->at, raid->now.player.at, POINT_BLANK);
}

static struct point muzzle(const struct enemy *self, int length)
{
    return point_add(self->at, vector_along(self->aim, FIX_ONE * length));
}

static void warn(struct raid *raid, const struct enemy *self, struct point at)
{
    effect_add(raid, (struct effect){ .kind = EFFECT_CHARGE,
                                      .at = at,
                                      .velocity = self->velocity,
                                      .is_on_ground = enemy_kinds[self->kind].is_on_ground });
}

static void snipe(struct raid *raid, struct enemy *self)
{
    if (self->seen_ticks > 20 && self->age % 90 == 0 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_ROUND, self->at, aim_at_player(raid, self->at), 1, 0);
}

static void burst_when_ripe(struct raid *raid, struct enemy *self)
{
    if (self->seen_ticks == SPINNER_FUSE_TICKS - WARNING_TICKS)
        warn(raid, self, self->at);
    if (self->seen_ticks < SPINNER_FUSE_TICKS)
        return;
    if (has_fair_shot(raid, self))
        fire_ring(raid, BULLET_ROUND, self->at, self->heading, 10);
    explode(raid, self->at, BLAST_SMALL, false);
    self->health = 0;
    wave_note_loss(raid, self, false);
}

static void fire_fans(struct raid *raid, struct enemy *self)
{
    const struct point nose = offset_by(self->at, 0, 20);
    const int beat = self->seen_ticks % 100;
    if (beat == 70 - WARNING_TICKS)
        warn(raid, self, nose);
    if (beat == 70)
        self->aim = aim_at_player(raid, nose);
    if ((beat == 70 || beat == 86) && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_ROUND, nose, self->aim, beat == 70 ? 5 : 4, TURN / 22);
}

static void pour_streams(struct raid *raid, struct enemy *self)
{
    const int beat = self->seen_ticks % 120;
    if (!has_fair_shot(raid, self))
        return;
    if (beat >= 40 && beat < 90 && beat % 8 == 0) {
        const int splay = (beat - 40) * 3;
        fire_fan(raid, BULLET_NEEDLE, offset_by(self->at, -28, 14), TURN / 2 + splay, 1, 0);
        fire_fan(raid, BULLET_NEEDLE, offset_by(self->at, 28, 14), TURN / 2 - splay, 1, 0);
    }
    const struct point nose = offset_by(self->at, 0, 24);
    if (beat == 110 - WARNING_TICKS)
        warn(raid, self, nose);
    if (beat == 110)
        fire_fan(raid, BULLET_ORB, nose, aim_at_player(raid, nose), 3, TURN / 12);
}

/* Swings the gun round, and tells whether it may fire. */
static bool track_player(const struct raid *raid, struct enemy *self)
{
    const int bearing = aim_at_player(raid, self->at);
    self->aim = angle_towards(self->aim, bearing, GUN_TURN);
    return self->aim == bearing && self->seen_ticks > 24 && has_fair_shot(raid, self);
}

static void fire_pairs(struct raid *raid, struct enemy *self)
{
    if (track_player(raid, self) && (self->age % 110 == 0 || self->age % 110 == 9))
        fire_fan(raid, BULLET_NEEDLE, muzzle(self, 14), self->aim, 1, 0);
}

static void fire_cannon(struct raid *raid, struct enemy *self)
{
    if (track_player(raid, self) && self->age % 120 == 0)
        fire_fan(raid, BULLET_ROUND, muzzle(self, 12), self->aim, self->kind == KIND_BOAT ? 3 : 1,
                 TURN / 16);
}

static void fire_rings(struct raid *raid, struct enemy *self)
{
    const int beat = self->seen_ticks % 100;
    if (beat == 60 - WARNING_TICKS)
        warn(raid, self, self->at);
    if (beat == 60 && has_fair_shot(raid, self))
        fire_ring(raid, BULLET_ROUND, self->at, aim_at_player(raid, self->at), 14);
}

static void drop_medal(struct raid *raid, const struct enemy *self)
{
    pickup_add(raid, PICKUP_MEDAL, self->at);
}

static void ignite_neighbours(struct raid *raid, const struct enemy *self)
{
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *other = &raid->now.enemies[i];
        if (enemy_kinds[other->kind].is_on_ground && enemy_can_be_hit(other) &&
            other->fuse_ticks == 0 && is_within(other->at, self->at, FUEL_BLAST_RADIUS))
            other->fuse_ticks = FUEL_FUSE_TICKS;
    }
}

/* clang-format off */
const struct enemy_kind enemy_kinds[KIND_COUNT] = {
    [KIND_DART] = {
        "dart", .health = 2, .score = 50, .box = { 20, 20 }, .speed = FIX(2.6), .turn = 13,
        .move = fly, .body = SHEET_DART, .shadow = SHEET_DART_SHADOW },
    [KIND_WASP] = {
        "wasp", .health = 6, .score = 120, .box = { 28, 26 }, .speed = FIX(1.8), .turn = 9,
        .blast = BLAST_MEDIUM, .move = fly, .attack = snipe,
        .body = SHEET_WASP, .shadow = SHEET_WASP_SHADOW },
    [KIND_SPINNER] = {
        "spinner", .health = 14, .score = 200, .box = { 24, 24 }, .speed = FIX(0.9), .turn = 2,
        .blast = BLAST_MEDIUM, .move = stalk, .attack = burst_when_ripe,
        .body = SHEET_SPINNER, .shadow = SHEET_SPINNER_SHADOW },
    [KIND_GUNSHIP] = {
        "gunship", .health = 170, .score = 1000, .box = { 54, 36 }, .speed = FIX(1.2), .turn = 12,
        .blast = BLAST_LARGE, .move = fly, .attack = fire_fans, .die = drop_medal,
        .body = SHEET_GUNSHIP, .shadow = SHEET_GUNSHIP_SHADOW },
    [KIND_BOMBER] = {
        "bomber", .health = 420, .score = 3000, .box = { 88, 40 }, .speed = FIX(0.5), .turn = 2,
        .blast = BLAST_LARGE, .move = fly, .attack = pour_streams, .die = drop_medal,
        .body = SHEET_BOMBER, .shadow = SHEET_BOMBER_SHADOW },
    [KIND_COURIER] = {
        "courier", .health = 10, .score = 200, .box = { 36, 32 }, .speed = FIX(0.9), .turn = 5,
        .blast = BLAST_MEDIUM, .move = fly, .body = SHEET_COURIER, .shadow = SHEET_COURIER_SHADOW },

    [KIND_TURRET] = {
        "turret", true, .health = 26, .score = 200, .box = { 26, 26 }, .blast = BLAST_MEDIUM,
        .attack = fire_pairs,
        .body = SHEET_TURRET_BASE, .gun = SHEET_TURRET_GUN, .wreck = SHEET_TURRET_WRECK },
    [KIND_FLAK] = {
        "flak", true, .health = 90, .score = 600, .box = { 36, 36 }, .blast = BLAST_LARGE,
        .attack = fire_rings, .die = drop_medal,
        .body = SHEET_FLAK_BASE, .gun = SHEET_FLAK_GUN, .wreck = SHEET_FLAK_WRECK },
    [KIND_TANK] = {
        "tank", true, .health = 16, .score = 150, .box = { 24, 24 }, .speed = FIX(0.5), .turn = 12,
        .blast = BLAST_MEDIUM, .move = drive, .attack = fire_cannon,
        .body = SHEET_TANK_HULL, .gun = SHEET_TANK_GUN, .wreck = SHEET_TANK_WRECK },
    [KIND_BOAT] = {
        "boat", true, .health = 30, .score = 300, .box = { 28, 34 }, .speed = FIX(0.6), .turn = 5,
        .blast = BLAST_MEDIUM, .move = drive, .attack = fire_cannon,
        .body = SHEET_BOAT, .gun = SHEET_TANK_GUN, .wreck = SHEET_BOAT_WRECK },
    [KIND_HANGAR] = {
        "hangar", true, .health = 44, .score = 300, .box = { 36, 44 }, .blast = BLAST_LARGE,
        .die = drop_medal, .body = SHEET_HANGAR, .wreck = SHEET_HANGAR_WRECK },
    [KIND_FUEL] = {
        "fuel", true, .health = 10, .score = 100, .box = { 22, 22 }, .blast = BLAST_MEDIUM,
        .die = ignite_neighbours, .body = SHEET_FUEL, .wreck = SHEET_FUEL_WRECK },
    [KIND_RADAR] = {
        "radar", true, .health = 28, .score = 400, .box = { 40, 28 }, .blast = BLAST_MEDIUM,
        .die = drop_medal, .body = SHEET_RADAR, .wreck = SHEET_RADAR_WRECK },
    [KIND_SILO] = {
        "silo", true, .health = 36, .score = 400, .box = { 30, 30 }, .blast = BLAST_LARGE,
        .die = drop_medal, .body = SHEET_SILO, .wreck = SHEET_SILO_WRECK },
    [KIND_DEPOT] = {
        "depot", true, .health = 32, .score = 250, .box = { 44, 28 }, .blast = BLAST_MEDIUM,
        .die = drop_medal, .body = SHEET_DEPOT, .wreck = SHEET_DEPOT_WRECK },

    /* boss.c moves, arms and draws these. */
    [KIND_BOSS_PART] = { .score = 3000, .blast = BLAST_LARGE },
};
/* clang-format on */
