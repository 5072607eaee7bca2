/* Reads a track from a level, and rejects one that cannot be raced. */
#include "track.h"

#include <string.h>

enum { OVERHANG_MAX = 256 };

static const struct property_spec track_name = { "name", PROPERTY_TEXT,
                                                 .default_text = "YOUR TRACK" },
                                  track_music = { "music", PROPERTY_TEXT,
                                                  .default_text = "country" },
                                  track_laps = { "laps", PROPERTY_NUMBER, .default_value = 3,
                                                 .low = 1, .high = 20 };

void track_describe(struct schema *schema)
{
    *schema = (struct schema){
        .title = "Rally",
        .map = { RALLY_MAP_CLASS,
                 { &format_property, &track_name, &track_music, &track_laps, &weather_property } },
        .classes = { { .name = "line" },
                     { .name = "finish" },
                     { .name = "gate" },
                     { .name = "grid" },
                     { .name = "gantry" } },
        .class_count = 5,
    };
    circuit_describe(schema);
    hazards_describe(schema);
}

struct reader {
    struct validation *validation;
    struct track *track;
    const struct level_object *line, *finish, *gantry;
    int grid_lines[RALLY_FIELD], grid_count;
    /* Includes invalid ones, so that they are not also reported as missing. */
    int gates_drawn, grids_drawn;
};

struct point to_tiled_coords(const struct validation *validation, struct point at)
{
    return point_add(fine_to_pixels(at), validation->level->origin);
}

int track_heading(const struct track *track, int node)
{
    return heading_of(
        point_sub(node_at(track, node + 1)->middle, node_at(track, node - 1)->middle));
}

int track_nearest_node(const struct track *track, struct point at, int first, int last)
{
    int nearest = first;
    int64_t min = INT64_MAX;
    for (int i = first; i <= last; i++) {
        const int64_t distance = distance_squared(node_at(track, i)->middle, at);
        nearest = distance < min ? i : nearest;
        min = distance < min ? distance : min;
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

static void read_surfaces(struct reader *reader)
{
    struct validation *validation = reader->validation;
    const struct ground *ground = &validation->level->ground;
    const char *names[SURFACE_COUNT + 1] = { NULL };
    for (int i = 0; i < SURFACE_COUNT; i++)
        names[i] = surface_specs[i].name;
    if (ground->surface_count == 0)
        (void)FAULT(validation, validation->level->line,
                    "no tile has a 'surface' property, so there is no road");
    for (int i = 0; i < ground->surface_count; i++) {
        const struct ground_surface *given = &ground->surfaces[i];
        const int surface = name_index(given->name, names);
        reader->track->surfaces[i + 1] = (uint8_t)max_int(0, surface);
        if (surface < 0)
            validation_add(validation, SEVERITY_ERROR, given->path, given->line,
                           "property 'surface' is '%.60s', but must be %s%s", given->name,
                           names_join(validation->arena, names),
                           name_hint(validation->arena, given->name, names));
    }
}

static bool take_only(struct reader *reader, const struct level_object *object,
                      const struct level_object **only)
{
    if (*only)
        return FAULT(reader->validation, object->line, "there is a '%s' already, on line %d",
                     object->class_name, (*only)->line);
    *only = object;
    return true;
}

bool track_is_by_map(struct validation *validation, const struct level_object *object)
{
    const struct rect reach =
        rect_grow(rect_at((struct point){ 0, 0 }, validation->level->size), OVERHANG_MAX);
    for (int i = 0; i < object->point_count; i++) {
        if (!rect_contains(reach, object->points[i]))
            return FAULT(validation, object->line, "the '%s' lies more than %d pixels off the map",
                         object->class_name, OVERHANG_MAX);
    }
    return true;
}

static bool take_gate(struct reader *reader, const struct level_object *object)
{
    struct track *track = reader->track;
    if (object->point_count != 2)
        return FAULT(reader->validation, object->line,
                     "a '%s' must be a polyline of two points, one each side of the road",
                     object->class_name);
    if (track->gate_count == GATE_MAX - (object != reader->finish))
        return FAULT(reader->validation, object->line, "the limit is %d gates, with the finish",
                     GATE_MAX);
    if (!track_is_by_map(reader->validation, object))
        return false;
    track->gates[track->gate_count++] = (struct gate){ .left = point_to_fine(object->points[0]),
                                                       .right = point_to_fine(object->points[1]),
                                                       .line = object->line };
    return true;
}

static bool take_grid_place(struct reader *reader, const struct level_object *object)
{
    if (reader->grid_count == RALLY_FIELD)
        return FAULT(reader->validation, object->line, "there are %d 'grid' points already",
                     RALLY_FIELD);
    if (!track_is_by_map(reader->validation, object))
        return false;
    reader->grid_lines[reader->grid_count] = object->line;
    reader->track->grid[reader->grid_count++] = point_to_fine(object->points[0]);
    return true;
}

static void take_object(struct reader *reader, const struct level_object *object)
{
    if (name_is(object->class_name, "line")) {
        take_only(reader, object, &reader->line);
    } else if (name_is(object->class_name, "finish")) {
        take_only(reader, object, &reader->finish);
    } else if (name_is(object->class_name, "gate")) {
        reader->gates_drawn++;
        take_gate(reader, object);
    } else if (name_is(object->class_name, "grid")) {
        reader->grids_drawn++;
        take_grid_place(reader, object);
    } else if (name_is(object->class_name, "gantry") &&
               track_is_by_map(reader->validation, object)) {
        if (reader->gantry)
            WARN(reader->validation, reader->gantry->line,
                 "this 'gantry' is left out: a track has one, and there is another on line %d",
                 object->line);
        reader->gantry = object;
        reader->track->has_gantry = true;
        reader->track->gantry = point_to_fine(object->points[0]);
    }
}

/* Returns whether there is a line and a finish to go on with. */
static bool take_objects(struct reader *reader)
{
    struct validation *validation = reader->validation;
    const struct level *level = validation->level;
    for (int i = 0; i < level->object_count; i++)
        take_object(reader, &level->objects[i]);
    if (!reader->line)
        (void)FAULT(validation, level->line, "a track needs an object of class 'line'");
    if (!reader->finish)
        (void)FAULT(validation, level->line, "a track needs an object of class 'finish'");
    if (reader->grids_drawn < RALLY_FIELD)
        (void)FAULT(validation, level->line, "a track needs %d 'grid' points, and this has %d",
                    RALLY_FIELD, reader->grids_drawn);
    if (reader->gates_drawn < GATE_MIN - 1)
        (void)FAULT(validation, level->line,
                    "a track needs at least %d objects of class 'gate', besides its finish",
                    GATE_MIN - 1);
    const bool has_line = reader->line && track_is_by_map(reader->validation, reader->line);
    return reader->finish && take_gate(reader, reader->finish) && has_line;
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
        return FAULT(reader->validation, line->line,
                     "the 'line' must be a polyline %d to %d pixels round", NODE_MIN * NODE_SPACING,
                     NODE_MAX * NODE_SPACING);
    track->node_count = (int)count;
    track->nodes = ARENA_NEW(reader->validation->arena, struct node, count);
    for (int i = 0, side = 0; i < count; i++) {
        const int64_t along = length * i / count;
        while (along >= side_start + side_length(line, side))
            side_start += side_length(line, side++);
        track->nodes[i].middle = point_between(corner_of(line, side), corner_of(line, side + 1),
                                               (int)(along - side_start), side_length(line, side));
    }
    return true;
}

static void check_line_is_clear(struct reader *reader)
{
    const struct track *track = reader->track;
    bool was_solid = false;
    for (int i = 0; i < track->node_count; i++) {
        const bool is_solid = surface_at(track, track->nodes[i].middle) == SURFACE_SOLID;
        const struct point at = to_tiled_coords(reader->validation, track->nodes[i].middle);
        if (is_solid && !was_solid)
            (void)FAULT(reader->validation, reader->line->line,
                        "the 'line' runs into something solid, or off the map, at %d,%d", at.x,
                        at.y);
        was_solid = is_solid;
    }
}

/* Turns the gate to face the way that the line goes through it. */
static bool place_gate(struct reader *reader, struct gate *gate)
{
    const struct track *track = reader->track;
    const struct gate ways[] = { *gate,
                                 { .left = gate->right, .right = gate->left, .line = gate->line } };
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
           FAULT(reader->validation, gate->line,
                 "the 'line' must cross a gate once, but crosses this %d times", crossings);
}

static void start_nodes_at(struct reader *reader, int first)
{
    struct track *track = reader->track;
    struct node *rotated = ARENA_NEW(reader->validation->arena, struct node, track->node_count);
    for (int i = 0; i < track->node_count; i++)
        rotated[i] = *node_at(track, first + i);
    track->nodes = rotated;
    for (int i = 0; i < track->gate_count; i++)
        track->gates[i].node = 1 + wrap(track->gates[i].node - first - 1, track->node_count);
}

/* Drops gates that the line does not cross once. Returns false if the finish is dropped. */
static bool place_gates(struct reader *reader)
{
    struct track *track = reader->track;
    int kept = 0;
    bool is_placed = false;
    for (int i = 0; i < track->gate_count; i++) {
        is_placed = place_gate(reader, &track->gates[i]);
        if (is_placed)
            track->gates[kept++] = track->gates[i];
    }
    track->gate_count = kept;
    return is_placed;
}

static void order_gates(struct reader *reader)
{
    struct track *track = reader->track;
    struct gate *gates = track->gates;
    start_nodes_at(reader, gates[track->gate_count - 1].node);
    for (int i = 1; i < track->gate_count; i++) {
        const struct gate gate = gates[i];
        int place = i;
        for (; place > 0 && gates[place - 1].node > gate.node; place--)
            gates[place] = gates[place - 1];
        gates[place] = gate;
    }
    for (int i = 0; i < track->gate_count && track->gate_count > 1; i++) {
        const struct gate *before = &gates[wrap(i - 1, track->gate_count)];
        if (wrap(gates[i].node - before->node, track->node_count) < 2)
            (void)FAULT(reader->validation, gates[i].line,
                        "this gate is within %d pixels of the one on line %d", 2 * NODE_SPACING,
                        before->line);
    }
}

static void order_grid(struct reader *reader, bool has_ground)
{
    struct track *track = reader->track;
    const int reach = min_int(GRID_NODES_MAX, track->node_count / 2);
    int nodes[RALLY_FIELD];
    for (int i = 0; i < reader->grid_count; i++) {
        const struct point at = track->grid[i];
        const int node = track_nearest_node(track, at, -reach, 2);
        if (node > 0 || !is_within(at, node_at(track, node)->middle, FINE(4 * NODE_SPACING)) ||
            (has_ground && surface_at(track, at) == SURFACE_SOLID))
            (void)FAULT(reader->validation, reader->grid_lines[i],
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
}

bool track_read(struct validation *validation, struct track *track)
{
    const struct level *level = validation->level;
    *track = (struct track){ .name = property_string(level->properties, &track_name),
                             .music = property_string(level->properties, &track_music),
                             .laps = property_number(level->properties, &track_laps),
                             .size = level->size,
                             .ground = level->ground };
    struct reader reader = { .validation = validation, .track = track };
    struct schema schema;
    track_describe(&schema);
    if (!circuit_road_object(level))
        circuit_drop_properties(&schema);
    if (!validate_schema(validation, &schema))
        return false;
    if (strlen(track->name) > NAME_MAX_SHOWN)
        WARN(validation, property_find(level->properties, track_name.name)->line,
             "only the first %d characters of the name are shown", NAME_MAX_SHOWN);
    if (circuit_is_in(level) && level->faults)
        return false; /* Its road is not built, and the faults say why. */
    if (circuit_road_object(level) && !circuit_is_in(level))
        return FAULT(validation, level->line,
                     "a map with a 'road' needs the property 'setting': %s",
                     names_join(validation->arena, landscape_names));
    const bool has_ground = !level->faults && level->ground.surface_count > 0;
    if (!level->faults)
        read_surfaces(&reader);
    if (!take_objects(&reader) || !lay_nodes(&reader))
        return false;
    if (has_ground)
        check_line_is_clear(&reader);
    if (!place_gates(&reader))
        return false;
    order_gates(&reader);
    order_grid(&reader, has_ground);
    if (has_ground)
        hazards_read(validation, track);
    return has_ground && track->gate_count == reader.gates_drawn + 1;
}
