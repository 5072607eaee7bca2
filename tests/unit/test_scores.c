/* High-score tables and their file, including damaged ones. */
#include "store_fixture.h"

#include <ctype.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static struct store *open_with(const char *text)
{
    state_begin();
    state_write("scores", text);
    return state_open();
}

static void expect_entry(struct high_score got, struct high_score want)
{
    ck_assert_str_eq(got.initials, want.initials);
    ck_assert_int_eq(got.score, want.score);
    ck_assert_int_eq(got.level, want.level);
    ck_assert_int_eq(got.is_assisted, want.is_assisted);
}

START_TEST(format_1_is_read_and_another_games_table_is_kept)
{
    struct store *store = open_with(sample_text("scores-1"));
    store_raise_progress(store, "raid-level", 5);
    close_without_warning(store);
    EXPECT_TEXT(state_read("scores"), "\nscore some-later-game 12 0 unaided \"ZZZ\"\n");

    store = state_open();
    const struct score_table table = store_scores(store, "raid-normal", false);
    ck_assert_int_eq(table.count, 2);
    expect_entry(table.entries[0], (struct high_score){ "ACE", 250300, 4, false });
    expect_entry(table.entries[1], (struct high_score){ " 7 ", 98000, 1, false });
    expect_entry(store_scores(store, "raid-normal", true).entries[0],
                 (struct high_score){ "J.K", 98000, 2, true });
    ck_assert_int_eq(store_progress(store, "raid-level"), 5);
    close_without_warning(store);
}
END_TEST

START_TEST(a_table_keeps_the_best_ten_and_a_tie_goes_to_the_earlier)
{
    state_begin();
    struct store *store = state_open();
    ck_assert_int_eq(add_points(store, "raid", 0), 0);
    ck_assert_int_eq(state_file_count(), 0);
    for (int score = 10; score <= 120; score += 10)
        ck_assert_int_eq(add_points(store, "raid", score), 1);
    ck_assert_int_eq(store_rank(store, "raid", (struct high_score){ .score = 30 }), 0);
    ck_assert_int_eq(store_rank(store, "raid", (struct high_score){ .score = 31 }), 10);
    ck_assert_int_eq(store_rank(store, "rally", (struct high_score){ .score = 1 }), 1);
    ck_assert_int_eq(add_points(store, "raid", 120), 2);
    close_without_warning(store);

    store = state_open();
    ck_assert_int_eq(store_scores(store, "raid", false).count, 10);
    ck_assert_int_eq(store_scores(store, "raid", false).entries[9].score, 40);
    close_without_warning(store);
}
END_TEST

START_TEST(an_odd_entry_is_tidied_so_that_it_can_be_read_back)
{
    state_begin();
    struct store *store = state_open();
    store_add_score(store, "raid", (struct high_score){ "q\"", INT_MAX, -1, true });
    ck_assert_int_eq(add_points(store, "two words", 5), 0);
    expect_warning(store, "cannot keep 'two words'");
    close_without_warning(store);
    store = state_open();
    expect_entry(store_scores(store, "raid", true).entries[0],
                 (struct high_score){ "Q. ", INT_MAX, 0, true });
    close_without_warning(store);
}
END_TEST

START_TEST(two_copies_keep_each_others_scores_and_progress_only_grows)
{
    state_begin();
    struct store *one = state_open(), *other = state_open();
    ck_assert_int_eq(add_points(one, "raid", 50), 1);
    store_raise_progress(one, "level", 4);
    store_raise_progress(other, "level", 3);
    ck_assert_int_eq(store_progress(other, "level"), 4);
    ck_assert_int_eq(add_points(other, "raid", 50), 2);
    ck_assert_int_eq(add_points(one, "raid", 40), 3);
    store_raise_progress(one, "level", 1);
    close_without_warning(one);
    close_without_warning(other);
    one = state_open();
    ck_assert_int_eq(store_scores(one, "raid", false).count, 3);
    ck_assert_int_eq(store_progress(one, "level"), 4);
    close_without_warning(one);
}
END_TEST

static const char *with_checksum(const char *lines)
{
    const char *text = arena_format(&test_arena, "warpway scores 1\n%s", lines);
    return arena_format(&test_arena, "%scrc32 %08lx\n", text,
                        crc32(0, (const Bytef *)text, (uInt)strlen(text)));
}

START_TEST(a_right_checksum_does_not_excuse_a_bad_line)
{
    static const char *const lines[] = {
        "score a\n",
        "score a 5 1 unaided\n",
        "score a 5 1 unaided \"AB\"\n",
        "score a 5 1 unaided \"ABCD\"\n",
        "score a 5 1 maybe \"ABC\"\n",
        "score a 2147483648 1 unaided \"ABC\"\n",
        "progress _ 1\n",
        "progress a -1\n",
        "lap a 1\n",
        "progress a-name-of-thirty-two-characters- 1\n",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct store *store = open_with(with_checksum(lines[i]));
        expect_warning(store, "scores:2: the line is malformed");
        close_without_warning(store);
    }
}
END_TEST

START_TEST(the_fullest_file_fits_and_one_more_name_is_refused)
{
    enum { NAMES = 1000 };
    char *lines = ARENA_NEW(&test_arena, char, 2 << 20), *end = lines;
    for (int i = 0; i < NAMES * 2 * SCORE_TABLE_LENGTH; i++)
        end += sprintf(end, "score %031d %d %d %s \"ABC\"\n", i / 2 % NAMES, INT_MAX, INT_MAX,
                       i % 2 ? "assisted" : "unaided");
    for (int i = 1; i < NAMES; i++)
        end += sprintf(end, "progress %031d %d\n", i, INT_MAX);
    const char *first = arena_format(&test_arena, "%031d", 0);
    struct store *store = open_with(with_checksum(lines));
    store_raise_progress(store, first, INT_MAX);
    ck_assert_int_eq(add_points(store, "more", 5), 0);
    expect_warning(store, "there are 1000 already");
    close_without_warning(store);
    store = state_open();
    ck_assert_int_eq(store_progress(store, first), INT_MAX);
    close_without_warning(store);
}
END_TEST

START_TEST(each_damaged_file_gets_a_fresh_name_and_memory_makes_it_good)
{
    struct store *store = open_with("first");
    expect_warning(store, "scores.damaged-1");
    add_points(store, "raid", 5);
    state_write("scores", "second");
    add_points(store, "raid", 6);
    expect_warning(store, "scores.damaged-2");
    close_without_warning(store);
    ck_assert_str_eq(state_read("scores.damaged-1"), "first");
    ck_assert_str_eq(state_read("scores.damaged-2"), "second");
    store = state_open();
    ck_assert_int_eq(store_scores(store, "raid", false).count, 2);
    close_without_warning(store);
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    const char *text = "warpway scores 3\nwho knows what\n";
    struct store *store = open_with(text);
    expect_warning(store, "a newer warpway wrote it, in format 3");
    ck_assert_int_eq(add_points(store, "raid", 6), 1);
    ck_assert_int_eq(add_points(store, "raid", 5), 2);
    close_without_warning(store);
    ck_assert_str_eq(state_read("scores"), text);
}
END_TEST

static void expect_format_2(struct store *store)
{
    ck_assert_int_eq(store_scores(store, "raid-hard", false).count, 10);
    expect_entry(store_scores(store, "raid-hard", false).entries[9],
                 (struct high_score){ "ACE", 1000, 1, false });
    expect_entry(store_scores(store, "raid-hard", true).entries[0],
                 (struct high_score){ "J.K", 99000, 2, true });
    const struct counts got = store_counts(store),
                        want = { .coins = 900, .spent = 890, .games = { 870 }, .wrong_pins = 2 };
    ck_assert(memcmp(&got, &want, sizeof want) == 0);
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    return at ? arena_format(&test_arena, "%.*s%s%s", (int)(at - text), text, new,
                             replaced(at + strlen(old), old, new))
              : text;
}

START_TEST(format_2_is_read_however_an_editor_has_saved_it)
{
    const char *text = sample_text("scores-2");
    char *capitals = arena_format(&test_arena, "%s", text);
    for (char *c = capitals; *c; c++)
        *c = (char)toupper(*c);
    const char *const variants[] = {
        text,
        capitals,
        replaced(text, "\n", "\r\n"),
        replaced(text, "\n", "\r"),
        replaced(text, "\n", " \n\n\t"),
        replaced(text, " ", "  "),
        arena_format(&test_arena, "\ufeff\n%s", text),
        arena_format(&test_arena, "%.*s", (int)strlen(text) - 1, text),
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        struct store *store = open_with(variants[i]);
        expect_format_2(store);
        close_without_warning(store);
    }
}
END_TEST

START_TEST(slowed_scores_neither_push_unaided_ones_out_nor_keep_them_out)
{
    struct store *store = open_with(sample_text("scores-2"));
    for (int i = 0; i < SCORE_TABLE_LENGTH; i++)
        store_add_score(store, "raid-hard", (struct high_score){ "SLO", 50000 + i, 1, true });
    ck_assert_int_eq(store_scores(store, "raid-hard", false).entries[9].score, 1000);
    ck_assert_int_eq(add_points(store, "raid-hard", 1500), 10);
    close_without_warning(store);
    store = state_open();
    ck_assert_int_eq(store_scores(store, "raid-hard", false).entries[9].score, 1500);
    ck_assert_int_eq(store_scores(store, "raid-hard", true).entries[9].score, 50001);
    close_without_warning(store);
}
END_TEST

static void expect_whole_after(const char *bytes, size_t length)
{
    state_write_bytes("scores", bytes, length);
    struct store *store = store_open(state_path(""), STORE_READ_ONLY);
    const char *warning = store_take_warning(store);
    if (!warning || !strstr(warning, "a newer"))
        expect_format_2(store);
    store_close(store);
}

START_TEST(a_file_cut_short_or_with_any_bit_flipped_gives_way_to_its_last_good_copy)
{
    char *text = arena_format(&test_arena, "%s", sample_text("scores-2"));
    const size_t length = strlen(text);
    close_without_warning(open_with(text));
    for (size_t at = 0; at < length; at++) {
        const int bit = 1 << at % CHAR_BIT;
        expect_whole_after(text, at);
        text[at] = (char)(text[at] ^ bit);
        expect_whole_after(text, length);
        text[at] = (char)(text[at] ^ bit);
    }
    ck_assert_int_eq(state_file_count(), 2);
}
END_TEST

START_TEST(the_copy_has_the_very_last_save_and_repairs_the_file)
{
    struct store *store = open_with(sample_text("scores-1"));
    add_points(store, "raid", 77);
    close_without_warning(store);
    const char *good = state_read("scores");
    state_write("scores", "rubbish");
    store = state_open();
    expect_warning(store, "its last good copy is used");
    close_without_warning(store);
    ck_assert_str_eq(state_read("scores"), good);
    ck_assert_str_eq(state_read("scores.damaged-1"), "rubbish");
}
END_TEST

START_TEST(the_copy_stands_in_for_an_unreadable_file_but_not_for_a_deleted_one)
{
    close_without_warning(open_with(sample_text("scores-2")));
    ck_assert_int_eq(unlink(state_path("scores")), 0);
    struct store *store = state_open();
    ck_assert_ptr_null(store_record(store, 0));
    close_without_warning(store);
    ck_assert_int_eq(mkdir(state_path("scores"), 0700), 0);
    store = state_open();
    expect_warning(store, "its last good copy is used");
    expect_format_2(store);
    close_without_warning(store);
}
END_TEST

START_TEST(with_no_copy_the_good_lines_are_kept_but_make_no_free_credit)
{
    static const struct {
        const char *old, *new;
        int scores, unspent;
    } faults[] = {
        { "3000 1 una", "3@00 1 una", 9, 10 },
        { "warpway scores", "#arpway scores", 10, 10 },
        { "kiosk-spent 890", "kiosk-spent 090", 10, 0 },
        { "progress kiosk-spent", "pr?gress kiosk-spent", 10, 0 },
        { "progress kiosk-coins", "pr?gress kiosk-coins", 10, 0 },
    };
    struct store *store =
        open_with(replaced(sample_text("scores-2"), faults[_i].old, faults[_i].new));
    expect_warning(store, "only what is good in it is used");
    close_without_warning(store);
    store = state_open();
    ck_assert_int_eq(store_scores(store, "raid-hard", false).count, faults[_i].scores);
    ck_assert_int_eq(store_counts(store).coins - store_counts(store).spent, faults[_i].unspent);
    ck_assert_int_eq(store_counts(store).games[0], 870);
    close_without_warning(store);
}
END_TEST

START_TEST(two_cabinets_counts_add_up_and_spare_the_scores)
{
    struct store *stores[] = { open_with(sample_text("scores-2")), state_open() };
    struct ledger *ledgers[] = { ledger_open(stores[0]), ledger_open(stores[1]) };
    for (int i = 0; i < 20; i++) {
        ledger_add(ledgers[i % 2], (struct counts){ .coins = 2, .spent = 1, .games = { 0, 1 } });
        add_points(stores[i % 2], "rally", 1 + i);
    }
    for (int i = 0; i < 2; i++) {
        ledger_close(ledgers[i]);
        close_without_warning(stores[i]);
    }
    struct store *store = state_open();
    const struct counts counts = store_counts(store);
    ck_assert(counts.coins == 940 && counts.spent == 910 && counts.games[1] == 20);
    ck_assert_int_eq(store_scores(store, "rally", false).entries[9].score, 11);
    close_without_warning(store);
}
END_TEST

START_TEST(a_coin_that_cannot_be_saved_is_reported_and_saved_later)
{
    struct store *store = open_with(sample_text("scores-2"));
    struct ledger *ledger = ledger_open(store);
    ck_assert_int_eq(mkdir(state_path("scores.tmp"), 0700), 0);
    ledger_add(ledger, (struct counts){ .coins = 1 });
    while (store_is_saved(store))
        usleep(1000);
    ck_assert_int_eq(rmdir(state_path("scores.tmp")), 0);
    ledger_close(ledger);
    expect_warning(store, "cannot save");
    ck_assert(store_is_saved(store));
    close_without_warning(store);
    EXPECT_TEXT(state_read("scores"), "kiosk-coins 901\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("scores");
    add_test(suite, format_1_is_read_and_another_games_table_is_kept);
    add_test(suite, a_table_keeps_the_best_ten_and_a_tie_goes_to_the_earlier);
    add_test(suite, an_odd_entry_is_tidied_so_that_it_can_be_read_back);
    add_test(suite, two_copies_keep_each_others_scores_and_progress_only_grows);
    add_test(suite, a_right_checksum_does_not_excuse_a_bad_line);
    add_test(suite, the_fullest_file_fits_and_one_more_name_is_refused);
    add_test(suite, each_damaged_file_gets_a_fresh_name_and_memory_makes_it_good);
    add_test(suite, a_newer_file_is_left_alone);
    add_test(suite, format_2_is_read_however_an_editor_has_saved_it);
    add_test(suite, slowed_scores_neither_push_unaided_ones_out_nor_keep_them_out);
    add_test(suite, a_file_cut_short_or_with_any_bit_flipped_gives_way_to_its_last_good_copy);
    add_test(suite, the_copy_has_the_very_last_save_and_repairs_the_file);
    add_test(suite, the_copy_stands_in_for_an_unreadable_file_but_not_for_a_deleted_one);
    add_loop_test(suite, with_no_copy_the_good_lines_are_kept_but_make_no_free_credit, 5);
    add_test(suite, two_cabinets_counts_add_up_and_spare_the_scores);
    add_test(suite, a_coin_that_cannot_be_saved_is_reported_and_saved_later);
    return suite;
}
