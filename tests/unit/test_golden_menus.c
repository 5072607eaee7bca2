/* The main menus must look as the pictures in tests/golden do. `make golden` takes them anew. */
#include "store_fixture.h"
#include "warpway/shell.h"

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
    { "screen-options", KEY_X }, { NULL, KEY_X }, { NULL, KEY_Z },
    { "raid-menu", KEY_UP }, { NULL, KEY_UP }, { NULL, KEY_Z }, { "high-scores", KEY_X }, { NULL, KEY_X },
    { NULL, KEY_RIGHT }, { NULL, KEY_Z }, { "rally-menu", KEY_Z }, { "garage", KEY_Z },
    { "tracks", KEY_Z }, { NULL, KEY_P }, { "pause", 0 },
};
static const struct step operator_tour[] = {
    { "kiosk-title", KEY_9 }, { "service", KEY_DOWN }, { NULL, KEY_DOWN }, { NULL, KEY_DOWN },
    { NULL, KEY_Z }, { "cabinet", 0 },
};
/* clang-format on */

static struct host host;
static const struct step *step;
static int ticks;

static void compare_screen(const char *name)
{
    const char *path = arena_format(&test_arena, SOURCE_ROOT "/tests/golden/%s.png", name);
    const struct image screen = display_memory_screen(&test_arena, host.devices->display);
    struct image golden;
    struct error err;
    EXPECT(!getenv("RENEW_GOLDEN") || image_save_png(screen, path, &err), "%s", err.cause);
    EXPECT(image_load_png(&test_arena, path, &golden, &err), "%s", err.cause);
    expect_image(screen, golden, "%s", name);
}

void real_take(struct keys *keys,
               struct controls players[PLAYER_MAX]) __asm__("__real_keys_take_controls");
void follow_tour(struct keys *keys,
                 struct controls players[PLAYER_MAX]) __asm__("__wrap_keys_take_controls");

void follow_tour(struct keys *keys, struct controls players[PLAYER_MAX])
{
    if (++ticks % TICKS_PER_STEP == 0 && step) {
        if (step->picture)
            compare_screen(step->picture);
        keys_feed(keys, KEY_SOURCE_WINDOW, step->key, true);
        keys_feed(keys, KEY_SOURCE_WINDOW, step->key, false);
        host.devices->is_stopping = step->key == 0;
        step = step->key ? step + 1 : NULL;
    }
    real_take(keys, players);
}

START_TEST(the_menus_look_as_recorded)
{
    struct error err = { "" };
    struct devices devices;
    const struct device_setup memory = {
        .kind = DISPLAY_MEMORY, .size = { 480, 360 }, .simd = simd_best(), .is_kiosk = _i
    };
    EXPECT(devices_open(&devices, &memory, &err), "%s", err.cause);
    devices.has_keys = true;
    host = (struct host){ .devices = &devices,
                          .err = &err,
                          .arena = &test_arena,
                          .data_folder = SOURCE_ROOT "/data",
                          .engine = { SCROLLER_DEFAULT, simd_best(), true },
                          .log = frame_log_create(&test_arena, 1) };
    host_load(&host, state_begin());
    step = _i ? operator_tour : player_tour;
    (_i ? run_kiosk : run_front)(&host);
    EXPECT(!step && !host.has_failed, "%s", err.cause);
    host_close(&host);
    devices_close(&devices);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("golden menus");
    add_loop_test(suite, the_menus_look_as_recorded, 2);
    return suite;
}
