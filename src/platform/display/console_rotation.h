/* The rotation that the kernel gives the text console. Turns are quarters, clockwise. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_CONSOLE_ROTATION_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_CONSOLE_ROTATION_H

#include "warpway/platform/display.h"

enum { HALF_TURN = 2, FULL_TURN = 4 };

/* From rotate= in the video= option that applies to this connector; or 0. */
int video_option_turns(const struct screen_config *config, const char *connector);

struct fbcon_rotation {
    int turns;
    bool is_from_option; /* fbcon=rotate: was given, and overrides the screens' own hints. */
};

struct fbcon_rotation fbcon_rotation_read(const struct screen_config *config);

#endif
