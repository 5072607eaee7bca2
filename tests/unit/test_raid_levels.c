/* The objects and properties that a Raid level accepts, and the errors for the rest. */
#include "raid_fixture.h"

static const struct size small_grid = { VIEW_W / 32, 20 };

static void expect_refusal(const char *path, int line, const char *cause)
{
    struct error err;
    ck_assert_msg(!raid_game.start(&test_arena,
                                   &(struct game_setup){ .level = &load_level(path)->level }, &err),
                  "started, despite: %s", cause);
    EXPECT_TEXT(err.cause, arena_format(&test_arena, "%s:%d: ", path, line));
    EXPECT_TEXT(err.cause, cause);
}

static const struct {
    const char *class_name;
    int y;
    const char *corners, *properties, *cause;
} faults[] = {
    { "dragon", 0, NULL, "", "no object class 'dragon'" },
    { "missile", 0, NULL, "", "no object class 'missile'" },
    { "dart", 0, NULL, PROPERTY("count", "0"), "'count' is '0'" },
    { "dart", 0, NULL, PROPERTY("count", "4294967297"), "'count' is '4294967297'" },
    { "dart", 0, NULL, PROPERTY("count", "2.5"), "'count' is '2.5'" },
    { "dart", 0, NULL, PROPERTY("gap", "-1"), "'gap' is '-1'" },
    { "dart", 0, NULL, PROPERTY("spread", "wide"), "'spread' is 'wide'" },
    { "dart", 0, NULL, PROPERTY("stay", ""), "'stay' is ''" },
    { "dart", 0, NULL, PROPERTY("entry", "99999"), "'entry' is '99999'" },
    { "dart", 0, NULL, PROPERTY("drop", "cake"), "'drop' is 'cake'" },
    { "dart", 90000, NULL, "", "from the map" },
    { "dart", 0, "0,0 90000,0", "", "from its start" },
    { "hold", -90000, NULL, "", "from the map" },
    { "boss", 0, NULL, PROPERTY("type", "kraken"), "'type' is 'kraken'" },
    { "boost", 0, NULL, "", "must be a line" },
};

START_TEST(a_faulty_object_is_placed_and_explained)
{
    const char *faulty = object_text(faults[_i].class_name, 0, faults[_i].y, faults[_i].corners,
                                     faults[_i].properties);
    expect_refusal(write_level(small_grid, "", joined(object_text("wasp", 0, 0, NULL, ""), faulty)),
                   3, faults[_i].cause);
}
END_TEST

START_TEST(a_faulty_map_is_placed_and_explained)
{
    expect_refusal(write_level((struct size){ 10, 20 }, "", ""), 1, "320 pixels wide");
    expect_refusal(write_level(small_grid, "\n" PROPERTY("tempo", "0"), ""), 2, "'tempo'");
    expect_refusal(write_level(small_grid, PROPERTY("start_power", "0"), ""), 1, "'start_power'");
    expect_refusal(write_level(small_grid, PROPERTY("stars", "many"), ""), 1, "'stars'");
}
END_TEST

START_TEST(the_first_object_past_a_limit_is_the_one_named)
{
    const char *boss = object_text("boss", 0, 0, NULL, ""),
               *boost = object_text("boost", 0, 0, "0,0 0,50", "");
    expect_refusal(write_level(small_grid, "", repeated(boss, 3)), 3, "only one boss");
    expect_refusal(write_level(small_grid, "", repeated(boost, BOOST_MAX + 2)), 2 + BOOST_MAX,
                   "limit");
}
END_TEST

START_TEST(letter_case_and_stray_spaces_do_not_matter)
{
    const char *wave = object_text(" WaSp ", 0, 0, NULL,
                                   PROPERTY(" COUNT", " 3 ") PROPERTY("Drop ", " Shield")),
               *boss = object_text("BOSS ", 0, 0, NULL, PROPERTY("Type", " WYRM "));
    const struct script *script = &raid_with(joined(wave, boss))->script;
    ck_assert(script->spawn_count == 1 && script->spawns[0].kind == KIND_WASP);
    ck_assert(script->spawns[0].count == 3 && script->spawns[0].drop == PICKUP_SHIELD);
    ck_assert_str_eq(script->boss->type, "wyrm");
}
END_TEST

START_TEST(notes_without_a_class_are_ignored)
{
    const char *notes = joined(object_text("", 0, 90000, NULL, PROPERTY("count", "lots")),
                               object_text("  ", 0, 0, "0,0 5,5", ""));
    ck_assert_int_eq(raid_with(notes)->script.spawn_count, 0);
}
END_TEST

static struct raid *start_level(struct size grid, const char *properties, const char *objects)
{
    return raid_start(
        (struct game_setup){ .level = &load_level(write_level(grid, properties, objects))->level,
                             .difficulty = DIFFICULTY_HARD });
}

static void expect_to_be_cleared(struct raid *raid)
{
    make_immortal(&raid->now.players[0]);
    raid->now.players[0].kit.power = POWER_MAX;
    while (raid->now.outcome == OUTCOME_PLAYING) {
        EXPECT(raid->now.tick < PATIENCE, "stuck at %d", raid->now.camera_y);
        raid_step(raid, (struct controls[PLAYER_MAX]){ raid_game.pilot(raid, 0, 12) });
        if (raid->now.tick % 17 == 0) {
            expect_state_in_bounds(raid);
            shown_scene(raid, PICTURE_NARROWEST);
        }
    }
    ck_assert_int_eq(raid->now.outcome, OUTCOME_CLEARED);
}

static const char *one_of_each_kind(struct point at, const char *corners, const char *properties)
{
    const char *objects = "";
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (enemy_kinds[kind].class_name)
            objects = joined(objects, object_text(enemy_kinds[kind].class_name, at.x, at.y, corners,
                                                  properties));
    }
    return objects;
}

START_TEST(thousands_of_objects_in_one_place_can_be_played)
{
    const char *crowd = one_of_each_kind((struct point){ MIDDLE_X, 300 }, _i ? "0,0 0,0" : NULL,
                                         _i ? PROPERTY("count", "32") PROPERTY("gap", "0")
                                            : PROPERTY("drop", "life"));
    expect_to_be_cleared(start_level(small_grid, PROPERTY("tempo", "160"), repeated(crowd, 100)));
}
END_TEST

START_TEST(far_objects_and_long_lines_can_be_played)
{
    const struct point corner = { _i % 2 ? VIEW_W + 1999 : -2000, _i / 2 ? 2600 : -300 };
    const char *far = one_of_each_kind(corner, "0,0 2000,2000 -2000,-2000 2000,-2000",
                                       PROPERTY("count", "4") PROPERTY("spread", "288")
                                           PROPERTY("gap", "600") PROPERTY("entry", "-360"));
    expect_to_be_cleared(start_level(
        small_grid, "", joined(far, object_text("boost", 0, -900000, "0,0 0,900200", ""))));
}
END_TEST

START_TEST(a_map_of_one_row_can_be_played_wherever_its_boss_and_hold_are)
{
    const int places[] = { -1500, 16, 1500 };
    const char *boss = object_text("boss", 0, places[_i % 3], NULL, ""),
               *stop = object_text("hold", 0, places[_i / 3], NULL, "");
    struct raid *raid = start_level((struct size){ VIEW_W / 32, 1 }, "", joined(boss, stop));
    expect_to_be_cleared(raid);
    ck_assert_int_eq(raid->now.boss.phase, BOSS_GONE);
}
END_TEST

START_TEST(a_hold_without_a_boss_holds_nothing)
{
    expect_to_be_cleared(start_level(small_grid, "", object_text("hold", 0, 300, NULL, "")));
}
END_TEST

START_TEST(long_names_are_cut_by_characters_and_not_by_bytes)
{
    const char *name = arena_format(&test_arena, PROPERTY("name", "%s"), repeated("Aé雪🚀", 500));
    struct raid *raid = start_level(small_grid, name, object_text("boss", 0, 600, NULL, name));
    ck_assert_uint_eq(strlen(raid->script.name), NAME_LENGTH_MAX);
    ck_assert_int_eq(raid->script.name[4], 'A');
    ck_assert_str_eq(raid->script.boss_name, raid->script.name);
    expect_to_be_cleared(raid);
}
END_TEST

START_TEST(a_second_hold_is_refused)
{
    const char *stop = object_text("hold", 0, 0, NULL, "");
    expect_refusal(write_level(small_grid, "", repeated(stop, 2)), 3, "only one hold");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid levels");
    add_loop_test(suite, a_faulty_object_is_placed_and_explained, COUNT_OF(faults));
    add_test(suite, a_faulty_map_is_placed_and_explained);
    add_test(suite, the_first_object_past_a_limit_is_the_one_named);
    add_test(suite, letter_case_and_stray_spaces_do_not_matter);
    add_test(suite, notes_without_a_class_are_ignored);
    add_loop_test(suite, thousands_of_objects_in_one_place_can_be_played, 2);
    add_loop_test(suite, far_objects_and_long_lines_can_be_played, 4);
    add_loop_test(suite, a_map_of_one_row_can_be_played_wherever_its_boss_and_hold_are, 9);
    add_test(suite, a_hold_without_a_boss_holds_nothing);
    add_test(suite, long_names_are_cut_by_characters_and_not_by_bytes);
    add_test(suite, a_second_hold_is_refused);
    return suite;
}
