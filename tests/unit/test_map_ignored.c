/* What a map does not use never stops it loading, and whatever is ignored gets one note. */
#include "map_fixture.h"

#define FULL "1,2,3,4,5,6"
#define SECOND_TILESET(attributes, contents) \
    "<tileset firstgid='7' " attributes ">" contents "</tileset>\n"
#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define OBJECTS(attributes, objects) \
    "<objectgroup name='things' " attributes ">" objects "</objectgroup>\n"
#define IMAGE "<image source='tiles.png'/>"

static struct level load(const char *text)
{
    return load_level(write_map(text))->level;
}

static void expect_one_note(struct level level, const char *place, const char *text)
{
    const struct level_note *note = level.notes;
    ck_assert_msg(note, "nothing says: %s", text);
    EXPECT_TEXT(note->text, text);
    ck_assert_str_eq(arena_format(&test_arena, "%s:%d", note->path, note->line), temp_path(place));
    ck_assert_msg(!note->next, "one too many: %s", note->next ? note->next->text : "");
}

/* Each is line 3 of a map, and its first tile is number 7. */
static const struct {
    const char *contents, *place, *cause;
} tileset_faults[] = {
    { SECOND_TILESET("source='gone.tsx'", ""), "map.tmx:3", "gone.tsx: No such file" },
    { SECOND_TILESET("source='set.aseprite'", ""), "map.tmx:3", "set.aseprite:1: bad XML" },
    { SECOND_TILESET("source='broken.tsj'", ""), "map.tmx:3", "broken.tsj:2: bad JSON" },
    { SECOND_TILESET("source='set.tsx'", ""), "set.tsx:2", "gone.png: No such file" },
    { SECOND_TILESET("", "<image source='art.psd'/>"), "map.tmx:3", "Photoshop images are not" },
    { SECOND_TILESET("", "<image source='.'/>"), "map.tmx:3", "not a regular file" },
    { SECOND_TILESET("", "<image><data>*</data></image>"), "map.tmx:3", "not base64" },
    { SECOND_TILESET("margin='-1'", IMAGE), "map.tmx:3", "margin=\"-1\"" },
    { SECOND_TILESET("", "<tile id='0'><image source='gone.png'/></tile>"), "map.tmx:3",
      "gone.png: No such file" },
};

START_TEST(a_faulty_tileset_is_a_note_until_a_tile_of_it_is_drawn)
{
    write_text("set.aseprite", "pixels");
    write_text("broken.tsj", "{\n?");
    write_text("set.tsx", "<tileset>\n<image source='gone.png'/></tileset>");
    write_text("art.psd", "8BPS");
    const char *contents = tileset_faults[_i].contents, *place = tileset_faults[_i].place;
    const struct level level = load(arena_format(
        &test_arena, MAP("%s" LAYER(FULL) LAYER_WITH("visible='0'", "0,0,0,0,0,0")), contents));
    expect_one_note(level, place, tileset_faults[_i].cause);
    EXPECT_TEXT(level.notes->text, "ignored, since ");

    struct loaded_map map;
    ck_assert(!try_loading(
        write_map(arena_format(&test_arena, MAP("%s" LAYER("7,0,0,0,0,0")), contents)), &map));
    expect_one_note((struct level){ .notes = map.level.faults }, place, tileset_faults[_i].cause);
    ck_assert_ptr_null(map.level.notes);
}
END_TEST

/* A layer's name and visibility go between start and rest. */
static const struct {
    const char *start, *rest, *cause;
} layer_faults[] = {
    { "<layer", "><data encoding='base64' compression='lz4'>AAAA</data></layer>",
      "lz4 compression" },
    { "<layer", "><data encoding='csv'>1,2</data></layer>", "the layer has 2 tiles" },
    { "<layer", "><data><tile gid='x'/><tile gid='y'/></data></layer>", "gid=\"x\"" },
    { "<layer", "><data><chunk x='a'/><chunk x='b'/></data></layer>", "x=\"a\"" },
    { "<layer", " width='9999' height='9999'><data encoding='csv'>1</data></layer>",
      "the limit is" },
    { "<layer", "/>", "the layer has no <data>" },
    { "<imagelayer", " opacity='x'/>", "opacity=\"x\"" },
    { "<imagelayer", "><image source='gone.png'/></imagelayer>", "gone.png: No such file" },
};

static const char *map_with_faulty_layer(int index, const char *group, const char *layer)
{
    return arena_format(&test_arena, MAP("<group %s>%s name='old' %s%s</group>\n" LAYER(FULL)),
                        group, layer_faults[index].start, layer, layer_faults[index].rest);
}

START_TEST(a_faulty_layer_is_a_note_while_it_or_its_group_is_hidden)
{
    const char *cause = layer_faults[_i].cause;
    expect_one_note(load(map_with_faulty_layer(_i, "visible='0'", "")), "map.tmx:3", cause);
    const struct level level = load(map_with_faulty_layer(_i, "", "visible='0'"));
    expect_one_note(level, "map.tmx:3", cause);
    EXPECT_TEXT(level.notes->text, "ignored, since layer 'old' is hidden: ");

    struct loaded_map map;
    ck_assert(!try_loading(write_map(map_with_faulty_layer(_i, "", "")), &map));
    EXPECT_TEXT(map.err.cause, cause);
}
END_TEST

START_TEST(a_tile_object_needs_its_tileset_but_no_image)
{
    write_text("set.tsx", "<tileset tilewidth='8' tileheight='6'>\n<image source='gone.png'/>"
                          "<tile id='0' type='tank'/></tileset>");
    const struct level level =
        load(MAP(SECOND_TILESET("source='set.tsx'", "") OBJECTS("", "<object gid='7' y='20'/>")));
    expect_one_note(level, "set.tsx:2", "gone.png");
    ck_assert_str_eq(level.objects[0].class_name, "tank");
    ck_assert(level.objects[0].points[0].x == 4 && level.objects[0].points[0].y == 17);

    struct loaded_map map; /* Without the tileset, nothing says whether the object has a class. */
    ck_assert(!try_loading(
        write_map(MAP(SECOND_TILESET("source='gone.tsx'", "") OBJECTS("", "<object gid='7'/>"))),
        &map));
}
END_TEST

START_TEST(a_templates_tileset_is_used_only_through_its_tile)
{
    write_text("thing.tx", "<template>\n<tileset firstgid='1' source='gone.tsx'/>"
                           "<object gid='1' type='tank'/></template>");
    expect_one_note(load(MAP(OBJECTS("", "<object template='thing.tx' gid='2'/>"))), "thing.tx:2",
                    "gone.tsx: No such file");
    struct loaded_map map;
    ck_assert(!try_loading(write_map(MAP(OBJECTS("", "<object template='thing.tx'/>"))), &map));
}
END_TEST

START_TEST(unused_images_are_not_decoded_and_take_none_of_the_budget)
{
    static const char vast[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x10\0\0\0\x10\0";
    const char *sets = "";
    for (int i = 0; i < 8; i++) {
        write_bytes(arena_format(&test_arena, "%d.png", i), vast, sizeof vast);
        sets = arena_format(&test_arena,
                            "%s<tileset firstgid='99'><image source='%d.png'/></tileset>", sets, i);
    }
    ck_assert_ptr_null(load(arena_format(&test_arena, MAP("%s" LAYER(FULL)), sets)).notes);
}
END_TEST

#define TWICE(text) text text
#define TILE_7(attributes, contents)                                            \
    SECOND_TILESET("", IMAGE "<tile id='0' " attributes ">" contents "</tile>"  \
                             "<tile id='1' " attributes ">" contents "</tile>") \
    LAYER("7,8,0,0,0,0")

/* Each is on line 3. */
static const struct {
    const char *map, *note;
} ignored[] = {
    { MAP(LAYER_WITH("parallaxy='5e3'", FULL)), "parallaxy cut to the limit of 1000" },
    { MAP(LAYER_WITH("mode='multiply'", FULL)), "blend mode 'multiply' is ignored" },
    { MAP(LAYER_WITH("visible='0'", "99,0,0,0,0,0")),
      "layer 'ground' is hidden, so it is ignored" },
    { MAP("<imagelayer name='sky' visible='0'>" IMAGE "</imagelayer>"), "layer 'sky' is hidden" },
    { MAP(TWICE(LAYER_WITH("glow='1'", FULL))), "'glow' in <layer> is unknown, and is ignored" },
    { MAP(TWICE("<mesh><layer><data encoding='?'/></layer></mesh>")),
      "'mesh' in <map> is unknown" },
    { MAP(TWICE(LAYER_WITH("class='floor'", FULL))), "the class of a <layer> is ignored" },
    { MAP(TWICE("<group>" PROPERTY("z", "1") "</group>")), "a layer's property 'z' is ignored" },
    { MAP(OBJECTS("", PROPERTY("overhead", "true"))), "a layer's property 'overhead' is ignored" },
    { MAP("<group>" PROPERTY("preview", "true") "</group>"), "property 'preview' is ignored" },
    { MAP("<properties><property name='a'><item/><item/></property></properties>"),
      "the items of a list property are ignored" },
    { "\n\n" MAP_WITH("backgroundcolor='#80102030'") "</map>", "colour's transparency is ignored" },
    { "\n\n" MAP_WITH("renderorder='spiral'") "</map>", "renderorder=\"spiral\" is unknown" },
    { MAP(SECOND_TILESET("", IMAGE PROPERTY("a", "b")) LAYER("7,0,0,0,0,0")),
      "a tileset's properties are ignored" },
    { MAP(TILE_7("", "<objectgroup><object/></objectgroup>")), "collision shapes are ignored" },
    { MAP(TILE_7("", PROPERTY("solid", "true"))), "a tile's property 'solid' is ignored" },
    { MAP(TILE_7("type='tank'", "")), "a tile's class is ignored on a tile layer" },
    { MAP(SECOND_TILESET("", TWICE("<tile><image source='gone.png'/></tile>"))),
      "this tile and 1 more like it are not drawn" },
    { MAP(OBJECTS("", TWICE("<object gid='1'/>") "\n<object gid='1' type='tank'/>")),
      "tile objects are not drawn; put the scenery in layer 'things'" },
    { MAP(OBJECTS("", "<object gid='9'/>")), "the object has no class: tile 9 is past the last" },
    { MAP(OBJECTS("", TWICE("<object><text>hi</text></object>"))),
      "text in layer 'things' is not" },
    { MAP(OBJECTS("visible='0'", TWICE("<object type='tank'/>"))), "hidden objects in layer" },
    { MAP(OBJECTS("", "<object type='tank' visible='0'/>")), "hidden objects in layer 'things'" },
};

START_TEST(what_is_ignored_is_noted_once)
{
    expect_one_note(load(ignored[_i].map), "map.tmx:3", ignored[_i].note);
}
END_TEST

START_TEST(what_only_aids_editing_is_not_noted)
{
    ck_assert_ptr_null(
        load(MAP("<editorsettings><export target='a.tmj'/></editorsettings>" SECOND_TILESET(
                 "", IMAGE "<grid width='4'/><transformations hflip='1'/><wangsets><wangset/>"
                           "</wangsets><tile id='0' probability='2'><objectgroup/></tile>")
                     SECOND_TILESET("name='spare'", IMAGE) LAYER_WITH("locked='1'", "7,0,0,0,0,0")
                         OBJECTS("color='#ff0000' draworder='index'", "")))
            .notes);
}
END_TEST

START_TEST(the_list_of_notes_says_where_it_ends)
{
    const char *elements = "";
    for (int i = 0; i < 150; i++)
        elements = arena_format(&test_arena, "%s<e%d/>", elements, i);
    const struct level_note *note = load(arena_format(&test_arena, MAP("%s"), elements)).notes;
    for (int i = 0; i < 100; i++)
        note = note->next;
    EXPECT_TEXT(note->text, "only 100 notes are kept");
    ck_assert_ptr_null(note->next);
}
END_TEST

#define PREVIEW(value)                                                                      \
    MAP(LAYER(FULL) "<imagelayer offsetx='-50' mode='add'><image source='gone.png'/>"       \
                    "<properties><property name='by' value='me'/><property name='Preview' " \
                    "type='bool' value='" value "'/></properties></imagelayer>")

START_TEST(a_preview_layer_leaves_no_trace)
{
    const struct level level = load(PREVIEW("true"));
    ck_assert_ptr_null(level.notes);
    for (const struct level_file *file = level.files; file; file = file->next)
        ck_assert_ptr_null(strstr(file->path, "gone.png"));

    struct map_picture picture;
    struct error err;
    ck_assert(map_load_picture(&test_arena, level.path, &picture, &err));
    expect_rect(picture.area, (struct rect){ 0, 0, 12, 8 });
    ck_assert_int_eq(picture.plan.layer_count, 1);

    ck_assert(!map_load_picture(&test_arena, write_map(PREVIEW("false")), &picture, &err));
    EXPECT_TEXT(err.cause, "gone.png");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("what maps ignore");
    add_loop_test(suite, a_faulty_tileset_is_a_note_until_a_tile_of_it_is_drawn,
                  COUNT_OF(tileset_faults));
    add_loop_test(suite, a_faulty_layer_is_a_note_while_it_or_its_group_is_hidden,
                  COUNT_OF(layer_faults));
    add_test(suite, a_tile_object_needs_its_tileset_but_no_image);
    add_test(suite, a_templates_tileset_is_used_only_through_its_tile);
    add_test(suite, unused_images_are_not_decoded_and_take_none_of_the_budget);
    add_loop_test(suite, what_is_ignored_is_noted_once, COUNT_OF(ignored));
    add_test(suite, what_only_aids_editing_is_not_noted);
    add_test(suite, the_list_of_notes_says_where_it_ends);
    add_test(suite, a_preview_layer_leaves_no_trace);
    return suite;
}
