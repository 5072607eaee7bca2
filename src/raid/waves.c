/* Brings the script's enemies on, and rewards whole formations. */
#include "state.h"

enum { FORMATION_LEAST = 3, FORMATION_BONUS_EACH = 100 };

/* A path on the ground scrolls with it. One in the air stays as it was when its wave began. */
struct point path_point(const struct raid *raid, const struct enemy *enemy, int index)
{
    const struct spawn *spawn = &raid->script.spawns[enemy->spawn];
    const int top = enemy_kinds[enemy->kind].is_on_ground ? raid->now.camera_y : spawn->camera_y;
    return point_to_fix(
        point_add(spawn->object->points[index], (struct point){ enemy->sideways, -top }));
}

static struct enemy *launch(struct raid *raid, int spawn_index, int sideways)
{
    const struct spawn *spawn = &raid->script.spawns[spawn_index];
    struct enemy *enemy = enemy_add(raid, spawn->kind, (struct point){ 0, 0 });
    if (!enemy)
        return NULL;
    enemy->spawn = spawn_index;
    enemy->sideways = sideways;
    enemy->stay_ticks = spawn->stay;
    enemy->waypoint = 1;
    enemy->at = path_point(raid, enemy, 0);
    if (spawn->object->point_count > 1)
        enemy->heading = vector_angle(point_sub(path_point(raid, enemy, 1), enemy->at));
    enemy->age = random_between(&raid->random, 0, 63); /* So that neighbours do not fire as one. */
    return enemy;
}

static void start_wave(struct raid *raid, int spawn_index)
{
    for (int i = 0; i < WAVE_MAX; i++) {
        struct wave *wave = &raid->now.waves[i];
        if (wave->unlaunched == 0 && wave->flying == 0) {
            *wave = (struct wave){ .spawn = spawn_index,
                                   .unlaunched = raid->script.spawns[spawn_index].count };
            return;
        }
    }
}

/* With a spread, craft take the ranks 0, +1, -1, +2, -2 and so on, and each pair starts together.
 */
static void launch_due_craft(struct raid *raid, int wave_index)
{
    struct wave *wave = &raid->now.waves[wave_index];
    const struct spawn *spawn = &raid->script.spawns[wave->spawn];
    for (; wave->unlaunched > 0; wave->unlaunched--) {
        const int number = spawn->count - wave->unlaunched;
        const int rank = spawn->spread > 0 ? (number + 1) / 2 : number;
        if (wave->age < rank * spawn->gap)
            break;
        struct enemy *enemy =
            launch(raid, wave->spawn, (number % 2 ? rank : -rank) * spawn->spread);
        if (enemy) {
            enemy->wave = wave_index;
            wave->flying++;
        }
    }
    wave->age++;
}

void waves_tick(struct raid *raid)
{
    struct sortie *now = &raid->now;
    const struct script *script = &raid->script;
    for (; now->next_spawn < script->spawn_count &&
           script->spawns[now->next_spawn].camera_y >= now->camera_y;
         now->next_spawn++) {
        if (enemy_kinds[script->spawns[now->next_spawn].kind].is_on_ground)
            launch(raid, now->next_spawn, 0);
        else
            start_wave(raid, now->next_spawn);
    }
    for (int i = 0; i < WAVE_MAX; i++) {
        if (now->waves[i].unlaunched > 0)
            launch_due_craft(raid, i);
    }
}

void wave_note_loss(struct raid *raid, const struct enemy *enemy, bool was_shot)
{
    if (enemy->kind == KIND_BOSS_PART)
        return;
    const struct spawn *spawn = &raid->script.spawns[enemy->spawn];
    int shot_down = was_shot;
    if (enemy->wave >= 0) {
        struct wave *wave = &raid->now.waves[enemy->wave];
        wave->flying--;
        shot_down = wave->shot_down += was_shot;
    }
    if (shot_down < spawn->count)
        return;
    if (spawn->drop != PICKUP_NONE)
        pickup_add(raid, spawn->drop, enemy->at);
    if (spawn->count >= FORMATION_LEAST)
        add_bonus(raid, spawn->count * FORMATION_BONUS_EACH * chain_multiplier(&raid->now),
                  enemy->at);
}
