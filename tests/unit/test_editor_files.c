/* The editor's drafts and saves, against crashes, power cuts, bad disks and other people's maps. */
#include "editor_fixture.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRACK "levels/rally/oval.tmx"
#define DRAFT "levels/rally/.drafts/oval.tmx"

/* No test can cut the power, so this stands in for libc's fsync and notes what was there when. */
static char syncs[256];

int fsync(int fd)
{
    struct stat status;
    const bool is_folder = fstat(fd, &status) == 0 && S_ISDIR(status.st_mode);
    const size_t used = strlen(syncs);
    snprintf(syncs + used, sizeof syncs - used, "%s:%s%s ", is_folder ? "folder" : "file",
             state_has(DRAFT) ? "D" : "", state_has(TRACK) ? "T" : "");
    return 0;
}

static struct document document;
static struct circuit circuit;
static struct error err;

static void start_document(const char *name)
{
    circuit_start(&circuit, LANDSCAPE_COUNTRY);
    document_start(&document, state_path("levels/rally"), name, &circuit);
}

static bool keep_with_seed(int seed)
{
    circuit.seed = seed;
    return document_keep(&document, &circuit, &err);
}

static void save_oval(void)
{
    start_document("OVAL");
    EXPECT(document_save(&document, "OVAL", &circuit, &err), "%s", err.cause);
}

START_TEST(the_work_is_on_the_disk_at_every_instant)
{
    state_begin();
    start_document("OVAL");
    ck_assert(keep_with_seed(2));
    ck_assert_str_eq(syncs, "folder: folder: folder: file: folder:D ");
    syncs[0] = '\0';
    ck_assert(document_save(&document, "OVAL", &circuit, &err));
    ck_assert_str_eq(syncs, "file:D folder:DT folder:T ");
    ck_assert_int_eq(state_circuit(TRACK)->seed, 2);
}
END_TEST

static _Noreturn void edit_for_ever(int report)
{
    for (int seed = 2; keep_with_seed(seed) && write(report, &seed, sizeof seed) > 0; seed++)
        continue;
    _exit(1);
}

START_TEST(a_kill_at_any_instant_leaves_the_last_edit_or_the_next)
{
    struct random random = { 1 };
    state_begin();
    start_document("OVAL");
    for (int round = 0; round < 40; round++) {
        const int reported = kill_a_writer_after(random_between(&random, 0, 2000), edit_for_ever);
        const int seed = state_circuit(DRAFT)->seed;
        EXPECT(seed == reported || seed == reported + 1, "%d after %d", seed, reported);
    }
}
END_TEST

/* Check writes to a file of its own, so nothing may be asserted while the disk is full. */
START_TEST(a_full_disk_spoils_neither_the_track_nor_its_draft)
{
    struct rlimit limit;
    state_begin();
    save_oval();
    ck_assert(keep_with_seed(2) && getrlimit(RLIMIT_FSIZE, &limit) == 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max });
    const bool was_written = keep_with_seed(3) || document_save(&document, "OVAL", &circuit, &err);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!was_written && document.is_behind);
    EXPECT_TEXT(err.cause, "File too large");
    ck_assert(state_circuit(TRACK)->seed == 1 && state_circuit(DRAFT)->seed == 2);
    ck_assert(keep_with_seed(3) && !document.is_behind && state_circuit(DRAFT)->seed == 3);
}
END_TEST

START_TEST(a_user_with_no_home_is_told_so)
{
    state_begin();
    circuit_start(&circuit, LANDSCAPE_COUNTRY);
    document_start(&document, NULL, track_free_name(NULL, "TRACK", true).text, &circuit);
    ck_assert(!keep_with_seed(2) && document_check_name(&document, "A") == NAME_FREE);
    ck_assert(!document_save(&document, "A", &circuit, &err));
    EXPECT_TEXT(err.cause, "no home folder");
}
END_TEST

START_TEST(what_root_makes_in_a_users_home_is_the_users)
{
    enum { USER = 4321 };
    ck_assert_int_eq(chown(state_begin(), USER, USER), 0);
    save_oval();
    ck_assert(keep_with_seed(2));
    const char *const made[] = { "levels", "levels/rally", "levels/rally/.drafts", TRACK, DRAFT };
    for (int i = 0; i < COUNT_OF(made); i++) {
        struct stat status;
        EXPECT(stat(state_path(made[i]), &status) == 0 && status.st_uid == USER, "%s", made[i]);
    }
}
END_TEST

START_TEST(a_name_is_taken_by_a_track_or_a_draft_in_any_letter_case)
{
    state_begin();
    save_oval();
    ck_assert_int_eq(document_check_name(&document, "OVAL"), NAME_FREE);
    ck_assert_int_eq(rename(state_path(TRACK), state_path("levels/rally/Oval.tmx")), 0);
    start_document("TRACK 1");
    ck_assert(keep_with_seed(2));
    ck_assert_str_eq(track_free_name(document.folder, "TRACK", true).text, "TRACK 2");
    ck_assert_str_eq(track_free_name(document.folder, "OVAL", false).text, "OVAL 2");
    ck_assert_str_eq(track_free_name(document.folder, "CAF?/", false).text, "CAF--");

    start_document("TRACK 2");
    ck_assert(keep_with_seed(3));
    ck_assert_int_eq(document_check_name(&document, "OVAL"), NAME_TAKEN);
    ck_assert_int_eq(document_check_name(&document, "TRACK 1"), NAME_TAKEN);
    ck_assert_int_eq(document_check_name(&document, "TRACK 2"), NAME_FREE);
    ck_assert(document_save(&document, "OVAL", &circuit, &err));
    ck_assert(!state_has(TRACK) && state_circuit("levels/rally/Oval.tmx")->seed == 3);
    ck_assert(document_save(&document, "TRACK 1", &circuit, &err));
    ck_assert_int_eq(rmdir(state_path("levels/rally/.drafts")), 0);
}
END_TEST

START_TEST(a_map_with_anything_more_in_it_is_protected)
{
    static const char *const additions[] = {
        "<objectgroup name=\"notes\"/>",
        "<!-- Mind the pond. -->",
        "<objectgroup><object x=\"1\" y=\"1\"/></objectgroup>",
        "<broken",
    };
    state_begin();
    save_oval();
    ck_assert(track_is_plain(state_path(TRACK)));
    const char *text = state_read(TRACK);
    state_write(TRACK, arena_format(&test_arena, "%.*s%s</map>\n",
                                    (int)(strstr(text, "</map>") - text), text, additions[_i]));
    ck_assert_int_eq(document_check_name(&document, "OVAL"), NAME_PROTECTED);
}
END_TEST

START_TEST(a_map_from_the_new_command_is_plain)
{
    state_begin();
    circuit_invent(&circuit, LANDSCAPE_SNOW, 7);
    FILE *file = fopen(state_path("new.tmx"), "w");
    ck_assert_ptr_nonnull(file);
    circuit_write(&circuit, "rally track", "new.tmx.png", file);
    ck_assert(fclose(file) == 0 &&
              symlink(SOURCE_ROOT "/data/rally/snow.tsx", state_path("snow.tsx")) == 0 &&
              symlink(SOURCE_ROOT "/data/rally/snow.png", state_path("snow.png")) == 0 &&
              symlink("snow.png", state_path("new.tmx.png")) == 0);
    ck_assert(track_is_plain(state_path("new.tmx")));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("editor files");
    add_test(suite, the_work_is_on_the_disk_at_every_instant);
    add_test(suite, a_kill_at_any_instant_leaves_the_last_edit_or_the_next);
    add_test(suite, a_full_disk_spoils_neither_the_track_nor_its_draft);
    add_test(suite, a_user_with_no_home_is_told_so);
    if (getuid() == 0) /* Only root can give a file away. */
        add_test(suite, what_root_makes_in_a_users_home_is_the_users);
    add_test(suite, a_name_is_taken_by_a_track_or_a_draft_in_any_letter_case);
    add_loop_test(suite, a_map_with_anything_more_in_it_is_protected, 4);
    add_test(suite, a_map_from_the_new_command_is_plain);
    return suite;
}
