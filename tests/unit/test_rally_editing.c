/* Validation of Rally tracks, and hot reloading during a race. */
#include "rally_fixture.h"

#include <stdlib.h>

enum {
    FIRST_LINE = 10,
    FINISH = 1
}; /* Object n is on FIRST_LINE + n; the gates follow the finish. */

static struct level_object *object_of(struct level *level, int index)
{
    return (struct level_object *)&level->objects[index];
}

static const char *findings_of(const struct level *level)
{
    struct validation validation = { .arena = &test_arena, .level = level };
    rally_game.rules->validate(&validation);
    const char *text = "";
    for (const struct finding *finding = validation.findings; finding; finding = finding->next)
        text = arena_format(&test_arena, "%s%s\n", text, finding_format(&test_arena, finding));
    return text;
}

/* The first half of the lap is left with no gate. */
static struct level *with_open_half(struct level *level)
{
    for (int gate = 1; gate < RING_GATES / 2; gate++)
        *object_of(level, FINISH + gate) = (struct level_object){
            .class_name = "", .points = level->objects[0].points, .point_count = 1
        };
    return level;
}

START_TEST(a_ring_with_enough_gates_is_sound_on_any_ground)
{
    ck_assert_str_eq(findings_of(ring_level()), "");
    ck_assert_str_eq(findings_of(plain_of(SURFACE_ASPHALT)), "");
}
END_TEST

START_TEST(a_way_across_the_middle_is_a_shortcut_only_if_it_is_quicker)
{
    const char *text = findings_of(with_open_half(plain_of(SURFACE_ASPHALT)));
    EXPECT_TEXT(text, "ring.tmx:15: warning: a shortcut to this gate, from 800,496 to 800,11");
    EXPECT_TEXT(text, "add a gate near 1199,80");
    /* Half the ring is 1,257 px, and the gates' inner ends are 608 apart. */
    const double seconds =
        (double)FINE(1257 - 608) / model_specs[RALLY_SWIFT].top_speed / TICKS_PER_SECOND;
    ck_assert_double_eq_tol(strtod(strstr(text, "about ") + strlen("about "), NULL), seconds, 0.2);

    const struct rect middle = rect_around(on_ring(0, 0), (struct size){ 500, 600 });
    for (int i = 0; i < 2; i++) {
        struct level *level = with_open_half(ring_level());
        cover_ground(level, middle, i ? SURFACE_SOLID : SURFACE_WATER);
        ck_assert_str_eq(
            findings_of(level),
            "ring.tmx: note: this object and 2 more have no class, so they are ignored\n");
    }
}
END_TEST

START_TEST(a_gate_is_out_of_reach_behind_a_gap_narrower_than_a_car) /* _i cells wide. */
{
    struct level *level = ring_level();
    const int wall_y = RING_SIDE / 2 - 148, line_x = on_ring(TURN * 68 / 360, RING_RADIUS).x;
    cover_ground(level, (struct rect){ 0, wall_y, RING_SIDE, GROUND_CELL }, SURFACE_SOLID);
    cover_ground(level, (struct rect){ 0, wall_y, RING_SIDE / 2, GROUND_CELL }, SURFACE_ASPHALT);
    cover_ground(level, (struct rect){ line_x, wall_y, _i * GROUND_CELL, GROUND_CELL },
                 SURFACE_ASPHALT);
    cover_ground(level, (struct rect){ RING_SIDE / 2, wall_y, GROUND_CELL, 500 }, SURFACE_SOLID);
    const bool is_shut =
        strstr(findings_of(level),
               "ring.tmx:13: warning: no car can reach this gate from the one on line 12");
    if (_i != 3) /* Which just fits a car, and may go either way. */
        ck_assert_int_eq(is_shut, _i < 3);
}
END_TEST

START_TEST(every_fault_of_a_track_is_listed_at_once)
{
    struct level *level = ring_level();
    object_of(level, FINISH + 1)->class_name = "gaet";
    object_of(level, FINISH + 2)->point_count = 1;
    ((struct point *)object_of(level, FINISH + 3)->points)[0] =
        on_ring(3 * TURN / RING_GATES, RING_RADIUS - 30);
    ((struct point *)object_of(level, FINISH + 3)->points)[1] = on_ring(0, 0);
    *(struct point *)object_of(level, FINISH + RING_GATES)->points = on_ring(0, 0);
    ((struct ground_surface *)level->ground.surfaces)[SURFACE_SAND].name = "snad";
    cover_ground(level, rect_around(on_ring(TURN * 3 / 4, RING_RADIUS), (struct size){ 40, 40 }),
                 SURFACE_SOLID);
    level->origin = (struct point){ -1000, 0 };
    const char *text = findings_of(level);
    EXPECT_TEXT(
        text, "ring.tmx:10: error: the 'line' runs into something solid, or off the map, at -599,");
    EXPECT_TEXT(text, "ring.tmx:12: error: Rally has no object class 'gaet'; did you mean 'gate'?");
    EXPECT_TEXT(text, "ring.tmx:13: error: a 'gate' must be a polyline of two points");
    EXPECT_TEXT(text, "ring.tmx:14: error: the 'line' must cross a gate once, but crosses this 0");
    EXPECT_TEXT(text, "ring.tmx:19: error: a 'grid' point must be");
    EXPECT_TEXT(text, "ring.tsx:5: error: property 'surface' is 'snad'");
}
END_TEST

static struct rally *resumed(const struct rally *old, const struct level *level)
{
    struct rally *rally = rally_start(level, old->entry, DIFFICULTY_NORMAL, 1);
    rally_game.resume(rally, old);
    return rally;
}

/* At many moments. The gates steer nobody, so the race must run on as if nothing had changed. */
START_TEST(cars_keep_their_places_and_laps_when_the_gates_change)
{
    struct rally *old = rally_start(ring_level(), (struct rally_entry){ 0 }, DIFFICULTY_NORMAL, 1);
    let_pilots_drive(old, 1 + _i * 97);
    struct rally *rally = resumed(old, with_open_half(ring_level()));
    for (int i = 0; i < RALLY_FIELD; i++) {
        ck_assert_int_eq(rally->now.cars[i].body.at.x, old->now.cars[i].body.at.x);
        ck_assert_int_eq(laps_done(rally, &rally->now.cars[i]), laps_done(old, &old->now.cars[i]));
    }
    let_pilots_drive(old, SECONDS(120));
    let_pilots_drive(rally, SECONDS(120));
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
    ck_assert_int_le(abs(rally->now.tick - old->now.tick), SECONDS(1));
}
END_TEST

START_TEST(a_race_moves_onto_a_wholly_different_track_and_ends) /* _i is the mode. */
{
    struct rally *old = rally_start(
        own_track(0), (struct rally_entry){ .mode = (enum rally_mode)_i }, DIFFICULTY_NORMAL, 1);
    let_pilots_drive(old, SECONDS(12));
    struct rally *rally = resumed(old, ring_level());
    ck_assert(
        is_within(fine_to_pixels(rally->now.cars[0].body.at), on_ring(0, 0), RING_RADIUS + 130));
    let_pilots_drive(rally, SECONDS(120));
    ck_assert_int_eq(rally->now.outcome, OUTCOME_CLEARED);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally editing");
    add_test(suite, a_ring_with_enough_gates_is_sound_on_any_ground);
    add_test(suite, a_way_across_the_middle_is_a_shortcut_only_if_it_is_quicker);
    add_loop_test(suite, a_gate_is_out_of_reach_behind_a_gap_narrower_than_a_car, 7);
    add_test(suite, every_fault_of_a_track_is_listed_at_once);
    add_loop_test(suite, cars_keep_their_places_and_laps_when_the_gates_change, 16);
    add_loop_test(suite, a_race_moves_onto_a_wholly_different_track_and_ends, RALLY_MODE_COUNT);
    return suite;
}
