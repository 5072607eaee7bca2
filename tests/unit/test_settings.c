/* Reading and saving the settings file. */
#include "../../src/platform/store/settings.h"
#include "store_fixture.h"

#include <linux/input-event-codes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SETTINGS "settings.ini"

static struct store *open_with(const char *text)
{
    state_begin();
    state_write(SETTINGS, text);
    return state_open();
}

static void expect_settings(const struct store *store, struct settings want)
{
    ck_assert_mem_eq(store_settings(store), &want, sizeof want);
}

static void expect_saved(struct settings want)
{
    struct store *store = state_open();
    expect_settings(store, want);
    close_without_warning(store);
}

START_TEST(without_a_file_there_are_defaults_and_nothing_is_made)
{
    state_begin();
    struct store *store = store_open(state_path("not/yet"), STORE_READ_WRITE);
    expect_settings(store, (struct settings){ .music = 7,
                                              .effects = 8,
                                              .shake = SETTING_ON,
                                              .flashes = SETTING_ON,
                                              .speed = 100,
                                              .difficulty = DIFFICULTY_NORMAL,
                                              .hold_fire_to_slow = SETTING_AUTO,
                                              .layout = SETTING_STANDARD,
                                              .attract_sound = SETTING_ON });
    save_music_volume(store, 7);
    close_without_warning(store);
    ck_assert_int_eq(state_file_count(), 0);
}
END_TEST

START_TEST(format_1_is_read)
{
    struct store *store = open_with(sample_text("settings-1.ini"));
    expect_settings(store, (struct settings){ .music = 3,
                                              .effects = 10,
                                              .shake = SETTING_OFF,
                                              .flashes = SETTING_ON,
                                              .speed = 80,
                                              .difficulty = DIFFICULTY_HARD,
                                              .hold_fire_to_slow = SETTING_ON,
                                              .layout = SETTING_CABINET,
                                              .attract_sound = SETTING_ON,
                                              .keys = { { [0] = KEY_I, [4] = KEY_LEFTCTRL },
                                                        { [2] = KEY_KP4, [7] = KEY_2 } } });
    close_without_warning(store);
}
END_TEST

static const char *const spellings[] = {
    "[game]\nspeed = 80\nhold_fire_to_slow = on\n[player2]\nfire = Q\n",
    "\ufeff[game]\r\nspeed=80\r\nhold_fire_to_slow=yes\r\n\r\n[player2]\r\nfire=q",
    "[game]\rspeed: 80%\rhold_fire_to_slow = 1\r[player2]\rfire = key_q\r",
    " [ GAME ] ; a\n\tSpeed = 80 % # b\n    HOLD_FIRE_TO_SLOW = True;c\n[Player2]\n fire = KEY_Q "
    "\n",
    "# a\n; b\n[game]\n\"speed\" = \"80\"\nhold_fire_to_slow = 'ON' # "
    "it's\n[player2]\nfire=\"Q\"\n",
    "[game]\nspeed\u00a0=\u00a0080\n[player2]\nfire = \u201cQ\u201d\n[game]\nhold_fire_to_slow = "
    "on\n",
};

START_TEST(every_spelling_reads_the_same_and_survives_a_save)
{
    struct settings want = settings_defaults();
    want.speed = 80;
    want.hold_fire_to_slow = SETTING_ON;
    want.keys[1][4] = KEY_Q;
    struct store *store = open_with(spellings[_i]);
    expect_settings(store, want);

    want.music = 1;
    want.speed = 100;
    want.hold_fire_to_slow = SETTING_OFF;
    want.keys[1][4] = KEY_SPACE;
    want.keys[1][5] = KEY_TAB;
    store_save_settings(store, &want);
    close_without_warning(store);
    expect_saved(want);
}
END_TEST

START_TEST(every_bad_line_is_reported_and_skipped)
{
    const struct {
        const char *line, *cause;
    } lines[] = {
        { "speed = 60", "'speed' belongs under [game]" },
        { "[sound]", NULL },
        { "music 3", "expected 'name = value'" },
        { "music = 11", "music is '11', but must be a whole number from 0 to 10" },
        { "music = 10%", "music is '10%'" },
        { "music = 2.5", "music is '2.5'" },
        { "music =", "music is ''" },
        { "music = \x1b[2J", "music is '?[2J'" },
        { "bass = 3", "there is no setting 'bass'" },
        { arena_format(&test_arena, "music = %s1", repeated("0", 300)), "it is longer than 160" },
        { arena_format(&test_arena, "effects = 2 # %s", repeated("long", 300)), NULL },
        { "[video]", NULL },
        { "music = 1", "there is no section [video]" },
        { "[sound]", NULL },
        { "[sound", "a section's heading" },
        { "music = 1", "'music' belongs under [sound]" },
        { "[sound] music = 1", "a section's heading" },
        { "[game]", NULL },
        { "difficulty = 1", "difficulty is '1', but must be easy, normal or hard" },
        { "[picture]", NULL },
        { "shake = auto", "shake is 'auto', but must be off or on" },
        { "[player1]", NULL },
        { "up = CTRL", "up is 'CTRL'" },
        { "up = RESERVED", "up is 'RESERVED'" },
        { "up = BTN_SOUTH", "up is 'BTN_SOUTH'" },
        { "fire = ESC", "fire is 'ESC', a key that warpway keeps for itself" },
        { "bomb = F2", "bomb is 'F2', a key that warpway keeps for itself" },
        { "left = Q", NULL },
        { "[kiosk]", NULL },
        { "coin1 = q", "Q is already the key for left, on line" },
        { "pin = 0000", "pin must be 0001 to 9999" },
        { "version = one", "version must be" },
    };
    const char *text = "";
    for (int i = 0; i < COUNT_OF(lines); i++)
        text = arena_format(&test_arena, "%s%s\r\n", text, lines[i].line);
    struct store *store = open_with(text);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].cause)
            expect_warning(store, arena_format(&test_arena, "%s:%d: %s", state_path(SETTINGS),
                                               i + 1, lines[i].cause));
    }
    struct settings want = settings_defaults();
    want.effects = 2;
    want.keys[0][2] = KEY_Q;
    expect_settings(store, want);
    save_music_volume(store, 4); /* It reads the file again, but does not complain again. */
    close_without_warning(store);
}
END_TEST

START_TEST(of_two_values_the_later_counts_and_a_save_changes_both)
{
    struct store *store = open_with("[sound]\nmusic = 1\nmusic = 2\n");
    expect_warning(store, ":3: music is also set on line 2");
    ck_assert_int_eq(store_settings(store)->music, 2);
    save_music_volume(store, 3);
    close_without_warning(store);
    ck_assert_str_eq(state_read(SETTINGS), "[sound]\nmusic = 3\nmusic = 3\n");
}
END_TEST

START_TEST(a_save_touches_only_what_changed_in_this_run)
{
    struct store *store = open_with("[game]\nspeed = 70\n");
    state_write(SETTINGS, "\ufeff; Mine\r\n[Sound]\r\n  MUSIC=\"5\"  # hush\r\n\r\n# Pace\r\n"
                          "[game]\r\nspeed = 90%\r\nwhat?");
    struct settings settings = *store_settings(store);
    settings.music = 10;
    settings.effects = 0;
    settings.keys[1][0] = KEY_KP8;
    store_save_settings(store, &settings);
    close_without_warning(store);
    ck_assert_str_eq(state_read(SETTINGS),
                     "\ufeff; Mine\r\n[Sound]\r\n  MUSIC=\"10\"  # hush\r\neffects = 0\r\n\r\n"
                     "# Pace\r\n[game]\r\nspeed = 90%\r\nwhat?\r\n\r\n[player2]\r\nup = KP8\r\n");
}
END_TEST

START_TEST(a_first_save_explains_itself_and_every_named_key_comes_back)
{
    state_begin();
    struct store *store = state_open();
    struct settings want = settings_defaults();
    for (int code = 1; code < 256;) {
        for (int i = 0; i < PLAYER_MAX * BUTTON_COUNT && code < 256; i++, code++)
            want.keys[i / BUTTON_COUNT][i % BUTTON_COUNT] =
                *store_key_name(code) == '?' || !key_can_be_bound(code) ? 0 : code;
        store_save_settings(store, &want);
        struct store *other = state_open();
        expect_settings(other, want);
        store_close(other);
    }
    close_without_warning(store);
    EXPECT_TEXT(state_read(SETTINGS), "\nversion = 1\n");
    EXPECT_TEXT(state_read(SETTINGS), ": easy, normal or hard.\ndifficulty = normal\n");
    ck_assert_str_eq(store_key_name(KEY_LEFTCTRL), "LEFTCTRL");
    ck_assert_str_eq(store_key_name(-1), "?");
}
END_TEST

START_TEST(a_value_out_of_range_is_not_saved)
{
    state_begin();
    struct store *store = state_open();
    struct settings settings = settings_defaults();
    settings.difficulty = 3;
    settings.keys[0][0] = BTN_SOUTH;
    store_save_settings(store, &settings);
    expect_settings(store, settings_defaults());
    close_without_warning(store);
    ck_assert_int_eq(state_file_count(), 0);
}
END_TEST

START_TEST(a_file_that_cannot_be_settings_is_named_and_then_set_aside)
{
    const struct {
        const char *bytes;
        size_t length;
        const char *cause;
    } files[] = {
        { "\xff\xfe[\0g\0", 6, "UTF-16" },
        { "\0[\0g\0a", 6, "UTF-16" },
        { "[sound]\nmusic = 1\n\0\0", 20, "NUL bytes" },
        { repeated("#", 65537), 65537, "larger than 64 KiB" },
        { repeated("x\n", 1001), 2002, "more than 1000 lines" },
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        state_begin();
        state_write_bytes(SETTINGS, files[i].bytes, files[i].length);
        struct store *store = state_open();
        expect_warning(store, files[i].cause);
        expect_settings(store, settings_defaults());
        ck_assert_int_eq(state_file_count(), 1);
        save_music_volume(store, 2);
        expect_warning(store, "renamed to");
        ck_assert(memcmp(state_read(SETTINGS ".damaged-1"), files[i].bytes, files[i].length) == 0);
        expect_saved(*store_settings(store));
        close_without_warning(store);
    }
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    const char *text = "version = 2\n[sound]\nmusic = 1\nbass = 3\n";
    struct store *store = open_with(text);
    expect_warning(store, "a newer warpway wrote it, in format 2");
    expect_settings(store, settings_defaults());
    save_music_volume(store, 2);
    ck_assert_int_eq(store_settings(store)->music, 2);
    close_without_warning(store);
    ck_assert_str_eq(state_read(SETTINGS), text);
}
END_TEST

START_TEST(a_save_never_takes_a_file_past_its_limits)
{
    const char *text = repeated("#\n", 1000);
    struct store *store = open_with(text);
    save_music_volume(store, 2);
    expect_warning(store, "more than 1000 lines");
    close_without_warning(store);
    ck_assert_str_eq(state_read(SETTINGS), text);
}
END_TEST

START_TEST(a_saved_value_comes_back_whatever_else_is_in_the_file)
{
    static const char noise[] = "[]=:;#\"' \t\r\n\nmx1%\xc2\xa0";
    struct random random = { (uint64_t)_i };
    char *text = arena_format(&test_arena, "%s", spellings[_i % COUNT_OF(spellings)]);
    for (int i = 0; i < 6; i++)
        text[random_next(&random) % strlen(text)] = noise[random_next(&random) % strlen(noise)];
    struct store *store = open_with(text);
    struct settings want = *store_settings(store);
    want.speed = 55;
    want.keys[1][4] = KEY_TAB;
    store_save_settings(store, &want);
    store_close(store);
    store = state_open();
    expect_settings(store, want);
    store_close(store);
}
END_TEST

START_TEST(the_files_lie_in_the_xdg_folders_or_else_under_home)
{
    setenv("HOME", state_begin(), 1);
    setenv("XDG_CONFIG_HOME", _i ? state_path("c") : "", 1);
    setenv("XDG_STATE_HOME", _i ? state_path("s") : "relative", 1);
    struct store *store = store_open(NULL, STORE_READ_WRITE);
    save_music_volume(store, 2);
    add_points(store, "raid", 5);
    close_without_warning(store);
    EXPECT_TEXT(state_read(_i ? "c/warpway/" SETTINGS : ".config/warpway/" SETTINGS), "music = 2");
    EXPECT_TEXT(state_read(_i ? "s/warpway/scores" : ".local/state/warpway/scores"), "raid 5");
}
END_TEST

START_TEST(a_binding_that_takes_a_buttons_only_key_is_reported)
{
    struct store *store = open_with(_i ? "[player2]\nstart = 9\n" : "[player1]\nfire = X\n");
    expect_warning(store, _i ? "[player2] start takes 9, which leaves a kiosk no service key"
                             : "[player1] fire takes X, which leaves player 1 no key for bomb");
    close_without_warning(store);
}
END_TEST

#define PRICED "[sound]\nmusic = 3\n[kiosk]\nenabled = on\nprice = 2\npin = 42\n"
#define OPEN "[kiosk]\nprice = 0\npin = off\n"
enum { UNKNOWN = SETTING_UNKNOWN };

static const struct {
    const char *last_good, *text;
    int enabled, price, pin;
} cabinets[] = {
    { NULL, PRICED, true, 2, 42 },
    { NULL, OPEN, false, 0, PIN_OFF },
    { NULL, "[kiosk]\npin = 0\n", false, 0, PIN_NOT_CHOSEN },
    { NULL, "[sound]\nmusic = 11\nmapping = on\nenabled = on\n", false, 0, PIN_NOT_CHOSEN },
    { NULL, "[kiosk]\nenabled = on\npin = 12345\nprice = 1 coin\n", true, UNKNOWN, UNKNOWN },
    { NULL, "[kiosk]\nenabled = onn\nprice = 1\npin = 0000\n", true, 1, UNKNOWN },
    { NULL, "[kiosk]\nprise = 1\npin = 7\n", false, UNKNOWN, 7 },
    { NULL, "[kioks]\nprice = 1\npin = 7\n", false, UNKNOWN, UNKNOWN },
    { NULL, "version = 2\n" PRICED, false, UNKNOWN, UNKNOWN },
    { PRICED, "[kiosk]\nenabled = on\npin = 12345\nprice = 1 coin\n", true, 2, 42 },
    { PRICED, "kiosk]\nenabled = on\npin = 42\nprice = 2\n", true, 2, 42 },
    { PRICED, "", true, 2, 42 },
    { PRICED, "version = 2\n", true, 2, 42 },
    { PRICED, OPEN, false, 0, PIN_OFF },
    { OPEN, "[kiosk]\npin = 12345\nprice = 1 coin\n", false, UNKNOWN, UNKNOWN },
};

START_TEST(a_fault_never_makes_a_cabinet_free_or_open)
{
    state_begin();
    if (cabinets[_i].last_good) {
        state_write(SETTINGS, cabinets[_i].last_good);
        close_without_warning(state_open());
    }
    state_write(SETTINGS, cabinets[_i].text);
    for (int start = 0; start < 2; start++) { /* Nor does saving something else. */
        struct store *store = state_open();
        store_fail_closed(store);
        ck_assert_int_eq(store_settings(store)->kiosk, cabinets[_i].enabled);
        ck_assert_int_eq(store_settings(store)->price, cabinets[_i].price);
        ck_assert_int_eq(store_settings(store)->pin, cabinets[_i].pin);
        for (const char *warning; (warning = store_take_warning(store));)
            ck_assert_ptr_null(strstr(warning, "12345"));
        save_music_volume(store, start);
        store_close(store);
    }
}
END_TEST

START_TEST(a_cabinet_stays_closed_when_its_ruined_file_is_replaced)
{
    state_begin();
    state_write_bytes(SETTINGS, "\xff\xfe[\0k\0", 6);
    for (int start = 0; start < 2; start++) {
        struct store *store = state_open();
        store_fail_closed(store);
        ck_assert(store_settings(store)->price == UNKNOWN && store_settings(store)->pin == UNKNOWN);
        save_music_volume(store, start);
        ck_assert_ptr_nonnull(store_settings_fault(store));
        store_close(store);
    }
}
END_TEST

START_TEST(a_link_to_a_drive_that_is_missing_is_no_first_start)
{
    state_begin();
    ck_assert_int_eq(symlink(state_path("drive/warpway"), state_path(_i ? "data" : SETTINGS)), 0);
    struct store *store = store_open(state_path(_i ? "data" : ""), STORE_READ_WRITE);
    store_fail_closed(store);
    EXPECT_TEXT(store_settings_fault(store), "drive/warpway, which is not there");
    ck_assert(store_settings(store)->price == UNKNOWN && store_settings(store)->pin == UNKNOWN);
    save_music_volume(store, 1);
    store_close(store);
    ck_assert_int_eq(state_file_count(), 1);
}
END_TEST

START_TEST(a_bad_value_or_an_unreadable_file_gives_way_to_the_last_good_copy)
{
    close_without_warning(open_with(PRICED));
    if (_i == 0)
        state_write(SETTINGS, "[sound]\nmusic = loud\n");
    else
        ck_assert(unlink(state_path(SETTINGS)) == 0 && mkdir(state_path(SETTINGS), 0700) == 0);
    struct store *store = state_open();
    expect_warning(store, _i == 0 ? "music is 'loud'" : "its last good copy is used");
    ck_assert_int_eq(store_settings(store)->music, 3);
    close_without_warning(store);
}
END_TEST

START_TEST(a_sound_device_is_read_as_written_and_saved_in_place)
{
    struct store *store = open_with("[sound]\ndevice: \"hdmi:CARD=PCH,DEV=1\" ; the TV\n");
    struct settings want = *store_settings(store);
    ck_assert_str_eq(want.sound_device, "hdmi:CARD=PCH,DEV=1");
    const char *const names[] = { repeated("x", SETTING_TEXT_SIZE - 1), "hw:0", "auto" };
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct error err;
        ck_assert(setting_put_text(&want, setting_named("sound", "device"), names[i], &err));
        ck_assert(store_save_settings(store, &want));
        expect_saved(want);
        ck_assert_str_eq(state_read(SETTINGS),
                         arena_format(&test_arena, "[sound]\ndevice: \"%s\" ; the TV\n", names[i]));
    }
    ck_assert_str_eq(want.sound_device, "");
    snprintf(want.sound_device, sizeof want.sound_device, "a\n[kiosk]");
    store_save_settings(store, &want);
    ck_assert_str_eq(store_settings(store)->sound_device, "");
    close_without_warning(store);
}
END_TEST

START_TEST(a_bad_sound_device_gives_way_to_the_last_good_one)
{
    const char *const names[] = { "", "plug:'hw:0'", "file:|reboot",
                                  repeated("x", SETTING_TEXT_SIZE) };
    close_without_warning(open_with("[sound]\ndevice = hw:1\n"));
    state_write(SETTINGS, arena_format(&test_arena, "[sound]\ndevice = %s\n", names[_i]));
    struct store *store = state_open();
    expect_warning(store, "must be auto, or an ALSA device's name of up to 79");
    ck_assert_str_eq(store_settings(store)->sound_device, "hw:1");
    close_without_warning(store);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("settings");
    add_test(suite, without_a_file_there_are_defaults_and_nothing_is_made);
    add_test(suite, format_1_is_read);
    add_test(suite, a_sound_device_is_read_as_written_and_saved_in_place);
    add_loop_test(suite, a_bad_sound_device_gives_way_to_the_last_good_one, 4);
    add_loop_test(suite, every_spelling_reads_the_same_and_survives_a_save, COUNT_OF(spellings));
    add_test(suite, every_bad_line_is_reported_and_skipped);
    add_test(suite, of_two_values_the_later_counts_and_a_save_changes_both);
    add_test(suite, a_save_touches_only_what_changed_in_this_run);
    add_test(suite, a_first_save_explains_itself_and_every_named_key_comes_back);
    add_test(suite, a_value_out_of_range_is_not_saved);
    add_test(suite, a_file_that_cannot_be_settings_is_named_and_then_set_aside);
    add_test(suite, a_newer_file_is_left_alone);
    add_test(suite, a_save_never_takes_a_file_past_its_limits);
    add_loop_test(suite, a_saved_value_comes_back_whatever_else_is_in_the_file, 60);
    add_loop_test(suite, the_files_lie_in_the_xdg_folders_or_else_under_home, 2);
    add_loop_test(suite, a_binding_that_takes_a_buttons_only_key_is_reported, 2);
    add_loop_test(suite, a_fault_never_makes_a_cabinet_free_or_open, COUNT_OF(cabinets));
    add_test(suite, a_cabinet_stays_closed_when_its_ruined_file_is_replaced);
    add_loop_test(suite, a_link_to_a_drive_that_is_missing_is_no_first_start, 2);
    add_loop_test(suite, a_bad_value_or_an_unreadable_file_gives_way_to_the_last_good_copy, 2);
    return suite;
}
