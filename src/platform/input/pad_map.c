/* Pad map helpers, and the names of roles, buttons and axes. */
#include "maps.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <string.h>

const char *const pad_role_names[ROLE_COUNT] = { "up",   "down",  "left", "right", "fire",   "bomb",
                                                 "slow", "start", "back", "coin",  "service" };

static const char *const range_signs[] = { "", "-", "+", "", "~" };

/* Some codes have no name, such as a joystick's thirteenth button. That one is "KEY300". */
void pad_input_format(struct pad_input input, char name[PAD_INPUT_NAME_SIZE])
{
    if (input.range == RANGE_PIN) {
        snprintf(name, PAD_INPUT_NAME_SIZE, "PIN%d", input.code);
        return;
    }
    const bool is_key = input.range == RANGE_KEY;
    const char *sign = range_signs[input.range];
    const char *own = libevdev_event_code_get_name(is_key ? EV_KEY : EV_ABS, (unsigned)input.code);
    if (own)
        snprintf(name, PAD_INPUT_NAME_SIZE, "%s%s", sign, own);
    else
        snprintf(name, PAD_INPUT_NAME_SIZE, "%s%s%d", sign, is_key ? "KEY" : "ABS", input.code);
}

bool pad_input_parse(const char *name, struct pad_input *input)
{
    input->range = *name == '-'   ? RANGE_LOWER
                   : *name == '+' ? RANGE_UPPER
                   : *name == '~' ? RANGE_FALLING
                                  : RANGE_RISING;
    char word[PAD_INPUT_NAME_SIZE] = "";
    snprintf(word, sizeof word, "%s", name + strlen(range_signs[input->range]));
    for (char *c = word; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    const char *prefix = strncmp(word, "ABS", 3) == 0 ? "ABS" : "KEY";
    const bool is_key = *prefix == 'K';
    if (is_key && input->range != RANGE_RISING)
        return false;
    input->range = is_key ? RANGE_KEY : input->range;
    const int limit = is_key ? KEY_CNT : ABS_CNT;
    input->code = libevdev_event_code_from_name(is_key ? EV_KEY : EV_ABS, word);
    return (input->code >= 0 && input->code < limit) ||
           (strncmp(word, prefix, 3) == 0 && parse_int(word + 3, 0, limit - 1, &input->code));
}

void map_add(struct pad_map *map, struct pad_binding binding)
{
    if (map->count < PAD_BINDING_MAX)
        map->bindings[map->count++] = binding;
}

bool map_has_seat(const struct pad_map *map, int seat)
{
    for (int i = 0; i < map->count; i++) {
        if (map->bindings[i].seat == seat)
            return true;
    }
    return false;
}

static bool is_half(enum axis_range range)
{
    return range == RANGE_LOWER || range == RANGE_UPPER;
}

bool pad_inputs_clash(struct pad_input a, struct pad_input b)
{
    if (a.code != b.code || (a.range == RANGE_KEY) != (b.range == RANGE_KEY))
        return false;
    return a.range == b.range || !is_half(a.range) || !is_half(b.range);
}

bool map_uses(const struct pad_map *map, struct pad_input input)
{
    for (int i = 0; i < map->count; i++) {
        if (pad_inputs_clash(map->bindings[i].input, input))
            return true;
    }
    return false;
}

bool map_is_complete(const struct pad_map *map)
{
    const unsigned needed = (1U << (ROLE_BOMB + 1)) - 1,
                   pausing = 1U << ROLE_START | 1U << ROLE_BACK;
    unsigned roles = 0;
    for (int i = 0; i < map->count; i++)
        roles |= 1U << map->bindings[i].role;
    return (roles & needed) == needed && roles & pausing;
}
