/* Reads a track's hazards from a level's objects, and rejects those that cannot work. */
#include "track.h"

enum { JUMP_LENGTH_MIN = 24, JUMP_LENGTH_MAX = 240, HERD_LENGTH_MIN = 32, ROW_LENGTH_MAX = 2000 };
enum { RAILWAY_LENGTH_MAX = 24000 };

static const char *const prop_names[] = { "cone",    "barrel", "bale", "crate",
                                          "snowman", "stall",  NULL },
                         *const herd_names[] = { "sheep",      "reindeer", "forklift",
                                                 "tumbleweed", "boulder",  NULL },
                         *const flock_names[] = { "gull", "pigeon", NULL };

/* clang-format off */
static const struct property_spec
    prop_kind      = { "kind",   PROPERTY_CHOICE, .choices = prop_names },
    herd_kind      = { "kind",   PROPERTY_CHOICE, .choices = herd_names },
    herd_count     = { "count",  PROPERTY_NUMBER, .default_value = 1, .low = 1, .high = HERD_MAX },
    flock_kind     = { "kind",   PROPERTY_CHOICE, .choices = flock_names },
    flock_count    = { "count",  PROPERTY_NUMBER, .default_value = 8, .low = 1, .high = HERD_MAX },
    railway_period = { "period", PROPERTY_NUMBER, .default_value = 15, .low = 10, .high = 120 },
    railway_delay  = { "delay",  PROPERTY_NUMBER, .high = 120 },
    railway_wagons = { "wagons", PROPERTY_NUMBER, .default_value = 4, .high = 8 };
/* clang-format on */

void hazards_describe(struct schema *schema)
{
    const struct class_spec classes[] = {
        { .name = "jump" },
        { "railway", { &railway_period, &railway_delay, &railway_wagons } },
        { "prop", { &prop_kind } },
        { "herd", { &herd_kind, &herd_count } },
        { "flock", { &flock_kind, &flock_count } },
        { "fork", { &fork_width_property, &fork_surface_property } },
        { "deck", { &deck_width_property, &deck_span_property } },
    };
    for (int i = 0; i < COUNT_OF(classes); i++)
        schema->classes[schema->class_count++] = classes[i];
}

/* With a minimum of 0, a point will do too. */
static bool read_segment(struct validation *validation, const struct level_object *object, int min,
                         int max, struct segment *segment)
{
    const struct point from = point_to_fine(object->points[0]),
                       line =
                           point_sub(point_to_fine(object->points[object->point_count - 1]), from);
    *segment = (struct segment){ from, direction_of(line), vector_length(line) };
    if (object->point_count <= 2 && segment->length >= FINE(min) && segment->length <= FINE(max))
        return true;
    if (max == 0)
        return FAULT(validation, object->line, "a '%s' must be a point", object->class_name);
    if (min == 0)
        return FAULT(validation, object->line,
                     "a '%s' must be a point, or a polyline of two points up to %d pixels apart",
                     object->class_name, max);
    return FAULT(validation, object->line,
                 "a '%s' must be a polyline of two points, %d to %d pixels apart",
                 object->class_name, min, max);
}

static bool has_room(struct validation *validation, const struct level_object *object, int count,
                     int max)
{
    return count < max || FAULT(validation, object->line, "the limit is %d objects of class '%s'",
                                max, object->class_name);
}

static void read_jump(struct validation *validation, const struct level_object *object,
                      struct track *track)
{
    struct hazards *hazards = &track->hazards;
    if (has_room(validation, object, hazards->jump_count, JUMP_MAX) &&
        read_segment(validation, object, JUMP_LENGTH_MIN, JUMP_LENGTH_MAX,
                     &hazards->jumps[hazards->jump_count]))
        hazards->jump_count++;
}

static void read_railway(struct validation *validation, const struct level_object *object,
                         struct track *track)
{
    struct hazards *hazards = &track->hazards;
    struct railway railway = {
        .period = TICKS_PER_SECOND * property_number(object->properties, &railway_period),
        .delay = TICKS_PER_SECOND * property_number(object->properties, &railway_delay),
        .wagons = property_number(object->properties, &railway_wagons),
    };
    if (!has_room(validation, object, hazards->railway_count, RAILWAY_MAX) ||
        !read_segment(validation, object, PATH_LENGTH_MIN, RAILWAY_LENGTH_MAX, &railway.rails))
        return;
    const struct fork *fork = &hazards->fork;
    railway_find_crossings(&railway, track, 0, track->node_count);
    if (fork->route)
        railway_find_crossings(&railway, fork->route, fork->first, fork->end);
    if (railway.crossing_count > CROSSING_MAX)
        (void)FAULT(validation, object->line,
                    "this 'railway' crosses the road %d times, and the limit is %d",
                    railway.crossing_count, CROSSING_MAX);
    else
        hazards->railways[hazards->railway_count++] = railway;
}

static void add_group(struct validation *validation, const struct level_object *object,
                      struct hazards *hazards, struct prop_group group)
{
    if (hazards->group_count == PROP_GROUP_MAX || hazards->prop_count + group.count > PROP_MAX) {
        (void)FAULT(validation, object->line,
                    "the limit is %d props, herds and flocks, with %d things in all",
                    PROP_GROUP_MAX, PROP_MAX);
        return;
    }
    group.first = hazards->prop_count;
    group.reach = props_reach(&group);
    hazards->prop_count += group.count;
    hazards->groups[hazards->group_count++] = group;
}

static void read_prop(struct validation *validation, const struct level_object *object,
                      struct track *track)
{
    struct prop_group row = { .kind =
                                  (enum prop_kind)property_number(object->properties, &prop_kind) };
    if (!read_segment(validation, object, 0, ROW_LENGTH_MAX, &row.path))
        return;
    row.count = 1 + row.path.length / (2 * prop_specs[row.kind].radius + FINE(2));
    add_group(validation, object, &track->hazards, row);
}

static void read_herd(struct validation *validation, const struct level_object *object,
                      struct track *track)
{
    struct prop_group herd = {
        .kind = (enum prop_kind)(PROP_SHEEP + property_number(object->properties, &herd_kind)),
        .count = property_number(object->properties, &herd_count),
    };
    if (read_segment(validation, object, HERD_LENGTH_MIN, ROW_LENGTH_MAX, &herd.path))
        add_group(validation, object, &track->hazards, herd);
}

static void read_flock(struct validation *validation, const struct level_object *object,
                       struct track *track)
{
    struct prop_group flock = {
        .kind = (enum prop_kind)(PROP_GULL + property_number(object->properties, &flock_kind)),
        .count = property_number(object->properties, &flock_count),
    };
    if (read_segment(validation, object, 0, 0, &flock.path))
        add_group(validation, object, &track->hazards, flock);
}

void hazards_read(struct validation *validation, struct track *track)
{
    /* The fork comes first, since a railway may cross it. */
    static const struct {
        const char *class_name;
        void (*read)(struct validation *, const struct level_object *, struct track *);
    } readers[] = { { "fork", fork_read },       { "deck", deck_read }, { "jump", read_jump },
                    { "railway", read_railway }, { "prop", read_prop }, { "herd", read_herd },
                    { "flock", read_flock } };
    const struct level *level = validation->level;
    track->hazards = (struct hazards){ .weather = (enum weather)property_number(
                                           level->properties, &weather_property) };
    for (int kind = 0; kind < COUNT_OF(readers); kind++) {
        for (int i = 0; i < level->object_count; i++) {
            const struct level_object *object = &level->objects[i];
            if (name_is(object->class_name, readers[kind].class_name) &&
                track_is_by_map(validation, object))
                readers[kind].read(validation, object, track);
        }
    }
}
