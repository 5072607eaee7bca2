/* Mid-bosses. Each holds a post for a limited time, and shows a trick of its level's boss. */
#include "attack_table.h"
#include "behaviours.h"

enum { GUN_COUNT = 3, MIDBOSS_ATTACK_MAX = 4, MEDALS = 5, PATROL_TURN = 3 };

struct midboss {
    int gun_x;        /* Of its outer guns. */
    int patrol_speed; /* From side to side. */
    struct attack attacks[MIDBOSS_ATTACK_MAX];
};

/* clang-format off */
const struct midboss manta_plan = { 36, FIX(0.8), {
    { ALWAYS, OUTER, 30, BULLET_CURL_RIGHT, 1, 1, MORE(3, 8), .stagger = 60,
      .angle = DEGREES(-65), .spin = DEGREES(8) },
    { ALWAYS, HULL, 180, BULLET_ROUND, 5, DEGREES(18), MORE(1, 24), AIMED } } };
const struct midboss scorpion_plan = { 30, FIX(1.1), {
    { ALWAYS, HULL, 30, BULLET_SEED, 1, 1, MORE(2, 36), AIMED, .angle = DEGREES(-24), .spin = DEGREES(24) },
    { ALWAYS, OUTER, 170, BULLET_NEEDLE, 1, 1, MORE(3, 5), .stagger = 36, AIMED } } };
const struct midboss owl_plan = { 12, FIX(0.6), {
    { ALWAYS, OUTER, 30, BULLET_DASH, 3, DEGREES(24), MORE(1, 12), .stagger = 56, AIMED },
    { ALWAYS, HULL, 170, BULLET_DASH, 16, 0, MORE(1, 26), .spin = DEGREES(11) } } };
const struct midboss crucible_plan = { 28, FIX(0.9), {
    { ALWAYS, HULL, 30, BEAM, 1, 1, .angle = DEGREES(-50), SWEEPS(42, 70) },
    { ALWAYS, OUTER, 100, BULLET_EMBER, 2, DEGREES(30), MORE(6, 8),
      .angle = DEGREES(-36), .spin = DEGREES(10) },
    { ALWAYS, HULL, 220, BULLET_ORB, 3, DEGREES(28), AIMED } } };
const struct midboss sentinel_plan = { 30, FIX(0.5), {
    { ALWAYS, HULL, 30, BULLET_CURL_LEFT, 12, .more_volleys = 0 },
    { ALWAYS, HULL, 80, BULLET_CURL_RIGHT, 12, .more_volleys = 0 },
    { ALWAYS, OUTER, 160, BULLET_DASH, 2, DEGREES(16), .stagger = 24, AIMED },
    { ALWAYS, HULL, 225, BULLET_SEED, 2, DEGREES(70), .more_volleys = 0 } } };
/* clang-format on */

static bool is_at_post(const struct enemy *self)
{
    return self->stay_ticks > 0 && self->speed == 0;
}

static struct rect reach_of(const struct raid *raid, const struct enemy *self)
{
    return rect_grow(enemy_box(raid, self), 4);
}

const struct enemy *midboss_in_view(const struct raid_state *now)
{
    for (const struct enemy *enemy = now->enemies; enemy < now->enemies + now->enemy_count;
         enemy++) {
        if (enemy_kinds[enemy->kind].midboss && enemy->health > 0 && is_in_view(enemy->at, 0))
            return enemy;
    }
    return NULL;
}

/* With no path, its post is a little way into the view. It stays put while its beam burns. */
void hold_post(struct raid *raid, struct enemy *self)
{
    if (path_length(raid, self) < 2 && self->at.y > FIX(48))
        self->waypoint = 2;
    if (has_beam_from(&raid->now, reach_of(raid, self))) {
        self->stay_ticks = max_int(1, self->stay_ticks - 1);
        return;
    }
    fly(raid, self);
    if (is_at_post(self))
        self->at.x += vector_along(self->pose++ * PATROL_TURN + TURN / 4,
                                   enemy_kinds[self->kind].midboss->patrol_speed)
                          .x;
}

void fire_on_schedule(struct raid *raid, struct enemy *self)
{
    const struct midboss *plan = enemy_kinds[self->kind].midboss;
    if (!is_at_post(self)) { /* Its schedule starts there. */
        self->beat = 1;
        return;
    }
    const int round = self->beat / BOSS_BEATS;
    for (int row = 0; row < MIDBOSS_ATTACK_MAX; row++) {
        const struct attack *attack = &plan->attacks[row];
        for (int gun = 0, due = attack->due; gun < GUN_COUNT; gun++) {
            if (!(attack->parts >> gun & 1))
                continue;
            const int side = (gun == CORE ? round : gun) % 2 ? -1 : 1;
            const struct point muzzle = gun == CORE ? offset_by(self->at, 0, 24)
                                                    : offset_by(self->at, side * plan->gun_x, 12);
            play_attack(raid, attack,
                        (struct gunner){ self->at, muzzle, side, round, &self->aim, NULL },
                        self->beat % BOSS_BEATS - due);
            due += attack->stagger;
        }
    }
}

void scatter_medals(struct raid *raid, const struct enemy *self)
{
    beams_stop(&raid->now, reach_of(raid, self));
    bullets_clear(raid, self->at, FIX(2 * VIEW_H));
    for (int i = 0; i < MEDALS; i++) {
        struct enemy piece = *self;
        piece.at = point_add(self->at, vector_along(i * TURN / MEDALS, FIX(26)));
        explode(raid, piece.at, BLAST_MEDIUM, false);
        drop_medal(raid, &piece);
    }
}
