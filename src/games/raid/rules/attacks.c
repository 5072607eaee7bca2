/* Enemy attacks and death actions. They are timed in beats: an enemy's ticks on screen, scaled by
 * the difficulty and the level's tempo. */
#include "behaviours.h"

enum {
    POINT_BLANK = FIX(64),
    CEASEFIRE_Y = FIX(VIEW_H - 90), /* Shots from below the player would be unfair. */
    GUN_TURN = 8,
    SPINNER_FUSE_TICKS = SECONDS(3.5),
    FUEL_BLAST_RADIUS = FIX(44),
    FUEL_FUSE_TICKS = 10,
};

static bool has_fair_shot(const struct raid *raid, const struct enemy *self)
{
    return self->at.y < CEASEFIRE_Y &&
           !is_within(self->at, nearest_player(&raid->now, self->at), POINT_BLANK);
}

static struct point muzzle(const struct enemy *self, int length)
{
    return point_add(self->at, vector_along(self->aim, FIX_ONE * length));
}

static void telegraph(struct raid *raid, const struct enemy *self, struct point at)
{
    warn_of_attack(raid, at, self->velocity);
}

/* True once a period, staggered so that neighbours do not fire together. */
static bool is_due(const struct enemy *self, int period, int delay)
{
    return (self->beat + self->stagger + period - delay) % period == 0;
}

void snipe(struct raid *raid, struct enemy *self)
{
    if (self->beat > 20 && is_due(self, 80, 0) && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_ROUND, self->at, aim_at_player(raid, self->at), 1, 0);
}

/* On easy, only the leader of a light formation fires. */
static bool is_armed(const struct raid *raid, const struct enemy *self)
{
    return raid->now.difficulty != DIFFICULTY_EASY || self->rank == 0;
}

/* One shot, at the first fair chance; or on hard, one to each side of it as well. */
void fire_in_passing(struct raid *raid, struct enemy *self)
{
    if (self->pose > 0 || self->beat < 20 + self->stagger / 2 || !is_armed(raid, self) ||
        !has_fair_shot(raid, self))
        return;
    const enum projectile shot = self->kind == KIND_COMET ? BULLET_DASH : BULLET_ROUND;
    self->pose = 1;
    fire_fan(raid, shot, self->at, aim_at_player(raid, self->at), 1, 0);
    if (is_at_difficulty(&raid->now, DIFFICULTY_HARD))
        fire_fan(raid, shot, self->at, aim_at_player(raid, self->at), 2, TURN / 14);
}

/* The shot sets off wide, and curls in on where the ship was. */
void fire_hooks(struct raid *raid, struct enemy *self)
{
    const bool curls_left = self->at.x < FIX(VIEW_W) / 2;
    if (self->beat > 20 && is_due(self, 140, 100) && is_armed(raid, self) &&
        has_fair_shot(raid, self))
        fire_fan(raid, curls_left ? BULLET_CURL_LEFT : BULLET_CURL_RIGHT, self->at,
                 aim_at_player(raid, self->at) + (curls_left ? HOOK_ANGLE : -HOOK_ANGLE), 1, 0);
}

void lob_seeds(struct raid *raid, struct enemy *self)
{
    if (self->beat % 170 == 44 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_SEED, self->at, aim_at_player(raid, self->at), 1, 0);
}

void burst_on_timer(struct raid *raid, struct enemy *self)
{
    if (self->beat == SPINNER_FUSE_TICKS - WARNING_TICKS)
        telegraph(raid, self, self->at);
    if (self->beat < SPINNER_FUSE_TICKS)
        return;
    if (has_fair_shot(raid, self))
        fire_ring(raid, BULLET_ROUND, self->at, self->heading, 10);
    explode(raid, self->at, BLAST_SMALL, false);
    enemy_withdraw(raid, self);
}

void fire_fans(struct raid *raid, struct enemy *self)
{
    const struct point nose = offset_by(self->at, 0, 20);
    const int beat = self->beat % 100;
    if (beat == 70 - WARNING_TICKS)
        telegraph(raid, self, nose);
    if (beat == 70)
        self->aim = aim_at_player(raid, nose);
    if ((beat == 70 || beat == 86) && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_ROUND, nose, self->aim, beat == 70 ? 5 : 4, TURN / 22);
}

void fire_streams(struct raid *raid, struct enemy *self)
{
    const int beat = self->beat % 120;
    if (!has_fair_shot(raid, self))
        return;
    if (beat >= 40 && beat < 90 && beat % 8 == 0) {
        const int splay = (beat - 40) * 3;
        fire_fan(raid, BULLET_NEEDLE, offset_by(self->at, -28, 14), TURN / 2 + splay, 1, 0);
        fire_fan(raid, BULLET_NEEDLE, offset_by(self->at, 28, 14), TURN / 2 - splay, 1, 0);
    }
    const struct point nose = offset_by(self->at, 0, 24);
    if (beat == 110 - WARNING_TICKS)
        telegraph(raid, self, nose);
    if (beat == 110)
        fire_fan(raid, BULLET_ORB, nose, aim_at_player(raid, nose), 3, TURN / 12);
}

void fire_railgun(struct raid *raid, struct enemy *self)
{
    enum { PERIOD = 110, SHOT = 80, LOCKED_TICKS = 10 };
    const int beat = self->beat % PERIOD;
    if (beat < SHOT - LOCKED_TICKS)
        self->aim = angle_towards(self->aim, aim_at_player(raid, self->at), GUN_TURN);
    if (beat == SHOT - WARNING_TICKS)
        telegraph(raid, self, muzzle(self, 18));
    if (beat >= SHOT && beat < SHOT + 12 && beat % 3 == 2 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_RAIL, muzzle(self, 18), self->aim, 1, 0);
}

void launch_darts(struct raid *raid, struct enemy *self)
{
    const int beat = self->beat % 130;
    if (beat >= 70 && beat % 14 == 0 && has_fair_shot(raid, self)) {
        const struct point bay = offset_by(self->at, beat % 28 ? -22 : 22, 24);
        enemy_launch(raid, KIND_DART, bay, aim_at_player(raid, bay) + (beat % 28 ? 20 : -20));
    }
    if (beat == 40 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_ORB, self->at, TURN / 2, 4, TURN / 8);
}

void sweep_when_unshielded(struct raid *raid, struct enemy *self)
{
    enum { PERIOD = 170, OPENS = 70, SWEEP = TURN / 7 };
    const int beat = self->beat % PERIOD, side = self->beat / PERIOD % 2 ? 1 : -1;
    self->guard = beat < OPENS - WARNING_TICKS ? ARMOURED : VULNERABLE;
    if (beat == OPENS - WARNING_TICKS)
        telegraph(raid, self, offset_by(self->at, 0, 16));
    if (beat >= OPENS && beat < OPENS + 72 && beat % 6 == 0 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_NEEDLE, offset_by(self->at, 0, 16),
                 TURN / 2 + side * (SWEEP - (beat - OPENS) * 2 * SWEEP / 72), 1, 0);
}

/* Turns the gun towards the player. Returns whether it may fire. */
static bool track_player(const struct raid *raid, struct enemy *self)
{
    const int bearing = aim_at_player(raid, self->at);
    self->aim = angle_towards(self->aim, bearing, GUN_TURN);
    return self->aim == bearing && self->beat > 24 && has_fair_shot(raid, self);
}

void fire_pairs(struct raid *raid, struct enemy *self)
{
    if (track_player(raid, self) && (is_due(self, 100, 0) || is_due(self, 100, 9)))
        fire_fan(raid, BULLET_NEEDLE, muzzle(self, 14), self->aim, 1, 0);
}

void fire_cannon(struct raid *raid, struct enemy *self)
{
    if (track_player(raid, self) && is_due(self, 110, 0))
        fire_fan(raid, BULLET_ROUND, muzzle(self, 12), self->aim, self->kind == KIND_BOAT ? 3 : 1,
                 TURN / 16);
}

void fire_rings(struct raid *raid, struct enemy *self)
{
    const int beat = self->beat % 100;
    if (beat == 60 - WARNING_TICKS)
        telegraph(raid, self, self->at);
    if (beat == 60 && has_fair_shot(raid, self))
        fire_ring(raid, BULLET_ROUND, self->at, aim_at_player(raid, self->at), 14);
}

void pop_up_and_fire(struct raid *raid, struct enemy *self)
{
    enum { PERIOD = 140, OPENS = 30, SHUTS = 120, POSE_TICKS = 6, UP = 3 };
    const int beat = (self->beat + self->stagger / 2) % PERIOD;
    self->pose =
        clamp_int(min_int(beat - OPENS, SHUTS + UP * POSE_TICKS - beat) / POSE_TICKS, 0, UP);
    self->guard = self->pose == 0 ? INTANGIBLE : VULNERABLE;
    if (beat == 64)
        self->aim = aim_at_player(raid, self->at);
    if (beat >= 64 && beat <= 76 && beat % 6 == 4 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_NEEDLE, self->at, self->aim, 1, 0);
}

void erupt(struct raid *raid, struct enemy *self)
{
    enum { PERIOD = 150, ERUPTS = 66, SPRAY = TURN / 4 };
    const int beat = self->beat % PERIOD;
    self->pose = beat < ERUPTS + 36 ? min_int(3, beat / 18) : 0;
    if (beat >= ERUPTS && beat < ERUPTS + 36 && beat % 3 == 0 && has_fair_shot(raid, self))
        fire_fan(raid, BULLET_EMBER, self->at,
                 TURN / 2 + random_between(&raid->random, -SPRAY, SPRAY), 1, 0);
}

void launch_missiles(struct raid *raid, struct enemy *self)
{
    const int beat = self->beat % 130;
    if (beat == 50 - WARNING_TICKS)
        telegraph(raid, self, self->at);
    if ((beat == 50 || beat == 66) && has_fair_shot(raid, self))
        enemy_launch(raid, KIND_MISSILE, self->at, TURN / 2 + (beat == 50 ? TURN / 5 : -TURN / 5));
}

void fire_broadsides(struct raid *raid, struct enemy *self)
{
    if (self->rank == 0 || self->beat % 84 != 40 || !has_fair_shot(raid, self))
        return;
    const bool is_player_to_right =
        wrap(aim_at_player(raid, self->at) - self->heading, TURN) < TURN / 2;
    fire_fan(raid, BULLET_ROUND, self->at,
             self->heading + (is_player_to_right ? TURN / 4 : -TURN / 4), 2, TURN / 12);
}

void raise_fence(struct raid *raid, struct enemy *self)
{
    enum { PERIOD = SECONDS(3), RISES = 40 };
    const int beat = self->beat % PERIOD;
    if (beat == RISES - WARNING_TICKS)
        telegraph(raid, self, self->at);
    if (beat >= RISES && beat < RISES + PERIOD / 2 && beat % 2 == 0 && path_length(raid, self) > 1)
        fire_fence_spark(raid, self->at, point_sub(path_point(raid, self, 1), self->at));
}

void fire_revenge_shot(struct raid *raid, const struct enemy *self)
{
    if (has_fair_shot(raid, self))
        fire_fan(raid, BULLET_ROUND, self->at, aim_at_player(raid, self->at), 1, 0);
}

void drop_medal(struct raid *raid, const struct enemy *self)
{
    if (!pickup_add(raid, PICKUP_MEDAL, self->at))
        tally_loss(raid, self->spawn, LOSS_OF_MEDAL, 1);
}

void ignite_neighbours(struct raid *raid, const struct enemy *self)
{
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *other = &raid->now.enemies[i];
        if (stands_on_ground(other->kind) && enemy_can_be_hit(other) && other->fuse_ticks == 0 &&
            is_within(other->at, self->at, FUEL_BLAST_RADIUS)) {
            other->fuse_ticks = FUEL_FUSE_TICKS;
            other->attacker = self->attacker;
        }
    }
}
