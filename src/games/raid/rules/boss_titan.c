/* The Titan's mark 2 stamps from post to post and throws its fists. Its furnaces cannot be
 * destroyed, but shooting them overheats it, and it must open its core to vent a beam. */
#include "attack_table.h"
#include "state.h"

enum { PUNCHING, LEAPING, VENTING };

enum {
    PUNCH_TICKS = SECONDS(4),
    LEAP_TICKS = 48,
    LEAP_HEIGHT = FIX(30),
    VENT_TICKS = SECONDS(8),
    HEAT_MAX = 260,
    FIRST_FURNACE = 3,
    FURNACE_HEALTH = 400,
};

static void heat_up(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    for (int i = FIRST_FURNACE; i < raid->script.boss->part_count; i++) {
        const struct boss_part *furnace = &boss->parts[i];
        if (furnace->health < FURNACE_HEALTH) {
            boss->heat += FURNACE_HEALTH - furnace->health;
            boss_restore_part(raid, i);
        }
        /* The hotter it is, the more it smokes. */
        if (raid->now.tick % 6 == 0 && raid->now.tick / 6 % 4 < boss->heat * 4 / HEAT_MAX)
            effect_add(raid, (struct effect){ .kind = EFFECT_SMOKE,
                                              .at = furnace->at,
                                              .velocity = { 0, -FIX(1.2) } });
    }
}

static void leap(struct raid *raid)
{
    static const struct point posts[] = { { 144, 72 },  { 104, 92 }, { 184, 64 },
                                          { 144, 100 }, { 108, 66 }, { 180, 90 } };
    raid->now.boss.goal = point_to_fix(posts[++raid->now.boss.rounds % COUNT_OF(posts)]);
    boss_take_stance(raid, LEAPING);
}

static void land(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->at = boss->goal;
    raid->now.shake_ticks = SECONDS(0.4);
    play_sound(raid, SOUND_STAMP, boss->at);
    fire_ring(raid, BULLET_ORB, boss->at, boss->rounds * 37, 14);
    boss_take_stance(raid, PUNCHING);
}

static void step(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    heat_up(raid);
    if (boss->stance == LEAPING && boss->stance_ticks >= LEAP_TICKS) {
        land(raid);
    } else if (boss->stance == PUNCHING && boss->heat >= HEAT_MAX) {
        explode(raid, boss->at, BLAST_LARGE, false);
        boss_take_stance(raid, VENTING);
    } else if (boss->stance == PUNCHING && boss->stance_ticks >= PUNCH_TICKS) {
        leap(raid);
    } else if (boss->stance == VENTING && boss->stance_ticks >= VENT_TICKS) {
        boss->heat = 0;
        leap(raid);
    }
    boss->holds_fire = boss->stance == LEAPING;
}

static struct point place(const struct raid *raid, int part)
{
    const struct boss *boss = &raid->now.boss;
    const int ticks = boss->stance == LEAPING ? boss->stance_ticks : 0;
    const struct point way = point_sub(boss->goal, boss->at);
    (void)part;
    return (struct point){ boss->at.x + way.x * ticks / LEAP_TICKS,
                           boss->at.y + way.y * ticks / LEAP_TICKS -
                               vector_along(ticks * TURN / 2 / LEAP_TICKS, LEAP_HEIGHT).x };
}

static enum guard guard(const struct raid *raid, int part)
{
    const bool is_venting = raid->now.boss.stance == VENTING;
    const bool is_shut = part == CORE ? !is_venting : part >= FIRST_FURNACE && is_venting;
    return is_shut ? ARMOURED : VULNERABLE;
}

/* clang-format off */
const struct tactic titan_overheats = { step, place, guard, .core_health = 1500,
  .part_health = FURNACE_HEALTH, .weak_spots = HULL | INNER, .regrowing = INNER,
  .attacks = {
    { ANY_SHUT, OUTER, 40, LUNGE, 1, 1, .stagger = 120, AIMED },
    { ANY_SHUT, INNER, 80, BULLET_EMBER, 2, DEGREES(34), MORE(7, 7),
      .angle = DEGREES(-40), .spin = DEGREES(9) },
    { ANY_SHUT, HULL, 200, BULLET_NEEDLE, 3, DEGREES(20), MORE(3, 8), AIMED },
    { ENRAGED_SHUT, HULL, 140, BULLET_SEED, 2, DEGREES(80) },
    { ANY_OPEN, HULL, 26, BEAM, 2, DEGREES(130), SWEEPS(-54, 130) },
    { ANY_OPEN, HULL, 120, BULLET_ROUND, 3, DEGREES(16), MORE(1, 70), AIMED },
    { OPEN, INNER, 60, BULLET_EMBER, 6, 0, .stagger = 90 },
    { ENRAGED, INNER, 60, BULLET_CURL_LEFT, 8, 0, MORE(1, 60), .stagger = 90 },
    { ALWAYS, HULL, 170, BULLET_DASH, 3, DEGREES(12), MORE(2, 16), AIMED, ON_HARD } } };
/* clang-format on */
