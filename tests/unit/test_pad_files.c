/* The controllers file, gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG. */
#include "pad_fixture.h"
#include "store_fixture.h"

#include <stdlib.h>

#define GUID "03000000790000000600000010010000"
#define START "warpway controllers 1\nmodel " GUID "\n"

static struct store *open_with(const char *name, const char *text)
{
    state_begin();
    state_write(name, text);
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    return state_open();
}

static struct saved_pad pad_at(int port)
{
    struct saved_pad pad = { { .model = GUID },
                             { { { 0, ROLE_FIRE, { RANGE_KEY, BTN_TOP } } }, 1 } };
    snprintf(pad.identity.port, sizeof pad.identity.port, "usb-%d", port);
    return pad;
}

START_TEST(format_1_is_read_and_written_back_the_same)
{
    struct store *store = open_with("controllers", sample_text("controllers-1"));
    const struct saved_pad pad = store_pad_library(store)->saved[0];
    ck_assert_str_eq(pad.identity.port, "usb-0000:00:14.0-2/input0");
    ck_assert_str_eq(map_text(&pad.map, 1, ROLE_FIRE), "BTN_TOP ABS_RZ");
    ck_assert_int_eq(pad.map.bindings[4].input.range, RANGE_FALLING);
    ck_assert_int_eq(pad.map.bindings[5].input.code, 300);
    store_forget_pads(store);
    ck_assert_str_eq(state_read("controllers"), "warpway controllers 1\n");
    ck_assert(store_save_pad(store, &pad));
    ck_assert_str_eq(state_read("controllers"), sample_text("controllers-1"));
    close_without_warning(store);
}
END_TEST

START_TEST(a_hand_edited_file_means_the_same)
{
    struct store *store = open_with("controllers", "\ufeffWarpway Controllers 1\r\n\r\n MODEL " GUID
                                                   " # left\r\n\tPlayer1  FIRE btn_top ");
    const struct pad_library *library = store_pad_library(store);
    ck_assert_int_eq(library->saved_count, 1);
    ck_assert_str_eq(map_text(&library->saved[0].map, 0, ROLE_FIRE), "BTN_TOP");
    close_without_warning(store);
}
END_TEST

static const char *const faults[][2] = {
    { "model " GUID "\n", "controllers:1: it must start with" },
    { "warpway controllers 1\nport a\n", "controllers:2: a model must come first" },
    { "warpway controllers 1\nmodel 03\n", "controllers:2: expected 'model' and 32 hex digits" },
    { START "player1 jump BTN_TOP\n", "controllers:3: there is no role 'jump'" },
    { START "player1 up -BTN_TOP\n", "controllers:3: there is no button or axis '-BTN_TOP'" },
    { START "player1 up KEY768\n", "controllers:3: there is no button or axis" },
    { START "player3 up BTN_TOP\n", "controllers:3: expected a model" },
};

START_TEST(a_bad_file_is_named_with_its_line_and_set_aside_by_a_save)
{
    struct store *store = open_with("controllers", faults[_i][0]);
    store_pad_library(store);
    expect_warning(store, faults[_i][1]);
    const struct saved_pad pad = pad_at(1);
    store_save_pad(store, &pad);
    ck_assert_str_eq(state_read("controllers.damaged-1"), faults[_i][0]);
    EXPECT_TEXT(state_read("controllers"), "port usb-1");
    store_close(store);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_and_the_set_up_lives_in_memory)
{
    struct store *store = open_with("controllers", "warpway controllers 2\nnews\n");
    const struct saved_pad pad = pad_at(1);
    store_save_pad(store, &pad);
    expect_warning(store, "a newer warpway wrote it");
    ck_assert_int_eq(store_pad_library(store)->saved_count, 1);
    store_close(store);
    ck_assert_str_eq(state_read("controllers"), "warpway controllers 2\nnews\n");
}
END_TEST

START_TEST(two_copies_keep_each_others_set_ups_up_to_the_limit)
{
    struct store *stores[] = { open_with("controllers", ""), state_open() };
    for (int i = 0; i < 2 * SAVED_PAD_MAX; i++) {
        const struct saved_pad pad = pad_at(i % SAVED_PAD_MAX);
        ck_assert(store_save_pad(stores[i % 2], &pad));
    }
    ck_assert_int_eq(store_pad_library(stores[0])->saved_count, SAVED_PAD_MAX);
    const struct saved_pad extra = pad_at(SAVED_PAD_MAX);
    ck_assert(!store_save_pad(stores[0], &extra));
    expect_warning(stores[0], "cannot keep more than 32");
    store_close(stores[0]);
    close_without_warning(stores[1]);
}
END_TEST

START_TEST(the_variable_comes_after_the_database_and_bad_lines_are_skipped)
{
    struct store *store = open_with("gamecontrollerdb.txt", "\ufeff# Linux\r\n\r\n" GUID
                                                            ",Pad,a:q1\r\n" GUID ",Pad,a:b1\r\n");
    setenv("SDL_GAMECONTROLLERCONFIG", "junk\n" GUID ",Pad,a:b2", true);
    const struct database_line *latest = store_pad_library(store)->database;
    expect_warning(store, "gamecontrollerdb.txt:3: a is 'q1'");
    expect_warning(store, "SDL_GAMECONTROLLERCONFIG:1: it must start with a GUID");
    ck_assert_str_eq(latest->source, "SDL_GAMECONTROLLERCONFIG");
    ck_assert_int_eq(latest->earlier->number, 4);
    ck_assert_ptr_null(latest->earlier->earlier);
    close_without_warning(store);
}
END_TEST

START_TEST(a_bad_line_costs_only_itself_and_a_bad_model_only_its_own_lines)
{
    struct store *store =
        open_with("controllers", START "player1 jump BTN_TOP\nplayer1 fire BTN_TOP\n"
                                       "modle " GUID "\nplayer1 fire BTN_BASE\n"
                                       "model " GUID "\nport b\nplayer2 fire BTN_THUMB\n");
    const struct pad_library *library = store_pad_library(store);
    expect_warning(store, "controllers:3: there is no role 'jump'");
    ck_assert_int_eq(library->saved_count, 2);
    ck_assert_str_eq(map_text(&library->saved[0].map, 0, ROLE_FIRE), "BTN_TOP");
    ck_assert_str_eq(map_text(&library->saved[1].map, 1, ROLE_FIRE), "BTN_THUMB");
    close_without_warning(store);
}
END_TEST

START_TEST(a_ruined_file_gives_way_to_its_last_good_copy)
{
    struct store *store = open_with("controllers", sample_text("controllers-1"));
    const int count = store_pad_library(store)->saved_count;
    close_without_warning(store);
    state_write_bytes("controllers", "\0\0\0", _i ? 3 : 0);
    store = state_open();
    ck_assert_int_eq(store_pad_library(store)->saved_count, count);
    expect_warning(store, "its last good copy is used");
    close_without_warning(store);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("pad files");
    add_test(suite, format_1_is_read_and_written_back_the_same);
    add_test(suite, a_hand_edited_file_means_the_same);
    add_loop_test(suite, a_bad_file_is_named_with_its_line_and_set_aside_by_a_save,
                  COUNT_OF(faults));
    add_test(suite, a_newer_file_is_left_alone_and_the_set_up_lives_in_memory);
    add_test(suite, two_copies_keep_each_others_set_ups_up_to_the_limit);
    add_test(suite, the_variable_comes_after_the_database_and_bad_lines_are_skipped);
    add_test(suite, a_bad_line_costs_only_itself_and_a_bad_model_only_its_own_lines);
    add_loop_test(suite, a_ruined_file_gives_way_to_its_last_good_copy, 2);
    return suite;
}
