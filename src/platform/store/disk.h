/* Small files, read whole and replaced whole, so that a power cut leaves the old or the new. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_DISK_H
#define WARPWAY_SRC_PLATFORM_STORE_DISK_H

#include "warpway/base.h"

enum { FILE_BYTES_MAX = 64 * 1024 };

struct text { /* Always terminated. */
    char *bytes;
    size_t length;
};

/* Holds a byte more than the limit, so that too much shows. The rest is cut off. */
struct text text_create(struct arena *arena);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2);

enum file_state { FILE_GOOD, FILE_ABSENT, FILE_UNREADABLE, FILE_DAMAGED, FILE_NEWER };

/* Good, absent or unreadable. It stops a byte past the limit. */
enum file_state disk_read(const char *path, struct text *text, struct error *err);
/* Fails for what no file of ours can be, whatever its format. */
bool text_is_plausible(struct text text, struct error *err);

/* The sole right to change one file, until it is released or the process ends. */
struct file_lock {
    struct arena scratch; /* For the holder too. */
    const char *path;     /* With links followed. */
    int folder;
};

/* Makes any missing folders. A claim needs releasing even after a failure. */
bool file_lock_take(struct file_lock *lock, const char *path, struct error *err);
void file_lock_release(struct file_lock *lock);
bool file_lock_replace(struct file_lock *lock, struct text text, struct error *err);
const char *file_lock_set_aside(struct file_lock *lock,
                                struct error *err); /* The new path, or NULL. */

#endif
