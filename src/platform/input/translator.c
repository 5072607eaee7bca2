/* Translates evdev events to key presses and pad state, with dead zones and hysteresis. */
#include "translator.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_REPEATED = 2 };

enum {
    DEAD_ZONE = STICK_FULL * 3 / 16, /* A worn stick rests about this far off centre. */
    PRESS_THRESHOLD = STICK_FULL / 2,
    /* Hysteresis, so that a shaky thumb moves a menu once. */
    RELEASE_THRESHOLD = STICK_FULL * 3 / 8,
};

struct translator translator_start(const struct device_description *device, int source)
{
    struct translator translator = {
        .device = *device,
        .source = source,
        .has_keys = device_has_keys(device),
        .is_pad = device_is_pad(device),
        .mapping.map = standard_map(device),
    };
    for (int code = 0; code < ABS_CNT; code++)
        translator.positions[code] = translator.rests[code] =
            device_position(device, code, device->axes[code].value);
    return translator;
}

/* A radial dead zone: 0 at its edge, rising to STICK_FULL at the rim and clamped in the corners. */
static struct point apply_dead_zone(struct point raw)
{
    int length = vector_length(raw);
    if (length <= DEAD_ZONE)
        return (struct point){ 0, 0 };
    const int magnitude =
        (min_int(length, STICK_FULL) - DEAD_ZONE) * STICK_FULL / (STICK_FULL - DEAD_ZONE);
    /* Round up, to stay in the circle. */
    length += length * length < raw.x * raw.x + raw.y * raw.y;
    return (struct point){ raw.x * magnitude / length, raw.y * magnitude / length };
}

/* From 0 to STICK_FULL. A trigger saturates at half its range, so that a light pull registers. */
static int level_of(const struct translator *translator, struct pad_input input)
{
    if (input.range == RANGE_KEY)
        return translator->is_down[input.code] ? STICK_FULL : 0;
    const int sign = input.range == RANGE_UPPER || input.range == RANGE_RISING ? 1 : -1;
    const int start = input.range >= RANGE_RISING ? -STICK_FULL : 0;
    const int level = sign * translator->positions[input.code] - start;
    return translator->has_moved[input.code] ? clamp_int(level, 0, STICK_FULL) : 0;
}

static bool is_stick(const struct device_description *device, struct pad_input input)
{
    return input.range != RANGE_KEY &&
           (int64_t)device->axes[input.code].maximum - device->axes[input.code].minimum > 2;
}

/* A pad's keys drive its own player. A keyboard's drive both, even if it claims to be a pad. */
static bool owns_its_keys(const struct translator *translator)
{
    return translator->is_pad && !device_is_full_keyboard(&translator->device);
}

static unsigned buttons_of_key(const struct keys *keys, int code)
{
    return bindings_buttons(&keys->bindings, 0, code) | bindings_buttons(&keys->bindings, 1, code);
}

static bool is_mapped(const struct translator *translator, int code)
{
    return map_uses(&translator->mapping.map, (struct pad_input){ RANGE_KEY, code });
}

/* A key that the map leaves out does what it would on a keyboard, but for the pad's player. */
static unsigned unmapped_buttons(const struct translator *translator, const struct keys *keys,
                                 int seat)
{
    const struct pad_map *map = &translator->mapping.map;
    unsigned buttons = 0;
    if (!translator->has_keys || !owns_its_keys(translator) ||
        seat != (map->count > 0 ? map->bindings[0].seat : ANY_PLAYER))
        return 0;
    for (int code = KEY_ESC; code < KEY_CODE_LIMIT; code++) {
        if (translator->is_down[code] && !is_mapped(translator, code))
            buttons |= buttons_of_key(keys, code);
    }
    return buttons;
}

static struct pad_state read_seat(struct translator *translator, const struct keys *keys, int seat)
{
    static const unsigned commands[ROLE_COUNT] = {
        [ROLE_BACK] = COMMAND_BACK, [ROLE_COIN] = COMMAND_COIN, [ROLE_SERVICE] = COMMAND_SERVICE
    };
    struct pad_state pad = { .controls.buttons = unmapped_buttons(translator, keys, seat),
                             .lacks_slow = true };
    int deflections[ROLE_COUNT] = { 0 };
    for (int i = 0; i < translator->mapping.map.count; i++) {
        const struct pad_binding binding = translator->mapping.map.bindings[i];
        if (binding.seat != seat)
            continue;
        const int level = level_of(translator, binding.input);
        translator->is_pushed[i] =
            level >= (translator->is_pushed[i] ? RELEASE_THRESHOLD : PRESS_THRESHOLD);
        if (translator->is_pushed[i]) {
            pad.controls.buttons |= (int)binding.role < BUTTON_COUNT ? 1U << binding.role : 0;
            pad.commands |= commands[binding.role];
        }
        if (is_stick(&translator->device, binding.input))
            deflections[binding.role] = max_int(deflections[binding.role], level);
        pad.lacks_slow &= binding.role != ROLE_SLOW;
    }
    pad.controls.stick =
        apply_dead_zone((struct point){ deflections[ROLE_RIGHT] - deflections[ROLE_LEFT],
                                        deflections[ROLE_DOWN] - deflections[ROLE_UP] });
    return pad;
}

/* An axis that rests at one end is a trigger, whatever its name. */
static struct pad_input movement_of(const struct translator *translator, int code)
{
    const int rest = translator->rests[code];
    if (abs(rest) > STICK_FULL / 2)
        return (struct pad_input){ rest < 0 ? RANGE_RISING : RANGE_FALLING, code };
    return (struct pad_input){ translator->positions[code] < 0 ? RANGE_LOWER : RANGE_UPPER, code };
}

/* Keys that are down, then axes away from rest. Returns how many, up to the capacity. */
static int list_active(const struct translator *translator, struct pad_input active[], int capacity)
{
    int count = 0;
    for (int code = 0; code < KEY_CNT && count < capacity; code++) {
        if (translator->is_down[code])
            active[count++] = (struct pad_input){ RANGE_KEY, code };
    }
    /* From ABS_MISC on lie counters, touch points and pads' unnamed sensors. */
    for (int code = 0; code < ABS_MISC && count < capacity; code++) {
        if (abs(translator->positions[code] - translator->rests[code]) >= PRESS_THRESHOLD)
            active[count++] = movement_of(translator, code);
    }
    return count;
}

struct device_state translator_state(const struct translator *translator)
{
    struct device_state state = {
        .name = translator->device.name,
        .port = translator->device.port,
        .is_pad = translator->was_used_as_pad,
        .is_keyboard = device_is_full_keyboard(&translator->device),
        .is_unknown = translator->was_used_as_pad &&
                      mapping_is_a_guess(&translator->mapping, &translator->device),
    };
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        state.seats[seat] = map_has_seat(&translator->mapping.map, seat);
    state.active_count = list_active(translator, state.active, ACTIVE_INPUT_MAX);
    return state;
}

static void report_pad(struct translator *translator, struct keys *keys)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const struct pad_state pad = read_seat(translator, keys, seat);
        translator->was_used_as_pad |= pad.controls.buttons != 0;
        keys_feed_pad(keys, translator->source, seat, pad);
    }
    translator->was_used |= translator->was_used_as_pad;
    struct pad_input first;
    const bool is_active = list_active(translator, &first, 1) > 0;
    if (is_active && !translator->was_active && !keys->ignores_all) {
        translator->press = first;
        translator->has_press = true;
    }
    translator->was_active = is_active;
}

static void move_axis(struct translator *translator, int code, int value)
{
    const int position = device_position(&translator->device, code, value);
    /* No trigger jumps from 0 to exactly halfway in one report, so the initial 0 was not a
     * reading. */
    if (!translator->has_moved[code] && translator->device.axes[code].value == 0 &&
        abs(position) < DEAD_ZONE)
        translator->rests[code] = 0;
    translator->has_moved[code] = true;
    translator->positions[code] = position;
}

static void move_key(struct translator *translator, int code, bool is_down, struct keys *keys)
{
    translator->is_down[code] = is_down;
    translator->was_used |= is_down;
    translator->was_used_as_pad |= is_down && translator->is_pad && code >= BTN_MISC;
    const bool is_the_pads = is_down && owns_its_keys(translator) && code < KEY_CODE_LIMIT &&
                             (is_mapped(translator, code) || buttons_of_key(keys, code));
    if (code == KEY_POWER ? device_is_power_button(&translator->device)
                          : translator->has_keys && !is_the_pads)
        keys_feed(keys, translator->source, code, is_down);
}

void translator_lift(struct translator *translator)
{
    memset(translator->is_down, 0, sizeof translator->is_down);
    memset(translator->is_pushed, 0, sizeof translator->is_pushed);
    memcpy(translator->positions, translator->rests, sizeof translator->positions);
    memset(translator->has_moved, 0, sizeof translator->has_moved);
}

/* Read a pad only at SYN_REPORT: partway through a report, its axes are inconsistent. */
static void translate(struct translator *translator, const struct input_event *event,
                      struct keys *keys)
{
    keys_stamp(keys,
               event->input_event_sec * NS_PER_SECOND + event->input_event_usec * INT64_C(1000),
               event->type == EV_KEY && event->value == 1);
    if (event->type == EV_KEY && event->code < KEY_CNT && event->value != KEY_REPEATED) {
        move_key(translator, event->code, event->value != 0, keys);
    } else if (event->type == EV_ABS && event->code < ABS_CNT) {
        move_axis(translator, event->code, event->value);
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
