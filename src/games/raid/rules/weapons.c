/* The players' guns and bombs. */
#include "state.h"

enum {
    SHOT_SPEED = FIX(10),
    ROCKET_SPEED = FIX(5.5),
    ROCKET_TURN = 18,
    VOLLEYS_PER_ROCKET = 4,
    PIERCE_TICKS = 5,
    SHOT_HALF_WIDTH = 3,
    NARROW = TURN * 7 / 360,
    BOMB_GROWTH = FIX(7),
    BOMB_DAMAGE_PER_TICK = 4,
};

static const struct {
    int reload_ticks;
    int sound;
} guns[WEAPON_COUNT] = { { 5, SOUND_SHOT_PULSE },
                         { 3, SOUND_SHOT_LANCE },
                         { 5, SOUND_SHOT_PULSE } };

const struct barrel barrels[] = {
    { WEAPON_PULSE, 1, 2, -4, 0, 2, SHEET_SHOT, 0 },
    { WEAPON_PULSE, 1, 2, 4, 0, 2, SHEET_SHOT, 0 },
    { WEAPON_PULSE, 3, 4, -5, 0, 3, SHEET_SHOT, 1 },
    { WEAPON_PULSE, 3, 4, 5, 0, 3, SHEET_SHOT, 1 },
    { WEAPON_PULSE, 2, 4, -10, -NARROW, 1, SHEET_SHOT_WIDE, 1 },
    { WEAPON_PULSE, 2, 4, 10, NARROW, 1, SHEET_SHOT_WIDE, 2 },
    { WEAPON_PULSE, 4, 4, -14, -2 * NARROW, 1, SHEET_SHOT_WIDE, 0 },
    { WEAPON_PULSE, 4, 4, 14, 2 * NARROW, 1, SHEET_SHOT_WIDE, 3 },
    { WEAPON_LANCE, 1, 1, 0, 0, 3, SHEET_LANCE, 0 },
    { WEAPON_LANCE, 2, 2, 0, 0, 4, SHEET_LANCE, 1 },
    { WEAPON_LANCE, 3, 3, 0, 0, 5, SHEET_LANCE, 2 },
    { WEAPON_LANCE, 4, 4, 0, 0, 7, SHEET_LANCE, 3 },
    { WEAPON_SEEKER, 1, 4, 0, 0, 3, SHEET_SHOT, 1 },
    { WEAPON_SEEKER, 1, 4, -12, -3 * NARROW, 5, SHEET_ROCKET, 0 },
    { WEAPON_SEEKER, 2, 4, 12, 3 * NARROW, 5, SHEET_ROCKET, 0 },
    { WEAPON_SEEKER, 3, 4, -16, -8 * NARROW, 5, SHEET_ROCKET, 0 },
    { WEAPON_SEEKER, 4, 4, 16, 8 * NARROW, 5, SHEET_ROCKET, 0 },
};

static void fire(struct raid *raid, int index)
{
    struct raid_state *now = &raid->now;
    struct player *player = &now->players[index];
    const struct kit *kit = &player->kit;
    const bool has_rockets =
        kit->weapon == WEAPON_SEEKER && player->volleys % VOLLEYS_PER_ROCKET == 0;
    player->reload_ticks = guns[kit->weapon].reload_ticks;
    if (kit->weapon != WEAPON_LANCE || player->volleys % 2 == 0)
        play_sound(raid, has_rockets ? SOUND_SHOT_ROCKET : guns[kit->weapon].sound, player->at);
    player->volleys++;
    for (int i = 0; i < COUNT_OF(barrels) && now->shot_count < SHOT_MAX; i++) {
        const struct barrel *barrel = &barrels[i];
        if ((int)barrel->weapon == kit->weapon && kit->power >= barrel->min_power &&
            kit->power <= barrel->max_power && (barrel->sheet != SHEET_ROCKET || has_rockets))
            now->shots[now->shot_count++] =
                (struct shot){ index, i, barrel->angle, 0, offset_by(player->at, barrel->x, -10) };
    }
}

void weapons_use(struct raid *raid, int index, unsigned buttons)
{
    struct player *player = &raid->now.players[index];
    player->reload_ticks = max_int(0, player->reload_ticks - 1);
    if (buttons & BUTTON_FIRE && player->reload_ticks == 0)
        fire(raid, index);
    if (buttons & ~(unsigned)player->held & BUTTON_BOMB && player->kit.bombs > 0 &&
        player->bomb_ticks == 0) {
        player->kit.bombs--;
        player->bomb_at = player->at;
        player->bomb_ticks = raid->now.shake_ticks = BOMB_TICKS;
        play_sound(raid, SOUND_BOMB, player->at);
    }
}

/* Returns whether the shot is used up. A lance goes on through anything but armour and bosses. */
static bool strike(struct raid *raid, struct shot *shot, const struct rect *boxes)
{
    const struct point at = point_to_pixels(shot->at);
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (!rect_contains(boxes[i], at) || enemy->health <= 0)
            continue;
        effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = offset_by(shot->at, 0, -4) });
        play_sound(raid, enemy->guard == ARMOURED ? SOUND_DEFLECT : SOUND_HIT, shot->at);
        enemy_hurt(raid, enemy, barrels[shot->barrel].damage, shot->owner);
        shot->pierce_ticks = PIERCE_TICKS;
        return barrels[shot->barrel].weapon != WEAPON_LANCE || enemy->guard == ARMOURED ||
               enemy->kind == KIND_BOSS_PART;
    }
    return false;
}

static void seek(const struct raid_state *now, struct shot *rocket)
{
    const struct enemy *nearest = NULL;
    int min = INT32_MAX;
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const struct point apart = point_to_pixels(point_sub(enemy->at, rocket->at));
        const int square = apart.x * apart.x + apart.y * apart.y;
        if (square < min && enemy->guard == VULNERABLE && enemy_can_be_hit(enemy)) {
            min = square;
            nearest = enemy;
        }
    }
    rocket->heading =
        angle_towards(rocket->heading,
                      nearest ? vector_angle(point_sub(nearest->at, rocket->at)) : 0, ROCKET_TURN);
}

static void move_shot(const struct raid_state *now, struct shot *shot)
{
    const struct barrel *barrel = &barrels[shot->barrel];
    const struct player *owner = &now->players[shot->owner];
    if (barrel->sheet == SHEET_ROCKET)
        seek(now, shot);
    if (barrel->weapon == WEAPON_LANCE &&
        player_is_present(owner)) /* The beam sweeps with its ship. */
        shot->at.x = owner->at.x;
    const int speed = barrel->sheet == SHEET_ROCKET    ? ROCKET_SPEED
                      : barrel->weapon == WEAPON_LANCE ? FIX(9)
                                                       : SHOT_SPEED;
    shot->at = point_add(shot->at, vector_along(shot->heading, speed));
    shot->pierce_ticks = max_int(0, shot->pierce_ticks - 1);
}

static void move_shots(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    struct rect boxes[ENEMY_MAX] = { 0 };
    for (int i = 0; i < now->enemy_count; i++) {
        if (enemy_can_be_hit(&now->enemies[i]))
            boxes[i] = rect_grow(enemy_box(raid, &now->enemies[i]), SHOT_HALF_WIDTH);
    }
    int kept = 0;
    for (int i = 0; i < now->shot_count; i++) {
        struct shot shot = now->shots[i];
        move_shot(now, &shot);
        if (is_in_view(shot.at, 14) && (shot.pierce_ticks > 0 || !strike(raid, &shot, boxes)))
            now->shots[kept++] = shot;
    }
    now->shot_count = kept;
}

int bomb_radius(const struct player *player)
{
    return (BOMB_TICKS - player->bomb_ticks) * BOMB_GROWTH + FIX(24);
}

static void spread_bomb(struct raid *raid, int index)
{
    struct raid_state *now = &raid->now;
    struct player *player = &now->players[index];
    player->bomb_ticks--;
    for (int i = 0; i < now->enemy_count; i++) {
        struct enemy *enemy = &now->enemies[i];
        if (enemy_can_be_hit(enemy) && is_within(enemy->at, player->bomb_at, bomb_radius(player)))
            enemy_hurt(raid, enemy,
                       enemy->kind == KIND_BOSS_PART ? BOMB_DAMAGE_PER_TICK / 2
                                                     : BOMB_DAMAGE_PER_TICK,
                       index);
    }
    bullets_clear(raid, player->bomb_at, bomb_radius(player));
}

void weapons_tick(struct raid *raid)
{
    move_shots(raid);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (raid->now.players[i].bomb_ticks > 0)
            spread_bomb(raid, i);
    }
}
