/* Every map that cannot be loaded is refused with its file, its line and the cause. */
#include "map_fixture.h"

#include <sys/stat.h>

#define FULL "1,2,3,4,5,6"
#define SIZED(attributes) "\n<map " attributes "/>"
#define SECOND_TILESET(attributes, contents) \
    MAP("<tileset firstgid='7' " attributes ">\n" contents "</tileset>" LAYER("7,0,0,0,0,0"))
#define IMAGE "<image source='tiles.png'/>"
#define DATA(attributes, text) MAP("<layer>\n<data " attributes ">" text "</data></layer>")
#define OBJECT(attributes, contents) \
    MAP("<objectgroup>\n<object " attributes ">\n" contents "</object></objectgroup>")

struct fault {
    const char *text;
    int line;
    const char *cause;
};

static void expect_refusal(const char *path, const char *place, const char *cause)
{
    struct loaded_map map;
    ck_assert_msg(!try_loading(path, &map), "loaded, despite: %s", cause);
    EXPECT_TEXT(map.err.cause, temp_path(place));
    EXPECT_TEXT(map.err.cause, cause);
}

static void expect_fault(struct fault fault)
{
    expect_refusal(write_map(fault.text), arena_format(&test_arena, "map.tmx:%d: ", fault.line),
                   fault.cause);
}

static const struct fault unsupported[] = {
    { MAP_WITH("orientation='isometric'") "</map>", 1, "isometric maps are not supported" },
    { MAP_WITH("orientation='staggered'") "</map>", 1, "staggered maps are not supported" },
    { MAP_WITH("orientation='hexagonal'") "</map>", 1, "hexagonal maps are not supported" },
    { DATA("encoding='base64' compression='lz4'", "AAAA"), 4, "lz4 compression is not supported" },
    { DATA("encoding='base32'", "AAAA"), 4, "base32 encoding is not supported" },
    { SECOND_TILESET("", "<image source='photo.webp'/>"), 4,
      "WebP images are not supported; convert it to PNG" },
    { MAP("<imagelayer>\n<image source='old.tif'/></imagelayer>"), 4,
      "TIFF images are not supported" },
};

START_TEST(a_feature_that_is_not_supported_is_named)
{
    write_text("photo.webp", "RIFF....WEBP");
    write_text("old.tif", "II*.");
    for (int i = 0; i < COUNT_OF(unsupported); i++)
        expect_fault(unsupported[i]);
}
END_TEST

static const struct fault mistakes[] = {
    { "", 1, "bad XML: no element found" },
    { MAP("<layer>\n</group>"), 4, "bad XML: mismatched tag" },
    { MAP_WITH("") TILESET "<layer name='gro", 3, "bad XML: unclosed token" },
    { "\n<!DOCTYPE map [<!ENTITY a 'b'>]>\n" MAP("&a;"), 2, "declares no XML entities" },
    { MAP("&nothing;"), 3, "bad XML: undefined entity" },
    { "\n<html/>", 2, "expected a Tiled <map>, but found <html>" },
    { SIZED("width='3' height='2'"), 2, "needs width, height, tilewidth and tileheight" },
    { SIZED("width='-3'"), 2, "width=\"-3\", but it must be a whole number" },
    { MAP_WITH("backgroundcolor='blue'") "</map>", 1, "must be a colour" },
    { SECOND_TILESET("", "<image source='gone.png'/>"), 4, "gone.png: No such file" },
    { SECOND_TILESET("", "<image source='map.tmx'/>"), 4, "not a readable PNG" },
    { SECOND_TILESET("source='gone.tsx'", ""), 3, "gone.tsx: No such file" },
    { SECOND_TILESET("source='map.tmx'", ""), 3, "expected a Tiled <tileset>, but found <map>" },
    { MAP("<layer/>"), 3, "the layer has no <data>" },
    { MAP(LAYER("1,2,3,4,7,6")), 3,
      "layer 'ground', column 1, row 1: tile 7 is past the last tile of its tileset, 6" },
    { MAP_WITH("") LAYER(FULL) "</map>", 2, "tile 1 is in no tileset" },
    { MAP(LAYER("1,2,3,4,5")), 3, "the layer has 5 tiles, but needs 6, for 3x2" },
    { MAP(LAYER(FULL ",1")), 3, "more than its 6 tiles" },
    { MAP(LAYER("\n1,2,3,\n4,-5,6")), 5, "expected a tile number and a comma, but found '-5'" },
    { MAP(LAYER("1,2,3,4,5,4294967297")), 3, "but found '4294967297'" },
    { DATA("encoding='base64'", "AAAA\nAA*A"), 5, "not base64" },
    { DATA("encoding='base64' compression='zlib'", "AAAA"), 4, "compressed data is damaged" },
    { DATA("", "<tile gid='1'/><tile/>"), 4, "the layer has 2 tiles, but needs 6" },
    { DATA("", "\n<tile gid='one'/>"), 5, "gid=\"one\", but it must be a tile number" },
    { DATA("encoding='base64' compression='zstd'", "AAAA"), 4, "compressed data is damaged" },
    { DATA("encoding='csv'", "\n<chunk width='2' height='2'>1,2,3</chunk>"), 5,
      "the chunk has 3 tiles, but needs 4" },
    { MAP(LAYER_WITH("opacity='0,5'", FULL)), 3, "opacity=\"0,5\", but it must be a number" },
    { SECOND_TILESET("", "<image source='art\\tiles.png'/>"), 4, "write / between folders" },
    { SECOND_TILESET("", "<tile id='0'><image source='gone.png'/></tile>"), 4,
      "gone.png: No such file" },
    { MAP("<tileset firstgid='7'><tile id='1'>" IMAGE "</tile></tileset>\n" LAYER("8,7,0,0,0,0")),
      4, "tile 7 has no image" },
    { MAP("<tileset firstgid='7'>" IMAGE "<tile id='0'><animation>\n<frame tileid='6' "
          "duration='1'/></animation></tile></tileset>\n" LAYER("7,0,0,0,0,0")),
      4, "tile 6 is past the last tile" },
    { MAP("<tileset firstgid='7'>" IMAGE "<tile id='9'><animation>\n<frame tileid='9' "
          "duration='1'/></animation></tile></tileset>\n" LAYER("16,0,0,0,0,0")),
      4, "tile 9 is past the last tile" },
    { MAP("<tileset firstgid='7'>" IMAGE
          "<tile id='9'><animation/></tile></tileset>\n" LAYER("16,0,0,0,0,0")),
      4, "tile 16 is past the last tile" },
    { OBJECT("gid='9' type='tank'", ""), 4, "tile 9 is past the last tile" },
    { OBJECT("template='gone.tx'", ""), 4, "gone.tx: No such file" },
    { OBJECT("x='nan'", ""), 4, "x=\"nan\", but it must be a number" },
    { OBJECT("", "<polyline points='0,0 1'/>"), 5, "point 2 of the line is not of the form x,y" },
};

START_TEST(a_mistake_in_the_file_is_placed_and_explained)
{
    for (int i = 0; i < COUNT_OF(mistakes); i++)
        expect_fault(mistakes[i]);
}
END_TEST

START_TEST(binary_layers_must_be_whole_and_the_size_of_the_map)
{
    for (enum packing packing = PACKING_NONE; packing <= PACKING_GZIP; packing++) {
        const char *cut_short = packing == PACKING_NONE ? "has 5 tiles" : "data is damaged";
        expect_fault((struct fault){ base64_map(packing, 5, 0), 3, "has 5 tiles" });
        expect_fault((struct fault){ base64_map(packing, 7, 0), 3, "more than its 6 tiles" });
        expect_fault((struct fault){ base64_map(packing, 6, 2), 3, cut_short });
    }
}
END_TEST

START_TEST(a_map_past_a_limit_is_told_the_limit)
{
    const struct fault faults[] = {
        { SIZED("tilewidth='16385'"), 2, "from 1 to 16384" },
        { SIZED("tilewidth='32' width='32769'"), 2, "from 1 to 32768" },
        { SIZED("tilewidth='1' tileheight='1' width='65536' height='65536'"), 2,
          "the map is 65536x65536 tiles; the limit is 16777216" },
        { arena_format(&test_arena, MAP("%s"), repeated("<group>\n", 100)), 66,
          "nest more than 64 deep" },
        { arena_format(&test_arena, MAP("%s"), repeated(LAYER(FULL), 257)), 259,
          "at most 256 tile and image layers" },
    };
    for (int i = 0; i < COUNT_OF(faults); i++)
        expect_fault(faults[i]);
}
END_TEST

START_TEST(a_fault_in_an_external_tileset_names_that_file)
{
    write_text("set.tsx", "<tileset>\n<image source='gone.png'/></tileset>");
    expect_refusal(write_map(SECOND_TILESET("source='set.tsx'", "")), "set.tsx:2: ", "gone.png");
}
END_TEST

START_TEST(a_file_that_includes_itself_is_refused)
{
    write_text("self.tx", "<template>\n<object template='self.tx'/></template>");
    expect_refusal(write_map(OBJECT("template='self.tx'", "")),
                   "self.tx:2: ", "cannot itself be made from a template");
    write_text("self.tsx", "<tileset source='self.tsx'/>");
    expect_refusal(write_map(SECOND_TILESET("source='self.tsx'", "")),
                   "self.tsx:1: ", "cannot name another tileset");
}
END_TEST

static void expect_notes(const struct level_note *note, const struct fault *wanted, int count)
{
    for (int i = 0; i < count; i++, note = note->next) {
        ck_assert_msg(note, "nothing says: %s", wanted[i].cause);
        EXPECT_TEXT(note->text, wanted[i].cause);
        ck_assert_str_eq(note->path, temp_path(wanted[i].text));
        ck_assert_int_eq(note->line, wanted[i].line);
    }
    ck_assert_msg(!note, "one too many: %s", note ? note->text : "");
}

START_TEST(all_faults_are_listed_once_and_none_that_follows_from_another)
{
    write_text("set.tsx",
               "<tileset>\n<image source='gone.png'/><tile id='0' type='tank'/></tileset>");
    const char *path = write_map(
        MAP("<tileset firstgid='20' source='set.tsx'/><tileset firstgid='30' "
            "source='gone.tsx'/>\n" LAYER("1,2") LAYER_WITH("opacity='x'", "20,25,30,9,9,1")
                LAYER("9,1,1,1,1,10") "<objectgroup><object template='gone.tx'/>\n<object "
                                      "template='gone.tx'/><object gid='31'/>\n"
                                      "<object x='left'/><object gid='20'/></objectgroup>"));
    static const struct fault faults[] = {
        { "map.tmx", 4, "the layer has 2 tiles" },
        { "map.tmx", 5, "opacity=\"x\"" },
        { "map.tmx", 7, "gone.tx" },
        { "map.tmx", 3, "gone.tsx" },
        { "map.tmx", 9, "x=\"left\"" },
        { "set.tsx", 2, "gone.png" },
        { "map.tmx", 5, "tile 9 is past" },
        { "map.tmx", 6, "tile 10 is past" },
    };
    struct loaded_map map;
    ck_assert(!try_loading(path, &map));
    expect_notes(map.level.faults, faults, COUNT_OF(faults));
    EXPECT_TEXT(map.err.cause, "map.tmx:4: the layer has 2 tiles");
    ck_assert(map.level.has_objects);
    ck_assert_int_eq(map.level.object_count, 1);
    ck_assert_str_eq(map.level.objects[0].class_name, "tank");

    static const char *const files[] = { "map.tmx", "gone.tx",  "gone.tsx",
                                         "set.tsx", "gone.png", "tiles.png" };
    const struct level_file *file = map.level.files;
    for (int i = 0; i < COUNT_OF(files); i++, file = file->next)
        ck_assert_str_eq(file->path, temp_path(files[i]));
    ck_assert_ptr_null(file);
}
END_TEST

/* The second use must not take what is left of the first for a good image. */
START_TEST(a_damaged_image_is_a_fault_each_time_that_it_is_used)
{
    static const char no_width[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\0\0\4";
    write_bytes("bad.png", no_width, sizeof no_width);
    static const struct fault faults[] = { { "map.tmx", 4, "damaged PNG" },
                                           { "map.tmx", 4, "damaged PNG" } };
    struct loaded_map map;
    ck_assert(!try_loading(
        write_map(
            MAP("<tileset firstgid='7'><tile><image source='bad.png'/></tile></tileset>\n" LAYER(
                "7,2147483655,0,0,0,0"))),
        &map));
    expect_notes(map.level.faults, faults, COUNT_OF(faults));
}
END_TEST

START_TEST(the_list_of_faults_ends_at_a_hundred)
{
    struct loaded_map map;
    ck_assert(!try_loading(
        write_map(arena_format(&test_arena, MAP("%s"), repeated(LAYER("1"), 150))), &map));
    int count = 0;
    for (const struct level_note *fault = map.level.faults; fault; fault = fault->next)
        count++;
    ck_assert_int_eq(count, 100);
    ck_assert(!map.level.has_objects);
}
END_TEST

START_TEST(a_missing_file_a_folder_or_a_pipe_is_refused_without_blocking)
{
    ck_assert_int_eq(mkdir(temp_path("folder"), 0700), 0);
    ck_assert_int_eq(mkfifo(temp_path("pipe"), 0600), 0);
    expect_refusal(temp_path("gone.tmx"), "gone.tmx", "No such file");
    expect_refusal(temp_path("folder"), "folder", "not a regular file");
    expect_refusal(temp_path("pipe"), "pipe", "not a regular file");
    expect_fault((struct fault){ SECOND_TILESET("", "<image source='pipe'/>"), 4,
                                 "pipe: it is not a regular file" });
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("map faults");
    add_test(suite, a_feature_that_is_not_supported_is_named);
    add_test(suite, a_mistake_in_the_file_is_placed_and_explained);
    add_test(suite, binary_layers_must_be_whole_and_the_size_of_the_map);
    add_test(suite, a_map_past_a_limit_is_told_the_limit);
    add_test(suite, a_fault_in_an_external_tileset_names_that_file);
    add_test(suite, a_missing_file_a_folder_or_a_pipe_is_refused_without_blocking);
    add_test(suite, a_file_that_includes_itself_is_refused);
    add_test(suite, all_faults_are_listed_once_and_none_that_follows_from_another);
    add_test(suite, the_list_of_faults_ends_at_a_hundred);
    add_test(suite, a_damaged_image_is_a_fault_each_time_that_it_is_used);
    return suite;
}
