/* The auto pilot. It sees what a player sees, where things are and how they move, and answers
 * with buttons: it tries each way to steer, and takes the best one that keeps it alive. */
#include "state.h"

#include <stdlib.h>

enum {
    HOLD_TICKS = 12, /* Each try steers for this long, then waits. */
    LOOK_AHEAD_TICKS = 28,
    SAMPLE_TICKS = 2,
    PANIC_TICKS = 4,
    THREAT_MAX = 64,
    CLEARANCE = FIX(3),
    COMFORT = FIX(12),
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
    struct random misjudging;
    int blur; /* How far off it may be about where a thing is. */
};

static void note_threat(struct outlook *outlook, struct threat threat)
{
    if (outlook->blur > 0) {
        threat.at.x += random_between(&outlook->misjudging, -outlook->blur, outlook->blur);
        threat.at.y += random_between(&outlook->misjudging, -outlook->blur, outlook->blur);
    }
    const int half_time = LOOK_AHEAD_TICKS / 2, roam = HOLD_TICKS * SHIP_SPEED + COMFORT;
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
    const struct sortie *now = &raid->now;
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

static struct point choose_goal(const struct sortie *now, struct point ship)
{
    struct point goal = { FIX(VIEW_W) / 2, HOME_Y };
    int least_effort = INT32_MAX;
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const int range = ship.y - enemy->at.y;
        if (!enemy_can_be_hit(enemy) || range < FIX(70) || enemy->guard != UNGUARDED)
            continue;
        const int lead_x = enemy->at.x + enemy->velocity.x * (range / FIX(10));
        const int effort =
            abs(lead_x - ship.x) + range / 4 - (enemy->kind == KIND_COURIER ? FIX(200) : 0);
        if (effort < least_effort) {
            least_effort = effort;
            goal.x = clamp_int(lead_x, FIX(24), FIX(VIEW_W - 24));
        }
    }
    for (int i = 0; i < now->pickup_count; i++) {
        const struct pickup *pickup = &now->pickups[i];
        const bool is_medal = pickup->kind == PICKUP_MEDAL;
        const int effort =
            vector_length(point_sub(pickup->at, ship)) - (is_medal ? FIX(40) : FIX(400));
        if (effort < least_effort && pickup->at.y > FIX(VIEW_H) * (is_medal ? 7 : 5) / 10) {
            least_effort = effort;
            goal = offset_by(pickup->at, 0, 12);
        }
    }
    return goal;
}

/* A wall of towers needs steering for long before it is a threat. Moves the goal to a way through.
 */
static int find_gap(const struct raid *raid, struct point ship, int wanted_x)
{
    enum { LANE = FIX(8), LANE_COUNT = FIX(VIEW_W) / LANE, BERTH = FIX(30), WARY_TICKS = 70 };
    int costs[LANE_COUNT] = { 0 };
    bool has_obstacle = false;
    for (int i = 0; i < raid->now.enemy_count; i++) {
        const struct enemy *enemy = &raid->now.enemies[i];
        const enum habitat habitat = enemy_kinds[enemy->kind].habitat;
        const int ticks = (ship.y - enemy->at.y) / max_int(FIX(1), enemy->velocity.y);
        if ((habitat != TALL && habitat != MOORED) || enemy->health <= 0 ||
            enemy->at.y > ship.y + BERTH || ticks > WARY_TICKS)
            continue;
        has_obstacle = true;
        for (int lane = 0; lane < LANE_COUNT; lane++)
            costs[lane] += abs(lane * LANE + LANE / 2 - enemy->at.x) < BERTH
                               ? FIX(8) * (2 * WARY_TICKS - ticks)
                               : 0;
    }
    int best = 1;
    for (int lane = 1; lane < LANE_COUNT - 1; lane++) {
        costs[lane] += abs(lane * LANE - wanted_x) / 2 + abs(lane * LANE - ship.x);
        best = costs[lane] < costs[best] ? lane : best;
    }
    return has_obstacle ? best * LANE + LANE / 2 : wanted_x;
}

struct verdict {
    int cost;
    int ticks_to_live;
};

static struct verdict try_buttons(const struct outlook *outlook, unsigned buttons)
{
    struct verdict verdict = { .cost = buttons & ~(unsigned)BUTTON_SLOW ? FIX(3) : 0,
                               .ticks_to_live = INT32_MAX };
    struct point ship = outlook->ship;
    for (int ticks = SAMPLE_TICKS; ticks <= LOOK_AHEAD_TICKS; ticks += SAMPLE_TICKS) {
        for (int i = 0; i < SAMPLE_TICKS && ticks <= HOLD_TICKS; i++)
            ship = player_moved(ship, (struct controls){ .buttons = buttons });
        if (ticks == 2 * SAMPLE_TICKS)
            verdict.cost += abs(outlook->goal.x - ship.x) + abs(outlook->goal.y - ship.y) * 2 / 3;
        const int urgency = LOOK_AHEAD_TICKS + SAMPLE_TICKS - ticks;
        for (int i = 0; i < outlook->threat_count; i++) {
            const struct threat *threat = &outlook->threats[i];
            const int gap =
                max_int(abs(threat->at.x + threat->velocity.x * ticks - ship.x) - threat->reach.w,
                        abs(threat->at.y + threat->velocity.y * ticks - ship.y) - threat->reach.h);
            if (gap < COMFORT)
                verdict.cost += (COMFORT - max_int(gap, 0)) * urgency / 48;
            if (gap < CLEARANCE)
                verdict.cost += FIX(1) * urgency * urgency / 4;
            if (gap < 0)
                verdict.ticks_to_live = min_int(verdict.ticks_to_live, ticks);
        }
    }
    return verdict;
}

/* A slow pilot is blind to what is newer than its reaction, rethinks only twice in that span,
 * misjudges places, and is never quick enough to bomb its way out. */
struct controls pilot_controls(const struct raid *raid, int player, int reaction_ticks)
{
    const struct sortie *now = &raid->now;
    const struct player *self = &now->players[player];
    if (!player_is_present(self))
        return (struct controls){ .buttons = now->tick % 2 && player_may_join(now, self)
                                                 ? BUTTON_FIRE
                                                 : 0 };
    if (now->tick % (1 + reaction_ticks / 2) != 0)
        return (struct controls){ .buttons = (unsigned)self->held };

    struct outlook outlook = { .ship = self->at,
                               .goal = choose_goal(now, self->at),
                               .misjudging = { raid->random.state + (uint64_t)now->tick },
                               .blur = reaction_ticks * FIX(0.5) };
    outlook.goal.x = find_gap(raid, self->at, outlook.goal.x);
    find_threats(raid, reaction_ticks, &outlook);
    unsigned best_buttons = 0;
    struct verdict best = { .cost = INT32_MAX };
    const int tries =
        outlook.threat_count > 0 ? 18 : 9; /* Slowly, too, when there are gaps to thread. */
    for (int i = 0; i < tries; i++) {
        const unsigned buttons = buttons_towards((struct point){ i % 3 - 1, i / 3 % 3 - 1 }) |
                                 (i >= 9 ? BUTTON_SLOW : 0);
        const struct verdict verdict = try_buttons(&outlook, buttons);
        if (verdict.cost < best.cost) {
            best = verdict;
            best_buttons = buttons;
        }
    }
    const bool is_cornered = best.ticks_to_live <= PANIC_TICKS - reaction_ticks &&
                             player_can_be_hit(now, self) && !self->kit.has_shield;
    return (struct controls){ .buttons = best_buttons | (now->enemy_count > 0 ? BUTTON_FIRE : 0) |
                                         (is_cornered ? BUTTON_BOMB : 0) };
}
