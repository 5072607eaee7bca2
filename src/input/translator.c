#include "translator.h"

#include <stdlib.h>

enum { KEY_REPEATED = 2 };

enum {
    DEAD_ZONE = STICK_FULL * 3 / 16, /* A worn stick rests about this far off centre. */
    PUSH_BEGINS = STICK_FULL / 2,
    PUSH_ENDS = STICK_FULL * 3 / 8, /* Lower, so that a trembling thumb moves a menu once. */
};

/* Drivers disagree on which of NORTH and WEST is which, so they mean the same. */
static const struct {
    int code;
    unsigned button;
} pad_buttons[] = {
    { BTN_SOUTH, BUTTON_FIRE },       { BTN_EAST, BUTTON_BOMB },
    { BTN_NORTH, BUTTON_SLOW },       { BTN_WEST, BUTTON_SLOW },
    { BTN_TL, BUTTON_SLOW },          { BTN_TR, BUTTON_SLOW },
    { BTN_TL2, BUTTON_SLOW },         { BTN_TR2, BUTTON_SLOW },
    { BTN_TRIGGER, BUTTON_FIRE },     { BTN_THUMB, BUTTON_BOMB },
    { BTN_THUMB2, BUTTON_SLOW },      { BTN_DPAD_UP, BUTTON_UP },
    { BTN_DPAD_DOWN, BUTTON_DOWN },   { BTN_DPAD_LEFT, BUTTON_LEFT },
    { BTN_DPAD_RIGHT, BUTTON_RIGHT },
};

static bool has_axis(const struct device_description *device, int code)
{
    return device->axes[code].min < device->axes[code].max;
}

static bool has_usual_dpad(const struct device_description *device)
{
    return has_axis(device, ABS_HAT0X) || device->has_key[BTN_DPAD_UP];
}

/* The xpad driver can send its D-pad as TRIGGER_HAPPY1 to 4. To the generic driver those are
 * buttons 17 to 20, but it hands out codes in order, and so never leaves out BTN_C as xpad does. */
static bool has_xpad_dpad(const struct device_description *device)
{
    return device->has_key[BTN_TRIGGER_HAPPY4] && device->has_key[BTN_SOUTH] &&
           !device->has_key[BTN_C] && !has_usual_dpad(device);
}

struct translator translator_start(const struct device_description *device, int source)
{
    const bool *has = device->has_key;
    const bool can_steer =
        has_axis(device, ABS_X) || has_usual_dpad(device) || has_xpad_dpad(device);
    /* Axes count as centred until they move: before its first report, a device says 0 for all. */
    return (struct translator){
        .device = *device,
        .source = source,
        .is_keyboard = (has[KEY_UP] && has[KEY_DOWN]) || has[KEY_Z],
        .is_pad = (has[BTN_SOUTH] || has[BTN_TRIGGER]) && can_steer && !device->is_motion_sensor,
    };
}

/* HDMI remotes have arrows and are worth reading, but nobody could quit with one. */
bool translator_can_play_and_quit(const struct translator *translator)
{
    const bool *has = translator->device.has_key;
    return translator->is_pad || (has[KEY_ESC] && has[KEY_SPACE] && has[KEY_Z]);
}

/* The kernel lets a value stray outside its range. */
static int normalise(const struct device_description *device, int code, int value)
{
    if (!has_axis(device, code))
        return 0;
    const struct axis_range range = device->axes[code];
    const int64_t span = (int64_t)range.max - range.min;
    const int64_t travel = (int64_t)clamp_int(value, range.min, range.max) - range.min;
    return (int)((2 * travel - span) * STICK_FULL / span);
}

/* Grows from nothing at the dead zone's edge to STICK_FULL at the rim, and no more in a corner. */
static struct point shape_stick(struct point raw)
{
    int length = vector_length(raw);
    if (length <= DEAD_ZONE)
        return (struct point){ 0, 0 };
    const int reach =
        (min_int(length, STICK_FULL) - DEAD_ZONE) * STICK_FULL / (STICK_FULL - DEAD_ZONE);
    length += length * length < raw.x * raw.x + raw.y * raw.y; /* Up, to stay inside the circle. */
    return (struct point){ raw.x * reach / length, raw.y * reach / length };
}

static int push_along(int position, int before)
{
    return abs(position) >= (sign_of(position) == before ? PUSH_ENDS : PUSH_BEGINS) ? position : 0;
}

static unsigned push_of(struct point position, unsigned held)
{
    const struct point before = buttons_direction(held);
    return buttons_towards(
        (struct point){ push_along(position.x, before.x), push_along(position.y, before.y) });
}

static unsigned read_hat_and_xpad(const struct translator *translator)
{
    const int *axes = translator->axes;
    const bool *down = translator->is_down;
    const struct point xpad = { down[BTN_TRIGGER_HAPPY2] - down[BTN_TRIGGER_HAPPY1],
                                down[BTN_TRIGGER_HAPPY4] - down[BTN_TRIGGER_HAPPY3] };
    return push_of((struct point){ axes[ABS_HAT0X], axes[ABS_HAT0Y] }, 0) |
           (has_xpad_dpad(&translator->device) ? buttons_towards(xpad) : 0);
}

/* Encoders have select and start as their ninth and tenth buttons. A smaller stick starts with its
 * fourth. */
static bool holds_start(const struct translator *translator)
{
    const int on_joystick = translator->device.has_key[BTN_BASE4] ? BTN_BASE4 : BTN_TOP;
    return translator->is_down[BTN_START] || translator->is_down[on_joystick];
}

static void report_pad(struct translator *translator, struct keys *keys)
{
    const struct point stick = { translator->axes[ABS_X], translator->axes[ABS_Y] };
    translator->stick_push = push_of(stick, translator->stick_push);
    unsigned held = translator->stick_push | read_hat_and_xpad(translator) |
                    (holds_start(translator) ? BUTTON_START : 0);
    unsigned fitted = 0;
    for (int i = 0; i < COUNT_OF(pad_buttons); i++) {
        held |= translator->is_down[pad_buttons[i].code] ? pad_buttons[i].button : 0;
        fitted |= translator->device.has_key[pad_buttons[i].code] ? pad_buttons[i].button : 0;
    }
    const struct pad_state pad = {
        .controls = { held, shape_stick(stick) },
        .holds_select = translator->is_down[BTN_SELECT] || translator->is_down[BTN_BASE3],
        .lacks_slow = !(fitted & BUTTON_SLOW),
    };
    keys_feed_pad(keys, translator->source, pad);
}

/* A pad is read only at the end of a report: halfway through, its stick is where it never was. */
static void translate(struct translator *translator, const struct input_event *event,
                      struct keys *keys)
{
    if (event->type == EV_KEY && event->code < KEY_CNT && event->value != KEY_REPEATED) {
        translator->is_down[event->code] = event->value != 0;
        if (translator->is_keyboard)
            keys_feed(keys, translator->source, event->code, event->value != 0);
    } else if (event->type == EV_ABS && event->code < ABS_CNT) {
        translator->axes[event->code] = normalise(&translator->device, event->code, event->value);
    } else if (event->type == EV_SYN && event->code == SYN_REPORT && translator->is_pad) {
        report_pad(translator, keys);
    }
}

void translator_feed(struct translator *translator, const struct input_event events[], int count,
                     struct keys *keys)
{
    for (int i = 0; i < count; i++)
        translate(translator, &events[i], keys);
}
