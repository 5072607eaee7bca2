/* Chooses each pad's map, and assigns twins (pads of the same model) to players by port. */
#include "maps.h"

#include <string.h>

struct pad_list {
    const struct pad *pads;
    int count;
};

static bool are_twins(struct pad a, struct pad b)
{
    return a.device != b.device &&
           strcmp(a.mapping->identity.model, b.mapping->identity.model) == 0;
}

/* The kernel can split one board into a device for each player. They then share port and serial,
 * and differ only in the order in which they were made. */
static void identify(struct pad pad, struct pad_list all)
{
    struct pad_identity identity = device_identity(pad.device);
    int earlier_count = 0;
    for (int i = 0; i < all.count; i++) {
        const struct pad_identity other = device_identity(all.pads[i].device);
        earlier_count += all.pads[i].device->node < pad.device->node &&
                         memcmp(&other, &identity, sizeof other) == 0;
    }
    if (earlier_count > 0) {
        const size_t length = strnlen(identity.port, sizeof identity.port - sizeof "+2147483647");
        snprintf(identity.port + length, sizeof identity.port - length, "+%d", earlier_count);
    }
    pad.mapping->identity = identity;
}

static bool has_own_serial(struct pad pad, struct pad_list all)
{
    for (int i = 0; i < all.count; i++) {
        if (are_twins(pad, all.pads[i]) &&
            strcmp(pad.device->serial, all.pads[i].device->serial) == 0)
            return false;
    }
    return pad.device->serial[0] != '\0';
}

enum match { NO_MATCH, SAME_MODEL, SAME_SERIAL, SAME_PORT };

static enum match match_identity(const struct pad_identity *saved, struct pad pad,
                                 struct pad_list all)
{
    const struct pad_identity *identity = &pad.mapping->identity;
    if (strcmp(saved->model, identity->model) != 0)
        return NO_MATCH;
    if (strcmp(saved->serial, identity->serial) != 0)
        return SAME_MODEL;
    if (strcmp(saved->port, identity->port) == 0)
        return SAME_PORT;
    return has_own_serial(pad, all) ? SAME_SERIAL : SAME_MODEL;
}

static void move_to_seat(struct pad_map *map, int seat)
{
    for (int i = 0; i < map->count; i++)
        map->bindings[i].seat = seat;
}

static bool use_saved_map(struct pad pad, struct pad_list all, const struct pad_library *library)
{
    struct pad_mapping *mapping = pad.mapping;
    enum match best = NO_MATCH;
    for (int i = library->saved_count - 1; i >= 0; i--) {
        const enum match match = match_identity(&library->saved[i].identity, pad, all);
        if (match > best) {
            best = match;
            mapping->map = library->saved[i].map;
        }
    }
    mapping->origin = best == SAME_MODEL ? MAP_BORROWED : MAP_SAVED;
    if (best == SAME_MODEL && !(map_has_seat(&mapping->map, 0) && map_has_seat(&mapping->map, 1)))
        move_to_seat(&mapping->map, ANY_PLAYER);
    return best != NO_MATCH;
}

static void choose_map(struct pad pad, struct pad_list all, const struct pad_library *library)
{
    struct pad_mapping *mapping = pad.mapping;
    mapping->line = NULL;
    if (library && use_saved_map(pad, all, library))
        return;
    mapping->line = library ? database_find(library->database, pad.device) : NULL;
    mapping->map =
        mapping->line ? database_map(mapping->line, pad.device) : standard_map(pad.device);
    /* A driver that knows its pad is more up to date than a line that was packaged. */
    const bool is_known = device_has_standard_names(pad.device) && map_is_complete(&mapping->map);
    mapping->origin = mapping->line                             ? MAP_DATABASE
                      : is_known                                ? MAP_STANDARD
                      : packaged_map(pad.device, &mapping->map) ? MAP_PACKAGED
                                                                : MAP_GUESSED;
}

/* Gamepads are picked up in any order, but an arcade encoder is wired to one side of the panel. */
static bool needs_twin_seat(struct pad pad, struct pad_list all)
{
    bool has_twin = false;
    for (int i = 0; i < all.count; i++)
        has_twin |= are_twins(pad, all.pads[i]);
    return has_twin && !device_has_standard_names(pad.device) &&
           map_has_seat(&pad.mapping->map, ANY_PLAYER);
}

static bool has_twin_at(struct pad pad, struct pad_list all, int player)
{
    for (int i = 0; i < all.count; i++) {
        if (are_twins(pad, all.pads[i]) && map_has_seat(&all.pads[i].mapping->map, player))
            return true;
    }
    return false;
}

static int compare_ports(struct pad a, struct pad b)
{
    const struct pad_identity *first = &a.mapping->identity, *second = &b.mapping->identity;
    const int by_port = strverscmp(first->port, second->port);
    return by_port != 0 ? by_port : strverscmp(first->serial, second->serial);
}

static bool is_first_unseated_twin(struct pad pad, struct pad_list all)
{
    for (int i = 0; i < all.count; i++) {
        if (are_twins(pad, all.pads[i]) && needs_twin_seat(all.pads[i], all) &&
            compare_ports(all.pads[i], pad) < 0)
            return false;
    }
    return true;
}

static void seat_twin(struct pad pad, int player)
{
    pad.mapping->is_twin = true;
    pad.mapping->twin_player = player;
    move_to_seat(&pad.mapping->map, player);
}

/* A twin keeps its player when the other is unplugged. */
static void keep_twin_seat(struct pad pad, struct pad_list all)
{
    struct pad_mapping *mapping = pad.mapping;
    mapping->is_twin &=
        map_has_seat(&mapping->map, ANY_PLAYER) && !has_twin_at(pad, all, mapping->twin_player);
    if (mapping->is_twin)
        seat_twin(pad, mapping->twin_player);
}

void map_pads(const struct pad pads[], int count, const struct pad_library *library)
{
    const struct pad_list all = { pads, count };
    for (int i = 0; i < count; i++)
        identify(pads[i], all);
    for (int i = 0; i < count; i++)
        choose_map(pads[i], all, library);
    for (int i = 0; i < count; i++)
        keep_twin_seat(pads[i], all);
    for (int player = 0; player < PLAYER_MAX; player++) {
        for (int i = 0; i < count; i++) {
            if (needs_twin_seat(pads[i], all) && !has_twin_at(pads[i], all, player) &&
                is_first_unseated_twin(pads[i], all))
                seat_twin(pads[i], player);
        }
    }
}

/* Different encoders share one model, and each is wired its own way. */
bool mapping_is_a_guess(const struct pad_mapping *mapping, const struct device_description *device)
{
    return mapping->origin == MAP_GUESSED ||
           (mapping->origin != MAP_SAVED && !map_is_complete(&mapping->map)) ||
           (mapping->origin == MAP_BORROWED && !device_has_standard_names(device));
}
