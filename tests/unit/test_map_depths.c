/* How the loader reads parallax and `overhead`, and sorts layers into the ground and planes. */
#include "map_fixture.h"

#define FULL "1,2,3,4,5,6"
#define OVERHEAD(value) \
    "<properties><property name='OverHead' type='bool' value='" value "'/></properties>"
#define LAYER_OF(attributes, properties)                                                     \
    "<layer name='deck' " attributes ">" properties "<data encoding='csv'>" FULL "</data></" \
    "layer>\n"
#define GROUND LAYER(FULL)
#define SPARSE LAYER("1,0,0,0,0,0")
#define SLOW LAYER_WITH("parallaxy='0.5'", FULL)
#define SLOWER LAYER_WITH("parallaxy='0.2'", FULL)
#define FAST LAYER_WITH("parallaxx='1.5'", FULL)
#define BRIDGE LAYER_OF("", OVERHEAD("true"))

static const struct loaded_map *load(const char *text)
{
    return load_level(write_map(text));
}

/* A letter for each layer: ground, far, near or overhead. A capital starts a plane. */
static const char *depths_of(const struct terrain_plan *plan)
{
    char *text = ARENA_NEW(&test_arena, char, plan->layer_count + 1);
    for (int i = 0, planes = 0; i < plan->layer_count; i++) {
        const int plane = plan->layer_planes[i];
        const char *letters = plane > planes ? "FNO" : "fno";
        text[i] = *(plane ? &letters[plan->planes[plane - 1].depth] : "g");
        planes = max_int(planes, plane);
    }
    return text;
}

static void expect_note(const struct loaded_map *map, int line, const char *text)
{
    ck_assert_ptr_nonnull(map->level.notes);
    EXPECT_TEXT(map->level.notes->text, text);
    ck_assert_int_eq(map->level.notes->line, line);
}

static const struct {
    const char *map, *depths, *note;
} orders[] = {
    { MAP(GROUND GROUND), "gg", NULL },
    { MAP(SLOWER SLOW SLOW GROUND BRIDGE BRIDGE FAST), "FFfgOoO", NULL },
    { MAP(FAST GROUND SLOW), "FgN", NULL },
    { MAP(GROUND FAST SPARSE), "gNN", NULL },
    { MAP(SPARSE SLOW GROUND GROUND), "FFgg", NULL },
    { MAP(SLOW FAST), "FO", NULL },
    { MAP(GROUND FAST SLOW), "gOO", NULL },
    { MAP(GROUND LAYER_OF("parallaxy='2'", OVERHEAD("False"))), "gN", NULL },
    { MAP(GROUND LAYER_OF("parallaxy='0'", OVERHEAD("TRUE"))), "gO", NULL },
    { MAP(GROUND FAST LAYER_WITH("visible='0'", FULL) LAYER("0,0,0,0,0,0")), "gO", "is hidden" },
    { MAP("<group>" OVERHEAD("true") LAYER_OF("", OVERHEAD("false")) GROUND "</group>"), "gO",
      NULL },
    { MAP("<group parallaxy='2'>" SLOW "</group>"), "g", NULL },
    { MAP(GROUND BRIDGE GROUND), "gOg", "'ground' is drawn under the overhead layer 'deck'" },
    { MAP(LAYER_OF("", OVERHEAD("maybe"))), "g", "it is 'maybe', but it must be true or false" },
    { MAP(LAYER_OF("", "<properties><property name='overhaed' value='true'/></properties>")), "g",
      "did you mean 'overhead'?" },
    { MAP(GROUND "<objectgroup parallaxx='2'><object type='a'/></objectgroup>"), "g",
      "objects have no parallax" },
    { MAP_WITH("parallaxoriginx='left'") TILESET SLOW "</map>", "F", "parallaxoriginx=\"left\"" },
};

START_TEST(layers_get_their_depth_from_their_order_speed_and_property)
{
    const struct loaded_map *map = load(orders[_i].map);
    ck_assert_str_eq(depths_of(&map->plan), orders[_i].depths);
    ck_assert_int_eq(map->level.notes != NULL, orders[_i].note != NULL);
    if (map->level.notes)
        EXPECT_TEXT(map->level.notes->text, orders[_i].note);
}
END_TEST

START_TEST(factors_multiply_through_groups_and_a_plane_is_not_clipped_to_the_map)
{
    const struct loaded_map *map =
        load(MAP_WITH("parallaxoriginx='7' parallaxoriginy='-2.5'") TILESET
             "<group parallaxx='-2' parallaxy='0.8' offsety='-30'>" SLOW LAYER_WITH(
                 "parallaxy='0.5' offsety='100'", "0,1,0,0,0,0") "</group>" GROUND "</map>");
    const struct plane_plan *plane = &map->plan.planes[0];
    ck_assert_str_eq(depths_of(&map->plan), "Ffg");
    ck_assert_int_eq(plane->factor.x, -2000000);
    ck_assert_int_eq(plane->factor.y, 400000);
    expect_rect(plane->area, (struct rect){ 0, -30, 12, 104 });
    expect_rect(rect_at(map->plan.parallax_origin, map->level.size), (struct rect){ 7, -2, 12, 8 });
}
END_TEST

START_TEST(an_infinite_maps_size_includes_its_planes)
{
#define CHUNK(attributes, x)                                             \
    "<layer " attributes "><data encoding='csv'><chunk x='" x "' y='0' " \
    "width='1' height='1'>1</chunk></data></layer>"
    const struct loaded_map *map = load(
        MAP_WITH("infinite='1'") TILESET CHUNK("parallaxx='0.5'", "-9") CHUNK("", "5") "</map>");
    expect_rect(rect_at(map->level.origin, map->level.size), (struct rect){ -36, 0, 60, 4 });
    expect_rect(map->plan.planes[0].area, (struct rect){ 0, 0, 4, 4 });
    ck_assert_int_eq(map->plan.parallax_origin.x, 36);
}
END_TEST

START_TEST(a_bad_factor_is_an_error_and_a_huge_one_is_cut)
{
    struct loaded_map bad;
    ck_assert(!try_loading(write_map(MAP(LAYER_WITH("parallaxy='nan'", FULL))), &bad));
    EXPECT_TEXT(bad.err.cause, "map.tmx:3: <layer> has parallaxy=\"nan\"");
    const struct loaded_map *map =
        load(MAP("<group parallaxx='-900'>\n" LAYER_WITH("parallaxx='900'", FULL) "</group>"));
    ck_assert_int_eq(map->plan.planes[0].factor.x, -PARALLAX_MAX);
    expect_note(map, 4, "parallaxx cut to the limit of 1000");
}
END_TEST

START_TEST(a_layer_past_the_limit_of_planes_joins_the_ground)
{
    const char *layers = "";
    for (int i = 0; i <= TERRAIN_PLANE_MAX; i++)
        layers = arena_format(&test_arena, "%s" LAYER_WITH("parallaxy='0.%03d'", FULL), layers, i);
    const struct loaded_map *map = load(arena_format(&test_arena, MAP("%s"), layers));
    ck_assert_str_eq(depths_of(&map->plan) + TERRAIN_PLANE_MAX - 1, "Fg");
    expect_note(map, 3 + TERRAIN_PLANE_MAX, "is drawn as part of the ground");
}
END_TEST

START_TEST(layers_that_lie_far_apart_do_not_share_a_grid)
{
    const struct loaded_map *map =
        load(MAP(SLOW LAYER_WITH("parallaxy='0.5' offsetx='900000' offsety='900000'", FULL)));
    ck_assert_str_eq(depths_of(&map->plan), "FF");
}
END_TEST

START_TEST(a_parallax_layer_gives_its_surfaces_and_a_bridge_does_not)
{
#define PAVED(layers)                                                            \
    MAP_WITH("")                                                                 \
    "<tileset firstgid='1'><image source='tiles.png'/><tile id='0'><properties>" \
    "<property name='surface' value='road'/></properties></tile></tileset>" layers "</map>"
    ck_assert_int_eq(load(PAVED(SLOW))->level.ground.cells[0], 1);
    ck_assert_int_eq(load(PAVED(FAST))->level.ground.cells[0], 1);
    ck_assert_int_eq(load(PAVED(BRIDGE))->level.ground.cells[0], 0);
}
END_TEST

START_TEST(the_picture_of_a_map_is_flat)
{
    struct map_picture picture;
    struct error err;
    ck_assert(map_load_picture(&test_arena, write_map(MAP(SLOW BRIDGE GROUND)), &picture, &err));
    ck_assert_str_eq(depths_of(&picture.plan), "ggg");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("map depths");
    add_loop_test(suite, layers_get_their_depth_from_their_order_speed_and_property,
                  COUNT_OF(orders));
    add_test(suite, factors_multiply_through_groups_and_a_plane_is_not_clipped_to_the_map);
    add_test(suite, an_infinite_maps_size_includes_its_planes);
    add_test(suite, a_bad_factor_is_an_error_and_a_huge_one_is_cut);
    add_test(suite, a_layer_past_the_limit_of_planes_joins_the_ground);
    add_test(suite, layers_that_lie_far_apart_do_not_share_a_grid);
    add_test(suite, a_parallax_layer_gives_its_surfaces_and_a_bridge_does_not);
    add_test(suite, the_picture_of_a_map_is_flat);
    return suite;
}
