/* `warpway scores`: lists the high scores, the track records and the kiosk's counts. */
#include "warpway/tools/scores.h"
#include "cli.h"

#include <stdlib.h>

int command_scores(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count > 0)
        return WRONG_USAGE(err, "unexpected '%s'", options->words[0]);
    struct store *store = store_open(options->state, STORE_READ_ONLY);
    const struct score_list list = { arena, all_games, store, store_counts(store) };
    if (options->json) {
        scores_print_json(stdout, &list);
    } else {
        scores_print(stdout, &list);
        scores_print_counts(stdout, &list);
    }
    for (const char *warning; (warning = store_take_warning(store));)
        fprintf(stderr, "warpway: %s\n", warning);
    const bool is_whole = !store_has_unread_file(store);
    store_close(store);
    /* A script that reads the meters must not take "cannot read" for zero. */
    return is_whole || FAIL(err, "the list is not complete") ? EXIT_SUCCESS : EXIT_FAILURE;
}
