/* The three ships, power chips, and the hangar's gear. */
#include "raid_fixture.h"

static struct raid *flying(enum raid_model model, unsigned gear)
{
    struct raid *raid = raid_with("");
    raid->now.players[0].kit.model = (int)model;
    raid->now.players[0].kit.gear = gear;
    return raid;
}

static int step_of(struct raid *raid)
{
    const int from = raid->now.players[0].at.x;
    hold(raid, 1, BUTTON_RIGHT, 0);
    return raid->now.players[0].at.x - from;
}

static int damage_at(enum raid_model model, unsigned gear, enum kind kind, int x, int y)
{
    struct raid *raid = flying(model, gear);
    raid->now.players[0].kit.power = 3;
    struct enemy *target = (struct enemy *)put_target(raid, kind, x, y);
    for (const struct point at = target->at; raid->now.tick < SECONDS(5); target->at = at)
        hold(raid, 1, BUTTON_FIRE, 0);
    return STURDY - target->health;
}

START_TEST(each_player_flies_the_ship_chosen_through_a_continue_and_the_next_level)
{
    const struct raid_entry entry = { .models = { RAID_SHRIKE, RAID_BASTION } };
    struct game_setup setup = { .params = &entry,
                                .level = &load_level(own_level_path(0))->level,
                                .continues = 1 };
    struct raid *raid = raid_start(setup);
    raid->now.players[0].kit.ships = 1;
    join_second_player(raid);
    lose_ship(raid, 0);
    IDLE_UNTIL(raid, player_may_join(&raid->now, &raid->now.players[0]));
    hold(raid, 1, BUTTON_FIRE, 0);
    struct loadout loadout;
    raid_game.save_loadout(raid, &loadout);
    setup.loadout = &loadout;
    raid = raid_start(setup);
    ck_assert(count_shown(raid, SHEET_SHRIKE) == 1 && count_shown(raid, SHEET_BASTION2) == 1);
}
END_TEST

START_TEST(the_shrike_is_fast_and_small_and_the_bastion_slow_and_large)
{
    ck_assert_int_gt(step_of(flying(RAID_SHRIKE, 0)), step_of(flying(RAID_KESTREL, 0)));
    ck_assert_int_gt(step_of(flying(RAID_KESTREL, 0)), step_of(flying(RAID_BASTION, 0)));
    for (enum raid_model model = 0; model < RAID_MODEL_COUNT; model++) {
        for (int gap = 0; gap < 2; gap++) {
            struct raid *raid = flying(model, 0);
            put_bullet(raid, point_add(raid->now.players[0].at,
                                       (struct point){ FIX(4.5) + gap * FIX(1), 0 }));
            idle(raid, 1);
            ck_assert_int_eq(raid->now.freeze_ticks > 0,
                             model == RAID_BASTION || (model == RAID_KESTREL && !gap));
        }
    }
}
END_TEST

START_TEST(each_ships_guns_are_the_best_somewhere)
{
    static const struct point places[RAID_MODEL_COUNT] = { { 0, -250 }, { 0, -90 }, { 60, -190 } };
    int damage[RAID_MODEL_COUNT];
    for (enum raid_model model = 0; model < RAID_MODEL_COUNT; model++)
        damage[model] = damage_at(model, 0, KIND_DART, places[_i].x, places[_i].y);
    for (int other = 0; other < RAID_MODEL_COUNT; other++)
        EXPECT(other == _i || damage[_i] > damage[other], "%d against the %s's %d", damage[_i],
               raid_model_names[other], damage[other]);
}
END_TEST

START_TEST(each_bomb_reaches_other_places)
{
    static const struct point places[] = { { 0, -220 }, { 40, 0 }, { 100, -150 } };
    static const bool reaches[RAID_MODEL_COUNT][COUNT_OF(places)] = { { true, true, true },
                                                                      { true, true, false },
                                                                      { false, true, false } };
    for (int i = 0; i < COUNT_OF(places); i++) {
        struct raid *raid = flying((enum raid_model)_i, 0);
        const struct player *player = &raid->now.players[0];
        put_bullet(raid, offset_by(player->at, places[i].x, places[i].y));
        hold(raid, 1, BUTTON_BOMB, 0);
        ck_assert(!player_can_be_hit(&raid->now, player));
        for (; player->bomb_ticks > 0; idle(raid, 1))
            shown_scene(raid, PICTURE_NARROWEST);
        ck_assert_int_eq(raid->now.bullet_count, !reaches[_i][i]);
    }
}
END_TEST

START_TEST(chips_add_up_to_power_levels_that_each_take_more)
{
    struct raid *raid = raid_with("");
    const struct player *player = &raid->now.players[0];
    for (int chips = 1; chips <= 24; chips++) {
        pickup_add(raid, PICKUP_CHIP, player->at);
        idle(raid, 1);
        ck_assert_int_eq(player->kit.power, 1 + (chips >= 2) + (chips >= 10) + (chips >= 23));
        ck_assert_int_eq(player->kit.score > 0, chips == 24);
    }
}
END_TEST

START_TEST(a_capsule_of_the_same_weapon_gives_a_level_but_a_swap_only_a_chip)
{
    struct raid *raid = raid_with("");
    struct player *player = &raid->now.players[0];
    for (int i = 0; i < 2; i++, idle(raid, 1))
        pickup_add(raid, _i ? PICKUP_SWAP : PICKUP_WEAPON, player->at);
    ck_assert(player->kit.weapon == WEAPON_LANCE && player->kit.power == 2 - _i &&
              player->kit.chips == _i);
}
END_TEST

START_TEST(each_gun_for_the_wings_is_the_best_somewhere)
{
    static const struct {
        enum kind kind;
        struct point at;
    } targets[] = { [RAID_FLANK_GUNS] = { KIND_COURIER, { 90, -40 } },
                    [RAID_MORTAR] = { KIND_HANGAR, { 0, -80 } },
                    [RAID_GUN_DRONES] = { KIND_BOMBER, { 0, -240 } } };
    int damage[RAID_WARES_PER_MOUNT];
    for (int i = 0; i < RAID_WARES_PER_MOUNT; i++)
        damage[i] =
            damage_at(RAID_KESTREL, 1U << i, targets[_i].kind, targets[_i].at.x, targets[_i].at.y);
    for (int i = 0; i < RAID_WARES_PER_MOUNT; i++)
        ck_assert(i == _i || damage[_i] > damage[i]);
}
END_TEST

START_TEST(the_hull_takes_armour_a_guard_drone_or_a_magnet)
{
    const enum raid_ware ware = (enum raid_ware)(RAID_ARMOUR + _i);
    struct raid *raid = flying(RAID_KESTREL, 1U << ware);
    const struct player *player = &raid->now.players[0];
    ck_assert_int_eq(step_of(raid) < SHIP_SPEED, ware == RAID_ARMOUR);
    put_bullet(raid, offset_by(player->at, 26, 0));
    pickup_add(raid, PICKUP_MEDAL, offset_by(player->at, 90, -40));
    idle(raid, ARMOUR_MEND_TICKS);
    ck_assert_int_eq(player->kit.has_shield, ware == RAID_ARMOUR);
    ck_assert_int_eq(raid->now.bullet_count == 0, ware == RAID_GUARD_DRONE);
    ck_assert_int_eq(player->kit.gold, ware == RAID_MAGNET);
}
END_TEST

static struct loadout loadout_with(int gold)
{
    struct loadout loadout;
    loadout_pack(&loadout, &(struct carried){ .kits = { { .ships = 3, .bombs = 2, .gold = gold },
                                                        { .gold = gold } } });
    return loadout;
}

START_TEST(no_trade_makes_gold_or_fits_two_things_to_one_mount)
{
    struct random random = { (uint64_t)_i };
    const int gold = random_between(&random, 0, 400);
    struct loadout loadout = loadout_with(gold);
    const struct raid_customer list = raid_customer(&loadout, 0);
    for (int i = 0; i < 60; i++) {
        const enum raid_ware ware = (enum raid_ware)random_between(&random, 0, RAID_WARE_COUNT - 1);
        const struct raid_offer offer = raid_customer(&loadout, 0).offers[ware];
        ck_assert(raid_buy(&loadout, 0, ware) == offer.can_buy && !raid_buy(&loadout, 1, ware));
        const struct raid_customer customer = raid_customer(&loadout, 0);
        ck_assert_int_eq(customer.offers[ware].owned, offer.owned + offer.can_buy);
        int worth = customer.gold;
        for (int k = 0; k < RAID_WARE_COUNT; k++)
            worth += (customer.offers[k].owned - list.offers[k].owned) * list.offers[k].price;
        ck_assert(worth == gold && customer.gold >= 0);
        const struct kit kit = loadout_unpack(&loadout).kits[0];
        ck_assert(__builtin_popcount(kit.gear & 7) <= 1 && __builtin_popcount(kit.gear >> 3) <= 1);
        ck_assert(kit.bombs <= BOMB_MAX && kit.ships <= SHIP_MAX);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid ships");
    add_test(suite, each_player_flies_the_ship_chosen_through_a_continue_and_the_next_level);
    add_test(suite, the_shrike_is_fast_and_small_and_the_bastion_slow_and_large);
    add_loop_test(suite, each_ships_guns_are_the_best_somewhere, RAID_MODEL_COUNT);
    add_loop_test(suite, each_bomb_reaches_other_places, RAID_MODEL_COUNT);
    add_test(suite, chips_add_up_to_power_levels_that_each_take_more);
    add_loop_test(suite, a_capsule_of_the_same_weapon_gives_a_level_but_a_swap_only_a_chip, 2);
    add_loop_test(suite, each_gun_for_the_wings_is_the_best_somewhere, RAID_WARES_PER_MOUNT);
    add_loop_test(suite, the_hull_takes_armour_a_guard_drone_or_a_magnet, RAID_WARES_PER_MOUNT);
    add_loop_test(suite, no_trade_makes_gold_or_fits_two_things_to_one_mount, 20);
    return suite;
}
