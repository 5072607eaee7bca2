/* High-score tables and their file, including damaged ones. */
#include "store_fixture.h"

#include <limits.h>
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
    const struct score_table table = store_scores(store, "raid-normal");
    ck_assert_int_eq(table.count, 3);
    expect_entry(table.entries[0], (struct high_score){ "ACE", 250300, 4, false });
    expect_entry(table.entries[1], (struct high_score){ "J.K", 98000, 2, true });
    expect_entry(table.entries[2], (struct high_score){ " 7 ", 98000, 1, false });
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
    ck_assert_int_eq(store_rank(store, "raid", 30), 0);
    ck_assert_int_eq(store_rank(store, "raid", 31), 10);
    ck_assert_int_eq(store_rank(store, "rally", 1), 1);
    ck_assert_int_eq(add_points(store, "raid", 120), 2);
    close_without_warning(store);

    store = state_open();
    ck_assert_int_eq(store_scores(store, "raid").count, 10);
    ck_assert_int_eq(store_scores(store, "raid").entries[9].score, 40);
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
    expect_entry(store_scores(store, "raid").entries[0],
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
    ck_assert_int_eq(store_scores(one, "raid").count, 3);
    ck_assert_int_eq(store_progress(one, "level"), 4);
    close_without_warning(one);
}
END_TEST

static void expect_refused(const char *bytes, size_t length)
{
    state_begin();
    state_write_bytes("scores", bytes, length);
    struct store *store = state_open();
    const char *warning = store_take_warning(store);
    EXPECT(warning && store_scores(store, "raid-normal").count == 0, "believed: %s", bytes);
    const char *kept = state_read(strstr(warning, "a newer") ? "scores" : "scores.damaged-1");
    EXPECT(memcmp(kept, bytes, length) == 0, "not kept: %s", bytes);
    close_without_warning(store);
}

START_TEST(a_file_cut_short_or_with_any_bit_flipped_is_never_believed)
{
    char *text = arena_format(&test_arena, "%s", sample_text("scores-1"));
    const size_t length = strlen(text);
    for (size_t at = 0; at < length; at++) {
        const char original = text[at];
        expect_refused(text, at);
        for (int bit = 0; bit < CHAR_BIT; bit++) {
            text[at] = (char)(original ^ (1 << bit));
            expect_refused(text, length);
        }
        text[at] = original;
    }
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
        "\n",
        "score a\n",
        "score a 5 1 unaided\n",
        "score a 5 1 unaided \"AB\"\n",
        "score a 5 1 unaided \"ABCD\"\n",
        "score a 5 1 maybe \"ABC\"\n",
        "score a 2147483648 1 unaided \"ABC\"\n",
        "progress A 1\n",
        "progress a -1\n",
        "lap a 1\n",
        "progress a-name-of-thirty-two-characters- 1\n",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct store *store = open_with(with_checksum(lines[i]));
        expect_warning(store, "line 2 is malformed");
        close_without_warning(store);
    }
}
END_TEST

START_TEST(the_fullest_file_fits_and_one_more_name_is_refused)
{
    char *lines = ARENA_NEW(&test_arena, char, 64 * 1024), *end = lines;
    for (int i = 0; i < 64 * SCORE_TABLE_LENGTH; i++)
        end += sprintf(end, "score %031d %d %d assisted \"ABC\"\n", i % 64, INT_MAX, INT_MAX);
    for (int i = 1; i < 64; i++)
        end += sprintf(end, "progress %031d %d\n", i, INT_MAX);
    const char *first = arena_format(&test_arena, "%031d", 0);
    struct store *store = open_with(with_checksum(lines));
    store_raise_progress(store, first, INT_MAX);
    ck_assert_int_eq(add_points(store, "more", 5), 0);
    expect_warning(store, "there are 64 already");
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
    ck_assert_int_eq(store_scores(store, "raid").count, 2);
    close_without_warning(store);
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    const char *text = "warpway scores 2\nwho knows what\n";
    struct store *store = open_with(text);
    expect_warning(store, "a newer warpway wrote it, in format 2");
    ck_assert_int_eq(add_points(store, "raid", 6), 1);
    ck_assert_int_eq(add_points(store, "raid", 5), 2);
    close_without_warning(store);
    ck_assert_str_eq(state_read("scores"), text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("scores");
    add_test(suite, format_1_is_read_and_another_games_table_is_kept);
    add_test(suite, a_table_keeps_the_best_ten_and_a_tie_goes_to_the_earlier);
    add_test(suite, an_odd_entry_is_tidied_so_that_it_can_be_read_back);
    add_test(suite, two_copies_keep_each_others_scores_and_progress_only_grows);
    add_test(suite, a_file_cut_short_or_with_any_bit_flipped_is_never_believed);
    add_test(suite, a_right_checksum_does_not_excuse_a_bad_line);
    add_test(suite, the_fullest_file_fits_and_one_more_name_is_refused);
    add_test(suite, each_damaged_file_gets_a_fresh_name_and_memory_makes_it_good);
    add_test(suite, a_newer_file_is_left_alone);
    return suite;
}
