/* The controllers file, and the user's own copy of SDL's controller database. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_PADS_H
#define WARPWAY_SRC_PLATFORM_STORE_PADS_H

#include "stored_file.h"
#include "warpway/platform/input.h"

enum { CONTROLLERS_VERSION = 1 };

struct saved_pads { /* Start from { 0 }. */
    struct saved_pad items[SAVED_PAD_MAX];
    int count;
};

/* Appends the pad, replacing any with the same identity. False if there is no room. */
bool saved_pads_put(struct saved_pads *pads, const struct saved_pad *pad);
struct text saved_pads_format(struct arena *arena, const struct saved_pads *pads);
extern const struct file_format controllers_format; /* Its content is a struct saved_pads. */

/* Adds the file's lines, if it has a path, and then SDL_GAMECONTROLLERCONFIG's. */
void pad_database_load(struct pad_library *library, struct arena *arena, const char *path,
                       struct warnings *warnings);

#endif
