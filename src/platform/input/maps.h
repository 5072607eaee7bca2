/* Pad maps and their sources: the mapping wizard, SDL's database, or the kernel's button names. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_MAPS_H
#define WARPWAY_SRC_PLATFORM_INPUT_MAPS_H

#include "device.h"

void map_add(struct pad_map *map, struct pad_binding binding); /* Unless it is full. */
bool map_has_seat(const struct pad_map *map, int seat);
/* Whether one movement would trigger both. The two halves of an axis do not clash. */
bool pad_inputs_clash(struct pad_input a, struct pad_input b);
bool map_uses(const struct pad_map *map, struct pad_input input);

bool map_is_complete(const struct pad_map *map); /* It can steer, fire, go back and pause. */

/* For ANY_PLAYER. It is a guess, unless device_has_standard_names. */
struct pad_map standard_map(const struct device_description *device);

enum { DATABASE_FIELD_MAX = 32 };

struct database_line {
    const struct database_line *earlier;
    const char *source;
    int number;
    char model[PAD_MODEL_SIZE];
    unsigned name_crc; /* Or 0. */
    struct database_field {
        uint8_t role, range;
        uint8_t hat_bits; /* If not 0, the index is a hat's. */
        uint16_t index;
    } fields[DATABASE_FIELD_MAX];
    int field_count;
};

/* NULL if no line fits. */
const struct database_line *database_find(const struct database_line *latest,
                                          const struct device_description *device);
struct pad_map database_map(const struct database_line *line,
                            const struct device_description *device);
extern const char *const packaged_pad_lines[]; /* NULL-terminated. */
bool packaged_map(const struct device_description *device, struct pad_map *map); /* If one fits. */

enum map_origin { MAP_GUESSED, MAP_BORROWED, MAP_STANDARD, MAP_PACKAGED, MAP_DATABASE, MAP_SAVED };

struct pad_mapping { /* Start from { 0 }. */
    struct pad_identity identity;
    struct pad_map map;
    enum map_origin origin;
    const struct database_line *line; /* If that is its origin. */
    bool is_twin;                     /* One of several of the same model. */
    int twin_player;                  /* If so, its player, chosen by port. */
};

struct pad { /* One of those plugged in. */
    const struct device_description *device;
    struct pad_mapping *mapping;
};

/* Pads are mapped together, since twins (pads of the same model) are told apart by comparison. */
void map_pads(const struct pad pads[], int count, const struct pad_library *library);
bool mapping_is_a_guess(const struct pad_mapping *mapping, const struct device_description *device);
/* `positions` are the axes' rest positions. */
struct pad_map map_from_wizard(const struct mapping_wizard *wizard,
                               const struct device_description *device,
                               const struct pad_mapping *mapping, const int positions[ABS_CNT]);

#endif
