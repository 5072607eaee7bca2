/* A temporary folder for saved data, and checks on its files and warnings. */
#include "store_fixture.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *folder;

const char *state_begin(void)
{
    folder = mkdtemp(arena_format(&test_arena, "%s", temp_path("state-XXXXXX")));
    EXPECT(folder, "cannot make a state folder");
    return folder;
}

const char *state_path(const char *name)
{
    return arena_format(&test_arena, "%s/%s", folder, name);
}

void state_write_bytes(const char *name, const void *bytes, size_t length)
{
    write_bytes(state_path(name) + strlen(temp_path("")), bytes, length);
}

void state_write(const char *name, const char *text)
{
    state_write_bytes(name, text, strlen(text));
}

void state_write_level(const char *name, const char *object_class)
{
    state_write(name,
                arena_format(&test_arena,
                             "<map width='9' height='2' tilewidth='32' tileheight='32'>\n"
                             "<objectgroup><object type='%s' x='9' y='9'/></objectgroup></map>",
                             object_class));
}

static const char *read_whole(const char *path)
{
    static char bytes[1 << 20];
    struct error err;
    FILE *file = file_open_regular(path, &err);
    EXPECT(file, "%s", err.cause);
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return memcpy(ARENA_NEW(&test_arena, char, length + 1), bytes, length);
}

const char *state_read(const char *name)
{
    return read_whole(state_path(name));
}

const char *source_text(const char *name)
{
    return read_whole(arena_format(&test_arena, SOURCE_ROOT "/%s", name));
}

const char *sample_text(const char *name)
{
    return read_whole(arena_format(&test_arena, SOURCE_ROOT "/tests/unit/samples/%s", name));
}

int state_file_count(void)
{
    DIR *entries = opendir(folder);
    EXPECT(entries, "cannot list %s", folder);
    int count = -2; /* For "." and "..". */
    while (readdir(entries))
        count++;
    closedir(entries);
    return count;
}

struct store *state_open(void)
{
    return store_open(folder, STORE_READ_WRITE);
}

void expect_warning(struct store *store, const char *part)
{
    const char *warning = store_take_warning(store);
    EXPECT(warning, "no warning of \"%s\"", part);
    EXPECT_TEXT(warning, part);
}

void close_without_warning(struct store *store)
{
    const char *warning = store_take_warning(store);
    EXPECT(!warning, "an unexpected warning: %s", warning);
    store_close(store);
}

void save_music_volume(struct store *store, int volume)
{
    struct settings settings = *store_settings(store);
    settings.music = volume;
    store_save_settings(store, &settings);
}

int add_points(struct store *store, const char *table, int score)
{
    return store_add_score(store, table, (struct high_score){ "ABC", score, 1, false });
}

struct track_record *record_of(const char *track)
{
    struct track_record *record = ARENA_NEW(&test_arena, struct track_record, 1);
    struct store *store = state_open();
    store_read_track(store, track, record);
    close_without_warning(store);
    return record;
}

struct score_table table_of(const char *name, bool is_assisted)
{
    struct store *store = state_open();
    const struct score_table table = store_scores(store, name, is_assisted);
    close_without_warning(store);
    return table;
}

int kill_a_writer_after(int microseconds, void (*write_for_ever)(int report))
{
    int ends[2], reported = 0;
    ck_assert_int_eq(pipe(ends), 0);
    const pid_t writer = fork();
    if (writer == 0) {
        close(ends[0]);
        write_for_ever(ends[1]);
    }
    close(ends[1]);
    ck_assert(writer > 0 && read(ends[0], &reported, sizeof reported) > 0);
    usleep((useconds_t)microseconds);
    kill(writer, SIGKILL);
    waitpid(writer, NULL, 0);
    while (read(ends[0], &reported, sizeof reported) > 0)
        continue;
    close(ends[0]);
    return reported;
}
