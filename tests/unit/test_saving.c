/* The store against a disk that fails, and other processes that get in its way. */
#include "store_fixture.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* No test can cut the power, so this stands in for libc's fsync and notes what was synced when. */
static char syncs[128];

int fsync(int fd)
{
    struct stat status;
    const bool is_folder = fstat(fd, &status) == 0 && S_ISDIR(status.st_mode);
    const bool is_in_place = access(state_path("new/scores"), F_OK) == 0;
    const size_t used = strlen(syncs);
    snprintf(syncs + used, sizeof syncs - used, "%s %s; ", is_folder ? "folder" : "file",
             is_in_place ? "after" : "before");
    return 0;
}

static void expect_saved(int music, int score_count)
{
    struct store *store = state_open();
    ck_assert_int_eq(store_settings(store)->music, music);
    ck_assert_int_eq(store_scores(store, "raid", false).count, score_count);
    close_without_warning(store);
}

static void save_both(struct store *store, int value)
{
    save_music_volume(store, value);
    add_points(store, "raid", value);
}

START_TEST(the_file_is_synced_before_its_rename_and_the_folder_after)
{
    state_begin();
    syncs[0] = '\0';
    struct store *store = store_open(state_path("new"), STORE_READ_WRITE);
    add_points(store, "raid", 5);
    close_without_warning(store);
    ck_assert_str_eq(syncs, "folder before; file before; folder after; file after; folder after; ");
}
END_TEST

START_TEST(a_link_stays_a_link_and_permissions_are_kept)
{
    state_begin();
    ck_assert_int_eq(mkdir(state_path("dotfiles"), 0700), 0);
    ck_assert_int_eq(symlink("second", state_path("settings.ini")), 0);
    ck_assert_int_eq(symlink(state_path("dotfiles/mine"), state_path("second")), 0);
    struct store *store = state_open();
    save_music_volume(store, 1);
    ck_assert_int_eq(chmod(state_path("dotfiles/mine"), 0604), 0);
    save_music_volume(store, 2);
    close_without_warning(store);

    struct stat status;
    ck_assert(lstat(state_path("settings.ini"), &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat(state_path("dotfiles/mine"), &status) == 0 && (status.st_mode & 0777) == 0604);
    EXPECT_TEXT(state_read("dotfiles/mine"), "music = 2");
    ck_assert(stat(state_path("dotfiles/mine.last-good"), &status) == 0 &&
              (status.st_mode & 0777) == 0604);
}
END_TEST

START_TEST(a_pipe_or_a_loop_of_links_is_left_alone)
{
    state_begin();
    ck_assert_int_eq(mkfifo(state_path("scores"), 0600), 0);
    ck_assert_int_eq(symlink("settings.ini", state_path("settings.ini")), 0);
    struct store *store = state_open();
    expect_warning(store, "symbolic links");
    expect_warning(store, "not a regular file");
    save_both(store, 1);
    expect_warning(store, "cannot save");
    close_without_warning(store);
    ck_assert_int_eq(state_file_count(), 2);
}
END_TEST

enum obstacle { FULL_DISK, READ_ONLY_FOLDER, OBSTACLE_COUNT };

/* Check writes to a file of its own, so nothing may be asserted while the disk is full. */
static bool obstruct(enum obstacle obstacle, bool is_on)
{
    static struct rlimit usual_limit;
    if (obstacle == FULL_DISK && is_on)
        return getrlimit(RLIMIT_FSIZE, &usual_limit) == 0 &&
               setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 20, usual_limit.rlim_max }) == 0;
    if (obstacle == FULL_DISK)
        return setrlimit(RLIMIT_FSIZE, &usual_limit) == 0;

    enum { NOBODY = 65534 }; /* Modes mean nothing to root. */
    if (is_on)
        return chmod(".", 0555) == 0 && (getuid() != 0 || setresuid(NOBODY, NOBODY, 0) == 0);
    return (getuid() != NOBODY || setresuid(0, 0, 0) == 0) && chmod(".", 0700) == 0 &&
           prctl(PR_SET_DUMPABLE, 1) == 0; /* The leak checker needs that back. */
}

START_TEST(a_bad_disk_costs_one_warning_and_no_data)
{
    umask(022);
    ck_assert_int_eq(chdir(state_begin()), 0);
    struct store *store = store_open(".", STORE_READ_WRITE);
    save_both(store, 1);
    const bool was_obstructed = obstruct((enum obstacle)_i, true);
    save_both(store, 2);
    save_both(store, 3);
    ck_assert(obstruct((enum obstacle)_i, false) && was_obstructed);

    expect_warning(store, _i == FULL_DISK ? "File too large" : "Permission denied");
    ck_assert_int_eq(store_settings(store)->music, 3);
    ck_assert_int_eq(store_scores(store, "raid", false).count, 3);
    ck_assert_int_eq(state_file_count(), 4);
    ck_assert(!store_is_saved(store));
    expect_saved(1, 1);
    close_without_warning(store);
    expect_saved(3, 3);
}
END_TEST

START_TEST(a_lock_that_is_never_released_is_given_up_on)
{
    const int folder = open(state_begin(), O_RDONLY);
    ck_assert_int_eq(flock(folder, LOCK_EX), 0);
    struct store *store = state_open();
    ck_assert_int_eq(add_points(store, "raid", 5), 1);
    expect_warning(store, "locked");
    ck_assert_int_eq(state_file_count(), 0);
    close(folder);
    add_points(store, "raid", 6);
    expect_saved(7, 2);
    close_without_warning(store);
}
END_TEST

static const char *table_name(int number)
{
    return arena_format(&test_arena, "table-%d", number);
}

START_TEST(writers_at_once_lose_no_score)
{
    enum { WRITERS = 5, TABLES = 20 };
    state_begin();
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() != 0)
            continue;
        struct store *store = state_open();
        for (int i = 0; i < 2 * TABLES; i++)
            add_points(store, table_name(i / 2), 1 + 2 * writer + i % 2);
        store_close(store);
        _exit(0);
    }
    for (int writer = 0, status = 0; writer < WRITERS; writer++)
        ck_assert(wait(&status) > 0 && status == 0);

    struct store *store = state_open();
    for (int i = 0; i < TABLES * SCORE_TABLE_LENGTH; i++) {
        const int place = i / TABLES;
        const int score = store_scores(store, table_name(i % TABLES), false).entries[place].score;
        EXPECT(score == 10 - place, "table %d has %d in place %d", i % TABLES, score, place + 1);
    }
    close_without_warning(store);
}
END_TEST

static _Noreturn void save_for_ever(int report)
{
    struct store *store = state_open();
    for (int value = store_progress(store, "count") + 1;; value++) {
        save_music_volume(store, 1 + value % 2);
        store_raise_progress(store, "count", value);
        if (write(report, &value, sizeof value) < 0)
            _exit(1);
    }
}

START_TEST(a_kill_at_any_instant_leaves_the_old_file_or_the_new)
{
    struct random random = { 1 };
    state_begin();
    for (int round = 0; round < 60; round++) {
        const int reported = kill_a_writer_after(random_between(&random, 0, 3000), save_for_ever);
        struct store *store = state_open();
        const int count = store_progress(store, "count"), music = store_settings(store)->music;
        EXPECT((count == reported || count == reported + 1) && music <= 2,
               "round %d: count %d after %d, music %d", round, count, reported, music);
        close_without_warning(store);
        ck_assert_int_le(state_file_count(), 5);
    }
}
END_TEST

enum { USER = 4321 };

static void become(uid_t user)
{
    ck_assert(setresuid(user, user, 0) == 0 && prctl(PR_SET_DUMPABLE, 1) == 0);
}

static void enter_users_home(void)
{
    ck_assert(chdir(state_begin()) == 0 && chown(".", USER, USER) == 0);
}

START_TEST(what_root_saves_in_a_users_home_stays_the_users)
{
    enter_users_home();
    for (int turn = 1; turn <= 2; turn++) {
        become(turn == 1 ? 0 : USER);
        struct store *store = store_open(".local/state/warpway", STORE_READ_WRITE);
        save_both(store, turn);
        store_improve_track(store, "rally-1", &(struct track_record){ .lap_ms = 100 - turn });
        ck_assert_int_eq(store_scores(store, "raid", false).count, turn);
        close_without_warning(store);
    }
    become(0);
}
END_TEST

START_TEST(a_folder_that_root_has_taken_is_named_with_the_fix)
{
    enter_users_home();
    ck_assert_int_eq(mkdir(".local", 0700), 0);
    become(USER);
    struct store *store = store_open(".local/state/warpway", STORE_READ_WRITE);
    become(0);
    expect_warning(store, "sudo chown -R $USER .local'");
    store_close(store);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("saving");
    add_test(suite, the_file_is_synced_before_its_rename_and_the_folder_after);
    add_test(suite, a_link_stays_a_link_and_permissions_are_kept);
    add_test(suite, a_pipe_or_a_loop_of_links_is_left_alone);
    add_loop_test(suite, a_bad_disk_costs_one_warning_and_no_data, OBSTACLE_COUNT);
    add_test(suite, a_lock_that_is_never_released_is_given_up_on);
    add_test(suite, writers_at_once_lose_no_score);
    add_test(suite, a_kill_at_any_instant_leaves_the_old_file_or_the_new);
    if (getuid() == 0) { /* Only root can act as two users. */
        add_test(suite, what_root_saves_in_a_users_home_stays_the_users);
        add_test(suite, a_folder_that_root_has_taken_is_named_with_the_fix);
    }
    return suite;
}
