#include "cli.h"

int command_view(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one Tiled map to view");
    /* A map never ends by itself, and in memory nobody can press Escape. */
    struct options bounded = *options;
    if (options->display == DISPLAY_MEMORY && options->frames == 0)
        bounded.frames = 1;
    struct campaign campaign = { .setup = { .game = &viewer_game,
                                            .level_path = options->words[0] } };
    return play_and_report(arena, &bounded, &campaign, err);
}
