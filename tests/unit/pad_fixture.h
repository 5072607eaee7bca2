/* Pads that are only described, and need no device. */
#ifndef WARPWAY_PAD_FIXTURE_H
#define WARPWAY_PAD_FIXTURE_H

#include "../../src/platform/input/translator.h"
#include "support.h"

enum model { GAMEPAD, XPAD, GENERIC, ENCODER, FOUR_BUTTONS, TWO_BUTTONS };

struct device_description describe_pad(enum model model);
void give_keys(struct device_description *device, int first, int last);
struct input_absinfo axis_range(int low, int high);
void pad_report(struct translator *pad, struct keys *keys, struct input_event event);
/* The names of the inputs bound to the role, separated by spaces. */
const char *map_text(const struct pad_map *map, int seat, enum pad_role role);

#endif
