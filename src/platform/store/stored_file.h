/* How every file of the store is read and saved. Each has a last good copy, PATH.last-good, which
 * stands in for a file that is damaged or cannot be read. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_STORED_FILE_H
#define WARPWAY_SRC_PLATFORM_STORE_STORED_FILE_H

#include "disk.h"
#include "warnings.h"

struct file_format {
    size_t content_size, bytes_max;
    /* Returns FILE_GOOD, FILE_FLAWED, FILE_DAMAGED or FILE_NEWER. content starts zeroed, and gets
     * whatever is good in the text. Errors start with the path. */
    enum file_state (*parse)(struct arena *arena, const char *path, struct text text, void *content,
                             struct error *err);
};

struct stored_file {
    const char *path; /* NULL for a user who has no home. */
    const struct file_format *format;
    struct warnings *warnings;
    bool is_read_only; /* Reading it repairs nothing, and makes no copy. */
};

struct file_reading {
    enum file_state state; /* Of the file itself. */
    struct error cause;
    struct text text;
    void *content; /* Never NULL: the file's, its copy's, what is left of it, or empty. */
    bool is_from_copy;
};

static inline bool reading_has_failed(const struct file_reading *reading)
{
    return reading->state > FILE_ABSENT && !reading->is_from_copy;
}

/* Needs no lock, since a save is one rename. */
struct file_reading stored_read(struct arena *arena, const struct stored_file *file);
void *stored_read_copy(struct arena *arena, const struct stored_file *file); /* Or NULL. */
/* Says what is wrong with the file, and what is used instead. Returns that, or NULL. */
const char *stored_warn(const struct stored_file *file, const struct file_reading *reading);
/* Makes this the last good copy, unless the file has changed since it was read. */
void stored_keep_copy(const struct stored_file *file, const struct file_reading *reading,
                      struct text copy);

/* A save rereads the file under a lock, so that it can keep what other instances have saved. */
struct file_update {
    const struct stored_file *file;
    struct file_lock lock;
    struct file_reading old; /* In the lock's arena. */
    bool may_write;
};

/* End it whatever may_write says. Errors become warnings. */
void file_update_begin(struct file_update *update, const struct stored_file *file);
/* A file with bad parts is kept as PATH.damaged-N. copy is the new last good copy, or NULL. */
bool file_update_write(struct file_update *update, struct text text, const struct text *copy);
void file_update_end(struct file_update *update);

#endif
