/* What all enemies share: spawning, damage, death and collisions with players. */
#include "behaviours.h"

enum {
    TOP_SAFE_MARGIN = FIX(26), /* Below the top edge. Nothing dies before it has been seen. */
    DESPAWN_MARGIN = 64,
    AGE_MAX = SECONDS(90),
    RAM_DAMAGE = 20,
};

struct enemy *enemy_add(struct raid *raid, enum kind kind, struct point at)
{
    const int kept_for_boss = kind == KIND_BOSS_PART ? 0 : PART_MAX;
    if (raid->now.enemy_count >= ENEMY_MAX - kept_for_boss)
        return NULL;
    struct enemy *enemy = &raid->now.enemies[raid->now.enemy_count++];
    *enemy = (struct enemy){ .kind = (int)kind,
                             .spawn = NONE,
                             .wave = NONE,
                             .at = at,
                             .heading = TURN / 2,
                             .aim = TURN / 2,
                             .speed = enemy_kinds[kind].speed,
                             .health = enemy_kinds[kind].health,
                             .stagger = random_between(&raid->random, 0, 63) };
    return enemy;
}

void enemy_launch(struct raid *raid, enum kind kind, struct point from, int heading)
{
    struct enemy *enemy = enemy_add(raid, kind, from);
    if (enemy) {
        enemy->heading = wrap(heading, TURN);
        play_sound(raid, SOUND_MISSILE, from);
    }
}

struct rect enemy_box(const struct raid *raid, const struct enemy *enemy)
{
    const struct size box = enemy->kind == KIND_BOSS_PART
                                ? raid->script.boss->parts[enemy->rank].box
                                : enemy_kinds[enemy->kind].box;
    return rect_around(point_to_pixels(enemy->at), box);
}

struct rect enemy_ram_box(const struct raid *raid, const struct enemy *enemy)
{
    if (enemy_kinds[enemy->kind].habitat == ON_GROUND || enemy->kind == KIND_COURIER ||
        enemy->guard == INTANGIBLE || enemy->health <= 0)
        return (struct rect){ 0 };
    const struct rect box = enemy_box(raid, enemy);
    return enemy_kinds[enemy->kind].habitat == TALL ? box
                                                    : rect_grow(box, -min_int(box.w, box.h) / 6);
}

bool enemy_can_be_hit(const struct enemy *enemy)
{
    return enemy->health > 0 && enemy->guard != INTANGIBLE && is_in_view(enemy->at, 0) &&
           (enemy->at.y > TOP_SAFE_MARGIN || enemy->beat > SECONDS(0.5));
}

static void destroy(struct raid *raid, struct enemy *enemy)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    enemy->health = 0;
    add_kill(raid, enemy);
    explode(raid, enemy->at, kind->blast, stands_on_ground(enemy->kind));
    raid->now.razed += stands_on_ground(enemy->kind);
    if (kind->wreck)
        add_wreck_decal(raid, enemy->at, kind->wreck);
    if (kind->die)
        kind->die(raid, enemy);
    else if (raid->now.is_second_loop && kind->class_name && closeness(raid, enemy) == 0)
        fire_revenge_shot(raid, enemy);
    wave_remove_enemy(raid, enemy, true);
}

void enemy_hurt(struct raid *raid, struct enemy *enemy, int damage, int player)
{
    if (enemy->guard != VULNERABLE)
        return;
    if (enemy->flash_ticks == 0)
        enemy->flash_ticks = FLASH_CYCLE_TICKS;
    enemy->attacker = player;
    enemy->health -= damage;
    raid->now.boss.damage += enemy->kind == KIND_BOSS_PART ? damage : 0;
    if (enemy->health <= 0)
        destroy(raid, enemy);
}

void enemy_withdraw(struct raid *raid, struct enemy *enemy)
{
    enemy->health = 0;
    wave_remove_enemy(raid, enemy, false);
}

static bool has_left(const struct raid *raid, const struct enemy *enemy)
{
    if (enemy->kind == KIND_BOSS_PART || is_in_view(enemy->at, DESPAWN_MARGIN))
        return enemy->kind != KIND_BOSS_PART && !stands_on_ground(enemy->kind) &&
               enemy->age > AGE_MAX;
    if (scrolls_with_ground(enemy->kind))
        return enemy->at.y > FIX(VIEW_H) || enemy->age > AGE_MAX;
    const bool is_past_path =
        enemy->waypoint >= path_length(raid, enemy) || enemy->kind == KIND_SPINNER;
    return (is_past_path && (enemy->beat > 0 || enemy->age > SECONDS(10))) || enemy->age > AGE_MAX;
}

static void ram_players(struct raid *raid, struct enemy *enemy)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        struct player *player = &raid->now.players[i];
        if (player_can_be_hit(&raid->now, player) &&
            rect_contains(enemy_ram_box(raid, enemy), point_to_pixels(player->at))) {
            const struct culprit culprit = { CAUSE_CRASH, enemy->at, *enemy };
            enemy_hurt(raid, enemy, RAM_DAMAGE, i);
            player_hit(raid, player, culprit);
        }
    }
}

static void move(struct raid *raid, struct enemy *enemy)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    const struct point from = enemy->at;
    if (scrolls_with_ground(enemy->kind))
        enemy->at.y += raid->now.scroll * FIX_ONE;
    if (kind->move)
        kind->move(raid, enemy);
    if (enemy->kind != KIND_BOSS_PART && enemy->guard != INTANGIBLE)
        enemy->velocity = point_sub(enemy->at, from);
}

static void enemy_tick(struct raid *raid, struct enemy *enemy)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    enemy->age++;
    enemy->flash_ticks = max_int(0, enemy->flash_ticks - 1);
    move(raid, enemy);
    for (int i = 0; i < raid->now.beats && enemy->health > 0 && is_in_view(enemy->at, -4); i++) {
        enemy->beat++;
        if (kind->attack)
            kind->attack(raid, enemy);
    }
    if (enemy->health > 0 && enemy->fuse_ticks > 0 && --enemy->fuse_ticks == 0 &&
        is_in_view(enemy->at, 0))
        destroy(raid, enemy);
    ram_players(raid, enemy);
    if (enemy->health > 0 && has_left(raid, enemy))
        enemy_withdraw(raid, enemy);
}

void enemies_tick(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    for (int i = 0; i < now->enemy_count; i++) {
        if (now->enemies[i].health > 0)
            enemy_tick(raid, &now->enemies[i]);
    }
    int kept = 0;
    for (int i = 0; i < now->enemy_count; i++) {
        if (now->enemies[i].health > 0)
            now->enemies[kept++] = now->enemies[i];
    }
    now->enemy_count = kept;
}
