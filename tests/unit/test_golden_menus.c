/* The menus must look as the pictures in tests/golden do. `make golden` takes them anew. */
#include "../../src/games/raid/rules/state.h"
#include "../../src/games/raid/ui/parts.h"
#include "editor_fixture.h"
#include "warpway/tools/service.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { TICKS_PER_STEP = 20 };

struct step {
    const char *picture; /* To compare before the key is pressed; or NULL. */
    int key;             /* 0 ends the tour. */
};

/* clang-format off */
static const struct step player_tour[] = {
    { "title", KEY_DOWN }, { NULL, KEY_Z }, { "options", KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_UP },
    { NULL, KEY_Z }, { "keys", KEY_X }, { NULL, KEY_UP }, { NULL, KEY_Z },
    { "controllers", KEY_X }, { NULL, KEY_UP }, { NULL, KEY_Z },
    { "screen-options", KEY_X }, { NULL, KEY_X }, { NULL, KEY_UP }, { NULL, KEY_Z },
    { "raid-menu", KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_Z }, { "high-scores", KEY_X }, { NULL, KEY_X },
    { NULL, KEY_RIGHT }, { NULL, KEY_Z }, { "rally-menu", KEY_Z }, { "garage", KEY_Z },
    { "tracks", KEY_Z }, { NULL, KEY_P }, { "pause", KEY_Z }, { "countdown", 0 },
};
static const struct step ship_tour[] = {
    { NULL, KEY_Z }, { NULL, KEY_Z }, { NULL, KEY_RIGHT }, { NULL, KEY_L }, { "ships", 0 },
};
static const struct step hangar_tours[PLAYER_MAX][4] = {
    { { NULL, KEY_DOWN }, { NULL, KEY_DOWN }, { NULL, KEY_Z }, { "hangar", 0 } },
    { { NULL, KEY_UP }, { NULL, KEY_N }, { NULL, KEY_UP }, { "upright-hangar", 0 } },
};
static const struct step operator_tour[] = {
    { "kiosk-title", KEY_9 }, { "service", KEY_DOWN }, { NULL, KEY_DOWN }, { NULL, KEY_DOWN },
    { NULL, KEY_Z }, { "cabinet", KEY_X }, { NULL, KEY_UP }, { NULL, KEY_Z }, { NULL, KEY_UP },
    { NULL, KEY_UP }, { "sound-test", 0 },
};
static const struct step upright_tour[] = {
    { "upright-title", KEY_DOWN }, { NULL, KEY_Z }, { "upright-options", KEY_X }, { NULL, KEY_UP },
    { NULL, KEY_Z }, { "upright-raid-menu", KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_Z },
    { "upright-high-scores", KEY_X }, { NULL, KEY_X }, { NULL, KEY_RIGHT }, { NULL, KEY_Z },
    { "upright-rally-menu", KEY_Z }, { "upright-garage", 0 },
};
static const struct step upright_operator_tour[] = {
    { "upright-kiosk-title", KEY_9 }, { "upright-service", 0 },
};
static const struct step short_upright_tour[] = {
    { "upright-short-title", KEY_DOWN }, { NULL, KEY_Z }, { "upright-short-options", 0 },
};
static const struct step career_tour[] = {
    { NULL, KEY_RIGHT }, { NULL, KEY_Z }, { NULL, KEY_DOWN }, { NULL, KEY_Z }, { "career", KEY_DOWN },
    { NULL, KEY_Z }, { NULL, KEY_DOWN }, { NULL, KEY_DOWN }, { "workshop", KEY_X }, { NULL, KEY_DOWN },
    { NULL, KEY_Z }, { NULL, KEY_RIGHT }, { "locked-car", KEY_X }, { NULL, KEY_DOWN }, { NULL, KEY_Z },
    { "cups", KEY_X }, { NULL, KEY_DOWN }, { NULL, KEY_Z }, { "rivals", KEY_X }, { NULL, KEY_X },
    { NULL, KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_Z },
    { NULL, KEY_UP }, { NULL, KEY_Z }, { "earlier-rules", 0 },
};
static const struct step upright_career_tour[] = {
    { NULL, KEY_RIGHT }, { NULL, KEY_Z }, { NULL, KEY_DOWN }, { NULL, KEY_Z },
    { "upright-career", KEY_DOWN }, { NULL, KEY_Z }, { "upright-workshop", 0 },
};
/* clang-format on */

static const struct {
    const struct step *steps;
    struct size screen;
    bool is_kiosk;
} tours[] = {
    { player_tour, { 480, 360 }, false },        { operator_tour, { 480, 360 }, true },
    { upright_tour, { 288, 512 }, false },       { upright_operator_tour, { 288, 512 }, true },
    { short_upright_tour, { 288, 384 }, false }, { ship_tour, { 480, 360 }, false },
};

static struct test_app tour;
static const struct step *step;
static int ticks;

static void compare_screen(struct display *display, const char *name)
{
    const char *path = arena_format(&test_arena, SOURCE_ROOT "/tests/golden/%s.png", name);
    const struct image screen = display_memory_screen(&test_arena, display);
    struct image golden;
    struct error err;
    EXPECT(!getenv("RENEW_GOLDEN") || image_save_png(screen, path, &err), "%s", err.cause);
    EXPECT(image_load_png(&test_arena, path, &golden, &err), "%s", err.cause);
    expect_image(screen, golden, "%s", name);
}

static void follow_tour(struct session *session)
{
    (void)session;
    if (++ticks % TICKS_PER_STEP != 0 || !step)
        return;
    if (step->picture)
        compare_screen(tour.devices.display, step->picture);
    test_app_tap(&tour, step->key);
    tour.devices.is_stopping = step->key == 0;
    step = step->key ? step + 1 : NULL;
}

START_TEST(the_menus_look_as_recorded)
{
    const char *state = state_begin();
    state_write("settings.ini", "[kiosk]\npin = off\n");
    test_screen = tours[_i].screen;
    test_app_open(&tour, state, tours[_i].is_kiosk, follow_tour);
    step = tours[_i].steps;
    if (tours[_i].is_kiosk)
        run_kiosk(&tour.app, &service_tools, NULL);
    else
        run_main_menu(&tour.app);
    ck_assert_ptr_null(step);
    test_app_close(&tour);
}
END_TEST

START_TEST(the_career_looks_as_recorded)
{
    const char *state = state_begin();
    ck_assert(mkdir(state_path("games"), 0700) == 0 && mkdir(state_path("tracks"), 0700) == 0);
    state_write("games/rally-career", sample_text("game-1"));
    state_write("tracks/rally-2", sample_text("track-1"));
    state_write("tracks/rally-own-8a17bace", sample_text("track-1"));
    state_write("scores", sample_text("scores-1-rally"));
    test_screen = _i ? (struct size){ 288, 512 } : (struct size){ 480, 360 };
    test_app_open(&tour, state, false, follow_tour);
    step = _i ? upright_career_tour : career_tour;
    run_main_menu(&tour.app);
    ck_assert_ptr_null(step);
    test_app_close(&tour);
}
END_TEST

START_TEST(the_hangar_looks_as_recorded)
{
    struct loadout loadout;
    loadout_pack(&loadout,
                 &(struct carried){
                     .kits = { { .ships = 3, .bombs = 2, .gold = 47, .gear = 1 << RAID_MAGNET },
                               { .ships = _i,
                                 .model = RAID_BASTION,
                                 .bombs = 4,
                                 .gold = 112,
                                 .gear = 1 << RAID_GUN_DRONES } } });
    test_screen = _i ? (struct size){ 288, 512 } : (struct size){ 480, 360 };
    test_app_open(&tour, state_begin(), false, follow_tour);
    step = hangar_tours[_i];
    run_hangar(&tour.app, &(struct campaign){ .has_title = true }, &loadout, "RUST CANYON");
    ck_assert_ptr_null(step);
    test_app_close(&tour);
}
END_TEST

/* Each screen keeps some of the pictures. */
static const struct {
    struct size screen;
    const char *prefix, *pictures;
} editor_tours[] = {
    { { 640, 360 }, "wide-", "editor " },
    { { 480, 360 },
      "",
      "random-track editor-fault editor-menu editor-things editor-name editor-list " },
    { { 288, 384 }, "upright-", "random-track editor-menu editor-name editor-list " },
    { { 288, 512 }, "upright-tall-", "editor " },
};

static void look_at_editor(int tour_index, const char *name)
{
    pass(4);
    if (strstr(editor_tours[tour_index].pictures, arena_format(&test_arena, "%s ", name)))
        compare_screen(test.devices.display,
                       arena_format(&test_arena, "%s%s", editor_tours[tour_index].prefix, name));
}

/* A place on a new track, which is turned on an upright screen. */
static void move_on_new_track(int x, int y)
{
    const bool is_upright = size_is_upright(test_screen);
    move_to(is_upright ? y : x, is_upright ? x : y);
}

static void place_on_new_track(enum thing_kind kind, int count, struct point first)
{
    move_on_new_track(first.x, first.y);
    take_thing(kind);
    for (int i = 0; i < count; i++) {
        move_on_new_track(first.x + 112 * i, first.y);
        tap(KEY_Z);
    }
    tap(KEY_X);
}

static void drag_on_new_track(struct point from, struct point to)
{
    move_on_new_track(from.x, from.y);
    tap(KEY_Z);
    move_on_new_track(to.x, to.y);
    tap(KEY_Z);
}

START_TEST(the_editor_looks_as_recorded)
{
    test_screen = editor_tours[_i].screen;
    state_begin();
    open_random_track();
    choose("NUMBER");
    tap(KEY_RIGHT);
    look_at_editor(_i, "random-track");
    switch_off();

    open_new_track();
    drag_on_new_track((struct point){ 2160, 880 }, (struct point){ 2520, 560 });
    drag_on_new_track((struct point){ 1920, 1280 }, (struct point){ 2400, 1480 });
    drag_on_new_track((struct point){ 560, 880 }, (struct point){ 260, 820 });
    place_on_new_track(THING_STAND, 3, (struct point){ 1200, 350 });
    place_on_new_track(THING_TENT, 2, (struct point){ 1700, 700 });
    place_on_new_track(THING_POND, 1, (struct point){ 800, 860 });
    place_on_new_track(THING_TREE, 2, (struct point){ 1900, 1060 });
    place_on_new_track(THING_OIL, 1, (struct point){ 2460, 1000 });
    move_on_new_track(1280, 960);
    tap(KEY_Z);
    move_on_new_track(700, 120);
    look_at_editor(_i, "editor-fault");
    tap(KEY_X);
    move_on_new_track(1960, 1380);
    tap(KEY_X);
    adjust("WIDTH", 4);
    adjust("SURFACE", 1);
    look_at_editor(_i, "editor-menu");
    choose("PLACE THINGS");
    look_at_editor(_i, "editor-things");
    tap(KEY_X);
    move_on_new_track(2520, 560);
    look_at_editor(_i, "editor");
    choose_in_menu("SAVE");
    spell("LAKESIDE");
    look_at_editor(_i, "editor-name");
    finish_name();
    choose_in_menu("WHOLE TRACK");
    adjust("SETTING", _i == 1 ? 1 : -1);
    tap(KEY_X);
    choose_in_menu("LEAVE");
    look_at_editor(_i, "editor-list");
    switch_off();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("golden menus");
    add_loop_test(suite, the_menus_look_as_recorded, COUNT_OF(tours));
    add_loop_test(suite, the_career_looks_as_recorded, 2);
    add_loop_test(suite, the_hangar_looks_as_recorded, PLAYER_MAX);
    add_loop_test(suite, the_editor_looks_as_recorded, COUNT_OF(editor_tours));
    return suite;
}
