/* The enemies' shots. */
#include "state.h"

static const struct {
    int speed, radius;
} bullet_kinds[] = {
    [BULLET_ROUND] = { FIX(1.7), FIX(2.5) },
    [BULLET_NEEDLE] = { FIX(2.6), FIX(1.5) },
    [BULLET_ORB] = { FIX(1.35), FIX(5) },
};

int aim_at_player(const struct raid *raid, struct point from)
{
    return vector_angle(point_sub(raid->now.player.at, from));
}

int bullet_radius(const struct bullet *bullet)
{
    return bullet_kinds[bullet->kind].radius;
}

void fire_fan(struct raid *raid, enum bullet_kind kind, struct point from, int heading, int count,
              int step)
{
    struct sortie *now = &raid->now;
    if (!player_is_present(&now->player) || !is_in_view(from, 0))
        return;
    for (int i = 0; i < count && now->bullet_count < BULLET_MAX; i++) {
        const int angle = wrap(heading + (2 * i - count + 1) * step / 2, TURN);
        now->bullets[now->bullet_count++] =
            (struct bullet){ (int)kind, angle, from,
                             vector_along(angle, bullet_kinds[kind].speed) };
    }
}

void fire_ring(struct raid *raid, enum bullet_kind kind, struct point from, int heading, int count)
{
    for (int i = 0; i < count; i++)
        fire_fan(raid, kind, from, heading + i * TURN / count, 1, 0);
}

void bullets_clear(struct raid *raid, struct point centre, int radius)
{
    struct sortie *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->bullet_count; i++) {
        if (is_within(now->bullets[i].at, centre, radius))
            effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = now->bullets[i].at });
        else
            now->bullets[kept++] = now->bullets[i];
    }
    now->bullet_count = kept;
}

void bullets_tick(struct raid *raid)
{
    struct sortie *now = &raid->now;
    bool has_hit = false;
    int kept = 0;
    for (int i = 0; i < now->bullet_count; i++) {
        struct bullet bullet = now->bullets[i];
        bullet.at = point_add(bullet.at, bullet.velocity);
        has_hit |= is_within(bullet.at, now->player.at, SHIP_HIT_RADIUS + bullet_radius(&bullet));
        if (is_in_view(bullet.at, 8))
            now->bullets[kept++] = bullet;
    }
    now->bullet_count = kept;
    if (has_hit && player_can_be_hit(now))
        player_destroy(raid);
}
