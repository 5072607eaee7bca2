/* Tiled's JSON, in its old and new forms, and the lines that its errors name. */
#include "map_fixture.h"

/* These are written with ' for ". A map's layers start on line 3. */
#define JSON_MAP_WITH(members, layers)                                                       \
    "{'tilesets': [{'firstgid': 1, 'image': 'tiles.png'}],\n" members "'layers': [\n" layers \
    "],\n'width': 3, 'height': 2, 'tilewidth': 4, 'tileheight': 4}"
#define JSON_MAP(layers) JSON_MAP_WITH("", layers)
#define JSON_LAYER(members) "{'type': 'tilelayer', 'name': 'ground', " members "}"
#define JSON_OBJECTS(objects) "{'type': 'objectgroup', 'objects': [" objects "]}"
#define IN_ORDER JSON_LAYER("'data': [1, 2, 3, 4, 5, 6]")

static const char *write_json(const char *name, const char *text)
{
    char *json = arena_format(&test_arena, "%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    write_tiles();
    return write_text(name, json);
}

static void expect_tiles_in_order(const char *path)
{
    const struct loaded_map map = *load_level(path);
    const struct image picture = plain_image(map.level.size, 0);
    struct blitter blitter = blitter_for(SIMD_SCALAR);
    terrain_paint(terrain_create(&test_arena, &map.plan, 0), &blitter, picture,
                  (struct point){ 0, 0 });
    expect_image(picture, write_tiles(), "%s", path);
    ck_assert_msg(!map.level.notes, "%s", map.level.notes ? map.level.notes->text : "");
}

static const char *const same_picture[] = {
    JSON_MAP(IN_ORDER),
    "\xef\xbb\xbf\r\n" JSON_MAP(JSON_LAYER("'data': [\r\n1, 2, 3,\r\n4, 5, 6\r\n]")) "\r\n",
    JSON_MAP(JSON_LAYER("'data': [1.0, 2e0, 3, 4, 5, 6], 'width': 3.0, 'offsetx': null")),
    JSON_MAP(JSON_LAYER("'compression': '', 'encoding': 'base64', "
                        "'data': 'AQAAAAIAAAADAAAA\\nBAAAAAUAAAAGAAAA'")),
    JSON_MAP("{'type': 'group', 'layers': [" IN_ORDER "], 'properties': {}}"),
    JSON_MAP("{'type': 'imagelayer', 'image': '.\\/tiles.png', 'x': 0, 'y': 0}, "
             "{'type': 'imagelayer', 'image': ''}"),
    JSON_MAP_WITH("'infinite': true, ",
                  JSON_LAYER("'chunks': [{'data': [1, 4], 'x': -1, 'width': 1, 'height': 2}, "
                             "{'data': [2, 3, 5, 6], 'width': 2, 'height': 2}], 'startx': -1")),
    JSON_MAP_WITH(
        "'infinite': true, ",
        JSON_LAYER("'data': [1, 4], 'startx': -1, 'width': 1, 'height': 2") ", " JSON_LAYER(
            "'data': [2, 3, 5, 6], 'width': 2, 'height': 2")),
};

START_TEST(every_form_of_layer_gives_the_same_picture)
{
    expect_tiles_in_order(write_json("map.tmj", same_picture[_i]));
}
END_TEST

START_TEST(the_contents_decide_the_format_whatever_the_name)
{
    expect_tiles_in_order(write_json("map.tmx", JSON_MAP(IN_ORDER)));
    expect_tiles_in_order(write_text("map.JSON", MAP(LAYER("1,2,3,4,5,6"))));
}
END_TEST

static const char *const property_forms[] = {
    "'properties': [{'name': 'Title', 'value': ' Zo\\u00eb\\nB '},\n"
    "{'name': 'count', 'type': 'int', 'value': 12}, {'name': 'on', 'type': 'bool', 'value': true},"
    "{'name': 'gun', 'type': 'class', 'value': {'rate': 0.5, 'shot': {'data': 'x'}}}], ",
    "'properties': {'Title': ' Zo\\u00eb\\nB ',\n'count': 12, 'on': true,"
    "'gun': {'rate': 0.5, 'shot': {'data': 'x'}}}, 'propertytypes': {'count': 'int'}, ",
};

START_TEST(properties_may_be_an_array_or_an_object)
{
    const struct level level =
        load_level(write_json("map.tmj", arena_format(&test_arena, JSON_MAP_WITH("%s", ""),
                                                      property_forms[_i])))
            ->level;
    ck_assert_str_eq(property_text(level.properties, "title", ""), "Zo\xc3\xab\nB");
    ck_assert_str_eq(property_text(level.properties, "count", ""), "12");
    ck_assert_str_eq(property_text(level.properties, "on", ""), "true");
    ck_assert_str_eq(property_text(level.properties, "gun.rate", ""), "0.5");
    ck_assert_str_eq(property_text(level.properties, "gun.shot.data", ""), "x");
    ck_assert_int_eq(property_find(level.properties, "count")->line, 3);
    ck_assert_ptr_null(level.notes);
}
END_TEST

static const char *const tile_forms[] = {
    "'tiles': [{'id': 2, 'type': 'tank', 'properties': [{'name': 'a', 'value': 'two'}]},"
    "{'id': 0, 'class': 'boat'}, {'id': 4, 'properties': [{'name': 'a', 'value': 'four'}]}]",
    "'tiles': {'2': {'type': 'tank'}, '0': {'type': 'boat', 'terrain': [0, 0, 0, 0]}},"
    "'tileproperties': {'4': {'a': 'four'}, '2': {'a': 'two'}}, 'tilepropertytypes': {}",
};

START_TEST(tiles_may_be_an_array_or_two_objects)
{
    write_json("set.json", arena_format(&test_arena, "{'image': 'tiles.png', 'tilewidth': 4, %s}",
                                        tile_forms[_i]));
    const struct level level =
        load_level(write_map(MAP(
                       "<tileset firstgid='10' source='set.json'/><objectgroup><object gid='10'/>"
                       "<object gid='12'/><object gid='14' type='mine'/></objectgroup>")))
            ->level;
    static const char *const wanted[][2] = { { "boat", "" },
                                             { "tank", "two" },
                                             { "mine", "four" } };
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        ck_assert_str_eq(level.objects[i].class_name, wanted[i][0]);
        ck_assert_str_eq(property_text(level.objects[i].properties, "a", ""), wanted[i][1]);
    }
    ck_assert_ptr_null(level.notes);
}
END_TEST

static void expect_object(const struct level_object *object, const char *class_name, int points,
                          struct point last)
{
    ck_assert_str_eq(object->class_name, class_name);
    ck_assert_int_eq(object->point_count, points);
    ck_assert_int_eq(object->points[points - 1].x, last.x);
    ck_assert_int_eq(object->points[points - 1].y, last.y);
}

START_TEST(templates_of_either_format_serve_a_json_map)
{
    write_text("set.tsx",
               "<tileset><image source='tiles.png'/><tile id='2' type='tank'/></tileset>");
    write_text("boat.tx", "<template><object type='boat' width='2' height='2'/></template>");
    write_json("tank.tj", "{'object': {'gid': 52, 'width': 8, 'height': 4},"
                          "'tileset': {'firstgid': 50, 'source': 'set.tsx'}, 'type': 'template'}");
    write_json("wasp.json", "{'object': {'class': 'wasp', 'ellipse': false,"
                            "'polyline': [{'x': 0, 'y': 0}, {'x': 7.5, 'y': -3}]}}");
    const struct level level =
        load_level(write_json("map.tmj", JSON_MAP(JSON_OBJECTS(
                                             "{'template': 'tank.tj', 'x': 10, 'y': 20},\n"
                                             "{'template': 'wasp.json', 'x': 10, 'y': 20},\n"
                                             "{'template': 'wasp.json', 'x': 1, 'point': true},\n"
                                             "{'template': 'boat.tx', 'x': 10, 'y': 20}"))))
            ->level;
    expect_object(&level.objects[0], "tank", 1, (struct point){ 14, 18 });
    expect_object(&level.objects[1], "wasp", 2, (struct point){ 18, 17 });
    expect_object(&level.objects[2], "wasp", 1, (struct point){ 1, 0 });
    expect_object(&level.objects[3], "boat", 1, (struct point){ 11, 21 });
    ck_assert_int_eq(level.objects[3].line, 6);
}
END_TEST

START_TEST(what_is_unknown_or_hidden_is_noted_on_its_line)
{
    const struct level_note *note =
        load_level(
            write_json("map.tmj", JSON_MAP("{'type': 'mesh', 'data': [{}]},\n" JSON_LAYER(
                                      "'data': 'AAAA', 'encoding': 'base64',\n'compression': 'lz4',"
                                      "'visible': false") ",\n{'type': 'group',\n'glow': {}}")))
            ->level.notes;
    static const struct {
        int line;
        const char *text;
    } wanted[] = { { 5, "'ground' is hidden: lz4 compression is not supported" },
                   { 7, "'glow' in <group> is unknown" },
                   { 3, "'layer type=\"mesh\"' in <map> is unknown" } };
    for (int i = 0; i < COUNT_OF(wanted); i++, note = note->next) {
        EXPECT_TEXT(note->text, wanted[i].text);
        ck_assert_int_eq(note->line, wanted[i].line);
    }
    ck_assert_ptr_null(note);
}
END_TEST

static const struct {
    const char *text;
    int line;
    const char *cause;
} mistakes[] = {
    { "", 1, "bad JSON: premature EOF" },
    { "\n\n{'layers': [\n1, 2", 4, "bad JSON: premature EOF" },
    { JSON_MAP("{'name': 'a',\n}"), 4, "bad JSON: invalid object key" },
    { JSON_MAP("") "\n}", 5, "bad JSON: trailing garbage" },
    { JSON_MAP("'\xff'"), 3, "bad JSON: invalid bytes in UTF8 string" },
    { JSON_MAP("'\\ud800\\\\x'"), 3, "expected an object in \"layers\"" },
    { "\n[1]", 2, "expected a Tiled <map>, but found other JSON" },
    { "{'type': 'tileset'}", 1, "expected a Tiled <map>, but found <tileset>" },
    { "{\n'layers': 5}", 1, "needs width, height, tilewidth and tileheight" },
    { JSON_MAP_WITH("'orientation': 'isometric',", ""), 2, "isometric maps are not supported" },
    { JSON_MAP("{'type': 'group',\n'layers': 5}"), 4,
      "expected an array in \"layers\", but found '5'" },
    { JSON_MAP("{'type': 'tilelayer'}"), 3, "the layer has no <data>" },
    { JSON_MAP("{'type': 'group',\n\n'opacity': [1]}"), 5, "opacity=\"[...]\", but it must be a" },
    { JSON_MAP(JSON_LAYER("\n'data': [1, 2]")), 4, "the layer has 2 tiles, but needs 6, for 3x2" },
    { JSON_MAP(JSON_LAYER("'data': [1, 2,\n3,\n-4, 5, 6]")), 5, "but found '-4'" },
    { JSON_MAP(JSON_LAYER("'data': [1, 2,\nnull, 4, 5, 6]")), 4, "but found 'null'" },
    { JSON_MAP(JSON_LAYER("'data': [[1, 2, 3], [4, 5, 6]]")), 3, "but found '[...]'" },
    { JSON_MAP(JSON_LAYER("'data': [1, 2, 3, 4, 7, 6]")), 3,
      "layer 'ground', column 1, row 1: tile 7 is past the last tile of its tileset, 6" },
    { JSON_MAP(JSON_LAYER("'encoding': 'base64',\n'data': 'AA\\n*'")), 4, "not base64" },
    { JSON_MAP(JSON_LAYER("'chunks': [{'width': 2, 'height': 2,\n'data': [1]}]")), 4,
      "the chunk has 1 tiles, but needs 4" },
    { JSON_MAP("{'type': 'imagelayer',\n'image': 'gone.png'}"), 4, "gone.png: No such file" },
    { JSON_MAP(JSON_OBJECTS("{\n'gid': -1}")), 4, "gid=\"-1\", but it must be a tile number" },
    { JSON_MAP(JSON_OBJECTS("{\n'polygon': [{'x': 0, 'y': 0}, {'x': 1}, {'x': 2, 'y': 2}]}")), 4,
      "point 2 of the line is not of the form x,y" },
};

START_TEST(a_mistake_is_placed_on_the_line_of_its_value)
{
    struct loaded_map map;
    ck_assert(!try_loading(write_json("map.tmj", mistakes[_i].text), &map));
    EXPECT_TEXT(map.err.cause, arena_format(&test_arena, "map.tmj:%d: ", mistakes[_i].line));
    EXPECT_TEXT(map.err.cause, mistakes[_i].cause);
}
END_TEST

START_TEST(lines_are_counted_across_reads_and_long_strings)
{
    enum { LENGTH = 700000 };
    char *breaks = memset(ARENA_NEW(&test_arena, char, LENGTH + 1), '\n', LENGTH);
    char *name = memset(ARENA_NEW(&test_arena, char, LENGTH + 1), 'a', LENGTH);
    const struct level level =
        load_level(
            write_json("map.tmj",
                       arena_format(&test_arena, JSON_MAP(JSON_OBJECTS("%s{'name': '%s'},\n{}")),
                                    breaks, name)))
            ->level;
    ck_assert_uint_eq(strlen(level.objects[0].name), LENGTH);
    ck_assert_int_eq(level.objects[1].line, 4 + LENGTH);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("JSON maps");
    add_loop_test(suite, every_form_of_layer_gives_the_same_picture, COUNT_OF(same_picture));
    add_test(suite, the_contents_decide_the_format_whatever_the_name);
    add_loop_test(suite, properties_may_be_an_array_or_an_object, COUNT_OF(property_forms));
    add_loop_test(suite, tiles_may_be_an_array_or_two_objects, COUNT_OF(tile_forms));
    add_test(suite, templates_of_either_format_serve_a_json_map);
    add_test(suite, what_is_unknown_or_hidden_is_noted_on_its_line);
    add_loop_test(suite, a_mistake_is_placed_on_the_line_of_its_value, COUNT_OF(mistakes));
    add_test(suite, lines_are_counted_across_reads_and_long_strings);
    return suite;
}
