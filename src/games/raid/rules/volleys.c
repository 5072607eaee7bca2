/* Carries out one row of a boss's or mid-boss's table of attacks. */
#include "state.h"

static enum projectile mirrored(enum projectile projectile, int side)
{
    if (side < 0 && (projectile == BULLET_CURL_LEFT || projectile == BULLET_CURL_RIGHT))
        return projectile == BULLET_CURL_LEFT ? BULLET_CURL_RIGHT : BULLET_CURL_LEFT;
    return projectile;
}

/* A beam outlasts a fast schedule's round, and is not doubled. */
static void fire_beams(struct raid *raid, const struct attack *attack, struct gunner gunner,
                       int heading)
{
    if (has_beam_from(&raid->now,
                      rect_around(point_to_pixels(gunner.muzzle), (struct size){ 4, 4 })))
        return;
    for (int i = 0; i < attack->count; i++) {
        const int offset = (2 * i - attack->count + 1) * attack->step / 2;
        const int side = offset != 0 ? sign_of(offset) : gunner.side;
        fire_beam(raid, (struct beam){ gunner.muzzle, heading + offset, side * attack->spin, 0,
                                       attack->interval });
    }
}

static void fire_volley(struct raid *raid, const struct attack *attack, struct gunner gunner,
                        int heading)
{
    const enum projectile projectile = mirrored(attack->projectile, gunner.side);
    if (projectile == LUNGE && gunner.lunge_ticks) {
        *gunner.lunge_ticks = LUNGE_TICKS;
        play_sound(raid, SOUND_MISSILE, gunner.muzzle);
    } else if (projectile == BEAM) {
        fire_beams(raid, attack, gunner, heading);
    } else if (projectile >= BULLET_KIND_COUNT) {
        for (int i = 0; i < attack->count; i++)
            enemy_launch(raid, projectile == LAUNCH_DART ? KIND_DART : KIND_MISSILE, gunner.muzzle,
                         heading + (2 * i - attack->count + 1) * attack->step / 2);
    } else if (attack->step == 0) {
        fire_ring(raid, projectile, gunner.muzzle, heading, attack->count);
    } else {
        fire_fan(raid, projectile, gunner.muzzle, heading, attack->count, attack->step);
    }
}

void play_attack(struct raid *raid, const struct attack *attack, struct gunner gunner,
                 int since_due)
{
    const bool is_ring = attack->step == 0;
    if (!is_at_difficulty(&raid->now, attack->min_difficulty))
        return;
    if (is_ring)
        gunner.muzzle = gunner.at;
    if (since_due == -WARNING_TICKS)
        warn_of_attack(raid, gunner.muzzle, (struct point){ 0, 0 });
    const int interval = max_int(1, attack->interval), volley = since_due / interval;
    if (since_due < 0 || since_due % interval != 0 || volley > attack->more_volleys ||
        (gunner.lunge_ticks && *gunner.lunge_ticks > 0))
        return;
    if (attack->is_aimed && volley == 0)
        *gunner.aim = aim_at_player(raid, gunner.muzzle);
    /* Rings drift from round to round, so that no spot stays safe. */
    const int heading = (attack->is_aimed ? *gunner.aim : TURN / 2 + is_ring * gunner.round * 23) +
                        gunner.side * (attack->angle + volley * attack->spin);
    fire_volley(raid, attack, gunner, heading);
}
