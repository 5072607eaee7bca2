/* The players' guns, and their shots in flight. */
#include "state.h"

enum { ROCKET_TURN = 18, PIERCE_TICKS = 5, SHOT_HALF_WIDTH = 3, MORTAR_GROUND_FACTOR = 3 };

static const struct {
    int reload_ticks;
    int sound;
} guns[WEAPON_COUNT] = { { 5, SOUND_SHOT_PULSE },
                         { 3, SOUND_SHOT_LANCE },
                         { 5, SOUND_SHOT_PULSE } };

static const int shot_speeds[] = {
    [FLIGHT_STRAIGHT] = FIX(10),
    [FLIGHT_BEAM] = FIX(9),
    [FLIGHT_HOMING] = FIX(5.5),
    [FLIGHT_LOB] = FIX(5),
};

static bool carries(const struct kit *kit, const struct barrel *barrel)
{
    const bool is_mounted = barrel->mount == ON_WEAPON ? barrel->which == kit->weapon
                            : barrel->mount == ON_MODEL
                                ? barrel->which == kit->model
                                : has_gear(kit, (enum raid_ware)barrel->which);
    return is_mounted && kit->power >= barrel->min_power && kit->power <= barrel->max_power;
}

/* A ship's own guns and its gear keep their pace, whichever weapon sets the volleys'. */
static bool is_due(const struct player *player, const struct barrel *barrel)
{
    enum { PACE_TICKS = 5 };
    const int reload =
        barrel->mount == ON_WEAPON ? PACE_TICKS : guns[player->kit.weapon].reload_ticks;
    return player->volleys * reload % (barrel->period * PACE_TICKS) < reload;
}

static void fire(struct raid *raid, int index)
{
    struct raid_state *now = &raid->now;
    struct player *player = &now->players[index];
    const struct kit *kit = &player->kit;
    int sound = guns[kit->weapon].sound;
    for (int i = 0; i < barrel_count && now->shot_count < SHOT_MAX; i++) {
        const struct barrel *barrel = &barrels[i];
        if (!carries(kit, barrel) || !is_due(player, barrel))
            continue;
        const int spread = barrel->mount == ON_WEAPON ? model_of(player)->spread_percent : 100;
        now->shots[now->shot_count++] =
            (struct shot){ .owner = index,
                           .barrel = i,
                           .heading = barrel->angle * spread / 100,
                           .at = offset_by(player->at, barrel->x, -10) };
        sound = barrel->flight == FLIGHT_HOMING ? SOUND_SHOT_ROCKET : sound;
    }
    if (kit->weapon != WEAPON_LANCE || player->volleys % 2 == 0)
        play_sound(raid, sound, player->at);
    player->reload_ticks = guns[kit->weapon].reload_ticks + model_of(player)->reload_lag_ticks;
    player->volleys++;
}

void weapons_use(struct raid *raid, int index, unsigned buttons)
{
    struct player *player = &raid->now.players[index];
    player->reload_ticks = max_int(0, player->reload_ticks - 1);
    if (buttons & BUTTON_FIRE && player->reload_ticks == 0)
        fire(raid, index);
}

/* Returns whether the shot is used up. A lance goes on through anything but armour and bosses. */
static bool strike(struct raid *raid, struct shot *shot, const struct rect *boxes)
{
    const struct barrel *barrel = &barrels[shot->barrel];
    const struct point at = point_to_pixels(shot->at);
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (!rect_contains(boxes[i], at) || enemy->health <= 0)
            continue;
        effect_add(raid, (struct effect){ .kind = EFFECT_SPARK, .at = offset_by(shot->at, 0, -4) });
        play_sound(raid, enemy->guard == ARMOURED ? SOUND_DEFLECT : SOUND_HIT, shot->at);
        const bool is_shelled = barrel->flight == FLIGHT_LOB && stands_on_ground(enemy->kind);
        enemy_hurt(raid, enemy, barrel->damage * (is_shelled ? MORTAR_GROUND_FACTOR : 1),
                   shot->owner);
        shot->pierce_ticks = PIERCE_TICKS;
        return barrel->flight != FLIGHT_BEAM || enemy->guard == ARMOURED ||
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
    if (barrel->flight == FLIGHT_HOMING)
        seek(now, shot);
    if (barrel->flight == FLIGHT_BEAM && player_is_present(owner)) /* It sweeps with its ship. */
        shot->at.x = owner->at.x;
    shot->at = point_add(shot->at, vector_along(shot->heading, shot_speeds[barrel->flight]));
    shot->age++;
    shot->pierce_ticks = max_int(0, shot->pierce_ticks - 1);
}

static bool is_spent(const struct shot *shot)
{
    const int range_ticks = barrels[shot->barrel].range_ticks;
    return !is_in_view(shot->at, 14) || (range_ticks > 0 && shot->age > range_ticks);
}

void weapons_tick(struct raid *raid)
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
        if (!is_spent(&shot) && (shot.pierce_ticks > 0 || !strike(raid, &shot, boxes)))
            now->shots[kept++] = shot;
    }
    now->shot_count = kept;
}
