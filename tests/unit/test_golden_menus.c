/* The menus must look as the pictures in tests/golden do. `make golden` takes them anew. */
#include "../../src/games/raid/rules/state.h"
#include "../../src/games/raid/ui/parts.h"
#include "app_fixture.h"
#include "warpway/tools/service.h"

#include <linux/input-event-codes.h>
#include <stdlib.h>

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

static void compare_screen(const char *name)
{
    const char *path = arena_format(&test_arena, SOURCE_ROOT "/tests/golden/%s.png", name);
    const struct image screen = display_memory_screen(&test_arena, tour.devices.display);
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
        compare_screen(step->picture);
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

Suite *test_suite(void)
{
    Suite *suite = suite_create("golden menus");
    add_loop_test(suite, the_menus_look_as_recorded, COUNT_OF(tours));
    add_loop_test(suite, the_hangar_looks_as_recorded, PLAYER_MAX);
    return suite;
}
