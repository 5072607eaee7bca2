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

/* Some drivers give a pad a keyboard's keys: the Wii's, and an Xbox pad's over Bluetooth. */
static const struct default_binding keys_on_pads[] = {
    { ROLE_UP, { RANGE_KEY, KEY_UP } },      { ROLE_DOWN, { RANGE_KEY, KEY_DOWN } },
    { ROLE_LEFT, { RANGE_KEY, KEY_LEFT } },  { ROLE_RIGHT, { RANGE_KEY, KEY_RIGHT } },
    { ROLE_START, { RANGE_KEY, KEY_NEXT } }, { ROLE_BACK, { RANGE_KEY, KEY_PREVIOUS } },
    { ROLE_BACK, { RANGE_KEY, KEY_BACK } },
};

/* The Wii Classic Controller's left stick, on which up is positive. */
static const struct default_binding second_hat[] = {
    { ROLE_UP, { RANGE_UPPER, ABS_HAT1Y } },
    { ROLE_DOWN, { RANGE_LOWER, ABS_HAT1Y } },
    { ROLE_LEFT, { RANGE_LOWER, ABS_HAT1X } },
    { ROLE_RIGHT, { RANGE_UPPER, ABS_HAT1X } },
};

/* To the generic driver, these codes are buttons 17 to 20. */
static bool has_xpad_dpad(const struct device_description *device)
{
    return device_has_standard_names(device) && !device->has_axis[ABS_HAT0X] &&
           !device->has_key[BTN_DPAD_UP];
}

/* On other pads Z and RZ are the right stick. Their rest position alone is no proof: a device reads
 * 0 on every axis until its first report, and a finger may be on a trigger. */
static bool has_z_triggers(const struct device_description *device)
{
    const bool rests_low =
        device_position(device, ABS_RZ, device->axes[ABS_RZ].value) < -STICK_FULL / 2;
    return device_has_standard_names(device) && !device->has_axis[ABS_GAS] &&
           (device->has_axis[ABS_RX] || rests_low);
}

static void add_button(struct pad_map *map, const struct device_description *device,
                       enum pad_role role, int code)
{
    if (device->has_key[code] && !map_uses(map, (struct pad_input){ RANGE_KEY, code }))
        map_add(map, (struct pad_binding){ ANY_PLAYER, role, { RANGE_KEY, code } });
}

/* For buttons that are only numbered, the count is the best clue to where back and start are. In
 * SDL's database they are mostly the last two of up to eight, and the ninth and tenth of more, as
 * on a PlayStation 3 pad or an encoder. */
static void add_numbered_buttons(struct pad_map *map, const struct device_description *device,
                                 int first)
{
    enum { CODES = 16, SMALL = 4, NINTH = 8, ELEVENTH = 10 };
    int count = 0;
    while (count < CODES && device->has_key[first + count])
        count++;
    if (count > SMALL + 1) {
        const int back = count < NINTH + 2 ? min_int(count, NINTH) - 2 : NINTH;
        add_button(map, device, ROLE_BACK, first + back);
        add_button(map, device, ROLE_START, first + back + 1);
    } else {
        add_button(map, device, ROLE_START, first + SMALL - 1);
    }
    /* With no second stick, these are not its clicks, and may be where Android has the two. */
    if (first == BTN_GAMEPAD && count == ELEVENTH + 2 && !device->has_axis[ABS_RZ] &&
        !device->has_axis[ABS_RX]) {
        add_button(map, device, ROLE_BACK, first + ELEVENTH);
        add_button(map, device, ROLE_START, first + ELEVENTH + 1);
    }
    static const enum pad_role roles[NINTH] = { ROLE_FIRE, ROLE_BOMB, ROLE_SLOW, ROLE_SLOW,
                                                ROLE_SLOW, ROLE_SLOW, ROLE_BOMB, ROLE_FIRE };
    /* An encoder's spare inputs may be wired to anything, such as the coin door. */
    for (int i = 0; i < (first == BTN_GAMEPAD ? NINTH : 3); i++)
        add_button(map, device, roles[i], first + i);
}

struct pad_map standard_map(const struct device_description *device)
{
    /* A generic pad with all fifteen buttons has Android's layout, which the codes' names fit. */
    const bool fits_names = device_has_standard_names(device) || device->has_key[BTN_THUMBR];
    const struct {
        const struct default_binding *bindings;
        int count;
        bool applies;
    } sets[] = {
        { directions, COUNT_OF(directions), true },
        { gamepad, COUNT_OF(gamepad), fits_names },
        { z_triggers, COUNT_OF(z_triggers), has_z_triggers(device) },
        { xpad_dpad, COUNT_OF(xpad_dpad), has_xpad_dpad(device) },
        { keys_on_pads, COUNT_OF(keys_on_pads), !device_is_full_keyboard(device) },
        { second_hat, COUNT_OF(second_hat),
          !device->has_axis[ABS_X] && !device->has_axis[ABS_HAT0X] },
    };
    struct pad_map map = { 0 };
    for (int set = 0; set < COUNT_OF(sets); set++) {
        for (int i = 0; sets[set].applies && i < sets[set].count; i++) {
            const struct default_binding binding = sets[set].bindings[i];
            if (device_has(device, binding.input))
                map_add(&map, (struct pad_binding){ ANY_PLAYER, binding.role, binding.input });
        }
    }
    if (!fits_names)
        add_numbered_buttons(&map, device, BTN_GAMEPAD);
    add_numbered_buttons(&map, device, BTN_JOYSTICK);
    return map;
}
