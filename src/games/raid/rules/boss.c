/* A boss's phases and movement, from warning to wreck. Its parts are enemies that it positions. */
#include "state.h"

enum {
    ENTRY_TICKS = SECONDS(2.5),
    ENTRY_DESCENT = FIX(220),
    DEATH_TICKS = SECONDS(3),
    FLIGHT_TICKS = SECONDS(2),
    CLOCK_PIP_TICKS = SECONDS(10),
    LUNGE_REACH = FIX(190),
    DEFEAT_BONUS = 5000,
    BONUS_PER_SECOND_LEFT = 200,
    DEFEAT_GOLD = 10,
    RUSH_GOLD = 30,
};

bool boss_is_fighting(const struct boss *boss)
{
    return boss->phase >= BOSS_ARMOURED && boss->phase <= BOSS_ENRAGED;
}

bool boss_is_entering(const struct boss *boss)
{
    return boss->fight_ticks < ENTRY_TICKS;
}

static int full_health(const struct script *script, int index)
{
    const int own = index == CORE ? script->tactic->core_health : script->tactic->part_health;
    return own > 0 ? own : script->boss->parts[index].health;
}

int boss_health_permille(const struct raid *raid)
{
    const struct script *script = &raid->script;
    int health = 0, max = 0;
    for (int i = 0; script->boss && i < script->boss->part_count; i++) {
        if (script->tactic->regrowing >> i & 1)
            continue;
        health += raid->now.boss.parts[i].health;
        max += full_health(script, i);
    }
    return ceil_div(health * 1000, max_int(1, max));
}

int boss_ticks_left(const struct raid *raid)
{
    const int limit = raid->script.boss_time_limit;
    return limit > 0 ? min_int(limit, limit + ENTRY_TICKS - raid->now.boss.fight_ticks) : NONE;
}

bool boss_part_is_weak_spot(const struct raid *raid, int index)
{
    return raid->script.tactic->weak_spots >> index & 1 &&
           raid->now.boss.parts[index].guard == VULNERABLE;
}

int boss_parts_lost(const struct raid *raid)
{
    int lost = 0;
    for (int i = 1; i < raid->script.boss->part_count; i++)
        lost += raid->now.boss.parts[i].health == 0;
    return lost;
}

static void stop_beams(struct raid *raid)
{
    const struct point core = point_to_pixels(raid->now.boss.parts[CORE].at);
    beams_stop(&raid->now, rect_around(core, (struct size){ 128, 128 }));
}

void boss_take_stance(struct raid *raid, int stance)
{
    struct boss *boss = &raid->now.boss;
    boss->stance = stance;
    boss->stance_ticks = boss->beat = 0;
    stop_beams(raid);
}

/* It slows as it arrives. */
void boss_glide(struct boss *boss, struct point goal, int speed)
{
    const struct point rest = point_sub(goal, boss->at);
    boss->at.x += clamp_int(rest.x / 12, -speed, speed);
    boss->at.y += clamp_int(rest.y / 12, -speed, speed);
}

static void enter_phase(struct boss *boss, enum boss_phase phase)
{
    boss->phase = (int)phase;
    boss->phase_ticks = boss->beat = 0;
}

struct point place_rigidly(const struct raid *raid, int part)
{
    (void)part;
    return raid->now.boss.at;
}

static struct point place_part(const struct raid *raid, int index)
{
    const struct boss_plan *plan = raid->script.boss;
    const struct boss *boss = &raid->now.boss;
    const struct boss_part *part = &boss->parts[index];
    const struct point centre = point_to_fix(plan->parts[index].centre);
    struct point at = raid->script.tactic->place(raid, index);
    at.y -= boss->descent;
    if (plan->carriage == ORBITING)
        at = point_add(
            at, vector_along(raid->now.tick * 3 + index * TURN / (plan->part_count - 1), centre.y));
    else
        at = point_add(at, centre);
    const int lunge = vector_along(part->lunge_ticks * TURN / 2 / LUNGE_TICKS, LUNGE_REACH).x;
    return point_add(at, vector_along(part->aim, lunge));
}

static bool is_part(const struct enemy *enemy)
{
    return enemy->kind == KIND_BOSS_PART && enemy->health > 0;
}

void boss_restore_part(struct raid *raid, int index)
{
    struct raid_state *now = &raid->now;
    struct boss_part *part = &now->boss.parts[index];
    struct enemy *enemy = NULL;
    for (int i = 0; i < now->enemy_count; i++)
        enemy =
            is_part(&now->enemies[i]) && now->enemies[i].rank == index ? &now->enemies[i] : enemy;
    part->at = place_part(raid, index);
    if (!enemy && (enemy = enemy_add(raid, KIND_BOSS_PART, part->at))) {
        enemy->rank = index;
        enemy->guard = part->guard = ARMOURED;
    }
    if (enemy)
        enemy->health = part->health = full_health(&raid->script, index);
}

static void spawn_boss(struct raid *raid)
{
    const struct boss_plan *plan = raid->script.boss;
    struct boss *boss = &raid->now.boss;
    enter_phase(boss, BOSS_ARMOURED);
    boss->descent = ENTRY_DESCENT;
    boss->at = boss->goal = point_to_fix((struct point){ VIEW_W / 2, plan->home_y });
    boss->ships_lost_before = raid->now.ships_lost;
    for (int i = 0; i < plan->part_count; i++)
        boss_restore_part(raid, i);
}

static enum guard guard_of(const struct raid *raid, int index)
{
    const struct boss *boss = &raid->now.boss;
    const enum guard guard = raid->script.tactic->guard(raid, index);
    const bool is_passing = boss_is_entering(boss) || boss->phase == BOSS_FLEEING;
    return is_passing && guard == VULNERABLE ? ARMOURED : guard;
}

static bool sheds_parts(const struct raid *raid)
{
    const int phase = raid->now.boss.phase;
    return phase == BOSS_DYING || (phase == BOSS_ENRAGED && raid->script.tactic->is_siege);
}

static void update_parts(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    const int count = raid->script.boss->part_count;
    for (int i = 0; i < count; i++) {
        struct boss_part *part = &boss->parts[i];
        part->lunge_ticks = max_int(0, part->lunge_ticks - 1);
        part->at = place_part(raid, i);
        part->guard = (int)guard_of(raid, i);
    }
    for (int i = 0; i < count; i++)
        boss->parts[i].health = boss->parts[i].flash_ticks = 0;
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (!is_part(enemy))
            continue;
        struct boss_part *part = &boss->parts[enemy->rank];
        enemy->velocity =
            enemy->guard == INTANGIBLE ? (struct point){ 0, 0 } : point_sub(part->at, enemy->at);
        enemy->at = part->at;
        enemy->guard = part->guard;
        part->health = enemy->health;
        part->flash_ticks = enemy->flash_ticks;
        if (enemy->rank == CORE) {
            boss->attacker = enemy->attacker;
        } else if (sheds_parts(raid) && enemy->fuse_ticks == 0) {
            enemy->fuse_ticks = 8 * enemy->rank;
            enemy->attacker = boss->attacker;
        }
    }
}

static void emit_smoke(struct raid *raid)
{
    const struct boss_part *part =
        &raid->now.boss.parts[raid->now.tick / 4 % raid->script.boss->part_count];
    if (raid->now.tick % 4 == 0 && part->health == 0 && part->guard != INTANGIBLE)
        effect_add(raid, (struct effect){
                             .kind = EFFECT_SMOKE, .at = part->at, .velocity = { 0, -FIX(0.8) } });
}

static bool is_shut(const struct raid *raid)
{
    const struct boss_plan *plan = raid->script.boss;
    const struct boss_part *parts = raid->now.boss.parts;
    if (!raid->script.tactic->is_siege)
        return parts[CORE].guard != VULNERABLE;
    for (int i = 0; i < plan->part_count; i++) {
        if (plan->parts[i].is_guard && parts[i].health > 0)
            return true;
    }
    return false;
}

static enum boss_phase next_phase(const struct raid *raid)
{
    const int health = raid->now.boss.parts[CORE].health;
    if (health == 0)
        return BOSS_DYING;
    if (boss_ticks_left(raid) == 0)
        return BOSS_FLEEING;
    if (health < full_health(&raid->script, CORE) / 2)
        return BOSS_ENRAGED;
    return is_shut(raid) ? BOSS_ARMOURED : BOSS_OPEN;
}

void boss_attack(struct raid *raid)
{
    const struct boss_plan *plan = raid->script.boss;
    struct boss *boss = &raid->now.boss;
    const int mood = boss->phase - BOSS_ARMOURED +
                     (boss->phase == BOSS_ENRAGED && boss->parts[CORE].guard != VULNERABLE);
    /* Each round of the schedule mirrors the last. */
    const int round = boss->rounds + boss->beat / BOSS_BEATS;
    for (int row = 0; row < ATTACK_MAX; row++) {
        const struct attack *attack = &raid->script.tactic->attacks[row];
        for (int i = 0, due = attack->due; attack->moods >> mood & 1 && i < plan->part_count; i++) {
            struct boss_part *part = &boss->parts[i];
            if (!(attack->parts >> i & 1))
                continue;
            const struct gunner gunner = { part->at,
                                           point_add(part->at, point_to_fix(plan->parts[i].muzzle)),
                                           (i == CORE ? round : i) % 2 ? -1 : 1,
                                           round,
                                           &part->aim,
                                           &part->lunge_ticks };
            if (part->health > 0 && part->guard != INTANGIBLE)
                play_attack(raid, attack, gunner, boss->beat % BOSS_BEATS - due);
            due += attack->stagger;
        }
    }
    boss->beat++;
}

/* Returns whether the change breaks off its attack. A core that opens by design does not. */
static bool change_phase(struct raid *raid, enum boss_phase phase)
{
    struct boss *boss = &raid->now.boss;
    if (phase < BOSS_ENRAGED && !raid->script.tactic->is_siege) {
        boss->phase = (int)phase;
        return false;
    }
    enter_phase(boss, phase);
    if (phase != BOSS_FLEEING)
        explode(raid, boss->parts[CORE].at, BLAST_LARGE, false);
    if (phase >= BOSS_DYING)
        boss->dive_lane = (struct rect){ 0 };
    bullets_clear(raid, boss->parts[CORE].at, FIX(2 * VIEW_H));
    stop_beams(raid);
    return true;
}

static void fight(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->fight_ticks++;
    boss->stance_ticks += !boss_is_entering(boss);
    if (boss_is_entering(boss))
        boss->descent -= 2 * boss->descent / (ENTRY_TICKS - boss->fight_ticks + 1);
    raid->script.tactic->step(raid);
    boss->damage = 0;
    update_parts(raid);
    emit_smoke(raid);
    const int left = boss_ticks_left(raid);
    if (left > 0 && left <= CLOCK_PIP_TICKS && left % SECONDS(1) == 0)
        scene_add_sound(raid->events, SOUND_CLOCK, 0);
    const enum boss_phase phase = next_phase(raid);
    if ((int)phase != boss->phase && change_phase(raid, phase))
        return;
    for (int i = 0; i < raid->now.beats && !boss_is_entering(boss) && !boss->holds_fire; i++)
        boss_attack(raid);
}

static void leave(struct raid *raid)
{
    for (int i = 0; i < raid->now.enemy_count; i++) {
        if (is_part(&raid->now.enemies[i]))
            enemy_withdraw(raid, &raid->now.enemies[i]);
    }
    enter_phase(&raid->now.boss, BOSS_GONE);
}

static void crash(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    const struct point core = now->boss.parts[CORE].at;
    const int bonus =
        DEFEAT_BONUS + max_int(0, boss_ticks_left(raid)) / SECONDS(1) * BONUS_PER_SECOND_LEFT;
    for (int i = 0; i < raid->script.boss->part_count; i++)
        explode(raid, now->boss.parts[i].at, i <= 2 ? BLAST_LARGE : BLAST_MEDIUM, true);
    play_sound(raid, SOUND_BLAST_BOSS, core);
    add_wreck_decal(raid, core, raid->script.boss->wreck);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (now->players[i].kit.ships > 0)
            add_bonus(raid, i, bonus, core);
    }
    add_gold(now, raid->is_rush ? RUSH_GOLD : DEFEAT_GOLD);
    now->shake_ticks = SECONDS(0.8);
    now->boss.was_untouched = now->ships_lost == now->boss.ships_lost_before;
    leave(raid);
}

static void flee(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->has_fled = true;
    boss->descent += boss->phase_ticks * FIX(0.08);
    update_parts(raid);
    if (boss->phase_ticks >= FLIGHT_TICKS)
        leave(raid);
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
    } else if (boss->phase == BOSS_FLEEING) {
        flee(raid);
    }
}
