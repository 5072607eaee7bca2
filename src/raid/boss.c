/* The Iron Condor. Its core is shut until both wings are shot off, and at half health it blows
 * its armour and what is left of its engines. */
#include "state.h"

enum {
    ENTRY_TICKS = SECONDS(2.5),
    START_Y = FIX(-80),
    HOME_Y = FIX(78),
    CHARGE_TICKS = 24,
    DEATH_TICKS = SECONDS(3),
    CORE_HEALTH = 1700,
    DEFEAT_BONUS = 20000,
    UNTOUCHED_BONUS = 30000,
    DOWN = TURN / 2,
};

static const struct part_plan {
    struct point centre, muzzle; /* From the boss's centre. */
    struct size box;
    int health, sheet;
} plans[PART_COUNT] = {
    [PART_LEFT_WING] = { { -68, -4 }, { -58, 18 }, { 42, 36 }, 520, SHEET_BOSS_WING_LEFT },
    [PART_RIGHT_WING] = { { 68, -4 }, { 58, 18 }, { 42, 36 }, 520, SHEET_BOSS_WING_RIGHT },
    [PART_LEFT_ENGINE] = { { -37, -2 }, { -37, 42 }, { 20, 72 }, 400, SHEET_BOSS_ENGINE_LEFT },
    [PART_RIGHT_ENGINE] = { { 37, -2 }, { 37, 42 }, { 20, 72 }, 400, SHEET_BOSS_ENGINE_RIGHT },
    [PART_CORE] = { { 0, 0 }, { 0, 46 }, { 46, 76 }, CORE_HEALTH, SHEET_BOSS_HULL },
};

bool boss_is_fighting(const struct boss *boss)
{
    return boss->phase >= BOSS_ARMOURED && boss->phase <= BOSS_ENRAGED;
}

static bool is_entering(const struct boss *boss)
{
    return boss->phase == BOSS_ARMOURED && boss->phase_ticks < ENTRY_TICKS;
}

struct rect boss_part_box(const struct enemy *part)
{
    return rect_around(point_to_pixels(part->at), plans[part->spawn].box);
}

bool boss_shrugs_off(const struct boss *boss, const struct enemy *part)
{
    return is_entering(boss) || (part->spawn == PART_CORE && boss->phase == BOSS_ARMOURED);
}

int boss_health_permille(const struct boss *boss)
{
    int health = 0, most = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        health += boss->health[part];
        most += plans[part].health;
    }
    return ceil_div(health * 1000, most);
}

static void enter_phase(struct boss *boss, enum boss_phase phase)
{
    boss->phase = (int)phase;
    boss->phase_ticks = 0;
}

static struct point place_on(const struct boss *boss, struct point offset)
{
    return offset_by(boss->at, offset.x, offset.y);
}

static void arrive(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    if (raid->now.enemy_count + PART_COUNT > ENEMY_MAX)
        return;
    enter_phase(boss, BOSS_ARMOURED);
    boss->at = (struct point){ FIX(VIEW_W) / 2, START_Y };
    boss->deaths_before = raid->now.deaths;
    for (int i = 0; i < PART_COUNT; i++) {
        struct enemy *part = enemy_add(raid, KIND_BOSS_PART, place_on(boss, plans[i].centre));
        part->spawn = i;
        part->health = boss->health[i] = plans[i].health;
    }
}

static void move(struct boss *boss)
{
    if (is_entering(boss)) {
        boss->at.y += 2 * (HOME_Y - boss->at.y) / (ENTRY_TICKS - boss->phase_ticks + 1);
        return;
    }
    boss->sway = (boss->sway + boss->phase - BOSS_ARMOURED + 2) % TURN; /* Faster in each phase. */
    boss->at = (struct point){ FIX(VIEW_W) / 2 + vector_along(boss->sway, FIX(50)).x,
                               HOME_Y + vector_along(2 * boss->sway, FIX(12)).x };
}

static void carry_parts(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    for (int i = 0; i < PART_COUNT; i++)
        boss->health[i] = boss->flash_ticks[i] = 0;
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *part = &raid->now.enemies[i];
        if (part->kind != KIND_BOSS_PART || part->health <= 0)
            continue;
        const struct point at = place_on(boss, plans[part->spawn].centre);
        part->velocity = point_sub(at, part->at);
        part->at = at;
        boss->health[part->spawn] = part->health;
        boss->flash_ticks[part->spawn] = part->flash_ticks;
        if (boss->phase >= BOSS_ENRAGED && part->spawn != PART_CORE && part->fuse_ticks == 0)
            part->fuse_ticks = 8 * part->spawn;
    }
}

/* Warns, then is true on the one tick in each period when a gun that still exists should fire. */
static bool is_charged(struct raid *raid, enum boss_part part, struct point muzzle, int beat,
                       int due)
{
    if (raid->now.boss.health[part] > 0 && beat == due - CHARGE_TICKS)
        effect_add(raid, (struct effect){ .kind = EFFECT_CHARGE, .at = muzzle });
    return raid->now.boss.health[part] > 0 && beat == due;
}

static void fire_needle_stream(struct raid *raid, enum boss_part part, int beat, int due, int width)
{
    struct boss *boss = &raid->now.boss;
    const struct point muzzle = place_on(boss, plans[part].muzzle);
    if (is_charged(raid, part, muzzle, beat, due))
        boss->aim = aim_at_player(raid, muzzle);
    if (boss->health[part] > 0 && beat >= due && beat < due + 25 && (beat - due) % 5 == 0)
        fire_fan(raid, BULLET_NEEDLE, muzzle, boss->aim, width, TURN / 14);
}

static void fire_engine_orbs(struct raid *raid, int beat, int due)
{
    for (enum boss_part part = PART_LEFT_ENGINE; part <= PART_RIGHT_ENGINE; part++) {
        const struct point muzzle = place_on(&raid->now.boss, plans[part].muzzle);
        if (is_charged(raid, part, muzzle, beat, due))
            fire_fan(raid, BULLET_ORB, muzzle, aim_at_player(raid, muzzle), 3, TURN / 9);
    }
}

static void attack_armoured(struct raid *raid, int beat)
{
    const struct point nose = place_on(&raid->now.boss, plans[PART_CORE].muzzle);
    fire_needle_stream(raid, PART_LEFT_WING, beat, 30, 1);
    fire_needle_stream(raid, PART_RIGHT_WING, beat, 70, 1);
    fire_engine_orbs(raid, beat, 130);
    if (is_charged(raid, PART_CORE, nose, beat, 200) || beat == 220)
        fire_fan(raid, BULLET_ROUND, nose, DOWN, beat == 220 ? 8 : 9, TURN / 20);
}

static void attack_open(struct raid *raid, int beat)
{
    const struct boss *boss = &raid->now.boss;
    const bool is_spiralling = beat > 40 && beat < 160 && beat % 8 == 0;
    if (is_charged(raid, PART_CORE, boss->at, beat, 40) || is_spiralling)
        fire_ring(raid, BULLET_ROUND, boss->at, boss->phase_ticks * 4, 5);
    fire_engine_orbs(raid, beat, 200);
    fire_needle_stream(raid, PART_CORE, beat, 224, 1);
}

static void attack_enraged(struct raid *raid, int beat)
{
    const struct boss *boss = &raid->now.boss;
    if (is_charged(raid, PART_CORE, boss->at, beat, 60) || beat == 84 || beat == 108)
        fire_ring(raid, beat == 84 ? BULLET_ORB : BULLET_ROUND, boss->at, beat * 5 + boss->sway,
                  20);
    fire_needle_stream(raid, PART_CORE, beat, 160, 3);
    fire_needle_stream(raid, PART_CORE, beat, 215, 2);
}

static struct point somewhere_on_hull(struct raid *raid)
{
    const int x = random_between(&raid->random, -48, 48);
    return offset_by(raid->now.boss.at, x, random_between(&raid->random, -40, 40));
}

static void smoulder(struct raid *raid)
{
    const struct boss *boss = &raid->now.boss;
    const int part = raid->now.tick / 4 % PART_COUNT;
    if (raid->now.tick % 4 == 0 && boss->health[part] == 0)
        effect_add(raid,
                   (struct effect){ .kind = EFFECT_SMOKE,
                                    .velocity = { 0, -FIX(0.8) },
                                    .at = offset_by(boss->at, plans[part].centre.x * 3 / 4, -12) });
}

static enum boss_phase phase_for_damage(const struct boss *boss)
{
    if (boss->health[PART_CORE] == 0)
        return BOSS_DYING;
    if (boss->health[PART_CORE] < CORE_HEALTH / 2)
        return BOSS_ENRAGED;
    return boss->health[PART_LEFT_WING] + boss->health[PART_RIGHT_WING] > 0 ? BOSS_ARMOURED
                                                                            : BOSS_OPEN;
}

static void fight(struct raid *raid)
{
    enum { BEATS = 256 };
    static void (*const attacks[])(struct raid *, int) = { attack_armoured, attack_open,
                                                           attack_enraged };
    struct boss *boss = &raid->now.boss;
    move(boss);
    carry_parts(raid);
    smoulder(raid);
    const enum boss_phase phase = phase_for_damage(boss);
    if ((int)phase != boss->phase) {
        enter_phase(boss, phase);
        explode(raid, boss->at, BLAST_LARGE, false);
        bullets_clear(raid, boss->at, FIX(2 * VIEW_H));
    } else if (!is_entering(boss)) {
        const int ticks = boss->phase_ticks - (phase == BOSS_ARMOURED ? ENTRY_TICKS : 0);
        attacks[phase - BOSS_ARMOURED](raid, ticks % BEATS);
    }
}

static void die(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->at.y += FIX(0.3);
    carry_parts(raid);
    if (boss->phase_ticks % 9 == 0)
        explode(raid, somewhere_on_hull(raid), boss->phase_ticks % 45 ? BLAST_MEDIUM : BLAST_LARGE,
                false);
    if (boss->phase_ticks < DEATH_TICKS)
        return;
    for (int i = -1; i <= 1; i++)
        explode(raid, offset_by(boss->at, 44 * i, i ? -6 : 12), BLAST_LARGE, true);
    leave_wreck(raid, boss->at, SHEET_BOSS_WRECK);
    add_bonus(raid, DEFEAT_BONUS + (raid->now.deaths == boss->deaths_before ? UNTOUCHED_BONUS : 0),
              boss->at);
    enter_phase(boss, BOSS_GONE);
}

void boss_tick(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->phase_ticks++;
    if (boss->phase == BOSS_AWAITED && raid->script.has_boss &&
        raid->now.camera_y <= raid->script.boss_y)
        enter_phase(boss, BOSS_ANNOUNCED);
    else if (boss->phase == BOSS_ANNOUNCED && boss->phase_ticks >= BOSS_WARNING_TICKS)
        arrive(raid);
    else if (boss_is_fighting(boss))
        fight(raid);
    else if (boss->phase == BOSS_DYING)
        die(raid);
}

static bool is_visible(const struct boss *boss)
{
    return boss_is_fighting(boss) || boss->phase == BOSS_DYING;
}

void boss_show_shadow(const struct sortie *now, struct sprite_list *sprites)
{
    const struct boss *boss = &now->boss;
    const int wings_lost =
        (boss->health[PART_LEFT_WING] == 0) + 2 * (boss->health[PART_RIGHT_WING] == 0);
    if (is_visible(boss))
        sprites_add(sprites, point_add(point_to_pixels(boss->at), AIR_SHADOW_OFFSET),
                    SHEET_BOSS_SHADOW, wings_lost, DRAW_SHADOW);
}

void boss_show(const struct sortie *now, struct sprite_list *sprites)
{
    const struct boss *boss = &now->boss;
    if (!is_visible(boss))
        return;
    const struct point at = point_to_pixels(boss->at);
    for (int part = 0; part < PART_COUNT; part++) {
        const bool is_whole = boss->health[part] > 0;
        if (is_whole && (part == PART_LEFT_ENGINE || part == PART_RIGHT_ENGINE))
            sprites_add(sprites, (struct point){ at.x + plans[part].centre.x, at.y - 62 },
                        SHEET_BOSS_FLAME, now->tick / 2 % 4, DRAW_SOLID);
        const int frame =
            part == PART_CORE ? min_int(boss->phase, BOSS_ENRAGED) - BOSS_ARMOURED : !is_whole;
        sprites_add(sprites, at, plans[part].sheet, frame,
                    style_for_flash(boss->flash_ticks[part]));
    }
}
