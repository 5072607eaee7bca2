/* Times the loading of each of the games' levels, with its files in the cache. */
#include "../../src/cli/games.h"
#include "warpway/engine/stats.h"
#include "warpway/tools/check.h"

#include <malloc.h>
#include <stdlib.h>

enum { RUNS = 15 };

static bool time_level(struct session_setup setup, int number, struct error *err)
{
    int32_t times_ns[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const int64_t start_ns = clock_now_ns();
        struct session *session = session_open(&setup, err);
        times_ns[run] = (int32_t)(clock_now_ns() - start_ns);
        if (!session)
            return false;
        session_close(session);
    }
    const struct summary summary = summarize(times_ns, RUNS);
    printf("%5s:%-2d %6.1f %6.1f %6.1f\n", setup.game->name, number, (double)times_ns[0] / 1e6,
           summary.percentiles[P50] / 1e3, summary.max / 1e3);
    return true;
}

int main(void)
{
    mallopt(M_MMAP_THRESHOLD, 32 * 1024); /* As in the game, each load gets new pages. */
    struct arena arena = { 0 };
    struct error err;
    struct session_setup setup = check_default_setup(data_folder_find(&arena, NULL, &err));
    bool is_good = setup.data_folder;
    printf("Milliseconds, over %d loads.\n%8s %6s %6s %6s\n", RUNS, "", "least", "median", "most");
    for (const struct game_module *const *module = all_games; *module; module++) {
        setup.game = (*module)->game;
        for (int number = 1; is_good && number <= game_level_count(setup.game); number++) {
            setup.level_path = data_level_path(&arena, setup.data_folder, setup.game, number, &err);
            is_good = setup.level_path && time_level(setup, number, &err);
        }
    }
    if (!is_good)
        fprintf(stderr, "measure-loading: %s\n", err.cause);
    arena_free(&arena);
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
