/* What all enemies share: their life, their death, and ramming the player. */
#include "state.h"

enum {
    GONE_MARGIN = 64,
    AGE_MAX = SECONDS(90),
    RAM_DAMAGE = 20,
};

struct enemy *enemy_add(struct raid *raid, enum kind kind, struct point at)
{
    if (raid->now.enemy_count == ENEMY_MAX)
        return NULL;
    struct enemy *enemy = &raid->now.enemies[raid->now.enemy_count++];
    *enemy = (struct enemy){ .kind = (int)kind,
                             .wave = -1,
                             .at = at,
                             .heading = TURN / 2,
                             .aim = TURN / 2,
                             .speed = enemy_kinds[kind].speed,
                             .health = enemy_kinds[kind].health };
    return enemy;
}

struct rect enemy_box(const struct enemy *enemy)
{
    if (enemy->kind == KIND_BOSS_PART)
        return boss_part_box(enemy);
    return rect_around(point_to_pixels(enemy->at), enemy_kinds[enemy->kind].box);
}

struct rect enemy_ram_box(const struct enemy *enemy)
{
    if (enemy_kinds[enemy->kind].is_on_ground || enemy->kind == KIND_COURIER)
        return (struct rect){ 0 };
    const struct rect box = enemy_box(enemy);
    return rect_grow(box, -min_int(box.w, box.h) / 6);
}

bool enemy_can_be_hit(const struct enemy *enemy)
{
    return enemy->health > 0 && is_in_view(enemy->at, 0);
}

static void destroy(struct raid *raid, struct enemy *enemy)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    enemy->health = 0;
    add_kill(raid, kind->score);
    explode(raid, enemy->at, kind->blast, kind->is_on_ground);
    raid->now.razed += kind->is_on_ground;
    if (kind->wreck)
        leave_wreck(raid, enemy->at, kind->wreck);
    if (kind->die)
        kind->die(raid, enemy);
    wave_note_loss(raid, enemy, true);
}

void enemy_hurt(struct raid *raid, struct enemy *enemy, int damage)
{
    if (enemy->kind == KIND_BOSS_PART && boss_shrugs_off(&raid->now.boss, enemy))
        return;
    if (enemy->flash_ticks == 0)
        enemy->flash_ticks = FLASH_CYCLE_TICKS;
    enemy->health -= damage;
    if (enemy->health <= 0)
        destroy(raid, enemy);
}

static bool has_left(const struct raid *raid, const struct enemy *enemy)
{
    if (enemy->kind == KIND_BOSS_PART)
        return false;
    if (enemy_kinds[enemy->kind].is_on_ground)
        return enemy->at.y > FIX(VIEW_H + GONE_MARGIN);
    const bool is_past_path =
        enemy->waypoint >= raid->script.spawns[enemy->spawn].object->point_count;
    const bool is_done = (is_past_path || enemy->kind == KIND_SPINNER) &&
                         (enemy->seen_ticks > 0 || enemy->age > SECONDS(10));
    return (is_done && !is_in_view(enemy->at, GONE_MARGIN)) || enemy->age > AGE_MAX;
}

static void enemy_tick(struct raid *raid, struct enemy *enemy)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    enemy->age++;
    enemy->flash_ticks = max_int(0, enemy->flash_ticks - 1);
    if (kind->is_on_ground)
        enemy->at.y += raid->now.scroll * FIX_ONE;
    if (kind->move)
        kind->move(raid, enemy);
    if (is_in_view(enemy->at, -4)) {
        enemy->seen_ticks++;
        if (kind->attack)
            kind->attack(raid, enemy);
    }
    if (enemy->health > 0 && enemy->fuse_ticks > 0 && --enemy->fuse_ticks == 0)
        destroy(raid, enemy);
    if (enemy->health > 0 && player_can_be_hit(&raid->now) &&
        rect_holds(enemy_ram_box(enemy), point_to_pixels(raid->now.player.at))) {
        enemy_hurt(raid, enemy, RAM_DAMAGE);
        player_destroy(raid);
    }
    if (enemy->health > 0 && has_left(raid, enemy)) {
        enemy->health = 0;
        wave_note_loss(raid, enemy, false);
    }
}

void enemies_tick(struct raid *raid)
{
    struct sortie *now = &raid->now;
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
