/* Joining, continuing, and going on to the next level. */
#include "raid_fixture.h"

static void lose_every_ship(struct raid *raid, int player)
{
    while (raid->now.players[player].kit.ships > 0)
        lose_ship(raid, player);
    idle(raid, GAME_OVER_TICKS + 2);
}

START_TEST(joining_is_free_once_and_then_takes_a_continue_until_none_is_left)
{
    struct raid *raid = raid_with("");
    idle(raid, _i * SECONDS(7));
    ck_assert(!raid_game.status(raid).is_in[1]);
    for (int left = TEST_CONTINUES; left >= 0; left--) {
        join_second_player(raid);
        ck_assert(raid_game.status(raid).is_in[1]);
        ck_assert_int_eq(raid->now.continues, left);
        lose_every_ship(raid, 1);
    }
    hold(raid, 1, 0, BUTTON_START);
    ck_assert(!raid_game.status(raid).is_in[1]);
    ck_assert_int_eq(raid->now.outcome, OUTCOME_PLAYING);
}
END_TEST

START_TEST(a_newcomer_pays_when_nobody_is_flying)
{
    struct raid *raid = raid_with("");
    lose_every_ship(raid, 0);
    join_second_player(raid);
    ck_assert_int_eq(raid->now.continues, TEST_CONTINUES - 1);
}
END_TEST

START_TEST(a_newcomer_starts_with_the_same_power_as_the_first_player_in_every_mission)
{
    static const int powers[RAID_MISSION_COUNT] = {
        [RAID_ARCADE] = 1, [RAID_ATTACK] = 1, [RAID_RUSH] = 2, [RAID_LOOP] = 3
    };
    const struct raid_entry entry = { .mission = (enum raid_mission)_i };
    struct raid *raid = raid_start((struct game_setup){
        .params = &entry, .level = &load_level(SOURCE_ROOT "/data/raid/level1.tmx")->level });
    join_second_player(raid);
    for (int i = 0; i < PLAYER_MAX; i++)
        ck_assert_int_eq(raid->now.players[i].kit.power, powers[_i]);
}
END_TEST

START_TEST(each_player_scores_their_own_kills)
{
    struct raid *raid = raid_with("");
    join_second_player(raid);
    const struct player *players = raid->now.players;
    put_enemy(raid, KIND_DART, offset_by(players[_i].at, 0, -200));
    HOLD_UNTIL(raid, _i == 0 ? BUTTON_FIRE : 0, _i == 1 ? BUTTON_FIRE : 0,
               raid->now.enemy_count == 0);
    ck_assert_int_eq(players[_i].kit.score, enemy_kinds[KIND_DART].score);
    ck_assert_int_eq(players[1 - _i].kit.score, 0);
}
END_TEST

START_TEST(a_continue_starts_the_score_again_and_the_last_one_ends_the_game)
{
    struct raid *raid = raid_with("");
    add_score(raid, 0, 1234);
    for (int i = 0; i < TEST_CONTINUES; i++) {
        lose_every_ship(raid, 0);
        const int camera_y = raid->now.camera_y;
        idle(raid, CONTINUE_TICKS / 2);
        ck_assert_int_eq(raid->now.camera_y, camera_y);
        hold(raid, 1, BUTTON_FIRE, 0);
        ck_assert(player_is_present(&raid->now.players[0]));
        ck_assert_int_eq(raid->now.players[0].kit.score, 0);
    }
    lose_every_ship(raid, 0);
    ck_assert_int_eq(raid_game.status(raid).outcome, OUTCOME_LOST);
    ck_assert_int_eq(raid_game.status(raid).scores[0], 1234);
}
END_TEST

START_TEST(a_continue_is_declined_with_the_bomb_button_or_by_waiting)
{
    struct raid *raid = raid_with("");
    lose_every_ship(raid, 0);
    idle(raid, CONTINUE_TICKS - SECONDS(1));
    ck_assert_int_eq(raid->now.outcome, OUTCOME_PLAYING);
    if (_i == 0)
        hold(raid, 1, BUTTON_BOMB, 0);
    else
        idle(raid, SECONDS(1));
    ck_assert_int_eq(raid->now.outcome, OUTCOME_LOST);
}
END_TEST

START_TEST(buttons_held_through_the_last_death_answer_nothing)
{
    struct raid *raid = raid_with("");
    struct player *player = &raid->now.players[0];
    player->kit.ships = 1;
    player->kit.bombs = 0;
    put_bullet(raid, player->at);
    hold(raid, GAME_OVER_TICKS + SECONDS(2), BUTTON_FIRE | BUTTON_BOMB, 0);
    ck_assert(player->kit.ships == 0 && raid->now.outcome == OUTCOME_PLAYING);
}
END_TEST

START_TEST(a_player_between_ships_is_still_in_the_game)
{
    struct raid *raid = raid_with("");
    const struct player *first = &raid->now.players[0];
    add_score(raid, 0, 500);
    lose_ship(raid, 0);
    const struct kit kit = first->kit;
    hold(raid, 1, BUTTON_FIRE | BUTTON_BOMB | BUTTON_START, BUTTON_START);
    ck_assert(raid_game.status(raid).is_in[0] && raid_game.status(raid).is_in[1]);
    ck_assert(!player_is_present(first) && raid->now.shot_count == 0);
    ck_assert_int_eq(raid->now.continues, TEST_CONTINUES);
    ck_assert_int_eq(nearest_player(&raid->now, first->at).y, raid->now.players[1].at.y);
    IDLE_UNTIL(raid, player_is_present(first));
    ck_assert_mem_eq(&first->kit, &kit, sizeof kit);
}
END_TEST

/* The second player ends the level flying, between ships, or out of the game. */
START_TEST(kits_and_continues_are_carried_to_the_next_level)
{
    struct raid *raid = raid_with("");
    join_second_player(raid);
    struct player *players = raid->now.players;
    players[0].kit = (struct kit){ true, 700,      900,  4, RAID_SHRIKE, WEAPON_SEEKER,
                                   3,    BOMB_MAX, true, 5, 17,          1 << RAID_MORTAR };
    if (_i == 1)
        lose_ship(raid, 1);
    if (_i == 2)
        lose_every_ship(raid, 1);
    raid->now.continues = raid->now.razed = 1;
    raid->now.camera_y = -VIEW_H;
    IDLE_UNTIL(raid, raid->now.outcome == OUTCOME_CLEARED);
    ck_assert_int_eq(players[1].kit.score > 0, _i != 2);

    struct loadout loadout = { 0 };
    raid_game.save_loadout(raid, &loadout);
    struct raid *next = raid_start((struct game_setup){
        .level = &load_level(temp_path("map.tmx"))->level, .continues = 9, .loadout = &loadout });
    ck_assert_int_eq(next->now.continues, 1);
    for (int i = 0; i < PLAYER_MAX; i++)
        ck_assert_mem_eq(&next->now.players[i].kit, &players[i].kit, sizeof(struct kit));
    ck_assert_int_eq(player_is_present(&next->now.players[1]), _i != 2);
    hold(next, 1, 0, BUTTON_START);
    ck_assert_int_eq(next->now.continues, _i != 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid two players");
    add_loop_test(suite, joining_is_free_once_and_then_takes_a_continue_until_none_is_left, 3);
    add_loop_test(suite, a_newcomer_starts_with_the_same_power_as_the_first_player_in_every_mission,
                  RAID_MISSION_COUNT);
    add_test(suite, a_newcomer_pays_when_nobody_is_flying);
    add_loop_test(suite, each_player_scores_their_own_kills, PLAYER_MAX);
    add_test(suite, a_continue_starts_the_score_again_and_the_last_one_ends_the_game);
    add_loop_test(suite, a_continue_is_declined_with_the_bomb_button_or_by_waiting, 2);
    add_test(suite, buttons_held_through_the_last_death_answer_nothing);
    add_test(suite, a_player_between_ships_is_still_in_the_game);
    add_loop_test(suite, kits_and_continues_are_carried_to_the_next_level, 3);
    return suite;
}
