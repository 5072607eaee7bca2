/* Maps key codes to buttons and commands, given a layout and custom bindings. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_KEYMAP_H
#define WARPWAY_SRC_PLATFORM_INPUT_KEYMAP_H

#include "warpway/platform/input.h"

enum { KEYS_PER_BUTTON = 3 };

struct button_keys {
    int codes[KEYS_PER_BUTTON]; /* The main one first, then zeros after the last. */
};

/* A button's index is the number of its bit. */
struct button_keys keymap_keys(const struct key_bindings *bindings, int player, int index);
/* These two take a code in 1..KEY_CODE_LIMIT-1. */
bool keymap_is_bound(const struct key_bindings *bindings, int code);
unsigned keymap_command(const struct key_bindings *bindings, int code);

#endif
