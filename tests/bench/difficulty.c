/* How hard is each level? Pilots with slower reactions fly it with endless continues, and the
 * ships that they lose are counted. Usage: measure-difficulty [SEEDS] */
#include "warpway/app/session.h"
#include "warpway/games/raid/rules.h"

#include <stdlib.h>

static const int reaction_ticks[] = { 12, 18, 24 }; /* 200, 300 and 400 ms. */

static int count_ships_lost(const struct session_setup *setup)
{
    struct error err;
    struct session *session = session_open(setup, &err);
    if (!session) {
        fprintf(stderr, "measure-difficulty: %s\n", err.cause);
        exit(EXIT_FAILURE);
    }
    while (session_status(session).outcome == OUTCOME_PLAYING) {
        session_tick(session, NULL);
        session->scene->decal_count = 0;
    }
    const int lost = session_status(session).ships_lost;
    session_close(session);
    return lost;
}

static double mean_ships_lost(struct session_setup setup, int seeds)
{
    int lost = 0;
    for (int i = 0; i < seeds * COUNT_OF(reaction_ticks); i++) {
        setup.seed = (uint32_t)i + 1;
        setup.pilot_reaction_ticks = reaction_ticks[i % COUNT_OF(reaction_ticks)];
        lost += count_ships_lost(&setup);
    }
    return (double)lost / (seeds * COUNT_OF(reaction_ticks));
}

int main(int argc, char **argv)
{
    struct arena arena = { 0 };
    struct error err = { "the number of seeds must be from 1 to 1000" };
    struct session_setup setup = { .game = &raid_game,
                                   .data_folder = data_folder_find(&arena, NULL, &err),
                                   .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                   .screen = { 480, 360 },
                                   .continues = INT32_MAX,
                                   .pilot = &pilot_auto };
    int seeds = 20;
    if (!setup.data_folder || (argc > 1 && !parse_int(argv[1], 1, 1000, &seeds))) {
        fprintf(stderr, "measure-difficulty: %s\n", err.cause);
        return EXIT_FAILURE;
    }
    printf("Mean ships lost in %d flights\n%-16s", seeds * COUNT_OF(reaction_ticks), "");
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        printf(" %7s", difficulty_names[i]);
    for (int level = 1; raid_game.level_names[level - 1]; level++) {
        setup.level_path = data_level_path(&arena, setup.data_folder, &raid_game, level, &err);
        printf("\n%d %-14s", level, raid_game.level_names[level - 1]);
        for (setup.difficulty = 0; setup.level_path && setup.difficulty < DIFFICULTY_COUNT;
             setup.difficulty++)
            printf(" %7.1f", mean_ships_lost(setup, seeds));
    }
    putchar('\n');
    arena_free(&arena);
    return EXIT_SUCCESS;
}
