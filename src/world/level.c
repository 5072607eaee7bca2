#include "warpway/world.h"

#include <strings.h>

enum { LEVEL_FORMAT = 1 };

bool name_is(const char *typed, const char *name)
{
    return strcasecmp(typed, name) == 0;
}

const struct property *property_find(const struct property *list, const char *name)
{
    while (list && !name_is(list->name, name))
        list = list->next;
    return list;
}

const char *property_text(const struct property *list, const char *name, const char *fallback)
{
    const struct property *property = property_find(list, name);
    return property ? property->value : fallback;
}

bool property_int(const struct level *level, const struct property *list, const char *name, int low,
                  int high, int *value, struct error *err)
{
    const struct property *property = property_find(list, name);
    if (property && !parse_int(property->value, low, high, value))
        return FAIL(err, "%s:%d: property '%s' is '%s', but must be a whole number from %d to %d",
                    level->path, property->line, name, property->value, low, high);
    return true;
}

bool level_check_format(const struct level *level, struct error *err)
{
    int format = LEVEL_FORMAT;
    if (!property_int(level, level->properties, "format", 1, INT32_MAX, &format, err))
        return false;
    return format <= LEVEL_FORMAT ||
           FAIL(err,
                "%s:%d: the level is in format %d, which needs a newer warpway; this one reads %d",
                level->path, level->line, format, LEVEL_FORMAT);
}
