/* The standard and cabinet key layouts, and custom bindings over them. */
#include "keymap.h"

#include <linux/input-event-codes.h>

enum { KEYS_PER_BUTTON = 3 };

struct button_keys {
    int codes[KEYS_PER_BUTTON]; /* The main one first, then zeros after the last. */
};

/* Ctrl and Alt are not bound here, so that Ctrl+C quits and Ctrl+Alt+Fn presses nothing. */
static const int standard[PLAYER_MAX][BUTTON_COUNT][KEYS_PER_BUTTON] = {
    {
        { KEY_UP, KEY_W },
        { KEY_DOWN, KEY_S },
        { KEY_LEFT, KEY_A },
        { KEY_RIGHT, KEY_D },
        { KEY_Z, KEY_SPACE },
        { KEY_X },
        { KEY_C, KEY_LEFTSHIFT },
        { KEY_ENTER, KEY_KPENTER, KEY_1 },
    },
    {
        { KEY_I, KEY_KP8 },
        { KEY_K, KEY_KP5 },
        { KEY_J, KEY_KP4 },
        { KEY_L, KEY_KP6 },
        { KEY_N, KEY_KP0 },
        { KEY_M, KEY_KPDOT },
        { KEY_B },
        { KEY_2 },
    },
};

/* What an arcade cabinet's keyboard encoder sends. */
static const int cabinet[PLAYER_MAX][BUTTON_COUNT][KEYS_PER_BUTTON] = {
    {
        { KEY_UP },
        { KEY_DOWN },
        { KEY_LEFT },
        { KEY_RIGHT },
        { KEY_LEFTCTRL },
        { KEY_LEFTALT },
        { KEY_SPACE },
        { KEY_1, KEY_ENTER },
    },
    { { KEY_R }, { KEY_F }, { KEY_D }, { KEY_G }, { KEY_A }, { KEY_S }, { KEY_Q }, { KEY_2 } },
};

/* These keys cannot be rebound. */
static unsigned fixed_command(int code)
{
    static const unsigned commands[KEY_CODE_LIMIT] = {
        [KEY_ESC] = COMMAND_BACK,       [KEY_CLOSE] = COMMAND_QUIT,  [KEY_F1] = COMMAND_XRAY,
        [KEY_F2] = COMMAND_FRAME_TIMES, [KEY_F3] = COMMAND_BALANCER, [KEY_F4] = COMMAND_SCROLLER,
        [KEY_POWER] = COMMAND_POWER,
    };
    return commands[code];
}

bool key_can_be_bound(int code)
{
    return code > KEY_RESERVED && code < KEY_CODE_LIMIT && !fixed_command(code);
}

static bool is_custom(const struct key_bindings *bindings, int code)
{
    for (int player = 0; player < PLAYER_MAX; player++) {
        for (int index = 0; index < BUTTON_COUNT; index++) {
            if (bindings->custom[player][index] == code)
                return true;
        }
    }
    return code == bindings->coins[0] || code == bindings->coins[1] || code == bindings->service;
}

/* A button's index is the number of its bit. */
static struct button_keys keymap_keys(const struct key_bindings *bindings, int player, int index)
{
    if (key_can_be_bound(bindings->custom[player][index]))
        return (struct button_keys){ { bindings->custom[player][index] } };
    const int *own = (bindings->is_cabinet ? cabinet : standard)[player][index];
    struct button_keys left = { 0 };
    for (int i = 0, count = 0; i < KEYS_PER_BUTTON; i++) {
        if (!is_custom(bindings, own[i]))
            left.codes[count++] = own[i];
    }
    return left;
}

/* This runs in every tick, so it asks which keys are down before it searches the bindings. */
unsigned keymap_held_buttons(const struct key_bindings *bindings, int player,
                             const uint64_t key_sources[KEY_CODE_LIMIT])
{
    unsigned buttons = 0;
    for (int index = 0; index < BUTTON_COUNT; index++) {
        const int custom = bindings->custom[player][index],
                  *own = (bindings->is_cabinet ? cabinet : standard)[player][index];
        const bool is_rebound = key_can_be_bound(custom);
        bool is_held = is_rebound && key_sources[custom];
        for (int i = 0; !is_rebound && i < KEYS_PER_BUTTON; i++)
            is_held |= key_sources[own[i]] && !is_custom(bindings, own[i]);
        buttons |= (unsigned)is_held << index;
    }
    return buttons;
}

unsigned bindings_buttons(const struct key_bindings *bindings, int player, int code)
{
    unsigned buttons = 0;
    for (int index = 0; index < BUTTON_COUNT; index++) {
        const struct button_keys keys = keymap_keys(bindings, player, index);
        for (int i = 0; i < KEYS_PER_BUTTON; i++)
            buttons |= keys.codes[i] == code ? 1U << index : 0;
    }
    return buttons;
}

int bindings_main_key(const struct key_bindings *bindings, int player, enum button button)
{
    return keymap_keys(bindings, player, __builtin_ctz(button)).codes[0];
}

int bindings_service_key(const struct key_bindings *bindings)
{
    return key_can_be_bound(bindings->service) ? bindings->service
           : is_custom(bindings, KEY_9)        ? 0
                                               : KEY_9;
}

bool keymap_is_bound(const struct key_bindings *bindings, int code)
{
    return is_custom(bindings, code) || bindings_buttons(bindings, 0, code) ||
           bindings_buttons(bindings, 1, code);
}

static bool is_key_for(const struct key_bindings *bindings, int code, int custom, int own)
{
    return key_can_be_bound(custom) ? code == custom : code == own && !is_custom(bindings, code);
}

unsigned keymap_command(const struct key_bindings *bindings, int code)
{
    if (is_key_for(bindings, code, bindings->coins[0], KEY_5) ||
        is_key_for(bindings, code, bindings->coins[1], KEY_6))
        return COMMAND_COIN;
    if (code == bindings_service_key(bindings))
        return COMMAND_SERVICE;
    return is_key_for(bindings, code, 0, KEY_P) ? COMMAND_PAUSE : fixed_command(code);
}
