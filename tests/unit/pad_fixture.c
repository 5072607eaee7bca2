/* Fake gamepad descriptions for tests. */
#include "pad_fixture.h"

void give_keys(struct device_description *device, int first, int last)
{
    for (int code = first; code <= last; code++)
        device->has_key[code] = true;
}

struct input_absinfo axis_range(int low, int high)
{
    return (struct input_absinfo){ .minimum = low, .maximum = high };
}

struct device_description describe_pad(enum model model)
{
    struct device_description device = { 0 };
    const bool is_joystick = model >= ENCODER;
    device.axes[ABS_X] = device.axes[ABS_Y] =
        is_joystick ? axis_range(0, 255) : axis_range(-1000, 1000);
    device.has_axis[ABS_X] = device.has_axis[ABS_Y] = true;
    if (is_joystick) {
        give_keys(&device, BTN_TRIGGER,
                  model == ENCODER        ? BTN_BASE6
                  : model == FOUR_BUTTONS ? BTN_TOP
                                          : BTN_THUMB);
    } else {
        give_keys(&device, BTN_SOUTH, BTN_THUMBR);
        give_keys(&device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY4);
        device.has_key[BTN_C] = model == GENERIC;
    }
    if (model == GAMEPAD)
        give_keys(&device, BTN_DPAD_UP, BTN_DPAD_RIGHT);
    if (model == GAMEPAD || model == ENCODER) {
        device.axes[ABS_HAT0X] = device.axes[ABS_HAT0Y] = axis_range(-1, 1);
        device.has_axis[ABS_HAT0X] = device.has_axis[ABS_HAT0Y] = true;
    }
    return device;
}

void pad_report(struct translator *pad, struct keys *keys, struct input_event event)
{
    struct input_event events[] = { event, event };
    events[1].type = EV_SYN;
    events[1].code = SYN_REPORT;
    translator_feed(pad, events, COUNT_OF(events), keys);
}

const char *map_text(const struct pad_map *map, int seat, enum pad_role role)
{
    const char *text = "";
    for (const struct pad_binding *it = map->bindings; it < map->bindings + map->count; it++) {
        char name[PAD_INPUT_NAME_SIZE];
        pad_input_format(it->input, name);
        if (it->seat == seat && it->role == role)
            text = arena_format(&test_arena, "%s%s%s", text, *text ? " " : "", name);
    }
    return text;
}
