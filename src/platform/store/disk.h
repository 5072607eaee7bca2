/* Small files, read whole and replaced atomically: a power cut leaves the old or the new
 * version. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_DISK_H
#define WARPWAY_SRC_PLATFORM_STORE_DISK_H

#include "text.h"

enum { FILE_BYTES_MAX = 64 * 1024 };

/* Up to FILE_ABSENT, a save may replace the file. */
enum file_state {
    FILE_GOOD,
    FILE_FLAWED, /* Some lines are bad, and the others can be trusted. */
    FILE_DAMAGED,
    FILE_ABSENT,
    FILE_UNREADABLE,
    FILE_NEWER,
};

/* Returns FILE_GOOD, FILE_ABSENT or FILE_UNREADABLE. Reads at most one byte past the limit. */
enum file_state disk_read(struct arena *arena, const char *path, size_t bytes_max,
                          struct text *text, struct error *err);
bool disk_holds(struct arena *arena, const char *path, struct text wanted);
bool disk_replace(const char *path, struct text text, struct error *err); /* Takes the lock. */

/* An exclusive lock for changing one file, held until it is released or the process ends. */
struct file_lock {
    struct arena scratch; /* The caller may use it too. */
    const char *path;     /* With links followed. */
    int folder;
};

/* Creates any missing directories. Release the lock even after a failure. */
bool file_lock_take(struct file_lock *lock, const char *path, struct error *err);
void file_lock_release(struct file_lock *lock);
/* If set_aside is not NULL, the old file is kept as PATH.damaged-N, and that path is returned in
 * it. */
bool file_lock_replace(struct file_lock *lock, struct text text, const char **set_aside,
                       struct error *err);
/* Writes another file in the same folder, with this one's owner and mode. */
bool file_lock_write_beside(struct file_lock *lock, const char *path, struct text text,
                            struct error *err);

#endif
