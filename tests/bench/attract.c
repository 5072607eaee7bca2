/* Runs attract mode for a simulated day, and fails if memory or descriptors grow. Usage is
 * read at the first tick of each demo. An argument gives another number of hours. */
#include "../../src/cli/games.h"
#include "warpway/tools/service.h"

#include <dirent.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* By then every level has been shown twice. */
enum { WARM_UP_ROUNDS = 32, HOURS_MAX = 1000 };
/* Allows for malloc's rounding. Leaking one block per attract cycle would far exceed it. */
enum { HEAP_SLACK = 1024, MAPPED_SLACK = 256 * 1024 };

struct usage {
    long heap, mapped, descriptors;
};

static struct usage early, late; /* Peak usage during and after the warm-up. */
static int rounds;

static struct usage read_usage(void)
{
    const struct mallinfo2 heap = mallinfo2();
    struct usage usage = { .heap = (long)(heap.uordblks + heap.hblkhd) };
    char sizes[128];
    FILE *file = fopen("/proc/self/statm", "r");
    DIR *folder = opendir("/proc/self/fd");
    if (!file || !folder || !fgets(sizes, sizeof sizes, file)) {
        perror("cannot read /proc/self");
        exit(EXIT_FAILURE);
    }
    usage.mapped = strtol(sizes, NULL, 10) * sysconf(_SC_PAGESIZE);
    fclose(file);
    for (const struct dirent *entry; (entry = readdir(folder));)
        usage.descriptors += entry->d_name[0] != '.';
    usage.descriptors--; /* Exclude the one that opendir holds. */
    closedir(folder);
    return usage;
}

static void raise_to(long *max, long value)
{
    *max = value > *max ? value : *max;
}

static void watch(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    static bool was_playing;
    struct app *app = user;
    (void)session;
    keys_take_controls(&app->devices->keys, players);
    const bool is_new_demo = app->is_playing && !was_playing;
    was_playing = app->is_playing;
    if (!is_new_demo)
        return;
    const struct usage now = read_usage();
    struct usage *max = rounds++ < WARM_UP_ROUNDS ? &early : &late;
    raise_to(&max->heap, now.heap);
    raise_to(&max->mapped, now.mapped);
    raise_to(&max->descriptors, now.descriptors);
    if (rounds % 100 == 0)
        fprintf(stderr, "%.1f hours to go: heap %ld, mapped %ld, descriptors %ld\n",
                app->frames_left / 3600.0 / TICKS_PER_SECOND, now.heap, now.mapped,
                now.descriptors);
}

static bool leave_alone(int hours, const char *state, struct error *err)
{
    struct arena arena = { 0 };
    struct devices devices;
    const struct device_setup setup = {
        .kind = DISPLAY_MEMORY, .size = { 48, 36 }, .simd = simd_best(), .is_unattended = true
    };
    struct app app = { .devices = &devices,
                       .err = err,
                       .arena = &arena,
                       .data_folder = data_folder_find(&arena, NULL, err),
                       .engine = { SCROLLER_DEFAULT, simd_best(), true },
                       .log = frame_log_create(&arena, SECONDS(1)),
                       .frames_left = hours * SECONDS(3600) };
    const struct input_source input = { watch, &app };
    if (devices_open(&devices, &setup, err) && app.data_folder) {
        app.input = &input;
        app_set_games(&app, all_games);
        app_load(&app, state, settings_no_flags());
        run_kiosk(&app, &service_tools, NULL);
        app_close(&app);
    }
    devices_close(&devices);
    arena_free(&arena);
    return app.frames_left == 0;
}

/* A first start saves its PIN, and logs its start and end. Anything more would wear a card out. */
static bool wrote_only_what_it_must(const char *state, struct error *err)
{
    enum { FILE_BYTES_MAX = 8192, LOG_BYTES_MAX = 160 };
    static const struct {
        const char *name;
        off_t bytes_max;
    } files[] = { { "settings.ini", FILE_BYTES_MAX },
                  { "settings.ini.last-good", FILE_BYTES_MAX },
                  { "kiosk-log", LOG_BYTES_MAX } };
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[80];
        struct stat status;
        snprintf(path, sizeof path, "%s/%s", state, files[i].name);
        if (stat(path, &status) != 0 || status.st_size > files[i].bytes_max || unlink(path) != 0)
            return FAIL(err, "%s is missing, or has grown", path);
    }
    return rmdir(state) == 0 || FAIL(err, "an idle kiosk wrote in %s", state);
}

int main(int argc, char **argv)
{
    int hours = 24;
    char state[] = "/tmp/warpway-attract-XXXXXX";
    struct error err = { "it was stopped" };
    const bool has_run =
        (argc < 2 || parse_int(argv[1], 1, HOURS_MAX, &hours) || FAIL(&err, "give whole hours")) &&
        (mkdtemp(state) || FAIL(&err, "cannot make %s", state)) &&
        leave_alone(hours, state, &err) && wrote_only_what_it_must(state, &err);
    if (!has_run) {
        fprintf(stderr, "%s\n", err.cause);
        return EXIT_FAILURE;
    }
    printf("%d hours, %d rounds. The most in use in the first %d rounds, and then in the rest:\n"
           "heap bytes   %9ld %9ld\nmapped bytes %9ld %9ld\ndescriptors  %9ld %9ld\n",
           hours, rounds, WARM_UP_ROUNDS, early.heap, late.heap, early.mapped, late.mapped,
           early.descriptors, late.descriptors);
    const bool is_steady = rounds > WARM_UP_ROUNDS && late.heap <= early.heap + HEAP_SLACK &&
                           late.mapped <= early.mapped + MAPPED_SLACK &&
                           late.descriptors <= early.descriptors;
    return is_steady ? EXIT_SUCCESS : EXIT_FAILURE;
}
