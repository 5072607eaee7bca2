/* The bosses' mark 1. It sways at the top, its core is shut until its guards are destroyed, and at
 * half health it sheds its other parts. */
#include "attack_table.h"
#include "state.h"

enum { TRAIL_STEPS = 46 };

static void step(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    boss->travel = (boss->travel + 2 + (boss->phase == BOSS_ENRAGED)) % TURN;
}

/* A figure of eight. */
static struct point place(const struct raid *raid, int part)
{
    const struct boss_plan *plan = raid->script.boss;
    const int sway = raid->now.boss.travel - (plan->carriage == TRAILING ? part * TRAIL_STEPS : 0);
    return (struct point){ FIX(VIEW_W) / 2 + vector_along(sway, plan->sway.w * FIX_ONE).x,
                           plan->home_y * FIX_ONE +
                               vector_along(2 * sway, plan->sway.h * FIX_ONE).x };
}

static enum guard guard(const struct raid *raid, int part)
{
    return part == CORE && raid->now.boss.phase == BOSS_ARMOURED ? ARMOURED : VULNERABLE;
}

#define SIEGE step, place, guard, .is_siege = true

/* clang-format off */
const struct tactic condor_siege = { SIEGE, .attacks = {
    { SHUT, OUTER, 30, BULLET_NEEDLE, 1, 1, MORE(4, 5), .stagger = 40, AIMED },
    { SHUT | OPEN, INNER, 140, BULLET_ORB, 3, DEGREES(40), AIMED },
    { SHUT, HULL, 200, BULLET_ROUND, 9, DEGREES(18), MORE(1, 20), .spin = DEGREES(9) },
    { OPEN, HULL, 30, BULLET_ROUND, 5, 0, MORE(11, 8), .spin = DEGREES(11) },
    { OPEN, HULL, 210, BULLET_NEEDLE, 1, 1, MORE(4, 5), AIMED },
    { ENRAGED, HULL, 50, BULLET_ROUND, 18, 0, MORE(2, 26), .spin = DEGREES(10) },
    { ENRAGED, HULL, 160, BULLET_NEEDLE, 3, DEGREES(26), MORE(4, 5), AIMED },
    { ENRAGED, HULL, 225, BULLET_ORB, 4, DEGREES(30), AIMED } } };

const struct tactic crawler_siege = { SIEGE, .attacks = {
    { SHUT, OUTER, 30, BULLET_ORB, 3, DEGREES(22), MORE(1, 16), .stagger = 50, AIMED },
    { SHUT | OPEN, INNER, 130, LAUNCH_MISSILE, 1, 1, MORE(1, 20), .angle = DEGREES(-50) },
    { SHUT, HULL, 180, BULLET_NEEDLE, 2, DEGREES(24), MORE(10, 6),
      .angle = DEGREES(-45), .spin = DEGREES(9) },
    { OPEN, HULL, 30, BULLET_ROUND, 11, DEGREES(15), MORE(3, 22), .spin = DEGREES(5) },
    { OPEN | ENRAGED, HULL, 200, BULLET_NEEDLE, 3, DEGREES(20), MORE(5, 5), AIMED },
    { ENRAGED, HULL, 30, BULLET_NEEDLE, 4, DEGREES(36), MORE(13, 6),
      .angle = DEGREES(30), .spin = DEGREES(-5) },
    { ENRAGED, HULL, 140, LAUNCH_MISSILE, 2, DEGREES(130), MORE(1, 18) },
    { ENRAGED, HULL, 170, BULLET_ORB, 14, 0, AIMED } } };

const struct tactic wyrm_siege = { SIEGE, .attacks = {
    { SHUT, EVERY_PART, 30, BULLET_ROUND, 3, DEGREES(20), .stagger = 20, AIMED },
    { SHUT | OPEN, HULL, 180, BULLET_EMBER, 2, DEGREES(28), MORE(11, 5),
      .angle = DEGREES(-30), .spin = DEGREES(7) },
    { OPEN, HULL, 30, BULLET_NEEDLE, 14, 0, MORE(3, 20), .spin = DEGREES(13) },
    { OPEN | ENRAGED, HULL, 130, BULLET_RAIL, 1, 1, MORE(4, 3), AIMED },
    { ENRAGED, HULL, 28, BULLET_ROUND, 6, 0, MORE(13, 6), .spin = DEGREES(14) },
    { ENRAGED, HULL, 175, BULLET_NEEDLE, 5, DEGREES(20), MORE(3, 14), AIMED,
      .spin = DEGREES(4) } } };

const struct tactic titan_siege = { SIEGE, .attacks = {
    { SHUT, OUTER, 30, LUNGE, 1, 1, .stagger = 120, AIMED },
    { SHUT | OPEN, INNER, 80, BULLET_EMBER, 2, DEGREES(34), MORE(8, 6),
      .angle = DEGREES(-40), .spin = DEGREES(9) },
    { SHUT, HULL, 200, BULLET_NEEDLE, 5, DEGREES(18), MORE(3, 8), AIMED },
    { OPEN, HULL, 26, BULLET_ORB, 16, 0, MORE(1, 28), .spin = DEGREES(11) },
    { OPEN | ENRAGED, HULL, 160, BULLET_NEEDLE, 5, DEGREES(22), MORE(5, 6), AIMED },
    { OPEN | ENRAGED, HULL, 225, LAUNCH_DART, 3, DEGREES(25), AIMED },
    { ENRAGED, HULL, 26, BULLET_ROUND, 6, 0, MORE(15, 7), .spin = DEGREES(10) },
    { ENRAGED, HULL, 26, BULLET_EMBER, 5, 0, MORE(10, 10), .spin = DEGREES(-13) } } };

const struct tactic warden_siege = { SIEGE, .attacks = {
    { SHUT, EVERY_PART, 26, BULLET_NEEDLE, 3, DEGREES(18), MORE(2, 6),
      .stagger = 36, AIMED },
    { SHUT, HULL, 175, BULLET_ROUND, 22, 0, MORE(2, 22), .spin = DEGREES(8) },
    { OPEN, HULL, 26, BULLET_ROUND, 7, 0, MORE(15, 8), .spin = DEGREES(9) },
    { OPEN, HULL, 90, BULLET_RAIL, 1, 1, MORE(4, 3), AIMED },
    { OPEN, HULL, 180, BULLET_ORB, 18, 0, MORE(1, 24), .spin = DEGREES(10) },
    { OPEN | ENRAGED, HULL, 230, LAUNCH_MISSILE, 2, DEGREES(170) },
    { ENRAGED, HULL, 26, BULLET_ROUND, 6, 0, MORE(19, 8), .spin = DEGREES(8) },
    { ENRAGED, HULL, 30, BULLET_NEEDLE, 6, 0, MORE(14, 10), .spin = DEGREES(-11) },
    { ENRAGED, HULL, 205, BULLET_RAIL, 3, DEGREES(24), MORE(4, 3), AIMED } } };
/* clang-format on */
