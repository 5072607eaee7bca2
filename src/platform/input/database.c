/* Matches lines of SDL's controller database to a device, and turns their button, axis and hat
 * indices into evdev codes. */
#include "maps.h"

#include <string.h>

enum { VERSION_START = 24, VERSION_END = 28, CRC_POLYNOMIAL = 0xa001, NO_CODE = -1 };
enum match { MATCH_NONE, MATCH_OTHER_VERSION, MATCH_OTHER_NAME, MATCH_MODEL, MATCH_NAME };

static unsigned crc_of(const char *name)
{
    unsigned crc = 0;
    for (; *name; name++) {
        crc ^= (unsigned char)*name;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
    return crc;
}

/* Another version can mean another driver, with its buttons in another order. So for a gamepad the
 * kernel's button names are more reliable. */
static enum match match_line(const struct database_line *line,
                             const struct device_description *device, const char *model)
{
    if (strcmp(line->model, model) == 0)
        return line->name_crc == 0                      ? MATCH_MODEL
               : line->name_crc == crc_of(device->name) ? MATCH_NAME
                                                        : MATCH_OTHER_NAME;
    const bool is_same_product = device->id.vendor != 0 &&
                                 strncmp(line->model, model, VERSION_START) == 0 &&
                                 strcmp(line->model + VERSION_END, model + VERSION_END) == 0;
    return is_same_product && !device->has_key[BTN_GAMEPAD] ? MATCH_OTHER_VERSION : MATCH_NONE;
}

const struct database_line *database_find(const struct database_line *latest,
                                          const struct device_description *device)
{
    const struct pad_identity identity = device_identity(device);
    const struct database_line *best = NULL;
    enum match best_match = MATCH_NONE;
    for (const struct database_line *line = latest; line; line = line->earlier) {
        const enum match match = match_line(line, device, identity.model);
        if (match > best_match) {
            best = line;
            best_match = match;
        }
    }
    return best;
}

static int nth_button(const struct device_description *device, int index)
{
    for (int i = 0; i < KEY_MAX; i++) {
        const int code = (BTN_JOYSTICK + i) % KEY_MAX;
        if (device->has_key[code] && index-- == 0)
            return code;
    }
    return NO_CODE;
}

/* Either axis of the pair will do. */
static bool is_digital_hat(const struct device_description *device, int code)
{
    if (code < ABS_HAT0X || code > ABS_HAT3Y)
        return false;
    bool is_there = false, is_three_way = true, is_unfiltered = true;
    for (int half = code & ~1; half <= (code | 1); half++) {
        const struct input_absinfo *axis = &device->axes[half];
        if (device->has_axis[half]) {
            is_there = true;
            is_three_way &= axis->minimum == -1 && axis->maximum == 1;
            is_unfiltered &= !axis->fuzz && !axis->flat && !axis->resolution;
        }
    }
    return is_there && (is_three_way || is_unfiltered);
}

static int nth_axis(const struct device_description *device, int index)
{
    for (int code = 0; code < ABS_MAX; code++) {
        if (device->has_axis[code] && !is_digital_hat(device, code) && index-- == 0)
            return code;
    }
    return NO_CODE;
}

static struct pad_input hat_input(const struct device_description *device,
                                  struct database_field field)
{
    enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };
    const enum axis_range range = field.hat_bits & (UP | LEFT) ? RANGE_LOWER : RANGE_UPPER;
    const bool is_vertical = field.hat_bits == UP || field.hat_bits == DOWN;
    const bool is_horizontal = field.hat_bits == LEFT || field.hat_bits == RIGHT;
    for (int code = ABS_HAT0X, index = field.index; code <= ABS_HAT3X; code += 2) {
        if ((is_vertical || is_horizontal) && is_digital_hat(device, code) && index-- == 0)
            return (struct pad_input){ range, code + is_vertical };
    }
    return (struct pad_input){ range, NO_CODE };
}

static struct pad_input input_of(const struct device_description *device,
                                 struct database_field field)
{
    if (field.hat_bits)
        return hat_input(device, field);
    return (struct pad_input){ (enum axis_range)field.range, field.range == RANGE_KEY
                                                                 ? nth_button(device, field.index)
                                                                 : nth_axis(device, field.index) };
}

struct pad_map database_map(const struct database_line *line,
                            const struct device_description *device)
{
    struct pad_map map = { 0 };
    for (int i = 0; i < line->field_count; i++) {
        const struct pad_input input = input_of(device, line->fields[i]);
        if (input.code != NO_CODE)
            map_add(&map,
                    (struct pad_binding){ ANY_PLAYER, (enum pad_role)line->fields[i].role, input });
    }
    /* Many lines name only one way to steer, and an encoder's mode button picks the other. */
    const struct pad_map standard = standard_map(device);
    for (int i = 0; i < standard.count; i++) {
        if (standard.bindings[i].role <= ROLE_RIGHT && !map_uses(&map, standard.bindings[i].input))
            map_add(&map, standard.bindings[i]);
    }
    return map;
}
