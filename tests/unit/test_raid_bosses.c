/* Every boss, from its warning to its wreck. */
#include "raid_fixture.h"

static struct raid *facing(int plan, const char *other_objects)
{
    const char *type = arena_format(&test_arena, PROPERTY("type", "%s"), boss_plans[plan].type);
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
static void expect_whole_attack(int plan_index, int attack_index, int phase, int part)
{
    struct raid *raid = facing(plan_index, "");
    struct boss *boss = &raid->now.boss;
    const struct attack *attack = &boss_plans[plan_index].attacks[attack_index];
    struct boss_plan *plan = ARENA_NEW(&test_arena, struct boss_plan, 1);
    *plan = boss_plans[plan_index];
    memset(plan->attacks, 0, sizeof plan->attacks);
    plan->attacks[0] = *attack;
    raid->script.boss = plan;
    boss->phase = phase;
    for (int i = 0; i < plan->part_count; i++)
        boss->parts[i].health = i == part;

    int volleys = 0, warned_at = NONE;
    for (boss->beat = 0; boss->beat < BOSS_BEATS;) {
        raid->now.bullet_count = raid->now.enemy_count = raid->events->sound_count = 0;
        boss->parts[part].lunge_ticks = 0;
        boss_attack(raid);
        if (warned_at == NONE && was_heard(raid, SOUND_CHARGE))
            warned_at = boss->beat;
        if (raid->now.bullet_count + raid->now.enemy_count + boss->parts[part].lunge_ticks == 0)
            continue;
        EXPECT(warned_at != NONE && boss->beat - warned_at >= WARNING_TICKS,
               "the %s's attack %d comes without warning", plan->type, attack_index);
        volleys++;
    }
    EXPECT(volleys == 1 + attack->more_volleys, "the %s's attack %d fires %d volleys of %d",
           plan->type, attack_index, volleys, 1 + attack->more_volleys);
}

START_TEST(every_attack_is_announced_and_fires_in_full_within_a_round)
{
    const struct boss_plan *plan = &boss_plans[_i];
    for (int phase = BOSS_ARMOURED; phase <= BOSS_ENRAGED; phase++) {
        int attacks = 0;
        for (int i = 0; i < ATTACK_MAX; i++) {
            if (!(plan->attacks[i].phases >> (phase - BOSS_ARMOURED) & 1))
                continue;
            for (int part = 0; part < plan->part_count; part++) {
                if (!(plan->attacks[i].parts >> part & 1))
                    continue;
                const bool can_be_alive = part == CORE || phase == BOSS_ARMOURED ||
                                          (phase == BOSS_OPEN && !plan->parts[part].is_guard);
                EXPECT(can_be_alive, "the %s's attack %d is for a lost part", plan->type, i);
                expect_whole_attack(_i, i, phase, part);
                attacks++;
            }
        }
        ck_assert_int_gt(attacks, 0);
    }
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
    for (int phase = BOSS_ARMOURED; phase < BOSS_GONE; phase++) {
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
    enrage(raid, 1);
    idle(raid, SECONDS(2));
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
                  BOSS_PLAN_COUNT);
    add_loop_test(suite, each_weapon_at_its_weakest_takes_each_boss_through_its_phases,
                  BOSS_PLAN_COUNT * WEAPON_COUNT);
    add_loop_test(suite, armour_that_blows_off_pays_the_player_who_hurt_the_core, BOSS_PLAN_COUNT);
    add_test(suite, a_crowd_waiting_out_of_reach_cannot_keep_the_boss_away);
    return suite;
}
