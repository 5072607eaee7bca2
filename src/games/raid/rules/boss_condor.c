/* The Condor's mark 2 dives down the player's half of the view, and its core opens while it stalls
 * afterwards. Each part that it has lost makes the stall longer. */
#include "attack_table.h"
#include "state.h"

enum { CIRCLING, CLIMBING, DIVING, STALLING };

enum {
    CIRCLE_TICKS = SECONDS(5),
    ENRAGED_CIRCLE_TICKS = SECONDS(3),
    CLIMB_TICKS = SECONDS(1.7),
    STALL_TICKS = SECONDS(6),
    STALL_TICKS_PER_PART = SECONDS(1.5),
    ABOVE = FIX(-100),
    BELOW = FIX(VIEW_H + 110),
    DIVE_SPEED = FIX(6.5),
    LANE_X = 76,
    HALF_SPAN = 88,
};

static void mark_lane(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    const bool is_left = nearest_player(&raid->now, boss->at).x < FIX(VIEW_W) / 2;
    const int x = is_left ? LANE_X : VIEW_W - LANE_X;
    boss->goal = (struct point){ x * FIX_ONE, ABOVE };
    boss->dive_lane = (struct rect){ x - HALF_SPAN, 0, 2 * HALF_SPAN, VIEW_H };
    play_sound(raid, SOUND_WARNING, boss->goal);
    boss_take_stance(raid, CLIMBING);
}

static void step(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    const int ticks = boss->stance_ticks;
    const struct point sway = vector_along(ticks * 4, FIX(1));
    switch (boss->stance) {
    case CIRCLING:
        boss_glide(boss, (struct point){ FIX(VIEW_W) / 2 + 56 * sway.x, FIX(84) + 16 * sway.y },
                   FIX(2));
        if (ticks >= (boss->phase == BOSS_ENRAGED ? ENRAGED_CIRCLE_TICKS : CIRCLE_TICKS))
            mark_lane(raid);
        break;
    case CLIMBING:
        boss_glide(boss, boss->goal, ticks * FIX(0.1));
        if (ticks >= CLIMB_TICKS) {
            play_sound(raid, SOUND_BOOST, boss->at);
            boss_take_stance(raid, DIVING);
        }
        break;
    case DIVING:
        boss->at.y += DIVE_SPEED;
        if (boss->at.y >= BELOW) {
            boss->at = (struct point){ FIX(VIEW_W) / 2, ABOVE };
            boss->dive_lane = (struct rect){ 0 };
            boss->rounds++;
            boss_take_stance(raid, STALLING);
        }
        break;
    default:
        boss_glide(boss, (struct point){ FIX(VIEW_W) / 2 + 14 * sway.x, FIX(96) }, FIX(4));
        if (ticks >= STALL_TICKS + boss_parts_lost(raid) * STALL_TICKS_PER_PART)
            boss_take_stance(raid, CIRCLING);
    }
    boss->holds_fire = boss->stance == CLIMBING || boss->stance == DIVING || boss->at.y < FIX(50);
}

static enum guard guard(const struct raid *raid, int part)
{
    const struct boss *boss = &raid->now.boss;
    if (boss->at.y <= ABOVE)
        return INTANGIBLE;
    return part == CORE && boss->stance != STALLING ? ARMOURED : VULNERABLE;
}

/* clang-format off */
const struct tactic condor_dives = { step, place_rigidly, guard, .core_health = 1000, .part_health = 170,
  .weak_spots = HULL,
  .attacks = {
    { ANY_SHUT, OUTER, 26, BULLET_CURL_RIGHT, 1, 1, MORE(5, 7), .stagger = 50,
      .angle = DEGREES(-70), .spin = DEGREES(7) },
    { ANY_SHUT, HULL, 140, BULLET_ROUND, 7, DEGREES(20), MORE(1, 22), .spin = DEGREES(10) },
    { ALWAYS, INNER, 200, BULLET_ORB, 3, DEGREES(40), AIMED },
    { ANY_OPEN, HULL, 30, BULLET_CURL_LEFT, 10, 0, MORE(2, 30), .spin = DEGREES(14) },
    { ANY_OPEN, HULL, 150, BULLET_NEEDLE, 1, 1, MORE(4, 5), AIMED },
    { ENRAGED, HULL, 45, BULLET_CURL_RIGHT, 10, 0, MORE(2, 30), .spin = DEGREES(14) },
    { ENRAGED | ENRAGED_SHUT, HULL, 215, BULLET_NEEDLE, 3, DEGREES(26), MORE(3, 5), AIMED },
    { ALWAYS, HULL, 100, BULLET_DASH, 3, DEGREES(12), MORE(1, 20), AIMED, ON_HARD } } };
/* clang-format on */
