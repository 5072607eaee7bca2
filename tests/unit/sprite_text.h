/* Reads the words in a list of sprites. */
#ifndef WARPWAY_SPRITE_TEXT_H
#define WARPWAY_SPRITE_TEXT_H

#include "warpway/world/scene.h"

/* Whether these glyphs follow each other in the list. Spaces have no sprites, and are ignored. */
bool list_says(const struct sprite_list *list, const char *words);

#endif
