/* Validates a level's classes and properties against a game's schema. */
#include "warpway/levels/validate.h"

#include <string.h>

enum { LEVEL_FORMAT = 1 };

const struct property_spec format_property = { "format", PROPERTY_NUMBER,
                                               .default_value = LEVEL_FORMAT, .low = 1,
                                               .high = INT32_MAX };

static bool parse_value(const char *text, const struct property_spec *spec, int *value)
{
    static const char *const booleans[] = { "false", "true", NULL };
    switch (spec->type) {
    case PROPERTY_NUMBER:
        return parse_int(text, spec->low, spec->high, value);
    case PROPERTY_SWITCH:
        *value = name_index(text, booleans);
        return *value >= 0 || parse_int(text, 0, 1, value);
    case PROPERTY_CHOICE:
        *value = *text ? name_index(text, spec->choices) : spec->default_value;
        return *value >= 0;
    default:
        *value = spec->default_value;
        return true;
    }
}

int property_number(const struct property *list, const struct property_spec *spec)
{
    const struct property *property = property_find(list, spec->name);
    int value = 0;
    return property && parse_value(property->value, spec, &value) ? value : spec->default_value;
}

const char *property_string(const struct property *list, const struct property_spec *spec)
{
    return property_text(list, spec->name, spec->default_text);
}

/* Once FINDINGS_KEPT is reached, only counts the finding, so that the caller need not allocate a
 * message. */
static bool is_full(struct validation *validation, enum severity severity)
{
    const bool has_room = validation->counts[severity] < FINDINGS_KEPT;
    validation->counts[severity] += !has_room;
    return !has_room;
}

static void validate_value(struct validation *validation, const struct property *property,
                           const struct property_spec *spec)
{
    struct arena *arena = validation->arena;
    int value = 0;
    const enum severity severity = spec->is_addition ? SEVERITY_WARNING : SEVERITY_ERROR;
    if (parse_value(property->value, spec, &value) || is_full(validation, severity))
        return;
    const char *wanted =
        spec->type == PROPERTY_CHOICE
            ? arena_format(arena, "%s%s", names_join(arena, spec->choices),
                           name_hint(arena, property->value, spec->choices))
        : spec->type == PROPERTY_SWITCH
            ? "0 or 1"
            : arena_format(arena, "a whole number from %d to %d", spec->low, spec->high);
    validation_add(validation, severity, validation->level->path, property->line,
                   "property '%s' is '%.60s', but must be %s", spec->name, property->value, wanted);
}

/* A property that resembles none of ours may be the designer's own, so it only gets a note. */
static void validate_unknown_property(struct validation *validation,
                                      const struct property *property,
                                      const struct class_spec *owner, const char *const *names)
{
    const char *meant = name_nearest(property->name, names);
    if (meant)
        WARN(validation, property->line, "a %s has no property '%s'; did you mean '%s'?",
             owner->name, property->name, meant);
    else if (!is_full(validation, SEVERITY_NOTE))
        validation_add(validation, SEVERITY_NOTE, validation->level->path, property->line,
                       "property '%.60s' is ignored; a %s takes %s", property->name, owner->name,
                       names_join(validation->arena, names));
}

static void validate_properties(struct validation *validation, const struct property *list,
                                const struct class_spec *owner)
{
    const char *names[CLASS_PROPERTY_MAX + 1] = { NULL };
    for (int i = 0; owner->properties[i]; i++) {
        names[i] = owner->properties[i]->name;
        const struct property *given = property_find(list, names[i]);
        if (given)
            validate_value(validation, given, owner->properties[i]);
    }
    for (const struct property *property = list; property; property = property->next) {
        if (name_index(property->name, names) < 0)
            validate_unknown_property(validation, property, owner, names);
    }
}

/* The class that an object is named after, as in "Boss" or "gate 2"; or NULL. */
static const char *class_in_name(const struct level_object *object, const struct schema *schema)
{
    for (int i = 0; object->name && i < schema->class_count; i++) {
        const char *class_name = schema->classes[i].name;
        const size_t length = strlen(class_name);
        if (strncasecmp(object->name, class_name, length) == 0 &&
            object->name[length + strspn(object->name + length, " _-#0123456789")] == '\0')
            return class_name;
    }
    return NULL;
}

/* An object with no class is taken as an annotation, unless it is named after a class, or has
 * properties that only a class can use. Returns whether anything was said of it. */
static bool validate_classless(struct validation *validation, const struct level_object *object,
                               const struct schema *schema)
{
    const char *meant = class_in_name(object, schema);
    if (meant) {
        WARN(validation, object->line,
             "this object is named '%.60s' but has no class, so it is left out; set its Class "
             "(Type in Tiled 1.8) to '%s'",
             object->name, meant);
        return true;
    }
    for (int i = 0; object->properties && i < schema->class_count; i++) {
        for (const struct property_spec *const *spec = schema->classes[i].properties; *spec;
             spec++) {
            if ((*spec)->type == PROPERTY_TEXT || !property_find(object->properties, (*spec)->name))
                continue;
            WARN(validation, object->line, "this object has a '%s' but no class, so it is left out",
                 (*spec)->name);
            return true;
        }
    }
    if (object->point_count > 1)
        validation_add(validation, SEVERITY_NOTE, validation->level->path, object->line,
                       "this line has no class, so it is ignored");
    return object->point_count > 1;
}

static void note_annotations(struct validation *validation, int first_line, int count)
{
    const char *path = validation->level->path;
    if (count == 1)
        validation_add(validation, SEVERITY_NOTE, path, first_line,
                       "this object has no class, so it is ignored");
    else if (count > 1)
        validation_add(validation, SEVERITY_NOTE, path, first_line,
                       "this object and %d more have no class, so they are ignored", count - 1);
}

static void validate_unknown_class(struct validation *validation, const struct level_object *object,
                                   const char *title, const char *const *names)
{
    if (is_full(validation, SEVERITY_ERROR))
        return;
    const char *hint = name_hint(validation->arena, object->class_name, names);
    (void)FAULT(validation, object->line, "%s has no object class '%.60s'%s%s", title,
                object->class_name, *hint ? hint : "; use ",
                *hint ? "" : names_join(validation->arena, names));
}

static void list_classes(const struct schema *schema, const char *names[CLASS_MAX + 1])
{
    for (int i = 0; i < schema->class_count; i++)
        names[i] = schema->classes[i].name;
    names[schema->class_count] = NULL;
}

bool validate_schema(struct validation *validation, const struct schema *schema)
{
    const struct level *level = validation->level;
    const int format = property_number(level->properties, &format_property);
    if (format > LEVEL_FORMAT)
        return FAULT(validation, level->line,
                     "the level is in format %d, which needs a newer warpway; this one reads %d",
                     format, LEVEL_FORMAT);
    validate_properties(validation, level->properties, &schema->map);
    const char *names[CLASS_MAX + 1];
    list_classes(schema, names);
    int annotations = 0, first_line = 0;
    for (int i = 0; i < level->object_count; i++) {
        const struct level_object *object = &level->objects[i];
        if (!*object->class_name) {
            if (!validate_classless(validation, object, schema) && annotations++ == 0)
                first_line = object->line;
            continue;
        }
        int index = name_index(object->class_name, names);
        if (index < 0) {
            validate_unknown_class(validation, object, schema->title, names);
            /* Its properties are judged as those of the class that was meant. */
            const char *meant = name_nearest(object->class_name, names);
            index = meant ? name_index(meant, names) : -1;
        }
        if (index >= 0)
            validate_properties(validation, object->properties, &schema->classes[index]);
    }
    note_annotations(validation, first_line, annotations);
    return true;
}

int count_named_objects(const struct level *level, const struct schema *schema)
{
    int count = 0;
    for (int i = 0; i < level->object_count; i++)
        count += !*level->objects[i].class_name && class_in_name(&level->objects[i], schema);
    return count;
}

int count_known_objects(const struct level *level, const struct schema *schema)
{
    const char *names[CLASS_MAX + 1];
    list_classes(schema, names);
    int count = 0;
    for (int i = 0; i < level->object_count; i++) {
        const char *typed = level->objects[i].class_name;
        count += *typed && (name_index(typed, names) >= 0 || name_nearest(typed, names));
    }
    return count;
}
