/* The autopilot. It uses only what a player can see, positions and velocities, and returns buttons:
 * it simulates each way to steer and takes the best one that survives. */
#include "state.h"

#include <stdlib.h>

enum {
    HOLD_TICKS = 12, /* Each try steers for this long, then waits. */
    LOOK_AHEAD_TICKS = 28,
    SAMPLE_TICKS = 2,
    PANIC_TICKS = 4,
    THREAT_MAX = 64,
    TRY_MAX = 18,
    CLEARANCE = FIX(3),
    COMFORT_MARGIN = FIX(12),
    HOME_Y = FIX(VIEW_H - 60),
};

struct threat {
    struct point at, velocity;
    struct size reach; /* Half the sides of the box in which it kills. */
};

struct outlook {
    struct threat threats[THREAT_MAX];
    int threat_count;
    struct point ship, goal;
    struct random noise;
    int position_error; /* The largest error in a threat's perceived position. */
};

static void note_threat(struct outlook *outlook, struct threat threat)
{
    if (outlook->position_error > 0) {
        threat.at.x +=
            random_between(&outlook->noise, -outlook->position_error, outlook->position_error);
        threat.at.y +=
            random_between(&outlook->noise, -outlook->position_error, outlook->position_error);
    }
    const int half_time = LOOK_AHEAD_TICKS / 2, roam = HOLD_TICKS * SHIP_SPEED + COMFORT_MARGIN;
    const struct point midway = { threat.at.x + threat.velocity.x * half_time,
                                  threat.at.y + threat.velocity.y * half_time };
    const bool can_matter = abs(midway.x - outlook->ship.x) <
                                abs(threat.velocity.x) * half_time + threat.reach.w + roam &&
                            abs(midway.y - outlook->ship.y) <
                                abs(threat.velocity.y) * half_time + threat.reach.h + roam;
    if (can_matter && outlook->threat_count < THREAT_MAX)
        outlook->threats[outlook->threat_count++] = threat;
}

static void find_threats(const struct raid *raid, int reaction_ticks, struct outlook *outlook)
{
    const struct raid_state *now = &raid->now;
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const struct rect box = enemy_ram_box(raid, enemy);
        if (!rect_is_empty(box) && enemy->age >= reaction_ticks)
            note_threat(outlook, (struct threat){
                                     enemy->at,
                                     enemy->velocity,
                                     { FIX(box.w) / 2 + CLEARANCE, FIX(box.h) / 2 + CLEARANCE } });
    }
    for (int i = 0; i < now->bullet_count; i++) {
        const struct bullet *bullet = &now->bullets[i];
        const int reach = SHIP_HIT_RADIUS + bullet_radius(bullet);
        if (bullet->age >= reaction_ticks)
            note_threat(outlook, (struct threat){ bullet->at, bullet->velocity, { reach, reach } });
    }
}

static struct point choose_goal(const struct raid_state *now, struct point ship)
{
    struct point goal = { FIX(VIEW_W) / 2, HOME_Y };
    int min_effort = INT32_MAX;
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const int range = ship.y - enemy->at.y;
        if (!enemy_can_be_hit(enemy) || range < FIX(70) || enemy->guard != VULNERABLE)
            continue;
        const int lead_x = enemy->at.x + enemy->velocity.x * (range / FIX(10));
        const int effort =
            abs(lead_x - ship.x) + range / 4 - (enemy->kind == KIND_COURIER ? FIX(200) : 0);
        if (effort < min_effort) {
            min_effort = effort;
            goal.x = clamp_int(lead_x, FIX(24), FIX(VIEW_W - 24));
        }
    }
    for (int i = 0; i < now->pickup_count; i++) {
        const struct pickup *pickup = &now->pickups[i];
        const bool is_medal = pickup->kind == PICKUP_MEDAL;
        const int effort =
            vector_length(point_sub(pickup->at, ship)) - (is_medal ? FIX(40) : FIX(400));
        if (effort < min_effort && pickup->at.y > FIX(VIEW_H) * (is_medal ? 7 : 5) / 10) {
            min_effort = effort;
            goal = offset_by(pickup->at, 0, 12);
        }
    }
    return goal;
}

/* A wall of towers must be avoided long before it is a threat. Returns a goal x that leads through
 * a gap. */
static int find_gap(const struct raid *raid, struct point ship, int wanted_x)
{
    enum {
        LANE = FIX(8),
        LANE_COUNT = FIX(VIEW_W) / LANE,
        OBSTACLE_MARGIN = FIX(30),
        OBSTACLE_TICKS = 70
    };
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

struct attempt {
    unsigned buttons;
    struct point ship;
    int cost;
    int ticks_to_live;
};

/* Moves each attempt's ship on by a sample, and returns a box that holds them all. */
static struct rect steer(struct attempt *attempts, int count)
{
    struct point min = { INT32_MAX, INT32_MAX }, max = { INT32_MIN, INT32_MIN };
    for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
        for (int i = 0; i < SAMPLE_TICKS; i++)
            attempt->ship =
                player_moved(attempt->ship, (struct controls){ .buttons = attempt->buttons });
        min = (struct point){ min_int(min.x, attempt->ship.x), min_int(min.y, attempt->ship.y) };
        max = (struct point){ max_int(max.x, attempt->ship.x), max_int(max.y, attempt->ship.y) };
    }
    return (struct rect){ min.x, min.y, max.x - min.x + 1, max.y - min.y + 1 };
}

static void weigh_threat(const struct threat *threat, int ticks, struct rect ships,
                         struct attempt *attempts, int count)
{
    const struct point at = { threat->at.x + threat->velocity.x * ticks,
                              threat->at.y + threat->velocity.y * ticks };
    if (!rect_contains(rect_grow(ships, max_int(threat->reach.w, threat->reach.h) + COMFORT_MARGIN),
                       at))
        return;
    const int urgency = LOOK_AHEAD_TICKS + SAMPLE_TICKS - ticks;
    for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
        const int gap_across = abs(at.x - attempt->ship.x) - threat->reach.w;
        if (gap_across >= COMFORT_MARGIN)
            continue;
        const int gap = max_int(gap_across, abs(at.y - attempt->ship.y) - threat->reach.h);
        if (gap < COMFORT_MARGIN)
            attempt->cost += (COMFORT_MARGIN - max_int(gap, 0)) * urgency / 48;
        if (gap < CLEARANCE)
            attempt->cost += FIX(1) * urgency * urgency / 4;
        if (gap < 0)
            attempt->ticks_to_live = min_int(attempt->ticks_to_live, ticks);
    }
}

/* Simulates all attempts together, so that a threat far from all of them is rejected once. */
static struct attempt best_attempt(const struct outlook *outlook)
{
    /* With threats about, also try each direction at slow speed. */
    const int count = outlook->threat_count > 0 ? TRY_MAX : TRY_MAX / 2;
    struct attempt attempts[TRY_MAX];
    for (int i = 0; i < count; i++) {
        const unsigned way = buttons_towards((struct point){ i % 3 - 1, i / 3 % 3 - 1 });
        attempts[i] = (struct attempt){ way | (i >= TRY_MAX / 2 ? BUTTON_SLOW : 0), outlook->ship,
                                        way ? FIX(3) : 0, INT32_MAX };
    }
    struct rect ships = { 0 };
    for (int ticks = SAMPLE_TICKS; ticks <= LOOK_AHEAD_TICKS; ticks += SAMPLE_TICKS) {
        if (ticks <= HOLD_TICKS)
            ships = steer(attempts, count);
        for (int i = 0; ticks == 2 * SAMPLE_TICKS && i < count; i++)
            attempts[i].cost += abs(outlook->goal.x - attempts[i].ship.x) +
                                abs(outlook->goal.y - attempts[i].ship.y) * 2 / 3;
        for (int i = 0; i < outlook->threat_count; i++)
            weigh_threat(&outlook->threats[i], ticks, ships, attempts, count);
    }
    int best = 0;
    for (int i = 1; i < count; i++)
        best = attempts[i].cost < attempts[best].cost ? i : best;
    return attempts[best];
}

/* With reaction_ticks above 0 the pilot ignores anything newer than that, replans only twice in
 * that time, misjudges positions, and is too slow to bomb its way out. */
struct controls pilot_controls(const struct raid *raid, int player, int reaction_ticks)
{
    const struct raid_state *now = &raid->now;
    const struct player *self = &now->players[player];
    if (!player_is_present(self))
        return (struct controls){ .buttons = now->tick % 2 && player_may_join(now, self)
                                                 ? BUTTON_FIRE
                                                 : 0 };
    if (now->tick % (1 + reaction_ticks / 2) != 0)
        return (struct controls){ .buttons = (unsigned)self->held };

    struct outlook outlook = { .ship = self->at,
                               .goal = choose_goal(now, self->at),
                               .noise = { raid->random.state + (uint64_t)now->tick },
                               .position_error = reaction_ticks * FIX(0.5) };
    outlook.goal.x = find_gap(raid, self->at, outlook.goal.x);
    find_threats(raid, reaction_ticks, &outlook);
    const struct attempt best = best_attempt(&outlook);
    const bool is_cornered = best.ticks_to_live <= PANIC_TICKS - reaction_ticks &&
                             player_can_be_hit(now, self) && !self->kit.has_shield;
    return (struct controls){ .buttons = best.buttons | (now->enemy_count > 0 ? BUTTON_FIRE : 0) |
                                         (is_cornered ? BUTTON_BOMB : 0) };
}
