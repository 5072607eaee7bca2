/* The Tiled project offers just what the games read: the same classes, choices and defaults. */
#include "rally_fixture.h"
#include "warpway/games/raid/rules.h"

#include <jansson.h>
#include <unistd.h>

#define PROJECT SOURCE_ROOT "/data/tiled/warpway.tiled-project"

static const struct game *const games[] = { &raid_game, &rally_game };
static json_t *project;

static json_t *project_types(void)
{
    json_error_t error;
    project = project ? project : json_load_file(PROJECT, 0, &error);
    EXPECT(project, "%s", error.text);
    return json_object_get(project, "propertyTypes");
}

static const char *text_of(json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static json_t *named(json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (strcmp(text_of(json_array_get(list, i), "name"), name) == 0)
            return json_array_get(list, i);
    }
    ck_abort_msg("the project lacks '%s'", name);
    return NULL;
}

static json_t *values_of(const char *enum_name)
{
    return json_object_get(named(project_types(), enum_name), "values");
}

static void expect_enum(const char *enum_name, const char *const *names)
{
    json_t *values = values_of(enum_name);
    size_t count = 0;
    for (; names[count]; count++) {
        bool is_offered = false;
        for (size_t i = 0; i < json_array_size(values); i++)
            is_offered |= strcmp(json_string_value(json_array_get(values, i)), names[count]) == 0;
        EXPECT(is_offered, "enum '%s' lacks '%s'", enum_name, names[count]);
    }
    ck_assert_uint_eq(json_array_size(values), count);
}

static void expect_class(const struct class_spec *spec, const char *use)
{
    json_t *type = named(project_types(), spec->name), *members = json_object_get(type, "members");
    ck_assert_str_eq(json_string_value(json_array_get(json_object_get(type, "useAs"), 0)), use);
    size_t count = 0;
    for (; spec->properties[count]; count++) {
        const struct property_spec *property = spec->properties[count];
        json_t *member = named(members, property->name), *value = json_object_get(member, "value");
        const bool is_number =
            property->type == PROPERTY_NUMBER || property->type == PROPERTY_SWITCH;
        const bool is_tick_box = property->type == PROPERTY_SWITCH && json_is_boolean(value);
        ck_assert_str_eq(text_of(member, "type"), is_tick_box ? "bool"
                                                  : is_number ? "int"
                                                              : "string");
        if (is_number)
            ck_assert_int_eq(is_tick_box ? json_is_true(value) : json_integer_value(value),
                             property->default_value);
        else
            ck_assert_str_eq(json_string_value(value),
                             property->choices ? property->choices[property->default_value]
                                               : property->default_text);
        if (property->type == PROPERTY_CHOICE)
            expect_enum(text_of(member, "propertyType"), property->choices);
    }
    ck_assert_uint_eq(json_array_size(members), count);
}

START_TEST(it_has_every_class_of_both_games_and_no_other)
{
    int unclaimed = 0;
    for (size_t i = 0; i < json_array_size(project_types()); i++)
        unclaimed += name_is(text_of(json_array_get(project_types(), i), "type"), "class");
    for (int game = 0; game < COUNT_OF(games); game++) {
        struct schema schema;
        games[game]->rules->describe(&schema);
        expect_class(&schema.map, "map");
        for (int i = 0; i < schema.class_count; i++)
            expect_class(&schema.classes[i], "object");
        unclaimed -= 1 + schema.class_count;
    }
    ck_assert_int_eq(unclaimed, 0);
}
END_TEST

START_TEST(it_offers_every_surface_and_only_tunes_that_exist)
{
    const char *surfaces[SURFACE_COUNT + 1] = { NULL };
    for (int i = 0; i < SURFACE_COUNT; i++)
        surfaces[i] = surface_specs[i].name;
    expect_enum("surface", surfaces);
    json_t *tunes = values_of("tune");
    ck_assert_uint_gt(json_array_size(tunes), 0);
    for (size_t i = 0; i < json_array_size(tunes); i++) {
        const char *path = arena_format(&test_arena, SOURCE_ROOT "/data/music/%s.xm",
                                        json_string_value(json_array_get(tunes, i)));
        EXPECT(access(path, R_OK) == 0, "there is no %s", path);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tiled project");
    add_test(suite, it_has_every_class_of_both_games_and_no_other);
    add_test(suite, it_offers_every_surface_and_only_tunes_that_exist);
    return suite;
}
