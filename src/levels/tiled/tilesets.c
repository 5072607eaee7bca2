/* The tilesets that a map or template names. A fault in one is an error only if it is used. */
#include "ignored.h"
#include "tileset.h"

enum { TILESET_MAX = 1024 };

struct numbered_tileset {
    int first_gid;
    const struct node *node;
    struct tileset *set; /* NULL until it is read. */
};

bool tilesets_list(struct loader *loader, const struct node *owner, struct size grid_tile,
                   struct tilesets *tilesets, struct error *err)
{
    const int count = node_count_children(owner, "tileset");
    if (count > TILESET_MAX)
        return FAIL_AT(owner, err, "there are %d tilesets; the limit is %d", count, TILESET_MAX);
    *tilesets =
        (struct tilesets){ .items = ARENA_NEW(&loader->work, struct numbered_tileset, count),
                           .grid_tile = grid_tile };
    for (const struct node *node = owner->first_child; node; node = node->next) {
        if (!node_is(node, "tileset"))
            continue;
        struct numbered_tileset *item = &tilesets->items[tilesets->count++];
        *item = (struct numbered_tileset){ .first_gid = 1, .node = node };
        if (!node_int(node, "firstgid", 1, GID_NUMBER, &item->first_gid, err))
            return false;
    }
    return true;
}

static struct tileset *read_external(struct loader *loader, const struct node *node,
                                     struct size grid_tile, struct error *err)
{
    struct source *source = node_source(loader, node, "source", err);
    if (!source)
        return tileset_unreadable(loader, err);
    if (source->tileset)
        return source->tileset;
    const struct node *contents = tree_load(loader, source, "tileset", NULL, err);
    if (contents && !*node_text(contents, "source", ""))
        return source->tileset = tileset_read(loader, contents, grid_tile, err);
    if (contents)
        FAIL_AT(contents, err, "a tileset's own file cannot name another tileset as its source");
    fail_at(node, err);
    return source->tileset = tileset_unreadable(loader, err);
}

/* NULL if loading must stop. */
static struct tileset *set_of(struct loader *loader, struct numbered_tileset *item,
                              struct size grid_tile, struct error *err)
{
    if (!item->set)
        item->set = (*node_text(item->node, "source", "") ? read_external : tileset_read)(
            loader, item->node, grid_tile, err);
    return item->set;
}

bool tilesets_find(struct loader *loader, const struct tilesets *tilesets, uint32_t gid,
                   struct tile *tile, struct error *err)
{
    const int number = (int)(gid & GID_NUMBER);
    struct numbered_tileset *best = NULL;
    for (int i = 0; i < tilesets->count; i++) {
        struct numbered_tileset *item = &tilesets->items[i];
        if (item->first_gid <= number && (!best || item->first_gid >= best->first_gid))
            best = item;
    }
    if (!best)
        return FAIL(err, "tile %d is in no tileset", number);
    struct tileset *set = set_of(loader, best, tilesets->grid_tile, err);
    if (!set)
        return false;
    set->is_used = true;
    return tileset_find(set, best->first_gid, number - best->first_gid, tile, err) ||
           tile_is_only_frames(*tile);
}

static void review(struct loader *loader, struct tileset *set)
{
    if (!set || set->is_faulty || set->is_reviewed)
        return;
    set->is_reviewed = true;
    tileset_note_bad_images(loader, set);
    if (set->is_used)
        ignored_note_tree(loader, set->node);
}

void tilesets_review(struct loader *loader, const struct tilesets *tilesets)
{
    struct error err;
    loader->unused_because = "no tile of this tileset is used";
    for (; tilesets; tilesets = tilesets->next) {
        for (int i = 0; i < tilesets->count && !loader->is_over_limit; i++)
            review(loader, set_of(loader, &tilesets->items[i], tilesets->grid_tile, &err));
    }
    loader->unused_because = NULL;
}
