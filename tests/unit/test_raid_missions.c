/* Raid from its menu: ships, the hangar, each mission, and the tables that they keep. */
#include "../../src/games/raid/rules/state.h"
#include "menu_script.h"

/* clang-format off */
#define SIGN { "HIGH SCORE!", KEY_Q }, { "HIGH SCORE!", KEY_ENTER }
/* clang-format on */

static struct raid_state last_start;

static void note_start(const struct session *session)
{
    last_start = ((const struct raid *)session->state)->now;
}

static const char *begin(const char *table, int progress)
{
    const char *state = state_begin();
    struct store *store = state_open();
    if (table)
        add_points(store, table, 7654321);
    store_raise_progress(store, "raid-level", progress);
    close_without_warning(store);
    script.on_level = note_start;
    return state;
}

START_TEST(the_second_player_flies_the_firsts_ship_unless_they_choose_another)
{
    FOLLOW(begin(NULL, 1), PAUSE_AT_ONCE, TO_RAID, { "MISSION", KEY_Z }, { "KESTREL", KEY_X },
           { "MISSION", KEY_Z }, { "KESTREL", KEY_RIGHT }, { "SHRIKE", _i ? KEY_L : KEY_UP },
           { _i ? "WILL FLY THE BASTION" : "CAN STEER", KEY_Z });
    ck_assert_int_eq(script.levels_played, 1);
    ck_assert_int_eq(last_start.players[0].kit.model, RAID_SHRIKE);
    ck_assert_int_eq(last_start.players[1].kit.model, _i ? RAID_BASTION : RAID_SHRIKE);
}
END_TEST

START_TEST(gold_from_one_level_buys_gear_for_the_next_and_the_levels_best_is_kept)
{
    FOLLOW(begin(NULL, 1), DRIVE_WELL, START_RAID, { "A NEW BEST", KEY_Z }, { "FLY ON", KEY_Z },
           { "NEXT: RUST CANYON", KEY_UP }, { "ONE MORE LIFE", KEY_Z },
           { "ONE MORE LIFE", KEY_DOWN }, { "BUY OR LAUNCH", KEY_DOWN }, { "YOUR SIDES", KEY_Z },
           { "FITTED", KEY_X }, { "BUY OR LAUNCH", KEY_Z });
    const struct kit *kit = &last_start.players[0].kit;
    ck_assert(script.levels_played == 2 && kit->gear == 1U << RAID_FLANK_GUNS && kit->ships == 3);
    ck_assert_int_eq(table_of("raid-normal-level1", false).entries[0].score, kit->score);
}
END_TEST

START_TEST(escape_in_the_hangar_asks_first)
{
    FOLLOW(begin(NULL, 1), DRIVE_WELL, START_RAID, TO_HANGAR, { "HANGAR", KEY_ESC },
           { "END GAME?", KEY_Z }, { "HANGAR", KEY_ESC }, SAY_YES("END GAME?"), SIGN);
    ck_assert(script.levels_played == 1 && table_of("raid-normal-arcade", false).count == 1);
}
END_TEST

START_TEST(score_attack_is_one_level_with_no_continues_and_a_table_of_its_own)
{
    FOLLOW(begin("raid-normal-level2", 2), DRIVE_WELL, TO_MISSION, { "< ARCADE >", KEY_RIGHT },
           { "< PRACTICE >", KEY_RIGHT }, START_MISSION, { "BEST 7654321", KEY_DOWN },
           { "SCORE ATTACK", KEY_Z }, TAKE_SHIP, { "BEST 7654321 Z: FLY ON", KEY_Z }, SIGN,
           { "LEVEL 2, NORMAL", KEY_X });
    ck_assert(script.levels_played == 1 && last_start.continues == 0);
    ck_assert(table_of("raid-normal-level2", false).count == 2 &&
              table_of("raid-normal-arcade", false).count == 0);
}
END_TEST

START_TEST(a_boss_rush_meets_only_the_five_bosses_and_reaches_no_level)
{
    FOLLOW(begin(NULL, 1), DRIVE_WELL, TO_MISSION, { "< ARCADE >", KEY_LEFT },
           { "< SECOND LOOP >", KEY_LEFT }, START_MISSION, TAKE_SHIP, { "RAZED 0/0", KEY_Z },
           { "FLY ON", KEY_Z }, { "GOLD 30", KEY_Z }, FLY_ON, FLY_ON, FLY_ON, TO_HANGAR, SIGN,
           { "BOSS RUSH, NORMAL", KEY_X });
    ck_assert(table_of("raid-normal-rush", false).entries[0].level == 5 &&
              table_of("raid-normal-level1", false).count == 0);
    EXPECT_TEXT(state_read("scores"), "progress raid-level 1\n");
}
END_TEST

/* Level 5 is entered at its boss, to save time. */
START_TEST(the_ending_offers_a_second_loop_that_carries_the_score_on)
{
    struct campaign campaign = campaign_of(all_games[0]);
    campaign.first_level = 5;
    campaign.setup.place.kind = START_AT_BOSS;
    const struct step *no = STEPS(TO_HANGAR, { "WELL FLOWN", KEY_Z }, { "SECOND LOOP?", KEY_Z },
                                  { "HIGH SCORES", KEY_X }),
                      *yes = STEPS(TO_HANGAR, { "WELL FLOWN", KEY_Z }, SAY_YES("SECOND LOOP?"),
                                   { "NEXT: CORAL STRAIT", KEY_Z });
    follow_campaign(begin(NULL, 1), DRIVE_WELL, campaign, _i ? yes : no);
    ck_assert(script.levels_played == 1 + _i && last_start.is_second_loop == _i);
    ck_assert_int_eq(last_start.players[0].kit.score > 0, _i);
    ck_assert_int_eq(last_start.camera_y > 9000, _i);
}
END_TEST

START_TEST(scores_under_the_earlier_scoring_are_listed_apart_and_left_as_they_are)
{
    FOLLOW(begin("raid-normal", 1), PAUSE_AFTER_A_LAP, START_RAID, END_GAME, SIGN,
           { "RAID, NORMAL", KEY_X }, { "MISSION", KEY_UP }, { "MISSION", KEY_UP },
           { "MISSION", KEY_Z }, { "1 Q", KEY_UP },
           { "EARLIER SCORING, NORMAL 1 ABC 7654321", KEY_UP }, { "RAID, NORMAL", KEY_X });
    ck_assert(table_of("raid-normal", false).count == 1 &&
              table_of("raid-normal-arcade", false).count == 1);
    ck_assert(table_set_under(all_games, "raid-hard") &&
              table_set_under(all_games, "raid-easy-0badf00d"));
    ck_assert(!table_set_under(all_games, "raid-hard-arcade") &&
              !table_set_under(all_games, "raid-hard-loop-0badf00d"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid missions");
    add_loop_test(suite, the_second_player_flies_the_firsts_ship_unless_they_choose_another, 2);
    add_test(suite, gold_from_one_level_buys_gear_for_the_next_and_the_levels_best_is_kept);
    add_test(suite, escape_in_the_hangar_asks_first);
    add_test(suite, score_attack_is_one_level_with_no_continues_and_a_table_of_its_own);
    add_test(suite, a_boss_rush_meets_only_the_five_bosses_and_reaches_no_level);
    add_loop_test(suite, the_ending_offers_a_second_loop_that_carries_the_score_on, 2);
    add_test(suite, scores_under_the_earlier_scoring_are_listed_apart_and_left_as_they_are);
    return suite;
}
