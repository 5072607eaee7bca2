/* Turns one device's evdev events into keys and a pad's state. It opens nothing. */
#ifndef WARPWAY_TRANSLATOR_H
#define WARPWAY_TRANSLATOR_H

#include "warpway/input.h"

#include <linux/input.h>

struct axis_range { /* 0, 0 for an axis that the device lacks. */
    int min, max;
};

struct device_description {
    bool has_key[KEY_CNT];
    struct axis_range axes[ABS_CNT];
    bool is_motion_sensor;
};

struct translator {
    struct device_description device;
    int source;
    bool is_keyboard, is_pad; /* A device can be both, or neither. */
    bool is_down[KEY_CNT];
    int axes[ABS_CNT];   /* Within STICK_FULL of the centre. */
    unsigned stick_push; /* The direction buttons that the stick holds. */
};

struct translator translator_start(const struct device_description *device, int source);
bool translator_can_play_and_quit(const struct translator *translator);
/* SYN_DROPPED must be followed by the events that put things right, as libevdev makes them. */
void translator_feed(struct translator *translator, const struct input_event events[], int count,
                     struct keys *keys);

#endif
