/* Reads layers' parallax factors and `overhead` properties, and decides each layer's depth. */
#include "tmx.h"

#include <math.h>
#include <stdlib.h>

static const char *name_of(const struct node *node)
{
    return node_text(node, "name", "");
}

static bool has_parallax(struct point factor)
{
    return factor.x != PARALLAX_ONE || factor.y != PARALLAX_ONE;
}

/* In integers, so that every machine gets the same product. */
static bool multiply_factor(struct loader *loader, const struct node *node, const char *attribute,
                            int *factor, struct error *err)
{
    enum { LIMIT = PARALLAX_MAX / PARALLAX_ONE };
    double own = 1;
    if (!node_real(node, attribute, &own, err))
        return false;
    const int64_t product =
        llround(fmax(-LIMIT, fmin(own, LIMIT)) * PARALLAX_ONE) * *factor / PARALLAX_ONE;
    if (fabs(own) > LIMIT || llabs(product) > PARALLAX_MAX)
        loader_note(loader, node->path, node->line,
                    "layer '%s' has its %s cut to the limit of %d from zero", name_of(node),
                    attribute, LIMIT);
    *factor = llabs(product) <= PARALLAX_MAX ? (int)product
              : product < 0                  ? -PARALLAX_MAX
                                             : PARALLAX_MAX;
    return true;
}

static void read_overhead(struct loader *loader, const struct node *property,
                          enum overhead *overhead)
{
    bool is_overhead = false;
    struct error ignored;
    if (node_text(property, "value", NULL) && node_flag(property, "value", &is_overhead, &ignored))
        *overhead = is_overhead ? OVERHEAD_YES : OVERHEAD_NO;
    else
        loader_note(loader, property->path, property->line,
                    "'overhead' is ignored: it is '%s', but it must be true or false",
                    node_text(property, "value", ""));
}

bool depths_read(struct loader *loader, const struct node *node, struct layer_style *style,
                 struct error *err)
{
    if (!multiply_factor(loader, node, "parallaxx", &style->parallax.x, err) ||
        !multiply_factor(loader, node, "parallaxy", &style->parallax.y, err))
        return false;
    if (node_is(node, "objectgroup")) {
        if (has_parallax(style->parallax) && node_child(node, "object"))
            loader_note(loader, node->path, node->line,
                        "objects have no parallax: those in layer '%s' move with the ground",
                        name_of(node));
        return true;
    }
    for (const struct node *child = node_first_property(node); child; child = child->next) {
        if (node_is(child, "property") && node_attribute_is(child, "name", "overhead"))
            read_overhead(loader, child, &style->overhead);
    }
    return true;
}

static int origin_along(struct tmx *tmx, const char *attribute)
{
    double value = 0;
    struct error ignored;
    if (node_real(tmx->map, attribute, &value, &ignored))
        return (int)floor(value + 0.5);
    loader_note(&tmx->loader, tmx->map->path, tmx->map->line,
                "%s=\"%s\" is ignored: it must be a number within %d of zero", attribute,
                node_text(tmx->map, attribute, ""), COORDINATE_MAX);
    return 0;
}

struct point parallax_origin(struct tmx *tmx)
{
    const int x = origin_along(tmx, "parallaxoriginx");
    return (struct point){ x, origin_along(tmx, "parallaxoriginy") };
}

/* It has no parallax, and is not overhead. */
static bool layer_is_ground(const struct layer *layer)
{
    return !has_parallax(layer->style.parallax) && layer->style.overhead != OVERHEAD_YES;
}

static struct layer *drawn_from(struct layer *layer)
{
    while (layer && !layer_is_drawn(layer))
        layer = layer->next;
    return layer;
}

/* After the ground, a layer that follows an overhead one goes overhead too, to keep their order. */
static void find_overhead(struct tmx *tmx)
{
    const struct layer *last_ground = NULL, *last_overhead = NULL;
    for (struct layer *layer = drawn_from(tmx->layers); layer; layer = drawn_from(layer->next))
        last_ground = layer_is_ground(layer) ? layer : last_ground;

    bool is_after_ground = !last_ground;
    for (struct layer *layer = drawn_from(tmx->layers); layer; layer = drawn_from(layer->next)) {
        const struct layer_style *style = &layer->style;
        const bool is_fast = max_int(style->parallax.x, style->parallax.y) > PARALLAX_ONE;
        if (style->overhead == OVERHEAD_YES ||
            (style->overhead == OVERHEAD_UNSET && is_after_ground && (is_fast || last_overhead))) {
            layer->depth = DEPTH_OVERHEAD;
            last_overhead = layer;
        } else if (last_overhead) {
            loader_note(&tmx->loader, layer->node->path, layer->node->line,
                        "layer '%s' is drawn under the overhead layer '%s', but Tiled shows it on "
                        "top; move the overhead layer up",
                        layer->name, last_overhead->name);
        }
        is_after_ground |= layer == last_ground;
    }
}

static int tile_count(const struct layer *layer)
{
    if (!layer->tiles)
        return 1;
    int count = 0;
    for (int i = 0; i < layer->tiles->area.w * layer->tiles->area.h; i++)
        count += layer->tiles->keys[i] != 0;
    return count;
}

/* Parallax layers may split the ground's layers into runs. Only one run can be kept by the scroller
 * and take decals: the one with the most tiles. Returns its first layer, or NULL. */
static const struct layer *find_main_ground(const struct tmx *tmx)
{
    const struct layer *best = NULL, *first = NULL;
    int64_t most = 0, count = 0;
    for (struct layer *layer = drawn_from(tmx->layers); layer; layer = drawn_from(layer->next)) {
        if (layer->depth == DEPTH_OVERHEAD)
            continue;
        if (!layer_is_ground(layer)) {
            first = NULL;
            count = 0;
            continue;
        }
        first = first ? first : layer;
        count += tile_count(layer);
        if (count >= most) {
            best = first;
            most = count;
        }
    }
    return best;
}

void depths_assign(struct tmx *tmx)
{
    bool is_all_ground = true;
    for (struct layer *layer = drawn_from(tmx->layers); layer; layer = drawn_from(layer->next))
        is_all_ground &= layer_is_ground(layer);
    if (is_all_ground)
        return;

    find_overhead(tmx);
    const struct layer *ground = find_main_ground(tmx);
    enum depth depth = DEPTH_FAR;
    bool is_in_ground = false;
    for (struct layer *layer = drawn_from(tmx->layers); layer; layer = drawn_from(layer->next)) {
        if (layer->depth == DEPTH_OVERHEAD) {
            layer->is_in_plane = true;
            continue;
        }
        is_in_ground = layer == ground || (is_in_ground && layer_is_ground(layer));
        depth = is_in_ground ? DEPTH_NEAR : depth;
        layer->is_in_plane = !is_in_ground;
        layer->depth = depth;
    }
}
