/* One ship: how it flies, fights and dies. */
#include "raid_fixture.h"

#include <stdlib.h>

static struct point step_with(struct controls controls)
{
    struct raid *raid = raid_with("");
    const struct point from = raid->now.players[0].at;
    raid_step(raid, (struct controls[PLAYER_MAX]){ controls });
    return point_sub(raid->now.players[0].at, from);
}

static int speed_with(unsigned buttons, struct point stick)
{
    return vector_length(step_with((struct controls){ buttons, stick }));
}

START_TEST(the_ship_starts_and_stops_at_once)
{
    struct raid *raid = raid_with("");
    const struct player *player = &raid->now.players[0];
    const int start = player->at.x;
    for (int i = 1; i <= 10; i++) {
        hold(raid, 1, BUTTON_RIGHT, 0);
        ck_assert_int_eq(player->at.x, start + i * SHIP_SPEED);
    }
    idle(raid, 5);
    ck_assert_int_eq(player->at.x, start + 10 * SHIP_SPEED);
}
END_TEST

START_TEST(every_direction_is_as_fast_and_slow_mode_is_slower)
{
    const struct point direction = { _i % 3 - 1, _i / 3 - 1 }, at_rest = { 0, 0 };
    const unsigned buttons = buttons_towards(direction);
    const struct point step = step_with((struct controls){ .buttons = buttons });
    ck_assert(sign_of(step.x) == direction.x && sign_of(step.y) == direction.y);
    if (buttons == 0)
        return;
    ck_assert_int_le(vector_length(step), SHIP_SPEED);
    ck_assert_int_ge(vector_length(step), SHIP_SPEED * 98 / 100);
    ck_assert_int_le(speed_with(buttons | BUTTON_SLOW, at_rest), SHIP_SPEED / 2);
    ck_assert_int_ge(speed_with(buttons | BUTTON_SLOW, at_rest), SHIP_SPEED / 2 * 98 / 100);
}
END_TEST

START_TEST(a_stick_steers_in_proportion_and_overrules_the_buttons)
{
    ck_assert_int_eq(speed_with(0, (struct point){ 0, -STICK_FULL }), SHIP_SPEED);
    ck_assert_int_eq(speed_with(BUTTON_SLOW, (struct point){ STICK_FULL, 0 }), SHIP_SPEED / 2);
    const struct point step =
        step_with((struct controls){ BUTTON_RIGHT, { -STICK_FULL / 2, STICK_FULL / 4 } });
    ck_assert_int_eq(step.x, -SHIP_SPEED / 2);
    ck_assert_int_eq(step.y, SHIP_SPEED / 4);
}
END_TEST

START_TEST(the_ship_reaches_each_corner_and_stays_in_view)
{
    struct raid *raid = raid_with("");
    const struct point corner = { _i % 2 * VIEW_W, _i / 2 * VIEW_H };
    hold(raid, SECONDS(10), buttons_towards((struct point){ _i % 2 * 2 - 1, _i / 2 * 2 - 1 }), 0);
    ck_assert(is_in_view(raid->now.players[0].at, -4));
    ck_assert(is_within(raid->now.players[0].at, point_to_fix(corner), FIX(40)));
}
END_TEST

START_TEST(the_hitbox_is_small_and_centred)
{
    ck_assert(2 * SHIP_HIT_RADIUS >= FIX(4) && 2 * SHIP_HIT_RADIUS <= FIX(7));
    const int reach = SHIP_HIT_RADIUS + bullet_radius(&(struct bullet){ .kind = BULLET_ROUND });
    struct raid *raid = raid_with("");
    const struct player *player = &raid->now.players[0];
    put_bullet(raid, point_add(player->at, vector_along(_i * TURN / 8, reach + FIX(0.25))));
    idle(raid, 1);
    ck_assert(player_is_present(player));
    put_bullet(raid, point_add(player->at, vector_along(_i * TURN / 8, reach - FIX(0.25))));
    idle(raid, 1 + FREEZE_TICKS);
    ck_assert(!player_is_present(player));
}
END_TEST

START_TEST(a_death_clears_shots_and_keeps_part_of_the_power)
{
    struct raid *raid = raid_with("");
    struct kit *kit = &raid->now.players[0].kit;
    const int ships = kit->ships;
    kit->power = POWER_MAX;
    put_bullet(raid, point_to_fix((struct point){ 1, 1 }));
    lose_ship(raid, 0);
    ck_assert_int_eq(kit->ships, ships - 1);
    ck_assert_int_eq(raid->now.bullet_count, 0);
    ck_assert(kit->power > 1 && kit->power < POWER_MAX);
}
END_TEST

START_TEST(a_new_ship_is_safe_for_about_three_seconds)
{
    struct raid *raid = raid_with("");
    const struct player *player = &raid->now.players[0];
    lose_ship(raid, 0);
    IDLE_UNTIL(raid, player_is_present(player) && player->arrival_ticks == 0);
    const int start = raid->now.tick;
    put_bullet(raid, player->at);
    IDLE_UNTIL(raid, !player_is_present(player));
    ck_assert_int_le(abs(raid->now.tick - start - SECONDS(3)), SECONDS(1));
    ck_assert_int_eq(player->kit.power, 1);
}
END_TEST

START_TEST(a_shield_absorbs_one_hit)
{
    struct raid *raid = raid_with("");
    struct player *player = &raid->now.players[0];
    pickup_add(raid, PICKUP_SHIELD, player->at);
    idle(raid, 1);
    for (int i = 0; i < 2; i++) { /* A second shot on the heels of the first is the same hit. */
        put_bullet(raid, player->at);
        idle(raid, 1);
    }
    ck_assert(player_is_present(player) && !player->kit.has_shield);
    IDLE_UNTIL(raid, raid->now.ships_lost == 1);
}
END_TEST

START_TEST(each_bomb_needs_a_fresh_press_and_one_in_stock)
{
    struct raid *raid = raid_with("");
    struct player *player = &raid->now.players[0];
    player->kit.bombs = 2;
    for (int left = 1; left >= 0; left--) {
        hold(raid, 3 * BOMB_TICKS, BUTTON_BOMB, 0);
        ck_assert_int_eq(player->kit.bombs, left);
        idle(raid, 1);
    }
    hold(raid, 1, BUTTON_BOMB, 0);
    ck_assert(player->kit.bombs == 0 && player->bomb_ticks == 0);
}
END_TEST

START_TEST(a_bomb_clears_shots_and_leaves_wrecks_where_targets_stood)
{
    struct raid *raid = raid_with(object_text("hangar", 100, LEVEL_START, NULL, ""));
    IDLE_UNTIL(raid, raid->now.camera_y == LEVEL_START - VIEW_H / 2);
    put_bullet(raid, raid->now.players[0].at);
    put_bullet(raid, point_to_fix((struct point){ 40, 60 }));
    HOLD_UNTIL(raid, BUTTON_BOMB, 0, raid->events->decal_count == 1);
    const struct decal decal = raid->events->decals[0];
    ck_assert(decal.centre.x == 100 && decal.centre.y == LEVEL_START);
    ck_assert_int_eq(decal.sheet, SHEET_HANGAR_WRECK);
    idle(raid, BOMB_TICKS);
    ck_assert(raid->now.bullet_count == 0 && raid->now.ships_lost == 0);
}
END_TEST

static struct raid *armed_with(int weapon, int power)
{
    struct raid *raid = raid_with("");
    raid->now.players[0].kit.weapon = weapon;
    raid->now.players[0].kit.power = power;
    return raid;
}

START_TEST(each_power_level_does_more_damage)
{
    int weaker = 0;
    for (int power = 1; power <= POWER_MAX; power++) {
        struct raid *raid = armed_with(_i, power);
        const struct enemy *target = put_target(raid, KIND_BOMBER, 0, -100);
        hold(raid, SECONDS(4), BUTTON_FIRE, 0);
        const int damage = STURDY - target->health;
        ck_assert_msg(damage > weaker, "power %d does %d, after %d", power, damage, weaker);
        weaker = damage;
    }
}
END_TEST

START_TEST(only_the_lance_pierces)
{
    struct raid *raid = armed_with(_i, 1);
    const struct enemy *front = put_target(raid, KIND_BOMBER, 0, -70),
                       *back = put_target(raid, KIND_BOMBER, 0, -220);
    hold(raid, SECONDS(2), BUTTON_FIRE, 0);
    ck_assert_int_lt(front->health, STURDY);
    ck_assert_int_eq(back->health < STURDY, _i == WEAPON_LANCE);
}
END_TEST

START_TEST(only_rockets_find_a_target_off_to_the_side)
{
    struct raid *raid = armed_with(_i, 1);
    const struct enemy *target = put_target(raid, KIND_COURIER, 110, -200);
    hold(raid, SECONDS(3), BUTTON_FIRE, 0);
    ck_assert_int_eq(target->health < STURDY, _i == WEAPON_SEEKER);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid player");
    add_test(suite, the_ship_starts_and_stops_at_once);
    add_loop_test(suite, every_direction_is_as_fast_and_slow_mode_is_slower, 9);
    add_test(suite, a_stick_steers_in_proportion_and_overrules_the_buttons);
    add_loop_test(suite, the_ship_reaches_each_corner_and_stays_in_view, 4);
    add_loop_test(suite, the_hitbox_is_small_and_centred, 8);
    add_test(suite, a_death_clears_shots_and_keeps_part_of_the_power);
    add_test(suite, a_new_ship_is_safe_for_about_three_seconds);
    add_test(suite, a_shield_absorbs_one_hit);
    add_test(suite, each_bomb_needs_a_fresh_press_and_one_in_stock);
    add_test(suite, a_bomb_clears_shots_and_leaves_wrecks_where_targets_stood);
    add_loop_test(suite, each_power_level_does_more_damage, WEAPON_COUNT);
    add_loop_test(suite, only_the_lance_pierces, WEAPON_COUNT);
    add_loop_test(suite, only_rockets_find_a_target_off_to_the_side, WEAPON_COUNT);
    return suite;
}
