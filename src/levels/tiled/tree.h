/* Builds a file's tree of nodes, within limits, for the XML and JSON readers. */
#ifndef WARPWAY_SRC_LEVELS_TILED_TREE_H
#define WARPWAY_SRC_LEVELS_TILED_TREE_H

#include "node.h"

enum { TREE_DEPTH_MAX = 64, READ_BYTES = 128 * 1024 };

struct tree_builder {
    struct loader *loader;
    const struct node_listener *listener;
    const char *path, *root;
    struct node document, *open, *last_closed;
    int depth, depth_left_out, node_count;
};

/* Copies the node's name, line and attributes. */
bool tree_open(struct tree_builder *tree, struct node borrowed, struct error *err);
/* text has this length, and may be overwritten. It may be NULL if the length is 0. */
bool tree_close(struct tree_builder *tree, char *text, size_t length, struct error *err);

/* The file has been read up to this line. */
bool xml_read(struct tree_builder *tree, FILE *file, int line, struct error *err);
bool tmj_read(struct tree_builder *tree, FILE *file, int line, struct error *err);

/* Skips a byte order mark and blank lines, adds those to line, and returns the next byte unread. */
int skip_preamble(FILE *file, int *line);

#endif
