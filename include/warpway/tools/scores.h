/* Lists of the high scores, the track records and a kiosk's counts. */
#ifndef WARPWAY_TOOLS_SCORES_H
#define WARPWAY_TOOLS_SCORES_H

#include "warpway/app/ui.h"

struct score_list {
    struct arena *arena;
    const struct game_module *const *games;
    struct store *store;
    struct counts counts;
};

void scores_print(FILE *out, const struct score_list *list); /* And the track records. */
void scores_print_counts(FILE *out, const struct score_list *list);
void scores_print_json(FILE *out, const struct score_list *list); /* All three. */

#endif
