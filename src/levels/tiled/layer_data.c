/* Decodes <data> and <chunk> elements during parsing, and maps their gids to 16-bit keys. */
#include "layer_data.h"

#include <string.h>

enum { KEY_MAX = UINT16_MAX, FIRST_KEY_CAPACITY = 256, TILE_POSITION_MAX = 1 << 20 };

/* The hash slot that holds the gid's key, or the free one for it. The table is never more than half
 * full. */
static uint16_t *slot_for(const struct layer_reader *reader, uint32_t gid)
{
    const uint32_t mask = 2 * (uint32_t)reader->key_capacity - 1;
    uint32_t slot = (uint32_t)(gid * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;
    while (reader->key_table[slot] && reader->gid_of_key[reader->key_table[slot]] != gid)
        slot = (slot + 1) & mask;
    return &reader->key_table[slot];
}

static void make_room_for_keys(struct layer_reader *reader, int capacity)
{
    const uint32_t *const gids = reader->gid_of_key;
    reader->key_capacity = capacity;
    reader->gid_of_key = ARENA_NEW(&reader->loader->work, uint32_t, capacity);
    reader->key_table = ARENA_NEW(&reader->loader->work, uint16_t, 2 * capacity);
    for (int key = 1; key < reader->key_count; key++) {
        reader->gid_of_key[key] = gids[key];
        *slot_for(reader, gids[key]) = (uint16_t)key;
    }
}

/* Returns 0 if there are no keys left. */
static uint16_t key_for(struct layer_reader *reader, uint32_t gid)
{
    const uint16_t known = *slot_for(reader, gid);
    if (known || reader->key_count > KEY_MAX)
        return known;
    if (reader->key_count == reader->key_capacity)
        make_room_for_keys(reader, 4 * reader->key_capacity);
    reader->gid_of_key[reader->key_count] = gid;
    return *slot_for(reader, gid) = (uint16_t)reader->key_count++;
}

struct layer_reader layer_reader_create(struct loader *loader)
{
    struct layer_reader reader = { .loader = loader, .key_count = 1 };
    make_room_for_keys(&reader, FIRST_KEY_CAPACITY);
    return reader;
}

static bool is_layer_data(const struct node *node)
{
    return node->parent && node_is(node, "data") && node_is(node->parent, "layer");
}

static bool is_chunk(const struct node *node)
{
    return node->parent && node_is(node, "chunk") && is_layer_data(node->parent);
}

static bool read_area(const struct node *node, struct rect *area, struct error *err)
{
    return node_int(node, "x", -TILE_POSITION_MAX, TILE_POSITION_MAX, &area->x, err) &&
           node_int(node, "y", -TILE_POSITION_MAX, TILE_POSITION_MAX, &area->y, err) &&
           node_int(node, "width", 0, TILE_POSITION_MAX, &area->w, err) &&
           node_int(node, "height", 0, TILE_POSITION_MAX, &area->h, err);
}

static bool check_size(const struct node *node, struct rect area, struct error *err)
{
    if ((int64_t)area.w * area.h > CELL_MAX)
        return FAIL_AT(node, err, "the layer spans %dx%d tiles; the limit is %d in all", area.w,
                       area.h, CELL_MAX);
    return true;
}

/* Allocates only when tiles arrive, because an infinite map's <data> has a size but holds only
 * chunks. */
static bool expect_gids(struct layer_reader *reader, const struct node *node, struct error *err)
{
    if (reader->gids.items && reader->gids.found > 0)
        return true;
    if (!check_size(node, reader->area, err))
        return false;
    const size_t wanted = (size_t)reader->area.w * (size_t)reader->area.h;
    reader->gids.wanted = wanted;
    int64_t *const count =
        reader->hidden_depth > 0 ? &reader->hidden_cell_count : &reader->cell_count;
    *count += (int64_t)wanted;
    if (*count > LAYER_CELL_MAX)
        return FAIL_AT(node, err, "the layers are past the limit of %d cells in all",
                       LAYER_CELL_MAX);
    if (reader->gids.items && wanted <= reader->gid_capacity)
        return true;
    reader->gids.items = LOADER_NEW_TEMP(reader->loader, uint32_t, wanted, err);
    reader->gid_capacity = wanted;
    return reader->gids.items || fail_at(node, err);
}

static bool add_tile(struct layer_reader *reader, const struct node *tile, struct error *err)
{
    uint32_t gid = 0;
    if (!expect_gids(reader, tile->parent, err) || !gid_read(tile, &gid, err))
        return false;
    if (reader->gids.found < reader->gids.wanted)
        reader->gids.items[reader->gids.found] = gid;
    reader->gids.found++;
    return true;
}

static bool start_area(struct layer_reader *reader, const struct node *node, struct error *err)
{
    const struct node *layer = is_chunk(node) ? node->parent->parent : node->parent;
    struct rect whole = rect_at((struct point){ 0, 0 }, reader->map_grid), chunk = { 0 };
    if (!read_area(layer, &whole, err) || (is_chunk(node) && !read_area(node, &chunk, err)))
        return false;
    reader->area = is_chunk(node) ? rect_at(point_add(rect_corner(whole), rect_corner(chunk)),
                                            rect_size(chunk))
                                  : whole;
    reader->gids.found = 0;
    return true;
}

void layer_ignore_fault(struct loader *loader, const struct node *layer, const struct error *fault)
{
    char reason[96];
    snprintf(reason, sizeof reason, "layer '%.60s' is hidden", node_text(layer, "name", ""));
    loader_ignore(loader, fault, reason);
}

/* After an error in node: if its layer is hidden, the rest of that is skipped. */
static bool abandon_if_hidden(struct layer_reader *reader, const struct node *node,
                              const struct error *err)
{
    if (reader->hidden_depth == 0 || reader->loader->is_over_limit)
        return false;
    while (!node_is(node, "layer"))
        node = node->parent;
    layer_ignore_fault(reader->loader, node, err);
    reader->is_abandoned = true;
    return true;
}

static bool holds_tiles(const struct node *node)
{
    return node_is(node, "layer") || node_is(node, "group");
}

static enum node_action start_layer(struct layer_reader *reader, const struct node *node)
{
    /* It may be in an element of an unknown kind. */
    if (node->parent->parent && !node_is(node->parent, "group"))
        return NODE_CONSUMED;
    reader->hidden_depth += reader->hidden_depth > 0 || node_is_hidden(node);
    return NODE_KEEP;
}

enum node_action layer_reader_start(struct layer_reader *reader, const struct node *node,
                                    struct error *err)
{
    if (node_is(node, "tile") && (is_layer_data(node->parent) || is_chunk(node->parent)))
        return reader->is_abandoned || add_tile(reader, node, err) ||
                       abandon_if_hidden(reader, node, err)
                   ? NODE_CONSUMED
                   : NODE_FAILED;
    if (is_layer_data(node) || is_chunk(node))
        return reader->is_abandoned || start_area(reader, node, err) ||
                       abandon_if_hidden(reader, node, err)
                   ? NODE_KEEP
                   : NODE_FAILED;
    return holds_tiles(node) ? start_layer(reader, node) : NODE_KEEP;
}

static struct rect used_part(const uint32_t *gids, struct rect area)
{
    struct rect used = { 0 };
    for (int y = 0; y < area.h; y++, gids += area.w) {
        int first = 0, end = area.w;
        while (first < end && !(gids[first] & GID_NUMBER))
            first++;
        while (first < end && !(gids[end - 1] & GID_NUMBER))
            end--;
        used = rect_union(used, (struct rect){ area.x + first, area.y + y, end - first, 1 });
    }
    return used;
}

static bool store_keys(struct layer_reader *reader, struct tile_data *data, struct error *err)
{
    const uint32_t *gids = reader->gids.items;
    for (int i = 0; data->keys && i < data->area.w * data->area.h; i++) {
        if (!(gids[i] & GID_NUMBER))
            continue;
        data->keys[i] = key_for(reader, gids[i] & (GID_FLIPS | GID_NUMBER));
        if (!data->keys[i])
            return FAIL(err, "the map is past the limit of %d different tiles", KEY_MAX);
    }
    data->used = used_part(gids, data->area);
    return true;
}

/* Of a hidden layer only the bounds are kept, since Tiled's picture of an infinite map has them. */
static struct tile_data *new_data(struct layer_reader *reader, struct node *node, struct rect area,
                                  struct error *err)
{
    struct tile_data *data = node->result = ARENA_NEW(&reader->loader->work, struct tile_data, 1);
    data->area = area;
    if (reader->hidden_depth > 0 && !reader->keeps_hidden)
        return data;
    data->keys = LOADER_NEW(reader->loader, uint16_t, area.w * area.h, err);
    return data->keys ? data : NULL;
}

static bool decode_gids(struct layer_reader *reader, const struct node *node, char *text,
                        struct error *err)
{
    const struct node *data = is_chunk(node) ? node->parent : node;
    struct gids *gids = &reader->gids;
    if (!gids_decode(data, node, text, gids, err))
        return false;
    const char *part = is_chunk(node) ? "chunk" : "layer";
    if (gids->found < gids->wanted)
        return FAIL_AT(node, err, "the %s has %zu tiles, but needs %zu, for %dx%d", part,
                       gids->found, gids->wanted, reader->area.w, reader->area.h);
    if (gids->found > gids->wanted)
        return FAIL_AT(node, err, "the %s has more than its %zu tiles, for %dx%d", part,
                       gids->wanted, reader->area.w, reader->area.h);
    return true;
}

static bool decode_area(struct layer_reader *reader, struct node *node, char *text,
                        struct error *err)
{
    if (!expect_gids(reader, node, err))
        return false;
    if (!decode_gids(reader, node, text, err))
        return reader->hidden_depth == 0 && loader_recover(reader->loader, err);
    struct tile_data *result = new_data(reader, node, reader->area, err);
    return (result && store_keys(reader, result, err)) || fail_at(node, err);
}

static uint16_t *key_at(const struct tile_data *data, int x, int y)
{
    return data->keys + (ptrdiff_t)(y - data->area.y) * data->area.w + (x - data->area.x);
}

static bool join_chunks(struct layer_reader *reader, struct node *node, struct error *err)
{
    struct rect used = { 0 };
    for (const struct node *chunk = node->first_child; chunk; chunk = chunk->next) {
        if (chunk->result)
            used = rect_union(used, ((const struct tile_data *)chunk->result)->used);
    }
    if (!check_size(node, used, err))
        return false;
    struct tile_data *whole = new_data(reader, node, used, err);
    if (!whole)
        return fail_at(node, err);
    whole->used = used;
    for (const struct node *chunk = node->first_child; chunk; chunk = chunk->next) {
        const struct tile_data *part = chunk->result;
        for (int y = 0; part && part->keys && y < part->used.h; y++)
            memcpy(key_at(whole, part->used.x, part->used.y + y),
                   key_at(part, part->used.x, part->used.y + y),
                   (size_t)part->used.w * sizeof *part->keys);
    }
    return true;
}

static bool end_area(struct layer_reader *reader, struct node *node, char *text, struct error *err)
{
    const bool is_blank = reader->gids.found == 0 && !text[strspn(text, SPACES)];
    const bool is_chunked =
        !is_chunk(node) && (node_child(node, "chunk") || (reader->is_infinite && is_blank));
    return is_chunked ? join_chunks(reader, node, err) : decode_area(reader, node, text, err);
}

enum node_action layer_reader_end(struct layer_reader *reader, struct node *node, char *text,
                                  struct error *err)
{
    if (holds_tiles(node)) {
        reader->hidden_depth -= reader->hidden_depth > 0;
        reader->is_abandoned = false;
    }
    if (!is_layer_data(node) && !is_chunk(node))
        return NODE_KEEP;
    return reader->is_abandoned || end_area(reader, node, text, err) ||
                   abandon_if_hidden(reader, node, err)
               ? NODE_CONSUMED
               : NODE_FAILED;
}
