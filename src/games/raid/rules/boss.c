/* A boss's phases and movement, from warning to wreck. Its parts are enemies that it positions. */
#include "state.h"

enum {
    ENTRY_TICKS = SECONDS(2.5),
    ENTRY_DESCENT = FIX(220),
    DEATH_TICKS = SECONDS(3),
    TRAIL_STEPS = 46,
    LUNGE_REACH = FIX(190),
    DEFEAT_BONUS = 20000,
};

bool boss_is_fighting(const struct boss *boss)
{
    return boss->phase >= BOSS_ARMOURED && boss->phase <= BOSS_ENRAGED;
}

static bool is_entering(const struct boss *boss)
{
    return boss->phase == BOSS_ARMOURED && boss->phase_ticks < ENTRY_TICKS;
}

int boss_health_permille(const struct raid *raid)
{
    const struct boss_plan *plan = raid->script.boss;
    int health = 0, max = 0;
    for (int i = 0; plan && i < plan->part_count; i++) {
        health += raid->now.boss.parts[i].health;
        max += plan->parts[i].health;
    }
    return ceil_div(health * 1000, max_int(1, max));
}

static void enter_phase(struct boss *boss, enum boss_phase phase)
{
    boss->phase = (int)phase;
    boss->phase_ticks = boss->beat = 0;
}

/* A figure of eight. */
static struct point position_on_path(const struct boss_plan *plan, const struct boss *boss,
                                     int sway)
{
    return (struct point){ FIX(VIEW_W) / 2 + vector_along(sway, plan->sway.w * FIX_ONE).x,
                           plan->home_y * FIX_ONE +
                               vector_along(2 * sway, plan->sway.h * FIX_ONE).x - boss->descent };
}

static struct point place_part(const struct raid *raid, int index)
{
    const struct boss_plan *plan = raid->script.boss;
    const struct boss *boss = &raid->now.boss;
    const struct boss_part *part = &boss->parts[index];
    const struct point centre = point_to_fix(plan->parts[index].centre);
    struct point at = position_on_path(
        plan, boss, boss->sway - (plan->carriage == TRAILING ? index * TRAIL_STEPS : 0));
    if (plan->carriage == ORBITING)
        at = point_add(
            at, vector_along(raid->now.tick * 3 + index * TURN / (plan->part_count - 1), centre.y));
    else
        at = point_add(at, centre);
    const int lunge = vector_along(part->lunge_ticks * TURN / 2 / LUNGE_TICKS, LUNGE_REACH).x;
    return point_add(at, vector_along(part->aim, lunge));
}

static void spawn_boss(struct raid *raid)
{
    const struct boss_plan *plan = raid->script.boss;
    struct boss *boss = &raid->now.boss;
    enter_phase(boss, BOSS_ARMOURED);
    boss->descent = ENTRY_DESCENT;
    boss->ships_lost_before = raid->now.ships_lost;
    for (int i = 0; i < plan->part_count; i++) {
        boss->parts[i].at = place_part(raid, i);
        struct enemy *enemy = enemy_add(raid, KIND_BOSS_PART, boss->parts[i].at);
        enemy->rank = i;
        enemy->guard = ARMOURED;
        enemy->health = boss->parts[i].health = plan->parts[i].health;
    }
}

static void update_parts(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    for (int i = 0; i < raid->script.boss->part_count; i++) {
        struct boss_part *part = &boss->parts[i];
        part->lunge_ticks = max_int(0, part->lunge_ticks - 1);
        part->at = place_part(raid, i);
        part->health = part->flash_ticks = 0;
    }
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (enemy->kind != KIND_BOSS_PART || enemy->health <= 0)
            continue;
        struct boss_part *part = &boss->parts[enemy->rank];
        enemy->velocity = point_sub(part->at, enemy->at);
        enemy->at = part->at;
        enemy->guard = is_entering(boss) || (enemy->rank == CORE && boss->phase == BOSS_ARMOURED)
                           ? ARMOURED
                           : VULNERABLE;
        part->health = enemy->health;
        part->flash_ticks = enemy->flash_ticks;
        if (enemy->rank == CORE) {
            boss->attacker = enemy->attacker;
        } else if (boss->phase >= BOSS_ENRAGED && enemy->fuse_ticks == 0) {
            enemy->fuse_ticks = 8 * enemy->rank;
            enemy->attacker = boss->attacker;
        }
    }
}

static void emit_smoke(struct raid *raid)
{
    const struct boss_part *part =
        &raid->now.boss.parts[raid->now.tick / 4 % raid->script.boss->part_count];
    if (raid->now.tick % 4 == 0 && part->health == 0)
        effect_add(raid, (struct effect){
                             .kind = EFFECT_SMOKE, .at = part->at, .velocity = { 0, -FIX(0.8) } });
}

static enum boss_phase phase_for_damage(const struct boss_plan *plan, const struct boss *boss)
{
    if (boss->parts[CORE].health == 0)
        return BOSS_DYING;
    if (boss->parts[CORE].health < plan->parts[CORE].health / 2)
        return BOSS_ENRAGED;
    for (int i = 0; i < plan->part_count; i++) {
        if (plan->parts[i].is_guard && boss->parts[i].health > 0)
            return BOSS_ARMOURED;
    }
    return BOSS_OPEN;
}

static void fight(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    if (is_entering(boss))
        boss->descent -= 2 * boss->descent / (ENTRY_TICKS - boss->phase_ticks + 1);
    boss->sway = (boss->sway + 2 + (boss->phase == BOSS_ENRAGED)) % TURN;
    update_parts(raid);
    emit_smoke(raid);
    const enum boss_phase phase = phase_for_damage(raid->script.boss, boss);
    if ((int)phase != boss->phase) {
        enter_phase(boss, phase);
        explode(raid, boss->parts[CORE].at, BLAST_LARGE, false);
        bullets_clear(raid, boss->parts[CORE].at, FIX(2 * VIEW_H));
        return;
    }
    for (int i = 0; i < raid->now.beats && !is_entering(boss); i++)
        boss_attack(raid);
}

static void crash(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    const struct point core = now->boss.parts[CORE].at;
    for (int i = 0; i < raid->script.boss->part_count; i++)
        explode(raid, now->boss.parts[i].at, i <= 2 ? BLAST_LARGE : BLAST_MEDIUM, true);
    play_sound(raid, SOUND_BLAST_BOSS, core);
    add_wreck_decal(raid, core, raid->script.boss->wreck);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (now->players[i].kit.ships > 0)
            add_bonus(raid, i, DEFEAT_BONUS, core);
    }
    now->shake_ticks = SECONDS(0.8);
    now->boss.was_untouched = now->ships_lost == now->boss.ships_lost_before;
    enter_phase(&now->boss, BOSS_GONE);
}

static void die(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->descent -= FIX(0.25);
    update_parts(raid);
    if (boss->phase_ticks % 9 == 0) {
        const int part = random_between(&raid->random, 0, raid->script.boss->part_count - 1);
        const struct point scatter =
            vector_along(random_between(&raid->random, 0, TURN - 1), FIX(20));
        explode(raid, point_add(boss->parts[part].at, scatter),
                boss->phase_ticks % 45 ? BLAST_MEDIUM : BLAST_LARGE, false);
    }
    if (boss->phase_ticks >= DEATH_TICKS)
        crash(raid);
}

void boss_tick(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->phase_ticks++;
    if (boss->phase == BOSS_PENDING && raid->script.boss &&
        raid->now.camera_y <= raid->script.boss_y) {
        enter_phase(boss, BOSS_WARNING);
        scene_add_sound(raid->events, SOUND_WARNING, 0);
    } else if (boss->phase == BOSS_WARNING && boss->phase_ticks >= BOSS_WARNING_TICKS) {
        spawn_boss(raid);
    } else if (boss_is_fighting(boss)) {
        fight(raid);
    } else if (boss->phase == BOSS_DYING) {
        die(raid);
    }
}
