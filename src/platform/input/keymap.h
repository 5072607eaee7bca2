/* Maps key codes to buttons and commands, given a layout and custom bindings. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_KEYMAP_H
#define WARPWAY_SRC_PLATFORM_INPUT_KEYMAP_H

#include "warpway/platform/input.h"

unsigned keymap_held_buttons(const struct key_bindings *bindings, int player,
                             const uint64_t key_sources[KEY_CODE_LIMIT]);
/* These two take a code in 1..KEY_CODE_LIMIT-1. */
bool keymap_is_bound(const struct key_bindings *bindings, int code);
unsigned keymap_command(const struct key_bindings *bindings, int code);

#endif
