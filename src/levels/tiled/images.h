/* Tiled's <image> elements, which name a file or hold its data. */
#ifndef WARPWAY_SRC_LEVELS_TILED_IMAGES_H
#define WARPWAY_SRC_LEVELS_TILED_IMAGES_H

#include "node.h"

bool image_is_given(const struct node *node); /* The node may be NULL. */
/* Decodes nothing. image_read later gives an image of this size, or fails. */
bool image_measure(struct loader *loader, const struct node *node, struct size *size,
                   struct error *err);
bool image_read(struct loader *loader, const struct node *node, struct image *image,
                struct error *err);

#endif
