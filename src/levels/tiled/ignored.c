/* Notes the elements and attributes that warpway ignores, apart from those that only aid editing.
 */
#include "ignored.h"

#include <string.h>

#define LAYER                                                                               \
    "id name class type x y width height opacity visible locked tintcolor offsetx offsety " \
    "parallaxx parallaxy mode properties "

/* Each element's attributes and children. The insides of any other element are not looked at. */
static const struct {
    const char *element, *parts;
} known[] = {
    { "map",
      "version tiledversion class type orientation renderorder compressionlevel width height "
      "tilewidth tileheight hexsidelength staggeraxis staggerindex skewx skewy "
      "parallaxoriginx parallaxoriginy backgroundcolor nextlayerid nextobjectid infinite "
      "xmlns xmlns:xsi xsi:schemaLocation properties editorsettings tileset layer imagelayer "
      "objectgroup group" },
    { "layer", LAYER "data" },
    { "imagelayer", LAYER "repeatx repeaty image" },
    { "objectgroup", LAYER "color draworder object" },
    { "group", LAYER "layer imagelayer objectgroup group" },
    { "object", "id name class type x y width height rotation opacity gid visible template "
                "properties ellipse capsule point polygon polyline text" },
    { "template", "type tileset object" },
    { "tileset",
      "version tiledversion firstgid source name class type tilewidth tileheight spacing "
      "margin tilecount columns objectalignment tilerendersize fillmode backgroundcolor "
      "properties editorsettings image tileoffset grid terraintypes wangsets "
      "transformations tile" },
    { "tile", "id class type terrain probability x y width height properties image objectgroup "
              "animation" },
    { "image", "id format source trans width height data" },
    { "animation", "frame" },
    { "frame", "tileid duration" },
    { "properties", "property" },
    { "property", "name type propertytype value properties item" },
};

static const struct {
    const char *element, *child, *note;
} unused_children[] = {
    { "tile", "objectgroup", "tiles' collision shapes are ignored" },
    { "tileset", "properties", "a tileset's properties are ignored" },
    { "property", "item", "the items of a list property are ignored" },
};

static const struct {
    const char *attribute, *values;
} choices[] = {
    { "renderorder", "right-down right-up left-down left-up" },
    { "objectalignment",
      "unspecified topleft top topright left center right bottomleft bottom bottomright" },
    { "tilerendersize", "tile grid" },
    { "fillmode", "stretch preserve-aspect-fit" },
};

static bool has_word(const char *words, const char *word, size_t length,
                     int (*compare)(const char *, const char *, size_t))
{
    for (size_t span = 0; *words; words += span + (words[span] == ' ')) {
        span = strcspn(words, " ");
        if (span == length && compare(words, word, length) == 0)
            return true;
    }
    return false;
}

static bool is_listed(const char *words, const char *word)
{
    return has_word(words, word, strlen(word), strncmp);
}

static void note_unknown(struct loader *loader, const struct node *node, const char *part, int line)
{
    loader_note(loader, node->path, line, "'%.60s' in <%s> is unknown, and is ignored", part,
                node->name);
}

static void note_unknown_choice(struct loader *loader, const struct node *node,
                                const char *attribute, const char *value, int line)
{
    value += strspn(value, SPACES);
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (strcmp(attribute, choices[i].attribute) == 0 &&
            !has_word(choices[i].values, value, strcspn(value, SPACES), strncasecmp))
            loader_note(loader, node->path, line, "%s=\"%.60s\" is unknown, and is ignored",
                        attribute, value);
    }
}

static void note_attributes(struct loader *loader, const struct node *node, const char *parts)
{
    for (size_t i = 0; node->attributes[2 * i]; i++) {
        const char *name = node->attributes[2 * i], *value = node->attributes[2 * i + 1];
        const int line = node->attribute_lines ? node->attribute_lines[i] : node->line;
        if (!is_listed(parts, name))
            note_unknown(loader, node, name, line);
        else if (*value && strcmp(name, "class") == 0 && !is_listed("map object tile", node->name))
            loader_note(loader, node->path, line, "the class of a <%s> is ignored", node->name);
        else if (*value)
            note_unknown_choice(loader, node, name, value, line);
    }
}

static bool note_if_unused(struct loader *loader, const struct node *child)
{
    for (int i = 0; i < COUNT_OF(unused_children); i++) {
        if (!node_is(child->parent, unused_children[i].element) ||
            !node_is(child, unused_children[i].child))
            continue;
        if (child->first_child || node_is(child, "item")) /* Tiled leaves empty ones behind. */
            loader_note(loader, child->path, child->line, "%s", unused_children[i].note);
        return true;
    }
    return false;
}

void ignored_note_tree(struct loader *loader, const struct node *node)
{
    const char *parts = NULL;
    for (int i = 0; !parts && i < COUNT_OF(known); i++)
        parts = node_is(node, known[i].element) ? known[i].parts : NULL;
    if (!parts)
        return;
    note_attributes(loader, node, parts);
    for (const struct node *child = node->first_child; child; child = child->next) {
        if (!is_listed(parts, child->name))
            note_unknown(loader, node, child->name, child->line);
        else if (!note_if_unused(loader, child) && !node_is(child, "tileset") &&
                 !node_is_layer(child))
            ignored_note_tree(loader, child);
    }
}
