/* A circuit's classes and properties, and reading one from a level's objects. */
#include "parts.h"

const char *const landscape_names[] = { "country", "desert", "snow", "harbour", NULL };
const char *const paving_names[] = { "asphalt", "dirt", "packed_snow", "ice", "cobbles", NULL };
static const char *const corner_pavings[] = { "same", "asphalt", "dirt", "packed_snow",
                                              "ice",  "cobbles", NULL };
_Static_assert(COUNT_OF(corner_pavings) == 1 + COUNT_OF(paving_names), "a name for each");
const char *const thing_names[] = { "tree",   "bush",  "rock",     "house",  "tent", "lorry",
                                    "stand",  "crowd", "flag",     "tyres",  "pond", "oil",
                                    "puddle", "sand",  "crossing", "bridge", NULL };
const int thing_radii[THING_COUNT] = {
    [THING_TREE] = 20, [THING_BUSH] = 10,  [THING_ROCK] = 14,  [THING_HOUSE] = 36,
    [THING_TENT] = 18, [THING_LORRY] = 24, [THING_STAND] = 44, [THING_CROWD] = 10,
    [THING_FLAG] = 8,  [THING_TYRES] = 6,  [THING_POND] = 52,
};

enum { OVERHANG_MAX = 4096 }; /* A sharp corner's point lies far from its arc. */

/* clang-format off */
static const struct property_spec
    map_setting   = { "setting",  PROPERTY_CHOICE, .choices = landscape_names },
    map_seed      = { "seed",     PROPERTY_NUMBER, .default_value = 1, .high = INT32_MAX },
    road_width    = { "width",    PROPERTY_NUMBER, .default_value = ROAD_WIDTH_DEFAULT, .low = ROAD_WIDTH_MIN, .high = ROAD_WIDTH_MAX },
    road_surface  = { "surface",  PROPERTY_CHOICE, .choices = paving_names },
    road_reversed = { "reversed", PROPERTY_SWITCH, .default_value = false },
    road_scenery  = { "scenery",  PROPERTY_SWITCH, .default_value = true },
    corner_width  = { "width",    PROPERTY_NUMBER, .high = ROAD_WIDTH_MAX },
    corner_surface = { "surface", PROPERTY_CHOICE, .choices = corner_pavings },
    corner_radius = { "radius",   PROPERTY_NUMBER, .high = RADIUS_MAX },
    thing_kind    = { "kind",     PROPERTY_CHOICE, .choices = thing_names };
/* clang-format on */

void circuit_describe(struct schema *schema)
{
    const struct class_spec classes[] = {
        { "road", { &road_width, &road_surface, &road_reversed, &road_scenery } },
        { "corner", { &corner_width, &corner_surface, &corner_radius } },
        { .name = "start" },
        { "thing", { &thing_kind } },
    };
    for (int i = 0; i < COUNT_OF(classes); i++)
        schema->classes[schema->class_count++] = classes[i];
    const struct property_spec **end = schema->map.properties;
    while (*end)
        end++;
    end[0] = &map_setting;
    end[1] = &map_seed;
}

void circuit_drop_properties(struct schema *schema)
{
    for (const struct property_spec **spec = schema->map.properties; *spec; spec++)
        *spec = *spec == &map_setting || *spec == &map_seed ? NULL : *spec;
}

const struct level_object *circuit_road_object(const struct level *level)
{
    return course_find_object(level, "road", 0);
}

/* Other games' maps have objects called roads too, and must still be drawn as Tiled draws them. */
bool circuit_is_in(const struct level *level)
{
    return property_find(level->properties, map_setting.name) && circuit_road_object(level);
}

static bool read_point(struct validation *validation, const struct level_object *object, int index,
                       struct point *at)
{
    const struct level *level = validation->level;
    *at = point_add(object->points[index], level->origin);
    return rect_contains(rect_grow(rect_at((struct point){ 0, 0 }, level->size), OVERHANG_MAX),
                         *at) ||
           FAULT(validation, object->line, "the '%s' lies more than %d pixels off the map",
                 object->class_name, OVERHANG_MAX);
}

/* A double click leaves two points in one place, and a polyline may end where it began. */
static bool read_corners(struct validation *validation, const struct level_object *road,
                         struct circuit *circuit)
{
    enum { SAME_PLACE = 8 };
    struct corner *corners = circuit->corners;
    for (int i = 0; i < road->point_count; i++) {
        struct point at;
        if (!read_point(validation, road, i, &at))
            return false;
        if (i > 0 && (are_within(at, corners[circuit->corner_count - 1].at, SAME_PLACE) ||
                      (i == road->point_count - 1 && are_within(at, corners[0].at, SAME_PLACE))))
            continue;
        if (circuit->corner_count == CORNER_MAX)
            return FAULT(validation, road->line, "the limit is %d points to a 'road'", CORNER_MAX);
        corners[circuit->corner_count++].at = at;
    }
    return circuit->corner_count >= CORNER_MIN ||
           FAULT(validation, road->line, "a 'road' must be a polygon of at least %d points",
                 CORNER_MIN);
}

static void reverse_corners(struct circuit *circuit)
{
    for (int i = 1, j = circuit->corner_count - 1; i < j; i++, j--) {
        const struct corner corner = circuit->corners[i];
        circuit->corners[i] = circuit->corners[j];
        circuit->corners[j] = corner;
    }
}

static int nearest_corner(const struct circuit *circuit, struct point at)
{
    int nearest = 0;
    for (int i = 1; i < circuit->corner_count; i++) {
        if (squared_distance(circuit->corners[i].at, at) <
            squared_distance(circuit->corners[nearest].at, at))
            nearest = i;
    }
    return nearest;
}

/* Tiled's points have no properties, so a marker beside one gives them. */
static bool apply_markers(struct validation *validation, const struct level_object *road,
                          const struct level_object *const *markers, struct circuit *circuit)
{
    struct corner last = { .width = property_number(road->properties, &road_width),
                           .paving =
                               (enum paving)property_number(road->properties, &road_surface) };
    for (int i = 0; i < circuit->corner_count; i++) {
        const struct property *properties = markers[i] ? markers[i]->properties : NULL;
        const int width = property_number(properties, &corner_width),
                  paving = property_number(properties, &corner_surface) - 1;
        if (markers[i] && width > 0 && width < ROAD_WIDTH_MIN)
            return FAULT(validation, markers[i]->line,
                         "property 'width' is '%d', but must be %d to %d, or 0", width,
                         ROAD_WIDTH_MIN, ROAD_WIDTH_MAX);
        circuit->corners[i] = last =
            (struct corner){ circuit->corners[i].at, property_number(properties, &corner_radius),
                             width > 0 ? width : last.width,
                             paving >= 0 ? (enum paving)paving : last.paving };
    }
    return true;
}

static bool read_object(struct validation *validation, const struct level_object *object,
                        const struct level_object **markers, struct circuit *circuit)
{
    const char *name = object->class_name;
    struct point at;
    if (name_is(name, "road"))
        return object == circuit_road_object(validation->level) ||
               FAULT(validation, object->line, "a track can have only one 'road'");
    if (!name_is(name, "corner") && !name_is(name, "start") && !name_is(name, "thing"))
        return true;
    if (!read_point(validation, object, 0, &at))
        return false;
    if (name_is(name, "corner")) {
        const struct level_object **marker = &markers[nearest_corner(circuit, at)];
        if (*marker)
            return FAULT(validation, object->line,
                         "the road's nearest point has a 'corner' already, on line %d",
                         (*marker)->line);
        *marker = object;
    } else if (name_is(name, "start")) {
        if (circuit->has_start)
            return FAULT(validation, object->line, "a track can have only one 'start'");
        circuit->has_start = true;
        circuit->start = at;
    } else if (circuit->thing_count == CIRCUIT_THING_MAX) {
        return FAULT(validation, object->line, "the limit is %d things", CIRCUIT_THING_MAX);
    } else {
        circuit->things[circuit->thing_count++] =
            (struct thing){ at, (enum thing_kind)property_number(object->properties, &thing_kind) };
    }
    return true;
}

bool circuit_read(struct validation *validation, struct circuit *circuit)
{
    const struct level *level = validation->level;
    const struct level_object *road = circuit_road_object(level), *markers[CORNER_MAX] = { NULL };
    *circuit = (struct circuit){
        .laps = 3,
        .landscape = (enum landscape)property_number(level->properties, &map_setting),
        .seed = property_number(level->properties, &map_seed),
        .is_bare = !property_number(road->properties, &road_scenery),
        .size = level->size,
    };
    snprintf(circuit->name, sizeof circuit->name, "%s",
             property_text(level->properties, "name", ""));
    parse_int(property_text(level->properties, "laps", ""), 1, INT16_MAX, &circuit->laps);
    if (level->is_infinite)
        return FAULT(validation, level->line,
                     "a map with a 'road' needs a size; untick Infinite in its properties");
    if (level->size.w > CIRCUIT_SIDE_MAX || level->size.h > CIRCUIT_SIDE_MAX)
        return FAULT(validation, level->line,
                     "the map is %dx%d pixels; with a 'road', the limit is %d a side",
                     level->size.w, level->size.h, CIRCUIT_SIDE_MAX);
    if (!read_corners(validation, road, circuit))
        return false;
    if (property_number(road->properties, &road_reversed))
        reverse_corners(circuit);
    for (int i = 0; i < level->object_count; i++) {
        if (!read_object(validation, &level->objects[i], markers, circuit))
            return false;
    }
    return apply_markers(validation, road, markers, circuit);
}
