/* Every map that cannot be loaded is refused with its file, its line and the cause. */
#include "map_fixture.h"

#include <sys/stat.h>

#define FULL "1,2,3,4,5,6"
#define SIZED(attributes) "\n<map " attributes "/>"
#define OBLONG_MAP(contents) \
    "<map width='1' height='1' tilewidth='4' tileheight='2'>\n" TILESET contents "</map>"
#define SECOND_TILESET(attributes, contents) \
    MAP("<tileset firstgid='7' " attributes ">\n" contents "</tileset>")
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
    { MAP_WITH("infinite='1'") "</map>", 1, "infinite maps are not supported" },
    { MAP(LAYER_WITH("offsety='0.5'", FULL)), 3, "layer offsets are not supported" },
    { MAP("<group offsetx='2'/>"), 3, "layer offsets are not supported" },
    { MAP(LAYER_WITH("opacity='0.9'", FULL)), 3, "opacity and tint are not supported" },
    { MAP(LAYER_WITH("tintcolor='#ff0000'", FULL)), 3, "opacity and tint are not supported" },
    { MAP("<imagelayer/>"), 3, "image layers are not supported" },
    { DATA("", "<tile gid='1'/>"), 4, "XML layers are not supported" },
    { DATA("encoding='base64' compression='zstd'", "AAAA"), 4,
      "zstd compression is not supported" },
    { SECOND_TILESET("", "<tile>" IMAGE "</tile>"), 3, "image collections are not supported" },
    { SECOND_TILESET("tileheight='8'", IMAGE), 3, "the size of the map's grid, 4x4" },
    { SECOND_TILESET("", IMAGE "<tileoffset x='1'/>"), 3, "no drawing offset" },
    { OBJECT("template='tank.tx'", ""), 4, "templates are not supported" },
    { OBLONG_MAP(LAYER("536870913")), 3, "only square tiles can be given a quarter turn" },
};

START_TEST(a_feature_that_is_not_supported_is_named)
{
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
    { SIZED("backgroundcolor='blue'"), 2, "must be a colour" },
    { SECOND_TILESET("", "<image source='gone.png'/>"), 4, "gone.png: No such file" },
    { SECOND_TILESET("", "<image source='map.tmx'/>"), 4, "not a readable PNG" },
    { SECOND_TILESET("source='gone.tsx'", ""), 3, "gone.tsx: No such file" },
    { SECOND_TILESET("source='map.tmx'", ""), 3, "expected a Tiled <tileset>, but found <map>" },
    { MAP("<layer/>"), 3, "the layer has no <data>" },
    { MAP(LAYER("1,2,3,4,7,6")), 3,
      "layer 'ground', column 1, row 1: tile 7 is past the last tile of its tileset, 6" },
    { MAP_WITH("") LAYER(FULL) "</map>", 2, "tile 1 is in no tileset" },
    { MAP(LAYER("1,2,3,4,5")), 3, "the layer has 5 tiles, but the map has 6" },
    { MAP(LAYER(FULL ",1")), 3, "more tiles than the map's 6" },
    { MAP(LAYER("\n1,2,3,\n4,-5,6")), 5, "expected a tile number and a comma, but found '-5'" },
    { MAP(LAYER("1,2,3,4,5,4294967297")), 3, "but found '4294967297'" },
    { DATA("encoding='base64'", "AAAA\nAA*A"), 5, "not base64" },
    { DATA("encoding='base64' compression='zlib'", "AAAA"), 4, "compressed data is damaged" },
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
        expect_fault((struct fault){ base64_map(packing, 7, 0), 3, "more tiles than the map's 6" });
        expect_fault((struct fault){ base64_map(packing, 6, 2), 3, cut_short });
    }
}
END_TEST

static const char *repeated(const char *text, int count)
{
    char *const result = ARENA_NEW(&test_arena, char, strlen(text) * (size_t)count + 1);
    for (char *end = result; count > 0; count--)
        end = stpcpy(end, text);
    return result;
}

START_TEST(a_map_past_a_limit_is_told_the_limit)
{
    const struct fault faults[] = {
        { SIZED("tilewidth='257'"), 2, "from 1 to 256" },
        { SIZED("tilewidth='32' width='32769'"), 2, "from 1 to 32768" },
        { SIZED("tilewidth='1' tileheight='1' width='65536' height='65536'"), 2,
          "the map is 65536x65536 tiles; the limit is 16777216" },
        { arena_format(&test_arena, MAP("%s"), repeated("<group>\n", 100)), 66,
          "nest more than 64 deep" },
        { arena_format(&test_arena, MAP("%s"), repeated(LAYER(FULL), 65)), 67,
          "at most 64 tile layers" },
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

START_TEST(a_missing_file_a_folder_or_a_pipe_is_refused_without_blocking)
{
    ck_assert_int_eq(mkdir(temp_path("folder"), 0700), 0);
    ck_assert_int_eq(mkfifo(temp_path("pipe"), 0600), 0);
    expect_refusal(temp_path("gone.tmx"), "gone.tmx", "No such file");
    expect_refusal(temp_path("folder"), "folder", "not an ordinary file");
    expect_refusal(temp_path("pipe"), "pipe", "not an ordinary file");
    expect_fault((struct fault){ SECOND_TILESET("", "<image source='pipe'/>"), 4,
                                 "pipe: it is not an ordinary file" });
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
    return suite;
}
