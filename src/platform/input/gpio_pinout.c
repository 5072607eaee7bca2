/* The Raspberry Pi's headers, and the default pinout. */
#include "gpio_pinout.h"

/* Player 1, coin and player 2's stick are where mk_arcade_joystick_rpi has them. It puts the rest
 * on I2S and the UART, which are left free here, as is I2C. */
const struct gpio_switch gpio_switches[GPIO_SWITCH_COUNT] = {
    { "up1", 0, ROLE_UP, 7 },           { "down1", 0, ROLE_DOWN, 11 },
    { "left1", 0, ROLE_LEFT, 13 },      { "right1", 0, ROLE_RIGHT, 15 },
    { "fire1", 0, ROLE_FIRE, 22 },      { "bomb1", 0, ROLE_BOMB, 18 },
    { "slow1", 0, ROLE_SLOW, 16 },      { "start1", 0, ROLE_START, 19 },
    { "up2", 1, ROLE_UP, 23 },          { "down2", 1, ROLE_DOWN, 29 },
    { "left2", 1, ROLE_LEFT, 31 },      { "right2", 1, ROLE_RIGHT, 33 },
    { "fire2", 1, ROLE_FIRE, 32 },      { "bomb2", 1, ROLE_BOMB, 36 },
    { "slow2", 1, ROLE_SLOW, 24 },      { "start2", 1, ROLE_START, 37 },
    { "coin1", 0, ROLE_COIN, 21 },      { "coin2", 1, ROLE_COIN, GPIO_PIN_OFF },
    { "service", 0, ROLE_SERVICE, 26 },
};

/* The others are power, ground, and the two of a HAT's ID EEPROM. */
static const int lines[GPIO_PIN_MAX + 1] = {
    [3] = 2,   [5] = 3,   [7] = 4,   [8] = 14,  [10] = 15, [11] = 17, [12] = 18,
    [13] = 27, [15] = 22, [16] = 23, [18] = 24, [19] = 10, [21] = 9,  [22] = 25,
    [23] = 11, [24] = 8,  [26] = 7,  [29] = 5,  [31] = 6,  [32] = 12, [33] = 13,
    [35] = 19, [36] = 16, [37] = 26, [38] = 20, [40] = 21,
};

bool gpio_pin_takes_a_switch(int pin)
{
    return pin > 0 && pin <= GPIO_PIN_MAX && lines[pin] != 0;
}

enum pi_board pi_board_of(uint32_t revision_code)
{
    enum { NEW_STYLE = 1 << 23, TYPE_MODEL_B = 1 };
    enum { FIRST_REVISION_1 = 2, FIRST_REVISION_2 = 4, FIRST_PLUS = 0x10 };
    if (revision_code & NEW_STYLE)
        return (revision_code >> 4 & 0xff) <= TYPE_MODEL_B ? PI_26_PINS : PI_40_PINS;
    const uint32_t number = revision_code & 0xffff; /* Above it is a mark of overvolting. */
    if (number < FIRST_REVISION_1 || number >= FIRST_PLUS)
        return PI_40_PINS;
    return number < FIRST_REVISION_2 ? PI_26_PINS_REVISION_1 : PI_26_PINS;
}

int pi_board_pin_count(enum pi_board board)
{
    return board == PI_40_PINS ? GPIO_PIN_MAX : 26;
}

/* A short header's board has its own uses for the other lines: GPIO 6 resets its USB hub. */
int pi_board_line(enum pi_board board, int pin)
{
    if (!gpio_pin_takes_a_switch(pin) || pin > pi_board_pin_count(board))
        return -1;
    if (board == PI_26_PINS_REVISION_1)
        return pin == 3 ? 0 : pin == 5 ? 1 : pin == 13 ? 21 : lines[pin];
    return lines[pin];
}

int gpio_wanted_pin(const struct gpio_config *config, int index)
{
    const int pin = config->pins[index];
    return pin == GPIO_PIN_DEFAULT ? gpio_switches[index].default_pin : pin;
}

/* A pin has one job, or each shot could drop a coin. A setting beats a default. */
int gpio_pin_owner(const struct gpio_config *config, int pin)
{
    int by_default = -1;
    for (int i = 0; i < GPIO_SWITCH_COUNT; i++) {
        if (config->pins[i] == pin)
            return i;
        if (gpio_wanted_pin(config, i) == pin)
            by_default = i;
    }
    return by_default;
}
