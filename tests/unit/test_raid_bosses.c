/* Every boss, from its warning to its wreck. */
#include "raid_fixture.h"
#include "sprite_text.h"

enum { CONDOR, CRAWLER, WYRM, TITAN, WARDEN, MARK_2 = BOSS_PLAN_COUNT, TIME_LIMIT = 200 };

/* Add MARK_2 to a plan's number for that mark, with a time limit. */
static struct raid *facing(int boss, const char *other_objects)
{
    const char *type =
        arena_format(&test_arena, PROPERTY("type", "%s") "%s", boss_plans[boss % MARK_2].type,
                     boss >= MARK_2 ? PROPERTY("mark", "2") PROPERTY("time_limit", "200") : "");
    struct raid *raid =
        raid_with(joined(other_objects, joined(object_text("boss", 0, LEVEL_START, NULL, type),
                                               object_text("hold", 0, LEVEL_START, NULL, ""))));
    make_immortal(&raid->now.players[0]);
    IDLE_UNTIL(raid, raid->now.boss.beat > 0);
    return raid;
}

static struct enemy *part_of(struct raid *raid, int index)
{
    struct enemy *enemy = raid->now.enemies;
    while (enemy->kind != KIND_BOSS_PART || enemy->rank != index)
        EXPECT(++enemy < raid->now.enemies + raid->now.enemy_count, "part %d is gone", index);
    return enemy;
}

static void open_core(struct raid *raid, int player)
{
    const struct boss_plan *plan = raid->script.boss;
    for (int i = 0; i < plan->part_count; i++) {
        if (!plan->parts[i].is_guard)
            continue;
        enemy_hurt(raid, part_of(raid, CORE), 1, player);
        ck_assert_int_eq(part_of(raid, CORE)->health, plan->parts[CORE].health);
        ck_assert_int_eq(raid->now.boss.phase, BOSS_ARMOURED);
        shoot_down(raid, part_of(raid, i), player);
        idle(raid, 2);
    }
    ck_assert_int_eq(raid->now.boss.phase, BOSS_OPEN);
}

static void enrage(struct raid *raid, int player)
{
    enemy_hurt(raid, part_of(raid, CORE), part_of(raid, CORE)->health - 1, player);
    idle(raid, 1);
    ck_assert_int_eq(raid->now.boss.phase, BOSS_ENRAGED);
}

START_TEST(the_core_is_shut_until_its_guards_die_and_the_scroll_waits_for_its_end)
{
    struct raid *raid = facing(_i, "");
    ck_assert_int_eq(boss_health_permille(raid), 1000);
    open_core(raid, 0);
    enrage(raid, 0);
    ck_assert_int_gt(boss_health_permille(raid), 0);
    ck_assert_int_eq(raid->now.camera_y, LEVEL_START);
    shoot_down(raid, part_of(raid, CORE), 0);
    IDLE_UNTIL(raid, raid->now.boss.phase == BOSS_GONE);
    ck_assert_int_eq(raid->events->decals[0].sheet, boss_plans[_i].wreck);
    ck_assert(boss_health_permille(raid) == 0 && raid->now.boss.was_untouched);
    IDLE_UNTIL(raid, raid->now.outcome == OUTCOME_CLEARED);
}
END_TEST

/* Plays a round with only this attack in the table, and only this part to carry it out. */
static void expect_whole_attack(struct raid *raid, const struct attack *attack, int mood, int part)
{
    struct boss *boss = &raid->now.boss;
    struct tactic *tactic = ARENA_NEW(&test_arena, struct tactic, 1);
    tactic->attacks[0] = *attack;
    raid->script.tactic = tactic;
    raid->now.difficulty = DIFFICULTY_HARD;
    boss->phase = BOSS_ARMOURED + min_int(mood, MOOD_ENRAGED);
    for (int i = 0; i < raid->script.boss->part_count; i++)
        boss->parts[i] =
            (struct boss_part){ point_to_fix((struct point){ MIDDLE_X, 90 }), i == part,
                                .guard = mood == MOOD_ENRAGED_SHUT ? ARMOURED : VULNERABLE };

    int volleys = 0, warned_at = NONE;
    for (boss->beat = 0; boss->beat < BOSS_BEATS;) {
        struct raid_state *now = &raid->now;
        now->bullet_count = now->beam_count = now->enemy_count = raid->events->sound_count = 0;
        boss->parts[part].lunge_ticks = 0;
        boss_attack(raid);
        if (warned_at == NONE && was_heard(raid, SOUND_CHARGE))
            warned_at = boss->beat;
        if (now->bullet_count + now->beam_count + now->enemy_count +
                boss->parts[part].lunge_ticks ==
            0)
            continue;
        EXPECT(warned_at != NONE && boss->beat - warned_at >= WARNING_TICKS,
               "the attack at beat %d comes without warning", attack->due);
        volleys++;
    }
    EXPECT(volleys == 1 + attack->more_volleys, "the attack at beat %d fires %d volleys of %d",
           attack->due, volleys, 1 + attack->more_volleys);
}

START_TEST(every_attack_is_announced_and_fires_in_full_within_a_round)
{
    struct raid *raid = facing(_i, "");
    const struct tactic *tactic = raid->script.tactic;
    for (int mood = 0; mood < MOOD_COUNT - tactic->is_siege; mood++) {
        int attacks = 0;
        for (const struct attack *attack = tactic->attacks; attack < tactic->attacks + ATTACK_MAX;
             attack++) {
            for (int part = 0; attack->moods >> mood & 1 && part < raid->script.boss->part_count;
                 part++) {
                if (!(attack->parts >> part & 1))
                    continue;
                expect_whole_attack(raid, attack, mood, part);
                attacks++;
            }
        }
        ck_assert_int_gt(attacks, 0);
    }
}
END_TEST

static bool is_open(const struct raid *raid)
{
    return raid->now.boss.parts[CORE].guard == VULNERABLE;
}

START_TEST(the_condor_marks_its_dive_long_enough_for_the_slowest_ship_and_then_opens)
{
    struct raid *raid = facing(MARK_2 + CONDOR, "");
    struct player *player = &raid->now.players[0];
    const struct boss *boss = &raid->now.boss;
    player->kit.model = RAID_BASTION;
    player->kit.gear = 1 << RAID_ARMOUR;
    HOLD_UNTIL(raid, BUTTON_LEFT, 0, !rect_is_empty(boss->dive_lane));
    ck_assert(!is_open(raid) && rect_contains(boss->dive_lane, point_to_pixels(player->at)));
    idle(raid, SECONDS(0.4));
    player->safe_ticks = player->kit.has_shield = 0;
    for (; !rect_is_empty(boss->dive_lane); raid->now.bullet_count = 0)
        hold(raid, 1, _i ? BUTTON_RIGHT : 0, 0);
    ck_assert_int_eq(raid->now.ships_lost, !_i);
    idle(raid, SECONDS(1));
    ck_assert(is_open(raid));
}
END_TEST

START_TEST(the_crawler_comes_on_until_damage_drives_it_back)
{
    struct raid *raid = facing(MARK_2 + CRAWLER, "");
    IDLE_UNTIL(raid, is_open(raid));
    const int y = raid->now.boss.at.y;
    for (int i = 0; i < SECONDS(3); i++) {
        enemy_hurt(raid, part_of(raid, CORE), 3 * _i, 0);
        idle(raid, 1);
    }
    ck_assert(is_open(raid) == !_i && (raid->now.boss.at.y > y) == !_i);
}
END_TEST

START_TEST(the_wyrm_can_be_hurt_only_at_its_tail_and_only_above_the_ice)
{
    struct raid *raid = facing(MARK_2 + WYRM, "");
    const struct boss_part *parts = raid->now.boss.parts;
    for (int tail = raid->script.boss->part_count - 1; tail >= CORE; tail--) {
        IDLE_UNTIL(raid, parts[tail].guard == INTANGIBLE);
        IDLE_UNTIL(raid, parts[tail].guard == VULNERABLE);
        for (int i = 0; i < tail; i++)
            ck_assert_int_ne(parts[i].guard, VULNERABLE);
        shoot_down(raid, part_of(raid, tail), 0);
        idle(raid, 2);
    }
    ck_assert_int_eq(raid->now.boss.phase, BOSS_DYING);
}
END_TEST

START_TEST(the_titan_opens_only_when_its_furnaces_overheat_and_then_fires_beams)
{
    struct raid *raid = facing(MARK_2 + TITAN, "");
    for (int i = 0; i < SECONDS(20); i++, idle(raid, 1))
        ck_assert(!is_open(raid));
    for (int i = 0; !is_open(raid); i++, idle(raid, 1)) {
        ck_assert_int_lt(i, SECONDS(6));
        enemy_hurt(raid, part_of(raid, 3), 2, 0);
    }
    ck_assert_int_eq(boss_health_permille(raid), 1000);
    IDLE_UNTIL(raid, raid->now.beam_count > 0);
    IDLE_UNTIL(raid, !is_open(raid));
    ck_assert_int_eq(raid->now.beam_count, 0);
}
END_TEST

START_TEST(the_warden_opens_without_its_satellites_and_grows_new_ones_elsewhere)
{
    struct raid *raid = facing(MARK_2 + WARDEN, "");
    for (int i = 1; i < raid->script.boss->part_count; i++, idle(raid, 3)) {
        ck_assert(!is_open(raid));
        shoot_down(raid, part_of(raid, i), 0);
    }
    const struct point post = raid->now.boss.at;
    ck_assert(is_open(raid));
    IDLE_UNTIL(raid, raid->now.boss.parts[CORE].guard == ARMOURED);
    ck_assert(boss_parts_lost(raid) == 0 && !is_within(post, raid->now.boss.at, FIX(30)));
}
END_TEST

START_TEST(a_boss_that_outlasts_its_clock_leaves_and_pays_nothing)
{
    struct raid *raid = facing(MARK_2 + _i, "");
    const int start = raid->now.tick;
    ck_assert(list_says(&shown_scene(raid, PICTURE_NARROWEST)->sprites, "TIME 200"));
    IDLE_UNTIL(raid, !boss_is_fighting(&raid->now.boss));
    ck_assert_int_eq(raid->now.tick - start, SECONDS(TIME_LIMIT));
    IDLE_UNTIL(raid, raid->now.boss.phase == BOSS_GONE);
    idle(raid, SECONDS(10));
    ck_assert(raid->now.enemy_count + raid->now.beam_count == 0 && raid->now.boss.has_fled);
    ck_assert_int_eq(raid->now.players[0].kit.score, 0);
    IDLE_UNTIL(raid, raid->now.outcome == OUTCOME_CLEARED);
    ck_assert(!raid->now.boss.was_untouched);
}
END_TEST

/* Keeps the ship under the first guard that is left, and then under the core. */
static unsigned buttons_to_attack(const struct raid *raid)
{
    const struct boss_part *parts = raid->now.boss.parts;
    int target = raid->script.boss->part_count - 1;
    while (target != CORE && !(raid->script.boss->parts[target].is_guard && parts[target].health))
        target--;
    const int way = sign_of(parts[target].at.x - raid->now.players[0].at.x);
    return BUTTON_FIRE | buttons_towards((struct point){ way, 0 });
}

START_TEST(each_weapon_at_its_weakest_takes_each_boss_through_its_phases)
{
    struct raid *raid = facing(_i / WEAPON_COUNT, "");
    raid->now.players[0].kit.weapon = _i % WEAPON_COUNT;
    for (int phase = BOSS_ARMOURED; phase <= BOSS_DYING; phase++) {
        ck_assert_int_eq(raid->now.boss.phase, phase);
        shown_scene(raid, PICTURE_NARROWEST);
        HOLD_UNTIL(raid, buttons_to_attack(raid), 0, raid->now.boss.phase != phase);
    }
    ck_assert_int_eq(raid->now.players[0].kit.power, 1);
}
END_TEST

START_TEST(armour_that_blows_off_pays_the_player_who_hurt_the_core)
{
    struct raid *raid = facing(_i, "");
    join_second_player(raid);
    make_immortal(&raid->now.players[1]);
    open_core(raid, 1);
    int parts_left = 0;
    for (int i = 1; i < boss_plans[_i].part_count; i++)
        parts_left += raid->now.boss.parts[i].health > 0;
    const int score = raid->now.players[1].kit.score;
    enrage(raid, 1);
    idle(raid, SECONDS(2));
    ck_assert_int_ge(raid->now.players[1].kit.score,
                     score + parts_left * enemy_kinds[KIND_BOSS_PART].score);
    for (int i = 1; i < boss_plans[_i].part_count; i++)
        ck_assert_int_eq(raid->now.boss.parts[i].health, 0);
    ck_assert_int_eq(raid->now.players[0].kit.score, 0);
}
END_TEST

START_TEST(a_crowd_waiting_out_of_reach_cannot_keep_the_boss_away)
{
    const char *above_the_view = object_text("fuel", MIDDLE_X, LEVEL_START - 20, NULL, "");
    for (int i = 0; i < BOSS_PLAN_COUNT; i++) {
        struct raid *raid = facing(i, repeated(above_the_view, ENEMY_MAX));
        ck_assert_int_eq(boss_health_permille(raid), 1000);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid bosses");
    add_loop_test(suite, the_core_is_shut_until_its_guards_die_and_the_scroll_waits_for_its_end,
                  BOSS_PLAN_COUNT);
    add_loop_test(suite, every_attack_is_announced_and_fires_in_full_within_a_round,
                  MARK_COUNT * BOSS_PLAN_COUNT);
    add_loop_test(suite, each_weapon_at_its_weakest_takes_each_boss_through_its_phases,
                  BOSS_PLAN_COUNT * WEAPON_COUNT);
    add_loop_test(suite, armour_that_blows_off_pays_the_player_who_hurt_the_core, BOSS_PLAN_COUNT);
    add_test(suite, a_crowd_waiting_out_of_reach_cannot_keep_the_boss_away);
    add_loop_test(suite, the_condor_marks_its_dive_long_enough_for_the_slowest_ship_and_then_opens,
                  2);
    add_loop_test(suite, the_crawler_comes_on_until_damage_drives_it_back, 2);
    add_test(suite, the_wyrm_can_be_hurt_only_at_its_tail_and_only_above_the_ice);
    add_test(suite, the_titan_opens_only_when_its_furnaces_overheat_and_then_fires_beams);
    add_test(suite, the_warden_opens_without_its_satellites_and_grows_new_ones_elsewhere);
    add_loop_test(suite, a_boss_that_outlasts_its_clock_leaves_and_pays_nothing, BOSS_PLAN_COUNT);
    return suite;
}
