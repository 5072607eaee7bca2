/* Ground surfaces, as read from a Tiled map. */
#include "map_fixture.h"

#define SURFACE(id, name, value)                                             \
    "<tile id='" #id "'><properties><property name='" name "' value='" value \
    "'/></properties></tile>\n"
#define SET(tiles) "<tileset firstgid='1'><image source='ground.png'/>\n" tiles "</tileset>\n"
#define WIDE_MAP(attributes, contents) \
    "<map " attributes " tilewidth='8' tileheight='8'>\n" contents "</map>"
#define TWO_TILES(contents) WIDE_MAP("width='2' height='1'", contents)

/* Three tiles of 8x8. The first and last are opaque. The middle one has four opaque pixels in its
 * top right cell, three in its top left, and is nearly opaque all over its bottom left. */
static void write_ground_tiles(void)
{
    const struct image tiles = plain_image((struct size){ 24, 8 }, OPAQUE_BLACK);
    naive_fill(tiles, (struct rect){ 8, 0, 8, 8 }, 0);
    naive_fill(tiles, (struct rect){ 9, 1, 7, 1 }, OPAQUE_BLACK);
    naive_fill(tiles, (struct rect){ 8, 4, 4, 4 }, 0xfe000000);
    write_png("ground.png", tiles);
}

static struct ground ground_of(const char *text)
{
    write_ground_tiles();
    struct loaded_map map;
    struct arena scratch = { 0 };
    const bool loaded =
        map_load(&test_arena, &scratch, write_map(text), &map.level, &map.plan, &map.err);
    arena_free(&scratch);
    ck_assert_msg(loaded, "%s", map.err.cause);
    return map.level.ground;
}

/* The first letter of each cell's surface, with a space after each row. */
static const char *letters_of(struct ground ground)
{
    char *const text = ARENA_NEW(&test_arena, char, (ground.grid.w + 1) * ground.grid.h + 1);
    char *next = text;
    for (int i = 0; i < ground.grid.w * ground.grid.h; i++) {
        *next++ = *(ground.cells[i] ? ground.surfaces[ground.cells[i] - 1].name : ".");
        if ((i + 1) % ground.grid.w == 0)
            *next++ = ' ';
    }
    return text;
}

#define GRASS_AND_ROAD SET(SURFACE(0, "surface", "grass") SURFACE(1, "surface", "road"))

START_TEST(a_map_without_surfaces_has_no_ground)
{
    const struct ground ground =
        ground_of(TWO_TILES(SET(SURFACE(0, "colour", "red")) LAYER("1,2")));
    ck_assert(ground.grid.w == 0 && ground.grid.h == 0 && !ground.cells);
}
END_TEST

START_TEST(a_tile_claims_the_cells_of_which_a_quarter_is_opaque)
{
    ck_assert_str_eq(letters_of(ground_of(TWO_TILES(GRASS_AND_ROAD LAYER("1,2")))), "gg.r gg.. ");
}
END_TEST

START_TEST(a_flipped_tile_claims_flipped_cells)
{
    const char *text = TWO_TILES(GRASS_AND_ROAD LAYER("2147483650,536870914"));
    ck_assert_str_eq(letters_of(ground_of(text)), "r... ..r. ");
}
END_TEST

START_TEST(the_topmost_visible_tile_with_a_surface_wins)
{
    const char *text = TWO_TILES(GRASS_AND_ROAD LAYER("1,1") LAYER("2,2") LAYER("0,3")
                                     LAYER_WITH("visible='0'", "1,1"));
    ck_assert_str_eq(letters_of(ground_of(text)), "grgr gggg ");
}
END_TEST

START_TEST(names_are_trimmed_and_read_in_any_letter_case)
{
    const struct ground ground = ground_of(
        TWO_TILES(SET(SURFACE(0, "Surface", " Mud ") SURFACE(2, "SURFACE", "mud")) LAYER("1,3")));
    ck_assert_str_eq(letters_of(ground), "MMMM MMMM ");
    ck_assert_int_eq(ground.surface_count, 1);
    ck_assert_str_eq(ground.surfaces[0].name, "Mud");
    ck_assert_str_eq(ground.surfaces[0].path, temp_path("map.tmx"));
    ck_assert_int_eq(ground.surfaces[0].line, 3);
}
END_TEST

START_TEST(tiles_need_not_be_whole_cells)
{
    const char *text = "<map width='2' height='1' tilewidth='6' tileheight='6'>" SET(
        SURFACE(0, "surface", "grass") SURFACE(3, "surface", "road")) LAYER("1,4") "</map>";
    ck_assert_str_eq(letters_of(ground_of(text)), "grr grr ");
}
END_TEST

/* A row of tiles, the first of which each have a surface of their own. */
static bool row_loads(int tile_side, int tiles, int surfaces, struct loaded_map *map)
{
    write_png("ground.png",
              plain_image((struct size){ tile_side * tiles, tile_side }, OPAQUE_BLACK));
    const char *set = "", *cells = "";
    for (int i = 0; i < tiles; i++) {
        if (i < surfaces)
            set = arena_format(&test_arena,
                               "%s<tile id='%d'><properties><property name='surface' "
                               "value='s%d'/></properties></tile>",
                               set, i, i);
        cells = arena_format(&test_arena, "%s%d,", cells, i + 1);
    }
    return try_loading(write_map(arena_format(
                           &test_arena,
                           "<map width='%d' height='1' tilewidth='%d' tileheight='%d'>" SET("%s")
                               LAYER("%s") "</map>",
                           tiles, tile_side, tile_side, set, cells)),
                       map);
}

START_TEST(too_many_surfaces_are_refused)
{
    struct loaded_map map;
    ck_assert(row_loads(4, 256, 255, &map));
    ck_assert_int_eq(map.level.ground.cells[254], 255);
    ck_assert(!row_loads(4, 256, 256, &map));
    EXPECT_TEXT(map.err.cause, "at most 255 different surfaces");
}
END_TEST

static const char *tall_map(int rows, const char *set)
{
    char *const cells = ARENA_NEW(&test_arena, char, rows * 2 + 1);
    for (char *next = cells; next < cells + rows * 2;)
        next = stpcpy(next, "1,");
    return arena_format(&test_arena, WIDE_MAP("width='1' height='%d'", "%s" LAYER("%s")), rows, set,
                        cells);
}

START_TEST(only_a_map_with_surfaces_is_held_to_their_size_limit)
{
    ck_assert_int_eq(ground_of(tall_map(2048, GRASS_AND_ROAD)).grid.h, 4096);
    ck_assert_int_eq(ground_of(tall_map(2049, SET(""))).grid.h, 0);
    struct loaded_map map;
    ck_assert(!try_loading(write_map(tall_map(2049, GRASS_AND_ROAD)), &map));
    EXPECT_TEXT(map.err.cause, "with surfaces, the limit is 16384 a side");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("map ground");
    add_test(suite, a_map_without_surfaces_has_no_ground);
    add_test(suite, a_tile_claims_the_cells_of_which_a_quarter_is_opaque);
    add_test(suite, a_flipped_tile_claims_flipped_cells);
    add_test(suite, the_topmost_visible_tile_with_a_surface_wins);
    add_test(suite, names_are_trimmed_and_read_in_any_letter_case);
    add_test(suite, tiles_need_not_be_whole_cells);
    add_test(suite, too_many_surfaces_are_refused);
    add_test(suite, only_a_map_with_surfaces_is_held_to_their_size_limit);
    return suite;
}
