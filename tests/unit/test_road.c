/* The road builder: what it makes can be raced, and leaves alone what was placed by hand. */
#include "circuit_fixture.h"
#include "rally_fixture.h"

#include <stdlib.h>

static const struct track *clean_track(const struct level *level)
{
    struct track *track = ARENA_NEW(&test_arena, struct track, 1);
    struct validation validation = { .arena = &test_arena, .level = level };
    if (track_read(&validation, track))
        track_validate_routes(&validation, track);
    EXPECT(!validation.findings, "%s", finding_format(&test_arena, validation.findings));
    return track;
}

static enum surface surface_under(const struct track *track, struct point pixel)
{
    return surface_at(track, point_to_fine(pixel));
}

static uint64_t picture_hash(const struct terrain_plan *plan, struct rect area)
{
    const struct image image = image_create(&test_arena, rect_size(area));
    struct blitter blitter = blitter_for(simd_best());
    terrain_paint(terrain_create(&test_arena, plan, 0), &blitter, image, rect_corner(area));
    return image_hash(image);
}

static struct circuit *good_circuit(int seed)
{
    struct random random = { (uint64_t)seed };
    struct circuit *circuit;
    do
        circuit = random_circuit(&random);
    while (course_of(circuit)->fault != COURSE_OK);
    return circuit;
}

START_TEST(any_good_circuit_has_its_surfaces_a_clear_road_and_no_short_cut)
{
    static const enum surface surfaces[PAVING_COUNT] = { SURFACE_ASPHALT, SURFACE_DIRT,
                                                         SURFACE_PACKED_SNOW, SURFACE_ICE,
                                                         SURFACE_ASPHALT };
    struct circuit *circuit = good_circuit(_i);
    circuit->thing_count = 0;
    const struct course *course = course_of(circuit);
    const struct track *track = clean_track(&built(circuit)->level);
    for (int i = 0; i < course->count; i += 3) {
        const struct station *station = &course->stations[i];
        const bool is_changing = station_at(course, i - 12)->paving != station->paving ||
                                 station_at(course, i + 12)->paving != station->paving;
        for (int across = -station->half_width - FIX(8); across <= station->half_width + FIX(8);
             across += FIX(4)) {
            const struct point at =
                point_to_pixels(course_point(course, i * STATION_PITCH, across));
            const enum surface surface = surface_under(track, at);
            EXPECT(abs(across) > station->half_width - FIX(3) || is_changing
                       ? surface != SURFACE_SOLID
                       : surface == surfaces[station->paving],
                   "there is %s at %d,%d", surface_specs[surface].name, at.x, at.y);
        }
    }
}
END_TEST

START_TEST(everyone_gets_round_an_invented_circuit)
{
    struct circuit *circuit = circuit_through(NULL, 0);
    circuit_invent(circuit, (enum landscape)(_i / 2), (uint32_t)_i);
    circuit->laps = 1;
    const struct level *level = &built(circuit)->level;
    ck_assert_str_eq(clean_track(level)->music, landscape_names[_i / 2]);
    struct rally *rally = rally_start(level, (struct rally_entry){ 0 }, DIFFICULTY_NORMAL, 1);
    let_pilots_drive(rally, SECONDS(90));
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
    ck_assert_int_gt(rally_result(rally).places[RALLY_FIELD - 1].time_ms, 0);
}
END_TEST

START_TEST(a_figure_of_eight_is_raced_through_its_crossing)
{
    struct circuit *circuit =
        circuit_through(POINTS({ 200, 300 }, { 1800, 1500 }, { 1800, 300 }, { 200, 1500 }));
    circuit->landscape = LANDSCAPE_HARBOUR; /* Whose walls must leave it open. */
    circuit->things[circuit->thing_count++] = (struct thing){ { 1000, 900 }, THING_CROSSING };
    const struct level *level = &built(circuit)->level;
    clean_track(level);
    struct rally *rally = rally_alone(level, RALLY_SWIFT);
    let_pilots_drive(rally, SECONDS(120));
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
}
END_TEST

START_TEST(a_file_gives_the_same_track_as_its_circuit_and_another_seed_other_scenery)
{
    const struct rect area = { 500, 500, 900, 900 };
    struct circuit *circuit = good_circuit(100);
    circuit->is_bare = false;
    struct loaded_map *from_file = ARENA_NEW(&test_arena, struct loaded_map, 1),
                      *direct = built(circuit);
    EXPECT(try_building(write_circuit("my.tmx", circuit), from_file), "%s", from_file->err.cause);
    ck_assert(picture_hash(&from_file->plan, area) == picture_hash(&direct->plan, area));
    ck_assert(rally_track_fingerprint(rally_alone(&from_file->level, RALLY_SWIFT)) ==
              rally_track_fingerprint(rally_alone(&direct->level, RALLY_SWIFT)));
    circuit->seed ^= 2;
    ck_assert(picture_hash(&built(circuit)->plan, area) != picture_hash(&direct->plan, area));
}
END_TEST

START_TEST(things_stand_where_they_are_put_in_every_landscape)
{
    struct circuit *circuit = circuit_through(SQUARE);
    circuit->landscape = (enum landscape)_i;
    circuit->is_bare = true;
    for (enum thing_kind kind = 0; kind < THING_COUNT; kind++)
        circuit->things[circuit->thing_count++] =
            (struct thing){ { 600 + (int)kind % 4 * 260,
                              thing_radii[kind] ? 640 + (int)kind / 4 * 200 : 1400 },
                            kind };
    const struct track *track = clean_track(&built(circuit)->level);
    static const enum surface surfaces[THING_COUNT] = { [THING_HOUSE] = SURFACE_SOLID,
                                                        [THING_STAND] = SURFACE_SOLID,
                                                        [THING_OIL] = SURFACE_OIL,
                                                        [THING_PUDDLE] = SURFACE_WATER,
                                                        [THING_CROSSING] = SURFACE_ASPHALT };
    for (int i = 0; i < THING_COUNT; i++)
        EXPECT(!surfaces[i] || surface_under(track, circuit->things[i].at) == surfaces[i], "no %s",
               thing_names[i]);
    for (int i = 0; i < 400; i++) /* And nothing else does. */
        ck_assert_int_ne(surface_under(track, (struct point){ 20 + 5 * i, 1900 }), SURFACE_SOLID);
}
END_TEST

#define PAINTED_MAP(at, points)                                                                   \
    "<map width='64' height='64' tilewidth='32' tileheight='32'>\n"                               \
    "<properties><property name='setting' value='country'/></properties>\n"                       \
    "<tileset firstgid='1' tilewidth='96' tileheight='96'><image source='ice.png'/><tile id='0'>" \
    "<properties><property name='surface' value='ice'/></properties></tile></tileset>\n"          \
    "<layer width='1' height='1' " at "><data encoding='csv'>1</data></layer><objectgroup>\n"     \
    "<object type='road' x='400' y='400'><polygon points='" points                                \
    "'/></object></objectgroup></map>"

START_TEST(what_is_painted_by_hand_stays_on_top_wherever_the_road_goes)
{
    static const char *const texts[] = {
        PAINTED_MAP("offsetx='960' offsety='1024'", "0,0 1200,0 1200,1200 0,1200"), /* In a wood. */
        PAINTED_MAP("offsetx='960' offsety='1024'", "0,0 1200,0 1200,600 0,600"), /* On the road. */
    };
    const struct rect patch = { 960, 960, 96, 96 };
    const struct image ice = plain_image(rect_size(patch), 0xff80c0ff);
    write_png("ice.png", ice);
    struct loaded_map *map = ARENA_NEW(&test_arena, struct loaded_map, 1);
    EXPECT(try_building(write_text("my.tmx", texts[_i]), map), "%s", map->err.cause);
    ck_assert(picture_hash(&map->plan, patch) == image_hash(ice));
    ck_assert_int_eq(surface_under(clean_track(&map->level), (struct point){ 1000, 1000 }),
                     SURFACE_ICE);
}
END_TEST

START_TEST(a_fault_of_the_road_is_the_maps_with_its_line_and_place)
{
    write_png("ice.png", plain_image((struct size){ 96, 96 }, OPAQUE_BLACK));
    struct loaded_map *map = ARENA_NEW(&test_arena, struct loaded_map, 1);
    ck_assert(
        !try_building(write_text("my.tmx", PAINTED_MAP("", "0,0 1200,1000 1200,0 0,1000")), map));
    EXPECT_TEXT(map->err.cause, "my.tmx:5: the road crosses or touches itself near 10");
    ck_assert_int_eq(map->level.faults->line, 5);
}
END_TEST

START_TEST(reversing_moves_the_grid_and_turns_the_signs_but_changes_no_surface)
{
    const struct circuit *circuit = circuit_through(SQUARE);
    const struct loaded_map *there = built(circuit);
    struct loaded_map back;
    const struct road_site site = { &test_arena, &test_arena, SOURCE_ROOT "/data",
                                    &back.level, &back.plan,  .is_reversed = true };
    ck_assert(road_build_circuit(&site, circuit, &back.err));
    const struct size grid = there->level.ground.grid;
    ck_assert_mem_eq(back.level.ground.cells, there->level.ground.cells, (size_t)(grid.w * grid.h));

    const struct point finish = point_to_pixels(course_of(circuit)->stations->at);
    const struct rect grids[] = { { finish.x - 200, finish.y - 30, 180, 60 },
                                  { finish.x + 20, finish.y - 30, 180, 60 } },
                      behind_tyres = { 1560, 300, 140, 100 }, infield = { 800, 800, 400, 200 };
    for (int i = 0; i < COUNT_OF(grids); i++)
        ck_assert(picture_hash(&back.plan, grids[i]) != picture_hash(&there->plan, grids[i]));
    ck_assert(picture_hash(&back.plan, behind_tyres) != picture_hash(&there->plan, behind_tyres));
    ck_assert(picture_hash(&back.plan, infield) == picture_hash(&there->plan, infield));
}
END_TEST

/* A picture's plan begins further up and to the left, to hold the offset layer. */
START_TEST(an_offset_layer_does_not_move_the_lamps_in_a_picture)
{
    static const char *const offsets[] = { "", "offsetx='-96' offsety='-64'" };
    uint64_t hashes[COUNT_OF(offsets)];
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        const char *text = arena_format(
            &test_arena,
            "<map width='64' height='64' tilewidth='32' tileheight='32'><properties>"
            "<property name='setting' value='country'/><property name='weather' value='night'/>"
            "</properties><objectgroup><object type='road' x='400' y='400'>"
            "<polygon points='0,0 1200,0 1200,1000 0,1000'/></object></objectgroup>"
            "<objectgroup %s/></map>",
            offsets[i]);
        struct map_picture *map = ARENA_NEW(&test_arena, struct map_picture, 1);
        const struct road_site site = { &test_arena, &test_arena, SOURCE_ROOT "/data", &map->level,
                                        .plan = &map->plan };
        struct error err;
        EXPECT(map_load_picture(&test_arena, write_text("my.tmx", text), map, &err) &&
                   road_build_map(&site, &err),
               "%s", err.cause);
        hashes[i] = picture_hash(&map->plan,
                                 rect_from((struct rect){ 600, 300, 600, 200 }, map->level.origin));
    }
    ck_assert(hashes[0] == hashes[1]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("road");
    add_loop_test(suite, any_good_circuit_has_its_surfaces_a_clear_road_and_no_short_cut, 12);
    add_loop_test(suite, everyone_gets_round_an_invented_circuit, 2 * LANDSCAPE_COUNT);
    add_test(suite, a_figure_of_eight_is_raced_through_its_crossing);
    add_test(suite, a_file_gives_the_same_track_as_its_circuit_and_another_seed_other_scenery);
    add_loop_test(suite, things_stand_where_they_are_put_in_every_landscape, LANDSCAPE_COUNT);
    add_loop_test(suite, what_is_painted_by_hand_stays_on_top_wherever_the_road_goes, 2);
    add_test(suite, a_fault_of_the_road_is_the_maps_with_its_line_and_place);
    add_test(suite, reversing_moves_the_grid_and_turns_the_signs_but_changes_no_surface);
    add_test(suite, an_offset_layer_does_not_move_the_lamps_in_a_picture);
    return suite;
}
