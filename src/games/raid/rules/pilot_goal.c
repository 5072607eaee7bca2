/* Where the autopilot would like to be, if nothing were flying at it. */
#include "pilot.h"

#include <stdlib.h>

enum {
    HOME_Y = FIX(VIEW_H - 60),
    SIDE = FIX(24),
    MIN_RANGE = FIX(70),
    STRIKE_RANGE = FIX(28), /* From an enemy's edge, when it plays for score. */
    LANE = FIX(8),
    LANE_COUNT = FIX(VIEW_W) / LANE,
};

struct wish {
    struct point at;
    int effort;
};

static void consider(struct wish *best, struct point at, int effort)
{
    if (effort < best->effort)
        *best = (struct wish){ at, effort };
}

/* How far below an enemy to shoot it from. */
static int stand_off(const struct raid *raid, const struct player *self, const struct enemy *enemy,
                     struct pilot_style style)
{
    const int edge = FIX(enemy_box(raid, enemy).h) / 2;
    const bool is_big = enemy->kind == KIND_BOSS_PART || enemy_kinds[enemy->kind].midboss;
    if (style.plays_for_score && (!is_big || enemy->health < 60))
        return edge + STRIKE_RANGE + max_int(0, enemy->velocity.y) * 6;
    return self->kit.model == RAID_SHRIKE ? edge + FIX(124) : FIX(VIEW_H);
}

static void consider_targets(const struct raid *raid, const struct player *self,
                             struct pilot_style style, struct wish *best)
{
    const struct raid_state *now = &raid->now;
    for (const struct enemy *enemy = now->enemies; enemy < now->enemies + now->enemy_count;
         enemy++) {
        const int range = self->at.y - enemy->at.y;
        if (style.plays_for_score && enemy->kind == KIND_SECRET && enemy->at.y > FIX(VIEW_H) / 3 &&
            is_in_view(enemy->at, 0))
            consider(best, enemy->at, -FIX(400));
        if (!enemy_can_be_hit(enemy) || enemy->guard != VULNERABLE ||
            range < (style.plays_for_score ? 0 : MIN_RANGE))
            continue;
        const int lead_x = enemy->at.x + enemy->velocity.x * (range / FIX(10));
        const int y = min_int(HOME_Y, enemy->at.y + stand_off(raid, self, enemy, style));
        const bool is_weak_spot =
            enemy->kind == KIND_BOSS_PART && boss_part_is_weak_spot(raid, enemy->rank);
        const bool is_urgent =
            enemy->kind == KIND_COURIER || enemy_kinds[enemy->kind].midboss || is_weak_spot;
        consider(best, (struct point){ clamp_int(lead_x, SIDE, FIX(VIEW_W) - SIDE), y },
                 abs(lead_x - self->at.x) + range / 4 - (is_urgent ? FIX(200) : 0));
    }
}

static void consider_pickups(const struct raid_state *now, struct point ship,
                             struct pilot_style style, struct wish *best)
{
    for (const struct pickup *pickup = now->pickups; pickup < now->pickups + now->pickup_count;
         pickup++) {
        const bool is_medal = pickup->kind == PICKUP_MEDAL;
        const int worth = !is_medal ? FIX(400) : style.plays_for_score ? pickup->at.y : FIX(40);
        if (pickup->at.y > FIX(VIEW_H) * (is_medal && !style.plays_for_score ? 7 : 5) / 10)
            consider(best, offset_by(pickup->at, 0, 12),
                     vector_length(point_sub(pickup->at, ship)) - worth);
    }
}

/* A wall of towers must be avoided long before it is a threat. Returns a goal x that leads through
 * a gap. */
static int find_gap(const struct raid *raid, struct point ship, int wanted_x)
{
    enum { OBSTACLE_MARGIN = FIX(30), OBSTACLE_TICKS = 70 };
    int costs[LANE_COUNT] = { 0 };
    bool has_obstacle = false;
    for (int i = 0; i < raid->now.enemy_count; i++) {
        const struct enemy *enemy = &raid->now.enemies[i];
        const enum habitat habitat = enemy_kinds[enemy->kind].habitat;
        const int ticks = (ship.y - enemy->at.y) / max_int(FIX(1), enemy->velocity.y);
        if ((habitat != TALL && habitat != ANCHORED) || enemy->health <= 0 ||
            enemy->at.y > ship.y + OBSTACLE_MARGIN || ticks > OBSTACLE_TICKS)
            continue;
        has_obstacle = true;
        for (int lane = 0; lane < LANE_COUNT; lane++)
            costs[lane] += abs(lane * LANE + LANE / 2 - enemy->at.x) < OBSTACLE_MARGIN
                               ? FIX(8) * (2 * OBSTACLE_TICKS - ticks)
                               : 0;
    }
    int best = 1;
    for (int lane = 1; lane < LANE_COUNT - 1; lane++) {
        costs[lane] += abs(lane * LANE - wanted_x) / 2 + abs(lane * LANE - ship.x);
        best = costs[lane] < costs[best] ? lane : best;
    }
    return has_obstacle ? best * LANE + LANE / 2 : wanted_x;
}

/* Whether a beam has yet to sweep over this place, or lies between it and the ship. */
static bool is_swept(const struct beam *beam, struct point ship, struct point at)
{
    enum { MARGIN = FIX(14) };
    const int angle = beam_angle_in(beam, 0), end = beam->angle + beam->sweep;
    const int bearing = vector_angle(point_sub(at, beam->from)),
              own = vector_angle(point_sub(ship, beam->from));
    return (bearing > angle) != (bearing > end) ||
           (beam_burns(beam) && (bearing > angle) != (own > angle)) ||
           is_within(beam_point_near(beam, end, at), at, MARGIN) ||
           is_within(beam_point_near(beam, angle, at), at, MARGIN);
}

static bool is_marked(const struct raid_state *now, struct point ship, struct point at,
                      int reaction_ticks)
{
    const struct rect lane = now->boss.dive_lane;
    bool is_marked =
        !rect_is_empty(lane) && rect_contains(rect_grow(lane, 10), point_to_pixels(at));
    for (int i = 0; i < now->beam_count && !is_marked; i++)
        is_marked = now->beams[i].age >= reaction_ticks && is_swept(&now->beams[i], ship, at);
    return is_marked;
}

/* Beams and dives are marked well ahead, and take longer to leave than a shot does to dodge. */
static struct pilot_goal leave_marked_ground(const struct raid_state *now, struct point ship,
                                             struct point wanted, int reaction_ticks)
{
    struct wish best = { wanted, INT32_MAX };
    for (int lane = 2; lane < LANE_COUNT - 1; lane++) {
        const struct point at = { lane * LANE, HOME_Y };
        if (!is_marked(now, ship, at, reaction_ticks))
            consider(&best, at, abs(at.x - wanted.x) / 2 + abs(at.x - ship.x));
    }
    return (struct pilot_goal){ best.at, is_marked(now, ship, ship, reaction_ticks) };
}

struct pilot_goal pilot_choose_goal(const struct raid *raid, const struct player *self,
                                    struct pilot_style style)
{
    const struct raid_state *now = &raid->now;
    struct wish best = { { FIX(VIEW_W) / 2, HOME_Y }, INT32_MAX };
    consider_targets(raid, self, style, &best);
    consider_pickups(now, self->at, style, &best);
    best.at.x = find_gap(raid, self->at, best.at.x);
    if (now->beam_count > 0 || !rect_is_empty(now->boss.dive_lane))
        return leave_marked_ground(now, self->at, best.at, style.reaction_ticks);
    return (struct pilot_goal){ best.at, false };
}
