/* What earns points, and how they are shown. */
#include "raid_fixture.h"
#include "sprite_text.h"

enum { FAR = 160, CLOSE = 70, POINT_BLANK = 40 };

static int score_of(const struct raid *raid)
{
    return raid->now.players[0].kit.score;
}

static int points_for_a_dart(struct raid *raid, int range)
{
    const int before = score_of(raid);
    shoot_down(raid, put_enemy(raid, KIND_DART, offset_by(raid->now.players[0].at, 0, -range)), 0);
    return score_of(raid) - before;
}

static bool shows(const struct raid *raid, const char *words)
{
    return list_says(&shown_scene(raid, PICTURE_NARROWEST)->sprites, words);
}

START_TEST(score_earns_extra_ships_up_to_the_limit)
{
    struct raid *raid = raid_at((enum difficulty)_i, "");
    const struct kit *kit = &raid->now.players[0].kit;
    const int ships = kit->ships, interval = extra_ship_scores[_i];
    add_score(raid, 0, interval - 1);
    ck_assert_int_eq(kit->ships, ships);
    add_score(raid, 0, 1);
    add_score(raid, 0, 1);
    ck_assert_int_eq(kit->ships, ships + 1);
    for (int i = 0; i <= SCORE_MAX / interval; i++)
        add_score(raid, 0, interval);
    ck_assert(kit->ships == SHIP_MAX && kit->score == SCORE_MAX);
}
END_TEST

START_TEST(a_closer_kill_pays_more_and_leads_to_a_higher_chain_until_that_lapses)
{
    static const struct {
        int range, factor, multiplier;
    } cases[] = { { FAR, 1, 2 }, { CLOSE, 2, 4 }, { POINT_BLANK, 4, MULTIPLIER_MAX } };
    struct raid *raid = raid_with("");
    const int first = enemy_kinds[KIND_DART].score * cases[_i].factor;
    int last = points_for_a_dart(raid, cases[_i].range);
    ck_assert_int_eq(last, first);
    ck_assert(shows(raid, arena_format(&test_arena, "%d", first)));
    for (int i = 0; i < 60; i++) {
        idle(raid, SECONDS(0.9));
        const int points = points_for_a_dart(raid, cases[_i].range);
        ck_assert(points == last || points == last + first);
        last = points;
    }
    ck_assert_int_eq(last, cases[_i].multiplier * first);
    ck_assert(shows(raid, arena_format(&test_arena, "X%d", cases[_i].multiplier)));
    idle(raid, CHAIN_TICKS_MAX);
    ck_assert_int_eq(points_for_a_dart(raid, cases[_i].range), first);
}
END_TEST

START_TEST(a_ship_that_cannot_be_hit_earns_nothing_for_risk)
{
    struct raid *raid = raid_with("");
    make_immortal(&raid->now.players[0]);
    put_bullet(raid, offset_by(raid->now.players[0].at, 10, 0));
    idle(raid, 1);
    ck_assert_int_eq(score_of(raid), 0);
    ck_assert_int_eq(points_for_a_dart(raid, POINT_BLANK), enemy_kinds[KIND_DART].score);
}
END_TEST

START_TEST(each_shot_that_passes_near_is_one_graze)
{
    struct raid *raid = raid_with("");
    put_bullet(raid, offset_by(raid->now.players[0].at, 30, 0));
    idle(raid, 5);
    ck_assert_int_eq(score_of(raid), 0);
    put_bullet(raid, offset_by(raid->now.players[0].at, 10, 0));
    idle(raid, 5);
    ck_assert(score_of(raid) == 50 && raid->now.chain == 1);
}
END_TEST

START_TEST(the_chains_timer_runs_down_in_view)
{
    struct raid *raid = raid_with("");
    points_for_a_dart(raid, POINT_BLANK);
    const int full = count_shown(raid, SHEET_TIMER_CELL);
    idle(raid, CHAIN_TICKS_MAX / 2);
    ck_assert(full > 0 && count_shown(raid, SHEET_TIMER_CELL) == full / 2);
    idle(raid, CHAIN_TICKS_MAX / 2);
    ck_assert_int_eq(count_shown(raid, SHEET_TIMER_CELL), 0);
}
END_TEST

static int points_for_a_medal(struct raid *raid)
{
    const int before = score_of(raid);
    pickup_add(raid, PICKUP_MEDAL, raid->now.players[0].at);
    idle(raid, 1);
    return score_of(raid) - before;
}

START_TEST(medals_rise_in_value_until_one_is_missed_or_a_ship_is_lost)
{
    struct raid *raid = raid_with("");
    ck_assert_int_eq(points_for_a_medal(raid), 100);
    ck_assert_int_eq(points_for_a_medal(raid), 200);
    for (int i = 0; i < 30; i++)
        points_for_a_medal(raid);
    ck_assert_int_eq(points_for_a_medal(raid), 5000);
    ck_assert_int_eq(raid->now.players[0].kit.gold, 33);
    if (_i)
        lose_ship(raid, 0);
    else
        pickup_add(raid, PICKUP_MEDAL, point_to_fix((struct point){ 5, VIEW_H }));
    idle(raid, SECONDS(2));
    ck_assert_int_eq(points_for_a_medal(raid), 100);
}
END_TEST

START_TEST(a_secret_is_found_by_flying_over_it_and_not_by_shooting)
{
    struct raid *raid = raid_with(object_text("secret", MIDDLE_X + _i * 20, LEVEL_START, NULL, ""));
    hold(raid, SECONDS(12), BUTTON_FIRE, 0);
    ck_assert(raid->census.secrets == 1 && raid->census.ground_targets == 0);
    ck_assert_int_eq(raid->now.secrets, !_i);
    ck_assert_int_eq(score_of(raid), _i ? 0 : 25000);
}
END_TEST

START_TEST(a_death_freezes_the_game_and_marks_its_cause)
{
    struct raid *raid = raid_with("");
    const struct player *player = &raid->now.players[0];
    const struct point cause = offset_by(player->at, 2, 0);
    if (_i)
        put_enemy(raid, KIND_DART, cause)->speed = 0;
    else
        put_bullet(raid, cause);
    idle(raid, 1);
    const int tick = raid->now.tick;
    hold(raid, FREEZE_TICKS - 1, BUTTON_LEFT | BUTTON_BOMB, 0);
    ck_assert(raid->now.tick == tick && player_is_present(player));
    ck_assert(shows(raid, _i ? "HIT BY A DART" : "HIT BY A SHOT"));
    ck_assert_int_eq(count_shown(raid, SHEET_CULPRIT), 1);
    ck_assert_int_eq(count_shown(raid, _i ? SHEET_DART : SHEET_BULLET), 1);
    ck_assert(is_within(raid->now.culprit.at, cause, FIX(1)));
    idle(raid, 1);
    ck_assert(!player_is_present(player) && raid->now.ships_lost == 1);
}
END_TEST

START_TEST(only_a_whole_formation_pays_a_bonus_and_drops_its_prize)
{
    enum { COUNT = 4 };
    const bool is_whole = _i;
    struct raid *raid = raid_with(object_text("dart", 30, LEVEL_START, NULL,
                                              PROPERTY("count", "4") PROPERTY("drop", "bomb")));
    for (int i = 0; i < COUNT; i++) { /* Each goes before the next one comes. */
        IDLE_UNTIL(raid, raid->now.enemy_count == 1);
        ck_assert_int_eq(raid->now.pickup_count, 0);
        if (is_whole || i > 0)
            shoot_down(raid, &raid->now.enemies[0], 0);
        else
            enemy_withdraw(raid, &raid->now.enemies[0]);
        raid->now.chain = 0;
        idle(raid, 1);
    }
    const int for_kills = (COUNT - !is_whole) * enemy_kinds[KIND_DART].score;
    ck_assert_int_eq(raid->now.players[0].kit.score > for_kills, is_whole);
    ck_assert_int_eq(raid->now.pickup_count, is_whole);
    ck_assert(!is_whole || raid->now.pickups[0].kind == PICKUP_BOMB);
}
END_TEST

START_TEST(the_tally_shows_the_levels_score_its_best_and_a_rank_that_rises_with_it)
{
    struct raid *raid = raid_with(repeated(object_text("hive", -900, 0, NULL, ""), 5));
    static const int scores[] = { 0, 20000, 40000, 80000, 200000 };
    add_score(raid, 0, scores[_i]);
    raid->now.razed = 7;
    raid->now.best_chain = 13;
    raid->now.secrets = _i == RANK_S;
    raid->now.camera_y = 0;
    raid->now.next_spawn = raid->script.spawn_count;
    IDLE_UNTIL(raid, raid->now.outcome == OUTCOME_CLEARED);
    ck_assert_int_eq(score_of(raid),
                     scores[_i] + 7 * 50 + 13 * 50 + 10000 + (_i == RANK_S) * 10000);

    struct scene *scene = raid->events;
    scene->presentation.best_level_score = 60000;
    int ticks = 0;
    do
        scene_clear(scene);
    while (raid_game.show_result(raid, ticks++, scene));
    ck_assert(
        list_says(&scene->sprites, arena_format(&test_arena, "THIS LEVEL %d %s", score_of(raid),
                                                _i > RANK_B ? "A NEW BEST" : "BEST 60000")));
    ck_assert_int_eq(level_rank(raid), _i);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid scoring");
    add_loop_test(suite, score_earns_extra_ships_up_to_the_limit, DIFFICULTY_COUNT);
    add_loop_test(suite, a_closer_kill_pays_more_and_leads_to_a_higher_chain_until_that_lapses, 3);
    add_test(suite, a_ship_that_cannot_be_hit_earns_nothing_for_risk);
    add_test(suite, each_shot_that_passes_near_is_one_graze);
    add_test(suite, the_chains_timer_runs_down_in_view);
    add_loop_test(suite, medals_rise_in_value_until_one_is_missed_or_a_ship_is_lost, 2);
    add_loop_test(suite, a_secret_is_found_by_flying_over_it_and_not_by_shooting, 2);
    add_loop_test(suite, a_death_freezes_the_game_and_marks_its_cause, 2);
    add_loop_test(suite, only_a_whole_formation_pays_a_bonus_and_drops_its_prize, 2);
    add_loop_test(suite, the_tally_shows_the_levels_score_its_best_and_a_rank_that_rises_with_it,
                  RANK_S + 1);
    return suite;
}
