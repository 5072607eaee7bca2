/* The controllers file, and the user's own copy of SDL's controller database. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_PADS_H
#define WARPWAY_SRC_PLATFORM_STORE_PADS_H

#include "warnings.h"
#include "warpway/platform/input.h"

enum { CONTROLLERS_VERSION = 1 };

struct saved_pads { /* Start from { 0 }. */
    struct saved_pad items[SAVED_PAD_MAX];
    int count;
};

/* It takes the place of any with its identity, and is the newest. False if there is no room. */
bool saved_pads_put(struct saved_pads *pads, const struct saved_pad *pad);
struct text saved_pads_format(struct arena *arena, const struct saved_pads *pads);
/* Good, damaged or newer. Fills empty pads, and uses up the text. Errors start with the path. */
enum file_state saved_pads_parse(const char *path, struct text text, struct saved_pads *pads,
                                 struct error *err);

/* Adds the file's lines, if it has a path, and then SDL_GAMECONTROLLERCONFIG's. */
void pad_database_load(struct pad_library *library, struct arena *arena, const char *path,
                       struct warnings *warnings);

#endif
