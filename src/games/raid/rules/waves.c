/* Spawns the script's waves, and rewards destroying a whole formation. A lone target is a wave of
 * one. */
#include "state.h"

enum { FORMATION_MIN = 3, FORMATION_BONUS_EACH = 100 };

int path_length(const struct raid *raid, const struct enemy *enemy)
{
    return enemy->spawn == NONE ? 0 : raid->script.spawns[enemy->spawn].object->point_count;
}

/* A path on the ground scrolls with it. One in the air stays as it was when its wave began. */
struct point path_point(const struct raid *raid, const struct enemy *enemy, int index)
{
    const struct spawn *spawn = &raid->script.spawns[enemy->spawn];
    const int top = scrolls_with_ground(enemy->kind) ? raid->now.camera_y : spawn->camera_y;
    return point_to_fix(
        point_add(spawn->object->points[index], (struct point){ enemy->sideways, -top }));
}

static void launch(struct raid *raid, int wave_index, int rank, int sideways)
{
    struct wave *wave = &raid->now.waves[wave_index];
    const struct spawn *spawn = &raid->script.spawns[wave->spawn];
    struct enemy *enemy = enemy_add(raid, spawn->kind, (struct point){ 0, 0 });
    if (!enemy) {
        tally_loss(raid, wave->spawn, LOSS_OF_ENEMY, 1);
        return;
    }
    wave->flying++;
    enemy->wave = wave_index;
    enemy->spawn = wave->spawn;
    enemy->rank = rank;
    enemy->sideways = sideways;
    enemy->stay_ticks = spawn->stay;
    enemy->waypoint = 1;
    enemy->at = path_point(raid, enemy, 0);
    enemy->guard =
        spawn->kind == KIND_PHANTOM || spawn->kind == KIND_SECRET ? INTANGIBLE : VULNERABLE;
    if (spawn->object->point_count > 1)
        enemy->heading = vector_angle(point_sub(path_point(raid, enemy, 1), enemy->at));
}

bool spawn_is_on(const struct raid *raid, const struct spawn *spawn)
{
    return !raid->is_rush && is_at_difficulty(&raid->now, spawn->min_difficulty);
}

static void start_wave(struct raid *raid, int spawn_index)
{
    if (!spawn_is_on(raid, &raid->script.spawns[spawn_index]))
        return;
    for (int i = 0; i < WAVE_MAX; i++) {
        struct wave *wave = &raid->now.waves[i];
        if (wave->unlaunched == 0 && wave->flying == 0) {
            *wave = (struct wave){ .spawn = spawn_index,
                                   .unlaunched = raid->script.spawns[spawn_index].count };
            return;
        }
    }
    tally_loss(raid, spawn_index, LOSS_OF_WAVE, 1);
}

/* With a spread, craft take the ranks 0, +1, -1, +2, -2..., and each pair starts together. */
static void launch_due_craft(struct raid *raid, int wave_index)
{
    struct wave *wave = &raid->now.waves[wave_index];
    const struct spawn *spawn = &raid->script.spawns[wave->spawn];
    for (; wave->unlaunched > 0; wave->unlaunched--) {
        const int number = spawn->count - wave->unlaunched;
        const int rank = spawn->spread > 0 ? (number + 1) / 2 : number;
        if (wave->age < rank * spawn->gap)
            break;
        launch(raid, wave_index, rank, (number % 2 ? rank : -rank) * spawn->spread);
    }
    wave->age++;
}

/* What stands in the view is put there. Aircraft that are overdue would all come at once. */
void waves_skip(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    for (; now->next_spawn < raid->script.spawn_count; now->next_spawn++) {
        const struct spawn *spawn = &raid->script.spawns[now->next_spawn];
        if (spawn->camera_y <= now->camera_y)
            break;
        if (stands_on_ground((int)spawn->kind) && spawn->camera_y < now->camera_y + VIEW_H / 2)
            start_wave(raid, now->next_spawn);
    }
}

void waves_tick(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    const struct script *script = &raid->script;
    while (now->next_spawn < script->spawn_count &&
           script->spawns[now->next_spawn].camera_y >= now->camera_y)
        start_wave(raid, now->next_spawn++);
    for (int i = 0; i < WAVE_MAX; i++) {
        if (now->waves[i].unlaunched > 0)
            launch_due_craft(raid, i);
    }
}

void wave_remove_enemy(struct raid *raid, const struct enemy *enemy, bool was_shot)
{
    if (enemy->wave == NONE)
        return;
    struct wave *wave = &raid->now.waves[enemy->wave];
    const struct spawn *spawn = &raid->script.spawns[wave->spawn];
    wave->flying--;
    wave->shot_down += was_shot;
    if (wave->shot_down < spawn->count)
        return;
    if (spawn->drop != PICKUP_NONE && !pickup_add(raid, spawn->drop, enemy->at))
        tally_loss(raid, wave->spawn, LOSS_OF_DROP, 1);
    if (spawn->count >= FORMATION_MIN) {
        add_bonus(raid, enemy->attacker,
                  spawn->count * FORMATION_BONUS_EACH * chain_multiplier(&raid->now), enemy->at);
        play_sound(raid, SOUND_FORMATION, enemy->at);
    }
}
