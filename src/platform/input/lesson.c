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

const struct pad_input *pad_lesson_answer(const struct pad_lesson *lesson, enum pad_role role)
{
    return first_input(&lesson->map, lesson->player, role);
}

bool pad_lesson_feed(struct pad_lesson *lesson, struct pad_input input)
{
    const bool skips =
        lesson->role > ROLE_BOMB && pad_inputs_clash(input, *pad_lesson_answer(lesson, ROLE_FIRE));
    if (lesson->role == ROLE_COUNT || (!skips && map_uses(&lesson->map, input)))
        return false;
    if (!skips)
        map_add(&lesson->map, (struct pad_binding){ lesson->player, lesson->role, input });
    lesson->role++;
    return true;
}

/* If the lesson took the other player's own stick or fire button, the pad has changed hands. */
static bool is_shared(const struct pad_lesson *lesson, const struct pad_map *before, int other)
{
    const struct pad_input *up = first_input(before, other, ROLE_UP),
                           *fire = first_input(before, other, ROLE_FIRE);
    return up && fire && !map_uses(&lesson->map, *up) && !map_uses(&lesson->map, *fire);
}

/* A second way to steer, or a trigger. An axis that rests off centre would steer by itself. */
static bool is_worth_keeping(struct pad_binding binding, const struct device_description *device,
                             const int positions[ABS_CNT])
{
    const struct pad_input input = binding.input;
    if (binding.role <= ROLE_RIGHT)
        return input.travel == TRAVEL_KEY || abs(positions[input.code]) < STICK_FULL / 4;
    if (input.travel == TRAVEL_RISING)
        return positions[input.code] < -STICK_FULL / 2;
    return has_standard_names(device) && (input.code == BTN_TL2 || input.code == BTN_TR2);
}

/* A trigger can be a button and an axis at once, and the lesson heard only the first of them. */
static bool has_taken_trigger(const struct pad_lesson *lesson, const struct pad_map *standard,
                              enum pad_role role)
{
    for (int i = 0; i < standard->count; i++) {
        const struct pad_input input = standard->bindings[i].input;
        const bool is_trigger =
            input.travel == TRAVEL_RISING || input.code == BTN_TL2 || input.code == BTN_TR2;
        if (standard->bindings[i].role == role && is_trigger && map_uses(&lesson->map, input))
            return true;
    }
    return false;
}

struct pad_map map_from_lesson(const struct pad_lesson *lesson,
                               const struct device_description *device,
                               const struct pad_mapping *mapping, const int positions[ABS_CNT])
{
    struct pad_map map = lesson->map;
    const struct pad_map *before = &mapping->map, standard = standard_map(device);
    const int other = PLAYER_MAX - 1 - lesson->player;
    if (!mapping->is_twin && is_shared(lesson, before, other)) {
        for (int i = 0; i < before->count; i++) {
            if (before->bindings[i].seat == other && !map_uses(&map, before->bindings[i].input))
                map_add(&map, before->bindings[i]);
        }
        return map;
    }
    for (int i = 0; i < standard.count; i++) {
        struct pad_binding binding = standard.bindings[i];
        binding.seat = lesson->player;
        if (is_worth_keeping(binding, device, positions) && !map_uses(&map, binding.input) &&
            !has_taken_trigger(lesson, &standard, binding.role))
            map_add(&map, binding);
    }
    return map;
}
