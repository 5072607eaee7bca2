/* Reading a track from a level, and refusing one that could not be raced. */
#include "track.h"

enum { LAPS_USUAL = 3, LAPS_MAX = 20, OVERHANG_MAX = 256 };

struct reader {
    struct arena *arena;
    const struct level *level;
    struct track *track;
    struct error *err;
    const struct level_object *line, *finish;
    int grid_lines[RALLY_FIELD], grid_count;
};

#define FAULT(reader, line, format, ...) \
    FAIL((reader)->err, "%s:%d: " format, (reader)->level->path, line, __VA_ARGS__)

int track_heading(const struct track *track, int node)
{
    return heading_of(
        point_sub(node_at(track, node + 1)->middle, node_at(track, node - 1)->middle));
}

int track_nearest_node(const struct track *track, struct point at, int first, int last)
{
    int nearest = first;
    int64_t least = INT64_MAX;
    for (int i = first; i <= last; i++) {
        const int64_t distance = distance_squared(node_at(track, i)->middle, at);
        nearest = distance < least ? i : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

int gate_crossing(const struct gate *gate, struct point from, struct point to)
{
    const struct point span = point_sub(gate->right, gate->left), move = point_sub(to, from);
    const int64_t before = cross(span, point_sub(from, gate->left)),
                  after = cross(span, point_sub(to, gate->left));
    if (before <= 0 || after > 0 || cross(move, point_sub(gate->left, from)) > 0 ||
        cross(move, point_sub(gate->right, from)) < 0)
        return 0;
    return max_int(1, (int)(before * FIX_ONE / (before - after)));
}

static bool read_surfaces(struct reader *reader)
{
    const struct ground *ground = &reader->level->ground;
    if (ground->surface_count == 0)
        return FAULT(reader, reader->level->line,
                     "no tile has a '%s' property, so there is no road", "surface");
    for (int i = 0; i < ground->surface_count; i++) {
        const struct ground_surface *given = &ground->surfaces[i];
        uint8_t surface = 0;
        while (surface < SURFACE_COUNT && !name_is(given->name, surface_specs[surface].name))
            surface++;
        if (surface == SURFACE_COUNT)
            return FAIL(reader->err,
                        "%s:%d: property 'surface' is '%s', but must be asphalt, dirt, "
                        "packed_snow, grass, sand, snow, ice, water, oil or solid",
                        given->path, given->line, given->name);
        reader->track->surfaces[i + 1] = surface;
    }
    return true;
}

static bool take_only(struct reader *reader, const struct level_object *object,
                      const struct level_object **only)
{
    if (*only)
        return FAULT(reader, object->line, "there is a '%s' already, on line %d",
                     object->class_name, (*only)->line);
    *only = object;
    return true;
}

static bool take_gate(struct reader *reader, const struct level_object *object)
{
    struct track *track = reader->track;
    if (object->point_count != 2)
        return FAULT(reader, object->line,
                     "a '%s' must be a polyline of two points, one each side of the road",
                     object->class_name);
    if (track->gate_count == GATE_MAX)
        return FAULT(reader, object->line, "the limit is %d gates", GATE_MAX);
    track->gates[track->gate_count++] =
        (struct gate){ point_to_fine(object->points[0]), point_to_fine(object->points[1]), 0,
                       object->line };
    return true;
}

static bool take_grid_place(struct reader *reader, const struct level_object *object)
{
    if (reader->grid_count == RALLY_FIELD)
        return FAULT(reader, object->line, "there are %d 'grid' points already", RALLY_FIELD);
    reader->grid_lines[reader->grid_count] = object->line;
    reader->track->grid[reader->grid_count++] = point_to_fine(object->points[0]);
    return true;
}

static bool take_object(struct reader *reader, const struct level_object *object)
{
    const struct rect reach =
        rect_grow(rect_at((struct point){ 0, 0 }, reader->level->size), OVERHANG_MAX);
    const char *class_name = object->class_name;
    if (!*class_name)
        return true;
    for (int i = 0; i < object->point_count; i++) {
        if (!rect_holds(reach, object->points[i]))
            return FAULT(reader, object->line, "the '%s' lies more than %d pixels off the map",
                         class_name, OVERHANG_MAX);
    }
    if (name_is(class_name, "line"))
        return take_only(reader, object, &reader->line);
    if (name_is(class_name, "finish"))
        return take_only(reader, object, &reader->finish);
    if (name_is(class_name, "gate"))
        return take_gate(reader, object);
    if (name_is(class_name, "grid"))
        return take_grid_place(reader, object);
    if (!name_is(class_name, "gantry"))
        return FAULT(reader, object->line,
                     "Rally has no object class '%s'; it has line, finish, gate, grid and gantry",
                     class_name);
    reader->track->has_gantry = true;
    reader->track->gantry = point_to_fine(object->points[0]);
    return true;
}

static bool take_objects(struct reader *reader)
{
    const struct level *level = reader->level;
    for (int i = 0; i < level->object_count; i++) {
        if (!take_object(reader, &level->objects[i]))
            return false;
    }
    if (!reader->line || !reader->finish)
        return FAULT(reader, level->line, "a track needs an object of class '%s'",
                     reader->line ? "finish" : "line");
    if (reader->grid_count < RALLY_FIELD)
        return FAULT(reader, level->line, "a track needs %d 'grid' points, and this has %d",
                     RALLY_FIELD, reader->grid_count);
    if (reader->track->gate_count < GATE_MIN - 1)
        return FAULT(reader, level->line,
                     "a track needs at least %d objects of class 'gate', besides its finish",
                     GATE_MIN - 1);
    return take_gate(reader, reader->finish);
}

static struct point corner_of(const struct level_object *line, int index)
{
    return point_to_fine(line->points[index % line->point_count]);
}

static int side_length(const struct level_object *line, int index)
{
    return vector_length(point_sub(corner_of(line, index + 1), corner_of(line, index)));
}

static bool lay_nodes(struct reader *reader)
{
    const struct level_object *line = reader->line;
    struct track *track = reader->track;
    int64_t length = 0, side_start = 0;
    for (int i = 0; i < line->point_count; i++)
        length += side_length(line, i);
    const int64_t count = length / FINE(NODE_SPACING);
    if (count < NODE_MIN || count > NODE_MAX)
        return FAULT(reader, line->line, "the 'line' must be a polyline %d to %d pixels round",
                     NODE_MIN * NODE_SPACING, NODE_MAX * NODE_SPACING);
    track->node_count = (int)count;
    track->nodes = ARENA_NEW(reader->arena, struct node, count);
    for (int i = 0, side = 0; i < count; i++) {
        const int64_t along = length * i / count;
        while (along >= side_start + side_length(line, side))
            side_start += side_length(line, side++);
        struct point *middle = &track->nodes[i].middle;
        *middle = point_between(corner_of(line, side), corner_of(line, side + 1),
                                (int)(along - side_start), side_length(line, side));
        if (surface_at(track, *middle) == SURFACE_SOLID)
            return FAULT(reader, line->line,
                         "the 'line' runs into something solid, or off the map, at %d,%d",
                         middle->x / FINE_ONE, middle->y / FINE_ONE);
    }
    return true;
}

/* Turns the gate to face the way that the line goes through it. */
static bool place_gate(struct reader *reader, struct gate *gate)
{
    const struct track *track = reader->track;
    const struct gate ways[] = { *gate, { gate->right, gate->left, 0, gate->line } };
    int crossings = 0;
    for (int way = 0; way < COUNT_OF(ways); way++) {
        for (int i = 0; i < track->node_count; i++) {
            if (!gate_crossing(&ways[way], node_at(track, i)->middle,
                               node_at(track, i + 1)->middle))
                continue;
            crossings++;
            *gate = ways[way];
            gate->node = i;
        }
    }
    return crossings == 1 ||
           FAULT(reader, gate->line, "the 'line' must cross a gate once, but crosses this %d times",
                 crossings);
}

static void start_nodes_at(struct reader *reader, int first)
{
    struct track *track = reader->track;
    struct node *turned = ARENA_NEW(reader->arena, struct node, track->node_count);
    for (int i = 0; i < track->node_count; i++)
        turned[i] = *node_at(track, first + i);
    track->nodes = turned;
    for (int i = 0; i < track->gate_count; i++)
        track->gates[i].node = 1 + wrap(track->gates[i].node - first - 1, track->node_count);
}

static bool order_gates(struct reader *reader)
{
    struct track *track = reader->track;
    struct gate *gates = track->gates;
    for (int i = 0; i < track->gate_count; i++) {
        if (!place_gate(reader, &gates[i]))
            return false;
    }
    start_nodes_at(reader, gates[track->gate_count - 1].node);
    for (int i = 1; i < track->gate_count; i++) {
        const struct gate gate = gates[i];
        int place = i;
        for (; place > 0 && gates[place - 1].node > gate.node; place--)
            gates[place] = gates[place - 1];
        gates[place] = gate;
    }
    for (int i = 0; i < track->gate_count; i++) {
        const struct gate *before = &gates[wrap(i - 1, track->gate_count)];
        if (wrap(gates[i].node - before->node, track->node_count) < 2)
            return FAULT(reader, gates[i].line,
                         "this gate is within %d pixels of the one on line %d", 2 * NODE_SPACING,
                         before->line);
    }
    return true;
}

static bool order_grid(struct reader *reader)
{
    struct track *track = reader->track;
    const int reach = min_int(GRID_NODES_MAX, track->node_count / 2);
    int nodes[RALLY_FIELD];
    for (int i = 0; i < RALLY_FIELD; i++) {
        const struct point at = track->grid[i];
        const int node = track_nearest_node(track, at, -reach, 2);
        if (node > 0 || !is_within(at, node_at(track, node)->middle, FINE(4 * NODE_SPACING)) ||
            surface_at(track, at) == SURFACE_SOLID)
            return FAULT(reader, reader->grid_lines[i],
                         "a 'grid' point must be on open ground by the 'line', at most %d pixels "
                         "before the finish; the line's points go in driving order",
                         reach * NODE_SPACING);
        int place = i;
        for (; place > 0 && nodes[place - 1] < node; place--) {
            nodes[place] = nodes[place - 1];
            track->grid[place] = track->grid[place - 1];
        }
        nodes[place] = node;
        track->grid[place] = at;
    }
    return true;
}

bool track_read(struct arena *arena, const struct level *level, struct track *track,
                struct error *err)
{
    *track = (struct track){ .name = property_text(level->properties, "name", "YOUR TRACK"),
                             .music = property_text(level->properties, "music", "country"),
                             .laps = LAPS_USUAL,
                             .size = level->size,
                             .ground = level->ground };
    struct reader reader = { .arena = arena, .level = level, .track = track, .err = err };
    const bool is_sound =
        level_check_format(level, err) &&
        property_int(level, level->properties, "laps", 1, LAPS_MAX, &track->laps, err) &&
        take_objects(&reader) && read_surfaces(&reader) && lay_nodes(&reader) &&
        order_gates(&reader) && order_grid(&reader);
    if (is_sound)
        track_find_line(track);
    return is_sound;
}
