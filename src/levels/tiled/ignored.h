/* Notes on what a Tiled file holds, but warpway does not use. */
#ifndef WARPWAY_SRC_LEVELS_TILED_IGNORED_H
#define WARPWAY_SRC_LEVELS_TILED_IGNORED_H

#include "node.h"

/* Covers a node and what is in it, but not the tilesets and layers there. */
void ignored_note_tree(struct loader *loader, const struct node *node);

#endif
