/* Custom properties, and other text that a level keeps. */
#ifndef WARPWAY_SRC_LEVELS_TILED_PROPERTIES_H
#define WARPWAY_SRC_LEVELS_TILED_PROPERTIES_H

#include "xml.h"

/* Puts the owner's properties before those in the list, so that they are found first. With a line
 * other than 0 they all get that one, for an owner that is in another file than the map. */
bool properties_add(struct loading *loading, struct arena *arena, const struct xml *owner, int line,
                    const struct property **list, struct error *err);
/* A copy, less surrounding spaces. The error names no place. */
const char *keep_trimmed(struct loading *loading, struct arena *arena, const char *text,
                         struct error *err);

#endif
