/* The tick rate, and one tick's input from a player or an AI pilot. */
#ifndef WARPWAY_WORLD_CONTROLS_H
#define WARPWAY_WORLD_CONTROLS_H

#include "warpway/base.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_NS (NS_PER_SECOND / TICKS_PER_SECOND)
#define SECONDS(seconds) ((int)((seconds)*TICKS_PER_SECOND))

enum button {
    BUTTON_UP = 1 << 0,
    BUTTON_DOWN = 1 << 1,
    BUTTON_LEFT = 1 << 2,
    BUTTON_RIGHT = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_BOMB = 1 << 5,
    BUTTON_SLOW = 1 << 6,
    BUTTON_START = 1 << 7,
};

enum { ACTION_BUTTONS = BUTTON_FIRE | BUTTON_BOMB | BUTTON_START };
enum { PLAYER_MAX = 2, BUTTON_COUNT = 8, STICK_FULL = 256 };

/* One player's input. */
struct controls {
    unsigned buttons;
    struct point stick; /* Length at most STICK_FULL. At 0,0 the direction buttons steer. */
};

/* Each coordinate is -1, 0 or 1. Opposite buttons cancel. */
struct point buttons_direction(unsigned buttons);
unsigned buttons_towards(struct point direction);

#endif
