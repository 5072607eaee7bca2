/* The track editor and random tracks, worked through the menus. */
#include "circuit_fixture.h"
#include "editor_fixture.h"
#include "menu_script.h"

#include <stdlib.h>
#include <unistd.h>

#define FOLDER "levels/rally/"
#define FIRST_DRAFT FOLDER ".drafts/track 1.tmx"
#define AT(x, y) ((struct point){ x, y })

static void begin_new_track(void)
{
    state_begin();
    open_new_track();
}

static void expect_near(struct point got, int x, int y)
{
    EXPECT(abs(got.x - x) < 40 && abs(got.y - y) < 40, "got %d,%d, want %d,%d", got.x, got.y, x, y);
}

/* The program is still running, so this is what a crash would leave. */
static void expect_in_draft(void)
{
    ck_assert(circuits_match(state_circuit(FIRST_DRAFT), shown_circuit()));
}

static void put_track(const char *name, const struct circuit *circuit)
{
    ck_assert(folders_make_for(&test_arena, state_path(name), 0700));
    ck_assert_int_eq(rename(write_circuit("track.tmx", circuit), state_path(name)), 0);
}

static struct circuit *starter(void)
{
    struct circuit *circuit = ARENA_NEW(&test_arena, struct circuit, 1);
    circuit_start(circuit, LANDSCAPE_COUNTRY);
    return circuit;
}

static void choose_track(const char *name)
{
    open_track_list();
    choose(name);
}

static void widen_first_point(void)
{
    tap(KEY_X);
    adjust("WIDTH", 1);
    tap(KEY_X);
}

/* The steps of docs/editor.md. Someone who is reading them may take two seconds over each press. */
START_TEST(a_first_track_takes_under_five_minutes_by_the_manual)
{
    begin_new_track();
    drag(AT(1920, 480), AT(2300, 320));
    drag(AT(560, 880), AT(280, 860));
    move_to(1280, 420);
    tap(KEY_X);
    adjust("WIDTH", 2);
    adjust("SURFACE", 1);
    tap(KEY_X);
    move_to(1700, 860);
    take_thing(THING_TREE);
    tap(KEY_Z);
    tap(KEY_X);
    choose_in_menu("TEST LAP");
    drive_lap();
    SEE("YOUR LAP TOOK 0'19.");
    save_as("HOME");
    SEE("SAVED. RACE IT");
    printf("a first track: %d presses, %d s\n", cabinet.presses, cabinet.ticks / TICKS_PER_SECOND);
    ck_assert_int_lt(cabinet.ticks + cabinet.presses * SECONDS(2), SECONDS(5 * 60));
    switch_off();

    const struct circuit *saved = state_circuit(FOLDER "home.tmx");
    ck_assert_str_eq(saved->name, "HOME");
    ck_assert(saved->corner_count == 9 && saved->thing_count == 1 && saved->laps == 3);
    expect_near(saved->corners[0].at, 2300, 320);
    expect_near(saved->corners[7].at, 280, 860);
    expect_near(saved->things[0].at, 1700, 860);
    ck_assert(saved->corners[8].paving == PAVING_DIRT && saved->corners[8].width == 96 &&
              saved->corners[0].width == 96);
    ck_assert(!state_has(FIRST_DRAFT) && !state_has("tracks"));
    FOLLOW(state_path(""), DRIVE_WELL, TO_TRIAL, { "GHOST", KEY_Z }, { "GARAGE", KEY_Z },
           { "BEST LAP", KEY_UP }, { "YOUR TRACKS...", KEY_Z }, { "HOME", KEY_Z },
           { "A NEW LAP RECORD", KEY_X });
}
END_TEST

START_TEST(each_edit_is_in_the_draft_at_once_and_can_be_undone)
{
    begin_new_track();
    ck_assert(!state_has("levels"));
    drag(AT(2160, 880), AT(2400, 880));
    expect_in_draft();
    tap(KEY_X);
    adjust("BEND", 3);
    ck_assert_int_eq(state_circuit(FIRST_DRAFT)->corners[1].radius, 100);
    choose("REMOVE");
    ck_assert_int_eq(state_circuit(FIRST_DRAFT)->corner_count, 7);
    take_thing(THING_ROCK);
    tap(KEY_Z);
    tap(KEY_Z);
    ck_assert_int_eq(state_circuit(FIRST_DRAFT)->thing_count, 1);
    tap(KEY_X);
    drag(AT(2400, 880), AT(2500, 1200));
    tap(KEY_X);
    adjust("KIND", 1);
    ck_assert_int_eq(state_circuit(FIRST_DRAFT)->things[0].kind, THING_HOUSE);
    expect_near(state_circuit(FIRST_DRAFT)->things[0].at, 2500, 1200);
    choose("REMOVE");
    move_to(560, 900);
    choose_in_menu("START HERE");
    drag(AT(560, 900), AT(900, 480));
    expect_near(canvas_start(shown_canvas()), 900, 480);
    choose_in_menu("WHOLE TRACK");
    adjust("SETTING", 2);
    adjust("SCENERY", 1);
    adjust("WIDTH", -1);
    adjust("LAPS", -3);
    choose("REVERSE");
    const struct circuit *last = state_circuit(FIRST_DRAFT);
    ck_assert(last->landscape == LANDSCAPE_SNOW && last->is_bare && last->laps == 20 &&
              last->thing_count == 0 && last->corners[5].width == 72);
    expect_near(last->corners[1].at, 560, 480);

    choose_in_menu("UNDO");
    for (int i = 0; i < 30 && state_has(FIRST_DRAFT); i++) {
        expect_in_draft();
        tap(KEY_Z);
    }
    ck_assert(circuits_match(shown_circuit(), starter()) && !state_has(FIRST_DRAFT));
    tap(KEY_Z);
    SEE("NOTHING TO UNDO");
    point_at("REDO");
    for (int i = 0; i < 30 && !shows("NOTHING TO REDO"); i++)
        tap(KEY_Z);
    ck_assert(circuits_match(state_circuit(FIRST_DRAFT), last));
    switch_off();
}
END_TEST

START_TEST(a_value_that_runs_is_one_edit_and_a_cancelled_move_is_none)
{
    begin_new_track();
    move_to(1000, 200);
    tap(KEY_Z);
    move_to(1200, 200);
    tap(KEY_X);
    ck_assert(circuits_match(shown_circuit(), starter()) && !state_has("levels"));
    move_to(560, 480);
    tap(KEY_X);
    set_key(KEY_RIGHT, true);
    await("< 160 >");
    set_key(KEY_RIGHT, false);
    pass(2);
    SEE("UNDO|1|");
    expect_in_draft();
    switch_off();
}
END_TEST

static struct image shown_map(void)
{
    return image_part(display_memory_screen(&test_arena, test.devices.display),
                      shown_canvas()->map);
}

static int count_fault_pixels(void)
{
    const struct image map = shown_map();
    int count = 0;
    for (int i = 0; i < map.w * map.h; i++)
        count += (*image_at(map, i % map.w, i / map.w) & 0xffffff) == 0x7a1224;
    return count;
}

START_TEST(a_fault_shows_while_the_point_is_still_held)
{
    static const struct {
        struct point from, to;
        const char *words;
    } faults[] = { { { 1520, 1280 }, { 1000, 100 }, "CROSSES OR TOUCHES ITSELF" },
                   { { 1520, 1280 }, { 2500, 1440 }, "BENDS TOO TIGHTLY" } };
    begin_new_track();
    move_to(faults[_i].from.x, faults[_i].from.y);
    tap(KEY_Z);
    ck_assert_int_eq(count_fault_pixels(), 0);
    move_to(faults[_i].to.x, faults[_i].to.y);
    SEE(faults[_i].words);
    ck_assert_int_gt(count_fault_pixels(), 30);
    tap(KEY_Z);
    expect_in_draft();
    for (int i = 0; i < 2; i++) {
        choose_in_menu(i ? "SAVE" : "TEST LAP");
        SEE("FIRST FIX THE ROAD");
    }
    switch_off();
    choose_track("TRACK 1");
    SEE(faults[_i].words);
    switch_off();
}
END_TEST

START_TEST(a_crossing_can_be_allowed_and_then_driven)
{
    state_begin();
    put_track(FOLDER "eight.tmx",
              circuit_through(POINTS({ 300, 400 }, { 1700, 1600 }, { 1700, 400 }, { 300, 1600 })));
    choose_track("EIGHT");
    SEE("CROSSES");
    move_to(1000, 1000);
    choose_in_menu("ALLOW CROSSING");
    NOT_SEE("CROSSES");
    tap(KEY_ENTER);
    drive_lap();
    SEE("YOUR LAP TOOK");
    switch_off();
}
END_TEST

START_TEST(a_road_that_is_too_long_can_still_be_edited)
{
    struct circuit *circuit =
        circuit_through(POINTS({ 100, 100 }, { 8000, 100 }, { 8000, 8000 }, { 100, 9000 }));
    circuit->size = (struct size){ CIRCUIT_SIDE_MAX, CIRCUIT_SIDE_MAX };
    state_begin();
    put_track(FOLDER "vast.tmx", circuit);
    choose_track("VAST");
    SEE("THE ROAD IS TOO LONG");
    drag(AT(100, 9000), AT(4000, 4500));
    drag(AT(8000, 8000), AT(7000, 5000));
    NOT_SEE("TOO LONG");
    choose_in_menu("REMOVE");
    move_to(100, 100);
    choose_in_menu("REMOVE");
    SEE("A ROAD NEEDS THREE POINTS");
    switch_off();
}
END_TEST

START_TEST(a_signal_keeps_a_move_but_not_a_thing_that_was_never_placed)
{
    begin_new_track();
    tap(KEY_Z);
    move_to(2200, 300);
    switch_off();
    expect_near(state_circuit(FIRST_DRAFT)->corners[0].at, 2200, 300);
    choose_track("TRACK 1");
    take_thing(THING_TREE);
    switch_off();
    ck_assert_int_eq(state_circuit(FIRST_DRAFT)->thing_count, 0);
}
END_TEST

START_TEST(an_idle_editor_stays_open_and_draws_nothing)
{
    begin_new_track();
    tap(KEY_Z);
    move_to(2200, 300);
    const int paintings = cabinet.session->ticks;
    pass(5 * MENU_IDLE_TICKS);
    SEE("FIRE: PUT DOWN");
    ck_assert_int_eq(cabinet.session->ticks, paintings);
    switch_off();
}
END_TEST

static int distance_pushed(int push, int ticks)
{
    move_to(400, 160);
    tap(KEY_Z);
    const int before = shown_circuit()->corners[8].at.x;
    keys_feed_pad(&test.devices.keys, 2, 0, (struct pad_state){ .controls.stick = { push, 0 } });
    pass(ticks);
    keys_feed_pad(&test.devices.keys, 2, 0, (struct pad_state){ 0 });
    pass(1);
    const int distance = shown_circuit()->corners[8].at.x - before;
    tap(KEY_X);
    return distance;
}

START_TEST(the_pointer_gathers_speed_and_follows_an_analogue_stick)
{
    begin_new_track();
    keys_feed_pad(&test.devices.keys, 2, 0, (struct pad_state){ .controls.buttons = BUTTON_SLOW });
    const int brief = distance_pushed(STICK_FULL, 10), full = distance_pushed(STICK_FULL, 40),
              slight = distance_pushed(STICK_FULL / 3, 40);
    EXPECT(brief > 0 && full > 6 * brief && slight > 0 && slight < full / 4, "%d, %d and %d", brief,
           full, slight);
    switch_off();
}
END_TEST

START_TEST(start_begins_a_test_lap_and_ends_it)
{
    begin_new_track();
    widen_first_point();
    tap(KEY_ENTER);
    ck_assert(cabinet.session->game == &rally_game);
    ck_assert_int_eq(rally_track_laps(cabinet.session->state), 1);
    ck_assert_str_eq(rally_track_name(cabinet.session->state), "TRACK 1");
    tap(_i ? KEY_ESC : KEY_ENTER);
    NOT_SEE("YOUR LAP");
    choose_in_menu("UNDO");
    ck_assert(circuits_match(shown_circuit(), starter()));
    switch_off();
}
END_TEST

START_TEST(a_track_that_cannot_be_built_is_reported_and_the_editor_goes_on)
{
    state_begin();
    use_data_with("kits", "country.json", "");
    open_new_track();
    choose_in_menu(_i ? "SAVE" : "TEST LAP");
    SEE("THIS TRACK CANNOT BE BUILT");
    SEE("BOMB: MENU");
    switch_off();
}
END_TEST

static int count_blue_pixels(struct image image)
{
    int count = 0;
    for (int i = 0; i < image.w * image.h; i++) {
        const uint32_t pixel = *image_at(image, i % image.w, i / image.w);
        count += (pixel & 0xff) > (pixel >> 16 & 0xff) + 80;
    }
    return count;
}

/* The plan leaves out the sea. */
START_TEST(the_scenery_is_shown_as_built_and_can_be_changed)
{
    begin_new_track();
    choose_in_menu("WHOLE TRACK");
    adjust("SETTING", -1);
    ck_assert_int_lt(count_blue_pixels(shown_map()), 1000);
    choose("VIEW SCENERY");
    ck_assert_int_gt(count_blue_pixels(shown_map()), 10000);
    const uint64_t first = image_hash(shown_map());
    tap(KEY_RIGHT);
    SEE("< SCENERY 2 >");
    ck_assert(image_hash(shown_map()) != first && state_circuit(FIRST_DRAFT)->seed == 2);
    switch_off();
}
END_TEST

/* A file where the folder should be stops root too. */
START_TEST(a_bad_disk_is_reported_and_the_work_is_kept_in_memory)
{
    state_begin();
    state_write("levels", "");
    open_new_track();
    widen_first_point();
    SEE("CANNOT WRITE THE DRAFT");
    await("NOT ON THE DISK");
    save_as("A");
    SEE("CANNOT SAVE THE TRACK");
    choose_in_menu("LEAVE");
    SEE("LOSE CHANGES?");
    choose("NO");
    ck_assert_int_eq(unlink(state_path("levels")), 0);
    tap(KEY_ESC);
    SEE("NEW TRACK");
    ck_assert_int_eq(state_circuit(FIRST_DRAFT)->corners[0].width, 88);
    switch_off();
}
END_TEST

START_TEST(replacing_another_track_asks_first_and_saving_again_does_not)
{
    state_begin();
    put_track(FOLDER "a.tmx", starter());
    open_new_track();
    widen_first_point();
    save_as("A");
    SEE("REPLACE IT?");
    choose("NO");
    ck_assert(circuits_match(state_circuit(FOLDER "a.tmx"), starter()));
    finish_name();
    choose("YES");
    ck_assert_int_eq(state_circuit(FOLDER "a.tmx")->corners[0].width, 88);
    widen_first_point();
    choose_in_menu("SAVE");
    tap(KEY_Z);
    SEE("SAVED.");
    ck_assert_int_eq(state_circuit(FOLDER "a.tmx")->corners[0].width, 96);
    ck_assert_int_eq(rmdir(state_path(FOLDER ".drafts")), 0);
    switch_off();
}
END_TEST

START_TEST(a_name_can_be_typed_with_keys_that_are_also_buttons)
{
    static const int keys[] = { KEY_Z, KEY_A, KEY_X, KEY_SPACE, KEY_Q,    KEY_BACKSPACE,
                                KEY_1, KEY_N, KEY_M, KEY_SPACE, KEY_ENTER };
    begin_new_track();
    choose_in_menu("SAVE");
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    ck_assert_str_eq(state_circuit(FOLDER "zax 1nm.tmx")->name, "ZAX 1NM");
    choose_in_menu("SAVE");
    for (int i = 0; i < 8; i++)
        tap(KEY_BACKSPACE);
    tap(KEY_ENTER);
    SEE("A TRACK NEEDS A NAME");
    for (int i = 0; i < CIRCUIT_NAME_MAX + 2; i++)
        tap(KEY_Q);
    tap(KEY_ENTER);
    ck_assert(state_has(FOLDER "qqqqqqqqqqqqqqqqqqqqqqqqqqqqqq.tmx"));
    switch_off();
}
END_TEST

START_TEST(a_map_that_was_changed_in_tiled_is_only_copied)
{
    state_begin();
    put_track(FOLDER "a.tmx", starter());
    const char *text = arena_format(&test_arena, "%s<!-- Mine. -->\n", state_read(FOLDER "a.tmx"));
    state_write(FOLDER "a.tmx", text);
    choose_track("A");
    SEE("THIS IS A COPY");
    widen_first_point();
    save_as("A");
    SEE("A MAP FROM TILED HAS THAT NAME");
    tap(KEY_X);
    save_as("");
    ck_assert_int_eq(state_circuit(FOLDER "a 2.tmx")->corners[0].width, 88);
    tap(KEY_ESC);
    adjust("A", 1);
    tap(KEY_Z);
    SEE("IT IS NOT DELETED");
    ck_assert_str_eq(state_read(FOLDER "a.tmx"), text);
    switch_off();
}
END_TEST

START_TEST(deleting_asks_first_and_takes_the_draft_before_the_track)
{
    state_begin();
    put_track(FOLDER "a.tmx", starter());
    choose_track("A");
    widen_first_point();
    choose_in_menu("LEAVE");
    SEE("CHANGES THAT ARE NOT SAVED");
    adjust("A", 1);
    tap(KEY_Z);
    SEE("DISCARD CHANGES?");
    choose("NO");
    ck_assert(state_has(FOLDER ".drafts/a.tmx"));
    tap(KEY_Z);
    choose("YES");
    ck_assert(!state_has(FOLDER ".drafts/a.tmx") && circuits_match(shown_circuit(), starter()));
    adjust("A", 1);
    tap(KEY_Z);
    SEE("DELETE TRACK?");
    choose("YES");
    ck_assert(!state_has(FOLDER "a.tmx"));
    SEE("*|NEW TRACK|");
    switch_off();
}
END_TEST

START_TEST(the_list_has_pages_and_only_what_can_be_edited)
{
    state_begin();
    for (int i = 1; i <= 10; i++)
        put_track(arena_format(&test_arena, FOLDER "t%d.tmx", i), starter());
    put_track(FOLDER ".drafts/torn.tmx", starter());
    state_write(FOLDER ".drafts/torn.tmx", "<map");
    state_write_level(FOLDER "painted.tmx", "gate");
    choose_track("TORN");
    SEE("THIS TRACK CANNOT BE OPENED");
    NOT_SEE("PAINTED");
    point_at("T10");
    SEE("PAGE 2 OF 2");
    struct user_levels playable = { 0 };
    user_levels_find(&playable, &test.app, &rally_game);
    ck_assert_int_eq(playable.count, 11);
    arena_free(&playable.arena);
    switch_off();
}
END_TEST

/* Whatever takes the player out of the editor, the next press goes back in. */
START_TEST(random_presses_break_nothing_and_leave_only_maps_that_can_be_read)
{
    static const int keys[] = {
        KEY_UP, KEY_DOWN, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_Z, KEY_Z, KEY_X
    };
    struct random random = { (uint64_t)_i };
    test_screen = _i % 2 ? (struct size){ 288, 384 } : (struct size){ 640, 360 };
    begin_new_track();
    for (int i = 0; i < 400; i++) {
        const int key = test.app.is_playing ? KEY_ENTER
                        : !cabinet.session->setup.is_menu
                            ? KEY_Z
                            : keys[random_next(&random) % COUNT_OF(keys)];
        set_key(key, true);
        pass(shows("BOMB: CLOSE") ? 1 : random_between(&random, 1, 20));
        set_key(key, false);
        pass(2);
    }
    const struct track_list list = tracks_list(&test_arena, &test.app);
    ck_assert_int_gt(list.count, 0);
    for (int i = 0; i < list.count; i++)
        ck_assert(
            track_is_plain(list.entries[i].draft ? list.entries[i].draft : list.entries[i].path));
    switch_off();
}
END_TEST

START_TEST(a_kiosk_has_no_way_into_the_editor)
{
    switch_on("price = 0");
    tap(KEY_9);
    SEE("SWITCH TEST");
    NOT_SEE("EDITOR");
    tap(KEY_X);
    await("PRESS START");
    tap(KEY_RIGHT);
    tap(KEY_Z);
    SEE("GARAGE");
    const int ticks = cabinet.ticks;
    run_track_editor(&test.app, NULL, RALLY_SWIFT);
    ck_assert_int_eq(cabinet.ticks, ticks);
    tap(KEY_Z);
    ck_assert(test.app.is_playing);
    tap(KEY_P);
    SEE("PAUSED|*|RESUME|END GAME|A GAME");
    switch_off();
}
END_TEST

START_TEST(a_number_that_is_entered_gives_the_track_of_that_seed)
{
    struct circuit *want = ARENA_NEW(&test_arena, struct circuit, 1);
    circuit_invent(want, LANDSCAPE_DESERT, 9);
    state_begin();
    open_random_track();
    const int first = shown_circuit()->seed;
    choose("SHUFFLE");
    ck_assert_int_ne(shown_circuit()->seed, first);
    adjust("SETTING", LANDSCAPE_DESERT - (int)shown_circuit()->landscape);
    choose("NUMBER");
    for (int unit = 1; unit <= 1000; unit *= 10) {
        tap(KEY_LEFT);
        for (int i = 0; i < 10 && shown_circuit()->seed / unit % 10 != (unit == 1); i++)
            tap(KEY_UP);
    }
    tap(KEY_LEFT);
    tap(KEY_DOWN); /* From 1, over 0. */
    tap(KEY_Z);
    ck_assert(circuits_match(shown_circuit(), want));
    choose("EDIT");
    SEE("DESERT 9|");
    save_as("");
    ck_assert(circuits_match(state_circuit(FOLDER "desert 9.tmx"), want));
    switch_off();
}
END_TEST

static uint64_t fingerprints[2];

static void note_track(const struct session *session)
{
    ck_assert_str_eq(rally_track_name(session->state), "SNOW 7458");
    ck_assert_int_eq(rally_ghost(session->state) != NULL, fingerprints[0] != 0);
    fingerprints[fingerprints[0] != 0] = rally_track_fingerprint(session->state);
}

START_TEST(a_random_track_is_named_and_shares_its_ghost_with_its_map)
{
    struct circuit *circuit = ARENA_NEW(&test_arena, struct circuit, 1);
    circuit_invent(circuit, LANDSCAPE_SNOW, 7458);
    script.on_level = note_track;
    FOLLOW(state_begin(), DRIVE_WELL, TO_TRIAL, { "GHOST", KEY_Z }, TO_RANDOM_TRACK,
           { "SNOW 7458", KEY_Z }, { "SNOW 7458 TIME BEST LAP", KEY_X }, { "GHOST", KEY_Z },
           { "GARAGE", KEY_Z }, { "TRACK", KEY_Z }, { "SNOW 7458", KEY_X });
    put_track(FOLDER "shared.tmx", circuit);
    FOLLOW(state_path(""), PAUSE_AT_ONCE, TO_TRIAL, { "GHOST", KEY_Z }, { "GARAGE", KEY_Z },
           { "BEST LAP", KEY_UP }, { "YOUR TRACKS...", KEY_Z }, { "SHARED", KEY_Z }, END_GAME);
    ck_assert(fingerprints[0] == fingerprints[1]);
}
END_TEST

START_TEST(a_long_menu_scrolls_with_its_cursor)
{
    static const char *const wanted[] = { "...|*|A|B|C|", "...|...|B|*|C|D|", "...|C|D|*|E|" };
    static char seen[SCENE_TEXT_MAX];
    struct menu menu = { .rows = { { .label = "A" },
                                   { .label = "B" },
                                   { .label = "C" },
                                   { .label = "D" },
                                   { .label = "E" } },
                         .count = 5,
                         .cursor = 2 * _i,
                         .pitch = 16,
                         .rows_shown = 3 };
    struct session session = { .scene = scene_create(&test_arena, 64) };
    menu_draw(&(struct page){ .session = &session, .sprites = &session.scene->sprites }, &menu);
    scene_text(session.scene, seen);
    ck_assert_str_eq(seen, wanted[_i]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("editor pages");
    add_test(suite, a_first_track_takes_under_five_minutes_by_the_manual);
    add_test(suite, each_edit_is_in_the_draft_at_once_and_can_be_undone);
    add_test(suite, a_value_that_runs_is_one_edit_and_a_cancelled_move_is_none);
    add_loop_test(suite, a_fault_shows_while_the_point_is_still_held, 2);
    add_test(suite, a_crossing_can_be_allowed_and_then_driven);
    add_test(suite, a_road_that_is_too_long_can_still_be_edited);
    add_test(suite, a_signal_keeps_a_move_but_not_a_thing_that_was_never_placed);
    add_test(suite, an_idle_editor_stays_open_and_draws_nothing);
    add_test(suite, the_pointer_gathers_speed_and_follows_an_analogue_stick);
    add_loop_test(suite, start_begins_a_test_lap_and_ends_it, 2);
    add_loop_test(suite, a_track_that_cannot_be_built_is_reported_and_the_editor_goes_on, 2);
    add_test(suite, the_scenery_is_shown_as_built_and_can_be_changed);
    add_test(suite, a_bad_disk_is_reported_and_the_work_is_kept_in_memory);
    add_test(suite, replacing_another_track_asks_first_and_saving_again_does_not);
    add_test(suite, a_name_can_be_typed_with_keys_that_are_also_buttons);
    add_test(suite, a_map_that_was_changed_in_tiled_is_only_copied);
    add_test(suite, deleting_asks_first_and_takes_the_draft_before_the_track);
    add_test(suite, the_list_has_pages_and_only_what_can_be_edited);
    add_loop_test(suite, random_presses_break_nothing_and_leave_only_maps_that_can_be_read, 2);
    add_test(suite, a_kiosk_has_no_way_into_the_editor);
    add_test(suite, a_number_that_is_entered_gives_the_track_of_that_seed);
    add_test(suite, a_random_track_is_named_and_shares_its_ghost_with_its_map);
    add_loop_test(suite, a_long_menu_scrolls_with_its_cursor, 3);
    return suite;
}
