/* Turns one device's evdev events into keys and a pad's state. It opens nothing. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_TRANSLATOR_H
#define WARPWAY_SRC_PLATFORM_INPUT_TRANSLATOR_H

#include "maps.h"

struct translator {
    struct device_description device;
    int source;
    bool has_keys, is_pad; /* A device can be both, or neither. */
    bool was_used, was_used_as_pad;
    struct pad_mapping mapping;
    bool is_down[KEY_CNT];
    /* An axis counts as at rest until it moves: a device reads 0 on all before its first report. */
    bool has_moved[ABS_CNT];
    int positions[ABS_CNT], rests[ABS_CNT]; /* In -STICK_FULL..STICK_FULL. */
    bool is_pushed[PAD_BINDING_MAX];
    bool was_active, has_press;
    struct pad_input press; /* The input that last took it out of rest. */
};

/* A pad starts with the standard map. */
struct translator translator_start(const struct device_description *device, int source);
/* SYN_DROPPED must be followed by resync events, such as libevdev synthesizes. */
void translator_feed(struct translator *translator, const struct input_event events[], int count,
                     struct keys *keys);
void translator_lift(struct translator *translator); /* Forgets all that is held. */
struct device_state translator_state(const struct translator *translator);

#endif
