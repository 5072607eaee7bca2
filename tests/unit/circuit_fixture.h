/* Circuits to test with, and building them as the game does. */
#ifndef WARPWAY_CIRCUIT_FIXTURE_H
#define WARPWAY_CIRCUIT_FIXTURE_H

#include "map_fixture.h"
#include "warpway/levels/road.h"

#define POINTS(...) \
    (const struct point[]){ __VA_ARGS__ }, COUNT_OF(((const struct point[]){ __VA_ARGS__ }))
#define SQUARE POINTS({ 400, 400 }, { 1600, 400 }, { 1600, 1400 }, { 400, 1400 })

struct circuit *circuit_through(const struct point *points, int count); /* On a map of 2,048 px. */
struct circuit *random_circuit(struct random *random);                  /* It may have faults. */
struct course *course_of(const struct circuit *circuit);
const char *write_circuit(const char *name, const struct circuit *circuit);
void write_first_circuit(const char *path); /* As `warpway new` begins one. */
struct loaded_map *built(const struct circuit *circuit);
bool try_building(const char *path, struct loaded_map *map);

#endif
