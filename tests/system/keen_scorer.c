/* Saves one score after another through the game's own store, as fast as the disk allows, and
 * prints each once the store has confirmed it. Usage: keen-scorer FOLDER TABLES FIRST_SCORE */
#include "warpway/platform/store.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    int tables = 0, score = 0;
    if (argc != 4 || !parse_int(argv[2], 1, 60, &tables) ||
        !parse_int(argv[3], 1, INT32_MAX / 2, &score))
        return EXIT_FAILURE;
    struct store *store = store_open(argv[1], STORE_READ_WRITE);
    for (;; score++) {
        char table[32];
        snprintf(table, sizeof table, "keen-%d", score % tables);
        const int rank =
            store_add_score(store, table, (struct high_score){ "ACE", score, 1, false });
        const char *warning = store_take_warning(store);
        if (warning || rank != 1) {
            printf("%s\n", warning ? warning : "the score is not the best");
            return EXIT_FAILURE;
        }
        printf("%d\n", score);
        fflush(stdout);
    }
}
