/* The enemies' shots. */
#include "state.h"

enum { RING_RADIUS = FIX(16) };

static const struct {
    int speed, radius;
} bullet_kinds[BULLET_KIND_COUNT] = {
    [BULLET_ROUND] = { FIX(1.7), FIX(2.5) }, [BULLET_NEEDLE] = { FIX(2.6), FIX(1.5) },
    [BULLET_ORB] = { FIX(1.35), FIX(5) },    [BULLET_RAIL] = { FIX(4.6), FIX(1.5) },
    [BULLET_EMBER] = { FIX(1.3), FIX(2.5) }, [BULLET_FENCE] = { FIX(4), FIX(3) },
};

static const struct {
    int speed_percent, fan_extra, ring_percent;
} difficulties[DIFFICULTY_COUNT] = { { 80, -2, 67 }, { 100, 0, 100 }, { 125, 2, 135 } };

int aim_at_player(const struct raid *raid, struct point from)
{
    return vector_angle(point_sub(nearest_player(&raid->now, from), from));
}

int bullet_radius(const struct bullet *bullet)
{
    return bullet_kinds[bullet->kind].radius;
}

void warn_of_attack(struct raid *raid, struct point at, struct point velocity)
{
    effect_add(raid, (struct effect){ .kind = EFFECT_CHARGE, .at = at, .velocity = velocity });
    play_sound(raid, SOUND_CHARGE, at);
}

static struct bullet *add_bullet(struct raid *raid, enum projectile kind, struct point from,
                                 int heading)
{
    struct raid_state *now = &raid->now;
    const bool has_target =
        player_is_present(&now->players[0]) || player_is_present(&now->players[1]);
    if (!has_target || !is_in_view(from, 0) || now->bullet_count == BULLET_MAX)
        return NULL;
    const int speed = bullet_kinds[kind].speed * difficulties[now->difficulty].speed_percent / 100;
    struct bullet *bullet = &now->bullets[now->bullet_count++];
    *bullet = (struct bullet){ (int)kind, wrap(heading, TURN),         0, INT32_MAX,
                               from,      vector_along(heading, speed) };
    if (kind != BULLET_FENCE)
        play_sound(raid,
                   kind == BULLET_ORB || kind == BULLET_RAIL ? SOUND_ENEMY_HEAVY_SHOT
                                                             : SOUND_ENEMY_SHOT,
                   from);
    return bullet;
}

void fire_fan(struct raid *raid, enum projectile kind, struct point from, int heading, int count,
              int step)
{
    if (count >= 3)
        count += difficulties[raid->now.difficulty].fan_extra;
    for (int i = 0; i < count; i++)
        add_bullet(raid, kind, from, heading + (2 * i - count + 1) * step / 2);
}

void fire_ring(struct raid *raid, enum projectile kind, struct point from, int heading, int count)
{
    count = (count * difficulties[raid->now.difficulty].ring_percent + 50) / 100;
    /* The ring starts with a radius, so that it does not hide its gun. */
    for (int i = 0; i < count; i++) {
        const int angle = heading + i * TURN / count;
        add_bullet(raid, kind, point_add(from, vector_along(angle, RING_RADIUS)), angle);
    }
}

/* The spark scrolls with the ground, and expires at the end of the fence. */
void fire_fence_spark(struct raid *raid, struct point from, struct point span)
{
    struct bullet *spark = add_bullet(raid, BULLET_FENCE, from, vector_angle(span));
    if (spark) {
        spark->lifetime = vector_length(span) / vector_length(spark->velocity);
        spark->velocity.y += raid->now.scroll * FIX_ONE;
    }
}

void bullets_clear(struct raid *raid, struct point centre, int radius)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->bullet_count; i++) {
        if (is_within(now->bullets[i].at, centre, radius))
            effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = now->bullets[i].at });
        else
            now->bullets[kept++] = now->bullets[i];
    }
    now->bullet_count = kept;
}

static bool any_bullet_touches(const struct raid_state *now, struct point ship)
{
    for (int i = 0; i < now->bullet_count; i++) {
        if (is_within(now->bullets[i].at, ship, SHIP_HIT_RADIUS + bullet_radius(&now->bullets[i])))
            return true;
    }
    return false;
}

void bullets_tick(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->bullet_count; i++) {
        struct bullet bullet = now->bullets[i];
        bullet.at = point_add(bullet.at, bullet.velocity);
        if (is_in_view(bullet.at, 8) && bullet.age++ < bullet.lifetime)
            now->bullets[kept++] = bullet;
    }
    now->bullet_count = kept;
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (player_can_be_hit(now, &now->players[i]) && any_bullet_touches(now, now->players[i].at))
            player_hit(raid, &now->players[i]);
    }
}
