/* Which pin of a Raspberry Pi's header each switch is on, and which GPIO line that is. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_GPIO_PINOUT_H
#define WARPWAY_SRC_PLATFORM_INPUT_GPIO_PINOUT_H

#include "warpway/platform/input.h"

enum pi_board { PI_40_PINS, PI_26_PINS, PI_26_PINS_REVISION_1 };

enum pi_board pi_board_of(uint32_t revision_code); /* The firmware's; 0 if it is unknown. */
int pi_board_pin_count(enum pi_board board);
int pi_board_line(enum pi_board board, int pin); /* -1 for a pin that no switch can use. */

/* In the order of struct gpio_config's pins, and named as in settings.ini. */
extern const struct gpio_switch {
    const char *name;
    int player;
    enum pad_role role;
    int default_pin;
} gpio_switches[GPIO_SWITCH_COUNT];

/* The pin that a switch asks for, or GPIO_PIN_OFF. */
int gpio_wanted_pin(const struct gpio_config *config, int index);
/* The switch that gets a pin which several may want; or -1 if none does. */
int gpio_pin_owner(const struct gpio_config *config, int pin);

#endif
