/* The player's gun and bomb. */
#include "state.h"

enum {
    RELOAD_TICKS = 5,
    SHOT_SPEED = FIX(10),
    SHOT_HALF_WIDTH = 3,
    NARROW = TURN * 7 / 360,
    BOMB_DAMAGE_PER_TICK = 3,
};

const struct barrel barrels[] = {
    { 1, 2, -4, 0, 2, SHEET_SHOT, 0 },
    { 1, 2, 4, 0, 2, SHEET_SHOT, 0 },
    { 3, 4, -5, 0, 3, SHEET_SHOT, 1 },
    { 3, 4, 5, 0, 3, SHEET_SHOT, 1 },
    { 2, 4, -10, -NARROW, 1, SHEET_SHOT_WIDE, 1 },
    { 2, 4, 10, NARROW, 1, SHEET_SHOT_WIDE, 2 },
    { 4, 4, -14, -2 * NARROW, 1, SHEET_SHOT_WIDE, 0 },
    { 4, 4, 14, 2 * NARROW, 1, SHEET_SHOT_WIDE, 3 },
};

static void fire(struct sortie *now)
{
    struct player *player = &now->player;
    player->reload_ticks = RELOAD_TICKS;
    for (int i = 0; i < COUNT_OF(barrels) && now->shot_count < SHOT_MAX; i++) {
        if (player->power >= barrels[i].least_power && player->power <= barrels[i].most_power)
            now->shots[now->shot_count++] =
                (struct shot){ i, offset_by(player->at, barrels[i].x, -8) };
    }
}

static void pull_triggers(struct sortie *now, unsigned buttons)
{
    struct player *player = &now->player;
    const bool is_new_bomb_press = buttons & BUTTON_BOMB && !player->was_bombing;
    player->was_bombing = (buttons & BUTTON_BOMB) != 0;
    player->reload_ticks = max_int(0, player->reload_ticks - 1);
    if (!player_is_present(player) || is_leaving(now))
        return;
    if (buttons & BUTTON_FIRE && player->reload_ticks == 0)
        fire(now);
    if (is_new_bomb_press && player->bombs > 0 && now->bomb_ticks == 0) {
        player->bombs--;
        now->bomb_at = player->at;
        now->bomb_ticks = BOMB_TICKS;
    }
}

static bool strike(struct raid *raid, const struct shot *shot, const struct rect *boxes)
{
    const struct point at = point_to_pixels(shot->at);
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (rect_holds(boxes[i], at) && enemy->health > 0) {
            effect_add(raid,
                       (struct effect){ .kind = EFFECT_SPARK, .at = offset_by(shot->at, 0, -4) });
            enemy_hurt(raid, enemy, barrels[shot->barrel].damage);
            return true;
        }
    }
    return false;
}

static void move_shots(struct raid *raid)
{
    struct sortie *now = &raid->now;
    struct rect boxes[ENEMY_MAX] = { 0 };
    for (int i = 0; i < now->enemy_count; i++) {
        if (enemy_can_be_hit(&now->enemies[i]))
            boxes[i] = rect_grow(enemy_box(&now->enemies[i]), SHOT_HALF_WIDTH);
    }
    int kept = 0;
    for (int i = 0; i < now->shot_count; i++) {
        struct shot shot = now->shots[i];
        shot.at = point_add(shot.at, vector_along(barrels[shot.barrel].angle, SHOT_SPEED));
        if (is_in_view(shot.at, 8) && !strike(raid, &shot, boxes))
            now->shots[kept++] = shot;
    }
    now->shot_count = kept;
}

int bomb_radius(const struct sortie *now)
{
    return (BOMB_TICKS - now->bomb_ticks) * BOMB_GROWTH + FIX(24);
}

static void spread_bomb(struct raid *raid)
{
    struct sortie *now = &raid->now;
    now->bomb_ticks--;
    bullets_clear(raid, now->bomb_at, bomb_radius(now));
    for (int i = 0; i < now->enemy_count; i++) {
        struct enemy *enemy = &now->enemies[i];
        if (enemy_can_be_hit(enemy) && is_within(enemy->at, now->bomb_at, bomb_radius(now)))
            enemy_hurt(raid, enemy, BOMB_DAMAGE_PER_TICK);
    }
}

void weapons_tick(struct raid *raid, unsigned buttons)
{
    pull_triggers(&raid->now, buttons);
    move_shots(raid);
    if (raid->now.bomb_ticks > 0)
        spread_bomb(raid);
}
