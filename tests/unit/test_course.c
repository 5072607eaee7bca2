/* Circuits: their geometry and faults, their files, and those that are invented. */
#include "circuit_fixture.h"

#include <math.h>
#include <stdlib.h>

#define EIGHT POINTS({ 300, 400 }, { 1700, 1400 }, { 1700, 400 }, { 300, 1400 })

START_TEST(a_rectangle_gets_arcs_of_the_radius_that_is_asked_for)
{
    struct circuit *circuit = circuit_through(SQUARE);
    for (int i = 0; i < 4; i++)
        circuit->corners[i].radius = 200;
    const struct course *course = course_of(circuit);
    ck_assert_int_eq(course->fault, COURSE_OK);
    ck_assert_double_eq_tol(course->length, 2 * (800 + 600) + 2 * M_PI * 200, STATION_PITCH / 2.0);
    for (int i = 0; i < course->count; i++) {
        const double x = course->stations[i].at.x / 256.0, y = course->stations[i].at.y / 256.0;
        const double off = hypot(fmax(0, fabs(x - 1000) - 400), fmax(0, fabs(y - 900) - 300));
        EXPECT(fabs(off - 200) < 0.02, "station %d is %f from the arcs' centres", i, off);
    }
    ck_assert_double_eq_tol(course->bends[2].turn, M_PI / 2 * RADIAN, 2);
}
END_TEST

START_TEST(the_finish_is_on_the_longest_straight_unless_a_start_is_given)
{
    struct circuit *circuit = circuit_through(SQUARE);
    struct point at = point_to_pixels(course_of(circuit)->stations->at);
    ck_assert(at.y == 400 && at.x > 1000 && at.x < 1200);
    circuit->has_start = true;
    circuit->start = (struct point){ 1500, 901 };
    at = point_to_pixels(course_of(circuit)->stations->at);
    ck_assert(at.x == 1600 && abs(at.y - 901) <= 1);
}
END_TEST

START_TEST(any_good_course_is_smooth_closed_and_evenly_paced)
{
    struct random random = { (uint64_t)_i };
    const struct course *course;
    do
        course = course_of(random_circuit(&random));
    while (course->fault != COURSE_OK);
    for (int i = 0; i < course->count; i++) {
        const struct station *here = &course->stations[i], *next = station_at(course, i + 1);
        const int slack = i + 1 == course->count ? FIX(STATION_PITCH) / 2 + 4 : 4;
        EXPECT(abs(along_of(here, next->at) - FIX(STATION_PITCH)) <= slack &&
                   abs(across_of(here, next->at)) < FIX(0.5) &&
                   vector_length(point_sub(here->ahead, next->ahead)) < STATION_UNIT / 6 &&
                   abs(here->half_width - next->half_width) < FIX(2),
               "there is a kink after station %d", i);
        EXPECT(course_nearest(course, course_point(course, i * STATION_PITCH, FIX(20))) == i,
               "station %d is not found again", i);
    }
    ck_assert_double_eq_tol(station_at(course, -1)->turned, 2 * M_PI * RADIAN, RADIAN / 6.0);
}
END_TEST

static void expect_fault(const struct circuit *circuit, enum course_fault fault, struct point near)
{
    const struct course *course = course_of(circuit);
    ck_assert_int_eq(course->fault, fault);
    ck_assert_int_lt(vector_length(point_sub(course->fault_at, near)), 200);
    int marked = 0;
    for (int i = 0; i < course->count; i++)
        marked += course->stations[i].fault == fault;
    ck_assert(marked > 0 && marked < course->count / 4);
}

START_TEST(each_fault_is_found_and_marked_only_where_it_is)
{
    expect_fault(circuit_through(EIGHT), COURSE_OVERLAPS, (struct point){ 1000, 900 });
    expect_fault(circuit_through(POINTS({ 400, 400 }, { 1600, 400 }, { 1600, 460 }, { 1300, 460 },
                                        { 1300, 1400 }, { 400, 1400 })),
                 COURSE_TOO_TIGHT, (struct point){ 1600, 400 });
    expect_fault(
        circuit_through(POINTS({ 400, 400 }, { 1000, -40 }, { 1600, 400 }, { 1000, 1400 })),
        COURSE_OFF_MAP, (struct point){ 1000, 20 });
    struct circuit *circuit = circuit_through(SQUARE);
    circuit->things[circuit->thing_count++] = (struct thing){ { 1000, 1400 }, THING_OIL };
    circuit->things[circuit->thing_count++] = (struct thing){ { 800, 1470 }, THING_TREE };
    ck_assert_int_eq(course_of(circuit)->fault, COURSE_OK);
    circuit->things[1].at.y = 1450;
    expect_fault(circuit, COURSE_BLOCKED, (struct point){ 800, 1400 });
    ck_assert_int_eq(
        course_of(circuit_through(POINTS({ 400, 400 }, { 600, 400 }, { 600, 600 }, { 400, 600 })))
            ->fault,
        COURSE_TOO_SHORT);
}
END_TEST

START_TEST(a_road_may_cross_itself_at_a_crossing)
{
    struct circuit *circuit = circuit_through(EIGHT);
    circuit->things[circuit->thing_count++] = (struct thing){ { 300, 900 }, THING_CROSSING };
    ck_assert_int_eq(course_of(circuit)->fault, COURSE_OVERLAPS);
    circuit->things[0].at.x = 1000;
    ck_assert_int_eq(course_of(circuit)->fault, COURSE_OK);
}
END_TEST

/* The sanitizers judge this too. */
START_TEST(any_heap_of_points_can_be_laid)
{
    struct random random = { (uint64_t)_i };
    struct circuit *circuit = circuit_through(NULL, 0);
    const int spread = (int[]){ 0, 3, 300, 4096 }[_i % 4];
    circuit->corner_count = _i % 3 ? random_between(&random, CORNER_MIN, 8) : CORNER_MAX;
    circuit->has_start = _i % 2;
    for (struct corner *corner = circuit->corners;
         corner < circuit->corners + circuit->corner_count; corner++) {
        *corner = (struct corner){ .width = ROAD_WIDTH_MAX, .radius = _i % 5 * RADIUS_MAX / 4 };
        corner->at.x = random_between(&random, -spread, 3 * spread);
        corner->at.y = _i % 7 ? random_between(&random, -spread, 3 * spread) : 0;
    }
    const struct course *course = course_of(circuit);
    ck_assert_int_ne(course->fault, COURSE_OK);
    ck_assert_int_eq(course->count == 0, course->fault == COURSE_TOO_LONG);
}
END_TEST

static bool try_reading(const char *path, struct circuit *circuit, struct error *err)
{
    struct loaded_map *map = ARENA_NEW(&test_arena, struct loaded_map, 1);
    EXPECT(try_loading(path, map) && circuit_is_in(&map->level), "%s", map->err.cause);
    struct validation validation = { .arena = &test_arena, .level = &map->level };
    return circuit_read(&validation, circuit) || validation_passes(&validation, err);
}

START_TEST(a_circuit_comes_back_whole_from_its_file)
{
    struct random random = { (uint64_t)_i };
    struct circuit *circuit = random_circuit(&random), *copy = circuit_through(NULL, 0);
    struct error err;
    snprintf(circuit->name, sizeof circuit->name, "<A \"&\" 'B'>");
    EXPECT(try_reading(write_circuit("my.tmx", circuit), copy, &err), "%s", err.cause);
    ck_assert_str_eq(copy->name, circuit->name);
    ck_assert(copy->laps == circuit->laps && copy->landscape == circuit->landscape &&
              copy->seed == circuit->seed && copy->is_bare == circuit->is_bare &&
              sizes_match(copy->size, circuit->size) && copy->has_start == circuit->has_start &&
              copy->start.x == circuit->start.x && copy->start.y == circuit->start.y);
    ck_assert(copy->corner_count == circuit->corner_count &&
              copy->thing_count == circuit->thing_count);
    ck_assert_mem_eq(copy->corners, circuit->corners,
                     sizeof(struct corner) * (size_t)copy->corner_count);
    ck_assert_mem_eq(copy->things, circuit->things, sizeof copy->things);
}
END_TEST

#define ROAD_MAP(attributes, objects)                                                           \
    "<map width='64' height='64' tilewidth='32' tileheight='32' " attributes ">\n"              \
    "<properties><property name='Setting' value=' Snow '/></properties><objectgroup>\n" objects \
    "</objectgroup></map>"
#define ROAD_WITH(properties, points)                             \
    "<object type='Road' x='400' y='400'><properties>" properties \
    "</properties><polyline points='" points "'/></object>\n"
#define ROAD ROAD_WITH("", "0,0 1200,0 1200,1000 0,1000")
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define MARKER(x, y, properties)                                          \
    "<object type='corner' x='" #x "' y='" #y "'><properties>" properties \
    "</properties><point/></object>\n"

START_TEST(markers_hold_from_the_nearest_point_on_in_driving_order)
{
    struct circuit *circuit = circuit_through(NULL, 0);
    struct error err;
    const char *text =
        ROAD_MAP("", ROAD_WITH(PROPERTY("reversed", "true") PROPERTY("surface", "ICE"),
                               "0,0 1200,0 1201,2 1200,1000 0,1000 0,0")
                         MARKER(1500, 1350, PROPERTY("width", "100") PROPERTY("radius", "90"))
                             MARKER(1610, 420, PROPERTY("surface", "dirt") PROPERTY("width", "0")));
    EXPECT(try_reading(write_text("my.tmx", text), circuit, &err), "%s", err.cause);
    const struct corner corners[] = { { { 400, 400 }, 0, 80, PAVING_ICE },
                                      { { 400, 1400 }, 0, 80, PAVING_ICE },
                                      { { 1600, 1400 }, 90, 100, PAVING_ICE },
                                      { { 1600, 400 }, 0, 100, PAVING_DIRT } };
    ck_assert(circuit->landscape == LANDSCAPE_SNOW && circuit->corner_count == COUNT_OF(corners));
    ck_assert(memcmp(circuit->corners, corners, sizeof corners) == 0);
}
END_TEST

static const char *const bad_files[][2] = {
    { ROAD_MAP("infinite='1'", ROAD), "my.tmx:1: a map with a 'road' needs a size" },
    { ROAD_MAP("", ROAD_WITH("", "0,0 900,0 0,0")),
      "my.tmx:3: a 'road' must be a polygon of at least 3" },
    { ROAD_MAP("", ROAD_WITH("", "0,0 9000,0 0,900")),
      "my.tmx:3: the 'Road' lies more than 4096 pixels off" },
    { ROAD_MAP("", ROAD ROAD), "my.tmx:4: a track can have only one 'road'" },
    { ROAD_MAP("", ROAD MARKER(400, 400, "") MARKER(500, 400, "")),
      "my.tmx:5: the road's nearest point has a 'corner' already, on line 4" },
    { ROAD_MAP("", ROAD MARKER(400, 400, PROPERTY("width", "20"))),
      "my.tmx:4: property 'width' is '20'" },
    { ROAD_MAP("", ROAD "<object type='start'/>\n<object type='start'/>"),
      "my.tmx:5: a track can have only one 'start'" },
};

START_TEST(a_bad_file_gets_its_line_and_cause)
{
    struct error err = { "" };
    ck_assert(!try_reading(write_text("my.tmx", bad_files[_i][0]), circuit_through(NULL, 0), &err));
    EXPECT_TEXT(err.cause, bad_files[_i][1]);
}
END_TEST

START_TEST(invented_circuits_differ_and_each_has_a_straight_a_sweeper_and_a_hairpin)
{
    enum { SEEDS = 6 };
    uint64_t hashes[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        struct circuit *circuit = circuit_through(NULL, 0);
        circuit_invent(circuit, (enum landscape)_i, i == 0 ? UINT32_MAX : (uint32_t)i - 1);
        const struct course *course = course_of(circuit);
        ck_assert_int_eq(course->fault, COURSE_OK);
        int straight = 0, longest = 0, sweep = 0, sharpest = 0;
        for (int j = 1; j < course->count; j++) {
            const int turn = abs(course->stations[j].turned - course->stations[j - 1].turned);
            longest = max_int(longest, straight = turn == 0 ? straight + STATION_PITCH : 0);
            sweep += turn > 0 && turn <= STATION_PITCH * RADIAN / 195 ? turn : 0;
            sharpest = max_int(sharpest, abs(course->stations[j].turned -
                                             course->stations[max_int(0, j - 110)].turned));
        }
        EXPECT(longest > 250 && sweep > RADIAN * 3 / 4 && sharpest > RADIAN * 24 / 10,
               "%s: %d, %d, %d", circuit->name, longest, sweep, sharpest);
        hashes[i] = hash_words(HASH_START, circuit->corners, sizeof circuit->corners);
        for (int j = 0; j < i; j++)
            ck_assert(hashes[i] != hashes[j]);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("course");
    add_test(suite, a_rectangle_gets_arcs_of_the_radius_that_is_asked_for);
    add_test(suite, the_finish_is_on_the_longest_straight_unless_a_start_is_given);
    add_loop_test(suite, any_good_course_is_smooth_closed_and_evenly_paced, 20);
    add_test(suite, each_fault_is_found_and_marked_only_where_it_is);
    add_test(suite, a_road_may_cross_itself_at_a_crossing);
    add_loop_test(suite, any_heap_of_points_can_be_laid, 42);
    add_loop_test(suite, a_circuit_comes_back_whole_from_its_file, 10);
    add_test(suite, markers_hold_from_the_nearest_point_on_in_driving_order);
    add_loop_test(suite, a_bad_file_gets_its_line_and_cause, COUNT_OF(bad_files));
    add_loop_test(suite, invented_circuits_differ_and_each_has_a_straight_a_sweeper_and_a_hairpin,
                  LANDSCAPE_COUNT);
    return suite;
}
