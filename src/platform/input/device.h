/* An evdev device's capabilities, identity and class. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_DEVICE_H
#define WARPWAY_SRC_PLATFORM_INPUT_DEVICE_H

#include "warpway/platform/input.h"

#include <linux/input.h>

#define INPUT_FOLDER "/dev/input"
#define INPUT_NODES INPUT_FOLDER "/event*"

struct device_description {
    char name[128], port[PAD_PLACE_SIZE], serial[PAD_PLACE_SIZE];
    struct input_id id;
    unsigned node; /* Its minor number. */
    bool has_key[KEY_CNT], has_axis[ABS_CNT];
    struct input_absinfo axes[ABS_CNT]; /* With the values that they had on opening. */
    bool is_motion_sensor, has_scan_codes;
};

struct libevdev;

/* Non-blocking. NULL, with errno set, on failure. */
struct libevdev *device_open(const char *path, struct device_description *device);
void device_close(struct libevdev *evdev);

/* Read from sysfs, which anyone may, even where the node is closed. */
bool input_node_is_keyboard(const char *path);
void input_node_read_name(const char *path, char *name, size_t size);

/* A device may have several of these roles. */
bool device_has_keys(const struct device_description *device); /* Any that can be bound. */
/* Leaves out volume keys and the like. */
int device_count_typing_keys(const struct device_description *device);
bool device_is_pad(const struct device_description *device);
bool device_is_full_keyboard(const struct device_description *device);
bool device_is_power_button(const struct device_description *device); /* The machine's own. */
bool device_can_play(const struct device_description *device);
/* Whether its driver names each button for its place on the pad. */
bool device_has_standard_names(const struct device_description *device);
bool device_has(const struct device_description *device, struct pad_input input);
/* Scales an axis value to -STICK_FULL..STICK_FULL. */
int device_position(const struct device_description *device, int axis, int value);
struct pad_identity device_identity(const struct device_description *device);

#endif
