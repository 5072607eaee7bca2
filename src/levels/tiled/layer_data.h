/* A streaming reader for tile layers, which keeps two bytes per cell. */
#ifndef WARPWAY_SRC_LEVELS_TILED_LAYER_DATA_H
#define WARPWAY_SRC_LEVELS_TILED_LAYER_DATA_H

#include "encodings.h"

enum { CELL_MAX = 1 << 24, LAYER_CELL_MAX = 1 << 26 };

struct tile_data {
    struct rect area; /* In tiles. */
    struct rect used; /* The part of that in which cells are not empty. */
    uint16_t *keys;   /* Row by row: a key for the cell's gid, or 0. NULL if it is hidden. */
};

struct layer_reader {
    struct loader *loader;
    struct size map_grid;
    bool is_infinite;

    uint32_t *gid_of_key; /* Keys count from 1, in the order in which gids are first seen. */
    int key_count, key_capacity;
    uint16_t *key_table;
    int64_t cell_count, hidden_cell_count;
    int hidden_depth;  /* Open layers and groups that are hidden, or are in one that is. */
    bool keeps_hidden; /* Their properties, which may come later, can show them after all. */
    bool is_abandoned; /* The open layer is hidden, and has had a fault. */

    struct rect area; /* Of the <data> or <chunk> that is open. */
    struct gids gids;
    size_t gid_capacity;
};

struct layer_reader layer_reader_create(struct loader *loader);
/* node_listener callbacks, for all but the start of the root. They set the result of a layer's
 * <data> node to a struct tile_data. */
enum node_action layer_reader_start(struct layer_reader *reader, const struct node *node,
                                    struct error *err);
enum node_action layer_reader_end(struct layer_reader *reader, struct node *node, char *text,
                                  struct error *err);
/* Makes a note of an error in a hidden layer. */
void layer_ignore_fault(struct loader *loader, const struct node *layer, const struct error *fault);

#endif
