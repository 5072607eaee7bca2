/* Flattens a map's groups into a list of layers, and measures what they span. */
#include "ignored.h"
#include "tmx.h"
#include "warpway/levels/validate.h"

#include <math.h>
#include <stdlib.h>

enum { TILED_CHUNK_SIDE = 16 };

static bool read_offset(const struct node *node, struct layer_style *style, struct error *err)
{
    /* Before Tiled 0.15, image layers had x and y. */
    const bool is_old = node_is(node, "imagelayer") && !node_text(node, "offsetx", NULL);
    double x = 0, y = 0;
    if (!node_real(node, is_old ? "x" : "offsetx", &x, err) ||
        !node_real(node, is_old ? "y" : "offsety", &y, err))
        return false;
    style->x += x;
    style->y += y;
    if (fabs(style->x) > MAP_SIDE_PIXEL_MAX || fabs(style->y) > MAP_SIDE_PIXEL_MAX)
        return FAIL_AT(node, err, "the layer's offset is past the limit of %d pixels",
                       MAP_SIDE_PIXEL_MAX);
    return true;
}

static bool read_style(const struct node *node, struct layer_style *style, struct error *err)
{
    double opacity = 1;
    uint32_t tint = UINT32_MAX;
    bool is_visible = true;
    if (!read_offset(node, style, err) || !node_real(node, "opacity", &opacity, err) ||
        !node_colour(node, "tintcolor", &tint, err) ||
        !node_flag(node, "visible", &is_visible, err))
        return false;
    style->opacity *= fmax(0, fmin(opacity, 1));
    for (int i = 0; i < COUNT_OF(style->tint); i++)
        style->tint[i] *= (tint >> 8 * i & 0xff) / 255.0;
    return true;
}

/* Whether the property has this name, and is true or false. */
static bool read_switch(const struct node *property, const char *name, bool *value)
{
    struct error ignored;
    return node_is(property, "property") && node_attribute_is(property, "name", name) &&
           node_text(property, "value", NULL) && node_flag(property, "value", value, &ignored);
}

static bool has_switch_on(const struct node *layer, const char *name)
{
    bool is_on = false;
    for (const struct node *property = node_first_property(layer); property;
         property = property->next)
        read_switch(property, name, &is_on);
    return is_on;
}

/* Such a layer is only for viewing in Tiled. */
static bool is_preview(const struct node *layer)
{
    return node_is(layer, "imagelayer") && has_switch_on(layer, "preview");
}

static bool is_for_reverse(const struct node *layer)
{
    return node_is(layer, "layer") && has_switch_on(layer, "reversed");
}

static void note_property(struct loader *loader, const struct node *layer,
                          const struct node *property)
{
    static const char *const names[] = { "overhead", NULL };
    const char *name = node_text(property, "name", "");
    const bool has_depth = !node_is(layer, "objectgroup");
    bool value = false;
    if (!node_is(property, "property") ||
        (has_depth && node_attribute_is(property, "name", "overhead")) ||
        (node_is(layer, "imagelayer") && read_switch(property, "preview", &value)) ||
        (node_is(layer, "layer") && read_switch(property, "reversed", &value)))
        return;
    loader_note(loader, property->path, property->line, "a layer's property '%.60s' is ignored%s",
                name, has_depth && name_nearest(name, names) ? "; did you mean 'overhead'?" : "");
}

static void note_ignored(struct loader *loader, const struct node *layer)
{
    const char *name = node_text(layer, "name", ""), *mode = node_text(layer, "mode", "normal");
    if (!name_is(mode, "normal"))
        loader_note(loader, layer->path, node_line_of(layer, "mode"),
                    "blend mode '%s' is ignored: layer '%s' is drawn normally", mode, name);
    for (const struct node *property = node_first_property(layer); property;
         property = property->next)
        note_property(loader, layer, property);
    ignored_note_tree(loader, layer);
}

static bool add_layer(struct tmx *tmx, const struct node *node, struct layer_style style,
                      struct layer ***end, struct error *err)
{
    const struct node *data = node_is(node, "layer") ? node_child(node, "data") : NULL;
    if (node_is(node, "layer") && !data)
        return FAIL_AT(node, err, "the layer has no <data>");
    struct tile_data *tiles = data ? data->result : NULL;
    const struct rect area = tiles ? tiles->area : (struct rect){ 0 };
    if (max_int(abs(area.x), abs(area.x + area.w)) > MAP_SIDE_PIXEL_MAX / tmx->tile.w ||
        max_int(abs(area.y), abs(area.y + area.h)) > MAP_SIDE_PIXEL_MAX / tmx->tile.h)
        return FAIL_AT(node, err,
                       "the layer reaches past the limit of %d pixels from the map's origin",
                       MAP_SIDE_PIXEL_MAX);
    struct layer *layer = LOADER_NEW_TEMP(&tmx->loader, struct layer, 1, err);
    if (!layer)
        return fail_at(node, err);
    *layer = (struct layer){
        .node = node, .name = node_text(node, "name", ""), .style = style, .tiles = tiles
    };
    **end = layer;
    *end = &layer->next;
    return true;
}

/* Objects count even when they are hidden, and so do the groups that they may be in. */
static bool is_unused(const struct node *node, struct layer_style style)
{
    return !style.is_shown && (node_is(node, "layer") || node_is(node, "imagelayer"));
}

static bool recover(struct loader *loader, const struct node *node, struct layer_style style,
                    struct error *err)
{
    if (!is_unused(node, style) || loader->is_over_limit)
        return loader_recover(loader, err);
    layer_ignore_fault(loader, node, err);
    return true;
}

static bool read_group(struct tmx *tmx, const struct node *group, struct layer_style outer,
                       struct layer ***end, struct error *err)
{
    struct loader *loader = &tmx->loader;
    for (const struct node *node = group->first_child; node; node = node->next) {
        const bool is_reversed = is_for_reverse(node);
        struct layer_style inherited = outer;
        inherited.is_shown &= !node_is_hidden(node) || is_reversed;
        loader->level->has_undrawn_tiles |=
            is_reversed || (node_is(node, "layer") && !inherited.is_shown);
        if (!node_is_layer(node) || is_preview(node) || (is_reversed && !tmx->is_reversed))
            continue;
        struct layer_style style = inherited;
        if (!is_unused(node, style))
            note_ignored(loader, node);
        if (!read_style(node, &style, err) || !depths_read(loader, node, &style, err)) {
            style = inherited;
            if (!recover(loader, node, style, err))
                return false;
        }
        if (!(node_is(node, "group") ? read_group : add_layer)(tmx, node, style, end, err) &&
            !recover(loader, node, style, err))
            return false;
    }
    return true;
}

bool layers_read(struct tmx *tmx, struct error *err)
{
    struct layer **end = &tmx->layers;
    const struct layer_style plain = { .opacity = 1,
                                       .tint = { 1, 1, 1, 1 },
                                       .parallax = { PARALLAX_ONE, PARALLAX_ONE },
                                       .is_shown = true };
    return read_group(tmx, tmx->map, plain, &end, err);
}

static bool has_picture(const struct layer *layer)
{
    if (layer->tiles)
        return !rect_is_empty(layer->tiles->used);
    return node_is(layer->node, "imagelayer") && image_is_given(node_child(layer->node, "image"));
}

bool layer_is_drawn(const struct layer *layer)
{
    return layer->style.is_shown && has_picture(layer);
}

void layers_note_hidden(struct tmx *tmx)
{
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        if (layer->style.is_shown || !has_picture(layer))
            continue;
        struct size size;
        struct error err;
        if (layer->tiles ||
            image_measure(&tmx->loader, node_child(layer->node, "image"), &size, &err))
            loader_note(&tmx->loader, layer->node->path, layer->node->line,
                        "layer '%.60s' is hidden, so it is ignored", layer->name);
        else
            layer_ignore_fault(&tmx->loader, layer->node, &err);
    }
}

struct point layer_offset(const struct layer *layer)
{
    return (struct point){ (int)floor(layer->style.x + 0.5), (int)floor(layer->style.y + 0.5) };
}

struct shading layer_shading(const struct layer *layer)
{
    /* Tiled takes opacity in whole 256ths, and rounds down again to get 255ths. */
    struct shading shading = { .opacity = (uint32_t)(layer->style.opacity * 256) * 255 / 256 };
    for (int i = 0; i < COUNT_OF(layer->style.tint); i++)
        shading.tint |= (uint32_t)lround(layer->style.tint[i] * 255) << 8 * i;
    return shading;
}

static struct rect declared_area(const struct tmx *tmx)
{
    return rect_pixels(rect_at((struct point){ 0, 0 }, tmx->grid), tmx->tile);
}

static struct rect used_area(const struct tmx *tmx)
{
    struct rect area = { 0 };
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        if (!layer->tiles || !layer_is_drawn(layer))
            continue;
        const struct rect used = rect_pixels(layer->tiles->used, tmx->tile);
        area = rect_union(
            area, rect_at(point_add(rect_corner(used), layer_offset(layer)), rect_size(used)));
    }
    return area;
}

struct rect level_area(const struct tmx *tmx)
{
    if (!tmx->is_infinite)
        return declared_area(tmx);
    const struct rect area = used_area(tmx);
    return rect_is_empty(area) ? declared_area(tmx)
                               : rect_pixels(rect_cells(area, tmx->tile), tmx->tile);
}

static struct rect chunks_in_use(const struct tmx *tmx)
{
    const struct size chunk = { TILED_CHUNK_SIDE, TILED_CHUNK_SIDE };
    struct rect used = { 0 };
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        if (layer->tiles)
            used = rect_union(used, layer->tiles->used);
    }
    return rect_pixels(rect_is_empty(used) ? (struct rect){ 0, 0, 1, 1 }
                                           : rect_pixels(rect_cells(used, chunk), chunk),
                       tmx->tile);
}

struct rect picture_area(const struct tmx *tmx)
{
    const struct rect map = tmx->is_infinite ? chunks_in_use(tmx) : declared_area(tmx);
    struct rect area = map;
    for (const struct layer *layer = tmx->layers; layer; layer = layer->next) {
        const struct point low = { (int)floor(layer->style.x), (int)floor(layer->style.y) };
        const struct point high = { (int)ceil(layer->style.x), (int)ceil(layer->style.y) };
        area = rect_union(area, (struct rect){ map.x + low.x, map.y + low.y, map.w + high.x - low.x,
                                               map.h + high.y - low.y });
    }
    return area;
}
