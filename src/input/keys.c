#include "warpway/input.h"

#include <linux/input-event-codes.h>

struct binding {
    int code;
    unsigned meaning;
};

/* Alt is no button: the chord for switching consoles would press it. */
static const struct binding button_keys[] = {
    { KEY_UP, BUTTON_UP },       { KEY_DOWN, BUTTON_DOWN },      { KEY_LEFT, BUTTON_LEFT },
    { KEY_RIGHT, BUTTON_RIGHT }, { KEY_W, BUTTON_UP },           { KEY_S, BUTTON_DOWN },
    { KEY_A, BUTTON_LEFT },      { KEY_D, BUTTON_RIGHT },        { KEY_Z, BUTTON_FIRE },
    { KEY_SPACE, BUTTON_FIRE },  { KEY_LEFTCTRL, BUTTON_FIRE },  { KEY_X, BUTTON_BOMB },
    { KEY_C, BUTTON_SLOW },      { KEY_LEFTSHIFT, BUTTON_SLOW },
};

static const struct binding command_keys[] = {
    { KEY_ESC, COMMAND_QUIT },      { KEY_P, COMMAND_PAUSE },     { KEY_ENTER, COMMAND_START },
    { KEY_KPENTER, COMMAND_START }, { KEY_F1, COMMAND_XRAY },     { KEY_F2, COMMAND_FRAME_TIMES },
    { KEY_F3, COMMAND_BALANCER },   { KEY_F4, COMMAND_SCROLLER },
};

static unsigned meaning_of(int code, const struct binding *bindings, int count)
{
    for (int i = 0; i < count; i++) {
        if (bindings[i].code == code)
            return bindings[i].meaning;
    }
    return 0;
}

static int function_key_number(int code)
{
    if (code >= KEY_F1 && code <= KEY_F10)
        return code - KEY_F1 + 1;
    return code == KEY_F11 || code == KEY_F12 ? code - KEY_F11 + 11 : 0;
}

/* Muting the console also silences its Ctrl+C and Ctrl+Alt+Fn, so they are ours to notice. */
static void press(struct keys *keys, int code)
{
    const bool has_ctrl = keys->holders[KEY_LEFTCTRL] || keys->holders[KEY_RIGHTCTRL];
    const bool has_alt = keys->holders[KEY_LEFTALT] || keys->holders[KEY_RIGHTALT];
    if (has_ctrl && has_alt && function_key_number(code) > 0) {
        keys->commands.console = function_key_number(code);
    } else if (has_ctrl && code == KEY_C) {
        keys->commands.asked |= COMMAND_QUIT;
    } else {
        keys->commands.asked |= meaning_of(code, command_keys, COUNT_OF(command_keys));
        keys->tapped |= meaning_of(code, button_keys, COUNT_OF(button_keys));
    }
}

void keys_feed(struct keys *keys, int source, int code, bool is_down)
{
    if (code <= KEY_RESERVED || code >= KEY_CODE_LIMIT)
        return;
    const uint32_t bit = UINT32_C(1) << source;
    keys->holders[code] = is_down ? keys->holders[code] | bit : keys->holders[code] & ~bit;
    if (is_down)
        press(keys, code);
}

void keys_release_source(struct keys *keys, int source)
{
    for (int code = 0; code < KEY_CODE_LIMIT; code++)
        keys_feed(keys, source, code, false);
}

bool keys_are_all_up(const struct keys *keys)
{
    uint32_t holders = 0;
    for (int code = 0; code < KEY_CODE_LIMIT; code++)
        holders |= keys->holders[code];
    return holders == 0;
}

unsigned keys_take_buttons(struct keys *keys)
{
    unsigned buttons = keys->tapped;
    keys->tapped = 0;
    for (int i = 0; i < COUNT_OF(button_keys); i++) {
        if (keys->holders[button_keys[i].code])
            buttons |= button_keys[i].meaning;
    }
    return buttons;
}

struct commands keys_take_commands(struct keys *keys)
{
    const struct commands commands = keys->commands;
    keys->commands = (struct commands){ 0 };
    return commands;
}
