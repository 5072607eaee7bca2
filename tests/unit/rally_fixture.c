/* Builds a round Rally track and drives on it without the engine. */
#include "rally_fixture.h"

#include "circuit_fixture.h"

enum {
    LINE_POINTS = 64,
    OBJECT_COUNT = 1 + RING_GATES + RALLY_FIELD,
    CELLS = RING_SIDE / GROUND_CELL
};

struct point on_ring(int angle, int radius)
{
    const struct point outwards =
        vector_along(angle + vector_angle((struct point){ 0, -1 }), radius);
    return point_add(outwards, (struct point){ RING_SIDE / 2, RING_SIDE / 2 });
}

static struct point *add_object(struct level *level, const char *class_name, int point_count)
{
    struct point *points = ARENA_NEW(&test_arena, struct point, point_count);
    const int index = level->object_count++;
    ((struct level_object *)level->objects)[index] = (struct level_object){
        .class_name = class_name, .line = 10 + index, .points = points, .point_count = point_count
    };
    return points;
}

static void add_objects(struct level *level)
{
    level->objects = ARENA_NEW(&test_arena, struct level_object, OBJECT_COUNT);
    struct point *line = add_object(level, "line", LINE_POINTS);
    for (int i = 0; i < LINE_POINTS; i++)
        line[i] = on_ring(i * TURN / LINE_POINTS + 3, RING_RADIUS);
    for (int i = 0; i < RING_GATES; i++) {
        struct point *ends = add_object(level, i == 0 ? "finish" : "gate", 2);
        ends[i % 2] = on_ring(i * TURN / RING_GATES, RING_RADIUS - 2 * RING_HALF_WIDTH);
        ends[1 - i % 2] = on_ring(i * TURN / RING_GATES, RING_RADIUS + 2 * RING_HALF_WIDTH);
    }
    for (int i = 0; i < RALLY_FIELD; i++)
        *add_object(level, "grid", 1) =
            on_ring(-(i + 1) * TURN / 100, RING_RADIUS + (i % 2 ? 16 : -16));
}

void cover_ground(struct level *level, struct rect area, enum surface surface)
{
    for (int row = area.y / GROUND_CELL; row < (area.y + area.h) / GROUND_CELL; row++)
        memset((uint8_t *)&level->ground.cells[row * CELLS + area.x / GROUND_CELL],
               (int)surface + 1, (size_t)area.w / GROUND_CELL);
}

struct level *plain_of(enum surface surface)
{
    struct level *level = ARENA_NEW(&test_arena, struct level, 1);
    struct ground_surface *surfaces = ARENA_NEW(&test_arena, struct ground_surface, SURFACE_COUNT);
    for (int i = 0; i < SURFACE_COUNT; i++)
        surfaces[i] = (struct ground_surface){ surface_specs[i].name, "ring.tsx", i + 1 };
    *level = (struct level){ .path = "ring.tmx",
                             .line = 2,
                             .size = { RING_SIDE, RING_SIDE },
                             .ground = { { CELLS, CELLS },
                                         ARENA_NEW(&test_arena, uint8_t, (size_t)CELLS * CELLS),
                                         surfaces,
                                         SURFACE_COUNT } };
    add_objects(level);
    cover_ground(level, (struct rect){ 0, 0, RING_SIDE, RING_SIDE }, surface);
    return level;
}

struct level *ring_level(void)
{
    struct level *level = plain_of(SURFACE_GRASS);
    for (int i = 0; i < CELLS * CELLS; i++) {
        const struct point at = { i % CELLS * GROUND_CELL, i / CELLS * GROUND_CELL };
        if (is_within(at, on_ring(0, 0), RING_RADIUS + RING_HALF_WIDTH) &&
            !is_within(at, on_ring(0, 0), RING_RADIUS - RING_HALF_WIDTH))
            ((uint8_t *)level->ground.cells)[i] = SURFACE_ASPHALT + 1;
    }
    return level;
}

const char *own_track_path(int index)
{
    return arena_format(&test_arena, SOURCE_ROOT "/data/rally/level%d.tmx", index + 1);
}

const struct level *own_track(int index)
{
    struct loaded_map *map = ARENA_NEW(&test_arena, struct loaded_map, 1);
    EXPECT(try_building(own_track_path(index), map), "%s", map->err.cause);
    return &map->level;
}

struct rally *rally_start(const struct level *level, struct rally_entry entry,
                          enum difficulty difficulty, uint32_t seed)
{
    struct error err;
    const struct game_setup setup = {
        .params = &entry, .level = level, .seed = seed, .difficulty = difficulty
    };
    struct rally *rally = rally_game.start(&test_arena, &setup, &err);
    EXPECT(rally, "%s", err.cause);
    rally->events = scene_create(&test_arena, rally_game.sprite_capacity);
    keep_pressing(rally, 0, START_TICKS);
    return rally;
}

struct rally *rally_alone(const struct level *level, enum rally_model model)
{
    return rally_start(level, (struct rally_entry){ .mode = RALLY_TIME_TRIAL, .models = { model } },
                       DIFFICULTY_NORMAL, 1);
}

void rally_tick(struct rally *rally, struct controls first, struct controls second)
{
    rally->events->decal_count = rally->events->sound_count = 0;
    rally_game.tick(rally, (const struct controls[PLAYER_MAX]){ first, second }, rally->events);
}

void keep_pressing(struct rally *rally, unsigned buttons, int ticks)
{
    for (; ticks > 0; ticks--)
        rally_tick(rally, (struct controls){ .buttons = buttons }, (struct controls){ 0 });
}

void let_pilots_drive(struct rally *rally, int ticks)
{
    for (; ticks > 0 && rally->now.outcome == OUTCOME_PLAYING; ticks--)
        rally_tick(rally, rally_game.pilot(rally, 0, 0),
                   rally->now.player_count > 1 ? rally_game.pilot(rally, 1, 0)
                                               : (struct controls){ 0 });
}

struct car *launch(struct rally *rally, struct point at, int heading, int speed)
{
    struct car *car = &rally->now.cars[0];
    car_place(car, point_to_fine(at), heading);
    car->held_ticks = 0;
    car->body.velocity = point_scale(direction_of_heading(heading), speed, UNIT_LENGTH);
    return car;
}

void drag_to(struct rally *rally, struct point goal)
{
    struct car *car = &rally->now.cars[0];
    const struct point start = car->body.at;
    const int steps = 1 + vector_length(point_sub(point_to_fine(goal), start)) / FINE(4);
    for (int i = 1; i <= steps; i++) {
        const struct point was_at = car->body.at;
        car->body.at = point_between(start, point_to_fine(goal), i, steps);
        rally->now.tick++;
        progress_tick(rally, car, was_at);
        rank_cars(rally);
    }
}

const struct size test_rooms[TEST_ROOM_COUNT] = {
    { 640, 360 }, { 480, 360 }, { 480, 480 }, { 360, 480 }, { 360, 640 }
};

const struct scene *rally_scene_in(const struct rally *rally, struct size room)
{
    const struct layout layout = rally_game.lay_out(&rally->entry, room);
    scene_clear(rally->events);
    rally_game.show(rally, &layout, rally->events);
    return rally->events;
}

const struct scene *rally_scene(const struct rally *rally)
{
    return rally_scene_in(rally, rally_game.smallest_picture);
}

bool rally_says(const struct rally *rally, const char *words)
{
    return list_says(&rally_scene(rally)->sprites, words);
}

int count_sprites(const struct sprite_list *list, int sheet)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->items[i].sheet == sheet;
    return count;
}

void let_one_drive(struct rally *rally, int player, int ticks)
{
    for (; ticks > 0; ticks--) {
        struct controls held[PLAYER_MAX] = { 0 };
        held[player] = rally_game.pilot(rally, player, 0);
        rally_tick(rally, held[0], held[1]);
    }
}
