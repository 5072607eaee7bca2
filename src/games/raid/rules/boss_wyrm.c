/* The Wyrm's mark 2 surfaces at one side, snakes across the view and dives at the other. Only its
 * last segment can be hurt, so it is eaten from the tail up. */
#include "attack_table.h"
#include "state.h"

enum {
    SURFACE_TICKS = SECONDS(5.5),
    PASS_TICKS = SURFACE_TICKS + SECONDS(1),
    RIPPLE_TICKS = SECONDS(1),
    TRAIL_TICKS = 30,
    START_TICKS = PASS_TICKS + TRAIL_TICKS * PART_MAX, /* So that all of it is up at first. */
    FAIR_RANGE = FIX(72),
    SIDE = FIX(28),
};

static int time_of(const struct boss *boss, int part)
{
    return START_TICKS + boss->travel - part * TRAIL_TICKS;
}

static struct point position_at(int time)
{
    static const struct {
        int y, height, half_waves;
    } passes[] = { { 84, 44, 3 }, { 100, 56, 2 }, { 64, 120, 1 }, { 120, -60, 3 }, { 90, 50, 4 } };
    const int pass = time / PASS_TICKS, ticks = min_int(time % PASS_TICKS, SURFACE_TICKS);
    const int across = SIDE + (FIX(VIEW_W) - 2 * SIDE) * ticks / SURFACE_TICKS;
    const int row = pass % COUNT_OF(passes);
    const int wave = ticks * passes[row].half_waves * (TURN / 2) / SURFACE_TICKS;
    return (struct point){ pass % 2 ? across : FIX(VIEW_W) - across,
                           passes[row].y * FIX_ONE +
                               vector_along(wave, passes[row].height * FIX_ONE).x };
}

static struct point place(const struct raid *raid, int part)
{
    return position_at(time_of(&raid->now.boss, part));
}

static void step(struct raid *raid)
{
    struct boss *boss = &raid->now.boss;
    if (boss_is_entering(boss))
        return;
    boss->travel++;
    /* It comes close, and there is no dodging what it breathes from there. */
    boss->holds_fire = player_near(&raid->now, boss->parts[CORE].at, FAIR_RANGE) != NONE;
    const int ahead = time_of(boss, CORE) + RIPPLE_TICKS;
    if (ahead % PASS_TICKS == 0) {
        effect_add(raid, (struct effect){ .kind = EFFECT_RIPPLE, .at = position_at(ahead) });
        play_sound(raid, SOUND_CHARGE, position_at(ahead));
    }
    for (int i = 0; i < raid->script.boss->part_count; i++) {
        const int ticks = time_of(boss, i) % PASS_TICKS;
        if (boss->parts[i].health > 0 && (ticks == 0 || ticks == SURFACE_TICKS - 1))
            effect_add(raid, (struct effect){ .kind = EFFECT_WARP, .at = place(raid, i) });
    }
}

static enum guard guard(const struct raid *raid, int part)
{
    const struct boss *boss = &raid->now.boss;
    const bool is_lost = part != CORE && boss->parts[part].health == 0;
    if (is_lost || time_of(boss, part) % PASS_TICKS >= SURFACE_TICKS)
        return INTANGIBLE;
    const bool is_tail = part + 1 == raid->script.boss->part_count || !boss->parts[part + 1].health;
    return is_tail ? VULNERABLE : ARMOURED;
}

/* clang-format off */
const struct tactic wyrm_burrows = { step, place, guard, .core_health = 700, .part_health = 190,
  .weak_spots = HULL | EVERY_PART,
  .attacks = {
    { SHUT, EVERY_PART, 30, BULLET_DASH, 1, 1, MORE(1, 10), .stagger = 22, AIMED },
    { SHUT | OPEN, HULL, 180, BULLET_ROUND, 7, DEGREES(22), MORE(1, 30), .spin = DEGREES(11) },
    { ANY_SHUT, HULL, 100, BULLET_DASH, 5, DEGREES(22), AIMED },
    { ANY_OPEN, HULL, 30, BULLET_DASH, 14, 0, MORE(2, 26), .spin = DEGREES(13) },
    { ANY_OPEN, HULL, 130, BULLET_ROUND, 5, DEGREES(20), AIMED },
    { ENRAGED, HULL, 150, BULLET_DASH, 2, DEGREES(30), MORE(14, 6) },
    { ENRAGED, HULL, 200, BULLET_CURL_LEFT, 12, 0 },
    { ALWAYS, HULL, 70, BULLET_CURL_RIGHT, 14, 0, MORE(2, 70), ON_HARD } } };
/* clang-format on */
