/* The enemies' shots. */
#include "state.h"

enum {
    RING_RADIUS = FIX(16),
    GRAZE_REACH = FIX(13), /* Past where it would hit. */
    CURL_TICKS = 56,
    CURL_TURN = 4,
    DASH_TICKS = 60, /* To its top speed, */
    DASH_GAIN = 9,   /* which is this many times more than its first. */
    SEED_PIECES = 7,
};

static const struct {
    int speed, radius;
} bullet_kinds[BULLET_KIND_COUNT] = {
    [BULLET_ROUND] = { FIX(1.7), FIX(2.5) },     [BULLET_NEEDLE] = { FIX(2.6), FIX(1.5) },
    [BULLET_ORB] = { FIX(1.35), FIX(5) },        [BULLET_RAIL] = { FIX(4.6), FIX(1.5) },
    [BULLET_EMBER] = { FIX(1.3), FIX(2.5) },     [BULLET_FENCE] = { FIX(4), FIX(3) },
    [BULLET_CURL_LEFT] = { FIX(1.9), FIX(2.5) }, [BULLET_CURL_RIGHT] = { FIX(1.9), FIX(2.5) },
    [BULLET_SEED] = { FIX(2.8), FIX(4) },        [BULLET_DASH] = { FIX(0.42), FIX(2) },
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

static int heading_in(const struct bullet *bullet, int ticks)
{
    const int way = (bullet->kind == BULLET_CURL_RIGHT) - (bullet->kind == BULLET_CURL_LEFT);
    return bullet->heading + way * CURL_TURN * clamp_int(CURL_TICKS - bullet->age, 0, ticks);
}

struct point bullet_velocity_in(const struct bullet *bullet, int ticks)
{
    const int age = bullet->age + ticks, speed = bullet->speed;
    switch (bullet->kind) {
    case BULLET_CURL_LEFT:
    case BULLET_CURL_RIGHT:
        return vector_along(heading_in(bullet, ticks), speed);
    case BULLET_SEED:
        return vector_along(bullet->heading,
                            speed * max_int(0, SEED_FUSE_TICKS - age) / SEED_FUSE_TICKS);
    case BULLET_DASH:
        return vector_along(bullet->heading,
                            speed + speed * DASH_GAIN * min_int(age, DASH_TICKS) / DASH_TICKS);
    default:
        return bullet->velocity;
    }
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
    *bullet = (struct bullet){ .kind = (int)kind,
                               .heading = wrap(heading, TURN),
                               .lifetime = kind == BULLET_SEED ? SEED_FUSE_TICKS : INT32_MAX,
                               .at = from,
                               .velocity = vector_along(heading, speed),
                               .speed = speed };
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

static void add_ring(struct raid *raid, enum projectile kind, struct point from, int heading,
                     int count, int radius)
{
    count = (count * difficulties[raid->now.difficulty].ring_percent + 50) / 100;
    for (int i = 0; i < count; i++) {
        const int angle = heading + i * TURN / count;
        add_bullet(raid, kind, point_add(from, vector_along(angle, radius)), angle);
    }
}

/* The ring starts with a radius, so that it does not hide its gun. */
void fire_ring(struct raid *raid, enum projectile kind, struct point from, int heading, int count)
{
    add_ring(raid, kind, from, heading, count, RING_RADIUS);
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

int bullets_clear(struct raid *raid, struct point centre, int radius)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->bullet_count; i++) {
        if (is_within(now->bullets[i].at, centre, radius))
            effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = now->bullets[i].at });
        else
            now->bullets[kept++] = now->bullets[i];
    }
    const int cleared = now->bullet_count - kept;
    now->bullet_count = kept;
    return cleared;
}

/* The pieces join the list that is being walked, and so move in this tick too. */
static void burst(struct raid *raid, const struct bullet *seed)
{
    add_ring(raid, BULLET_EMBER, seed->at, seed->heading, SEED_PIECES, 0);
    play_sound(raid, SOUND_SPLIT, seed->at);
}

static void move_bullets(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->bullet_count; i++) {
        struct bullet bullet = now->bullets[i];
        bullet.at = point_add(bullet.at, bullet.velocity);
        bullet.velocity = bullet_velocity_in(&bullet, 1);
        bullet.heading = heading_in(&bullet, 1);
        if (is_in_view(bullet.at, 8) && bullet.age++ < bullet.lifetime)
            now->bullets[kept++] = bullet;
        else if (bullet.kind == BULLET_SEED)
            burst(raid, &bullet);
    }
    now->bullet_count = kept;
}

static void touch_ship(struct raid *raid, int index)
{
    struct player *player = &raid->now.players[index];
    const int hit_radius = model_of(player)->hit_radius;
    for (int i = 0; i < raid->now.bullet_count; i++) {
        struct bullet *bullet = &raid->now.bullets[i];
        const int reach = hit_radius + bullet_radius(bullet);
        if (!is_within(bullet->at, player->at, reach + GRAZE_REACH))
            continue;
        if (is_within(bullet->at, player->at, reach)) {
            player_hit(raid, player, (struct culprit){ .cause = CAUSE_SHOT, .at = bullet->at });
            return;
        }
        if (!(bullet->grazed >> index & 1))
            add_graze(raid, index, bullet->at);
        bullet->grazed |= 1 << index;
    }
}

void bullets_tick(struct raid *raid)
{
    move_bullets(raid);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (player_can_be_hit(&raid->now, &raid->now.players[i]))
            touch_ship(raid, i);
    }
}
