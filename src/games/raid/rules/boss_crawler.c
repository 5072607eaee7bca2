/* The Crawler's mark 2 shells the player from afar, and then grinds down the view after them. Its
 * core opens as it comes, and only damage drives it back. */
#include "attack_table.h"
#include "state.h"

enum { SHELLING, CHARGING, GRINDING };

enum {
    SHELL_TICKS = SECONDS(4.5),
    BACK_Y = FIX(64),
    REPULSED_Y = FIX(96),
    GRIND_Y = FIX(136),
    FRONT_Y = FIX(176),
    GRIND_TICKS_MAX = SECONDS(9),
    GRIND_SPEED = FIX(0.14),
    PUSH_PER_DAMAGE = FIX(0.17),
    TRACK_SPEED = FIX(0.45),
    SIDE = FIX(88),
};

static void step(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    const int prey_x = clamp_int(nearest_player(&raid->now, boss->at).x, SIDE, FIX(VIEW_W) - SIDE);
    switch (boss->stance) {
    case SHELLING:
        boss_glide(boss, (struct point){ boss->goal.x, BACK_Y }, FIX(1.5));
        if (boss->stance_ticks >= SHELL_TICKS) {
            play_sound(raid, SOUND_BOOST, boss->at);
            boss_take_stance(raid, CHARGING);
        }
        break;
    case CHARGING:
        boss->at.y += min_int(boss->stance_ticks * FIX(0.04), FIX(1.5));
        raid->now.shake_ticks = max_int(raid->now.shake_ticks, 2 + boss->stance_ticks % 4);
        if (boss->at.y >= GRIND_Y)
            boss_take_stance(raid, GRINDING);
        break;
    default:
        boss->at.x += clamp_int(prey_x - boss->at.x, -TRACK_SPEED, TRACK_SPEED);
        boss->at.y = min_int(FRONT_Y, boss->at.y + GRIND_SPEED - boss->damage * PUSH_PER_DAMAGE);
        if (boss->at.y <= REPULSED_Y || boss->stance_ticks >= GRIND_TICKS_MAX) {
            boss->goal.x = ++boss->rounds % 2 ? SIDE : FIX(VIEW_W) - SIDE;
            boss_take_stance(raid, SHELLING);
        }
    }
    boss->holds_fire = boss->stance == CHARGING;
}

static enum guard guard(const struct raid *raid, int part)
{
    return part == CORE && raid->now.boss.stance != GRINDING ? ARMOURED : VULNERABLE;
}

/* clang-format off */
const struct tactic crawler_charges = { step, place_rigidly, guard, .core_health = 1450, .part_health = 240,
  .weak_spots = HULL,
  .attacks = {
    { ANY_SHUT, OUTER, 30, BULLET_SEED, 1, 1, MORE(1, 40), .stagger = 60, AIMED },
    { ANY_SHUT, HULL, 60, BULLET_SEED, 2, DEGREES(70), MORE(1, 110) },
    { ANY_SHUT, INNER, 130, LAUNCH_MISSILE, 1, 1, MORE(1, 20), .angle = DEGREES(-50) },
    { ENRAGED_SHUT, HULL, 90, BULLET_NEEDLE, 2, DEGREES(24), MORE(10, 6),
      .angle = DEGREES(-45), .spin = DEGREES(9) },
    { ANY_OPEN, HULL, 40, BULLET_EMBER, 6, DEGREES(28), MORE(2, 34), .spin = DEGREES(9) },
    { ANY_OPEN, OUTER, 160, BULLET_ROUND, 1, 1, MORE(2, 8), .stagger = 36, AIMED },
    { ANY_OPEN, HULL, 180, BULLET_SEED, 2, DEGREES(130) },
    { ENRAGED, HULL, 225, BULLET_ORB, 12, 0, AIMED },
    { ALWAYS, HULL, 120, BULLET_CURL_LEFT, 12, 0, MORE(1, 90), ON_HARD } } };
/* clang-format on */
