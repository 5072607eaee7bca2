/* The store's queue of warnings for the user. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_WARNINGS_H
#define WARPWAY_SRC_PLATFORM_STORE_WARNINGS_H

#include "disk.h"

struct warnings { /* Start from { 0 }. Taken ones stay listed, so that none comes twice. */
    struct arena arena;
    struct warning *first;
    bool has_failed_to_save;
};

void store_warn(struct warnings *warnings, const char *format, ...) PRINTF_LIKE(2);
/* Warns only once: a full disk fails every save of every file. */
void warn_unsaved(struct warnings *warnings, const char *path, const struct error *cause);
const char *warnings_take(struct warnings *warnings);

/* Warns of a file in a bad state and, if it is damaged, renames it to PATH.damaged-N. Returns
 * whether it is safe to write. */
bool prepare_to_replace(struct file_lock *lock, enum file_state state, const struct error *cause,
                        struct warnings *warnings);
/* The same warning, for a file that stays where it is. */
void warn_of_state(struct warnings *warnings, enum file_state state, const struct error *cause);

#endif
