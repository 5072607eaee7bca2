/* How the autopilot steers: it simulates each way, and takes the best one that survives. */
#include "pilot.h"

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
    URGENCY = 4, /* How much more an urgent goal weighs. */
};

struct threat {
    struct point at, velocity;
    struct size reach;   /* Half the sides of the box in which it kills. */
    struct point swerve; /* How its velocity will have changed by the end of the look ahead. */
};

struct outlook {
    struct threat threats[THREAT_MAX];
    int threat_count;
    struct point ship;
    struct pilot_goal goal;
    int speed, hit_radius;
    int comfort_margin;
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
    const int half_time = LOOK_AHEAD_TICKS / 2,
              roam = HOLD_TICKS * outlook->speed + COMFORT_MARGIN +
                     (abs(threat.swerve.x) + abs(threat.swerve.y)) * half_time;
    const struct point midway = { threat.at.x + threat.velocity.x * half_time,
                                  threat.at.y + threat.velocity.y * half_time };
    const bool can_matter = abs(midway.x - outlook->ship.x) <
                                abs(threat.velocity.x) * half_time + threat.reach.w + roam &&
                            abs(midway.y - outlook->ship.y) <
                                abs(threat.velocity.y) * half_time + threat.reach.h + roam;
    if (can_matter && outlook->threat_count < THREAT_MAX)
        outlook->threats[outlook->threat_count++] = threat;
}

/* A shot's shape says how it will fly. A seed that is about to burst gets a wide berth. */
static void note_bullet(struct outlook *outlook, const struct bullet *bullet)
{
    enum { BURST_BERTH = FIX(14) };
    const bool is_ripe = bullet->kind == BULLET_SEED && bullet->age > SEED_FUSE_TICKS / 2;
    const int reach = outlook->hit_radius + bullet_radius(bullet) + is_ripe * BURST_BERTH;
    const struct point later = bullet_velocity_in(bullet, LOOK_AHEAD_TICKS);
    note_threat(outlook, (struct threat){ bullet->at,
                                          bullet->velocity,
                                          { reach, reach },
                                          point_sub(later, bullet->velocity) });
}

/* As a row of shots along the part of it that is near the ship. */
static void note_beam(struct outlook *outlook, const struct beam *beam)
{
    enum { PITCH = FIX(12), EACH_WAY = 3 };
    const int angle = beam_angle_in(beam, 0), later = beam_angle_in(beam, LOOK_AHEAD_TICKS);
    const int range =
        vector_length(point_sub(beam_point_near(beam, angle, outlook->ship), beam->from));
    const int reach = outlook->hit_radius + PITCH / 2;
    for (int i = -EACH_WAY; i <= EACH_WAY; i++) {
        const int along = max_int(0, range + i * PITCH);
        const struct point spoke = vector_along(angle, along),
                           way = point_sub(vector_along(later, along), spoke);
        note_threat(outlook,
                    (struct threat){ point_add(beam->from, spoke),
                                     { way.x / LOOK_AHEAD_TICKS, way.y / LOOK_AHEAD_TICKS },
                                     { reach, reach },
                                     { 0, 0 } });
    }
}

static void find_threats(const struct raid *raid, int reaction_ticks, struct outlook *outlook)
{
    const struct raid_state *now = &raid->now;
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const struct rect box = enemy_ram_box(raid, enemy);
        if (!rect_is_empty(box) && enemy->age >= reaction_ticks)
            note_threat(outlook,
                        (struct threat){ enemy->at,
                                         enemy->velocity,
                                         { FIX(box.w) / 2 + CLEARANCE, FIX(box.h) / 2 + CLEARANCE },
                                         { 0, 0 } });
    }
    for (int i = 0; i < now->beam_count; i++) {
        if (now->beams[i].age >= max_int(reaction_ticks, BEAM_WARNING_TICKS - HOLD_TICKS))
            note_beam(outlook, &now->beams[i]);
    }
    for (int i = 0; i < now->bullet_count; i++) {
        if (now->bullets[i].age >= reaction_ticks)
            note_bullet(outlook, &now->bullets[i]);
    }
}

struct attempt {
    unsigned buttons;
    struct point step, ship;
    int cost;
    int ticks_to_live;
};

/* Moves each attempt's ship on by a sample, and returns a box that holds them all. */
static struct rect steer(struct attempt *attempts, int count)
{
    struct point min = { INT32_MAX, INT32_MAX }, max = { INT32_MIN, INT32_MIN };
    for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
        for (int i = 0; i < SAMPLE_TICKS; i++)
            attempt->ship = player_moved(attempt->ship, attempt->step);
        min = (struct point){ min_int(min.x, attempt->ship.x), min_int(min.y, attempt->ship.y) };
        max = (struct point){ max_int(max.x, attempt->ship.x), max_int(max.y, attempt->ship.y) };
    }
    return (struct rect){ min.x, min.y, max.x - min.x + 1, max.y - min.y + 1 };
}

static void weigh_threat(const struct threat *threat, int ticks, int margin, struct rect ships,
                         struct attempt *attempts, int count)
{
    const int bend = ticks * ticks / (2 * LOOK_AHEAD_TICKS);
    const struct point at = { threat->at.x + threat->velocity.x * ticks + threat->swerve.x * bend,
                              threat->at.y + threat->velocity.y * ticks + threat->swerve.y * bend };
    if (!rect_contains(rect_grow(ships, max_int(threat->reach.w, threat->reach.h) + margin), at))
        return;
    const int urgency = LOOK_AHEAD_TICKS + SAMPLE_TICKS - ticks;
    for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
        const int gap_across = abs(at.x - attempt->ship.x) - threat->reach.w;
        if (gap_across >= margin)
            continue;
        const int gap = max_int(gap_across, abs(at.y - attempt->ship.y) - threat->reach.h);
        if (gap < margin)
            attempt->cost += (margin - max_int(gap, 0)) * urgency / 48;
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
        const unsigned buttons = way | (i >= TRY_MAX / 2 ? BUTTON_SLOW : 0);
        attempts[i] =
            (struct attempt){ buttons,
                              player_step(outlook->speed, (struct controls){ .buttons = buttons }),
                              outlook->ship, way ? FIX(3) : 0, INT32_MAX };
    }
    struct rect ships = { 0 };
    for (int ticks = SAMPLE_TICKS; ticks <= LOOK_AHEAD_TICKS; ticks += SAMPLE_TICKS) {
        if (ticks <= HOLD_TICKS)
            ships = steer(attempts, count);
        for (int i = 0; ticks == 2 * SAMPLE_TICKS && i < count; i++)
            attempts[i].cost += (outlook->goal.is_urgent ? URGENCY : 1) *
                                    abs(outlook->goal.at.x - attempts[i].ship.x) +
                                abs(outlook->goal.at.y - attempts[i].ship.y) * 2 / 3;
        for (int i = 0; i < outlook->threat_count; i++)
            weigh_threat(&outlook->threats[i], ticks, outlook->comfort_margin, ships, attempts,
                         count);
    }
    int best = 0;
    for (int i = 1; i < count; i++)
        best = attempts[i].cost < attempts[best].cost ? i : best;
    return attempts[best];
}

struct controls pilot_controls(const struct raid *raid, int player, struct pilot_style style)
{
    const int reaction_ticks = style.reaction_ticks;
    const struct raid_state *now = &raid->now;
    const struct player *self = &now->players[player];
    if (!player_is_present(self))
        return (struct controls){ .buttons = now->tick % 2 && player_may_join(now, self)
                                                 ? BUTTON_FIRE
                                                 : 0 };
    if (now->tick % (1 + reaction_ticks / 2) != 0)
        return (struct controls){ .buttons = (unsigned)self->held };

    struct outlook outlook = { .ship = self->at,
                               .goal = pilot_choose_goal(raid, self, style),
                               .speed = player_speed(self),
                               .hit_radius = model_of(self)->hit_radius,
                               .comfort_margin =
                                   style.plays_for_score ? 2 * CLEARANCE : COMFORT_MARGIN,
                               .noise = { raid->random.state + (uint64_t)now->tick },
                               .position_error = reaction_ticks * FIX(0.5) };
    find_threats(raid, reaction_ticks, &outlook);
    const struct attempt best = best_attempt(&outlook);
    const bool is_cornered = best.ticks_to_live <= PANIC_TICKS - reaction_ticks &&
                             player_can_be_hit(now, self) && !self->kit.has_shield;
    return (struct controls){ .buttons = best.buttons | (now->enemy_count > 0 ? BUTTON_FIRE : 0) |
                                         (is_cornered ? BUTTON_BOMB : 0) };
}
