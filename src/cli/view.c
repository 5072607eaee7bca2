#include "cli.h"

#include <stdlib.h>

int command_view(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one Tiled map to view");
    const char *data_folder = data_folder_find(arena, options->data, err);
    if (!data_folder)
        return EXIT_FAILURE;
    /* A map never ends by itself, and in memory nobody can press Escape. */
    struct options bounded = *options;
    if (options->display == DISPLAY_MEMORY && options->frames == 0)
        bounded.frames = 1;
    return play_map(arena, &bounded, &viewer_game, data_folder, options->words[0], err);
}
