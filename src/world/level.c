/* Looks up the properties of levels and objects. */
#include "warpway/world/level.h"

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
