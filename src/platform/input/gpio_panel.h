/* Turns the header's switches into a pad for each player. It opens nothing. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_GPIO_PANEL_H
#define WARPWAY_SRC_PLATFORM_INPUT_GPIO_PANEL_H

#include "gpio_pinout.h"

struct gpio_panel { /* Start from { 0 }. Switches are numbered as in gpio_switches. */
    struct panel_switch {
        int pin; /* 0 if it is not read. */
        bool is_closed;
        bool is_stuck; /* Closed ever since the start, so nobody pressed it. */
    } switches[GPIO_SWITCH_COUNT];
    bool was_used_by[PLAYER_MAX];
};

void gpio_panel_add(struct gpio_panel *panel, int index, int pin, bool is_closed);
void gpio_panel_feed(struct gpio_panel *panel, int index, bool is_closed, struct keys *keys);
struct device_state gpio_panel_state(const struct gpio_panel *panel);

#endif
