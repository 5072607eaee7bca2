/* Loading Tiled maps: layers, tilesets, objects and properties. */
#include "map_fixture.h"

#include <sys/stat.h>

#define IN_ORDER "1,2,3,4,5,6"
#define OBJECTS(objects) MAP("<objectgroup>\n" objects "</objectgroup>\n")

static struct loaded_map load(const char *text)
{
    return *load_level(write_map(text));
}

static struct image picture_of(const char *text)
{
    const struct loaded_map map = load(text);
    const struct terrain *terrain = terrain_create(&test_arena, &map.plan, 0);
    const struct image picture = plain_image(map.level.size, 0);
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    terrain_paint(terrain, &blitter, picture, (struct point){ 0, 0 });
    return picture;
}

static struct image tile_in(struct image image, int index)
{
    return image_part(image, (struct rect){ index % 3 * 4, index / 3 * 4, 4, 4 });
}

START_TEST(a_csv_layer_places_its_tiles_on_the_background_colour)
{
    const struct image got = picture_of(MAP_WITH("backgroundcolor='#80102030'")
                                            TILESET LAYER("\n6,0,1,\n2, 2 ,4\n") "</map>");
    const struct image tiles = write_tiles(), gap = plain_image((struct size){ 4, 4 }, 0xff102030);
    static const int numbers[] = { 6, 0, 1, 2, 2, 4 };
    for (int i = 0; i < COUNT_OF(numbers); i++)
        expect_image(tile_in(got, i), numbers[i] ? tile_in(tiles, numbers[i] - 1) : gap, "cell %d",
                     i);
}
END_TEST

START_TEST(base64_zlib_and_gzip_layers_load)
{
    for (enum packing packing = PACKING_NONE; packing <= PACKING_GZIP; packing++)
        expect_image(picture_of(base64_map(packing, 6, 0)), write_tiles(), "packing %d", packing);
}
END_TEST

START_TEST(a_file_saved_on_windows_loads)
{
    const char *text = "\xef\xbb\xbf<?xml version='1.0' encoding='UTF-8'?>\r\n"
                       "<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" MAP(LAYER("\r\n1,2,3,\r\n4,5,6\r\n"));
    expect_image(picture_of(text), write_tiles(), "BOM and CRLF");
    ck_assert_int_eq(load(text).level.line, 3);
}
END_TEST

START_TEST(stray_spaces_capitals_and_empty_lines_change_nothing)
{
    const char *text =
        "\n\n<?xml version='1.0'?>\n" MAP_WITH("orientation=' Orthogonal ' renderorder=' LEFT-UP'")
            TILESET "<layer visible=' True' offsetx=' 0 '><data encoding=' CSV '>\n\n 1 "
                    ",2,3,\n\n4,5,6,\n</data></layer></map>";
    expect_image(picture_of(text), write_tiles(), "untidy");
    ck_assert(load(text).plan.runs_left && load(text).plan.runs_up);
    ck_assert_int_eq(load(text).level.line, 4);
}
END_TEST

START_TEST(an_external_tileset_finds_its_image_beside_itself)
{
    const struct image other = plain_image((struct size){ 4, 4 }, 0xff00ff00);
    ck_assert_int_eq(mkdir(temp_path("sets"), 0700), 0);
    write_png("sets/tiles.png", other);
    write_text("sets/other.tsx", "<tileset><image source='tiles.png'/></tileset>");
    const struct image got =
        picture_of(MAP("<tileset firstgid='20' source='sets/other.tsx'/>" LAYER("20,6,0,0,0,0")));
    expect_image(tile_in(got, 0), other, "external");
    expect_image(tile_in(got, 1), tile_in(write_tiles(), 5), "embedded");
}
END_TEST

START_TEST(margin_and_spacing_are_skipped)
{
    const struct image tiles = write_tiles();
    const struct image spaced = plain_image((struct size){ 18, 13 }, OPAQUE_BLACK);
    for (int i = 0; i < 6; i++)
        naive_blit(BLIT_COPY, spaced, (struct point){ 2 + i % 3 * 5, 2 + i / 3 * 5 },
                   tile_in(tiles, i));
    write_png("spaced.png", spaced);
    expect_image(picture_of(MAP("<tileset firstgid='7' margin='2' spacing='1'>"
                                "<image source='spaced.png'/></tileset>" LAYER("7,8,9,10,11,12"))),
                 tiles, "spaced");
}
END_TEST

START_TEST(the_colour_key_lets_lower_layers_through)
{
    const struct image want = write_tiles();
    const struct image keyed = plain_image((struct size){ 4, 4 }, 0xffff00ff);
    *image_at(keyed, 1, 2) = *image_at(want, 1, 2) = 0xffff00fe;
    write_png("keyed.png", keyed);
    expect_image(picture_of(MAP("<tileset firstgid='7'><image source='keyed.png' trans='ff00ff'/>"
                                "</tileset>" LAYER(IN_ORDER) LAYER("7,0,0,0,0,0"))),
                 want, "keyed");
}
END_TEST

START_TEST(all_eight_flips_turn_a_tile_as_tiled_does)
{
    /* Where the tile's top left pixel goes, and which ways its rows and columns then run. */
    static const struct {
        uint32_t flags;
        struct point origin, across, down;
    } flips[] = {
        { 0x00000000, { 0, 0 }, { 1, 0 }, { 0, 1 } },
        { 0x80000000, { 3, 0 }, { -1, 0 }, { 0, 1 } },  /* Left to right. */
        { 0x40000000, { 0, 3 }, { 1, 0 }, { 0, -1 } },  /* Top to bottom. */
        { 0xc0000000, { 3, 3 }, { -1, 0 }, { 0, -1 } }, /* Rotated 180 degrees. */
        { 0x20000000, { 0, 0 }, { 0, 1 }, { 1, 0 } },
        { 0xa0000000, { 3, 0 }, { 0, 1 }, { -1, 0 } }, /* 90 degrees clockwise. */
        { 0x60000000, { 0, 3 }, { 0, -1 }, { 1, 0 } }, /* And anticlockwise. */
        { 0xe0000000, { 3, 3 }, { 0, -1 }, { -1, 0 } },
    };
    const struct image tile = tile_in(write_tiles(), 4), want = copy_of_image(tile);
    for (int i = 0; i < COUNT_OF(flips); i++) {
        const struct point origin = flips[i].origin, across = flips[i].across, down = flips[i].down;
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++)
                *image_at(want, origin.x + x * across.x + y * down.x,
                          origin.y + x * across.y + y * down.y) = *image_at(tile, x, y);
        }
        const struct image got =
            picture_of(arena_format(&test_arena, MAP(LAYER("5,%u,0,0,0,0")), flips[i].flags | 5));
        expect_image(tile_in(got, 0), tile, "beside flags %08x", flips[i].flags);
        expect_image(tile_in(got, 1), want, "flags %08x", flips[i].flags);
    }
}
END_TEST

START_TEST(only_tiles_in_use_become_blocks)
{
    ck_assert_int_eq(load(MAP(LAYER("2,2,2,5,0,5") LAYER("5,0,0,0,0,0"))).plan.block_count, 2);
}
END_TEST

START_TEST(hidden_layers_and_groups_are_not_drawn_but_their_objects_count)
{
    const char *text =
        MAP("<layer><data encoding='csv'>6,6,6,6,6,6</data></layer>"
            "<group><group><layer><data encoding='csv'>1,2,3,4,5,6</data></layer></group></group>"
            "<layer visible='0' opacity='0.5'><data encoding='csv'>1,1,1,1,1,1</data></layer>"
            "<group visible='0'><layer><data encoding='csv'>2,2,2,2,2,2</data></layer>"
            "<imagelayer/><objectgroup><object/></objectgroup></group>");
    expect_image(picture_of(text), write_tiles(), "hidden");
    ck_assert_int_eq(load(text).level.object_count, 1);
}
END_TEST

static void expect_object(const struct level_object *object, const char *class_name, int line,
                          struct point last_point)
{
    ck_assert_str_eq(object->class_name, class_name);
    ck_assert_int_eq(object->line, line);
    ck_assert_int_eq(object->points[object->point_count - 1].x, last_point.x);
    ck_assert_int_eq(object->points[object->point_count - 1].y, last_point.y);
}

START_TEST(objects_give_their_class_line_and_centre)
{
    const struct level level =
        load(OBJECTS("<object type=' tank ' x='10' y='20' width='8' height='4'/>\n"
                     "<object class='boat' x='1.6' y='-2.4'><point/></object>\n"
                     "<object gid='1' x='10' y='20' width='8' height='4'/>\n"
                     "<object x='10' y='20' width='8' height='4' rotation='90'/>\n"))
            .level;
    ck_assert(level.size.w == 12 && level.size.h == 8);
    ck_assert_int_eq(level.object_count, 4);
    expect_object(&level.objects[0], "tank", 4, (struct point){ 14, 22 });
    expect_object(&level.objects[1], "boat", 5, (struct point){ 2, -2 });
    expect_object(&level.objects[2], "", 6, (struct point){ 14, 18 });
    expect_object(&level.objects[3], "", 7, (struct point){ 8, 24 });
}
END_TEST

START_TEST(lines_give_their_corners_in_map_pixels)
{
    const struct level level =
        load(OBJECTS("<object x='10' y='20'><polyline points='0,0 5,-3 7.5,1'/></object>\n"
                     "<object rotation='180'><polygon points='0,0 1,2'/></object>\n"
                     "<object x='3' y='4'><polygon points=''/></object>\n"))
            .level;
    ck_assert_int_eq(level.objects[0].point_count, 3);
    expect_object(&level.objects[0], "", 4, (struct point){ 18, 21 });
    expect_object(&level.objects[1], "", 5, (struct point){ -1, -2 });
    expect_object(&level.objects[2], "", 6, (struct point){ 3, 4 });
}
END_TEST

START_TEST(properties_are_found_in_any_letter_case_and_know_their_line)
{
    struct loaded_map map =
        load(MAP("<properties><property name='Title'> Two\nlines </property></properties>\n"
                 "<objectgroup><object><properties>\n"
                 "<property name='count' value=' 12 '/></properties></object></objectgroup>"));
    const struct property *own = map.level.objects[0].properties;
    ck_assert_str_eq(property_text(map.level.properties, "title", ""), "Two\nlines");
    ck_assert_str_eq(property_text(own, "title", "none"), "none");
    ck_assert_str_eq(property_text(own, "count", ""), "12");
    ck_assert_int_eq(property_find(own, "count")->line, 6);
}
END_TEST

START_TEST(an_object_overrules_its_template_and_that_its_tile)
{
    ck_assert_int_eq(mkdir(temp_path("things"), 0700), 0);
    write_text("set.tsx",
               "<tileset><image source='tiles.png'/><tile id='2' type='tank'><properties>"
               "<property name='a' value='tile'/><property name='b' value='tile'/><property "
               "name='c' value='tile'/>"
               "</properties></tile></tileset>");
    write_text("things/tank.tx", "<template><tileset firstgid='50' source='../set.tsx'/>"
                                 "<object gid='52' width='8' height='4' rotation='90'><properties>"
                                 "<property name='b' value='template'/><property name='c' "
                                 "value='template'/></properties></object></template>");
    const struct level level =
        load(OBJECTS("<object template='things/tank.tx' x='10' y='20'>\n<properties><property "
                     "name='c' value=''/></properties></object>\n"
                     "<object template='things/tank.tx' x='10' y='20' rotation='0' class='boat'/>\n"
                     "<object template='things/tank.tx' gid='3'/>\n"))
            .level;
    expect_object(&level.objects[0], "tank", 4, (struct point){ 12, 24 });
    expect_object(&level.objects[1], "boat", 6, (struct point){ 14, 18 });
    expect_object(&level.objects[2], "", 7, (struct point){ 2, 4 });
    const struct property *properties = level.objects[0].properties;
    ck_assert_str_eq(property_text(properties, "a", "none"), "tile");
    ck_assert_str_eq(property_text(properties, "b", "none"), "template");
    ck_assert_str_eq(property_text(properties, "c", "none"), "");
    ck_assert_int_eq(property_find(properties, "b")->line, 4);
    ck_assert_int_eq(property_find(properties, "c")->line, 5);
}
END_TEST

START_TEST(objects_move_with_their_layers_and_follow_their_tilesets_alignment)
{
    const struct level level =
        load(MAP("<tileset firstgid='7' objectalignment='center'>"
                 "<image source='tiles.png'/></tileset>\n"
                 "<group offsetx='100'><objectgroup offsetx='1' offsety='-2'>\n"
                 "<object gid='7' x='10' y='20' width='8' height='4'/>\n"
                 "<object gid='2147483649' x='10' y='20'/></objectgroup></group>"))
            .level;
    expect_object(&level.objects[0], "", 5, (struct point){ 111, 18 });
    expect_object(&level.objects[1], "", 6, (struct point){ 113, 16 });
}
END_TEST

START_TEST(the_members_of_a_property_of_a_class_take_its_name)
{
    const struct level level = load(MAP("<properties><property name='gun' type='class'><properties>"
                                        "<property name='rate' type='int' "
                                        "value='3'/></properties></property></properties>"))
                                   .level;
    ck_assert_str_eq(property_text(level.properties, "gun.rate", ""), "3");
    ck_assert_ptr_null(property_find(level.properties, "rate"));
}
END_TEST

START_TEST(an_infinite_level_is_as_large_as_its_tiles_and_starts_at_them)
{
    const char *text =
        MAP_WITH("infinite='1'") TILESET LAYER("<chunk x='-4' y='6' width='4' height='3'>0,0,0,0, "
                                               "0,0,1,2, 0,0,4,5</chunk>"
                                               "<chunk x='0' y='6' width='2' height='3'>0,0, 3,0, "
                                               "6,0</chunk>") "<objectgroup><object x='-7' "
                                                              "y='30'/></objectgroup></map>";
    const struct level level = load(text).level;
    expect_rect(rect_at(level.origin, level.size), (struct rect){ -8, 28, 12, 8 });
    expect_object(&level.objects[0], "", 4, (struct point){ 1, 2 });
    expect_image(picture_of(text), write_tiles(), "two chunks");
}
END_TEST

START_TEST(a_tile_may_be_part_of_an_image_and_be_fitted_to_the_grid)
{
    const struct image got = picture_of(
        MAP("<tileset firstgid='7'><tile x='4' y='4' width='4' height='4'><image "
            "source='tiles.png'/></tile></tileset>"
            "<tileset firstgid='8' tilerendersize='grid'><tile width='2' height='1'><image "
            "source='tiles.png'/></tile></tileset>"
            "<tileset firstgid='9' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
            "<tile width='2' height='1'><image source='tiles.png'/></tile></tileset>" LAYER(
                "7,8,9,0,0,0")));
    const struct image tiles = write_tiles(), want = plain_image((struct size){ 4, 4 }, 0);
    expect_image(tile_in(got, 0), tile_in(tiles, 4), "a part");
    naive_fill(want, (struct rect){ 0, 0, 2, 4 }, tiles.pixels[0]);
    naive_fill(want, (struct rect){ 2, 0, 2, 4 }, tiles.pixels[1]);
    expect_image(tile_in(got, 1), want, "stretched");
    naive_fill(want, (struct rect){ 0, 0, 4, 1 }, OPAQUE_BLACK);
    naive_fill(want, (struct rect){ 0, 3, 4, 1 }, OPAQUE_BLACK);
    expect_image(tile_in(got, 2), want, "in proportion");
}
END_TEST

START_TEST(an_old_image_layer_with_its_png_inside_loads)
{
    const struct image want = plain_image((struct size){ 12, 8 }, OPAQUE_BLACK);
    *image_at(want, 5, 2) = 0xff102030;
    expect_image(
        picture_of(MAP("<imagelayer x='5' y='2'><image format='png'><data encoding='base64'>"
                       "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAA"
                       "DElEQVR4nGMQUDAAAACkAGE0Zn1yAAAAAElFTkSuQmCC</data></image></imagelayer>")),
        want, "embedded");
}
END_TEST

START_TEST(raids_first_level_loads)
{
    const struct loaded_map *map = load_level(SOURCE_ROOT "/data/raid/level1.tmx");
    ck_assert(map->plan.layer_count > 0 && map->level.object_count > 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("map loading");
    add_test(suite, a_csv_layer_places_its_tiles_on_the_background_colour);
    add_test(suite, base64_zlib_and_gzip_layers_load);
    add_test(suite, a_file_saved_on_windows_loads);
    add_test(suite, stray_spaces_capitals_and_empty_lines_change_nothing);
    add_test(suite, an_external_tileset_finds_its_image_beside_itself);
    add_test(suite, margin_and_spacing_are_skipped);
    add_test(suite, the_colour_key_lets_lower_layers_through);
    add_test(suite, all_eight_flips_turn_a_tile_as_tiled_does);
    add_test(suite, only_tiles_in_use_become_blocks);
    add_test(suite, hidden_layers_and_groups_are_not_drawn_but_their_objects_count);
    add_test(suite, objects_give_their_class_line_and_centre);
    add_test(suite, lines_give_their_corners_in_map_pixels);
    add_test(suite, properties_are_found_in_any_letter_case_and_know_their_line);
    add_test(suite, an_object_overrules_its_template_and_that_its_tile);
    add_test(suite, objects_move_with_their_layers_and_follow_their_tilesets_alignment);
    add_test(suite, the_members_of_a_property_of_a_class_take_its_name);
    add_test(suite, an_infinite_level_is_as_large_as_its_tiles_and_starts_at_them);
    add_test(suite, a_tile_may_be_part_of_an_image_and_be_fitted_to_the_grid);
    add_test(suite, an_old_image_layer_with_its_png_inside_loads);
    add_test(suite, raids_first_level_loads);
    return suite;
}
