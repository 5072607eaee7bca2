/* The Warden's mark 2 warps from post to post. Its core opens when all four satellites are down,
 * and after a while it grows new ones. */
#include "attack_table.h"
#include "state.h"

enum { GUARDED, WARPING, EXPOSED };

enum {
    POST_TICKS = SECONDS(6),
    WARP_TICKS = SECONDS(1),
    EXPOSED_TICKS = SECONDS(10),
    CLEARANCE = FIX(100), /* It waits rather than bring a satellite down on a ship. */
    PATIENCE_TICKS = SECONDS(3),
};

static void show_warp(struct raid *raid, struct point centre)
{
    for (int i = 0; i < 3; i++)
        effect_add(raid, (struct effect){
                             .kind = EFFECT_WARP,
                             .at = point_add(centre, vector_along(raid->now.tick * 9 + i * TURN / 3,
                                                                  FIX(26))) });
}

static void vanish(struct raid *raid)
{
    static const struct point posts[] = { { 144, 112 }, { 92, 96 },  { 196, 120 },
                                          { 120, 84 },  { 200, 90 }, { 88, 122 } };
    struct boss *boss = &raid->now.boss;
    show_warp(raid, boss->at);
    play_sound(raid, SOUND_WARP, boss->at);
    boss_take_stance(raid, WARPING);
    boss->at = point_to_fix(posts[++boss->rounds % COUNT_OF(posts)]);
}

static void step(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    const int satellites = raid->script.boss->part_count - 1, ticks = boss->stance_ticks;
    if (boss->stance == WARPING) {
        if (ticks % 20 == 0)
            show_warp(raid, boss->at);
        if (ticks >= WARP_TICKS &&
            (ticks >= PATIENCE_TICKS || player_near(&raid->now, boss->at, CLEARANCE) == NONE)) {
            play_sound(raid, SOUND_WARP, boss->at);
            boss_take_stance(raid, GUARDED);
        }
    } else if (boss->stance == EXPOSED && ticks >= EXPOSED_TICKS) {
        vanish(raid);
        for (int i = 1; i <= satellites; i++)
            boss_restore_part(raid, i);
    } else if (boss->stance == GUARDED && boss_parts_lost(raid) == satellites) {
        play_sound(raid, SOUND_SHIELD_LOST, boss->at);
        boss_take_stance(raid, EXPOSED);
    } else if (boss->stance == GUARDED && ticks >= POST_TICKS) {
        vanish(raid);
    }
    boss->holds_fire = boss->stance == WARPING;
}

static enum guard guard(const struct raid *raid, int part)
{
    const struct boss *boss = &raid->now.boss;
    if (boss->stance == WARPING || (part != CORE && boss->parts[part].health == 0))
        return INTANGIBLE;
    return part == CORE && boss->stance != EXPOSED ? ARMOURED : VULNERABLE;
}

/* clang-format off */
const struct tactic warden_warps = { step, place_rigidly, guard, .core_health = 2500, .part_health = 100,
  .weak_spots = HULL | EVERY_PART, .regrowing = EVERY_PART,
  .attacks = {
    { ANY_SHUT, EVERY_PART, 26, BULLET_DASH, 3, DEGREES(18), .stagger = 36, AIMED },
    { SHUT, HULL, 175, BULLET_ROUND, 20, 0, MORE(2, 24), .spin = DEGREES(8) },
    { ENRAGED_SHUT, HULL, 60, BULLET_CURL_LEFT, 14, 0, MORE(2, 60), .spin = DEGREES(12) },
    { ENRAGED_SHUT, HULL, 90, BULLET_CURL_RIGHT, 14, 0, MORE(2, 60), .spin = DEGREES(12) },
    { OPEN, HULL, 26, BULLET_CURL_RIGHT, 6, 0, MORE(11, 10), .spin = DEGREES(9) },
    { OPEN, HULL, 170, BULLET_SEED, 3, DEGREES(50), AIMED },
    { OPEN, HULL, 230, BULLET_RAIL, 1, 1, MORE(4, 3), AIMED },
    { ENRAGED, HULL, 26, BEAM, 2, DEGREES(170), SWEEPS(-70, 150) },
    { ENRAGED, HULL, 40, BULLET_ROUND, 5, 0, MORE(13, 11), .spin = DEGREES(10) },
    { ENRAGED, HULL, 215, BULLET_DASH, 3, DEGREES(14), MORE(1, 12), AIMED },
    { ALWAYS, HULL, 130, BULLET_SEED, 4, DEGREES(40), AIMED, ON_HARD } } };
/* clang-format on */
