/* Custom properties, and other text that a level keeps. */
#ifndef WARPWAY_SRC_LEVELS_TILED_PROPERTIES_H
#define WARPWAY_SRC_LEVELS_TILED_PROPERTIES_H

#include "node.h"

/* Prepends the owner's properties to the list, so that they take precedence. A nonzero line
 * replaces their line numbers, for an owner that is not in the map's own file. */
bool properties_add(struct loader *loader, struct arena *arena, const struct node *owner, int line,
                    const struct property **list, struct error *err);
/* Copies text without surrounding whitespace. The error has no file and line. */
const char *copy_trimmed(struct loader *loader, struct arena *arena, const char *text,
                         struct error *err);

#endif
