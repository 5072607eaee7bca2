#include "cli.h"

#include <stdlib.h>

int command_title(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->frames == 0 && (options->display == DISPLAY_MEMORY || options->shot))
        return WRONG_USAGE(err, "give --frames too, to say when the title stops");
    struct stage_set set;
    const bool is_open = stage_set_open(&set, arena, options, err);
    set.host.frames_left = options->frames;
    if (is_open)
        run_front(&set.host, game_named("raid"));
    stage_set_close(&set);
    if (!is_open || set.host.has_failed)
        return EXIT_FAILURE;
    const bool has_shot = options->shot && set.host.last_shown.pixels;
    return !has_shot || image_save_png(set.host.last_shown, options->shot, err) ? EXIT_SUCCESS
                                                                                : EXIT_FAILURE;
}
