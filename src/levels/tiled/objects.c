/* Reads map objects. An object's own values override its template's, which override its tile's. */
#include "ignored.h"
#include "properties.h"
#include "tmx.h"

#include <math.h>
#include <string.h>

struct template
{
    const struct node *object;
    struct tilesets tilesets;
};

struct object {
    const struct node *node;
    const struct template *template; /* Or NULL. */
    struct tile tile;                /* tile.set is NULL unless it is a tile object. */
    double x, y, degrees;
    bool is_unknown; /* Its template failed to load, which has been reported. */
    bool lacks_tile; /* Its gid stands for none, as tile_fault says. */
    struct error *tile_fault;
};

static struct template *adopt_template(struct tmx *tmx, struct template *template)
{
    template->tilesets.next = tmx->tilesets.next;
    tmx->tilesets.next = &template->tilesets;
    ignored_note_tree(&tmx->loader, template->object->parent);
    return template;
}

static struct template *load_template(struct tmx *tmx, const struct source *source,
                                      struct error *err)
{
    const struct node *root = tree_load(&tmx->loader, source, "template", NULL, err);
    if (!root)
        return NULL;
    struct template *template = ARENA_NEW(&tmx->loader.work, struct template, 1);
    template->object = node_child(root, "object");
    if (!template->object)
        FAIL_AT(root, err, "the template has no <object>");
    else if (*node_text(template->object, "template", ""))
        FAIL_AT(template->object, err, "a template cannot itself be made from a template");
    else if (tilesets_list(&tmx->loader, root, tmx->tile, &template->tilesets, err))
        return adopt_template(tmx, template);
    return NULL;
}

static bool find_template(struct tmx *tmx, struct object *object, struct error *err)
{
    if (!*node_text(object->node, "template", ""))
        return true;
    struct source *source = node_source(&tmx->loader, object->node, "template", err);
    if (!source)
        return false;
    if (!source->template && !source->is_faulty_template) {
        source->template = load_template(tmx, source, err);
        source->is_faulty_template = !source->template;
        if (!source->template)
            return fail_at(object->node, err);
    }
    object->template = source->template;
    object->is_unknown = !source->template;
    return true;
}

/* The element that supplies an attribute: the object, or else its template. */
static const struct node *attribute_owner(const struct object *object, const char *attribute)
{
    return object->template && !node_text(object->node, attribute, NULL) ? object->template->object
                                                                         : object->node;
}

static bool read_real(const struct object *object, const char *attribute, double *value,
                      struct error *err)
{
    return node_real(attribute_owner(object, attribute), attribute, value, err);
}

static bool find_tile(struct tmx *tmx, struct object *object, struct error *err)
{
    const struct node *owner = attribute_owner(object, "gid");
    uint32_t gid = 0;
    if (!gid_read(owner, &gid, err))
        return false;
    const struct tilesets *tilesets =
        owner == object->node ? &tmx->tilesets : &object->template->tilesets;
    object->lacks_tile = (gid & GID_NUMBER) && !tilesets_find(&tmx->loader, tilesets, gid,
                                                              &object->tile, object->tile_fault);
    if (object->lacks_tile) {
        object->tile.set = NULL;
        fail_at(owner, object->tile_fault);
    }
    return true;
}

static bool read_class_and_properties(struct loader *loader, const struct object *object,
                                      struct level_object *result, struct error *err)
{
    const struct node *const owners[] = { object->tile.node,
                                          object->template ? object->template->object : NULL,
                                          object->node };
    const char *class_name = "";
    for (int i = 0; i < COUNT_OF(owners); i++) {
        const bool is_own = i == COUNT_OF(owners) - 1;
        if (!is_own && !owners[i])
            continue;
        if (!is_own && !node_charge_reread(loader, owners[i], err))
            return fail_at(object->node, err);
        /* Tiled 1.9 alone calls it "class". */
        if (*node_text(owners[i], "type", ""))
            class_name = node_text(owners[i], "type", "");
        if (*node_text(owners[i], "class", ""))
            class_name = node_text(owners[i], "class", "");
        const int line = owners[i]->path == object->node->path ? 0 : object->node->line;
        if (!properties_add(loader, loader->arena, owners[i], line, &result->properties, err))
            return false;
    }
    result->class_name = copy_trimmed(loader, loader->arena, class_name, err);
    const char *name = node_text(attribute_owner(object, "name"), "name", "");
    result->name = *name ? copy_trimmed(loader, loader->arena, name, err) : "";
    return (result->class_name && result->name) || fail_at(object->node, err);
}

static struct point place(const struct object *object, double x, double y)
{
    const double radians = object->degrees * M_PI / 180;
    return (struct point){ (int)floor(object->x + x * cos(radians) - y * sin(radians) + 0.5),
                           (int)floor(object->y + x * sin(radians) + y * cos(radians) + 0.5) };
}

/* The object's <polyline> or <polygon>, or NULL for any other shape. */
static const struct node *polyline_of(const struct object *object)
{
    const struct node *const owners[] = { object->node,
                                          object->template ? object->template->object : NULL };
    for (int i = 0; i < COUNT_OF(owners); i++) {
        for (const struct node *node = owners[i] ? owners[i]->first_child : NULL; node;
             node = node->next) {
            if (node_is(node, "polyline") || node_is(node, "polygon"))
                return *node_text(node, "points", "") ? node : NULL;
            if (node_is(node, "ellipse") || node_is(node, "capsule") || node_is(node, "point") ||
                node_is(node, "text"))
                return NULL;
        }
    }
    return NULL;
}

static bool read_vertices(struct loader *loader, const struct object *object,
                          const struct node *line, struct level_object *result, struct error *err)
{
    const char *text = node_text(line, "points", "");
    const size_t max = strlen(text) / strlen("0,0") + 1;
    /* Overcharged to bound time, since a template's vertices are parsed again for each use. */
    if (!loader_charge(loader, 8 * max * sizeof(struct point), err))
        return fail_at(object->node, err);
    struct point *points = ARENA_NEW(loader->arena, struct point, max);
    result->points = points;
    do {
        double x = 0, y = 0;
        text = scan_real(text, &x);
        text = text && *text == ',' ? scan_real(text + 1, &y) : NULL;
        if (!text)
            return FAIL_AT(line, err, "point %d of the line is not of the form x,y",
                           result->point_count + 1);
        points[result->point_count++] = place(object, x, y);
    } while (*text);
    return true;
}

static bool find_tile_centre(struct loader *loader, const struct object *object, bool is_played,
                             double width, double height, struct point *centre, struct error *err)
{
    const struct tileset *set = object->tile.set;
    struct size size = { 1, 1 };
    const bool needs_size = width == 0 || height == 0 || set->offset.x != 0 || set->offset.y != 0;
    if (needs_size && !tile_size(loader, object->tile, &size, err) && is_played)
        return false;
    width = width == 0 ? size.w : width;
    height = height == 0 ? size.h : height;
    const double x = width * ((1 - set->anchor.x) / 2.0 + (double)set->offset.x / size.w);
    const double y = height * ((1 - set->anchor.y) / 2.0 + (double)set->offset.y / size.h);
    if (fabs(x) > COORDINATE_MAX || fabs(y) > COORDINATE_MAX)
        return FAIL_AT(object->node, err,
                       "the object's tile is drawn more than %d pixels away from it",
                       COORDINATE_MAX);
    *centre = place(object, x, y);
    return true;
}

static bool read_centre(struct loader *loader, const struct object *object,
                        struct level_object *result, struct error *err)
{
    double width = 0, height = 0;
    if (!read_real(object, "width", &width, err) || !read_real(object, "height", &height, err))
        return false;
    struct point *centre = ARENA_NEW(loader->arena, struct point, 1);
    result->points = centre;
    result->point_count = 1;
    if (object->tile.set)
        return find_tile_centre(loader, object, *result->class_name, width, height, centre, err);
    *centre = place(object, width / 2, height / 2);
    return true;
}

static void note_ignored(struct loader *loader, const struct layer *layer,
                         const struct object *object, bool is_played)
{
    const struct node *node = object->node;
    const bool is_shown =
        layer->style.is_shown && !node_is_hidden(attribute_owner(object, "visible"));
    if (is_played && !is_shown)
        loader_note(loader, node->path, node->line,
                    "hiding is ignored: the hidden objects in layer '%.60s' still count",
                    layer->name);
    if (object->lacks_tile)
        loader_ignore(loader, object->tile_fault, "the object has no class");
    if (!is_played && is_shown && object->tile.set)
        loader_note(loader, node->path, node->line,
                    "tile objects are not drawn; put the scenery in layer '%.60s' on a tile layer",
                    layer->name);
    if (is_shown && node_child(node, "text"))
        loader_note(loader, node->path, node->line, "the text in layer '%.60s' is not drawn",
                    layer->name);
}

static bool add_object(struct tmx *tmx, const struct layer *layer, const struct node *node,
                       struct level_object *objects, struct error *err)
{
    struct loader *loader = &tmx->loader;
    struct error tile_fault;
    struct object object = { .node = node, .tile_fault = &tile_fault };
    struct level_object *result = &objects[loader->level->object_count];
    *result = (struct level_object){ .line = node->line };
    if (!find_template(tmx, &object, err) || !find_tile(tmx, &object, err))
        return false;
    if (object.is_unknown || (object.tile.set && !object.tile.set->node))
        return true;
    if (!node_real(node, "x", &object.x, err) || !node_real(node, "y", &object.y, err) ||
        !read_real(&object, "rotation", &object.degrees, err) ||
        !read_class_and_properties(loader, &object, result, err))
        return false;
    if (object.lacks_tile && (*result->class_name || loader->has_stopped))
        return FAIL(err, "%s", tile_fault.cause);
    object.x += layer->style.x - tmx->origin.x;
    object.y += layer->style.y - tmx->origin.y;
    note_ignored(loader, layer, &object, *result->class_name);
    const struct node *line = polyline_of(&object);
    if (!(line ? read_vertices(loader, &object, line, result, err)
               : read_centre(loader, &object, result, err)))
        return false;
    loader->level->object_count++;
    return true;
}

static bool is_object(const struct node *node)
{
    return node_is(node, "object") && node_is(node->parent, "objectgroup");
}

/* Objects count even on hidden layers: people hide them to see the ground. */
bool objects_read(struct tmx *tmx, struct error *err)
{
    size_t count = 0;
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        for (const struct node *node = layer->node->first_child; node; node = node->next)
            count += is_object(node);
    }
    if (!loader_charge(&tmx->loader, count * sizeof(struct level_object), err))
        return fail_at(tmx->map, err);
    struct level *level = tmx->loader.level;
    struct level_object *objects = ARENA_NEW(tmx->loader.arena, struct level_object, count);
    level->objects = objects;
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        for (const struct node *node = layer->node->first_child; node; node = node->next) {
            if (is_object(node) && !add_object(tmx, layer, node, objects, err) &&
                !loader_recover(&tmx->loader, err))
                return false;
        }
    }
    level->has_objects = true;
    return true;
}
