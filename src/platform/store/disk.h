/* Small files, read whole and replaced atomically: a power cut leaves the old or the new
 * version. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_DISK_H
#define WARPWAY_SRC_PLATFORM_STORE_DISK_H

#include "warpway/base.h"

enum { FILE_BYTES_MAX = 64 * 1024 };

struct text { /* Always NUL-terminated. */
    char *bytes;
    size_t length;
};

/* Holds one byte over FILE_BYTES_MAX, so that overflow can be detected. The rest is truncated. */
struct text text_create(struct arena *arena);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2);

enum file_state { FILE_GOOD, FILE_ABSENT, FILE_UNREADABLE, FILE_DAMAGED, FILE_NEWER };

/* Returns FILE_GOOD, FILE_ABSENT or FILE_UNREADABLE. Reads at most one byte past the limit. */
enum file_state disk_read(const char *path, struct text *text, struct error *err);
/* Fails for text that is too large or holds NUL bytes, which no file of ours does. */
bool text_validate(struct text text, struct error *err);

/* An exclusive lock for changing one file, held until it is released or the process ends. */
struct file_lock {
    struct arena scratch; /* The caller may use it too. */
    const char *path;     /* With links followed. */
    int folder;
};

/* Creates any missing directories. Release the lock even after a failure. */
bool file_lock_take(struct file_lock *lock, const char *path, struct error *err);
void file_lock_release(struct file_lock *lock);
bool file_lock_replace(struct file_lock *lock, struct text text, struct error *err);
const char *file_lock_set_aside(struct file_lock *lock,
                                struct error *err); /* The new path, or NULL. */

#endif
