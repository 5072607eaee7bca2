/* Reads Tiled's custom properties, and flattens nested ones. */
#include "properties.h"

#include <string.h>

enum { TEXT_OVERHEAD = 64 }; /* Alignment, and a share of what points to it. */

const char *copy_trimmed(struct loader *loader, struct arena *arena, const char *text,
                         struct error *err)
{
    size_t length = strlen(text);
    if (!loader_charge(loader, length + TEXT_OVERHEAD, err))
        return NULL;
    for (; length > 0 && strchr(SPACES, *text); length--)
        text++;
    while (length > 0 && strchr(SPACES, text[length - 1]))
        length--;
    return memcpy(ARENA_NEW(arena, char, length + 1), text, length);
}

static const char *full_name(struct loader *loader, struct arena *arena, const char *outer,
                             const struct node *node, struct error *err)
{
    const char *name = copy_trimmed(loader, arena, node_text(node, "name", ""), err);
    if (!name || !outer)
        return name;
    if (!loader_charge(loader, strlen(outer) + strlen(name) + TEXT_OVERHEAD, err))
        return NULL;
    return arena_format(arena, "%s.%s", outer, name);
}

/* The members of a class-typed property are named outer.member. */
static bool add_members(struct loader *loader, struct arena *arena, const struct node *owner,
                        const char *outer, int line, const struct property **list,
                        struct error *err)
{
    for (const struct node *node = node_first_property(owner); node; node = node->next) {
        if (!node_is(node, "property"))
            continue;
        const char *name = full_name(loader, arena, outer, node, err);
        const char *value =
            name ? copy_trimmed(loader, arena, node_text(node, "value", node->text), err) : NULL;
        if (!value)
            return fail_at(node, err);
        struct property *property = ARENA_NEW(arena, struct property, 1);
        *property = (struct property){
            .name = name, .value = value, .line = line ? line : node->line, .next = *list
        };
        *list = property;
        if (!add_members(loader, arena, node, name, line, list, err))
            return false;
    }
    return true;
}

bool properties_add(struct loader *loader, struct arena *arena, const struct node *owner, int line,
                    const struct property **list, struct error *err)
{
    return add_members(loader, arena, owner, NULL, line, list, err);
}
