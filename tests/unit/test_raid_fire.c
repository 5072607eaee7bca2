/* Shots that curve, split or accelerate; beams; mid-bosses; and what only harder games have. */
#include "raid_fixture.h"
#include "sprite_text.h"

#include <stdlib.h>

#define GUN point_to_fix((struct point){ MIDDLE_X, 40 })

static struct raid *after_firing(enum projectile kind)
{
    struct raid *raid = raid_with("");
    make_immortal(&raid->now.players[0]);
    fire_fan(raid, kind, GUN, TURN / 2, 1, 0);
    return raid;
}

START_TEST(a_crescent_curls_its_way_and_then_flies_straight)
{
    struct raid *raid = after_firing(_i ? BULLET_CURL_RIGHT : BULLET_CURL_LEFT);
    const struct bullet *shot = &raid->now.bullets[0];
    const struct point foreseen = bullet_velocity_in(shot, 60);
    idle(raid, 60);
    ck_assert_int_eq(sign_of(shot->at.x - GUN.x), _i ? -1 : 1);
    ck_assert_int_gt(abs(shot->velocity.x), shot->velocity.y);
    idle(raid, 10);
    ck_assert(shot->velocity.x == foreseen.x && shot->velocity.y == foreseen.y);
}
END_TEST

START_TEST(a_dash_speeds_up_and_a_seed_stops_and_bursts)
{
    struct raid *raid = after_firing(_i ? BULLET_SEED : BULLET_DASH);
    const struct bullet *shot = &raid->now.bullets[0];
    const int first = shot->velocity.y;
    idle(raid, 70);
    ck_assert(_i ? shot->velocity.y < first / 8 : shot->velocity.y > 8 * first);
    for (int i = 0; i < 10; i++, idle(raid, 1))
        shown_scene(raid, PICTURE_NARROWEST);
    ck_assert_int_eq(raid->now.bullet_count, _i ? 7 : 1);
}
END_TEST

START_TEST(a_beam_warns_and_then_burns_only_what_it_sweeps)
{
    static const int sweeps[] = { TURN / 8, TURN / 20 };
    struct raid *raid = raid_with("");
    fire_beam(raid, (struct beam){ GUN, TURN / 2 - (_i < 2) * TURN / 16, sweeps[_i % 2], 0, 60 });
    idle(raid, BEAM_WARNING_TICKS - 1);
    ck_assert(raid->now.freeze_ticks == 0 && count_shown(raid, SHEET_BEAM) == 0);
    ck_assert_int_gt(count_shown(raid, SHEET_BEAM_DOT), 20);
    IDLE_UNTIL(raid, raid->now.beam_count == 0);
    ck_assert_int_eq(raid->now.ships_lost, _i != 1);
}
END_TEST

START_TEST(the_enemies_fire_is_drawn_last_and_the_ship_under_overhead_layers)
{
    struct raid *raid = after_firing(BULLET_ORB);
    put_target(raid, KIND_WASP, 0, -100);
    const struct scene *scene = shown_scene(raid, PICTURE_NARROWEST);
    const struct sprite_list *sprites = &scene->sprites;
    ck_assert(count_shown(raid, SHEET_SHIP) > 0 && count_shown(raid, SHEET_WASP) > 0 &&
              count_shown(raid, SHEET_CORE) > 0);
    for (int i = 0; i < sprites->count; i++) {
        const int sheet = sprites->items[i].sheet;
        if (sheet == SHEET_SHIP || sheet == SHEET_WASP || sheet == SHEET_CORE || sheet == SHEET_ORB)
            ck_assert_int_eq(i < scene->sprites_under_overhead,
                             sheet == SHEET_SHIP || sheet == SHEET_WASP);
    }
    ck_assert_int_eq(sprites->items[sprites->count - 1].sheet, SHEET_ORB);
}
END_TEST

START_TEST(a_midboss_fights_from_its_post_until_it_is_beaten_or_its_time_is_up)
{
    const struct enemy_kind *kind = &enemy_kinds[KIND_MANTA + _i / 2];
    struct raid *raid = raid_with(object_text(kind->class_name, MIDDLE_X, LEVEL_START,
                                              _i % 4 < 2 ? "0,0 0,100 200,190" : NULL, ""));
    make_immortal(&raid->now.players[0]);
    IDLE_UNTIL(raid, raid->now.bullet_count > 0);
    ck_assert(list_says(&shown_scene(raid, PICTURE_NARROWEST)->sprites, "TIME 1"));
    const int start = raid->now.tick;
    if (_i % 2)
        shoot_down(raid, &raid->now.enemies[0], 0);
    IDLE_UNTIL(raid, !midboss_in_view(&raid->now));
    ck_assert_int_eq(raid->now.pickup_count, _i % 2 ? 5 : 0);
    ck_assert_int_eq(raid->now.beam_count, 0);
    ck_assert(_i % 2 ||
              (raid->now.tick - start > SECONDS(15) && raid->now.tick - start < SECONDS(25)));
}
END_TEST

START_TEST(a_wave_comes_from_its_difficulty_up_and_one_sooner_in_the_second_loop)
{
    const int difficulty = _i % DIFFICULTY_COUNT, is_second_loop = _i / DIFFICULTY_COUNT;
    struct raid *raid =
        raid_at((enum difficulty)difficulty,
                object_text("hangar", 50, LEVEL_START, NULL, PROPERTY("min_difficulty", " Hard")));
    raid->now.is_second_loop = is_second_loop;
    idle(raid, SECONDS(4));
    ck_assert_int_eq(raid->now.enemy_count, difficulty + is_second_loop >= DIFFICULTY_HARD);
}
END_TEST

START_TEST(in_the_second_loop_what_is_killed_from_afar_fires_back)
{
    struct raid *raid = raid_with("");
    raid->now.is_second_loop = _i > 0;
    shoot_down(
        raid,
        put_enemy(raid, KIND_DART, offset_by(raid->now.players[0].at, 0, _i == 2 ? -75 : -200)), 0);
    ck_assert_int_eq(raid->now.bullet_count, _i == 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid fire");
    add_loop_test(suite, a_crescent_curls_its_way_and_then_flies_straight, 2);
    add_loop_test(suite, a_dash_speeds_up_and_a_seed_stops_and_bursts, 2);
    add_loop_test(suite, a_beam_warns_and_then_burns_only_what_it_sweeps, 3);
    add_test(suite, the_enemies_fire_is_drawn_last_and_the_ship_under_overhead_layers);
    add_loop_test(suite, a_midboss_fights_from_its_post_until_it_is_beaten_or_its_time_is_up, 10);
    add_loop_test(suite, a_wave_comes_from_its_difficulty_up_and_one_sooner_in_the_second_loop,
                  2 * DIFFICULTY_COUNT);
    add_loop_test(suite, in_the_second_loop_what_is_killed_from_afar_fires_back, 3);
    return suite;
}
