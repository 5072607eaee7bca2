/* The mapping wizard: builds a pad's map from one press for each role. */
#include "maps.h"

#include <stdlib.h>

static const struct pad_input *first_input(const struct pad_map *map, int seat, enum pad_role role)
{
    for (int i = 0; i < map->count; i++) {
        if (map->bindings[i].seat == seat && map->bindings[i].role == role)
            return &map->bindings[i].input;
    }
    return NULL;
}

const struct pad_input *mapping_wizard_answer(const struct mapping_wizard *wizard,
                                              enum pad_role role)
{
    return first_input(&wizard->map, wizard->player, role);
}

bool mapping_wizard_feed(struct mapping_wizard *wizard, struct pad_input input)
{
    const bool skips = wizard->role > ROLE_BOMB &&
                       pad_inputs_clash(input, *mapping_wizard_answer(wizard, ROLE_FIRE));
    if (wizard->role == ROLE_COUNT || (!skips && map_uses(&wizard->map, input)))
        return false;
    if (!skips)
        map_add(&wizard->map, (struct pad_binding){ wizard->player, wizard->role, input });
    wizard->role++;
    return true;
}

/* Whether two players share the pad. Not if the wizard took the other player's up or fire input:
 * then the pad has changed hands. */
static bool is_shared(const struct mapping_wizard *wizard, const struct pad_map *before, int other)
{
    const struct pad_input *up = first_input(before, other, ROLE_UP),
                           *fire = first_input(before, other, ROLE_FIRE);
    return up && fire && !map_uses(&wizard->map, *up) && !map_uses(&wizard->map, *fire);
}

/* Keeps extra direction inputs and triggers, but no axis that rests off centre, which would
 * drift. */
static bool is_worth_keeping(struct pad_binding binding, const struct device_description *device,
                             const int positions[ABS_CNT])
{
    const struct pad_input input = binding.input;
    if (binding.role <= ROLE_RIGHT)
        return input.range == RANGE_KEY || abs(positions[input.code]) < STICK_FULL / 4;
    if (input.range == RANGE_RISING)
        return positions[input.code] < -STICK_FULL / 2;
    return device_has_standard_names(device) && (input.code == BTN_TL2 || input.code == BTN_TR2);
}

/* A trigger can be both a button and an axis, and the wizard saw only whichever came first. */
static bool has_taken_trigger(const struct mapping_wizard *wizard, const struct pad_map *standard,
                              enum pad_role role)
{
    for (int i = 0; i < standard->count; i++) {
        const struct pad_input input = standard->bindings[i].input;
        const bool is_trigger =
            input.range == RANGE_RISING || input.code == BTN_TL2 || input.code == BTN_TR2;
        if (standard->bindings[i].role == role && is_trigger && map_uses(&wizard->map, input))
            return true;
    }
    return false;
}

struct pad_map map_from_wizard(const struct mapping_wizard *wizard,
                               const struct device_description *device,
                               const struct pad_mapping *mapping, const int positions[ABS_CNT])
{
    struct pad_map map = wizard->map;
    const struct pad_map *before = &mapping->map, standard = standard_map(device);
    const int other = PLAYER_MAX - 1 - wizard->player;
    if (!mapping->is_twin && is_shared(wizard, before, other)) {
        for (int i = 0; i < before->count; i++) {
            if (before->bindings[i].seat == other && !map_uses(&map, before->bindings[i].input))
                map_add(&map, before->bindings[i]);
        }
        return map;
    }
    for (int i = 0; i < standard.count; i++) {
        struct pad_binding binding = standard.bindings[i];
        binding.seat = wizard->player;
        if (is_worth_keeping(binding, device, positions) && !map_uses(&map, binding.input) &&
            !has_taken_trigger(wizard, &standard, binding.role))
            map_add(&map, binding);
    }
    return map;
}
