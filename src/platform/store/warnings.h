/* The store's queue of warnings for the user. Any thread may use it. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_WARNINGS_H
#define WARPWAY_SRC_PLATFORM_STORE_WARNINGS_H

#include "warpway/base.h"

#include <pthread.h>
#include <stdatomic.h>

struct warnings { /* Taken ones stay listed, so that none comes twice. */
    pthread_mutex_t mutex;
    struct arena arena;
    struct warning *first, *unread;
    atomic_bool has_failed_to_save;
};

#define NO_WARNINGS ((struct warnings){ .mutex = PTHREAD_MUTEX_INITIALIZER })

/* Returns the text, which lasts as long as the queue. */
const char *store_warn(struct warnings *warnings, const char *format, ...) PRINTF_LIKE(2);
/* Warns only once: a full disk fails every save of every file. */
void store_warn_unsaved(struct warnings *warnings, const char *path, const struct error *cause);
const char *warnings_take(struct warnings *warnings);

#endif
