/* Runs a boss's attack schedule. */
#include "state.h"

static void fire_volley(struct raid *raid, const struct attack *attack, struct boss_part *part,
                        struct point muzzle, int heading)
{
    if (attack->projectile == LUNGE) {
        part->lunge_ticks = LUNGE_TICKS;
        play_sound(raid, SOUND_MISSILE, muzzle);
    } else if (attack->projectile >= BULLET_KIND_COUNT) {
        for (int i = 0; i < attack->count; i++)
            enemy_launch(raid, attack->projectile == LAUNCH_DART ? KIND_DART : KIND_MISSILE, muzzle,
                         heading + (2 * i - attack->count + 1) * attack->step / 2);
    } else if (attack->step == 0) {
        fire_ring(raid, attack->projectile, muzzle, heading, attack->count);
    } else {
        fire_fan(raid, attack->projectile, muzzle, heading, attack->count, attack->step);
    }
}

static void play_attack(struct raid *raid, const struct attack *attack, int index, int since_due)
{
    struct boss_part *part = &raid->now.boss.parts[index];
    const bool is_ring = attack->step == 0;
    const struct point muzzle =
        is_ring ? part->at
                : point_add(part->at, point_to_fix(raid->script.boss->parts[index].muzzle));
    if (since_due == -WARNING_TICKS)
        warn_of_attack(raid, muzzle, (struct point){ 0, 0 });
    const int interval = max_int(1, attack->interval), volley = since_due / interval;
    if (since_due < 0 || since_due % interval != 0 || volley > attack->more_volleys ||
        part->lunge_ticks > 0)
        return;
    if (attack->is_aimed && volley == 0)
        part->aim = aim_at_player(raid, muzzle);
    /* Each cycle of the schedule mirrors the last, and rings drift, so that no spot stays safe. */
    const int round = raid->now.boss.beat / BOSS_BEATS;
    const int side = (index == CORE ? round : index) % 2 ? -1 : 1;
    const int heading = (attack->is_aimed ? part->aim : TURN / 2 + is_ring * round * 23) +
                        side * (attack->angle + volley * attack->spin);
    fire_volley(raid, attack, part, muzzle, heading);
}

void boss_attack(struct raid *raid)
{
    const struct boss_plan *plan = raid->script.boss;
    struct boss *boss = &raid->now.boss;
    for (const struct attack *attack = plan->attacks; attack < plan->attacks + ATTACK_MAX;
         attack++) {
        if (!(attack->phases >> (boss->phase - BOSS_ARMOURED) & 1))
            continue;
        for (int i = 0, due = attack->due; i < plan->part_count; i++) {
            if (!(attack->parts >> i & 1))
                continue;
            if (boss->parts[i].health > 0)
                play_attack(raid, attack, i, boss->beat % BOSS_BEATS - due);
            due += attack->stagger;
        }
    }
    boss->beat++;
}
