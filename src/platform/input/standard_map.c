/* A pad's default map, from the kernel's names for its buttons and axes. */
#include "maps.h"

struct default_binding {
    enum pad_role role;
    struct pad_input input;
};

static const struct default_binding directions[] = {
    { ROLE_UP, { RANGE_LOWER, ABS_Y } },         { ROLE_DOWN, { RANGE_UPPER, ABS_Y } },
    { ROLE_LEFT, { RANGE_LOWER, ABS_X } },       { ROLE_RIGHT, { RANGE_UPPER, ABS_X } },
    { ROLE_UP, { RANGE_LOWER, ABS_HAT0Y } },     { ROLE_DOWN, { RANGE_UPPER, ABS_HAT0Y } },
    { ROLE_LEFT, { RANGE_LOWER, ABS_HAT0X } },   { ROLE_RIGHT, { RANGE_UPPER, ABS_HAT0X } },
    { ROLE_UP, { RANGE_KEY, BTN_DPAD_UP } },     { ROLE_DOWN, { RANGE_KEY, BTN_DPAD_DOWN } },
    { ROLE_LEFT, { RANGE_KEY, BTN_DPAD_LEFT } }, { ROLE_RIGHT, { RANGE_KEY, BTN_DPAD_RIGHT } },
};

/* Drivers disagree on which of NORTH and WEST is which, so they mean the same. */
static const struct default_binding gamepad[] = {
    { ROLE_FIRE, { RANGE_KEY, BTN_SOUTH } },  { ROLE_BOMB, { RANGE_KEY, BTN_EAST } },
    { ROLE_FIRE, { RANGE_KEY, BTN_TR2 } },    { ROLE_BOMB, { RANGE_KEY, BTN_TL2 } },
    { ROLE_FIRE, { RANGE_RISING, ABS_GAS } }, { ROLE_BOMB, { RANGE_RISING, ABS_BRAKE } },
    { ROLE_SLOW, { RANGE_KEY, BTN_NORTH } },  { ROLE_SLOW, { RANGE_KEY, BTN_WEST } },
    { ROLE_SLOW, { RANGE_KEY, BTN_TL } },     { ROLE_SLOW, { RANGE_KEY, BTN_TR } },
    { ROLE_START, { RANGE_KEY, BTN_START } }, { ROLE_BACK, { RANGE_KEY, BTN_SELECT } },
};

static const struct default_binding z_triggers[] = {
    { ROLE_FIRE, { RANGE_RISING, ABS_RZ } },
    { ROLE_BOMB, { RANGE_RISING, ABS_Z } },
};

static const struct default_binding xpad_dpad[] = {
    { ROLE_LEFT, { RANGE_KEY, BTN_TRIGGER_HAPPY1 } },
    { ROLE_RIGHT, { RANGE_KEY, BTN_TRIGGER_HAPPY2 } },
    { ROLE_UP, { RANGE_KEY, BTN_TRIGGER_HAPPY3 } },
    { ROLE_DOWN, { RANGE_KEY, BTN_TRIGGER_HAPPY4 } },
};

/* Encoders have select and start as their ninth and tenth buttons. */
static const struct default_binding joystick[] = {
    { ROLE_FIRE, { RANGE_KEY, BTN_TRIGGER } }, { ROLE_BOMB, { RANGE_KEY, BTN_THUMB } },
    { ROLE_SLOW, { RANGE_KEY, BTN_THUMB2 } },  { ROLE_BACK, { RANGE_KEY, BTN_BASE3 } },
    { ROLE_START, { RANGE_KEY, BTN_BASE4 } },
};

static const struct default_binding small_joystick[] = { { ROLE_START, { RANGE_KEY, BTN_TOP } } };

/* The generic driver hands out codes in order, whatever the buttons are, and so never leaves out
 * BTN_C as the drivers that know their pads do. */
bool has_standard_names(const struct device_description *device)
{
    return device->has_key[BTN_SOUTH] && !device->has_key[BTN_C];
}

/* To the generic driver, these codes are buttons 17 to 20. */
static bool has_xpad_dpad(const struct device_description *device)
{
    return has_standard_names(device) && !device->has_axis[ABS_HAT0X] &&
           !device->has_key[BTN_DPAD_UP];
}

/* On other pads Z and RZ are the right stick. Their rest position alone is no proof: a device reads
 * 0 on every axis until its first report, and a finger may be on a trigger. */
static bool has_z_triggers(const struct device_description *device)
{
    const bool rests_low =
        device_position(device, ABS_RZ, device->axes[ABS_RZ].value) < -STICK_FULL / 2;
    return has_standard_names(device) && !device->has_axis[ABS_GAS] &&
           (device->has_axis[ABS_RX] || rests_low);
}

struct pad_map standard_map(const struct device_description *device)
{
    const struct {
        const struct default_binding *bindings;
        int count;
        bool applies;
    } sets[] = {
        { directions, COUNT_OF(directions), true },
        { gamepad, COUNT_OF(gamepad), device->has_key[BTN_SOUTH] },
        { z_triggers, COUNT_OF(z_triggers), has_z_triggers(device) },
        { xpad_dpad, COUNT_OF(xpad_dpad), has_xpad_dpad(device) },
        { joystick, COUNT_OF(joystick), true },
        { small_joystick, COUNT_OF(small_joystick), !device->has_key[BTN_BASE4] },
    };
    struct pad_map map = { 0 };
    for (int set = 0; set < COUNT_OF(sets); set++) {
        for (int i = 0; sets[set].applies && i < sets[set].count; i++) {
            const struct default_binding binding = sets[set].bindings[i];
            if (device_has(device, binding.input))
                map_add(&map, (struct pad_binding){ ANY_PLAYER, binding.role, binding.input });
        }
    }
    return map;
}
