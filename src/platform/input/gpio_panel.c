/* The state of the switches on the header, as pads for the game and as pins for the switch test. */
#include "gpio_panel.h"

void gpio_panel_add(struct gpio_panel *panel, int index, int pin, bool is_closed)
{
    panel->switches[index] = (struct panel_switch){ pin, is_closed, .is_stuck = is_closed };
}

static struct pad_state read_player(const struct gpio_panel *panel, int player)
{
    struct pad_state pad = { .lacks_slow = true };
    for (int i = 0; i < GPIO_SWITCH_COUNT; i++) {
        const struct panel_switch *state = &panel->switches[i];
        const enum pad_role role = gpio_switches[i].role;
        if (gpio_switches[i].player != player || !state->pin)
            continue;
        pad.lacks_slow &= role != ROLE_SLOW;
        if (!state->is_closed || state->is_stuck)
            continue;
        if ((int)role < BUTTON_COUNT)
            pad.controls.buttons |= 1U << role;
        else
            pad.commands |= role == ROLE_COIN ? COMMAND_COIN : COMMAND_SERVICE;
    }
    return pad;
}

void gpio_panel_feed(struct gpio_panel *panel, int index, bool is_closed, struct keys *keys)
{
    const int player = gpio_switches[index].player;
    panel->switches[index].is_closed = is_closed;
    panel->switches[index].is_stuck &= is_closed;
    const struct pad_state pad = read_player(panel, player);
    panel->was_used_by[player] |= pad.controls.buttons || pad.commands;
    keys_feed_pad(keys, KEY_SOURCE_GPIO, player, pad);
}

/* Nothing tells a bare header from a wired one, so it is a pad only once it has been used. */
struct device_state gpio_panel_state(const struct gpio_panel *panel)
{
    struct device_state state = { .name = "GPIO header", .port = "" };
    for (int player = 0; player < PLAYER_MAX; player++) {
        state.seats[player] = panel->was_used_by[player];
        state.is_pad |= panel->was_used_by[player];
    }
    for (int i = 0; i < GPIO_SWITCH_COUNT && state.active_count < ACTIVE_INPUT_MAX; i++) {
        if (panel->switches[i].is_closed)
            state.active[state.active_count++] =
                (struct pad_input){ RANGE_PIN, panel->switches[i].pin };
    }
    return state;
}
