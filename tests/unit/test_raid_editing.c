/* Validation of Raid levels, and hot reloading during play. */
#include "../../src/games/raid/rules/boss_plan.h"
#include "raid_fixture.h"

static struct validation validation_of(const char *properties, const char *objects)
{
    struct validation validation = {
        .arena = &test_arena,
        .level = &load_level(write_level((struct size){ 9, 20 }, properties, objects))->level
    };
    raid_game.rules->validate(&validation);
    return validation;
}

static const struct {
    const char *class_name;
    int x, y;
    const char *properties, *words;
} findings[] = {
    { "wsap", 9, 9, "", ":2: error: Raid has no object class 'wsap'; did you mean 'wasp'?" },
    { "Gun ship", 9, 9, "", "did you mean 'gunship'?" },
    { "dragon", 9, 9, "",
      "error: Raid has no object class 'dragon'; use boss, hold, boost, dart," },
    { "dart", 9, 9, PROPERTY("cuont", "3"),
      "warning: a dart has no property 'cuont'; did you mean 'count'?" },
    { "dart", 9, 9, PROPERTY("author", "me"), "note: property 'author' is ignored" },
    { "dart", 9, 9, PROPERTY("drop", "sheild"), "relic or none; did you mean 'shield'?" },
    { "boss", 9, 9, PROPERTY("count", "2"),
      "note: property 'count' is ignored; a boss takes type, mark, time_limit or name" },
    { "", 9, 9, PROPERTY("count", "2"), "warning: this object has a 'count' but no class" },
    { "dart", 9, -500, "", "warning: this dart is too far above the map" },
    { "turret", 400, 9, "", "warning: this turret stays beside the map" },
    { "hold", 9, 9, "", "warning: a hold does nothing in a level with no boss" },
};

START_TEST(each_slip_gets_one_finding)
{
    const struct validation validation =
        validation_of("", object_text(findings[_i].class_name, findings[_i].x, findings[_i].y, NULL,
                                      findings[_i].properties));
    ck_assert_ptr_nonnull(validation.findings);
    EXPECT_TEXT(finding_format(&test_arena, validation.findings), findings[_i].words);
    ck_assert_ptr_null(validation.findings->next);
}
END_TEST

START_TEST(what_tiled_writes_for_a_default_or_a_tick_box_is_sound)
{
    ck_assert_ptr_null(validation_of("<property name='stars' type='bool' value='true'/>",
                                     object_text("dart", 9, 9, NULL, PROPERTY("drop", "none")))
                           .findings);
}
END_TEST

START_TEST(findings_come_by_line_and_past_the_limit_are_only_counted)
{
    const char *pair =
        joined(object_text("boost", 9, 9, NULL, ""), object_text("wsap", 9, 9, NULL, ""));
    int line = 2;
    for (const struct finding *finding = validation_of("", repeated(pair, 5)).findings; finding;
         finding = finding->next)
        ck_assert_int_eq(finding->line, line++);
    ck_assert_int_eq(line, 12);

    const struct validation flood = validation_of("", repeated(pair, FINDINGS_KEPT));
    int kept = 0;
    for (const struct finding *finding = flood.findings; finding; finding = finding->next)
        kept++;
    ck_assert_int_eq(kept, FINDINGS_KEPT);
    ck_assert_int_eq(flood.counts[SEVERITY_ERROR], 2 * FINDINGS_KEPT);
}
END_TEST

START_TEST(any_one_slip_in_a_class_is_traced_to_it) /* _i is the seed. */
{
    struct schema schema;
    struct random random = { (uint64_t)_i };
    const char *names[CLASS_MAX + 1] = { NULL };
    raid_game.rules->describe(&schema);
    for (int i = 0; i < schema.class_count; i++)
        names[i] = schema.classes[i].name;
    for (int i = 0; names[i]; i++) {
        const char *name = names[i];
        const int at = random_between(&random, 0, (int)strlen(name) - 2);
        const char *slips[] = {
            arena_format(&test_arena, "%.*sQ%s", at, name, name + at),
            arena_format(&test_arena, "%.*s%c%c%s", at, name, name[at + 1], name[at],
                         name + at + 2),
        };
        for (int slip = 0; slip < COUNT_OF(slips); slip++)
            ck_assert_pstr_eq(name_nearest(slips[slip], names), name);
    }
    ck_assert_ptr_null(name_nearest("tree", names));
    ck_assert_ptr_null(name_nearest(repeated("a", 500), names));
}
END_TEST

static struct raid *resumed(const struct raid *old, int rows, const char *objects)
{
    const char *path = write_level((struct size){ 9, rows }, "", objects);
    struct raid *raid = raid_start((struct game_setup){ .level = &load_level(path)->level });
    raid_game.resume(raid, old);
    return raid;
}

START_TEST(a_new_version_goes_on_from_the_same_place_with_what_is_in_view)
{
    enum { ADDED_ROWS = 10, ADDED = ADDED_ROWS * 32 };
    struct raid *old = raid_with("");
    hold(old, 1000, BUTTON_LEFT, 0);
    const int top = old->now.camera_y + ADDED;
    struct raid *raid = resumed(old, LEVEL_ROWS + ADDED_ROWS,
                                joined(joined(object_text("silo", 200, top + 600, NULL, ""),
                                              object_text("fuel", 200, top + 100, NULL, "")),
                                       object_text("radar", 200, top - 200, NULL, "")));
    ck_assert_int_eq(raid->now.camera_y, top);
    ck_assert_int_eq(raid->now.players[0].at.x, old->now.players[0].at.x);
    ck_assert_int_eq(raid->now.enemy_count, 1);
    ck_assert_int_eq(raid->now.enemies[0].kind, KIND_FUEL);
    ck_assert_int_eq(raid->now.enemies[0].at.y, FIX(100));
    idle(raid, 200);
    ck_assert_int_eq(raid->now.enemies[1].kind, KIND_RADAR);
}
END_TEST

START_TEST(a_fight_begins_again_with_the_new_boss_even_in_a_shorter_level)
{
    struct raid *old = raid_with(object_text("boss", 9, LEVEL_START - 900, NULL, ""));
    IDLE_UNTIL(old, old->now.enemy_count > 0);
    struct raid *raid = resumed(old, 12, object_text("boss", 9, 9, NULL, PROPERTY("type", "wyrm")));
    ck_assert_int_eq(raid->now.camera_y, 0);
    IDLE_UNTIL(raid, raid->now.enemy_count > 0);
    ck_assert_str_eq(raid->script.boss->type, "wyrm");
    ck_assert_int_eq(raid->now.enemy_count, raid->script.boss->part_count);
    expect_state_in_bounds(raid);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid editing");
    add_loop_test(suite, each_slip_gets_one_finding, COUNT_OF(findings));
    add_test(suite, what_tiled_writes_for_a_default_or_a_tick_box_is_sound);
    add_test(suite, findings_come_by_line_and_past_the_limit_are_only_counted);
    add_loop_test(suite, any_one_slip_in_a_class_is_traced_to_it, 8);
    add_test(suite, a_new_version_goes_on_from_the_same_place_with_what_is_in_view);
    add_test(suite, a_fight_begins_again_with_the_new_boss_even_in_a_shorter_level);
    return suite;
}
