/* Enemy movement behaviours. */
#include "behaviours.h"

static void advance(struct enemy *self)
{
    self->at = point_add(self->at, vector_along(self->heading, self->speed));
}

static void ease_speed(struct enemy *self, int wanted, int easing)
{
    self->speed += clamp_int(wanted - self->speed, -easing, easing);
}

/* Tests for crossing a line, not for distance, so that nothing can orbit a waypoint that it
 * missed. */
static bool has_reached_waypoint(const struct raid *raid, const struct enemy *self)
{
    const struct point goal = path_point(raid, self, self->waypoint);
    const struct point leg =
        point_to_pixels(point_sub(goal, path_point(raid, self, self->waypoint - 1)));
    const struct point rest = point_to_pixels(point_sub(goal, self->at));
    const int head_start = stands_on_ground(self->kind) ? 2 : 14;
    return rest.x * leg.x + rest.y * leg.y <= head_start * vector_length(leg);
}

/* Returns false past the end of the path. */
static bool steer_along_path(const struct raid *raid, struct enemy *self)
{
    if (self->waypoint < path_length(raid, self) && has_reached_waypoint(raid, self))
        self->waypoint++;
    if (self->waypoint >= path_length(raid, self))
        return false;
    const int bearing = vector_angle(point_sub(path_point(raid, self, self->waypoint), self->at));
    self->heading = angle_towards(self->heading, bearing, enemy_kinds[self->kind].turn);
    return true;
}

void fly(struct raid *raid, struct enemy *self)
{
    const bool is_hovering = self->waypoint >= 2 && self->stay_ticks > 0;
    if (is_hovering)
        self->stay_ticks--;
    else
        steer_along_path(raid, self);
    ease_speed(self, is_hovering ? 0 : enemy_kinds[self->kind].speed, FIX(0.04));
    advance(self);
}

void flutter(struct raid *raid, struct enemy *self)
{
    enum { WINGBEAT = TURN / 56, SWERVE = FIX(1.2) };
    const int swerve = vector_along(self->age * WINGBEAT + TURN / 4, SWERVE).x;
    fly(raid, self);
    self->at = point_add(self->at, vector_along(self->heading + TURN / 4, swerve));
}

void drive(struct raid *raid, struct enemy *self)
{
    const bool has_road = steer_along_path(raid, self);
    if (!has_road && self->kind != KIND_TRAIN) /* Its cars would pile up. */
        self->speed = 0;
    advance(self);
}

/* It gives up after a while, so it can always be shaken off. */
void home_in(struct raid *raid, struct enemy *self)
{
    if (self->beat > 0 && self->beat < SECONDS(self->kind == KIND_MISSILE ? 1.8 : 4))
        self->heading = angle_towards(self->heading, aim_at_player(raid, self->at),
                                      enemy_kinds[self->kind].turn);
    advance(self);
}

void hover_then_ram(struct raid *raid, struct enemy *self)
{
    enum { AIMING_TICKS = 56, LOCKED_TICKS = 14, RAM_SPEED = FIX(5.5) };
    if (self->waypoint < 2 && self->beat < SECONDS(path_length(raid, self) < 2 ? 0.6 : 4)) {
        steer_along_path(raid, self);
    } else if (++self->pose < AIMING_TICKS) {
        ease_speed(self, 0, FIX(0.2));
        if (self->pose < AIMING_TICKS - LOCKED_TICKS)
            self->heading = angle_towards(self->heading, aim_at_player(raid, self->at), 16);
        if (self->pose == AIMING_TICKS - WARNING_TICKS)
            warn_of_attack(raid, self->at, (struct point){ 0, 0 });
    } else {
        self->waypoint = path_length(raid, self);
        ease_speed(self, RAM_SPEED, FIX(0.3));
    }
    advance(self);
}

/* Appears at each point of its path in turn, and fires one ring there. */
void teleport_along_path(struct raid *raid, struct enemy *self)
{
    enum { VISIT_TICKS = 130, ARRIVES = 26, FIRES = 70 };
    const int visit = self->pose / VISIT_TICKS, ticks = self->pose++ % VISIT_TICKS;
    if (visit >= path_length(raid, self)) {
        enemy_withdraw(raid, self);
        return;
    }
    self->at = path_point(raid, self, visit);
    /* It waits rather than appear on top of a ship. */
    if (ticks == ARRIVES - 1 && is_within(self->at, nearest_player(&raid->now, self->at), FIX(36)))
        self->pose -= ARRIVES;
    self->guard = ticks < ARRIVES ? INTANGIBLE : VULNERABLE;
    if (ticks == 2 || ticks == VISIT_TICKS - 1) {
        effect_add(raid, (struct effect){ .kind = EFFECT_WARP, .at = self->at });
        play_sound(raid, SOUND_WARP, self->at);
    }
    if (ticks == FIRES - WARNING_TICKS)
        warn_of_attack(raid, self->at, (struct point){ 0, 0 });
    if (ticks == FIRES)
        fire_ring(raid, BULLET_ROUND, self->at, aim_at_player(raid, self->at), 16);
}

/* A secret is found by flying over it for a moment. */
void await_discovery(struct raid *raid, struct enemy *self)
{
    enum { REACH = FIX(12), TICKS_TO_FIND = 20 };
    const int finder = player_near(&raid->now, self->at, REACH);
    if (finder == NONE || ++self->pose < TICKS_TO_FIND)
        return;
    raid->now.secrets++;
    pickup_add(raid, PICKUP_RELIC, self->at);
    add_wreck_decal(raid, self->at, SHEET_SECRET);
    effect_add(raid, (struct effect){ .kind = EFFECT_WARP, .is_on_ground = true, .at = self->at });
    play_sound(raid, SOUND_SECRET, self->at);
    enemy_withdraw(raid, self);
}
