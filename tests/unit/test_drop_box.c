/* A drop box's settings.txt. */
#include "store_fixture.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void begin(const char *saved)
{
    state_begin();
    ck_assert_int_eq(mkdir(state_path("box"), 0700), 0);
    if (saved)
        state_write("settings.ini", saved);
}

/* Each save is a minute after the last. */
static void drop(const char *text)
{
    static time_t now = 1700000000;
    now += 60;
    state_write("box/settings.txt", text);
    utimensat(AT_FDCWD, state_path("box/settings.txt"),
              (struct timespec[2]){ { now, 0 }, { now, 0 } }, 0);
}

static struct store *start(void)
{
    struct store *store = state_open();
    store_use_drop_box(store, state_path("box"));
    store_fail_closed(store);
    return store;
}

static struct settings settings_at_start(void)
{
    struct store *store = start();
    const struct settings settings = *store_settings(store);
    close_without_warning(store);
    return settings;
}

START_TEST(the_shipped_file_changes_nothing)
{
    begin("[kiosk]\nprice = 3\npin = 42\n[screen]\nrotation = 90\nmode = 800x600\n");
    const struct settings before = settings_peek(state_path(""), NULL);
    drop(source_text("data/packaging/image/drop-box/settings.txt"));
    const struct settings after = settings_at_start();
    ck_assert_mem_eq(&after, &before, sizeof after);
}
END_TEST

START_TEST(a_file_as_notepad_saves_it_is_applied_and_never_written)
{
    const char *text =
        "\ufeff# Notes\r\n[Kiosk]\r\nPrice =2 \r\npin = \u201c0042\u201d\r\ngames =\r\n\r\n"
        "[screen]\r\nrotation = 270\r\nmode = 1280 x 720\r\nconnector = hdmi-a-2";
    begin(NULL);
    drop(text);
    const struct settings peeked = settings_peek(state_path(""), state_path("box"));
    ck_assert_int_eq(state_file_count(), 1);
    const struct settings applied = settings_at_start(),
                          saved = settings_peek(state_path(""), NULL);
    ck_assert(applied.price == 2 && applied.pin == 42 && applied.rotation == ROTATION_270);
    ck_assert_str_eq(applied.mode, "1280 x 720");
    ck_assert_str_eq(applied.connector, "hdmi-a-2");
    ck_assert_mem_eq(&peeked, &applied, sizeof applied);
    ck_assert_mem_eq(&saved, &applied, sizeof applied);
    ck_assert_str_eq(state_read("box/settings.txt"), text);
}
END_TEST

START_TEST(the_later_of_the_file_and_the_menu_wins)
{
    begin(NULL);
    drop("[kiosk]\nprice = 2\n");
    struct store *store = start();
    struct settings changed = *store_settings(store);
    changed.price = 3;
    changed.music = 1;
    store_save_settings(store, &changed);
    close_without_warning(store);
    ck_assert_int_eq(settings_at_start().price, 3);
    drop("[kiosk]\nprice = 2\n");
    ck_assert_int_eq(settings_at_start().price, 2);
    ck_assert_int_eq(settings_at_start().music, 1);
}
END_TEST

START_TEST(a_bad_price_closes_a_free_cabinet_until_it_is_put_right)
{
    begin(NULL);
    drop(_i ? "[kiosk]\nprice = two\n[sound]\nmusic = 1\n" : "[kiosk]\nprice = two\n");
    for (int pin = 1; pin <= 2; pin++) {
        struct store *store = start();
        struct settings settings = *store_settings(store);
        ck_assert(settings.price == SETTING_UNKNOWN && (settings.music == 1) == _i);
        EXPECT_TEXT(store_settings_fault(store), "box/settings.txt:2: price is 'two'");
        settings.pin = pin;
        store_save_settings(store, &settings);
        store_close(store);
    }
    drop(_i ? "[kiosk]\nprice = 2\n" : "[kiosk]\nprice =\n");
    ck_assert_int_eq(settings_at_start().price, _i ? 2 : 0);
}
END_TEST

START_TEST(an_unusable_file_keeps_a_price_and_pin_and_says_why)
{
    static const char *const causes[] = { "UTF-16", "not a regular file",
                                          "cannot read the drop box" };
    for (int is_priced = 0; is_priced < 2; is_priced++) {
        begin(is_priced ? "[kiosk]\nprice = 3\npin = 42\n" : "[kiosk]\npin = off\n");
        if (_i == 0)
            state_write_bytes("box/settings.txt", "\xff\xfe[\0k\0", 6);
        else if (_i == 1)
            mkdir(state_path("box/settings.txt"), 0700);
        else
            rmdir(state_path("box"));
        struct store *store = start();
        EXPECT_TEXT(store_settings_fault(store), causes[_i]);
        ck_assert_int_eq(store_settings(store)->price, is_priced ? 3 : SETTING_UNKNOWN);
        ck_assert_int_eq(store_settings(store)->pin, is_priced ? 42 : SETTING_UNKNOWN);
        store_close(store);
    }
}
END_TEST

START_TEST(it_is_the_way_in_when_the_saved_settings_are_lost)
{
    begin(NULL);
    ck_assert_int_eq(symlink("/missing/settings.ini", state_path("settings.ini")), 0);
    drop("[kiosk]\npin = 42\n");
    for (int i = 0; i < 2; i++) {
        struct store *store = start();
        ck_assert_int_eq(store_settings(store)->pin, 42);
        ck_assert_int_eq(store_settings(store)->price, SETTING_UNKNOWN);
        store_close(store);
    }
}
END_TEST

START_TEST(a_bad_mode_or_connector_is_named_with_its_line)
{
    begin(NULL);
    drop("[screen]\nmode = 720p\nconnector = the left one\n");
    struct store *store = start();
    expect_warning(store,
                   "settings.txt:2: mode is '720p', but must be auto, or one such as 1280x720");
    expect_warning(store, "settings.txt:3: connector is 'the left one'");
    ck_assert_int_eq(store_settings(store)->price, 0);
    close_without_warning(store);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("drop box");
    add_test(suite, the_shipped_file_changes_nothing);
    add_test(suite, a_file_as_notepad_saves_it_is_applied_and_never_written);
    add_test(suite, the_later_of_the_file_and_the_menu_wins);
    add_loop_test(suite, a_bad_price_closes_a_free_cabinet_until_it_is_put_right, 2);
    add_loop_test(suite, an_unusable_file_keeps_a_price_and_pin_and_says_why, 3);
    add_test(suite, it_is_the_way_in_when_the_saved_settings_are_lost);
    add_test(suite, a_bad_mode_or_connector_is_named_with_its_line);
    return suite;
}
