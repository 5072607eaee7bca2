/* Every kind of enemy must attack fairly, and eventually die or leave. */
#include "raid_fixture.h"

static const enum kind ground_guns[] = { KIND_TURRET, KIND_FLAK, KIND_HATCH,    KIND_VENT,
                                         KIND_TANK,   KIND_BOAT, KIND_LAUNCHER, KIND_TRAIN };

/* Keeps an enemy at one pixel of the view, and counts the shots and craft that it sends out. */
static int shots_from(struct raid *raid, enum kind kind, struct point pixel)
{
    struct enemy *enemy = put_enemy(raid, kind, point_to_fix(pixel));
    int shots = 0;
    enemy->rank = 1; /* A train's engine has no gun. */
    make_immortal(&raid->now.players[0]);
    for (int i = 0; i < SECONDS(15) && enemy->health > 0; i++) {
        enemy->at = point_to_fix(pixel);
        idle(raid, 1);
        shots += raid->now.bullet_count + max_int(0, raid->now.enemy_count - 1);
        raid->now.bullet_count = 0;
        raid->now.enemy_count = min_int(1, raid->now.enemy_count);
    }
    return shots;
}

START_TEST(nothing_fires_from_off_screen)
{
    const struct point places[] = { { MIDDLE_X, -8 }, { -8, 100 }, { VIEW_W + 8, 100 } };
    for (int kind = 0; kind < KIND_BOSS_PART; kind++)
        ck_assert_msg(shots_from(raid_with(""), (enum kind)kind, places[_i]) == 0, "kind %d", kind);
}
END_TEST

START_TEST(no_weapon_hurts_what_is_off_screen)
{
    struct raid *raid = raid_with("");
    struct player *player = &raid->now.players[0];
    player->kit.weapon = _i;
    player->kit.power = POWER_MAX;
    player->at.y = FIX(80);
    struct enemy *bomber = put_enemy(raid, KIND_BOMBER, player->at);
    bomber->beat = SECONDS(5); /* It has been seen before. */
    for (int i = 0; i < SECONDS(2); i++) {
        bomber->at.y = -FIX(3);
        hold(raid, 1, BUTTON_FIRE | BUTTON_BOMB, 0);
    }
    ck_assert_int_eq(bomber->health, enemy_kinds[KIND_BOMBER].health);
}
END_TEST

START_TEST(ground_guns_hold_fire_point_blank_and_near_the_bottom)
{
    const enum kind kind = ground_guns[_i];
    ck_assert_int_gt(shots_from(raid_with(""), kind, (struct point){ 100, 80 }), 0);
    ck_assert_int_eq(shots_from(raid_with(""), kind, (struct point){ 20, VIEW_H - 30 }), 0);
    struct raid *raid = raid_with("");
    raid->now.players[0].at = point_to_fix((struct point){ 100, 110 });
    ck_assert_int_eq(shots_from(raid, kind, (struct point){ 100, 80 }), 0);
}
END_TEST

START_TEST(towers_and_aircraft_kill_on_touch_but_turrets_and_couriers_do_not)
{
    const enum kind kinds[] = { KIND_TOWER, KIND_GUNSHIP, KIND_TURRET, KIND_COURIER };
    struct raid *raid = raid_with("");
    put_enemy(raid, kinds[_i], raid->now.players[0].at);
    idle(raid, 5 + FREEZE_TICKS);
    ck_assert_int_eq(raid->now.ships_lost, _i < 2);
}
END_TEST

static int count_busy_waves(const struct raid_state *now)
{
    int count = 0;
    for (int i = 0; i < WAVE_MAX; i++)
        count += now->waves[i].flying != 0 || now->waves[i].unlaunched != 0;
    return count;
}

/* Waves of one kind on every awkward sort of path. */
static const char *awkward_waves(int kind, int y)
{
    static const char *const paths[] = { NULL,
                                         "0,0",
                                         "0,0 0,0 0,0",
                                         "0,0 0,150",
                                         "0,0 0,150 3,150 0,150 0,0 0,336",
                                         "0,0 0,120 -900,120",
                                         "0,0 1900,-1900 -1900,1900" };
    const char *class_name = enemy_kinds[kind].class_name;
    const char *objects = object_text(class_name, -500, y, NULL, "");
    for (int i = 0; i < COUNT_OF(paths); i++)
        objects = joined(objects, object_text(class_name, MIDDLE_X, y, paths[i],
                                              PROPERTY("count", "2") PROPERTY("stay", "60")));
    return objects;
}

START_TEST(every_kind_leaves_and_frees_its_wave)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!enemy_kinds[kind].class_name)
            continue;
        struct raid *raid = raid_with(awkward_waves(kind, LEVEL_START));
        make_immortal(&raid->now.players[0]);
        IDLE_UNTIL(raid, raid->now.next_spawn == raid->script.spawn_count);
        ck_assert_int_gt(raid->now.enemy_count, 0);
        while (raid->now.enemy_count + count_busy_waves(&raid->now) > 0) {
            EXPECT(raid->now.camera_y > 0, "a %s is stuck", enemy_kinds[kind].class_name);
            idle(raid, 13);
            shown_scene(raid, PICTURE_WIDEST);
        }
    }
}
END_TEST

/* What stands on the ground waits for the scroll, as it should. */
START_TEST(aircraft_leave_even_while_a_boss_holds_the_scroll)
{
    enum { HOLD_Y = LEVEL_START + 10 };
    for (int kind = 0; !stands_on_ground(kind); kind++) {
        if (!enemy_kinds[kind].class_name)
            continue;
        struct raid *raid = raid_with(joined(awkward_waves(kind, LEVEL_START),
                                             joined(object_text("boss", 0, HOLD_Y, NULL, ""),
                                                    object_text("hold", 0, HOLD_Y, NULL, ""))));
        make_immortal(&raid->now.players[0]);
        IDLE_UNTIL(raid, raid->now.scroll == 0);
        ck_assert_int_gt(count_busy_waves(&raid->now), 0);
        IDLE_UNTIL(raid, count_busy_waves(&raid->now) == 0);
        ck_assert_int_eq(raid->now.camera_y, HOLD_Y);
    }
}
END_TEST

START_TEST(each_difficulty_fires_more_and_faster_than_the_last)
{
    const enum kind kinds[] = { KIND_TURRET, KIND_FLAK, KIND_GUNSHIP };
    int fewer = 0, slower = 0;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct raid *raid = raid_at((enum difficulty)difficulty, "");
        const int shots = shots_from(raid, kinds[_i], (struct point){ 100, 80 });
        fire_fan(raid, BULLET_ROUND, point_to_fix((struct point){ 100, 80 }), TURN / 2, 1, 0);
        ck_assert_int_gt(shots, fewer);
        ck_assert_int_gt(raid->now.bullets[0].velocity.y, slower);
        fewer = shots;
        slower = raid->now.bullets[0].velocity.y;
    }
}
END_TEST

START_TEST(burning_fuel_takes_its_neighbours_unless_they_have_left_the_view)
{
    const bool is_at_edge = _i;
    const struct point at = point_to_fix((struct point){ 30, is_at_edge ? VIEW_H - 2 : 100 });
    struct raid *raid = raid_with("");
    put_enemy(raid, KIND_DEPOT, offset_by(at, 30, 0));
    shoot_down(raid, put_enemy(raid, KIND_FUEL, at), 0);
    idle(raid, SECONDS(1));
    ck_assert_int_eq(raid->now.razed, is_at_edge ? 1 : 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid enemies");
    add_loop_test(suite, nothing_fires_from_off_screen, 3);
    add_loop_test(suite, no_weapon_hurts_what_is_off_screen, WEAPON_COUNT);
    add_loop_test(suite, ground_guns_hold_fire_point_blank_and_near_the_bottom,
                  COUNT_OF(ground_guns));
    add_loop_test(suite, towers_and_aircraft_kill_on_touch_but_turrets_and_couriers_do_not, 4);
    add_test(suite, every_kind_leaves_and_frees_its_wave);
    add_test(suite, aircraft_leave_even_while_a_boss_holds_the_scroll);
    add_loop_test(suite, each_difficulty_fires_more_and_faster_than_the_last, 3);
    add_loop_test(suite, burning_fuel_takes_its_neighbours_unless_they_have_left_the_view, 2);
    return suite;
}
