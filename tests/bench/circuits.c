/* Builds many invented circuits, checks each as `warpway check` does, and times the builder.
 * Usage: measure-circuits [SEEDS [SETTING]] */
#include "warpway/games/rally/rules.h"
#include "warpway/tools/check.h"

#include <stdlib.h>
#include <unistd.h>

struct tally {
    int passed, cost_max;
    int64_t build_ns, build_ns_max;
};

static void need(bool is_met, const struct error *err)
{
    if (is_met)
        return;
    fprintf(stderr, "measure-circuits: %s\n", err->cause);
    exit(EXIT_FAILURE);
}

static void try_seed(enum landscape landscape, int seed, const char *path, struct tally *tally)
{
    static struct circuit circuit;
    static struct level level;
    static struct terrain_plan plan;
    struct arena arena = { 0 };
    struct error err;
    const char *data = data_folder_find(&arena, NULL, &err);
    const int64_t start_ns = clock_thread_ns();
    circuit_invent(&circuit, landscape, (uint32_t)seed);
    need(data &&
             road_build_circuit(&(struct road_site){ &arena, &arena, data, &level, .plan = &plan },
                                &circuit, &err),
         &err);
    const int64_t ns = clock_thread_ns() - start_ns;
    tally->build_ns += ns;
    tally->build_ns_max = max_ns(tally->build_ns_max, ns);

    struct output output;
    need(output_open(&output, path, &err), &err);
    circuit_write(&circuit, RALLY_MAP_CLASS, NULL, output.file);
    need(output_commit(&output, &err), &err);
    struct map_check check = check_map(&arena, path, &rally_game, NULL, data);
    const struct session_setup setup = { .data_folder = data,
                                         .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                         .screen = { PICTURE_WIDEST, PICTURE_HEIGHT },
                                         .seed = 1,
                                         .difficulty = DIFFICULTY_NORMAL };
    need(check.validation.counts[SEVERITY_ERROR] > 0 || check_by_playing(&check, setup, &err),
         &err);
    for (const struct finding *finding = check.validation.findings; finding;
         finding = finding->next)
        printf("%s: %s\n", circuit.name, finding->text);
    tally->passed +=
        check.validation.counts[SEVERITY_ERROR] + check.validation.counts[SEVERITY_WARNING] == 0 &&
        check.run.status.outcome == OUTCOME_CLEARED;
    tally->cost_max = max_int(tally->cost_max, frame_cost_total(check.run.heaviest_cost));
    arena_free(&arena);
}

int main(int argc, char **argv)
{
    int seeds = 200;
    need(argc < 2 || parse_int(argv[1], 1, 100000, &seeds),
         &(struct error){ "the number of seeds must be from 1 to 100000" });
    need(argc < 3 || name_index(argv[2], landscape_names) >= 0,
         &(struct error){ "there is no such setting" });
    char path[] = "/tmp/warpway-circuit-XXXXXX";
    const int fd = mkstemp(path);
    need(fd >= 0 && close(fd) == 0, &(struct error){ "cannot make a temporary file" });
    bool have_all_passed = true;
    for (enum landscape landscape = 0; landscape < LANDSCAPE_COUNT; landscape++) {
        if (argc > 2 && !name_is(argv[2], landscape_names[landscape]))
            continue;
        struct tally tally = { 0 };
        for (int seed = 1; seed <= seeds; seed++)
            try_seed(landscape, seed, path, &tally);
        printf("%-8s %d of %d pass; invented and built in %.0f ms, at worst %.0f; heaviest frame "
               "%d units\n",
               landscape_names[landscape], tally.passed, seeds,
               (double)tally.build_ns / seeds / NS_PER_MS, (double)tally.build_ns_max / NS_PER_MS,
               tally.cost_max);
        have_all_passed &= tally.passed == seeds;
    }
    unlink(path);
    return have_all_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
