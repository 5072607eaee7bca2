/* Turns Tiled's JSON maps, tilesets and templates into the nodes that their XML would give. */
#include "json.h"

#include <stdlib.h>
#include <string.h>

struct converter {
    struct document *document;
    struct tree_builder *tree;
    struct error *err;
    struct buffer attributes, lines; /* Of the next node to be opened. */
};

typedef bool convert_function(struct converter *converter, const struct value *value);

/* The owner may be NULL. */
static const struct value *member(const struct value *owner, const char *key)
{
    const struct value *value = owner ? owner->first_child : NULL;
    while (value && strcmp(value->key, key) != 0)
        value = value->next;
    return value;
}

static const char *member_text(const struct value *owner, const char *key, const char *fallback)
{
    const struct value *value = member(owner, key);
    return value ? value->text : fallback;
}

static bool fail_on(struct converter *converter, int line)
{
    error_prefix(converter->err, "%s:%d", converter->document->path, line);
    return false;
}

static bool expect_kind(struct converter *converter, const struct value *value,
                        enum value_kind kind, const char *key)
{
    if (value->kind == kind)
        return true;
    error_set(converter->err, "expected %s in \"%s\", but found '%.24s'",
              kind == VALUE_ARRAY ? "an array" : "an object", key, value->text);
    return fail_on(converter, value->line);
}

/* Building nodes */

static bool add_attribute(struct converter *converter, const char *name, const char *text, int line)
{
    struct loader *loader = converter->document->loader;
    const char *const pair[] = { name, text };
    return (buffer_append(loader, &converter->attributes, pair, sizeof pair, converter->err) &&
            buffer_append(loader, &converter->lines, &line, sizeof line, converter->err)) ||
           fail_on(converter, line);
}

static bool add_member(struct converter *converter, const char *name, const struct value *owner,
                       const char *key)
{
    const struct value *value = member(owner, key);
    return !value || add_attribute(converter, name, value->text, value->line);
}

/* In XML, these are child elements, or the attributes of those. */
static bool is_for_child(const char *key)
{
    /* clang-format off */
    static const char *const keys[] = {
        "animation", "capsule", "chunks", "compression", "data", "editorsettings", "ellipse",
        "encoding", "grid", "image", "imageheight", "imagewidth", "layers", "object", "objectgroup",
        "objects", "point", "polygon", "polyline", "properties", "propertytypes", "startx",
        "starty", "terrains", "text", "tileoffset", "tileproperties", "tilepropertytypes", "tiles",
        "tileset", "tilesets", "transformations", "transparentcolor", "wangsets",
    };
    /* clang-format on */
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (key[0] == keys[i][0] && strcmp(key, keys[i]) == 0)
            return true;
    }
    return false;
}

static bool add_members(struct converter *converter, const struct value *owner)
{
    for (const struct value *value = owner->first_child; value; value = value->next) {
        if (!is_for_child(value->key) &&
            !add_attribute(converter, value->key, value->text, value->line))
            return false;
    }
    return true;
}

/* The node has the attributes that were added since the last one. */
static bool open_node(struct converter *converter, const char *name, int line)
{
    if (!add_attribute(converter, NULL, NULL, line))
        return false;
    const struct node node = { .name = name,
                               .line = line,
                               .attributes = (void *)converter->attributes.bytes,
                               .attribute_lines = (void *)converter->lines.bytes };
    converter->attributes.length = converter->lines.length = 0;
    return tree_open(converter->tree, node, converter->err);
}

static bool open_object(struct converter *converter, const char *name, const struct value *object)
{
    return add_members(converter, object) && open_node(converter, name, object->line);
}

static bool close_node(struct converter *converter)
{
    return tree_close(converter->tree, NULL, 0, converter->err);
}

static bool add_leaf(struct converter *converter, const char *name, int line)
{
    return open_node(converter, name, line) && close_node(converter);
}

/* These two do nothing if the owner lacks the key. */

static bool convert_member(struct converter *converter, const struct value *owner, const char *key,
                           convert_function *convert)
{
    const struct value *value = member(owner, key);
    return !value ||
           (expect_kind(converter, value, VALUE_OBJECT, key) && convert(converter, value));
}

static bool convert_items(struct converter *converter, const struct value *owner, const char *key,
                          convert_function *convert)
{
    const struct value *array = member(owner, key);
    if (array && !expect_kind(converter, array, VALUE_ARRAY, key))
        return false;
    for (const struct value *item = array ? array->first_child : NULL; item; item = item->next) {
        if (!expect_kind(converter, item, VALUE_OBJECT, key) || !convert(converter, item))
            return false;
    }
    return true;
}

/* Properties */

static bool convert_property_object(struct converter *converter, const struct value *object);

static bool add_property(struct converter *converter, const char *name, int line,
                         const struct value *value)
{
    const enum value_kind kind = value ? value->kind : VALUE_SCALAR;
    return add_attribute(converter, "name", name, line) &&
           (!value || kind != VALUE_SCALAR ||
            add_attribute(converter, "value", value->text, value->line)) &&
           open_node(converter, "property", line) &&
           (kind != VALUE_OBJECT || convert_property_object(converter, value)) &&
           (kind != VALUE_ARRAY || !value->first_child || add_leaf(converter, "item", line)) &&
           close_node(converter);
}

/* The members of a class, or any properties before Tiled 1.2. */
static bool convert_property_object(struct converter *converter, const struct value *object)
{
    if (!open_node(converter, "properties", object->line))
        return false;
    for (const struct value *value = object->first_child; value; value = value->next) {
        if (!add_property(converter, value->key, value->line, value))
            return false;
    }
    return close_node(converter);
}

static bool convert_property(struct converter *converter, const struct value *property)
{
    const struct value *name = member(property, "name");
    return add_property(converter, name ? name->text : "", (name ? name : property)->line,
                        member(property, "value"));
}

static bool convert_properties(struct converter *converter, const struct value *owner)
{
    const struct value *properties = member(owner, "properties");
    if (!properties)
        return true;
    if (properties->kind == VALUE_OBJECT)
        return convert_property_object(converter, properties);
    return open_node(converter, "properties", properties->line) &&
           convert_items(converter, owner, "properties", convert_property) && close_node(converter);
}

/* Objects */

static bool convert_points(struct converter *converter, const struct value *array)
{
    size_t bytes = 1;
    for (const struct value *point = array->first_child; point; point = point->next)
        bytes += strlen(member_text(point, "x", "")) + strlen(member_text(point, "y", "?")) + 2;
    char *const text = document_alloc(converter->document, bytes, converter->err);
    if (!text)
        return fail_on(converter, array->line);
    char *end = text;
    for (const struct value *point = array->first_child; point; point = point->next)
        end += sprintf(end, "%s,%s ", member_text(point, "x", ""), member_text(point, "y", "?"));
    return add_attribute(converter, "points", text, array->line) &&
           add_leaf(converter, array->key, array->line);
}

static bool convert_shape(struct converter *converter, const struct value *object)
{
    static const char *const others[] = { "ellipse", "capsule", "point", "text" };
    const struct value *line = member(object, "polyline");
    line = line ? line : member(object, "polygon");
    if (line)
        return expect_kind(converter, line, VALUE_ARRAY, line->key) &&
               convert_points(converter, line);
    for (int i = 0; i < COUNT_OF(others); i++) {
        const struct value *shape = member(object, others[i]);
        if (shape && strcmp(shape->text, "false") != 0)
            return add_leaf(converter, shape->key, shape->line);
    }
    return true;
}

static bool convert_object(struct converter *converter, const struct value *object)
{
    return open_object(converter, "object", object) && convert_properties(converter, object) &&
           convert_shape(converter, object) && close_node(converter);
}

static bool convert_object_group(struct converter *converter, const struct value *group)
{
    return open_object(converter, "objectgroup", group) && convert_properties(converter, group) &&
           convert_items(converter, group, "objects", convert_object) && close_node(converter);
}

/* Tilesets */

static bool convert_image(struct converter *converter, const struct value *owner)
{
    const struct value *image = member(owner, "image");
    return !image || (add_attribute(converter, "source", image->text, image->line) &&
                      add_member(converter, "trans", owner, "transparentcolor") &&
                      add_leaf(converter, "image", image->line));
}

static bool convert_frame(struct converter *converter, const struct value *frame)
{
    return open_object(converter, "frame", frame) && close_node(converter);
}

static bool convert_tile_contents(struct converter *converter, const struct value *tile)
{
    const struct value *animation = member(tile, "animation");
    return convert_properties(converter, tile) && convert_image(converter, tile) &&
           convert_member(converter, tile, "objectgroup", convert_object_group) &&
           (!animation ||
            (open_node(converter, "animation", animation->line) &&
             convert_items(converter, tile, "animation", convert_frame) && close_node(converter)));
}

static bool convert_tile(struct converter *converter, const struct value *tile)
{
    return open_object(converter, "tile", tile) && convert_tile_contents(converter, tile) &&
           close_node(converter);
}

/* Before Tiled 1.2, "tiles" and "tileproperties" were objects with a member for each id. */
struct old_tile {
    const struct value *value;
    bool is_properties;
};

static int compare_old_tiles(const void *a, const void *b)
{
    const struct old_tile *left = a, *right = b;
    const int order = strverscmp(left->value->key, right->value->key);
    return order != 0 ? order : left->is_properties - right->is_properties;
}

/* With no list, it only counts. */
static size_t list_old_tiles(const struct value *tileset, struct old_tile *list)
{
    const struct value *const owners[] = { member(tileset, "tiles"),
                                           member(tileset, "tileproperties") };
    size_t count = 0;
    for (int i = 0; i < COUNT_OF(owners); i++) {
        const bool is_old = owners[i] && owners[i]->kind == VALUE_OBJECT;
        for (const struct value *value = is_old ? owners[i]->first_child : NULL; value;
             value = value->next, count++) {
            if (list)
                list[count] = (struct old_tile){ value, i == 1 };
        }
    }
    return count;
}

/* One of tile and properties may be NULL. */
static bool convert_old_tile(struct converter *converter, const char *id, int line,
                             const struct value *tile, const struct value *properties)
{
    return (!tile || expect_kind(converter, tile, VALUE_OBJECT, "tiles")) &&
           (!properties || expect_kind(converter, properties, VALUE_OBJECT, "tileproperties")) &&
           add_attribute(converter, "id", id, line) && (!tile || add_members(converter, tile)) &&
           open_node(converter, "tile", line) &&
           (!properties || convert_property_object(converter, properties)) &&
           convert_tile_contents(converter, tile) && close_node(converter);
}

static bool convert_old_tiles(struct converter *converter, const struct value *tileset)
{
    const size_t count = list_old_tiles(tileset, NULL);
    struct old_tile *list =
        document_alloc(converter->document, count * sizeof *list, converter->err);
    if (!list)
        return fail_on(converter, tileset->line);
    qsort(list, list_old_tiles(tileset, list), sizeof *list, compare_old_tiles);
    for (size_t i = 0; i < count;) {
        const char *id = list[i].value->key;
        const int line = list[i].value->line;
        const struct value *tile = list[i].is_properties ? NULL : list[i++].value;
        const bool has_properties =
            !tile || (i < count && list[i].is_properties && strcmp(list[i].value->key, id) == 0);
        if (!convert_old_tile(converter, id, line, tile, has_properties ? list[i++].value : NULL))
            return false;
    }
    return true;
}

static bool convert_tile_offset(struct converter *converter, const struct value *offset)
{
    return open_object(converter, "tileoffset", offset) && close_node(converter);
}

static bool convert_tileset(struct converter *converter, const struct value *tileset)
{
    const struct value *tiles = member(tileset, "tiles");
    return open_object(converter, "tileset", tileset) &&
           convert_member(converter, tileset, "tileoffset", convert_tile_offset) &&
           convert_properties(converter, tileset) && convert_image(converter, tileset) &&
           ((tiles && tiles->kind == VALUE_OBJECT) ||
            convert_items(converter, tileset, "tiles", convert_tile)) &&
           convert_old_tiles(converter, tileset) && close_node(converter);
}

/* Layers */

static bool close_with_cells(struct converter *converter, const struct value *data)
{
    /* In a string, a line break is not one of the file's. */
    for (char *c = data->text; data->kind == VALUE_SCALAR && (c = strchr(c, '\n'));)
        *c = ' ';
    return tree_close(converter->tree, data->text, strlen(data->text), converter->err);
}

static bool convert_chunk(struct converter *converter, const struct value *chunk)
{
    const struct value *data = member(chunk, "data");
    return add_members(converter, chunk) &&
           open_node(converter, "chunk", (data ? data : chunk)->line) &&
           (data ? close_with_cells(converter, data) : close_node(converter));
}

/* An infinite map's layer may have plain data, which starts at "startx" and "starty". */
static bool convert_sole_chunk(struct converter *converter, const struct value *layer,
                               const struct value *data)
{
    return add_member(converter, "x", layer, "startx") &&
           add_member(converter, "y", layer, "starty") &&
           add_member(converter, "width", layer, "width") &&
           add_member(converter, "height", layer, "height") &&
           open_node(converter, "chunk", data->line) && close_with_cells(converter, data);
}

static bool convert_data(struct converter *converter, const struct value *layer)
{
    const struct value *data = member(layer, "data"), *chunks = member(layer, "chunks");
    if (!data && !chunks)
        return true;
    const int line = (data ? data : chunks)->line;
    const bool has_encoding = *member_text(layer, "encoding", "");
    if (!(has_encoding ? add_member(converter, "encoding", layer, "encoding")
                       : add_attribute(converter, "encoding", "csv", line)) ||
        !add_member(converter, "compression", layer, "compression") ||
        !open_node(converter, "data", line))
        return false;
    if (!data)
        return convert_items(converter, layer, "chunks", convert_chunk) && close_node(converter);
    if (member(layer, "startx") || member(layer, "starty"))
        return convert_sole_chunk(converter, layer, data) && close_node(converter);
    return close_with_cells(converter, data);
}

static bool convert_layer(struct converter *converter, const struct value *layer);

static bool convert_layers(struct converter *converter, const struct value *owner)
{
    return convert_items(converter, owner, "layers", convert_layer);
}

static bool convert_layer(struct converter *converter, const struct value *layer)
{
    static const struct {
        const char *type, *element;
        convert_function *convert_contents;
    } kinds[] = { { "tilelayer", "layer", convert_data },
                  { "imagelayer", "imagelayer", convert_image },
                  { "group", "group", convert_layers } };
    const char *type = member_text(layer, "type", "");
    if (name_is(type, "objectgroup"))
        return convert_object_group(converter, layer);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (name_is(type, kinds[i].type))
            return open_object(converter, kinds[i].element, layer) &&
                   convert_properties(converter, layer) &&
                   kinds[i].convert_contents(converter, layer) && close_node(converter);
    }
    char unknown[64];
    snprintf(unknown, sizeof unknown, "layer type=\"%.40s\"", type);
    return add_leaf(converter, unknown, layer->line);
}

/* Files */

static bool convert_map(struct converter *converter, const struct value *map)
{
    return open_object(converter, "map", map) && convert_properties(converter, map) &&
           convert_items(converter, map, "tilesets", convert_tileset) &&
           convert_layers(converter, map) && close_node(converter);
}

static bool convert_template(struct converter *converter, const struct value *template)
{
    return open_object(converter, "template", template) &&
           convert_member(converter, template, "tileset", convert_tileset) &&
           convert_member(converter, template, "object", convert_object) && close_node(converter);
}

static enum tiled_kind kind_of(const struct value *root)
{
    const char *type = member_text(root, "type", "");
    if (name_is(type, "map"))
        return TILED_MAP;
    if (name_is(type, "tileset"))
        return TILED_TILESET;
    if (name_is(type, "template"))
        return TILED_TEMPLATE;
    enum tiled_kind shown = TILED_NONE;
    for (const struct value *value = root->first_child; value; value = value->next) {
        const enum tiled_kind kind = kind_shown_by(value->key, strlen(value->key));
        shown = kind > shown ? kind : shown;
    }
    return shown;
}

static bool convert_file(struct converter *converter, const struct value *root)
{
    switch (kind_of(root)) {
    case TILED_MAP:
        return convert_map(converter, root);
    case TILED_TILESET:
        return convert_tileset(converter, root);
    case TILED_TEMPLATE:
        return convert_template(converter, root);
    default:
        error_set(converter->err, "expected a Tiled <%s>, but found other JSON",
                  converter->tree->root);
        return fail_on(converter, root->line);
    }
}

/* Tiled sorts the keys, so a layer's size comes after its data, and the map's after its layers. The
 * whole file is therefore parsed before any node is made. */
bool tmj_read(struct tree_builder *tree, FILE *file, int line, struct error *err)
{
    struct document document = { .loader = tree->loader, .path = tree->path };
    struct converter converter = { .document = &document, .tree = tree, .err = err };
    const bool is_read =
        document_parse(&document, file, line, err) && convert_file(&converter, document.root);
    buffer_free(tree->loader, &converter.attributes);
    buffer_free(tree->loader, &converter.lines);
    document_free(&document);
    return is_read;
}
