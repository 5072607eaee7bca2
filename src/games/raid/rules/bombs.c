/* Each ship's bomb: a nova that spreads, a spear straight ahead, or a dome that it carries. */
#include "state.h"

enum {
    NOVA_GROWTH = FIX(7),
    SPEAR_GUARD_RADIUS = FIX(44),
    DOME_RADIUS = FIX(52),
    DOME_POINTS = 200, /* For each shot that it stops. */
    SHAKE_TICKS = 48,
};

static const int damage_per_tick[] = { [BOMB_NOVA] = 4, [BOMB_SPEAR] = 8, [BOMB_DOME] = 2 };

void bomb_use(struct raid *raid, int index, unsigned buttons)
{
    struct player *player = &raid->now.players[index];
    if (!(buttons & ~(unsigned)player->held & BUTTON_BOMB) || player->kit.bombs == 0 ||
        player->bomb_ticks > 0)
        return;
    player->kit.bombs--;
    player->bomb_at = player->at;
    player->bomb_ticks = model_of(player)->bomb_ticks;
    raid->now.shake_ticks = SHAKE_TICKS;
    play_sound(raid, SOUND_BOMB, player->at);
}

int nova_radius(const struct player *player)
{
    return (model_of(player)->bomb_ticks - player->bomb_ticks) * NOVA_GROWTH + FIX(24);
}

static bool reaches(const struct raid *raid, const struct player *player, const struct enemy *enemy)
{
    const struct rect box = enemy_box(raid, enemy);
    const struct point ship = point_to_pixels(player->at);
    const int half = SPEAR_HALF_WIDTH / FIX_ONE;
    switch (model_of(player)->bomb) {
    case BOMB_SPEAR:
        return rect_overlaps(box, (struct rect){ ship.x - half, 0, 2 * half, ship.y });
    case BOMB_DOME:
        return is_within(enemy->at, player->at, DOME_RADIUS + FIX(min_int(box.w, box.h)) / 2);
    default:
        return is_within(enemy->at, player->bomb_at, nova_radius(player));
    }
}

static void clear_shots(struct raid *raid, int index)
{
    const struct player *player = &raid->now.players[index];
    switch (model_of(player)->bomb) {
    case BOMB_SPEAR:
        bullets_clear(raid, player->at, SPEAR_GUARD_RADIUS);
        for (struct point at = player->at; at.y > 0; at.y -= SPEAR_HALF_WIDTH)
            bullets_clear(raid, at, SPEAR_HALF_WIDTH);
        break;
    case BOMB_DOME:
        add_score(raid, index, DOME_POINTS * bullets_clear(raid, player->at, DOME_RADIUS));
        break;
    default:
        bullets_clear(raid, player->bomb_at, nova_radius(player));
    }
}

static void burn(struct raid *raid, int index)
{
    struct player *player = &raid->now.players[index];
    const int damage = damage_per_tick[model_of(player)->bomb];
    player->bomb_ticks--;
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (enemy_can_be_hit(enemy) && reaches(raid, player, enemy))
            enemy_hurt(raid, enemy, enemy->kind == KIND_BOSS_PART ? damage / 2 : damage, index);
    }
    clear_shots(raid, index);
}

void bombs_tick(struct raid *raid)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (raid->now.players[i].bomb_ticks > 0)
            burn(raid, i);
    }
}
