/* Circuits to test with, and building them as the game does. */
#include "circuit_fixture.h"

enum { SIDE = 2048 };

struct circuit *circuit_through(const struct point *points, int count)
{
    struct circuit *circuit = ARENA_NEW(&test_arena, struct circuit, 1);
    circuit_start(circuit, LANDSCAPE_COUNTRY);
    circuit->size = (struct size){ SIDE, SIDE };
    circuit->corner_count = count;
    for (int i = 0; i < count; i++)
        circuit->corners[i] = (struct corner){ .at = points[i], .width = ROAD_WIDTH_DEFAULT };
    return circuit;
}

/* Its points go round the middle of the map, so that it seldom crosses itself. */
struct circuit *random_circuit(struct random *random)
{
    struct circuit *circuit = circuit_through(NULL, 0);
    const int count = circuit->corner_count = random_between(random, CORNER_MIN, 12);
    circuit->landscape = (enum landscape)random_between(random, 0, LANDSCAPE_COUNT - 1);
    circuit->seed = random_between(random, 0, INT32_MAX);
    circuit->is_bare = random_between(random, 0, 4) == 0;
    circuit->laps = random_between(random, 1, 20);
    for (int i = 0; i < count; i++) {
        struct corner *corner = &circuit->corners[i];
        const int angle = i * TURN / count + random_between(random, -20, 20);
        corner->at = point_add(vector_along(angle, random_between(random, 280, 940)),
                               (struct point){ SIDE / 2, SIDE / 2 });
        corner->radius = random_between(random, 0, 2) ? 0 : random_between(random, 70, 400);
        corner->width = random_between(random, ROAD_WIDTH_MIN, ROAD_WIDTH_MAX);
        corner->paving = (enum paving)random_between(random, 0, PAVING_COUNT - 1);
    }
    circuit->has_start = random_between(random, 0, 1);
    circuit->start = circuit->has_start ? circuit->corners[1].at : circuit->start;
    for (int left = random_between(random, 0, 4); left > 0; left--) {
        struct thing *thing = &circuit->things[circuit->thing_count++];
        thing->at.x = random_between(random, -20, SIDE + 20);
        thing->at.y = random_between(random, -20, SIDE + 20);
        thing->kind = (enum thing_kind)random_between(random, 0, THING_COUNT - 1);
    }
    return circuit;
}

struct course *course_of(const struct circuit *circuit)
{
    struct course *course = ARENA_NEW(&test_arena, struct course, 1);
    course_lay(&test_arena, circuit, course);
    return course;
}

static void write_to(const char *path, const struct circuit *circuit)
{
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    circuit_write(circuit, "rally track", NULL, file);
    ck_assert_int_eq(fclose(file), 0);
}

const char *write_circuit(const char *name, const struct circuit *circuit)
{
    write_to(temp_path(name), circuit);
    return temp_path(name);
}

void write_first_circuit(const char *path)
{
    struct circuit *circuit = ARENA_NEW(&test_arena, struct circuit, 1);
    circuit_start(circuit, LANDSCAPE_COUNTRY);
    write_to(path, circuit);
}

static struct road_site site_for(struct loaded_map *map)
{
    return (struct road_site){ &test_arena, &test_arena, SOURCE_ROOT "/data", &map->level,
                               .plan = &map->plan };
}

struct loaded_map *built(const struct circuit *circuit)
{
    struct loaded_map *map = ARENA_NEW(&test_arena, struct loaded_map, 1);
    const struct road_site site = site_for(map);
    EXPECT(road_build_circuit(&site, circuit, &map->err), "%s", map->err.cause);
    return map;
}

bool try_building(const char *path, struct loaded_map *map)
{
    const struct road_site site = site_for(map);
    return try_loading(path, map) && road_build_map(&site, &map->err);
}
